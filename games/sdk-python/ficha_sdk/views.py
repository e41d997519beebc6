"""What one viewer may know of a match at one moment."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Literal, TypeVar

from .boards import Board, Colour, Emphasis, Place

T = TypeVar("T")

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
    _: KW_ONLY
    place: Place = "right"


@dataclass(frozen=True)
class Message:
    """Something that happened. Its number is larger than that of every earlier message."""

    number: int
    text: str
    tone: Tone = "plain"


class Messages(Generic[T]):
    """The latest things that happened, as values of your own type, numbered for the view.

    >>> messages = Messages[int]()
    >>> messages.push(30)
    >>> messages.word(lambda points: ("good", f"{points} points"))
    [Message(number=1, text='30 points', tone='good')]
    """

    def __init__(self) -> None:
        self._tail: deque[tuple[int, T]] = deque(maxlen=_MESSAGES_KEPT)

    def push(self, event: T) -> None:
        """Adds a message, and forgets all but the last 16."""
        self._tail.append((self._tail[-1][0] + 1 if self._tail else 1, event))

    def last(self) -> T | None:
        """The latest event."""
        return self._tail[-1][1] if self._tail else None

    def word(self, word: Callable[[T], tuple[Tone, str]]) -> list[Message]:
        """The messages for a `View`, given the tone and the text of each event."""
        worded = ((number, word(event)) for number, event in self._tail)
        return [Message(number, text, tone) for number, (tone, text) in worded]


@dataclass(frozen=True)
class Prompt:
    """A question for the active seat. At a `command`, the keys go on doing their actions."""

    text: str
    _: KW_ONLY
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
