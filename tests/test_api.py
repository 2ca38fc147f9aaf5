import io
import json

import pytest
from support import FIXTURES, block_size, converted, text_of

import corpustools

TAGGED = [[("Fog", "NN"), ("lifts", None)], [("Gulls", "NNS", "gull")]]


def test_plain_lists_are_a_corpus(tmp_path):
    report = corpustools.write(TAGGED, tmp_path / "out.tsv")
    assert (report.tokens, report.sentences) == (3, 2)
    assert (tmp_path / "out.tsv").read_text() == "Fog\tNN\t\nlifts\t\t\n\nGulls\tNNS\tgull\n\n"
    assert [token.lemma for token in corpustools.Corpus.from_tagged(TAGGED).tokens()] == [None, None, "gull"]


@pytest.mark.parametrize("bad", [[["Fog"]], [[("Fog", 1)]], [("Fog", "NN")], [[("\ud800", "NN")]]])
def test_other_shapes_are_refused(bad):
    with pytest.raises(corpustools.CorpusError):
        corpustools.write(bad, io.BytesIO(), "vertical")


def test_sentences_and_tokens_show_every_layer(saved):
    path = saved(
        "# sent_id = a1\n1-2→zum→_→_→_→_→_→_→_→SpaceAfter=No\n1→zu→zu→ADP→APPR→_→0→root→_→_\n"
        "2→dem→der→DET→ART→Case=Dat→1→det→_→_\n3→!→!→PUNCT→$.→_→1→punct→_→_\n\n"
    )
    (sentence,) = corpustools.read(path)
    token = sentence[1]
    assert (sentence.id, sentence.forms, sentence.tags) == ("a1", ["zu", "dem", "!"], ["APPR", "ART", "$."])
    assert [span[:3] for span in sentence.spans] == [(0, 2, "mwt")]
    assert (token.lemma, token.upos, token.msd, token["deprel"]) == ("der", "DET", "Case=Dat", "det")
    assert [token.space_after for token in sentence] == [None, False, True]
    assert str(token.place) == f"{path}:4:3"


def test_readings_say_which_was_chosen(saved):
    path = saved("1\\1→TOK→saw→VBD→[saw\\Nc\\NN|see\\Vs\\VBD]\n")
    (token,) = corpustools.read(path).tokens()
    assert token.readings == [("saw", "Nc", "NN", False), ("see", "Vs", "VBD", True)]
    assert token.lemma == "see"


def test_a_corpus_can_be_read_twice():
    corpus = corpustools.read(FIXTURES / "brown.txt")
    assert corpus.tagged() == corpus.tagged() != []
    assert corpus.report.sentences == 3


def test_reading_ahead_changes_nothing():
    with block_size(30):
        assert converted(FIXTURES, "vrt", jobs=2) == converted(FIXTURES, "vrt", jobs=1)


def test_a_lemma_that_comes_late_still_gets_its_column(saved):
    path = saved("1→a→_→_→A→_→_→_→_→_\n\n" * 50 + "1→b→bee→_→B→_→_→_→_→_\n\n")
    with block_size(10):
        text = text_of(path, "vertical")
    assert text == "a\tA\t\n\n" * 50 + "b\tB\tbee\n\n"


def test_a_tag_edited_in_jsonl_wins_over_stale_readings(saved):
    sentence = json.loads(text_of(saved("1\\1→TOK→saw→VBD→[saw\\Nc\\NN|see\\Vs\\VBD]\n"), "jsonl"))
    edited = saved(json.dumps(sentence | {"tags": ["VBN"]}), "edited")
    for format in ("ces", "xces", "multext", "issco"):
        assert corpustools.read(saved(text_of(edited, format))).tagged() == [[("saw", "VBN")]]


def test_a_newer_jsonl_version_is_refused(saved):
    with pytest.raises(corpustools.CorpusError, match="upgrade"):
        corpustools.read(saved('{"tokens":["a"],"tags":["A"],"version":2}')).tagged()
