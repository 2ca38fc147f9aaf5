"""What a conversion did, as data."""

from collections import Counter
from copy import copy
from dataclasses import asdict, dataclass, field
from typing import Any

from .model.batch import Batch
from .model.columns import Ints
from .model.source import IN_MEMORY, Place

WARNINGS_KEPT = 5  # for each rule; the rest are only counted


@dataclass(frozen=True)
class Finding:
    path: str
    line: int
    column: int
    rule: str
    message: str

    @classmethod
    def at(cls, place: Place | None, rule: str, message: str) -> "Finding":
        path, line, column, _ = place or IN_MEMORY
        return cls(path, line, column, rule, message)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.message}"


@dataclass(frozen=True)
class Merge:
    tag: str
    tokens: int
    sources: dict[str, int]  # the tags that became this one, commonest first


@dataclass(frozen=True)
class Reduction:
    tagset: str | None
    tags_before: int
    tags_after: int
    merges: list[Merge]
    placeholders: dict[str, int]  # tokens, by what the target lacks
    first_parts: int  # tokens whose tag had several parts, of which the first was taken
    unmapped: dict[str, int]
    sources: dict[str, dict[str, int]]  # of every tag, merged or not

    @classmethod
    def of(
        cls,
        tagset: str | None,
        sources: dict[str, Counter[str]],
        placeholders: Counter[str],
        first_parts: int,
        unmapped: Counter[str],
    ) -> "Reduction":
        table = {
            tag: dict(sorted(old.items(), key=lambda pair: (-pair[1], pair[0])))
            for tag, old in sorted(sources.items())
        }
        merges = [Merge(tag, sum(old.values()), old) for tag, old in table.items() if len(old) > 1]
        return cls(
            tagset,
            len({tag for old in sources.values() for tag in old}),
            len(sources),
            sorted(merges, key=lambda merge: -merge.tokens),
            dict(sorted((+placeholders).items())),
            first_parts,
            dict(sorted(unmapped.items())),
            table,
        )

    def __add__(self, other: "Reduction") -> "Reduction":
        sources = {tag: Counter(old) for tag, old in self.sources.items()}
        for tag, old in other.sources.items():
            sources.setdefault(tag, Counter()).update(old)
        return self.of(
            self.tagset,
            sources,
            Counter(self.placeholders) + Counter(other.placeholders),
            self.first_parts + other.first_parts,
            Counter(self.unmapped) + Counter(other.unmapped),
        )


@dataclass
class Report:
    files: int = 0
    sentences: int = 0
    tokens: int = 0
    source_formats: list[str] = field(default_factory=list)
    target_format: str | None = None
    dropped: Counter[str] = field(default_factory=Counter)  # by layer or column
    escaped: Counter[str] = field(default_factory=Counter)  # values written with `&#x...;`, by column
    flat_sentences: int = 0  # written to a tree format without a tree
    warnings: list[Finding] = field(default_factory=list)
    warning_counts: Counter[str] = field(default_factory=Counter)
    skipped: list[Finding] = field(default_factory=list)
    skipped_sentences: int = 0
    skipped_files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    read_with: dict[str, str] = field(default_factory=dict)  # options that the output needs, if any
    tagset: str | None = None
    changed: Counter[str] = field(default_factory=Counter)  # what was done to words and tags on request
    reduction: Reduction | None = None
    failed: dict[str, list[str]] = field(default_factory=dict)  # of a folder: each bad file, and why
    done_before: int = 0  # files that were not written again

    def add(self, other: "Report") -> None:
        """Take in the report on further files."""
        room = Counter(dict.fromkeys(other.warning_counts, WARNINGS_KEPT)) - self.warning_counts
        for finding in other.warnings:
            self.warnings += [finding] * (room[finding.rule] > 0)
            room[finding.rule] -= 1
        for name, value in vars(other).items():
            own = getattr(self, name)
            if name in ("source_formats", "notes", "skipped_files"):
                own[:] = dict.fromkeys(own + value)
            elif name == "reduction":
                self.reduction = own + value if own and value else own or value
            elif isinstance(value, dict):
                own.update(value)
            elif name != "warnings":
                setattr(self, name, own + value if isinstance(value, int | list) else own or value)

    def taken(self) -> "Report":
        """All that is in it, which leaves it blank. Those who hold one of its counters can go on."""
        full = Report(**{name: copy(value) for name, value in vars(self).items()})
        for name, blank in vars(Report()).items():
            getattr(self, name).clear() if isinstance(blank, dict | list) else setattr(self, name, blank)
        return full

    def warn(self, batch: Batch, words: Ints, rule: str, message: str) -> None:
        if len(words):
            offsets = batch.ranges[0, words[: max(WARNINGS_KEPT - self.warning_counts[rule], 0)]]
            self.warnings += [Finding.at(batch.place(offset), rule, message) for offset in offsets.tolist()]
            self.warning_counts[rule] += len(words)

    @property
    def losses(self) -> str:
        return ", ".join(
            f"{layer} ({count:,})" for layer, count in sorted(dict(self.dropped).items()) if count > 0
        )

    def as_json(self) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            if isinstance(value, list):
                return [plain(item) for item in value]
            if isinstance(value, Finding | Reduction):
                return asdict(value)
            return dict(sorted((+value).items())) if isinstance(value, Counter) else value

        return {name: plain(value) for name, value in vars(self).items()}
