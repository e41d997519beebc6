"""What an uncaught error leaves in the log."""

import io
import unittest
from contextlib import redirect_stderr, suppress
from dataclasses import replace
from unittest.mock import patch

import ficha_sdk as ficha
from test_exports import SETUP, exported
from test_table import Spy

HEADING = "Traceback (most recent call last):"


class Aborted(Exception):
    pass


def log_of(call):
    aborting = patch("os.abort", side_effect=Aborted)
    with aborting as abort, redirect_stderr(io.StringIO()) as log, suppress(Aborted):
        call()
    abort.assert_called_once()
    return log.getvalue().splitlines()


def log_of_running(code):
    class Faulty(Spy):
        def tick(self):
            exec(compile(code, "/0/rules.py", "exec"), {})

    play = exported(Faulty).Play()
    play.start(SETUP)
    return log_of(lambda: play.tick(1))


class ErrorsTest(unittest.TestCase):
    def test_only_the_frames_of_the_game_are_shown(self):
        log = log_of_running("1 / 0")
        self.assertEqual(log[0], HEADING)
        self.assertEqual(
            log[-2:],
            ['  File "rules.py", line 1, in <module>', "ZeroDivisionError: division by zero"],
        )
        self.assertNotIn("ficha_sdk", "".join(log))

    def test_the_last_line_has_the_name_and_the_whole_message(self):
        for code, last in [
            ("raise ValueError('one\\n  two\\n')", "ValueError: one two"),
            ("raise SystemExit(2)", "SystemExit: 2"),
            ("raise KeyError(1) from OSError('cause')", "KeyError: 1"),
            ("assert False", "AssertionError"),
            ("1 +* 2", "SyntaxError: invalid syntax"),
        ]:
            log = log_of_running(code)
            self.assertEqual((log[0], log[-1], log.count(last)), (HEADING, last, 1))

    def test_what_was_not_loaded_during_the_build_comes_with_advice(self):
        for code, advice in [
            ("import json.absent", "put `import json.absent` at the top"),
            ("from json import absent", "if it is a module, import it at the top"),
            ("open('absent.txt')", "read it at the top"),
            ("'é'.encode('absent')", 'put `codecs.lookup("absent")` at the top'),
        ]:
            self.assertIn(advice, log_of_running(code)[-1])
        self.assertNotIn("no files", log_of_running("from math import absent")[-1])

    def test_a_bad_return_value_names_the_call(self):
        class Faulty(Spy):
            def progress_to_keep(self, seat, latest):
                return 3

        app = exported(Faulty)
        app.Play().start(SETUP)
        log = log_of(lambda: app.Progress().progress_to_keep(0, ""))
        self.assertEqual(log[-1], "TypeError: progress_to_keep() must be of type str, not 3")
        self.assertIn("in progress_to_keep", "".join(log))

    def test_a_stat_of_the_wrong_type_is_named(self):
        class Faulty(Spy):
            def view(self, seat, language):
                return replace(super().view(seat, language), stats=[ficha.Stat("speed", "", 1.5)])

        play = exported(Faulty).Play()
        play.start(SETUP)
        self.assertRegex(log_of(lambda: play.view(0, "en"))[-1], r"^TypeError: .*speed.*1\.5$")
