"""How a corpus cuts its text into tokens, learned from its words, and cutting new text the same way."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

_CLITIC = re.compile(r"n't|'[^\W\d]{1,3}|[^\W\d]{1,7}'")
_LETTER = r"[\w\u0300-\u036f\u0900-\u0dff\u200c\u200d\xad]"
_PIECE = re.compile(
    r"(?:https?://|www\.)\S*[\w/]|[\w.+-]{1,64}@\w[\w.-]*\w"  # addresses
    r"|(?:[^\W\d]\.){2,}"  # U.S.
    rf"|{_LETTER}+(?:(?:['’&.-]|(?<=\d)[,:/](?=\d)){_LETTER}+)*"
    r"|([.\-`'])\1+|[!?]+|.[\ufe0f\U0001f3fb-\U0001f3ff]*",
    re.DOTALL,
)


@dataclass(frozen=True)
class Habits:
    clitics: tuple[str, ...] = ()  # that stand as tokens, the longest first: n't, 's, l'
    abbreviations: frozenset[str] = frozenset()  # that keep their full stop
    hyphens: bool = False  # are tokens within a compound
    tags: frozenset[str] = frozenset()  # the corpus's, to tell its columns from short lines of prose

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Habits":
        marked = Counter[str]()
        for form, count in counts.items():
            if "'" in form or "’" in form:
                marked[form.lower().replace("’", "'")] += count
        clitics = [
            piece
            for piece, count in marked.items()
            if _CLITIC.fullmatch(piece)
            and count > 1
            and count
            > sum(
                n
                for form, n in marked.items()
                if form not in (piece, "n't")
                and (form.startswith if piece[-1] == "'" else form.endswith)(piece)
            )
        ]
        short = (form for form in counts if re.fullmatch(r"[^\W\d]{1,8}\.", form))
        compounds = sum(count for form, count in counts.items() if re.search(r"[^\W\d]-[^\W\d]", form))
        return cls(
            tuple(sorted(clitics, key=lambda piece: (-len(piece), piece))),
            frozenset(form for form in short if 2 * counts[form] > counts.get(form[:-1], 0)),
            counts.get("-", 0) > 2 * compounds > 0,
        )

    def tokens(self, item: str) -> list[str]:
        """The tokens of some text that has no white space in it. Together they are all of it."""
        pieces: list[str] = []
        for found in _PIECE.finditer(item):
            piece, last = found[0], pieces[-1] if pieces else ""
            if piece == "." and (
                last + "." in self.abbreviations or (len(last) == 1 and last.isupper() and last != "I")
            ):
                pieces[-1] += piece
            else:
                pieces += (
                    self._parts(piece)
                    if "/" not in piece and "@" not in piece and not piece.isalnum()
                    else [piece]
                )
        return pieces

    def _parts(self, word: str) -> list[str]:
        if self.hyphens and "-" in word.strip("-"):
            return [token for part in re.split("(-)", word) for token in self._parts(part)]
        plain = word.lower().replace("’", "'")
        for clitic in (clitic for clitic in self.clitics if len(clitic) < len(word) == len(plain) < 100):
            if clitic[-1] == "'" and plain.startswith(clitic):
                return [word[: len(clitic)], *self._parts(word[len(clitic) :])]
            if clitic[-1] != "'" and plain.endswith(clitic):
                return [*self._parts(word[: -len(clitic)]), word[-len(clitic) :]]
        return [word]
