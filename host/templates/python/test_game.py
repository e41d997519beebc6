"""Unit tests, which need only Python: `python3 -m unittest`."""

import unittest

from ficha_sdk import Position
from ficha_sdk.testing import Table
from game import Lights


class LightsTest(unittest.TestCase):
    def test_a_switch_flips_its_light_and_those_next_to_it(self) -> None:
        table = Table(Lights, "puzzle")
        table.game.switches = {Position(0, 0)}
        table.line("1 2")
        self.assertEqual(table.tiles()[0], ["off", "off", "on", "off", "off"])
        self.assertEqual(table.tiles()[1], ["on", "on", "off", "off", "off"])

    def test_a_wrong_line_costs_nothing(self) -> None:
        table = Table(Lights, "puzzle")
        self.assertEqual(table.line("6 1"), "rejected")
        self.assertEqual(table.messages(), ["Type two numbers, 1 to 5."])
        self.assertEqual(table.stat("moves"), 0)
