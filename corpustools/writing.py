"""Taking a corpus through a writer, on one core or in shards."""

from collections.abc import Iterator
from typing import IO, Any

from .collecting import uncollected
from .cores import read_ahead
from .corpus import Corpus, Room
from .errors import CorpusError
from .formats.common.base import Writer
from .model import columns as col
from .model import layers
from .model.batch import Batch
from .report import Report
from .shards import sharding
from .survey import survey, survey_in_shards

_OTHER_TAGS = ("upos", "msd")
Written = bytes | memoryview | Report


class Writing:
    """Yields the text, and reports that add up to the whole. Its state is the writer."""

    def __init__(self, corpus: Corpus, room: Room, writer: Writer[Any], strict: bool) -> None:
        self._corpus, self._room, self.state, self._strict = corpus, room, writer, strict

    def __call__(self, read: Iterator[Batch], last: bool) -> Iterator[Written]:
        return self._written(self._corpus.batches_of(read, self.state.report, self._room))

    def all(self, spool: IO[bytes], jobs: int | None) -> Iterator[Written]:
        corpus, writer = self._corpus, self.state
        if plan := writer.divisible and sharding(corpus.files, jobs):
            filled = survey_in_shards(corpus, self._room, self._awaited(), plan)
            texts = plan(self)
        else:
            filled, batches = survey(
                corpus.batches_of(None, writer.report, self._room), self._awaited(), spool
            )
            texts = self._written(read_ahead(batches, jobs))
        opening = writer.begin(self._usable(filled)).encode()
        for text in texts:
            yield from (opening, text)
            opening = b""
        ending = self.state.end().encode(errors="surrogateescape")
        self._check_losses()
        yield from (ending, self.state.report)

    def _written(self, batches: Iterator[Batch]) -> Iterator[Written]:
        writer = self.state
        for batch in batches:
            with uncollected():
                text = writer.write(layers.fit(batch, writer.holds, writer.keeps, writer.report.dropped))
            self._check_losses()
            yield col.content(text)
        self._check_losses()
        yield writer.report.taken()

    def _check_losses(self) -> None:
        if self._strict and (losses := self.state.report.losses):
            raise CorpusError(
                f"{self.state.format.name} cannot hold: {losses}; choose another format, or leave out --strict"
            )

    @property
    def _possible(self) -> set[str] | None:
        ragged = self.state.rigid and any(dialect.ragged for dialect in self._corpus.dialects)
        return None if ragged else self._corpus.possible_columns

    def _awaited(self) -> set[str] | None:
        """The columns of which the writer must know whether they are filled. None means all."""
        writer, possible = self.state, self._possible
        if writer.watch is None:
            awaited = possible
        else:
            awaited = {name for name in writer.watch if possible is None or name in possible}
        if (
            awaited is not None
            and writer.one_tag
            and (possible is None or possible.intersection(_OTHER_TAGS))
        ):
            awaited.add("tag")
        return awaited

    def _usable(self, filled: list[str]) -> list[str]:
        writer, possible = self.state, self._possible
        if possible is not None and writer.watch is None:  # a stray column may or may not have been met yet
            filled = [name for name in filled if name in possible]
        if writer.one_tag and "tag" not in filled and (others := [n for n in _OTHER_TAGS if n in filled]):
            flags = " or ".join(f"--tag {name}" for name in others)
            raise CorpusError(
                f"the words have no tag, but they have {' and '.join(others)}, "
                f"and {writer.format.name} has room for one tag; pass {flags}"
            )
        return filled
