"""The glue, against generated bindings. `scripts/lint-python` puts them on the path."""

import sys
import unittest
from types import ModuleType
from unittest.mock import patch

from componentize_py_types import Err
from wit_world.imports import inputs, setups

import ficha_sdk as ficha
from ficha_sdk import _wire
from test_table import Spy

SETUP = setups.Setup("solo", [], 1, [setups.Player("Ana", False)])


def exported(game, source=""):
    app = ModuleType("game")
    exec(source, vars(app))
    with patch.dict(sys.modules, game=app):
        ficha.export_game(game)
    return app


class ExportsTest(unittest.TestCase):
    def test_the_app_exports_a_game_from_another_module(self):
        app = exported(Spy)
        self.assertEqual(app.Play().describe("en").id, "spy")
        app.Play().start(SETUP)
        self.assertEqual(len(app.Advisor().suggest(0, 0, 1).steps), 2)

    def test_a_game_promises_no_quiet_ticks_by_default(self):
        app = exported(Spy)
        app.Play().start(SETUP)
        self.assertEqual(app.QuietTime().quiet_ticks(), 0)

    def test_quiet_ticks_are_capped_at_what_the_contract_can_carry(self):
        class Quiet(Spy):
            def quiet_ticks(self):
                return self.promised

        app = exported(Quiet)
        app.Play().start(SETUP)
        for promised, sent in [(59, 59), (sys.maxsize, 2**32 - 1)]:
            Quiet.promised = promised
            self.assertEqual(app.QuietTime().quiet_ticks(), sent)

    def test_a_name_that_the_exports_need_is_refused(self):
        self.assertRaisesRegex(RuntimeError, "Play of its own", exported, Spy, "Play = 'mine'")

    def test_a_seat_is_removed_only_by_a_game_that_says_so(self):
        class Party(Spy):
            def remove_seat(self, seat):
                return seat == 2

        for game, removed in [(Spy, False), (Party, True)]:
            app = exported(game)
            app.Play().start(SETUP)
            self.assertIs(app.Leaving().remove_seat(2), removed)

    def test_without_the_app_it_says_where_to_call(self):
        self.assertRaisesRegex(RuntimeError, r"game\.py", ficha.export_game, Spy)

    def test_refusals_become_start_errors(self):
        for refusal, error in [
            (ficha.BadSettings("side", "seed"), setups.StartError_BadSettings(["side", "seed"])),
            (ficha.WrongPlayers(), setups.StartError_WrongPlayers()),
        ]:
            with patch.object(Spy, "__init__", side_effect=refusal):
                with self.assertRaises(Err) as raised:
                    exported(Spy).Play().start(SETUP)
                self.assertEqual(raised.exception.value, error)

    def test_inputs_cross_in_both_directions(self):
        click = inputs.Click("yard", inputs.Position(1, 2), inputs.Button.MIDDLE)
        for ours, theirs in [
            (ficha.Click("yard", ficha.Position(1, 2), "middle"), inputs.Input_Click(click)),
            (ficha.SeatLeft(), inputs.Input_Left()),
            (ficha.SeatReturned(), inputs.Input_Returned()),
        ]:
            self.assertEqual(_wire.read_input(theirs), ours)
            self.assertEqual(_wire.plan(ficha.Plan([ours])).steps[0].value, theirs)
