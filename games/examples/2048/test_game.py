"""Unit tests, which need only Python: `python3 -m unittest`."""

import unittest
from random import Random

import computer
import rules
from ficha_sdk import Press
from ficha_sdk.testing import Table
from game import Twenty48

JAMMED = (2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4, 4, 2, 4, 2)


def table_with(top_row: tuple[int, ...], mode: str = "classic") -> Table[Twenty48]:
    table = Table(Twenty48, mode)
    table.game.grid = top_row + rules.EMPTY[len(top_row) :]
    return table


class RulesTest(unittest.TestCase):
    def test_the_nearest_pair_merges_first_and_only_once(self) -> None:
        for line, cells, points in [
            ((2, 2, 2, 0), (4, 2, 0, 0), 4),
            ((2, 2, 4, 8), (4, 4, 8, 0), 4),
            ((4, 4, 4, 4), (8, 8, 0, 0), 16),
            ((0, 2, 0, 2), (4, 0, 0, 0), 4),
            ((2, 4, 2, 0), (2, 4, 2, 0), 0),
        ]:
            self.assertEqual(rules.slide_line(line)[:2], (cells, points))

    def test_a_full_grid_is_stuck_only_with_no_pair_left(self) -> None:
        self.assertTrue(rules.is_stuck(JAMMED))
        self.assertFalse(rules.is_stuck(rules.put(JAMMED, 15, 4)))

    def test_slides_keep_the_sum_and_the_computer_sees_the_same_ones(self) -> None:
        rng = Random(1)
        for _ in range(300):
            grid = tuple(rng.choices((0, 0, 2, 4, 8), k=16))
            slides = {way: slid.cells for way in rules.WAYS if (slid := rules.slide(grid, way))}
            self.assertEqual(computer.slides(grid), slides)
            self.assertEqual({sum(cells) for cells in slides.values()}, {sum(grid)})


class GameTest(unittest.TestCase):
    def test_a_slide_that_moves_nothing_costs_nothing(self) -> None:
        table = table_with((2, 4))
        self.assertEqual((table.press("up"), table.line(" A ")), ("rejected", "rejected"))
        self.assertEqual(table.messages(), ["Nothing moves that way."])
        self.assertEqual((table.stat("moves"), sum(table.game.grid)), (0, 6))

    def test_tiles_are_shown_sliding_before_they_merge(self) -> None:
        table = table_with((8, 0, 0, 8))
        table.game.input(0, Press("left"))
        self.assertEqual(table.tiles()[0], ["8", "empty", "8", "empty"])
        table.tick(3)
        self.assertEqual((table.tiles()[0][0], table.view().pace), ("16", "idle"))

    def test_2048_wins_classic_but_endless_goes_on(self) -> None:
        for mode, finish in [("classic", "won"), ("endless", None)]:
            table = table_with((1024, 1024), mode)
            table.press("left")
            outcome = table.outcome()
            self.assertEqual(outcome and outcome.seats[0].finish, finish)
            self.assertEqual(table.stat("score"), 2048)

    def test_a_jammed_grid_loses(self) -> None:
        table = table_with(JAMMED)
        outcome = table.outcome()
        self.assertEqual(outcome and outcome.seats[0].finish, "lost")
        self.assertFalse(table.auto())
