"""Changing some bytes of a file in place, and no others."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple

from ..errors import CorpusError
from . import compression, output
from .inputs import Input


class Edit(NamedTuple):
    """Put `text` for `length` bytes. They count in the file's text as UTF-8, as places do."""

    byte: int
    length: int
    text: str


def apart(edits: Iterable[Edit]) -> list[Edit]:
    """In order, without those that touch what an earlier one changes."""
    kept: list[Edit] = []
    for edit in sorted(edits):
        if not kept or edit.byte >= kept[-1].byte + max(kept[-1].length, 1):
            kept.append(edit)
    return kept


def copy_edited(old: IO[bytes], new: IO[bytes], edits: Iterable[Edit]) -> None:
    done = 0
    for byte, length, text in edits:
        while done < byte and (chunk := old.read(min(byte - done, 1 << 20))):
            done += new.write(chunk)
        done += len(old.read(length))
        new.write(text.encode())
    shutil.copyfileobj(old, new)


@contextmanager
def patched(source: Input, edits: Iterable[Edit], target: Path | None = None) -> Iterator[None]:
    """Write the changed file beside the old one. It takes that one's place if the block ends well."""
    source.head()  # which finds its codec; it may have been read by another process
    with output.drafting(target or source.path) as draft:
        with source.path.open("rb") as raw, draft.open("wb") as out:
            ending = compression.by_content(raw.peek(10))
            with compression.wrap(raw, ending, "rb") as old, compression.wrap(out, ending, "wb") as new:
                if source.codec == "utf-8":
                    copy_edited(old, new, edits)
                else:
                    new.write(_recoded(source, old.read(), edits))
        yield


def _recoded(source: Input, data: bytes, edits: Iterable[Edit]) -> bytes:
    changed = BytesIO()
    try:
        text = data.decode(source.codec)
        if text.encode(source.codec) != data:
            raise UnicodeError("other bytes would change too")
        copy_edited(BytesIO(text.encode()), changed, edits)
        return changed.getvalue().decode().encode(source.codec)
    except UnicodeError as error:
        raise CorpusError(
            f"cannot be changed as {source.codec} ({error}); save it as UTF-8", source.label
        ) from error
