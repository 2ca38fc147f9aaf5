"""Marker lines, such as `(PAR <P FROM='1.4'>`, and the marks that they stand for."""

import re
from functools import lru_cache

from ...model import attributes
from ...model.faults import Fault, Repair
from ...model.marks import BREAK, CLOSE, END, OPEN, PARAGRAPH, START, Mark

MARKER = re.compile(r"(?:([\[(])|[\])])([A-Z][A-Z_]*)(?:\s+</?([^\s>]+)(.*)>)?")
_USUAL = {"SENT": "S", "PAR": "P"}  # the element that each marker wraps, unless it says otherwise


def _folded(name: str) -> str:
    return name.lower() if name.isupper() else name


@lru_cache(maxsize=1024)
def _parsed(line: str) -> tuple[bool, str, str, str]:
    found = MARKER.fullmatch(line)
    assert found
    opens, label, element, rest = found.groups("")
    pairs = [(_folded(name), value) for name, value in attributes.parse(rest)]
    name = PARAGRAPH if label == "PAR" else _folded(element or label)
    if label in _USUAL and element.upper() not in ("", _USUAL[label]):
        pairs.insert(0, ("element", element))
    elif label not in (*_USUAL, "CHUNK"):
        pairs.insert(0, ("marker", opens + label))
    return bool(opens), label, name, attributes.spell(pairs)


class MarkerReader:
    """Pairs markers up. A surplus or missing closing marker can mean only one thing, and is repaired."""

    def __init__(self) -> None:
        self._open: list[tuple[str, str]] = []

    def read(self, offset: int, size: int, line: str, marks: list[Mark], faults: list[Fault]) -> None:
        opens, label, name, text = _parsed(line)
        labels = [open_label for open_label, _ in self._open]
        if opens:
            if label in _USUAL and label in labels:
                self.close_from(labels.index(label), offset, marks, faults)
            elif label == "PAR" and "SENT" in labels:
                self.close_from(labels.index("SENT"), offset, marks, faults)
            if label != "SENT" and all(open_label != "SENT" for open_label, _ in self._open):
                marks.append(Mark(offset, BREAK))
            self._open.append((label, name))
            marks.append(Mark(offset, START, "", text) if label == "SENT" else Mark(offset, OPEN, name, text))
        elif label in labels:
            self.close_from(len(labels) - labels[::-1].index(label), offset, marks, faults)
            self._close(offset, marks)
        else:
            message = f"a closing {label} marker with none open; it is left out"
            faults.append(Fault(offset, "surplus-marker", message, "warning", Repair(size, "")))
            marks += [Mark(offset, BREAK)] * (label == "SENT")

    def close_from(self, depth: int, offset: int, marks: list[Mark], faults: list[Fault]) -> None:
        while len(self._open) > depth:
            message = f"a {self._open[-1][0]} marker is still open; it is closed here"
            faults.append(Fault(offset, "unclosed-marker", message, "warning"))
            self._close(offset, marks)

    def _close(self, offset: int, marks: list[Mark]) -> None:
        label, name = self._open.pop()
        marks.append(Mark(offset, END) if label == "SENT" else Mark(offset, CLOSE, name))
        if label != "SENT" and all(open_label != "SENT" for open_label, _ in self._open):
            marks.append(Mark(offset, BREAK))


def marker_lines(label: str, name: str, pairs: list[tuple[str, str]]) -> tuple[str, str]:
    """The opening and the closing line."""
    values = dict(pairs)
    element = name.upper() if name.islower() else name
    opening = "(" + label if label in _USUAL else "[" + label
    if label in _USUAL and re.fullmatch(r"\w+", values.get("element", "")):
        element = values.pop("element")
    elif label == "CHUNK" and MARKER.fullmatch(values.get("marker", "")):
        opening = values.pop("marker")
    escaped = {key: attributes.escape(value).replace("'", "&apos;") for key, value in values.items()}
    text = "".join(f" {key.upper() if key.islower() else key}='{value}'" for key, value in escaped.items())
    closing = {"(": ")", "[": "]"}.get(opening[0], ")") + opening[1:]
    return f"\t{opening}\t<{element}{text}>\n", f"\t{closing}\t</{element}>\n"
