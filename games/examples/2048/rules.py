"""The rules of 2048: a square of numbers that slide and merge."""

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

SIZE = 4
WAYS = ("up", "down", "left", "right")
CHANCE_OF_A_FOUR = 0.1

Grid = tuple[int, ...]
"""The cells row by row from the top left, with 0 for an empty one."""

EMPTY: Grid = (0,) * SIZE**2


class TileMove(NamedTuple):
    """Where a tile went, as places in its line or as cells of the grid."""

    value: int
    start: int
    end: int


class Slide(NamedTuple):
    """What a slide leaves of a line or of the grid."""

    cells: tuple[int, ...]
    points: int
    moves: tuple[TileMove, ...]


@cache
def lines(way: str) -> tuple[tuple[int, ...], ...]:
    """The cells of each row or column, from the edge that tiles slide towards."""
    rows = [tuple(range(row * SIZE, (row + 1) * SIZE)) for row in range(SIZE)]
    along = rows if way in ("left", "right") else list(zip(*rows, strict=True))
    return tuple(line if way in ("left", "up") else line[::-1] for line in along)


@lru_cache(maxsize=20_000)
def slide_line(line: tuple[int, ...]) -> Slide:
    """Slides towards the start. Equal neighbours merge, nearest pair first, and only once."""
    cells: list[int] = []
    moves = []
    points, may_merge = 0, False
    for start, value in enumerate(line):
        if not value:
            continue
        if may_merge and cells[-1] == value:
            cells[-1] *= 2
            points += cells[-1]
            may_merge = False
        else:
            cells.append(value)
            may_merge = True
        moves.append(TileMove(value, start, len(cells) - 1))
    return Slide((*cells, *[0] * (len(line) - len(cells))), points, tuple(moves))


def slide(grid: Grid, way: str) -> Slide | None:
    """The grid after a slide, or `None` if nothing would move."""
    cells, points = list(grid), 0
    moves: list[TileMove] = []
    for line in lines(way):
        slid = slide_line(tuple(grid[cell] for cell in line))
        for cell, value in zip(line, slid.cells, strict=True):
            cells[cell] = value
        points += slid.points
        moves += (TileMove(value, line[start], line[end]) for value, start, end in slid.moves)
    return None if tuple(cells) == grid else Slide(tuple(cells), points, tuple(moves))


def is_stuck(grid: Grid) -> bool:
    return 0 not in grid and not any(slide(grid, way) for way in ("up", "left"))


def empty_cells(grid: Grid) -> list[int]:
    return [cell for cell, value in enumerate(grid) if not value]


def put(grid: Grid, cell: int, value: int) -> Grid:
    return (*grid[:cell], value, *grid[cell + 1 :])


def spawn(grid: Grid, rng: Random) -> Grid:
    """Adds a 2, or now and then a 4, on an empty cell."""
    return put(grid, rng.choice(empty_cells(grid)), 4 if rng.random() < CHANCE_OF_A_FOUR else 2)
