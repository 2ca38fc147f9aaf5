"""The other tools, each used the plain way: `python peers.py NAME IN OUT`."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO


def bare_loop(source: Path, out: TextIO) -> None:
    """word/TAG to vertical, with no model and no checks."""
    with source.open(encoding="utf-8") as lines:
        for line in lines:
            if items := line.split():
                for item in items:
                    form, _, tag = item.rpartition("/")
                    out.write(f"{form}\t{tag}\n")
                out.write("\n")


def _vertical(sentences: Iterable[list[tuple[str, str]]], out: TextIO) -> None:
    for sentence in sentences:
        out.write("".join([f"{form}\t{tag}\n" for form, tag in sentence if tag != "-NONE-"]) + "\n")


def nltk_tagged(source: Path, out: TextIO) -> None:
    os.environ["NLTK_DATA"] = str(source.parent)
    from nltk.corpus.reader import TaggedCorpusReader

    _vertical(TaggedCorpusReader(str(source.parent), [source.name]).tagged_sents(), out)


def nltk_trees(source: Path, out: TextIO) -> None:
    os.environ["NLTK_DATA"] = str(source.parent)
    from nltk.corpus.reader import BracketParseCorpusReader

    _vertical(BracketParseCorpusReader(str(source.parent), [source.name]).tagged_sents(), out)


def udpipe(source: Path, out: TextIO) -> None:
    from ufal.udpipe import InputFormat, OutputFormat, Sentence

    reader, writer, sentence = (
        InputFormat.newConlluInputFormat(),
        OutputFormat.newConlluOutputFormat(),
        Sentence(),
    )
    reader.setText(source.read_text(encoding="utf-8"))
    while reader.nextSentence(sentence):
        out.write(writer.writeSentence(sentence))


def lxml_loop(source: Path, out: TextIO) -> None:
    """CES to vertical, with no model and no checks."""
    from lxml import etree

    for _, sentence in etree.iterparse(str(source), tag="s"):
        rows = [f"{token.findtext('orth')}\t{token.findtext('disamb/ctag')}\n" for token in sentence]
        out.write("".join(rows) + "\n")
        sentence.clear()
        while sentence.getprevious() is not None:
            del sentence.getparent()[0]


if __name__ == "__main__":
    with Path(sys.argv[3]).open("w", encoding="utf-8") as output:
        globals()[sys.argv[1]](Path(sys.argv[2]), output)
