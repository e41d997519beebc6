"""Real terminal windows on the X display, typed into with xdotool."""

import os
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

PATIENCE_SECONDS = 120
FONT = "DejaVu Sans Mono"
# As quick as a person types. Much quicker, and two taps of one key would look like a held one.
KEY_MILLISECONDS = "130"


def xdotool(*arguments: str) -> str:
    return subprocess.check_output(["xdotool", *arguments], text=True).strip()


class Window(ABC):
    """A terminal that runs `command`, and keeps its own files in `folder`."""

    def __init__(self, command: list[str], folder: Path, size: tuple[int, int] = (80, 24)) -> None:
        self.folder = folder
        self.columns, self.rows = size
        with open(folder / "terminal.log", "w") as log:
            self.process = subprocess.Popen([*self.program(), *command], stdout=log, stderr=log)
        self.id = xdotool("search", "--sync", "--onlyvisible", "--pid", str(self.process.pid))
        xdotool("windowfocus", "--sync", self.id)

    @abstractmethod
    def program(self) -> list[str]: ...

    @abstractmethod
    def text(self) -> str: ...

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()

    def wait(self, what: str, condition: Callable[[str], object]) -> str:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition(screen := self.text()):
            if time.monotonic() > deadline:
                self.photograph("failure")
                raise SystemExit(f"Gave up waiting for {what}:\n{screen}")
            time.sleep(0.05)
        return screen

    def see(self, text: str) -> str:
        return self.wait(repr(text), lambda screen: text in screen)

    def press(self, *keys: str) -> None:
        for key in keys:
            xdotool("key", "--delay", KEY_MILLISECONDS, key)

    def type(self, text: str) -> None:
        # xdotool would type a line's end with the Linefeed key.
        xdotool("type", "--delay", KEY_MILLISECONDS, "--", text.replace("\n", "\r"))

    def hold(self, key: str, seconds: float) -> None:
        xdotool("keydown", key, "sleep", str(seconds), "keyup", key)

    def click(self, text: str) -> None:
        lines = self.see(text).splitlines()
        row = next(at for at, line in enumerate(lines) if text in line)
        geometry = xdotool("getwindowgeometry", "--shell", self.id)
        size = dict(line.split("=") for line in geometry.splitlines())
        x = (lines[row].index(text) + 1.5) * int(size["WIDTH"]) / self.columns
        y = (row + 0.5) * int(size["HEIGHT"]) / self.rows
        xdotool("mousemove", "--window", self.id, str(int(x)), str(int(y)), "click", "1")

    def photograph(self, name: str) -> None:
        if folder := os.environ.get("PICTURES"):
            path = Path(folder) / f"{self.folder.name}-{name}.png"
            subprocess.run(["import", "-window", self.id, path], check=True)


class Kitty(Window):
    def program(self) -> list[str]:
        settings = {
            "allow_remote_control": "socket-only",
            "font_family": FONT,
            "remember_window_size": "no",
            "initial_window_width": f"{self.columns}c",
            "initial_window_height": f"{self.rows}c",
        }
        options = [f"--override={name}={value}" for name, value in settings.items()]
        return ["kitty", "--config=NONE", f"--listen-on={self.socket()}", *options]

    def socket(self) -> str:
        return f"unix:{self.folder}/kitty"

    def text(self) -> str:
        command = ["kitty", "@", "--to", self.socket(), "get-text"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout


class Xterm(Window):
    """Its screen is read by having it print, with a key that it keeps to itself."""

    def program(self) -> list[str]:
        page = self.folder / "page"
        resources = [
            f"*printerCommand: cat > {page}.part && mv {page}.part {page}",
            # A VT340 has sixel.
            "*decTerminalID: vt340",
            "*printerAutoClose: true",
            "*printAttributes: 0",
            "*metaSendsEscape: true",
            "*VT100.translations: #override <Key>Pause: print()",
        ]
        options = [part for resource in resources for part in ("-xrm", resource)]
        size = f"{self.columns}x{self.rows}"
        return ["xterm", "-fa", FONT, "-fs", "11", "-geometry", size, *options, "-e"]

    def text(self) -> str:
        page = self.folder / "page"
        page.unlink(missing_ok=True)
        xdotool("key", "Pause")
        deadline = time.monotonic() + 5
        while not page.exists() and time.monotonic() < deadline:
            time.sleep(0.01)
        return page.read_text(encoding="utf-8-sig", errors="replace") if page.exists() else ""
