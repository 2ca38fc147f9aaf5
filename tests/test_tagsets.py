import re

import pytest
from support import ROOT, run

import corpustools
from corpustools import CorpusError, explain, load_tagset
from corpustools.tagsets import documents

SHIPPED = [(kind, path) for kind in ("tagset", "map", "idioms") for path in documents.shipped(kind).values()]


@pytest.mark.parametrize(("kind", "path"), SHIPPED, ids=[f"{kind}-{path.stem}" for kind, path in SHIPPED])
def test_shipped_files_are_sound(kind, path):
    document = documents.load(path, kind)
    assert document.data["source"]
    assert corpustools.check_tagset(path) == []


@pytest.mark.parametrize("tagset", corpustools.list_tagsets(), ids=lambda tagset: tagset.name)
def test_every_valid_tag_reaches_both_universal_sets(tagset):
    from corpustools.tagsets.checking import examples

    for member in tagset.members or [tagset]:
        corpus = corpustools.Corpus.from_tagged([[("v", tag) for tag in list(examples(member))[::7]]])
        for target in {"upos", "universal"} - {member.name}:
            tags = {token.tag for token in corpustools.reduced(corpus, target, tagset=member).tokens()}
            assert tags <= set(load_tagset(target).tags())


@pytest.mark.parametrize(
    ("name", "size"), [("cs-47", 47), ("cs-43", 43), ("cs-34", 34), ("cs-1171", 2739), ("cs-206", 153)]
)
def test_templates_give_the_published_counts(name, size):
    assert len(set(load_tagset(name).tags())) == load_tagset(name).size == size


def test_the_papers_own_arithmetic():
    tags = list(load_tagset("cs-1171").tags())
    assert sum(tag.startswith("A") for tag in tags) == 336
    assert sum(bool(re.match(r"V\d..P", tag)) for tag in tags) == 192


def test_the_papers_tags():
    large = load_tagset("cs-1171")
    assert all(tag in large for tag in ["ANS11A", "ANS51A", "ANS53A", "ANS61A", "ANP71A", "AFS71A", "NIS1"])
    assert "NP" in load_tagset("cs-206")
    misfits = "NFS4A NFP5A NFS6A NIS4A NFP7A NNS6A NMS6A PDFS2 VPS3A VPP3N PQFIP1 PQFMP1 RV7 ZIP NOMORPH"
    assert [tag for tag in misfits.split() if tag in large] == []
    assert "PSE" not in load_tagset("cs-47")


@pytest.mark.parametrize(
    ("tagset", "tag", "parts", "features"),
    [
        ("brown", "fw-in+at-tl", ["IN", "AT"], {"Foreign": "Yes"}),
        ("brown", "---hl", ["--"], {"pos": "PUNCT"}),
        ("brown", "dod*", ["DOD"], {"Polarity": "Neg"}),
        ("brown", "pp$$", ["PP$$"], {"Poss": "Yes"}),
        ("c5", "NN1-VVB", ["NN1", "VVB"], {"Number": "Sing"}),
        ("c7", "NN121@", ["NN1"], {"Number": "Sing"}),
        ("c7", "MC-MC", ["MCMC"], {"pos": "NUM"}),
        ("ptb", "JJ|VBG", ["JJ", "VBG"], {"Degree": "Pos"}),
        ("multext-fr", "?SUBSFS", ["SUBSFS"], {"Gender": "Fem"}),
        ("multext-fr", "AUXA3-VERB3", ["AUXA3"], {"Person": "3"}),
        ("multext-east", "Ncmsa--y", ["Ncmsa--y"], {"Animacy": "Anim", "Case": "Acc"}),
        ("nkjp", "subst:pl:nom:m2", ["subst:pl:nom:m2"], {"Number": "Plur"}),
    ],
)
def test_decoding(tagset, tag, parts, features):
    analysis = load_tagset(tagset).analyse(tag)
    assert [part.tag for part in analysis.parts] == parts
    assert features.items() <= analysis.parts[0].features.items()


def test_a_bad_tag_is_explained_by_its_position():
    assert explain("NNFS9-----A----", "pdt").position == 5
    result = run("tagset", "explain", "-LRB-", "--tagset", "c7")
    assert (result.returncode, result.stdout.startswith("-LRB- is not a tag of c7")) == (1, True)


def test_explain_names_the_rule_that_fired():
    told = explain("VBZ", "ptb", "upos", form="is")
    path, line = told.steps[0][0].rule.split(":")
    assert told.result == "AUX"
    assert "to: AUX" in (ROOT / path).read_text().split("\n")[int(line) - 1]
    assert explain("VBZ", "ptb", "upos", form="rains").result == "VERB"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("tags: {A: x}\ntemplate: {}", ":2:1: template: unknown key"),
        ("tags:\n  A: x\n  A: y", ":3:3: 'A' is given twice"),
        ("templates:\n  'N{case}': noun", ":2:1: there is no slot 'case'"),
        ("version: 2\ntags: A", "upgrade corpustools"),
        ("extends: mine.yaml", "extends itself"),
        ("tags: [*]", ":1:"),
        ("from: ptb\nto: upos\ntable: {NN: NOUN}", "no target in upos for 51 tags"),
        ("from: ptb\ntable:\n  NNN: N", ":3:1: 'NNN' is not a tag of ptb"),
        ("rules:\n  - {pattern: '(', to: X}", ":2:1: '(' is not a regular expression"),
        ("rules:\n  - {after: [{tga: A}], to: X}", "unknown key"),
        ("tagset: c7\nidioms:\n  in that: CS21 DD1", ":3:1: a reading is"),
    ],
)
def test_check_names_the_line(text, problem, saved):
    assert problem in corpustools.check_tagset(saved(text, "mine.yaml"))[0]


def test_a_draft_accepts_its_corpus(saved):
    corpus = saved('a/NULL b/* c/1 d/" e/no f/#')
    draft = saved(corpustools.draft_tagset(corpus), "draft.yaml")
    assert sorted(load_tagset(draft).tags()) == ['"', "#", "*", "1", "NULL", "no"]


def test_an_unknown_name_lists_the_known():
    with pytest.raises(CorpusError, match="cs-1171"):
        load_tagset("c8")
