"""Cutting text into blocks that a reader can take at once, and joining small files into one."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..errors import CorpusError
from ..model import columns as col
from ..model.faults import Fault
from ..model.source import Block, Part, Place
from .inputs import Input

BLOCK_BYTES = 1 << 19  # of terse text; wordier formats take a multiple
LARGEST_BLOCK = 1 << 26

_BAD_BYTE = re.compile("[\udc80-\udcff]")
_BAD_WORD = re.compile("[\udc80-\udcff][^\\s<]*")


class Text(NamedTuple):
    """An input, the bytes of BOM and header to pass over, and the name of the document it makes."""

    input: Input
    skip: int
    document: str | None
    failed: Callable[[CorpusError], None] | None = None  # with this, a file that fails just ends there


def blocks(
    texts: Iterable[Text], cut: Callable[[bytes], int], size: int, offset: int
) -> Iterator[tuple[Block, list[Fault]]]:
    """Blocks of about `size` bytes, ending where `cut` allows, each with its undecodable words."""
    chunks: list[bytes] = []
    parts: list[Part] = []
    faults: list[Fault] = []
    filled = 0
    for text in texts:
        for number, (data, place, last) in enumerate(_stretches(text, cut, size)):
            chunks.append(decodable(data, filled, text.input.encoding, faults))
            parts.append(Part(filled, filled + len(data), place, number == 0, last, text.document))
            filled += len(data)
            if filled >= size // 2:
                yield Block(b"".join(chunks), offset, tuple(parts)), faults
                chunks, parts, faults, offset, filled = [], [], [], offset + filled, 0
    if parts:
        yield Block(b"".join(chunks), offset, tuple(parts)), faults


def _stretches(text: Text, cut: Callable[[bytes], int], size: int) -> Iterator[tuple[bytes, Place, bool]]:
    place, skip = Place(text.input.label), text.skip
    waiting: list[bytes] = []
    waited, wanted = 0, size
    try:
        for chunk in text.input.chunks(size):
            if skip:
                passed, chunk, skip = chunk[:skip], chunk[skip:], max(skip - len(chunk), 0)
                place = place.after(passed)._replace(column=1)
            waiting.append(chunk)
            waited += len(chunk)
            if waited >= wanted:
                data = b"".join(waiting)
                if end := cut(data):
                    yield (stretch := data[:end]), place, False
                    place = place.after(stretch)
                elif waited > LARGEST_BLOCK:
                    raise CorpusError(
                        f"a line, token or tree runs on for over {LARGEST_BLOCK >> 20} MB", place
                    )
                waiting, waited = [data[end:]], len(data) - end
                wanted = max(size, min(2 * waited, LARGEST_BLOCK + 1))
    except CorpusError as error:
        if not text.failed:
            raise
        text.failed(error)
        waiting = []
    yield b"".join([*waiting, b"\n"]), place, True


def decodable(data: bytes, start: int, encoding: str | None, faults: list[Fault]) -> bytes:
    """`data` with a question mark for each bad byte, so that reading can go on."""
    try:
        col.slices(data, col.ints([0]), col.ints([len(data)])).arrow.validate(full=True)  # copies nothing
    except ValueError:
        text, done = data.decode(errors="surrogateescape"), 0
        message = (
            f"bytes that are not valid {encoding or 'UTF-8'}; "
            "name the file's encoding with --encoding, such as latin-1 or cp1250"
        )
        for found in _BAD_WORD.finditer(text):
            start += len(text[done : found.start()].encode(errors="surrogateescape"))
            done = found.start()
            faults.append(Fault(start, "bad-bytes", message))
        return _BAD_BYTE.sub("?", text).encode()
    return data


def divided(block: Block, faults: list[Fault], start: int, end: int) -> tuple[Block, list[Fault]]:
    """A stretch of a block as a block of its own."""
    parts = []
    for part in block.parts:
        if (low := max(part.start, start)) < (high := min(part.end, end)):
            place = part.place.after(block.data[part.start : low])
            first, last = part.first and low == part.start, part.last and high == part.end
            parts.append(Part(low - start, high - start, place, first, last, part.document))
    own = [fault._replace(offset=fault.offset - start) for fault in faults if start <= fault.offset < end]
    return Block(block.data[start:end], block.offset + start, tuple(parts)), own
