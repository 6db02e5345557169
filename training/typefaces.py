"""Fetches the fonts of fonts.txt, and keeps each character's picture once it has been drawn."""

import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Picture = NDArray[np.uint8]

# Every face is drawn with capitals of this height, in pixels.
CAPITAL = 30
FONT_FILES = (".ttf", ".otf", ".ttc", ".pcf.gz")
WIDE_ADVANCE = 1.6 * CAPITAL


@dataclass(frozen=True)
class Glyph:
    ink: Picture
    left: int
    top: int
    """Rows above the baseline."""
    advance: float


class Face:
    """One font file. A bitmap font's pixels are drawn as squares or, if `dotted`, as a pin printer's dots."""

    def __init__(self, path: Path, dotted: bool) -> None:
        self.is_bitmap = path.name.endswith(".pcf.gz")
        self.dotted = dotted and self.is_bitmap
        if self.is_bitmap:
            self.font = bitmap_font(path)
        else:
            trial = ImageFont.truetype(path, 100, layout_engine=ImageFont.Layout.BASIC)
            self.font = trial.font_variant(size=100 * CAPITAL / -trial.getbbox("H", anchor="ls")[1])
        self.zoom = 1.0
        self.glyphs: dict[str, Glyph | None] = {}
        if self.is_bitmap:
            self.zoom = CAPITAL / int(self.pixels("H").any(axis=1).sum())
        self.missing = self.pixels("\u0fff").tobytes()
        self.has_only_capitals = self.pixels("n").any(axis=1).sum() >= 0.95 * self.pixels("N").any(axis=1).sum()
        self.is_monospaced = self.font.getlength("i") == self.font.getlength("m")

    def pixels(self, character: str) -> Picture:
        """The character on a square canvas, with its origin a third across and two thirds down."""
        side = 3 * int(self.font.size)
        canvas = Image.new("L", (side, side))
        ImageDraw.Draw(canvas).text((side // 3, 2 * side // 3), character, 255, self.font, anchor="ls")
        return np.asarray(canvas)

    def glyph(self, character: str) -> Glyph | None:
        """None if the font lacks the character."""
        if character not in self.glyphs:
            self.glyphs[character] = self.draw(character)
        return self.glyphs[character]

    def draw(self, character: str) -> Glyph | None:
        pixels = self.pixels(character)
        if character != " " and (not pixels.any() or pixels.tobytes() == self.missing):
            return None
        if self.is_bitmap:
            cell = np.ones((6, 6), np.uint8)
            if self.dotted:
                cell = cv2.circle(np.zeros((6, 6), np.uint8), (3, 3), 2, 1, -1)
            side = round(len(pixels) * self.zoom)
            pixels = cv2.resize(np.kron(pixels, cell), (side, side), interpolation=cv2.INTER_AREA)
        left, top, width, height = cv2.boundingRect(pixels)
        ink = pixels[top : top + height, left : left + width].copy()
        advance = self.font.getlength(character) * self.zoom
        # Japanese fonts set accented letters and quotation marks twice as wide as the others.
        if advance > WIDE_ADVANCE > 2 * width:
            return None
        return Glyph(ink, left - len(pixels) // 3, 2 * len(pixels) // 3 - top, advance)


def bitmap_font(path: Path) -> ImageFont.FreeTypeFont:
    for size in range(5, 40):
        try:
            return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        except OSError:
            continue
    raise ValueError(f"{path} has no size between 5 and 40 pixels")


@cache
def face(path: Path, dotted: bool) -> Face:
    return Face(path, dotted)


def unpacked(package: str, folder: Path) -> Path:
    """The package's files. It is not installed, so the machine's own fonts stay as they are."""
    target = folder / package
    if not target.exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "--quiet", package], cwd=folder, check=True)
        (archive,) = folder.glob(f"{package}_*.deb")
        subprocess.run(["dpkg", "--extract", archive, target], check=True)
        archive.unlink()
    return target


class Typefaces:
    def __init__(self, folder: Path) -> None:
        self.files: dict[str, list[Path]] = {}
        self.weights: dict[str, list[float]] = {}
        for row in Path(__file__).with_name("fonts.txt").read_text().splitlines()[1:]:
            use, weight, package, pattern = row.split()
            found = unpacked(package, folder).rglob(pattern)
            files = sorted(path for path in found if path.name.endswith(FONT_FILES) and path.is_file())
            if not files:
                raise ValueError(f"{package} has no font named {pattern}")
            shares = [0.3 if any(s in path.name.lower() for s in ("ital", "obli")) else 1 for path in files]
            self.files.setdefault(use, []).extend(files)
            self.weights.setdefault(use, []).extend(float(weight) * share / sum(shares) for share in shares)

    def choose(self, use: str, random: Random) -> Face:
        (path,) = random.choices(self.files[use], self.weights[use])
        return face(path, path.name.endswith(".gz") and random.random() < 0.2)
