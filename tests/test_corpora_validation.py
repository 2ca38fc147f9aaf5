import shutil

import pytest
from test_corpora import NEED_A_FLAG, PLAIN

import corpustools


@pytest.mark.parametrize(
    "pattern", [pattern for pattern in (*PLAIN, *NEED_A_FLAG) if "splits" not in pattern]
)
def test_no_damage(pattern, corpora):
    for path in corpora.glob(pattern):
        result = corpustools.roundtrip(
            path, tagger=False, jobs=1, **NEED_A_FLAG.get(str(path.relative_to(corpora)), {})
        )
        assert [(path, trip.formats, trip.error, trip.damage) for trip in result.trips if trip.damaged] == []


def test_two_spoilt_files_in_brown_are_named(corpora, tmp_path):
    assert corpustools.roundtrip(corpora / "brown", "vertical").stretches == []
    brown = shutil.copytree(corpora / "brown", tmp_path / "brown", copy_function=shutil.copyfile)
    sentences = corpustools.read(corpora / "brown/cb05").tagged()
    tags = iter(["nn", *(tag for sentence in sentences for _, tag in sentence)])
    corpustools.write(
        [[(word, next(tags)) for word, _ in sentence] for sentence in sentences], brown / "cb05", "horizontal"
    )
    corpustools.reduce(corpora / "brown/ck10", brown / "ck10", to_tagset="ptb")
    found = [
        (stretch.path[-4:], stretch.cause[:12])
        for stretch in corpustools.roundtrip(brown, "vertical").stretches
    ]
    assert found == [("cb05", "tags shifted"), ("ck10", "another tags")]


def test_gums_trees_differ_in_three_tags(corpora):
    found = corpustools.diff(corpora / "gum/const", corpora / "gum/dep").differences
    assert [(each.layer, each.form) for each in found] == [("tag", "to"), ("tag", "for"), ("tag", "were")]
