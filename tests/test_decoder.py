"""The decoder against brute force, and the transitions against the axioms."""

import itertools
import random

import numpy as np
import pytest
from support import generated

import corpustools
from corpustools.tagging.decoder import Lattice, best_path, posteriors
from corpustools.tagging.transitions import from_matrix, probability


def positional(sentences):
    chance = random.Random(1)
    for sentence in generated(sentences):
        agreement = "".join(chance.choice(values) for values in ("MFN", "SP", "123456"))
        yield [(word + agreement[:2], tag[0] + tag[-1] + agreement) for word, tag in sentence]


@pytest.fixture(scope="module", params=["trigrams", "bigrams", "factored"])
def transitions(request):
    corpus = positional(400) if request.param == "factored" else generated(300)
    return corpustools.train(list(corpus), order=2 if request.param == "bigrams" else 3).method.transitions


def chance_of(transitions, a, b, c):
    return probability(*transitions[2:6], a if transitions.order > 2 else 0, b, c)


def test_transitions_sum_to_one(transitions):
    states = range(len(transitions.views))
    for a, b in random.Random(2).sample(list(itertools.product(states, states)), 20):
        # Factors leave a share to combinations of attributes that are no tag.
        least = 0.5 if len(transitions.levels) > 12 else 0.99
        assert least < sum(chance_of(transitions, a, b, c) for c in states) < 1 + 1e-9


@pytest.mark.parametrize("seed", range(12))
def test_viterbi_and_posteriors_equal_brute_force(transitions, seed):
    chance = np.random.default_rng(seed)
    sizes = chance.integers(1, 4, chance.integers(1, 6))
    last = np.cumsum(sizes)
    rows = np.zeros((last[-1], 4), np.int64)
    rows[:, 0] = chance.integers(1, len(transitions.views), len(rows))
    lattice = Lattice(np.array([0, len(sizes)]), last - sizes, last, rows, chance.normal(size=len(rows)))
    scores = {}
    for path in itertools.product(*map(range, lattice.first, lattice.last)):
        states = [0, 0, *rows[list(path), 0], 0]
        steps = [chance_of(transitions, *states[n : n + 3]) for n in range(len(path) + 1)]
        scores[path] = np.prod(steps) * np.exp(lattice.emissions[list(path)].sum())
    assert tuple(best_path(lattice, transitions, np.inf)) == max(scores, key=scores.get)
    found, total = posteriors(lattice, transitions, np.inf), sum(scores.values())
    expected = [
        sum(score for path, score in scores.items() if row in path) / total for row in range(len(rows))
    ]
    assert found.probabilities == pytest.approx(expected, abs=1e-5)
    assert found.likelihood == pytest.approx(np.log(total), abs=1e-4)


def test_expected_counts_are_those_of_all_paths():
    matrix = np.array([[1, 0.9, 0.1], [1, 0.3, 0.7], [1, 0.6, 0.4]])
    rows = np.array([[1, 1, 0, 0], [2, 2, 0, 0]])
    lattice, expected = (
        Lattice(np.array([0, 2]), np.array([0, 0]), np.array([2, 2]), rows, np.zeros(2)),
        np.zeros((3, 3)),
    )
    posteriors(lattice, from_matrix(np.log(matrix)), np.inf, expected)
    assert expected[1:, 1:] == pytest.approx(np.array([[0.27, 0.63], [0.06, 0.04]]))
