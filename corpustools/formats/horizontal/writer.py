"""A sentence on each line; a blank line between paragraphs, or in Penn's layout a rule."""

from dataclasses import replace

import numpy as np

from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Ints, Strings
from ...model.marks import CHUNK, OPEN, PARAGRAPH
from ...model.table import BETWEEN, SENTENCE_END
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.punctuation import is_closing, is_final
from ..common.weave import Insert, sentence_starts, weave
from .dialect import NO_REFERENCE, Horizontal, check_separator, spellings

_RULE = "=" * 38 + "\n\n"


class HorizontalWriter(Writer[Horizontal]):
    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        separator = options.separator or (self.dialect.separator if options.same_as_source else "/")
        check_separator(separator)
        self._penn = format.name == "pos"
        self.dialect = replace(self.dialect, separator=separator, sentences="penn" if self._penn else "line")
        self._began = self._in_chunk = False
        self._opening_paragraph = self._parted = False
        self._finished = False  # the last sentence ended with a final mark

    def write(self, batch: Batch) -> Strings:
        dialect, marks, escaped = self.dialect, batch.marks, self.report.escaped
        forms, tags = spellings(dialect.separator, dialect.penn_escapes and dialect.separator == "/")
        form, tag = forms.write(batch["form"], escaped, "form"), tags.write(batch["tag"], escaped, "tag")
        opens = marks.take(marks.regions([PARAGRAPH]) & (marks.kind == OPEN))
        paragraph = col.within(batch.starts, opens.at)
        self.report.dropped["paragraphs"] += len(opens) - int(paragraph.sum())
        self.report.dropped["attributes"] += int(np.count_nonzero(col.lengths(opens.text)))
        first, self._began = not self._began, self._began or len(batch) > 0
        if self._penn:
            return self._chunked(
                batch, col.join(form, dialect.separator, tag, " ", missing=""), paragraph, first
            )
        self._opening_paragraph |= bool(paragraph[:first].any())
        paragraph[:first] = False
        self._parted |= bool(paragraph.any())
        gap = col.where(col.flagged(batch.ends - 1, len(batch)), "\n", " ")
        words = col.join(form, dialect.separator, tag, gap, missing="")
        return weave(words, [Insert(batch.starts[paragraph], BETWEEN, "\n")])

    def end(self) -> str:
        # Only the blank line before a second paragraph shows that there was a first.
        self.report.dropped["paragraphs"] += self._opening_paragraph and not self._parted
        return "]\n" * self._in_chunk

    def _chunked(self, batch: Batch, words: Strings, paragraph: Ints, first: bool) -> Strings:
        """A blank line ends a sentence only after a final mark; a short rule ends any other."""
        form, tag, starts = batch["form"], batch["tag"], batch.starts
        final = np.append(self._finished, is_final(form, tag))
        self._finished = bool(final[-1])
        plain = final[starts] & ~(is_closing(form, tag) | final[1:])[starts]
        plain[:first] = False  # an opening rule shows a reader which layout this is
        rules = col.where(paragraph, _RULE, col.where(plain, "", "===\n\n"))
        chunks = batch.marks.take(batch.marks.regions([CHUNK]))
        # The layout has no nested chunks, and skipping a sentence can leave half of one.
        opens = chunks.kind == OPEN
        turns = np.diff(opens, prepend=self._in_chunk)
        self.report.dropped["chunks"] += int((opens & ~turns).sum())
        chunks, self._in_chunk = chunks.take(turns), bool(opens[-1]) if len(opens) else self._in_chunk
        brackets = Insert(chunks.at, chunks.slot, col.where(chunks.kind == OPEN, "[ ", "] "))
        return weave(
            words, [sentence_starts(batch, rules), brackets, Insert(batch.ends, SENTENCE_END, "\n\n")]
        )


class LobWriter(Writer[Horizontal]):
    """Lines break where they did, or else at each sentence."""

    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self.holds |= {"regions"} if options.source else set()
        self._began = self._referenced = False

    def write(self, batch: Batch) -> Strings:
        (forms, tags), escaped = spellings("_"), self.report.escaped
        words = col.join(
            " ",
            forms.write(batch["form"], escaped, "form"),
            "_",
            tags.write(batch["tag"], escaped, "tag"),
            missing="",
        )
        own = batch.marks.take(col.equal(batch.marks.name, "lb"))
        self.report.dropped["regions"] += len(batch.marks) - len(own)
        self._referenced |= len(own) > 0
        bare = batch.starts[: len(batch.starts) * (not self._referenced)]
        at = np.append(own.at, bare)
        opening = col.where(col.flagged(np.argsort(at, kind="stable")[: not self._began], len(at)), "", "\n")
        self._began |= len(at) > 0
        labels = col.concat([col.clip(own.text, len(' n="'), 1), col.repeat(NO_REFERENCE, len(bare))])
        return weave(words, [Insert(at, BETWEEN, col.join(opening, labels)), sentence_starts(batch, " ^")])

    def end(self) -> str:
        return "\n" * self._began
