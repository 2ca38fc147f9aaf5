"""Viterbi and forward-backward over sparse candidates, with a beam. Every method uses these."""

from typing import Any, NamedTuple

import numpy as np

from ..model.columns import Ints
from .kernel import kernel, mix
from .transitions import ANY, BOUNDARY, Transitions, probability

BEAM = 4.5  # paths that fall this far behind in log probability are dropped
_VALUES, _FIXED = 1 << 26, float(1 << 20)  # a cache entry is a hash, and below it a cost in fixed point
_COSTLY = 12  # levels; with more, a path must first pass with the bigram alone
STATE, TAG, JOINS, LEADS = range(4)
_CANDIDATE, _BEFORE, _BACK, _LOW, _HIGH, _STATE = range(6)


class Lattice(NamedTuple):
    """Word `i` has the candidates from `first[i]` up to `last[i]`, and at least one.

    A candidate is a row of state, tag, and two links. One that LEADS must be followed by the one that
    JOINS with the same number: together they are one multiword unit, and make one transition.
    """

    bounds: Ints  # of sentences
    first: Ints
    last: Ints
    candidates: Ints
    emissions: Any


class Posteriors(NamedTuple):
    """The candidates of word `i` have their probabilities from `start[i]` on, in order."""

    start: Ints
    probabilities: Any
    likelihood: float


def best_path(lattice: Lattice, transitions: Transitions, beam: float = BEAM) -> Ints:
    """The chosen candidate of each word."""
    chosen = np.zeros(len(lattice.first), np.int64)
    _run(lattice, transitions, beam, chosen, np.zeros(0), np.zeros((0, 0)))
    return chosen


def posteriors(
    lattice: Lattice, transitions: Transitions, beam: float = BEAM, expected: Any = None
) -> Posteriors:
    """If `expected` is a matrix, the expected count of each pair of states is added to it."""
    start = np.concatenate([[0], np.cumsum(lattice.last - lattice.first)]).astype(np.int64)
    found, pairs = np.zeros(start[-1]), np.zeros((0, 0)) if expected is None else expected
    return Posteriors(start, found, _run(lattice, transitions, beam, start, found, pairs))


def _run(
    lattice: Lattice, transitions: Transitions, beam: float, out: Ints, found: Any, expected: Any
) -> float:
    """The kernel allocates nothing. It stops at a sentence whose paths do not fit, and is given more room."""
    given: list[Any] = [*(np.ascontiguousarray(part, np.int64) for part in lattice[:-1]), lattice.emissions]
    count = len(lattice.bounds) - 1
    edges = np.zeros(int(np.diff(lattice.bounds).max(initial=0)) + 4, np.int64)
    done, room, likelihood = 0, 1 << 14, 0.0
    while done < count:
        work = np.empty((room, 6), np.int32), np.empty(room), np.empty(room), edges
        arguments: list[Any] = [done, *given, *transitions, beam, *work, out, found, expected]
        done, gained = _decode(*arguments)
        room, likelihood = 4 * room, likelihood + gained
    return likelihood


