"""Checks on what a game returns. The toolchain would trap without a word on a wrong type."""

from collections.abc import Callable, Iterable, Sequence
from reprlib import repr as brief
from typing import Any, TypeVar

T = TypeVar("T")


def mistake(kind: type[Exception], english: str, spanish: str, clue: str = "") -> Exception:
    """An error that the SDK words itself, in both of the host's languages.

    `clue` is text on the line to blame, for when no code of the game's is running.
    """
    error = kind(english)
    vars(error).update(spanish=spanish, clue=clue)
    return error


def in_spanish(error: BaseException) -> str | None:
    """The Spanish of an error that `mistake` made."""
    return vars(error).get("spanish")


def clue_of(error: BaseException) -> str | None:
    """The clue of an error that `mistake` made."""
    return vars(error).get("clue")


def refusal(value: object, name: str, english: str, spanish: str) -> Exception:
    """Says that `value`, called `name`, is not what `english` and `spanish` describe."""
    found = brief(value)
    return mistake(
        TypeError,
        f"{name} must be {english}, not {found}",
        f"{name} debe ser {spanish}, y es {found}",
    )


def of_type(value: object, kind: type[T], name: str) -> T:
    if isinstance(value, kind):
        return value
    raise refusal(value, name, f"of type {kind.__name__}", f"de tipo {kind.__name__}")


def text(value: object, name: str) -> str:
    return of_type(value, str, name)


def optional_text(value: object, name: str) -> str | None:
    return None if value is None else text(value, name)


def whole(value: object, least: int, most: int, name: str) -> int:
    if isinstance(value, int) and least <= value <= most:
        return value
    raise refusal(value, name, f"an int from {least} to {most}", f"un int de {least} a {most}")


def unsigned(value: object, bits: int, name: str) -> int:
    return whole(value, 0, (1 << bits) - 1, name)


def signed(value: object, name: str) -> int:
    return whole(of_type(value, int, name), -(2**63), 2**63 - 1, name)


def number(value: object, name: str) -> float:
    if isinstance(value, int | float):
        return float(value)
    raise refusal(value, name, "a number", "un número")


def items(value: object, kind: type[T], name: str) -> list[T]:
    """A `str` is refused, though it is a sequence of `str`."""
    if isinstance(value, str) or not isinstance(value, Sequence):
        raise refusal(value, name, "a list", "una lista")
    return each(value, kind, name)


def each(value: object, kind: type[T], name: str) -> list[T]:
    """As `items`, from anything that a loop can go through."""
    if not isinstance(value, Iterable):
        raise refusal(value, name, "a list", "una lista")
    return [
        item if isinstance(item, kind) else of_type(item, kind, f"{name}[{index}]")
        for index, item in enumerate(value)
    ]


def naming(kind: str, name: object, convert: Callable[..., T], *values: Any) -> T:
    """Calls `convert`, and says whose mistake it was if that fails."""
    try:
        return convert(*values)
    except (TypeError, ValueError) as error:
        owner, spanish = f"{kind} {name!r}", in_spanish(error) or error
        clue = clue_of(error) or ""
        raise mistake(type(error), f"{owner}: {error}", f"{owner}: {spanish}", clue) from None
