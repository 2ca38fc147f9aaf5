import io
import json
import random

import pytest
from support import FIXTURES, block_size, run, slashed, text_of

import corpustools
from corpustools import CorpusError
from corpustools.model import columns as col
from corpustools.model.numbering import Numbering


def reduced(source, to=None, **options):
    output = io.BytesIO()
    report = corpustools.reduce(source, output, to, **options)
    return output.getvalue().decode(), report


def tags(text, tagset, to_tagset=None, **options):
    words = [(word.split("/")[0], *word.split("/")[1:]) for word in text.split()]
    corpus = corpustools.reduced(corpustools.Corpus.from_tagged([words]), to_tagset, tagset=tagset, **options)
    return " ".join(token.tag for token in corpus.tokens())


CZECH = (
    "Praha/NNFS1-----A----/Praha má/VB-S---3P-AA---/mít v/RR--6---------- ,/Z:------------- x/X@-------------"
)


@pytest.mark.parametrize(
    ("text", "source", "target", "expected"),
    [
        (CZECH, "pdt", "cs-47", "PROP VERB_PRI PREP CM NONE"),
        (CZECH, "pdt", "cs-1171", "NFS1 V3SAPO-A Rv T_IP X"),
        (CZECH, "pdt", "cs-206", "NS V3SAPA Rv T_IP X"),
        ("a/NFS4 b/PP3FS4 c/V1SAMOFA d/PRFS11MS", "cs-1171", "cs-43", "NOUN_NA PRON_NA VERB_PAP PRON_NA"),
        ("a/NFS4 b/PP3FS4 c/V1SAMOFA d/PRFS11MP", "cs-1171", "cs-206", "NS PP3S V1SAMA PRS1P"),
        ("a/NOUN_INV b/ADJ_ACC c/NUM_ACC d/NONE", "cs-47", "cs-34", "NOUN ADJ NUM_ACC NONE"),
        ("out/II21 of/II22 it/PPH1", "c7", "c5", "PRP PRP PNP"),
        ("a/NN1-VVB b/VVD-VVN", "c5", "upos", "NOUN VERB"),
        ("I'm/ppss+bem to/in Ur/np$-tl", "brown", "ptb", "PRP TO NNP"),
        (
            "has/VHZ not/RB gone/VVN but/CC has/VHZ fun/NN",
            "treetagger-en",
            "upos",
            "AUX PART VERB CCONJ VERB NOUN",
        ),
        ("if/IN in/IN", "ptb", "universal", "CONJ ADP"),
    ],
)
def test_shipped_maps(text, source, target, expected):
    assert tags(text, source, target) == expected


@pytest.mark.parametrize(("source", "target"), [("cs-43", "cs-34"), ("cs-206", "cs-47"), ("upos", "ptb")])
def test_unsound_routes_are_refused(source, target):
    with pytest.raises(CorpusError, match="no sound route"):
        tags("a/ADV", source, target)


def test_keeping_needs_no_map():
    assert tags(CZECH, "pdt", keep="pos,case") == "N1 V- R6 Z- X-"
    assert tags("a/subst:pl:nom:m2 b/interp", "nkjp", keep="pos,case") == "subst:nom interp"
    assert tags("a/ABCDE", None, keep="1-2,5") == "ABE"


def test_parts_are_reduced_one_by_one():
    assert tags("a/ppss+ber b/vb+vb", "brown", "upos", all_parts=True) == "PRON+AUX VERB"
    report = reduced(FIXTURES / "chunks.pos", to_tagset="upos")[1]
    assert report.reduction.first_parts == 0  # VBD|VBN is one VERB


def test_readings_are_reduced_and_merge(saved):
    path = saved(
        "<tok><orth>x</orth><lex><base>x</base><ctag>subst:sg:nom:f</ctag></lex>"
        '<lex disamb="1"><base>x</base><ctag>subst:sg:acc:f</ctag></lex>'
        "<lex><base>x</base><ctag>qub</ctag></lex></tok>"
    )
    (token,) = corpustools.reduced(corpustools.read(path), "upos").tokens()
    assert [(reading.tag, reading.chosen) for reading in token.readings] == [("NOUN", True), ("PART", False)]


def test_unmapped_tags_stop_the_run_with_counts_and_places(saved, tmp_path):
    path = saved("a/NN b/NNN\nc/ZZ d/NNN\n")
    with block_size(1), pytest.raises(CorpusError, match=r"(?s)1:8: 'NNN' \(2\).*2:3: 'ZZ' \(1\)"):
        corpustools.reduce(path, tmp_path / "out", tagset="ptb", to_tagset="upos")
    assert not (tmp_path / "out").exists()
    assert reduced(path, tagset="ptb", to_tagset="upos", unmapped="keep")[0] == "a/NOUN b/NNN\nc/ZZ d/NNN\n"
    assert reduced(path, tagset="ptb", to_tagset="upos", unmapped="X")[0] == "a/NOUN b/X\nc/X d/X\n"


def test_an_unclear_fit_asks_for_the_tagset(saved):
    for text in ("a/QQ b/WW c/NN", "a/NE b/NE"):
        with pytest.raises(CorpusError, match="--tagset"):
            reduced(saved(text), to_tagset="upos")


