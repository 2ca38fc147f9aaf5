import hashlib
import io
import random
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import corpustools
from corpustools.files import blocks
from corpustools.model import columns as col

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
SAMPLES = sorted(path.name for path in FIXTURES.iterdir() if path.name != "README.md")
FORMATS = [format.name for format in corpustools.list_formats() if format.tagged]

AWKWARD = [
    *"/\\()[]{} _#<>&\"'|*=-.:;%?0\t\n\r\0\x1f\x85\xa0\u2028\u3000\ufeff\uffff",
    *(
        "-LRB-",
        "-RRB",
        "\\/",
        "&amp;",
        "&#x0020;",
        "&#x0026;",
        "#x0041;",
        "&#x;",
        "&eacute;",
        "<s>",
        "</s>",
        "<g/>",
    ),
    *(
        "]]>",
        "<!--",
        "-NONE-",
        "*T*-1",
        "??",
        "===",
        "%%",
        "-DOCSTART-",
        "BOS",
        "(SENT",
        "SENT",
        "<dash/>",
        "ID",
    ),
    *("''", "word", "pos", "NN", "a", "1", "1-2", "é", "e\u0301", "žluť", "猫", "שלום", "🐟"),
]


@contextmanager
def block_size(size):
    with mock.patch.object(blocks, "BLOCK_BYTES", size):
        yield


def converted(source, to=None, **options):
    """The text and the report."""
    output = io.BytesIO()
    report = corpustools.convert(source, output, to, **options)
    return output.getvalue().decode(errors="surrogateescape"), report


def text_of(source, to=None, **options):
    return converted(source, to, **options)[0]


def slashed(source, **options):
    """Each sentence as `word/TAG word/TAG`."""
    sentences = corpustools.read(source, **options).tagged()
    return [" ".join(f"{form}/{tag}" for form, tag in sentence) for sentence in sentences]


def essence(source, **options):
    """Forms, tags and sentence boundaries, in a shape that is quick to compare."""
    rows = []
    for batch in corpustools.read(source, **options).batches():
        opens = col.where(col.flagged(batch.starts, len(batch)), "\2", "")
        rows.append(
            bytes(col.content(col.join(opens, batch["form"], "\1", batch["tag"], "\n", missing="\0")))
        )
    return hashlib.sha1(b"".join(rows)).hexdigest()


def run(*arguments, **options):
    """The command, as a process."""
    command = [sys.executable, "-m", "corpustools", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def generated(sentences, seed=0):
    """A small language with agreement, ambiguous words and endings that tell the tag."""
    chance = random.Random(seed)
    stems = ["".join(random.Random(n).choices("bdklmnprstvaeiou", k=5)) for n in range(400)]

    def stem():
        return stems[int(len(stems) * chance.random() ** 3)]

    def phrase():
        plural = chance.random() < 0.4
        words = [("the", "DT"), *[(stem() + "ish", "JJ")] * (chance.random() < 0.3)]
        return [*words, (stem() + "s", "NNS") if plural else (stem(), "NN")], plural

    for _ in range(sentences):
        words, plural = phrase()
        verb = (stem(), "VBP") if plural else (stem() + "s", "VBZ")
        yield [*words, verb, *(phrase()[0] if chance.random() < 0.6 else []), (".", ".")]


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 1, 5, 40, len(data)])
        copied = data[chance.randrange(len(data) + 1) :][:12]
        data = (
            data[:start] + chance.choice([b"", copied, b"\xff", chance.choice(AWKWARD).encode()]) + data[end:]
        )
    return data
