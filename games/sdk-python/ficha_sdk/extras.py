"""What a game's optional methods return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class FollowUp:
    """The next match of the same mode. With an empty `label`, the host calls it the next level."""

    label: str = ""
    settings: Mapping[str, int | str] = field(default_factory=dict)
    """Those that change, by id. The others stay as they were."""


@dataclass(frozen=True, kw_only=True)
class Preferences:
    """How a game is best shown and controlled. As it stands it leaves everything to the host."""

    recommended_mode: str | None = None
    """The mode that the menu previews, and preselects for a newcomer."""
    board_scales: Mapping[str, int] = field(default_factory=dict)
    """By a board's id, how far it may be enlarged: 1 to 4."""
    tail_panels: Sequence[str] = ()
    """The panels that show their last lines when they do not fit."""
    letters_yield: bool = False
    """Whether a command prompt takes letters that are keys. Entered alone, one does its action."""
    resign_action: str | None = None
    """The action that the host's Resign presses. It must give up at once, in turn or out of it."""
    soft_drop_action: str | None = None
    """The action that repeats with no delay, at the player's soft drop speed."""
    default_strength: str | None = None
    """The computer's strength by default, if not the middle one."""
