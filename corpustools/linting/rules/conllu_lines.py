"""The layout of CoNLL-U, which is stricter than what the reader takes."""

import re
from collections.abc import Iterator

import numpy as np

from ...formats.common.lines import Lines, lines_of
from ...model import columns as col
from ...model.columns import Ints
from ...model.source import Block
from ..rule import Detail, Hits, rule
from ..scene import Scene
from .characters import characters_where
from .examples import TREE

_BLANK, _COMMENT, _ROW = range(3)
_MAY_HOLD_SPACES = ("form", "lemma", "misc")


def _lines(scene: Scene) -> list[tuple[Block, Lines, Ints]]:
    """Each block's lines, and the kind of each. The line feed that ends every file is not counted."""
    found = []
    for block in scene.blocks if scene.conllu else ():
        lines = lines_of(block)
        kind = np.where(lines.width == 0, _BLANK, np.where(lines.initial() == ord("#"), _COMMENT, _ROW))
        added = block.parts[-1].last and lines.start[-1] == len(block.data) - 1
        found.append((block, lines, kind[: len(kind) - added]))
    return found


@rule("error", "End every sentence with exactly one empty line.", TREE[:-1], TREE, fix="safe")
def blank_line(scene: Scene) -> Iterator[Hits]:
    """In CoNLL-U, a blank line that is missing, doubled or not quite empty, or comments with no sentence."""
    last = scene.remembered("last-line", lambda: [_BLANK])
    for block, lines, kind in scene.shared(_lines):
        before = np.append(last, kind)
        last[0], start = int(before[-1]), lines.start + np.int64(block.offset)
        blank = np.flatnonzero(kind == _BLANK)
        size = np.diff(
            lines.start, append=len(block.data) - (len(kind) == len(start) and block.parts[-1].last)
        )
        extra = blank[before[blank] == _BLANK]
        padded = blank[(before[blank] == _ROW) & (lines.end > lines.start)[blank]]
        yield Hits.each((start[n], Detail("a blank line too many", int(size[n]), "")) for n in extra.tolist())
        yield Hits.each(
            (start[n], Detail("white space on a blank line", int(lines.end[n] - lines.start[n]), ""))
            for n in padded.tolist()
        )
        yield Hits.alike(
            start[blank[before[blank] == _COMMENT]], "a blank line after a comment, where words are due"
        )
        if block.parts[-1].last:
            ended = len(kind) < len(start)
            at = col.ints([block.offset + len(block.data) - 1])
            if last[0] == _ROW or (last[0] == _BLANK and not ended):
                yield Hits.alike(
                    at,
                    Detail(
                        "no blank line after the last sentence",
                        0,
                        "\n" * (1 + (last[0] == _ROW and not ended)),
                    ),
                )
            elif last[0] == _COMMENT:
                yield Hits.alike(
                    start[len(kind) - 1 : len(kind)] if len(kind) else at,
                    "a comment with no sentence after it",
                )


@rule("error", "Remove it.", TREE.replace("NOUN", "NOUN "), TREE, fix="safe")
def space_in_field(scene: Scene) -> Iterator[Hits]:
    """In CoNLL-U, white space around a field, or within one that may not have any."""
    wide = {block.offset: at for block, at in characters_where(scene, str.isspace)} if scene.conllu else {}
    names = getattr(scene.dialect, "columns", ())
    for block, lines, kind in scene.shared(_lines):
        rows = np.flatnonzero(kind == _ROW)
        spaces = lines.pool(rows).find(" ")
        spaced = (
            np.searchsorted(lines.start, np.append(spaces, wide.get(block.offset, spaces[:0])), "right") - 1
        )
        suspects = col.union(spaced, rows[lines.count[rows] > lines.width[rows]])
        suspects = suspects[col.within(suspects, rows) & (lines.width[suspects] == len(names))]
        yield Hits.each(
            (block.offset + start + at, detail)
            for start, line in zip(
                lines.start[suspects].tolist(), col.listed(lines.text(suspects)), strict=True
            )
            for at, detail in _spaces(line, names)
        )
        indented = np.flatnonzero((kind == _COMMENT) & (block.buffer[lines.start[: len(kind)]] != ord("#")))
        yield Hits.alike(lines.start[indented] + np.int64(block.offset), "white space before a comment")


def _spaces(line: str, names: tuple[str, ...]) -> Iterator[tuple[int, Detail]]:
    fields, at = line.split("\t"), 0
    for name, field in zip(names, fields, strict=False):
        free = name in _MAY_HOLD_SPACES and (name == "misc" or "-" not in fields[0])
        size, core = len(field.encode()), field.strip(" ")
        if core != field:
            yield at, Detail(f"a space around the {name or 'id'}", size, core or None)
        elif re.search(r"^\s|\s$|\s\s" if free else r"\s", field):
            yield at, Detail(f"white space that the {name or 'id'} may not have", size)
        at += size + 1
    if len(fields) > len(names):
        yield at - 1, Detail("a tab after the last field", len(line.encode()) - at + 1, "")
