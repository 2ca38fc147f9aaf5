"""Reducing a corpus to a coarser tagset."""

import os
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import IO, Any, Unpack

from .conversion import Rewriting, reading_of, rewrite
from .corpus import Corpus, Derived, PathLike, Room, TagsetLike
from .errors import CorpusError
from .files.inputs import Input
from .folders import per_file
from .inference import SAMPLE, Settling, sampled, settled
from .interpreting import corrects
from .model import columns as col
from .model.batch import Batch
from .model.columns import Strings
from .reading import Reading, Source, column_names, opened, read
from .report import Report
from .reuse import reused
from .tagsets.keeping import Keeping, are_positions
from .tagsets.maps import ANY_TAGSET, load_map
from .tagsets.routes import Route, links_along, links_to
from .tagsets.tagset import Tagset, load_tagset
from .transforms.corrections import corrected
from .transforms.ditto import Ditto
from .transforms.reduction import Outcomes, Reducer
from .transforms.tags import Tags

FINE = "fine"
Maps = PathLike | Sequence[PathLike] | None


class Plan:
    """What to reduce to. The route follows once the source tagset is known."""

    def __init__(
        self,
        to_tagset: "TagsetLike | None" = None,
        map: Maps = None,
        keep: str | Sequence[str] | None = None,
        all_parts: bool = False,
    ) -> None:
        if bool(keep) == bool(to_tagset or map):
            raise CorpusError("say what to reduce to: either --to-tagset or --map, or else --keep")
        self.target = load_tagset(to_tagset) if to_tagset else None
        self._maps = [load_map(name) for name in ([map] if isinstance(map, str | os.PathLike) else map or ())]
        self._keep, self._all_parts = column_names(keep) or (), all_parts
        self.sources = [load_tagset(n) for first in self._maps[:1] for n in first.sources if n != ANY_TAGSET]

    @property
    def needs_source(self) -> bool:
        if not self._maps:
            return not (self._keep and are_positions(self._keep))
        return bool(self._maps[0].sources) or self._maps[0].uses_features

    @property
    def to_upos(self) -> bool:
        names = [self.target.name] if self.target else [n for last in self._maps[-1:] for n in last.targets]
        return names[:1] == ["upos"]

    def route(self, source: Tagset | None) -> Route:
        if self._keep:
            return Route([Keeping(self._keep, source)])
        if self._maps:
            return Route(links_along(self._maps, source, self.target), self._all_parts)
        assert source and self.target
        return Route(links_to(source, self.target), self._all_parts)

    def effect(self, counts: Counter[str], source: Tagset) -> Hashable:
        try:
            return tuple(map(self.route(source).usual, counts))
        except CorpusError:
            return None


def reduced(
    corpus: Corpus,
    to_tagset: "TagsetLike | None" = None,
    *,
    tagset: "TagsetLike | None" = None,
    map: Maps = None,
    keep: str | Sequence[str] | None = None,
    all_parts: bool = False,
    unmapped: str | None = None,
    keep_fine: bool = False,
    overwrite: bool = False,
) -> Corpus:
    """The corpus with coarser tags. After a pass, its `report.reduction` says what that cost.

    A tag with no target raises `CorpusError`, unless `unmapped` is `"keep"` or a tag to give it.
    """
    plan = reused("plan", lambda: Plan(to_tagset, map, keep, all_parts))
    named = load_tagset(tagset) if tagset else corpus.tagset

    @Settling
    def settle(counts: Counter[str], report: Report) -> tuple[Outcomes, Tags] | None:
        if not (counts or named):
            report.notes.append("there are no tags to reduce")
            return None
        source = None
        if named or plan.needs_source:
            source = settled(counts, named, partial(plan.effect, counts), report, plan.sources)
        return reused(("outcomes", source), lambda: (Outcomes(plan.route(source), unmapped), Tags(source)))

    def step(batches: Iterator[Batch], report: Report, room: Room) -> Iterator[Batch]:
        decided, batches = settle(batches, report)
        if not decided:
            yield from batches
            return
        outcomes, tags = decided
        reducer, route, source = Reducer(outcomes), outcomes.route, tags.tagset
        placing = _Placing(corpus.tag_layer, plan.to_upos, room, overwrite, report)
        spans = "units" in room.holds or not (route.target and route.target.ditto)
        units = Ditto(tags, None, spans, report if corpus.tagset is None else Report())
        for batch in batches:
            batch = corrected(tags, report, batch) if source and corrects(source) else batch
            batch = units(batch) if source and source.ditto else batch
            coarse, states = reducer(batch)
            columns = placing(
                batch,
                coarse["tag"],
                col.take(reducer.outcomes.features, states) if placing.features else None,
            )
            # After a failure the rest is only counted, so that one run lists all there is to mend.
            if not (reducer.failed or placing.conflicts):
                yield replace(coarse, columns=columns | ({FINE: batch["tag"]} if keep_fine else {}))
        if reducer.failed:
            raise reducer.failure()
        placing.finish()
        report.reduction = reducer.summary()

    result = Derived(corpus, step, [FINE] * keep_fine + ["superseded"] * bool(named and corrects(named)))
    result.tag_layer, result.tagset = "upos" if plan.to_upos else "tag", plan.target
    result.needed_columns += (FINE,) * keep_fine
    return result


