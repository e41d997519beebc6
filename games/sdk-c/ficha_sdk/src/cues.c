// The sounds that a match has played.

#include "internal.h"

#include <string.h>

static struct FichaCue *new_cue(FichaCues *cues, const char *sound) {
    struct FichaCue *latest = cues->latest;
    struct FichaCue cue = {.number = cues->count > 0 ? latest[cues->count - 1].number + 1 : 1};
    sound = sound ? sound : "";
    if (strlen(sound) >= sizeof cue.sound) {
        ficha_fail("the id of the sound \"%s\" is too long", sound);
    }
    memcpy(cue.sound, sound, strlen(sound) + 1);
    if (cues->count == FICHA_COUNT(cues->latest)) {
        cues->count--;
        memmove(latest, latest + 1, (size_t)cues->count * sizeof *latest);
    }
    latest[cues->count] = cue;
    return &latest[cues->count++];
}

void ficha_play(FichaCues *cues, const char *sound) {
    new_cue(cues, sound);
}

void ficha_play_to(FichaCues *cues, int seat, const char *sound) {
    struct FichaCue *cue = new_cue(cues, sound);
    cue->is_private = true;
    cue->seat = ficha_in_range(seat, 0, FICHA_MOST_SEATS - 1, "the seat of ficha_play_to");
}

void ficha_set_cues(FichaScene *scene, const FichaCues *cues) {
    scene->wire.cues = (exports_ficha_media_staging_list_cue_t){0};
    for (int i = 0; i < cues->count; i++) {
        const struct FichaCue *cue = &cues->latest[i];
        if (!cue->is_private || cue->seat == scene->viewer) {
            *FICHA_APPEND(scene->wire.cues) =
                (exports_ficha_media_staging_cue_t){cue->number, ficha_wire_text(cue->sound)};
        }
    }
}
