"""The language that the player reads."""

from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Language:
    """A BCP 47 tag, such as `es` or `es-MX`."""

    tag: str

    def pick(self, english: T, spanish: T) -> T:
        """`spanish` for Spanish, and `english` for any other language."""
        return spanish if self.tag.lower().split("-")[0] == "es" else english
