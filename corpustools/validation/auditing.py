"""Ranking the tags that are most likely to be wrong."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple, Unpack

import numpy as np

from ..conversion import opened_output
from ..corpus import Corpus, PathLike, Tagged
from ..formats.common.base import Dialect
from ..inference import counted_values
from ..linting.rules import RULES
from ..linting.scene import Scene, Stage
from ..model.readings import NO_READINGS
from ..model.source import IN_MEMORY
from ..reading import Reading, Source, opened
from ..tagging.lexicon import counted
from ..tagsets.tagset import Tagset, load_tagset
from .evidence import CONTEXTS, Evidence, gather
from .page import page
from .portions import Portion, portion_notes, portions
from .sheets import write_sheet

_TAG_RULES = (
    "unknown-tag",
    "wrong-case",
    "lookalike-letter",
    "closed-class",
    "punctuation-tag",
    "broken-ditto-run",
)
_LEAST, _MOST = 0.2, 10_000  # the score and the number of suspects that are listed unless `top` is given
_AROUND, _STEP = 8, 500  # words of context; words in one point of the curve
_CLEAR = 0.98  # of the tokens must fit a tagset that was not named, for its rules to count


@dataclass(frozen=True, slots=True)
class Suspect:
    """`sentence` counts from 1 in the file, and `token` from 1 in the sentence."""

    path: str
    line: int
    column: int
    sentence: int
    token: int
    form: str
    tag: str
    suggestion: str | None
    score: float
    evidence: tuple[str, ...]
    left: str
    right: str
    word: int  # its number in the file, from 0


class Point(NamedTuple):
    path: str
    line: int
    agreement: float


@dataclass
class Audit:
    """`suspects` come likeliest first. `confusion` counts the tags that the models would change, and to what."""

    corpus: Corpus
    reading: dict[str, Any]
    suspects: list[Suspect] = field(default_factory=list)
    tagset: Tagset | None = None
    tags: Counter[str] = field(default_factory=Counter)
    confusion: Counter[tuple[str, str]] = field(default_factory=Counter)
    curve: list[Point] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def groups(self) -> list[list[Suspect]]:
        """Like cases together: the same word, tag and suggestion."""
        groups: dict[tuple[str, str, str | None], list[Suspect]] = {}
        for suspect in self.suspects:
            groups.setdefault((suspect.form.lower(), suspect.tag, suspect.suggestion), []).append(suspect)
        return list(groups.values())

    def as_json(self) -> list[dict[str, Any]]:
        keys = [each.name for each in fields(Suspect) if each.name != "word"]
        return [{key: getattr(suspect, key) for key in keys} for suspect in self.suspects]

    def write(self, target: PathLike | IO[bytes], report: Literal["json", "html", "xlsx"]) -> None:
        """As a JSON array, one self-contained page, or a sheet that `apply` takes back."""
        with opened_output(target, self.corpus) as stream:
            if report == "xlsx":
                write_sheet(
                    self, stream, Path(target).parent if isinstance(target, str | os.PathLike) else Path()
                )
            else:
                text = (
                    page(self)
                    if report == "html"
                    else "[" + ",".join(f"\n{json.dumps(row)}" for row in self.as_json()) + "]\n"
                )
                stream.write(text.encode())


class _Breach(NamedTuple):
    message: str
    repair: str | None
    certain: bool


def _breaches(portion: Portion, tagset: Tagset | None) -> dict[int, _Breach]:
    stage, found = Stage(Dialect("audit"), tagset, True, []), {}
    for batch, start in zip(portion.batches, portion.starts.tolist(), strict=False):
        # Numbers stand in for places, so that a hit names its word.
        scene = Scene(
            stage,
            replace(
                batch, ranges=np.broadcast_to(np.arange(len(batch)), (4, len(batch))), readings=NO_READINGS
            ),
            False,
        )
        for pending in (hits for name in _TAG_RULES if (check := RULES[name].check) for hits in check(scene)):
            hits = stage.settled(pending)
            for word, code in zip(hits.offsets.tolist(), hits.codes.tolist(), strict=True):
                detail = hits.details[code]
                found[start + word] = _Breach(detail.message, detail.repair, detail.severity != "warning")
        scene.close()
    return found


def _reasons(portion: Portion, evidence: Evidence, row: int) -> Iterator[str]:
    sample, word = portion.sample, int(evidence.rows[row])
    tag, other = sample.tags[sample.gold[word]], sample.tags[evidence.suggestion[row]]
    if (chance := 1 / (1 + np.exp(-evidence.features["neighbours"][row]))) > 0.1:
        yield f"models trained on the rest expect another tag here ({min(chance, 0.99):.0%}), most likely {other}"
    sentence = np.searchsorted(sample.bounds, word, "right")
    low, high = sample.bounds[sentence - 1 : sentence + 1]
    contexts = [
        name
        for name in ("both", "left", "right")
        if evidence.counts[name][1][row] > evidence.counts[name][0][row]
    ]
    for name in [*contexts[:1], "word"]:
        same, differing = (int(counts[row]) for counts in evidence.counts[name])
        words = (
            sample.forms[sample.words[at]] if low <= (at := word + step) < high else "|"
            for step in CONTEXTS[name]
        )
        where = f"in {' '.join(words)!r} it" if name != "word" else repr(next(words))
        if same or differing:
            yield f"elsewhere {where} is {other} {differing:,} times and {tag} {same:,} times"


def _suspects(
    portion: Portion, evidence: Evidence | None, breaches: dict[int, _Breach], top: int | None
) -> Iterator[Suspect]:
    sample = portion.sample
    scores, row_of = np.zeros(len(sample)), np.full(len(sample), -1)
    if evidence:
        scores[evidence.rows], row_of[evidence.rows] = evidence.scores(), np.arange(len(evidence.rows))
    for word, breach in breaches.items():
        scores[word] = 1 - (1 - scores[word]) * (0.001 if breach.certain else 0.9)
    chosen = np.flatnonzero(scores > (0 if top else _LEAST))
    for word in chosen[np.argsort(-scores[chosen], kind="stable")][: top or _MOST].tolist():
        place = portion.place(word) or IN_MEMORY
        file, sentence, token = portion.position(word)
        row = int(row_of[word])
        end = int(sample.bounds[np.searchsorted(sample.bounds, word, "right")])
        left, right = (
            " ".join([sample.forms[number] for number in sample.words[low:high].tolist()])
            for low, high in (
                (word - min(token - 1, _AROUND), word),
                (word + 1, min(word + 1 + _AROUND, end)),
            )
        )
        broken = breaches.get(word)
        rival = sample.tags[evidence.suggestion[row]] if evidence and row >= 0 else None
        reasons = (
            *([broken.message] if broken else []),
            *(_reasons(portion, evidence, row) if evidence and row >= 0 else ()),
        )
        form, tag = sample.forms[sample.words[word]], sample.tags[sample.gold[word]]
        suggestion = (broken and broken.repair) or rival
        yield Suspect(
            *place[:3],
            sentence,
            token,
            form,
            tag,
            suggestion,
            float(scores[word]),
            reasons,
            left,
            right,
            word - file.start,
        )


def audit(source: Source | Tagged, top: int | None = None, **reading: Unpack[Reading]) -> Audit:
    """The `top` likeliest errors, or without it all that score above 0.2, up to 10,000. No model is needed."""
    named = reading.pop("tagset", None)
    corpus = opened(source, **reading)
    result = Audit(
        corpus,
        {key: value for key, value in reading.items() if value and key not in ("progress", "jobs")},
    )
    sizes = []
    judged = []
    for portion in portions(corpus, load_tagset(named) if named else corpus.tagset):
        sample, tagset = portion.sample, portion.tagset
        counts = counted_values(sample.batch()["tag"])
        if tagset and (
            named
            or corpus.tagset
            or sum(n for tag, n in counts.items() if tag in tagset) >= _CLEAR * counts.total()
        ):
            result.tagset = tagset
        evidence = gather(sample, tagset, reading.get("jobs")) if portion.enough else None
        found = [*result.suspects, *_suspects(portion, evidence, _breaches(portion, result.tagset), top)]
        result.suspects = sorted(found, key=lambda suspect: -suspect.score)[: top or _MOST]
        result.tags += counts
        sizes.append(len(sample))
        judged.append(portion.enough)
        if evidence:
            _note_agreement(result, portion, evidence)
    result.notes = portion_notes(sizes, judged, "all but the tagset's rules")
    result.notes += (
        [f"the rules of {result.tagset.name} were used; --tagset names another"]
        if result.tagset and not named
        else []
    )
    return result


def _note_agreement(result: Audit, portion: Portion, evidence: Evidence) -> None:
    gold, tags = portion.sample.gold.astype(np.int64), portion.sample.tags
    wrong = gold != evidence.predicted
    for key, count in zip(
        *(part.tolist() for part in counted((gold << 32 | evidence.predicted)[wrong & (gold > 0)])),
        strict=True,
    ):
        result.confusion[tags[key >> 32], tags[key & 0xFFFFFFFF]] += count
    starts = np.arange(0, len(gold), max(_STEP, len(gold) // 400))
    shares = 1 - np.add.reduceat(wrong & (gold > 0), starts, dtype=np.int64) / np.diff(
        starts, append=len(gold)
    )
    for word, share in zip(starts.tolist(), shares.tolist(), strict=True):
        place = portion.place(word) or IN_MEMORY
        result.curve.append(Point(place.path, place.line, round(share, 4)))
