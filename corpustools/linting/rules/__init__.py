"""Importing a module registers its rules."""

from ..rule import RULES
from . import (
    characters,
    conllu_fields,
    conllu_lines,
    conllu_sentences,
    conllu_trees,
    ditto,
    reading,
    structure,
    tags,
)

__all__ = [
    "RULES",
    "characters",
    "conllu_fields",
    "conllu_lines",
    "conllu_sentences",
    "conllu_trees",
    "ditto",
    "reading",
    "structure",
    "tags",
]
