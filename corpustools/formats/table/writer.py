"""No cell can act as a formula, and a BOM tells spreadsheets the encoding."""

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Strings
from ...model.marks import OPEN
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.headings import named
from ..common.spelling import BOM
from .dialect import DOCUMENT, OWN, SENTENCE, TOKEN, VALUES, Table, cells, guarded


class TableWriter(Writer[Table]):
    watch, rigid, divisible = None, True, False

    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self._named = options.several or bool(options.source and options.source.documents)
        self.holds -= set() if self._named else {"documents"}
        self._sentences = self._words = 0
        self._document = col.strings([None])

    def begin(self, filled: list[str]) -> str:
        self._names = list(dict.fromkeys(["form", "tag", *filled]))
        taken = (SENTENCE, TOKEN, DOCUMENT, "_")
        own = (
            OWN * (name in taken or named([name]) != (name,) or name.lower().startswith("sent")) + name
            for name in self._names
        )
        headings = [*[DOCUMENT] * self._named, SENTENCE, TOKEN, *own]
        return (
            BOM
            + self.dialect.mark.join(guarded(VALUES.spell(name), self.dialect.mark) for name in headings)
            + "\n"
        )

    def write(self, batch: Batch) -> Strings:
        mark, sizes = self.dialect.mark, np.diff(batch.bounds)
        sentence = self._sentences + np.cumsum(col.flagged(batch.starts, len(batch)))
        token = (
            np.arange(1, len(batch) + 1)
            - np.repeat(batch.bounds[:-1], sizes)
            + self._words * (sentence == self._sentences)
        )
        self._sentences = self._sentences + len(batch.starts)
        self._words = int(token[-1]) if len(batch) else self._words
        values = [cells(VALUES.write(batch[name], self.report.escaped, name), mark) for name in self._names]
        document = [cells(VALUES.write(self._documents(batch)), mark)] if self._named else []
        return col.join(
            *document,
            col.numerals(sentence),
            col.numerals(token),
            *values,
            separator=mark,
            missing="",
            end="\n",
        )

    def _documents(self, batch: Batch) -> Strings:
        opens = batch.marks.take(batch.marks.kind == OPEN)
        whole = col.within(opens.at, batch.starts) & np.append(np.diff(opens.at) > 0, True)[: len(opens)]
        ids = col.per_value(opens.text, lambda text: dict(attributes.parse(text)).get("id") or None)
        self.report.dropped["documents"] += int((~whole | col.absent(ids)).sum())
        self.report.dropped["attributes"] += int((col.find(opens.text, '" ') >= 0).sum())
        names = col.concat([self._document, col.take(ids, np.flatnonzero(whole))])
        self._document = names[-1:].packed
        return col.take(names, np.searchsorted(opens.at[whole], np.arange(len(batch)), "right"))
