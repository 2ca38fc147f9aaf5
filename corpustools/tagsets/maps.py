"""Maps: rules that are tried in order, and then a table."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import CorpusError
from . import documents
from .conditions import Context, TagTest
from .documents import Document, Key, words
from .meanings import satisfies
from .tagset import Part, Tagset

ANY_TAGSET = "any"
_FIELD = re.compile(r"\{([^{}]+)\}")


class Step(NamedTuple):
    """What a map makes of one part of a tag."""

    tag: str
    rule: str = ""  # its file and line
    placeholder: str = ""  # why the tag is one
    features: str = ""  # that the rule adds


@dataclass(frozen=True, eq=False)
class Rule:
    place: str
    test: TagTest
    context: Context | None  # the conditions on more than the tag
    targets: list[str]
    lacks: str
    add: str

    @classmethod
    def of(cls, document: Document, number: int) -> "Rule":
        entry: dict[str, Any] = document.data["rules"][number]
        context, targets = Context.of(entry, document, "rules", number), entry.get("to", [])
        return cls(
            document.place("rules", number),
            context.token.tag or TagTest(),
            context.beyond_tag(),
            [targets] if isinstance(targets, str) else targets,
            entry.get("lacks", ""),
            entry.get("add", ""),
        )

    @cached_property
    def copies_form(self) -> bool:
        return any("{form}" in target for target in self.targets)


class Map:
    def __init__(self, document: Document) -> None:
        self.document, data = document, document.data
        self.name: str = data.get("name", document.path.stem)
        self.sources, self.targets = (
            [
                name if name == ANY_TAGSET else document.beside(name, "tagset")
                for name in words(data.get(side))
            ]
            for side in ("from", "to")
        )
        self.table: dict[str, str] = data.get("table", {})

    @cached_property
    def rules(self) -> list[Rule]:
        return [Rule.of(self.document, number) for number in range(len(self.document.data.get("rules", [])))]

    @property
    def uses_features(self) -> bool:
        """Whether it needs to know what the source's tags mean."""
        fields = {name for rule in self.rules for target in rule.targets for name in _FIELD.findall(target)}
        return any(rule.test.features for rule in self.rules) or not all(
            n.isdecimal() or n == "form" for n in fields
        )


class Link:
    """A map between two tagsets, either of which may be unknown."""

    def __init__(self, map: Map, source: Tagset | None, target: Tagset | None) -> None:
        self.map, self.source, self.target, self.rules = map, source, target, map.rules
        self._table = {self._folded(tag): tag for tag in map.table}

    def _folded(self, tag: str) -> str:
        return self.source.folded(tag) if self.source else tag

    def lists(self, tag: str) -> bool:
        return self._folded(tag) in self._table

    def apply(self, part: Part, held: Collection[Rule] = (), form: str = "") -> Step | None:
        """`held` has the rules whose context holds for this word."""
        if self.source and part.tag == self.source.placeholder and part.tag not in self.source.listed:
            return self._lacking("", "the source tag is a placeholder")
        for rule in self.rules:
            if (not rule.context or rule in held) and (found := rule.test.match(part, self.source)):
                if rule.lacks:
                    return self._lacking(rule.place, rule.lacks)
                for template in rule.targets:
                    if step := self._filled(template, part, form, found):
                        return step._replace(rule=rule.place, features=rule.add)
        if key := self._table.get(self._folded(part.tag)):
            return Step(self.map.table[key], self.map.document.place("table", key))
        return None

    def _lacking(self, place: str, reason: str) -> Step | None:
        tag = self.map.document.data.get("placeholder") or (self.target and self.target.placeholder)
        return Step(tag, place, reason) if tag else None

    def _filled(self, template: str, part: Part, form: str, found: Any) -> Step | None:
        """None if a field has no value, or the result is no tag of the target."""
        pieces, blanks = _FIELD.split(template), []
        for number in range(1, len(pieces), 2):
            name = pieces[number]
            if name.isdecimal():
                value = found[int(name)] if found is not True and int(name) < len(found) else None
            elif name == "form":
                value = form.lower() or None
            elif self.target and (slot := self.target.slots.get(name)):
                fitting = (
                    v for v, m in slot.values.items() if m.features and satisfies(part.features, m.features)
                )
                value = next(fitting, slot.blank or None)
                blanks += [slot.name.replace("_", " ")] * (value == slot.blank)
            else:
                value = part.features.get(name, part.slots.get(name))
            if value is None:
                return None
            pieces[number] = value
        tag = "".join(pieces)
        if not tag or (self.target and tag not in self.target):
            return None
        return Step(tag, placeholder=f"no value for {', '.join(blanks)}" if blanks else "")


def load_map(name: str | os.PathLike[str]) -> Map:
    """A YAML file, a table of two columns, or a shipped map."""
    if name in documents.shipped("map") or Path(name).suffix.lower() in (".yaml", ".yml", ".json"):
        return Map(documents.load(name, "map"))
    return Map(_table(Path(name)))


def _table(path: Path) -> Document:
    table: dict[str, str] = {}
    lines: dict[Key, int] = {(): 1}
    for number, line in enumerate(documents.read_text(path, "map").split("\n"), 1):
        fields = [field.strip() for field in line.strip().split("\t" if "\t" in line.strip() else None)]
        fields = [field for field in fields if field]
        if not fields or (line.startswith("#") and "\t" not in line and len(fields) != 2):
            continue
        if len(fields) != 2:
            message = (
                f"{len(fields)} columns; a table has a tag and its target, parted by a tab, and a map in YAML"
            )
            raise CorpusError(f"{message} ends in .yaml", f"{path}:{number}:1")
        if table.setdefault(fields[0], fields[1]) != fields[1]:
            message = f"{fields[0]!r} has another target in line {lines['table', fields[0]]}; keep one"
            raise CorpusError(message, f"{path}:{number}:1")
        lines.setdefault(("table", fields[0]), number)
    if not table:
        raise CorpusError("the table is empty", f"{path}:1:1")
    return Document(path, {"table": table}, lines)
