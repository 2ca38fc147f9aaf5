"""A multiword unit is learned as one word, and given back as a whole run of ditto tags."""

import os
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..model import columns as col
from ..tagsets.documents import Document
from ..tagsets.idioms import ORDINARY, Idiom, load_idioms
from ..tagsets.tagset import Tagset
from ..transforms.tags import Tags
from ..transforms.units import ditto_runs
from .method import Method
from .sample import Sample


def units_as_words(sample: Sample, tagset: Tagset | None) -> tuple[Sample, dict[str, Any]]:
    """The sample without ditto digits, and for each phrase its tags as a unit and whether it can be none."""
    if not (tagset and tagset.ditto):
        return sample, {}
    tags = Tags(tagset)
    numbers = col.ints([tags.number(tag) for tag in sample.tags])[sample.gold]
    runs, _ = ditto_runs(sample.batch(), tags, numbers)
    runs = runs.take(~runs.having(tags.are_markup(numbers)))
    if not len(runs.start) and not tags.dittos(numbers).any():
        return sample, {}
    plain, words = tags.plain(numbers), sample.words.copy()
    plain[runs.start] = tags.stems(numbers[runs.start])
    forms = {form: number for number, form in enumerate(sample.forms)}
    units: dict[str, Counter[str]] = {}
    for start, end in zip(runs.start.tolist(), runs.end.tolist(), strict=True):
        parts = [sample.forms[word].lower() for word in sample.words[start:end]]
        words[start] = forms.setdefault(phrase := " ".join(parts), len(forms))
        if phrase.split() == parts:
            units.setdefault(phrase, Counter())[tags.values[plain[start]]] += 1
    listed = load_idioms(None, tagset) if "idioms" in tagset.settings else []
    idioms: dict[str, Any] = {
        " ".join(idiom.words): [list(idiom.units), idiom.is_ambiguous] for idiom in listed
    }
    for phrase, counts in units.items():
        own, ambiguous = idioms.get(phrase, ([], True))
        idioms[phrase] = [list(dict.fromkeys([*counts, *own])), ambiguous]
    keep = ~runs.covering(len(sample)) | col.flagged(runs.start, len(sample))
    return replace(sample, forms=list(forms), tags=tags.values, words=words, gold=plain).only(keep), idioms


def ditto_tagset(model: Method) -> Tagset:
    """All that tagging needs to know of the tagset: that the model's tags may take digits."""
    tags = [*model.tags, *(tag for own, _ in model.facts["units"].values() for tag in own)]
    return Tagset(
        Document(
            Path("model"),
            {"name": model.facts.get("tagset") or "model", "tags": [*filter(None, tags)], "ditto": "true"},
            {(): 1},
        )
    )


def idioms_of(model: Method, tagset: Tagset | None, path: str | os.PathLike[str] | None) -> list[Idiom]:
    """A model has idioms only if its corpus had ditto tags. A further list takes precedence."""
    idioms = {
        tuple(phrase.split()): Idiom(tuple(phrase.split()), tuple(tags), ((ORDINARY,),) * ambiguous)
        for phrase, (tags, ambiguous) in model.facts["units"].items()
    }
    if path and tagset:
        idioms |= {idiom.words: idiom for idiom in load_idioms(path, tagset)}
    return list(idioms.values())
