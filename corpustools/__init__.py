"""Convert, reduce and check part-of-speech tagged corpora, with nothing lost silently."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .conversion import convert, write
    from .corpus import Corpus
    from .errors import CorpusError
    from .evaluation import Evaluation, cross_validate, evaluate
    from .explaining import Explanation, draft_tagset, explain, infer_tagset
    from .folders import each_file
    from .formats.simple import line_format
    from .handover import (
        from_arrow,
        from_pandas,
        from_spacy,
        from_trees,
        to_arrow,
        to_pandas,
        to_spacy,
        to_trees,
    )
    from .linting.findings import Problem
    from .linting.fixing import fix, fix_diff
    from .linting.running import Lint, lint, list_rules
    from .listing import FormatInfo, list_formats
    from .map_learning import LearnedMap, learn_map
    from .model.views import Sentence, Token
    from .reading import read
    from .reducing import reduce, reduced
    from .report import Finding, Reduction, Report
    from .retagging import tag, tagged
    from .statistics import Statistics, stats
    from .tagsets.checking import check_tagset
    from .tagsets.tagset import Tagset, list_tagsets, load_tagset
    from .training import Model, load_model, train
    from .validation.applying import apply
    from .validation.auditing import Audit, Suspect, audit
    from .validation.comparison import Comparison, diff
    from .validation.roundtrips import Roundtrip, roundtrip

_MODULES = {
    "conversion": ("convert", "write"),
    "corpus": ("Corpus",),
    "errors": ("CorpusError",),
    "evaluation": ("Evaluation", "cross_validate", "evaluate"),
    "explaining": ("Explanation", "draft_tagset", "explain", "infer_tagset"),
    "folders": ("each_file",),
    "formats.simple": ("line_format",),
    "handover": (
        "from_arrow",
        "from_pandas",
        "from_spacy",
        "from_trees",
        "to_arrow",
        "to_pandas",
        "to_spacy",
        "to_trees",
    ),
    "linting.findings": ("Problem",),
    "linting.fixing": ("fix", "fix_diff"),
    "linting.running": ("Lint", "lint", "list_rules"),
    "listing": ("FormatInfo", "list_formats"),
    "map_learning": ("LearnedMap", "learn_map"),
    "model.views": ("Sentence", "Token"),
    "reading": ("read",),
    "reducing": ("reduce", "reduced"),
    "report": ("Finding", "Reduction", "Report"),
    "retagging": ("tag", "tagged"),
    "statistics": ("Statistics", "stats"),
    "tagsets.checking": ("check_tagset",),
    "tagsets.tagset": ("Tagset", "list_tagsets", "load_tagset"),
    "training": ("Model", "load_model", "train"),
    "validation.applying": ("apply",),
    "validation.auditing": ("Audit", "Suspect", "audit"),
    "validation.comparison": ("Comparison", "diff"),
    "validation.roundtrips": ("Roundtrip", "roundtrip"),
}
__all__ = [
    "Audit",
    "Comparison",
    "Corpus",
    "CorpusError",
    "Evaluation",
    "Explanation",
    "Finding",
    "FormatInfo",
    "LearnedMap",
    "Lint",
    "Model",
    "Problem",
    "Reduction",
    "Report",
    "Roundtrip",
    "Sentence",
    "Statistics",
    "Suspect",
    "Tagset",
    "Token",
    "apply",
    "audit",
    "check_tagset",
    "convert",
    "cross_validate",
    "diff",
    "draft_tagset",
    "each_file",
    "evaluate",
    "explain",
    "fix",
    "fix_diff",
    "from_arrow",
    "from_pandas",
    "from_spacy",
    "from_trees",
    "infer_tagset",
    "learn_map",
    "line_format",
    "lint",
    "list_formats",
    "list_rules",
    "list_tagsets",
    "load_model",
    "load_tagset",
    "read",
    "reduce",
    "reduced",
    "roundtrip",
    "stats",
    "tag",
    "tagged",
    "to_arrow",
    "to_pandas",
    "to_spacy",
    "to_trees",
    "train",
    "write",
]


def __getattr__(name: str) -> Any:
    # Arrow takes a fifth of a second to import, which `--help` should not have to wait for.
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
