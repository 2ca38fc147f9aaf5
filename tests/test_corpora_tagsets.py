"""Tagsets and maps on real corpora."""

import pytest
from support import essence

import corpustools

CZECH = [f"UD_Czech-{name}" for name in ("CAC", "CLTT", "FicTree", "PUD")]


@pytest.mark.parametrize(
    ("pattern", "tagset", "faults"),
    [
        ("brown", "brown", ["nil", "fw-in+at-t", "ppss+ber-n"]),
        ("wsj-sample/*/", "ptb", []),
        ("UD_English-EWT", "ptb", []),
        ("gum/xml", "treetagger-en", []),
        ("claws-tasa/CLAWS5*", "c5", []),
        ("claws-tasa/CLAWS7*", "c7", []),
        ("claws-c7-hansard", "c7", []),
        ("UD_German-GSD", "stts", []),
        ("empirist-vrt", "stts-ibk", []),
        ("multext-mul4/french*", "multext-fr", []),
        ("multext-mul4/german*", "multext-de", []),
        ("splits/mte-cs*", "multext-east", []),
        ("siparl/*.conllu", "multext-east", []),
        ("krnnt-xces/*.xml", "nkjp", ["blank"]),
        ("UD_Czech-[CF]*", "pdt", []),
        ("UD_Czech-PUD", "pdt", ["DB-------------"]),
        ("UD_Czech-PDTC", "pdt-c", []),
    ],
)
def test_each_tagset_fits_its_corpus_best(pattern, tagset, faults, corpora):
    best = corpustools.infer_tagset(sorted(corpora.glob(pattern)))[0]
    assert (best.tagset.name, list(best.unknown)) == (tagset, faults)


@pytest.mark.parametrize("target", ["cs-47", "cs-43", "cs-34", "upos"])
def test_czech_reduces_with_no_other_flag(target, corpora, tmp_path):
    options = {"to_tagset": target, "overwrite": target == "upos"}
    for name in CZECH[:3]:
        assert corpustools.reduce(corpora / name, tmp_path / "out", **options).reduction.tags_after <= 47
    with pytest.raises(corpustools.CorpusError, match=r"'DB-------------' \(1\)[^\n]*$"):
        corpustools.reduce(corpora / CZECH[3], tmp_path / "out", **options)


@pytest.mark.parametrize(
    ("pattern", "least"),
    [("UD_English-EWT/*test*", 0.983), ("UD_Czech-*/*test*", 0.985), ("UD_German-GSD/*test*", 0.96)],
)
def test_upos_agrees_with_the_treebanks(pattern, least, corpora):
    corpus = corpustools.reduced(corpustools.read(sorted(corpora.glob(pattern))), "upos", unmapped="X")
    right = [token.tag == token.upos for token in corpus.tokens()]
    print(f"{pattern}: {sum(right) / len(right):.2%}")
    assert sum(right) / len(right) >= least


@pytest.mark.parametrize("name", ["claws-c7-hansard", "claws-tasa/CLAWS7inTASA.dat"])
def test_units_survive_merging_and_splitting(name, corpora, tmp_path):
    assert (
        corpustools.convert(corpora / name, tmp_path / "merged", "vrt", ditto="merge").changed["units merged"]
        > 50
    )
    assert essence(tmp_path / "merged", ditto="keep") == essence(corpora / name)


def test_idioms_restore_hansards_units(corpora, tmp_path):
    def units(path, **options):
        sentences = enumerate(corpustools.read(path, tagset="c7", **options))
        return {(number, *span) for number, sentence in sentences for span in sentence.spans}

    corpustools.convert(corpora / "claws-c7-hansard", tmp_path / "plain", "vertical", ditto="strip")
    gold, found = units(corpora / "claws-c7-hansard"), units(tmp_path / "plain", idioms=True)
    print(f"{len(gold & found)} right of {len(found)} found and {len(gold)} due")
    assert len(gold & found) >= max(0.85 * len(gold), 0.98 * len(found))