class _Placing:
    """Which columns the new tags, the old tags and the features go to."""

    def __init__(self, layer: str, to_upos: bool, room: Room, overwrite: bool, report: Report) -> None:
        self._layer, self._to_upos, self._overwrite, self._report = layer, to_upos, overwrite, report
        self._conll = room.family == "conllu"
        self.features = to_upos and (room.family in ("", "conllu", "jsonl") or "msd" in room.columns)
        self.conflicts: Counter[str] = Counter()

    def __call__(self, batch: Batch, tags: Strings, features: Strings | None) -> dict[str, Strings]:
        columns = batch.columns | {"tag": tags}
        if self._conll and self._layer == "tag":
            columns |= {"xpos": batch["tag"]} if self._to_upos else {}
        elif self._conll and not (self._to_upos and self._layer == "upos"):
            columns[self._layer] = batch["tag"]
        if self._conll and self._to_upos and self._layer != "upos":
            self._replace("UPOS tags", columns.pop("upos", None), tags)
            columns["tag"] = col.otherwise(tags, batch["upos"])
        if features is not None:
            old = columns.get("msd", batch["msd"])
            if self._conll and self._layer == "msd":  # the source tags are in FEATS, and stay there
                return columns
            if self._overwrite:
                features = col.where(col.absent(tags), old, features)
                self._report.changed["features replaced"] += int(
                    (col.present(old) & ~col.same(old, features)).sum()
                )
            elif self._conll:
                self._replace("features", old, features)
            columns["msd"] = features if self._overwrite else col.otherwise(old, features)
        return columns

    def _replace(self, what: str, old: Strings | None, new: Strings) -> None:
        if old is not None and (
            count := int((col.present(old) & col.present(new) & ~col.equal(old, new)).sum())
        ):
            if self._overwrite:
                self._report.changed[f"{what} replaced"] += count
            else:
                self.conflicts[what] += count

    def finish(self) -> None:
        if self.conflicts:
            counts = " and ".join(f"{count:,} {what}" for what, count in sorted(self.conflicts.items()))
            raise CorpusError(f"{counts} are filled already, and differ; pass --overwrite to replace them")


def _one_tagset(files: Sequence[Input], options: dict[str, Any], report: Report) -> None:
    """A short file may fit several tagsets, so the tagset of a folder is settled once."""
    plan = Plan(options.get("to_tagset"), options.get("map"), options.get("keep"))
    if options.get("tagset"):
        load_tagset(options["tagset"])
    elif plan.needs_source:
        counts: Counter[str] = Counter()
        reading = {name: options[name] for name in Reading.__annotations__.keys() & options}
        for file in files:
            with suppress(CorpusError):  # it is listed when its turn comes
                counts += sampled(read(file.path, **reading).batches())[0]
            if counts.total() >= SAMPLE:
                break
        if counts:
            options["tagset"] = settled(counts, None, partial(plan.effect, counts), report, plan.sources).name


@per_file(_one_tagset)
def reduce(
    source: Source,
    target: PathLike | IO[bytes],
    to: str | None = None,
    *,
    to_tagset: "TagsetLike | None" = None,
    map: Maps = None,
    keep: str | Sequence[str] | None = None,
    all_parts: bool = False,
    unmapped: str | None = None,
    keep_fine: bool = False,
    overwrite: bool = False,
    **options: Unpack[Rewriting],
) -> Report:
    """`read`, `reduced` and `write`."""
    reading = reading_of(options)
    tagset = None if reading.get("ditto") or reading.get("idioms") else reading.pop("tagset", None)
    corpus = reduced(
        opened(source, **reading),
        to_tagset,
        tagset=tagset,
        map=map,
        keep=keep,
        all_parts=all_parts,
        unmapped=unmapped,
        keep_fine=keep_fine or FINE in (column_names(options.get("out_columns")) or ()),
        overwrite=overwrite,
    )
    return rewrite(corpus, target, to, options)
