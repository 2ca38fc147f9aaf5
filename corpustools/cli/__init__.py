"""The command line: thin wrappers over the public functions, and all the printing."""

import os
import sys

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
    try:
        main(prog_name="corpustools")
    except CorpusError as error:
        say(str(error) if error.place else f"corpustools: {error}")
        sys.exit(2)
    except OSError as error:
        say(f"corpustools: cannot write the output: {error.strerror}")
        os._exit(2)  # what is left in the buffer cannot be flushed either
