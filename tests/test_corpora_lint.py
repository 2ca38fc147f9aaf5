"""The linter on real corpora, and beside the official UD validator."""

import io
import random
from collections import Counter

import pytest

import corpustools


def errors(source, **options):
    lint = corpustools.lint(source, **options)
    problems = [problem for problem in lint if problem.severity == "error"]
    assert not lint.failures
    return problems


def test_the_official_verdicts(corpora):
    paths = sorted(corpora.glob("ud-validator-cases/*/*.conllu"))
    assert len(paths) == 86
    assert [path.name for path in paths if bool(errors(path)) != ("invalid" in path.parent.name)] == []


def test_the_validator_agrees_on_damaged_sentences(corpora, tmp_path):
    from udtools.validator import Validator

    chance, path = random.Random(7), tmp_path / "damaged.conllu"
    sentences = (corpora / "UD_English-EWT/en_ewt-ud-dev.conllu").read_text().split("\n\n")[:-1]
    verdicts = Counter()
    for _ in range(300):
        lines = [
            line.split("\t")
            for line in chance.choice([s for s in sentences if 5 < s.count("\n") < 14]).split("\n")
        ]
        row, other = chance.choice(lines), chance.choice(lines)
        field = chance.randrange(len(row))
        values = ["_", "", "0", "1", "2:dep", row[field] + " ", row[field].upper(), other[field % len(other)]]
        row[field] = chance.choice(values)
        path.write_text("".join("\t".join(line) + "\n" for line in lines) + "\n")
        official = Validator(lang="ud", level=2, output=io.StringIO()).validate_files([str(path)]).passed()
        assert official != bool(errors(path, tagset="none")), path.read_text()
        verdicts[official] += 1
    assert min(verdicts[True], verdicts[False]) > 50


@pytest.mark.parametrize(
    ("pattern", "real"),
    [
        ("brown", {"unknown-tag": 161}),
        ("UD_Czech-PUD", {"wrong-case": 1}),
        ("wsj-sample/combined", {"punctuation-tag": 1, "lone-trace": 2}),
        ("multext-mul4/german*", {"lost-bracket": 2, "surplus-marker": 2}),
        ("UD_English-EWT", {}),
        ("UD_Czech-CAC", {}),
        ("gum/*/", {}),
    ],
)
def test_the_errors_are_the_real_ones(pattern, real, corpora):
    assert Counter(problem.rule for problem in errors(sorted(corpora.glob(pattern)))) == real


def test_the_mojibake_in_ewt(corpora):
    assert [problem.line for problem in corpustools.lint(corpora / "UD_English-EWT", select="mojibake")] == [
        14004,
        14007,
    ]


def test_a_dtd_is_applied(corpora):
    dtd = corpora / "corpus2-ccl/ccl.dtd"
    assert errors(corpora / "corpus2-ccl/ccl.xml", schema=dtd) == []
    assert errors(corpora / "krnnt-xces/out.xces", schema=dtd, select="invalid-xml")
