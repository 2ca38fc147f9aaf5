"""Candidate readings: the analyses that a word could have, and which of them were chosen."""

from dataclasses import dataclass, replace

import numpy as np

from . import columns as col
from .columns import Ints, Mask, Strings
from .table import Table

PARTS = ("lemma", "msd", "tag")


@dataclass(frozen=True)
class Readings(Table):
    """One row per reading of word `at`. A word whose columns say it all has no rows.

    A reading with no lemma, MSD or tag says that the lexicon did not know the word.
    """

    lemma: Strings
    msd: Strings
    tag: Strings
    chosen: Mask
    listed: Mask  # false for a chosen reading that was not among the candidates
    attributes: Strings

    @classmethod
    def of(
        cls, at: Ints, lemma: Strings, msd: Strings, tag: Strings, chosen: Mask, listed: Mask
    ) -> "Readings":
        return cls(at, lemma, msd, tag, chosen, listed, col.repeat("", len(at)))

    @property
    def sole(self) -> Mask:
        """Which rows are the only reading of their word."""
        return np.bincount(self.at)[self.at] == 1

    @property
    def deciding(self) -> Ints:
        """The row that gives each word its tag: the first chosen one, or the only one there is."""
        rows = np.flatnonzero(self.chosen | self.sole)
        return rows[col.changes(self.at[rows])]

    def columns(self, words: int) -> dict[str, Strings]:
        row = np.full(words, -1)
        deciding = self.deciding
        row[self.at[deciding]] = deciding
        return {part: col.take(getattr(self, part), row, row < 0) for part in PARTS}

    def keys(self) -> Ints:
        """Equal for the readings of one word that say the same."""
        said = col.join(self.lemma, self.msd, self.tag, self.attributes, separator="\0", missing="")
        return self.at * len(self) + col.encode(said)[0]

    def sorted(self) -> "Readings":
        return self.take(np.argsort(self.at, kind="stable"))


NO_READINGS = Readings.of(
    col.ints(), col.strings(), col.strings(), col.strings(), *np.zeros((2, 0), np.bool_)
)


def chosen_by(readings: Readings, tag: Strings) -> tuple[Readings, dict[str, Strings]]:
    """Choose the candidates that have the word's tag. They give a lemma or MSD only where they agree."""
    words = len(tag)
    readings = replace(readings, chosen=col.equal(readings.tag, col.take(tag, readings.at)))
    unlisted = np.flatnonzero(
        col.flagged(readings.at, words) & ~col.flagged(readings.at[readings.chosen], words)
    )
    unlisted = unlisted[col.present(tag)[unlisted]]
    if len(unlisted):
        nothing, yes = col.repeat(None, len(unlisted)), np.ones(len(unlisted), np.bool_)
        readings = Readings.concat(
            [Readings.of(unlisted, nothing, nothing, col.take(tag, unlisted), yes, ~yes), readings]
        ).sorted()
    columns = readings.columns(words)
    chosen = readings.take(readings.chosen & ~readings.sole)
    for part in ("lemma", "msd"):
        differs = chosen.at[~col.same(getattr(chosen, part), col.take(columns[part], chosen.at))]
        columns[part] = col.where(col.flagged(differs, words), None, columns[part])
    return readings, columns | {"tag": col.otherwise(tag, columns["tag"])}
