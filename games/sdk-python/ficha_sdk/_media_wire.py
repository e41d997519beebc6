"""Converts assets and scenes to the generated types, as `_wire` does the rest."""
# mypy: disable-error-code="import-not-found"

from collections.abc import Mapping, Sequence
from typing import Any

from wit_world.exports import staging

from . import _wire
from ._checks import items, naming, number, of_type, whole
from .assets import Assets, Paint, Picture, Samples, Sound, Voice
from .boards import Colour
from .scenes import Caption, Cue, Figure, Image, Layer, Pointing, Scene, Stop
from .views import Panel

_LARGEST_U16 = 2**16 - 1
_LARGEST_U32 = 2**32 - 1


def assets(assets: Assets) -> Any:
    of_type(assets, Assets, "what assets returns")
    return staging.Assets(
        [
            naming("picture", each[0], _picture, *each)
            for each in _pairs(assets.pictures, "pictures")
        ],
        [naming("sound", each[0], _sound, *each) for each in _pairs(assets.sounds, "sounds")],
        items(assets.swipe_boards, str, "swipe_boards"),
    )


def _pairs(given: object, name: str) -> list[tuple[str, Any]]:
    if not isinstance(given, Mapping):
        raise TypeError(f"{name} must be a dict, not {type(given).__name__}")
    return [(of_type(key, str, f"each key of {name}"), value) for key, value in given.items()]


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
    return staging.Frame_Rows(items(frame, str, "its rows"))


def _paint(symbol: str, given: Colour | Paint) -> Any:
    if len(symbol) != 1:
        raise ValueError(f"each key of paints must be one character, not {symbol!r}")
    paint = given if isinstance(given, Paint) else Paint(given)
    light, opacity = whole(paint.light, -100, 100, "light"), whole(paint.opacity, 0, 100, "opacity")
    return staging.Paint(symbol, _colour(paint.colour), light, opacity)


def _colour(colour: Colour | None) -> Any:
    match colour:
        case None | str():
            return _wire.colour(colour)
        case (_, _, _):
            red, green, blue = (whole(part, 0, 255, "each part of a colour") for part in colour)
            return _wire.colour((red, green, blue))
    raise TypeError(f"a colour must be a hue, or red, green and blue, not {colour!r}")


def _sound(name: str, sound: Sound) -> Any:
    if isinstance(sound, Samples):
        values = [whole(value, -(2**15), 2**15 - 1, "each sample") for value in sound.values]
        samples = staging.Samples(whole(sound.rate, 0, _LARGEST_U32, "rate"), values)
        return staging.Sound(name, staging.Source_Samples(samples))
    if isinstance(sound, str):
        sound = Voice(sound)
    voices = [sound] if isinstance(sound, Voice) else items(sound, Voice, "its voices")
    return staging.Sound(name, staging.Source_Voices([_voice(voice) for voice in voices]))


def _voice(voice: Voice) -> Any:
    wave, volume = _wire.case(staging.Wave, voice.wave), whole(voice.volume, 0, 100, "volume")
    return staging.Voice(wave, volume, of_type(voice.notes, str, "notes"))


def scene(scene: Scene, seat: int | None) -> Any:
    of_type(scene, Scene, "what scene returns")
    layers, figures = items(scene.layers, Layer, "layers"), items(scene.figures, Figure, "figures")
    return staging.Scene(
        [naming("layer", index, _layer, layer) for index, layer in enumerate(layers)],
        [naming("figure", figure.id, _figure, figure) for figure in figures],
        [_cue(cue) for cue in items(scene.heard_by(seat), Cue, "cues")],
        _pointing(of_type(scene.pointing, Pointing, "pointing")),
        [
            staging.TileName(tile, of_type(name, str, f"the name of the tile {tile!r}"))
            for tile, name in _pairs(scene.tile_names, "tile_names")
        ],
        [_wire.panel(panel) for panel in items(scene.page_panels, Panel, "page_panels")],
    )


def _pointing(pointing: Pointing) -> Any:
    return staging.Pointing(
        prompt=_optional_text(pointing.prompt, "pointing's prompt"),
        needless_actions=items(pointing.needless_actions, str, "needless_actions"),
        tap_action=_optional_text(pointing.tap_action, "tap_action"),
        flick_action=_optional_text(pointing.flick_action, "flick_action"),
        drag_action=_optional_text(pointing.drag_action, "drag_action"),
        own_columns=None if pointing.own_columns is None else _columns(pointing.own_columns),
    )


def _optional_text(text: object, name: str) -> str | None:
    return None if text is None else of_type(text, str, name)


def _columns(columns: range) -> Any:
    if of_type(columns, range, "own_columns").step != 1:
        raise ValueError(f"own_columns must lie side by side, not {columns!r}")
    return staging.Columns(
        whole(columns.start, 0, _LARGEST_U16, "the first of own_columns"),
        whole(len(columns), 1, _LARGEST_U16, "the number of own_columns"),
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
        raise ValueError(f"each row must be a list as long as the first, not {row!r}")


def _image(given: str | Image) -> Any:
    image = given if isinstance(given, Image) else Image(given)
    picture, turns = (
        of_type(image.picture, str, "a picture's id"),
        whole(image.turns, 0, 3, "turns"),
    )
    return staging.Image(picture, _colour(image.colour), bool(image.mirrored), turns)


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
    text = of_type(appearance.text, str, "a caption's text")
    return staging.Appearance_Caption(staging.Caption(text, _colour(appearance.colour or "ink")))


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
    count = whole(cue.number, 0, _LARGEST_U32, "a cue's number")
    return staging.Cue(count, of_type(cue.sound, str, "a cue's sound"))
