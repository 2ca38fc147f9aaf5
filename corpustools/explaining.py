"""Questions about tagsets: what a tag means, what a map makes of it, and which tagset a corpus is in."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Unpack

from .corpus import Corpus, TagsetLike
from .inference import counted_values, require_tags
from .reading import Reading, Source, opened
from .reducing import Maps, Plan
from .tagsets.fitting import Fit, narrowed, ranked
from .tagsets.tagset import load_tagset
from .transforms.mapping import Mapping


class Hop(NamedTuple):
    tagset: str | None
    tag: str
    rule: str  # its file and line
    placeholder: str  # why the tag is one


@dataclass
class Explanation:
    tag: str
    tagset: str
    fault: str | None = None
    position: int | None = None  # of the first character at fault, from 1
    parts: list[Sequence[tuple[str, str]]] = field(default_factory=list)  # each piece, and what it says
    features: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    steps: list[list[Hop]] = field(default_factory=list)  # for each part
    result: str | None = None


def explain(
    tag: str,
    tagset: TagsetLike,
    to_tagset: "TagsetLike | None" = None,
    *,
    map: Maps = None,
    form: str = "",
    lemma: str | None = None,
) -> Explanation:
    """What a tag means and, given a target, which rules reduce it for a word that stands alone."""
    source = narrowed(load_tagset(tagset), {tag: 1})
    told = Explanation(tag, source.name)
    if not (analysis := source.analyse(tag)):
        misfit = source.misfit(tag)
        told.fault, told.position = misfit.message, misfit.position
        return told
    told.parts, told.features = [part.glosses for part in analysis.parts], dict(analysis.parts[0].features)
    if analysis.joining:
        told.notes.append("one word made of several" if analysis.joining == "fused" else "any one of these")
    if analysis.ditto:
        told.notes.append(f"ditto tag: word {analysis.ditto[1]} of a unit of {analysis.ditto[0]}")
    if analysis.superseded:
        told.notes.append(f"a correction of {analysis.superseded}")
    if to_tagset or map:
        mapping = Mapping(route := Plan(to_tagset, map).route(source))
        words, _ = mapping(next(Corpus.from_tagged([[(form, tag, lemma)]]).batches()))
        state = mapping.states.values[words[0]]
        names = [link.target.name if link.target else None for link in route.links]
        told.steps = [
            [
                Hop(name, step.tag, step.rule, step.placeholder)
                for name, step in zip(names, trail, strict=True)
            ]
            for trail in state.trails or ()
        ]
        outcome = route.outcome(state)
        told.result, told.fault = (outcome.tag, None) if outcome else (None, "no rule gives it a target")
    return told


def tag_counts(source: Source, **reading: Unpack[Reading]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for batch in opened(source, **reading).batches():
        counts.update(counted_values(batch["tag"]))
        if not counts:
            require_tags([batch])
    return counts


def infer_tagset(source: Source, **reading: Unpack[Reading]) -> list[Fit]:
    """The shipped tagsets, best fit first. Empty if the corpus has no tags."""
    counts = tag_counts(source, **reading)
    return ranked(counts) if counts else []


def draft_tagset(source: Source, **reading: Unpack[Reading]) -> str:
    """A tagset file that lists the corpus's tags, with glosses to fill in."""
    lines = [
        f'  {json.dumps(tag, ensure_ascii=not tag.isprintable())}: ""  # {count:,}\n'
        for tag, count in sorted(tag_counts(source, **reading).items())
    ]
    return f"version: 1\ntitle: Drafted from a corpus\ntags:{'' if lines else ' {}'}\n" + "".join(lines)
