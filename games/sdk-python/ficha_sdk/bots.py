"""A computer player for any game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from .dice import Dice
from .games import Plan
from .inputs import Position


@dataclass(frozen=True)
class Offer:
    """A legal move: what the game calls it, and the cells of the main board that it concerns."""

    label: str
    cells: list[Position]


@dataclass(frozen=True)
class Sight:
    """What a bot's seat sees, in English. A board is rows of tile ids, from the top."""

    tick: int
    board: list[list[str]]
    side: Mapping[str, list[list[str]]]
    """The other boards, by id."""
    stats: Mapping[str, int | str]
    messages: list[str]
    prompt: str | None
    moves: list[Offer]
    """For a game that lists none, these press each of its actions."""


@dataclass(frozen=True)
class Seating:
    """Where a bot sits."""

    mode: str
    settings: Mapping[str, int | str]
    seat: int
    seats: int
    seed: int


class Bot(ABC):
    """One object plays one seat of one match, so its variables last for that match."""

    game: ClassVar[str] = ""
    """The id of the game that it plays."""
    id: ClassVar[str] = ""
    """By default this and the title are made from the name of the class."""
    title: ClassVar[str] = ""
    version: ClassVar[str] = ""
    author: ClassVar[str] = ""

    def __init__(self, seating: Seating) -> None:
        self.seat = seating.seat
        """Counted from 0."""
        self.seats = seating.seats
        self.mode = seating.mode
        self.settings = seating.settings
        self.dice = Dice(seating.seed)
        """All chance comes from here."""

    @abstractmethod
    def choose(self, view: Sight) -> Offer | str | Plan:
        """Returns one of `view.moves`, or its label, or a plan of its own."""
