"""Writes the text of some images as RapidOCR reads it, on one thread: rapid.py FOLDER IMAGE..."""

import sys
from pathlib import Path

from rapidocr import RapidOCR


def main() -> None:
    folder, *images = map(Path, sys.argv[1:])
    threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
    engine = RapidOCR(params=threads)
    for image in images:
        (folder / f"{image.stem}.txt").write_text("\n".join(engine(image).txts or []))


if __name__ == "__main__":
    main()
