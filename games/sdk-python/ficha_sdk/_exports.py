"""Connects a `Game` to the component's exports. Only a build has the generated `wit_world`."""
# mypy: disable-error-code="import-not-found"

import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial, wraps
from inspect import signature
from random import Random
from typing import Any, ParamSpec, Protocol, TypeVar

from componentize_py_types import Err
from wit_world.exports import legal_moves
from wit_world.imports import inputs, setups

from . import _errors, _media_wire, _wire
from ._checks import each, mistake, of_type, optional_text, refusal, text, unsigned
from .bots import Bot
from .games import BadSettings, Game, WrongPlayers
from .languages import Language

P = ParamSpec("P")
T = TypeVar("T")

# The module that `ficha build` names to componentize-py, which looks there for the exports.
_APP = "game"
_LARGEST_U32 = 2**32 - 1
_LARGEST_U64 = 2**64 - 1
# The exports that the game's method does not share a name with.
_METHODS = {
    "start": "__init__",
    "list_moves": "legal_moves",
    "list_assets": "assets",
    "show_scene": "scene",
}


class Driver(Protocol):
    """Where the exports get their game, and what becomes of its errors."""

    def accept(self, game: type[Game]) -> None:
        """Takes the class that `export_game` was given."""

    def accept_bot(self, bot: type[Bot]) -> None:
        """Takes the class that `export_bot` was given."""

    def begin(self, export: str) -> type[Game]:
        """The game, as a call to `export` begins."""

    def stop(self, error: BaseException, export: str) -> None:
        """Reports an error that nothing caught."""


class _Project:
    """Drives a game that componentize-py builds together with its interpreter."""

    _game: type[Game]

    def accept(self, game: type[Game]) -> None:
        if _APP not in sys.modules:
            raise RuntimeError(f"call export_game in {_APP}.py, or in a module that it imports")
        self._game = game
        app = vars(sys.modules[_APP])
        for interface in interfaces(self):
            if interface.__name__ in app:
                raise RuntimeError(
                    f"{_APP}.py cannot have a {interface.__name__} of its own: rename it"
                )
            app[interface.__name__] = interface

    def accept_bot(self, bot: type[Bot]) -> None:
        raise RuntimeError("a bot is one file, and no project: give ficha the .py file itself")

    def begin(self, export: str) -> type[Game]:
        return self._game

    def stop(self, error: BaseException, export: str) -> None:
        """A traceback goes last in the log, where the host reads it."""
        report = _errors.report(error, getattr(self._game, method_of(export), None))
        print(report, end="", file=sys.stderr, flush=True)


driver: Driver = _Project()
"""The runtime for games of one file puts its own here."""


def method_of(export: str) -> str:
    """The name of the game's method that answers an export."""
    return _METHODS.get(export, export)


