"""A game's pictures and sounds. `wit/media` gives every limit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from .boards import Colour

Frame = Sequence[str] | bytes
"""Rows from the top with a character for each pixel, or the bytes of a PNG file.

`.` and a space are clear. `r` is red, `o` orange, `y` yellow, `g` green, `c` cyan, `b` blue, `p`
purple, `m` pink, `n` brown, `a` grey, `w` white and `x` the tile's or the image's own colour. A
capital is darker, and `*` is `x`, lighter. `k` is black, `#` ink, `+` muted, `-` shade and `_`
paper.
"""

Wave = Literal["sine", "triangle", "square", "saw", "noise"]


@dataclass(frozen=True)
class Paint:
    """What a character of a picture stands for. With no colour, the tile's or the image's own."""

    colour: Colour | None = None
    _: KW_ONLY
    light: int = 0
    """From -100, which is black, to 100, which is white."""
    opacity: int = 100


@dataclass(frozen=True)
class Picture:
    """A picture that needs more than its rows: one frame, or a list of frames of one size."""

    frames: Frame | Sequence[Frame]
    _: KW_ONLY
    frame_milliseconds: int = 100
    once: bool = False
    """Whether the frames show once, from when a figure gets the picture. Otherwise they go round
    while the pace is `running`, or the figure moves."""
    paints: Mapping[str, Colour | Paint] = field(default_factory=dict)
    """Characters of its own."""
    shows_glyph: bool = False
    """Whether a tile's glyph is written over it, as on a playing card."""


@dataclass(frozen=True)
class Voice:
    """One line of notes, such as `C5:80 F#5 -:40 G5>G6:200`.

    `-` is a rest, and `>` slides. After `:` come milliseconds, which start at 100 and hold for the
    following notes too.
    """

    notes: str
    _: KW_ONLY
    wave: Wave = "square"
    volume: int = 50
    """Up to 100."""


@dataclass(frozen=True)
class Samples:
    """A recording, with `rate` values a second, each from -32768 to 32767."""

    rate: int
    values: Sequence[int]


Sound = str | Voice | Sequence[Voice] | Samples
"""Notes for one square voice, up to four voices that play together, or a recording."""


@dataclass(frozen=True, kw_only=True)
class Assets:
    """All that stays the same from one match to the next."""

    pictures: Mapping[str, Frame | Picture] = field(default_factory=dict)
    """By id. The tile `card-red-7` shows the picture of that id, or else `card-red` or `card`."""
    sounds: Mapping[str, Sound] = field(default_factory=dict)
    """By id. `refusal`, `move`, `turn`, `win` and `end` replace the host's own."""
    swipe_boards: Sequence[str] = ()
    """Where a drag of any length clicks its first cell, and then the neighbour on that side."""


def pixels(width: int, height: int, pixel: Callable[[float, float], str]) -> list[str]:
    """The rows of a picture, given the character at the middle of each pixel.

    `x` and `y` go from -1 at the left and the top to 1 at the right and the bottom.

    >>> pixels(4, 4, lambda x, y: "r" if x * x + y * y < 1 else ".")
    ['.rr.', 'rrrr', 'rrrr', '.rr.']
    """
    xs, ys = ([(2 * at + 1) / size - 1 for at in range(size)] for size in (width, height))
    return ["".join(pixel(x, y) for x in xs) for y in ys]
