"""What reading does about faults: stop at the first error, or skip the sentences that have one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from .errors import CorpusError
from .model import columns as col
from .model.batch import Batch, whole_sentences
from .model.faults import NO_FAULTS
from .report import WARNINGS_KEPT, Finding, Report


def checked(batches: Iterable[Batch], skip_bad: bool, report: Report) -> Iterator[Batch]:
    sound = (_checked(batch, skip_bad, report) for batch in batches)
    return whole_sentences(sound) if skip_bad else sound


def _checked(batch: Batch, skip_bad: bool, report: Report) -> Batch:
    for block in batch.blocks:
        block.worked_out.clear()  # which only lint has further use for
    if not len(faults := batch.faults):
        return batch
    sentence, count = batch.sentence_of(faults), len(batch.bounds) - 1
    error = np.array([fault.severity == "error" for fault in faults.fault], np.bool_)
    spoilt = col.flagged(sentence[error & faults.in_sentence], count + 1)
    # Part of a very long sentence may have been written already.
    cut = (batch.continued and spoilt[0]) or (batch.continues and spoilt[count - 1])
    for row in sorted(np.flatnonzero(error).tolist(), key=lambda row: faults.fault[row].offset):
        offset, rule, message, _, _ = faults.fault[row]
        if cut or not skip_bad:
            raise CorpusError(message, batch.place(offset))
        report.skipped.append(Finding.at(batch.place(offset), rule, message))
    for offset, rule, message, severity, _ in faults.fault[~error & ~(spoilt[sentence] & faults.in_sentence)]:
        if severity == "loss":
            report.dropped[rule] += 1
        report.warning_counts[rule] += 1
        if report.warning_counts[rule] <= WARNINGS_KEPT:
            report.warnings.append(Finding.at(batch.place(offset), rule, message))
    report.skipped_sentences += int(spoilt.sum())
    return replace(batch, faults=NO_FAULTS).drop_sentences(spoilt[:count]) if spoilt.any() else batch
