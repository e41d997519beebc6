"""Loads the game's source at the first call, and tells the host of its errors."""
# mypy: disable-error-code="import-not-found"

import ast
import os
import sys
from collections.abc import Iterable
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType

from wit_world.imports import host

from ficha_sdk import Game
from ficha_sdk._checks import clue_of, mistake

from . import chance, loops, methods
from .causes import cause_of, headline_of

Frame = tuple[str, int, str]
"""A call in progress: its file, its line and its function."""


class SourceDriver:
    """Drives a game of one file."""

    def __init__(self) -> None:
        self._game: type[Game] | None = None
        self._file = self._source = ""

    def accept(self, game: type[Game]) -> None:
        self._game = game

    def begin(self, export: str) -> type[Game]:
        chance.begin(export)
        return self._game or self._load()

    def stop(self, error: BaseException, export: str) -> None:
        frames = self._own(reversed(list(walk_tb(error.__traceback__))))
        if isinstance(error, SyntaxError) and error.filename == self._file:
            frames = [(self._file, error.lineno or 1, "")]
        elif not frames and (clue := clue_of(error)):
            spellings = (f'"{clue}"', f"'{clue}'", clue)
            lines = filter(None, (methods.line_with(self._source, each) for each in spellings))
            frames = [(self._file, line, "") for line in lines][:1]
        print(headline_of(error), file=sys.stderr, flush=True)
        host.report(*cause_of(error), frames)

    def _load(self) -> type[Game]:
        self._file, self._source = host.files()[0]
        tree = ast.parse(self._source, self._file)
        loops.watch(tree)
        module = sys.modules["game"] = ModuleType("game")
        vars(module).update({"__file__": self._file, loops.TURN: loops.turn_counter(self._check)})
        exec(compile(tree, self._file, "exec"), vars(module))
        if self._game is None:
            raise mistake(
                NameError,
                'the file must end by naming its game, as in "ficha.export_game(MyGame)"',
                'el archivo debe acabar nombrando su juego, como en "ficha.export_game(MiJuego)"',
                clue="class ",
            )
        for call, line in methods.lines_of_calls(self._game, self._file, self._source):
            host.locate(call, self._file, line)
        methods.check(self._game, self._source)
        return self._game

    def _check(self) -> None:
        """Ends a call that is overdue. It raises nothing, as the game's loop might catch it."""
        if not host.is_overdue():
            return
        frames, tree = self._own(walk_stack(sys._getframe())), ast.parse(self._source)
        for index, (file, line, function) in enumerate(frames):
            if loop := loops.while_around(tree, line):
                frames = [(file, loop, function), *frames[index + 1 :]]
                break
        sys.stdout.flush()
        host.report("", "", frames)
        os.abort()

    def _own(self, stack: Iterable[tuple[FrameType, int]]) -> list[Frame]:
        """The game's frames in `stack`. Its top level has no function's name."""
        return [
            (self._file, line, "" if frame.f_code.co_name == "<module>" else frame.f_code.co_name)
            for frame, line in stack
            if frame.f_code.co_filename == self._file
        ]
