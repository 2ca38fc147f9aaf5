"""Text and names in XML and SGML. No DTD is ever loaded."""

import re
from collections.abc import Mapping
from functools import cache

from ...model import attributes
from ...model.faults import Severity, shown
from .spelling import CONTROLS, EMPTY, Spelling

Problem = tuple[str, str, Severity]  # rule, message, severity

_FORBIDDEN = "".join(sorted(set(CONTROLS) - set("\t\n\r"))) + "\ufffe\uffff"
_REFERENCE = re.compile(
    r"<!\[CDATA\[(.*?)\]\]>|&(?:#(\d{1,8})|#[xX]([\da-fA-F]{1,8})|([A-Za-z][\w.-]*?\b))?(;?)", re.DOTALL
)
_DECLARED = re.compile(r"""<!ENTITY\s+([\w.-]+)\s+(?:"([^"<]{0,200})"|'([^'<]{0,200})')\s*>""")
_PREDEFINED = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_NAME_CHARACTER = "A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0131\u0134-\u013e\u0141-\u0148\u014a-\u017e"
_NOT_IN_NAME = re.compile(rf"^[^{_NAME_CHARACTER}]|[^{_NAME_CHARACTER}0-9.-]|_(?=x[0-9A-F]{{4,6}}_)")
_NAME_ESCAPE = re.compile(r"_x((?:10|[1-9A-F])?(?!D[89A-F])[0-9A-F]{4})_")
_BOUND_PREFIX = re.compile(r"(?:xml:(?:lang|base|space|id)|xlink:href)")


class _XmlSpelling(Spelling):
    def _in_custom(self, safe: str) -> str:
        # Readers trim an element's text, but not a space that is written as a reference.
        return "" if safe == EMPTY else re.sub(r"^ | \Z", "&#32;", attributes.escape(safe))


TEXT = _XmlSpelling(_FORBIDDEN, hints=" ", customary=dict.fromkeys('&<>"\t\n\r', ""))


def is_name(text: str) -> bool:
    return bool(text) and not _NOT_IN_NAME.search(text)


@cache
def xml_name(name: str, reserved: bool = False) -> str:
    """A name that XML accepts, with `_x003A_` for a character that it does not."""
    if _BOUND_PREFIX.fullmatch(name):
        return name
    first = reserved or name.lower().startswith("xmlns")
    spelt = _NOT_IN_NAME.sub(lambda found: f"_x{ord(found[0]):04X}_", name)
    return f"_x{ord(spelt[0]):04X}_{spelt[1:]}" if first and spelt[0] != "_" else spelt


def plain_name(name: str) -> str:
    return _NAME_ESCAPE.sub(lambda found: chr(int(found[1], 16)), name) if "_x" in name else name


class Entities:
    """Decodes whole references only, and notes the last thing that was wrong with one."""

    def __init__(self, xml: bool, declared: Mapping[str, str]) -> None:
        self._xml, self._known = xml, {**declared, **_PREDEFINED}
        self.problem: Problem | None = None

    def decode(self, text: str) -> str:
        return TEXT.restore(_REFERENCE.sub(self._replace, text)) if "&" in text or "<" in text else text

    def _replace(self, found: re.Match[str]) -> str:
        literal, decimal, hexadecimal, name, semicolon = found.groups()
        if literal is not None:
            return literal
        if self._xml and not (semicolon and (decimal or hexadecimal or name)):
            self.problem = "bare-ampersand", "an & that starts no entity; write it as &amp;", "error"
        elif decimal or hexadecimal:
            code = int(decimal) if decimal else int(hexadecimal, 16)
            if 0 < code < 0xD800 or 0xDFFF < code < 0x110000:
                return chr(code)
            self.problem = "bad-reference", f"{shown(found[0])} is no character", "error"
        elif name:
            from html.entities import html5  # slow to import, and most files have no named entities

            # Without its semicolon, only a Latin-1 name is taken as an entity: AT&T is not one.
            if character := (semicolon and self._known.get(name)) or html5.get(name + semicolon):
                return character
            if semicolon:
                self.problem = (
                    "unknown-entity",
                    f"the entity {found[0]} is not known; it is kept as written",
                    "warning",
                )
        return found[0]


def declared(prolog: str) -> tuple[tuple[str, str], ...]:
    """The file's own entities. Only short texts without further entities are taken."""
    plain = Entities(False, {})
    return tuple((found[1], plain.decode(found[2] or found[3] or "")) for found in _DECLARED.finditer(prolog))
