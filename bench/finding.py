"""Times `platen search` over many pages, and the report over many documents."""

import argparse
import json
import random
import shutil
import sqlite3
import statistics
import subprocess
import tempfile
import time
from itertools import accumulate
from pathlib import Path

from selenium import webdriver

from measuring import measure, print_table

SAMPLE = Path(__file__).parent.parent / "samples" / "letter-clean.png"
PAGE_BITS = 24
WORDS_ON_A_PAGE = 300


def fill(platen: Path, out: Path, documents: int, pages: int) -> list[str]:
    """Lists one real document many times over, with invented words in Zipf's proportions. Returns those by rank."""
    subprocess.run([platen, "run", SAMPLE, "-o", out, "-q"], check=True)
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghijklmnop", k=chance.randint(4, 9))) for _ in range(50_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    with sqlite3.connect(out / ".platen" / "ledger.sqlite") as ledger:
        (_, *document), (_, _, *volume) = (
            ledger.execute(f"SELECT * FROM {t}").fetchone() for t in ("documents", "volumes")
        )
        for number in range(2, documents + 1):
            volume[1:4] = [f"letter-{number}.pdf".encode(), pages, "receipt" if number % 2 else "text"]
            ledger.execute("INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [f"copy-{number}", *document])
            ledger.execute(
                "INSERT INTO volumes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", [number, f"copy-{number}", *volume]
            )
            for page in range(1, pages + 1):
                text = " ".join(chance.choices(words, cum_weights=weights, k=WORDS_ON_A_PAGE))
                ledger.execute("INSERT INTO pages (rowid, text) VALUES (?, ?)", [(number << PAGE_BITS) + page, text])
    return words


def search_rows(platen: Path, out: Path, words: list[str]) -> list[list[str]]:
    queries = {
        "a rare word": [words[20_000]],
        "two words": [words[100], words[300]],
        "a phrase": [f'"{words[10]} {words[20]}"'],
        "a prefix": [words[500][:3] + "*"],
        "a word on every page": [words[0]],
        "the same, in one type": [words[0], "--type", "receipt"],
    }
    rows = []
    for name, query in queries.items():
        command = [str(platen), "search", str(out), *query]
        if not json.loads(subprocess.check_output([*command, "--json"])):
            raise RuntimeError(f"nothing was found for {name}")
        rows.append([f"search: {name}", f"{statistics.median(measure([command]).seconds for _ in range(5)):.3f} s"])
    return rows


def report_rows(platen: Path, out: Path, word: str) -> list[list[str]]:
    subprocess.run([platen, "report", out], check=True, stdout=subprocess.DEVNULL)
    options = webdriver.ChromeOptions()
    for argument in ["--headless", "--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND"]:
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser:
        count = "return document.getElementById('count').innerText"
        start = time.monotonic()
        browser.get((out / "platen-report" / "index.html").as_uri())
        listed, opened = browser.execute_script(count), time.monotonic()
        found = browser.execute_script(f"query.value = arguments[0]; query.oninput({{target: query}}); {count}", word)
        searched = time.monotonic()
    return [
        [f"report: opening with {listed}", f"{opened - start:.2f} s"],
        [f"report: finding {found}", f"{searched - opened:.2f} s"],
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platen", type=Path, required=True)
    parser.add_argument("--documents", type=int, default=10_000)
    parser.add_argument("--pages", type=int, default=10, help="in each document")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        words = fill(options.platen, out, options.documents, options.pages)
        rows = search_rows(options.platen, out, words) + report_rows(options.platen, out, words[500])
    print_table([[f"over {options.documents * options.pages} pages", "measured"], *rows])


if __name__ == "__main__":
    main()
