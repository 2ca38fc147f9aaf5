import gzip
import json
import os
import signal
import threading
import time

import pytest
from support import FIXTURES, run, slashed

import corpustools

TREE = {
    "a.txt": "The/DT tide/NN turns/VBZ ./.\n",
    "deep/er/b": "Gulls/NNS were/VBD loud/JJ ./.\n",
    "deep/c.pos": "It/PRP rained/VBD ./.\n",
    "deep/c.txt": "We/PRP have/VBP sailed/VBN ./.\n",
}
WRITTEN = ["a.vrt", "deep/c.pos.vrt", "deep/c.txt.vrt", "deep/er/b.vrt"]


def made(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in sorted(folder.rglob("[!.]*")) if p.is_file()}


def test_a_folder_keeps_its_shape_on_any_number_of_cores(tmp_path):
    source = made(tmp_path / "in", TREE)
    one, two = (
        corpustools.reduce(source, f"{tmp_path}/{jobs}/", "vrt", to_tagset="universal", jobs=jobs)
        for jobs in (1, 2)
    )
    assert list(contents(tmp_path / "1")) == WRITTEN
    assert contents(tmp_path / "1") == contents(tmp_path / "2")
    assert slashed(tmp_path / "2/a.vrt") == ["The/DET tide/NOUN turns/VERB ./."]
    assert one == two
    merged = corpustools.reduce(source, tmp_path / "all.vrt", to_tagset="universal")
    assert (one.files, one.tokens, one.reduction) == (4, 15, merged.reduction)


def test_a_bad_file_is_listed_and_the_rest_go_on(tmp_path):
    source = made(tmp_path / "in", TREE | {"bad.mrg": "(S (NP (DT The) (NN tide)\n"})
    first = run("convert", source, "-o", f"{tmp_path}/out/", "-t", "vrt")
    assert first.returncode == 2
    assert "bad.mrg:1:" in first.stderr
    assert list(contents(tmp_path / "out")) == WRITTEN
    with pytest.raises(corpustools.CorpusError, match=r"bad\.mrg:1:"):
        corpustools.convert(source, tmp_path / "out", "vrt")
    (source / "bad.mrg").write_text("(S (NP (DT The) (NN tide)))\n")
    os.utime(tmp_path / "out/a.vrt", (0, 0))
    again = run("convert", source, "-o", tmp_path / "out", "-t", "vrt", "--skip-done", "--report", "json")
    report = json.loads(again.stderr)
    assert (again.returncode, report["files"], report["done_before"]) == (0, 2, 3)


def test_inputs_are_not_overwritten_and_outputs_are_not_read(tmp_path):
    source = made(tmp_path / "in", TREE)
    with pytest.raises(corpustools.CorpusError, match="never overwritten"):
        corpustools.convert(source, source)
    (source / "d.txt.gz").write_bytes(gzip.compress(b"Yes/UH ./.\n"))
    for _ in range(2):
        corpustools.convert(source, f"{source}/out/", "vrt")
    assert sorted(contents(source / "out")) == sorted([*WRITTEN, "d.vrt.gz"])


def test_a_folder_is_tagged(tmp_path):
    source = made(tmp_path / "in", {"a.txt": "The tide turns.\n", "b.txt": "It rained.\n"})
    run("train", made(tmp_path / "known", TREE), "-o", tmp_path / "model")
    result = run(
        "tag", "-m", tmp_path / "model", source, "-o", f"{tmp_path}/out/", "-t", "vrt", "--jobs", "2"
    )
    assert result.returncode == 0, result.stderr
    assert slashed(tmp_path / "out/b.vrt") == ["It/PRP rained/VBD ./."]


def test_a_cluster_outlives_a_killed_worker(tmp_path):
    distributed = pytest.importorskip("distributed")
    source = made(tmp_path / "in", {f"{n}.txt": f"Tide/NN {n}/CD ./.\n" * 2000 for n in range(150)})
    corpustools.convert(source, f"{tmp_path}/local/", "vrt", jobs=1)
    (out := tmp_path / "out").mkdir()
    written_at_kill = []
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        victim = min(client.run(os.getpid).values())

        def kill():
            deadline = time.monotonic() + 60
            while len(list(out.glob("*.vrt"))) < 10 and time.monotonic() < deadline:
                time.sleep(0.005)
            os.kill(victim, signal.SIGKILL)
            written_at_kill.append(len(list(out.glob("*.vrt"))))

        (killer := threading.Thread(target=kill)).start()
        report = corpustools.each_file(
            corpustools.convert, source, out, "vrt", scheduler=cluster.scheduler_address
        )
        killer.join()
    assert 10 <= written_at_kill[0] < 150
    assert (report.files, report.failed) == (150, {})
    assert contents(out) == contents(tmp_path / "local")


def test_the_index_files_fit_the_data(tmp_path):
    corpustools.convert(FIXTURES / "quay.tei", tmp_path / "My quay.vrt", index=True)
    script, config = ((tmp_path / f"My quay{ending}").read_text() for ending in (".cwb.sh", ".sketch.conf"))
    assert "-f './My quay.vrt'" in script
    assert "-P pos -P lemma -P upos -P msd " in script
    assert "-S text:0+id -S div:0+n " in script
    assert "ATTRIBUTE word\nATTRIBUTE tag\nATTRIBUTE lemma\n" in config
    assert "STRUCTURE s {\n    ATTRIBUTE id\n}" in config
    with pytest.raises(corpustools.CorpusError, match="VRT"):
        corpustools.convert(FIXTURES / "quay.tei", tmp_path / "a.conllu", index=True)


def test_a_bad_option_is_one_error(tmp_path):
    source = made(tmp_path / "in", TREE)
    for flags in (["convert", "--encoding", "latin-99"], ["tag", "--model", source / "a.txt"]):
        result = run(*flags, source, "-o", f"{tmp_path}/out/")
        assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
        assert not (tmp_path / "out").exists()
