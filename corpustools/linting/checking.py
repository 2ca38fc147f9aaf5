"""The rules on a run of files that are read as one text."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from ..cores import read_ahead
from ..errors import CorpusError
from ..inference import sampled
from ..model.batch import Batch
from ..reading import Files
from ..shards import Cited, Sharding, sharding
from ..tagsets.fitting import best_fits, narrowed
from ..tagsets.tagset import Tagset, load_tagset
from .config import NO_TAGSET, Settings
from .findings import NOTHING, Found, Kind
from .rule import Deferred, Detail, Hits
from .rules import RULES
from .scene import Scene, Stage

_CLEAR = 0.95  # of the tokens must fit a tagset before the rest are called wrong


class _Checked(NamedTuple):
    """A batch, as far as its findings need it."""

    start: int
    tokens: int
    cited: Cited
    hits: list[tuple[str, Hits | Deferred]]


class _Checking:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._stage, self.state = stage, dict[str, Any]()
        self._checks = {
            name: rule.check
            for name, rule in RULES.items()
            if rule.check and (settings.wants(name, "") or name == "house-rule")
        }

    def __call__(self, read: Iterator[Batch], last: bool) -> Iterator[_Checked]:
        self._stage.memory, batch = self.state, next(read, None)
        while batch is not None:
            following = next(read, None)
            scene = Scene(self._stage, batch, last and following is None)
            hits = [
                *_faults(scene),
                *((name, h) for name, check in self._checks.items() for h in check(scene)),
            ]
            scene.close()
            yield _Checked(
                batch.start,
                len(batch),
                Cited(batch.blocks),
                [(n, h) for n, h in hits if callable(h) or len(h.offsets)],
            )
            batch = following


def _faults(scene: Scene) -> Iterator[tuple[str, Hits | Deferred]]:
    for name, faults in groupby(sorted(scene.batch.faults.fault, key=lambda f: f.rule), lambda f: f.rule):
        if not (scene.conllu and name == "stray-space"):  # space-in-field tells of all fields
            yield name, Hits.each((f.offset, Detail(f.message, *f.repair or ())) for f in faults)


def check(files: Files, settings: Settings, jobs: int | None) -> Iterator[Found | str | int]:
    """Findings in the order of the text, among them notes and counts of tokens."""
    plan = sharding(files, jobs)
    counts, batches = sampled(read_ahead(files.with_faults(), 1 if plan else jobs), required=False)
    tagset, sure, note = _tagset(counts, settings)
    if note:
        first = files.inputs[0]
        yield f"{first.label if len(files.inputs) == 1 else first.path.parent}: {note}; see --tagset"
    stage = Stage(files.dialects[0], tagset, sure, list(settings.rules))
    stage.tagged = bool(counts or tagset)
    work, held = _Checking(stage, settings), NOTHING
    # Rules on whole blocks see further than the batch, so their findings wait for those of the next.
    try:
        for checked in plan(work) if plan else work(batches, True):
            ready, held = held.split(checked.start)
            yield from (ready, checked.tokens)
            held += _found(checked, stage, settings, plan)
    except CorpusError:
        yield held
        raise
    yield held


def _tagset(counts: Counter[str], settings: Settings) -> tuple[Tagset | None, bool, str]:
    """The tagset, whether no other fits as well, and what the user should hear of that."""
    if settings.tagset == NO_TAGSET or not (settings.tagset or counts):
        return None, False, ""
    if settings.tagset:
        return narrowed(load_tagset(settings.tagset), counts), True, ""
    if not (fits := best_fits(counts, _CLEAR)):
        return None, False, "no shipped tagset fits clearly, so tags were not checked"
    best, *others = fits
    sure = all(best in other.extends for other in others)
    return narrowed(best, counts), sure, f"tags were checked against {best.name}, which fits best"


def _found(checked: _Checked, stage: Stage, settings: Settings, plan: Sharding | None) -> Found:
    kinds: list[Kind] = []
    offsets, codes = [NOTHING.offsets], [NOTHING.codes]
    for own, pending in checked.hits:
        rule, hits = RULES[own], stage.settled(pending)
        if len(hits.offsets) and settings.wants(name := hits.details[0].rule or own, own):
            offsets.append(hits.offsets)
            codes.append(hits.codes + len(kinds))
            usual = "error" if stage.conllu and rule.error_in_conllu else rule.severity
            kinds += [Kind(rule, name, detail.severity or usual, detail) for detail in hits.details]
    if not kinds:
        return NOTHING
    blocks = checked.cited.blocks or (plan.recall(checked.cited) if plan else ())
    return Found(blocks, np.concatenate(offsets), np.concatenate(codes), kinds)
