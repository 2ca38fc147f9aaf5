"""Plain text. Reading it makes tokens, so it is never assumed, except by the tagger."""

from ..common.base import Family, Format, Head, ReadOptions
from .reader import Text, TextReader
from .writer import TextWriter


def _describe(head: Head, options: ReadOptions) -> Text:
    return Text("text", options.sentences or "punctuation", options.habits or Text.habits)


FAMILY = Family(
    lambda head, options: False,
    _describe,
    TextReader,
    (
        Format(
            Text("text"),
            "words without tags, a sentence on each line",
            (),
            ("spacing", "paragraphs"),
            TextWriter,
            tagged=False,
        ),
    ),
)
