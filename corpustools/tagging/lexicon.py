"""The words that a model knows, with how often each had each tag."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ..errors import CorpusError
from ..model import columns as col
from ..model.columns import Ints, Mask
from ..tagsets.documents import read_text
from .sample import Sample

WordList = dict[str, tuple[str, ...]]


def counted(keys: Ints) -> tuple[Ints, Ints]:
    """The distinct keys in order, and how often each occurs."""
    codes, distinct = col.encode_numbers(keys)
    order = np.argsort(distinct)
    return distinct[order], np.bincount(codes, minlength=len(distinct))[order]


@dataclass(frozen=True)
class Lexicon:
    """A word with capitals has a second entry for when it opens a sentence. Its commonest tag comes first."""

    forms: list[str]
    opening: Mask
    bounds: Ints
    tags: Ints
    counts: Ints

    @classmethod
    def of(cls, sample: Sample) -> "Lexicon":
        cased = np.array([form != form.lower() for form in sample.forms])
        opening = col.flagged(sample.bounds[:-1], len(sample)) & cased[sample.words]
        keys, counts = counted((2 * sample.words.astype(np.int64) + opening) << 24 | sample.gold)
        order = np.lexsort((-counts, keys >> 24))
        keys, counts = keys[order], counts[order]
        first = np.flatnonzero(col.changes(keys >> 24))
        words = keys[first] >> 24
        forms = [sample.forms[word] for word in (words >> 1).tolist()]
        return cls(forms, words & 1 > 0, np.append(first, len(keys)), keys & (1 << 24) - 1, counts)

    @cached_property
    def by_form(self) -> dict[str, dict[int, int]]:
        found: dict[str, dict[int, int]] = {}
        owners = np.repeat(np.arange(len(self.forms)), np.diff(self.bounds)).tolist()
        for owner, tag, count in zip(owners, self.tags.tolist(), self.counts.tolist(), strict=True):
            own = found.setdefault(self.forms[owner], {})
            own[tag] = own.get(tag, 0) + count
        return found

    @cached_property
    def commonest_tag(self) -> int:
        return int(np.bincount(self.tags, self.counts).argmax())

    def usual(self, form: str) -> int:
        """The word's commonest tag, or if it is unknown the corpus's."""
        own = self.by_form.get(form)
        return max(own, key=own.__getitem__) if own else self.commonest_tag


def read_word_list(path: str | os.PathLike[str]) -> WordList:
    """Lines of a word and its tags. A word may have several lines, and spaces if a tab follows it."""
    found: dict[str, dict[str, None]] = {}
    for number, line in enumerate(read_text(Path(path), "lexicon").split("\n"), 1):
        word, tags = line.strip().partition("\t" if "\t" in line.strip() else " ")[::2]
        if word and not tags:
            raise CorpusError("a line has a word and then its tags, parted by tabs", f"{path}:{number}:1")
        if word:
            found.setdefault(word.strip(), {}).update(dict.fromkeys(tags.split()))
    return {word: tuple(tags) for word, tags in found.items()}
