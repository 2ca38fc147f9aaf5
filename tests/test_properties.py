"""Generated corpora with awkward words, and damaged files."""

import io
import random
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from support import AWKWARD, FIXTURES, FORMATS, SAMPLES, block_size, converted, damaged, text_of

import corpustools
from corpustools.formats.common.spelling import BLANKS, Spelling
from corpustools.model import batch

words = st.lists(st.sampled_from(AWKWARD), max_size=3).map("".join)
labels = st.one_of(st.sampled_from(["NN", "VB", None]), words.filter(bool))
sentences = st.lists(
    st.lists(st.tuples(words, labels, labels), min_size=1, max_size=5), min_size=1, max_size=4
)
WITH_LEMMAS = {format.name for format in corpustools.list_formats() if "lemma" in format.holds}


def flags_named_in(report):
    """The options with which the report says to read the output back."""
    advice = next((note.partition("read it with ")[2] for note in report.notes if "read it with" in note), "")
    pairs = advice.replace("'", "").split()
    return {{"-f": "format"}.get(k, k[2:]): v for k, v in zip(pairs[::2], pairs[1::2], strict=True)}


@pytest.mark.parametrize("format", FORMATS)
@given(corpus=sentences, size=st.sampled_from([1, 30, 1 << 20]))
def test_awkward_words_come_back(format, corpus, size, tmp_path_factory):
    path = tmp_path_factory.getbasetemp() / f"awkward-{format}"
    report = corpustools.write(corpus, path, format)
    with block_size(size):
        back = list(corpustools.read(path, **flags_named_in(report)))
    assert [sentence.tagged for sentence in back] == [
        [token[:2] for token in sentence] for sentence in corpus
    ]
    if format in WITH_LEMMAS - {"vertical"} and not report.dropped:
        assert [t.lemma for sentence in back for t in sentence] == [
            t[2] for sentence in corpus for t in sentence
        ]
    if path.read_bytes().startswith(b"<?xml"):
        etree.parse(str(path))


@given(text=st.lists(st.sampled_from(["&", "#x0026;", "#x0020;", "#x0041;", "#x;", "a", " "])).map("".join))
def test_an_escape_is_undone_exactly_where_it_would_be_made(text):
    spelling = Spelling(BLANKS)
    assert spelling.restore(spelling.escape(text)) == text
    if text and " " not in text:
        assert spelling.escape(spelling.restore(text)) == text


@pytest.mark.parametrize("format", FORMATS)
def test_an_overlong_sentence_continues_in_the_next_batch(format, saved):
    corpus = [[("a", "A")], [(f"w{n}", f"T{n % 3}") for n in range(47)], [("z", "Z")]]
    whole = io.BytesIO()
    corpustools.write(corpus, whole, format)
    with mock.patch.object(batch, "LONG_SENTENCE", 5), block_size(40):
        source = corpustools.read(saved(whole.getvalue()))
        assert max(map(len, source.batches())) <= 12
        text = text_of(saved(whole.getvalue()), format)
        assert corpustools.read(saved(text)).tagged() == corpus
    assert text == whole.getvalue().decode(errors="surrogateescape") or format in ("jsonl", "parquet")


def outcome(path, format, **options):
    try:
        text, report = converted(path, format, **options)
    except corpustools.CorpusError as error:
        return str(error)
    return text, report.skipped, report.warning_counts


@pytest.mark.parametrize("name", [*SAMPLES, "jsonl"])
@given(seed=st.integers(0, 1 << 30))
def test_a_damaged_file_gives_a_result_or_a_clear_error(name, seed, tmp_path_factory):
    chance, path = random.Random(seed), tmp_path_factory.getbasetemp() / f"damaged-{name}"
    sound = (
        text_of(FIXTURES / chance.choice(SAMPLES), name).encode()
        if name == "jsonl"
        else (FIXTURES / name).read_bytes()
    )
    path.write_bytes(damaged(sound, chance))
    format, skip_bad = chance.choice(FORMATS), chance.random() < 0.5
    result = outcome(path, format, skip_bad=skip_bad)
    if isinstance(result, str):
        assert result.startswith(f"{path}:") or "--tag" in result
    elif result[0].startswith("<?xml"):
        etree.fromstring(result[0].encode())
    with block_size(chance.choice([1, 50])):
        assert outcome(path, format, skip_bad=skip_bad) == result
