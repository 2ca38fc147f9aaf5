import io
import json
import random
import zipfile
from itertools import pairwise

import numpy as np
import pytest
from support import FIXTURES, FORMATS, SAMPLES, block_size, generated, run, text_of

import corpustools
from corpustools import CorpusError, train
from corpustools.formats.common.habits import Habits

TRAIN, TEST = list(generated(1500)), list(generated(200, seed=1))


@pytest.fixture(scope="module")
def model():
    return train(TRAIN)


def tagged_text(source, model, to=None, **options):
    output = io.BytesIO()
    corpustools.tag(source, output, to, model=model, **options)
    return output.getvalue().decode()


def test_context_beats_the_baseline(model):
    scores = corpustools.evaluate(TEST, model=model).scores
    assert scores["all"].accuracy > 0.99
    assert scores["baseline"].accuracy < 0.9
    assert (
        corpustools.evaluate(TEST, model=train(TRAIN, method="unigram")).accuracy
        == scores["baseline"].accuracy
    )
    assert corpustools.evaluate(TEST, model=train(TRAIN, method="classes")).accuracy > 0.95


def test_unknown_words_are_told_by_their_endings(model):
    assert [tag for _, tag in model.tag(["the", "zzzish", "qqqs", "www", "."])] == [
        "DT",
        "JJ",
        "NNS",
        "VBP",
        ".",
    ]


@pytest.mark.parametrize("method", ["hmm", "classes", "unigram"])
def test_the_same_input_gives_the_same_file_and_tags(method, tmp_path):
    corpustools.write(TRAIN, tmp_path / "in.tsv")
    first = train(tmp_path / "in.tsv", tmp_path / "a", method)
    with block_size(900):
        train(tmp_path / "in.tsv", tmp_path / "b", method)
        text = tagged_text(tmp_path / "in.tsv", tmp_path / "b")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert text == tagged_text(tmp_path / "in.tsv", first)


def test_a_stored_model_of_version_1_still_tags():
    model = corpustools.load_model(FIXTURES.parent / "tests/stored/hmm-1.model")
    assert [tag for _, tag in model.tag(["the", "zzzish", "qqqs", "www", "."])] == [
        "DT",
        "JJ",
        "NNS",
        "VBP",
        ".",
    ]


def test_a_damaged_model_is_refused(model, tmp_path):
    model.save(tmp_path / "good")
    with zipfile.ZipFile(tmp_path / "good") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for name in ("views.npy", "guesser.weighted.npy", "lexicon.tags.npy", "trigrams.npy", "levels.npy"):
        np.save(buffer := io.BytesIO(), np.load(io.BytesIO(members[name])) + 10**7)
        with zipfile.ZipFile(tmp_path / "bad", "w") as archive:
            for each, data in (members | {name: buffer.getvalue()}).items():
                archive.writestr(each, data)
        with pytest.raises(CorpusError, match="damaged"):
            corpustools.load_model(tmp_path / "bad")
    with pytest.raises(CorpusError, match="not a model"):
        corpustools.load_model(FIXTURES / "brown.txt")


def test_hard_sentences_are_tagged(model, saved):
    long = [word for sentence in generated(20_000) for word, _ in sentence][:100_000]
    assert [len(sentence) for sentence in model.tag_sentences([long, [], ["", "\0", "Ж" * 999]])] == [
        100_000,
        0,
        3,
    ]
    blocked = train([[("a", "A"), ("b", "B")]], method="classes", biases=saved("A B =0\n!PI A =0\n"))
    assert blocked.tag(["a", "b"]) == [("a", "A"), ("b", "B")]
    assert train([[("a", "A")]]).tag(["b"]) == [("b", "A")]


@pytest.mark.parametrize("name", SAMPLES)
def test_nothing_but_the_tags_changes(name, model):
    before = [json.loads(line) for line in text_of(FIXTURES / name, "jsonl").splitlines()]
    after = [json.loads(line) for line in tagged_text(FIXTURES / name, model, "jsonl").splitlines()]
    for old, new in zip(before, after, strict=True):
        assert None not in new["tags"]
        may_change = {"tags", *(("lemmas", "columns", "readings") if "readings" in old else ())}
        assert {key for key in old | new if old.get(key) != new.get(key)} <= may_change


