"""Opening files as a corpus."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeAlias, TypedDict, Unpack

from . import formats
from .cores import cores, workers
from .corpus import Corpus, DittoMode, PathLike, Progress, Room, Tagged, TagsetLike
from .errors import CorpusError
from .files import inputs
from .formats.common.assembly import assemble
from .formats.common.base import Boundaries, Dialect, ReadOptions
from .formats.common.habits import Habits
from .model import columns as col
from .model.batch import Batch, whole_sentences
from .passages import Parser, Passage, passages
from .policy import checked
from .report import Report

_FILES_AT_ONCE = 64
LAYER_NAMES = {"xpos": "tag", "feats": "msd"}


class Files(Corpus):
    """Inputs, each with its dialect unless it is empty."""

    def __init__(
        self,
        told: Sequence[tuple[inputs.Input, Dialect | None]],
        tag: str | None = None,
        skip_bad: bool = False,
        progress: Progress | None = None,
        passed_over: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.inputs, self._passed_over = [source for source, _ in told], passed_over
        self.texts = [(source, dialect) for source, dialect in told if dialect]
        self.dialects = [dialect for _, dialect in self.texts]
        self._skip_bad, self._progress = skip_bad, progress
        self.tag_layer = LAYER_NAMES.get(tag or "tag", tag or "tag")
        self.failed: Callable[[CorpusError], None] | None = None  # if reading is to go on after a bad file
        self._filled: set[str] = set()  # on any pass

    @property
    def possible_columns(self) -> set[str] | None:
        columns = [dialect.possible_columns for dialect in set(self.dialects)]
        if any(names is None for names in columns):
            return None
        names = {name for names in columns for name in names or ()} - {"_"}
        return names if self.tag_layer == "tag" else names - {self.tag_layer} | {"tag", "xpos"}

    @property
    def files(self) -> "Files":
        return self

    def _batches(self, report: Report, room: Room, read: Iterator[Batch] | None) -> Iterator[Batch]:
        report.skipped_files = list(self._passed_over)
        report.source_formats = list(dict.fromkeys(dialect.name for dialect in self.dialects))
        noted = {dialect.note: source.label for source, dialect in reversed(self.texts) if dialect.note}
        report.notes = [f"{label}: {note}" for note, label in reversed(noted.items())]
        return checked(read or self.with_faults(), self._skip_bad, report)

    def with_faults(self, assembled: Iterable[Batch] | None = None) -> Iterator[Batch]:
        """The batches as they were read, with no policy on their faults. A shard has its own `assembled`."""
        batches = whole_sentences(assembled or assemble(map(Parser(self.tag_layer), self.passages())))
        return batches if self.tag_layer == "tag" else self._with_tag_layer(batches)

    def passages(self) -> Iterator[Passage]:
        whole = all(source.is_file for source in self.inputs) and self._progress
        total = sum(source.size for source in self.inputs) if whole else None
        for passage in passages(self.texts, len(self.inputs) > 1, self.failed):
            if self._progress:
                self._progress(sum(source.bytes_read for source in self.inputs), total)
            yield passage

    def _with_tag_layer(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        """Make another layer the tag. What was the tag goes on as `xpos`."""
        layer, filled = self.tag_layer, self._filled
        for batch in batches:
            filled.update(batch.filled_columns())
            columns = {name: column for name, column in batch.columns.items() if name != layer}
            readings = batch.readings
            if layer in ("msd", "lemma"):
                tags = getattr(readings, layer)
            else:
                tags = col.where(
                    readings.chosen | readings.sole, col.take(batch[layer], readings.at), readings.tag
                )
            columns |= {"tag": batch[layer], "xpos": batch["tag"]}
            yield replace(batch, columns=columns, readings=replace(readings, tag=tags))
        declared = any(layer in (dialect.possible_columns or ()) for dialect in self.dialects)
        if filled and not declared and layer not in filled:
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
    tagset: "TagsetLike | None" = None,
    ditto: DittoMode | None = None,
    idioms: bool | PathLike = False,
    habits: Habits | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Corpus:
    """Open a file, a folder, `-` for standard input, or several of them.

    The format is told from the content unless it is given. Bad input raises `CorpusError` when the
    iteration reaches it; with `skip_bad` its sentence is left out and listed in `Corpus.report`.
    A `tagset` gives meaning to ditto digits and corrections; `idioms` is True for its list, or a file.
    With a model's `habits`, text in no known format is plain text, and is cut into tokens as its corpus was.
    `jobs` is the most cores to use. `progress` is called with the bytes read so far and their total.
    """
    options = replace(read_options(format, columns, separator, sentences), habits=habits)
    found, passed_over = inputs.find(paths_of(source), encoding)
    told = []
    for each, dialect in zip(found, recognised([(each, options) for each in found], jobs), strict=True):
        if isinstance(dialect, CorpusError):
            raise dialect
        told.append((each, dialect))
    corpus = Files(told, tag, skip_bad, progress, passed_over)
    if not (tagset or ditto or idioms):
        return corpus
    from .interpreting import interpreted  # most conversions need no tagset, and start sooner without

    return interpreted(corpus, tagset, ditto, idioms)


def recognised(
    files: Sequence[tuple[inputs.Input, ReadOptions]], jobs: int | None
) -> Iterator[Dialect | CorpusError | None]:
    """The dialect of each file, or why it has none that can be told. None for an empty one."""

    def some(start: int) -> list[Dialect | CorpusError | None]:
        found: list[Dialect | CorpusError | None] = []
        for source, options in files[start : start + _FILES_AT_ONCE]:
            try:
                found.append(formats.recognise(source.label, source.head(), options))
            except CorpusError as error:
                found.append(error)
        return found

    starts = range(0, len(files), _FILES_AT_ONCE)
    count = min(jobs or cores(), len(starts) // 2) if all(source.is_file for source, _ in files) else 1
    if count < 2:
        return chain.from_iterable(map(some, starts))
    with workers(count, some) as submit:
        return chain.from_iterable([future.result() for future in list(map(submit, starts))])


def paths_of(source: PathLike | Sequence[PathLike]) -> Sequence[PathLike]:
    return [source] if isinstance(source, str | os.PathLike) else source


def read_options(
    format: str | None,
    columns: str | Sequence[str] | None,
    separator: str | None,
    sentences: Boundaries | None,
) -> ReadOptions:
    if sentences not in (None, "line", "blank", "punctuation"):
        raise CorpusError(f"sentences end at a line, a blank or punctuation, not {sentences!r}")
    separator = {"\\t": "\t", "tab": "\t", "space": " "}.get(separator or "", separator)
    return ReadOptions(format, column_names(columns), separator, sentences)


class Reading(TypedDict, total=False):
    """The keywords of `read`, for the functions that pass them on."""

    format: str | None
    encoding: str | None
    columns: str | Sequence[str] | None
    separator: str | None
    sentences: Boundaries | None
    tag: str | None
    skip_bad: bool
    tagset: "TagsetLike | None"
    ditto: DittoMode | None
    idioms: bool | PathLike
    habits: Habits | None
    jobs: int | None
    progress: Progress | None


Source: TypeAlias = PathLike | Sequence[PathLike] | Corpus


def opened(source: Source | Tagged, **reading: Unpack[Reading]) -> Corpus:
    """A corpus from paths, from lists of `(word, tag)`, or as it is."""
    if not isinstance(source, Corpus):
        items: list[Any] = [source] if isinstance(source, str | os.PathLike) else list(source)
        if all(isinstance(item, str | os.PathLike) for item in items):
            return read(items, **reading)
        source = Corpus.from_tagged(items)
    if given := [
        name
        for name, value in reading.items()
        if value and name not in ("tagset", "habits", "jobs", "progress")
    ]:
        raise CorpusError(f"the corpus is open already; pass {given[0]} to `read`")
    if not (tagset := reading.get("tagset")):
        return source
    from .interpreting import interpreted

    return interpreted(source, tagset, None, False)


def column_names(columns: str | Sequence[str] | None) -> tuple[str, ...] | None:
    names = columns.split(",") if isinstance(columns, str) else columns
    return tuple(name.strip() for name in names) if names else None
