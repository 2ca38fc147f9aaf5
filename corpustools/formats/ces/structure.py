"""What the elements around CES tokens stand for."""

import re
from collections.abc import Collection

from ...model import attributes
from ...model.marks import MARKUP, PARAGRAPH, SENTENCE, Mark
from ..common.entities import plain_name
from ..common.structure import SILENT, Pairs, Structure
from .dialect import BOILERPLATE, OPAQUE, ROOTS, TOKEN_PARTS, WRAPPER

_DIVIDERS = {"s": SENTENCE, "sentence": SENTENCE, "par": PARAGRAPH, "p": PARAGRAPH, "chunk": "chunk"}
_NAME = re.compile(attributes.NAME)


class CesStructure(Structure):
    roots, opaque, token_parts, dividers = ROOTS, OPAQUE, TOKEN_PARTS, _DIVIDERS

    def kept(self, offset: int, text: str) -> Mark:
        return Mark(offset, MARKUP, "header" if text[1:4].lower() == "ces" else "relations", text)

    def region(self, start: int, written: str, pairs: Pairs) -> tuple[str, Pairs]:
        name = written.lower()
        if name in ROOTS:
            if extra := [pair for pair in pairs if BOILERPLATE.get(pair[0]) != pair[1]]:
                self._marks.append(
                    Mark(
                        start, MARKUP, "chunkList" if name == "chunklist" else "root", attributes.spell(extra)
                    )
                )
            return SILENT, []
        if name == "chunk":
            kind = dict(pairs).get("type", "")
            if pairs == [WRAPPER]:
                return SILENT, []
            if _NAME.fullmatch(kind):
                return kind, [pair for pair in pairs if pair[0] != "type"]
        return _DIVIDERS.get(name) or plain_name(name if written.isupper() else written), pairs

    def implied(self, region: str, name: str) -> Collection[str]:
        if name != "chunk" or region == SENTENCE:
            return {SENTENCE, region}
        return {SENTENCE, PARAGRAPH, region} if region in (PARAGRAPH, "chunk") else {SENTENCE}
