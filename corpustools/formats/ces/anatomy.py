"""What the tags of one token mean. A corpus has few distinct sequences of them, and each is read once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...model.marks import CLOSE, EMPTY, OPEN
from ..common.markup import EDGE, FILE_END, Shape
from .dialect import FIELDS, TOKEN_PARTS

NONE = -1


class Reading(NamedTuple):
    """Numbers of tags within the token."""

    element: int = NONE  # none if the fields stand directly in the token
    lemma: int = NONE
    msd: int = NONE
    tag: int = NONE
    is_lex: bool = False


@dataclass
class Anatomy:
    size: int  # how many of the tags belong to the token
    form: int = NONE
    readings: list[Reading] = field(default_factory=list)
    properties: list[int] = field(default_factory=list)
    foreign: list[int] = field(default_factory=list)
    faults: list[tuple[int, str, str]] = field(default_factory=list)


def _extent(shapes: Sequence[Shape], xml: bool) -> Anatomy:
    token = shapes[0].name
    if shapes[0].kind == EMPTY:
        return Anatomy(1)
    for number, (name, kind) in enumerate(shapes):
        if kind == FILE_END:
            break
        if kind == CLOSE and name.lower() == token.lower():
            return Anatomy(number + 1)
    size = next((n for n in range(1, len(shapes)) if shapes[n].name.lower() not in TOKEN_PARTS), len(shapes))
    return Anatomy(size, faults=[(0, "unclosed-element", f"<{token}> is never closed; add </{token}>")] * xml)


def dissect(shapes: Sequence[Shape], texts: Sequence[bool], xml: bool) -> Anatomy:
    """`shapes` run from a token's start tag to the next token's; `texts` says which have text after them."""
    token = _extent(shapes, xml)
    closed = shapes[token.size - 1].name.lower() == shapes[0].name.lower()
    stack: list[str] = []
    current: int | None = None  # the reading that fields go to

    def fault(number: int, rule: str, message: str) -> None:
        token.faults.append((number, rule, message))

    for number in range(token.size - closed):
        (written, kind), text = shapes[number], texts[number]
        name = written.lower()
        foreign = any(element not in TOKEN_PARTS for element in stack)
        if number == 0 or kind == EDGE:
            pass
        elif kind == CLOSE:
            if name not in stack or (xml and stack[-1] != name):
                due = f"; </{stack[-1]}> is due" if stack else ""
                fault(number, "mismatched-tag", f"</{written}> closes nothing that is open here{due}")
            token.foreign += [number] * foreign
            del stack[len(stack) - 1 - stack[::-1].index(name) if name in stack else len(stack) :]
            current = None if name in ("lex", "disamb") else current
        elif foreign or name not in TOKEN_PARTS:
            if stack and not foreign and stack[-1] not in ("lex", "disamb"):
                if xml or text:
                    fault(number, "markup-in-word", f"markup within <{stack[-1]}>, which holds only text")
                stack.pop()
            token.foreign.append(number)
            stack += [name] * (kind == OPEN)
        else:
            inside = stack[:1] if name in FIELDS and stack[:1] in (["lex"], ["disamb"]) else []
            if xml and stack != inside:
                fault(number, "unclosed-element", f"<{stack[-1]}> is not closed before <{written}>")
            stack = inside + [name] * (kind == OPEN)
            current = _assign(token, number, name, kind == OPEN, current)
        holds_text = bool(stack) and stack[-1] not in ("lex", "disamb")
        if text and not holds_text:
            fault(number, "stray-text", "text in a token but outside its orth, base, msd and ctag")
    if xml and stack:
        fault(token.size - 1, "unclosed-element", f"<{stack[-1]}> is not closed before its token ends")
    if token.form == NONE and shapes[0].name != "t":
        fault(0, "missing-form", "a token with no <orth>")
    token.faults = token.faults[:1]  # the rest mostly follow from the first
    return token


def _assign(token: Anatomy, number: int, name: str, opens: bool, current: int | None) -> int | None:
    """Note what an element is for, and return the reading that is being filled."""
    if name in ("lex", "disamb"):
        token.readings.append(Reading(number, is_lex=name == "lex"))
        return len(token.readings) - 1 if opens else None
    if name == "orth":
        if token.form != NONE:
            token.faults.append(
                (number, "repeated-element", "a second <orth>; a <tok> may be missing before it")
            )
        token.form = number
    elif name not in FIELDS:
        token.properties.append(number)
    else:
        if current is None:
            token.readings.append(Reading())
        reading = token.readings[-1]
        if getattr(reading, FIELDS[name]) != NONE:  # each further ctag is another reading of the same lemma
            token.readings.append(
                reading if name == "ctag" else Reading(reading.element, is_lex=reading.is_lex)
            )
        token.readings[-1] = token.readings[-1]._replace(**{FIELDS[name]: number})  # type: ignore[arg-type]
        return len(token.readings) - 1
    return None
