"""What may stand in each field of CoNLL-U, as at level 2 of the UD validator."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from ...formats.conllu.dialect import GLUED, says_glued
from ...formats.vertical.columns import UPOS
from ...model import columns as col
from ...model.faults import shown
from ..rule import Detail, Hits, rule
from ..scene import Scene
from .examples import FOG, LIFTS, TREE, conllu
from .nodes import Nodes

RELATIONS = frozenset(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl
    fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative
    xcomp""".split()
)
_FEATURE = re.compile(r"[A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(?:,[A-Z0-9][A-Za-z0-9]*)*")
_SINGLE = ("SpaceAfter", "Lang", "Translit", "LTranslit", "Gloss", "LId", "LDeriv", "Ref")
_FOLDED = {key.lower(): key for key in _SINGLE}


def _upos(tag: str) -> Detail | None:
    right = tag.upper() if tag.upper() in UPOS else None
    return None if tag in UPOS else Detail.replacing(tag, right, f"{shown(tag)} is not a UPOS tag")


@rule("error", "Use one of the 17 tags.", TREE.replace("NOUN", "noun"), TREE, fix="safe")
def unknown_upos(scene: Scene) -> Iterator[Hits]:
    """A UPOS tag that is not one, or none in a treebank."""
    if scene.conllu:
        nodes = scene.shared(Nodes)
        yield nodes.judged("upos", _upos)
        yield Hits.alike(nodes.at(nodes.lacking("upos"), "upos"), "this word has no UPOS tag")


def _features(text: str) -> Detail | None:
    items, size = text.split("|"), len(text.encode())
    if wrong := [item for item in items if not _FEATURE.fullmatch(item)]:
        return Detail(f"{shown(wrong[0])} is not of the form Name=Value, with capitals", size)
    features = [item.split("=") for item in dict.fromkeys(items)]
    if twice := [name for name, count in Counter(name for name, _ in features).items() if count > 1]:
        return Detail(f"{twice[0]} is given twice", size)
    tidy = (
        f"{name}={','.join(sorted(dict.fromkeys(values.split(',')), key=str.lower))}"
        for name, values in features
    )
    right = "|".join(sorted(tidy, key=str.lower))
    return (
        None
        if right == text
        else Detail.replacing(text, right, "features and values must be sorted, and given once")
    )


@rule(
    "error",
    "Write Name=Value items in alphabetical order.",
    TREE.replace("NOUN→_→_", "NOUN→_→Number=Sing|Case=Nom"),
    TREE.replace("NOUN→_→_", "NOUN→_→Case=Nom|Number=Sing"),
    fix="safe",
)
def bad_features(scene: Scene) -> Iterator[Hits]:
    """Features that are malformed, repeated or out of order."""
    if scene.conllu:
        yield scene.shared(Nodes).judged("msd", _features)


def _relation(text: str) -> str | None:
    if not re.fullmatch(r"[a-z]+(?::[a-z]+)?", text):
        return f"{shown(text)} is not of the form relation or relation:subtype, in small letters"
    return None if text.partition(":")[0] in RELATIONS else f"{shown(text)} is not a universal relation"


@rule("error", "Use a universal relation.", TREE.replace("nsubj", "subj"), TREE)
def unknown_relation(scene: Scene) -> Iterator[Hits]:
    """A DEPREL that is not a universal relation or a subtype of one, or none in a treebank."""
    if scene.conllu:
        nodes = scene.shared(Nodes)
        yield nodes.judged("deprel", _relation)
        yield Hits.alike(nodes.at(nodes.lacking("deprel"), "deprel"), "this word has no relation")


def _misc(text: str) -> Detail | str | None:
    items = [item.partition("=") for item in text.split("|")]
    keys = [key for key, _, _ in items]
    if twice := [key for key in _SINGLE if keys.count(key) > 1]:
        return f"{twice[0]} is given twice"
    if "NoSpaceAfter=Yes" in text or any(
        key == "SpaceAfter" and sign and value != "No" for key, sign, value in items
    ):
        return f"spacing is written {GLUED}, or not at all"
    for key, _, value in items:
        if not key or key != key.strip() or value != value.strip():
            return Detail("an item with no name, or with a space at its edge", severity="warning")
        if _FOLDED.get(key.lower(), key) != key:
            return Detail(f"{key} is usually written {_FOLDED[key.lower()]}", severity="warning")
    return None


@rule("error", "Correct the item.", conllu(FOG + " _ SpaceAfter=Yes", LIFTS), TREE)
def bad_misc(scene: Scene) -> Iterator[Hits]:
    """A MISC item that is repeated, malformed, or on a line that may not have it."""
    if scene.conllu:
        nodes = scene.shared(Nodes)
        yield nodes.judged("misc", _misc)
        rows, hits = scene.judged(_misc, *scene.numbered("misc", nodes.ranges["misc"]), _misc)
        yield hits(nodes.ranges.marks.offset[rows])
        (own, others), rows = nodes.parts("misc"), np.flatnonzero(nodes.covered)
        rows = np.append(
            rows[says_glued(col.take(own, rows))], nodes.words + np.flatnonzero(says_glued(others))
        )
        yield Hits.alike(
            nodes.at(rows, "misc"), f"{GLUED} belongs on a token, not on an empty node or within a range"
        )


@rule(
    "error",
    "Write _ there.",
    conllu("1-2 Foglifts fog", FOG, LIFTS, comments="# sent_id = 1\n# text = Foglifts\n"),
    conllu("1-2 Foglifts", FOG, LIFTS, comments="# sent_id = 1\n# text = Foglifts\n"),
)
def field_not_empty(scene: Scene) -> Iterator[Hits]:
    """Annotation on a range line, or a head or relation on an empty node."""
    if scene.conllu:
        nodes = scene.shared(Nodes)
        for fields, what, names in (
            (nodes.ranges, "a range", ("lemma", "upos", "tag", "msd", "head", "deprel", "deps")),
            (nodes.empty, "an empty node", ("head", "deprel")),
        ):
            for name in names if len(fields.marks) else ():
                filled = col.present(fields[name]) & ~(col.equal(fields[name], "Typo=Yes") & (name == "msd"))
                yield Hits.alike(fields.marks.offset[filled], f"{what} has no {name} of its own")
