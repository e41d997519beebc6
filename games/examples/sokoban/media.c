#include "media.h"

#include "match.h"

enum { STEP_TICKS = 3 };

// An x takes the colour of the tile. Each crate also has a mark of its own.
// clang-format off
static const char GOAL[] =
    "........\n"
    "...xx...\n"
    "..x..x..\n"
    ".x....x.\n"
    ".x....x.\n"
    "..x..x..\n"
    "...xx...\n"
    "........";

static const FichaPictureInfo PICTURES[] = {
    {"wall",
     "xxxxxxxX\n"
     "xxxxxxxX\n"
     "xxxxxxxX\n"
     "XXXXXXXX\n"
     "xxxXxxxx\n"
     "xxxXxxxx\n"
     "xxxXxxxx\n"
     "XXXXXXXX"},
    {"goal", GOAL},
    {"keeper-on-goal", GOAL}, // The keeper is a figure over it.
    {"crate",
     "*******X\n"
     "*xxxxxxX\n"
     "*XXXXXXX\n"
     "*xxxxxxX\n"
     "*xxxxxxX\n"
     "*XXXXXXX\n"
     "*xxxxxxX\n"
     "XXXXXXXX"},
    {"crate-placed",
     "*******X\n"
     "*xxxxxxX\n"
     "*xxwwxxX\n"
     "*xwwwwxX\n"
     "*xwwwwxX\n"
     "*xxwwxxX\n"
     "*xxxxxxX\n"
     "XXXXXXXX"},
    {"crate-stuck",
     "*******X\n"
     "*kxxxxkX\n"
     "*xkxxkxX\n"
     "*xxkkxxX\n"
     "*xxkkxxX\n"
     "*xkxxkxX\n"
     "*kxxxxkX\n"
     "XXXXXXXX"},
    {"worker",
     "..yyyy..\n"
     ".yyyyyy.\n"
     "..kwwk..\n"
     "..wwww..\n"
     ".cccccc.\n"
     "w.cccc.w\n"
     "..CCCC..\n"
     "..C..C.."},
};
// clang-format on

void list_assets(FichaAssets *assets) {
    for (int i = 0; i < FICHA_COUNT(PICTURES); i++) {
        ficha_add_picture(assets, PICTURES[i]);
    }
    ficha_add_voices(assets, "push", &(FichaVoice){"C3>A2:70", FICHA_TRIANGLE}, 1);
    ficha_add_voices(assets, "placed", &(FichaVoice){"G5:60 C6:140", FICHA_SINE}, 1);
}

void show_scene(const FichaMatch *match, FichaScene *scene, int seat, FichaLanguage language) {
    FichaPosition keeper = match->warehouse.keeper;
    FichaStop at = {keeper.row, keeper.column, .ticks = match->has_jumped ? 0 : STEP_TICKS};
    ficha_add_figure(scene, (FichaFigureInfo){.id = "keeper", .image = {"worker"}, .at = at});
    ficha_set_cues(scene, &match->cues);
}
