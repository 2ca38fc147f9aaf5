"""The taggers."""

import json
from pathlib import Path

from material import CORPORA, OUT, PEER_OUT, WORK, row, table, tokens
from timing import once, ours, peer, side_by_side

import corpustools

SPLITS = ("ewt", "brown", "mte-cs", "cs-pdt")
CLASSIC = [f"UD_Czech-{name}" for name in ("CAC", "CLTT", "FicTree", "PUD")]


def split(name: str) -> tuple[Path, Path]:
    return CORPORA / f"splits/{name}.train.tsv", CORPORA / f"splits/{name}.test.tsv"


def repeated(path: Path) -> Path:
    (long := WORK / "repeated.tsv").write_bytes(path.read_bytes() * (5_000_000 // tokens(path) + 1))
    tokens.cache_clear()
    return long


def tagger() -> None:
    table(
        "Corpus",
        "Accuracy",
        "Unknown words",
        "Training",
        "5M tokens",
        "Test file once",
        "One line",
        "NLTK TnT",
    )
    model, line = WORK / "model", WORK / "line.txt"
    line.write_text("The tide turned.\n")
    for name in SPLITS:
        train, test = split(name)
        (training,) = side_by_side(ours("train", train, "-o", model), rounds=2)
        scores = corpustools.evaluate(test, model=model).scores
        paths = repeated(test), test, line
        long, short, least = side_by_side(*(ours("tag", path, "-m", model, "-o", OUT) for path in paths))
        rate, theirs = tokens(paths[0]) / long.seconds, ""
        if name in SPLITS[:2]:
            once(peer("nltk_tnt", train, PEER_OUT))
            theirs = f"{rate / json.loads(PEER_OUT.read_text())[1]:.0f}x slower"
        row(
            name,
            *(f"{scores[part].accuracy:.2%}" for part in ("all", "unknown")),
            f"{training.seconds:.1f} s, {training.megabytes:.0f} MB",
            f"{rate / 1e6:.2f}M/s",
            f"{tokens(test) / (short.seconds - least.seconds) / 1e6:.2f}M/s",
            f"{least.seconds:.2f} s",
            theirs,
        )
    print(
        f"\npython-crfsuite trains on ewt in {once(peer('crfsuite', split('ewt')[0], PEER_OUT)).seconds:.0f} s"
    )


def brill() -> None:
    (train, test), model = split("ewt"), WORK / "brill.model"
    table("Brill tagger", "Accuracy", "Training", "Tokens/s")
    for start in ("unigram", "hmm"):
        (training,) = side_by_side(
            ours("train", train, "--method", "brill", "--start", start, "-o", model), rounds=2
        )
        (tagging,) = side_by_side(ours("tag", long := repeated(test), "-m", model, "-o", OUT), rounds=2)
        accuracy = corpustools.evaluate(test, model=model).accuracy
        row(
            f"from {start}",
            f"{accuracy:.2%}",
            f"{training.seconds:.1f} s",
            f"{tokens(long) / tagging.seconds:,.0f}",
        )
    once(peer("nltk_brill", train, PEER_OUT))
    seconds, rate, accuracy = json.loads(PEER_OUT.read_text())
    row("NLTK", f"{accuracy:.2%}", f"{seconds:.1f} s", f"{rate:,.0f}")


def sizes() -> None:
    """Accuracy against the size of the tagset, in five folds."""
    methods, paths = ("unigram", "brill", "hmm"), [CORPORA / name for name in CLASSIC]
    table("Tagset", "Tags", *methods)
    for target in (None, "cs-47", "cs-43", "cs-34"):
        options = {"to_tagset": target, "unmapped": "NONE"} if target else {}
        results = [corpustools.cross_validate(paths, 5, method, **options) for method in methods]
        row(target or "pdt", len(results[0].confusion), *(f"{result.accuracy:.2%}" for result in results))


def scenarios() -> None:
    """The Multext tagger on EWT's UPOS tags, with a complete lexicon and 10,000 tagged words."""
    train, test = (
        corpustools.read(CORPORA / f"UD_English-EWT/en_ewt-ud-{n}.conllu", tag="upos").tagged()
        for n in ("train", "test")
    )
    pairs = sorted({pair for sentence in train + test for pair in sentence})
    (lexicon := WORK / "lexicon").write_text("".join(f"{word}\t{tag}\n" for word, tag in pairs))
    bare = [[(word, None) for word, _ in sentence] for sentence in train]
    mixed = [sentence if n % 20 == 0 else bare[n] for n, sentence in enumerate(train)]
    table("Scenario", "Errors", "With biases")
    for name, text, passes in (
        *((name, bare, None) for name in ("eq", "bw", "ini")),
        *((name, mixed, None) for name in ("initag", "frq")),
        ("frq", mixed, 10),
    ):
        options = {"method": "classes", "lexicon": lexicon, "scenario": name, "passes": passes}
        models = (
            corpustools.train(text, biases=biases, **options)
            for biases in (None, Path(__file__).with_name("english.biases"))
        )
        errors = (1 - corpustools.evaluate(test, model=model).accuracy for model in models)
        row(name + ", then Baum-Welch" * bool(passes), *(f"{share:.1%}" for share in errors))
