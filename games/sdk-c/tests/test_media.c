// Tests the assets, the scene and the cues.

#include "../ficha_sdk/ficha_testing.h"
#include "../ficha_sdk/src/internal.h"
#include "assert_fails.h"

#define ASSERT_WIRE(wire, expected) FICHA_ASSERT_TEXT(ficha_c_text(wire), expected)

struct FichaMatch {
    int column;
    FichaCues cues;
};

static void describe(FichaManifest *manifest, FichaLanguage language) {
    FichaMode *mode = ficha_add_mode(manifest, (FichaModeInfo){.id = "duel", .least_seats = 2});
    ficha_add_action(mode, (FichaAction){"go"});
}

static void start(FichaMatch *match, const FichaSetup *setup) {}

static FichaVerdict input(FichaMatch *match, int seat, FichaInput event) {
    match->column++;
    ficha_play(&match->cues, ficha_format("step-%d", match->column));
    ficha_play_to(&match->cues, 1, "whisper");
    return FICHA_MOVED;
}

static void show(const FichaMatch *match, FichaView *view, int seat, FichaLanguage language) {}

static void show_scene(const FichaMatch *match, FichaScene *scene, int seat,
                       FichaLanguage language) {
    FichaFigure *points = ficha_add_figure(scene, (FichaFigureInfo){"points", .caption = {"+1"}});
    FichaImage knight = {"knight", FICHA_RGB(1, 2, 3), .turns = 1};
    ficha_add_figure(scene, (FichaFigureInfo){"hero", knight, {1, match->column, .ticks = 6}});
    ficha_add_stop(points, (FichaStop){-1, 0.5, .scale = 2, .transparency = 1});
    ficha_set_cues(scene, &match->cues);
}

const FichaGame ficha_game = {
    .match_size = sizeof(FichaMatch),
    .describe = describe,
    .start = start,
    .input = input,
    .view = show,
    .scene = show_scene,
};

static void test_a_picture_has_frames_and_paints(void) {
    FichaAssets assets = {0};
    FichaPicture *flip = ficha_add_picture(&assets, (FichaPictureInfo){"flip", .once = true});
    ficha_add_picture(&assets, (FichaPictureInfo){"wall", "nnN\nNNN"});
    ficha_add_frame(flip, "1");
    ficha_add_png_frame(flip, "PNG", 3);
    ficha_add_paint(flip, (FichaPaint){'1', .light = -20, .transparency = 30});

    const exports_ficha_media_staging_picture_t *wire = assets.wire.pictures.ptr;
    assert(!wire[0].repeats && wire[0].frames.len == 2);
    assert(memcmp(wire[0].frames.ptr[1].val.png.ptr, "PNG", 3) == 0);
    assert(wire[0].paints.ptr[0].opacity == 70 && !wire[0].paints.ptr[0].colour.is_some);
    assert(wire[1].repeats && wire[1].frame_milliseconds == 100);
    ASSERT_WIRE(wire[1].frames.ptr[0].val.rows.ptr[1], "NNN");
}

static char ball(double x, double y) {
    return x * x + y * y < 1 ? 'r' : '.';
}

static void test_pixels_are_computed_at_their_middles(void) {
    FICHA_ASSERT_TEXT(ficha_pixels(4, 4, ball), ".rr.\nrrrr\nrrrr\n.rr.\n");
}

static void test_a_sound_is_notes_voices_or_samples(void) {
    FichaAssets assets = {0};
    int16_t samples[] = {7, -7};
    ficha_add_sound(&assets, "coin", "E5");
    ficha_add_voices(&assets, "boom", (FichaVoice[]){{"C2"}, {"C1", FICHA_SINE, 80}}, 2);
    ficha_add_samples(&assets, "tap", 8000, samples, FICHA_COUNT(samples));
    samples[1] = 0;

    const exports_ficha_media_staging_sound_t *wire = assets.wire.sounds.ptr;
    exports_ficha_media_staging_voice_t coin = wire[0].source.val.voices.ptr[0];
    exports_ficha_media_staging_voice_t bass = wire[1].source.val.voices.ptr[1];
    assert(coin.wave == EXPORTS_FICHA_MEDIA_STAGING_WAVE_SQUARE && coin.volume == 50);
    assert(bass.wave == EXPORTS_FICHA_MEDIA_STAGING_WAVE_SINE && bass.volume == 80);
    assert(wire[2].source.val.samples.values.ptr[1] == -7);
}

static void test_a_layer_is_filled_or_has_cells(void) {
    FichaScene scene = {0};
    const FichaImage images[] = {{NULL}, {"moss"}};
    FichaLayer *moss = ficha_add_layer(&scene, (FichaLayerInfo){"side", 3, 2, images, 2});
    ficha_add_layer(&scene, (FichaLayerInfo){.images = &(FichaImage){"floor"}, .image_count = 1});
    ficha_put_image(moss, (FichaPosition){1, 0}, 1);

    const exports_ficha_media_staging_layer_t *wire = scene.wire.layers.ptr;
    assert(wire[0].cells.len == 6 && wire[0].cells.ptr[3] == 1 && wire[1].cells.len == 0);
}

