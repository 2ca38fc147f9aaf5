"""Writing learned rules in the syntax of conditions."""

from collections.abc import Mapping
from typing import Any

import yaml

from .documents import VERSION


def rule_entry(
    tag: str, tests: Mapping[tuple[str, int], str], to: str, mends: int, breaks: int
) -> dict[str, Any]:
    """`tests` has a value for each key and distance; an empty one is the edge of the sentence."""
    tokens: dict[int, dict[str, Any]] = {}
    for (key, distance), value in {("tag", 0): tag, **tests}.items():
        single = key.endswith("pattern") or (key, distance) == ("tag", 0) or value.split() == [value]
        tokens.setdefault(distance, {}).update(
            {key: value if single else [value]} if value else {"edge": True}
        )
    sides = {"before": range(min(tokens), 0), "after": range(1, max(tokens) + 1)}
    around = {side: [tokens.get(distance, {}) for distance in span] for side, span in sides.items() if span}
    return tokens[0] | around | {"to": to, "mends": mends, "breaks": breaks}


def as_yaml(data: Mapping[str, Any]) -> str:
    """With a line for each rule."""

    def spelt(value: Any, flow: bool) -> str:
        return yaml.dump(
            value,
            Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
            default_flow_style=flow,
            allow_unicode=True,
            sort_keys=False,
            width=1 << 20,
        )

    return "".join(
        f"{key}:\n" + "".join(f"  - {spelt(item, True)}" for item in value)
        if isinstance(value, list) and value
        else spelt({key: value}, False)
        for key, value in {"version": VERSION, **data}.items()
    )
