"""The one exception that the library raises."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .model.source import Place


class CorpusError(Exception):
    """A job cannot be done. The message says what was found and what to try."""

    def __init__(self, message: str, place: "Place | str | None" = None, details: Sequence[str] = ()) -> None:
        self.lines = [f"{place}: {message}" if place else message, *details]
        super().__init__("\n".join(self.lines))
        self.place = place

    def __reduce__(self) -> tuple[object, ...]:
        return CorpusError, (str(self),), vars(self)
