"""What one viewer sees and hears besides their view."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from .boards import Colour
from .views import Panel

Easing = Literal["steady", "faster", "slower", "smooth"]

_CUES_KEPT = 16


@dataclass(frozen=True)
class Image:
    """A picture as it is shown in one place. Where the defaults will do, its id is enough."""

    picture: str
    _: KW_ONLY
    colour: Colour | None = None
    """That of its `x` pixels: by default ink."""
    mirrored: bool = False
    turns: int = 0
    """Quarter turns clockwise, after any mirroring: 0 to 3."""


@dataclass(frozen=True)
class Caption:
    """A line of words over a board, which the host sets in its own type."""

    text: str
    _: KW_ONLY
    colour: Colour = "ink"


@dataclass(frozen=True)
class Layer:
    """Pictures under a board's tiles: one for every cell, or rows like the board's."""

    images: str | Image | Sequence[Sequence[str | Image | None]]
    _: KW_ONLY
    board: str = ""
    """By default the main board."""
    hides_tiles: bool = False
    """Whether layers and figures show everything. The host may then draw the board at any size."""


@dataclass(frozen=True)
class Stop:
    """A point on a figure's path. Whole rows and columns are the middles of cells."""

    row: float
    column: float
    _: KW_ONLY
    ticks: int = 0
    """How long it takes to get here. 0 is a jump."""
    scale: float = 1
    opacity: float = 1
    easing: Easing = "steady"


@dataclass(frozen=True)
class Figure:
    """Something over a board's cells, at a position or along a path of stops.

    Whenever that differs from the last scene, the host moves it there from where it is showing. A
    viewer who has just arrived sees it at its last stop, so end an effect at opacity 0.
    """

    id: str
    """It keeps it from scene to scene. A tile with this very id is left out."""
    appearance: str | Image | Caption
    at: tuple[float, float] | Stop | Sequence[Stop]
    _: KW_ONLY
    ticks: int = 0
    """How long it takes to glide to a position. Stops have their own."""
    board: str = ""
    """By default the main board."""
    width: float = 1
    height: float = 1

    @property
    def path(self) -> list[Stop]:
        """Its stops. A position is one."""
        match self.at:
            case (int() | float() as row, int() | float() as column):
                return [Stop(row, column, ticks=self.ticks)]
            case _ if self.ticks:
                raise ValueError("ticks goes with a row and a column; give each Stop its own")
            case Stop() as stop:
                return [stop]
            case [*given] if stops := [each for each in given if isinstance(each, Stop)]:
                if len(stops) == len(given):
                    return stops
        raise TypeError(f"at must be a row and a column, or stops, not {self.at!r}")


@dataclass(frozen=True)
class Cue:
    """A sound to play. Its number is larger than that of every earlier cue."""

    number: int
    sound: str


class Cues:
    """The latest sounds of a match, numbered so that the host can tell which are new."""

    def __init__(self) -> None:
        self._tail: deque[tuple[Cue, int | None]] = deque(maxlen=_CUES_KEPT)

    def play(self, sound: str) -> None:
        """Plays a sound to everyone."""
        self._push(sound, None)

    def play_to(self, seat: int, sound: str) -> None:
        """Plays a sound to one seat. The others can tell that a number was skipped."""
        # With no seat, everyone would hear a secret.
        if not isinstance(seat, int):
            raise TypeError(f"play_to needs a seat first, not {seat!r}")
        self._push(sound, seat)

    def heard_by(self, seat: int | None) -> list[Cue]:
        """Those of the last 16 that a seat, or with `None` an onlooker, may hear."""
        return [cue for cue, only in self._tail if only in (None, seat)]

    def _push(self, sound: str, only: int | None) -> None:
        number = self._tail[-1][0].number + 1 if self._tail else 1
        self._tail.append((Cue(number, sound), only))


@dataclass(frozen=True, kw_only=True)
class Pointing:
    """How a finger or a mouse plays. By default a phone shows the prompt and every action."""

    prompt: str | None = None
    """Words in place of the prompt's, which may be empty. A phone then has no field to type in."""
    needless_actions: Sequence[str] = ()
    """The ids of actions that need no button, as clicks do their work."""
    tap_action: str | None = None
    """What a tap on the main board does, in place of a click. A swipe is then an arrow key."""
    flick_action: str | None = None
    """What a quick swipe downwards does."""
    drag_action: str | None = None
    """What is pressed before the two clicks of a drag, such as to let go of what a tap picked."""
    own_columns: range | None = None
    """The viewer's own part of the main board, which a narrow screen shows large."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    """It must hide what the view hides, even in the ids and the order of its figures."""

    layers: Sequence[Layer] = ()
    """The lowest first."""
    figures: Sequence[Figure] = ()
    """The lowest first."""
    cues: Cues | Sequence[Cue] = ()
    pointing: Pointing = Pointing()
    tile_names: Mapping[str, str] = field(default_factory=dict)
    """What a screen reader says for each tile, by its id or the start of it, as for a picture."""
    page_panels: Sequence[Panel] = ()
    """What a page shows in place of the view's panels with their ids, such as a legend."""

    def heard_by(self, seat: int | None) -> Sequence[Cue]:
        """The cues that reach a viewer."""
        return self.cues.heard_by(seat) if isinstance(self.cues, Cues) else self.cues
