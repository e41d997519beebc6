"""Chance that is the same in every SDK."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ._checks import mistake

T = TypeVar("T")

_BITS = 2**64 - 1


class Dice:
    """A small seeded generator (SplitMix64).

    From one seed it gives the same numbers in the SDKs of Python, JavaScript, Rust and C, so one
    script can test a game that is written in any of them.
    """

    def __init__(self, seed: int) -> None:
        self._state = seed

    def roll(self, least: int, most: int) -> int:
        """A whole number from `least` to `most`, both included."""
        if not (isinstance(least, int) and isinstance(most, int) and least <= most):
            raise mistake(
                ValueError,
                f"roll needs two whole numbers, the smaller first, not {least!r} and {most!r}",
                f"roll necesita dos enteros, primero el menor, y recibió {least!r} y {most!r}",
            )
        return least + self._next() % (most - least + 1)

    def choose(self, items: Sequence[T]) -> T:
        """One of `items`."""
        if not items:
            raise mistake(
                IndexError, "there is nothing to choose from", "no hay nada entre lo que elegir"
            )
        return items[self.roll(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list of `items`, in a random order."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.roll(0, last)
            result[last], result[other] = result[other], result[last]
        return result

    def _next(self) -> int:
        bits = self._state = (self._state + 0x9E3779B97F4A7C15) & _BITS
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _BITS
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _BITS
        return bits ^ bits >> 31
