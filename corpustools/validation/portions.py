"""A corpus in portions that fit in memory, each with its numbers and its places."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..corpus import Corpus
from ..inference import sampled
from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints
from ..model.source import IN_MEMORY, Place
from ..tagsets.tagset import Tagset
from ..training import sample_of

PORTION = 1_000_000  # tokens; the last portion may have half as many again
FEWEST = 1000  # tagged tokens; statistics of fewer say nothing
FOLDS = 5


class File(NamedTuple):
    start: int  # its first word here, which is negative if it began in an earlier portion
    sentences: int  # of it that came before this portion
    path: str


class Portion:
    def __init__(self, batches: list[Batch], tagset: Tagset | None, carried: File | None) -> None:
        self.batches = batches
        self.sample, self.tagset = sample_of(iter(batches), tagset)
        self.starts = np.cumsum([0, *map(len, batches)])
        self.offsets = np.concatenate([batch.ranges[0] for batch in batches])
        parts = {
            block.offset + part.start: part
            for batch in batches
            for block in batch.blocks
            for part in block.parts
            if part.first
        }
        found = {
            int(np.searchsorted(self.offsets, offset)): part.place.path
            for offset, part in sorted(parts.items())
        }
        first = (self.place(0) or IN_MEMORY).path
        files = {word: File(word, 0, path) for word, path in found.items() if word < len(self.offsets)}
        files[0] = carried if carried and carried.path == first else File(0, 0, first)
        self.files = [files[word] for word in sorted(files)]

    @cached_property
    def file_bounds(self) -> Ints:
        return col.ints([*(max(file.start, 0) for file in self.files), len(self.sample)])

    @property
    def enough(self) -> bool:
        sample = self.sample
        tagged = sample.sentence[sample.gold > 0]
        return len(col.once(tagged)) >= 2 * FOLDS and len(tagged) >= FEWEST

    def locate(self, word: int) -> tuple[Batch, int]:
        number = int(np.searchsorted(self.starts, word, "right")) - 1
        return self.batches[number], word - int(self.starts[number])

    def place(self, word: int) -> Place | None:
        return self.locate(word)[0].place(int(self.offsets[word])) if word < len(self.offsets) else None

    def position(self, word: int) -> tuple[File, int, int]:
        """The word's file, its sentence in that, and its number in the sentence, both from 1."""
        file = self.files[int(np.searchsorted(self.file_bounds, word, "right")) - 1]
        bounds = self.sample.bounds
        sentence = int(np.searchsorted(bounds, word, "right"))
        return (
            file,
            file.sentences + sentence - int(np.searchsorted(bounds, file.start)),
            word - int(bounds[sentence - 1]) + 1,
        )

    def carried(self) -> File:
        file, sentence, _ = self.position(len(self.sample) - 1)
        return File(file.start - len(self.sample), sentence, file.path)


def portions(corpus: Corpus, tagset: Tagset | None) -> Iterator[Portion]:
    held: list[Batch] = []
    carried = None
    for batch in (batch for batch in sampled(corpus.batches())[1] if len(batch)):
        held.append(batch)
        sizes = np.cumsum([len(each) for each in held])
        cuts = [n + 1 for n, each in enumerate(held[:-1]) if sizes[n] >= PORTION and not each.continues]
        if cuts and sizes[-1] - sizes[cuts[0] - 1] >= PORTION // 2:
            portion, held = Portion(held[: cuts[0]], tagset, carried), held[cuts[0] :]
            carried = portion.carried()
            yield portion
            del portion
    if held:
        yield Portion(held, tagset, carried)


def portion_notes(sizes: list[int], judged: list[bool], what: str) -> list[str]:
    notes = [
        f"the corpus is large, so each of {len(sizes)} portions was judged by models trained on that sample of it"
    ] * (len(sizes) > 1)
    return notes + [f"too few tagged words or sentences for statistics, so {what} was skipped"] * (
        not all(judged) or not judged
    )
