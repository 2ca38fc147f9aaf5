"""The traps of each format: what is read, what is repaired, and what is refused."""

import pytest
from support import FORMATS, converted, slashed, text_of

import corpustools


def row(number, form, tag="X"):
    return f"{number}→{form}→_→_→{tag}→_→_→_→_→_\n"


def xml(body):
    return f'<?xml version="1.0"?>\n<cesAna><chunkList><chunk>\n{body}\n</chunk></chunkList></cesAna>\n'


def tok(form, tag="X"):
    return f"<tok><orth>{form}</orth><disamb><ctag>{tag}</ctag></disamb></tok>"


READ = {
    "last separator": ("and/or/CC //IN 1/2/CD\n", ["and/or/CC //IN 1/2/CD"]),
    "underscores": ("a_b_NN __SYM c_VB\n", ["a_b/NN _/SYM c/VB"]),
    "angle brackets as words": ("<→SYM→<unknown>\n<s>→SYM→x\n#→#→#\n", ["</SYM <s>/SYM #/#"]),
    "space in a word": ("New York→NP\nsleeps→VBZ\n", ["New York/NP sleeps/VBZ"]),
    "lemma but no tag": ("Oars→→oar\nsails→→sail\nropes→→rope\n", ["Oars/None sails/None ropes/None"]),
    "crossing regions": ("<s>\n<a>\nx→X\n</s>\n<s>\ny→Y\n</a>\n</s>\n", ["x/X", "y/Y"]),
    "escapes within words": ("(S (NN a-LRB-s-RRB-) (CD 1\\/2) (-NONE- *T*-1))", ["a(s)/NN 1/2/CD"]),
    "underscore as a form": (row(1, "_") + row(2, "6 000"), ["_/X 6 000/X"]),
    "a quote after a rule": ("===\na/X ./.\n===\n''/'' b/X\n", ["a/X ./.", "''/'' b/X"]),
    "entities": ("<TOK><ORTH>caf&eacute; AT&T &notation;<CTAG>N</TOK>", ["café AT&T &notation;/N"]),
    "a title above a table": (
        "Harbour notes,,\n,,\nsentence,form,tag\n1,Fog,NN\n2,Gulls,NNS\n",
        ["Fog/NN", "Gulls/NNS"],
    ),
    "a hint for Excel": ("sep=;\r\nform;tag\r\nFog;NN\r\n", ["Fog/NN"]),
    "cdata": (xml(f"<s>{tok('<![CDATA[<&>]]>')}</s>"), ["<&>/X"]),
    "a token in a comment": (xml(f"<s><!-- {tok('a')} -->{tok('b')}</s>"), ["b/X"]),
}
REPAIRED = {
    "lost-bracket": ("1\\1→TOK→a→X→[a\\x\\X\n", ["a/X"]),
    "surplus-marker": ("→(SENT→<S>\n1\\1→TOK→a→X\n→)SENT→</S>\n→)SENT→</S>\n", ["a/X"]),
    "unclosed-marker": ("→(SENT→<S>\n1\\1→TOK→a→X\n→(SENT→<S>\n1\\3→TOK→b→X\n→)SENT→</S>\n", ["a/X", "b/X"]),
    "missing-separator": ("a/X b/X c d/X\n", ["a/X b/X c/None d/X"]),
    "missing-column": ("a→X\nb\nc→X\n", ["a/X b/None c/X"]),
    "stray-space": ("a →X\nb→X\n", ["a/X b/X"]),
}
# The place, the rule, and the sentences that are left when the bad one is skipped.
REFUSED = [
    ("(S (X a))\n(S (X b)))\n(S (X c))\n", "2:10", "unbalanced-bracket", ["a/X", "c/X"]),
    ("(S (X a))\n(S (X b c))\n", "2:7", "untagged-leaf", ["a/X"]),
    (row(1, "a") + "\n1→b→_\n", "3:1", "number-of-columns", ["a/X"]),
    (row(1, "a") + row(1, "b") + "\n" + row(1, "c"), "2:1", "word-id-sequence", ["c/X"]),
    (
        row("1-3", "ab") + row(1, "a") + row(2, "b") + "\n" + row(1, "c"),
        "1:1",
        "invalid-word-interval",
        ["c/X"],
    ),
    (xml(f"<s>{tok('R&D')}</s>\n<s>{tok('b')}</s>"), "3:15", "bare-ampersand", ["b/X"]),
    (xml(f"<s>{tok('a')}</s>\n<s><tok><ctag>X</ctag></tok></s>"), "4:4", "missing-form", ["a/X"]),
    ("===\n[ a/X ] ./.\n===\nb/X ] ./.\n", "4:5", "unbalanced-chunk", ["a/X ./."]),
    ("a→X\n\nb X\n\nc→X\n", "3:1", "missing-tab", ["a/X", "c/X"]),
    ('{"tokens":["a"],"tags":["X"]}\n{"tokens":["b"],"tags":[]}\n', "2:1", "invalid-sentence", ["a/X"]),
    (b"a/X b/X\ncaf\xe9/X c/X\n", "2:4", "bad-bytes", ["a/X b/X"]),
]


