"""YAML files, shipped or the user's own, with the line of every key."""

import json
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from ..errors import CorpusError

Kind = Literal["tagset", "map", "idioms", "config", "rules"]
Key = tuple[str | int, ...]

VERSION = 1
_PACKAGE = Path(__file__).parent.parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent  # a wheel, or a clone
_FOLDERS = {"tagset": "tagsets", "map": "tagsets/maps", "idioms": "tagsets/idioms"}
_MOST_COPIES, _DEEPEST = 50_000, 20  # values that aliases may add; levels
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE = "put quotes around a tag or text that has marks in it"


@dataclass(frozen=True, eq=False)
class Document:
    path: Path
    data: dict[str, Any]
    lines: dict[Key, int]

    def place(self, *key: str | int) -> str:
        while key not in self.lines:
            key = key[:-1]
        path = self.path.relative_to(DATA) if self.path.is_relative_to(DATA / "tagsets") else self.path
        return f"{path}:{self.lines[key]}"

    def error(self, message: str, *key: str | int) -> CorpusError:
        return CorpusError(message, f"{self.place(*key)}:1")

    def beside(self, name: str, kind: Kind) -> str:
        """A name that this file mentions: a shipped one, or a path from this file's folder."""
        return name if name in shipped(kind) else str(self.path.parent / name)


def words(value: str | list[str] | None) -> list[str]:
    """A list may be written as one string, parted by spaces."""
    return value.split() if isinstance(value, str) else value or []


@cache
def shipped(kind: Kind) -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / _FOLDERS[kind]).glob("*.yaml"), key=lambda p: p.stem)}


def read_text(path: Path, kind: str) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError as error:
        if kind != "tagset" or path.suffix:
            raise CorpusError("there is no such file", str(path)) from error
        names = ", ".join(shipped("tagset"))
        raise CorpusError(f"there is no tagset {path.name!r}; name a YAML file or one of {names}") from error
    except OSError as error:
        raise CorpusError(f"cannot be read: {error.strerror}", str(path)) from error
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise CorpusError("this is not UTF-8; save it as that", f"{path}:{line}:1") from error


def load(name: str | os.PathLike[str], kind: Kind) -> Document:
    if isinstance(name, str) and kind in _FOLDERS and name in shipped(kind):
        return _load_shipped(shipped(kind)[name])
    document = parse(Path(name), kind)
    validate(document, kind)
    return document


@cache
def _load_shipped(path: Path) -> Document:
    return parse(path, "")  # the tests validate these, which spares every run the import of jsonschema


def parse(path: Path, kind: str, text: str | None = None) -> Document:
    """Every scalar is a string, so `NULL`, `NO` and `1` are tags like any other."""
    lines: dict[Key, int] = {(): 1}
    source = text or read_text(path, kind)

    def value(node: yaml.Node, key: Key) -> Any:
        place = f"{path}:{node.start_mark.line + 1}:{node.start_mark.column + 1}"
        lines.setdefault(key, node.start_mark.line + 1)
        if len(lines) > len(source) + _MOST_COPIES or len(key) > _DEEPEST:
            raise CorpusError(
                "the file is too large or too deeply nested once its aliases are expanded", place
            )
        if isinstance(node, yaml.SequenceNode):
            return [value(item, (*key, number)) for number, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            if "\0" in node.value:  # which no path may have
                raise CorpusError("a value has a null character", place)
            return node.value
        found = {}
        for name, item in node.value:
            if not isinstance(name.value, str) or name.value in found:
                problem = f"{name.value!r} is given twice" if isinstance(name.value, str) else _QUOTE
                raise CorpusError(problem, f"{path}:{name.start_mark.line + 1}:{name.start_mark.column + 1}")
            lines[*key, name.value] = name.start_mark.line + 1
            found[name.value] = value(item, (*key, name.value))
        return found

    try:
        if not path.is_relative_to(DATA / "tagsets"):
            _require_shallow(source, path)
        root = yaml.compose(source, _LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}:{mark.line + 1}:{mark.column + 1}" if mark else f"{path}:1:1"
        raise CorpusError(
            f"not YAML ({getattr(error, 'problem', None) or error}); {_QUOTE}", where
        ) from error
    if not isinstance(root, yaml.MappingNode):
        raise CorpusError("the file must hold keys and values, such as `tags:` or `table:`", f"{path}:1:1")
    return Document(path, value(root, ()), lines)


def _require_shallow(text: str, path: Path) -> None:
    """Composing recurses in C, where too deep a file would crash the process."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise CorpusError(f"nested over {_DEEPEST} levels deep", f"{path}:{line}:1")


def validate(document: Document, kind: Kind) -> None:
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from referencing import Registry, Resource

    if document.data.get("version", str(VERSION)) != str(VERSION):
        raise document.error(f"this release reads version {VERSION}; upgrade corpustools", "version")

    def schema(name: str) -> Resource[Any]:
        return Resource.from_contents(json.loads((DATA / "schemas" / name).read_text(encoding="utf-8")))

    shared = Registry[Any]().with_resource("tokens.schema.json", schema("tokens.schema.json"))
    validator = Draft202012Validator(schema(f"{kind}.schema.json").contents, registry=shared)
    if error := best_match(validator.iter_errors(document.data)):
        key, message = tuple(error.absolute_path), error.message[:200]
        if error.validator == "additionalProperties":
            known = list(error.schema["properties"])
            key = (*key, next(name for name in error.instance if name not in known))
            message = f"unknown key; choose from {', '.join(known)}"
        raise document.error(f"{'.'.join(map(str, key)) or kind}: {message}", *key)
