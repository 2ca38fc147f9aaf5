"""Idiom lists: for each sequence of words, the ways in which it can be tagged."""

import os
from dataclasses import dataclass

from ..errors import CorpusError
from . import documents
from .tagset import Tagset

ORDINARY = "*"  # a reading in which the words have their usual tags


@dataclass(frozen=True)
class Idiom:
    words: tuple[str, ...]
    units: tuple[str, ...]  # the tags that it can have as one unit
    apart: tuple[tuple[str, ...], ...]  # its readings as separate words

    @property
    def is_ambiguous(self) -> bool:
        return len(self.units) + len(self.apart) > 1


def load_idioms(name: str | os.PathLike[str] | None, tagset: Tagset) -> list[Idiom]:
    """The list that is named, or else the tagset's own."""
    if not (name or tagset.settings.get("idioms")):
        raise CorpusError(f"{tagset.name} has no list of idioms; name one with --idiom-list")
    document = documents.load(name or tagset.document.beside(tagset.settings["idioms"], "idioms"), "idioms")
    idioms: dict[tuple[str, ...], Idiom] = {}
    for phrase, entry in document.data["idioms"].items():
        words, units, apart = tuple(phrase.lower().split()), [], []
        if words in idioms or not 2 <= len(words) <= 9:
            raise document.error("an idiom is listed once, and has two to nine words", "idioms", phrase)
        for tags in map(str.split, [entry] if isinstance(entry, str) else entry):
            found = [analysis for tag in tags if (analysis := tagset.analyse(tag))]
            run = [found[0].spelt((len(words), n + 1)) for n in range(len(words))] if found else []
            if tags == [ORDINARY] or (
                len(found) == len(tags) == len(words) and not any(a.ditto for a in found)
            ):
                apart.append(tuple(tags))
            elif found and (tags == run or tags == [found[0].stem]):
                units.append(found[0].stem)
            else:
                message = (
                    f"a reading is one tag of {tagset.name}, one whole ditto run, or a tag for each word"
                )
                raise document.error(message, "idioms", phrase)
        idioms[words] = Idiom(words, tuple(units), tuple(apart))
    return list(idioms.values())
