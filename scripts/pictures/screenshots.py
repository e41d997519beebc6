"""Takes the pictures in docs/pictures from the real program, running in tmux.

Usage: screenshots.py FICHA_BINARY
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from render import render

COLUMNS, ROWS = 80, 24
PATIENCE_SECONDS = 60
PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"


class Window:
    """ficha in a tmux server of its own, with files of its own."""

    def __init__(self, binary: str, folder: str) -> None:
        self.binary = binary
        self.folder = folder
        self.environment = {"PATH": os.environ["PATH"], "FICHA_HOME": folder, "LANG": "C.UTF-8"}

    def tmux(self, *arguments: str) -> str:
        command = ["tmux", "-u", "-f", os.devnull, "-S", f"{self.folder}/tmux", *arguments]
        return subprocess.check_output(command, env=self.environment, text=True)

    def start(self, arguments: str) -> None:
        command = f"TERM=tmux-256color {shlex.quote(self.binary)} {arguments}"
        self.tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), command)

    def wait(self, condition: Callable[[str], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition(screen := self.tmux("capture-pane", "-p")):
            if time.monotonic() > deadline:
                sys.exit(f"The screen never became what was wanted:\n{screen}")
            time.sleep(0.02)

    def press(self, *keys: str, until: str) -> None:
        if keys:
            self.tmux("send-keys", *keys)
        self.wait(lambda screen: until in screen)

    def wait_out_countdown(self) -> None:
        # The bottom row of every digit.
        row = "│ ██████ │"
        self.press(until=row)
        self.wait(lambda screen: row not in screen)

    def follow_hints(self, count: int) -> None:
        for _ in range(count):
            self.press("F2", until="(F2")
            # Another key follows, or quick presses of F2 would look like a held key.
            self.tmux("send-keys", "F2", "F6")
            self.wait(lambda screen: "(F2" not in screen)

    def photograph(self, name: str) -> None:
        screen = self.tmux("capture-pane", "-e", "-p", "-N")
        picture = render(screen, COLUMNS, ROWS)
        picture.quantize(128).save(PICTURES / f"{name}.png", optimize=True)


def menu(window: Window) -> None:
    window.start("")
    window.press(until="PacMan")
    window.press("Down", "Down", "Down", until="F2 demo")
    window.wait(lambda screen: "Eat every dot" in screen and "Move" in screen)


def candy(window: Window) -> None:
    window.start("play candy --mode journey --seed 3 --lang es")
    window.press(until="Primer bocado")


def tetris(window: Window) -> None:
    window.start("play tetris --mode computer --seed 12 --set strength=hard")
    window.wait_out_countdown()
    window.press("c", until="Hold")
    window.follow_hints(24)
    window.press("Space", until="Hold")


def ghosts(window: Window) -> None:
    window.start("play ghosts --mode computer --seed 2")
    window.press(until="choose a ghost")
    for turn, (ghost, to) in enumerate((("2 2", "3 2"), ("2 4", "3 4"), ("1 2", "2 2")), start=1):
        window.press(ghost, "Enter", to, "Enter", until=f"Moves (of 300) {2 * turn:>13}")
        window.press(until="Guest, choose")
    window.press("3 4", "Enter", until="move the ghost")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for scene in (menu, candy, tetris, ghosts):
        with tempfile.TemporaryDirectory() as folder:
            window = Window(str(Path(sys.argv[1]).resolve()), folder)
            try:
                scene(window)
                window.photograph(scene.__name__)
            finally:
                window.tmux("kill-server")


if __name__ == "__main__":
    main()
