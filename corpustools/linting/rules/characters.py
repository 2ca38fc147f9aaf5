"""Faults in the text as it is stored, whatever its format."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

import numpy as np

from ...model import columns as col
from ...model.columns import Ints
from ...model.faults import shown
from ...model.source import Block
from ..rule import Detail, Hits, rule
from ..scene import Scene

_BOUNDS = ' \t\n\r<>"'
# The characters that Latin-1 and Windows-1252 make of each byte that continues a UTF-8 sequence.
_BYTES = {
    bytes([b]).decode(code, "ignore") or chr(b): b
    for b in range(0x80, 0xC0)
    for code in ("cp1252", "latin-1")
}
_LEADS, _FOLLOWER = "ÂÃÄÅÐÑâï", f"[{''.join(_BYTES)}]"
GARBLED = re.compile(f"[{_LEADS[:-2]}]{_FOLLOWER}|[{_LEADS[-2:]}]{_FOLLOWER}{{2}}")
_PART = 1 << 18  # bytes that are searched at once, so as to stay in the processor's cache
_JOINERS = "\u200c\u200d"  # part of the spelling in many scripts, and of emoji


def _beyond_plain(text: Ints) -> Ints:
    """Where characters start that are not printable ASCII, a tab or a line end."""
    shifted = text + np.uint8(1)  # puts DEL with the bytes beyond ASCII, which are negative
    found = shifted.view(np.int8) <= 32
    shifted -= np.uint8(10)
    at = np.flatnonzero(np.logical_and(found, shifted > 1, out=found))
    byte = text.take(at)
    return at.compress((byte != 13) & (byte & 0xC0 != 0x80))


def _unusual(scene: Scene) -> list[tuple[Block, Ints, Ints]]:
    """Where each control character and each one beyond ASCII is, and its code point."""
    found = []
    for block in scene.blocks:
        buffer = block.buffer
        at = np.concatenate(
            [low + _beyond_plain(buffer[low : low + _PART]) for low in range(0, len(buffer), _PART)]
        )
        point = first = buffer.take(at).astype(np.int32)
        point = point & np.select([first > 0xEF, first > 0xDF, first > 0x7F], [0x07, 0x0F, 0x1F], 0x7F)
        for number, least in enumerate((0xC0, 0xE0, 0xF0), 1):
            longer = np.flatnonzero(first >= least)
            point[longer] = point[longer] << 6 | buffer.take(at[longer] + number) & 0x3F
        found.append((block, at, point))
    return found


def characters_where(scene: Scene, suspect: Callable[[str], bool]) -> Iterator[tuple[Block, Ints]]:
    for block, at, point in scene.shared(_unusual):
        if suspects := [code for code in np.flatnonzero(np.bincount(point)).tolist() if suspect(chr(code))]:
            yield block, at[np.isin(point, suspects)]


def _words_at(block: Block, at: Ints) -> Ints:
    """The starts and the ends of the words that have these places. Only their lines are searched."""
    low, high = block.data.rfind(b"\n", 0, at[0]) + 1, block.data.find(b"\n", at[-1])
    high = len(block.data) if high < 0 else high
    inner = np.flatnonzero(col.bytes_among(block.buffer[low:high], _BOUNDS))
    bounds = np.concatenate([[low - 1], low + inner, [high]])
    after = col.once(np.searchsorted(bounds, at))
    return np.stack([bounds[after - 1] + 1, bounds[after]])


def _words(
    scene: Scene, suspect: Callable[[str], bool], judge: Callable[[str], Detail | None]
) -> Iterator[Hits]:
    """Judge each distinct word that has a suspect character."""
    for block, at in characters_where(scene, suspect):
        clusters = np.split(at, np.flatnonzero(np.diff(at) > _PART // 8) + 1)
        start, end = np.concatenate([_words_at(block, cluster) for cluster in clusters], axis=1)
        codes, words = col.distinct(col.slices(block.data, start, end))
        details = [judge(word) for word in words]
        rows = np.flatnonzero(np.array([detail is not None for detail in details])[codes])
        yield Hits(start[rows] + block.offset, codes[rows], [detail or Detail("") for detail in details])


def _restored(found: re.Match[str]) -> str:
    with suppress(UnicodeError):
        return bytes([ord(found[0][0]), *map(_BYTES.__getitem__, found[0][1:])]).decode()
    return found[0]


@rule("warning", "Restore the letters.", "cafÃ©/NN\n", "café/NN\n", fix="unsafe")
def mojibake(scene: Scene) -> Iterator[Hits]:
    """UTF-8 that was once read as Latin-1 or Windows-1252, and saved again.

    The word no longer matches its other occurrences.
    """

    def judge(word: str) -> Detail | None:
        right = GARBLED.sub(_restored, word)
        # In capitals, a word may really end in such a letter before a closing quote.
        if right == word or re.search(r"[A-Z][ÃÄÅÐÑ][”’“‘»«›‹…–—\xa0®™]", word):
            return None
        return Detail(
            f"{shown(word)} looks like {shown(right)} in the wrong encoding", len(word.encode()), right
        )

    return _words(scene, _LEADS.__contains__, judge)


@rule("warning", "Take the word from the original text.", "caf\ufffd/NN\n", "café/NN\n", error_in_conllu=True)
def replacement_character(scene: Scene) -> Iterator[Hits]:
    """U+FFFD, which a program left where it could not decode a letter."""
    for block, at in characters_where(scene, "\ufffd".__eq__):
        yield Hits.alike(at + block.offset, Detail("U+FFFD stands for a letter that was lost", 3))


@cache
def _may_compose(character: str) -> bool:
    marks = unicodedata.category(character)[0] == "M" or "\u1160" <= character <= "\u11ff"
    return marks or not unicodedata.is_normalized("NFC", character)


@rule("warning", "Save the text in NFC.", "cafe\u0301/NN\n", "café/NN\n", fix="unsafe", error_in_conllu=True)
def not_nfc(scene: Scene) -> Iterator[Hits]:
    """Text that is not in Unicode's composed normal form.

    It looks like the composed spelling, but a search for one misses the other.
    """

    def judge(word: str) -> Detail | None:
        right = unicodedata.normalize("NFC", word)
        return Detail(f"{shown(word)} is not in NFC", len(word.encode()), right) if right != word else None

    return _words(scene, _may_compose, judge)


def _is_invisible(character: str) -> bool:
    visible = "\u0600" <= character <= "\u0605" or character in "\u06dd\u180e" or character >= "\U000e0000"
    return unicodedata.category(character) in ("Cc", "Cf") and not visible


@rule("warning", "Remove it.", "f\u200bog/NN\n", "fog/NN\n", fix="unsafe")
def invisible_character(scene: Scene) -> Iterator[Hits]:
    """A control or formatting character, such as a soft hyphen or a zero-width space.

    It makes two words differ that look the same.
    """

    def judge(word: str) -> Detail | None:
        hidden = [c for c in word if _is_invisible(c)]
        right = "".join(c for c in word if c not in hidden)
        if not right.isascii() and set(hidden) <= set(_JOINERS):
            return None
        message = (
            f"{shown(word)} has U+{ord(hidden[0]):04X} {unicodedata.name(hidden[0], '').lower()}".strip()
        )
        # A word that is nothing else would be left empty.
        return Detail(message, len(word.encode()), right if right and right[0] not in "/_)" else None)

    return _words(scene, _is_invisible, judge)


@rule(
    "warning",
    "End all lines alike.",
    "a/DT\nb/NN\r\nc/NN\n",
    "a/DT\nb/NN\nc/NN\n",
    fix="safe",
    error_in_conllu=True,
)
def line_ends(scene: Scene) -> Iterator[Hits]:
    """Lines that end unlike most of their file, or in CoNLL-U with CRLF at all.

    Programs that expect one kind take the carriage return for part of the last field.
    """
    windows = scene.remembered("line-ends", lambda: [False])
    for block in scene.blocks:
        if not windows[0] and b"\r" not in block.data:
            continue
        for part in block.parts:
            feeds = part.start + np.flatnonzero(block.buffer[part.start : part.end - part.last] == 10)
            returns = (block.buffer[feeds - 1] == 13) & (feeds > part.start)
            if part.first:
                windows[0] = not scene.conllu and 2 * int(returns.sum()) > len(feeds)
            if windows[0]:
                yield Hits.alike(
                    feeds[~returns] + block.offset, Detail("LF among lines that end with CRLF", 0, "\r")
                )
            else:
                yield Hits.alike(feeds[returns] - 1 + block.offset, Detail("CRLF where LF is due", 1, ""))
