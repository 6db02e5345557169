"""Measures the work that only one core can do at a time, and so how many cores a run can keep busy."""

import argparse
import json
import os
import resource
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measuring import print_table

# With these, two cores bring several results to each commit.
CROWDED_JOBS = 16
CROWDED_PAUSE_MICROSECONDS = 300_000


@dataclass(frozen=True)
class Run:
    """Milliseconds of CPU for each page, and what the commits were."""

    total: float
    main_process: float
    in_lock: float
    commit_milliseconds: float
    pages_in_commit: float


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(options: argparse.Namespace, clock: Path, jobs: int, pause: int) -> Run:
    sums, out = clock.with_name("sums"), clock.with_name(f"out-{pause}")
    variables = {"LD_PRELOAD": str(clock), "LEDGER_CLOCK": str(sums), "LEDGER_PAUSE_MICROSECONDS": str(pause)}
    command = [options.platen, "run", options.scans, "-o", out, "-j", str(jobs), "--quiet"]
    before = children_seconds()
    subprocess.run(command, env=os.environ | variables, check=True)
    total = children_seconds() - before
    in_lock, committing, commits, main_process = map(float, sums.read_text().split())
    pages = sum(len(json.loads(path.read_text())["pages"]) for path in out.rglob("*.json"))
    scale = 1000 / pages
    return Run(total * scale, main_process * scale, in_lock * scale, 1000 * committing / commits, pages / commits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scans", type=Path)
    parser.add_argument("--platen", type=Path, required=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        clock = Path(scratch, "clock.so")
        source = Path(__file__).with_name("ledger_clock.c")
        subprocess.run(["clang", "-O2", "-shared", "-fPIC", source, "-o", clock], check=True)
        alone = run(options, clock, len(os.sched_getaffinity(0)), 0)
        crowded = run(options, clock, CROWDED_JOBS, CROWDED_PAUSE_MICROSECONDS)
    figures = {
        "ms of CPU for a page": alone.total,
        "of those, in the main process": alone.main_process,
        "of those, with the ledger locked": alone.in_lock,
        "ms for a commit": alone.commit_milliseconds,
        "pages to a commit, when crowded": crowded.pages_in_commit,
        "ms of CPU with the ledger locked, when crowded": crowded.in_lock,
        "cores that this keeps busy": alone.total / crowded.in_lock,
    }
    print_table([["", "measured"], *([name, f"{value:.2f}"] for name, value in figures.items())])


if __name__ == "__main__":
    main()
