"""P(state | the two before it), as chains of counts with Witten-Bell smoothing.

A level counts one view of the trigrams: some class of each of the first two states, what is given of
the third, and what is predicted of it. A chain of levels runs from general to specific, and its result is
one factor of the probability, as in Schmid and Laws (2008). Only what was seen is stored.
"""

from typing import Any, NamedTuple

import numpy as np

from ..model.columns import Ints
from .kernel import kernel, mix

# How a level begins: on the level before, on a uniform guess, or on the product of all chains so far.
REFINES, FRESH, ABSORBS = range(3)
BOUNDARY = 0  # the state before and after a sentence
FORBIDDEN = -1e4  # in place of log 0, so that a sentence with no allowed path still has a best one
ANY = -1  # in place of the first state, for a bigram
_CACHE_BITS = 21


class Transitions(NamedTuple):
    """Either `dense` has the log probabilities of a bigram model, or the levels give them."""

    dense: Any
    order: int
    views: Ints  # for each state, its class in each view
    # A row has the views of the first state, the second, the given and the predicted; how it begins; how many
    # outcomes it has; and whether it counts kinds of trigram rather than tokens, as Kneser and Ney do.
    levels: Ints
    weights: Any  # for each level, how much one distinct outcome speaks for backing off
    table: Ints  # rows of a hash and a count; for a context the count also holds its distinct outcomes
    cache: Ints  # of the trigrams that were asked for lately


def from_matrix(logs: Any) -> Transitions:
    nothing = np.zeros((1, 2), np.int64)
    return Transitions(
        np.ascontiguousarray(logs, np.float64), 2, nothing, nothing[:0], np.zeros(0), nothing, nothing[0]
    )


def from_counts(order: int, views: Ints, levels: Ints, weights: Any, trigrams: Ints) -> Transitions:
    """`trigrams` has rows of three states and a count."""
    views, levels, trigrams = (np.ascontiguousarray(part, np.int64) for part in (views, levels, trigrams))
    size = 1 << (6 * len(trigrams)).bit_length()
    while not _count(views, levels, trigrams, table := np.zeros((size, 2), np.int64)):
        size *= 2
    return Transitions(
        np.zeros((0, 0)), order, views, levels, weights.astype(np.float64), table, np.zeros(0, np.int64)
    )


def with_fresh_cache(transitions: Transitions) -> Transitions:
    return transitions._replace(cache=np.zeros(1 << _CACHE_BITS, np.int64))


@kernel
def _slot(table: Ints, key: int) -> int:
    slot = (key >> 20) & (len(table) - 1)
    while table[slot, 0] != key and table[slot, 1] != 0:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@kernel
def _context(views: Ints, levels: Ints, n: int, a: int, b: int, c: int) -> Any:
    return mix(
        mix(n, views[a, levels[n, 0]] << 42 | views[b, levels[n, 1]] << 21 | views[c, levels[n, 2]]), 0
    )


@kernel
def _count(views: Ints, levels: Ints, trigrams: Ints, table: Ints) -> bool:
    """False if the table is too small."""
    used = 0
    for n in range(len(levels)):
        for row in range(len(trigrams)):
            a, b, c, count = trigrams[row, 0], trigrams[row, 1], trigrams[row, 2], trigrams[row, 3]
            if levels[n, 6]:
                count = 1
            context = _context(views, levels, n, a, b, c)
            event = mix(context, views[c, levels[n, 3]])
            slot = _slot(table, event)
            new = int(table[slot, 1] == 0)
            table[slot, 0], table[slot, 1] = event, table[slot, 1] + count
            slot = _slot(table, context)
            used += new + int(table[slot, 1] == 0)
            table[slot, 0], table[slot, 1] = context, table[slot, 1] + (count << 21) + new
            if 10 * used > 7 * len(table):
                return False
    return True


@kernel
def probability(views: Ints, levels: Ints, weights: Any, table: Ints, a: Any, b: Any, c: int) -> float:
    product = chain = 1.0
    for n in range(len(levels)):
        if levels[n, 4] == FRESH:
            product, chain = product * chain, 1 / levels[n, 5]
        elif levels[n, 4] == ABSORBS:
            product, chain = 1.0, product * chain
        if a == ANY and levels[n, 0] != 0:  # view 0 sees nothing
            continue
        context = _context(views, levels, n, max(a, 0), b, c)
        seen = table[_slot(table, context), 1]
        if seen > 0:
            spare = weights[n] * (seen & (1 << 21) - 1)
            count = table[_slot(table, mix(context, views[c, levels[n, 3]])), 1]
            chain = (count + spare * chain) / ((seen >> 21) + spare)
    return product * chain
