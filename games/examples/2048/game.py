"""2048: a game in Python that is not bundled. Build it, drop it in, and it is on the menu."""

from random import Random
from typing import Literal

import art
import computer
import ficha_sdk as ficha
import rules
from ficha_sdk import Line, Position, Press, Stat, Tile
from rules import SIZE, TileMove

GOALS = {"classic": 2048, "endless": None, "sprint": 256}
LETTERS = {"w": "up", "a": "left", "s": "down", "d": "right"}
FIRST_MILESTONE = 128

Notice = Literal["no-such-way", "blocked"] | int
"""A mistake, or the value of a new best tile."""


class Twenty48(ficha.Game):
    @staticmethod
    def describe(language: ficha.Language) -> ficha.Manifest:
        pick = language.pick
        letters = {way: letter for letter, way in LETTERS.items()}
        actions = [
            ficha.Action(arrow.id, arrow.label, keys=[arrow.id, letters[arrow.id]])
            for arrow in ficha.arrows(language)
        ]

        def mode(name: str, title: str, summary: str) -> ficha.Mode:
            return ficha.Mode(
                name,
                title,
                summary=summary,
                tick_rate=40,
                ranking="lowest-score" if name == "sprint" else "highest-score",
                actions=actions,
                strengths={"expert": pick("Expert", "Experto")},
            )

        return ficha.Manifest(
            "2048",
            "2048",
            summary=pick("Slide and merge the numbers.", "Deslice y combine los números."),
            help=pick(
                "Each move slides every tile as far as it goes, and brings a new one. Two equal "
                "tiles that meet become their sum, which you score. Keep the largest in a corner.",
                "Cada jugada desliza todas las fichas hasta el tope y trae una nueva. Dos iguales "
                "que chocan forman su suma, que son sus puntos. Guarde la mayor en una esquina.",
            ),
            version="1.0.0",
            author="ficha",
            modes=[
                mode("classic", pick("Classic", "Clásico"), pick("Make 2048.", "Forme 2048.")),
                mode(
                    "endless",
                    pick("Endless", "Sin fin"),
                    pick("Go on until nothing moves.", "Siga hasta que nada se mueva."),
                ),
                mode(
                    "sprint",
                    pick("Sprint", "Carrera"),
                    pick("Make 256 in the fewest moves.", "Forme 256 en las menos jugadas."),
                ),
            ],
        )

    @staticmethod
    def assets() -> ficha.Assets:
        return ficha.Assets(sounds={"merge": ficha.Voice("G4:40 D5:90", wave="triangle")})

    def __init__(self, setup: ficha.Setup) -> None:
        self.mode = setup.mode
        self.rng = setup.rng()
        self.grid = rules.spawn(rules.spawn(rules.EMPTY, self.rng), self.rng)
        self.newest: int | None = None
        self.score = self.moves = 0
        self.messages = ficha.Messages[Notice]()
        self.cues = ficha.Cues()
        # The last slide is shown a cell a tick, while the grid is already as it ends.
        self.tile_moves: tuple[TileMove, ...] = ()
        self.frame = 0

    def finish(self) -> ficha.Finish | None:
        goal = GOALS[self.mode]
        if goal and max(self.grid) >= goal:
            return "won"
        if rules.is_stuck(self.grid):
            return "lost" if goal else "finished"
        return None

    def input(self, seat: int, event: ficha.Input) -> ficha.Verdict:
        match event:
            case Press(way) if not self.finish():
                return self.slide(way)
            case Line(text) if not self.finish():
                way = LETTERS.get(text.strip().lower(), "")
                if not way:
                    self.messages.push("no-such-way")
                elif self.slide(way) == "moved":
                    return "moved"
                else:
                    self.messages.push("blocked")
        return "rejected"

    def slide(self, way: str) -> ficha.Verdict:
        slid = rules.slide(self.grid, way)
        if slid is None:
            return "rejected"
        best = max(slid.cells)
        if best > max(self.grid) and best >= FIRST_MILESTONE:
            self.messages.push(best)
        self.grid = rules.spawn(slid.cells, self.rng)
        self.newest = next(cell for cell in rules.empty_cells(slid.cells) if self.grid[cell])
        self.score += slid.points
        self.moves += 1
        self.cues.play("merge" if slid.points else "move")
        self.tile_moves, self.frame = slid.moves, 1
        return "moved"

    def tick(self) -> None:
        if all(cell_in_frame(move, self.frame) == move.end for move in self.tile_moves):
            self.tile_moves = ()
        else:
            self.frame += 1

    def view(self, seat: int | None, language: ficha.Language) -> ficha.View:
        pick = language.pick
        sliding = {cell_in_frame(move, self.frame): move.value for move in self.tile_moves}

        def tile(at: Position) -> Tile:
            cell = at.row * SIZE + at.column
            if sliding:
                return art.tile(sliding.get(cell, 0))
            return art.tile(self.grid[cell], cell == self.newest)

        return ficha.View(
            ficha.Board("grid", ficha.draw(SIZE, SIZE, tile), cell_width=art.CELL_WIDTH),
            stats=[
                Stat("score", pick("Score", "Puntaje"), self.score),
                Stat("best", pick("Best tile", "Mejor ficha"), max(self.grid)),
                Stat("moves", pick("Moves", "Jugadas"), self.moves),
            ],
            messages=self.messages.word(lambda notice: word(notice, language)),
            prompt=ficha.Prompt(pick("Slide (W, A, S, D):", "Deslice (W, A, S, D):")),
            pace="animating" if sliding else "idle",
            outcome=None if sliding else self.outcome(language),
        )

    def scene(self, seat: int | None, language: ficha.Language) -> ficha.Scene:
        return ficha.Scene(cues=self.cues)

    def outcome(self, language: ficha.Language) -> ficha.Outcome | None:
        finish, best, moves = self.finish(), max(self.grid), self.moves
        if finish is None:
            return None
        summary = language.pick(
            f"Nothing moves. Best tile: {best}.", f"Nada se mueve. Mejor ficha: {best}."
        )
        if finish == "won":
            summary = language.pick(f"{best} in {moves} moves!", f"¡{best} en {moves} jugadas!")
        return ficha.Outcome.solo(summary, finish, moves if self.mode == "sprint" else self.score)

    def suggest(self, seat: int, strength: int, rng: Random) -> ficha.Plan:
        way = None if self.finish() else computer.choose(self.grid, rng)
        return ficha.Plan([Press(way)] if way else [])


def word(notice: Notice, language: ficha.Language) -> tuple[ficha.Tone, str]:
    match notice:
        case "no-such-way":
            return "bad", language.pick("Type W, A, S or D.", "Escriba W, A, S o D.")
        case "blocked":
            return "bad", language.pick("Nothing moves that way.", "Nada se mueve hacia allá.")
        case best:
            return "good", language.pick(f"You made {best}!", f"¡Formó {best}!")


def cell_in_frame(move: TileMove, frame: int) -> int:
    """The cell that a tile has reached, having gone `frame` cells or to its end."""
    stride = 1 if move.start // SIZE == move.end // SIZE else SIZE
    return max(move.start - frame * stride, min(move.end, move.start + frame * stride))


ficha.export_game(Twenty48)
