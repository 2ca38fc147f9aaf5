"""What a tag or a piece of one means: a gloss, and features written as in CoNLL-U."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

Features: TypeAlias = Mapping[str, str]


class Meaning(NamedTuple):
    gloss: str
    features: Features

    @classmethod
    def of(cls, entry: Any) -> "Meaning":
        """From a gloss, a list of a gloss and features, or a mapping with both."""
        if isinstance(entry, dict):
            entry = [entry.get("gloss", ""), entry.get("features", "")]
        gloss, features = (entry, "") if isinstance(entry, str) else (*entry, "")[:2]
        return cls(gloss, parse_features(features))


def parse_features(text: str) -> dict[str, str]:
    return dict(item.split("=", 1) for item in text.split("|") if "=" in item)


def satisfies(features: Features, wanted: Features) -> bool:
    """Whether every value that the features leave open is a wanted one."""
    return all(
        name in features and set(features[name].split(",")) <= set(values.split(","))
        for name, values in wanted.items()
    )


def universal(features: Features) -> str | None:
    """The FEATS column: UD's names, which are those with a capital, in UD's order."""
    names = sorted((name for name in features if name[0].isupper() and features[name]), key=str.lower)
    return "|".join(f"{name}={features[name]}" for name in names) or None
