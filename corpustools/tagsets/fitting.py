"""Which tagset a corpus is in, told from how often it uses each tag."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from ..errors import CorpusError
from .tagset import Tagset, list_tagsets

_TOLD_FROM = 3000  # tags, the commonest
_CLEAR = 0.9  # the share of tokens that a tagset must accept to be used unasked


@dataclass(frozen=True)
class Fit:
    tagset: Tagset
    share: float  # of the tagged tokens that it accepts
    unknown: dict[str, int]  # the tags that it does not, commonest first


def ranked(counts: Mapping[str, int], tagsets: Sequence[Tagset] = ()) -> list[Fit]:
    """The best first. Among equals, the one that needs no aliases, and then the smaller."""
    total, tags = sum(counts.values()) or 1, sorted(counts, key=lambda tag: (-counts[tag], tag))
    fits = []
    for tagset in tagsets or _shipped():
        unknown = {tag: counts[tag] for tag in tags if tag not in tagset}
        fits.append(Fit(tagset, 1 - sum(unknown.values()) / total, unknown))
    return sorted(
        fits, key=lambda fit: (-fit.share, _respelt(fit.tagset, counts), fit.tagset.size or 1 << 30)
    )


def best_fits(counts: Mapping[str, int], least: float, among: Sequence[Tagset] = ()) -> list[Tagset]:
    """The tagsets that fit best, if they take at least such a share of the tokens. Hopeless ones are soon left."""
    tags, total = sorted(counts, key=counts.__getitem__, reverse=True), sum(counts.values())

    def is_near(tagset: Tagset) -> bool:
        misses = accumulate(counts[tag] for tag in tags if tag not in tagset)
        return all(1 - missed / total >= least for missed in misses)

    fits = ranked(counts, near) if (near := list(filter(is_near, among or _shipped()))) else []
    return [fit.tagset for fit in fits if fit.share == fits[0].share]


def _shipped() -> list[Tagset]:
    members = [member for tagset in list_tagsets() for member in tagset.members]
    return [tagset for tagset in list_tagsets() if tagset not in members]


def _respelt(tagset: Tagset, counts: Mapping[str, int]) -> int:
    analyses = ((tag, tagset.analyse(tag)) for tag in counts)
    return sum(counts[tag] for tag, a in analyses if a and not a.joining and a.parts[0].tag != a.stem)


def narrowed(tagset: Tagset, counts: Mapping[str, int]) -> Tagset:
    """Of a tagset that has a layout for each language, the one that fits best."""
    return ranked(counts, tagset.members)[0].tagset if tagset.members else tagset


def clear_fit(
    counts: Mapping[str, int], effect: Callable[[Tagset], Hashable], among: Sequence[Tagset] = ()
) -> Tagset:
    """The best fit, provided that any that fit as well would have the same `effect`, or none."""
    if not (best := [narrowed(tagset, counts) for tagset in best_fits(counts, _CLEAR, among)]):
        nearest = ranked(dict(Counter(counts).most_common(_TOLD_FROM)), among)[0].tagset
        share = ranked(counts, [nearest])[0].share
        raise CorpusError(
            f"no tagset fits well (the best, {nearest.name}, takes {share:.0%} of the tokens); "
            "name one with --tagset, or draft one with `corpustools tagset infer --draft`"
        )
    if len(best) == 1:
        return best[0]
    effects = {tagset: effect(tagset) for tagset in best}
    best = [tagset for tagset in best if effects[tagset] is not None] or best
    if len({effects[tagset] for tagset in best}) > 1:
        names = ", ".join(tagset.name for tagset in best)
        raise CorpusError(f"the tags fit several tagsets equally ({names}); name one with --tagset")
    return best[0]
