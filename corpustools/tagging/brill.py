"""Learning a Brill tagger's rules: first for unknown words, then for mending tags in context."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np

from ..model import columns as col
from ..model.columns import Ints
from ..model.numbering import Register
from ..tagsets.spelling import as_yaml, rule_entry
from .learner import NOTHING, Learned, learned, templates
from .method import Method
from .sample import Sample
from .tagger import Tagger

TEMPLATES = """t-1 t1 w0 t-2 t2 w-1 w1 t-1,t1 t-2,t-1 t1,t2 w0,t-1 w0,t1 w0,w-1 w0,w1 w-2 w2 w0,t-2 w0,t2
w-1,t-1 w1,t1 w-1,t1 t-1,w1 w-2,t-1 t1,w2 w0,t-1,t1 w0,t1,t2 w0,t-2,t-1 t-3,t-2,t-1 t1,t2,t3"""
MOST_RULES, _FOLDS = 500, 5
_ESCAPES = str.maketrans({mark: "\\" + mark for mark in "\\.^$*+?{}[]|()"})
_SHAPES = [re.compile(shape) for shape in (r".*\d.*", r"\d+", ".+-.+", r"\W+", r".+\..+")]


def entry(rule: Learned, names: Mapping[str, Sequence[str]], to: str) -> dict[str, Any]:
    tests = {(layer.split()[0], at): names[layer][value] for (layer, at), value in rule.values.items()}
    return rule_entry(names["tag"][rule.tag], tests, to, rule.mends, rule.breaks)


def in_lower_case(sample: Sample) -> tuple[list[str], Ints]:
    forms = Register("")
    return forms.values, col.ints([forms.number(f.lower()) if f else NOTHING for f in sample.forms])[
        sample.words
    ]


def _patterns(form: str) -> list[str | None]:
    """What may tell an unknown word's tag, as patterns that it matches."""

    def part(pattern: str, text: str) -> str | None:
        return (
            pattern.format(text.translate(_ESCAPES)) if len(text) < len(form) and form.isprintable() else None
        )

    capital = form[:1].isupper()
    return [
        r"\p{Upper}.*" if capital else None,
        *(shape.pattern if shape.fullmatch(form) else None for shape in _SHAPES),
        *(part(".+{}", form[-size:]) for size in (1, 2, 3, 4)),
        *(part("{}.+", form[:size]) for size in (1, 2, 3)),
        *(part(r"\p{{Upper}}.*{}", form[-size:]) if capital else None for size in (1, 2)),
    ]


def _for_unknown_words(sample: Sample, most: int) -> dict[str, Any]:
    """Rare words stand in for unknown ones."""
    counts = np.bincount(sample.words)[sample.words]
    rare = sample.only(counts <= max(2, counts.min()))
    patterns, guess = Register(""), int(np.bincount(rare.gold).argmax())
    words, codes = np.unique(rare.words, return_inverse=True)
    table = np.array(
        [[patterns.number(p) if p else NOTHING for p in _patterns(sample.forms[w])] for w in words.tolist()]
    )
    layers = {f"form_pattern {number}": column[codes] for number, column in enumerate(table.T)}
    least = 2 if len(rare) < 5000 else 4  # each rule costs a match for every new word
    rules = learned(
        {"tag": np.full(len(rare), guess), **layers},
        rare.gold,
        col.ints([0, len(rare)]),
        [((n, 0),) for n in layers],
        least=least,
    )
    names = {"tag": sample.tags, **dict.fromkeys(layers, patterns.values)}
    unknown = [
        entry(rule, names, sample.tags[rule.to]) for rule in islice(rules, most) if sample.tags[rule.to]
    ]
    return {"guess": sample.tags[guess], "unknown": unknown} if sample.tags[guess] else {}


def with_rules(sample: Sample, base: Callable[[Sample], Method], guesses: bool, most: int) -> Method:
    """The rules mend what `base` makes of text that it has not seen. With `guesses` it gets rules for new words."""
    data = _for_unknown_words(sample, most) if guesses else {}
    first_rules = {"rules": as_yaml(data)} if data else {}
    start, folds = sample.gold.copy(), sample.folds(_FOLDS)
    numbers = {tag: number for number, tag in enumerate(sample.tags)}
    for rows in (folds == fold for fold in range(min(_FOLDS, sample.sentences)) if sample.sentences > 1):
        (method := base(sample.only(~rows))).facts |= first_rules
        best = (tagger := Tagger(method)).tag(sample.only(rows).batch())
        start[rows] = col.ints([numbers[tag] for tag in tagger.tags.values])[best]
    forms, words = in_lower_case(sample)
    bare = start == numbers[""]  # punctuation that the corpus leaves without a tag
    start[bare] = NOTHING
    gold = np.where(bare | (sample.gold == numbers[""]), start, sample.gold)
    rules = learned({"tag": start, "form": words}, gold, sample.bounds, templates(TEMPLATES))
    names = {"tag": sample.tags, "form": forms}
    data["rules"] = [entry(rule, names, sample.tags[rule.to]) for rule in islice(rules, most)]
    (method := base(sample)).facts["rules"] = as_yaml(data)
    return method
