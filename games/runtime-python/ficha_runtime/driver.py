"""Loads the game's source at the first call, and tells the host of its errors."""
# mypy: disable-error-code="import-not-found"

import ast
import os
import sys
from collections.abc import Iterable
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType

from wit_world.imports import host

from ficha_sdk import Bot, Game
from ficha_sdk._checks import clue_of, mistake

from . import chance, loops, methods
from .causes import cause_of, headline_of
from .importing import Importer

Frame = tuple[str, int, str]
"""A call in progress: its file, its line and its function."""


class SourceDriver:
    """Drives a game whose source comes from the host."""

    def __init__(self) -> None:
        self._game: type[Game] | None = None
        self._bot: type[Bot] | None = None
        self._files: dict[str, str] = {}
        self._file = self._source = ""

    def accept(self, game: type[Game]) -> None:
        self._game = game

    def accept_bot(self, bot: type[Bot]) -> None:
        if not (isinstance(bot, type) and issubclass(bot, Bot)):
            raise mistake(
                TypeError,
                "export_bot needs the bot's class, with no brackets after its name",
                "export_bot necesita la clase del bot, sin paréntesis tras su nombre",
            )
        self._bot = bot
        of_class = methods.line_with(self._source, f"class {bot.__name__}") or 1
        for call in ("introduce", "sit", "choose"):
            host.locate(
                call, self._file, methods.line_with(self._source, f"def {call}(") or of_class
            )

    def begin(self, export: str) -> type[Game]:
        self.begin_either(export)
        return self._game or Game

    def begin_either(self, export: str) -> type[Bot] | None:
        """The bot, if that is what the source has, as a call to `export` begins."""
        chance.begin(export)
        if not self._files:
            self._load()
        return self._bot

    def stop(self, error: BaseException, export: str) -> None:
        frames = self._own(reversed(list(walk_tb(error.__traceback__))))
        if isinstance(error, SyntaxError) and error.filename in self._files:
            frames = [(error.filename, error.lineno or 1, "")]
        elif not frames and (clue := clue_of(error)):
            spellings = (f'"{clue}"', f"'{clue}'", clue)
            lines = filter(None, (methods.line_with(self._source, each) for each in spellings))
            frames = [(self._file, line, "") for line in lines][:1]
        host.report(*cause_of(error), frames)
        print(headline_of(error), file=sys.stderr, flush=True)

    def _load(self) -> None:
        self._files = dict(host.files())
        self._file, self._source = next(iter(self._files.items()))
        importer = Importer(self._files, loops.turn_counter(self._check))
        sys.meta_path.append(importer)
        importer.run(sys.modules.setdefault("game", ModuleType("game")), self._file)
        if self._bot:
            return
        if self._game is None and "Bot)" in self._source:
            raise mistake(
                NameError,
                'The file must end by naming its bot, as in "ficha.export_bot(MyBot)"',
                'El archivo debe acabar nombrando su bot, como en "ficha.export_bot(MiBot)"',
                clue="class ",
            )
        if self._game is None:
            raise mistake(
                NameError,
                'The file must end by naming its game, as in "ficha.export_game(MyGame)"',
                'El archivo debe acabar nombrando su juego, como en "ficha.export_game(MiJuego)"',
                clue="class ",
            )
        for call, line in methods.lines_of_calls(self._game, self._file, self._source):
            host.locate(call, self._file, line)
        methods.check(self._game, "\n".join(self._files.values()))

    def _check(self) -> None:
        """Ends a call that is overdue. It raises nothing, as the game's loop might catch it."""
        if not host.is_overdue():
            return
        frames = self._own(walk_stack(sys._getframe()))
        for index, (file, line, function) in enumerate(frames):
            if loop := loops.while_around(ast.parse(self._files[file]), line):
                frames = [(file, loop, function), *frames[index + 1 :]]
                break
        sys.stdout.flush()
        host.report("", "", frames)
        os.abort()

    def _own(self, stack: Iterable[tuple[FrameType, int]]) -> list[Frame]:
        """The game's frames in `stack`. Its top level has no function's name."""
        places = ((frame.f_code, line) for frame, line in stack)
        return [
            (code.co_filename, line, "" if code.co_name == "<module>" else code.co_name)
            for code, line in places
            if code.co_filename in self._files
        ]
