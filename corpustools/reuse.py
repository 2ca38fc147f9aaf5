"""What is costly to make is made once for all the files of a folder."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Made = dict[Hashable, Any]
_made: ContextVar[Made | None] = ContextVar("made", default=None)


@contextmanager
def reusing(made: Made) -> Iterator[None]:
    """Around jobs that have the same options."""
    token = _made.set(made)
    try:
        yield
    finally:
        _made.reset(token)


def reused(key: Hashable, make: Callable[[], T], otherwise: Made | None = None) -> T:
    """Threads share nothing, since these things have caches. Outside a folder it is kept in `otherwise`."""
    made = next(own for own in (_made.get(), otherwise, {}) if own is not None)
    key = (threading.get_ident(), key)
    if key not in made:
        made[key] = make()
    return made[key]
