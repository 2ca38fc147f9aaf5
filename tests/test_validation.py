import csv
import json
import random
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from support import FIXTURES, FORMATS, SAMPLES, generated, run, slashed

import corpustools
from corpustools import CorpusError
from corpustools.formats.vertical.writer import VerticalWriter
from corpustools.model import columns as col
from corpustools.model.marks import NO_MARKS
from corpustools.validation import alignment, portions

TEXT = list(generated(700))


@pytest.mark.parametrize("name", SAMPLES)
def test_no_format_damages_a_fixture(name):
    result = corpustools.roundtrip(FIXTURES / name)
    assert [(trip.formats, trip.error, trip.damage) for trip in result.trips if trip.damaged] == []
    assert "skipped" in result.notes[0]


def test_the_table_tells_kept_from_dropped():
    (trip,) = corpustools.roundtrip(FIXTURES / "harbour.conllu", "vrt,vertical").trips
    assert [trip.layers[name] for name in ("form", "lemma", "head")] == ["kept", "kept", "dropped"]


def with_column(name, change):
    return lambda batch: replace(batch, columns=batch.columns | {name: col.per_value(batch[name], change)})


@pytest.mark.parametrize(
    ("layer", "damage"),
    [
        ("form", with_column("form", str.lower)),
        ("tag", with_column("tag", lambda tag: tag[:2])),
        ("lemma", with_column("lemma", lambda lemma: None if lemma == "do" else lemma)),
        ("upos", with_column("upos", lambda tag: tag[:-1])),
        ("sentences", lambda batch: replace(batch, starts=np.array([0, 3]))),
        ("spacing", lambda batch: replace(batch, space=batch.space * 0)),
        ("metadata", lambda batch: replace(batch, marks=NO_MARKS)),
        ("tokenization", lambda batch: batch.keep_words(np.arange(len(batch)) != 1)),
    ],
)
def test_a_broken_writer_is_caught(layer, damage, monkeypatch):
    sound = VerticalWriter.write
    monkeypatch.setattr(VerticalWriter, "write", lambda writer, batch: sound(writer, damage(batch)))
    result = corpustools.roundtrip(FIXTURES / "harbour.conllu", "vrt")
    assert result.damaged
    assert result.trips[0].layers[layer] == "damaged"
    assert "harbour.conllu:" in result.trips[0].damage[0].place_a


def shifted(sentence):
    return [(word, tag) for (word, _), (_, tag) in zip(sentence, sentence[-1:] + sentence, strict=False)]


@pytest.mark.parametrize(
    ("cause", "spoil"),
    [
        ("tags shifted", shifted),
        ("swapped columns", lambda sentence: [(tag, word) for word, tag in sentence]),
        ("another tagset", lambda sentence: [(word, "Q" + tag) for word, tag in sentence]),
        ("wrong encoding", lambda sentence: [(word + "\x9a", "Q" + tag) for word, tag in sentence]),
    ],
)
def test_a_bad_stretch_is_named_with_its_cause(cause, spoil, tmp_path):
    text = list(generated(4000))
    corpustools.write(
        [spoil(s) if 1000 <= n < 1080 else s for n, s in enumerate(text)], tmp_path / "in", "horizontal"
    )
    (stretch,) = corpustools.roundtrip(tmp_path / "in", "vertical").stretches
    assert stretch.cause.startswith(cause)
    assert (stretch.first_line, stretch.last_line) == (pytest.approx(1001, abs=4), pytest.approx(1080, abs=4))


def test_what_a_reduction_loses():
    text = [
        [(word, "NNS" if tag == "NN" and n % 7 == 0 else tag) for word, tag in s] for n, s in enumerate(TEXT)
    ]
    told = corpustools.roundtrip(text, "vertical", to_tagset="upos", tagset="ptb").recovery
    assert 0.9 < told.share < 0.99
    assert told.lost.most_common(1)[0][0] == ("NOUN", "NNS", "NN")
    assert told.by_feature.most_common(1)[0][0] == "Number"


