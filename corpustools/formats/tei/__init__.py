"""TEI P5 with its dialects, BNC XML, and bare or layered `w` elements."""

from ...model.layers import LAYERS
from ..common.base import Family, Format
from . import dialect
from .dialect import BNC, Tei
from .reader import TeiReader
from .writer import BncWriter, TeiWriter

_HOLDS = tuple(layer for layer in LAYERS if layer not in ("readings", "empty nodes", "trees"))

FAMILY = Family(
    dialect.recognise,
    dialect.describe,
    TeiReader,
    (
        Format(Tei("tei"), "TEI P5, with w and pc", (".tei", ".xml"), _HOLDS, TeiWriter),
        Format(BNC, "BNC XML, with c5, hw and mw", (".xml",), _HOLDS, BncWriter),
    ),
)
