"""JSON Lines: an object for each sentence, holding the whole model."""

import re

from ...model.layers import LAYERS
from ..common.base import Dialect, Family, Format, Head, ReadOptions
from .reader import JsonReader
from .writer import JsonWriter

_DIALECT = Dialect("jsonl")


def _recognise(head: Head, options: ReadOptions) -> bool:
    return bool(re.match(rb'\s*\{\s*"[^"\n]*"\s*:', head.data))


def _describe(head: Head, options: ReadOptions) -> Dialect:
    first = head.sample[0] if head.sample else ""
    return Dialect("jsonl", documents=bool(re.search(r'\[0,\s*"between",\s*"open",\s*"(?:text|doc)"', first)))


FAMILY = Family(
    _recognise,
    _describe,
    JsonReader,
    (
        Format(
            _DIALECT,
            "a JSON object for each sentence, with every layer",
            (".jsonl", ".ndjson"),
            LAYERS,
            JsonWriter,
        ),
    ),
)
