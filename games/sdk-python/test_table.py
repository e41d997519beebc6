"""`Table` against the ways of the host, and the SDK's own small pieces of logic."""

import doctest
import unittest
from dataclasses import replace
from random import Random

import ficha_sdk as ficha
from ficha_sdk import Character, Click, Line, Position, Press, Release, Tile
from ficha_sdk.testing import Table

STRENGTHS = {"easy": "Easy", "fair": "Fair", "hard": "Hard"}
MODES = [
    ficha.Mode(
        "solo",
        "Solo",
        settings=[
            ficha.ChoiceSetting("side", "Side", {"red": "Red", "blue": "Blue"}),
            ficha.NumberSetting("seed", "Seeds", 1, 9, 4),
            ficha.TextSetting("home-town", "Town", 20, "Lima"),
        ],
        actions=[ficha.Action("run", "Run", trigger="hold"), ficha.Action("jump", "Jump")],
        strengths=STRENGTHS,
    ),
    ficha.Mode("live", "Live", real_time=True),
    ficha.Mode("duel", "Duel", seats=(2, 2), computer_seats=[1], strengths=STRENGTHS),
    ficha.Mode("party", "Party", seats=(3, 5), computer_seats=[1, 2], strengths=STRENGTHS),
]


class Spy(ficha.Game):
    """Notes what it is sent. Each move passes the turn, and only an onlooker sees it animate."""

    @staticmethod
    def describe(language):
        return ficha.Manifest("spy", "Spy", modes=MODES)

    def __init__(self, setup):
        self.setup, self.heard = setup, []
        self.turn = self.frames = self.animation = 0
        self.prompt = self.outcome = self.strength = None

    def input(self, seat, event):
        self.heard.append((seat, event))
        if isinstance(event, Release):
            return "accepted"
        self.turn = (self.turn + 1) % len(self.setup.players)
        self.frames = self.animation
        return "moved"

    def tick(self):
        self.heard.append("tick")
        self.frames -= 1

    def view(self, seat, language):
        rows = [[Tile("a", "●", "O"), Tile("b", "■", "[]")]]
        view = ficha.View(ficha.Board("yard", rows, cell_width=4), outcome=self.outcome)
        if seat is None:
            return replace(view, active=[self.turn], pace="animating" if self.frames else "idle")
        return replace(view, active=[], prompt=self.prompt)

    def suggest(self, seat, strength, rng):
        self.strength = strength
        return ficha.Plan([Press("jump"), ficha.Wait(1)])


class SetupTest(unittest.TestCase):
    def test_any_id_can_be_set_and_the_rest_keep_their_defaults(self):
        setup = Table(Spy, "solo", seed=7, settings={"seed": 2, "home-town": "Quito"}).game.setup
        self.assertEqual(setup.settings, {"side": "red", "seed": 2, "home-town": "Quito"})
        self.assertEqual(
            (setup.seed, setup.choice("side"), setup.number("seed"), setup.text("home-town")),
            (7, "red", 2, "Quito"),
        )

    def test_a_setting_that_the_host_would_not_offer_is_refused(self):
        for setting in ["colour", "strength", "players"]:
            with self.assertRaisesRegex(KeyError, setting):
                Table(Spy, "solo", settings={setting: 1})

    def test_a_computer_seat_has_a_name_and_the_middle_strength(self):
        setup = Table(Spy, "duel").game.setup
        self.assertEqual(setup.settings, {"strength": 1})
        self.assertEqual(
            setup.players, [ficha.Player("Player 1"), ficha.Player("Computer", computer=True)]
        )

    def test_players_and_strength_can_be_chosen(self):
        setup = Table(Spy, "party", settings={"players": 4, "strength": 0}).game.setup
        self.assertEqual(setup.settings, {"strength": 0})
        self.assertEqual(
            [player.name for player in setup.players],
            ["Player 1", "Computer 2", "Computer 3", "Player 4"],
        )

    def test_progress_is_by_seat_and_is_no_setting(self):
        setup = Table(Spy, "duel", progress={1: "3"}).game.setup
        self.assertEqual((setup.progress(0), setup.progress(1)), ("", "3"))
        self.assertEqual(setup.settings, {"strength": 1})

    def test_a_setup_made_by_position_has_no_progress(self):
        self.assertEqual(ficha.Setup("solo", {}, 1, [ficha.Player("Ana")]).progress(0), "")

    def test_a_choice_keeps_the_default_it_is_given(self):
        setting = ficha.ChoiceSetting("pace", "Pace", STRENGTHS, default="hard")
        self.assertEqual(setting.default, "hard")