@kernel
def _decode(
    done: int, bounds: Ints, first: Ints, last: Ints, candidates: Ints, emissions: Any,
    dense: Any, order: int, views: Ints, levels: Ints, weights: Any, table: Ints, cache: Ints,
    beam: float, paths: Ints, scores: Any, share: Any, edges: Ints, out: Ints, found: Any, expected: Any,
) -> tuple[int, float]:  # fmt: skip
    """A path is a candidate and the state before it. Those of one word lie together, sorted by candidate.

    With room in `found` the paths are summed, and otherwise the best is taken.
    """

    def cached(a: Any, b: Any, c: int) -> float:
        if len(dense):
            return dense[b, c]
        # The successors of one pair are neighbours in the cache, as far as their numbers allow.
        pair = mix(a, b)
        slot, mark = (pair + c) & (len(cache) - 1), (pair ^ c << 40) & -_VALUES | _VALUES
        if cache[slot] & -_VALUES != mark:
            cost = -np.log(probability(views, levels, weights, table, a, b, c))
            cache[slot] = mark | min(max(int(cost * _FIXED), 0), _VALUES - 1)
        return (cache[slot] & _VALUES - 1) * (-1 / _FIXED)

    def transition(path: int, state: int) -> float:
        return cached(np.int64(paths[path, _BEFORE]), np.int64(paths[path, _STATE]), state)

    def leads(path: int) -> int:
        return candidates[paths[path, _CANDIDATE], LEADS] if paths[path, _CANDIDATE] >= 0 else 0

    summing, likelihood = len(found) > 0, 0.0
    guessing = beam < np.inf and order > 2 and len(levels) > _COSTLY
    for sentence in range(done, len(bounds) - 1):
        begin, size = bounds[sentence], bounds[sentence + 1] - bounds[sentence]
        paths[0, _CANDIDATE] = -1
        paths[0, _BEFORE] = BOUNDARY
        paths[0, _STATE] = BOUNDARY
        scores[0] = 0.0
        edges[1] = 1
        linked = False
        for step in range(size + 1):  # the last goes to the boundary
            low, high = edges[step], edges[step + 1]
            start, stop = (first[begin + step], last[begin + step]) if step < size else (-1, 0)
            if high + (stop - start) * (high - low) > len(scores):
                return sentence, likelihood
            top, floor, leading = high, -np.inf, False
            forced = high - low == 1 and stop - start == 1 and not summing  # so its score decides nothing
            for candidate in range(start, stop):
                state, joins, leader, emission = BOUNDARY, 0, False, 0.0
                if candidate >= 0:
                    state, emission = candidates[candidate, STATE], emissions[candidate]
                    joins, leader = candidates[candidate, JOINS], candidates[candidate, LEADS] != 0
                group, apart = low, order > 2 and candidate >= 0
                while group < high:
                    path, back, most, total, hope = group, -1, -np.inf, 0.0, 0.0
                    if guessing and candidate >= 0 and not joins and floor > -np.inf:
                        hope = cached(np.int64(ANY), np.int64(paths[group, _STATE]), state)
                    while path < high and (not apart or paths[path, _CANDIDATE] == paths[group, _CANDIDATE]):
                        score = scores[path] + emission
                        # A transition only lowers the score, so a path that is behind already needs none.
                        if (
                            score + hope > floor
                            and (summing or score > most)
                            and joins == (leads(path) if linked else 0)
                        ):
                            score += 0.0 if joins or forced else transition(path, state)
                            if summing:
                                total = (
                                    total * np.exp(most - score) + 1
                                    if score > most
                                    else total + np.exp(score - most)
                                )
                            if score > most:
                                most, back = score, path
                        path += 1
                    if most > floor:
                        before = (
                            paths[back, _BEFORE] if joins else paths[back, _STATE] if order > 2 else BOUNDARY
                        )
                        paths[top, _CANDIDATE] = candidate
                        paths[top, _BEFORE] = before
                        paths[top, _STATE] = state
                        paths[top, _BACK], paths[top, _LOW], paths[top, _HIGH] = back, group, path
                        scores[top], top = most + np.log(total) if summing else most, top + 1
                        floor, leading = floor if leader else max(floor, most - beam), leading or leader
                    group = path
            kept, linked = high, leading
            for path in range(high, top):
                if scores[path] >= floor:
                    if kept < path:
                        for field in range(6):
                            paths[kept, field] = paths[path, field]
                        scores[kept] = scores[path]
                    kept += 1
            edges[step + 2] = kept
        end = edges[size + 1]
        likelihood += scores[end]
        if not summing:
            path = end
            for step in range(size - 1, -1, -1):
                path = paths[path, _BACK]
                out[begin + step] = paths[path, _CANDIDATE]
            continue
        # Each path hands its share of the probability back to those that it came from.
        for path in range(end + 1):
            share[path] = path == end
        for step in range(size, -1, -1):
            for path in range(edges[step + 1], edges[step + 2]):
                candidate, state, joins = paths[path, _CANDIDATE], paths[path, _STATE], 0
                if share[path] == 0:
                    continue
                if candidate >= 0:
                    found[out[begin + step] + candidate - first[begin + step]] += share[path]
                    joins = candidates[candidate, JOINS]
                best = paths[path, _BACK]
                most, total = scores[best] + (0.0 if joins else transition(best, state)), 0.0
                for handing in (False, True):
                    for back in range(paths[path, _LOW], paths[path, _HIGH]):
                        if leads(back) == joins:
                            part = (
                                1.0
                                if back == best
                                else np.exp(scores[back] + (0.0 if joins else transition(back, state)) - most)
                            )
                            if not handing:
                                total += part
                                continue
                            share[back] += share[path] * part / total
                            if len(expected):
                                expected[paths[back, _STATE], state] += share[path] * part / total
    return len(bounds) - 1, likelihood
