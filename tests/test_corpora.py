"""Real corpora, and other people's readers. These skip unless CORPUSTOOLS_CORPORA is set."""

import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree
from support import FORMATS, essence

import corpustools
from corpustools.files import inputs

# Each pattern is converted file by file; a folder is converted whole.
PLAIN = [
    *("brown", "wsj-sample/combined", "wsj-sample/tagged", "gum/const", "gum/dep", "gum/xml", "icepahc"),
    *("UD_Czech-*/*.conllu", "UD_English-*/*.conllu", "UD_German-GSD/*.conllu", "splits/*.tsv"),
    *("claws-c7-hansard/*.tsv", "claws-tasa/*.dat", "corpus2-ccl/*.xml", "krnnt-xces/*.x*"),
    *("dkpro/imscwb/[Tc]*", "dkpro/penntree/*", "dkpro/tei/*.vrt", "dkpro/xces/*", "empirist-vrt/*.vrt"),
    *("multext-mul4/*", "pepper-treetagger/*.t*", "siparl/*.conllu", "siparl/*.vert"),
    *("ud-validator-cases/valid/*", "dkpro/tei/a01.xml", "multext-east/oana-cs.xml", "siparl/*.xml"),
]
NEED_A_FLAG = {
    "dkpro/imscwb/test.txt": {"encoding": "latin-1"},
    "dkpro/imscwb/test.txt.gz": {"encoding": "latin-1"},
    "UD_French-Sequoia/fr_sequoia-ud-dev.conllu": {"tag": "upos"},
    "ud-validator-cases/valid/empty-nodes.conllu": {"tag": "upos"},
    "ud-validator-cases/valid/maximal-empty-node.conllu": {"tag": "upos"},
    "ud-validator-cases/valid/minimal-empty-node.conllu": {"tag": "upos"},
}
REFUSED = {
    "krnnt-xces/out.plain": "not a word on each line",
    "multext-east/msd2ctag.tbl": "--columns",
}


def test_no_corpus_file_is_left_out(corpora):
    named = {path for pattern in (*PLAIN, *NEED_A_FLAG, *REFUSED) for path in corpora.glob(pattern)}
    files = [source.path for source in inputs.find([corpora], None)[0]]
    left = [path for path in files if not {path, path.parent} & named and "invalid" not in str(path)]
    assert [path.name for path in left] == ["MANIFEST.tsv"]


@pytest.mark.parametrize("pattern", [*PLAIN, *NEED_A_FLAG])
def test_converts_to_every_format_and_back(pattern, corpora, tmp_path):
    there, back = tmp_path / "there", tmp_path / "back"
    paths = list(corpora.glob(pattern))
    assert paths
    for path in paths:
        options = NEED_A_FLAG.get(str(path.relative_to(corpora)), {})
        original = essence(path, **options)
        for format in FORMATS:
            own = corpustools.convert(path, there, format, jobs=1, **options).source_formats or [format]
            # In CoNLL the tags stay in the UPOS column that they came from.
            layer = {"tag": "upos"} if "tag" in options and "conll" in format else {}
            corpustools.convert(there, back, own[0], jobs=1, **layer)
            assert essence(back, **layer) == original, (path, format)


@pytest.mark.parametrize("name", NEED_A_FLAG)
def test_the_flag_is_named(name, corpora, tmp_path):
    with pytest.raises(corpustools.CorpusError, match=f"--{next(iter(NEED_A_FLAG[name]))}"):
        corpustools.convert(corpora / name, tmp_path / "out", "horizontal")


@pytest.mark.parametrize("pattern", REFUSED)
def test_other_formats_are_refused(pattern, corpora):
    with pytest.raises(corpustools.CorpusError, match=REFUSED[pattern]):
        corpustools.read(next(corpora.glob(pattern))).tagged()


@pytest.mark.parametrize(
    ("folder", "tokens", "sentences"), [("brown", 1_161_192, 57_340), ("wsj-sample/combined", 94_084, 3_914)]
)
def test_counts(folder, tokens, sentences, corpora, tmp_path):
    report = corpustools.convert(corpora / folder, tmp_path / "out.tsv")
    assert (report.tokens, report.sentences) == (tokens, sentences)


