"""Converts between the SDK's types and those that componentize-py generates from the contract."""
# mypy: disable-error-code="import-not-found"

from collections.abc import Mapping
from dataclasses import astuple
from typing import Any

from wit_world.exports import advisor, presentation, what_next
from wit_world.imports import boards, inputs, manifests, setups, styles, views

from ._checks import each, mistake, naming, of_type, optional_text, refusal, signed, text, unsigned
from .boards import Board, Colour, Tile
from .extras import FollowUp, Preferences
from .games import Plan, Player, Setup, Wait
from .inputs import (
    Backspace,
    Character,
    Click,
    Input,
    Line,
    Position,
    Press,
    Release,
    SeatLeft,
    SeatReturned,
)
from .manifests import Action, ChoiceSetting, Manifest, Mode, NumberSetting, Setting, TextSetting
from .views import Message, Outcome, Panel, Prompt, Span, Standing, Stat, Time, View

_PLAIN_INPUTS: dict[type, type] = {
    Press: inputs.Input_Press,
    Release: inputs.Input_Release,
    Character: inputs.Input_Character,
    Backspace: inputs.Input_Backspace,
    Line: inputs.Input_Line,
    SeatLeft: inputs.Input_Left,
    SeatReturned: inputs.Input_Returned,
}
_READ_INPUTS = {wire_type: sdk_type for sdk_type, wire_type in _PLAIN_INPUTS.items()}


def case(enum: Any, value: str, name: str = "") -> Any:
    """The case of a generated enum that the contract calls `value`."""
    try:
        return enum[value.upper().replace("-", "_")]
    except (KeyError, AttributeError):
        known = ", ".join(repr(one.lower().replace("_", "-")) for one in enum.__members__)
        raise refusal(value, name or enum.__name__, f"one of {known}", f"uno de {known}") from None


def read_setup(setup: setups.Setup, progress: Mapping[int, str]) -> Setup:
    settings = {chosen.id: chosen.value.value for chosen in setup.settings}
    players = [Player(player.name, computer=player.computer) for player in setup.players]
    return Setup(setup.mode, settings, setup.seed, players, _progress=progress)


def read_input(event: Any) -> Input:
    if isinstance(event, inputs.Input_Click):
        click: Any = event.value
        position = Position(click.position.row, click.position.column)
        return Click(click.board, position, click.button.name.lower())
    read: Input = _READ_INPUTS[type(event)](*astuple(event))
    return read


def plan(plan: Plan, name: str = "suggest()") -> Any:
    steps = [_step(step) for step in each(of_type(plan, Plan, name).steps, object, "steps")]
    return advisor.Plan(steps, [_position(at, "cells") for at in plan.cells])


def _step(step: Any) -> Any:
    if isinstance(step, Wait):
        return advisor.Step_Wait(unsigned(step.ticks, 32, "Wait.ticks"))
    if isinstance(step, Click):
        board, position = text(step.board, "Click.board"), _position(step.position, "position")
        click = inputs.Click(board, position, case(inputs.Button, step.button))
        return advisor.Step_Send(inputs.Input_Click(click))
    if type(step) not in _PLAIN_INPUTS:
        raise refusal(step, "steps[...]", "an input or a Wait", "una entrada o un Wait")
    texts = each(astuple(step), str, type(step).__name__)
    return advisor.Step_Send(_PLAIN_INPUTS[type(step)](*texts))


def _position(position: object, name: str) -> Any:
    match position:
        case (row, column):
            row, column = unsigned(row, 16, f"{name}.row"), unsigned(column, 16, f"{name}.column")
            return inputs.Position(row, column)
    raise refusal(position, name, "a row and a column", "una fila y una columna")


def manifest(manifest: Manifest) -> Any:
    fields = dict(vars(of_type(manifest, Manifest, "describe()")))
    modes = each(fields.pop("modes"), Mode, "modes")
    texts = {name: text(value, f"Manifest.{name}") for name, value in fields.items()}
    return manifests.Manifest(modes=[naming("Mode", one.id, _mode, one) for one in modes], **texts)


def _mode(mode: Mode) -> Any:
    least, most = _seats(mode.seats, "seats")
    return manifests.Mode(
        id=text(mode.id, "id"),
        title=text(mode.title, "title"),
        summary=text(mode.summary, "summary"),
        help=text(mode.help, "help"),
        seats=manifests.Seats(least, most, _seats(mode.computer_seats, "computer_seats")),
        timing=case(manifests.Timing, "real-time" if mode.real_time else "turn-based"),
        tick_rate=unsigned(mode.tick_rate, 16, "tick_rate"),
        ranking=case(manifests.Ranking, mode.ranking),
        win_points=unsigned(mode.win_points, 16, "win_points"),
        accounts=bool(mode.accounts),
        settings=settings(mode.settings, "settings"),
        actions=[
            naming("Action", one.id, _action, one) for one in each(mode.actions, Action, "actions")
        ],
        strengths=_choices(mode.strengths, "strengths"),
    )


