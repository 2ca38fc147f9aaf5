"""Reading a corpus with its tagset: corrections, idioms and ditto units."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from .corpus import Corpus, Derived, DittoMode, PathLike, Room, TagsetLike
from .errors import CorpusError
from .inference import Settling, settled
from .model.batch import Batch
from .report import Report
from .reuse import reused
from .tagsets.idioms import Idiom, load_idioms
from .tagsets.tagset import Tagset, load_tagset
from .transforms.corrections import corrected
from .transforms.ditto import Ditto
from .transforms.idioms import Idioms
from .transforms.tags import Tags


def interpreted(
    corpus: Corpus, tagset: "TagsetLike | None", ditto: DittoMode | None, idioms: bool | PathLike
) -> Corpus:
    if ditto and ditto not in get_args(DittoMode):
        raise CorpusError(f"ditto is keep, merge or strip, not {ditto!r}")
    named = load_tagset(tagset) if tagset else None

    @Settling
    def settle(counts: Counter[str], report: Report) -> tuple[Tagset, Tags, list[Idiom]]:
        found = settled(counts, named, lambda tagset: tagset.ditto and tagset.name, report)
        if (ditto or idioms) and not found.ditto:
            raise CorpusError(f"{found.name} has no ditto tags; name a tagset that has, such as --tagset c7")
        name = None if isinstance(idioms, bool) else idioms
        return reused(
            ("idioms", found), lambda: (found, Tags(found), load_idioms(name, found) if idioms else [])
        )

    def step(batches: Iterator[Batch], report: Report, room: Room) -> Iterator[Batch]:
        (found, tags, listed), batches = settle(batches, report)
        changes: list[Callable[[Batch], Batch]] = []
        if corrects(found) and room.family != "multext":  # which writes a correction as it is
            changes.append(partial(corrected, tags, report))
        if idioms:
            changes.append(Idioms(listed, tags, report))
        if found.ditto:
            changes.append(Ditto(tags, ditto, "units" in room.holds, report))
        for change in changes:
            batches = map(change, batches)
        yield from batches

    result = Derived(corpus, step, ["superseded"] * bool(named and corrects(named)))
    result.tagset = named
    return result


def corrects(tagset: Tagset) -> bool:
    return "correction" in tagset.settings