@pytest.mark.parametrize("format", FORMATS)
def test_untagged_text_in_any_format(format, model, tmp_path):
    corpustools.write(
        [[(word, None) for word, _ in sentence] for sentence in TEST[:5]], tmp_path / "in", format
    )
    assert corpustools.tagged(tmp_path / "in", model).tagged() == TEST[:5]


def test_candidates_and_a_lexicon_narrow_the_choice(model, saved):
    path = saved(
        "1\\1→TOK→the→→[the\\D\\DT]\n1\\5→TOK→x→→[xa\\V\\VBZ|xb\\N\\NN]\n1\\7→TOK→the→→[q\\Q\\NEW]\n"
    )
    assert [(t.tag, t.lemma) for t in corpustools.tagged(path, model).tokens()] == [
        ("DT", "the"),
        ("NN", "xb"),
        ("NEW", "q"),
    ]
    assert corpustools.tagged([[("the", None)]], model, lexicon=saved("the→JJ\n")).tagged() == [
        [("the", "JJ")]
    ]


def test_probabilities(model):
    (token,) = corpustools.tagged(
        [[(TRAIN[0][-2][0], None)]], model, probabilities=True, threshold=0.001
    ).tokens()
    tags, figures = token["alternatives"].split()[::2], list(map(float, token["alternatives"].split()[1::2]))
    assert len(tags) > 1
    assert sum(figures) == pytest.approx(1, abs=0.01)
    assert figures[tags.index(token.tag)] == float(token["probability"])


def test_ditto_runs_come_out_whole(saved):
    text = (
        "it_PPH1 is_VBZ on_II31 top_II32 of_II33 us_PPIO2 ._.\nthe_AT top_NN1 of_IO it_PPH1 is_VBZ on_RP ._.\n"
        * 9
    )
    model = train(saved(text), tagset="c7")
    assert [tag for _, tag in model.tag(["it", "is", "on", "top", "of", "us", "in", "spite", "of", "it"])][
        2:9
    ] == ["II31", "II32", "II33", "PPIO2", "II31", "II32", "II33"]
    chance = random.Random(3)
    sentences = [
        chance.choices(["on", "top", "of", "on top of", "in spite of", "out", "zz"], k=6) for _ in range(200)
    ]
    corpustools.write(
        model.tag_sentences(" ".join(words).split() for words in sentences), saved("", "out"), "vertical"
    )
    assert not list(corpustools.lint(saved("", "x").with_name("out"), tagset="c7", select="broken-ditto-run"))


def test_plain_text_is_cut_as_the_corpus_was(saved):
    split = train([[(word, "X") for word in ["Mr.", "Fogg", "does", "n't", "think", "it", "'s", "late"]]] * 3)
    whole = train([[(word, "X") for word in ["Mr.", "Fogg", "doesn't", "think", "it's", "late"]]] * 3)
    path = saved('"Mr. Aubrey isn’t late." It\'s 3.5 km,\nor 2,000 (U.S.) yards!\n\nHello world\n')
    assert [" ".join(s.forms) for s in corpustools.tagged(path, split)] == [
        *('" Mr. Aubrey is n’t late . "', "It 's 3.5 km , or 2,000 ( U.S. ) yards !", "Hello world")
    ]
    assert "isn’t" in next(iter(corpustools.tagged(path, whole))).forms
    assert tagged_text(saved("Hello world\n"), whole) == "Hello\tX\nworld\tX\n\n"
    assert tagged_text(saved("New\nYork's\n\nlate\n"), split) == "New\tX\nYork's\tX\n\nlate\tX\n\n"
    with block_size(7):
        assert tagged_text(saved("It's (so).\n\nYes, no."), split, "text") == "It's (so).\n\nYes, no.\n"


def test_tokens_are_all_of_the_text():
    chance, habits = random.Random(4), Habits(("n't", "l'", "'s"), frozenset(["a."]), True)
    for _ in range(3000):
        item = "".join(chance.choices("aIln'ts.-,/1@:é\u0301İ!", k=chance.randrange(1, 9)))
        assert "".join(habits.tokens(item)) == item
        assert all(habits.tokens(item))


