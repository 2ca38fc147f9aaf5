"""Counts that describe a corpus, and how hard it is to tag."""

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

import numpy as np

from .cores import read_ahead
from .corpus import PathLike, Tagged
from .model import columns as col
from .model.numbering import Numbering
from .reading import Reading, Source, opened
from .tagging.lexicon import counted, read_word_list
from .tagging.sample import BETWEEN_TAGS, candidate_sets

if TYPE_CHECKING:
    from .training import Model


@dataclass(frozen=True)
class Statistics:
    """Shares of words and punctuation are of all tokens; unknown and ambiguous shares are of words."""

    files: int
    sentences: int
    tokens: int
    words: int
    punctuation: int
    types: int
    tags: int
    unknown: int
    ambiguous: int
    tags_per_token: float
    lexicon: str  # where the possible tags of a word were taken from
    tag_counts: dict[str, int]  # commonest first
    ambiguity_classes: dict[str, int]  # tokens, commonest first; tags are parted by spaces

    @property
    def unknown_share(self) -> float:
        return self.unknown / (self.words or 1)

    @property
    def ambiguous_share(self) -> float:
        return self.ambiguous / (self.words or 1)


class _Tally:
    """How often each combination of numbers occurs. It grows with the vocabulary, not with the corpus."""

    def __init__(self) -> None:
        self._parts: list[tuple[np.ndarray, np.ndarray]] = [(col.ints(), col.ints())]

    def add(self, keys: np.ndarray) -> None:
        self._parts.append(counted(keys))
        if sum(len(keys) for keys, _ in self._parts[1:]) > max(len(self._parts[0][0]), 1 << 19):
            self.merged()

    def merged(self) -> tuple[list[int], list[int]]:
        keys, counts = map(np.concatenate, zip(*self._parts, strict=True))
        codes, distinct = col.encode_numbers(keys)
        self._parts = [(distinct, np.bincount(codes, counts, len(distinct)).astype(np.int64))]
        return self._parts[0][0].tolist(), self._parts[0][1].tolist()


def stats(
    source: Source | Tagged,
    *,
    model: "PathLike | Model | None" = None,
    lexicon: PathLike | None = None,
    jobs: int | None = None,
    **reading: Unpack[Reading],
) -> Statistics:
    """A word's possible tags are its candidates, else those in `lexicon` or `model`, else those it has here."""
    corpus, known = opened(source, **reading), read_word_list(lexicon) if lexicon else None
    if model and known is None:
        from .training import load_model

        method = load_model(model).method
        known = {form: tuple(method.tags[tag] for tag in own) for form, own in method.lexicon.by_form.items()}
    forms, tags, sets, by_tag, by_set = Numbering(17), Numbering(), Numbering(), _Tally(), _Tally()
    for batch in read_ahead(corpus.batches(), jobs):
        words = forms(batch["form"]) << 32
        by_tag.add(words | tags(batch["tag"]))
        if len(table := batch.readings):  # one that lists no tag says that the lexicon did not know the word
            listed = col.flagged(table.at[table.listed], len(batch))
            by_set.add((words | sets(candidate_sets(batch)))[listed])
    tag_counts, tokens, own = Counter[str](), Counter[int](), dict[int, list[str]]()
    for key, count in zip(*by_tag.merged(), strict=True):
        tokens[key >> 32] += count
        if tag := tags.values[key & 0xFFFFFFFF]:
            tag_counts[tag] += count
            own.setdefault(key >> 32, []).append(tag)
    kinds = [
        (key >> 32, sets.values[key & 0xFFFFFFFF].split(BETWEEN_TAGS), n)
        for key, n in zip(*by_set.merged(), strict=True)
    ]
    source_name, types = (
        "candidates" if kinds else "this corpus" if known is None else "the lexicon",
        len(tokens),
    )
    for word, _, count in kinds:
        tokens[word] -= count
    kinds += [
        (w, own.get(w, []) if known is None else list(known.get(forms.values[w], ())), n)
        for w, n in tokens.items()
        if n
    ]
    sums, classes = Counter[str](), Counter[str]()
    for word, possible, count in kinds:
        is_word, possible = any(map(str.isalnum, forms.values[word])), sorted({*possible} - {""})
        sums["words"] += count * is_word
        sums["unknown"] += count * (is_word and not possible)
        sums["ambiguous"] += count * (is_word and len(possible) > 1)
        sums["tags"] += count * max(len(possible), 1)
        if len(possible) > 1:
            classes[" ".join(possible)] += count
    report = corpus.report
    return Statistics(
        *(report.files, report.sentences, report.tokens, sums["words"], report.tokens - sums["words"]),
        *(types, len(tag_counts), sums["unknown"], sums["ambiguous"]),
        sums["tags"] / (report.tokens or 1),
        source_name,
        *(
            dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
            for counts in (tag_counts, classes)
        ),
    )
