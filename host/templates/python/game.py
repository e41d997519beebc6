"""Put out all the lights. Each switch also flips the lights next to it."""

from random import Random

import ficha_sdk as ficha
from ficha_sdk import Click, Line, Position, Press, Tile

SIZE = 5
BULB = ("▗▄▄▖", "████", "▝▀▀▘")  # For when the host draws the board three times as large.
ON = Tile("on", "●", "O", colour="yellow", sprites=(BULB,))
OFF = Tile("off", "·", ".", colour="muted")
LIGHTS = Position.all(SIZE, SIZE)


def read_position(line: str) -> Position | None:
    """Reads a row and a column as they are labelled, such as `2 3`."""
    try:
        row, column = map(int, line.replace(",", " ").split())
    except ValueError:
        return None
    position = Position(row - 1, column - 1)
    return position if position in LIGHTS else None


class Lights(ficha.Game):
    """One match. It holds no words and no clock, and takes its chance from the setup."""

    @staticmethod
    def describe(language: ficha.Language) -> ficha.Manifest:
        mode = ficha.Mode(
            "puzzle",
            language.pick("Puzzle", "Acertijo"),
            ranking="lowest-score",
            settings=[ficha.NumberSetting("level", language.pick("Level", "Nivel"), 1, 10, 4)],
            actions=[
                *ficha.arrows(language, "repeat"),
                ficha.Action("flip", language.pick("Flip", "Cambiar"), keys=["space"]),
            ],
            strengths={"solver": language.pick("Solver", "Experto")},
        )
        return ficha.Manifest(
            "my-game",
            "My game",
            summary=language.pick("Put out all the lights.", "Apague todas las luces."),
            help=language.pick(
                "Each switch flips its light and those next to it. Use as few moves as you can.",
                "Cada interruptor cambia su luz y las vecinas. Use las menos jugadas que pueda.",
            ),
            version="0.1.0",
            modes=[mode],
        )

    def __init__(self, setup: ficha.Setup) -> None:
        # The switches that are down. Putting them all up wins.
        self.switches = set(setup.dice().shuffled(LIGHTS)[: setup.number("level")])
        self.cursor = Position(SIZE // 2, SIZE // 2)
        self.moves = 0
        # Each line that named no light.
        self.mistakes = ficha.Messages[str]()

    def lit(self) -> set[Position]:
        lit: set[Position] = set()
        for switch in self.switches:
            lit ^= {switch, *(switch.step(way) for way in ficha.DIRECTIONS)}
        return lit.intersection(LIGHTS)

    def flip(self, switch: Position) -> ficha.Verdict:
        self.switches ^= {switch}
        self.cursor = switch
        self.moves += 1
        return "moved"

    def input(self, seat: int, event: ficha.Input) -> ficha.Verdict:
        if not self.lit():
            return "rejected"
        match event:
            case Press("flip"):
                return self.flip(self.cursor)
            case Press(way) if self.cursor.step(way) in LIGHTS:
                self.cursor = self.cursor.step(way)
                return "accepted"
            case Click(_, position) if position in LIGHTS:
                return self.flip(position)
            case Line(text):
                if typed := read_position(text):
                    return self.flip(typed)
                self.mistakes.push(text)
        return "rejected"

    def view(self, seat: int | None, language: ficha.Language) -> ficha.View:
        lit, moves = self.lit(), self.moves
        labels = [str(number + 1) for number in range(SIZE)]
        board = ficha.Board(
            "lights",
            ficha.draw(SIZE, SIZE, lambda light: ON if light in lit else OFF),
            cell_width=3,
            row_labels=labels,
            column_labels=labels,
            cursor=self.cursor,
        )
        advice = language.pick(
            f"Type two numbers, 1 to {SIZE}.", f"Escriba dos números, de 1 a {SIZE}."
        )
        summary = language.pick(f"All out! Moves: {moves}.", f"¡Apagadas! Jugadas: {moves}.")
        return ficha.View(
            board,
            stats=[
                ficha.Stat("lit", language.pick("Lit", "Encendidas"), len(lit)),
                ficha.Stat("moves", language.pick("Moves", "Jugadas"), moves),
            ],
            messages=self.mistakes.word(lambda _: ("bad", advice)),
            prompt=ficha.Prompt(language.pick("Row and column:", "Fila y columna:")),
            outcome=None if lit else ficha.Outcome.solo(summary, "won", moves),
        )

    def suggest(self, seat: int, strength: int, rng: Random) -> ficha.Plan:
        """The computer player, which gives the game its hints and its demo."""
        if not self.switches:
            return ficha.Plan()
        switch = min(self.switches)
        return ficha.Plan([Line(f"{switch.row + 1} {switch.column + 1}")], cells=[switch])


ficha.export_game(Lights)
