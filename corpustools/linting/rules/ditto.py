"""Ditto tags and idioms."""

from collections.abc import Iterator

import numpy as np

from ...model import columns as col
from ...model.faults import shown
from ...tagsets.idioms import load_idioms
from ...transforms.idioms import IdiomFinder
from ...transforms.units import ditto_runs
from ..rule import Hits, rule
from ..scene import Scene


@rule(
    "error",
    "Number the words from 1, with one tag.",
    "out_II21 it_PPH1\n",
    "out_II21 of_II22\n",
    "--tagset c7",
)
def broken_ditto_run(scene: Scene) -> Iterator[Hits]:
    """A run of ditto tags that is cut short, out of order, changes tag or length, or crosses a sentence end."""
    if not (scene.tagset and scene.tagset.ditto):
        return
    tags, numbers = scene.tags, scene.numbers
    broken = ditto_runs(scene.batch, tags, numbers)[1]
    words = np.flatnonzero(~tags.are_markup(numbers))
    ranks, sentence = np.searchsorted(words, broken), np.searchsorted(scene.batch.starts, words, "right")

    def fault(rank: int) -> str | None:
        tag = tags.values[numbers[words[rank]]]
        analysis = tags.analysis(tag)
        length, position = analysis.ditto or (0, 0)
        for step, side in ((-1, "before"), (1, "after")):
            if 1 <= position + step <= length:
                due = f"{analysis.stem}{length}{position + step}"
                if not 0 <= rank + step < len(words) or sentence[rank + step] != sentence[rank]:
                    return f"{tag} needs {due} {side} it, but the sentence {'ends' if step > 0 else 'starts'} here"
                found = tags.values[numbers[words[rank + step]]]
                other = tags.analysis(found)
                if (other.stem, other.ditto) != (analysis.stem, (length, position + step)):
                    return f"{tag} needs {due} {side} it, not {shown(found)}"
        return None

    yield Hits.each(
        (at, m)
        for at, rank in zip(scene.tag_at(broken).tolist(), ranks.tolist(), strict=True)
        if (m := fault(rank))
    )


@rule(
    "warning",
    "Give it ditto tags; `convert --idioms` does that.",
    "because_CS of_IO\n",
    "because_II21 of_II22\n",
    "--tagset c7",
)
def unmarked_idiom(scene: Scene) -> Iterator[Hits]:
    """An idiom from the tagset's list whose words have no ditto tags."""
    if (tagset := scene.tagset) and scene.stage.sure and tagset.ditto and "idioms" in tagset.settings:
        finder = scene.stage.kept("idioms", lambda: IdiomFinder(load_idioms(None, tagset), scene.tags))
        finder.tags = scene.tags
        found = finder.unmarked(scene.batch)
        forms = iter(
            col.listed(col.take(scene.batch["form"], col.ints([w for words, _ in found for w in words])))
        )
        yield Hits.each(
            (
                int(scene.batch.ranges[0, words[0]]),
                f"{' '.join(next(forms) for _ in words).lower()!r} is one {tag}",
            )
            for words, tag in found
        )
