"""The names that people give to columns."""

import re
from collections.abc import Sequence

from ...errors import CorpusError

_ALIASES = {
    "form": ("form", "word", "token", "tok", "orth", "wordform", "words", "tokens", "text"),
    "tag": ("tag", "pos", "xpos", "postag", "pos_tag", "pos tag", "pos-tag", "ctag", "tags"),
    "lemma": ("lemma", "base", "hw", "headword", "lemmas"),
    "msd": ("msd", "feats"),
    "upos": ("upos",),
}
_NAMES = {alias: name for name, aliases in _ALIASES.items() for alias in aliases}
FORM_HEADINGS = f"(?i:{'|'.join(_ALIASES['form'])})"
COMMON_TAG = re.compile(r"NN\w{0,2}|V[BV]\w{0,3}|JJ\w?|DT|IN|RB|PRP|AT[01]?|ART|NOUN|VERB|DET|ADJ\w?|PRON")


def named(headings: Sequence[str]) -> tuple[str, ...]:
    """The model's names for headings. The first column to claim a name gets it."""
    names: list[str] = []
    for number, heading in enumerate(headings, 1):
        choices = (_NAMES.get(heading.lower(), heading), heading, unnamed(number))
        names.append(next(name for name in choices if name and (name == "_" or name not in names)))
    return tuple(names)


def chosen(names: Sequence[str]) -> tuple[str, ...]:
    if "form" not in (columns := named(names)):
        raise CorpusError(f"the columns {','.join(names)} do not say which is the form; name one `form`")
    return columns


def unnamed(number: int) -> str:
    return f"col{number}"


def is_header(row: Sequence[str]) -> bool:
    names = {_NAMES.get(heading.lower()) for heading in row}
    # `word<TAB>NN<TAB>base` could be a token, but no tag is spelt like a heading.
    return "form" in names and len(names - {None}) > 1 and not any(COMMON_TAG.fullmatch(h) for h in row)
