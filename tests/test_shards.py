"""Several cores give the very result of one."""

import gzip
import io
import multiprocessing
import random
import sys
from unittest import mock

import pytest
from support import FIXTURES, FORMATS, SAMPLES, block_size, converted, generated

import corpustools
from corpustools import errands, shards

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")


@pytest.fixture(autouse=True)
def verdicts():
    """Whether each guess at a shard's state was right."""
    found, followed = [], shards._followed

    def noted(errand, state):
        found.append(bool(result := followed(errand, state)))
        return result

    with block_size(4096), mock.patch.object(shards, "_followed", noted):
        yield found


def outcome(job):
    try:
        return job()
    except corpustools.CorpusError as error:
        return str(error)


def same(job):
    one, two = (outcome(lambda jobs=jobs: job(jobs)) for jobs in (1, 2))
    assert one == two
    return one


def findings(source, jobs, **options):
    found = corpustools.lint(source, jobs=jobs, **options)
    return list(found), found.groups(), found.notes, found.tokens, [str(error) for error in found.failures]


def large(tmp_path, format, sentences=3000):
    corpustools.write(generated(sentences), path := tmp_path / "large", format)
    return path


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "parquet"])
def test_one_large_file(tmp_path, verdicts, format):
    path = large(tmp_path, format, 6000)
    with block_size(8192):
        assert same(lambda jobs: converted(path, "vrt", jobs=jobs))[1].sentences == 6000
        assert same(lambda jobs: corpustools.stats(path, jobs=jobs)).sentences == 6000
    assert len(verdicts) > 6 and all(verdicts)


@pytest.mark.parametrize("format", FORMATS)
def test_every_writer(tmp_path, format):
    path = large(tmp_path, "horizontal")
    assert same(lambda jobs: converted(path, format, jobs=jobs))[1].sentences == 3000


