"""Makes the functions of `random` follow the match's seed, so that replays are exact.

A call that must change no state, such as `view`, draws from a generator of its own.
"""

import random
from collections.abc import Callable
from typing import Any

_CHANGE_STATE = {"restore", "start", "input", "tick", "remove_seat", "sit", "choose"}

# By whether the call may change state. Each is seeded by the sandbox, on first use.
_generators: dict[bool, random.Random] = {}
_changes_state = False


def take_over_random() -> None:
    for name in random.__all__:
        if hasattr(random.Random, name):
            setattr(random, name, _of_this_call(name))


def begin(export: str) -> None:
    global _changes_state
    _changes_state = export in _CHANGE_STATE
    _generators.pop(False, None)


def _of_this_call(method: str) -> Callable[..., Any]:
    def draw(*arguments: Any, **keywords: Any) -> Any:
        if _changes_state not in _generators:
            _generators[_changes_state] = random.Random()
        return getattr(_generators[_changes_state], method)(*arguments, **keywords)

    return draw
