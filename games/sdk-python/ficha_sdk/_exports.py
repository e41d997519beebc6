"""Connects a `Game` to the component's exports. Only a build has the generated `wit_world`."""
# mypy: disable-error-code="import-not-found"

import os
import sys
from collections.abc import Callable
from functools import cache, wraps
from inspect import signature
from random import Random
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

from componentize_py_types import Err
from wit_world.imports import inputs, setups

from . import _errors, _wire
from .games import BadSettings, Game, WrongPlayers
from .languages import Language

P = ParamSpec("P")
T = TypeVar("T")

# The module that `ficha build` names to componentize-py, which looks there for the exports.
_APP = "game"
_LARGEST_U32 = 2**32 - 1
_LARGEST_U64 = 2**64 - 1


def _export(call: Callable[P, T]) -> Callable[P, T]:
    """Flushes what the call printed. A traceback goes last in the log, where the host reads it."""

    @wraps(call)
    def guarded(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            return call(*arguments, **keywords)
        except Err:
            raise
        except BaseException as error:  # noqa: BLE001 (the game's own mistake, whatever it is)
            sys.stdout.flush()
            print(_errors.report(error), end="", file=sys.stderr, flush=True)
            os.abort()
        finally:
            sys.stdout.flush()

    return guarded


def install(game: type[Game]) -> None:
    """Gives the app module the classes that componentize-py calls, one for each interface."""
    if _APP not in sys.modules:
        raise RuntimeError(f"call export_game in {_APP}.py, or in a module that it imports")
    # Properties and not globals, so that the game's own code may have a `Play` or a `Progress`.
    properties = {each.__name__: _for_the_tool(each) for each in _interfaces(game)}
    sys.modules[_APP].__class__ = type("App", (ModuleType,), properties)


def _for_the_tool(interface: type) -> property:
    name = interface.__name__

    def get(app: ModuleType) -> Any:
        # componentize-py asks from outside Python. A caller in Python means the game's own.
        from_python = sys._getframe().f_back is not None
        return vars(app).get(name, interface) if from_python else interface

    return property(get, lambda app, value: vars(app).update({name: value}))


@cache
def _optional(game: type[Game], name: str) -> Callable[..., Any]:
    """The game's method for an extra, or the default if an older game has other uses for the name.

    It is taken from the class, which a field of the match cannot hide.
    """
    default: Callable[..., Any] = getattr(Game, name)
    own: Callable[..., Any] = getattr(game, name)
    if not callable(own):
        return default
    try:
        signature(own).bind(*signature(default).parameters)
    except (TypeError, ValueError):
        print(f"{game.__name__}.{name} is ignored: it does not take what Game.{name} takes")
        return default
    return own


def _interfaces(game: type[Game]) -> list[type]:
    match: Game
    mode_id: str
    restored: dict[int, str] = {}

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
            return min(int(_optional(game, "quiet_ticks")(match)), _LARGEST_U32)

    class Progress:
        @_export
        def restore(self, seat: int, progress: str) -> None:
            restored[seat] = progress

        @_export
        def progress_to_keep(self, seat: int, latest: str) -> str | None:
            kept = _optional(game, "progress_to_keep")(match, seat, latest)
            if kept is None or isinstance(kept, str):
                return kept
            raise TypeError(f"progress_to_keep must return str or None, not {type(kept).__name__}")

        @_export
        def offered_settings(self, mode: str, progress: str, language: str) -> Any:
            offered = _optional(game, "offered_settings")(mode, progress, Language(language))
            return [_wire.setting(each) for each in offered]

    class WhatNext:
        @_export
        def next_match(self, language: str) -> Any:
            follow_up = _optional(game, "next_match")(match, Language(language))
            if follow_up is None:
                return None
            modes = {each.id: each for each in game.describe(Language(language)).modes}
            return _wire.follow_up(follow_up, modes[mode_id])

        @_export
        def table_settings(self, mode: str) -> list[str]:
            return list(_optional(game, "table_settings")(mode))

    class Presentation:
        @_export
        def present(self) -> Any:
            return _wire.preferences(_optional(game, "present")())

    class Thinking:
        @_export
        def thinking_budget(self, strength: int) -> int:
            return min(int(_optional(game, "thinking_budget")(match, strength)), _LARGEST_U64)

        @_export
        def deepen(self, seat: int, strength: int, seed: int, depth: int) -> Any:
            plan = _optional(game, "deepen")(match, seat, strength, depth, Random(seed))
            return None if plan is None else _wire.plan(plan)

    return [Play, Advisor, QuietTime, Progress, WhatNext, Presentation, Thinking]
