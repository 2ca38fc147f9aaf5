"""Bracketed trees: the Penn Treebank, parser output, and the Penn historical corpora."""

from ..common.base import Family, Format
from . import dialect
from .dialect import Brackets
from .reader import BracketReader
from .writer import BracketWriter

FAMILY = Family(
    dialect.recognise,
    dialect.describe,
    BracketReader,
    (
        Format(
            Brackets("ptb"),
            "Penn Treebank trees, one on each line",
            (".mrg", ".ptb"),
            ("trees",),
            BracketWriter,
        ),
        Format(
            Brackets("psd"),
            "Penn historical trees, with form-lemma leaves",
            (".psd",),
            ("lemma", "trees"),
            BracketWriter,
        ),
    ),
    stays=("psd",),
)
