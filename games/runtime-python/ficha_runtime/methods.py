"""Finds a game's methods in its source, and catches those that would never be called."""

from collections.abc import Iterator
from difflib import get_close_matches

from ficha_sdk import Game, SimpleGame
from ficha_sdk._checks import mistake
from ficha_sdk._exports import method_of

# fmt: off
_EXPORTS = [
    "describe", "start", "input", "tick", "view", "suggest", "quiet_ticks", "progress_to_keep",
    "offered_settings", "next_match", "table_settings", "present", "thinking_budget", "deepen",
    "remove_seat", "list_moves", "list_assets", "show_scene",
]
# fmt: on
_OF_SIMPLE_GAME = {"input": ["press", "click"], "tick": ["update"]}
# "veiw" is this alike to "view".
_LIKENESS = 0.75


def lines_of_calls(game: type[Game], file: str, source: str) -> Iterator[tuple[str, int]]:
    """Each of the contract's calls, with the line of its method, or else of the class."""
    of_class = line_with(source, f"class {game.__name__}") or 1
    for export in _EXPORTS:
        names = [method_of(export), *_OF_SIMPLE_GAME.get(export, [])]
        codes = (getattr(getattr(game, name, None), "__code__", None) for name in names)
        line = next((code.co_firstlineno for code in codes if code and code.co_filename == file), 0)
        # A decorated method begins at its decorator.
        if line and source.split("\n")[line - 1].lstrip().startswith("@"):
            line += 1
        if not line and export == "list_assets":
            line = line_with(source, " pictures = ") or 0
        yield export.replace("_", "-"), line or of_class


def check(game: type[Game], source: str) -> None:
    """Fails if `game` has a member that nothing uses, with nearly the name of one of the SDK's."""
    bases = [SimpleGame, Game] if issubclass(game, SimpleGame) else [Game]
    known = [name for base in bases for name in vars(base) if name[0] != "_" or name == "__init__"]
    left_to_sdk = {_plain(name): name for name in known if name not in vars(game)}
    for name in vars(game):
        is_pythons = name.startswith("__") and not callable(vars(game)[name])
        is_read = any(use in source for use in (f".{name}", f'"{name}"', f"'{name}'"))
        if is_pythons or is_read or name.startswith(("_abc_", "__annotate")) or name in known:
            continue
        for near in get_close_matches(_plain(name), left_to_sdk, 1, _LIKENESS):
            meant = left_to_sdk[near]
            raise mistake(
                NameError,
                f'Nothing uses "{name}". Did you mean "{meant}"?',
                f'Nada usa "{name}". ¿Quiso decir "{meant}"?',
                clue=f"def {name}(" if callable(vars(game)[name]) else f" {name} =",
            )


def line_with(source: str, text: str) -> int | None:
    """The first line that has `text`."""
    at = source.find(text)
    return None if at < 0 else source.count("\n", 0, at) + 1


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
