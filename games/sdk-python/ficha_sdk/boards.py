"""Grids of tiles. The host draws, scales and scrolls them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from .inputs import Position

# fmt: off
Hue = Literal[
    "ink", "muted", "paper", "shade", "highlight", "red", "orange", "yellow", "green", "cyan",
    "blue", "purple", "pink", "brown", "grey", "white", "black",
]
# fmt: on
Colour = Hue | tuple[int, int, int]
"""A hue that the player's theme chooses, or red, green and blue."""

Emphasis = Literal["bold", "dim", "italic", "underline", "reverse", "strike"]
Place = Literal["right", "left", "below"]


class _LeftOut(str):
    """An empty glyph that can be told from one that the game gave."""


_LEFT_OUT = _LeftOut()


@dataclass(frozen=True)
class Tile:
    """One thing that a cell can hold. `ascii` must tell it from the others without colour.

    If it has a picture, it may leave out both `glyph` and `ascii`.
    """

    id: str
    glyph: str = ""
    ascii: str = _LEFT_OUT
    _: KW_ONLY
    colour: Colour | None = None
    background: Colour | None = None
    emphasis: tuple[Emphasis, ...] = ()
    fill: bool = False
    """Whether a scaled cell repeats the glyph, as a wall does."""
    sprites: tuple[tuple[str, ...], ...] = ()
    """Larger drawings, each of 2, 3 or 4 rows."""

    def __post_init__(self) -> None:
        if self.glyph and self.ascii is _LEFT_OUT:
            raise TypeError(f"the tile {self.id!r} has a glyph, so it needs an ascii too")


@dataclass(frozen=True)
class Board:
    """Rows of tiles from the top, all of one length."""

    id: str
    rows: Sequence[Sequence[Tile]]
    _: KW_ONLY
    title: str = ""
    cell_width: int = 2
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()
    cursor: Position | None = None
    follow: Position | None = None
    """A cell to keep in sight, on a board with no cursor."""
    place: Place = "right"


def draw(width: int, height: int, tile: Callable[[Position], Tile]) -> list[list[Tile]]:
    """The rows of a board, given the tile at each position."""
    return [[tile(Position(row, column)) for column in range(width)] for row in range(height)]
