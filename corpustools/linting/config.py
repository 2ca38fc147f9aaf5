"""Settings for each path: from `corpustools.yaml`, and then from the caller."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from ..errors import CorpusError
from ..formats.common.base import Boundaries
from ..tagsets import documents
from ..tagsets.documents import words
from ..tagsets.house import HouseRule, house_rules
from .rules import RULES

NAMES = ("corpustools.yaml", ".corpustools.yaml", "corpustools.yml", ".corpustools.yml")
NO_TAGSET = "none"


@dataclass(frozen=True)
class Settings:
    format: str | None = None
    encoding: str | None = None
    columns: str | tuple[str, ...] | None = None
    separator: str | None = None
    sentences: Boundaries | None = None
    tag: str | None = None
    tagset: Any = None
    schema: str | None = None
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    rules: tuple[HouseRule, ...] = ()

    def over(self, base: "Settings") -> "Settings":
        """Ignored rules and house rules add up. Anything else replaces."""
        own = {f.name: value for f in fields(self) if (value := getattr(self, f.name))}
        own |= {"ignore": base.ignore + self.ignore, "rules": base.rules + self.rules}
        return replace(base, **own)

    def wants(self, name: str, family: str) -> bool:
        """A house rule answers to its own name and to `house-rule`."""
        names = {name, family}
        return not names & {*self.ignore} and (not self.select or bool(names & {*self.select}))


def names_of(value: str | Sequence[str] | None) -> tuple[str, ...]:
    items = [value] if isinstance(value, str) else value or ()
    return tuple(name for item in items for name in item.replace(",", " ").split())


class Config:
    def __init__(self, path: Path | None, given: Settings) -> None:
        self._given, self._base = given, Settings()
        self._overrides: list[tuple[list[str], Settings]] = []
        self.baseline: Path | None = None
        self._folder, self._excluded = Path.cwd(), words(None)
        folders = (Path.cwd(), *Path.cwd().parents)
        if path := path or next((f / name for f in folders for name in NAMES if (f / name).is_file()), None):
            self._document = document = documents.load(path, "config")
            self._folder, self._base = path.resolve().parent, self._settings(document.data)
            self._excluded = _patterns(document.data.get("exclude", []))
            for number, entry in enumerate(document.data.get("overrides", ())):
                self._overrides.append(
                    (_patterns(entry["paths"]), self._settings(entry, "overrides", number))
                )
            self.baseline = path.parent / document.data["baseline"] if "baseline" in document.data else None
        every = [given, self._base, *(settings for _, settings in self._overrides)]
        known = [*RULES, *(rule.name for settings in every for rule in settings.rules)]
        for name in (name for each in every for name in (*each.select, *each.ignore) if name not in known):
            near = "".join(f"did you mean {match}? " for match in get_close_matches(name, known, 1))
            raise CorpusError(f"there is no rule {name!r}; {near}`corpustools rules` lists them")

    def _settings(self, entry: dict[str, Any], *key: str | int) -> Settings:
        document = self._document
        values = {f.name: entry[f.name] for f in fields(Settings) if f.name in entry}
        values |= {name: names_of(entry[name]) for name in ("select", "ignore", "columns") if name in entry}
        if entry.get("tagset", NO_TAGSET) != NO_TAGSET:
            values["tagset"] = document.beside(entry["tagset"], "tagset")
        if entry.get("schema", "ces") != "ces":
            values["schema"] = str(document.path.parent / entry["schema"])
        values["rules"] = tuple(house_rules(document, "rules", *key))
        return Settings(**values)

    def _matches(self, path: Path, patterns: list[str]) -> bool:
        """A pattern names a file or a folder from the config's folder, or without a slash anywhere."""
        whole = path.resolve() if patterns else path
        parts = (
            whole.relative_to(self._folder).parts if whole.is_relative_to(self._folder) else whole.parts[-1:]
        )
        names = ["/".join(parts[:size]) for size in range(1, len(parts) + 1)]
        return any(fnmatchcase(name, p) for p in patterns for name in (names if "/" in p else parts))

    def excludes(self, path: Path) -> bool:
        return self._matches(path, self._excluded)

    def settings(self, path: Path) -> Settings:
        settings = self._base
        for patterns, override in self._overrides:
            settings = override.over(settings) if self._matches(path, patterns) else settings
        return self._given.over(settings)


def _patterns(value: str | list[str]) -> list[str]:
    patterns = [p.removeprefix("./").rstrip("/") for p in ([value] if isinstance(value, str) else value)]
    return [*patterns, *(pattern.replace("**/", "") for pattern in patterns)]
