"""Times platen beside the tesseract command, OCRmyPDF and RapidOCR on a folder of scans."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from accuracy import f1
from measuring import Command, Measurement, measure, print_table

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".pdf"}
CORES = len(os.sched_getaffinity(0))


@dataclass
class Contender:
    name: str
    commands: Callable[[Path], list[Command]]
    at_once: int = 1
    rounds: list[Measurement] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        return statistics.median(run.seconds for run in self.rounds)


def contenders(options: argparse.Namespace, scans: list[Path]) -> list[Contender]:
    language = ["-l", options.language]

    def platen(*extra: str) -> Callable[[Path], list[Command]]:
        return lambda out: [[options.platen, "run", *scans, "-o", out, *extra]]

    def tesseract(out: Path) -> list[Command]:
        return [["tesseract", scan, out / scan.stem, *language, "pdf", "txt"] for scan in scans]

    def ocrmypdf(out: Path) -> list[Command]:
        # It refuses an image whose resolution is missing or 96 dpi and under, unless it is told one.
        start = ["ocrmypdf", "-r", "-d", "-j", "1", "--image-dpi", "300", *language]
        return [[*start, "--sidecar", out / f"{scan.stem}.txt", scan, out / f"{scan.stem}.pdf"] for scan in scans]

    def rapidocr(out: Path) -> list[Command]:
        script = Path(__file__).with_name("rapid.py")
        return [[sys.executable, script, out, *scans[core::CORES]] for core in range(CORES)]

    def platen_with(kernels: str) -> Callable[[Path], list[Command]]:
        return lambda out: [["env", f"PLATEN_KERNELS={kernels}", *command] for command in platen()(out)]

    everyone = [
        Contender("platen", platen()),
        *(Contender(f"platen with {kernels}", platen_with(kernels)) for kernels in options.kernels),
        Contender("tesseract", tesseract, CORES),
        Contender("ocrmypdf", ocrmypdf, CORES),
        Contender("rapidocr", rapidocr, CORES),
    ]
    if options.scaling:
        everyone += [Contender("platen -j 1", platen("-j", "1")), Contender("platen -j 2", platen("-j", "2"))]
    return [contender for contender in everyone if contender.name not in options.without]


def text_of(path: Path) -> str:
    return path.read_text(errors="replace") if path.exists() else ""


def compare(options: argparse.Namespace, scans: list[Path], scratch: Path) -> None:
    everyone = contenders(options, scans)
    # Taking turns spreads a busy or a throttled machine's noise over all of them.
    for _ in range(options.rounds):
        for contender in everyone:
            out = scratch / contender.name
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir()
            contender.rounds.append(measure(contender.commands(out), contender.at_once))

    pages = sum(len(json.loads(path.read_text())["pages"]) for path in (scratch / "platen").glob("*.json"))
    truths = [path for scan in scans if (path := (options.truth or scan.parent) / f"{scan.stem}.txt").exists()]
    print(f"{len(scans)} files, {pages} pages, {CORES} cores, median of {options.rounds} rounds\n")
    rows = [["", "pages/s", "time / platen's", "peak MB", "PDF MB", "word F1", "phrase F1", "failed"]]
    for contender in everyone:
        out = scratch / contender.name
        texts = [(text_of(truth), text_of(out / truth.name)) for truth in truths]
        rows.append(
            [
                contender.name,
                f"{pages / contender.seconds:.2f}",
                f"{contender.seconds / everyone[0].seconds:.2f}",
                f"{max(run.megabytes for run in contender.rounds):.0f}",
                f"{sum(pdf.stat().st_size for pdf in out.glob('*.pdf')) / 1e6:.2f}",
                *(f"{f1(texts, in_pairs):.3f}" if texts else "no truth" for in_pairs in (False, True)),
                str(contender.rounds[-1].failures),
            ]
        )
    print_table(rows)


def compare_lengths(options: argparse.Namespace, scans: list[Path], scratch: Path) -> None:
    """Shows that memory does not grow with a file's length, on PDFs that repeat the scans."""
    pictures = scratch / "pictures.pdf"
    # With no time to read them, platen carries the pages over without text.
    no_text = ["--set", "export.merge=true", "--set", "limits.page_seconds=0.001"]
    subprocess.run([options.platen, "run", *scans, "-o", pictures, *no_text], capture_output=True)
    count = int(subprocess.check_output(["qpdf", "--show-npages", pictures]))
    results = {}
    for length in (100, 1000):
        copies = [shutil.copy(pictures, scratch / f"copy-{index}.pdf") for index in range(-(-length // count))]
        repeated, source = scratch / "repeated.pdf", scratch / f"{length}.pdf"
        subprocess.run(["qpdf", "--empty", "--pages", *copies, "--", repeated], check=True)
        subprocess.run(["qpdf", "--empty", "--pages", repeated, f"1-{length}", "--", source], check=True)
        results[length] = measure([[options.platen, "run", source, "-o", scratch / f"out-{length}"]])
    rows = [["pages in the file", "pages/s", "peak MB", "memory / the shorter's", "failed"]]
    for length, run in results.items():
        ratio = run.megabytes / results[100].megabytes
        figures = [f"{length / run.seconds:.2f}", f"{run.megabytes:.0f}", f"{ratio:.2f}"]
        rows.append([str(length), *figures, str(run.failures)])
    print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scans", type=Path)
    parser.add_argument("--platen", type=Path, required=True)
    parser.add_argument("--truth", type=Path, help="the folder of NAME.txt; default: ../truth, or beside the scans")
    parser.add_argument("--language", default="eng", help="for the peers; platen finds it")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--without", action="append", default=[], choices=["tesseract", "ocrmypdf", "rapidocr"])
    parser.add_argument("--kernels", action="append", default=[], help="also time platen with this set, such as avx2")
    parser.add_argument("--scaling", action="store_true", help="also time one job against two")
    parser.add_argument("--lengths", action="store_true", help="instead, compare a 100-page file with a 1,000-page one")
    options = parser.parse_args()
    if not options.truth and (options.scans.parent / "truth").is_dir():
        options.truth = options.scans.parent / "truth"
    scans = sorted(path for path in options.scans.resolve().iterdir() if path.suffix.lower() in SUFFIXES)
    if not scans:
        parser.error(f"{options.scans} holds no scans")
    with tempfile.TemporaryDirectory() as scratch:
        (compare_lengths if options.lengths else compare)(options, scans, Path(scratch))


if __name__ == "__main__":
    main()
