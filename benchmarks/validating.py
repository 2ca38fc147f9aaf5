"""Finding wrong tags, and round trips."""

import os
from collections import defaultdict
from random import Random

import numpy as np
from material import CORPORA, OUT, row, table
from timing import once, ours

import corpustools
from corpustools.training import sample_of
from corpustools.validation.evidence import gather

EWT = CORPORA / "UD_English-EWT"
Text = list[list[tuple[str, str]]]


def planted(text: Text, own_tags: bool, seed: int) -> tuple[Text, set[tuple[int, int]]]:
    """With 1% of the tags redrawn: from all other tags, or from the word's other tags."""
    chance, text, tags = Random(seed), [list(sentence) for sentence in text], defaultdict(set)
    for word, tag in (pair for sentence in text for pair in sentence):
        tags[word].add(tag)
    every = set().union(*tags.values())
    places = [(s, t) for s, sentence in enumerate(text) for t in range(len(sentence))]
    wrong = chance.sample(
        [(s, t) for s, t in places if not own_tags or len(tags[text[s][t][0]]) > 1], len(places) // 100
    )
    for s, t in wrong:
        word, tag = text[s][t]
        text[s][t] = word, chance.choice(sorted((tags[word] if own_tags else every) - {tag}))
    return text, set(wrong)


def average_precision(text: Text, wrong: set[tuple[int, int]], judged: set[int] | None = None) -> float:
    ranked = [(s.sentence - 1, s.token - 1) for s in corpustools.audit(text, top=10**6).suspects]
    hits = np.array([place in wrong for place in ranked if judged is None or place[0] in judged])
    return float((np.cumsum(hits) / np.arange(1, len(hits) + 1))[hits].sum() / len(wrong))


def audit() -> None:
    table("Errors in EWT", "How many", "Average precision")
    for name, paths in (("all files", EWT), ("the training file", EWT / "en_ewt-ud-train.conllu")):
        for kind, own_tags in (("any other tag", False), ("another tag of the word", True)):
            text, wrong = planted(corpustools.read(paths).tagged(), own_tags, seed=1)
            row(f"1% given {kind}, {name}", len(wrong), f"{average_precision(text, wrong):.3f}")
    old = corpustools.read(CORPORA / "UD_English-EWT-r2.2").tagged()
    now = {tuple(s.forms): s.tags for s in corpustools.read(EWT / "en_ewt-ud-dev.conllu")}
    tags = {
        s: now[words]
        for s, sentence in enumerate(old)
        if (words := tuple(word for word, _ in sentence)) in now
    }
    wrong = {(s, t) for s, own in tags.items() for t, tag in enumerate(own) if tag != old[s][t][1]}
    text = old + corpustools.read(EWT / "en_ewt-ud-train.conllu").tagged()
    row("real: corrected since release 2.2", len(wrong), f"{average_precision(text, wrong, set(tags)):.3f}")
    table("Brown, on two cores", "Time", "Peak memory")
    own = os.sched_getaffinity(0)
    os.sched_setaffinity(0, range(2))
    for command in (("audit", "-o", OUT), ("roundtrip",)):
        timing = once(ours(*command, CORPORA / "brown"))
        row(command[0], f"{timing.seconds:.0f} s", f"{timing.megabytes:.0f} MB")
    os.sched_setaffinity(0, own)


def audit_weights() -> None:
    """Fit the two logistic models of `validation/evidence.py` by Newton's method. No real error is used."""
    clean, sets = corpustools.read(EWT / "en_ewt-ud-train.conllu").tagged(), []
    for own_tags, seed in ((False, 101), (False, 102), (True, 103), (True, 104)):
        text, wrong = planted(clean, own_tags, seed)
        sample, tagset = sample_of(corpustools.Corpus.from_tagged(text).batches(), None)
        evidence = gather(sample, tagset, None)
        is_wrong = np.isin(evidence.rows, [sample.bounds[s] + t for s, t in wrong])
        sets.append(
            (np.stack(list(evidence.features.values()), axis=1), is_wrong, np.full(len(is_wrong), own_tags))
        )
    x, y, confused = map(np.concatenate, zip(*sets, strict=True))
    fitted = []
    for share in (~confused, np.where(confused, 1, 0.3)):
        weights = np.zeros(x.shape[1])
        for _ in range(30):
            p = 1 / (1 + np.exp(-x @ weights))
            curvature = (x.T * share * p * (1 - p)) @ x + np.eye(len(weights))
            weights -= np.linalg.solve(curvature, x.T @ (share * (p - y)) + weights)
        fitted.append(weights)
    for name, slip, confusion in zip(evidence.features, *fitted, strict=True):
        print(f'    "{name}": ({slip:.2f}, {confusion:.2f}),')
