"""One escape for what a format cannot spell: `&#x0020;` is a space, and `&#x;` an empty word.

A reader undoes an escape only where the writer would have made exactly that one, so text that
merely looks like an escape is left alone, and reading and writing are each other's inverse.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Strings

EMPTY = "&#x;"
CONTROLS = "".join(map(chr, range(32)))
WIDE_SPACES = "\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
BLANKS = f"{CONTROLS} {WIDE_SPACES}"
BOM = "\ufeff"

_REFERENCE = re.compile(r"&#x((?!D[89A-F])[0-9A-F]{4});")


def reference(character: str) -> str:
    return f"&#x{ord(character):04X};"


def _decode(text: str) -> str:
    return "" if text == EMPTY else _REFERENCE.sub(lambda found: chr(int(found[1], 16)), text)


class Spelling:
    """Escapes the characters in `never`, and single characters found by the pattern `sometimes`.

    `sometimes` needs at least one of the characters in `hints` or of the strings in `clues`.
    `customary` has the format's own escapes.
    `optional` matches whole values that are escaped only where `force` is called.
    The `reserved` values mean something else in the format, and are always escaped.
    """

    def __init__(
        self,
        never: str,
        sometimes: str = "",
        hints: str = "",
        customary: Mapping[str, str] | None = None,
        optional: str = "(?!)",
        reserved: Sequence[str] = (),
        clues: Sequence[str] = (),
    ) -> None:
        firsts = [rf"^{re.escape(value[0])}(?={re.escape(value[1:])}\Z)" for value in reserved]
        self._pattern = "|".join(filter(None, [f"[{re.escape(never)}]", sometimes, *firsts]))
        self._reserved, self._clues = reserved, clues
        self._customary = customary or {}
        self._hints = "".join(sorted({"&", *never, *hints, *"".join(self._customary)}))
        self._optional = optional

    @cached_property
    def _unspellable(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    @cached_property
    def _special(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, self._customary)))

    @cached_property
    def _escapable(self) -> re.Pattern[str]:
        return re.compile(self._pattern + "|&(?=#x(?:[0-9A-F]{4})?;)")

    def _encode(self, text: str) -> str:
        return self._escapable.sub(lambda found: reference(found[0]), text) or EMPTY

    def _is_escape(self, text: str) -> bool:
        while (plain := _decode(text)) != text:
            if text == self.force(plain) and re.fullmatch(self._optional, plain):
                return True
            if text != self._encode(plain):
                return False
            if not plain or self._unspellable.search(plain):
                return True
            text = plain
        return False

    def escape(self, text: str) -> str:
        needed = not text or self._unspellable.search(text) or ("&" in text and self._is_escape(text))
        return self._encode(text) if needed else text

    def restore(self, text: str) -> str:
        return _decode(text) if "&#x" in text and self._is_escape(text) else text

    def force(self, text: str) -> str:
        """Escape a value that is only harmful where it stands."""
        return reference(text[0]) + self._encode(text[1:]).removeprefix(EMPTY) if text else EMPTY

    def suspects(self, column: Strings) -> Ints:
        """The rows that may not be written as they stand."""
        whole = (col.rows_equal(column, value) for value in ("", *self._reserved))
        clued = (col.rows_holding(column, clue) for clue in self._clues)
        return col.union(col.rows_with(column, self._hints), *whole, *clued)

    def write(self, column: Strings, escaped: Counter[str] | None = None, name: str = "") -> Strings:
        if not col.filled(column):
            return column
        rows = self.suspects(column)
        if not len(rows):
            return column
        codes, values = col.distinct(col.take(column, rows))
        safe = [value if value is None else self.escape(value) for value in values]
        if escaped is not None and safe != values:
            escaped[name] += int(np.not_equal(np.array(safe, object), np.array(values, object))[codes].sum())
        if self._customary:
            safe = [value and self._in_custom(value) for value in safe]
        return column if safe == values else col.patch(column, rows, col.take(col.strings(safe), codes))

    def spell(self, text: str) -> str:
        return self._in_custom(self.escape(text))

    def _in_custom(self, safe: str) -> str:
        return self._special.sub(lambda found: self._customary[found[0]], safe) if self._customary else safe

    def read(self, column: Strings) -> Strings:
        return col.per_value(column, self.restore, col.rows_with(column, "&"))
