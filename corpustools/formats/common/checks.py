"""What must hold of marks and readings that come as data, since writers rely on it."""

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.marks import CLOSE, EMPTY, META, NONWORD, OPEN, SPELLING, Marks
from ...model.readings import Readings


class Invalid(ValueError):
    pass


def require(holds: object, message: str) -> None:
    if not holds:
        raise Invalid(message)


def require_sound(marks: Marks, tree: Marks, readings: Readings) -> None:
    elements, named = (marks.take((marks.kind <= last) | (marks.kind == NONWORD)) for last in (EMPTY, META))
    spelt = (
        col.matches(named.name, f"^{attributes.NAME}$").all()
        and col.matches(elements.text, attributes.SPELT).all()
    )
    require(spelt, "a mark has a name or attributes that XML would not accept")
    require((marks.kind != SPELLING).all(), "a spelling belongs in the tree")
    require(
        np.isin(tree.kind, (OPEN, CLOSE, NONWORD, SPELLING)).all(),
        "a tree holds only nodes, non-words and spellings",
    )
    require(
        not any(len(col.rows_with(text, " \t\n\r()")) for text in (tree.name, tree.text)),
        "a label holds a space or a bracket",
    )
    require(
        col.matches(readings.attributes, attributes.SPELT).all(),
        "a reading has attributes that XML would not accept",
    )
