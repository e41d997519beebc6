"""Joins a `Game` to the component's exports. Only a build has the generated `wit_world`."""
# mypy: disable-error-code="import-not-found"

import os
import sys
import traceback
from collections.abc import Callable
from functools import wraps
from random import Random
from typing import Any, ParamSpec, TypeVar

from componentize_py_types import Err
from wit_world.imports import inputs, setups

from . import _wire
from .games import Game, Refusal
from .languages import Language

P = ParamSpec("P")
T = TypeVar("T")


def _export(call: Callable[P, T]) -> Callable[P, T]:
    """Flushes what the call printed, and has an exception end the log, where the host looks."""

    @wraps(call)
    def guarded(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            return call(*arguments, **keywords)
        except Err:
            raise
        except Exception:  # noqa: BLE001 (the game's own mistake, whatever it is)
            sys.stdout.flush()
            print(traceback.format_exc(), end="", file=sys.stderr, flush=True)
            os.abort()
        finally:
            sys.stdout.flush()

    return guarded


def exports(game: type[Game]) -> tuple[type, type]:
    """The classes that componentize-py calls, for the interfaces `play` and `advisor`."""
    match: Game

    class Play:
        @_export
        def describe(self, language: str) -> Any:
            return _wire.manifest(game.describe(Language(language)))

        @_export
        def start(self, setup: Any) -> None:
            nonlocal match
            try:
                match = game(_wire.read_setup(setup))
            except Refusal as refusal:
                if refusal.args:
                    raise Err(setups.StartError_BadSettings(list(refusal.args))) from refusal
                raise Err(setups.StartError_WrongPlayers()) from refusal

        @_export
        def input(self, seat: int, event: Any) -> Any:
            return _wire.case(inputs.Verdict, match.input(seat, _wire.read_input(event)))

        @_export
        def tick(self, steps: int) -> None:
            for _ in range(steps):
                match.tick()

        @_export
        def view(self, seat: int | None, language: str) -> Any:
            return _wire.view(match.view(seat, Language(language)))

    class Advisor:
        @_export
        def suggest(self, seat: int, strength: int, seed: int) -> Any:
            return _wire.plan(match.suggest(seat, strength, Random(seed)))

    return Play, Advisor
