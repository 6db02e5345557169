"""Times commands and follows their memory, summed over all their processes."""

import contextlib
import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

Command = Sequence[str | Path]
SAMPLING_SECONDS = 0.05


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    failures: int


def resident_bytes(process: psutil.Process) -> int:
    with contextlib.suppress(psutil.Error):
        return int(process.memory_info().rss)
    return 0


def measure(commands: Sequence[Command], at_once: int = 1) -> Measurement:
    """Runs the commands, so many at a time and each with one OpenMP thread."""
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    waiting = list(reversed(commands))
    running: list[subprocess.Popen[bytes]] = []
    peak = failures = 0
    start = next_sample = time.monotonic()
    while waiting or running:
        while waiting and len(running) < at_once:
            quiet = subprocess.DEVNULL
            running.append(subprocess.Popen(waiting.pop(), env=environment, stdout=quiet, stderr=quiet))
        if time.monotonic() >= next_sample:
            peak = max(peak, sum(map(resident_bytes, psutil.Process().children(recursive=True))))
            next_sample = time.monotonic() + SAMPLING_SECONDS
        time.sleep(0.005)
        ended = [process for process in running if process.poll() is not None]
        failures += sum(process.returncode != 0 for process in ended)
        running = [process for process in running if process not in ended]
    return Measurement(time.monotonic() - start, peak / 1e6, failures)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Prints Markdown. The first row is the heading."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |")
    print(flush=True)
