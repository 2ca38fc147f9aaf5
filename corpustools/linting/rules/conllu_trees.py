"""Basic and enhanced dependencies."""

import re
from collections.abc import Iterator

import numpy as np
import regex

from ...model import columns as col
from ...model.columns import Ints, Mask
from ...model.faults import shown
from ...model.numbering import Numbering
from ..rule import Hits, rule
from ..scene import Scene
from .conllu_fields import RELATIONS
from .examples import FOG, LIFTS, TREE, conllu
from .nodes import PER_WORD, Nodes, node_number

_EDGE = re.compile(r"((?:0|[1-9][0-9]*)(?:\.[1-9][0-9]*)?):(.*)")
_MOST_EDGES = 1000  # of one node; any more are not followed
_CASE_WORD = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]+"
_ENHANCED = regex.compile(rf"([a-z]+)(?::[a-z]+)?(?::{_CASE_WORD}(?:_{_CASE_WORD})*)?(?::[a-z]+)?")


def _rooted(parent: Ints) -> Mask:
    """Which nodes lead to the root, which is the last and its own parent."""
    root, before = len(parent) - 1, 0
    while (count := int(np.count_nonzero(reached := parent == root))) > before and count <= root:
        parent = parent.take(parent, mode="wrap")
        parent, before = parent.take(parent, mode="wrap"), count
    return reached


def _first_in_sentence(nodes: Nodes, rows: Ints) -> Ints:
    rows = rows[np.argsort(nodes.sentence[rows], kind="stable")]
    return rows[col.changes(nodes.sentence[rows])]


@rule("error", "Make each word lead to one root.", TREE.replace("→0→", "→1→"), TREE)
def bad_tree(scene: Scene) -> Iterator[Hits]:
    """A head that is missing or no word of the sentence, several roots, or a cycle.

    A file with no heads at all is tagged text, and needs no trees, UPOS tags, ids or texts.
    """
    if not scene.dialect.name.startswith("conll"):
        return
    nodes = scene.shared(Nodes)
    if nodes.after_headless is not None:
        first = nodes.at(nodes.batch.bounds[nodes.after_headless :][:1], "head")
        yield Hits.alike(first, "the sentences before this one have no heads")
    if not nodes.parsed.any():
        return
    column, bounds, sentence = nodes.batch["head"], nodes.batch.bounds, nodes.sentence[: nodes.words]
    head, parsed = col.whole_numbers(column), nodes.parsed[sentence]
    padded = (column.pool.data.take(column.start, mode="clip") == ord("0")) & (col.lengths(column) > 1)
    wrong = parsed & ((head < 0) | padded | (head > np.diff(bounds)[sentence]))
    rows = np.flatnonzero(wrong)
    yield Hits.each(
        (at, f"the head {shown(text)} is no word of this sentence" if text else "this word has no head")
        for at, text in zip(nodes.at(rows, "head").tolist(), col.listed(col.take(column, rows)), strict=True)
    )
    roots = np.flatnonzero(parsed & (head == 0))
    if scene.conllu:  # CoNLL-X allows several
        yield Hits.alike(
            nodes.at(roots[~col.changes(sentence[roots])], "head"), "a second root in this sentence"
        )
    parent = np.append(
        np.where(parsed & ~wrong & (head > 0), bounds[sentence] + head - 1, nodes.words), nodes.words
    )
    if len(lost := np.flatnonzero(~_rooted(parent))):
        for _ in range(int(np.diff(bounds).max()).bit_length()):
            parent = parent.take(parent)
        cycles = _first_in_sentence(nodes, col.union(parent[lost]))
        yield Hits.alike(nodes.at(cycles, "head"), "this word's heads lead back to it, and not to the root")


def _edges(text: str) -> str | None:
    edges = []
    for item in text.split("|"):
        if not (found := _EDGE.fullmatch(item)):
            return f"{shown(item)} is not of the form head:relation"
        relation = _ENHANCED.fullmatch(found[2])
        if not (relation and (relation[1] in RELATIONS or relation[1] == "ref")):
            return f"{shown(found[2])} is not an enhanced relation"
        edges.append((node_number(found[1]), found[2]))
    return (
        None
        if edges == sorted(set(edges))
        else "the relations must be sorted by head and name, and given once"
    )


