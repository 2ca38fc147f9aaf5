"""Compressed files, known by their first bytes when read and by their ending when written."""

import bz2
import gzip
import lzma
import re
import zlib
from pathlib import PurePath
from typing import IO, Any, Literal

import pyarrow as pa

_SIGNATURES = {
    ".gz": re.compile(rb"\x1f\x8b"),
    ".bz2": re.compile(rb"BZh\d(1AY&SY|\x17rE8P)"),
    ".xz": re.compile(rb"\xfd7zXZ\0"),
    ".zst": re.compile(rb"\x28\xb5\x2f\xfd"),
}
DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError)


def by_content(start: bytes) -> str | None:
    return next((ending for ending, signature in _SIGNATURES.items() if signature.match(start)), None)


def by_ending(path: PurePath) -> str | None:
    return path.suffix.lower() if path.suffix.lower() in _SIGNATURES else None


def format_ending(path: PurePath) -> str:
    """The ending that tells the format: `.conllu` in `a.CONLLU.gz`."""
    return (path.with_suffix("") if by_ending(path) else path).suffix.lower()


def wrap(stream: IO[bytes], ending: str | None, mode: Literal["rb", "wb"]) -> Any:
    match ending:
        case ".gz":
            # No name or time in the header, so that the same corpus gives the same file.
            return gzip.GzipFile("", mode, 6, stream, mtime=0)
        case ".bz2":
            return bz2.open(stream, mode)
        case ".xz":
            return lzma.open(stream, mode)
        case ".zst":
            return (pa.CompressedInputStream if mode == "rb" else pa.CompressedOutputStream)(stream, "zstd")
    return stream
