"""The formats and what each can hold."""

from dataclasses import dataclass

from .formats import FAMILIES, added
from .model.layers import LAYERS


@dataclass(frozen=True)
class FormatInfo:
    name: str
    family: str  # the name that reads this and its sister dialects
    summary: str
    endings: tuple[str, ...]
    holds: tuple[str, ...]  # besides forms, tags and sentence boundaries
    drops: tuple[str, ...]
    tagged: bool


def list_formats() -> list[FormatInfo]:
    return [
        FormatInfo(
            format.name,
            family.name,
            format.summary,
            format.endings,
            tuple(layer for layer in LAYERS if layer in format.holds),
            tuple(layer for layer in LAYERS if layer not in format.holds),
            format.tagged,
        )
        for family in sorted((*FAMILIES, *added()), key=lambda family: family.name)
        for format in family.formats
    ]
