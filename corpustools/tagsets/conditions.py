"""The one syntax for conditions on tokens and their neighbours. `transforms.matching` applies them."""

from dataclasses import dataclass, field, replace
from typing import Any

from .documents import Document, words
from .meanings import Features, parse_features, satisfies
from .patterns import Pattern
from .tagset import Part, Tagset

_MOST_REPEATS = 50


@dataclass(frozen=True, eq=False)
class TagTest:
    tags: tuple[str, ...] = ()
    pattern: Pattern | None = None
    features: Features = field(default_factory=dict)

    def match(self, part: Part, tagset: Tagset | None) -> Any:
        """False, or else the pattern's match if there is a pattern."""
        folded = tagset.folded if tagset else str
        if self.tags and folded(part.tag) not in map(folded, self.tags):
            return False
        return satisfies(part.features, self.features) and (
            not self.pattern or self.pattern.fullmatch(part.tag)
        )


@dataclass(frozen=True, eq=False)
class Condition:
    """What one token must be."""

    tag: TagTest | None = None
    listed: dict[str, frozenset[str]] = field(default_factory=dict)  # in lower case; `word` is form or lemma
    patterns: dict[str, Pattern] = field(default_factory=dict)
    unless: "Condition | None" = None
    repeat: tuple[int, int] = (1, 1)
    edge: bool = False  # no token, but the start or end of the sentence

    @classmethod
    def of(cls, entry: dict[str, Any], document: Document, *key: str | int) -> "Condition":
        patterns = {
            name: Pattern(text, document, *key, name) for name, text in entry.items() if "pattern" in name
        }
        test = TagTest(
            tuple(words(entry.get("tag"))),
            patterns.pop("pattern", None),
            parse_features(entry.get("features", "")),
        )
        least, _, most = entry.get("repeat", "1").partition("-")
        if not int(least) <= int(most or least) <= _MOST_REPEATS:
            raise document.error(f"repeat runs upwards, to at most {_MOST_REPEATS}", *key, "repeat")
        return cls(
            test if test.tags or test.pattern or test.features else None,
            {n: frozenset(map(str.lower, words(entry[n]))) for n in ("form", "lemma", "word") if n in entry},
            {name.removesuffix("_pattern"): pattern for name, pattern in patterns.items()},
            cls.of(entry["not"], document, *key, "not") if "not" in entry else None,
            (int(least), int(most or least)),
            entry.get("edge") == "true",
        )


@dataclass(frozen=True, eq=False)
class Context:
    """A token, and those that come just before and after it in its sentence, in the order of the text."""

    token: Condition
    before: tuple[Condition, ...] = ()
    after: tuple[Condition, ...] = ()

    @classmethod
    def of(cls, entry: dict[str, Any], document: Document, *key: str | int) -> "Context":
        before, after = (
            tuple(Condition.of(item, document, *key, side, n) for n, item in enumerate(entry.get(side, ())))
            for side in ("before", "after")
        )
        return cls(Condition.of(entry, document, *key), before, after)

    def beyond_tag(self) -> "Context | None":
        """What is left to check once the token's own tag is known to fit."""
        token = self.token
        more = token.listed or token.patterns or token.unless or self.before or self.after
        return replace(self, token=replace(token, tag=None)) if more else None
