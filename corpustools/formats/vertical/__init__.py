"""A token on each line: TreeTagger, TnT, CoNLL-2000 columns, and the VRT of CWB and Sketch Engine."""

from ...model.layers import LAYERS
from ..common.base import Family, Format
from . import dialect
from .dialect import Vertical
from .reader import VerticalReader
from .writer import VerticalWriter

FAMILY = Family(
    dialect.recognise,
    dialect.describe,
    VerticalReader,
    (
        Format(
            Vertical("vertical"),
            "form, tag and lemma in columns; a blank line after each sentence",
            (".tsv", ".tab", ".tt"),
            ("lemma",),
            VerticalWriter,
        ),
        Format(
            Vertical("vrt", sentences="markup"),
            "CWB and Sketch Engine vertical text, with structure and every column",
            (".vrt", ".vert"),
            tuple(layer for layer in LAYERS if layer not in ("readings", "markup", "empty nodes", "trees")),
            VerticalWriter,
        ),
    ),
)
