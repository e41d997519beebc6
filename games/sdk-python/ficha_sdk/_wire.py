"""Converts between the SDK's types and those that componentize-py generates from the contract."""
# mypy: disable-error-code="import-not-found"

from collections.abc import Mapping
from dataclasses import astuple
from typing import Any

from wit_world.exports import advisor, presentation, what_next
from wit_world.imports import boards, inputs, manifests, setups, styles, views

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
from .views import Outcome, Panel, Span, Stat, Time, View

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


def case(enum: Any, name: str) -> Any:
    """The case of a generated enum that the contract calls `name`."""
    try:
        return enum[name.upper().replace("-", "_")]
    except (KeyError, AttributeError):
        known = ", ".join(each.lower().replace("_", "-") for each in enum.__members__)
        raise ValueError(f"{name!r} is no {enum.__name__}; use one of: {known}") from None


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


def plan(plan: Plan) -> Any:
    return advisor.Plan([_step(step) for step in plan.steps], [_position(at) for at in plan.cells])


def _step(step: Input | Wait) -> Any:
    if isinstance(step, Wait):
        return advisor.Step_Wait(step.ticks)
    if isinstance(step, Click):
        click = inputs.Click(step.board, _position(step.position), case(inputs.Button, step.button))
        return advisor.Step_Send(inputs.Input_Click(click))
    return advisor.Step_Send(_PLAIN_INPUTS[type(step)](*astuple(step)))


def _position(position: Position) -> Any:
    return inputs.Position(*position)


def manifest(manifest: Manifest) -> Any:
    fields: dict[str, Any] = vars(manifest) | {"modes": [_mode(mode) for mode in manifest.modes]}
    return manifests.Manifest(**fields)


def _mode(mode: Mode) -> Any:
    return manifests.Mode(
        id=mode.id,
        title=mode.title,
        summary=mode.summary,
        help=mode.help,
        seats=manifests.Seats(*mode.seats, list(mode.computer_seats)),
        timing=case(manifests.Timing, "real-time" if mode.real_time else "turn-based"),
        tick_rate=mode.tick_rate,
        ranking=case(manifests.Ranking, mode.ranking),
        win_points=mode.win_points,
        accounts=mode.accounts,
        settings=[setting(each) for each in mode.settings],
        actions=[_action(action) for action in mode.actions],
        strengths=_choices(mode.strengths),
    )


def _choices(labels: Mapping[str, str]) -> list[Any]:
    return [manifests.Choice(*choice) for choice in labels.items()]


def setting(setting: Setting) -> Any:
    return manifests.Setting(setting.id, setting.label, _kind(setting))


def _kind(setting: Setting) -> Any:
    if isinstance(setting, ChoiceSetting):
        choice = manifests.ChoiceSetting(_choices(setting.choices), setting.default)
        return manifests.SettingKind_Choice(choice)
    if isinstance(setting, NumberSetting):
        number = manifests.NumberSetting(setting.least, setting.most, setting.default)
        return manifests.SettingKind_Number(number)
    return manifests.SettingKind_Text(manifests.TextSetting(setting.longest, setting.default))


def _action(action: Action) -> Any:
    keys = [(None, key) if isinstance(key, str) else key for key in action.keys]
    bindings = [manifests.Binding(_key(key), seat) for seat, key in keys]
    trigger = case(manifests.Trigger, action.trigger)
    return manifests.Action(action.id, action.label, bindings, trigger)


def _key(name: str) -> Any:
    if len(name) == 1:
        return manifests.Key_Space() if name == " " else manifests.Key_Character(name)
    named = getattr(manifests, "Key_" + name.title().replace("-", ""), None)
    if named is None:
        raise ValueError(f"{name!r} is no key; use one character, or a name such as 'page-up'")
    return named()


