"""Write a game for ficha: subclass `Game`, call `export_game`, and test it with plain Python.

A game is a deterministic state machine. The host owns time, the seed, the terminal and storage, and
gives every game saves, replays and rewind in return. The names here follow the contract in `wit/`,
which documents each of them.

This SDK is under the MIT or the Apache 2.0 licence, as you choose. It needs Python 3.10 or later.
"""

from importlib.util import find_spec

from .boards import Board, Colour, Emphasis, Hue, Place, Tile, draw
from .games import Game, Plan, Player, Refusal, Setup, Wait
from .inputs import (
    DIRECTIONS,
    Backspace,
    Button,
    Character,
    Click,
    Input,
    Left,
    Line,
    Position,
    Press,
    Release,
    Returned,
    Verdict,
)
from .languages import Language
from .manifests import (
    Action,
    ChoiceSetting,
    Manifest,
    Mode,
    NumberSetting,
    Setting,
    TextSetting,
    arrows,
)
from .views import (
    Finish,
    Message,
    Messages,
    Outcome,
    Pace,
    Panel,
    Prompt,
    Span,
    Standing,
    Stat,
    Time,
    Tone,
    View,
)

__all__ = [
    "DIRECTIONS",
    "Action",
    "Backspace",
    "Board",
    "Button",
    "Character",
    "ChoiceSetting",
    "Click",
    "Colour",
    "Emphasis",
    "Finish",
    "Game",
    "Hue",
    "Input",
    "Language",
    "Left",
    "Line",
    "Manifest",
    "Message",
    "Messages",
    "Mode",
    "NumberSetting",
    "Outcome",
    "Pace",
    "Panel",
    "Place",
    "Plan",
    "Player",
    "Position",
    "Press",
    "Prompt",
    "Refusal",
    "Release",
    "Returned",
    "Setting",
    "Setup",
    "Span",
    "Standing",
    "Stat",
    "TextSetting",
    "Tile",
    "Time",
    "Tone",
    "Verdict",
    "View",
    "Wait",
    "arrows",
    "draw",
    "export_game",
]


def export_game(game: type[Game]) -> tuple[type, type]:
    """Makes `game` the component's game. End `game.py` with `Play, Advisor = export_game(...)`.

    Under plain Python, as in a unit test, it exports nothing.
    """
    if find_spec("wit_world") is None:
        return object, object
    from ._exports import exports

    return exports(game)