@pytest.mark.parametrize("name", READ)
def test_is_read(name, saved):
    text, expected = READ[name]
    assert slashed(saved(text)) == expected


@pytest.mark.parametrize("rule", REPAIRED)
def test_is_repaired_with_a_warning(rule, saved):
    text, expected = REPAIRED[rule]
    assert slashed(saved(text)) == expected
    assert [finding.rule for finding in converted(saved(text))[1].warnings] == [rule]


@pytest.mark.parametrize(("text", "place", "rule", "rest"), REFUSED, ids=[case[2] for case in REFUSED])
def test_is_refused_or_skipped(text, place, rule, rest, saved):
    path = saved(text)
    with pytest.raises(corpustools.CorpusError) as error:
        slashed(path)
    assert str(error.value).startswith(f"{path}:{place}: ")
    assert slashed(path, skip_bad=True) == rest
    assert [finding.rule for finding in converted(path, skip_bad=True)[1].skipped] == [rule]


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16"])
def test_another_encoding_must_be_named(encoding, saved):
    path = saved("žlutý/A kůň/N\n".encode(encoding))
    with pytest.raises(corpustools.CorpusError, match="--encoding"):
        slashed(path)
    assert slashed(path, encoding=encoding) == ["žlutý/A kůň/N"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Harbour texts→\n\nword→pos\nOars→NNS\n", "above the header in line 3"),
        ('"Oars"→"NNS"\n"creak"→"VBP"\n', "in quotes"),
        ("Oars;NNS\ncreak;VBP\n", "';' parts the columns"),
    ],
)
def test_a_spreadsheets_habits_are_named(text, message, saved):
    with pytest.raises(corpustools.CorpusError, match=message):
        slashed(saved(text))


def test_xml_names_its_own_encoding(saved):
    text = xml(f"<s>{tok('kůň')}</s>").replace('"1.0"', '"1.0" encoding="iso-8859-2"')
    assert slashed(saved(text.encode("iso-8859-2"))) == ["kůň/X"]


def test_an_external_entity_is_never_fetched(saved):
    secret = saved("secret", "other")
    text = xml(f"<s>{tok('&e;')}</s>").replace(
        "\n", f'\n<!DOCTYPE cesAna [<!ENTITY e SYSTEM "{secret}">]>\n', 1
    )
    assert slashed(saved(text)) == ["&e;/X"]


def test_a_tree_survives_whole(saved):
    tree = "( (S (NP-SBJ-1 (-NONE- *)) (VP (VB Go) (NP (CD 1\\/2) (-LRB- -LCB-)))))\n"
    assert text_of(saved(tree.replace(" (VP", "\n  (VP"))) == tree


@pytest.mark.parametrize("format", FORMATS)
def test_a_paragraph_within_a_sentence_does_not_end_it(format, saved):
    source = saved("<p>\n<s>\na→X\n</p>\n<p>\nb→X\n</s>\n</p>\n", "source")
    assert slashed(saved(text_of(source, format))) == ["a/X b/X"]


def test_a_region_with_an_odd_name_is_no_token_in_vrt(saved):
    marks = '[[0,"inside","open","t*",""],[1,"trailing","close","t*",""],[0,"between","empty","g",""]]'
    source = saved(f'{{"tokens":["a"],"tags":["X"],"marks":{marks},"version":1}}', "source")
    assert text_of(saved(text_of(source, "vrt")), "jsonl") == text_of(source, "jsonl")


def test_vertical_text_with_w_regions_is_not_tei(saved):
    text = '<text id="a">\n<s>\n<w>\nice→NN\n-→HYPH\nfree→JJ\n</w>\n<w>\n<hi>\nbay→NN\n</hi>\n</w>\n</s>\n</text>\n'
    assert slashed(saved(text)) == ["ice/NN -/HYPH free/JJ bay/NN"]


def test_an_empty_row_does_not_end_a_numbered_sentence(saved):
    assert slashed(saved("sentence;word;pos\n1;Oars;NNS\n;;\n1;creak;VBP\n")) == ["Oars/NNS creak/VBP"]
    assert slashed(saved("word;pos\nOars;NNS\n;\ncreak;VBP\n")) == ["Oars/NNS", "creak/VBP"]
