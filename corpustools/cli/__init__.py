"""The command line: thin wrappers over the public functions, and all the printing."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress

import click

from ..errors import CorpusError
from .convert import convert, reduce
from .figures import evaluate, stats
from .formats import formats
from .lint import lint, rules
from .messages import say
from .tagger import model, tag, train
from .tagset import tagset
from .validation import apply, audit, diff, roundtrip


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except BrokenPipeError:  # as in `| head`: the reader has all it wants
            os._exit(0)
        except KeyboardInterrupt:
            sys.exit(130)


@click.group(
    cls=_Commands,
    commands=[
        convert,
        reduce,
        lint,
        rules,
        tagset,
        formats,
        train,
        tag,
        model,
        evaluate,
        stats,
        roundtrip,
        diff,
        audit,
        apply,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="corpustools")
def main() -> None:
    """Convert, reduce and check part-of-speech tagged corpora, with nothing lost silently."""


def run() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # saves start-up time, and no command multiplies matrices
    gc.set_threshold(200_000)  # columns make few cycles, and looking for them slows imports and parsing
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for locales that are not UTF-8
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that drafts are removed
    status = 0
    try:
        main(prog_name="corpustools")
    except SystemExit as end:
        status = int(end.code or 0)
    except CorpusError as error:
        say("corpustools: " * (not error.place) + error.lines[0], *error.lines[1:])
        status = 2
    except OSError as error:
        say(f"corpustools: cannot write the output: {error.strerror}")
        status = 2
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(status)  # all is written, and unloading Arrow would take a tenth of a short run
