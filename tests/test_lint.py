import gzip
import json
import random
import re

import pytest
from support import FIXTURES, FORMATS, ROOT, SAMPLES, block_size, run, text_of

import corpustools
from corpustools.linting.rules.examples import TREE

RULES = corpustools.list_rules()


def found(source, **options):
    lint = corpustools.lint(source, **options)
    problems = [(problem.line, problem.rule) for problem in lint]
    assert not lint.failures
    return problems


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_the_examples_of_each_rule(rule, saved):
    saved("rules: [{form: the, only_tags: DT}]", "house.yaml")
    words = rule.options.split()
    options = {flag[2:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}
    bad = saved(rule.bad.replace("→", "\t").encode(errors="surrogateescape"), "bad")
    assert rule.name in [name for _, name in found(bad, **options)]
    assert found(saved(rule.good, "good"), **options) == []
    if rule.fix:
        assert corpustools.fix(corpustools.lint(bad, **options), rule.fix == "unsafe")
        assert bad.read_bytes() == rule.good.replace("→", "\t").encode()


def test_every_fault_of_a_reader_is_a_rule():
    sources = [*(ROOT / "corpustools").glob("formats/**/*.py"), ROOT / "corpustools/files/blocks.py"]
    named = {name for path in sources for name in re.findall(r'"([a-z]+(?:-[a-z]+)+)"', path.read_text())}
    assert named - {rule.name for rule in RULES} - {*FORMATS} == {"pos-tag"}


def test_the_reference_is_current():
    assert run("rules", "--report", "markdown").stdout == (ROOT / "docs/rules.md").read_text()


@pytest.mark.parametrize("name", SAMPLES)
def test_no_finding_depends_on_where_a_batch_ends(name):
    expected = found(FIXTURES / name)
    with block_size(1):
        assert found(FIXTURES / name) == expected


PLANTS = {
    "unknown-tag": ("planted", "QQQ"),
    "wrong-case": ("planted", "nn1"),
    "lookalike-letter": ("planted", "NNl"),
    "closed-class": ("planted", "VBZ"),
    "punctuation-tag": ("planted", ","),
    "broken-ditto-run": ("planted", "II21"),
    "missing-tag": ("planted", None),
    "mojibake": ("plantedÃ©", "NN1"),
    "not-nfc": ("plantede\u0301", "NN1"),
    "invisible-character": ("planted\u200b", "NN1"),
    "replacement-character": ("planted\ufffd", "NN1"),
}


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "parquet"])
def test_a_planted_fault_is_found_at_its_line(format, tmp_path):
    chance, path = random.Random(format), tmp_path / "planted"
    for rule, token in PLANTS.items():
        sentences = [[("The", "AT"), ("fog", "NN1"), ("lifts", "VVZ"), (".", ".")] for _ in range(30)]
        chance.choice(sentences).insert(2, token)
        corpustools.write(sentences, path, format)
        (line,) = [n for n, text in enumerate(path.read_text().split("\n"), 1) if "planted" in text]
        line += (
            format in ("xces", "ccl") and token[0] == "planted" and rule != "missing-tag"
        )  # the tag's line
        due = [] if rule == "missing-tag" and "conll" in format else [(line, rule)]
        with block_size(chance.choice([50, 1 << 19])):
            assert found(path, tagset="c7") == due


@pytest.mark.parametrize(
    ("format", "old", "new"),
    [
        *((name, "</orth>", "</ort>") for name in ("ces", "xces", "ccl")),
        ("conllu", "\tNN\t", "\t"),
        ("ptb", "fog)", "fog"),
        ("horizontal", "fog/", "fog "),
        ("vertical", "fog\t", "fog "),
        ("vrt", "</s>", "</s></s>".replace("><", ">\n<")),
        ("multext", "fog\t", "fog\t\t\t\t"),
        ("jsonl", '"tags"', "tags"),
    ],
)
def test_it_reads_on_after_broken_syntax(format, old, new, tmp_path):
    corpustools.write([[("fog", "NN"), ("lifts", "VBZ")]] * 20 + [[("late", "QQ")]], tmp_path / "in", format)
    pieces = (tmp_path / "in").read_text().split(old)
    head = old.join(pieces[:5]) + new
    (tmp_path / "in").write_text(head + old.join(pieces[5:]))
    problems = found(tmp_path / "in", tagset="ptb")
    assert {line for line, _ in problems[:-1]} == {head.count("\n") + 1}
    assert problems[-1][1] == "unknown-tag"


