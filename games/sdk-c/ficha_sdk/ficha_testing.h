// Plays `ficha_game` natively, as the host would, for unit tests. They need only a C compiler.
//
// One match is under test at a time. Until a seat is chosen, input goes to the first active seat
// and views are an onlooker's. In a turn-based mode each input is followed by the ticks of its
// animation. The computer's seats move only when asked to.
//
// The texts that these functions return last until the program ends. A test that goes wrong, as on
// an unknown mode or stat, prints why and aborts.

#ifndef FICHA_TESTING_H
#define FICHA_TESTING_H

#include "ficha.h"

typedef struct {
    const char *mode; ///< By default the first.
    uint64_t seed;
    /// Those that differ from their defaults, as `--set` takes them: `{"level=3", "players=2"}`.
    const char *settings[18];
    const char *progress[16]; ///< By seat.
} FichaTestSetup;

/// Starts a match, in English, and returns it. Returns NULL if the game refuses the setup.
FichaMatch *ficha_test_start(FichaTestSetup setup);

/// Chooses the seat that acts and views, or FICHA_ONLOOKER.
void ficha_test_seat(int seat);

/// Chooses the language of the views, such as "es".
void ficha_test_language(const char *tag);

FichaVerdict ficha_test_send(FichaInput input);

/// Presses an action, and lets a FICHA_HOLD one go at once. To keep it down, send the press.
FichaVerdict ficha_test_press(const char *action);

/// Types a line and Enter, in the way that the prompt takes them.
FichaVerdict ficha_test_line(const char *line);

/// Clicks a cell of the main board.
FichaVerdict ficha_test_click(int row, int column);

void ficha_test_tick(uint32_t ticks);

/// Has the computer player take one decision: that of `suggest`, or the last of `deepen` up to
/// `depth`. Returns whether it had anything to do.
bool ficha_test_auto(int strength, int depth);

/// The id of a tile of the main board.
const char *ficha_test_tile(int row, int column);

/// The main board in its ASCII glyphs, with "\n" after each row.
const char *ficha_test_picture(void);

/// The value of a number stat, or of a time in milliseconds.
int64_t ficha_test_stat(const char *id);

/// The messages that are new since the last call, with "\n" after each.
const char *ficha_test_messages(void);

/// A figure of the scene, with its last stop as `at`, or NULL if there is none with this id.
const FichaFigureInfo *ficha_test_figure(const char *id);

/// The ids of the sounds that have been cued since the last call, with "\n" after each.
const char *ficha_test_sounds(void);

/// How the match ended for a seat, or NULL while it goes on.
const FichaStanding *ficha_test_standing(int seat);

/// As `assert`, for two texts that must be equal. It prints both if they differ.
#define FICHA_ASSERT_TEXT(actual, expected)                                                        \
    ficha_test_assert_text(actual, expected, __FILE__, __LINE__)

void ficha_test_assert_text(const char *actual, const char *expected, const char *file, int line);

#endif
