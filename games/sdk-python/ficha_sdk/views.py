"""What one viewer may know of a match at one moment."""

from collections import deque
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from .boards import Board, Colour, Emphasis, Place
from .languages import Language

Tone = Literal["plain", "good", "bad"]
Pace = Literal["idle", "animating", "running"]
Finish = Literal["won", "lost", "drawn", "finished"]

_MESSAGES_KEPT = 16


@dataclass(frozen=True)
class Time:
    """The value of a stat that shows as a clock."""

    milliseconds: int


@dataclass(frozen=True)
class Stat:
    """A figure that is always on show. With an empty label, only scripts see it."""

    id: str
    label: str
    value: int | str | Time


@dataclass(frozen=True)
class Span:
    """A run of text in one style."""

    text: str
    _: KW_ONLY
    colour: Colour | None = None
    background: Colour | None = None
    emphasis: tuple[Emphasis, ...] = ()


@dataclass(frozen=True)
class Panel:
    """Styled text beside the board."""

    id: str
    title: str
    lines: Sequence[Sequence[Span]]
    place: Place = "right"


@dataclass(frozen=True)
class Message:
    """Something that happened. Its number is larger than that of every earlier message."""

    number: int
    text: str
    tone: Tone = "plain"


class Messages:
    """The latest things that happened, kept in both languages and numbered for the view."""

    def __init__(self) -> None:
        self._tail: deque[tuple[Message, Message]] = deque(maxlen=_MESSAGES_KEPT)

    def add(self, english: str, spanish: str, tone: Tone = "plain") -> None:
        number = self._tail[-1][0].number + 1 if self._tail else 1
        self._tail.append((Message(number, english, tone), Message(number, spanish, tone)))

    def word(self, language: Language) -> list[Message]:
        """The messages for a `View`."""
        return [language.pick(*both) for both in self._tail]


@dataclass(frozen=True)
class Prompt:
    """A question for the active seat. At a `command`, the keys go on doing their actions."""

    text: str
    kind: Literal["command", "text", "characters"] = "command"
    secret: bool = False


@dataclass(frozen=True)
class Standing:
    """One seat's result."""

    finish: Finish
    rank: int
    score: int


@dataclass(frozen=True)
class Outcome:
    """The end of a match: one sentence, and a standing for each seat."""

    summary: str
    seats: Sequence[Standing]

    @staticmethod
    def solo(summary: str, finish: Finish, score: int) -> "Outcome":
        """The end of a match for one."""
        return Outcome(summary, [Standing(finish, 1, score)])

    @staticmethod
    def contest(summary: str, winner: int | None, scores: Sequence[int]) -> "Outcome":
        """A match that `winner` won and the others lost, or with `None` that all drew."""

        def standing(seat: int, score: int) -> Standing:
            if winner is None:
                return Standing("drawn", 1, score)
            return Standing("won", 1, score) if seat == winner else Standing("lost", 2, score)

        return Outcome(summary, [standing(seat, score) for seat, score in enumerate(scores)])


@dataclass
class View:
    """All that the host shows. With an outcome, nobody may act, nothing is asked and time stops."""

    board: Board
    _: KW_ONLY
    side_boards: Sequence[Board] = ()
    stats: Sequence[Stat] = ()
    panels: Sequence[Panel] = ()
    messages: Sequence[Message] = ()
    prompt: Prompt | None = None
    active: Sequence[int] = (0,)
    private: bool = False
    pace: Pace = "idle"
    outcome: Outcome | None = None

    def __post_init__(self) -> None:
        if self.outcome is not None:
            self.active, self.prompt, self.private, self.pace = (), None, False, "idle"
