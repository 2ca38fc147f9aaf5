"""A corpus: files, or plain lists, as a stream of batches and of sentences."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

import numpy as np

from .collecting import uncollected
from .errors import CorpusError
from .files import inputs
from .formats.common.base import Dialect
from .model import columns as col
from .model import views
from .model.batch import Batch, whole_sentences
from .model.layers import LAYERS
from .report import Report

if TYPE_CHECKING:
    from .reading import Files
    from .tagsets.tagset import Tagset

PathLike: TypeAlias = str | os.PathLike[str]
Tagged: TypeAlias = Iterable[Iterable[Sequence[str | None]]]
Progress: TypeAlias = Callable[[int, int | None], None]

TagsetLike: TypeAlias = "PathLike | Tagset"
DittoMode: TypeAlias = Literal["keep", "merge", "strip"]


class Room(NamedTuple):
    """Where a corpus is going. Some layers are made only if they can be kept there."""

    family: str = ""
    holds: Collection[str] = LAYERS
    columns: Collection[str] = ()  # that were asked for by name


ANYWHERE = Room()
Step: TypeAlias = Callable[[Iterator[Batch], Report, Room], Iterator[Batch]]


class Corpus:
    """Iterate over it for sentences. Files are streamed, and read anew on each pass."""

    def __init__(self) -> None:
        self.report = Report()  # of the latest pass
        self.inputs: list[inputs.Input] = []
        self.dialects: list[Dialect] = []
        self.tag_layer = "tag"
        self.tagset: Tagset | None = None  # if one was named
        self.needed_columns: tuple[str, ...] = ()  # a target must have room for these
        self.held: list[Batch] = []

    @staticmethod
    def from_tagged(sentences: Tagged) -> "Corpus":
        """A corpus from sentences that are lists of `(word, tag)` or `(word, tag, lemma)`."""
        rows: list[Sequence[str | None]] = []
        starts = []
        for number, sentence in enumerate(sentences, 1):
            tokens = list(sentence)
            starts += [len(rows)] * bool(tokens)
            for token in tokens:
                shaped = (
                    isinstance(token, tuple | list) and len(token) in (2, 3) and isinstance(token[0], str)
                )
                if not (shaped and all(part is None or isinstance(part, str) for part in token)):
                    raise CorpusError(
                        f"sentence {number} has {token!r} where a pair of strings (word, tag) is due"
                    )
            rows += tokens
        try:
            "".join([part or "" for row in rows for part in row]).encode()
        except UnicodeError as error:
            raise CorpusError(f"a word or tag is not valid Unicode: {error}") from error
        columns = {
            "form": col.strings([row[0] for row in rows]),
            "tag": col.strings([row[1] or None for row in rows]),
            "lemma": col.strings([row[2] or None if len(row) > 2 else None for row in rows]),
        }
        corpus = Corpus()
        corpus.held = [
            Batch(columns, col.ints(starts), np.zeros(len(rows), np.int8), np.full((4, len(rows)), -1))
        ]
        return corpus

    @property
    def possible_columns(self) -> set[str] | None:
        """The columns that may be filled, or None if only reading it all can tell."""
        return {name for batch in self.held for name in batch.filled_columns()}

    @property
    def files(self) -> "Files | None":
        """What it is read from, unless it is held in memory."""
        return None

    def _batches(self, report: Report, room: Room, read: Iterator[Batch] | None) -> Iterator[Batch]:
        return whole_sentences(self.held)

    def batches(self, room: Room = ANYWHERE) -> Iterator[Batch]:
        """The corpus as columns: the fast way through it."""
        report = self.report = Report(files=len(self.inputs))
        return self.batches_of(None, report, room)

    def batches_of(
        self, read: Iterator[Batch] | None, report: Report, room: Room = ANYWHERE
    ) -> Iterator[Batch]:
        """What becomes of a shard that was `read` from its files."""
        return _counted(self._batches(report, room, read), report)

    def __iter__(self) -> Iterator[views.Sentence]:
        return views.sentences(self.batches())

    def tokens(self) -> Iterator[views.Token]:
        return (token for sentence in self for token in sentence)

    def tagged(self) -> list[list[tuple[str, str | None]]]:
        """All sentences as lists of `(word, tag)`."""
        with uncollected():
            return [sentence.tagged for sentence in self]

    def _repr_html_(self) -> str:
        from .handover import as_html

        return as_html(self)


def _counted(batches: Iterator[Batch], report: Report) -> Iterator[Batch]:
    for batch in batches:
        report.tokens += len(batch)
        report.sentences += len(batch.starts)
        yield batch


class Derived(Corpus):
    """A corpus with a step applied to it on every pass. The step may fill the columns in `adds`."""

    def __init__(self, base: Corpus, step: Step, adds: Collection[str] = ()) -> None:
        super().__init__()
        self.inputs, self.dialects, self.tag_layer = base.inputs, base.dialects, base.tag_layer
        self.tagset, self.needed_columns = base.tagset, base.needed_columns
        self._base, self._step, self._adds = base, step, adds

    @property
    def possible_columns(self) -> set[str] | None:
        columns = self._base.possible_columns
        return None if columns is None else columns | {*self._adds}

    @property
    def files(self) -> "Files | None":
        return self._base.files

    def _batches(self, report: Report, room: Room, read: Iterator[Batch] | None) -> Iterator[Batch]:
        return self._step(self._base._batches(report, room, read), report, room)
