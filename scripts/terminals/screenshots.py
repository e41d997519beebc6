"""Takes the pictures in docs/pictures from the real program, running in kitty.

Usage: screenshots.py FICHA_BINARY [NAME...]   (default: all; the moving one is "ficha")
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from play import MENU, leave_lobby, leave_match, wait_for_figure, wait_out_countdown
from windows import Kitty, Window, xdotool

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
SIZE = (100, 34)
FILM_SIZE = (100, 33)
FRAMES_A_SECOND = 20
FILM_MOST_BYTES = 1_500_000
FFMPEG = ["ffmpeg", "-loglevel", "error", "-y"]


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
    candy: "play candy --mode journey --seed 3 --lang es",
    tetris: "play tetris --mode computer --seed 12 --set strength=hard",
    ghosts: "play ghosts --mode computer --seed 2",
    pacman: "play pacman --mode deluxe --seed 1",
}


class KittyWithShell(Kitty):
    """The command runs above, and a shell below. The one with the keyboard is read."""

    def __init__(self, command: list[str], folder: Path, size: tuple[int, int]) -> None:
        super().__init__(command, folder, size)
        self.see(MENU)
        launch = ["kitty", "@", "--to", self.socket(), "launch", "--keep-focus", f"--cwd={folder}"]
        subprocess.run([*launch, "env", "PS1=$ ", "sh"], stdout=subprocess.DEVNULL, check=True)

    def program(self) -> list[str]:
        settings = [
            "enabled_layouts=fat:bias=85",
            "cursor_blink_interval=0",
            "active_border_color=none",
        ]
        return [*super().program(), *(f"--override={setting}" for setting in settings)]

    def switch(self) -> None:
        self.press("ctrl+shift+bracketright")

    def enter(self, command: str) -> None:
        xdotool("type", "--delay", "90", command + "\r")


class Film:
    """Takes of one window, each at its true speed. What happens between them is cut."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.takes: list[Path] = []

    @contextmanager
    def take(self, linger: float) -> Iterator[None]:
        """Films the block, and `linger` seconds more."""
        path = self.window.folder / f"take-{len(self.takes)}.mkv"
        self.takes.append(path)
        source = f"-f x11grab -draw_mouse 0 -framerate {FRAMES_A_SECOND} -probesize 32"
        place = ["-window_id", self.window.id, "-i", os.environ["DISPLAY"]]
        lossless = ["-c:v", "libx264rgb", "-qp", "0", "-preset", "ultrafast", "-flush_packets", "1"]
        command = [*FFMPEG, *source.split(), *place, *lossless, str(path)]
        with subprocess.Popen(command, stdin=subprocess.PIPE) as camera:
            while not path.exists() and camera.poll() is None:
                time.sleep(0.01)
            try:
                yield
                time.sleep(linger)
            finally:
                camera.communicate(b"q")
        if camera.returncode:
            raise SystemExit("ffmpeg could not film the window.")

    def save(self, path: Path) -> None:
        inputs = [part for take in self.takes for part in ("-i", str(take))]
        filters = (
            f"concat=n={len(self.takes)},fps={FRAMES_A_SECOND},split[all][each];"
            "[all]palettegen[palette];[each][palette]paletteuse=dither=none:diff_mode=rectangle"
        )
        subprocess.run([*FFMPEG, *inputs, "-filter_complex", filters, path], check=True)
        if path.stat().st_size > FILM_MOST_BYTES:
            raise SystemExit(f"{path} has more than {FILM_MOST_BYTES} bytes.")


def tour(window: KittyWithShell, film: Film) -> None:
    """Plays a game, drops another into the open menu, and tests that one alone."""
    time.sleep(1)
    with film.take(linger=0.3):
        for _ in range(3):
            time.sleep(0.6)
            window.press("Down")
    window.press("Return")
    window.see("Deluxe")
    window.press("Return")
    wait_out_countdown(window)
    with film.take(linger=0):
        for key in ("Left", "Up", "Left", "Up", "Right", "Up"):
            window.press(key)
            time.sleep(0.45)
    leave_match(window)
    leave_lobby(window)

    window.switch()
    with film.take(linger=0.8):
        window.enter("ficha add coins.js")
        window.switch()
        window.see("5 Coins")
    with film.take(linger=0.5):
        window.press("Down")
    window.switch()
    with film.take(linger=1.8):
        window.enter("ficha test coins.js")
        window.see("passed")


def shoot_film(binary: str, folder: Path) -> None:
    os.environ["PATH"] = f"{Path(binary).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run([binary, "new", "coins.js"], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    (folder / "coins.ficha").write_text("press left\npress down\nexpect stat score 1\n")
    # Each game is compiled beforehand, as it is after its first start.
    for game in ("candy", "tetris", "ghosts", "pacman", "coins.js"):
        subprocess.run([binary, "run", game], cwd=folder, stdin=subprocess.DEVNULL, check=True)
    window = KittyWithShell([binary], folder, FILM_SIZE)
    film = Film(window)
    try:
        tour(window, film)
    finally:
        window.close()
    film.save(PICTURES / "ficha.gif")


def shoot_still(binary: str, folder: Path, scene: Callable[[Window], None]) -> None:
    window = Kitty([binary, *SCENES[scene].split()], folder, SIZE)
    try:
        scene(window)
        path = PICTURES / f"{scene.__name__}.png"
        subprocess.run(["import", "-window", window.id, path], check=True)
    finally:
        window.close()


def main() -> None:
    binary, *names = sys.argv[1:]
    stills = {scene.__name__: scene for scene in SCENES}
    known = ["ficha", *stills]
    if not set(names) <= set(known):
        raise SystemExit(f"The pictures are: {', '.join(known)}.")
    for name in names or known:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(LANG="C.UTF-8", FICHA_HOME=folder)
            if name in stills:
                shoot_still(binary, Path(folder), stills[name])
            else:
                shoot_film(binary, Path(folder))


if __name__ == "__main__":
    main()
