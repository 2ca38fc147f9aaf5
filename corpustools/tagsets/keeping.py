"""Reduction without a map: keeping chosen positions or features."""

import re
from collections.abc import Collection, Sequence

from ..errors import CorpusError
from .maps import Rule, Step
from .tagset import Part, Tagset

_POSITIONS = re.compile(r"([1-9]\d{0,2})(?:-([1-9]\d{0,2}))?")


def are_positions(names: Sequence[str]) -> bool:
    return all(map(_POSITIONS.fullmatch, names))


class Keeping:
    """A position or a slot keeps the tagset's own letters. Any other name keeps a feature's value."""

    target = None
    rules: Sequence[Rule] = ()

    def __init__(self, names: Sequence[str], source: Tagset | None) -> None:
        self.source, settings = source, source.settings if source else {}
        self._separator, self._blank = settings.get("separator", ""), settings.get("blank", "")
        self._names: list[int | str] = []
        for name in names:
            found = _POSITIONS.fullmatch(name)
            self._names += range(int(found[1]), int(found[2] or found[1]) + 1) if found else [name.lower()]
        self._slots = (
            {"pos", *(slot.name for slot in source.slots.values())} if source and source.templates else set()
        )
        known = self._slots | _feature_names(source) if source else set()
        if unknown := [name for name in self._names if isinstance(name, str) and name not in known]:
            offer = ", ".join(sorted(known)) or "only positions"
            raise CorpusError(f"--keep {unknown[0]}: the tags have no such feature; they have {offer}")
        self._own_letters = all(isinstance(name, int) or name in self._slots for name in self._names)

    def lists(self, tag: str) -> bool:
        return False

    def apply(self, part: Part, held: Collection[Rule] = (), form: str = "") -> Step:
        fields = part.tag.split(self._separator) if self._separator else list(part.tag)
        features = {name.lower(): value for name, value in part.features.items()}
        slots = part.slots or {"pos": part.tag}
        values = [
            "".join(fields[name - 1 : name])
            if isinstance(name, int)
            else (slots if name in self._slots else features).get(name, "")
            for name in self._names
        ]
        if self._own_letters and self._blank:
            return Step("".join(value or self._blank for value in values), "--keep")
        glued = all(isinstance(name, int) for name in self._names)
        joiner = self._separator or ("" if glued else "_")
        return Step(joiner.join(value for value in values if value and value != self._blank) or "-", "--keep")


def _feature_names(tagset: Tagset) -> set[str]:
    meanings = [*tagset.listed.values(), *(template.meaning for template in tagset.templates)]
    meanings += [meaning for slot in tagset.slots.values() for meaning in slot.values.values()]
    return {name.lower() for meaning in meanings for name in meaning.features}
