"""Running text with a tag on each word: word/TAG, word_TAG, Brown, and Penn .pos files."""

from ..common.base import Family, Format
from . import dialect
from .dialect import LOB, Horizontal
from .reader import HorizontalReader
from .writer import HorizontalWriter, LobWriter

FAMILY = Family(
    dialect.recognise,
    dialect.describe,
    HorizontalReader,
    (
        Format(
            Horizontal("horizontal"),
            "word/TAG, a sentence on each line",
            (),
            ("paragraphs",),
            HorizontalWriter,
        ),
        Format(
            Horizontal("pos", sentences="penn", penn_escapes=True),
            "Penn Treebank tagged text, with [ chunks ]",
            (".pos",),
            ("paragraphs", "chunks"),
            HorizontalWriter,
        ),
        Format(LOB, "the LOB Corpus: a reference on each line, and ^ before a sentence", (), (), LobWriter),
    ),
)
