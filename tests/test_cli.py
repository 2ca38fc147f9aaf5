"""The command line, run as a process."""

import json
import os
import pty
import subprocess
import sys

import pytest
from support import FIXTURES, run, slashed

import corpustools

BROWN, CONLLU = FIXTURES / "brown.txt", FIXTURES / "harbour.conllu"
BROKEN = "( (S (NN fog)))\n( (S (NN rain))\n( (S (NN sleet)))\n"


def test_data_goes_to_standard_output_and_messages_to_standard_error():
    result = run("convert", "-", "-t", "vertical", input="Fog/NN lifts/VBZ\n")
    assert (result.returncode, result.stdout) == (0, "Fog\tNN\nlifts\tVBZ\n\n")
    assert result.stderr == "horizontal to vertical: 2 tokens in 1 sentence\n"


@pytest.mark.parametrize(
    ("ending", "start"), [("gz", b"\x1f\x8b"), ("bz2", b"BZh"), ("xz", b"\xfd7z"), ("zst", b"\x28\xb5")]
)
def test_compression_works_both_ways(ending, start, tmp_path):
    path = tmp_path / f"out.conllu.{ending}"
    assert run("convert", CONLLU, "-o", path).returncode == 0
    assert path.read_bytes().startswith(start)
    assert run("convert", path).stdout == CONLLU.read_text()


def test_losses_are_counted_and_strict_makes_them_an_error(tmp_path):
    report = json.loads(run("convert", CONLLU, "-t", "horizontal", "--report", "json").stderr)
    assert report["dropped"]["lemma"] == report["tokens"]
    result = run("convert", CONLLU, "-t", "horizontal", "--strict", "-o", tmp_path / "out")
    assert result.returncode == 2
    assert "lemma" in result.stderr
    assert not list(tmp_path.iterdir())


def test_bad_input_names_its_place_and_leaves_the_old_output(saved):
    source, target = saved(BROKEN, "in.mrg"), saved("old", "out.tsv")
    result = run("convert", source, "-o", target)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{source}:2:1: ")
    assert target.read_text() == "old"
    assert len(list(target.parent.iterdir())) == 2


def test_skip_bad_lists_what_it_left_out(saved):
    result = run("convert", saved(BROKEN), "-t", "horizontal", "--skip-bad")
    assert (result.returncode, result.stdout) == (0, "fog/NN\nsleet/NN\n")
    assert ":2:1: skipped: " in result.stderr


def test_an_input_is_never_overwritten(saved):
    path = saved("Fog/NN lifts/VBZ\n")
    assert run("convert", path, "-t", "conllu", "-o", path).returncode == 2
    assert path.read_text() == "Fog/NN lifts/VBZ\n"


def test_a_folder_is_merged_into_named_documents(saved, tmp_path):
    for name in ("in/a", "in/deep/b é", "in/README", "in/.hidden"):
        saved("Fog/NN lifts/VBZ\n", name)
    result = run("convert", tmp_path / "in", "-t", "conllu")
    assert [line for line in result.stdout.split("\n") if "newdoc" in line] == [
        "# newdoc id = a",
        "# newdoc id = deep/b é",
    ]
    assert result.stderr.count("skipped: not a corpus file") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere.txt"], "nowhere.txt: cannot be read"),
        ([BROWN, "-t", "docx"], "there is no format 'docx'"),
        ([BROWN, "-o", "no/such/folder/out"], "cannot be written"),
        ([BROWN, "--encoding", "klingon"], "--encoding"),
        ([BROWN, "--tag", "upos"], "no such layer"),
        ([BROWN, CONLLU], "name one with -t"),
        ([], "Missing argument"),
    ],
)
def test_a_job_that_cannot_be_done_exits_with_2(arguments, message):
    result = run("convert", *arguments)
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_columns_can_be_chosen_on_both_sides(saved):
    source = saved("1→NNS→Oars→oar\n2→VBP→creak→creak\n")
    result = run(
        "convert", source, "--columns", "_,tag,form,lemma", "-t", "vertical", "--out-columns", "lemma,form"
    )
    assert result.stdout == "oar\tOars\ncreak\tcreak\n\n"


def test_words_without_a_tree_are_said_to_be_flat(saved):
    result = run("convert", BROWN, "-t", "ptb")
    assert "written flat, for want of a tree: 3 sentences" in result.stderr
    assert slashed(saved(result.stdout)) == slashed(BROWN)


def test_formats_says_what_each_holds():
    listed = {format["name"]: format for format in json.loads(run("formats", "--report", "json").stdout)}
    assert list(listed) == [format.name for format in corpustools.list_formats()]
    assert "trees" in listed["ptb"]["holds"]
    assert "trees" in listed["conllu"]["drops"]
    assert listed["jsonl"]["drops"] == []


def test_a_closed_pipe_is_quiet(saved):
    command = [sys.executable, "-m", "corpustools", "convert", saved("Fog/NN lifts/VBZ\n" * 200_000)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"Fog/NN lifts/VBZ\n"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_terminal_gets_a_progress_bar(tmp_path):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "corpustools", "convert", BROWN, "-o", tmp_path / "out.tsv"]
    subprocess.run(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True)
    size = BROWN.stat().st_size
    assert f"{size}/{size} bytes".encode() in os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)


def test_help_does_not_load_arrow():
    code = "import sys, corpustools.cli; print('pyarrow' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"
