"""Words as they stand, with a space between them unless there is known to be none."""

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, Batch
from ...model.columns import Strings
from ...model.marks import OPEN, PARAGRAPH, RANGE
from ...model.table import BETWEEN
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.weave import Insert, weave
from .reader import Text


class TextWriter(Writer[Text]):
    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self.holds.add("ranges")
        self._began = False

    @property
    def one_tag(self) -> bool:
        return False

    def keeps(self, column: str) -> bool:
        return column == "form"

    def write(self, batch: Batch) -> Strings:
        form, gap = batch["form"], col.where(batch.space == NO_SPACE, "", " ")
        # A range has the token as it stood in the text, and its words need not add up to it.
        start, end, texts, _ = batch.marks.pairs(RANGE)
        whole = col.per_value(texts, lambda text: dict(attributes.parse(text)).get("form"))
        spelt = np.flatnonzero(col.present(whole) & (end > start))
        inner = col.flagged(col.stretches(start[spelt], end[spelt] - 1)[1], len(batch))
        form = col.patch(col.where(inner, "", form), end[spelt] - 1, col.take(whole, spelt))
        gap = col.where(col.flagged(batch.ends - 1, len(batch)), "\n", col.where(inner, "", gap))
        opens = batch.marks.take(batch.marks.regions([PARAGRAPH]) & (batch.marks.kind == OPEN))
        starts = batch.starts[col.within(batch.starts, opens.at) & (self._began | (batch.starts > 0))]
        self._began |= len(batch) > 0
        return weave(col.join(form, gap), [Insert(starts, BETWEEN, "\n")])
