"""JSON Lines: an object for each sentence, holding the whole model."""

import json
import re
from dataclasses import dataclass

from ...model.layers import LAYERS
from ..common.base import Dialect, Family, Format, Head, ReadOptions
from .reader import JsonReader
from .writer import JsonWriter

_STRING = r'"(?:[^"\\]|\\.)*"'
_ITEM = re.compile(rf"{_STRING}(?:\s*:)?|null|[\[\]{{}}]")


@dataclass(frozen=True)
class Json(Dialect):
    ranged = False

    def retagged(self, text: str, old: str, new: str, token: int) -> tuple[int, int, str] | None:
        depth, key, count = 0, "", 0
        for found in _ITEM.finditer(text):
            depth += (found[0] in "[{") - (found[0] in "]}")
            if depth == 1 and found[0].endswith(":"):
                key = found[0]
            elif (
                depth == 2 and key.startswith('"tags"') and found[0] != "[" and (count := count + 1) == token
            ):
                return *found.span(), json.dumps(new, ensure_ascii=False)
        return None


_DIALECT = Json("jsonl")


def _recognise(head: Head, options: ReadOptions) -> bool:
    return bool(re.match(rb'\s*\{\s*"[^"\n]*"\s*:', head.data))


def _describe(head: Head, options: ReadOptions) -> Dialect:
    first = head.sample[0] if head.sample else ""
    return Json("jsonl", documents=bool(re.search(r'\[0,\s*"between",\s*"open",\s*"(?:text|doc)"', first)))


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
