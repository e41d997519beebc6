"""Write a game for ficha: subclass `SimpleGame` or `Game`, and call `export_game`.

A game is a deterministic state machine. The host owns time, the seed, the terminal and storage, and
gives every game saves, replays and rewind in return. The names here follow the contract in `wit/`,
which documents each of them.

This SDK is under the MIT or the Apache 2.0 licence, as you choose. It needs Python 3.10 or later.
"""

from importlib.util import find_spec

from .assets import Assets, Frame, Paint, Picture, Samples, Sound, Voice, Wave, pixels
from .boards import Board, Colour, Emphasis, Hue, Place, Tile, draw
from .bots import Bot, Offer, Seating, Sight
from .dice import Dice
from .extras import FollowUp, Preferences
from .games import BadSettings, Game, Plan, Player, Setup, Wait, WrongPlayers
from .inputs import (
    DIRECTIONS,
    Backspace,
    Button,
    Character,
    Click,
    Input,
    Line,
    Position,
    Press,
    Release,
    SeatLeft,
    SeatReturned,
    Verdict,
)
from .languages import Language
from .manifests import (
    Action,
    ChoiceSetting,
    Manifest,
    Mode,
    NumberSetting,
    Ranking,
    Setting,
    TextSetting,
    Trigger,
    arrows,
)
from .scenes import Caption, Cue, Cues, Easing, Figure, Image, Layer, Pointing, Scene, Stop
from .simple import SimpleGame, Thing, Words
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
    "Assets",
    "Backspace",
    "BadSettings",
    "Board",
    "Bot",
    "Button",
    "Caption",
    "Character",
    "ChoiceSetting",
    "Click",
    "Colour",
    "Cue",
    "Cues",
    "Dice",
    "Easing",
    "Emphasis",
    "Figure",
    "Finish",
    "FollowUp",
    "Frame",
    "Game",
    "Hue",
    "Image",
    "Input",
    "Language",
    "Layer",
    "Line",
    "Manifest",
    "Message",
    "Messages",
    "Mode",
    "NumberSetting",
    "Offer",
    "Outcome",
    "Pace",
    "Paint",
    "Panel",
    "Picture",
    "Place",
    "Plan",
    "Player",
    "Pointing",
    "Position",
    "Preferences",
    "Press",
    "Prompt",
    "Ranking",
    "Release",
    "Samples",
    "Scene",
    "SeatLeft",
    "SeatReturned",
    "Seating",
    "Setting",
    "Setup",
    "Sight",
    "SimpleGame",
    "Sound",
    "Span",
    "Standing",
    "Stat",
    "Stop",
    "TextSetting",
    "Thing",
    "Tile",
    "Time",
    "Tone",
    "Trigger",
    "Verdict",
    "View",
    "Voice",
    "Wait",
    "Wave",
    "Words",
    "WrongPlayers",
    "arrows",
    "draw",
    "export_bot",
    "export_game",
    "pixels",
]


def export_game(game: type[Game]) -> None:
    """Makes `game` the component's game. Call it once, after the class.

    Under plain Python, as in a unit test, it exports nothing.
    """
    if find_spec("wit_world") is not None:
        from ._exports import install

        install(game)


def export_bot(bot: type[Bot]) -> None:
    """Makes `bot` the file's bot. Call it once, after the class."""
    if find_spec("wit_world") is not None:
        from ._exports import driver

        driver.accept_bot(bot)
