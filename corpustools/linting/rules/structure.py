"""Ids, locators, sentence breaks, and the labels and traces of trees."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.faults import shown
from ...model.marks import EMPTY, META, NONWORD, OPEN
from ...tagsets.documents import words
from ..rule import Deferred, Detail, Hits, rule
from ..scene import Scene, Stage
from .examples import TREE

# Those that never end a sentence, since a name or an example follows.
_ABBREVIATIONS = "Mr Mrs Ms Dr Prof Messrs Mme Mlle Hr Sra e.g i.e cf vs z.B bzw vgl např tzv tj".split()
_INDEX = re.compile(r"(?:-(\d{1,9}))(?:=\d+)?$|-(\d{1,9})-")


class Seen:
    """Values met so far, as sorted runs of hashes, which take eight bytes each."""

    def __init__(self) -> None:
        self._runs: list[Ints] = []
        self._met = np.zeros(1 << 22, np.bool_)  # by the end of the hash, which spares most searches

    def repeats(self, keys: Ints) -> Mask:
        order = np.argsort(keys, kind="stable")
        run = keys[order]
        again = ~col.changes(run)
        likely = np.flatnonzero(self._met.take(places := run & len(self._met) - 1))
        self._met[places] = True
        for known in self._runs:
            again[likely] |= col.within(run[likely], known)
        while self._runs and len(self._runs[-1]) <= 2 * len(run):
            run = np.sort(np.concatenate([self._runs.pop(), run]), kind="stable")
        self._runs.append(run)
        return col.flagged(order[again], len(keys))


@rule("error", "Give each its own id.", TREE + TREE, TREE + TREE.replace("= 1", "= 2"))
def duplicate_id(scene: Scene) -> Iterator[Deferred]:
    """Two sentences, regions or XML tokens of one file with the same id.

    Outside XML and CoNLL-U, where numbering often starts anew in each text, it is a warning.
    """
    batch, marks, xml = scene.batch, scene.batch.marks, getattr(scene.dialect, "xml", False)
    meta = marks.take((marks.kind == META) & col.equal(marks.name, "id"))
    regions = marks.take(((marks.kind == OPEN) | (marks.kind == EMPTY)) & (col.lengths(marks.text) > 0))
    rows, names, values = attributes.parse_all(regions.text)
    own = np.flatnonzero(col.among(names, ("id", "xml:id")))
    codes, kinds = col.distinct(col.take(regions.name, rows[own]))
    kind = col.ints([hash(name) >> 2 for name in kinds])[codes]
    parts = [
        (meta.text, meta.offset, 0),
        (col.take(values, own), regions.offset[rows[own]], 0 if xml else kind),
    ]
    for name in ("id", "xml:id") if xml else ():
        named = np.flatnonzero(col.present(batch[name]))
        parts.append((col.take(batch[name], named), scene.form_at(named), 0))
    for number, (ids, offsets, group) in enumerate(parts):
        if len(ids):
            keys = np.fromiter(map(hash, col.listed(ids := ids.packed)), np.int64, len(ids))
            mild = not (xml or (scene.conllu and number == 0))
            yield partial(_used_already, keys + scene.file_of(offsets) + group, ids, offsets, mild)


def _used_already(keys: Ints, ids: Strings, offsets: Ints, mild: bool, stage: Stage) -> Hits:
    again = np.flatnonzero(stage.kept("ids", Seen).repeats(keys))
    return Hits.each(
        (at, Detail(f"the id {shown(text)} is used already", severity="warning" if mild else None))
        for at, text in zip(offsets[again].tolist(), col.listed(col.take(ids, again)), strict=True)
    )


@rule("error", "Put the tokens in order.", "1\\5→TOK→a→DT\n1\\1→TOK→b→NN\n", "1\\1→TOK→b→NN\n1\\5→TOK→a→DT\n")
def backward_locator(scene: Scene) -> Iterator[Hits]:
    """A token whose locator lies before that of the token before it."""
    if not col.filled(locator := scene.batch["locator"]):
        return
    rows = np.flatnonzero(col.matches(locator, r"^\d{1,9}(\.\d{1,9})*\\\d{1,15}$"))
    last: list[Any] = scene.remembered("locator", lambda: [col.strings(), col.ints(), col.ints()])
    texts, offsets = col.concat([last[0], col.take(locator, rows)]), np.append(last[1], scene.form_at(rows))
    files = np.append(last[2], scene.file_of(scene.form_at(rows)))
    last[:] = texts[-1:].packed, offsets[-1:], files[-1:]
    parts, _ = col.split(texts, "\\")
    codes, paths = col.distinct(parts[0::2])
    order = sorted(range(len(paths)), key=lambda n: [int(step) for step in paths[n].split(".")])
    element, position = np.diff(np.argsort(col.ints(order))[codes]), np.diff(col.whole_numbers(parts[1::2]))
    back = np.flatnonzero(((element < 0) | ((element == 0) & (position < 0))) & (np.diff(files) == 0))
    # Text may go on in an element after one that is nested in it.
    pairs = zip(
        offsets[back + 1].tolist(), *(col.listed(col.take(texts, back + n)) for n in (0, 1)), strict=True
    )
    yield Hits.each(
        (at, f"{b} comes after {a}") for at, a, b in pairs if not a.startswith(b.partition("\\")[0] + ".")
    )


@rule("warning", "Join the two sentences.", "Ask/VB Mr./NNP\nFogg/NNP\n", "Ask/VB Mr./NNP Fogg/NNP\n")
def break_after_abbreviation(scene: Scene) -> Iterator[Hits]:
    """A sentence that ends with an abbreviation that something must follow, such as Mr. or e.g."""
    batch, form = scene.batch, scene.batch["form"]
    ends = batch.ends[: -1 if scene.last else None] - 1
    split = col.equal(col.take(form, ends), ".") & (ends > 0)
    ends = ends - split
    last = col.take(form, ends)
    dotted = np.flatnonzero(split | col.equal(col.clip(last, np.maximum(col.lengths(last) - 1, 0)), "."))
    stems = col.clip(col.take(last, dotted), 0, ~split[dotted])
    rows = np.flatnonzero(col.among(stems, _ABBREVIATIONS))
    found = zip(scene.form_at(ends[dotted[rows]]).tolist(), col.listed(col.take(stems, rows)), strict=True)
    yield Hits.each((at, f"the sentence ends after {stem + '.'!r}") for at, stem in found)


def _labels(scene: Scene) -> tuple[Ints, Ints]:
    """The rows of the tree that open a node, and the numbers of their labels."""
    rows = np.flatnonzero(scene.batch.tree.kind == OPEN)
    return rows, scene.numbered("label", col.take(scene.batch.tree.name, rows))[1]


@rule("error", "Correct the label.", "(S (NQ (NN Fog)))\n", "(S (NP (NN Fog)))\n", "--tagset ptb")
def unknown_label(scene: Scene) -> Iterator[Hits]:
    """A constituent whose category or function tag the tagset does not list."""
    settings = scene.tagset.settings if scene.tagset else {}
    if not len(scene.batch.tree) or "phrases" not in settings:
        return
    phrases, functions = words(settings["phrases"]), words(settings.get("functions"))

    def judge(label: str) -> str | None:
        category, *rest = re.split(r"[-=]", label)
        if strange := [name for name in category.split("|") if name not in phrases]:
            return f"{shown(strange[0] or label)} is not a known category"
        strange = [name for name in rest if name not in functions and not name.isdecimal()]
        return f"{shown(strange[0])} is not a known function tag" if strange else None

    nodes, numbers = scene.shared(_labels)
    rows, hits = scene.judged("label", scene.stage.values["label"], numbers, judge)
    yield hits(scene.batch.tree.offset[nodes[rows]])


def _index(label: str) -> int:
    found = _INDEX.search(label)
    return int(found[1] or found[2]) if found else 0


@rule(
    "error",
    "Give the index to the constituent that the trace stands for.",
    "(S (NP (NN Fog)) (VP (VBN seen) (NP (-NONE- *-1))))\n",
    "(S (NP-1 (NN Fog)) (VP (VBN seen) (NP (-NONE- *-1))))\n",
)
def lone_trace(scene: Scene) -> Iterator[Hits]:
    """A trace whose index no constituent of its tree has."""
    batch, tree = scene.batch, scene.batch.tree
    if not len(tree) or batch.continued or batch.continues:
        return
    leaves = np.flatnonzero(tree.kind == NONWORD)
    traces = leaves[col.matches(col.take(tree.text, leaves), r"^\*")]
    nodes, numbers = scene.shared(_labels)
    labels, leaf_numbers = scene.numbered("label", col.take(tree.name, leaves))
    index = labels.facts("index", _index, np.append(numbers, leaf_numbers))
    holders, index = np.append(nodes, leaves)[index > 0], index[index > 0]
    texts, trace_numbers = scene.numbered("trace", col.take(tree.text, traces))
    wanted = texts.facts("index", _index, trace_numbers)
    known = np.sort(batch.sentence_of(tree.take(holders)) << 32 | index)
    lone = (wanted > 0) & ~col.within(batch.sentence_of(tree.take(traces)) << 32 | wanted, known)
    rows, hits = scene.judged(
        "lone", texts, trace_numbers[lone], lambda text: f"the trace {text} has no partner"
    )
    yield hits(tree.offset[traces[lone][rows]])
