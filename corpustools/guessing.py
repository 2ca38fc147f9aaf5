"""Checking the state that a worker guessed for the start of its shard."""

import pickle
from typing import Any, NamedTuple

import numpy as np

from .formats.common.aside import Aside
from .formats.common.base import Dialect
from .model import columns as col


class Course(NamedTuple):
    """A state as it was assumed and as it was left, both pickled, and the asides that were looked at."""

    assumed: bytes
    looked: list[int]
    reached: bytes

    def outcome(self, true: bytes) -> bytes | None:
        """The state that follows from the true one, or None if the guess was wrong."""
        own, guessed, later = list[Aside[Any]](), list[Aside[Any]](), list[Aside[Any]]()
        if _plain(pickle.loads(true), own) != _plain(pickle.loads(self.assumed), guessed):
            return None
        if any(own[number].value != guessed[number].value for number in self.looked):
            return None
        _plain(reached := pickle.loads(self.reached), later)
        for aside in later:
            aside.value = aside.value if aside.number is None else own[aside.number].value
        return pickle.dumps(reached)


class Watch:
    """Follows a state from the start of a shard."""

    def __init__(self, state: object) -> None:
        self._asides: list[Aside[Any]] = []
        _plain(state, self._asides)
        for number, aside in enumerate(self._asides):
            aside.number, aside.looked = number, False
        self._assumed = pickle.dumps(state)

    def course(self, state: object) -> Course:
        looked = [number for number, aside in enumerate(self._asides) if aside.looked]
        return Course(self._assumed, looked, pickle.dumps(state))


def _plain(value: Any, asides: list[Aside[Any]]) -> Any:
    """An object as plain data, to be compared by value. Its asides are collected instead."""
    if isinstance(value, Aside):
        return asides.append(value)
    if isinstance(value, col.Strings):
        return col.listed(value)
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, dict):
        return {key: _plain(value[key], asides) for key in sorted(value, key=str)}
    if isinstance(value, list | tuple):
        return [_plain(item, asides) for item in value]
    if hasattr(value, "__dict__") and not isinstance(value, type | Dialect):
        return type(value), _plain(vars(value), asides)
    return value
