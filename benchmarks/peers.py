"""The other tools, each used the plain way: `python peers.py NAME IN OUT`."""

import json
import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TextIO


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


def nltk_tei(source: Path, out: TextIO) -> None:
    os.environ["NLTK_DATA"] = str(source.parent)
    from nltk.corpus.reader import MTECorpusReader

    _vertical(MTECorpusReader(str(source.parent), [source.name]).tagged_sents(), out)


def udpipe(source: Path, out: TextIO, size: int = 1 << 20) -> None:
    from ufal.udpipe import InputFormat, OutputFormat, Sentence

    reader = InputFormat.newConlluInputFormat()
    writer = OutputFormat.newConlluOutputFormat()
    sentence = Sentence()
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


def _split(path: Path) -> list[list[tuple[str, ...]]]:
    blocks = path.read_text(encoding="utf-8").split("\n\n")
    return [
        [tuple(line.split("\t")) for line in block.split("\n") if line] for block in blocks if block.strip()
    ]


def _timed(tagger: Any, source: Path, out: TextIO, start: float) -> None:
    """Seconds to train, tokens a second, and accuracy. Reading and writing are left out, in the peer's favour."""
    trained, test = time.perf_counter(), _split(source.with_name(source.name.replace("train", "test")))
    words = [[word for word, _ in sentence] for sentence in test]
    begun = time.perf_counter()
    found = [pair for sentence in words for pair in tagger.tag(sentence)]
    rate = len(found) / (time.perf_counter() - begun)
    right = sum(a == b for a, b in zip(found, (pair for sentence in test for pair in sentence), strict=True))
    json.dump([trained - start, rate, right / len(found)], out)


def nltk_tnt(source: Path, out: TextIO) -> None:
    from nltk.tag import tnt

    train, start, tagger = _split(source), time.perf_counter(), tnt.TnT()
    tagger.train(train)
    _timed(tagger, source, out, start)


def nltk_brill(source: Path, out: TextIO) -> None:
    """With our templates and number of rules. It has no rules for unknown words, so they go by their endings."""
    from nltk.tag import AffixTagger, BrillTaggerTrainer, DefaultTagger, UnigramTagger, brill
    from nltk.tbl import Template

    from corpustools.tagging.brill import MOST_RULES, TEMPLATES

    kinds = {"t": brill.Pos, "w": brill.Word}
    templates = [
        Template(*(kinds[a[0]]([int(a[1:])]) for a in item.split(","))) for item in TEMPLATES.split()
    ]
    train, start = _split(source), time.perf_counter()
    first = UnigramTagger(train, backoff=AffixTagger(train, backoff=DefaultTagger("NN")))
    _timed(BrillTaggerTrainer(first, templates).train(train, MOST_RULES), source, out, start)


def crfsuite(source: Path, out: TextIO) -> None:
    """With the usual features of a word and its neighbours, and 100 rounds of L-BFGS."""
    import pycrfsuite

    trainer = pycrfsuite.Trainer(params={"c1": 0.1, "c2": 0.01, "max_iterations": 100}, verbose=False)
    for sentence in _split(source):
        words = ["", "", *(word.lower() for word, _ in sentence), "", ""]
        features = [
            [
                *(f"w{step}={words[n + step]}" for step in range(5)),
                *(
                    f"{side}{size}={part}"
                    for size in (1, 2, 3)
                    for side, part in (("p", word[:size]), ("s", word[-size:]))
                ),
                f"shape={word.istitle()}{word.isupper()}{word.isdigit()}{'-' in word}",
            ]
            for n, (word, _) in enumerate(sentence)
        ]
        trainer.append(features, [tag for _, tag in sentence])
    trainer.train(out.name + ".crf")


if __name__ == "__main__":
    with Path(sys.argv[3]).open("w", encoding="utf-8") as output:
        globals()[sys.argv[1]](Path(sys.argv[2]), output)
