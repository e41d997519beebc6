"""The class that a game implements, and how a match begins."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random

from .assets import Assets
from .dice import Dice
from .extras import FollowUp, Preferences
from .inputs import Input, Position, Verdict
from .languages import Language
from .manifests import Manifest, Setting
from .scenes import Scene
from .views import View


@dataclass(frozen=True)
class Player:
    """Who sits in a seat."""

    name: str
    _: KW_ONLY
    computer: bool = False


@dataclass(frozen=True)
class Setup:
    """All that a match starts from. The host has checked it against the manifest."""

    mode: str
    settings: Mapping[str, int | str]
    """By id. Where the computer has a seat, `strength` is an index into the mode's strengths."""
    seed: int
    players: Sequence[Player]
    _progress: Mapping[int, str] = field(default_factory=dict, kw_only=True)

    def dice(self) -> Dice:
        """Dice seeded for this match. Each call's start afresh, so make them once and keep them."""
        return Dice(self.seed)

    def rng(self) -> Random:
        """As `dice`, with all of `random`'s methods. Its numbers are Python's own."""
        return Random(self.seed)

    def choice(self, setting: str) -> str:
        """The id chosen for a choice setting."""
        return str(self.settings[setting])

    def number(self, setting: str) -> int:
        """The value of a number setting."""
        return int(self.settings[setting])

    def text(self, setting: str) -> str:
        """The value of a text setting."""
        return str(self.settings[setting])

    def progress(self, seat: int) -> str:
        """What `Game.progress_to_keep` has stored for the player in `seat`.

        A new player's is empty. It may come from an older version of the game, so treat what you
        cannot read as empty.
        """
        return self._progress.get(seat, "")


class BadSettings(Exception):
    """Raise it from `__init__`, with the ids of the settings whose values the game cannot use."""

    def __init__(self, *ids: str) -> None:
        super().__init__(*ids)
        self.ids = ids


class WrongPlayers(Exception):
    """Raise it from `__init__` when the mode cannot be played by this number of players."""


@dataclass(frozen=True)
class Wait:
    """A step of a plan that lets ticks pass."""

    ticks: int


@dataclass(frozen=True)
class Plan:
    """One decision of the computer player, and the cells that a hint points at."""

    steps: Sequence[Input | Wait] = ()
    _: KW_ONLY
    cells: Sequence[Position] = ()


class Game(ABC):
    """A game. An instance is one match.

    State must follow from the setup, the inputs and the ticks alone, so take all randomness from
    `Setup.dice`, and change nothing in `view` or `suggest`. The language can change during a match,
    so store what happened, and turn it into text in `view`. What it prints goes to the log.
    """

    rules_edition = 1
    """Raise it when a change makes old scores unfair to compare. The tables then start anew."""

    @staticmethod
    @abstractmethod
    def describe(language: Language) -> Manifest:
        """Says what the game is: its name, modes, settings and keys."""

    @abstractmethod
    def __init__(self, setup: Setup) -> None:
        """Begins a match, or raises `BadSettings` or `WrongPlayers`."""

    @abstractmethod
    def input(self, seat: int, event: Input) -> Verdict:
        """Takes one input, which may come from any seat at any time, even after the end."""

    def tick(self) -> None:  # noqa: B027 (a game with no animation needs none)
        """Advances one step of the mode's tick rate. It may be called after the end."""

    @abstractmethod
    def view(self, seat: int | None, language: Language) -> View:
        """Shows the match to a seat, or with `None` to an onlooker."""

    @staticmethod
    def assets() -> Assets:
        """The game's pictures and sounds. It must be playable without them.

        `Assets(pictures={"wall": ["nnN", "NNN"]}, sounds={"coin": "E5:60 B5"})`
        """
        return Assets()

    def scene(self, seat: int | None, language: Language) -> Scene:
        """Where the figures are now, and which sounds have been played, for the viewer of `view`.

        `Scene(figures=[Figure("hero", "hero", self.hero, ticks=6)], cues=self.cues)`
        """
        return Scene()

    def suggest(self, seat: int, strength: int, rng: Random) -> Plan:
        """Says what a computer player would do. `strength` indexes the mode's strengths."""
        return Plan()

    def legal_moves(self, seat: int) -> Mapping[str, Plan]:
        """All that `seat` may do now, each under a label, which has no language.

        Bots choose among them, and a mode with no strengths gets a computer player that does so at
        random. They and their order must follow from what that seat may know.
        """
        return {}

    def remove_seat(self, seat: int) -> bool:
        """The player in `seat` has resigned or forfeited, in a match of three or more.

        Take the seat out of play and return `True`, or change nothing and return `False`. The
        computer then plays it, if it can.
        """
        return False

    def quiet_ticks(self) -> int:
        """How many ticks can pass, if no input comes, with every view and scene just as it is now.

        The host sleeps for that long instead of asking for a view on every tick. Too small a
        number is always safe, and `ficha check` catches one that is too large. A view that shows
        `self.ticks // 60` stays the same for `59 - self.ticks % 60` ticks.
        """
        return 0

    def progress_to_keep(self, seat: int, latest: str) -> str | None:
        """After the outcome, the progress to store for the player in `seat`. `None` leaves it.

        It is a text of up to 64 KiB, which their later matches find in `Setup.progress`. Add this
        match to `latest`, which is what the host holds now. That is newer than the setup's if the
        player has finished other matches since this one began.
        """
        return None

    @staticmethod
    def offered_settings(mode: str, progress: str, language: Language) -> Sequence[Setting]:
        """Those settings of `mode` that differ from the manifest's, for a player with `progress`.

        Each may have a narrower range, fewer choices, other labels or another default. The values
        that it leaves out are locked.
        """
        return ()

    def next_match(self, language: Language) -> FollowUp | None:
        """After the outcome, the match to offer next, such as the next level."""
        return None

    @staticmethod
    def table_settings(mode: str) -> Sequence[str]:
        """The ids of the settings of `mode` whose values each have their own high-score table."""
        return ()

    @staticmethod
    def present() -> Preferences:
        """How the game is best shown and controlled."""
        return Preferences()

    def deepen(self, seat: int, strength: int, depth: int, rng: Random) -> Plan | None:
        """As `suggest`, from a search to `depth`, or `None` if this strength goes no further.

        After `suggest`, which should be quick, the host asks for a depth of 1, 2, 3 and so on while
        `thinking_budget` lasts, and plays the last plan that it got. A round that passes the budget
        is cut off and does no harm.
        """
        return None

    def thinking_budget(self, strength: int) -> int:
        """The fuel for all the rounds of `deepen` in one decision.

        One turn of a simple loop costs about 2,000, and the default lasts a few tenths of a second.
        The host gives no more than its limit for one call, which is usually 10**9.
        """
        return 500_000_000
