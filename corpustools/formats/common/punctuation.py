"""Sentence ends in text that does not mark them."""

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Mask, Strings

FINAL_FORMS = frozenset(".?!。？！।؟")
FINAL_TAGS = frozenset({".", "SENT", "$."})
CLOSING_FORMS = frozenset({"''", "'", "”", "’", ")", "]", "}", "」", "-RRB-", "-RCB-"})


def is_final(form: Strings, tag: Strings) -> Mask:
    return col.among(form, FINAL_FORMS) | col.among(tag, FINAL_TAGS)


def is_closing(form: Strings, tag: Strings) -> Mask:
    return col.among(form, CLOSING_FORMS) | col.equal(tag, "''")


class FinalPunctuation:
    """A sentence ends after its final marks and any closing quotes and brackets that follow them."""

    def __init__(self) -> None:
        self._pending = self._fresh = False
        self._line = 0  # of the last deciding word: 0 for the line that a block starts in, or -1

    def starts(self, form: Strings, tag: Strings, breaks: Ints, line_feeds: Ints | None = None) -> Mask:
        """Which words start a sentence, given that one starts anyway at each of the words `breaks`.

        With `line_feeds`, the words that each comes before, one must also follow the final mark.
        """
        fresh = col.flagged(breaks, len(form) + 1)
        fresh[0] |= self._fresh
        self._fresh = bool(fresh[-1])
        final = is_final(form, tag)
        plain = ~final & (fresh[:-1] | ~is_closing(form, tag))
        # Row 0 stands for the last deciding word of the block before.
        last = np.maximum.accumulate(np.append(0, np.where(final | plain, np.arange(len(form)) + 1, 0)))
        pending = np.append(self._pending, final)[last]
        self._pending = bool(pending[-1])
        if line_feeds is None:
            return plain & pending[:-1]
        line = np.searchsorted(line_feeds, np.arange(len(form)), "right")
        since = np.append(self._line, line)[last]
        self._line = max(int(since[-1]) - len(line_feeds), -1)
        return plain & pending[:-1] & (line > since[:-1])
