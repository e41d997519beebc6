"""Connects a `Bot` to the component's exports."""
# mypy: disable-error-code="import-not-found"

from collections.abc import Iterable
from typing import Any

from wit_world.exports import advisor, player

from ficha_sdk import Bot, Offer, Plan, Position, Seating, Sight, _wire
from ficha_sdk._checks import mistake, refusal, text
from ficha_sdk._exports import Reporting
from ficha_sdk._ids import id_of_class

from .driver import SourceDriver


def interface(driver: SourceDriver) -> type:
    """The class that componentize-py calls."""
    bot: Bot

    class Player:
        def introduce(self) -> Any:
            with Reporting(driver, "introduce"):
                kind = driver.begin_either("introduce")
                return kind and _profile(kind)

        def sit(self, seating: Any) -> None:
            nonlocal bot
            with Reporting(driver, "sit"):
                if kind := driver.begin_either("sit"):
                    bot = kind(Seating(**vars(seating) | {"settings": _by_id(seating.settings)}))

        def choose(self, sight: Any) -> Any:
            with Reporting(driver, "choose"):
                driver.begin_either("choose")
                return _decision(bot.choose(_sight(sight)), [move.label for move in sight.moves])

    return Player


def _profile(kind: type[Bot]) -> Any:
    if not kind.game:
        raise mistake(
            NameError,
            'A bot must name its game, as in: game = "ghosts"',
            'Un bot debe nombrar su juego, como en: game = "ghosts"',
            clue="class ",
        )
    given = {name: text(getattr(kind, name), name) for name in player.Profile.__annotations__}
    named = {"id": kind.id or id_of_class(kind.__name__), "title": kind.title or kind.__name__}
    return player.Profile(**given | named)


def _by_id(values: Iterable[Any]) -> dict[str, int | str]:
    return {each.id: each.value.value for each in values}


def _sight(sight: Any) -> Sight:
    moves = [
        Offer(move.label, [Position(cell.row, cell.column) for cell in move.cells])
        for move in sight.moves
    ]
    side, stats = {grid.id: grid.rows for grid in sight.side}, _by_id(sight.stats)
    return Sight(sight.tick, sight.board.rows, side, stats, sight.messages, sight.prompt, moves)


def _decision(chosen: object, labels: list[str]) -> Any:
    if isinstance(chosen, Plan):
        return player.Decision_Steps([_step(step) for step in _wire.plan(chosen, "choose()").steps])
    label = chosen.label if isinstance(chosen, Offer) else chosen
    if isinstance(label, str) and label in labels:
        return player.Decision_Pick(labels.index(label))
    raise refusal(label, "choose()", "one of view.moves", "una de view.moves")


def _step(step: Any) -> Any:
    if isinstance(step, advisor.Step_Wait):
        return player.Step_Wait(step.value)
    return player.Step_Send(step.value)
