"""Finding listed idioms in text, and giving them ditto tags."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints
from ..report import Report
from ..tagsets.conditions import Condition, Context
from ..tagsets.idioms import Idiom
from . import units as unit
from .ditto import with_digits
from .matching import Text, Vocabulary
from .tags import Tags


@cache
def _context(words: tuple[str, ...]) -> Context:
    first, *rest = (Condition(listed={"form": frozenset([word])}) for word in words)
    return Context(first, after=tuple(rest))


class IdiomFinder:
    def __init__(self, idioms: Sequence[Idiom], tags: Tags) -> None:
        self.tags, self._vocabulary = tags, Vocabulary()
        self._beginning: dict[tuple[str, ...], list[Idiom]] = {}
        for idiom in idioms:
            self._beginning.setdefault(idiom.words[:2], []).append(idiom)

    def occurrences(self, batch: Batch, words: Ints) -> Iterator[tuple[Idiom, Ints]]:
        """Each idiom that occurs among `words`, with a row of word numbers for each place."""
        vocabulary = self._vocabulary = self._vocabulary.renewed()
        bounds = col.once(np.searchsorted(words, batch.bounds))
        numbers = self.tags(col.take(batch["tag"], words))
        text = Text(
            lambda layer: col.take(batch[layer], words),
            bounds,
            vocabulary,
            lambda test, rows: self.tags.fit(test, numbers[rows]),
        )
        forms = text.words("form", np.arange(len(words)))
        firsts, seconds = (frozenset(pair[n] for pair in self._beginning) for n in (0, 1))
        rows = np.flatnonzero(vocabulary.among(forms[:-1], firsts) & vocabulary.among(forms[1:], seconds))
        pairs = vocabulary.fold(forms[rows]) << 32 | vocabulary.fold(forms[rows + 1])
        order = np.argsort(pairs, kind="stable")
        edges = np.flatnonzero(col.changes(pairs[order]))
        spellings = vocabulary.folded.values
        for pair, group in zip(pairs[order[edges]].tolist(), np.split(rows[order], edges)[1:], strict=True):
            for idiom in self._beginning.get((spellings[pair >> 32], spellings[pair & 0xFFFFFFFF]), ()):
                if len(found := text.find(_context(idiom.words), group)):
                    yield idiom, words[found[:, None] + np.arange(len(idiom.words))]

    def unmarked(self, batch: Batch) -> list[tuple[list[int], str]]:
        """The words and the tag of each idiom that is sure and not yet a unit: leftmost, then longest."""
        tags = self.tags
        numbers = tags(batch["tag"])
        taken = (tags.dittos(numbers) > 0) | unit.spans(batch)[0].covering(len(batch))
        found: list[tuple[list[int], str]] = []
        for idiom, places in self.occurrences(batch, np.flatnonzero(~tags.are_markup(numbers))):
            places = places[~taken[places].any(axis=1)]
            for words, stems in zip(
                places.tolist(),
                tags.stems(numbers[places].ravel()).reshape(places.shape).tolist(),
                strict=True,
            ):
                if tag := _settled(idiom, tuple(tags.values[stem] for stem in stems)):
                    found.append((words, tag))
        chosen: list[tuple[list[int], str]] = []
        for words, tag in sorted(found, key=lambda item: (item[0][0], -len(item[0]))):
            if not chosen or words[0] > chosen[-1][0][-1]:
                chosen.append((words, tag))
        return chosen


def _settled(idiom: Idiom, tags: tuple[str, ...]) -> str | None:
    """The unit's tag, if the list gives only one reading or the words' tags choose one."""
    if not idiom.is_ambiguous:
        return idiom.units[0] if idiom.units else None
    if len(set(tags)) == 1 and tags[0] in idiom.units and tags not in idiom.apart:
        return tags[0]
    return None


class Idioms:
    def __init__(self, idioms: Sequence[Idiom], tags: Tags, report: Report) -> None:
        self._finder, self._tags, self._report = IdiomFinder(idioms, tags), tags, report

    def __call__(self, batch: Batch) -> Batch:
        tags, found = self._tags, self._finder.unmarked(batch)
        rows = col.ints([word for words, _ in found for word in words])
        owner = np.repeat(np.arange(len(found)), col.ints([len(words) for words, _ in found]))
        stems = col.ints([tags.number(tag) for _, tag in found])[owner]
        old = tags(col.take(batch["tag"], rows))
        same = tags.stems(old) == stems  # such a word keeps its rarity mark
        self._report.changed["idioms given ditto tags"] += len(found)
        self._report.changed["words in idioms that had another tag"] += int((~same).sum())
        return with_digits(batch, tags, owner, rows, np.where(same, old, stems))
