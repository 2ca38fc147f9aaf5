"""A tagset decodes a tag into its parts, their features, and the marks around them."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from math import prod
from pathlib import Path
from typing import Any, Literal

from ..reuse import reused
from . import documents
from .documents import Document, words
from .meanings import Features, Meaning
from .templates import Furthest, Slot, Template, slots_of, templates_of

Joining = Literal["fused", "alternatives"]
_JOININGS: tuple[Joining, ...] = ("fused", "alternatives")
_LONGEST_TAG = 200


@dataclass(frozen=True)
class Part:
    tag: str  # as the tagset spells it, without marks
    glosses: tuple[tuple[str, str], ...] = ()  # each piece of the tag, and what it says
    features: Features = field(default_factory=dict)
    slots: Mapping[str, str] = field(default_factory=dict)

    def marked(self, mark: str, meaning: Meaning) -> "Part":
        glosses = (*self.glosses, (mark, meaning.gloss))
        return replace(self, glosses=glosses, features={**self.features, **meaning.features})


@dataclass(frozen=True)
class Analysis:
    """A tag is its prefix, its stem, any ditto digits and its suffix."""

    stem: str
    parts: tuple[Part, ...]
    joining: Joining | None = None
    prefix: str = ""
    suffix: str = ""
    ditto: tuple[int, int] | None = None  # the unit's length, and this word's position in it
    superseded: str | None = None  # the tag that this one corrects

    def spelt(self, ditto: tuple[int, int] | None = None) -> str:
        return f"{self.prefix}{self.stem}{''.join(map(str, ditto or ()))}{self.suffix}"

    @property
    def is_markup(self) -> bool:
        return "markup" in self.parts[0].features


@dataclass(frozen=True)
class Misfit:
    advice: str  # the position at fault, or the nearest tags
    position: int | None = None  # of the first character at fault, from 1

    @property
    def message(self) -> str:
        return self.advice or "no tag is like it"


class Tagset:
    def __init__(self, document: Document, above: tuple[Path, ...] = ()) -> None:
        if document.path.resolve() in above:
            raise document.error("this tagset extends itself")
        self.document, data = document, document.data
        names = words(data.get("extends")) + words(data.get("one_of"))
        parents = [
            _loaded(document.beside(name, "tagset"), (*above, document.path.resolve())) for name in names
        ]
        self.members = parents if "one_of" in data else []
        self.extends = [] if self.members else parents
        self.settings: dict[str, Any] = {
            k: v for parent in self.extends for k, v in parent.settings.items()
        } | data
        self.name: str = data.get("name", document.path.stem)
        self.title: str = data.get("title", "")
        self.source: str = data.get("source", "")
        self.incomplete: str = data.get("incomplete", "")
        self.language: str = self.settings.get("language", "")
        self.ditto = self.settings.get("ditto") == "true"
        self.placeholder: str | None = self.settings.get("placeholder")

        own = data.get("tags", {})
        own = own if isinstance(own, dict) else dict.fromkeys(words(own), "")
        self.listed: dict[str, Meaning] = {tag: m for parent in parents for tag, m in parent.listed.items()}
        self.listed |= {tag: Meaning.of(entry) for tag, entry in own.items()}
        self.slots: dict[str, Slot] = {key: s for parent in parents for key, s in parent.slots.items()}
        if lender := data.get("slots_of"):
            self.slots |= _loaded(document.beside(lender, "tagset"), (*above, document.path.resolve())).slots
        self.slots |= slots_of(document)
        self.templates: list[Template] = list(templates_of(document, self.slots))
        self.templates += [template for parent in parents for template in parent.templates]
        self.aliases: dict[str, str] = {k: tag for parent in parents for k, tag in parent.aliases.items()}
        aliases = self.aliases = self.aliases | data.get("aliases", {})
        if lost := [alias for alias, tag in aliases.items() if tag not in self.listed]:
            raise document.error(f"{lost[0]!r} stands for a tag that is not listed", "aliases", lost[0])
        self._spellings = {
            self.folded(k): tag for k, tag in ({tag: tag for tag in self.listed} | aliases).items()
        }
        self.analyse = lru_cache(maxsize=1 << 16)(self._analyse)

    @property
    def is_shipped(self) -> bool:
        return documents.shipped("tagset").get(self.name) == self.document.path

    def folded(self, tag: str) -> str:
        return tag.lower() if self.settings.get("ignore_case") == "true" else tag

    def joiner(self, joining: str) -> str | None:
        return self.settings.get(joining)

    def __contains__(self, tag: str) -> bool:
        return self.analyse(tag) is not None

    def features(self, tag: str) -> dict[str, str] | None:
        """Those of the tag's first part, or None if it is not a tag of this set."""
        analysis = self.analyse(tag)
        return dict(analysis.parts[0].features) if analysis else None

    def tags(self) -> Iterator[str]:
        """The plain tags, with every slot filled. Templates that take any word are left out."""
        yield from self.listed
        yield from (tag for template in self.templates if not template.is_open for tag in template.tags())

    @cached_property
    def size(self) -> int | None:
        """How many `tags` there are; None for a layout that says what may stand where, not what occurs."""
        if self.members or self.settings.get("layout") in ("positional", "attributes"):
            return None
        closed = [template for template in self.templates if not template.is_open]
        return len(self.listed) + sum(prod(map(len, template.choices(blanks=False))) for template in closed)

    def _plain(self, text: str, stuck: Furthest) -> Part | None:
        if tag := self._spellings.get(self.folded(text)):
            return Part(tag, ((text, self.listed[tag].gloss),), self.listed[tag].features)
        if text == self.placeholder:
            return Part(text, ((text, "placeholder: the tagset has no class for this word"),))
        for template in self.templates:
            if text.startswith(template.head[:1]) and (filling := template.match(text, stuck)) is not None:
                glosses = [(template.head, template.meaning.gloss)]
                features = dict(template.meaning.features)
                for slot, value in filling:
                    if meaning := slot.values.get(value):
                        glosses.append((value, f"{slot.name.replace('_', ' ')}: {meaning.gloss}"))
                        features.update(meaning.features)
                slots = {"pos": template.head} | {slot.name: value for slot, value in filling}
                return Part(text, tuple(glosses), features, slots)
        return None

    def _part(self, text: str) -> Part | None:
        if part := self._plain(text, Furthest()):
            return part
        for mark, entry in self.settings.get("endings", {}).items():
            after = words(entry.get("after")) if isinstance(entry, dict) else []
            part = self._plain(text[: -len(mark)], Furthest()) if text.endswith(mark) else None
            if part and (not after or part.tag in after):
                return part.marked(mark, Meaning.of(entry))
        return None

    def _analyse(self, tag: str) -> Analysis | None:
        if not tag or len(tag) > _LONGEST_TAG:
            return None
        if part := self._part(tag):
            return Analysis(tag, (part,))
        return self._corrected(tag) or self._with_marks(tag) or self._numbered(tag) or self._joined(tag)

    def _corrected(self, tag: str) -> Analysis | None:
        right, found, wrong = tag.partition(self.settings.get("correction") or "\0")
        analysis = self.analyse(right) if found and wrong in self else None
        return replace(analysis, superseded=wrong) if analysis else None

    def _with_marks(self, tag: str) -> Analysis | None:
        for side, front in (("prefixes", True), ("suffixes", False)):
            for mark, entry in self.settings.get(side, {}).items():
                written, rest = (
                    (tag[: len(mark)], tag[len(mark) :]) if front else (tag[-len(mark) :], tag[: -len(mark)])
                )
                inner = self.analyse(rest) if self.folded(written) == self.folded(mark) else None
                if inner and written not in (inner.prefix if front else inner.suffix):
                    parts = tuple(part.marked(written, Meaning.of(entry)) for part in inner.parts)
                    prefix, suffix = written * front + inner.prefix, inner.suffix + written * (not front)
                    return replace(inner, parts=parts, prefix=prefix, suffix=suffix)
        return None

    def _numbered(self, tag: str) -> Analysis | None:
        stem, length, position = tag[:-2], tag[-2:-1], tag[-1:]
        if self.ditto and "1" <= position <= length <= "9" and length > "1" and (part := self._part(stem)):
            return Analysis(stem, (part,), ditto=(int(length), int(position)))
        return None

    def _joined(self, tag: str) -> Analysis | None:
        for joining in _JOININGS:
            if (joiner := self.joiner(joining)) and joiner in tag:
                parts = [self._part(text) for text in tag.split(joiner)]
                if all(parts):
                    return Analysis(tag, tuple(part for part in parts if part), joining)
        return None

    def misfit(self, tag: str) -> Misfit:
        """Why a tag is not one of this set."""
        from difflib import get_close_matches

        stuck = Furthest()
        self._plain(tag[:_LONGEST_TAG], stuck)
        if stuck.position:
            found = repr(tag[stuck.position]) if stuck.position < len(tag) else "nothing"
            due = " or ".join(dict.fromkeys(map(_described, stuck.expected)))
            return Misfit(f"position {stuck.position + 1} has {found} where {due} is due", stuck.position + 1)
        known = {
            known.lower(): known for known in (self.tags() if (self.size or 1 << 30) < 5000 else self.listed)
        }
        near = [known[match] for match in get_close_matches(tag[:_LONGEST_TAG].lower(), known, cutoff=0.5)]
        if self.templates and not near:
            return Misfit(f"position 1 has {tag[:1]!r}, with which no template starts", 1)
        return Misfit(f"did you mean {' or '.join(near)}?" if near else "")


def _described(item: Slot | str) -> str:
    if isinstance(item, str):
        return repr(item) if item else "the end of the tag"
    values = item.pattern.text if item.pattern else " ".join([*item.values, item.blank]).strip()
    return f"the {item.name.replace('_', ' ')} ({values})"


@cache
def _shipped(name: str) -> Tagset:
    return Tagset(documents.load(name, "tagset"))


def _loaded(name: str | os.PathLike[str], above: tuple[Path, ...]) -> Tagset:
    if isinstance(name, str) and name in documents.shipped("tagset"):
        return _shipped(name)
    return Tagset(documents.load(name, "tagset"), above)


def load_tagset(name: "str | os.PathLike[str] | Tagset") -> Tagset:
    """A shipped tagset by its name, or one from a YAML file."""
    return name if isinstance(name, Tagset) else reused(("tagset", str(name)), lambda: _loaded(name, ()))


def list_tagsets() -> list[Tagset]:
    return [_shipped(name) for name in documents.shipped("tagset")]
