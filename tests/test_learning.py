import itertools
import random

import numpy as np
import pytest
from support import generated, run

import corpustools
from corpustools.tagging.learner import learned, templates


def fits(layers, bounds, word, tag, values):
    low = max(b for b in bounds if b <= word)
    high = min(b for b in bounds if b > word)

    def at(layer, place):
        return layers[layer][place] if low <= place < high else 0 if place in (low - 1, high) else -1

    return layers["tag"][word] == tag and all(at(n, word + d) == value for (n, d), value in values.items())


@pytest.mark.parametrize("fixed", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_each_rule_gains_as_much_as_brute_force_finds(seed, fixed):
    chance, bounds, kinds = random.Random(seed), [0, 1, 9, 11, 30, 48], templates("t-1 t2 w0,t1")
    tags, forms, gold, start = ([chance.randint(1, 3) for _ in range(48)] for _ in range(4))
    layers, current = {"tag": tags, "form": forms}, start if fixed else tags
    arrays = {name: np.array(values) for name, values in layers.items()}
    rules = list(
        learned(arrays, np.array(gold), np.array(bounds), kinds, np.array(start) if fixed else None, 1)
    )

    def gain(tag, values, to):
        words = [word for word in range(48) if fits(layers, bounds, word, tag, values)]
        return sum((gold[word] == to) - (gold[word] == current[word]) for word in words)

    def best():
        return max(
            gain(tag, dict(zip(kind, values, strict=True)), to)
            for kind in kinds
            for values in itertools.product(range(4), repeat=len(kind))
            for tag, to in itertools.product((1, 2, 3), repeat=2)
        )

    assert len(rules) > 3
    for rule in rules:
        assert rule.mends - rule.breaks == gain(*rule[:3]) == best()
        for word in [word for word in range(48) if fits(layers, bounds, word, rule.tag, rule.values)]:
            current[word] = rule.to
    assert best() < 1


@pytest.mark.parametrize("start", ["unigram", "hmm"])
def test_rules_beat_the_baseline_and_survive_saving(start, tmp_path):
    known, new = list(generated(1500)), list(generated(300, 1))
    model = corpustools.train(known, tmp_path / "model", "brill", start=start)
    baseline = corpustools.evaluate(new, model=corpustools.train(known, method="unigram")).accuracy
    accuracy = corpustools.evaluate(new, model=model).accuracy
    assert corpustools.evaluate(new, model=tmp_path / "model").accuracy == accuracy > baseline
    assert corpustools.train(known, method="brill", start=start).rules == model.rules


def test_edited_rules_apply_in_order_and_respect_a_lexicon(saved, tmp_path):
    model = corpustools.train([[("to", "TO"), ("sail", "NN")], [("go", "VB"), ("on", "RP")]], method="brill")
    (rules := tmp_path / "rules.yaml").write_text(
        "rules:\n  - {tag: NN, before: [{form: to}], to: VB}\n  - {tag: NN, before: [{tag: VB}], to: RP}\n"
    )
    text = [[("To", None), ("sail", None), ("sail", None)]]

    def tags(**options):
        return next(iter(corpustools.tagged(text, model, rules=rules, **options))).tags[1:]

    assert tags() == ["VB", "RP"]
    assert tags(lexicon=saved("sail NN VB\n")) == ["VB", "NN"]
    rules.write_text("rules:\n  - {tag: NN, to: XX}\n")
    with pytest.raises(corpustools.CorpusError, match="no tag 'XX'"):
        tags()


def test_a_learned_map_tells_have_from_have(tmp_path):
    chance, rows = random.Random(0), []
    for _ in range(200):
        verb, noun = (
            chance.choice(["left", "sailed", "won"]),
            chance.choice(["oars", "null", "no #1", "a: b"]),
        )
        ending = chance.choice(
            [
                [("have", "VBP", "AUX"), (verb, "VBN", "VERB")],
                [("have", "VBP", "VERB"), (noun, "NNS", "NOUN")],
                [("row", "VBP", "VERB")],
            ]
        )
        rows.append([("we", "PRP", "PRON"), *ending, (",", ",", "PUNCT")])
    fine, coarse = ([[(row[0], row[n]) for row in sentence] for sentence in rows] for n in (1, 2))
    found = corpustools.learn_map(fine, coarse, tmp_path / "map.yaml", tagset="ptb")
    assert found.accuracy == 1 > found.table_accuracy
    assert "JJ" in found.unseen
    assert "VBP" not in found.unseen
    assert (
        corpustools.reduced(corpustools.Corpus.from_tagged(fine), map=tmp_path / "map.yaml").tagged()
        == coarse
    )


def test_a_map_needs_two_layers(saved, tmp_path):
    result = run("tagset", "learn-map", saved("Fog/NN lifts/VBZ\n"), "-o", tmp_path / "map.yaml")
    assert result.returncode == 2
    assert "--to-tag" in str(result.stderr)


def test_a_map_learned_from_ewt(corpora, tmp_path):
    train, test = (corpora / f"UD_English-EWT/en_ewt-ud-{name}.conllu" for name in ("train", "test"))
    corpustools.learn_map(train, output=tmp_path / "map.yaml")
    found = corpustools.reduced(
        corpustools.Corpus.from_tagged(corpustools.read(test).tagged()), map=tmp_path / "map.yaml"
    )
    assert corpustools.evaluate(corpustools.read(test, tag="upos"), found).accuracy >= 0.99
