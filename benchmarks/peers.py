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


def udpipe(source: Path, out: TextIO, size: int = 1 << 20) -> None:
    from ufal.udpipe import InputFormat, OutputFormat, Sentence

    reader, writer, sentence = (
        InputFormat.newConlluInputFormat(),
        OutputFormat.newConlluOutputFormat(),
        Sentence(),
    )
    with source.open(encoding="utf-8") as text:
        while block := text.read(size):
            while not block.endswith("\n\n") and (line := text.readline()):
                block += line
            reader.setText(block)
            while reader.nextSentence(sentence):
                out.write(writer.writeSentence(sentence))


def udpipe_whole(source: Path, out: TextIO) -> None:
    udpipe(source, out, -1)


def lxml_loop(source: Path, out: TextIO) -> None:
    """CES to vertical, with no model and no checks."""
    from lxml import etree

    for _, element in etree.iterparse(str(source), tag=("orth", "ctag", "s")):
        name = element.tag
        if name == "orth":
            form = element.text
        elif name == "ctag":
            out.write(f"{form}\t{element.text}\n")
        else:
            out.write("\n")
            element.clear()
            while element.getprevious() is not None:
                del element.getparent()[0]


if __name__ == "__main__":
    with Path(sys.argv[3]).open("w", encoding="utf-8") as output:
        globals()[sys.argv[1]](Path(sys.argv[2]), output)
