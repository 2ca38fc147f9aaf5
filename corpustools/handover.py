"""To and from Arrow, pandas, NLTK and spaCy. Each library is imported when it is first needed."""

import html
import io
import tempfile
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from .conversion import write
from .corpus import Corpus
from .errors import CorpusError
from .extras import needed
from .formats.common.checks import require_sound
from .formats.parquet import UNFIT, with_our_names
from .model import arrow
from .model.batch import in_order
from .reading import read

_SHOWN = 12  # tokens in a notebook
_SPACY = {"tag": "tag_", "lemma": "lemma_", "upos": "pos_", "msd": "morph", "deprel": "dep_"}


def to_arrow(corpus: Corpus, whole: bool = False) -> pa.Table:
    """A row for each token. With `whole`, readings, marks and trees come too, as nested columns."""
    batches = list(corpus.batches()) or Corpus.from_tagged([]).held
    names = in_order({"form", "tag", *(name for batch in batches for name in batch.filled_columns())})
    before = np.cumsum([0, *(len(batch.starts) for batch in batches)]).tolist()
    return pa.concat_tables(
        [arrow.to_table(batch, names, count, whole) for batch, count in zip(batches, before, strict=False)]
    )


def from_arrow(table: pa.Table) -> Corpus:
    """From a row for each token with a column `sentence`, or a row for each sentence with lists."""
    try:
        batch, _ = arrow.from_table(with_our_names(table))
        require_sound(batch.marks, batch.tree, batch.readings)
    except UNFIT as error:
        raise CorpusError(f"this table is not a corpus: {error}") from error
    corpus = Corpus()
    corpus.held = [batch]
    return corpus


def to_pandas(corpus: Corpus) -> Any:
    needed("pandas", "pandas")
    return to_arrow(corpus).to_pandas()


def from_pandas(frame: Any) -> Corpus:
    try:
        return from_arrow(pa.Table.from_pandas(frame, preserve_index=False))
    except pa.ArrowException as error:
        raise CorpusError(f"this frame is not a corpus: {error}") from error


def to_trees(corpus: Corpus) -> Iterator[Any]:
    """NLTK trees, with Penn's escapes in their leaves. Words with no tree stand flat under an empty label."""
    tree = needed("nltk", "nltk").Tree
    write(corpus, text := io.BytesIO(), "ptb")
    for line in (line for line in text.getvalue().decode().split("\n") if line.startswith("(")):
        found = tree.fromstring(line)
        yield found[0] if not found.label() and len(found) == 1 and found.height() > 3 else found


def from_trees(trees: Iterable[Any]) -> Corpus:
    def spelt(node: Any) -> str:
        if isinstance(node, tuple):  # a chunk tree's leaf
            return f"({spelt(node[1])} {spelt(node[0])})"
        if isinstance(node, str):
            return node.replace("(", "-LRB-").replace(")", "-RRB-").replace(" ", "&#x0020;")
        return f"({spelt(node.label())} {' '.join(map(spelt, node))})"

    corpus = Corpus()
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "trees").write_text(
            "".join(spelt(tree) + "\n" for tree in trees), encoding="utf-8"
        )
        corpus.held = list(read(path, "ptb").batches())
    return corpus


def to_spacy(corpus: Corpus, vocab: Any = None) -> Iterator[Any]:
    """A Doc for each sentence, with the tags, lemmas, UD features and dependencies that it has."""
    vocab = vocab if vocab is not None else needed("spacy.vocab", "spacy").Vocab()
    document = needed("spacy.tokens", "spacy").Doc
    for sentence in corpus:
        tokens = list(sentence)
        layers: dict[str, list[Any]] = {
            key: [token[name] or "" for token in tokens]
            for name, key in (("tag", "tags"), ("lemma", "lemmas"), ("upos", "pos"))
        }
        layers["morphs"] = [token.msd if "=" in (token.msd or "") else "" for token in tokens]
        if all((token["head"] or "").isdecimal() and token["deprel"] for token in tokens):
            layers["heads"] = [
                int(token["head"] or 0) - 1 if token["head"] != "0" else n for n, token in enumerate(tokens)
            ]
            layers["deps"] = ["ROOT" if token["deprel"] == "root" else token["deprel"] for token in tokens]
        else:
            layers["sent_starts"] = [not n for n in range(len(tokens))]
        spaces = [token.space_after is not False for token in tokens]
        for span in (span for span in sentence.spans if span.name == "mwt"):
            spaces[span.start : span.end - 1] = [False] * (span.end - 1 - span.start)
        try:
            yield document(
                vocab,
                sentence.forms,
                spaces,
                **{key: values for key, values in layers.items() if any(values) or key == "heads"},
            )
        except ValueError as error:
            raise CorpusError(f"spaCy refuses this sentence: {error}", tokens[0].place) from error


def from_spacy(docs: Any) -> Corpus:
    """From a Doc or several."""
    rows = []
    listed = [docs] if hasattr(docs, "vocab") else docs
    sentences = (s for doc in listed for s in (doc.sents if doc.has_annotation("SENT_START") else [doc[:]]))
    for number, sentence in enumerate(sentences):
        for token in sentence:
            own: dict[str, Any] = {name: str(getattr(token, key)) for name, key in _SPACY.items()}
            own["deprel"] = "root" if token.dep_ == "ROOT" else token.dep_
            own["head"] = token.dep_ and str(
                0 if token.head.i == token.i else token.head.i - sentence.start + 1
            )
            rows.append(
                {"sentence": number, "form": token.text, "space_after": bool(token.whitespace_), **own}
            )
    return from_arrow(pa.Table.from_pylist(rows)) if rows else Corpus()


def as_html(corpus: Corpus) -> str:
    if not all(source.is_file for source in corpus.inputs):
        return "<p>A corpus on a pipe, which can be read only once.</p>"
    tokens = list(
        islice(((n, token) for n, sentence in enumerate(corpus, 1) for token in sentence), _SHOWN + 1)
    )
    names = [
        name for name in ("form", "tag", "lemma", "upos", "msd") if any(token[name] for _, token in tokens)
    ]
    rows = [[str(number), *(token[name] or "" for name in names)] for number, token in tokens[:_SHOWN]]
    cells = "".join(
        "<tr>" + "".join(f"<td>{html.escape(cell)}</td>" for cell in row) + "</tr>" for row in rows
    )
    headings = "".join(f"<th>{name}</th>" for name in ("sentence", *names))
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><tr>{headings}</tr>{cells}</table>'
        + "<p>and more</p>" * (len(tokens) > _SHOWN)
    )
