"""What every method of tagging has, and the baseline."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np

from ..model import columns as col
from ..model.columns import Ints, Mask
from ..tagsets import documents
from .decoder import BEAM
from .lexicon import Lexicon, WordList
from .rules import Rules
from .sample import Sample
from .transitions import Transitions, from_matrix


class Entries(NamedTuple):
    """The candidates of some words: those of word `i` run from `bounds[i]` up to `bounds[i + 1]`."""

    bounds: Ints
    tags: Ints
    states: Ints
    emissions: Any


class Method(ABC):
    """`facts` is JSON, and `arrays` are numbers. Together they are all that a model file holds."""

    name: ClassVar[str]
    shape: ClassVar[dict[str, Any]] = {}  # of the facts that are its own
    beam = BEAM

    def __init__(self, facts: dict[str, Any], arrays: dict[str, Any]) -> None:
        self.facts, self.arrays = facts, arrays
        self.tags: list[str] = facts["tags"]  # number 0 is the sentence boundary
        self.lexicon = Lexicon(facts["forms"], *(arrays[f"lexicon.{name}"] for name in _LEXICON))

    @cached_property
    def word_list(self) -> WordList:
        """Words whose tags were given from outside."""
        return {word: tuple(tags) for word, tags in (self.facts.get("word_list") or {}).items()}

    @cached_property
    def document(self) -> documents.Document | None:
        text = self.facts.get("rules")
        return documents.parse(Path("rules.yaml"), "rules", text) if text else None

    @cached_property
    def rules(self) -> Rules | None:
        """What makes it a Brill tagger."""
        return Rules(self.document) if self.document else None

    def check(self) -> None:
        """Raise ValueError if a kernel could be led outside an array. Kernels do not check their indexes."""
        lexicon = self.lexicon
        require(not self.rules or self.rules.tags <= {*self.tags})
        require_groups(lexicon.bounds, len(lexicon.forms), lexicon.tags, len(self.tags), least=1)
        require_numbers(lexicon.counts, lexicon.tags.shape, 1 << 40)
        require(lexicon.opening.shape == (len(lexicon.forms),) and lexicon.counts.min() > 0)

    @property
    @abstractmethod
    def transitions(self) -> Transitions:
        """Made anew each time, since its cache serves one thread."""

    @abstractmethod
    def entries(self, forms: Sequence[str], opening: Mask, allowed: Sequence[Sequence[int]]) -> Entries:
        """A word with `allowed` tags gets just those. A number beyond `tags` is a tag that is new to the model."""


_LEXICON = ("opening", "bounds", "tags", "counts")


def require(holds: object) -> None:
    if not holds:
        raise ValueError("its parts do not fit together")


def require_numbers(values: Any, shape: tuple[int, ...], limit: int) -> None:
    require(values.dtype.kind == "i" and values.shape == shape and ((values >= 0) & (values < limit)).all())


def require_weights(values: Any, shape: tuple[int, ...], least: float = 0.0) -> None:
    require(values.dtype.kind == "f" and values.shape == shape and ((values >= least) & (values < 1e6)).all())


def require_groups(bounds: Any, count: int, members: Any, limit: int, least: int = 0) -> None:
    require_numbers(bounds, (count + 1,), len(members) + 1)
    require_numbers(members, (bounds[-1],), limit)
    require(bounds[0] == 0 and (np.diff(bounds) >= least).all())


def basics(sample: Sample) -> tuple[Lexicon, dict[str, Any], dict[str, Any]]:
    lexicon = Lexicon.of(sample)
    facts = {
        "tags": sample.tags,
        "forms": lexicon.forms,
        "tokens": len(sample),
        "sentences": sample.sentences,
    }
    return lexicon, facts, {f"lexicon.{name}": getattr(lexicon, name) for name in _LEXICON}


def flattened(lists: Sequence[Sequence[int]]) -> tuple[Ints, Ints]:
    return np.cumsum(col.ints([0, *map(len, lists)])), col.ints([item for items in lists for item in items])


class Unigram(Method):
    """Each word's commonest tag."""

    name = "unigram"

    @classmethod
    def train(cls, sample: Sample) -> "Unigram":
        return cls(*basics(sample)[1:])

    @property
    def transitions(self) -> Transitions:
        return from_matrix(np.zeros((1, 1)))

    def entries(self, forms: Sequence[str], opening: Mask, allowed: Sequence[Sequence[int]]) -> Entries:
        lexicon, lists, counts = self.lexicon, [], []
        overall = np.bincount(lexicon.tags, lexicon.counts, len(self.tags)) / lexicon.counts.sum()
        guesses, guessing = dict[str, int](), self.rules and self.rules.guess
        if self.rules and guessing:
            new = [form for form in forms if form not in lexicon.by_form]
            numbers = {tag: number for number, tag in enumerate(self.tags)}
            guesses = {form: numbers[tag] for form, tag in zip(new, self.rules.guessed(new), strict=True)}
        for form, given, opens in zip(forms, allowed, opening.tolist(), strict=True):
            own = lexicon.by_form.get(form) or lexicon.by_form.get(
                form.lower() if opens and guessing else form, {}
            )
            lists.append(given or list(own) or [guesses.get(form, lexicon.commonest_tag)])
            counts += [
                own.get(tag) or (overall[tag] if tag < len(overall) else 0) + 1e-9 for tag in lists[-1]
            ]
        bounds, tags = flattened(lists)
        return Entries(bounds, tags, np.zeros(len(tags), np.int64), np.log(np.array(counts, np.float64)))
