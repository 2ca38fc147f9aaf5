"""Templates: `N{gender}{number}{case}`, `prep:{case}[:{vocalicity}]`. Positional tags are templates too."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from .documents import Document
from .meanings import Meaning
from .patterns import Pattern

_PIECE = re.compile(r"\{([^{}=!]+)(?:=([^{}]+)|(!))?\}|([^{}\[\]]+)")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")
_MOST_OPTIONAL, _MOST_SLOTS = 6, 60


class Slot(NamedTuple):
    name: str  # slots of one name may differ by class: `type.noun` and `type.verb` are both `type`
    values: Mapping[str, Meaning]
    blank: str = ""  # what stands here when the slot does not apply
    pattern: Pattern | None = None  # for a slot that takes the rest of the tag


Filling = list[tuple[Slot, str]]


@dataclass
class Furthest:
    """Where matching got stuck, and what could have stood there."""

    position: int = 0
    expected: list[Slot | str] = field(default_factory=list)

    def note(self, position: int, item: Slot | str) -> None:
        if position > self.position:
            self.position, self.expected = position, []
        if position == self.position and item not in self.expected:
            self.expected.append(item)


@dataclass(frozen=True)
class Template:
    text: str
    meaning: Meaning
    items: tuple[Slot | str, ...]
    trailing: str  # the blank, if it may be left off the end

    @property
    def head(self) -> str:
        return self.items[0].rstrip(":_-") if isinstance(self.items[0], str) else ""

    def match(self, tag: str, stuck: Furthest) -> Filling | None:
        return self._match(tag, stuck, 0, 0, set())

    def _match(
        self, tag: str, stuck: Furthest, position: int, number: int, tried: set[tuple[int, int]]
    ) -> Filling | None:
        """Nothing is `tried` twice, or values that begin alike could take exponential time."""
        if number == len(self.items):
            if position < len(tag):
                stuck.note(position, "")
            return [] if position >= len(tag) else None
        item, rest = self.items[number], tag[position:]
        if isinstance(item, str):
            for offset, character in enumerate(item):
                if (rest[offset : offset + 1] or self.trailing) != character:
                    stuck.note(position + offset, character)
                    return None
            return self._match(tag, stuck, position + len(item), number + 1, tried)
        if (position, number) in tried:
            return None
        tried.add((position, number))
        choices = [
            value
            for value in (*item.values, item.blank)
            if value and (rest or self.trailing).startswith(value)
        ]
        for value in [rest] if item.pattern and item.pattern.fullmatch(rest) else choices:
            if (found := self._match(tag, stuck, position + len(value), number + 1, tried)) is not None:
                return [(item, value), *found]
        stuck.note(position, item)
        return None

    def choices(self, blanks: bool) -> list[list[str]]:
        """What may stand at each item. An open slot gets one word."""
        return [
            [item]
            if isinstance(item, str)
            else [*(item.values or "v"), *[item.blank] * bool(blanks and item.blank)]
            for item in self.items
        ]

    @property
    def is_open(self) -> bool:
        return any(isinstance(item, Slot) and item.pattern for item in self.items)

    def tags(self) -> Iterator[str]:
        return map("".join, product(*self.choices(blanks=False)))


def slots_of(document: Document) -> dict[str, Slot]:
    data = document.data
    slots = {
        key: Slot(key.partition(".")[0], {v: Meaning.of(e) for v, e in values.items()}, data.get("blank", ""))
        for key, values in data.get("slots", {}).items()
    }
    for key, text in data.get("open_slots", {}).items():
        slots[key] = Slot(key, {}, "", Pattern(text, document, "open_slots", key))
    return slots


def templates_of(document: Document, slots: Mapping[str, Slot]) -> Iterator[Template]:
    """One for each way of keeping or leaving out the parts in square brackets."""
    trailing = document.data.get("blank", "") if document.data.get("trailing_blanks") == "optional" else ""
    for text, entry in document.data.get("templates", {}).items():
        pieces = _OPTIONAL.split(text)
        if len(pieces) > 2 * _MOST_OPTIONAL + 1 or text.count("{") > _MOST_SLOTS:
            message = f"a template has at most {_MOST_SLOTS} slots and {_MOST_OPTIONAL} optional parts"
            raise document.error(message, "templates", text)
        ways: list[Any] = [(piece, "") if number % 2 else (piece,) for number, piece in enumerate(pieces)]
        for way in filter(None, map("".join, product(*ways))):
            yield Template(text, Meaning.of(entry), tuple(_items(way, slots, document, text)), trailing)


def _items(way: str, slots: Mapping[str, Slot], document: Document, text: str) -> Iterator[Slot | str]:
    if _PIECE.sub("", way):
        raise document.error("the brackets of this template do not pair up", "templates", text)
    for name, only, required, literal in _PIECE.findall(way):
        if literal:
            yield literal
        elif name not in slots:
            raise document.error(f"there is no slot {name!r}; define it under `slots`", "templates", text)
        elif strange := [value for value in only.split(",") if value and value not in slots[name].values]:
            raise document.error(f"the slot {name!r} has no value {strange[0]!r}", "templates", text)
        else:
            slot = slots[name]
            values = {value: slot.values[value] for value in only.split(",")} if only else slot.values
            yield slot._replace(values=values, blank="" if only or required else slot.blank)
