"""The attributes of a mark, which the model keeps spelt as in XML: ` id="a1" n="2"`."""

import re
from collections.abc import Callable, Iterable

import numpy as np

from . import columns as col
from .columns import Ints, Strings

NAME = r"""[^\s=<>"'/]+"""
SPELT = rf"""^(?: {NAME}="(?:[^"<>&\t\n\r]|&(?:amp|lt|gt|quot|#9|#10|#13);)*")*$"""
_ATTRIBUTE = re.compile(rf"""({NAME})(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?""")
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
_CHARACTERS = {escape: character for character, escape in _ESCAPES.items()} | {"&apos;": "'"}
_SPECIAL = re.compile(f"[{''.join(_ESCAPES)}]")
_ESCAPE = re.compile("|".join(_CHARACTERS))


def escape(value: str) -> str:
    return _SPECIAL.sub(lambda found: _ESCAPES[found[0]], value)


def unescape(value: str) -> str:
    return _ESCAPE.sub(lambda found: _CHARACTERS[found[0]], value) if "&" in value else value


def parse(text: str, decode: Callable[[str], str] = unescape) -> list[tuple[str, str]]:
    """Names and values. Values may be bare or in either kind of quotes, as in SGML."""
    return [(name, decode(a or b or c)) for name, a, b, c in _ATTRIBUTE.findall(text)]


def value_span(text: str, name: str) -> tuple[int, int] | None:
    """Where the value of an attribute lies in a tag, within any quotes."""
    spans = (
        found.span(found.lastindex or 0)
        for found in _ATTRIBUTE.finditer(text)
        if found[1].lower() == name and found.lastindex != 1
    )
    return next(spans, None)


def spell(pairs: Iterable[tuple[str, str]]) -> str:
    return "".join([f' {name}="{escape(value)}"' for name, value in pairs])


def spell_all(name: Strings | str, values: Strings) -> Strings:
    """One attribute in each row, missing where its value is."""
    escaped = col.per_value(values, escape, col.rows_with(values, "".join(_ESCAPES)))
    return col.join(" ", name, '="', escaped, '"')


def parse_all(texts: Strings) -> tuple[Ints, Strings, Strings]:
    """The row, name and value of every attribute. The texts must be spelt as `spell` does it."""
    pieces, bounds = col.split(texts, '"')
    rows, number = col.stretches(np.zeros(len(texts), np.int64), np.diff(bounds) // 2)
    first = bounds.take(rows) + 2 * number
    names, values = col.clip(col.take(pieces, first), 1, 1), col.take(pieces, first + 1)
    return rows, names, col.per_value(values, unescape, col.rows_with(values, "&"))


def normal(texts: Strings) -> Strings:
    """Attributes in any spelling that `parse` takes, as `spell` spells them."""
    return col.per_value(texts, lambda text: spell(parse(text)), np.flatnonzero(~col.matches(texts, SPELT)))


def as_name(text: str) -> str:
    return "_".join(re.findall(NAME, text)) or "_"
