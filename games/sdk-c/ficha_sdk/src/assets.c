// Builds a game's pictures and sounds.

#include "internal.h"

#include <string.h>

enum { MOST_PIXELS_ON_A_SIDE = 128, MOST_VOICES = 4, MOST_SAMPLES = 1 << 20 };
enum { DEFAULT_FRAME_MILLISECONDS = 100, DEFAULT_VOLUME = 50 };

typedef exports_ficha_media_staging_picture_t WirePicture;
typedef exports_ficha_media_staging_frame_t WireFrame;
typedef exports_ficha_media_staging_sound_t WireSound;

// An index, as the list of pictures moves when it grows.
struct FichaPicture {
    WireAssets *assets;
    size_t index;
};

static WirePicture *wire_picture(FichaPicture *picture) {
    return &picture->assets->pictures.ptr[picture->index];
}

static void *copy_items(const void *items, size_t count, size_t size) {
    return memcpy(ficha_allocate(&ficha_call_arena, count, size), items, count * size);
}

FichaPicture *ficha_add_picture(FichaAssets *assets, FichaPictureInfo info) {
    WireText id = ficha_wire_text(info.id);
    int length = info.frame_milliseconds ? info.frame_milliseconds : DEFAULT_FRAME_MILLISECONDS;
    ficha_field_in_range(length, 20, 10000, "frame_milliseconds", "picture", id);
    *FICHA_APPEND(assets->wire.pictures) = (WirePicture){
        .id = id,
        .frame_milliseconds = (uint16_t)length,
        .repeats = !info.once,
        .shows_glyph = info.shows_glyph,
    };
    FichaPicture *picture = ficha_allocate(&ficha_call_arena, 1, sizeof *picture);
    *picture = (FichaPicture){&assets->wire, assets->wire.pictures.len - 1};
    if (info.rows && *info.rows) {
        ficha_add_frame(picture, info.rows);
    }
    return picture;
}

void ficha_add_frame(FichaPicture *picture, const char *rows) {
    WirePicture *wire = wire_picture(picture);
    *FICHA_APPEND(wire->frames) = (WireFrame){
        .tag = EXPORTS_FICHA_MEDIA_STAGING_FRAME_ROWS,
        .val.rows = ficha_wire_parts(rows, '\n'),
    };
}

void ficha_add_png_frame(FichaPicture *picture, const void *bytes, size_t size) {
    WirePicture *wire = wire_picture(picture);
    if (!bytes) {
        ficha_fail("a PNG frame of the picture \"%s\" is NULL", ficha_c_text(wire->id));
    }
    *FICHA_APPEND(wire->frames) = (WireFrame){
        .tag = EXPORTS_FICHA_MEDIA_STAGING_FRAME_PNG,
        .val.png = {copy_items(bytes, size, 1), size},
    };
}

static double middle_of_pixel(int at, int size) {
    return (2.0 * at + 1) / size - 1;
}

const char *ficha_pixels(int width, int height, char (*pixel)(double x, double y)) {
    ficha_in_range(width, 1, MOST_PIXELS_ON_A_SIDE, "the width of ficha_pixels");
    ficha_in_range(height, 1, MOST_PIXELS_ON_A_SIDE, "the height of ficha_pixels");
    char *rows = ficha_allocate(&ficha_call_arena, (size_t)height * ((size_t)width + 1) + 1, 1);
    char *end = rows;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            *end++ = pixel(middle_of_pixel(column, width), middle_of_pixel(row, height));
        }
        *end++ = '\n';
    }
    return rows;
}

void ficha_add_paint(FichaPicture *picture, FichaPaint paint) {
    WirePicture *wire = wire_picture(picture);
    bool is_surrogate = paint.symbol >= 0xD800 && paint.symbol <= 0xDFFF;
    if (paint.symbol == 0 || paint.symbol > 0x10FFFF || is_surrogate) {
        ficha_fail("a paint of the picture \"%s\" needs a character as its symbol",
                   ficha_c_text(wire->id));
    }
    ficha_field_in_range(paint.light, -100, 100, "light of a paint", "picture", wire->id);
    ficha_field_in_range(paint.transparency, 0, 100, "transparency of a paint", "picture",
                         wire->id);
    *FICHA_APPEND(wire->paints) = (exports_ficha_media_staging_paint_t){
        .symbol = paint.symbol,
        .colour = ficha_wire_media_colour(paint.colour),
        .light = (int8_t)paint.light,
        .opacity = (uint8_t)(100 - paint.transparency),
    };
}

void ficha_add_sound(FichaAssets *assets, const char *id, const char *notes) {
    ficha_add_voices(assets, id, &(FichaVoice){notes}, 1);
}

// FichaWave starts with the usual wave, so that it is the default. The contract does not.
static uint8_t wire_wave(FichaWave wave, WireText sound) {
    static const uint8_t WAVES[] = {
        [FICHA_SQUARE] = EXPORTS_FICHA_MEDIA_STAGING_WAVE_SQUARE,
        [FICHA_SINE] = EXPORTS_FICHA_MEDIA_STAGING_WAVE_SINE,
        [FICHA_TRIANGLE] = EXPORTS_FICHA_MEDIA_STAGING_WAVE_TRIANGLE,
        [FICHA_SAW] = EXPORTS_FICHA_MEDIA_STAGING_WAVE_SAW,
        [FICHA_NOISE] = EXPORTS_FICHA_MEDIA_STAGING_WAVE_NOISE,
    };
    return WAVES[ficha_field_in_range((int)wave, 0, FICHA_COUNT(WAVES) - 1, "wave", "sound",
                                      sound)];
}

static WireSound *new_sound(FichaAssets *assets, const char *id, uint8_t kind, const void *items) {
    WireSound *sound = FICHA_APPEND(assets->wire.sounds);
    sound->id = ficha_wire_text(id);
    sound->source.tag = kind;
    if (!items) {
        ficha_fail("the sound \"%s\" is made of NULL", ficha_c_text(sound->id));
    }
    return sound;
}

void ficha_add_voices(FichaAssets *assets, const char *id, const FichaVoice *voices, int count) {
    WireSound *sound = new_sound(assets, id, EXPORTS_FICHA_MEDIA_STAGING_SOURCE_VOICES, voices);
    ficha_field_in_range(count, 1, MOST_VOICES, "number of voices", "sound", sound->id);
    for (int i = 0; i < count; i++) {
        int volume = voices[i].volume ? voices[i].volume : DEFAULT_VOLUME;
        *FICHA_APPEND(sound->source.val.voices) = (exports_ficha_media_staging_voice_t){
            .wave = wire_wave(voices[i].wave, sound->id),
            .volume = (uint8_t)ficha_field_in_range(volume, 1, 100, "volume", "sound", sound->id),
            .notes = ficha_wire_text(voices[i].notes),
        };
    }
}

void ficha_add_samples(FichaAssets *assets, const char *id, int rate, const int16_t *samples,
                       int count) {
    WireSound *sound = new_sound(assets, id, EXPORTS_FICHA_MEDIA_STAGING_SOURCE_SAMPLES, samples);
    ficha_field_in_range(count, 0, MOST_SAMPLES, "number of samples", "sound", sound->id);
    sound->source.val.samples = (exports_ficha_media_staging_samples_t){
        .rate = (uint32_t)ficha_field_in_range(rate, 4000, 48000, "rate", "sound", sound->id),
        .values = {copy_items(samples, (size_t)count, sizeof *samples), (size_t)count},
    };
}

void ficha_add_swipe_board(FichaAssets *assets, const char *board) {
    *FICHA_APPEND(assets->wire.swipe_boards) = ficha_wire_text(board);
}