def test_three_readers_agree_on_gum(corpora):
    differing = []
    for path in sorted(corpora.glob("gum/dep/*")):
        words, trees, vrt = (
            [(token.form, token.tag) for token in corpustools.read(corpora / "gum" / name).tokens()]
            for name in (f"dep/{path.name}", f"const/{path.stem}.ptb", f"xml/{path.stem}.xml")
        )
        assert [form for form, _ in trees] == [form for form, _ in words] == [form for form, _ in vrt]
        differing += [path.stem for ours, theirs in zip(words, trees, strict=True) if ours != theirs]
    assert differing == ["GUM_bio_bernoulli", "GUM_bio_byron", "GUM_fiction_beast"]


def test_conllu_comes_back_byte_for_byte(corpora, tmp_path):
    paths = [path for path in corpora.rglob("*.conllu") if "invalid" not in str(path)]
    assert len(paths) > 40
    for path in paths:
        corpustools.convert(path, tmp_path / "out.conllu", strict=True)
        assert (tmp_path / "out.conllu").read_bytes() == path.read_bytes(), path


def test_nltk_reads_our_brown_and_wsj(corpora, tmp_path, monkeypatch):
    import nltk
    from nltk.corpus.reader import BracketParseCorpusReader, TaggedCorpusReader

    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    corpustools.convert(corpora / "brown", tmp_path / "brown", "horizontal")
    expected = [
        [(form, tag.upper()) for form, tag in s] for s in corpustools.read(corpora / "brown").tagged()
    ]
    assert list(TaggedCorpusReader(str(tmp_path), ["brown"]).tagged_sents()) == expected

    sources = sorted(corpora.glob("wsj-sample/combined/*.mrg"))
    corpustools.convert(sources, tmp_path / "ours.mrg")
    (tmp_path / "theirs.mrg").write_bytes(b"".join(path.read_bytes() for path in sources))
    ours, theirs = (
        list(BracketParseCorpusReader(str(tmp_path), [name]).parsed_sents())
        for name in ("ours.mrg", "theirs.mrg")
    )
    assert len(ours) == 3914
    assert ours == theirs


@pytest.mark.parametrize("folder", ["brown", "wsj-sample/combined", "gum/const", "gum/xml"])
def test_the_ud_validator_passes_our_conllu(folder, corpora, tmp_path):
    corpustools.convert(corpora / folder, tmp_path / "out.conllu")
    command = [Path(sys.executable).with_name("udvalidate"), "--lang", "ud", "--level", "1", "out.conllu"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "PASSED" in result.stdout + result.stderr, result.stderr[:2000]


@pytest.mark.parametrize(("format", "name"), [("xces", "xcesAnaIPI.dtd"), ("ccl", "ccl.dtd")])
@pytest.mark.parametrize(
    "source", ["brown/ca01", "gum/dep", "gum/xml", "multext-mul4", "corpus2-ccl", "krnnt-xces/out.xces"]
)
def test_the_polish_dialects_satisfy_their_dtds(source, format, name, corpora, tmp_path):
    (tmp_path / name).write_bytes((corpora / "corpus2-ccl" / name).read_bytes())
    (tmp_path / "xheaderIPI.elt").touch()  # named by the DTD, but not published with it
    corpustools.convert(corpora / source, tmp_path / "out", format)
    etree.DTD(str(tmp_path / name)).assertValid(etree.parse(str(tmp_path / "out")))
    lemmas = [
        [token.lemma for token in corpustools.read(path).tokens()]
        for path in (corpora / source, tmp_path / "out")
    ]
    assert lemmas[0] == lemmas[1] or source == "multext-mul4"  # which leaves some lemmas undecided


def test_the_czech_1984_has_954_msds(corpora):
    assert (
        len({token.tag for token in corpustools.read(corpora / "multext-east/oana-cs.xml").tokens()} - {None})
        == 954
    )


def test_siparl_reads_the_same_in_three_formats(corpora):
    tei, conllu, vertical = (
        corpustools.read(sorted((corpora / "siparl").glob(f"*.{ending}"))).tagged()
        for ending in ("xml", "conllu", "vert")
    )
    assert tei == conllu
    lacking = next(n for n, sentence in enumerate(tei) if vertical[n : n + 1] != [sentence])
    assert vertical == tei[:lacking] + tei[lacking + 1 :]
