#include "manifest.h"

#include "levels.h"
#include "progress.h"

const char *level_id(int level) {
    return ficha_format("%d", level + 1);
}

static const char *level_name(int level, FichaLanguage language) {
    return ficha_pick(language, LEVELS[level].english_name, LEVELS[level].spanish_name);
}

const char *level_title(int level, FichaLanguage language) {
    return ficha_format("%d. %s", level + 1, level_name(level, language));
}

/// A choice of the first `count` levels. Menus number them.
static const FichaSetting *level_setting(int count, const Progress *progress,
                                         FichaLanguage language) {
    const char *solved = ficha_pick(language, " (solved)", " (resuelto)");
    FichaChoice choices[LEVEL_COUNT];
    for (int level = 0; level < count; level++) {
        const char *mark = progress->best_moves[level] > 0 ? solved : "";
        choices[level].id = level_id(level);
        choices[level].label = ficha_format("%s%s", level_name(level, language), mark);
    }
    const char *label = ficha_pick(language, "Level", "Nivel");
    const char *initial = level_id(progress_first_unsolved(progress));
    return ficha_choice_setting("level", label, choices, count, initial);
}

static void add_actions(FichaMode *mode, FichaLanguage language) {
    const FichaAction actions[] = {
        {"up", ficha_pick(language, "Up", "Arriba"), "up w", FICHA_REPEAT},
        {"down", ficha_pick(language, "Down", "Abajo"), "down s", FICHA_REPEAT},
        {"left", ficha_pick(language, "Left", "Izquierda"), "left a", FICHA_REPEAT},
        {"right", ficha_pick(language, "Right", "Derecha"), "right d", FICHA_REPEAT},
        {"undo", ficha_pick(language, "Undo", "Deshacer"), "u z backspace", FICHA_REPEAT},
        {"reset", ficha_pick(language, "Start over", "Reiniciar"), "r", FICHA_ONCE},
    };
    for (int i = 0; i < FICHA_COUNT(actions); i++) {
        ficha_add_action(mode, actions[i]);
    }
}

void describe(FichaManifest *manifest, FichaLanguage language) {
    const char *english_help =
        "Walk into a crate to push it. You cannot pull one, or push two at once. Put every crate "
        "on a goal, and the next level opens.\n\n"
        "Every step is a move, but one that you undo does not count. Par is the fewest moves that "
        "can solve the level: match it to earn a star.";
    const char *spanish_help =
        "Camine hacia una caja para empujarla. No puede tirar de ella, ni empujar dos a la vez. "
        "Ponga cada caja en una meta y se abrirá el nivel siguiente.\n\n"
        "Cada paso es una jugada, pero las que deshace no cuentan. El par es el mínimo de jugadas "
        "que resuelve el nivel: iguálelo para ganar una estrella.";
    FichaGameInfo game = {
        .id = "sokoban",
        .title = "Sokoban",
        .summary = ficha_pick(language, "Push every crate onto a goal.",
                              "Empuje cada caja hasta una meta."),
        .version = "1.0.0",
        .author = "ficha",
        .help = ficha_pick(language, english_help, spanish_help),
    };
    ficha_set_game(manifest, game);

    FichaModeInfo levels = {
        .id = "levels",
        .title = ficha_pick(language, "Levels", "Niveles"),
        .summary = ficha_pick(language, "Each level solved opens the next.",
                              "Cada nivel resuelto abre el siguiente."),
        .ranking = FICHA_LOWEST_SCORE,
    };
    FichaMode *mode = ficha_add_mode(manifest, levels);
    ficha_add_setting(mode, level_setting(LEVEL_COUNT, &(Progress){0}, language));
    add_actions(mode, language);
    ficha_add_strength(mode, "guide", ficha_pick(language, "Guide", "Guía"));
}

void offered_settings(FichaOffer *offer, const char *mode, const char *progress,
                      FichaLanguage language) {
    Progress solved = progress_read(progress);
    ficha_offer_setting(offer, level_setting(progress_open_levels(&solved), &solved, language));
}