static void test_a_scene_says_how_pointing_plays_and_names_its_tiles(void) {
    FichaScene scene = {0};
    const exports_ficha_media_staging_pointing_t *wire = &scene.wire.pointing;
    ficha_write(ficha_add_page_panel(&scene, "key", ""), "a smile", (FichaStyle){0});
    ASSERT_WIRE(scene.wire.page_panels.ptr[0].lines.ptr[0].ptr[0].text, "a smile");

    ficha_set_pointing(&scene, (FichaPointing){0});
    assert(!wire->prompt.is_some && !wire->tap_action.is_some && !wire->flick_action.is_some);
    assert(wire->needless_actions.len == 0 && !wire->drag_action.is_some &&
           !wire->own_columns.is_some);

    ficha_set_pointing(&scene, (FichaPointing){"", "left right", "turn", "drop", "undo", {4, 11}});
    assert(wire->prompt.is_some && wire->tap_action.is_some && wire->own_columns.is_some);
    ASSERT_WIRE(wire->needless_actions.ptr[1], "right");
    ASSERT_WIRE(wire->tap_action.val, "turn");
    ASSERT_WIRE(wire->flick_action.val, "drop");
    ASSERT_WIRE(wire->drag_action.val, "undo");
    assert(wire->own_columns.val.first == 4 && wire->own_columns.val.count == 11);

    ficha_add_tile_name(&scene, "wall", "a wall");
    ASSERT_WIRE(scene.wire.tile_names.ptr[0].id, "wall");
    ASSERT_WIRE(scene.wire.tile_names.ptr[0].name, "a wall");
}

static void test_a_figure_is_read_at_its_last_stop(void) {
    ficha_test_start((FichaTestSetup){0});
    ficha_test_press("go");
    const FichaFigureInfo *hero = ficha_test_figure("hero");
    const FichaFigureInfo *points = ficha_test_figure("points");

    FICHA_ASSERT_TEXT(hero->image.picture, "knight");
    assert(hero->image.colour == FICHA_RGB(1, 2, 3) && hero->width == 1);
    assert(hero->at.column == 1 && hero->at.ticks == 6);
    assert(hero->at.scale == 1 && hero->at.transparency == 0);
    FICHA_ASSERT_TEXT(points->caption.text, "+1");
    assert(points->caption.colour == FICHA_INK);
    assert(points->at.column == 0.5 && points->at.scale == 2 && points->at.transparency == 1);
    assert(!ficha_test_figure("ghost"));
}

static void test_a_sound_for_one_seat_reaches_no_other_viewer(void) {
    for (int seat = FICHA_ONLOOKER; seat <= 1; seat++) {
        ficha_test_start((FichaTestSetup){0});
        ficha_test_seat(seat);
        ficha_test_press("go");
        FICHA_ASSERT_TEXT(ficha_test_sounds(), seat == 1 ? "step-1\nwhisper\n" : "step-1\n");
        FICHA_ASSERT_TEXT(ficha_test_sounds(), "");
    }
}

static void test_cues_keep_their_numbers_as_old_ones_are_forgotten(void) {
    FichaCues cues = {0};
    for (int played = 0; played < 20; played++) {
        ficha_play(&cues, "step");
    }
    assert(cues.count == 16 && cues.latest[0].number == 5 && cues.latest[15].number == 20);
}

static void add_a_loud_sound(void) {
    ficha_add_voices(&(FichaAssets){0}, "boom", &(FichaVoice){"C2", .volume = 300}, 1);
}

static void add_a_paint_with_no_symbol(void) {
    FichaAssets assets = {0};
    ficha_add_paint(ficha_add_picture(&assets, (FichaPictureInfo){"wall"}), (FichaPaint){0});
}

static void add_a_blank_figure(void) {
    ficha_add_figure(&(FichaScene){0}, (FichaFigureInfo){"hero"});
}

static void add_a_hasty_figure(void) {
    ficha_add_figure(&(FichaScene){0}, (FichaFigureInfo){"hero", {"hero"}, {.ticks = -1}});
}

static void put_an_image_in_a_filled_layer(void) {
    FichaLayerInfo info = {.images = &(FichaImage){"floor"}, .image_count = 1};
    ficha_put_image(ficha_add_layer(&(FichaScene){0}, info), (FichaPosition){0, 0}, 0);
}

static void own_columns_left_of_the_board(void) {
    ficha_set_pointing(&(FichaScene){0}, (FichaPointing){.own_columns = {-1, 2}});
}

static void play_a_long_id(void) {
    ficha_play(&(FichaCues){0}, ficha_format("%041d", 0));
}

static void test_a_mistake_names_its_picture_sound_or_figure(void) {
    assert_fails(add_a_loud_sound, "the volume of the sound \"boom\" is 300");
    assert_fails(add_a_paint_with_no_symbol, "a paint of the picture \"wall\" needs a character");
    assert_fails(add_a_blank_figure, "\"hero\" must have either an image or a caption");
    assert_fails(add_a_hasty_figure, "ticks of the figure \"hero\" is -1");
    assert_fails(put_an_image_in_a_filled_layer, "needs a layer with a width and a height");
    assert_fails(own_columns_left_of_the_board, "the first of own_columns is -1");
    assert_fails(play_a_long_id, "is too long");
}

int main(void) {
    test_a_picture_has_frames_and_paints();
    test_pixels_are_computed_at_their_middles();
    test_a_sound_is_notes_voices_or_samples();
    test_a_layer_is_filled_or_has_cells();
    test_a_scene_says_how_pointing_plays_and_names_its_tiles();
    test_a_figure_is_read_at_its_last_stop();
    test_a_sound_for_one_seat_reaches_no_other_viewer();
    test_cues_keep_their_numbers_as_old_ones_are_forgotten();
    test_a_mistake_names_its_picture_sound_or_figure();
    puts("All tests passed.");
}
