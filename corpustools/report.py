"""What a conversion did, as data."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from .model.source import Place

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
        path, line, column, _ = place or Place("<memory>")
        return cls(path, line, column, rule, message)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.message}"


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

    @property
    def losses(self) -> str:
        return ", ".join(
            f"{layer} ({count:,})" for layer, count in sorted(dict(self.dropped).items()) if count > 0
        )

    def as_json(self) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            if isinstance(value, list):
                return [asdict(item) if isinstance(item, Finding) else item for item in value]
            return dict(sorted((+value).items())) if isinstance(value, Counter) else value

        return {name: plain(value) for name, value in vars(self).items()}
