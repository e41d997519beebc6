"""Plays a game under plain Python, as the host would, for unit tests."""

from random import Random
from typing import Generic, TypeVar

from .games import Game, Player, Setup, Wait
from .inputs import Click, Input, Line, Position, Press, Verdict
from .languages import Language
from .views import Time, View

G = TypeVar("G", bound=Game)

_LONGEST_ANIMATION = 10_000


class Table(Generic[G]):
    """A match under test, in `mode` with its default settings but for those given.

    Until `seat` is set, input goes to the first active seat and views are an onlooker's. In a
    turn-based mode each input is followed by the ticks of its animation; to look at an animation,
    call `game` directly.
    """

    def __init__(self, game: type[G], mode: str, seed: int = 1, **settings: int | str) -> None:
        self.seat: int | None = None
        self.language = Language("en")
        self._mode = {each.id: each for each in game.describe(self.language).modes}[mode]
        defaults = {setting.id: setting.default for setting in self._mode.settings}
        if unknown := settings.keys() - defaults.keys():
            raise KeyError(f"no such setting: {', '.join(sorted(unknown))}")
        seats, computers = range(self._mode.seats[0]), self._mode.computer_seats
        players = [Player(f"Player {seat + 1}", seat in computers) for seat in seats]
        self.game = game(Setup(mode, defaults | settings, seed, players))
        self._last_read = 0
        self._settle()

    def send(self, event: Input) -> Verdict:
        verdict = self.game.input(self._acting_seat(), event)
        self._settle()
        return verdict

    def press(self, action: str) -> Verdict:
        return self.send(Press(action))

    def line(self, text: str) -> Verdict:
        return self.send(Line(text))

    def click(self, row: int, column: int) -> Verdict:
        """Clicks a cell of the main board."""
        return self.send(Click(Position(row, column), self.view().board.id))

    def tick(self, ticks: int) -> None:
        for _ in range(ticks):
            self.game.tick()

    def auto(self, strength: int = 0, seed: int = 1) -> bool:
        """Has the computer player take one decision. Returns whether it had anything to do."""
        seat = self._acting_seat()
        steps = self.game.suggest(seat, strength, Random(seed)).steps
        for step in steps:
            if isinstance(step, Wait):
                self.tick(step.ticks)
            else:
                self.game.input(seat, step)
        self._settle()
        return bool(steps)

    def view(self) -> View:
        return self.game.view(self.seat, self.language)

    def tiles(self) -> list[list[str]]:
        """The ids of the main board's tiles, top row first."""
        return [[tile.id for tile in row] for row in self.view().board.rows]

    def stat(self, stat: str) -> int | str | Time:
        return {each.id: each.value for each in self.view().stats}[stat]

    def messages(self) -> list[str]:
        """The messages that are new since the last call."""
        new = [message for message in self.view().messages if message.number > self._last_read]
        self._last_read = new[-1].number if new else self._last_read
        return [message.text for message in new]

    def _acting_seat(self) -> int:
        return next(iter(self.view().active), 0) if self.seat is None else self.seat

    def _settle(self) -> None:
        for _ in range(_LONGEST_ANIMATION):
            if self._mode.real_time or self.view().pace != "animating":
                return
            self.game.tick()
        raise AssertionError("the animation does not end")
