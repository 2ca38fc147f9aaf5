"""Convert part-of-speech tagged corpora, with nothing lost silently."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .conversion import convert, write
    from .corpus import Corpus, read
    from .errors import CorpusError
    from .listing import FormatInfo, list_formats
    from .model.views import Sentence, Token
    from .report import Finding, Report

__all__ = [
    "Corpus",
    "CorpusError",
    "Finding",
    "FormatInfo",
    "Report",
    "Sentence",
    "Token",
    "convert",
    "list_formats",
    "read",
    "write",
]

_MODULES = {
    "errors": ("CorpusError",),
    "corpus": ("Corpus", "read"),
    "conversion": ("convert", "write"),
    "listing": ("FormatInfo", "list_formats"),
    "model.views": ("Sentence", "Token"),
    "report": ("Finding", "Report"),
}


def __getattr__(name: str) -> Any:
    # Arrow takes a fifth of a second to import, which `--help` should not have to wait for.
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
