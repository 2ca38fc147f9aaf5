"""Tags against their tagset, their word and their neighbours."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ...model import columns as col
from ...model.faults import shown
from ...tagsets.documents import words
from ...tagsets.house import HouseRule, house_rules
from ...tagsets.tagset import Analysis, Tagset
from ..rule import Deferred, Detail, Hits, rule
from ..scene import Scene, Stage
from .examples import MULTEXT

_LATIN = str.maketrans(
    "АВСЕНІЈКМОРЅТХУасеіјорѕхуΑΒΕΖΗΙΚΜΝΟΡΤΥΧον–—−‐", "ABCEHIJKMOPSTXYaceijopsxyABEZHIKMNOPTYXov----"
)
_ALIKE = {"O": "0", "0": "O", "o": "0", "l": "1I", "I": "1", "1": "I"}
_EXPLAINED = 500  # distinct tags; searching for the nearest is slow, and more means a wrong tagset
_BARE_PUNCTUATION = (".", ",", ":")


def _only(tagset: Tagset, candidates: set[str]) -> str | None:
    valid = [tag for tag in candidates if tag in tagset]
    return valid[0] if len(valid) == 1 else None


def _recased(tagset: Tagset, tag: str) -> str | None:
    return _only(tagset, {tag.upper(), tag.lower(), tag.capitalize(), tag[:1].upper() + tag[1:]})


def _unconfused(tagset: Tagset, tag: str) -> str | None:
    swapped = {tag[:n] + other + tag[n + 1 :] for n, c in enumerate(tag[:30]) for other in _ALIKE.get(c, "")}
    return _only(tagset, {tag.translate(_LATIN)}) or _only(tagset, swapped)


def _strange(scene: Scene, judge: Callable[[Tagset, str], Detail | None], name: str) -> Iterator[Hits]:
    """Judge the tags that the tagset lacks, of words and of their other candidates."""
    if not (tagset := scene.tagset):
        return
    table = scene.batch.readings

    def verdict(tag: str) -> Detail | None:
        return None if tag in tagset else judge(tagset, tag)

    rows, hits = scene.judged(name, scene.tags, scene.numbers, verdict)
    yield hits(scene.tag_at(rows))
    if len(table):
        numbers = scene.tags(table.tag)
        others = np.flatnonzero(numbers != scene.numbers[table.at])
        rows, hits = scene.judged(name, scene.tags, numbers[others], verdict)
        found = hits(scene.form_at(table.at[others[rows]]))
        details = [Detail(f"among the candidates, {d.message}", expects=d.expects) for d in found.details]
        yield found._replace(details=details)


@rule("error", "Correct the tag, or extend the tagset.", "fog/NX\n", "fog/NN\n", "--tagset ptb")
def unknown_tag(scene: Scene) -> Iterator[Deferred]:
    """A tag that is not in the tagset.

    The message gives the nearest tags, or the position at fault.
    """

    def judge(tagset: Tagset, tag: str) -> Detail | None:
        if _recased(tagset, tag) or _unconfused(tagset, tag):
            return None
        return Detail(f"{shown(tag)} is not a tag of {tagset.name}", len(tag.encode()), expects=tag)

    return (partial(_explained, hits) for hits in _strange(scene, judge, "unknown") if len(hits.offsets))


def _explained(hits: Hits, stage: Stage) -> Hits:
    assert stage.tagset
    advice = stage.kept("advice", dict[str | None, str])
    for row in (
        np.sort(np.unique(hits.codes, return_index=True)[1]).tolist() if len(advice) < _EXPLAINED else ()
    ):
        if (tag := hits.details[hits.codes[row]].expects) not in advice and len(advice) < _EXPLAINED:
            advice[tag] = stage.tagset.misfit(tag or "").advice
    details = [
        d._replace(message=f"{d.message}; {why}") if (why := advice.get(d.expects)) else d
        for d in hits.details
    ]
    return hits._replace(details=details)


@rule("error", "Write it as the tagset does.", "fog/nn\n", "fog/NN\n", "--tagset ptb", "safe")
def wrong_case(scene: Scene) -> Iterator[Hits]:
    """A tag that is right but for its capitals."""

    def judge(tagset: Tagset, tag: str) -> Detail | None:
        right = _recased(tagset, tag)
        return (
            Detail.replacing(tag, right, f"{shown(tag)} is written {right} in {tagset.name}")
            if right
            else None
        )

    return _strange(scene, judge, "case")


@rule("error", "Type the tag again.", "go_VVO\n", "go_VV0\n", "--tagset c7", "safe")
def lookalike_letter(scene: Scene) -> Iterator[Hits]:
    """A tag with a character that only looks right: O for 0, l for 1, or a Cyrillic or Greek letter."""

    def judge(tagset: Tagset, tag: str) -> Detail | None:
        if _recased(tagset, tag) or not (right := _unconfused(tagset, tag)):
            return None
        found, due = next(pair for pair in zip(tag, right, strict=True) if pair[0] != pair[1])
        message = f"{shown(tag)} has {found!r} (U+{ord(found):04X}) where {right} has {due!r}"
        return Detail.replacing(tag, right, message)

    return _strange(scene, judge, "lookalike")


@rule("error", "Give the word a tag.", "Fog→NN\nlifts→\n", "Fog→NN\nlifts→VBZ\n")
def missing_tag(scene: Scene) -> Iterator[Hits]:
    """A word with no tag and no candidates, in text that is tagged.

    In CoNLL formats `_` is a fair value, and is not reported. Nor is punctuation in TEI.
    """
    batch = scene.batch
    if scene.stage.tagged and not scene.dialect.name.startswith("conll") and batch["tag"].missing is not None:
        bare = col.absent(batch["tag"]) & ~col.flagged(batch.readings.at, len(batch))
        rows = np.flatnonzero(bare & ~np.repeat(scene.spoilt, np.diff(batch.bounds)))
        if scene.dialect.name.startswith(("tei", "bnc")):
            rows = rows[col.alphanumeric(col.take(batch["form"], rows))]
        yield Hits.alike(scene.form_at(rows), "this word has no tag")


@rule("error", "Choose a candidate, or add this one.", MULTEXT.replace("NN→", "VB→"), MULTEXT)
def not_a_candidate(scene: Scene) -> Iterator[Hits]:
    """A chosen tag that is not among the word's candidates."""
    if len(table := scene.batch.readings):
        count, numbers = len(scene.batch), scene.tags(table.tag)
        listed = table.listed & (numbers > 0)
        right = scene.tags.ask("right", lambda a: scene.tags.number(a.spelt(a.ditto)), scene.numbers)
        among = col.flagged(
            table.at[listed & ((numbers == right[table.at]) | (numbers == scene.numbers[table.at]))], count
        )
        rows = np.flatnonzero(col.flagged(table.at[listed], count) & ~among & (scene.numbers > 0))
        rows = rows[scene.tags.dittos(scene.numbers[rows]) == 0]  # ditto tags are never in a lexicon
        kept, hits = scene.judged(
            "candidate",
            scene.tags,
            scene.numbers[rows],
            lambda tag: f"{shown(tag)} is not among the candidates",
        )
        yield hits(scene.tag_at(rows[kept]))


