"""Writing the corrections of a sheet into the files that it came from."""

import io
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..corpus import Corpus, PathLike
from ..errors import CorpusError
from ..files.inputs import Input
from ..files.patching import Edit, copy_edited, patched
from ..model import columns as col
from ..reading import paths_of, read
from ..tagsets.tagset import load_tagset
from .comparison import TOKENS, compare
from .sheets import Correction, digest, read_sheet

_READING = ("format", "encoding", "columns", "separator", "sentences", "tag", "skip_bad")
_CHANGED = "has changed since the sheet was made, so nothing was written; audit it again"


@dataclass
class Applied:
    changed: int = 0
    already: int = 0  # corrections that were in place
    files: list[str] = field(default_factory=list)


class _Word(NamedTuple):
    """A word as it stands: its tag, and the text in which that lies."""

    tag: str | None
    byte: int
    text: str
    token: int


def _words(corpus: Corpus, wanted: Sequence[int]) -> Iterator[tuple[int, _Word]]:
    done, numbers = 0, col.ints(sorted(wanted))
    for batch in corpus.batches():
        rows = numbers[(numbers >= done) & (numbers < done + len(batch))] - done
        for row, tag in zip(rows.tolist(), col.listed(col.take(batch["tag"], rows)), strict=True):
            start, end = batch.ranges[2:, row].tolist()
            if block := batch.block_at(start):
                low = start - block.offset
                high = end - block.offset if corpus.dialects[0].ranged else block.data.find(b"\n", low)
                token = row - int(np.searchsorted(batch.ranges[0], batch.ranges[0, row])) + 1
                yield done + row, _Word(tag, block.place(low).byte, block.data[low:high].decode(), token)
        done += len(batch)


def _edit(corpus: Corpus, word: _Word, tag: str, place: str) -> Edit:
    if not (word.tag and (found := corpus.dialects[0].retagged(word.text, word.tag, tag, word.token))):
        raise CorpusError(
            "this tag has no place of its own in the file, so nothing was written; mend it by hand", place
        )
    start, end, text = found
    return Edit(word.byte + len(word.text[:start].encode()), len(word.text[start:end].encode()), text)


def _edits(path: Path, rows: list[Correction], result: Applied) -> tuple[Input, list[Edit]]:
    key = rows[0].key
    options = {name: value for name, value in key.reading.items() if name in _READING}
    corpus, due = read(path, **options), dict[int, Correction]()
    for row in (row for row in rows if row.tag):
        if due.setdefault(row.key.word, row).tag != row.tag:
            raise CorpusError(f"{due[row.key.word].place} gives this word another tag; keep one", row.place)
    known, (source,) = {row.key.word: row for row in rows} | due, corpus.inputs
    try:
        words = dict(_words(corpus, list(known)))
    except CorpusError as error:
        raise CorpusError(_CHANGED, str(path), error.lines) from error
    if len(words) < len(known) or len({row.key.digest for row in rows}) > 1:
        raise CorpusError(_CHANGED, str(path))
    # With the sheet's own corrections undone, the text must be what the sheet was made from.
    undo = [
        _edit(corpus, words[n], row.key.tag, row.place)
        for n, row in due.items()
        if row.key.tag != words[n].tag == row.tag
    ]
    copy_edited(io.BytesIO(b"".join(source.chunks(1 << 20))), old := io.BytesIO(), sorted(undo))
    if digest([old.getvalue()]) != key.digest:
        raise CorpusError(_CHANGED, str(path))
    wanted = {n: row for n, row in due.items() if words[n].tag != row.tag}
    edits = sorted(_edit(corpus, words[n], row.tag, row.place) for n, row in wanted.items())
    if edits:
        with tempfile.TemporaryDirectory(prefix="corpustools-") as folder:
            with patched(source, edits, Path(folder) / path.name):
                pass
            _verify(corpus, read(Path(folder) / path.name, **options), wanted)
    result.changed, result.already = result.changed + len(edits), result.already + len(undo)
    return source, edits


def _verify(old: Corpus, new: Corpus, wanted: dict[int, Correction]) -> None:
    layers = compare(old.batches(), new.batches(), 0).layers
    right = all(word.tag == wanted[number].tag for number, word in _words(new, list(wanted)))
    differing = [layers[name].differing for name in (TOKENS, "form", "sentences", "tag")]
    if not right or differing != [0, 0, 0, len(wanted)]:
        raise CorpusError(
            "would not read back with just these corrections, so nothing was written", old.inputs[0].label
        )


def apply(sheets: PathLike | Sequence[PathLike], *, encoding: str | None = None) -> Applied:
    """Write what the `correction` column says into the corpus. On any conflict no file is changed."""
    files: dict[Path, list[Correction]] = {}
    for sheet in map(Path, paths_of(sheets)):
        for row in read_sheet(sheet, encoding):
            beside = Path(os.path.normpath(sheet.resolve().parent / row.key.path))
            files.setdefault((beside if beside.is_file() else Path(row.key.absolute)).resolve(), []).append(
                row
            )
    filled = [row for rows in files.values() for row in rows if row.tag and row.tag != row.key.tag]
    tagsets = {name: load_tagset(name) for name in {row.key.tagset for row in filled} if name}
    for row in filled:
        if (tagset := tagsets.get(row.key.tagset or "")) and row.tag not in tagset:
            raise CorpusError(
                f"{row.tag!r} is not a tag of {tagset.name}: {tagset.misfit(row.tag).message}", row.place
            )
    result = Applied()
    changes = [_edits(path, rows, result) for path, rows in files.items() if any(row.tag for row in rows)]
    with ExitStack() as pending:
        for source, edits in changes:
            if edits:
                pending.enter_context(patched(source, edits))
                result.files.append(source.label)
    return result
