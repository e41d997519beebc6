"""Connects a `Game` to the component's exports. Only a build has the generated `wit_world`."""
# mypy: disable-error-code="import-not-found"

import os
import sys
from collections.abc import Callable
from functools import wraps
from inspect import signature
from random import Random
from typing import Any, ParamSpec, TypeVar

from componentize_py_types import Err
from wit_world.imports import inputs, setups

from . import _errors, _media_wire, _wire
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
    _require_method(game.assets, 0, "assets must be a static method with no parameters")
    _require_method(game.scene, 3, "scene must be a method of self, seat and language")
    app = vars(sys.modules[_APP])
    for interface in _interfaces(game):
        if interface.__name__ in app:
            raise RuntimeError(
                f"{_APP}.py cannot have a {interface.__name__} of its own: rename it"
            )
        app[interface.__name__] = interface


def _require_method(method: Callable[..., object], count: int, rule: str) -> None:
    """Fails in the build, as only some terminals would call the method and find the mistake."""
    try:
        signature(method).bind(*range(count))
    except TypeError:
        raise TypeError(f"{rule}, or be renamed") from None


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
            kept = game.progress_to_keep(match, seat, latest)
            if kept is None or isinstance(kept, str):
                return kept
            raise TypeError(f"progress_to_keep must return str or None, not {type(kept).__name__}")

        @_export
        def offered_settings(self, mode: str, progress: str, language: str) -> Any:
            offered = game.offered_settings(mode, progress, Language(language))
            return [_wire.setting(each) for each in offered]

    class WhatNext:
        @_export
        def next_match(self, language: str) -> Any:
            follow_up = game.next_match(match, Language(language))
            if follow_up is None:
                return None
            modes = {each.id: each for each in game.describe(Language(language)).modes}
            return _wire.follow_up(follow_up, modes[mode_id])

        @_export
        def table_settings(self, mode: str) -> list[str]:
            return list(game.table_settings(mode))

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
            return None if plan is None else _wire.plan(plan)

    class Leaving:
        @_export
        def remove_seat(self, seat: int) -> bool:
            removed = game.remove_seat(match, seat)
            if isinstance(removed, bool):
                return removed
            raise TypeError(f"remove_seat must return True or False, not {type(removed).__name__}")

    class Staging:
        @_export
        def list_assets(self) -> Any:
            return _media_wire.assets(game.assets())

        @_export
        def show_scene(self, seat: int | None, language: str) -> Any:
            return _media_wire.scene(game.scene(match, seat, Language(language)), seat)

    return [Play, Advisor, QuietTime, Progress, WhatNext, Presentation, Thinking, Leaving, Staging]
