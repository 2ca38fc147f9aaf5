"""House rules: which tags a word may take, which words a tag, and which sequences are forbidden."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from .conditions import Condition, Context
from .documents import Document, words


@dataclass(frozen=True)
class HouseRule:
    name: str
    message: str
    severity: Literal["error", "warning"] | None
    context: Context  # where this holds, the rule is broken


def house_rules(document: Document, key: str = "rules", *above: str | int) -> list[HouseRule]:
    data: Any = document.data
    for step in above:
        data = data[step]
    return [_rule(entry, document, *above, key, number) for number, entry in enumerate(data.get(key, ()))]


def _rule(entry: dict[str, Any], document: Document, *key: str | int) -> HouseRule:
    if "forbid" in entry:
        first, *rest = (
            Condition.of(item, document, *key, "forbid", n) for n, item in enumerate(entry["forbid"])
        )
        context, message = Context(first, after=tuple(rest)), "this sequence is forbidden"
        if first.edge and rest:
            first, *rest = rest
            context = Context(first, (Condition(edge=True),), tuple(rest))
        if first.repeat != (1, 1) or first.edge:
            raise document.error("a forbidden sequence starts with a single token", *key, "forbid")
    else:
        context, message = Context.of(entry, document, *key), "this is forbidden"
        for name, what, noun in (("only_tags", "tag", "word"), ("only_forms", "form", "tag")):
            if name in entry:
                allowed = Condition.of({what: entry[name]}, document, *key, name)
                context = replace(context, token=replace(context.token, unless=allowed))
                message = f"this {noun} goes only with {' '.join(words(entry[name]))}"
    return HouseRule(entry.get("name", ""), entry.get("message", message), entry.get("severity"), context)