def test_a_tagset_is_assumed_only_when_it_clearly_fits(saved):
    lint = corpustools.lint(saved("It/PRP rains/VBZ ./.\n" * 10 + "It/PRQ\n"))
    assert [problem.rule for problem in lint] == ["unknown-tag"]
    assert "against ptb" in lint.notes[0]
    assert found(saved("It/PRP a/Q1 b/Q2\n")) == []


def test_tagged_conllu_needs_no_trees(saved):
    assert found(saved(text_of(FIXTURES / "tnt.txt", "conllu"), "a.conllu")) == []
    assert found(saved("", "b.conllu")) == []
    assert (4, "bad-tree") in found(
        saved("1→a→_→_→_→_→_→_→_→_\n\n" + TREE.replace("# sent_id = 1\n", ""), "c.conllu")
    )


def test_repeats_print_as_one_group(saved):
    result = run("lint", saved("a/QQ\n" * 10_000), "--tagset", "ptb")
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 4)
    assert "10,000 like this" in result.stdout


def test_the_reports(saved):
    saved("é/NN b/N,%\n", "a b.txt")
    command = "lint", "a b.txt", "--tagset", "ptb", "--report"
    (problem,) = json.loads(run(*command, "json").stdout)
    assert [problem[key] for key in ("path", "line", "column", "severity")] == ["a b.txt", 1, 8, "error"]
    (result,) = json.loads(run(*command, "sarif").stdout)["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%20b.txt"
    assert run(*command, "github").stdout.startswith(
        "::error file=a b.txt,line=1,col=8,endColumn=11,title=unknown-tag::'N,%25'"
    )
    quiet = run(*command, "json", "--ignore", "unknown-tag")
    assert (quiet.returncode, json.loads(quiet.stdout)) == (0, [])
    assert run("lint", "a b.txt", "--select", "unknown-tags").returncode == 2


def test_an_unreadable_file_does_not_stop_the_rest(saved):
    result = run(
        "lint",
        saved("no tags here at all, only plain prose to read", "a"),
        saved("a/QQ", "b"),
        "--tagset",
        "ptb",
    )
    assert result.returncode == 2
    assert "unknown-tag" in result.stdout


def test_the_config_is_found_and_applies_by_path(saved, tmp_path, monkeypatch):
    config = """
    tagset: ptb
    exclude: old
    rules:
      - {name: no-double, forbid: [{tag: DT}, {tag: DT}], severity: warning}
    overrides:
      - {paths: "de/*.txt", tagset: stts, ignore: no-double}
    """
    saved(config, "corpustools.yaml")
    for name in ("en/a.txt", "de/a.txt", "old/a.txt"):
        saved("a/DT a/DT\n", name)
    monkeypatch.chdir(tmp_path / "en")
    problems = [(problem.path, problem.rule) for problem in corpustools.lint("..")]
    assert problems == [*[("../de/a.txt", "unknown-tag")] * 2, ("../en/a.txt", "no-double")]


def test_a_baseline_hides_only_old_faults(saved):
    path = saved("a/QQ b/NN\nc/ZZ d/NN\n")
    assert corpustools.lint(path, tagset="ptb").write_baseline("known.json") == 2
    saved("new/NN a/QQ\n\na/QQ b/NN\nc/ZZ d/NX\n")
    assert sorted(found(path, tagset="ptb", baseline="known.json")) == [
        (1, "unknown-tag"),
        (4, "unknown-tag"),
    ]


@pytest.mark.parametrize(
    ("save", "options"),
    [
        (lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(), {}),
        (lambda text: text.encode("latin-1"), {"encoding": "latin-1"}),
        (lambda text: text.encode("utf-16"), {"encoding": "utf-16"}),
        (lambda text: gzip.compress(text.encode(), 6, mtime=0), {}),
    ],
)
def test_a_fix_changes_only_its_bytes_and_only_once(save, options, saved):
    path = saved(save("word\tpos\ncafé\tnn\nÃ©\tNN\n"))
    assert "+café\tNN" in "".join(corpustools.fix_diff(corpustools.lint(path, tagset="ptb", **options)))
    assert [corpustools.fix(corpustools.lint(path, tagset="ptb", **options)) for _ in range(2)] == [1, 0]
    plain = gzip.decompress if path.read_bytes().startswith(b"\x1f") else bytes
    assert plain(path.read_bytes()) == plain(save("word\tpos\ncafé\tNN\nÃ©\tNN\n"))
