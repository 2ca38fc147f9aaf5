"""Training a model, and keeping it in a file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal, Unpack, get_args

import numpy as np

from .corpus import Corpus, PathLike, Tagged
from .errors import CorpusError
from .files.output import refuse_input
from .formats.common.habits import Habits
from .inference import sampled
from .model import columns as col
from .model.batch import Batch
from .reading import Reading, Source, opened
from .report import Report
from .tagging import storage
from .tagging.brill import MOST_RULES, with_rules
from .tagging.classes import Classes, Matrices, Scenario
from .tagging.hmm import Hmm
from .tagging.lexicon import WordList, read_word_list
from .tagging.method import Method, Unigram
from .tagging.rules import Rules
from .tagging.sample import Sample
from .tagging.tagger import Tagger
from .tagging.units import ditto_tagset, idioms_of, units_as_words
from .tagsets import documents
from .tagsets.fitting import best_fits, narrowed
from .tagsets.maps import load_map
from .tagsets.tagset import Tagset, load_tagset
from .transforms.conversion_tables import converted
from .transforms.tags import Tags

MethodName = Literal["hmm", "classes", "unigram", "brill"]
Start = Literal["unigram", "hmm"]
_STRUCTURED = 0.9  # of the tokens must fit a tagset for its attributes to be used


class Model:
    """A trained tagger. `report` tells of the corpus, if it was trained rather than loaded."""

    def __init__(self, method: Method, report: Report | None = None) -> None:
        self.method, self.report = method, report

    def save(self, path: PathLike) -> None:
        storage.save(self.method, Path(path))

    @property
    def summary(self) -> dict[str, Any]:
        facts = self.method.facts
        told: dict[str, Any] = {
            key: facts[key]
            for key in ("tokens", "sentences", "tagset", "order", "scenario", "likelihoods")
            if key in facts
        }
        if rules := self.method.rules:
            told |= {
                "method": "brill",
                "start": self.method.name,
                "rules": len(rules.unknown) + len(rules.contextual),
            }
        return {"method": self.method.name, "tags": len(self.tags), "words": len(set(facts["forms"])), **told}

    @property
    def tags(self) -> list[str]:
        return [tag for tag in self.method.tags if tag]

    @property
    def rules(self) -> str | None:
        """A Brill tagger's rules, as YAML."""
        return self.method.facts.get("rules")

    def matrices(self) -> Matrices:
        if not isinstance(self.method, Classes):
            raise CorpusError("only a model of --method classes has the matrices A, B and PI")
        return self.method.matrices()

    @cached_property
    def habits(self) -> Habits:
        """How its corpus was cut into tokens."""
        told = self.method.facts["habits"]
        return Habits(
            tuple(told["clitics"]), frozenset(told["abbreviations"]), told["hyphens"], frozenset(self.tags)
        )

    def tagger(self, word_list: WordList | None = None, idiom_list: PathLike | None = None) -> Tagger:
        tags = Tags(ditto_tagset(self.method))
        return Tagger(self.method, word_list, idioms_of(self.method, tags.tagset, idiom_list), tags)

    @cached_property
    def _tagger(self) -> Tagger:
        return self.tagger()

    def tag_sentences(self, sentences: Iterable[Sequence[str]]) -> list[list[tuple[str, str | None]]]:
        """Pairs of word and tag, for sentences that are lists of words."""
        listed = list(sentences)
        if any(isinstance(sentence, str) for sentence in listed):
            raise CorpusError("a sentence is a list of words; `corpustools.tagged` takes files of plain text")
        tagger = self._tagger
        corpus = Corpus.from_tagged([(word, None) for word in words] for words in listed)
        tags = (
            tag for batch in corpus.batches() for tag in col.listed(tagger.tags.column(tagger.tag(batch)))
        )
        return [[(word, next(tags)) for word in words] for words in listed]

    def tag(self, words: Sequence[str]) -> list[tuple[str, str | None]]:
        return self.tag_sentences([words])[0]


def load_model(path: "PathLike | Model", rules: PathLike | None = None) -> Model:
    """`rules` is a YAML file that takes the place of the model's own rules."""
    model = path if isinstance(path, Model) else Model(storage.load(Path(path)))
    if not rules:
        return model
    document, old = documents.load(Path(rules), "rules"), model.method
    if strange := sorted(Rules(document).tags - {*old.tags}):
        raise document.error(f"the model has no tag {strange[0]!r}")
    return Model(type(old)(old.facts | {"rules": documents.read_text(Path(rules), "rules")}, old.arrays))


