"""What players do. The inputs are made for `match`: `case Press("fire"):`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Verdict = Literal["rejected", "accepted", "moved"]
Button = Literal["primary", "secondary", "middle"]

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
"""The ids of the `arrows` actions, each with the rows and columns that it goes."""


class Position(NamedTuple):
    """A cell, counted from 0 at the top left."""

    row: int
    column: int

    @staticmethod
    def all(width: int, height: int) -> list["Position"]:
        """Every cell of a board, row by row."""
        return [Position(row, column) for row in range(height) for column in range(width)]

    def step(self, direction: str) -> "Position":
        """The next cell in one of `DIRECTIONS`, which may be off the board."""
        rows, columns = DIRECTIONS[direction]
        return Position(self.row + rows, self.column + columns)


@dataclass(frozen=True)
class Press:
    """The action with this id was pressed, or repeated."""

    action: str


@dataclass(frozen=True)
class Release:
    """The action with this id, whose trigger is `hold`, was let go."""

    action: str


@dataclass(frozen=True)
class Character:
    """A character typed at a `characters` prompt."""

    character: str


@dataclass(frozen=True)
class Backspace:
    """Backspace at a `characters` prompt."""


@dataclass(frozen=True)
class Line:
    """A line as typed, without its ending. Empty for a bare Enter."""

    text: str


@dataclass(frozen=True)
class Click:
    """A click on a cell, which may lie outside the board with this id."""

    board: str
    position: Position
    button: Button = "primary"


@dataclass(frozen=True)
class SeatLeft:
    """The seat's player lost their connection."""


@dataclass(frozen=True)
class SeatReturned:
    """The seat's player came back."""


Input = Press | Release | Character | Backspace | Line | Click | SeatLeft | SeatReturned
