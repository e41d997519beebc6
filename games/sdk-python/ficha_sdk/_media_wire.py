"""Converts assets and scenes to the generated types, as `_wire` does the rest."""
# mypy: disable-error-code="import-not-found"

from collections.abc import Mapping, Sequence
from typing import Any

from wit_world.exports import staging

from . import _wire
from ._checks import items, naming, number, of_type, optional_text, refusal, whole
from .assets import Assets, Paint, Picture, Samples, Sound, Voice
from .boards import Colour
from .scenes import Caption, Cue, Figure, Image, Layer, Pointing, Scene, Stop
from .views import Panel

_LARGEST_U16 = 2**16 - 1
_LARGEST_U32 = 2**32 - 1


def assets(assets: Assets) -> Any:
    of_type(assets, Assets, "assets()")
    return staging.Assets(
        [
            naming("Picture", each[0], _picture, *each)
            for each in _pairs(assets.pictures, "pictures")
        ],
        [naming("Sound", each[0], _sound, *each) for each in _pairs(assets.sounds, "sounds")],
        items(assets.swipe_boards, str, "swipe_boards"),
    )


def _pairs(given: object, name: str) -> list[tuple[str, Any]]:
    if not isinstance(given, Mapping):
        raise refusal(given, name, "a dict", "un dict")
    return [(of_type(key, str, f"{name}.keys()"), value) for key, value in given.items()]


def _picture(name: str, given: Any) -> Any:
    picture = given if isinstance(given, Picture) else Picture(given)
    frames = picture.frames
    are_several = isinstance(frames, list | tuple) and frames and not isinstance(frames[0], str)
    return staging.Picture(
        id=name,
        frames=[_frame(frame) for frame in frames] if are_several else [_frame(frames)],
        paints=[_paint(*each) for each in _pairs(picture.paints, "paints")],
        frame_milliseconds=whole(picture.frame_milliseconds, 0, _LARGEST_U16, "frame_milliseconds"),
        repeats=not picture.once,
        shows_glyph=bool(picture.shows_glyph),
    )


def _frame(frame: object) -> Any:
    if isinstance(frame, bytes | bytearray):
        return staging.Frame_Png(bytes(frame))
    return staging.Frame_Rows(items(frame, str, "rows"))


def _paint(symbol: str, given: Colour | Paint) -> Any:
    if len(symbol) != 1:
        raise refusal(symbol, "paints.keys()", "one character", "un solo carácter")
    paint = given if isinstance(given, Paint) else Paint(given)
    light, opacity = whole(paint.light, -100, 100, "light"), whole(paint.opacity, 0, 100, "opacity")
    return staging.Paint(symbol, _wire.colour(paint.colour), light, opacity)


def _sound(name: str, sound: Sound) -> Any:
    if isinstance(sound, Samples):
        values = [whole(value, -(2**15), 2**15 - 1, "values[...]") for value in sound.values]
        samples = staging.Samples(whole(sound.rate, 0, _LARGEST_U32, "rate"), values)
        return staging.Sound(name, staging.Source_Samples(samples))
    if isinstance(sound, str):
        sound = Voice(sound)
    voices = [sound] if isinstance(sound, Voice) else items(sound, Voice, "voices")
    return staging.Sound(name, staging.Source_Voices([_voice(voice) for voice in voices]))


def _voice(voice: Voice) -> Any:
    wave, volume = _wire.case(staging.Wave, voice.wave), whole(voice.volume, 0, 100, "volume")
    return staging.Voice(wave, volume, of_type(voice.notes, str, "notes"))


def scene(scene: Scene, seat: int | None) -> Any:
    of_type(scene, Scene, "scene()")
    layers, figures = items(scene.layers, Layer, "layers"), items(scene.figures, Figure, "figures")
    return staging.Scene(
        [naming("Layer", index, _layer, layer) for index, layer in enumerate(layers)],
        [naming("Figure", figure.id, _figure, figure) for figure in figures],
        [_cue(cue) for cue in items(scene.heard_by(seat), Cue, "cues")],
        _pointing(of_type(scene.pointing, Pointing, "pointing")),
        [
            staging.TileName(tile, of_type(name, str, f"tile_names[{tile!r}]"))
            for tile, name in _pairs(scene.tile_names, "tile_names")
        ],
        [_wire.panel(panel) for panel in items(scene.page_panels, Panel, "page_panels")],
    )


def _pointing(pointing: Pointing) -> Any:
    return staging.Pointing(
        prompt=optional_text(pointing.prompt, "Pointing.prompt"),
        needless_actions=items(pointing.needless_actions, str, "needless_actions"),
        tap_action=optional_text(pointing.tap_action, "tap_action"),
        flick_action=optional_text(pointing.flick_action, "flick_action"),
        drag_action=optional_text(pointing.drag_action, "drag_action"),
        own_columns=None if pointing.own_columns is None else _columns(pointing.own_columns),
    )


def _columns(columns: range) -> Any:
    if of_type(columns, range, "own_columns").step != 1:
        raise refusal(columns, "own_columns", "a range with no step", "un range sin paso")
    return staging.Columns(
        whole(columns.start, 0, _LARGEST_U16, "own_columns.start"),
        whole(len(columns), 1, _LARGEST_U16, "len(own_columns)"),
    )


def _layer(layer: Layer) -> Any:
    palette: dict[str | Image | None, int] = {}
    cells: list[int] = []
    if isinstance(layer.images, str | Image):
        palette[layer.images] = 0
    else:
        for row in layer.images:
            _check_row(row, len(layer.images[0]))
            cells += [palette.setdefault(image, len(palette)) for image in row]
    images = [_image("" if image is None else image) for image in palette]
    return staging.Layer(of_type(layer.board, str, "board"), images, cells, bool(layer.hides_tiles))


def _check_row(row: Sequence[object], width: int) -> None:
    if isinstance(row, str) or len(row) != width:
        raise refusal(
            row, "images[...]", "a list as long as the first", "una lista como la primera"
        )


def _image(given: str | Image) -> Any:
    image = given if isinstance(given, Image) else Image(given)
    picture, turns = (
        of_type(image.picture, str, "picture"),
        whole(image.turns, 0, 3, "turns"),
    )
    return staging.Image(picture, _wire.colour(image.colour), bool(image.mirrored), turns)


def _figure(figure: Figure) -> Any:
    return staging.Figure(
        id=of_type(figure.id, str, "id"),
        board=of_type(figure.board, str, "board"),
        appearance=_appearance(figure.appearance),
        width=number(figure.width, "width"),
        height=number(figure.height, "height"),
        path=[_stop(stop) for stop in figure.path],
    )


def _appearance(appearance: str | Image | Caption) -> Any:
    if not isinstance(appearance, Caption):
        return staging.Appearance_Image(_image(appearance))
    text = of_type(appearance.text, str, "Caption.text")
    return staging.Appearance_Caption(
        staging.Caption(text, _wire.colour(appearance.colour or "ink"))
    )


def _stop(stop: Stop) -> Any:
    return staging.Stop(
        row=number(stop.row, "row"),
        column=number(stop.column, "column"),
        scale=number(stop.scale, "scale"),
        opacity=number(stop.opacity, "opacity"),
        ticks=whole(stop.ticks, 0, _LARGEST_U16, "ticks"),
        easing=_wire.case(staging.Easing, stop.easing),
    )


def _cue(cue: Cue) -> Any:
    count = whole(cue.number, 0, _LARGEST_U32, "Cue.number")
    return staging.Cue(count, of_type(cue.sound, str, "Cue.sound"))