@pytest.mark.parametrize("name", SAMPLES)
def test_many_files(tmp_path, name):
    data = (FIXTURES / name).read_bytes()
    for number in range(min(120_000 // len(data), 200)):
        (tmp_path / f"{number}-{name}").write_bytes(data)
    with block_size(1024):
        for format in (None, "vrt", random.Random(name).choice(FORMATS)):
            same(lambda jobs, format=format: converted(tmp_path, format, jobs=jobs, skip_bad=True))
        same(lambda jobs: findings(tmp_path, jobs))


def damaged(path, seed):
    """Lines are lost, doubled and spoilt."""
    chance, lines = random.Random(seed), path.read_bytes().splitlines(keepends=True)
    for _ in range(60):
        line = lines[n := chance.randrange(200, len(lines))]
        lines[n] = chance.choice(
            [b"", line * 2, line.replace(b"\n", b"\r\n"), b"\xe9" + line, line.replace(b"NN", b"NX")]
        )
    path.write_bytes(b"".join(lines))
    return path


@pytest.mark.parametrize(
    "format", ["horizontal", "pos", "vertical", "vrt", "conllu", "multext", "ptb", "ces", "jsonl"]
)
def test_faults_are_found_alike(tmp_path, format):
    path = damaged(large(tmp_path, format, 4000), format)
    assert len(same(lambda jobs: findings(path, jobs, tagset="ptb"))[0]) > 10
    assert "large:" in same(lambda jobs: converted(path, "vrt", jobs=jobs))
    assert same(lambda jobs: converted(path, "vrt", jobs=jobs, skip_bad=True))[1].skipped


def test_an_id_is_known_in_later_shards(tmp_path, verdicts):
    rows = "".join(f"# sent_id = {n % 9000}\n1\tFog\t_\t_\tNN\t_\t_\t_\t_\t_\n\n" for n in range(9003))
    (path := tmp_path / "ids.conllu").write_text(rows)
    assert [(p.rule, p.line) for p in corpustools.lint(path, jobs=2)] == [
        ("duplicate-id", 27001 + 3 * n) for n in range(3)
    ]
    assert verdicts and all(verdicts)


@pytest.mark.parametrize(("names", "guessed"), [("aaa", True), ("abc", False)])
def test_a_wrong_guess_is_done_again(tmp_path, verdicts, names, guessed):
    sentences = ["".join(f"{word}\t{tag}\n" for word, tag in sentence) for sentence in generated(9000)]
    parts = ["".join(f"<s>\n{text}</s>\n" for text in sentences[n::3]) for n in range(3)]
    path = tmp_path / "a.vrt"
    path.write_text("".join(f'<{name} n="{n}">\n{parts[n]}</{name}>\n' for n, name in enumerate(names)))
    assert same(lambda jobs: converted(path, "ces", jobs=jobs))[0].count(' n="') == 3
    assert any(verdicts) and all(verdicts) == guessed


def test_a_region_that_is_opened_again_in_a_later_shard_has_its_attributes(tmp_path):
    text = "<s>\nFog\tNN\nlifts\tVBZ\n</s>\n" * 3000
    (path := tmp_path / "a.vrt").write_text(
        f'<a>\n<b n="1">\n{text}</b>\n<b n="2">\n{text}</a>\n{text}</b>\n'
    )
    assert same(lambda jobs: converted(path, "ces", jobs=jobs))[0].count(' n="2"') == 2


def test_text_with_no_sentence_ends(tmp_path):
    (path := tmp_path / "a.txt").write_text("a\tDT\nfog\tNN\n\n" * 3000 + "fog\tNN\n" * 150_000)
    assert same(lambda jobs: converted(path, "conllu", jobs=jobs))[1].sentences == 3001


def test_reducing_and_tagging(tmp_path, verdicts):
    path, model = large(tmp_path, "horizontal"), corpustools.train(list(generated(300, 1)))
    (packed := tmp_path / "large.gz").write_bytes(gzip.compress(path.read_bytes(), 1))
    corpustools.convert(path, prose := tmp_path / "prose", "text")

    def written(job, source, **options):
        return lambda jobs: (job(source, out := io.BytesIO(), "conllu", jobs=jobs, **options), out.getvalue())

    assert same(written(corpustools.reduce, packed, to_tagset="upos"))[0].reduction.tags_after == 5
    assert b"\tNNS\t" in same(written(corpustools.tag, prose, model=model, probabilities=True))[1]
    assert verdicts.count(True) > 10
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(line + "odd/QQ\n" * (n in (1000, 2000, 2900)) for n, line in enumerate(lines)))
    assert "'QQ' (3)" in same(written(corpustools.reduce, path, tagset="ptb", to_tagset="upos"))


def test_a_column_that_is_first_filled_late(tmp_path):
    corpustools.write([*generated(3000), [("went", "VBD", "go")]], path := tmp_path / "a.conllu")
    assert same(lambda jobs: converted(path, "vertical", jobs=jobs))[0].endswith("went\tVBD\tgo\n\n")


@pytest.mark.parametrize("room", [0, 1, 4, 5, 6, 30])
def test_no_room_for_temporary_files(tmp_path, room):
    path, put, left = large(tmp_path, "vertical"), errands.Shelf.put, iter(range(room))

    def full(shelf, item):
        if next(left, None) is None:
            raise OSError(28, "No space left on device")
        put(shelf, item)

    with mock.patch.object(errands.Shelf, "put", full):
        assert same(lambda jobs: converted(path, "vrt", jobs=jobs))[1].sentences == 3000


def test_a_file_that_cannot_be_read_hides_no_other(tmp_path):
    text = "Fog/NN lifts/NX\n" * 9000
    (tmp_path / "a.txt").write_text(text)
    (tmp_path / "b.txt.gz").write_bytes(gzip.compress(text.encode() * 2)[:-20])
    (tmp_path / "c.txt").write_text(text)
    problems, _, _, _, failures = same(lambda jobs: findings(tmp_path, jobs, tagset="ptb"))
    assert [sum(p.path.endswith(name) for p in problems) for name in ("a.txt", "c.txt")] == [9000, 9000]
    assert "cut short" in failures[0]


def test_fixing_many_files_keeps_their_encoding(tmp_path):
    for number in range(260):
        (folder := tmp_path / str(number)).mkdir()
        (folder / "a.txt").write_bytes("café/NN né/vbn\n".encode("latin-1"))
    with mock.patch("corpustools.linting.running.WORTH_PROCESSES", 10):
        assert corpustools.fix(corpustools.lint(tmp_path, tagset="ptb", encoding="latin-1", jobs=2)) == 260
    assert {path.read_bytes() for path in tmp_path.rglob("*.txt")} == {"café/NN né/VBN\n".encode("latin-1")}


def sentences_in(path):
    return corpustools.stats(path, jobs=2).sentences


def test_within_the_callers_own_pool(tmp_path):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(sentences_in, [large(tmp_path, "vertical")]) == 3000
