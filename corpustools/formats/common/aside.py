"""State that is seldom looked at."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Aside(Generic[T]):
    """Such as the attributes of an open region. A shard that never looks need not have guessed it right."""

    def __init__(self, value: T) -> None:
        self.value, self.looked = value, False
        self.number: int | None = None  # among those that a shard began with

    def look(self) -> T:
        self.looked = True
        return self.value
