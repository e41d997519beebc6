"""Takes the pictures in docs/pictures from the real program, running in kitty.

Usage: screenshots.py FICHA_BINARY
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from play import wait_for_figure, wait_out_countdown
from windows import Kitty, Window

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
SIZE = (100, 34)


def follow_hints(window: Window, count: int) -> None:
    window.press("F2")
    window.see("Make it practice")
    window.press("Return")
    for _ in range(count):
        window.see("(F2")
        # Another key follows, or quick presses of F2 would look like a held key.
        window.press("F2", "F9", "F2")
    window.see("(F2")
    window.press("F2")


def menu(window: Window) -> None:
    window.see("PacMan")
    window.press("Down", "Down", "Down")
    window.see("Eat every dot")


def candy(window: Window) -> None:
    window.see("Primer bocado")


def tetris(window: Window) -> None:
    wait_out_countdown(window)
    window.press("c")
    follow_hints(window, 16)


def ghosts(window: Window) -> None:
    window.see("choose a ghost")
    for turn, move in enumerate(("2 2\n3 2\n", "2 4\n3 4\n", "1 2\n2 2\n"), start=1):
        window.type(move)
        wait_for_figure(window, "Moves (of 300)", (2 * turn).__eq__)
        window.see("Guest, choose")
    window.type("3 4\n")
    window.see("move the ghost")


def pacman(window: Window) -> None:
    wait_out_countdown(window)
    window.press("Left")
    wait_for_figure(window, "Score", lambda score: score >= 30)
    window.press("Up")
    wait_for_figure(window, "Score", lambda score: score >= 60)


SCENES: dict[Callable[[Window], None], str] = {
    menu: "",
    candy: "play candy --mode journey --seed 3 --lang es",
    tetris: "play tetris --mode computer --seed 12 --set strength=hard",
    ghosts: "play ghosts --mode computer --seed 2",
    pacman: "play pacman --mode deluxe --seed 1",
}


def main() -> None:
    for scene, arguments in SCENES.items():
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(LANG="C.UTF-8", FICHA_HOME=folder)
            window = Kitty([sys.argv[1], *arguments.split()], Path(folder), SIZE)
            try:
                scene(window)
                path = PICTURES / f"{scene.__name__}.png"
                subprocess.run(["import", "-window", window.id, path], check=True)
            finally:
                window.close()


if __name__ == "__main__":
    main()
