"""A corpus's tags as numbers, with what their tagset says of each."""

from collections.abc import Callable, Hashable

from ..model import columns as col
from ..model.columns import Ints, Mask, Strings
from ..model.numbering import Numbering
from ..tagsets.conditions import TagTest
from ..tagsets.tagset import Analysis, Part, Tagset


class Tags(Numbering):
    def __init__(self, tagset: Tagset | None) -> None:
        super().__init__()
        self.tagset = tagset

    def analysis(self, tag: str) -> Analysis:
        """A tag that the tagset does not know is taken as it stands."""
        return (self.tagset and self.tagset.analyse(tag)) or Analysis(tag, (Part(tag),))

    def ask(self, question: Hashable, answer: Callable[[Analysis], int], numbers: Ints) -> Ints:
        return self.facts(question, lambda tag: answer(self.analysis(tag)), numbers)

    def are_markup(self, numbers: Ints) -> Mask:
        return self.ask("markup", lambda analysis: analysis.is_markup, numbers) > 0

    def dittos(self, numbers: Ints) -> Ints:
        """The two digits as a number, or 0."""
        return self.ask("ditto", lambda a: 10 * a.ditto[0] + a.ditto[1] if a.ditto else 0, numbers)

    def stems(self, numbers: Ints) -> Ints:
        """Without digits or marks."""
        return self.ask("stem", lambda analysis: self.number(analysis.stem), numbers)

    def plain(self, numbers: Ints) -> Ints:
        """Without digits."""
        return self.ask("plain", lambda analysis: self.number(analysis.spelt()), numbers)

    def fit(self, test: TagTest, numbers: Ints) -> Mask:
        return self.ask(test, lambda a: bool(a.stem and test.match(a.parts[0], self.tagset)), numbers) > 0

    def column(self, numbers: Ints) -> Strings:
        return col.take(col.strings([None, *self.values[1:]]), numbers)
