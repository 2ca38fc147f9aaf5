"""Hostile sizes, and jobs that are stopped."""

import io
import resource
import signal
import subprocess
import sys
import time
from unittest import mock

import pytest
from support import slashed

import corpustools
from corpustools.files import blocks
from corpustools.tagsets import patterns

COMMAND = [sys.executable, "-m", "corpustools", "convert"]
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))


def test_an_endless_token_is_refused(saved):
    with (
        mock.patch.object(blocks, "LARGEST_BLOCK", 1 << 20),
        pytest.raises(corpustools.CorpusError, match="runs on"),
    ):
        slashed(saved("Fog/NN lifts/VBZ\n" * 5000 + "a" * (5 << 20)))


def test_deep_xml_is_refused(saved):
    text = (
        '<TEI><text><w pos="NN">Fog</w>'
        + "<hi>" * 2000
        + '<w pos="NN">Fog</w>'
        + "</hi>" * 2000
        + "</text></TEI>"
    )
    with pytest.raises(corpustools.CorpusError, match="nested over"):
        slashed(saved(text))


def test_a_deep_tree_comes_back(saved):
    text = "(S " * 50_000 + "(NN Fog)" + ")" * 50_000 + "\n"
    corpustools.convert(saved(text), out := io.BytesIO(), format="ptb")
    assert out.getvalue().decode() == text


def test_entities_do_not_multiply(saved):
    path = saved(f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{LAUGHS}]><TEI><text><w pos="UH">&e12;</w></text></TEI>')
    assert len(slashed(path)[0]) < 200


def test_aliases_do_not_multiply(tmp_path):
    levels = "".join(f"k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(12))
    (path := tmp_path / "tags.yaml").write_text("k0: &a0 [NN]\n" + levels)
    with pytest.raises(corpustools.CorpusError, match="aliases"):
        corpustools.load_tagset(path)


def test_a_slow_pattern_is_stopped(tmp_path):
    (path := tmp_path / "map.yaml").write_text('rules:\n  - {pattern: "(a|aa|a?a)+(?=b)\\\\1", to: X}\n')
    corpus = corpustools.Corpus.from_tagged([[("v", "a" * 80 + "cb")]])
    with (
        mock.patch.object(patterns, "_PATIENCE", 0.05),
        pytest.raises(corpustools.CorpusError, match="too long"),
    ):
        corpustools.reduced(corpus, map=path).tagged()


def test_a_full_disk_leaves_no_output(saved, tmp_path):
    def cramped():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 16, 1 << 16))

    source = saved("Fog/NN lifts/VBZ\n" * 50_000)
    result = subprocess.run(
        [*COMMAND, source, "-o", tmp_path / "out.vrt"], preexec_fn=cramped, capture_output=True
    )
    assert result.returncode == 2
    assert b"cannot be written" in result.stderr
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_job_leaves_the_old_output(stop, tmp_path):
    (out := tmp_path / "out.vrt").write_text("old")
    with subprocess.Popen(
        [*COMMAND, "-", "-o", out],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as job:
        job.stdin.write(b"Fog/NN lifts/VBZ\n" * 400_000)
        job.stdin.flush()
        time.sleep(0.2)
        assert list(tmp_path.glob(".*.part"))
        job.send_signal(stop)
        assert job.wait(20)
        assert b"Traceback" not in job.stderr.read()
    assert out.read_text() == "old"
    assert stop == signal.SIGKILL or list(tmp_path.iterdir()) == [out]
