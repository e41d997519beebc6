"""Turns a terminal's screen, as text with colour codes, into a picture."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageFont

Rgb = tuple[int, int, int]

WIDTH, HEIGHT, MARGIN = 10, 20, 8
FONT_SIZE = 16
CODE = re.compile(r"\x1b\[([0-9;]*)m|(.)", re.DOTALL)

# Fonts leave hairlines between blocks, which terminals avoid by drawing them themselves. Each
# number says which quarters are filled: 8 is the top left, 4 the top right, 2 and 1 those below.
QUARTERS = dict(zip("▗▖▄▝▐▞▟▘▚▌▙▀▜▛█", range(1, 16), strict=True))
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}


@dataclass(frozen=True)
class Pen:
    foreground: Rgb = (208, 208, 208)
    background: Rgb = (0, 0, 0)
    bold: bool = False
    dim: bool = False
    reverse: bool = False

    def colours(self) -> tuple[Rgb, Rgb]:
        ink = blend(self.background, self.foreground, 0.6) if self.dim else self.foreground
        return (self.background, ink) if self.reverse else (ink, self.background)


def blend(start: Rgb, end: Rgb, part: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(start, end, strict=True))
    return red, green, blue


def indexed(index: int) -> Rgb:
    if index < 16:
        red, green, blue = (bool(index & bit) * 170 + index // 8 * 85 for bit in (1, 2, 4))
    elif index < 232:
        levels = (0, 95, 135, 175, 215, 255)
        red, green, blue = (levels[(index - 16) // step % 6] for step in (36, 6, 1))
    else:
        red = green = blue = 8 + 10 * (index - 232)
    return red, green, blue


def dip(pen: Pen, codes: Iterator[int]) -> Pen:
    for code in codes:
        colour = None
        if code in (38, 48):
            is_indexed = next(codes) == 5
            colour = indexed(next(codes)) if is_indexed else (next(codes), next(codes), next(codes))
        elif code in (39, 49):
            colour = Pen.foreground if code == 39 else Pen.background
        elif code // 10 in (3, 4, 9, 10):
            colour = indexed(code % 10 + (8 if code >= 90 else 0))
        if colour and code // 10 in (3, 9):
            pen = replace(pen, foreground=colour)
        elif colour:
            pen = replace(pen, background=colour)
        elif code == 0:
            pen = Pen()
        elif code in (1, 2, 22):
            pen = replace(pen, bold=code == 1, dim=code == 2)
        elif code in (7, 27):
            pen = replace(pen, reverse=code == 7)
    return pen


def cells(screen: str) -> Iterator[tuple[int, int, str, Pen]]:
    """Each character with its column, row and pen."""
    pen, column, row = Pen(), 0, 0
    for codes, character in CODE.findall(screen):
        if character == "\n":
            column, row = 0, row + 1
        elif character:
            yield column, row, character, pen
            column += 2 if unicodedata.east_asian_width(character) in "WF" else 1
        else:
            pen = dip(pen, (int(code or 0) for code in codes.split(";")))


def render(screen: str, columns: int, rows: int) -> Image.Image:
    regular = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", FONT_SIZE)
    # A little larger, so that lines meet.
    lines = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE + 1)
    placed = list(cells(screen))
    size = (columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, placed[0][3].background if placed else Pen.background)
    draw = ImageDraw.Draw(picture)

    def fill(x: int, y: int, width: int, height: int, colour: Rgb) -> None:
        draw.rectangle((x, y, x + width - 1, y + height - 1), colour)

    for column, row, character, pen in placed:
        ink, paper = pen.colours()
        shade = blend(paper, ink, SHADES.get(character, 0))
        fill(MARGIN + column * WIDTH, MARGIN + row * HEIGHT, WIDTH, HEIGHT, shade)
    for column, row, character, pen in placed:
        x, y, ink = MARGIN + column * WIDTH, MARGIN + row * HEIGHT, pen.colours()[0]
        if character in QUARTERS:
            for at, bit in enumerate((8, 4, 2, 1)):
                if QUARTERS[character] & bit:
                    across, down = at % 2 * WIDTH // 2, at // 2 * HEIGHT // 2
                    fill(x + across, y + down, WIDTH // 2, HEIGHT // 2, ink)
        elif character not in SHADES:
            font = lines if "─" <= character <= "╿" else bold if pen.bold else regular
            draw.text((x + WIDTH // 2, y + HEIGHT // 2), character, ink, font, anchor="mm")
    return picture
