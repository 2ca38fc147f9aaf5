"""Two annotations of one text, compared layer by layer."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Unpack

import numpy as np

from ..corpus import Tagged
from ..errors import CorpusError
from ..inference import counted_values
from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Mask, Strings
from ..model.layers import MARK_LAYERS
from ..reading import Reading, Source, column_names, opened
from .alignment import Aligned, aligned
from .layers import ESSENTIAL, layers_of

TOKENS = "tokenization"
_CATEGORIES = ("tag", "upos", "deprel")  # the layers for which kappa makes sense
_BOOKKEEPING = {*MARK_LAYERS, "misc", "locator"} - {"ranges", "chunks", "units"}
Excuse = Callable[[str, Strings, Strings, dict[str, Strings]], Mask]


@dataclass(frozen=True)
class Difference:
    layer: str
    form: str
    a: str | None
    b: str | None
    place_a: str | None
    place_b: str | None


@dataclass
class LayerDifference:
    in_a: int = 0  # words that have a value
    in_b: int = 0
    differing: int = 0
    agreement: float | None = None
    kappa: float | None = None
    examples: list[Difference] = field(default_factory=list)


@dataclass
class Comparison:
    tokens_a: int = 0
    tokens_b: int = 0
    paired: int = 0
    layers: dict[str, LayerDifference] = field(default_factory=dict)
    only_in_a: list[str] = field(default_factory=list)
    only_in_b: list[str] = field(default_factory=list)

    @property
    def same(self) -> bool:
        return not any(layer.differing for layer in self.layers.values())

    @property
    def differences(self) -> list[Difference]:
        return [example for layer in self.layers.values() for example in layer.examples]

    def as_json(self) -> dict[str, Any]:
        layers = {
            name: {k: v for k, v in vars(layer).items() if k != "examples"}
            for name, layer in self.layers.items()
        }
        return vars(self) | {
            "same": self.same,
            "layers": layers,
            "differences": list(map(asdict, self.differences)),
        }


def _place(batch: Batch, word: int) -> str | None:
    place = batch.place(int(batch.ranges[0, min(word, len(batch) - 1)])) if len(batch) else None
    return str(place) if place else None


def _note_gaps(part: Aligned, layer: LayerDifference, most: int) -> None:
    layer.differing += len(part.gaps)
    for gap in part.gaps[: most - len(layer.examples)]:
        a, b = (
            " ".join(col.listed(batch["form"][rows.start : rows.stop][:12])) + " ..." * (len(rows) > 12)
            for batch, rows in zip((part.a, part.b), gap, strict=True)
        )
        layer.examples.append(
            Difference(
                TOKENS, a or b, a or None, b or None, _place(part.a, gap.a.start), _place(part.b, gap.b.start)
            )
        )


def compare(
    first: Iterator[Batch], second: Iterator[Batch], most: int, excuse: Excuse | None = None
) -> Comparison:
    """All layers that either has. `excuse` says which of a layer's differing values do not count."""
    result = Comparison(layers={name: LayerDifference() for name in (TOKENS, *ESSENTIAL)})
    values: dict[str, tuple[Counter[str], Counter[str]]] = {
        name: (Counter(), Counter()) for name in _CATEGORIES
    }
    for part in aligned(first, second):
        count = len(part.rows_a)
        result.tokens_a = result.tokens_a + len(part.a)
        result.tokens_b = result.tokens_b + len(part.b)
        result.paired = result.paired + count
        _note_gaps(part, result.layers[TOKENS], most)
        ours, theirs = (
            {
                name: column if count == len(batch) else col.take(column, rows)
                for name, column in layers_of(batch).items()
            }
            for batch, rows in ((part.a, part.rows_a), (part.b, part.rows_b))
        )
        around = theirs | {"had readings": ours.get("readings", col.repeat(None, count))}
        for name in ours | theirs if count else ():
            a, b = (side[name] if name in side else col.repeat(None, count) for side in (ours, theirs))
            layer = result.layers.setdefault(name, LayerDifference())
            layer.in_a, layer.in_b = layer.in_a + col.filled(a), layer.in_b + col.filled(b)
            rows = np.flatnonzero(~col.same(a, b))
            if excuse and len(rows):
                rows = rows[
                    ~excuse(
                        name,
                        col.take(a, rows),
                        col.take(b, rows),
                        {n: col.take(c, rows) for n, c in around.items()},
                    )
                ]
            layer.differing += len(rows)
            shown = rows[: most - len(layer.examples)]
            for row, *texts in zip(
                shown.tolist(), *(col.listed(col.take(c, shown)) for c in (ours["form"], a, b)), strict=True
            ):
                places = _place(part.a, part.rows_a[row]), _place(part.b, part.rows_b[row])
                layer.examples.append(Difference(name, texts[0], texts[1], texts[2], *places))
            for counts, column in (
                zip(values[name], (a, b), strict=True) if name in values and not excuse else ()
            ):
                counts.update(counted_values(column))
    for name, layer in result.layers.items():
        if result.paired and name != TOKENS:
            layer.agreement = 1 - layer.differing / result.paired
        if name in values and layer.agreement is not None:
            both_bare = (result.paired - layer.in_a) * (result.paired - layer.in_b)
            chance = (
                both_bare + sum(n * values[name][1][value] for value, n in values[name][0].items())
            ) / result.paired**2
            layer.kappa = (layer.agreement - chance) / (1 - chance) if chance < 1 else None
    return result


def diff(
    a: Source | Tagged,
    b: Source | Tagged,
    *,
    layers: str | Sequence[str] | None = None,
    top: int = 1000,
    **reading: Unpack[Reading],
) -> Comparison:
    """Compare the annotation that both have, or the named `layers`. Each keeps its first `top` differences."""
    result = compare(opened(a, **reading).batches(), opened(b, **reading).batches(), top)
    wanted, found = column_names(layers), result.layers
    if strange := [name for name in wanted or () if name not in found]:
        raise CorpusError(f"neither text has a layer {strange[0]!r}; they have {', '.join(found)}")
    result.only_in_a = [name for name, layer in found.items() if layer.in_a and not layer.in_b]
    result.only_in_b = [name for name, layer in found.items() if layer.in_b and not layer.in_a]
    left_out = {*result.only_in_a, *result.only_in_b, *_BOOKKEEPING} - {*ESSENTIAL}
    result.layers = {
        n: layer for n, layer in found.items() if (n in (*wanted, TOKENS) if wanted else n not in left_out)
    }
    return result
