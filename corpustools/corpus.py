"""A corpus: files, or plain lists, as a stream of batches and of sentences."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias

import numpy as np

from . import formats
from .errors import CorpusError
from .files import blocks, inputs
from .formats.common.assembly import assemble
from .formats.common.base import Boundaries, Dialect, Piece, ReadOptions
from .model import columns as col
from .model import views
from .model.batch import Batch, whole_sentences
from .model.source import Block
from .policy import checked
from .report import Report

PathLike: TypeAlias = str | os.PathLike[str]
Tagged: TypeAlias = Iterable[Iterable[Sequence[str | None]]]
Progress: TypeAlias = Callable[[int, int | None], None]

_LAYER_NAMES = {"xpos": "tag", "feats": "msd"}


class Corpus:
    """Iterate over it for sentences. Files are streamed, and read anew on each pass."""

    def __init__(self) -> None:
        self.report = Report()  # of the latest pass
        self.inputs: list[inputs.Input] = []
        self.dialects: list[Dialect] = []
        self.tag_layer = "tag"
        self._held: list[Batch] = []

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
        corpus._held = [
            Batch(columns, col.ints(starts), np.zeros(len(rows), np.int8), np.full((4, len(rows)), -1))
        ]
        return corpus

    @property
    def possible_columns(self) -> set[str] | None:
        """The columns that may be filled, or None if only reading it all can tell."""
        return {name for batch in self._held for name in batch.filled_columns()}

    def _batches(self, report: Report) -> Iterator[Batch]:
        return whole_sentences(self._held)

    def batches(self) -> Iterator[Batch]:
        """The corpus as columns: the fast way through it."""
        report = self.report = Report(files=len(self.inputs))
        return _counted(self._batches(report), report)

    def __iter__(self) -> Iterator[views.Sentence]:
        return views.sentences(self.batches())

    def tokens(self) -> Iterator[views.Token]:
        return (token for sentence in self for token in sentence)

    def tagged(self) -> list[list[tuple[str, str | None]]]:
        """All sentences as lists of `(word, tag)`."""
        return [sentence.tagged for sentence in self]


def _counted(batches: Iterator[Batch], report: Report) -> Iterator[Batch]:
    for batch in batches:
        report.tokens += len(batch)
        report.sentences += len(batch.starts)
        yield batch


class _Files(Corpus):
    def __init__(
        self,
        paths: Sequence[PathLike],
        options: ReadOptions,
        encoding: str | None,
        tag: str | None,
        skip_bad: bool,
        progress: Progress | None,
    ) -> None:
        super().__init__()
        self.inputs, self._passed_over = inputs.find(paths, encoding)
        told = [(source, formats.recognise(source.label, source.head(), options)) for source in self.inputs]
        self._texts = [(source, dialect) for source, dialect in told if dialect]
        self.dialects = [dialect for _, dialect in self._texts]
        self._skip_bad, self._progress = skip_bad, progress
        self.tag_layer = _LAYER_NAMES.get(tag or "tag", tag or "tag")

    @property
    def possible_columns(self) -> set[str] | None:
        columns = [dialect.possible_columns for dialect in set(self.dialects)]
        if any(names is None for names in columns):
            return None
        names = {name for names in columns for name in names or ()} - {"_"}
        return names if self.tag_layer == "tag" else names - {self.tag_layer} | {"tag", "xpos"}

    def _batches(self, report: Report) -> Iterator[Batch]:
        report.skipped_files = list(self._passed_over)
        report.source_formats = list(dict.fromkeys(dialect.name for dialect in self.dialects))
        noted = {dialect.note: source.label for source, dialect in reversed(self._texts) if dialect.note}
        report.notes = [f"{label}: {note}" for note, label in reversed(noted.items())]
        batches = checked(whole_sentences(assemble(self._pieces())), self._skip_bad, report)
        return batches if self.tag_layer == "tag" else _with_tag_layer(batches, self.tag_layer)

    def _pieces(self) -> Iterator[tuple[Block, Piece]]:
        # Freeing one large array makes glibc keep memory between batches, not fetch it anew for each.
        np.empty(30 << 20, np.uint8)
        offset, named = 0, len(self.inputs) > 1
        whole = all(source.is_file for source in self.inputs) and self._progress
        total = sum(source.path.stat().st_size for source in self.inputs) if whole else None
        for dialect, group in groupby(self._texts, lambda text: text[1]):
            reader = formats.family_of(dialect.name).reader(dialect)
            texts = (
                blocks.Text(source, own.skip, source.name if named and not own.documents else None)
                for source, own in group
            )
            for block, faults in blocks.blocks(
                texts, reader.cut, blocks.BLOCK_BYTES * reader.wordiness, offset
            ):
                piece = reader.read(block)
                piece.faults[:0] = faults
                offset = block.offset + len(block.data)
                if self._progress:
                    self._progress(sum(source.bytes_read for source in self.inputs), total)
                yield block, piece


def _with_tag_layer(batches: Iterator[Batch], layer: str) -> Iterator[Batch]:
    """Make `layer` the tag. What was the tag goes on as `xpos`."""
    filled: set[str] = set()
    for batch in batches:
        filled.update(batch.filled_columns())
        columns = {name: column for name, column in batch.columns.items() if name != layer}
        readings = batch.readings
        if layer in ("msd", "lemma"):
            readings = replace(readings, tag=getattr(readings, layer))
        else:
            readings = replace(
                readings,
                tag=col.where(
                    readings.chosen | readings.sole, col.take(batch[layer], readings.at), readings.tag
                ),
            )
        yield replace(batch, columns=columns | {"tag": batch[layer], "xpos": batch["tag"]}, readings=readings)
    if filled and layer not in filled:
        raise CorpusError(
            f"--tag {layer}: the corpus has no such layer; "
            f"it has {', '.join(sorted(filled - {'form'})) or 'only words'}"
        )


def read(
    source: PathLike | Sequence[PathLike],
    format: str | None = None,
    *,
    encoding: str | None = None,
    columns: str | Sequence[str] | None = None,
    separator: str | None = None,
    sentences: Boundaries | None = None,
    tag: str | None = None,
    skip_bad: bool = False,
    progress: Progress | None = None,
) -> Corpus:
    """Open a file, a folder, `-` for standard input, or several of them.

    The format is told from the content unless it is given. Bad input raises `CorpusError` when the
    iteration reaches it; with `skip_bad` its sentence is left out and listed in `Corpus.report`.
    `progress` is called with the bytes read so far and their total.
    """
    paths = [source] if isinstance(source, str | os.PathLike) else source
    if sentences not in (None, "line", "blank", "punctuation"):
        raise CorpusError(f"sentences end at a line, a blank or punctuation, not {sentences!r}")
    separator = {"\\t": "\t", "tab": "\t", "space": " "}.get(separator or "", separator)
    return _Files(
        paths,
        ReadOptions(format, column_names(columns), separator, sentences),
        encoding,
        tag,
        skip_bad,
        progress,
    )


def column_names(columns: str | Sequence[str] | None) -> tuple[str, ...] | None:
    names = columns.split(",") if isinstance(columns, str) else columns
    return tuple(name.strip() for name in names) if names else None
