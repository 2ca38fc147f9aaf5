"""Whole processes, timed on one core."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

Command = list[str | Path]
NOWHERE = Path(os.devnull)
CORES = os.sched_getaffinity(0)


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def ours(*arguments: str | Path) -> Command:
    return [Path(sys.executable).with_name("corpustools"), *arguments]


def peer(name: str, source: Path, target: Path) -> Command:
    return [sys.executable, Path(__file__).with_name("peers.py"), name, source, target]


def once(command: Command, output: Path = NOWHERE) -> Timing:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    Path("/proc/self/clear_refs").write_text("5")  # or a child would inherit our own peak of memory
    with output.open("wb") as stream:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=stream, stderr=subprocess.PIPE, env=environment)
    messages = process.stderr.read() if process.stderr else b""
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1) or b"Traceback" in messages:  # 1: faults were found
        raise SystemExit(f"{command} failed:\n{messages.decode()}")
    return Timing(time.perf_counter() - start, usage.ru_maxrss / 1024)


def side_by_side(*commands: Command, rounds: int = 3, outputs: Sequence[Path] = ()) -> list[Timing]:
    """The best time of each. They take turns, so that a busy moment does not favour one."""
    runs = [
        [once(*pair) for pair in zip(commands, chain(outputs, repeat(NOWHERE)), strict=False)]
        for _ in range(rounds)
    ]
    return [min(timings) for timings in zip(*runs, strict=True)]


def use_one_core() -> None:
    os.sched_setaffinity(0, {max(CORES)})
