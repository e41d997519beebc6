#include "ficha_sdk/ficha_bot.h"

static FichaRng rng;

static void sit(const FichaSeating *seating) {
    rng = ficha_rng(seating->seed);
}

// view->board has the tile ids. Each of view->moves has a label and its cells.
static int choose(const FichaSight *view, FichaPlan *plan) {
    return ficha_random(&rng, view->move_count);
}

const FichaBot ficha_bot = {
    .id = "my-game",
    .title = "My game",
    .game = "its-game",
    .sit = sit,
    .choose = choose,
};
