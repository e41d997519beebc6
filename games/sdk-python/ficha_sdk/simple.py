"""A first game: one player, one board, and a default for everything else."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from ._checks import mistake
from ._ids import id_of_class
from ._picker import Picker
from .assets import Assets, Frame, Picture, Sound
from .boards import Board, Tile
from .games import Game, Setup
from .inputs import DIRECTIONS, Click, Input, Position, Press, Verdict
from .languages import Language
from .manifests import Action, Manifest, Mode, arrows
from .scenes import Cues, Pointing, Scene
from .views import Finish, Messages, Outcome, Prompt, Stat, View

Thing = str | int | Tile
"""What a cell holds: "" for nothing, a picture's name, a short text or number, or a whole tile."""

Words = str | tuple[str, str]
"""A text, or its English and its Spanish."""

_EMPTY = Tile("empty", "·", ".", colour="muted")
_ID = re.compile("[a-z0-9][a-z0-9_-]*")


class SimpleGame(Game):
    """A game that keeps things in `self.board`, and changes them in `press`, `click` and `update`.

    It is a `Game`. To go beyond a default, replace that method, such as `view` or `describe`, and
    start from what `super()` returns.
    """

    id: ClassVar[str] = ""
    """Scores and saves are kept under it. By default it is made from the name of the class."""
    title: ClassVar[Words] = ""
    help: ClassVar[Words] = ""
    version: ClassVar[str] = ""
    author: ClassVar[str] = ""
    width: ClassVar[int] = 8
    height: ClassVar[int] = 8
    cell_width: ClassVar[int] = 2
    """How many characters fit in a cell."""
    keys: ClassVar[Sequence[str]] = ("up", "down", "left", "right", "space")
    """Those that reach `press`: each a character, or a name such as "enter"."""
    tick_rate: ClassVar[int] = 4
    """How often `update` is called, each second."""
    pictures: ClassVar[Mapping[str, Frame | Picture]] = {}
    glyphs: ClassVar[Mapping[str, str]] = {}
    """What shows for each picture, where a terminal has only text."""
    sounds: ClassVar[Mapping[str, Sound]] = {}

    score = 0

    def __init__(self, setup: Setup) -> None:
        self.dice = setup.dice()
        """All chance comes from here."""
        self.board: list[list[Thing]] = [[""] * self.width for _ in range(self.height)]
        """Rows from the top, as in `self.board[row][column]`."""
        self.__picker = Picker() if _has_only_clicks(type(self)) else None
        self.__followed = Position(0, 0)
        """What a board that is too large for the window scrolls to."""
        self.__cues = Cues()
        self.__news = Messages[Words]()
        self.__ending: tuple[Finish, Words] | None = None

    def press(self, key: str) -> Verdict | None:
        """Replace this to hear of each of `keys`."""
        return "rejected"

    def click(self, row: int, column: int) -> Verdict | None:
        """Replace this to hear of each click or tap on the board."""
        return "rejected"

    def update(self) -> None:
        """Replace this, and the game runs in real time."""

    def find(self, thing: Thing) -> list[Position]:
        """The cells that hold `thing`, row by row."""
        return [
            Position(row, column)
            for row, cells in enumerate(self.board)
            for column, cell in enumerate(cells)
            if cell == thing
        ]

    def drop(self, *things: Thing) -> None:
        """Puts each thing in a random empty cell, while there is one."""
        for thing in things:
            self.__tile(thing)
            if empty := self.find(""):
                row, column = self.dice.choose(empty)
                self.board[row][column] = thing

    def move(self, thing: Thing, direction: str) -> Thing | None:
        """Moves the first `thing` one cell, and returns what was there.

        At the edge of the board, or if `direction` is no arrow key, it stays and returns `None`.
        """
        places = self.find(thing)
        if not places:
            raise mistake(
                ValueError, f"There is no {thing!r} on the board", f"No hay {thing!r} en el tablero"
            )
        if direction not in DIRECTIONS and direction not in type(self).keys:
            raise mistake(
                ValueError,
                f'{direction!r} is no direction. Use "up", "down", "left" or "right"',
                f'{direction!r} no es una dirección. Use "up", "down", "left" o "right"',
            )
        start = places[0]
        if direction not in DIRECTIONS or not self.__is_on_board(end := start.step(direction)):
            return None
        found = self.board[end.row][end.column]
        self.board[start.row][start.column] = ""
        self.board[end.row][end.column] = thing
        self.__followed = end
        return found

    def play(self, sound: str) -> None:
        """Plays one of `sounds`."""
        if sound not in self.assets().sounds:
            raise mistake(
                ValueError, f"There is no {sound!r} in sounds", f"No hay {sound!r} en sounds"
            )
        self.__cues.play(sound)

    def say(self, words: Words) -> None:
        """Shows a message under the board."""
        self.__news.push(words)

    def win(self, words: Words = ("You win!", "¡Ha ganado!")) -> None:
        """Ends the match."""
        self.__ending = self.__ending or ("won", words)

    def lose(self, words: Words = ("Game over.", "Fin del juego.")) -> None:
        """Ends the match."""
        self.__ending = self.__ending or ("lost", words)

    def tie(self, words: Words = ("It is a draw.", "Empate.")) -> None:
        """Ends the match."""
        self.__ending = self.__ending or ("drawn", words)

    @classmethod
    def describe(cls, language: Language) -> Manifest:
        if not isinstance(cls.tick_rate, int):
            raise mistake(
                TypeError,
                "tick_rate must be a whole number. For a slower game, count the calls of update",
                "tick_rate debe ser un entero. Para ir más despacio, cuente las llamadas a update",
                clue="tick_rate",
            )
        keys = cls.keys if cls.press is not SimpleGame.press else ()
        actions = [_action_of(key, language) for key in keys]
        mode = Mode(
            "normal",
            "Normal",
            real_time=cls.update is not SimpleGame.update,
            tick_rate=cls.tick_rate,
            actions=Picker.actions(language) if _has_only_clicks(cls) else actions,
        )
        return Manifest(
            cls.id or id_of_class(cls.__name__),
            _worded(cls.title or cls.__name__, language),
            version=cls.version,
            author=cls.author,
            help=_worded(cls.help, language),
            modes=[mode],
        )

    @classmethod
    def assets(cls) -> Assets:
        return Assets(pictures=cls.pictures, sounds=cls.sounds)

    def input(self, seat: int, event: Input) -> Verdict:
        if self.__ending:
            return "rejected"
        if isinstance(event, Press) and not self.__picker:
            keys = (key for key in type(self).keys if _id_of(key) == event.action)
            return _verdict_of(self.press(next(keys, event.action)))
        cell = self.__picker.pick(event, self.__is_on_board) if self.__picker else None
        if isinstance(event, Click):
            cell = event.position
        if cell and self.__is_on_board(cell):
            return _verdict_of(self.click(*cell))
        return "accepted" if isinstance(event, Press) else "rejected"

    def tick(self) -> None:
        if not self.__ending:
            self.update()

    def view(self, seat: int | None, language: Language) -> View:
        self.__check_state()
        tiles = {
            thing: self.__tile(thing) for thing in {each for row in self.board for each in row}
        }
        rows = [[tiles[thing] for thing in row] for row in self.board]
        outcome = None
        if self.__ending:
            finish, words = self.__ending
            outcome = Outcome.solo(_worded(words, language), finish, self.score)
        cursor = self.__in_sight(self.__picker.cursor if self.__picker else None)
        follow = None if cursor else self.__in_sight(self.__followed)
        is_real_time = type(self).update is not SimpleGame.update
        question = Prompt(language.pick("Row and column, from 1", "Fila y columna, desde 1"))
        return View(
            Board("board", rows, cell_width=self.cell_width, cursor=cursor, follow=follow),
            prompt=question if self.__picker and not is_real_time and not outcome else None,
            stats=[Stat("score", language.pick("Score", "Puntos"), self.score)],
            messages=self.__news.word(lambda words: ("plain", _worded(words, language))),
            pace="running" if is_real_time else "idle",
            outcome=outcome,
        )

    def scene(self, seat: int | None, language: Language) -> Scene:
        pointing = Pointing(prompt="", needless_actions=Picker.IDS) if self.__picker else Pointing()
        return Scene(cues=self.__cues, pointing=pointing)

    def __check_state(self) -> None:
        if not isinstance(self.score, int):
            raise mistake(
                TypeError,
                f"self.score must be a whole number, not {self.score!r}",
                f"self.score debe ser un número entero, y es {self.score!r}",
                clue=".score",
            )
        if len({id(row) for row in self.board}) < len(self.board):
            raise mistake(
                ValueError,
                "The rows of self.board are one and the same list. Make a new one for each row",
                "Las filas de self.board son una misma lista. Cree una nueva para cada fila",
                clue=".board =",
            )

    def __in_sight(self, cell: Position | None) -> Position | None:
        return cell if cell and self.__is_on_board(cell) else None

    def __is_on_board(self, position: Position) -> bool:
        row, column = position
        return 0 <= row < len(self.board) and 0 <= column < len(self.board[row])

    def __tile(self, thing: Thing | None) -> Tile:
        if isinstance(thing, Tile):
            return thing
        if thing is None or thing == "":
            return _EMPTY
        text = str(thing)
        if text in self.assets().pictures:
            return Tile(text, self.glyphs.get(text, ""), "")
        if len(text) > self.cell_width:
            raise mistake(
                ValueError,
                f"There is no {text!r} in pictures, and as a text it is wider than cell_width",
                f"No hay {text!r} en pictures, y como texto es más ancho que cell_width",
                clue=text,
            )
        tile_id, is_ascii = _id_of(text), text.isascii() and text.isprintable()
        return Tile(tile_id, text, text if is_ascii else tile_id[-self.cell_width :])


def _has_only_clicks(game: type[SimpleGame]) -> bool:
    return game.click is not SimpleGame.click and game.press is SimpleGame.press


def _worded(words: Words, language: Language) -> str:
    return str(language.pick(words[0], words[1]) if isinstance(words, tuple | list) else words)


def _id_of(text: str) -> str:
    """A key or a glyph as an id. One that cannot be an id, such as "?", is named by its code."""
    if _ID.fullmatch(text.lower()):
        return text.lower()
    return "".join(f"u{ord(character):x}" for character in text)


def _action_of(key: str, language: Language) -> Action:
    if key in DIRECTIONS:
        return next(action for action in arrows(language, "repeat") if action.id == key)
    label = language.pick("Action", "Acción") if key == "space" else key.upper()
    return Action(_id_of(key), label, keys=[key])


def _verdict_of(returned: Verdict | None) -> Verdict:
    """Whatever a game does with an input is a move, unless it says otherwise."""
    return returned if returned == "rejected" or returned == "accepted" else "moved"
