"""Faults in a tagset or a map that loading it does not show."""

import os
import random
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from pathlib import Path

from ..errors import CorpusError
from . import documents
from .documents import Key
from .idioms import load_idioms
from .maps import ANY_TAGSET, Link, Map, load_map
from .tagset import Tagset, load_tagset

_TRIED = 3000  # tags of one template; a larger one is sampled
_SHOWN = 10


def check_tagset(name: str | os.PathLike[str]) -> list[str]:
    """What is wrong with a tagset, a map or an idiom list, each with its file and line."""
    if name not in (*documents.shipped("tagset"), *documents.shipped("map")):
        documents.read_text(Path(name), "tagset")  # a file that is not there is no finding
    try:
        return list(_problems(name))
    except CorpusError as error:
        return [str(error)]


def _problems(name: str | os.PathLike[str]) -> Iterator[str]:
    in_yaml = Path(name).suffix.lower() in (".yaml", ".yml", ".json")
    keys = documents.parse(Path(name), "").data.keys() if in_yaml else {}.keys()
    # A tagset may have rules too, but then also keys that a map has not.
    only_rules = "rules" in keys and keys <= {"version", "name", "title", "source", "placeholder", "rules"}
    if name in documents.shipped("tagset") or (
        in_yaml and not (only_rules or keys & {"table", "from", "to", "tagset"})
    ):
        tagset = load_tagset(name)
        yield from _of_tagset(tagset)
        if "idioms" in tagset.document.data:
            load_idioms(None, tagset)
    elif "tagset" in keys:
        document = documents.load(name, "idioms")
        load_idioms(name, load_tagset(document.beside(document.data["tagset"], "tagset")))
    else:
        yield from _of_map(load_map(name))


def examples(tagset: Tagset) -> Iterator[str]:
    """Every plain tag, or where a template allows very many, a seeded sample of them."""
    yield from tagset.listed
    chance = random.Random(0)
    for template in tagset.templates:
        choices = template.choices(blanks=True)
        if prod(map(len, choices)) <= _TRIED:
            yield from map("".join, product(*choices))
        else:
            yield from ("".join(map(chance.choice, choices)) for _ in range(_TRIED))


def _of_tagset(tagset: Tagset) -> Iterator[str]:
    document = tagset.document
    if not (tagset.listed or tagset.templates):
        yield str(document.error("there are no tags; add `tags` or `templates`"))
    for key in document.data.get("slots", {}):
        if not any(f"{{{key}{end}" in template.text for template in tagset.templates for end in "}=!"):
            yield str(document.error(f"no template uses the slot {key!r}", "slots", key))
    for tag in tagset.listed if tagset.ditto else ():
        if tag[:-2] in tagset.listed and "1" <= tag[-1] <= tag[-2] <= "9" and tag[-2] > "1":
            yield str(document.error(f"{tag!r} could also be {tag[:-2]!r} with ditto digits", "tags", tag))


def _of_map(map: Map) -> Iterator[str]:
    document = map.document
    sources = [load_tagset(name) for name in map.sources if name != ANY_TAGSET]
    targets = [load_tagset(name) for name in map.targets]
    named: list[tuple[str, Key]] = [(tag, ("table", tag)) for tag in map.table]
    given: list[tuple[str, Key]] = [(target, ("table", tag)) for tag, target in map.table.items()]
    for number, rule in enumerate(map.rules):
        named += [(tag, ("rules", number)) for tag in rule.test.tags]
        given += [(tag, ("rules", number)) for tag in rule.targets if "{" not in tag]
    for tagsets, tags in ((sources, named), (targets, given)):
        for tag, key in tags if tagsets else ():
            if not any(tag in tagset for tagset in tagsets):
                yield str(document.error(f"{tag!r} is not a tag of {tagsets[0].name}", *key))
    ends: Sequence[Tagset | None] = targets or (None,)
    for source, target in product(sources, ends):
        link = Link(map, source, target)
        parts = (analysis.parts[0] for tag in examples(source) if (analysis := source.analyse(tag)))
        if lost := [part.tag for part in parts if not link.apply(part, form="v")]:
            where = f" in {target.name}" if target else ""
            listed = " ".join(lost[:_SHOWN]) + " ..." * (len(lost) > _SHOWN)
            yield str(document.error(f"no target{where} for {len(lost)} tags of {source.name}: {listed}"))
