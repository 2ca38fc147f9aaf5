"""Learning a map from text that is tagged both ways."""

from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, Unpack

import numpy as np

from .corpus import PathLike, Tagged
from .errors import CorpusError
from .evaluation import require_same_words
from .files.output import writing
from .inference import sampled
from .model import columns as col
from .model.columns import Ints
from .reading import LAYER_NAMES, Reading, Source, opened
from .tagging.brill import MOST_RULES, TEMPLATES, entry, in_lower_case
from .tagging.learner import NOTHING, learned, templates
from .tagging.lexicon import counted
from .tagging.sample import Sample
from .tagsets import documents
from .tagsets.maps import Link, Map
from .tagsets.routes import Route
from .tagsets.spelling import as_yaml
from .tagsets.tagset import load_tagset
from .training import sample_of
from .transforms.reduction import KEEP, Outcomes, Reducer

_FOLDS = 10


@dataclass(frozen=True)
class LearnedMap:
    text: str  # YAML
    tokens: int
    rules: int
    accuracy: float | None  # of a map that was learned without a tenth of the text, on that tenth
    table_accuracy: float | None  # the same without rules
    unseen: list[str]  # tags of the source's tagset that the text lacks, and so the map


def _learned(sample: Sample, tags: list[str], wanted: Ints, most: int) -> dict[str, Any]:
    sample = replace(sample, gold=np.where(wanted > 0, sample.gold, 0))
    known = sample.gold > 0
    pairs, counts = counted((sample.gold.astype(np.int64) << 32 | wanted)[known])
    usual = np.zeros(len(sample.tags), np.int64)
    for pair in pairs[np.argsort(counts, kind="stable")].tolist():
        usual[pair >> 32] = pair & 0xFFFFFFFF
    forms, words = in_lower_case(sample)
    layers = {"tag": np.where(known, sample.gold, NOTHING), "form": words}
    kinds = sorted(templates(TEMPLATES), key=lambda kind: kind != (("form", 0),))
    rules = learned(layers, np.where(known, wanted, 0), sample.bounds, kinds, usual[sample.gold])
    names = {"tag": sample.tags, "form": forms}
    entries = [entry(rule, names, tags[rule.to]) for rule in islice(rules, most)]
    for each in entries:
        each["tag"] = each["tag"] if each["tag"].split() == [each["tag"]] else [each["tag"]]
    table = {tag: tags[to] for tag, to in zip(sample.tags, usual.tolist(), strict=True) if to}
    # In a map the first rule that fits wins, so a rule comes before those that it corrects.
    return {"rules": entries[::-1], "table": dict(sorted(table.items()))}


def _accuracy(data: dict[str, Any], sample: Sample, tags: list[str], wanted: Ints) -> float | None:
    link = Link(Map(documents.parse(Path("learned.yaml"), "map", as_yaml(data))), None, None)
    found = Reducer(Outcomes(Route([link]), KEEP))(sample.batch())[0]["tag"]
    judged = (wanted > 0) & (sample.gold > 0)
    return (
        float(col.same(found, col.take(col.strings(tags), wanted))[judged].mean()) if judged.any() else None
    )


def learn_map(
    source: Source | Tagged,
    target: Source | Tagged | None = None,
    output: PathLike | None = None,
    *,
    to_tag: str | None = None,
    max_rules: int = MOST_RULES,
    **reading: Unpack[Reading],
) -> LearnedMap:
    """From the tags of `source` to its layer `to_tag`, or to the tags of `target`, which is the same text."""
    named = reading.pop("tagset", None)
    corpus = opened(source, **reading)
    batches, inputs = list(corpus.batches()), list(corpus.inputs)
    sample, tagset = sample_of(iter(batches), load_tagset(named) if named else corpus.tagset)
    if target is not None:
        other = opened(target, tag=to_tag, encoding=reading.get("encoding"))
        theirs, inputs = Sample.of(sampled(other.batches())[1]), inputs + other.inputs
        require_same_words(corpus, sample, other, theirs)
    else:
        filled = sorted({name for batch in batches for name in batch.filled_columns()} - {"form", "tag"})
        layer = to_tag or next((name for name in ("upos", "xpos") if name in filled), "")
        if (layer := layer if layer in filled else LAYER_NAMES.get(layer, "")) not in filled:
            layers = f"; the corpus has {', '.join(filled)}" * bool(filled)
            raise CorpusError(f"give a second file of the same text, or name a layer with --to-tag{layers}")
        theirs = Sample.of(replace(batch, columns=batch.columns | {"tag": batch[layer]}) for batch in batches)
    tags, wanted = theirs.tags, theirs.gold
    if not (both := int(((wanted > 0) & (sample.gold > 0)).sum())):
        raise CorpusError("no word has both tags")
    accuracy = table_accuracy = None
    if sample.sentences >= _FOLDS:
        held = sample.folds(_FOLDS) == _FOLDS - 1
        trial, test = _learned(sample.only(~held), tags, wanted[~held], max_rules), sample.only(held)
        accuracy = _accuracy(trial, test, tags, wanted[held])
        table_accuracy = _accuracy({"table": trial["table"]}, test, tags, wanted[held])
    data = _learned(sample, tags, wanted, max_rules)
    to = {"to": "upos"} if all(tag in load_tagset("upos") for tag in tags[1:]) else {}
    text = as_yaml(to | data)
    if output:
        with writing(Path(output), (each.path for each in inputs), compress=False) as stream:
            stream.write(text.encode())
    seen = {tagset.folded(tag) for tag in data["table"]} if tagset else set()
    unseen = [tag for tag in tagset.listed if tagset.folded(tag) not in seen] if tagset else []
    return LearnedMap(text, both, len(data["rules"]), accuracy, table_accuracy, unseen)
