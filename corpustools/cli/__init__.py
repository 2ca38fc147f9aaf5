"""The command line: thin wrappers over the public functions, and all the printing."""

import gc
import os
import sys
from contextlib import suppress

import click

from ..errors import CorpusError
from .convert import convert
from .formats import formats
from .messages import say


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="corpustools")
def main() -> None:
    """Convert part-of-speech tagged corpora, with nothing lost silently."""


main.add_command(convert)
main.add_command(formats)


def run() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # saves start-up time, and no command multiplies matrices
    gc.set_threshold(200_000)  # columns make few cycles, and looking for them slows imports and parsing
    status = 0
    try:
        main(prog_name="corpustools")
    except SystemExit as end:
        status = int(end.code or 0)
    except CorpusError as error:
        say(str(error) if error.place else f"corpustools: {error}")
        status = 2
    except OSError as error:
        say(f"corpustools: cannot write the output: {error.strerror}")
        status = 2
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(status)  # all is written, and unloading Arrow would take a tenth of a short run
