"""What the readers refuse or repair, and what a schema says of XML."""

from dataclasses import replace

from ..rule import RULES, Rule
from .examples import CES, FOG, LIFTS, MULTEXT, TREE, ces, conllu, tok

_COLUMNS, _TREE, _JSON = "Fog→NN\nlifts→VBZ\n", "(S (NN Fog) (VBZ lifts))\n", '{"tokens": ["Fog"]}\n'
_SGML, _VRT = "<s><tok><orth>fog</orth></tok></s>\n", "<p>\n<s>\nFog→NN\n</s>\n</p>\n"


def _error(name: str, text: str, advice: str, bad: str, good: str, options: str = "") -> Rule:
    RULES[name] = Rule(name, "error", text, advice, bad, good, options)
    return RULES[name]


def _mended(rule: Rule) -> None:
    RULES[rule.name] = replace(rule, fix="safe")


def _warning(rule: Rule) -> Rule:
    RULES[rule.name] = replace(rule, severity="warning", error_in_conllu=True)
    return RULES[rule.name]


# Any format
_error(
    "bad-bytes",
    "Bytes that the encoding does not allow.",
    "Name the encoding with --encoding.",
    "caf\udce9/NN\n",
    "café/NN\n",
)
_error("empty-sentence", "A sentence with no words.", "Remove it.", "<s>\n</s>\n" + _VRT, _VRT)
_warning(
    _error(
        "empty-form",
        "A token with no word.",
        "Restore the word, or remove the token.",
        _COLUMNS + "→NN\n",
        _COLUMNS,
    )
)
_mended(
    _warning(
        _error(
            "stray-space", "A space around a word or a field.", "Remove it.", "Fog →NN\nlifts→VBZ\n", _COLUMNS
        )
    )
)
_error(
    "number-of-columns",
    "A line with too many or too few fields.",
    "Part the fields with single tabs.",
    TREE.replace("fog→", ""),
    TREE,
)

# Horizontal and vertical text
_error(
    "missing-separator",
    "A word with no separator and tag.",
    "Tag it, or join it to its neighbour.",
    "The/DT fog lifts/VBZ\n",
    "The/DT fog/NN lifts/VBZ\n",
)
_error(
    "unbalanced-chunk",
    "A chunk bracket with no partner.",
    "Add or remove a bracket.",
    "[ Fog/NN\n",
    "[ Fog/NN ]\n",
)
_error(
    "missing-tab",
    "Spaces where the other lines have tabs.",
    "Part the columns with tabs.",
    _COLUMNS + "now RB\n",
    _COLUMNS + "now→RB\n",
)
_error(
    "missing-column",
    "A line with fewer columns than the others.",
    "Add the missing values.",
    _COLUMNS + "now\n",
    _COLUMNS + "now→RB\n",
)
_error(
    "too-many-columns",
    "A line with more space-parted columns than the others.",
    "Part the columns with tabs.",
    "in IN\nNew York NP\n",
    "in→IN\nNew York→NP\n",
    "--columns form,tag",
)
_error(
    "unbalanced-region",
    "A start or end tag with no partner, in VRT.",
    "Add or remove a tag.",
    _VRT + "</p>\n",
    _VRT,
)

# Multext
_error(
    "bad-candidates",
    "Candidates that cannot be read.",
    "Write each as lemma\\msd\\tag.",
    MULTEXT.replace("\\Nc", ""),
    MULTEXT,
)
_mended(
    _error(
        "lost-bracket",
        "Candidates with only one of their brackets.",
        "Add the other.",
        MULTEXT.replace("]", ""),
        MULTEXT,
    )
)
_mended(
    _error(
        "surplus-marker", "A closing marker with none open.", "Remove it.", MULTEXT + "→)PAR→</P>\n", MULTEXT
    )
)
_error(
    "unclosed-marker",
    "A marker that is never closed.",
    "Add its closing marker.",
    "→(PAR→<P>\n" + MULTEXT,
    MULTEXT,
)

# Trees
_error(
    "unbalanced-bracket",
    "A tree whose brackets do not balance.",
    "Add or remove a bracket.",
    _TREE.replace("))", ")"),
    _TREE,
)
_error("empty-bracket", "A bracket with no word in it.", "Remove it.", "(S (NN Fog) (VP))\n", _TREE)
_error(
    "untagged-leaf",
    "A word outside a (TAG word) pair.",
    "Give each word its own tag.",
    "(S (NN Fog) lifts)\n",
    _TREE,
)
_error("text-outside-tree", "Text between trees.", "Look for a lost opening bracket.", _TREE + "now\n", _TREE)

