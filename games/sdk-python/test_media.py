"""Assets and scenes, against generated bindings."""

import doctest
import unittest
from unittest.mock import patch

from wit_world.exports import staging
from wit_world.imports import styles

import ficha_sdk as ficha
from ficha_sdk import (
    Assets,
    Figure,
    Image,
    Layer,
    Paint,
    Picture,
    Pointing,
    Position,
    Scene,
    Stop,
    Voice,
    _media_wire,
)
from ficha_sdk.testing import Table
from test_exports import SETUP, exported
from test_table import Spy

RED = styles.Colour_Named(styles.Hue.RED)


class Walker(Spy):
    """Each input takes a step, and whispers to seat 1."""

    def __init__(self, setup):
        super().__init__(setup)
        self.cues = ficha.Cues()

    def input(self, seat, event):
        self.cues.play("step")
        self.cues.play_to(1, "whisper")
        return super().input(seat, event)

    def scene(self, seat, language):
        return Scene(figures=[Figure("hero", "hero", (0, len(self.heard)))], cues=self.cues)


def started(game):
    app = exported(game)
    app.Play().start(SETUP)
    return app


def listed(**fields):
    return _media_wire.assets(Assets(**fields))


def shown(**fields):
    return _media_wire.scene(Scene(**fields), None)


class AssetsTest(unittest.TestCase):
    def test_a_picture_is_rows_a_png_file_or_frames_with_paints(self):
        paints = {"1": "red", "2": Paint(light=-20, opacity=50)}
        flip = Picture([["1"], b"PNG"], frame_milliseconds=40, once=True, paints=paints)
        pictures = {"wall": ["nN"], "photo": b"PNG", "flip": flip}
        wall, photo, flip = listed(pictures=pictures).pictures
        rows, png = staging.Frame_Rows, staging.Frame_Png(b"PNG")

        self.assertEqual(wall, staging.Picture("wall", [rows(["nN"])], [], 100, True, False))
        self.assertEqual(photo.frames, [png])
        self.assertEqual((flip.frames, flip.repeats), ([rows(["1"]), png], False))
        self.assertEqual(
            flip.paints, [staging.Paint("1", RED, 0, 100), staging.Paint("2", None, -20, 50)]
        )

    def test_a_sound_is_notes_voices_or_samples(self):
        boom = [Voice("C2", wave="noise", volume=80)]
        sounds = listed(
            sounds={"coin": "E5", "boom": boom, "tap": ficha.Samples(8000, [-1])}
        ).sounds
        self.assertEqual(
            [sound.source.value for sound in sounds],
            [
                [staging.Voice(staging.Wave.SQUARE, 50, "E5")],
                [staging.Voice(staging.Wave.NOISE, 80, "C2")],
                staging.Samples(8000, [-1]),
            ],
        )

    def test_a_mistake_names_its_picture_or_sound(self):
        for fields, message in [
            ({"pictures": {"wall": "nnN"}}, "Picture 'wall': rows must be a list"),
            ({"pictures": [["n"]]}, "pictures must be a dict"),
            (
                {"pictures": {"a": Picture(["1"], paints={"1": "rde"})}},
                "'a': colour must be one of",
            ),
            (
                {"pictures": {"a": Picture(["1"], paints={"1": (0, 0, 256)})}},
                "'a': colour.* 0 to 255",
            ),
            ({"sounds": {"coin": Voice("E5", volume=0.5)}}, "Sound 'coin': volume must be an int"),
            ({"sounds": {"coin": ["E5"]}}, r"'coin': voices\[0\] must be of type Voice"),
            ({"swipe_boards": "main"}, "swipe_boards must be a list"),
        ]:
            self.assertRaisesRegex((TypeError, ValueError), message, listed, **fields)

    def test_a_tile_may_leave_out_both_glyphs_but_not_one(self):
        self.assertEqual(ficha.Tile("wall"), ficha.Tile("wall", "", ""))
        self.assertRaisesRegex(TypeError, "'wall' has a glyph", ficha.Tile, "wall", "#")

    def test_the_example_of_pixels_holds(self):
        self.assertEqual(tuple(doctest.testmod(ficha.assets)), (0, 1))