def test_the_report_says_what_merged(saved):
    result = run("reduce", saved("a/NN b/NNS c/NN d/VBP e/PRP"), "--to-tagset", "upos", "--report", "json")
    told = json.loads(result.stderr)["reduction"]
    assert (told["tags_before"], told["tags_after"]) == (4, 3)
    assert told["merges"] == [{"tag": "NOUN", "tokens": 3, "sources": {"NN": 2, "NNS": 1}}]


def test_upos_goes_to_its_own_column(saved):
    row = "1→dogs→_→{}→NNS→{}→_→_→_→_\n\n"
    options = {"tagset": "ptb", "to_tagset": "upos"}
    expected = row.format("NOUN", "Number=Plur").replace("→", "\t")
    assert reduced(saved(row.format("_", "_"), "a.conllu"), **options)[0] == expected
    filled = saved(row.format("VERB", "Number=Sing"), "b.conllu")
    with pytest.raises(CorpusError, match="1 UPOS tags and 1 features"):
        reduced(filled, **options)
    assert reduced(filled, overwrite=True, **options)[0] == expected
    assert (
        "VERB\tVERB\tNumber=Sing\t_\t_\t_\txpos=NNS" in reduced(filled, tag="upos", to_tagset="universal")[0]
    )


def test_the_fine_tag_is_kept_or_the_run_stops(saved):
    options = {"tagset": "ptb", "to_tagset": "upos", "keep_fine": True}
    assert reduced(saved("a/NNS"), "vertical", **options)[0] == "a\tNOUN\tNNS\n\n"
    with pytest.raises(CorpusError, match="no room"):
        reduced(saved("a/NNS"), **options)


def test_a_table_is_a_map(saved):
    table = saved(
        "\ufeff# fine coarse\r\nNcms→N\r\n#→H\r\n\r\n".replace("# fine coarse", "# a remark here"), "t.tbl"
    )
    assert tags("a/Ncms b/#", None, map=table) == "N H"
    with pytest.raises(CorpusError, match="another target in line 1"):
        tags("a/A", None, map=saved("A B\nA C"))


def test_context_stops_at_the_sentence(saved):
    rules = """rules:
      - {tag: A, after: [{tag: B, repeat: 0-2}, {form: end}], to: HIT}
      - {tag: A, before: [{edge: true}, {not: {tag: A}}], to: SECOND}
      - {pattern: .+, to: "-"}"""
    path = saved("a/A b/B b/B END/C\na/A b/B b/B b/B end/C\nb/B a/A\nend/C\n")
    for size in (1, 1000):
        with block_size(size):
            text = reduced(path, map=saved(rules, "m.yaml"))[0]
        assert text == "a/HIT b/- b/- END/-\na/- b/- b/- b/- end/-\nb/- a/SECOND\nend/-\n"


UNITS = (
    "It_PPH1 is_VBZ on_II31 top_II32 of_II33 a_NN121 b_NN122\nso_CS21@ that_CS22 at_RR21 <p>_NULL all_RR22\n"
)


def test_a_unit_is_a_span(saved):
    spans = [
        (s.start, s.end, s.attributes) for s in next(iter(corpustools.read(saved(UNITS), tagset="c7"))).spans
    ]
    assert spans == [(2, 5, ' tag="II"'), (5, 7, ' tag="NN1"')]
    assert (
        '<mw tag="ADP">\non\tADP\ntop\tADP\nof\tADP\n</mw>'
        in reduced(saved(UNITS), "vrt", to_tagset="upos")[0]
    )


@pytest.mark.parametrize("mode", ["merge", "strip"])
@pytest.mark.parametrize("format", ["vrt", "ces", "jsonl"])
def test_units_come_back(mode, format, saved):
    there = saved(text_of(saved(UNITS), format, tagset="c7", ditto=mode), "there")
    assert "II31" not in there.read_text()
    assert slashed(there, tagset="c7", ditto="keep") == slashed(saved(UNITS))


def test_only_what_loses_nothing_is_merged(saved):
    corpus = corpustools.read(saved(UNITS + "in_II21 x_NN1\nout_II21\nof_II22"), tagset="c7", ditto="merge")
    assert corpus.tagged()[0][2:] == [("on top of", "II"), ("a b", "NN1")]
    assert corpus.report.warning_counts == {"unmerged-unit": 2, "broken-ditto-run": 3}


def test_idioms_are_settled_by_the_tags_there(saved):
    text = "In_II spite_NN1 of_IO it_PPH1\nin_CS that_CS\nin_II that_DD1\nin_II spite_NN1\nof_IO\n"
    assert slashed(saved(text), tagset="c7", idioms=True) == [
        *("In/II31 spite/II32 of/II33 it/PPH1", "in/CS21 that/CS22", "in/II that/DD1"),
        *("in/II spite/NN1", "of/IO"),
    ]


def test_a_correction_gives_the_right_tag(saved):
    (token,) = corpustools.read(saved("a→AUXA3-VERB3\n"), tagset="multext-fr").tokens()
    assert (token.tag, token["superseded"]) == ("AUXA3", "VERB3")


def test_numbers_are_exact_however_small_the_cache():
    chance, numbering = random.Random(1), Numbering(3)
    for _ in range(50):
        values = [
            "a" * chance.choice([0, 6, 7, 14, 15]) + "".join(chance.choices("\0é", k=chance.randrange(3)))
            for _ in range(40)
        ]
        assert [numbering.values[number] for number in numbering(col.strings(values))] == values
