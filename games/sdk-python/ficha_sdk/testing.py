"""Plays a game under plain Python, as the host would, for unit tests."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Generic, TypeVar

from .games import Game, Player, Setup, Wait
from .inputs import Character, Click, Input, Line, Position, Press, Release, Verdict
from .languages import Language
from .manifests import Mode
from .scenes import Scene
from .views import Outcome, Time, View

__all__ = ["Table"]

G = TypeVar("G", bound=Game)

# The host gives up at the same point.
_MAX_ANIMATION_TICKS = 10_000


class Table(Generic[G]):
    """A match under test, in `mode` with its default settings but for those given.

    `settings` may also hold the two that the host adds: `players`, where their number can vary, and
    `strength`, an index into the mode's strengths, where the computer has a seat. `progress` is
    what the players have kept from earlier matches, by seat.

    Until `seat` is set, input goes to the first active seat and views are an onlooker's. In a
    turn-based mode each input is followed by the ticks of its animation; to look at an animation,
    call `game` directly. The computer's seats move only when asked to, by `auto`.
    """

    def __init__(
        self,
        game: type[G],
        mode: str,
        *,
        seed: int = 1,
        settings: Mapping[str, int | str] | None = None,
        progress: Mapping[int, str] | None = None,
    ) -> None:
        self.seat: int | None = None
        self.language = Language("en")
        self._mode = {each.id: each for each in game.describe(self.language).modes}[mode]
        given = dict(settings or {})
        named = game.present().default_strength
        strengths = list(self._mode.strengths)
        if self._mode.computer_seats and named in strengths:
            given.setdefault("strength", strengths.index(named))
        self.game = game(_setup(self._mode, seed, given, progress or {}))
        self._last_read = self._last_heard = 0
        self._finish_animation()

    def send(self, event: Input) -> Verdict:
        """Sends an input."""
        verdict = self.game.input(self._acting_seat(), event)
        self._finish_animation()
        return verdict

    def press(self, action: str) -> Verdict:
        """Presses an action, and lets a `hold` one go at once. To keep it down, use `send`."""
        seat = self._acting_seat()
        verdict = self.game.input(seat, Press(action))
        if any(each.id == action and each.trigger == "hold" for each in self._mode.actions):
            self.game.input(seat, Release(action))
        self._finish_animation()
        return verdict

    def line(self, text: str) -> Verdict:
        """Types a line and Enter, in the way that the seat's prompt takes them."""
        seat = self._acting_seat()
        prompt = self.game.view(seat, self.language).prompt
        if prompt is not None and prompt.kind == "characters":
            for character in text:
                self.game.input(seat, Character(character))
            text = ""
        verdict = self.game.input(seat, Line(text))
        self._finish_animation()
        return verdict

    def click(self, row: int, column: int) -> Verdict:
        """Clicks a cell of the main board."""
        return self.send(Click(self.view().board.id, Position(row, column)))

    def tick(self, ticks: int) -> None:
        """Lets `ticks` pass."""
        for _ in range(ticks):
            self.game.tick()

    def auto(self, strength: int | None = None, *, seed: int = 1, depth: int = 0) -> bool:
        """Has the computer player take one decision, by default at its strongest.

        There is no fuel here to end a search, so it plays the last plan of `Game.deepen` up to
        `depth`, or else that of `Game.suggest`. Returns whether it had anything to do.
        """
        strengths = range(len(self._mode.strengths))
        if not strengths:
            raise ValueError(f"the mode {self._mode.id} has no computer player")
        if strength is None:
            strength = strengths[-1]
        elif strength not in strengths:
            raise ValueError(f"the mode {self._mode.id} has no strength {strength!r}")
        seat = self._acting_seat()
        steps = self.game.suggest(seat, strength, Random(seed)).steps
        for reached in range(1, depth + 1):
            deeper = self.game.deepen(seat, strength, reached, Random(seed))
            if deeper is None:
                break
            steps = deeper.steps
        for step in steps:
            if isinstance(step, Wait):
                self.tick(step.ticks)
            else:
                self.game.input(seat, step)
        self._finish_animation()
        return bool(steps)

    def view(self) -> View:
        """What `seat` sees, in `language`."""
        return self.game.view(self.seat, self.language)

    def scene(self) -> Scene:
        """The scene that goes with `view`, with a list of the cues that `seat` may hear."""
        scene = type(self.game).scene(self.game, self.seat, self.language)
        return replace(scene, cues=scene.heard_by(self.seat))

    def sounds(self) -> list[str]:
        """The ids of the sounds that have been cued since the last call."""
        new = [cue for cue in self.scene().heard_by(self.seat) if cue.number > self._last_heard]
        self._last_heard = new[-1].number if new else self._last_heard
        return [cue.sound for cue in new]

    def tiles(self) -> list[list[str]]:
        """The ids of the main board's tiles, top row first."""
        return [[tile.id for tile in row] for row in self.view().board.rows]

    def picture(self) -> list[str]:
        """The main board in its ASCII glyphs, top row first."""
        board = self.view().board
        return ["".join(f"{tile.ascii:^{board.cell_width}}" for tile in row) for row in board.rows]

    def stat(self, stat: str) -> int | str | Time:
        """The value of the stat with this id."""
        return {each.id: each.value for each in self.view().stats}[stat]

    def messages(self) -> list[str]:
        """The messages that are new since the last call."""
        new = [message for message in self.view().messages if message.number > self._last_read]
        self._last_read = new[-1].number if new else self._last_read
        return [message.text for message in new]

    def outcome(self) -> Outcome | None:
        """The outcome, once there is one."""
        return self.view().outcome

    def _onlooker(self) -> View:
        return self.game.view(None, self.language)

    def _acting_seat(self) -> int:
        return next(iter(self._onlooker().active), 0) if self.seat is None else self.seat

    def _finish_animation(self) -> None:
        ticks = 0
        while not self._mode.real_time and self._onlooker().pace == "animating":
            if ticks == _MAX_ANIMATION_TICKS:
                raise AssertionError("the animation does not end")
            self.game.tick()
            ticks += 1


def _setup(
    mode: Mode, seed: int, given: Mapping[str, int | str], progress: Mapping[int, str]
) -> Setup:
    least, most = mode.seats
    settings: dict[str, int | str] = {setting.id: setting.default for setting in mode.settings}
    if least < most:
        settings["players"] = least
    if mode.computer_seats:
        settings["strength"] = len(mode.strengths) // 2
    if unknown := given.keys() - settings.keys():
        raise KeyError(f"no such setting: {', '.join(sorted(unknown))}")
    settings.update(given)
    seats = range(int(settings.pop("players", least)))
    players = [_player(mode, seat) for seat in seats]
    return Setup(mode.id, settings, seed, players, _progress=dict(progress))


def _player(mode: Mode, seat: int) -> Player:
    if seat not in mode.computer_seats:
        return Player(f"Player {seat + 1}")
    name = "Computer" if len(mode.computer_seats) == 1 else f"Computer {seat + 1}"
    return Player(name, computer=True)