def _seats(seats: object, name: str) -> Any:
    return [unsigned(seat, 8, name) for seat in each(seats, int, name)]


def _choices(labels: object, name: str) -> list[Any]:
    if not isinstance(labels, Mapping):
        raise refusal(labels, name, "a dict", "un dict")
    return [manifests.Choice(*each(choice, str, name)) for choice in labels.items()]


def settings(given: object, name: str) -> list[Any]:
    def convert(one: object) -> Any:
        if not isinstance(one, Setting):
            raise refusal(one, f"{name}[...]", "a setting", "una opción")
        kind = naming("Setting", one.id, _kind, one)
        return manifests.Setting(text(one.id, "Setting.id"), text(one.label, "Setting.label"), kind)

    return [convert(one) for one in each(given, object, name)]


def _kind(setting: Setting) -> Any:
    if isinstance(setting, NumberSetting):
        least, most = signed(setting.least, "least"), signed(setting.most, "most")
        number = manifests.NumberSetting(least, most, signed(setting.default, "default"))
        return manifests.SettingKind_Number(number)
    default = text(setting.default, "default")
    if isinstance(setting, ChoiceSetting):
        choice = manifests.ChoiceSetting(_choices(setting.choices, "choices"), default)
        return manifests.SettingKind_Choice(choice)
    longest = unsigned(setting.longest, 16, "longest")
    return manifests.SettingKind_Text(manifests.TextSetting(longest, default))


def _action(action: Action) -> Any:
    def binding(key: object) -> Any:
        match key:
            case (seat, name):
                return manifests.Binding(_key(text(name, "keys")), unsigned(seat, 8, "keys"))
        return manifests.Binding(_key(text(key, "keys")), None)

    bindings, trigger = (
        [binding(key) for key in action.keys],
        case(manifests.Trigger, action.trigger),
    )
    return manifests.Action(text(action.id, "id"), text(action.label, "label"), bindings, trigger)


def _key(name: str) -> Any:
    if len(name) == 1:
        return manifests.Key_Space() if name == " " else manifests.Key_Character(name)
    named = getattr(manifests, "Key_" + name.title().replace("-", ""), None)
    if named is None:
        raise mistake(
            ValueError,
            f"{name!r} is no key; use one character, or a name such as 'page-up'",
            f"{name!r} no es una tecla; use un carácter, o un nombre como 'page-up'",
            clue=name,
        )
    return named()


def view(view: View) -> Any:
    of_type(view, View, "view()")
    return views.View(
        board=_board(of_type(view.board, Board, "View.board")),
        side_boards=[_board(board) for board in each(view.side_boards, Board, "side_boards")],
        stats=[_stat(stat) for stat in each(view.stats, Stat, "stats")],
        panels=[panel(one) for one in each(view.panels, Panel, "panels")],
        messages=[_message(message) for message in each(view.messages, Message, "messages")],
        prompt=None if view.prompt is None else _prompt(of_type(view.prompt, Prompt, "prompt")),
        active=_seats(view.active, "active"),
        private=bool(view.private),
        pace=case(views.Pace, view.pace),
        outcome=None if view.outcome is None else _outcome(view.outcome),
    )


def _board(board: Board) -> Any:
    rows = [
        each(row, Tile, f"rows[{at}]") for at, row in enumerate(each(board.rows, object, "rows"))
    ]
    # Most cells are one of a few objects, and to hash a tile is slow.
    distinct = {id(tile): tile for row in rows for tile in row}
    palette: dict[Tile, int] = {}
    indexes = {key: palette.setdefault(tile, len(palette)) for key, tile in distinct.items()}
    focus: Any = boards.Focus_Nowhere()
    if board.cursor is not None:
        focus = boards.Focus_Cursor(_position(board.cursor, "cursor"))
    elif board.follow is not None:
        focus = boards.Focus_Follow(_position(board.follow, "follow"))
    return boards.Board(
        id=text(board.id, "Board.id"),
        title=text(board.title, "Board.title"),
        width=unsigned(len(rows[0]) if rows else 0, 16, "len(rows[0])"),
        height=unsigned(len(rows), 16, "len(rows)"),
        cell_width=unsigned(board.cell_width, 8, "cell_width"),
        palette=[naming("Tile", tile.id, _tile, tile) for tile in palette],
        cells=[indexes[id(tile)] for row in rows for tile in row],
        row_labels=each(board.row_labels, str, "row_labels"),
        column_labels=each(board.column_labels, str, "column_labels"),
        focus=focus,
        place=case(boards.Place, board.place),
    )


