"""CoNLL-U, CoNLL-U Plus and CoNLL-X."""

from ..common.base import Family, Format
from . import dialect
from .dialect import CONLL_X, Conll
from .reader import ConllReader
from .writer import ConllWriter

_HOLDS = (
    *("lemma", "msd", "upos", "dependencies", "class", "locator", "columns", "spacing"),
    *("documents", "paragraphs", "ranges", "metadata", "comments", "empty nodes"),
)

FAMILY = Family(
    dialect.recognise,
    dialect.describe,
    ConllReader,
    (
        Format(Conll("conllu"), "CoNLL-U; further columns go to MISC", (".conllu",), _HOLDS, ConllWriter),
        Format(Conll("conllup"), "CoNLL-U Plus, with named columns", (".conllup",), _HOLDS, ConllWriter),
        Format(
            Conll("conllx", CONLL_X),
            "CoNLL-X",
            (".conllx",),
            ("lemma", "msd", "upos", "dependencies"),
            ConllWriter,
        ),
    ),
)