@dataclass(frozen=True)
class Recipe:
    """How to train."""

    method: MethodName = "hmm"
    order: int = 3
    word_list: WordList | None = None
    scenario: Scenario | None = None
    passes: int | None = None
    biases: PathLike | None = None
    quick: bool = False
    start: Start | None = None
    max_rules: int | None = None

    def __post_init__(self) -> None:
        if self.method not in get_args(MethodName) or self.order not in (2, 3):
            raise CorpusError(f"the methods are {', '.join(get_args(MethodName))}, and the order is 2 or 3")
        if self.method != "brill" and (self.start or self.max_rules is not None):
            raise CorpusError("--start and --max-rules are for --method brill")
        if self.start not in (None, *get_args(Start)):
            raise CorpusError("a Brill tagger starts from unigram or hmm")
        if self.method != "classes" and (self.scenario or self.passes is not None or self.biases):
            raise CorpusError("--scenario, --passes and --biases are for --method classes")

    def trained(self, sample: Sample, tagset: Tagset | None) -> Model:
        sample, units = units_as_words(sample, tagset)
        method: Method
        if self.method == "classes" and len(sample):
            method = Classes.train(sample, self.word_list or {}, self.scenario, self.passes, self.biases)
        else:
            sample = _tagged_part(sample)
            hmm = "hmm" in (self.method, self.start)

            def base(part: Sample) -> Method:
                return Hmm.train(part, tagset, self.order, self.quick) if hmm else Unigram.train(part)

            most = MOST_RULES if self.max_rules is None else self.max_rules
            method = with_rules(sample, base, not hmm, most) if self.method == "brill" else base(sample)
            method.facts["word_list"] = self.word_list or {}
        method.facts |= {"tagset": tagset.name if tagset else None, "units": units}
        return Model(method)


def _tagged_part(sample: Sample) -> Sample:
    """Untagged words teach nothing. Punctuation that a tagged sentence leaves bare is learned as that."""
    tagged = sample.gold > 0
    if not tagged.any():
        raise CorpusError("there are no tagged words to learn from")
    if not tagged.all():
        marks = ~col.alphanumeric(col.strings(sample.forms))[sample.words]
        bare = ~tagged & marks & np.logical_or.reduceat(tagged, sample.bounds[:-1])[sample.sentence]
        sample = replace(
            sample, tags=[*sample.tags, ""], gold=np.where(bare, len(sample.tags), sample.gold)
        ).only(tagged | bare)
    used = np.append(0, np.flatnonzero(np.bincount(sample.gold)))
    return replace(
        sample, tags=[sample.tags[tag] for tag in used.tolist()], gold=np.searchsorted(used, sample.gold)
    )


def sample_of(batches: Iterator[Batch], named: Tagset | None) -> tuple[Sample, Tagset | None]:
    """The corpus as numbers, and its tagset if one was named or fits."""
    counts, batches = sampled(batches)
    tagset = named or next(iter(best_fits(counts, _STRUCTURED) if counts else ()), None)
    return Sample.of(batches), narrowed(tagset, counts) if tagset else None


def train(
    source: Source | Tagged,
    output: PathLike | None = None,
    method: MethodName = "hmm",
    *,
    order: int = 3,
    lexicon: PathLike | None = None,
    scenario: Scenario | None = None,
    passes: int | None = None,
    biases: PathLike | None = None,
    tag_table: PathLike | None = None,
    word_table: PathLike | None = None,
    start: Start | None = None,
    max_rules: int | None = None,
    **reading: Unpack[Reading],
) -> Model:
    """Train on files, a corpus, or lists of `(word, tag)`. The model is saved if `output` is given."""
    named = reading.pop("tagset", None)
    corpus = opened(source, **reading)
    if output:
        refuse_input(Path(output), (each.path for each in corpus.inputs))
    tables: dict[str, Any] = {
        "tag_table": load_map(tag_table).table if tag_table else {},
        "word_table": read_word_list(word_table) if word_table else {},
    }
    word_list = read_word_list(lexicon) if lexicon else {}
    word_list = {
        word: tuple(dict.fromkeys(tables["tag_table"].get(t, t) for t in tags))
        for word, tags in word_list.items()
    }
    recipe = Recipe(
        method,
        order,
        word_list | tables["word_table"],
        scenario,
        passes,
        biases,
        start=start,
        max_rules=max_rules,
    )
    batches = map(partial(converted, **tables), corpus.batches())
    sample, tagset = sample_of(batches, load_tagset(named) if named else corpus.tagset)
    model = recipe.trained(sample, tagset)
    habits = Habits.of(
        dict(zip(sample.forms, np.bincount(sample.words, minlength=len(sample.forms)).tolist(), strict=True))
    )
    told = {
        "clitics": habits.clitics,
        "abbreviations": sorted(habits.abbreviations),
        "hyphens": habits.hyphens,
    }
    model.method.facts |= {"habits": told, **tables}
    model.report = corpus.report
    if output:
        model.save(output)
    return model
