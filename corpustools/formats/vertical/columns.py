"""Which column is which, told from what the columns hold."""

import re
from collections.abc import Sequence

from ...errors import CorpusError
from ..common.headings import COMMON_TAG, unnamed

UPOS = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())
_TAG = re.compile(r"[A-Z][A-Z0-9$]{0,6}")
_IOB = re.compile(r"O|[BIESLU]-.+")


def _share(pattern: re.Pattern[str], values: Sequence[str]) -> float:
    return sum(bool(pattern.fullmatch(value)) for value in values) / max(len(values), 1)


def likeness(forms: Sequence[str], values: Sequence[str]) -> float:
    """How often a value begins like its word, as a lemma does."""
    pairs = [(a, b) for a, b in zip(forms, values, strict=True) if a[:1].isalpha() and b]
    return sum(a[:3].lower() == b[:3].lower() for a, b in pairs) / max(len(pairs), 1)


def _is_numbering(values: Sequence[str]) -> bool:
    numbers = [int(value) if value.isdecimal() and len(value) < 12 else -9 for value in values]
    steps = [b - a for a, b in zip(numbers, numbers[1:], strict=False) if b not in (0, 1)]  # noqa: RUF007
    return min(numbers) >= 0 and len(steps) > 1 and set(steps) == {1}


def _tag_comes_first(first: Sequence[str], second: Sequence[str], place: str) -> bool:
    pairs = [(a, b) for a, b in zip(first, second, strict=True) if b[:1].isalpha()]
    tags, words = [a for a, _ in pairs], [b for _, b in pairs]
    if len(pairs) < 2 or sum(not word.isupper() for word in words) * 2 < len(words):
        return False
    variety = len(set(words)) / len(set(tags)) if len(pairs) > 30 else 0
    if _share(COMMON_TAG, tags) > 0.5 or (variety > 1.3 and _share(_TAG, tags) > 0.9):
        return True
    if variety > 2.5:
        message = "the first column varies too little to be words; say which is which with --columns"
        raise CorpusError(f"{message}, such as tag,form", place)
    return False


def guessed(rows: Sequence[Sequence[str]], width: int, place: str) -> tuple[str, ...]:
    """Form, tag, lemma, unless the values clearly say otherwise."""
    values = [[row[number] if number < len(row) else "" for row in rows] for number in range(width)]
    names = [unnamed(number + 1) for number in range(width)]
    free = list(range(width))
    if width > 2 and _is_numbering(values[0]):
        names[free.pop(0)] = "n"
    if len(free) > 1 and _tag_comes_first(values[free[0]], values[free[1]], place):
        free[:2] = free[1], free[0]
    form = free.pop(0)
    names[form] = "form"
    if len(rows) > 5 and values[form].count("") * 4 > len(rows):
        raise CorpusError(
            "many lines start with a tab, so this is not a word on each line; see --columns", place
        )
    if not free:
        return tuple(names)

    alike = [likeness(values[form], values[number]) for number in free[:2]]
    if alike[0] > 0.5 and len(rows) > 2:
        if len(free) > 1 and alike[1] < 0.2 and any(values[free[1]]):
            free[:2], alike = (free[1], free[0]), alike[::-1]
        elif len(rows) > 20:
            message = "the column after the words looks like words too; say which is which with --columns"
            raise CorpusError(f"{message}, such as form,lemma,_,tag", place)
    names[free.pop(0)] = "tag"
    for number in free:
        column = [value for value in values[number] if value]
        if column and _share(_IOB, column) == 1 and set(column) != {"O"}:
            names[number] = next((name for name in ("chunk", "ner") if name not in names), names[number])
        elif len(set(column) & UPOS) > 1 and set(column) <= UPOS | {"-", "_"} and "upos" not in names:
            names[number] = "upos"
        elif number == free[0] and not (column and set(column) <= {"-", "_"}):
            unlike = alike[1] < 0.2 and (
                width > 3 or _share(_TAG, column) > 0.6 or all(map(str.isdigit, column))
            )
            names[number] = names[number] if unlike and len(column) > 2 else "lemma"
    return tuple(names)