class SceneTest(unittest.TestCase):
    def test_a_game_has_no_media_by_default_even_with_an_attribute_named_scene(self):
        class Old(Spy):
            def __init__(self, setup):
                self.scene = self.assets = "title"

        media = started(Old).Staging()
        self.assertEqual(media.list_assets(), staging.Assets([], [], []))
        pointing = staging.Pointing(None, [], None, None, None, None)
        self.assertEqual(media.show_scene(0, "en"), staging.Scene([], [], [], pointing, [], []))

    def test_a_method_with_other_parameters_is_refused_in_the_build(self):
        for name in ["assets", "scene"]:
            game = type("Old", (Spy,), {name: lambda self: None})
            self.assertRaisesRegex(TypeError, f"{name} must be .* renamed", exported, game)

    def test_a_figure_is_a_picture_or_a_caption_at_a_position_or_on_a_path(self):
        path = [Stop(0, 0.5), Stop(-1, 0.5, opacity=0, ticks=9, easing="slower")]
        figures = [
            Figure("hero", "knight", Position(1, 2), ticks=6),
            Figure("points", ficha.Caption("+1", colour="red"), path),
        ]
        hero, points = shown(figures=figures).figures

        self.assertEqual(hero.appearance.value, staging.Image("knight", None, False, 0))
        self.assertEqual(hero.path, [staging.Stop(1, 2, 1, 1, 6, staging.Easing.STEADY)])
        self.assertEqual(points.appearance.value, staging.Caption("+1", RED))
        self.assertEqual(points.path[1], staging.Stop(-1, 0.5, 1, 0, 9, staging.Easing.SLOWER))

    def test_a_layer_is_filled_or_has_a_palette_of_its_distinct_images(self):
        rows = [["moss", None], [Image("moss", turns=2), "moss"]]
        floor, moss = shown(layers=[Layer("floor"), Layer(rows, hides_tiles=True)]).layers
        self.assertEqual((floor.palette[0].picture, floor.cells), ("floor", []))
        self.assertEqual([image.picture for image in moss.palette], ["moss", "", "moss"])
        self.assertEqual((moss.cells, moss.hides_tiles), ([0, 1, 2, 0], True))

    def test_a_mistake_names_its_figure_or_layer(self):
        for figure, message in [
            (Figure("hero", "hero", 7), "Figure 'hero': at must be"),
            (Figure("hero", "hero", (0, 0), ticks=1.5), "'hero': ticks must be an int"),
            (Figure("hero", "hero", Stop(0, 0), ticks=1), "'hero': ticks goes with a row"),
            (Figure("hero", ["rr"], (0, 0)), "'hero': picture must be of type str"),
        ]:
            self.assertRaisesRegex((TypeError, ValueError), message, shown, figures=[figure])
        self.assertRaisesRegex(
            TypeError, "Layer 0: .* as long as the first", shown, layers=[Layer([["a"], []])]
        )

    def test_a_scene_gives_a_page_other_words_for_a_panel(self):
        [panel] = shown(page_panels=[ficha.Panel("key", "", [[ficha.Span("a smile")]])]).page_panels
        self.assertEqual((panel.id, panel.lines[0][0].text), ("key", "a smile"))

    def test_a_scene_says_how_pointing_plays_and_names_its_tiles(self):
        pointing = Pointing(
            prompt="",
            needless_actions=["left"],
            tap_action="turn",
            flick_action="drop",
            drag_action="undo",
            own_columns=range(4, 15),
        )
        scene = shown(pointing=pointing, tile_names={"wall": "a wall"})
        expected = staging.Pointing("", ["left"], "turn", "drop", "undo", staging.Columns(4, 11))
        self.assertEqual(scene.pointing, expected)
        self.assertEqual(scene.tile_names, [staging.TileName("wall", "a wall")])

    def test_a_mistake_in_pointing_or_a_name_says_where(self):
        for fields, message in [
            ({"pointing": "Choose."}, "pointing must be of type Pointing"),
            ({"pointing": Pointing(needless_actions="left")}, "needless_actions must be a list"),
            ({"pointing": Pointing(tap_action=1)}, "tap_action must be of type str"),
            ({"pointing": Pointing(own_columns=(4, 11))}, "own_columns must be of type range"),
            ({"pointing": Pointing(own_columns=range(0))}, r"len\(own_columns\) must be"),
            ({"pointing": Pointing(own_columns=range(0, 9, 2))}, "a range with no step"),
            ({"tile_names": {"wall": 1}}, r"tile_names\['wall'\] must be"),
        ]:
            self.assertRaisesRegex((TypeError, ValueError), message, shown, **fields)

    def test_a_sound_for_one_seat_reaches_no_other_viewer(self):
        cues = ficha.Cues()
        cues.play("deal")
        cues.play_to(1, "ace")
        with patch.object(Spy, "scene", return_value=Scene(cues=cues)):
            media = started(Spy).Staging()
            counts = [len(media.show_scene(seat, "en").cues) for seat in [None, 0, 1]]
        self.assertEqual(counts, [1, 1, 2])
        self.assertRaisesRegex(TypeError, "needs a seat", cues.play_to, None, "ace")

    def test_cues_keep_their_numbers_as_old_ones_are_forgotten(self):
        cues = ficha.Cues()
        for _ in range(20):
            cues.play("step")
        self.assertEqual([cue.number for cue in cues.heard_by(0)], list(range(5, 21)))

    def test_a_table_shows_the_scene_and_each_sound_once(self):
        table = Table(Walker, "solo")
        table.press("jump")
        self.assertEqual(table.scene().figures[0].path, [Stop(0, 1)])
        self.assertEqual(table.scene().cues, [ficha.Cue(1, "step")])
        self.assertEqual([table.sounds(), table.sounds()], [["step"], []])
