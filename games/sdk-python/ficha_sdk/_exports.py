"""Connects a `Game` to the component's exports. Only a build has the generated `wit_world`."""
# mypy: disable-error-code="import-not-found"

import os
import sys
import traceback
from collections.abc import Callable
from functools import wraps
from random import Random
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

from componentize_py_types import Err
from wit_world.imports import inputs, setups

from . import _wire
from .games import BadSettings, Game, WrongPlayers
from .languages import Language

P = ParamSpec("P")
T = TypeVar("T")

# The module that `ficha build` names to componentize-py, which looks there for the exports.
_APP = "game"
_LARGEST_U32 = 2**32 - 1


def _export(call: Callable[P, T]) -> Callable[P, T]:
    """Flushes what the call printed. A traceback goes last in the log, where the host reads it."""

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


def install(game: type[Game]) -> None:
    """Gives the app module the classes that componentize-py calls, one for each interface."""
    if _APP not in sys.modules:
        raise RuntimeError(f"call export_game in {_APP}.py, or in a module that it imports")
    # Properties and not globals, so that the game's own code may have a `Play` or an `Advisor`.
    properties = {each.__name__: _constant(each) for each in _interfaces(game)}
    sys.modules[_APP].__class__ = type("App", (ModuleType,), properties)


def _constant(value: type) -> property:
    return property(lambda _module: value)


def _interfaces(game: type[Game]) -> list[type]:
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
            except BadSettings as refusal:
                raise Err(setups.StartError_BadSettings(list(refusal.ids))) from refusal
            except WrongPlayers as refusal:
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

    # `ficha build` looks for this class to tell whether a project's SDK has the extras.
    class QuietTime:
        @_export
        def quiet_ticks(self) -> int:
            # Called through the class, as an older game may have a field with this name.
            return min(game.quiet_ticks(match), _LARGEST_U32)

    return [Play, Advisor, QuietTime]
