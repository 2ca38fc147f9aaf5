"""Tags that carry their own correction, such as the French `RIGHT-WRONG`."""

from dataclasses import replace

import numpy as np

from ..model import columns as col
from ..model.batch import Batch
from ..report import Report
from .tags import Tags


def corrected(tags: Tags, report: Report, batch: Batch) -> Batch:
    """The right tag becomes the tag, and the wrong one goes to the column `superseded`."""
    numbers = tags(batch["tag"])
    wrong = tags.ask("superseded", lambda analysis: tags.number(analysis.superseded or ""), numbers)
    rows = np.flatnonzero(wrong)
    right = tags.ask("right", lambda a: tags.number(a.spelt(a.ditto)), numbers[rows])
    report.changed["corrections applied"] += len(rows)
    superseded = col.patch(batch["superseded"], rows, tags.column(wrong[rows]))
    return replace(batch, columns=batch.columns | {"superseded": superseded}).with_tags(
        rows, tags.column(right)
    )
