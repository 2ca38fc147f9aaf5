"""Taking the tags of a batch along a route of maps. Python sees each distinct state of a tag once."""

from functools import partial

import numpy as np

from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints, Mask, Strings
from ..model.numbering import Register
from ..tagsets.conditions import TagTest
from ..tagsets.maps import Rule
from ..tagsets.routes import Route, State
from . import units as unit
from .matching import Text, Vocabulary
from .tags import Tags


class Mapping:
    def __init__(self, route: Route) -> None:
        self.route, self.tags, self.states = route, Tags(route.source), Register(State(""))
        self._vocabulary = Vocabulary()
        self._rules = [
            [rule for rule in link.rules if rule.context or rule.copies_form] for link in route.links
        ]

    def begin(self, tags: Strings) -> Ints:
        return self.tags.facts("state", lambda tag: self.states.number(State(tag)), self.tags(tags))

    def advance(self, depth: int, states: Ints) -> Ints:
        route, link = self.route, self.route.links[depth]
        return self.states.facts(link, lambda state: self.states.number(route.advance(state, link)), states)

    def __call__(self, batch: Batch) -> tuple[Ints, Ints]:
        """The final state of each word's tag, and of each reading's."""
        vocabulary = self._vocabulary = self._vocabulary.renewed()
        table = batch.readings
        words, readings = self.begin(batch["tag"]), self.begin(table.tag)
        # A unit's tag describes the unit, so its words are no evidence.
        free = ~unit.spans(batch)[0].covering(len(batch)) if any(self._rules) else None
        text = Text(batch.__getitem__, batch.bounds, vocabulary, self.tags.fit)
        own = Text(
            lambda layer: table.lemma if layer == "lemma" else col.take(batch[layer], table.at),
            col.ints([0, len(table)]),
            vocabulary,
            self.tags.fit,
        )
        for depth, rules in enumerate(self._rules):
            if rules and free is not None:
                text.tag_fits = partial(self._fit, depth, words)
                own.tag_fits = partial(self._fit, depth, readings)
                readings = self._examined(depth, readings, own, text, table.at, free)
                words = self._examined(depth, words, text, text, None, free)
            words, readings = self.advance(depth, words), self.advance(depth, readings)
        return words, readings

    def _passes(self, depth: int, test: TagTest, parts: slice, state: State) -> bool:
        source = self.route.links[depth].source
        return any(test.match(part, source) for part in self.route.parts(state)[parts])

    def _fit(self, depth: int, states: Ints, test: TagTest, rows: Ints) -> Mask:
        return self.states.which(
            (depth, test), partial(self._passes, depth, test, slice(1)), states.take(rows)
        )

    def _examined(self, depth: int, states: Ints, own: Text, text: Text, at: Ints | None, free: Mask) -> Ints:
        """Note in each state the rules that hold there. `at` gives the words that readings belong to."""
        rules, which, number = self._rules[depth], self.states.which, self.states.number
        tests = {rule: partial(self._passes, depth, rule.test, slice(None)) for rule in rules}
        rows = np.flatnonzero(which(depth, lambda state: any(test(state) for test in tests.values()), states))
        before, states = states.take(rows), states.copy()
        for rule in rules if len(rows) else ():
            found = rows.compress(which((depth, rule), tests[rule], before))
            if rule.context:
                found = found.take(own.passing(rule.context.token, found))
                words = found if at is None else at.take(found)
                kept = text.surrounded(rule.context, words)
                found = found.take(kept.compress(free.take(words.take(kept))))
                states[found] = self.states.facts(rule, partial(self._holding, rule), states.take(found))
            if rule.copies_form:
                pairs, codes = np.unique(states[found] << 32 | own.words("form", found), return_inverse=True)
                forms, known = own.vocabulary.words.values, self.states.values
                copied = [number(known[p >> 32]._replace(form=forms[p & 0xFFFFFFFF])) for p in pairs.tolist()]
                states[found] = col.ints(copied)[codes]
        return states

    def _holding(self, rule: Rule, state: State) -> int:
        return self.states.number(state._replace(held=(*state.held, rule)))
