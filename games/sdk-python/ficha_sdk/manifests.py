"""What a game says about itself. The host builds its menus, help and key bindings from this."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from .inputs import DIRECTIONS
from .languages import Language

Trigger = Literal["once", "repeat", "hold"]
Ranking = Literal["unranked", "highest-score", "lowest-score", "fastest", "most-wins"]


@dataclass(frozen=True)
class Action:
    """Something a player can do with one key."""

    id: str
    label: str
    _: KW_ONLY
    keys: Sequence[str | tuple[int, str]] = ()
    """Each a character or a name such as `space` or `page-up`; with a seat, for that seat only."""
    trigger: Trigger = "once"


def arrows(language: Language, trigger: Trigger = "once") -> list[Action]:
    """The actions `up`, `down`, `left` and `right`, on the arrow keys."""
    labels = language.pick("Up Down Left Right", "Arriba Abajo Izquierda Derecha").split()
    pairs = zip(DIRECTIONS, labels, strict=True)
    return [Action(way, label, keys=[way], trigger=trigger) for way, label in pairs]


@dataclass(frozen=True)
class ChoiceSetting:
    """One of `choices`, which are labels by id. With no `default`, it is the first."""

    id: str
    label: str
    choices: Mapping[str, str]
    default: str = ""

    def __post_init__(self) -> None:
        if not self.default:
            object.__setattr__(self, "default", next(iter(self.choices), ""))


@dataclass(frozen=True)
class NumberSetting:
    """A whole number from `least` to `most`."""

    id: str
    label: str
    least: int
    most: int
    default: int


@dataclass(frozen=True)
class TextSetting:
    """A line of at most `longest` characters."""

    id: str
    label: str
    longest: int
    default: str = ""


Setting = ChoiceSetting | NumberSetting | TextSetting


@dataclass(frozen=True)
class Mode:
    """A way to play. As it stands it is for one player, waits for input and ranks by score."""

    id: str
    title: str
    _: KW_ONLY
    summary: str = ""
    help: str = ""
    seats: tuple[int, int] = (1, 1)
    """The fewest and the most."""
    computer_seats: Sequence[int] = ()
    real_time: bool = False
    tick_rate: int = 30
    ranking: Ranking = "highest-score"
    accounts: bool = False
    win_points: int = 0
    settings: Sequence[Setting] = ()
    actions: Sequence[Action] = ()
    strengths: Mapping[str, str] = field(default_factory=dict)
    """The computer player's strengths as labels by id, weakest first."""


@dataclass(frozen=True)
class Manifest:
    """A game's description. The first mode is the default."""

    id: str
    title: str
    _: KW_ONLY
    modes: Sequence[Mode]
    summary: str = ""
    version: str = ""
    author: str = ""
    help: str = ""
    mode_heading: str = ""
