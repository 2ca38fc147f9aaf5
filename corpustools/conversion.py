"""Writing a corpus, with an account of what the target format could not hold."""

import os
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Any, Unpack, cast

from . import formats
from .corpus import Corpus, PathLike, Room, Tagged
from .errors import CorpusError
from .files import compression, output
from .files.inputs import HEAD_BYTES
from .folders import per_file
from .formats.common.base import Format, WriteOptions, Writer
from .formats.vertical.indexers import Layout, cwb_script, sketch_config
from .formats.vertical.writer import VerticalWriter
from .reading import Reading, Source, column_names, opened
from .report import Report
from .survey import spool
from .writing import Writing


class Rewriting(Reading, total=False):
    """The keywords of the functions that read a corpus and write one."""

    out_columns: str | Sequence[str] | None
    out_separator: str | None
    index: bool
    strict: bool


def reading_of(options: Rewriting) -> Reading:
    own = Rewriting.__annotations__.keys() - Reading.__annotations__.keys()
    return cast(Reading, {name: value for name, value in options.items() if name not in own})


def rewrite(corpus: Corpus, target: PathLike | IO[bytes], to: str | None, options: Rewriting) -> Report:
    separator = options.get("separator") or ""
    kept = separator if to == "horizontal" and len(separator) == 1 and not separator.isspace() else None
    return write(
        corpus,
        target,
        to,
        columns=options.get("out_columns"),
        separator=options.get("out_separator") or kept,
        index=options.get("index", False),
        strict=options.get("strict", False),
        jobs=options.get("jobs"),
    )


@per_file()
def convert(
    source: Source, target: PathLike | IO[bytes], to: str | None = None, **options: Unpack[Rewriting]
) -> Report:
    """`read` and then `write`, whose `columns` and `separator` are here `out_columns` and `out_separator`."""
    return rewrite(opened(source, **reading_of(options)), target, to, options)


def write(
    corpus: Corpus | Tagged,
    target: PathLike | IO[bytes],
    format: str | None = None,
    *,
    columns: str | Sequence[str] | None = None,
    separator: str | None = None,
    index: bool = False,
    strict: bool = False,
    jobs: int | None = None,
) -> Report:
    """Write a corpus, or lists of `(word, tag)`, to a file, a binary stream or `-`.

    The format is `format`, else told from the file's ending, else the input's. A file is written
    whole or not at all. With `strict`, dropping any layer raises `CorpusError`. With `index`, a CWB
    script and a Sketch Engine configuration are written beside a VRT file.
    """
    corpus = corpus if isinstance(corpus, Corpus) else Corpus.from_tagged(corpus)
    path = _path_of(target)
    chosen, same = _target_format(corpus, format, path)
    if columns and formats.family_of(chosen.name).name != "vertical":
        raise CorpusError(f"--out-columns is for vertical and vrt, not {chosen.name}")
    if index and not (chosen.name == "vrt" and path and not compression.by_ending(path)):
        raise CorpusError("--index needs an uncompressed VRT file; pass -o NAME.vrt")
    native = bool(corpus.dialects) and all(dialect.name == chosen.name for dialect in corpus.dialects)
    options = WriteOptions(
        corpus.dialects[0] if native else None,
        same and native,
        column_names(columns),
        separator,
        corpus.tag_layer,
        len(corpus.inputs) > 1,
        index,
        corpus.needed_columns,
    )
    room = Room(formats.family_of(chosen.name).name, chosen.holds, options.columns or ())
    report = corpus.report = Report(files=len(corpus.inputs), target_format=chosen.name)
    work = Writing(corpus, room, writer := chosen.writer(chosen, options, Report()), strict)
    if homeless := [name for name in corpus.needed_columns if not writer.keeps(name)]:
        advice = "add it to --out-columns" if columns else "choose another format, such as vertical or conllu"
        raise CorpusError(f"{chosen.name} has no room for the column {homeless[0]!r}; {advice}")
    start = bytearray()
    with opened_output(target, corpus) as stream, spool() as waiting:
        for text in work.all(waiting, jobs):
            if isinstance(text, Report):
                report.add(text)
                continue
            start += text[: HEAD_BYTES - len(start)]
            stream.write(text)
    writer = work.state
    if index and path and isinstance(writer, VerticalWriter):
        _write_for_indexers(
            Layout(path, writer.dialect.columns, writer.structures, writer.milestones), corpus
        )
    if not writer.unmistakable:
        _note_flags_needed(writer, path, bytes(start), report)
    report.dropped, report.escaped, report.changed = +report.dropped, +report.escaped, +report.changed
    return report


def _write_for_indexers(layout: Layout, corpus: Corpus) -> None:
    for ending, text in ((".cwb.sh", cwb_script(layout)), (".sketch.conf", sketch_config(layout))):
        with opened_output(path := layout.path.with_suffix(ending), corpus) as stream:
            stream.write(text.encode(errors="surrogateescape"))
        corpus.report.notes.append(f"wrote {path}")


def _path_of(target: PathLike | IO[bytes]) -> Path | None:
    return Path(target) if isinstance(target, str | os.PathLike) and target != "-" else None


def opened_output(target: PathLike | IO[bytes], corpus: Corpus) -> AbstractContextManager[IO[bytes]]:
    if path := _path_of(target):
        return output.writing(path, [source.path for source in corpus.inputs if source.is_file])
    return nullcontext(sys.stdout.buffer if isinstance(target, str | os.PathLike) else target)


def _target_format(corpus: Corpus, name: str | None, path: Path | None) -> tuple[Format, bool]:
    """The format to write, and whether it is the input's for want of another."""
    names = list(dict.fromkeys(dialect.name for dialect in corpus.dialects))
    names = [name if formats.format_named(name).tagged else "vertical" for name in names]
    own = formats.format_named(names[0]) if len(names) == 1 else None
    if name:
        family = formats.family_of(name)
        stays = own and name == family.name and own.name in family.stays
        return own if own and stays else formats.format_named(name), False
    ending = compression.format_ending(path) if path else ""
    if own and ending in own.endings:
        return own, True
    if told := formats.by_ending(ending):
        return told, False
    if own:
        return own, True
    if corpus.inputs and not names:
        return formats.format_named("vertical"), False
    reason = (
        f"the inputs are in several formats ({', '.join(names)})"
        if names
        else "nothing tells which format to write"
    )
    raise CorpusError(f"{reason}; name one with -t")


def _note_flags_needed(writer: Writer[Any], path: Path | None, start: bytes, report: Report) -> None:
    """A few corpora look like another layout once written. Say how to read those back."""
    told = formats.read_back_as(writer.format.name, path, start)
    if report.tokens and writer.format.tagged and not (told and told.flags == writer.dialect.flags):
        report.read_with = writer.dialect.flags or {"-f": writer.format.name}
        flags = " ".join(f"{flag} '{value}'" for flag, value in writer.dialect.flags.items())
        report.notes.append(
            f"the output's layout is not plain from its content; "
            f"read it with {flags or '-f ' + writer.format.name}"
        )
