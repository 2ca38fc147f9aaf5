"""Heavy libraries, which are installed on request."""

from importlib import import_module
from typing import Any

from .errors import CorpusError


def needed(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise CorpusError(
            f"this needs {module}; install it with `pip install 'corpustools[{extra}]'`"
        ) from error
