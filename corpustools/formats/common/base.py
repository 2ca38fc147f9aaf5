"""What a format consists of: a way to recognise it, a dialect, a reader and a writer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, TypeVar

from ...files.inputs import Input
from ...model.batch import Batch
from ...model.columns import Ints, Strings
from ...model.faults import Fault
from ...model.layers import COLUMN_LAYERS
from ...model.marks import NO_MARKS, Marks
from ...model.readings import NO_READINGS, Readings
from ...model.source import Block
from ...report import Report
from .habits import Habits

Boundaries = Literal["line", "blank", "punctuation"]


@dataclass(frozen=True)
class ReadOptions:
    format: str | None = None
    columns: tuple[str, ...] | None = None
    separator: str | None = None
    sentences: Boundaries | None = None
    habits: Habits | None = None  # a tagger's; with these, text in no other format is plain text


@dataclass(frozen=True)
class Head:
    """The start of a file, without a BOM, and with a question mark for each bad byte."""

    path: str
    ending: str
    data: bytes
    whole: bool

    @cached_property
    def text(self) -> str:
        return self.data.decode()

    @cached_property
    def lines(self) -> list[str]:
        """The complete lines, each with its carriage return if it has one."""
        lines = self.text.split("\n")
        return lines if self.whole or len(lines) == 1 else lines[:-1]

    @cached_property
    def sample(self) -> list[str]:
        """The first few lines that are not blank."""
        return [line for line in self.lines[:60] if line.strip()] or self.text.lstrip().split("\n", 1)[:1]

    def bytes_through(self, line: int) -> int:
        return len("\n".join(self.lines[: line + 1]).encode()) + 1


@dataclass(frozen=True)
class Dialect:
    """How a file is laid out. Files of equal dialect share a reader."""

    ranged: ClassVar[bool] = True  # the reader notes where each tag lies
    ragged: ClassVar[bool] = False  # a row may have more columns than `possible_columns`
    name: str
    skip: int = field(default=0, compare=False, kw_only=True)  # bytes of header
    documents: bool = field(default=False, compare=False, kw_only=True)  # it opens with a document of its own
    note: str = field(default="", compare=False, kw_only=True)  # a guess that the user should hear of

    @property
    def possible_columns(self) -> Collection[str] | None:
        """The columns that a file may fill, or None if only reading it can tell."""
        return None

    @property
    def flags(self) -> dict[str, str]:
        """The options that decide what its words, tags and sentences are."""
        return {}

    def retagged(self, text: str, old: str, new: str, token: int) -> tuple[int, int, str] | None:
        """How to change a tag, given the text of its range: which characters to replace, and by what.

        A format without ranges gets the rest of the sentence's line, and the token's number in that.
        """
        spelt = self.spelt_tag(old)
        return (len(text) - len(spelt), len(text), self.spelt_tag(new)) if text.endswith(spelt) else None

    def spelt_tag(self, tag: str) -> str:
        return tag


D = TypeVar("D", bound=Dialect)


@dataclass
class Piece:
    """What a reader finds in one block. Sentence boundaries are marks; offsets count from the block."""

    columns: dict[str, Strings]
    ranges: tuple[Ints, Ints, Ints, Ints]
    marks: list[Marks]
    faults: list[Fault] = field(default_factory=list)
    space: Ints | int = 0
    readings: Readings = NO_READINGS
    tree: Marks = NO_MARKS


class Reader(ABC, Generic[D]):
    wordiness = 1  # how many times more room than word/TAG the format takes, roughly
    tag_layer = "tag"  # the column whose place the ranges should give
    places_any_layer = False

    def __init__(self, dialect: D) -> None:
        self.dialect = dialect

    def cut(self, data: bytes) -> int:
        """How much of `data` can be read without seeing what follows."""
        return data.rfind(b"\n") + 1

    @abstractmethod
    def read(self, block: Block) -> Piece: ...


@dataclass(frozen=True)
class WriteOptions:
    source: Dialect | None = None  # the input's dialect, if it is the one being written
    same_as_source: bool = False  # no format was asked for
    columns: tuple[str, ...] | None = None
    separator: str | None = None
    tag_layer: str = "tag"
    several: bool = False  # the corpus has more than one file
    for_cwb: bool = False  # names must be such as CWB takes
    needed: tuple[str, ...] = ()  # columns to write even where the format leaves them out by default


class Writer(ABC, Generic[D]):
    """Gets batches that are already cut down to the layers it holds."""

    dialect: D
    watch: Collection[str] | None = ()  # `begin` must know which of these are filled; None means all
    divisible = True  # false if it numbers what it writes, so that a shard would need all before it
    unmistakable = False  # what `begin` wrote says how to read the rest
    rigid = False  # it cannot take in a column that `begin` was not told of

    def __init__(self, format: "Format", options: WriteOptions, report: Report) -> None:
        self.format, self.options, self.report = format, options, report
        self.holds = set(format.holds)
        self.dialect = options.source or format.dialect  # type: ignore[assignment]

    @property
    def one_tag(self) -> bool:
        """Whether there is room for only one layer of tags."""
        return not self.keeps("upos")

    def keeps(self, column: str) -> bool:
        return column in ("form", "tag") or COLUMN_LAYERS.get(column, "columns") in self.holds

    def begin(self, filled: list[str]) -> str:
        return ""

    @abstractmethod
    def write(self, batch: Batch) -> Strings:
        """The text of a batch, in pieces."""

    def end(self) -> str:
        return ""


@dataclass(frozen=True)
class Format:
    """A dialect that can be written."""

    dialect: Dialect
    summary: str
    endings: tuple[str, ...]
    holds: tuple[str, ...]
    writer: type[Writer[Any]]
    tagged: bool = True  # it holds tags, and tokens come back as they were

    @property
    def name(self) -> str:
        return self.dialect.name


@dataclass(frozen=True)
class Family:
    """A reader and all the dialects that it reads. The first format gives the family its name."""

    recognise: Callable[[Head, ReadOptions], bool]
    dialect: Callable[[Head, ReadOptions], Dialect]
    reader: Callable[[Any], Reader[Any]] | None
    formats: tuple[Format, ...]
    stays: tuple[str, ...] = ()  # dialects that are kept when the family is asked for by name
    # A format that is not text reads a whole file itself, given its name as a document and its first offset.
    pieces: Callable[[Input, str | None, int], Iterator[tuple[Block, Piece]]] | None = None

    @property
    def name(self) -> str:
        return self.formats[0].name
