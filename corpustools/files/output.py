"""Output that is written whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ..errors import CorpusError
from . import compression


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A file that takes the name `path` only if all goes well."""
    if path.is_dir():
        raise CorpusError("is a folder; name a file to write", str(path))
    special = path.exists() and not path.is_file()  # a device or pipe must not be replaced
    final = path.resolve()
    draft = path if special else final.with_name(f".{final.name[:50]}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        if not special:
            if final.exists():
                shutil.copymode(final, draft)
            draft.replace(final)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CorpusError(f"cannot be written: {error.strerror or error}", str(path)) from error
    finally:
        if not special and draft.exists():
            draft.unlink()


def refuse_input(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_file() and any(path.samefile(source) for source in inputs if source.is_file()):
        raise CorpusError("is an input, and inputs are never overwritten; name another file", str(path))


@contextmanager
def writing(path: Path, inputs: Iterable[Path] = (), compress: bool = True) -> Iterator[IO[bytes]]:
    """A stream that is compressed as the ending of `path` says, and appears whole or not at all."""
    refuse_input(path, inputs)
    ending = compression.by_ending(path) if compress else None
    with drafting(path) as draft, draft.open("wb") as raw, compression.wrap(raw, ending, "wb") as stream:
        yield stream
