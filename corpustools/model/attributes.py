"""The attributes of a mark, which the model keeps spelt as in XML: ` id="a1" n="2"`."""

import re
from collections.abc import Callable, Iterable

NAME = r"""[^\s=<>"'/]+"""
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


def spell(pairs: Iterable[tuple[str, str]]) -> str:
    return "".join([f' {name}="{escape(value)}"' for name, value in pairs])


def as_name(text: str) -> str:
    return "_".join(re.findall(NAME, text)) or "_"
