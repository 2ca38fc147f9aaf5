"""The quick way for another package to add a format that has a sentence on each line."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Strings
from ..model.faults import Fault
from ..model.marks import BREAK, Marks
from ..model.source import Block
from .common.base import Dialect, Family, Format, Piece, Reader, Writer

Pair = tuple[str, str | None]


def line_format(
    name: str,
    summary: str,
    endings: Sequence[str],
    parse: Callable[[str], Iterable[Pair]],
    spell: Callable[[list[Pair]], str],
) -> Family:
    """`parse` turns a line into pairs of word and tag, and may raise ValueError. `spell` does the reverse."""

    class LineReader(Reader[Dialect]):
        def read(self, block: Block) -> Piece:
            pairs, offsets, faults, offset = list[Pair](), list[int](), [], 0
            for line in block.data.split(b"\n"):
                try:
                    pairs += list(parse(line.decode().strip())) if line.strip() else []
                except ValueError as error:
                    faults.append(Fault(offset, "invalid-sentence", str(error)))
                offsets += [offset] * (len(pairs) - len(offsets))
                offset += len(line) + 1
            columns = {
                "form": col.strings([form for form, _ in pairs]),
                "tag": col.strings([tag or None for _, tag in pairs]),
            }
            start = col.ints(offsets)
            return Piece(columns, (start, start, start, start), [Marks.of(col.once(start), BREAK)], faults)

    class LineWriter(Writer[Dialect]):
        def write(self, batch: Batch) -> Strings:
            pairs = list(zip(col.listed(batch["form"]), col.listed(batch["tag"]), strict=True))
            return col.strings(
                [spell(pairs[low:high]) + "\n" for low, high in pairwise(batch.bounds.tolist())]
            )

    format = Format(Dialect(name), summary, tuple(endings), (), LineWriter)
    return Family(
        lambda head, options: head.ending in endings,
        lambda head, options: format.dialect,
        LineReader,
        (format,),
    )
