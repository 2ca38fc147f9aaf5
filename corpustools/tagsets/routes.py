"""From one tagset to another: which maps to take, and what they make of a whole tag."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from ..errors import CorpusError
from . import documents
from .keeping import Keeping
from .maps import ANY_TAGSET, Link, Map, Rule, Step, load_map
from .meanings import parse_features, universal
from .tagset import Analysis, Part, Tagset, load_tagset


class State(NamedTuple):
    """A tag on its way along a route."""

    tag: str
    trails: tuple[tuple[Step, ...], ...] | None = ()  # the steps of each part so far; None once one is lost
    held: tuple[Rule, ...] = ()  # the rules of the next map whose context holds
    form: str = ""  # only where a rule copies it


@dataclass(frozen=True)
class Outcome:
    tag: str
    features: str | None  # as in CoNLL-U
    placeholder: str  # why the tag is one
    first_of_several: bool


class Route:
    def __init__(self, links: Sequence[Link | Keeping], all_parts: bool = False) -> None:
        self.links, self.source, self.target = links, links[0].source, links[-1].target
        self._all_parts = all_parts

    def _analysed(self, tag: str) -> Analysis | None:
        analysis = self.source.analyse(tag) if self.source else None
        # A table may list a tag whole, marks and all, or one that the tagset lacks.
        whole = self.links[0].lists(tag) and not (analysis and analysis.parts[0].tag == tag)
        if tag and (whole or not self.source):
            return Analysis(tag, (Part(tag, features=analysis.parts[0].features if analysis else {}),))
        return analysis

    def parts(self, state: State) -> Sequence[Part]:
        """What the next map gets."""
        if not state.trails:
            analysis = self._analysed(state.tag) if state.trails is not None else None
            return analysis.parts if analysis else ()
        tagset = self.links[len(state.trails[0]) - 1].target
        analyses = ((trail[-1].tag, tagset and tagset.analyse(trail[-1].tag)) for trail in state.trails)
        return [analysis.parts[0] if analysis else Part(tag) for tag, analysis in analyses]

    def advance(self, state: State, link: Link | Keeping) -> State:
        parts = self.parts(state)
        steps = [step for part in parts if (step := link.apply(part, state.held, state.form))]
        if not parts or len(steps) < len(parts):
            return State(state.tag, None)
        trails = zip(state.trails or [()] * len(steps), steps, strict=True)
        return State(state.tag, tuple((*trail, step) for trail, step in trails))

    def outcome(self, state: State) -> Outcome | None:
        """None if the tag, or a part of it, has no target."""
        if not (state.trails and (analysis := self._analysed(state.tag))):
            return None
        tags = list(dict.fromkeys(trail[-1].tag for trail in state.trails))
        joiner = self._joiner(analysis)
        result = joiner.join(tags) if joiner else tags[0]
        if analysis.ditto and self.target and self.target.ditto and (reduced := self.target.analyse(result)):
            result = reduced.spelt(analysis.ditto)
        features = dict(analysis.parts[0].features)
        for step in state.trails[0]:
            features.update(parse_features(step.features))
        placeholder = next((step.placeholder for step in state.trails[0] if step.placeholder), "")
        return Outcome(result, universal(features), placeholder, len(tags) > 1 and not joiner)

    def usual(self, tag: str) -> str | None:
        """What becomes of a tag when no condition on the word holds."""
        outcome = self.outcome(reduce(self.advance, self.links, State(tag, form="v")))
        return outcome.tag if outcome else None

    def possible(self, tag: str) -> set[str]:
        """All that a tag can become, whatever the word."""
        states = {State(tag, form="v")}
        for link in self.links:
            held = [(), *((rule,) for rule in link.rules if rule.context)]
            states = {self.advance(state._replace(held=rules), link) for state in states for rules in held}
        return {outcome.tag for state in states if (outcome := self.outcome(state))}

    def sources(self, tags: Iterable[str]) -> dict[str, list[str]]:
        """For each coarse tag, those of `tags` that can become it."""
        found: dict[str, list[str]] = {}
        for tag in tags:
            for coarse in self.possible(tag):
                found.setdefault(coarse, []).append(tag)
        return found

    def _joiner(self, analysis: Analysis) -> str | None:
        if not (self.source and analysis.joining):
            return None
        own = self.target.joiner(analysis.joining) if self.target else None
        return own or (self.source.joiner(analysis.joining) if self._all_parts or not self.target else None)


def _names(tagset: Tagset) -> list[str]:
    """A user's tagset goes by the maps of the one that it extends."""
    return [tagset.name, *(name for parent in tagset.extends for name in _names(parent))]


def _ways(source: Tagset) -> dict[str, list[tuple[Map, str]]]:
    """The shortest way to each tagset that the shipped maps lead to. The map from any is the last resort."""
    maps = [load_map(name) for name in documents.shipped("map")]
    ways: dict[str, list[tuple[Map, str]]] = {}
    for start in (*_names(source), ANY_TAGSET):
        queue: list[tuple[str, list[tuple[Map, str]]]] = [(start, [])]
        for name, way in queue:
            for each in (each for each in maps if name in each.sources):
                for target in (target for target in each.targets if target not in (*ways, source.name)):
                    ways[target] = [*way, (each, target)]
                    queue.append((target, ways[target]))
    return ways


def reachable(source: Tagset) -> list[str]:
    return sorted(_ways(source))


def _linked(source: Tagset, way: list[tuple[Map, str]]) -> list[Link]:
    tagsets = [source, *(load_tagset(name) for _, name in way)]
    return [Link(map, *pair) for (map, _), pair in zip(way, pairwise(tagsets), strict=True)]


def links_to(source: Tagset, target: Tagset) -> list[Link]:
    if target.name == source.name:
        raise CorpusError(f"the tags are in {source.name} already")
    ways = _ways(source)
    if target.name not in ways:
        message = f"no sound route leads from {source.name} to {target.name}; the shipped maps reach"
        raise CorpusError(f"{message} {', '.join(sorted(ways))}, and --map takes your own")
    return _linked(source, ways[target.name])


def links_along(maps: Sequence[Map], source: Tagset | None, target: Tagset | None) -> list[Link]:
    """The user's maps, one after another, and then the shipped ones if `target` is further on."""
    links: list[Link] = []
    for each in maps:
        accepted = [load_tagset(name) for name in each.sources if name != ANY_TAGSET]
        if source and accepted and not {tagset.name for tagset in accepted} & {*_names(source)}:
            message = (
                f"this map is from {' or '.join(tagset.name for tagset in accepted)}, but the tags are in"
            )
            raise each.document.error(f"{message} {source.name}", "from")
        ends = [load_tagset(name) for name in each.targets]
        end = next((end for end in ends if target and end.name == target.name), ends[0] if ends else None)
        end = end or (target if each is maps[-1] else None)
        links.append(Link(each, source or (accepted[0] if accepted else None), end))
        source = end
    return links + (links_to(source, target) if source and target and source.name != target.name else [])
