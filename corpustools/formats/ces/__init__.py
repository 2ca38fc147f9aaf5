"""The Corpus Encoding Standard: cesAna as XML, SGML or bare tokens, and its XCES and CCL descendants."""

from ...model.layers import LAYERS
from ..common.base import Family, Format
from . import dialect
from .dialect import Ces
from .polish import CclWriter, XcesWriter
from .reader import CesReader
from .writer import CesDocWriter, CesWriter, FragmentWriter, SgmlWriter

_ALL = tuple(layer for layer in LAYERS if layer not in ("empty nodes", "trees"))
_COLUMNS = ("lemma", "msd", "upos", "dependencies", "class", "locator", "columns")
_STRUCTURE = ("readings", "spacing", "regions", "documents", "paragraphs", "metadata", "comments", "markup")

FAMILY = Family(
    dialect.recognise,
    dialect.describe,
    CesReader,
    (
        Format(Ces("ces"), "cesAna XML, with disamb and lex", (".xml", ".ces"), _ALL, CesWriter),
        Format(
            Ces("xces"),
            "XCES as in the IPI PAN corpus",
            (".xces", ".xml"),
            ("lemma", "class", *_STRUCTURE),
            XcesWriter,
        ),
        Format(Ces("ccl"), "CCL, as read by corpus2", (".ccl", ".xml"), (*_COLUMNS, *_STRUCTURE), CclWriter),
        Format(
            Ces("ces-sgml", xml=False),
            "cesAna SGML, with end tags left out",
            (".sgml", ".sgm"),
            _ALL,
            SgmlWriter,
        ),
        Format(
            Ces("ces-fragments", xml=False),
            "TOK elements with no root",
            (".sgml", ".sgm"),
            _ALL,
            FragmentWriter,
        ),
        Format(
            Ces("cesdoc"),
            "cesDoc, with a t element for each word",
            (".xml",),
            tuple(layer for layer in _ALL if layer != "readings"),
            CesDocWriter,
        ),
    ),
)
