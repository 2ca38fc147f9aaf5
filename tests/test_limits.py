"""Hostile sizes, and jobs that are stopped."""

import io
import os
import resource
import signal
import subprocess
import sys
import time
from unittest import mock

import pytest
from support import FIXTURES, slashed

import corpustools
from corpustools.tagsets import patterns

COMMAND = [sys.executable, "-m", "corpustools", "convert"]
MEASURED = """
import resource, subprocess, sys
status = subprocess.run([sys.executable, "-m", "corpustools", *sys.argv[1:]], stdout=subprocess.DEVNULL).returncode
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10 * (sys.platform == "darwin"), file=sys.stderr)
sys.exit(status)
"""
WORD = '<w pos="NN">Fog</w>'
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))


def capped(*arguments, megabytes=500):
    """Run the command, which must end, and stay within so much memory."""

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))  # so that a failure harms nothing else
        resource.setrlimit(resource.RLIMIT_CPU, (200, 200))

    job = subprocess.run(
        [sys.executable, "-c", MEASURED, *map(str, arguments)], preexec_fn=cap, capture_output=True
    )
    *messages, peak = job.stderr.decode().splitlines()
    text = "\n".join(messages)
    assert "Traceback" not in text
    assert int(peak) < megabytes << 10
    return job.returncode, text


TOO_MUCH = {
    "a token": (lambda: "Fog/NN lifts/VBZ\n" * 5000 + "a" * (80 << 20), "runs on"),
    "an open tree": (lambda: "(S (NN Fog))\n" * 6000 + "(S " + "(NN Fog) " * (10 << 20), "runs on"),
    "XML": (lambda: f"<TEI><text>{WORD}{'<hi>' * 1_000_000}{WORD}", "nested over"),
}
BAD_YAML = {
    "aliases": (
        "k0: &a0 [NN]\n"
        + "".join(f"k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(12)),
        "aliases",
    ),
    "an alias of itself": ("rules: &a [*a]", "aliases"),
    "depth": ("rules: " + "[" * 200_000 + "]" * 200_000, "nest"),
    "repeats": ("rules: [{pattern: '((a{1000}){1000}){1000}', to: X}]", "too large"),
    "a count": ("rules: [{pattern: 'a{999999999}', to: X}]", "too large"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_corpus_past_a_limit_is_refused(saved, name):
    make, message = TOO_MUCH[name]
    status, told = capped("convert", path := saved(make().encode()), "-o", os.devnull, megabytes=700)
    path.unlink()
    assert status == 2 and told.startswith(f"{path}:") and message in told


@pytest.mark.parametrize("name", BAD_YAML)
def test_yaml_past_a_limit_is_refused(saved, name):
    text, message = BAD_YAML[name]
    status, told = capped("reduce", FIXTURES / "tnt.txt", "--map", saved(text, "map.yaml"), megabytes=200)
    assert status == 2 and "map.yaml:" in told and message in told


@pytest.mark.parametrize(
    ("job", "megabytes"),  # the last two report on every tag
    [
        ("convert -t conllu", 300),
        ("lint", 300),
        ("stats", 800),
        ("reduce --keep 1-2", 800),
    ],
)
@pytest.mark.parametrize(
    "token", ["fog\tNN\n", "fog\tT{}\nlifts\tVBZ\n\n"], ids=["no sentence ends", "a million tags"]
)
def test_odd_shapes_stream(saved, token, job, megabytes):
    path = saved("word\ttag\n" + "".join(map(token.format, range(1_000_000))))
    assert capped(*job.split(), path, "--jobs", 1, megabytes=megabytes)[0] == 0


@pytest.mark.parametrize("filling", [' a="b"' * 200, " " * 50_000], ids=["quotes", "spaces"])
def test_a_line_that_is_nearly_a_tag(saved, filling):
    path = saved(f"<s>\nFog→NN\nlifts→VBZ\n<a{filling}>b</a>\n</s>\n")
    assert capped("lint", path, "-f", "vrt")[0] == 1


def test_a_deep_tree_comes_back(saved):
    text = "(S " * 50_000 + "(NN Fog)" + ")" * 50_000 + "\n"
    corpustools.convert(saved(text), out := io.BytesIO(), format="ptb")
    assert out.getvalue().decode() == text


def test_entities_do_not_multiply(saved):
    path = saved(f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{LAUGHS}]><TEI><text><w pos="UH">&e12;</w></text></TEI>')
    assert len(slashed(path)[0]) < 200


def test_values_that_begin_alike_do_not_multiply(saved):
    text = f'slots: {{s: {{a: "", aa: ""}}}}\ntemplates: {{"{"{s}" * 60}": ""}}\n'
    tagset = corpustools.load_tagset(saved(text, "tags.yaml"))
    assert "a" * 90 in tagset and "a" * 90 + "b" not in tagset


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


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL, None])
def test_no_worker_outlives_its_job(stop, saved):
    with subprocess.Popen(
        [*COMMAND, saved("Fog/NN lifts/VBZ\n" * 1_000_000), "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: (os.setsid(), signal.signal(signal.SIGINT, signal.SIG_DFL)),
    ) as job:
        assert job.stdout.read(200_000).startswith(b"Fog/NN")
        if stop:
            (os.killpg if stop == signal.SIGINT else os.kill)(job.pid, stop)
        else:
            job.stdout.close()
        assert job.communicate(timeout=30)[1] == b""  # the pipe ends only when the workers have
        assert bool(job.returncode) == bool(stop)