def test_refining_keeps_to_the_coarse_tag():
    model = corpustools.train(TEXT, tagset="ptb")
    corpus = corpustools.tagged(
        [[("the", "DET"), ("zzzs", "VERB"), ("o", "INTJ")]], model, refine=True, tagset="upos"
    )
    assert corpus.tagged() == [[("the", "DT"), ("zzzs", "VBZ"), ("o", "INTJ")]]
    assert corpus.report.warning_counts == {"no-finer-tag": 1}


def test_diff_realigns(saved):
    a = saved("I/P can't/M go/V ./. We/P stay/V here/R now/R\n", "a")
    b = saved("I→P\nca→M\nn't→R\ngo→V\n.→.\n\nWe→P\nstay→N\nhere→R\nNow→R\n", "b")
    found = [(each.layer, each.a, each.b) for each in corpustools.diff(a, b).differences]
    assert found == [
        ("tokenization", "can't", "ca n't"),
        ("form", "now", "Now"),
        ("tag", "V", "N"),
        ("sentences", None, "start"),
    ]
    assert [run("diff", a, other).returncode for other in (a, b)] == [0, 1]


def test_diff_keeps_in_step_over_many_edits(monkeypatch):
    monkeypatch.setattr(alignment, "_AHEAD", 300)
    chance, words = random.Random(5), [(f"w{n}", "X") for n in range(6000)]
    gone = {*chance.sample(range(6000), 100), *range(3000, 3200)}
    kept = [word for n, word in enumerate(words) if n not in gone]
    for a, b in ((words, kept), (kept, words)):
        result = corpustools.diff([a], [b])
        assert (result.paired, result.layers["form"].differing) == (len(kept), 0)


def test_kappa():
    a, b = (
        [[("w", tag) for tag in tags]]
        for tags in ("Y" * 25 + "N" * 25, "Y" * 20 + "N" * 5 + "Y" * 10 + "N" * 15)
    )
    layer = corpustools.diff(a, b).layers["tag"]
    assert (layer.agreement, layer.kappa) == (pytest.approx(0.7), pytest.approx(0.4))


def spoilt(form=None):
    text = [list(sentence) for sentence in TEXT]
    text[10][0], text[500][-1] = (form or "the", "VBZ"), (".", "NN")
    return text


@pytest.mark.parametrize("portion", [1500, 10**6])
def test_planted_errors_come_first(portion, tmp_path, monkeypatch):
    monkeypatch.setattr(portions, "PORTION", portion)
    monkeypatch.setattr(corpustools.files.blocks, "BLOCK_BYTES", 2000)
    corpustools.write(spoilt(), tmp_path / "in", "horizontal")
    result = corpustools.audit(tmp_path / "in", top=2)
    found = sorted((s.line, s.sentence, s.token, s.suggestion) for s in result.suspects)
    assert found == [(11, 11, 1, "DT"), (501, 501, len(TEXT[500]), ".")]
    assert any("portions" in note for note in result.notes) == (portion < 10**6)


def test_a_small_corpus_gets_only_the_rules(saved):
    result = json.loads(
        run("audit", saved("it_PPH1 runs_VBZ\n"), "--tagset", "c7", "--report", "json").stdout
    )
    assert [(each["form"], each["sentence"], each["token"]) for each in result] == [("runs", 1, 2)]


def corrected_sheet(source, path, **options):
    corpustools.audit(source, top=6, **options).write(path, "xlsx")
    book = openpyxl.load_workbook(path)
    for row in book.active.iter_rows(min_row=2, max_row=3):
        row[7].value = row[6].value
    book.save(path)
    return [[cell.value for cell in row] for row in book.active]


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "parquet"])
def test_corrections_go_back_into_every_text_format(format, tmp_path):
    corpustools.write(spoilt(), tmp_path / "in", format)
    corpustools.write(TEXT, tmp_path / "right", format)
    corrected_sheet(tmp_path / "in", tmp_path / "sheet.xlsx")
    assert [corpustools.apply(tmp_path / "sheet.xlsx").changed for _ in range(2)] == [2, 0]
    assert (tmp_path / "in").read_bytes() == (tmp_path / "right").read_bytes()


