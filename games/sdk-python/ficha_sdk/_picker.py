"""Lets a keyboard choose a cell, in a game that has only clicks."""

import re
from collections.abc import Callable

from .inputs import DIRECTIONS, Input, Line, Position, Press
from .languages import Language
from .manifests import Action, arrows


class Picker:
    IDS = (*DIRECTIONS, "choose")
    """The ids of `actions`."""

    cursor: Position | None = None
    """It shows from the first key, so a mouse never sees it."""

    @staticmethod
    def actions(language: Language) -> list[Action]:
        choose = Action("choose", language.pick("Choose", "Elegir"), keys=["space", "enter"])
        return [*arrows(language, "repeat"), choose]

    def pick(self, event: Input, is_on_board: Callable[[Position], bool]) -> Position | None:
        """The cell that `event` chooses, which may be off the board. An arrow chooses none."""
        match event:
            case Line(text) if typed := re.fullmatch(r"\s*([0-9]{1,9})[\s,]+([0-9]{1,9})\s*", text):
                return Position(int(typed[1]) - 1, int(typed[2]) - 1)
            case Press("choose") if self.cursor:
                return self.cursor
            case Press(action):
                cell = self.cursor.step(action) if self.cursor else Position(0, 0)
                if is_on_board(cell):
                    self.cursor = cell
        return None