class PlayTest(unittest.TestCase):
    def test_only_a_hold_action_is_released_and_before_its_animation(self):
        table = Table(Spy, "solo")
        table.game.animation = 1
        self.assertEqual((table.press("run"), table.press("jump")), ("moved", "moved"))
        self.assertEqual(
            table.game.heard,
            [(0, Press("run")), (0, Release("run")), "tick", (0, Press("jump")), "tick"],
        )

    def test_a_line_is_typed_by_one_seat_as_its_own_prompt_takes_it(self):
        for kind, events in [
            ("text", [Line("sí")]),
            ("characters", [Character("s"), Character("í"), Line("")]),
        ]:
            table = Table(Spy, "duel")
            table.game.prompt = ficha.Prompt("Well?", kind=kind)
            table.line("sí")
            self.assertEqual(table.game.heard, [(0, event) for event in events])

    def test_the_active_seat_acts_until_one_is_chosen(self):
        table = Table(Spy, "duel")
        table.click(0, 1)
        table.click(0, 1)
        table.seat = 1
        table.click(0, 1)
        click = Click("yard", Position(0, 1), "primary")
        self.assertEqual(table.game.heard, [(0, click), (1, click), (1, click)])

    def test_the_onlooker_says_when_a_turn_based_animation_ends(self):
        for mode, ticks in [("solo", 3), ("live", 0)]:
            table = Table(Spy, mode)
            table.seat, table.game.animation = 0, 3
            table.press("jump")
            self.assertEqual(table.game.heard.count("tick"), ticks)

    def test_an_animation_may_be_as_long_as_the_host_allows(self):
        table = Table(Spy, "solo")
        table.game.animation = 10_000
        table.press("jump")
        table.game.animation += 1
        with self.assertRaisesRegex(AssertionError, "does not end"):
            table.press("jump")

    def test_auto_is_the_strongest_unless_told(self):
        table = Table(Spy, "solo")
        table.game.animation = 1
        self.assertTrue(table.auto())
        self.assertEqual((table.game.strength, table.game.heard), (2, [(0, Press("jump")), "tick"]))
        table.auto(0)
        self.assertEqual(table.game.strength, 0)
        self.assertRaisesRegex(ValueError, "no strength 3", table.auto, 3)
        self.assertRaisesRegex(ValueError, "no computer player", Table(Spy, "live").auto)

    def test_auto_plays_the_last_plan_up_to_its_depth(self):
        class Deep(Spy):
            def deepen(self, seat, strength, depth, rng):
                return None if depth == 3 else ficha.Plan([Line(f"{depth} {rng.random()}")])

        draw = Random(7).random()
        for depth, event in [(0, Press("jump")), (1, Line(f"1 {draw}")), (9, Line(f"2 {draw}"))]:
            table = Table(Deep, "solo")
            table.game.animation = 1
            table.auto(seed=7, depth=depth)
            self.assertEqual(table.game.heard[0], (0, event))

    def test_picture_and_outcome(self):
        table = Table(Spy, "solo")
        self.assertEqual((table.picture(), table.outcome()), ([" O   [] "], None))
        table.game.outcome = ficha.Outcome.solo("Done.", "won", 3)
        self.assertEqual(table.outcome(), table.game.outcome)


class MessagesTest(unittest.TestCase):
    def test_numbers_keep_rising_after_old_messages_are_forgotten(self):
        messages = ficha.Messages[int]()
        self.assertIsNone(messages.last())
        for event in range(20):
            messages.push(event)
        worded = messages.word(lambda event: ("good", str(event)))
        self.assertEqual((len(worded), worded[0]), (16, ficha.Message(5, "4", "good")))
        self.assertEqual(messages.last(), 19)

    def test_the_example_in_the_reference(self):
        self.assertEqual(doctest.testmod(ficha.views, verbose=False).failed, 0)
