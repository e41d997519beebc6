"""The computer player: it looks a few slides ahead, averaging over where the new tile may come."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from rules import SIZE, Grid, empty_cells, put, slide_line

STUCK = -1e9
CELLS_TRIED = 4
"""Of the places where a new tile may come, at most this many are tried."""
CROWDED = 3
"""With no more empty cells than this, it looks one slide further."""


def choose(grid: Grid, rng: Random) -> str | None:
    """The best way to slide, or `None` if there is none."""
    depth = 2 if grid.count(0) <= CROWDED else 1
    options = slides(grid)
    return max(options, key=lambda way: expected_value(options[way], depth, rng), default=None)


def expected_value(grid: Grid, depth: int, rng: Random) -> float:
    """The value of a grid that awaits its new tile, with `depth` more slides played well."""
    if depth == 0:
        return sum(map(line_value, rows(grid) + columns(grid)))
    cells = empty_cells(grid)
    cells = rng.sample(cells, CELLS_TRIED) if len(cells) > CELLS_TRIED else cells
    total = 0.0
    for cell in cells:
        replies = slides(put(grid, cell, 2)).values()
        total += max((expected_value(reply, depth - 1, rng) for reply in replies), default=STUCK)
    return total / len(cells)


@lru_cache(maxsize=20_000)
def line_value(line: tuple[int, ...]) -> float:
    """A good line has room, pairs to merge, few large tiles, and numbers that only rise or fall."""
    ranks = [max(value.bit_length() - 1, 0) for value in line]
    steps = [later**4 - earlier**4 for earlier, later in pairwise(ranks)]
    disorder: int = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0))
    pairs = sum(one == other for one, other in pairwise(filter(None, ranks)))
    large_tiles: float = sum(rank**3.5 for rank in ranks)
    return 25 * ranks.count(0) + 120 * pairs - 4 * disorder - large_tiles


def slides(grid: Grid) -> dict[str, Grid]:
    """The grid after each slide that moves something. Faster than `rules.slide`: no tile moves."""
    across, down = rows(grid), columns(grid)
    after = {
        "up": sum(columns(towards_start(down)), ()),
        "down": sum(columns(towards_end(down)), ()),
        "left": towards_start(across),
        "right": towards_end(across),
    }
    return {way: slid for way, slid in after.items() if slid != grid}


def towards_start(lines: list[Grid]) -> Grid:
    return sum([slide_line(line).cells for line in lines], ())


def towards_end(lines: list[Grid]) -> Grid:
    return sum([slide_line(line[::-1]).cells[::-1] for line in lines], ())


def rows(grid: Grid) -> list[Grid]:
    return [grid[start : start + SIZE] for start in range(0, len(grid), SIZE)]


def columns(grid: Grid) -> list[Grid]:
    return [grid[start::SIZE] for start in range(SIZE)]