def install(game: type[Game]) -> None:
    """Makes `game` the one that the exports call."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise mistake(
            TypeError,
            "export_game needs the game's class, with no brackets after its name",
            "export_game necesita la clase del juego, sin paréntesis tras su nombre",
        )
    # These fail now, as only some terminals would call the method and find the mistake.
    if not _takes(game.assets, 0):
        raise mistake(
            TypeError,
            "assets must be a static method with no parameters, or be renamed",
            "assets debe ser un método estático sin parámetros, o llevar otro nombre",
        )
    if not _takes(game.scene, 3):
        raise mistake(
            TypeError,
            "scene must be a method of self, seat and language, or be renamed",
            "scene debe ser un método de self, seat y language, o llevar otro nombre",
        )
    driver.accept(game)


def _takes(method: Callable[..., object], count: int) -> bool:
    try:
        signature(method).bind(*range(count))
    except TypeError:
        return False
    return True


@dataclass
class Reporting:
    """Has `driver` report whatever goes wrong in a call to `export`, and then traps.

    `contextmanager` would not do, as it writes to the exception that passes, and `Err` is frozen.
    """

    driver: Driver
    export: str

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        sys.stdout.flush()
        if error is not None and not isinstance(error, Err):
            self.driver.stop(error, self.export)
            os.abort()


def interfaces(driver: Driver) -> list[type]:
    """The classes that componentize-py calls, one for each interface."""
    game: type[Game] = Game  # type: ignore[type-abstract]
    match: Game
    mode_id: str
    restored: dict[int, str] = {}

    def method(name: str) -> Any:
        """The match's method. A variable of its name, such as a counter `tick`, cannot hide it."""
        if callable(own := getattr(match, name)):
            return own
        inherited = (vars(each).get(name) for each in type(match).__mro__)
        return partial(next(filter(callable, inherited)), match)

    def _export(call: Callable[P, T]) -> Callable[P, T]:
        @wraps(call)
        def guarded(*arguments: P.args, **keywords: P.kwargs) -> T:
            nonlocal game
            with Reporting(driver, call.__name__):
                game = driver.begin(call.__name__)
                return call(*arguments, **keywords)

        return guarded

    class Play:
        @_export
        def describe(self, language: str) -> Any:
            return _wire.manifest(game.describe(Language(language)))

        @_export
        def start(self, setup: Any) -> None:
            nonlocal match, mode_id
            mode_id = setup.mode
            try:
                match = game(_wire.read_setup(setup, restored))
            except BadSettings as refusal:
                raise Err(setups.StartError_BadSettings(list(refusal.ids))) from refusal
            except WrongPlayers as refusal:
                raise Err(setups.StartError_WrongPlayers()) from refusal

        @_export
        def input(self, seat: int, event: Any) -> Any:
            return _wire.case(
                inputs.Verdict, method("input")(seat, _wire.read_input(event)), "input()"
            )

        @_export
        def tick(self, steps: int) -> None:
            tick = method("tick")
            for _ in range(steps):
                tick()

        @_export
        def view(self, seat: int | None, language: str) -> Any:
            return _wire.view(method("view")(seat, Language(language)))

    class Advisor:
        @_export
        def suggest(self, seat: int, strength: int, seed: int) -> Any:
            return _wire.plan(match.suggest(seat, strength, Random(seed)))

    class QuietTime:
        @_export
        def quiet_ticks(self) -> int:
            return min(int(game.quiet_ticks(match)), _LARGEST_U32)

    class Progress:
        @_export
        def restore(self, seat: int, progress: str) -> None:
            restored[seat] = progress

        @_export
        def progress_to_keep(self, seat: int, latest: str) -> str | None:
            return optional_text(game.progress_to_keep(match, seat, latest), "progress_to_keep()")

        @_export
        def offered_settings(self, mode: str, progress: str, language: str) -> Any:
            offered = game.offered_settings(mode, progress, Language(language))
            return _wire.settings(offered, "offered_settings()")

    class WhatNext:
        @_export
        def next_match(self, language: str) -> Any:
            follow_up = game.next_match(match, Language(language))
            if follow_up is None:
                return None
            modes = {mode.id: mode for mode in game.describe(Language(language)).modes}
            return _wire.follow_up(follow_up, modes[mode_id])

        @_export
        def table_settings(self, mode: str) -> list[str]:
            return each(game.table_settings(mode), str, "table_settings()")

    class Presentation:
        @_export
        def present(self) -> Any:
            return _wire.preferences(game.present())

    class Thinking:
        @_export
        def thinking_budget(self, strength: int) -> int:
            return min(int(game.thinking_budget(match, strength)), _LARGEST_U64)

        @_export
        def deepen(self, seat: int, strength: int, seed: int, depth: int) -> Any:
            plan = game.deepen(match, seat, strength, depth, Random(seed))
            return None if plan is None else _wire.plan(plan, "deepen()")

    class Leaving:
        @_export
        def remove_seat(self, seat: int) -> bool:
            return of_type(game.remove_seat(match, seat), bool, "remove_seat()")

    class Edition:
        @_export
        def rules_edition(self) -> int:
            return unsigned(game.rules_edition, 32, "rules_edition")

    class LegalMoves:
        @_export
        def lists_moves(self) -> bool:
            return game.legal_moves is not Game.legal_moves

        @_export
        def list_moves(self, seat: int) -> Any:
            moves = method("legal_moves")(seat)
            if not isinstance(moves, Mapping):
                raise refusal(moves, "legal_moves()", "a dict of plans", "un dict de planes")
            return [
                legal_moves.LegalMove(text(label, "label"), _wire.plan(plan, "legal_moves()[...]"))
                for label, plan in moves.items()
            ]

    class Staging:
        @_export
        def list_assets(self) -> Any:
            return _media_wire.assets(game.assets())

        @_export
        def show_scene(self, seat: int | None, language: str) -> Any:
            return _media_wire.scene(game.scene(match, seat, Language(language)), seat)

    return [
        Play,
        Advisor,
        QuietTime,
        Progress,
        WhatNext,
        Presentation,
        Thinking,
        Leaving,
        Edition,
        LegalMoves,
        Staging,
    ]
