"""Finding the trees whose brackets do not balance, so that reading can go on after them."""

import re

import numpy as np

from ...model.columns import Ints, Mask
from ...model.faults import Fault

ROOT = re.compile(rb"\((?:\s*\(|(?:ROOT|TOP|S1)\s+\()")
_AFTER_BLANK_LINE = re.compile(rb"\n[ \t\r]*\n[ \t]*\Z")


def balanced(
    data: bytes, position: Ints, depth: Ints, margin: Ints, files: set[int], indented: bool
) -> tuple[Mask, list[Fault]]:
    """Which tokens belong to sound trees.

    `depth` counts the open brackets after each token. `margin` has the tokens that could start a tree,
    and `files` those of them that start a file. The text is judged in the stretches between them.
    """
    edges = np.append(margin, len(depth))
    before = depth.take(edges - 1) * (edges > 0)
    lowest = np.minimum.reduceat(depth, margin)
    keep = np.ones(len(depth), np.bool_)
    faults: list[Fault] = []
    troubled = np.flatnonzero((before[1:] != before[:-1]) | (lowest < before[:-1]))
    floor = np.minimum.accumulate(before[::-1])[::-1]
    done = 0
    for first in troubled.tolist():
        if first < done:
            continue
        base, done = before[first], first + 1
        while (
            before[done] > base >= floor[done]
            and lowest[done - 1] >= base
            and not (int(edges[done]) in files or ROOT.match(data, position[edges[done]]))
        ):
            done += 1
        if lowest[done - 1] < base:
            surplus = edges[done - 1] + np.argmax(depth[edges[done - 1] : edges[done]] < base)
            message = "a closing bracket too many; a bracket in a word is written -LRB- or -RRB-"
            faults.append(Fault(int(position[surplus]), "unbalanced-bracket", message))
        elif before[done] > base:
            message = (
                "the tree that opens here is never closed; "
                "add the missing bracket, or write one in a word as -LRB-"
            )
            faults.append(Fault(int(position[edges[first]]), "unbalanced-bracket", message))
            done = first + 1
        else:
            continue
        while (
            not indented
            and done < len(margin)
            and not _starts_afresh(data, int(position[edges[done]]))
            and int(edges[done]) not in files
        ):
            done += 1
        keep[edges[first] : edges[done]] = False
    return keep, faults


def _starts_afresh(data: bytes, offset: int) -> bool:
    return bool(ROOT.match(data, offset) or _AFTER_BLANK_LINE.search(data, max(offset - 80, 0), offset))
