"""Checks on what a game returns. The toolchain would trap without a word on a wrong type."""

from collections.abc import Callable, Sequence
from reprlib import repr as brief
from typing import Any, TypeVar

T = TypeVar("T")


def of_type(value: object, kind: type[T], name: str) -> T:
    if isinstance(value, kind):
        return value
    raise TypeError(f"{name} must be of type {kind.__name__}, not {brief(value)}")


def whole(value: object, least: int, most: int, name: str) -> int:
    if isinstance(value, int) and least <= value <= most:
        return value
    raise ValueError(f"{name} must be an int from {least} to {most}, not {brief(value)}")


def number(value: object, name: str) -> float:
    if isinstance(value, int | float):
        return float(value)
    raise TypeError(f"{name} must be a number, not {brief(value)}")


def items(value: object, kind: type[T], name: str) -> list[T]:
    """A `str` is refused, though it is a sequence of `str`."""
    if isinstance(value, str) or not isinstance(value, Sequence):
        raise TypeError(f"{name} must be a list, not {brief(value)}")
    return [of_type(item, kind, f"each of {name}") for item in value]


def naming(kind: str, name: object, convert: Callable[..., T], *values: Any) -> T:
    """Calls `convert`, and says whose mistake it was if that fails."""
    try:
        return convert(*values)
    except (TypeError, ValueError) as error:
        raise type(error)(f"the {kind} {name!r}: {error}") from None
