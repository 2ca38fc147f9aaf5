"""A Brill tagger's rules at work. Each sees the tags as the rules before it left them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..model import columns as col
from ..model.columns import Ints, Mask, Strings
from ..model.numbering import Register
from ..tagsets.conditions import Context, TagTest
from ..tagsets.documents import Document
from ..tagsets.tagset import Part
from ..transforms.matching import Text, Vocabulary


class Rule(NamedTuple):
    tag: str
    context: Context | None
    to: str


class Rules:
    def __init__(self, document: Document) -> None:
        self.guess: str | None = document.data.get("guess")
        self.unknown, self.contextual = (
            [
                Rule(entry["tag"], Context.of(entry, document, key, number).beyond_tag(), entry["to"])
                for number, entry in enumerate(document.data.get(key, ()))
            ]
            for key in ("unknown", "rules")
        )

    @property
    def tags(self) -> set[str]:
        """Those that it can give."""
        return {self.guess or "", *(rule.to for rule in (*self.unknown, *self.contextual))}

    def guessed(self, forms: Sequence[str]) -> list[str]:
        """The tags of unknown words, each on its own."""
        tags = Register("", self.guess or "")
        start, bounds = np.ones(len(forms), np.int64), np.arange(len(forms) + 1)
        found = applied(self.unknown, col.strings(forms), bounds, start, tags, Vocabulary())
        return [tags.values[tag] for tag in found.tolist()]


def applied(
    rules: Sequence[Rule],
    forms: Strings,
    bounds: Ints,
    start: Ints,
    tags: Register[str],
    vocabulary: Vocabulary,
) -> Ints:
    current, nothing = start.astype(np.int32), col.repeat(None, len(forms))

    def fits(test: TagTest, rows: Ints) -> Mask:
        if len(test.tags) == 1 and not (test.pattern or test.features):
            return current.take(rows) == tags.number(test.tags[0])
        return tags.which(test, lambda tag: test.match(Part(tag), None), current.take(rows))

    text = Text(lambda layer: forms if layer == "form" else nothing, bounds, vocabulary, fits)
    for rule in rules:
        rows = np.flatnonzero(current == tags.number(rule.tag))
        if len(rows):
            current[text.find(rule.context, rows) if rule.context else rows] = tags.number(rule.to)
    return current.astype(np.int64)
