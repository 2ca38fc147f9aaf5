import csv
import os
import subprocess
import sys

import datasets
import nltk
import pandas as pd
import polars as pl
import pytest
from support import FIXTURES, SAMPLES, block_size, slashed, text_of

import corpustools

TRICKY = [[("NA", "NP"), ("null", "JJ"), ("007", "CD")], [("=1+1", "SYM"), ('"', "None"), ("a,b", "X")]]
WORDS = [form for sentence in TRICKY for form, _ in sentence]


def test_parquet_loads_as_it_is(tmp_path):
    corpustools.write(TRICKY, path := tmp_path / "a.parquet")
    assert pd.read_parquet(path)["form"].tolist() == WORDS
    assert pl.read_parquet(path)["form"].to_list() == WORDS
    assert list(datasets.Dataset.from_parquet(str(path), cache_dir=str(tmp_path))["form"]) == WORDS
    pl.read_parquet(path).write_parquet(again := tmp_path / "b.parquet")
    assert corpustools.read(again).tagged() == TRICKY


@pytest.mark.parametrize("name", SAMPLES)
def test_parquet_holds_the_whole_model(name, tmp_path):
    report = corpustools.convert(FIXTURES / name, tmp_path / "a.parquet")
    assert not report.losses
    assert text_of(tmp_path / "a.parquet", "jsonl") == text_of(FIXTURES / name, "jsonl")


def test_a_frame_comes_back():
    frame = corpustools.to_pandas(corpustools.Corpus.from_tagged(TRICKY))
    assert frame["form"].tolist() == WORDS
    assert corpustools.from_pandas(frame).tagged() == TRICKY
    frame.loc[0, "form"] = None
    with pytest.raises(corpustools.CorpusError, match="keep_default_na"):
        corpustools.from_pandas(frame)


def test_csv_has_no_formulas(tmp_path):
    corpustools.write(TRICKY, path := tmp_path / "a.csv")
    cells = [row["form"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())]
    assert cells == ["NA", "null", "007", "'=1+1", '"', "a,b"]
    assert corpustools.read(path).tagged() == TRICKY


def test_trees_come_back():
    corpus = corpustools.read(FIXTURES / "trees.mrg")
    trees = list(corpustools.to_trees(corpus))
    assert isinstance(trees[0], nltk.Tree)
    assert [[tag for _, tag in tree.pos() if tag != "-NONE-"] for tree in trees] == [s.tags for s in corpus]
    assert corpustools.from_trees(trees).tagged() == corpus.tagged()


def test_spacy_gets_text_tags_and_heads():
    corpus = corpustools.read(FIXTURES / "harbour.conllu")
    docs = list(corpustools.to_spacy(corpus))
    assert docs[0].text.strip() == "The ferry didn't sail."
    assert (docs[0][1].tag_, docs[0][1].pos_, docs[0][1].head.text) == ("NN", "NOUN", "sail")
    assert corpustools.from_spacy(docs).tagged() == corpus.tagged()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(corpustools.CorpusError, match=r"corpustools\[pandas\]"):
        corpustools.to_pandas(corpustools.Corpus())


def test_a_notebook_shows_words_as_text():
    assert "<td>&lt;b&gt;</td><td>X</td>" in corpustools.Corpus.from_tagged([[("<b>", "X")]])._repr_html_()


def test_another_package_adds_a_format(tmp_path):
    (tmp_path / "piped.py").write_text(
        "import corpustools\n"
        "FAMILY = corpustools.line_format('piped', 'word|TAG', ['.piped'],"
        " lambda line: [item.rsplit('|', 1) for item in line.split()],"
        " lambda pairs: ' '.join(map('|'.join, pairs)))\n"
    )
    (info := tmp_path / "piped-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: piped\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[corpustools.formats]\npiped = piped:FAMILY\n")
    for source, target in ((FIXTURES / "tnt.txt", "a.piped"), ("a.piped", "a.vrt")):
        command = [sys.executable, "-m", "corpustools", "convert", source, "-o", target]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
    assert (tmp_path / "a.piped").read_text().startswith("Das|ART Boot|NN")
    assert slashed(tmp_path / "a.vrt") == slashed(FIXTURES / "tnt.txt")


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_a_stray_column_late_in_the_file_is_kept(format, saved, tmp_path):
    source = saved("Fog→NN\nlifts→VBZ\n\n" * 40 + "Gulls→NNS→→stray\n")
    with block_size(50):
        corpustools.convert(source, tmp_path / "out", format, columns="form,tag")
    assert list(corpustools.read(tmp_path / "out").tokens())[-1]["col4"] == "stray"
