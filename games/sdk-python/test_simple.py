"""`SimpleGame` and `Dice`."""

import unittest

import ficha_sdk as ficha
from ficha_sdk.testing import Table


class CazaDelÑu(ficha.SimpleGame):
    keys = ("left", "right", "?")
    sounds = {"ding": "C5"}

    def __init__(self, setup):
        super().__init__(setup)
        self.board = [["@", 7, ""]]

    def press(self, key):
        if key == "?":
            self.say(("Go right.", "A la derecha."))
        if self.move("@", key) == 7:
            self.score += 7
            self.play("ding")
            self.win()


class SimpleTest(unittest.TestCase):
    def test_dice_give_the_numbers_that_they_give_in_every_sdk(self):
        dice = ficha.Dice(1)
        self.assertEqual([dice.roll(1, 6) for _ in range(5)], [6, 2, 1, 6, 4])
        self.assertEqual(dice.shuffled(range(5)), [4, 2, 0, 1, 3])
        self.assertEqual(dice.choose("abc"), "b")
        self.assertRaisesRegex(ValueError, "the smaller first", dice.roll, 6, 1)

    def test_the_manifest_comes_from_the_class(self):
        manifest = CazaDelÑu.describe(ficha.Language("en"))
        self.assertEqual((manifest.id, manifest.title), ("caza-del-niu", "CazaDelÑu"))
        self.assertEqual([each.id for each in manifest.modes[0].actions], ["left", "right", "u3f"])

    def test_a_game_with_update_runs_in_real_time_until_it_ends(self):
        class Timer(ficha.SimpleGame):
            def update(self):
                self.score += 1
                if self.score == 3:
                    self.lose()

        table = Table(Timer, "normal")
        table.tick(10)
        self.assertEqual(table.stat("score"), 3)

    def test_a_thing_stays_at_the_edge_and_takes_what_it_moves_onto(self):
        table = Table(CazaDelÑu, "normal")
        table.press("left")
        table.press("u3f")
        self.assertEqual(table.tiles(), [["u40", "7", "empty"]])
        self.assertEqual(table.messages(), ["Go right."])
        table.press("right")
        self.assertEqual((table.tiles(), table.sounds()), ([["empty", "u40", "empty"]], ["ding"]))
        self.assertEqual(table.view().outcome.summary, "You win!")
        self.assertEqual(table.press("right"), "rejected")

    def test_things_are_dropped_only_into_empty_cells(self):
        game = Table(CazaDelÑu, "normal").game
        game.drop("a", "b")
        self.assertEqual(game.board, [["@", 7, "a"]])

    def test_a_game_with_only_clicks_is_also_played_by_keys_and_by_typing(self):
        class Marks(ficha.SimpleGame):
            width = height = 2

            def click(self, row, column):
                self.board[row][column] = "x"
                if len(self.find("x")) == 3:
                    self.tie()

        table = Table(Marks, "normal")
        self.assertIsNone(table.view().board.cursor)
        for action in ("choose", "right", "right", "choose"):
            table.press(action)
        self.assertEqual(table.view().board.cursor, (0, 1))
        verdicts = [table.line(text) for text in ("3 1", "x", " 2, 1")]
        self.assertEqual(verdicts, ["rejected", "rejected", "moved"])
        self.assertEqual(table.tiles(), [["empty", "x"], ["x", "empty"]])
        table.line("1 1")
        self.assertEqual(table.view().outcome.seats[0].finish, "drawn")
