"""The vertical output of CLAWS: two references, the word, a decision code, and tags with the likeliest first."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Strings
from ...model.marks import BREAK, Marks
from ...model.readings import Readings
from ...model.source import Block
from ...model.table import SENTENCE_START
from ..common.base import Dialect, Family, Format, Head, Piece, Reader, ReadOptions, Writer
from ..common.lines import Lines, faults_at, gaps
from ..common.spelling import BLANKS, Spelling
from ..common.weave import Insert, weave

_LINE = re.compile(r"\s*\d{7} +\d{3} +(?:-{5,}\s*$|\S+ +(?:\S +)?\d\d\b)")
_ANALYSIS = re.compile(r"((?:\S +)?\d\d)(?: +(.*))?")
_CANDIDATE = re.compile(r"(\[)?(.+?)(?:/(\d+))?(?(1)\])")
_NO_REFERENCE, _NO_CODE = "0000000 000", "00"
_WORDS, _TAGS = Spelling(BLANKS), Spelling(BLANKS + "/", r"^\[", "[")


@dataclass(frozen=True)
class Claws(Dialect):
    @property
    def possible_columns(self) -> Collection[str]:
        return ("form", "tag", "locator", "code")

    def retagged(self, text: str, old: str, new: str, token: int) -> tuple[int, int, str] | None:
        return (0, len(text), _TAGS.spell(new)) if text == _TAGS.spell(old) else None


def _analysis(text: str) -> tuple[str | None, list[tuple[str, str, int, int]]] | None:
    """The code, and each tag with its attributes and where it lies. The one in brackets comes first."""
    if not (found := _ANALYSIS.fullmatch(text)):
        return None
    tags: list[tuple[str, str, int, int]] = []
    for item in re.finditer(r"\S+", found[2] or ""):
        if part := _CANDIDATE.fullmatch(item[0]):
            start = len(text[: found.start(2) + item.start() + part.start(2)].encode())
            own = (
                _TAGS.restore(part[2]),
                f' percent="{part[3]}"' * bool(part[3]),
                start,
                start + len(part[2].encode()),
            )
            tags.insert(0 if part[1] else len(tags), own)
    return None if found[1] == _NO_CODE else " ".join(found[1].split()), tags


class ClawsReader(Reader[Claws]):
    wordiness = 4

    def read(self, block: Block) -> Piece:
        lines = Lines(block.data, gaps(block.data)[0])
        rows = np.flatnonzero(lines.width > 0)
        rule = (lines.width[rows] == 3) & col.matches(lines.values(*lines.field(2, rows)), "^-{5,}$")
        breaks, rows = lines.start[rows[rule]], rows[~rule]
        (start, end), low = lines.field(2, rows), lines.field(3, rows)[0]
        codes, texts = col.distinct(
            col.slices(block.data, low, np.maximum(lines.field(lines.width[rows] - 1, rows)[1], low))
        )
        parsed = [_analysis(text) for text in texts]
        reference = col.join(*(col.slices(block.data, *lines.field(n, rows)) for n in (0, 1)), separator=" ")
        wrong = np.array([not each for each in parsed], np.bool_)[codes] | ~col.matches(
            reference, r"^\d+ \d+$"
        )
        faults = faults_at(
            lines.start[rows[wrong]],
            "number-of-columns",
            "a line has two references, a word, a code and tags",
        )
        tags, at, index = col.unfold([each[1] if each else [] for each in parsed], codes)
        tag, rest = (col.take(col.strings([str(each[n]) for each in tags]), index) for n in (0, 1))
        nothing, first = col.repeat(None, len(at)), col.changes(at)
        readings = Readings(at, nothing, nothing, tag, first, np.ones(len(at), np.bool_), rest)
        bounds = np.stack([end, end])
        bounds[:, at[first]] = (
            low[at[first]] + np.array([each[2:] for each in tags], np.int32).reshape(-1, 2)[index[first]].T
        )
        columns = {
            "form": _WORDS.read(col.slices(block.data, start, end)),
            "tag": readings.columns(len(rows))["tag"],
            "locator": col.where(col.equal(reference, _NO_REFERENCE), None, reference),
            "code": col.take(col.strings([each[0] if each else None for each in parsed]), codes),
        }
        readings = readings.take(~readings.sole | (col.lengths(rest) > 0))
        return Piece(
            columns, (start, end, bounds[0], bounds[1]), [Marks.of(breaks, BREAK)], faults, readings=readings
        )


class ClawsWriter(Writer[Claws]):
    def keeps(self, column: str) -> bool:
        return column in ("form", "tag", "locator", "code")

    def _fitting(self, batch: Batch, name: str, pattern: str, default: str) -> Strings:
        fits = col.matches(batch[name], pattern)
        self.report.dropped[name] += col.filled(batch[name]) - int(fits.sum())
        return col.where(fits, batch[name], default)

    def write(self, batch: Batch) -> Strings:
        reference = self._fitting(batch, "locator", r"^\d{7} \d{3}$", _NO_REFERENCE)
        table, escaped = batch.all_readings(), self.report.escaped
        deciding = col.flagged(table.deciding, len(table))
        # The first tag is the word's, so candidates with none chosen cannot be written.
        kept = (
            col.flagged(table.at[deciding], len(batch))[table.at]
            & col.present(table.tag)
            & col.present(batch["tag"])[table.at]
        )
        self.report.dropped["readings"] += int(
            (~deciding & (~kept | col.present(table.lemma) | col.present(table.msd))).sum()
        )
        order = np.flatnonzero(kept)
        order = order[np.lexsort((~deciding[order], table.at[order]))]
        table, deciding = table.take(order), deciding[order]
        percent = col.per_value(table.attributes, lambda text: dict(attributes.parse(text)).get("percent"))
        tag = col.join(
            _TAGS.write(table.tag, escaped, "tag"),
            col.join("/", col.where(col.matches(percent, r"^\d+$"), percent, None)),
            missing="",
        )
        tags = col.join_groups(
            col.join(" ", col.where(deciding & ~table.sole, col.join("[", tag, "]"), tag)),
            table.at,
            len(batch),
        )
        form = _WORDS.write(batch["form"], escaped, "form")
        gap = col.clip(col.repeat(" " * 26, len(batch)), np.minimum(col.characters(form), 25))
        rows = col.join(
            reference,
            " ",
            form,
            gap,
            self._fitting(batch, "code", r"^(\S )?\d\d$", _NO_CODE),
            tags,
            "\n",
            missing="",
        )
        rules = col.join(col.clip(col.take(reference, batch.starts), 0, 3), f"001 {'-' * 40}\n")
        return weave(rows, [Insert(batch.starts, SENTENCE_START, rules)])


def _recognise(head: Head, options: ReadOptions) -> bool:
    return not options.columns and 2 * sum(bool(_LINE.match(line)) for line in head.sample[:10]) > len(
        head.sample[:10]
    )


FAMILY = Family(
    _recognise,
    lambda head, options: Claws("claws"),
    ClawsReader,
    (
        Format(
            Claws("claws"),
            "CLAWS vertical output, with rival tags",
            (".c7", ".c5"),
            ("locator", "readings"),
            ClawsWriter,
        ),
    ),
)
