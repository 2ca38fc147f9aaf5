"""What readers find wrong. They never raise: each command has its own policy on faults."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import columns as col
from .table import Interleaved

# error: the text cannot be trusted. warning: it was read in the one way it could be meant.
# loss: the model has no room for some detail.
Severity = Literal["error", "warning", "loss"]


class Repair(NamedTuple):
    """Put `text` in place of `length` bytes at the fault."""

    length: int
    text: str


class Fault(NamedTuple):
    offset: int
    rule: str
    message: str
    severity: Severity = "error"
    repair: Repair | None = None


@dataclass(frozen=True)
class Faults(Interleaved):
    """A fault lies in the sentence of its `word`, unless its slot is BETWEEN."""

    fault: NDArray[Any]


NO_FAULTS = Faults(col.ints(), col.ints(), np.empty(0, object))


def shown(text: str, limit: int = 40) -> str:
    """Corpus text quoted for a message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
