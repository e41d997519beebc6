"""Makes an account and plays each game in one real terminal, on a Latin American keyboard.

Usage: play.py kitty|xterm|tmux|screen|wine FICHA_BINARY
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from windows import Kitty, Window, Xterm

SNAKE = Path(__file__).resolve().parents[2] / "tests/releases/1.0.0/snake.wasm"
MENU = "Esc quit"
PASSWORD = "s3cr@t"


def figure(screen: str, label: str) -> int:
    found = re.search(re.escape(label) + r" +(\d+)", screen)
    return int(found[1]) if found else -1


def wait_for_figure(window: Window, label: str, wanted: Callable[[int], bool]) -> int:
    return figure(window.wait(label, lambda screen: wanted(figure(screen, label))), label)


def wait_out_countdown(window: Window) -> None:
    # The bottom row of every digit.
    row = "│ ██████ │"
    window.see(row)
    window.wait("the countdown's end", lambda screen: row not in screen)


def leave_match(window: Window) -> None:
    window.press("Escape")
    window.see("Paused")
    window.press("Up", "Return")
    window.see("Continue")


def leave_lobby(window: Window) -> None:
    window.press("Escape")
    window.see(MENU)


def ghosts(window: Window) -> None:
    window.press("3")
    window.see("Start Menu")
    window.press("2")
    window.see("Username")
    window.press("Ntilde", "a", "n", "x", "BackSpace", "d", "dead_acute", "u", "Return")
    window.see("Password")
    window.type(PASSWORD + "\n")
    window.see("again")
    window.type(PASSWORD + "\n")
    window.wait("the account", lambda screen: "Main Menu" in screen and "Ñandú" in screen)
    window.press("1")
    window.see("computer")
    window.press("Return")
    window.see("Difficulty")
    window.press("Return")
    window.see("choose a ghost")
    window.type("2 3\n3 3\n")
    wait_for_figure(window, "Moves (of 300)", lambda moves: moves == 2)
    window.photograph("ghosts")
    leave_match(window)
    leave_lobby(window)


def candy(window: Window, has_mouse: bool) -> None:
    window.press("1")
    window.see("Fixed board")
    if has_mouse:
        window.click("Fixed board")
    else:
        window.press("4")
    window.see("Move 1 of 10")
    window.type("9 1 9 2\n")
    window.see("Move 2 of 10")
    window.photograph("candy")
    leave_match(window)
    window.press("Home", "Return")
    window.see("Move 2 of 10")
    window.type("0 0 0 0\n")
    window.see("#1")
    window.press("Return")
    window.see("Choose a board type")
    leave_lobby(window)


def tetris(window: Window, has_releases: bool) -> None:
    window.press("2")
    window.see("Marathon")
    window.press("3")
    window.see("Start level")
    window.press("Return")
    wait_out_countdown(window)
    window.press("Left", "Up", "alt+space", "space")
    wait_for_figure(window, "Pieces", lambda pieces: pieces == 1)
    window.press("Right")
    window.hold("space", 1.5)
    window.photograph("tetris")
    window.press("p")
    window.see("Paused")
    window.press("p")
    wait_out_countdown(window)
    dropped = wait_for_figure(window, "Pieces", lambda pieces: pieces > 1) - 1
    # Without releases, the first repeat cannot be told from a second tap.
    if dropped > (1 if has_releases else 2):
        raise SystemExit(f"One held Space dropped {dropped} pieces.")
    leave_match(window)
    leave_lobby(window)


def pacman(window: Window) -> None:
    window.press("4")
    window.see("Classic")
    window.press("1")
    wait_out_countdown(window)
    window.press("Left")
    wait_for_figure(window, "Score", lambda score: score >= 30)
    window.photograph("pacman")


def play(window: Window, terminal: str, home: Path) -> None:
    window.see(MENU)
    shutil.copy(SNAKE, home / "games")
    window.see("5 Snake")
    window.photograph("menu")
    ghosts(window)
    # Wine's console passes on no clicks, and GNU screen is asked for none.
    candy(window, has_mouse=terminal not in ("wine", "screen"))
    tetris(window, has_releases=terminal == "kitty")
    pacman(window)

    # Ctrl and the key that is C on a Latin keyboard.
    # With no Latin layout beside it, xterm drops the Ctrl.
    subprocess.run(["setxkbmap", "ru,us"], check=True)
    window.press("ctrl+54")
    window.see("ficha ended")
    subprocess.run(["setxkbmap", "latam"], check=True)
    window.type("clean\n")
    if "Dots left" in window.see("the shell read [clean]"):
        raise SystemExit("The last frame stayed on the screen.")


def main() -> None:
    terminal, binary = sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / terminal
        folder.mkdir()
        ficha, home = [binary], folder / "home"
        if terminal == "wine":
            ficha = ["wine", str(Path(binary).with_name("launcher.exe")), Path(binary).name]
            os.chdir(Path(binary).parent)
            home = next(Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData")) / "played"
        (home / "games").mkdir(parents=True)
        for name in ("TMUX", "STY", "NO_COLOR", "LC_ALL", "LANGUAGE"):
            os.environ.pop(name, None)
        in_wine = "C:" + str(home).partition("drive_c")[2]
        os.environ.update(LANG="C.UTF-8", FICHA_HOME=in_wine if terminal == "wine" else str(home))

        afterwards = 'echo ficha ended; read -r line; echo "the shell read [$line]"; read -r line'
        shell = ["sh", "-c", f"trap : INT; {shlex.join(ficha)}; {afterwards}"]
        # Each multiplexer ends with its window.
        tmux = ["tmux", "-f", os.devnull, "-S", f"{folder}/tmux", "new-session", *shell]
        command = {
            "tmux": [*tmux, ";", "set", "status", "off", ";", "set", "destroy-unattached", "on"],
            "screen": ["screen", "-c", f"{folder}/screenrc", *shell],
        }.get(terminal, shell)
        (folder / "screenrc").write_text("autodetach off\n")

        subprocess.run(["setxkbmap", "latam"], check=True)
        window = (Kitty if terminal == "kitty" else Xterm)(command, folder)
        try:
            play(window, terminal, home)
        finally:
            window.close()
    print(f"In {terminal}, an account was made and each game was played.")


if __name__ == "__main__":
    main()
