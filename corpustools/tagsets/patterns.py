"""The regular expressions in users' files."""

import re
from math import prod
from typing import Any

from ..model.faults import shown
from .documents import Document

_PATIENCE = 2.0  # seconds for one match

_LARGEST = 500_000
_COUNT = re.compile(r"([)}]\s*)?\{\s*(\d{1,20})")


def _written_out(text: str) -> int:
    """At least its size when compiled. A count after a group multiplies, since groups may nest."""
    counts = [(bool(group), max(int(count), 1)) for group, count in _COUNT.findall(text)]
    return (len(text) + sum(n for group, n in counts if not group)) * prod(n for group, n in counts if group)


class Pattern:
    def __init__(self, text: str, document: Document, *key: str | int) -> None:
        import regex

        self.text, self._document, self._key = text, document, key
        if _written_out(text) > _LARGEST:
            raise document.error("the pattern is too large once its repeats are written out", *key)
        try:
            self._compiled = regex.compile(text)
        except (regex.error, ValueError, KeyError, RecursionError) as error:
            raise document.error(f"{shown(text, 200)} is not a regular expression: {error}", *key) from error

    def fullmatch(self, text: str) -> Any:
        try:
            return self._compiled.fullmatch(text, timeout=_PATIENCE)
        except (TimeoutError, MemoryError) as error:
            raise self._document.error(f"the pattern takes too long on {shown(text)}", *self._key) from error