def _first_head(text: str) -> int:
    """One more than its number, or 0 if the item is malformed."""
    found = _EDGE.match(text)
    return node_number(found[1]) + 1 if found else 0


def _unfolded(values: Numbering, nodes: Ints, deps: Ints) -> tuple[Ints, Ints]:
    """The node and the head of every edge."""
    children, heads = [nodes[:0]], [nodes[:0]]
    for _ in range(_MOST_EDGES):
        children.append(nodes)
        heads.append(values.facts("head", _first_head, deps) - 1)
        deps = values.facts("rest", lambda text: values.number(text.partition("|")[2]), deps)
        nodes, deps = nodes.compress(deps > 0), deps.compress(deps > 0)
        if not len(nodes):
            break
    return np.concatenate(children), np.concatenate(heads)


def _unreached(due: Mask, child: Ints, parent: Ints) -> Ints:
    """Those of the `due` nodes from which no edges lead to the root, which is numbered after them all."""
    nodes = np.arange(len(due) + 1)
    above = np.append(np.where(due, nodes[:-1], len(due)), len(due))
    above[child] = parent
    while not (reached := _rooted(above)).all():
        # What was reached counts as the root. A node that has an edge to it now takes that one.
        lost = np.flatnonzero(~reached)
        number = np.full(len(above), len(lost))
        number[lost] = np.arange(len(lost))
        edges = np.flatnonzero(~reached.take(child))
        nodes = nodes.take(lost)
        child = number.take(child.take(edges))
        parent = number.take(parent.take(edges))
        if not len(saved := child[parent == len(lost)]):
            return nodes
        above = np.append(number.take(above.take(lost)), len(lost))
        above[saved] = len(lost)
    return col.ints()


@rule(
    "error",
    "Make each node lead to the root.",
    conllu(FOG + " 3:nsubj", LIFTS + " 0:root"),
    conllu(FOG + " 2:nsubj", LIFTS + " 0:root"),
)
def bad_enhanced_graph(scene: Scene) -> Iterator[Hits]:
    """DEPS that is malformed, names no node, leaves a node unconnected, or is given only in some sentences."""
    if not scene.conllu:
        return
    nodes = scene.shared(Nodes)
    (values, deps), count, empty = nodes.numbered("deps"), len(nodes.sentence), nodes.empty_keys
    rows, hits = scene.judged(_edges, values, deps, _edges)
    yield hits(nodes.at(rows, "deps"))
    due = np.where(col.changes(empty // PER_WORD), 1, np.roll(empty, 1) % PER_WORD + 1)
    yield Hits.alike(
        nodes.empty.marks.offset[empty % PER_WORD != due], "empty nodes are numbered from .1, in order"
    )
    filled = np.flatnonzero((deps > 0) & nodes.parsed[nodes.sentence])
    enhanced = col.flagged(np.append(nodes.sentence[filled], nodes.sentence[nodes.words :]), nodes.sentences)
    if len(parsed := np.flatnonzero(nodes.parsed)):
        state = scene.remembered("enhanced", lambda: {"first": enhanced[parsed[0]], "told": False})
        unlike = parsed[enhanced[parsed] != state["first"]][: not state["told"]]
        state["told"] |= len(unlike) > 0
        yield Hits.alike(
            nodes.at(nodes.batch.bounds[unlike], "deps"), "only some sentences have an enhanced graph"
        )
    if not (enhanced := enhanced & nodes.parsed).any():
        return
    child, head = _unfolded(values, filled, deps[filled])
    parent = nodes.named(nodes.sentence.take(child), head)
    unknown = (head > 0) & (parent < 0)
    yield Hits.alike(nodes.at(child[unknown], "deps"), "an enhanced head that is no node of this sentence")
    yield Hits.alike(
        nodes.at(child[~unknown & (parent == child)], "deps"), "this node is its own enhanced head"
    )
    parent[parent < 0] = count
    lost = _first_in_sentence(nodes, _unreached(enhanced.take(nodes.sentence), child, parent))
    yield Hits.alike(nodes.at(lost, "deps"), "the enhanced graph does not reach this node")
