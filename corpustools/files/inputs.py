"""Input files: which there are, and their text as UTF-8."""

import codecs
import io
import os
import re
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import IO

from ..errors import CorpusError
from . import compression

HEAD_BYTES = 1 << 16  # how much of a file its format is told from

_NOT_CORPUS = re.compile(
    r"(\..*|(\d*read[-_ ]?me|licen[cs]e|copying|changelog|cc-by)([-_. ].*)?|contents|cats\.txt"
    r"|thumbs\.db|desktop\.ini|__macosx|.*\.(dtd|xsd|rn[gc]|md|ya?ml)|corpustools-baseline\.json|.*~)",
    re.IGNORECASE,
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")
_WIDE_BOMS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}

# Undecodable bytes go on as invalid UTF-8, to be reported with their line like any other.
codecs.register_error("corpustools", lambda error: ("\udcff", error.end))


class Input:
    """A file, or standard input if the path is `-`."""

    def __init__(self, path: Path, name: str, encoding: str | None) -> None:
        self.path, self.name, self.encoding = path, name, encoding
        self.label = "<stdin>" if str(path) == "-" else str(path)
        self.is_file = str(path) != "-" and path.is_file()
        self.bytes_read = 0
        self.codec = "utf-8"  # as found when it was read
        self._pipe: Iterator[bytes] | None = None

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.is_file else 0

    @property
    def text_size(self) -> int:
        """Roughly, if it is compressed."""
        return self.size * (4 if compression.by_ending(self.path) else 1)

    def head(self) -> bytes:
        """The first HEAD_BYTES of the text."""
        chunks, head = self._text(HEAD_BYTES), b""
        while len(head) < HEAD_BYTES and (chunk := next(chunks, b"")):
            head += chunk
        if self.is_file:
            chunks.close()
            self.bytes_read = 0
        else:
            self._pipe = chain([head], chunks)
        return head[:HEAD_BYTES]

    def chunks(self, size: int) -> Iterator[bytes]:
        if self.is_file:
            return self._text(size)
        if self._pipe is None:
            raise CorpusError("a pipe can be read only once; save it to a file first", self.label)
        pipe, self._pipe = self._pipe, None
        return pipe

    def seekable(self) -> IO[bytes]:
        """The file's bytes. Those of a pipe or a compressed file are held in memory."""
        if self.is_file:
            with self.path.open("rb") as raw:
                if not compression.by_content(raw.read(10)):
                    return self.path.open("rb")
        return io.BytesIO(b"".join(self.chunks(1 << 20)))

    def _text(self, size: int) -> Generator[bytes, None, None]:
        try:
            with nullcontext(sys.stdin.buffer) if str(self.path) == "-" else self.path.open("rb") as raw:
                source = raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw)  # type: ignore[type-var]
                stream = compression.wrap(source, compression.by_content(source.peek(10)), "rb")
                start = stream.read(HEAD_BYTES)
                first = (start[at : at + size] for at in range(0, len(start), size))
                for chunk in self._as_utf8(start, chain(first, iter(lambda: stream.read(size), b""))):
                    self.bytes_read = raw.tell() if self.is_file else self.bytes_read + len(chunk)
                    if chunk:
                        # Only old Macintosh files end their lines with a bare carriage return.
                        yield (
                            chunk
                            if b"\n" in start or start.startswith(b"PAR1")
                            else chunk.replace(b"\r", b"\n")
                        )
        except compression.DAMAGE as error:
            reason = (
                getattr(error, "strerror", None) or f"the compressed data is damaged or cut short ({error})"
            )
            raise CorpusError(f"cannot be read: {reason}", self.label) from error

    def _as_utf8(self, start: bytes, chunks: Iterator[bytes]) -> Iterator[bytes]:
        declared = _DECLARED.match(start)
        encoding = self.encoding or (declared[1].decode() if declared else "utf-8")
        if not self.encoding and (
            wide := [name for bom, name in _WIDE_BOMS.items() if start.startswith(bom)]
        ):
            if not start.decode(wide[0], "replace").startswith("<?xml"):
                message = f"the text is {wide[0].upper()}, not UTF-8; pass --encoding {wide[0]}"
                raise CorpusError(message, f"{self.label}:1:1")
            encoding = wide[0]
        try:
            b" ".decode(encoding, "ignore")  # also refuses codecs that are not for text
            self.codec = codecs.lookup(encoding).name
            if self.codec == "utf-8":
                yield from chunks
            else:
                texts = codecs.iterdecode(chunks, encoding, "corpustools")
                yield from (text.encode(errors="surrogatepass") for text in texts)
        except (LookupError, UnicodeError) as error:
            message = f"cannot decode as {encoding!r} ({error}); pass another --encoding"
            raise CorpusError(message, self.label) from error


def find(paths: Iterable[str | os.PathLike[str]], encoding: str | None) -> tuple[list[Input], list[str]]:
    """The files named or in the folders named, and those in the folders that are not corpus files."""
    inputs: list[Input] = []
    skipped: list[str] = []

    def walk(folder: Path, prefix: str, above: tuple[Path, ...]) -> None:
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            path = folder / entry.name
            if _NOT_CORPUS.fullmatch(entry.name) or (entry.is_dir() and path.resolve() in above):
                skipped.append(str(path))
            elif entry.is_dir():
                walk(path, f"{prefix}{entry.name}/", (*above, path.resolve()))
            else:
                inputs.append(Input(path, prefix + entry.name, encoding))

    try:
        b" ".decode(encoding or "utf-8", "ignore")
    except (LookupError, ValueError) as error:
        raise CorpusError(
            f"--encoding {encoding}: there is no such encoding; try latin-1, cp1250 or utf-16"
        ) from error
    named = [Path(path) for path in paths]
    try:
        for path in named:
            if path.is_dir():
                walk(path, "", (path.resolve(),))
            else:
                inputs.append(Input(path, path.name, encoding))
    except OSError as error:
        raise CorpusError(f"cannot be read: {error.strerror}", error.filename) from error
    if not inputs:
        raise CorpusError("no corpus files found", ", ".join(map(str, named)))
    if len({source.name for source in inputs}) < len(inputs):
        for source in inputs:
            source.name = source.label
    for source in inputs:  # a document's name must be text, whatever the bytes of the file's name
        source.name = source.name.encode(errors="replace").decode()
    return inputs, skipped
