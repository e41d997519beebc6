"""The extras, through the exports."""

import unittest
from random import Random

from wit_world.exports import presentation, what_next
from wit_world.imports import manifests, setups

import ficha_sdk as ficha
from test_exports import SETUP, exported
from test_table import Spy

NO_PREFERENCES = presentation.Preferences(None, [], [], False, None, None, None)
DEFAULTS = [None, [], None, [], NO_PREFERENCES, None, 500_000_000]


class Levels(Spy):
    def progress_to_keep(self, seat, latest):
        return f"{self.setup.progress(seat)}+{latest}"

    @staticmethod
    def offered_settings(mode, progress, language):
        return [ficha.NumberSetting("seed", f"{mode} {language.tag}", 1, int(progress), 1)]

    def next_match(self, language):
        return ficha.FollowUp(language.tag, {"seed": 5, "side": "blue", "home-town": "Quito"})

    @classmethod
    def table_settings(cls, mode):
        return (mode, "seed")

    @staticmethod
    def present():
        return ficha.Preferences(
            recommended_mode="live",
            board_scales={"yard": 2},
            tail_panels=("log",),
            letters_yield=True,
            resign_action="jump",
            soft_drop_action="jump",
            default_strength="gentle",
        )

    def deepen(self, seat, strength, depth, rng):
        return ficha.Plan([ficha.Line(f"{seat} {strength} {depth} {rng.random()}")])

    def thinking_budget(self, strength):
        return 1e9**strength


def started(game):
    app = exported(game)
    app.Play().start(SETUP)
    return app


def answers(game):
    """What the host gets from each of `NAMES`."""
    app = started(game)
    return [
        app.Progress().progress_to_keep(0, "1"),
        app.Progress().offered_settings("solo", "1", "en"),
        app.WhatNext().next_match("en"),
        app.WhatNext().table_settings("solo"),
        app.Presentation().present(),
        app.Thinking().deepen(0, 0, 1, 1),
        app.Thinking().thinking_budget(0),
    ]


class ExtrasTest(unittest.TestCase):
    def test_restored_progress_reaches_the_setup(self):
        app = exported(Levels)
        app.Progress().restore(0, "old")
        app.Play().start(SETUP)
        self.assertEqual(app.Progress().progress_to_keep(0, "new"), "old+new")
        self.assertEqual(app.Progress().progress_to_keep(1, "new"), "+new")

    def test_settings_are_offered_before_any_match(self):
        kind = manifests.SettingKind_Number(manifests.NumberSetting(1, 3, 1))
        self.assertEqual(
            exported(Levels).Progress().offered_settings("solo", "3", "es"),
            [manifests.Setting("seed", "solo es", kind)],
        )

    def test_a_follow_up_gives_each_setting_its_kind(self):
        settings = [
            setups.Chosen("seed", setups.SettingValue_Number(5)),
            setups.Chosen("side", setups.SettingValue_Choice("blue")),
            setups.Chosen("home-town", setups.SettingValue_Text("Quito")),
        ]
        self.assertEqual(
            started(Levels).WhatNext().next_match("es"), what_next.FollowUp("es", settings)
        )

    def test_tables_and_preferences_need_no_match(self):
        app = exported(Levels)
        self.assertEqual(app.WhatNext().table_settings("solo"), ["solo", "seed"])
        scales = [presentation.BoardScale("yard", 2)]
        self.assertEqual(
            app.Presentation().present(),
            presentation.Preferences("live", scales, ["log"], True, "jump", "jump", "gentle"),
        )

    def test_deepen_gets_its_depth_and_a_generator_from_the_seed(self):
        plan = started(Levels).Thinking().deepen(0, 1, 7, 3)
        self.assertEqual(plan.steps[0].value.value, f"0 1 3 {Random(7).random()}")

    def test_a_budget_is_a_whole_number_that_the_contract_can_carry(self):
        thinking = started(Levels).Thinking()
        self.assertIsInstance(thinking.thinking_budget(1), int)
        self.assertEqual([thinking.thinking_budget(n) for n in (1, 3)], [10**9, 2**64 - 1])


class DefaultsTest(unittest.TestCase):
    def test_a_game_without_extras_gets_the_defaults(self):
        self.assertEqual(answers(Spy), DEFAULTS)