def _pairs(
    scene: Scene, name: str, applies: Callable[[Analysis], bool], judge: Callable[[str, str], Detail | None]
) -> Hits:
    """Judge each distinct pair of a tag and a form, for the tags that the rule applies to."""
    rows = np.flatnonzero(
        scene.tags.ask(name, lambda a: bool(a.stem) and not a.ditto and applies(a), scene.numbers)
    )
    forms = scene.text.words("form", rows)
    codes, pairs = col.encode_numbers(scene.numbers.take(rows) << 32 | forms)
    tags, words = scene.tags.values, scene.stage.vocabulary.words.values
    details = [judge(tags[pair >> 32], words[pair & 0xFFFFFFFF]) for pair in pairs.tolist()]
    bad = np.flatnonzero(np.array([detail is not None for detail in details], np.bool_).take(codes))
    return Hits(scene.tag_at(rows[bad]), codes[bad], [detail or Detail("") for detail in details])


@rule("error", "Correct the tag.", "runs_VBZ\n", "is_VBZ\n", "--tagset c7")
def closed_class(scene: Scene) -> Iterator[Hits]:
    """A tag that belongs to a few words, on another word.

    It is a warning in tagsets that are used on text with misspellings.
    """
    if not (tagset := scene.tagset) or not scene.stage.sure or "closed" not in tagset.settings:
        return
    closed = scene.stage.kept(
        "closed", lambda: {tag: words(v) for tag, v in tagset.settings["closed"].items()}
    )

    def applies(analysis: Analysis) -> bool:
        part = analysis.parts[0]
        whole = tagset.folded(part.tag) == tagset.folded(analysis.stem)
        return whole and part.tag in closed and "Foreign" not in part.features

    def judge(tag: str, form: str) -> Detail | None:
        allowed = closed[scene.tags.analysis(tag).parts[0].tag]
        if form.lower().replace("’", "'") in allowed:
            return None
        message = (
            f"{tag} on {shown(form)}; it is only for {', '.join(allowed[:6])}{' ...' * (len(allowed) > 6)}"
        )
        return Detail(message, len(tag.encode()), severity=tagset.settings.get("closed_severity"))

    yield _pairs(scene, "closed", applies, judge)


@rule("error", "Correct the tag.", "Fog/, lifts/VBZ\n", "Fog/NN lifts/VBZ\n")
def punctuation_tag(scene: Scene) -> Iterator[Hits]:
    """A punctuation tag on a word of letters."""

    def applies(analysis: Analysis) -> bool:
        features = analysis.parts[0].features
        return analysis.stem in _BARE_PUNCTUATION or (
            features.get("pos") == "PUNCT" and "ornament" not in features
        )

    def judge(tag: str, form: str) -> Detail | None:
        if not form.isalpha() or (len(form) == 1 and not form.isascii()):
            return None
        # A single letter may be a bullet or a sign, as o and x are.
        message = f"{tag} is for punctuation, but {shown(form)} is a word"
        return Detail(message, len(tag.encode()), severity=None if len(form) > 1 else "warning")

    yield _pairs(scene, "punctuation", applies, judge)


def _broken(scene: Scene, rules: list[HouseRule]) -> Iterator[Hits]:
    for each in rules:
        rows = scene.text.find(each.context, scene.words)
        yield Hits.alike(scene.form_at(rows), Detail(each.message, severity=each.severity, rule=each.name))


@rule("warning", "Correct one of the tags.", "the_AT is_VBZ\n", "the_AT fog_NN1\n", "--tagset c7")
def forbidden_sequence(scene: Scene) -> Iterator[Hits]:
    """Tags that the tagset's grammar does not allow side by side."""
    if scene.tagset and scene.stage.sure:
        for tagset in (scene.tagset, *scene.tagset.extends):
            yield from _broken(scene, scene.stage.kept(tagset, partial(house_rules, tagset.document)))


@rule("error", "Follow the project's guidelines.", "the/NN\n", "the/DT\n", "--rules house.yaml")
def house_rule(scene: Scene) -> Iterator[Hits]:
    """A rule of your own is broken.

    One that has a `name` is reported under that. The example's file holds
    `rules: [{form: the, only_tags: DT}]`.
    """
    return _broken(scene, scene.stage.house)
