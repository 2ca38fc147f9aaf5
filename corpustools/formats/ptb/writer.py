"""A tree on each line. Words that have no tree stand side by side in one bare bracket."""

import re
from dataclasses import replace

import numpy as np

from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Strings
from ...model.marks import CLOSE, META, NONWORD, OPEN, SPELLING, Marks
from ...model.table import BETWEEN, INSIDE, SENTENCE_END, SENTENCE_START
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.weave import Insert, spellings_of, spelt, weave
from . import dialect as syntax
from .dialect import Brackets


class BracketWriter(Writer[Brackets]):
    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self.watch = ("lemma",) if format.name == "psd" else ()
        self.holds |= {"metadata", "comments"} if options.source else set()
        self._depth = 0  # both for a sentence that goes on from the batch before
        self._flat = False

    def begin(self, filled: list[str]) -> str:
        self.dialect = replace(self.dialect, lemmas=self.format.name == "psd" and "lemma" in filled)
        if self.format.name == "ptb" or (self.options.source and not self.dialect.versioned):
            return ""
        return f"( (VERSION (FORMAT {'dash' if self.dialect.lemmas else 'old-style'})))\n\n"

    def write(self, batch: Batch) -> Strings:
        tree, end = batch.tree, ")\n\n" if self.format.name == "psd" else ")\n"
        words = self._words(batch, tree.take(tree.kind == SPELLING))
        tree = tree.take(tree.kind != SPELLING)
        step = (tree.kind == OPEN).astype(np.int32) - (tree.kind == CLOSE)
        depth = np.cumsum(step) + self._depth
        self._depth = int(depth[-1]) if len(tree) else self._depth
        bracket = col.where(
            tree.kind == CLOSE, col.where(depth == 0, end, ")"), col.where(depth == 1, "(", " (")
        )
        others = np.flatnonzero(tree.kind == NONWORD)
        nodes = col.patch(col.join(bracket, tree.name), others, self._nonwords(tree.take(others)))

        flat = ~col.within(batch.starts, tree.at.compress((tree.kind == OPEN) & (tree.slot == INSIDE)))
        self.report.flat_sentences += int(flat.sum())
        running = np.append(self._flat, flat)[0 if batch.continued else 1 :]
        self._flat = bool(running[-1]) if len(running) else False
        comments = batch.marks.take(batch.marks.kind != META)
        inserts = [
            spelt(comments, _comment)._replace(slot=BETWEEN),
            Insert(tree.at, tree.slot, nodes),
            Insert(batch.starts[flat], SENTENCE_START, "("),
            Insert(batch.ends[running[: len(batch.ends)]], SENTENCE_END, end),
        ]
        return weave(words, inserts)

    def _words(self, batch: Batch, spellings: Marks) -> Strings:
        dialect, escaped = self.dialect, self.report.escaped
        leaf = dialect.words.write(batch["form"], escaped, "form")
        if dialect.lemmas:
            leaf = col.otherwise(
                col.join(leaf, "-", dialect.words.write(batch["lemma"], escaped, "lemma")), leaf
            )
        # A word keeps the spelling it had, unless it has since become another word.
        codes, texts = col.distinct(spellings.text)
        read = [dialect.read_leaf(text) for text in texts]
        fits = np.ones(len(spellings), np.bool_)
        for number, name in enumerate(("form", "lemma")):
            was = col.take(col.strings([parts[number] for parts in read]), codes)  # type: ignore[misc]
            fits &= col.same(was, col.take(batch[name], spellings.at))
        kept = spellings.take(fits & (self.format.name == "ptb" or self.options.source is not None))
        tag = dialect.tags.write(batch["tag"], escaped, "tag")
        return col.join(" (", tag, " ", col.patch(leaf, kept.at, kept.text), ")", missing=syntax.NO_TAG)

    def _nonwords(self, marks: Marks) -> Strings:
        def spell(_: int, label: str, text: str) -> str:
            historical = label in syntax.HISTORICAL_NONWORDS or re.fullmatch(
                f"0|{syntax.HISTORICAL_TRACE}", text
            )
            if label == syntax.EMPTY_TAG or (self.format.name == "psd" and historical):
                return f" ({label} {text})"
            return f" ({label} ({syntax.EMPTY_TAG} {text}))"

        return spellings_of(marks, spell)


def _comment(_: int, name: str, text: str) -> str:
    return f"{text}\n" if syntax.COMMENT.match(text.encode()) else f"#{text}\n"
