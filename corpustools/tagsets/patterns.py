"""The regular expressions in users' files."""

from typing import Any

from .documents import Document

_PATIENCE = 2.0  # seconds for one match


class Pattern:
    def __init__(self, text: str, document: Document, *key: str | int) -> None:
        import regex

        self.text, self._document, self._key = text, document, key
        try:
            self._compiled = regex.compile(text)
        except regex.error as error:
            raise document.error(f"{text!r} is not a regular expression: {error}", *key) from error

    def fullmatch(self, text: str) -> Any:
        try:
            return self._compiled.fullmatch(text, timeout=_PATIENCE)
        except TimeoutError as error:
            raise self._document.error(f"the pattern takes too long on {text!r}", *self._key) from error