def _tile(tile: Tile) -> Any:
    sprites = [boards.Sprite(each(rows, str, "sprites")) for rows in tile.sprites]
    glyph, ascii = text(tile.glyph, "glyph"), text(tile.ascii, "ascii")
    return boards.Tile(text(tile.id, "id"), glyph, ascii, _style(tile), bool(tile.fill), sprites)


def _style(styled: Tile | Span) -> Any:
    emphasis = styles.Emphasis(0)
    for name in styled.emphasis:
        emphasis |= case(styles.Emphasis, name)
    return styles.Style(colour(styled.colour), colour(styled.background), emphasis)


def colour(colour: Colour | None) -> Any:
    match colour:
        case None:
            return None
        case str():
            return styles.Colour_Named(case(styles.Hue, colour, "colour"))
        case (_, _, _):
            red, green, blue = (unsigned(part, 8, "colour[...]") for part in colour)
            return styles.Colour_Rgb((red, green, blue))
    raise refusal(
        colour, "colour", "a hue, or red, green and blue", "un tono, o rojo, verde y azul"
    )


def _stat(stat: Stat) -> Any:
    value, name = stat.value, f"Stat {stat.id!r}"
    given: Any
    if isinstance(value, Time):
        given = views.StatValue_Time(unsigned(value.milliseconds, 64, name))
    elif isinstance(value, int):
        given = views.StatValue_Number(signed(value, name))
    elif isinstance(value, str):
        given = views.StatValue_Text(value)
    else:
        raise refusal(value, name, "an int, a str or a Time", "un int, un str o un Time")
    return views.Stat(text(stat.id, "Stat.id"), text(stat.label, "Stat.label"), given)


def panel(panel: Panel) -> Any:
    lines = [
        [
            views.Span(text(span.text, "Span.text"), _style(span))
            for span in each(line, Span, "lines[...]")
        ]
        for line in panel.lines
    ]
    title, place = text(panel.title, "Panel.title"), case(boards.Place, panel.place)
    return views.Panel(text(panel.id, "Panel.id"), title, lines, place)


def _message(message: Message) -> Any:
    number, tone = unsigned(message.number, 32, "Message.number"), case(views.Tone, message.tone)
    return views.Message(number, text(message.text, "Message.text"), tone)


def _prompt(prompt: Prompt) -> Any:
    kind = case(views.PromptKind, prompt.kind)
    return views.Prompt(text(prompt.text, "Prompt.text"), kind, bool(prompt.secret))


def _outcome(outcome: Outcome) -> Any:
    seats = [
        views.Standing(
            case(views.Finish, seat.finish),
            unsigned(seat.rank, 8, "rank"),
            signed(seat.score, "score"),
        )
        for seat in each(of_type(outcome, Outcome, "outcome").seats, Standing, "seats")
    ]
    return views.Outcome(text(outcome.summary, "Outcome.summary"), seats)


def follow_up(follow_up: FollowUp, mode: Mode) -> Any:
    of_type(follow_up, FollowUp, "next_match()")
    # A `str` may be a choice or a text, and only the mode says which.
    texts = {one.id for one in mode.settings if isinstance(one, TextSetting)}

    def chosen(setting: str, value: int | str) -> Any:
        if isinstance(value, int):
            return setups.Chosen(setting, setups.SettingValue_Number(signed(value, setting)))
        kind = setups.SettingValue_Text if setting in texts else setups.SettingValue_Choice
        return setups.Chosen(setting, kind(text(value, setting)))

    changed = [chosen(text(key, "settings"), value) for key, value in follow_up.settings.items()]
    return what_next.FollowUp(text(follow_up.label, "FollowUp.label"), changed)


def preferences(preferences: Preferences) -> Any:
    scales = [
        presentation.BoardScale(text(board, "board_scales"), unsigned(largest, 8, "board_scales"))
        for board, largest in of_type(preferences, Preferences, "present()").board_scales.items()
    ]
    return presentation.Preferences(
        recommended_mode=optional_text(preferences.recommended_mode, "recommended_mode"),
        board_scales=scales,
        tail_panels=each(preferences.tail_panels, str, "tail_panels"),
        letters_yield=bool(preferences.letters_yield),
        resign_action=optional_text(preferences.resign_action, "resign_action"),
        soft_drop_action=optional_text(preferences.soft_drop_action, "soft_drop_action"),
        default_strength=optional_text(preferences.default_strength, "default_strength"),
    )