@pytest.mark.parametrize(("mark", "encoding"), [(",", "utf-8-sig"), (";", "cp1252")])
def test_a_sheet_may_be_sorted_cut_and_saved_as_csv(mark, encoding, tmp_path):
    corpustools.write(spoilt(), tmp_path / "in", "conllu")
    head, *rows = corrected_sheet(tmp_path / "in", tmp_path / "sheet.xlsx")
    with (tmp_path / "sheet.csv").open("w", encoding=encoding, newline="") as out:
        csv.writer(out, delimiter=mark).writerows([head, ["é"], *rows[2::-1]])
    assert run("apply", tmp_path / "sheet.csv").returncode == 0
    assert corpustools.read(tmp_path / "in").tagged() == TEXT


@pytest.mark.parametrize(
    "change", [lambda data: b"\n" + data, lambda data: data[:-6] + data[-6:].replace(b"/.", b"/,")]
)
def test_a_changed_corpus_is_a_conflict_and_nothing_is_written(change, tmp_path):
    (tmp_path / "in").mkdir()
    for name, part in (("a", spoilt()[:300]), ("b", spoilt()[300:])):
        corpustools.write(part, tmp_path / "in" / name, "horizontal")
    corrected_sheet(tmp_path / "in", tmp_path / "sheet.xlsx")
    (tmp_path / "in/b").write_bytes(change((tmp_path / "in/b").read_bytes()))
    before = slashed(tmp_path / "in")
    with pytest.raises(CorpusError, match="b: has changed"):
        corpustools.apply(tmp_path / "sheet.xlsx")
    assert slashed(tmp_path / "in") == before


@pytest.mark.parametrize("form", ["=1+1", "1/2", "007"])
def test_cells_are_text(form, saved, tmp_path):
    corpustools.audit(saved(f"{form}→QQ\n"), tagset="ptb").write(tmp_path / "sheet.xlsx", "xlsx")
    book = openpyxl.load_workbook(tmp_path / "sheet.xlsx")
    assert (book.active["D2"].value, book.active["D2"].data_type) == (form, "s")
    assert "NN" in [cell.value for cell in book["tags"]["A"]]
    book.active["H2"] = "NNN"
    book.save(tmp_path / "sheet.xlsx")
    with pytest.raises(CorpusError, match=r":2:1: 'NNN' is not a tag of ptb"):
        corpustools.apply(tmp_path / "sheet.xlsx")


def test_the_page_in_a_browser(tmp_path):
    from shutil import which

    if not (program := which("chromium") or which("chromium-browser") or which("google-chrome")):
        pytest.skip("no Chromium is installed")
    from playwright.sync_api import sync_playwright

    form = '</script><img src=x onerror="document.title=1">'
    text = spoilt()
    text[10].insert(1, (form, "JJ"))
    corpustools.audit(text, top=5).write(tmp_path / "audit.html", "html")
    with sync_playwright() as driver:
        page, trouble = driver.chromium.launch(executable_path=program).new_page(), []
        page.on("pageerror", lambda error: trouble.append(error))
        page.on(
            "request",
            lambda request: trouble.append(request.url) if "audit.html" not in request.url else None,
        )
        page.goto((tmp_path / "audit.html").as_uri())
        assert form in page.inner_text("#suspects")
        assert (page.title(), page.locator("img").count(), trouble) == ("Tag audit", 0, [])
        page.click("#heat td[title='NN → .']")
        assert page.locator("#suspects mark").all_inner_texts() == ["."]
