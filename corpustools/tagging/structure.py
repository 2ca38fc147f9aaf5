"""The attributes that tags are made of, from their tagset or else from their spelling."""

import re
from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from ..model import columns as col
from ..model.columns import Ints
from ..tagsets.tagset import Tagset

_MANY_TAGS = 120  # with fewer, whole tags are counted well enough
_AGREEING = 3  # attributes that get a factor of their own


def numbered(values: Iterable[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return col.ints([numbers.setdefault(value, len(numbers)) for value in values])


def _pieces(tag: str, tagset: Tagset | None, spelt: bool) -> dict[str, str]:
    if tagset and (analysis := tagset.analyse(tag)):
        part = analysis.parts[0]
        slots = {name: value for name, value in part.slots.items() if value != tagset.settings.get("blank")}
        return slots or {"pos": part.tag}
    if not spelt:
        return {"pos": tag}
    pieces = re.split(r"[:.|_]", tag) if re.search(r"\w\w[:.|_]\w|\w[:.|_]\w\w", tag) else list(tag)
    return {f"{number or 'pos'}": piece for number, piece in enumerate(pieces) if piece != "-" or not number}


class Structure:
    """`values[a]` numbers each tag's value of attribute `a`, with 0 for none. The first is the word class."""

    def __init__(self, tags: Sequence[str], tagset: Tagset | None) -> None:
        pieces = [_pieces(tag, tagset, len(tags) > _MANY_TAGS) for tag in tags]
        names = list(dict.fromkeys(name for own in pieces for name in own))[:24]
        self.values = np.array([numbered([None, *(own.get(name) for own in pieces)])[1:] for name in names])

    def agreeing(self, first: Ints, second: Ints) -> list[int]:
        """The attributes that neighbours share most often beyond chance, the strongest first."""
        gains = []
        for values in self.values[1:]:
            a, b = values[first], values[second]
            both = (a > 0) & (b > 0)
            shares = np.bincount(a[both]) / max(both.sum(), 1)
            gains.append(float((a == b)[both].sum() - both.sum() * (shares**2).sum()))
        order = sorted(range(len(gains)), key=lambda n: -gains[n])[:_AGREEING]
        return [n + 1 for n in order if gains[n] > len(first) / 100]
