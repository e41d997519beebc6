// What the files of the SDK share. None of it is for games.
//
// The builders write straight into the types of the generated bindings, here called "wire" types.
// The enums of ficha.h have the contract's order, so they convert by a cast.

#ifndef FICHA_INTERNAL_H
#define FICHA_INTERNAL_H

#include "../ficha.h"
#include "../generated/bindings.h"

typedef bindings_string_t WireText;
typedef bindings_list_string_t WireTexts;
typedef ficha_game_inputs_position_t WirePosition;
typedef ficha_game_inputs_input_t WireInput;
typedef ficha_game_manifests_manifest_t WireManifest;
typedef ficha_game_manifests_mode_t WireMode;
typedef ficha_game_manifests_setting_t WireSetting;
typedef ficha_game_setups_chosen_t WireChosen;
typedef ficha_game_setups_setup_t WireSetup;
typedef ficha_game_setups_start_error_t WireStartError;
typedef ficha_game_styles_style_t WireStyle;
typedef ficha_game_boards_board_t WireBoard;
typedef ficha_game_views_view_t WireView;
typedef exports_ficha_game_advisor_plan_t WirePlan;
typedef exports_ficha_rules_legal_moves_list_legal_move_t WireMoves;
typedef exports_ficha_extras_progress_list_setting_t WireOffer;
typedef exports_ficha_extras_what_next_follow_up_t WireFollowUp;
typedef exports_ficha_extras_presentation_preferences_t WirePreferences;
typedef exports_ficha_media_staging_option_colour_t WireMediaColour;
typedef exports_ficha_media_staging_assets_t WireAssets;
typedef exports_ficha_media_staging_scene_t WireScene;
typedef exports_ficha_media_staging_figure_t WireFigure;
typedef exports_ficha_media_staging_stop_t WireStop;

enum { FICHA_MOST_SEATS = 16 };
enum { FICHA_MOST_COLUMNS = 200, FICHA_MOST_ROWS = 100, FICHA_LARGEST_PALETTE = 4096 };

struct FichaManifest {
    WireManifest wire;
};

struct FichaSetting {
    WireSetting wire;
};

struct FichaView {
    WireView wire;
};

struct FichaPlan {
    WirePlan wire;
};

struct FichaMoves {
    WireMoves wire;
};

struct FichaOffer {
    WireOffer wire;
};

struct FichaFollowUp {
    WireFollowUp wire;
};

struct FichaAssets {
    WireAssets wire;
};

struct FichaScene {
    WireScene wire;
    int viewer;
};

// ---- fail.c ----

/// Logs a mistake of the game's, and ends the match.
__attribute__((format(printf, 1, 2))) _Noreturn void ficha_fail(const char *format, ...);

/// Returns `value`, or fails if it is out of range. `what` names it in the message.
int ficha_in_range(int value, int least, int most, const char *what);

/// The same for a field of something with an id, as in: the "turns" of the "figure" "hero".
int ficha_field_in_range(int value, int least, int most, const char *field, const char *kind,
                         WireText id);

// ---- arena.c ----

/// Memory that is freed all at once.
typedef struct {
    struct FichaBlock *newest;
} FichaArena;

/// Emptied as each call from the host begins.
extern FichaArena ficha_call_arena;
/// Never emptied.
extern FichaArena ficha_lasting_arena;

/// Room for `count` items, filled with zeros.
void *ficha_allocate(FichaArena *arena, size_t count, size_t size);
void ficha_empty(FichaArena *arena);

/// The items of a list that began empty, moved if need be to make room for one more.
void *ficha_grow(void *items, size_t count, size_t size);

/// Adds a zeroed item to a wire list, and gives its address. Earlier items may move.
#define FICHA_APPEND(list)                                                                         \
    ((list).ptr = ficha_grow((list).ptr, (list).len, sizeof *(list).ptr), &(list).ptr[(list).len++])

// ---- text.c ----

/// Reads one character of UTF-8 and moves `text` past it. Returns -1 if it is not valid.
int32_t ficha_read_character(const char **text);

/// A copy for the host, which also ends in a zero byte. Fails unless `text` is UTF-8.
WireText ficha_wire_text(const char *text);

/// Copies of the parts of `text` between separators. A separator at the end starts no part.
WireTexts ficha_wire_parts(const char *text, char separator);

/// Copies of the words between the spaces of `text`.
WireTexts ficha_wire_words(const char *text);

/// The C string in a text that one of the three functions above made.
const char *ficha_c_text(WireText text);

/// A copy of `text` as a C string.
const char *ficha_copy_text(FichaArena *arena, WireText text);

/// Copies a text that the host allocated, and frees it.
const char *ficha_take_text(FichaArena *arena, WireText text);

/// Reads a BCP 47 tag that the host allocated, and frees it.
FichaLanguage ficha_take_language(WireText tag);

// ---- inputs.c ----

WirePosition ficha_wire_position(FichaPosition position);
WireInput ficha_wire_input(FichaInput input);

/// Reads an input, with `read_text` for each text in it.
FichaInput ficha_read_input(const WireInput *wire, const char *(*read_text)(WireText));

// ---- setups.c ----

/// Keeps a player's progress for the next setup, and frees the host's copy.
void ficha_take_progress(int seat, WireText progress);

/// Copies a setup that the host allocated, and frees it.
const FichaSetup *ficha_take_setup(const WireSetup *wire);

/// Whether the game refused the setup, and if so why.
bool ficha_was_refused(const FichaSetup *setup, WireStartError *error);

// ---- boards.c, views.c and extras.c ----

WireStyle ficha_wire_style(FichaStyle style);
WireMediaColour ficha_wire_media_colour(FichaColour colour);
FichaView ficha_new_view(void);
WireView ficha_wire_view(const FichaView *view);
WirePreferences ficha_wire_preferences(const FichaPreferences *preferences);

// ---- log.c ----

/// Logs what has been printed since the last newline, if anything.
void ficha_flush_log(void);

// ---- exports.c ----

/// Frees what the last call from the host has left.
void ficha_begin_call(void);

/// The match, once started.
extern FichaMatch *ficha_current_match;

#endif