@pytest.mark.parametrize("scenario", ["bw", "ini", "initag", "frq"])
def test_baum_welch_never_lowers_the_likelihood(scenario, saved):
    lexicon = saved("".join(f"{word}\t{tag}\n" for word, tag in sorted({pair for s in TRAIN for pair in s})))
    text = TRAIN[:20] + [[(word, None) for word, _ in sentence] for sentence in TRAIN[20:400]]
    steps = train(text, method="classes", lexicon=lexicon, scenario=scenario, passes=8).summary["likelihoods"]
    assert all(after >= before - 1e-6 for before, after in pairwise(steps))
    assert steps[-1] > steps[0]


def test_biases_give_the_published_row(saved):
    lines = (
        [f"T0 T{n} +8" for n in range(5)]
        + [f" T{n} +5" for n in range(5, 8)]
        + [" !OTHER -8", "!PI T1 =.5", " T2 =0"]
    )
    text = [[(f"w{n}", f"T{n}") for n in range(234)]]
    _, matrix, initial, _ = train(
        text, method="classes", scenario="eq", biases=saved("\n".join(lines))
    ).matrices()
    assert matrix[0, [0, 5, 9]] == pytest.approx([0.13, 0.084, 0.00034], rel=0.04)
    assert initial[1:3].tolist() == pytest.approx([0.5, 0])
    with pytest.raises(CorpusError, match=r":1:1: .* no tag 'Q'"):
        train(text, method="classes", biases=saved("T1 Q +1"))


def test_conversion_tables(saved):
    path = saved("le→BOS→le\\Det[m]|le\\Pro[m]\nvol→EOS→vol\\Noun[m]\n" * 3)
    table = saved("Det[m]→D\nPro[m]→P\nNoun[m]→N\n", "tags")
    model = train(path, method="classes", tag_table=table, word_table=saved("le→D\n", "words"))
    token = next(corpustools.tagged(path, model).tokens())
    assert (token.tag, token.msd, token.lemma) == ("D", "Det[m]", "le")


def test_evaluation():
    gold, guess = ([list(zip("abcd", tags, strict=True)), [("e", "N")]] for tags in ("NNVJ", "NVVV"))
    result = corpustools.evaluate(gold, guess, sets={"open": ["N", "V"]})
    assert (result.accuracy, result.scores["sentences"].accuracy) == (0.6, 0.5)
    assert (result.by_tag["V"].precision, result.by_tag["N"].recall, result.by_tag["V"].f) == (
        1 / 3,
        2 / 3,
        0.5,
    )
    assert result.as_json()["sets"]["open"]["precision"] == 0.8
    assert result.confusion["N"] == {"N": 2, "V": 1}


def test_another_tokenization_is_named_at_its_place(saved):
    with pytest.raises(CorpusError, match=r"b:2:1: .* 'ca' where .*a:1:5 has .can't."):
        corpustools.evaluate(saved("I/P can't/M", "a"), saved("I→P\nca→M\nn't→R\n", "b"))


def test_stats(saved):
    told = corpustools.stats(saved("a/X a/Y b/X ./.\nc/Z\n"), lexicon=saved("a X Y\nb X\n. .\n", "lexicon"))
    assert (told.words, told.punctuation, told.types, told.tags, told.unknown, told.ambiguous) == (
        4,
        1,
        4,
        4,
        1,
        2,
    )
    assert (told.tags_per_token, told.ambiguity_classes) == (1.4, {"X Y": 2})
    assert corpustools.stats(FIXTURES / "multext.txt").unknown == 1


def test_the_commands(tmp_path):
    corpustools.write(TRAIN, tmp_path / "in.tsv")
    assert run("train", "in.tsv", "-o", "in.tsv", cwd=tmp_path).returncode == 2
    assert run("train", "in.tsv", "-o", "m", "--method", "classes", cwd=tmp_path).returncode == 0
    assert "B: class" in run("model", "m", "--matrices", cwd=tmp_path).stdout
    assert (
        run("tag", "-", "--model", "m", cwd=tmp_path, input="the zzz.").stdout == "the\tDT\nzzz\tNN\n.\t.\n\n"
    )
    table = run(
        "evaluate", "in.tsv", "--folds", "3", "--tagset", "ptb", "--to-tagset", "upos", cwd=tmp_path
    ).stdout
    assert [line.split()[:2] for line in table.splitlines()] == [
        ["tagset", "tags"],
        ["ptb", "7"],
        ["upos", "5"],
    ]