def view(view: View) -> Any:
    prompt = view.prompt
    return views.View(
        board=_board(view.board),
        side_boards=[_board(board) for board in view.side_boards],
        stats=[views.Stat(stat.id, stat.label, _value(stat)) for stat in view.stats],
        panels=[panel(each) for each in view.panels],
        messages=[
            views.Message(message.number, message.text, case(views.Tone, message.tone))
            for message in view.messages
        ],
        prompt=None
        if prompt is None
        else views.Prompt(prompt.text, case(views.PromptKind, prompt.kind), prompt.secret),
        active=list(view.active),
        private=view.private,
        pace=case(views.Pace, view.pace),
        outcome=None if view.outcome is None else _outcome(view.outcome),
    )


def _board(board: Board) -> Any:
    palette: dict[Tile, int] = {}
    cells = [palette.setdefault(tile, len(palette)) for row in board.rows for tile in row]
    focus: Any = boards.Focus_Nowhere()
    if board.cursor is not None:
        focus = boards.Focus_Cursor(_position(board.cursor))
    elif board.follow is not None:
        focus = boards.Focus_Follow(_position(board.follow))
    return boards.Board(
        id=board.id,
        title=board.title,
        width=len(board.rows[0]) if board.rows else 0,
        height=len(board.rows),
        cell_width=board.cell_width,
        palette=[_tile(tile) for tile in palette],
        cells=cells,
        row_labels=list(board.row_labels),
        column_labels=list(board.column_labels),
        focus=focus,
        place=case(boards.Place, board.place),
    )


def _tile(tile: Tile) -> Any:
    sprites = [boards.Sprite(list(rows)) for rows in tile.sprites]
    return boards.Tile(tile.id, tile.glyph, tile.ascii, _style(tile), tile.fill, sprites)


def _style(styled: Tile | Span) -> Any:
    emphasis = styles.Emphasis(0)
    for name in styled.emphasis:
        emphasis |= case(styles.Emphasis, name)
    return styles.Style(colour(styled.colour), colour(styled.background), emphasis)


def colour(colour: Colour | None) -> Any:
    if isinstance(colour, str):
        return styles.Colour_Named(case(styles.Hue, colour))
    return None if colour is None else styles.Colour_Rgb(colour)


def _value(stat: Stat) -> Any:
    if isinstance(stat.value, Time):
        return views.StatValue_Time(stat.value.milliseconds)
    if isinstance(stat.value, int):
        return views.StatValue_Number(stat.value)
    if isinstance(stat.value, str):
        return views.StatValue_Text(stat.value)
    raise TypeError(f"the stat {stat.id} must be an int, a str or a Time, not {stat.value!r}")


def panel(panel: Panel) -> Any:
    lines = [[views.Span(span.text, _style(span)) for span in line] for line in panel.lines]
    return views.Panel(panel.id, panel.title, lines, case(boards.Place, panel.place))


def _outcome(outcome: Outcome) -> Any:
    seats = [
        views.Standing(case(views.Finish, seat.finish), seat.rank, seat.score)
        for seat in outcome.seats
    ]
    return views.Outcome(outcome.summary, seats)


def follow_up(follow_up: FollowUp, mode: Mode) -> Any:
    # A `str` may be a choice or a text, and only the mode says which.
    texts = {each.id for each in mode.settings if isinstance(each, TextSetting)}

    def chosen(setting: str, value: int | str) -> Any:
        if isinstance(value, int):
            return setups.Chosen(setting, setups.SettingValue_Number(value))
        kind = setups.SettingValue_Text if setting in texts else setups.SettingValue_Choice
        return setups.Chosen(setting, kind(value))

    settings = [chosen(*each) for each in follow_up.settings.items()]
    return what_next.FollowUp(follow_up.label, settings)


def preferences(preferences: Preferences) -> Any:
    return presentation.Preferences(
        recommended_mode=preferences.recommended_mode,
        board_scales=[presentation.BoardScale(*each) for each in preferences.board_scales.items()],
        tail_panels=list(preferences.tail_panels),
        letters_yield=preferences.letters_yield,
        resign_action=preferences.resign_action,
        soft_drop_action=preferences.soft_drop_action,
        default_strength=preferences.default_strength,
    )
