"""Transformation-based learning: take the rule that gains most, apply it, and recount only around it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..model import columns as col
from ..model.columns import Ints
from .kernel import kernel, mix

Atom = tuple[str, int]  # a layer, and the distance from the word
Template = tuple[Atom, ...]

EDGE, NOTHING = 0, -1  # the value next to a sentence, and one that no rule may ask for
_GAP = [EDGE, NOTHING, NOTHING, NOTHING, EDGE]  # so a template reaches three words at most
_WIDEST, _STEP = 3, 1 << 14
_CONDITION, _TEMPLATE, _FROM, _TO, _VALUES = range(5)  # the fields of a candidate


class Learned(NamedTuple):
    tag: int
    values: dict[Atom, int]
    to: int
    mends: int
    breaks: int


def templates(text: str) -> list[Template]:
    """`t-1,w0` is the tag before the word, together with the word."""
    layers = {"t": "tag", "w": "form"}
    return [tuple((layers[atom[0]], int(atom[1:])) for atom in item.split(",")) for item in text.split()]


@kernel
def _slot(table: Any, key: Any) -> Any:
    mask = len(table) - 1
    slot = key >> 1 & mask
    while table[slot, 0] != key | 1 and table[slot, 0]:
        slot = slot + 1 & mask
    return slot


@kernel
def _claimed(table: Any, key: Any, used: Any) -> Any:
    slot = _slot(table, key)
    used[0] += table[slot, 0] == 0
    table[slot, 0] = key | 1
    return slot


@kernel
def _move(old: Any, table: Any) -> None:
    for row in range(len(old)):
        if old[row, 0]:
            slot = _slot(table, old[row, 0])
            table[slot, 0], table[slot, 1] = old[row, 0], old[row, 1]


@kernel
def _count(text: Any, words: Any, sign: int, shapes: Any, state: Any) -> None:
    """The table has how many right words meet each condition, and the row of each candidate."""
    layers, current, gold, fixed = text
    table, candidates, mends, used = state
    for word in words:
        right = current[word] == gold[word]
        for number in range(len(shapes)):
            key, usable = mix(number, layers[0, word]), True
            for atom in range(_WIDEST):
                if shapes[number, atom, 0] >= 0:
                    value = layers[shapes[number, atom, 0], word + shapes[number, atom, 1]]
                    key, usable = mix(key, value), usable and value != NOTHING
            if usable and right:
                table[_claimed(table, key, used), 1] += sign
                if fixed:  # a rule for this word's own tag would not break it
                    table[_claimed(table, mix(mix(key, gold[word]), 0), used), 1] += sign
            elif usable:
                slot = _claimed(table, mix(key, gold[word]), used)
                if not table[slot, 1]:
                    row = table[slot, 1] = used[1]
                    used[1] += 1
                    candidates[row, _CONDITION], candidates[row, _TEMPLATE] = key, number
                    candidates[row, _FROM], candidates[row, _TO] = layers[0, word], gold[word]
                    for atom in range(_WIDEST):
                        layer, distance = shapes[number, atom, 0], shapes[number, atom, 1]
                        candidates[row, _VALUES + atom] = layers[layer, word + distance]
                mends[table[slot, 1]] += sign


@kernel
def _best(table: Any, candidates: Any, mends: Any, least: int, fixed: bool) -> int:
    """Of equal gains, the earlier template wins, since it is the simpler."""
    best, gain = 0, least
    for row in range(1, len(mends)):
        if mends[row] >= gain:
            key = candidates[row, _CONDITION]
            spared = table[_slot(table, mix(mix(key, candidates[row, _TO]), 0)), 1] if fixed else 0
            own = mends[row] - table[_slot(table, key), 1] + spared
            simpler = not best or candidates[row, _TEMPLATE] < candidates[best, _TEMPLATE]
            if own > gain or (own == gain and simpler):
                best, gain = row, own
    return best


class _Counts:
    def __init__(self, text: Any, shapes: Any) -> None:
        self._text, self._shapes, self._used = text, shapes, col.ints([0, 1])
        self._table = np.zeros((2 << min(len(text[1]) * len(shapes) // 3, 1 << 22).bit_length(), 2), np.int64)
        self._candidates = np.zeros((1, _VALUES + _WIDEST), np.int64)
        self._mends = np.zeros(1, np.int32)  # apart, since each round reads them all

    def add(self, words: Ints, sign: int) -> None:
        for start in range(0, len(words), _STEP):
            part = words[start : start + _STEP]
            keys, rows = (self._used + col.ints([2, 1]) * len(part) * len(self._shapes)).tolist()
            if 3 * keys > 2 * len(self._table):
                old, self._table = self._table, np.zeros((1 << (2 * keys).bit_length(), 2), np.int64)
                _move(old, self._table)
            if rows > len(self._candidates):
                self._candidates = np.pad(self._candidates, ((0, rows), (0, 0)))
                self._mends = np.pad(self._mends, (0, rows))
            _count(
                self._text, part, sign, self._shapes, (self._table, self._candidates, self._mends, self._used)
            )

    def best(self, least: int) -> list[int] | None:
        row = _best(self._table, self._candidates, self._mends[: self._used[1]], least, self._text[3])
        return self._candidates[row].tolist() if row else None


def learned(
    layers: Mapping[str, Ints],
    gold: Ints,
    bounds: Ints,
    kinds: Sequence[Template],
    start: Ints | None = None,
    least: int = 2,
) -> Iterator[Learned]:
    """Rules in the order of learning, for as long as one gains `least` words.

    Rules rewrite the layer `tag`. Given `start` they rewrite that instead, and the tags stay as they are.
    """
    places = np.arange(len(gold)) + len(_GAP) * np.repeat(np.arange(1, len(bounds)), np.diff(bounds))

    def spread(values: Ints) -> Any:
        return np.insert(values.astype(np.int32), np.repeat(bounds, len(_GAP)), np.tile(_GAP, len(bounds)))

    names = ["tag", *(name for name in layers if name != "tag")]
    matrix, wanted = np.stack([spread(layers[name]) for name in names]), spread(gold)
    current = matrix[0] if start is None else spread(start)
    shapes = np.tile([-1, 0], (len(kinds), _WIDEST, 1))
    for shape, kind in zip(shapes, kinds, strict=True):
        shape[: len(kind)] = [(names.index(layer), distance) for layer, distance in kind]
    reach = {0, *(-at for kind in kinds for layer, at in kind if layer == "tag" and start is None)}
    is_word = col.flagged(places, len(wanted))
    counts = _Counts((matrix, current, wanted, start is not None), shapes)
    counts.add(places, 1)
    while best := counts.best(least):
        values, to = dict(zip(kinds[best[_TEMPLATE]], best[_VALUES:], strict=False)), best[_TO]
        words = np.flatnonzero(matrix[0] == best[_FROM])
        for (layer, distance), value in values.items():
            words = words[matrix[names.index(layer)].take(words + distance, mode="clip") == value]
        words = words[is_word[words] & (current[words] != to)]
        mends, breaks = int((wanted[words] == to).sum()), int((wanted[words] == current[words]).sum())
        near = col.union(*(words + distance for distance in reach))
        counts.add(near := near[is_word[near]], -1)
        current[words] = to
        counts.add(near, 1)
        yield Learned(best[_FROM], values, to, mends, breaks)
