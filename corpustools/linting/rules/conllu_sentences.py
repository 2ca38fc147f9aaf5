"""The comments of a CoNLL-U sentence: its id, its text, and the starts of documents and paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ...formats.common.spelling import BLANKS
from ...model import columns as col
from ...model.batch import NO_SPACE
from ...model.faults import shown
from ...model.marks import COMMENT, DOCUMENT, META, OPEN, PARAGRAPH, RANGE, Marks
from ..rule import Deferred, Hits, rule
from ..scene import Scene, Stage
from .examples import TREE
from .nodes import Nodes

_PARALLEL = re.compile(r"([a-z]+/[-0-9a-z]+)(?:/(?=.)(?:alt([1-9][0-9]*))?(?:part([1-9][0-9]*))?)?")


def _comments(nodes: Nodes, name: str) -> Marks:
    """Those that give a value for `name`, however they space the equals sign."""
    marks = nodes.batch.marks
    loose = marks.take(marks.kind == COMMENT)
    loose = loose.take(col.rows_with(loose.text, "="))
    loose = loose.take(col.matches(loose.text, rf"^\s*{name}\s*="))
    loose = replace(loose, text=col.per_value(loose.text, lambda text: text.partition("=")[2].lstrip()))
    usual = marks.take((marks.kind == META) & col.equal(marks.name, "id" if name == "sent_id" else name))
    found = Marks.merge([usual, loose])
    return found.take(found.at < nodes.words)


def _once_each(nodes: Nodes, marks: Marks, name: str, required: bool = True) -> Iterator[Hits]:
    sentence = nodes.batch.sentence_of(marks)
    yield Hits.alike(marks.offset[~col.changes(sentence)], f"a second {name} for this sentence")
    if required:
        lacking = np.flatnonzero(nodes.parsed & ~col.flagged(sentence, nodes.sentences))
        yield Hits.alike(
            nodes.batch.ranges[0, nodes.batch.bounds[lacking]], f"this sentence has no `# {name} =`"
        )


@rule("error", "Give each sentence one id, without spaces.", TREE.replace("# sent_id = 1\n", ""), TREE)
def sentence_id(scene: Scene) -> Iterator[Hits | Deferred]:
    """A sent_id that is missing, repeated or malformed, or a parallel_id that is malformed or out of order."""
    if scene.dialect.name != "conllu":
        return
    nodes = scene.shared(Nodes)
    ids, parallel = _comments(nodes, "sent_id"), _comments(nodes, "parallel_id")
    yield from _once_each(nodes, ids, "sent_id")
    wrong = col.lengths(ids.text) == 0
    if len(rows := col.rows_with(ids.text, BLANKS + "/")):
        wrong[rows] = ~col.matches(col.take(ids.text, rows), r"^\s*[^\s\pZ/]*/?[^\s\pZ/]*$")
    yield Hits.alike(ids.offset[wrong], "an id has no white space, and at most one slash")
    yield from _once_each(nodes, parallel, "parallel_id", required=False)
    yield partial(_parallels, list(zip(parallel.offset.tolist(), col.listed(parallel.text), strict=True)))


def _parallels(ids: list[tuple[int, str]], stage: Stage) -> Hits:
    last = stage.kept("parallel", dict[str, tuple[int, int]])
    return Hits.each((at, message) for at, text in ids if (message := _parallel(text, last)))


def _parallel(text: str, last: dict[str, tuple[int, int]]) -> str | None:
    if not (found := _PARALLEL.fullmatch(text.lstrip())):
        return f"{shown(text)} is not of the form corpus/sentence, with /altN or /partN if need be"
    numbers, before = (int((found[2] or "0")[:9]), int((found[3] or "0")[:9])), last.get(found[1])
    last[found[1]] = numbers
    if before is None:
        return None if max(numbers) < 2 else "alternatives and parts are numbered from 1"
    follows = all(new == (old and old + 1) for old, new in zip(before, numbers, strict=True))
    return None if follows and any(numbers) else f"{shown(text)} does not follow from the last use of this id"


@rule("error", "Correct the text, the forms or SpaceAfter.", TREE.replace("Fog lifts", "Fog lifted"), TREE)
def sentence_text(scene: Scene) -> Iterator[Hits]:
    """A `# text` that is missing or repeated, or that the tokens and their spacing do not add up to."""
    if scene.dialect.name != "conllu":
        return
    nodes = scene.shared(Nodes)
    batch, texts = nodes.batch, _comments(nodes, "text")
    yield from _once_each(nodes, texts, "text")
    sentence = batch.sentence_of(texts)
    usable = col.changes(sentence) & nodes.parsed[sentence]
    if not usable.any():
        return
    texts, sentence = texts.take(usable), sentence[usable]
    start, end, _, _ = batch.marks.pairs(RANGE)
    glued, offsets = batch.space == NO_SPACE, batch.ranges[0].copy()
    glued[start], offsets[start] = glued[end - 1], nodes.ranges.marks.offset
    tokens = np.flatnonzero(~nodes.covered | col.flagged(start, len(batch)))
    whole = col.join(nodes.ranges["form"], " ", missing="")
    forms = col.take(col.patch(col.join(batch["form"], " "), start, whole), tokens)
    bounds, glued = np.searchsorted(tokens, batch.bounds), glued.take(tokens)
    spaced = col.clip(forms, 0, glued | col.flagged(bounds[1:] - 1, len(tokens)))
    forms = col.clip(forms, 0, 1)
    differing = np.flatnonzero(~col.equal(col.take(col.join_runs(spaced, bounds), sentence), texts.text))
    found = []
    for row, text in zip(differing.tolist(), col.listed(col.take(texts.text, differing)), strict=True):
        own = slice(bounds[sentence[row]], bounds[sentence[row] + 1])
        if fault := _mismatch(text.lstrip(), col.listed(forms[own]), glued[own].tolist()):
            found.append(
                (texts.offset[row] if fault[0] is None else offsets[tokens[own][fault[0]]], fault[1])
            )
    yield Hits.each(found)


def _mismatch(text: str, forms: list[str], glued: list[bool]) -> tuple[int | None, str] | None:
    """The token at fault, or None for the text itself. Any run of white space counts as one space."""
    at = 0
    for number, (form, tight) in enumerate(zip(forms, glued, strict=True)):
        if not text.startswith(form, at):
            return number, f"{shown(form)} where the text has {shown(text[at : at + len(form) + 5])}"
        at += len(form)
        if not tight and at < len(text) and not text[at].isspace():
            return number, f"no space follows {shown(form)} in the text; add SpaceAfter=No"
        while not tight and at < len(text) and text[at].isspace():
            at += 1
    if at < len(text) or text[-1:].isspace():
        return None, f"the text goes on after the last token: {shown(text[at:] or text[-1])}"
    return None


@rule("error", "Remove one of the two.", "# newpar\n# newpar\n" + TREE, "# newpar\n" + TREE)
def new_unit(scene: Scene) -> Iterator[Hits]:
    """Two newdoc or newpar comments for one sentence, or one just after SpaceAfter=No."""
    if scene.dialect.name == "conllu":
        nodes = scene.shared(Nodes)
        marks, last = nodes.batch.marks, scene.remembered("glued", lambda: [False])
        glued = np.append(last, nodes.batch.space == NO_SPACE)
        last[0] = bool(glued[-1])
        for region, name in ((DOCUMENT, "newdoc"), (PARAGRAPH, "newpar")):
            # The validator passes over those that have an id.
            opens = marks.take(
                (marks.kind == OPEN) & marks.regions([region]) & (col.lengths(marks.text) == 0)
            )
            yield from _once_each(nodes, opens, name, required=False)
            yield Hits.alike(opens.offset[glued[opens.at]], f"{name} just after a token with SpaceAfter=No")
