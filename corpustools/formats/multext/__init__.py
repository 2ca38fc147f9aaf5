"""The two vertical layouts of the Multext tools: tagger output, and ISSCO's input to the tagger."""

from ..common.base import Dialect, Family, Format, Head, Reader, ReadOptions
from . import issco, tagger
from .issco import Issco


def _recognise(head: Head, options: ReadOptions) -> bool:
    return not options.columns and (tagger.recognise(head) or issco.flag_column(head) is not None)


def _describe(head: Head, options: ReadOptions) -> Dialect:
    if options.format == "issco" or (issco.flag_column(head) is not None and not tagger.recognise(head)):
        return issco.describe(head, options)
    return tagger.describe(head)


def _reader(dialect: Dialect) -> Reader[Dialect] | Reader[Issco]:
    return issco.IsscoReader(dialect) if isinstance(dialect, Issco) else tagger.TaggerReader(dialect)


FAMILY = Family(
    _recognise,
    _describe,
    _reader,
    (
        Format(
            tagger.Tagger("multext"),
            "Multext tagger output, with candidates and CHUNK, PAR and SENT markers",
            (".multext",),
            (
                "lemma",
                "msd",
                "class",
                "locator",
                "readings",
                "regions",
                "documents",
                "paragraphs",
                "metadata",
            ),
            tagger.TaggerWriter,
        ),
        Format(
            Issco("issco"),
            "the ISSCO layout, with BOS and EOS flags",
            (),
            ("lemma", "locator", "readings", "comments"),
            issco.IsscoWriter,
        ),
    ),
)
