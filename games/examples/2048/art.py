"""How the tiles look."""

from functools import cache

from ficha_sdk import Hue, Tile

CELL_WIDTH = 8
HUES: tuple[Hue, ...] = ("ink", "cyan", "green", "yellow", "orange", "red", "pink")
SOLID_FROM = 256
"""Smaller tiles are outlines, so that the large ones stand out."""
SOLID_HUES: tuple[Hue, ...] = ("cyan", "green", "orange", "yellow", "pink")


@cache
def tile(value: int, is_new: bool = False) -> Tile:
    """The tile for `value`. Its id is the number, with `-new` on the one that came last."""
    if not value:
        return Tile("empty", "·", ".", colour="muted", sprites=(("", "·", ""),))
    name, rank, inner = str(value), value.bit_length() - 2, CELL_WIDTH - 2
    top, side, bottom = ("╭┄╮", "┆", "╰┄╯") if is_new else ("╭─╮", "│", "╰─╯")
    box = (edge(top), f"{side}{name:^{inner}}{side}", edge(bottom))
    is_solid = value >= SOLID_FROM
    solid = SOLID_HUES[(value // SOLID_FROM).bit_length() % len(SOLID_HUES) - 1]
    return Tile(
        f"{name}-new" if is_new else name,
        name,
        f"({name})" if is_new else name,
        colour="paper" if is_solid else HUES[rank],
        background=solid if is_solid else None,
        emphasis=("bold",),
        sprites=(box,),
    )


def edge(parts: str) -> str:
    return parts[0] + parts[1] * (CELL_WIDTH - 2) + parts[2]
