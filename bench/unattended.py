"""Measures what matters when platen is left alone: idle runs, latency and a watcher's growth."""

import argparse
import contextlib
import shutil
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from measuring import measure, print_table

SAMPLE = Path(__file__).parent.parent / "samples" / "letter-clean.png"
SETTLE_SECONDS = 1.0
Row = list[str]


def drop_tiny_scans(folder: Path, numbers: range) -> None:
    """Each is a blank image with other bytes, so that the time goes into handling and not into reading."""
    for number in numbers:
        path = folder / str(number // 1000) / f"{number}.pgm"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"P5\n# %d\n8 8\n255\n" % number + b"\xff" * 64)


def wait_for(*paths: Path) -> None:
    deadline = time.monotonic() + 1800
    for path in paths:
        while not path.exists():
            if time.monotonic() > deadline:
                raise TimeoutError(f"{path} never appeared")
            time.sleep(0.005)


@contextlib.contextmanager
def watching(platen: Path, scratch: Path) -> Iterator[psutil.Process]:
    (scratch / "in").mkdir()
    command = [str(platen), "watch", str(scratch / "in"), "-o", str(scratch / "out")]
    with subprocess.Popen([*command, "-q", "--settle", str(SETTLE_SECONDS)]) as watcher:
        try:
            wait_for(scratch / "out" / ".platen" / "work")
            yield psutil.Process(watcher.pid)
        finally:
            watcher.terminate()


def list_as_done(inputs: Path, out: Path) -> None:
    """Gives every input the ledger row of the one that has been processed. An idle run reads nothing else."""
    listing = ["find", str(inputs.resolve()), "-type", "f", "-exec", "stat", "--format=%s %.9Y %i %.9W %n", "{}", "+"]
    with sqlite3.connect(out / ".platen" / "ledger.sqlite") as ledger:
        row = ledger.execute("SELECT * FROM inputs").fetchone()
        for line in subprocess.check_output(listing, text=True).splitlines():
            *stamp, path = line.split(" ", 4)
            values = [path.encode(), row[1], *(int(number.replace(".", "")) for number in stamp), *row[6:]]
            ledger.execute(f"REPLACE INTO inputs VALUES ({', '.join('?' * len(values))})", values)


def idle_run(options: argparse.Namespace, scratch: Path) -> list[Row]:
    drop_tiny_scans(scratch / "in", range(1))
    command = [options.platen, "run", scratch / "in", "-o", scratch / "out", "--format", "txt", "-q"]
    subprocess.run(command, check=True)
    drop_tiny_scans(scratch / "in", range(1, options.files))
    list_as_done(scratch / "in", scratch / "out")
    runs = [measure([command]) for _ in range(3)]
    if len(list((scratch / "out").rglob("*.txt"))) > 1:
        raise RuntimeError("the runs had something to do")
    listing = measure([["find", scratch / "in", "-size", "+1G"]])
    seconds, megabytes = statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs)
    figure = f"{seconds:.2f} s ({seconds / listing.seconds:.1f} times `find`), {megabytes:.0f} MB"
    return [[f"a run with nothing to do over {options.files} files", figure]]


def latency(options: argparse.Namespace, scratch: Path) -> list[Row]:
    runs, delays = [], []
    with watching(options.platen, scratch) as watcher:
        for number in range(5):
            scan = scratch / f"{number}.png"
            scan.write_bytes(SAMPLE.read_bytes() + bytes(number))
            runs.append(measure([[options.platen, "run", scan, "-o", scratch / "alone"]]).seconds)
            while watcher.children():
                time.sleep(0.2)
            shutil.copy(scan, scratch / "in")
            start = time.monotonic()
            wait_for(scratch / "out" / f"{number}.pdf")
            delays.append(time.monotonic() - start - SETTLE_SECONDS)
    figure = f"{statistics.median(delays):.2f} s; `platen run` takes {statistics.median(runs):.2f} s"
    return [["from a settled one-page scan to its PDF", figure]]


def growth(options: argparse.Namespace, scratch: Path) -> list[Row]:
    rows = []
    with watching(options.platen, scratch) as watcher:
        for done in range(500, options.documents + 1, 500):
            numbers = range(done - 500, done)
            drop_tiny_scans(scratch / "in", numbers)
            wait_for(*(scratch / "out" / str(number // 1000) / f"{number}.pdf" for number in numbers))
            if done in (500, options.documents):
                while watcher.children():
                    time.sleep(0.5)
                time.sleep(0.5)
                figure = f"{watcher.memory_info().rss / 1e6:.1f} MB, {watcher.num_fds()} open files"
                rows.append([f"a watcher after {done} documents", figure])
        before, seconds = sum(watcher.cpu_times()[:2]), 60
        time.sleep(seconds)
        share = (sum(watcher.cpu_times()[:2]) - before) / seconds
        rows.append([f"that watcher, idle for {seconds} s", f"{share:.2%} of a core"])
    return rows


def main() -> None:
    parts = {part.__name__: part for part in (idle_run, latency, growth)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platen", type=Path, required=True)
    parser.add_argument("--files", type=int, default=100_000)
    parser.add_argument("--documents", type=int, default=5000, help="a multiple of 500")
    parser.add_argument("--only", action="append", choices=parts)
    options = parser.parse_args()
    rows = [["", "measured"]]
    for name in options.only or parts:
        with tempfile.TemporaryDirectory() as scratch:
            rows += parts[name](options, Path(scratch))
    print_table(rows)


if __name__ == "__main__":
    main()