# XML and SGML
_error("bare-ampersand", "An & that starts no entity.", "Write &amp;.", ces(tok("B&Q")), ces(tok("B&amp;Q")))
_error("bare-angle-bracket", "A < that starts no tag.", "Write &lt;.", ces(tok("<")), ces(tok("&lt;")))
_error(
    "bad-reference",
    "A character reference that is no character.",
    "Correct its number.",
    ces(tok("&#0;")),
    ces(tok("&#48;")),
)
_warning(
    _error(
        "unknown-entity",
        "An entity that is neither declared nor standard.",
        "Write the character itself.",
        ces(tok("&fog;")),
        CES,
    )
)
_error(
    "malformed-tag",
    "A tag, comment or attribute that is not whole.",
    "Check its quotes and its >.",
    CES.replace("<s>", '<s id="1>'),
    CES,
)
_error(
    "mismatched-tag",
    "An end tag that does not close the open element.",
    "Nest the elements.",
    CES.replace("</ctag>", "</msd>"),
    CES,
)
_error(
    "unclosed-element", "An element that is never closed.", "Add its end tag.", CES.replace("</tok>", ""), CES
)
_error("surplus-end-tag", "An SGML end tag with no start.", "Remove it.", _SGML + "</s>\n", _SGML)
_error("missing-form", "A token with no orth.", "Add the word.", CES.replace("<orth>fog</orth>", ""), CES)
_error(
    "repeated-element",
    "Two words or two like properties in one token.",
    "Look for a lost token boundary.",
    ces(tok(rest="<orth>lifts</orth>")),
    CES,
)
_error(
    "markup-in-word",
    "Markup within an element that holds only text.",
    "Move it outside.",
    ces(tok("f<hi>o</hi>g")),
    CES,
)
_error(
    "stray-text",
    "Text in a token but outside its parts.",
    "Put it in orth, base, msd or ctag.",
    ces(tok(rest="NN")),
    CES,
)
_error(
    "stray-element",
    "A part of a token outside any token.",
    "Put it in a tok.",
    ces(tok() + "<orth>lifts</orth>"),
    CES,
)
_warning(
    _error(
        "unkept-attribute",
        "An attribute of base, msd or ctag, which conversion drops.",
        "Move it to the reading.",
        CES.replace("<ctag>", '<ctag n="1">'),
        CES,
    )
)
_warning(
    _error(
        "unkept-markup",
        "Markup within a TEI word, of which conversion keeps only the text.",
        "Move it outside.",
        "<s><w>f<hi>o</hi>g</w></s>\n",
        "<s><w>fog</w></s>\n",
    )
)
_error(
    "too-deep", "Elements nested beyond any real use.", "Look for missing end tags.", ces("<hi>" * 1600), CES
)
_error(
    "invalid-xml",
    "XML that its schema or DTD does not allow. It is checked when --schema or --dtd is given.",
    "Follow the schema.",
    CES.replace("<chunkList>", "").replace("</chunkList>", ""),
    CES,
    "--schema ces",
)

# CoNLL-U
_error("empty-column", "An empty field.", "Write _ for no value.", TREE.replace("→fog→", "→→"), TREE)
_error(
    "word-id-sequence",
    "Word ids that do not count up from 1.",
    "Renumber them.",
    TREE.replace("2→lifts", "3→lifts"),
    TREE,
)
_error(
    "invalid-word-interval",
    "A range that does not fit the words after it.",
    "Put it just before its first word.",
    conllu(FOG, "1-2 Fog", LIFTS),
    TREE,
)
_error(
    "misplaced-empty-node",
    "An empty node whose id does not fit its place.",
    "Move or renumber it.",
    conllu(FOG, "2.1 is", LIFTS),
    TREE,
)
_error(
    "misplaced-comment",
    "A comment within a sentence.",
    "Move it before the sentence.",
    conllu(FOG, "# note", LIFTS),
    TREE,
)

# JSON Lines
_error(
    "invalid-json",
    "A line that is not JSON.",
    "Put one whole object on each line.",
    _JSON.replace("]", ""),
    _JSON,
)
_error(
    "invalid-sentence",
    "An object that is not a sentence.",
    "See the jsonl format.",
    '{"tokens": ["Fog"], "tags": []}\n',
    _JSON,
)
