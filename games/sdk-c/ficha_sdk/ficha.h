// The C SDK for ficha. A game defines `struct FichaMatch` and `ficha_game`, at the end of this
// file.
//
// Four rules hold throughout:
//
// - You free nothing. Every function copies what you give it, so a local array is safe to pass.
// - What the SDK gives you lasts until your callback returns. Only the setup lasts all match.
// - Text is UTF-8, and NULL counts as empty. A field that you leave out takes its default.
// - `printf` and a failed `assert` write to the log, which `ficha dev` and `ficha test` show. So
//   does a misuse of the SDK, which ends the match.
//
// Seats, rows and columns count from 0. The files in wit/ give every limit.

#ifndef FICHA_H
#define FICHA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The number of elements in an array. It does not work on a pointer.
#define FICHA_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// ---- Text ----

/// The language that the player reads.
typedef struct {
    char code[9]; ///< Such as "es" or "en": in lower case, and with no region.
} FichaLanguage;

/// `spanish` for Spanish, and `english` for any other language.
__attribute__((format_arg(2), format_arg(3))) const char *
ficha_pick(FichaLanguage language, const char *english, const char *spanish);

/// The text that `printf` would print. It lasts until your callback returns.
__attribute__((format(printf, 1, 2))) const char *ficha_format(const char *format, ...);

// ---- Chance ----

/// A generator that gives the same numbers on every machine, and as `Dice` does in the other SDKs:
/// `roll(1, 6)` there is `1 + ficha_random(rng, 6)` here. Keep it in the match.
typedef struct {
    uint64_t state;
} FichaRng;

FichaRng ficha_rng(uint64_t seed);

/// A number from 0 to `count - 1`, each as likely as the others.
int ficha_random(FichaRng *rng, int count);

/// Puts `count` items, of `size` bytes each, in a random order.
void ficha_shuffle(FichaRng *rng, void *items, int count, size_t size);

// ---- Input ----

/// A cell of a board, counted from the top left.
typedef struct {
    int row, column;
} FichaPosition;

/// The next cell "up", "down", "left" or "right", which may be off the board.
FichaPosition ficha_step(FichaPosition from, const char *direction);

/// Whether the cell is on a board of this size.
bool ficha_is_within(FichaPosition position, int width, int height);

typedef enum {
    FICHA_PRESS,        ///< `action` was pressed, or repeated.
    FICHA_RELEASE,      ///< `action`, whose trigger is FICHA_HOLD, was let go.
    FICHA_CHARACTER,    ///< `character` was typed at a FICHA_CHARACTERS_PROMPT.
    FICHA_BACKSPACE,    ///< Backspace was pressed at such a prompt.
    FICHA_LINE,         ///< `line` was entered.
    FICHA_CLICK,        ///< `button` was clicked at `position`, which may be outside `board`.
    FICHA_SEAT_LEFT,    ///< The seat's player lost their connection.
    FICHA_SEAT_RETURNED ///< The seat's player came back.
} FichaInputKind;

typedef enum { FICHA_PRIMARY_BUTTON, FICHA_SECONDARY_BUTTON, FICHA_MIDDLE_BUTTON } FichaButton;

/// What a player did. The texts that its kind does not use are empty, never NULL.
typedef struct {
    FichaInputKind kind;
    const char *action;
    uint32_t character; ///< A Unicode code point.
    const char *line;
    const char *board;
    FichaPosition position;
    FichaButton button;
} FichaInput;

/// Whether `input` is a press of the action with this id.
bool ficha_pressed(FichaInput input, const char *action);

typedef enum {
    FICHA_REJECTED, ///< The input made no sense now, and cost nothing.
    FICHA_ACCEPTED, ///< It did something short of a move, such as moving a cursor.
    FICHA_MOVED     ///< It completed a move. Rewind steps back by these.
} FichaVerdict;

// ---- The manifest: what a game says about itself ----
//
// An id is 1 to 40 of a-z, 0-9, - and _. Scores and saves refer to ids, so keep them between
// versions.

typedef struct FichaManifest FichaManifest;
typedef struct FichaMode FichaMode;
typedef struct FichaSetting FichaSetting;

typedef struct {
    const char *id;
    const char *title;
    const char *summary; ///< One or two sentences for the menu.
    const char *version;
    const char *author;
    const char *help;         ///< How to play.
    const char *mode_heading; ///< The heading of the menu of modes.
} FichaGameInfo;

void ficha_set_game(FichaManifest *manifest, FichaGameInfo info);

typedef enum {
    FICHA_HIGHEST_SCORE,
    FICHA_LOWEST_SCORE, ///< Only wins enter the table.
    FICHA_FASTEST,      ///< The score is a time in milliseconds. Only wins enter the table.
    FICHA_MOST_WINS,
    FICHA_UNRANKED
} FichaRanking;

/// A way to play. By default it is for one player, waits for input and ranks by highest score.
typedef struct {
    const char *id;
    const char *title;
    const char *summary;
    const char *help;
    int least_seats; ///< By default 1.
    int most_seats;  ///< By default `least_seats`.
    bool real_time;
    int tick_rate; ///< Ticks a second: by default 30.
    FichaRanking ranking;
    bool accounts; ///< Whether its players log in.
    int win_points;
} FichaModeInfo;

/// Adds a mode. The first is the default.
FichaMode *ficha_add_mode(FichaManifest *manifest, FichaModeInfo info);

/// Has the computer play a seat.
void ficha_add_computer_seat(FichaMode *mode, int seat);

/// Adds a strength of the computer player, weakest first. With one, the mode has hints and a demo.
void ficha_add_strength(FichaMode *mode, const char *id, const char *label);

/// What holding a key does.
typedef enum {
    FICHA_ONCE,   ///< One press.
    FICHA_REPEAT, ///< A press, and more while the key stays down.
    FICHA_HOLD    ///< One press, and a release when the key comes up.
} FichaTrigger;

/// Something a player can do with one key.
typedef struct {
    const char *id;
    const char *label;
    /// Its default keys, between spaces, as in "up w". Each is a character, or one of up, down,
    /// left, right, space, enter, tab, backspace, delete, home, end, page-up and page-down. "1:w"
    /// acts only for seat 1.
    const char *keys;
    FichaTrigger trigger;
} FichaAction;

void ficha_add_action(FichaMode *mode, FichaAction action);

/// Adds the actions "up", "down", "left" and "right", on the arrow keys.
void ficha_add_arrows(FichaMode *mode, FichaLanguage language, FichaTrigger trigger);

typedef struct {
    const char *id;
    const char *label;
} FichaChoice;

/// One of `count` choices. `initial` is the id of the default, or NULL for the first.
const FichaSetting *ficha_choice_setting(const char *id, const char *label,
                                         const FichaChoice *choices, int count,
                                         const char *initial);

/// A whole number from `least` to `most`.
const FichaSetting *ficha_number_setting(const char *id, const char *label, int64_t least,
                                         int64_t most, int64_t initial);

/// A line of at most `longest` characters, each of which may take four bytes.
const FichaSetting *ficha_text_setting(const char *id, const char *label, int longest,
                                       const char *initial);

void ficha_add_setting(FichaMode *mode, const FichaSetting *setting);

// ---- The setup: how a match begins ----

typedef struct {
    const char *name;
    bool computer;
    /// What `progress_to_keep` has stored for this player: empty at first. It may come from an
    /// older version of the game, so treat what you cannot read as empty.
    const char *progress;
} FichaPlayer;

/// All that a match starts from. The host has checked it against the manifest. It lasts as long as
/// the match, which may keep pointers into it.
typedef struct {
    const char *mode;
    uint64_t seed; ///< For `ficha_rng`.
    int player_count;
    const FichaPlayer *players;        ///< By seat.
    struct FichaSetupDetails *details; ///< For the functions below.
} FichaSetup;

/// The value of a number setting. Where the computer has a seat, "strength" is one too.
int64_t ficha_chosen_number(const FichaSetup *setup, const char *id);

/// The value of a text setting, or the id chosen for a choice setting.
const char *ficha_chosen_text(const FichaSetup *setup, const char *id);

/// In `start`, refuses the match, as the game cannot use the value of this setting.
void ficha_refuse_setting(const FichaSetup *setup, const char *id);

/// In `start`, refuses the match, as this number of players cannot play it.
void ficha_refuse_players(const FichaSetup *setup);

// ---- Styles ----

/// One of the hues below, which the player's theme chooses, or a FICHA_RGB. Prefer the hues.
typedef uint32_t FichaColour;

enum {
    FICHA_INK = 1,   ///< Ordinary text.
    FICHA_MUTED,     ///< Text of less importance.
    FICHA_PAPER,     ///< The screen's background.
    FICHA_SHADE,     ///< A background just off the paper.
    FICHA_HIGHLIGHT, ///< A background that stands out.
    FICHA_RED,
    FICHA_ORANGE,
    FICHA_YELLOW,
    FICHA_GREEN,
    FICHA_CYAN,
    FICHA_BLUE,
    FICHA_PURPLE,
    FICHA_PINK,
    FICHA_BROWN,
    FICHA_GREY,
    FICHA_WHITE,
    FICHA_BLACK
};

/// A colour by its parts, each from 0 to 255.
#define FICHA_RGB(red, green, blue) ((FichaColour)(1 << 24 | (red) << 16 | (green) << 8 | (blue)))

enum {
    FICHA_BOLD = 1 << 0,
    FICHA_DIM = 1 << 1,
    FICHA_ITALIC = 1 << 2,
    FICHA_UNDERLINE = 1 << 3,
    FICHA_REVERSE = 1 << 4,
    FICHA_STRIKE = 1 << 5
};

/// By default, ink on paper.
typedef struct {
    FichaColour colour;
    FichaColour background;
    uint8_t emphasis; ///< Such as `FICHA_BOLD | FICHA_UNDERLINE`.
} FichaStyle;

// ---- The view: what one viewer may know of a match ----

typedef struct FichaView FichaView;
typedef struct FichaBoard FichaBoard;
typedef struct FichaPanel FichaPanel;

/// One thing that a cell can hold. If it has a picture, it may leave out both `glyph` and `ascii`.
typedef struct {
    const char *id;    ///< What it is, for scripts and tests.
    const char *glyph; ///< How it looks: no wider than the cell.
    const char *ascii; ///< How it looks in ASCII. This must tell it from the others without colour.
    FichaStyle style;
    bool fill; ///< Whether an enlarged cell repeats the glyph, as a wall does.
    /// Drawings for an enlarged board, each of 2, 3 or 4 rows with "\n" between them. A row may be
    /// twice as wide as the drawing is high.
    const char *sprites[3];
} FichaTile;

/// Where a side board or a panel goes, from the main board.
typedef enum { FICHA_ON_RIGHT, FICHA_ON_LEFT, FICHA_BELOW } FichaPlace;

typedef struct {
    const char *id;
    const char *title;
    int width, height;
    int cell_width;         ///< Terminal columns for each cell: by default 2, which looks square.
    const FichaTile *tiles; ///< What its cells can hold. Each starts with the first.
    int tile_count;
    const char *const *row_labels;    ///< One for each row, or NULL.
    const char *const *column_labels; ///< One for each column, or NULL.
    const FichaPosition *cursor;      ///< A cell to mark, or NULL.
    const FichaPosition *follow;      ///< With no cursor, a cell to keep in sight, or NULL.
    FichaPlace place;                 ///< For a side board.
} FichaBoardInfo;

/// Sets the main board, which a game of text alone may leave out.
FichaBoard *ficha_set_board(FichaView *view, FichaBoardInfo info);

FichaBoard *ficha_add_side_board(FichaView *view, FichaBoardInfo info);

/// Puts a tile in a cell. `tile` is an index into the board's `tiles`.
void ficha_put(FichaBoard *board, FichaPosition position, int tile);

/// These add a figure that is always on show. With an empty label, only scripts see it.
void ficha_add_stat(FichaView *view, const char *id, const char *label, int64_t number);
void ficha_add_time_stat(FichaView *view, const char *id, const char *label, uint64_t milliseconds);
void ficha_add_text_stat(FichaView *view, const char *id, const char *label, const char *text);

/// Adds a panel of styled text, for `ficha_write` to fill.
FichaPanel *ficha_add_panel(FichaView *view, const char *id, const char *title, FichaPlace place);

/// Adds text to the end of a panel. "\n" ends a line.
void ficha_write(FichaPanel *panel, const char *text, FichaStyle style);

/// Something that happened. It has no words, as the language can change during a match.
typedef struct {
    int kind;        ///< What happened, by an enum of your own.
    int values[4];   ///< Whatever its words will need.
    uint32_t number; ///< Set by `ficha_push_message`.
} FichaMessage;

/// The latest messages, oldest first. Keep it in the match, and word each of them in `view`.
typedef struct {
    FichaMessage latest[16];
    int count;
} FichaMessages;

/// Numbers a message and adds it, forgetting the oldest if there is no room.
void ficha_push_message(FichaMessages *messages, FichaMessage message);

typedef enum { FICHA_PLAIN, FICHA_GOOD, FICHA_BAD } FichaTone;

/// Shows a message. The host tells which are new by their numbers, so those must rise.
void ficha_add_message(FichaView *view, uint32_t number, FichaTone tone, const char *text);

typedef enum {
    FICHA_COMMAND_PROMPT,   ///< A short line. The keys go on doing their actions.
    FICHA_TEXT_PROMPT,      ///< A line of free text.
    FICHA_CHARACTERS_PROMPT ///< Each key at once. Enter is an empty line.
} FichaPromptKind;

/// A question for the active seat.
typedef struct {
    const char *text;
    FichaPromptKind kind;
    bool secret; ///< Whether others must not see the answer.
} FichaPrompt;

void ficha_set_prompt(FichaView *view, FichaPrompt prompt);

/// Says which seats may act. By default, seat 0 may.
void ficha_set_active(FichaView *view, const int *seats, int count);

/// Says whether the first active seat should now see its own view, unseen by the others.
void ficha_set_private(FichaView *view, bool is_private);

typedef enum {
    FICHA_IDLE,      ///< Nothing changes until an input comes. This is the default.
    FICHA_ANIMATING, ///< A move is being shown, and will end by itself.
    FICHA_RUNNING    ///< Time is part of play.
} FichaPace;

void ficha_set_pace(FichaView *view, FichaPace pace);

typedef enum { FICHA_WON, FICHA_LOST, FICHA_DRAWN, FICHA_FINISHED } FichaFinish;

/// One seat's result.
typedef struct {
    FichaFinish finish;
    int rank; ///< By default 1.
    int64_t score;
} FichaStanding;

/// Ends the match, with one sentence and a standing for each seat. Then nobody may act, nothing is
/// asked and time stops, whatever else the view says.
void ficha_set_outcome(FichaView *view, const char *summary, const FichaStanding *seats, int count);

// ---- The assets: a game's pictures and sounds ----

typedef struct FichaAssets FichaAssets;
typedef struct FichaPicture FichaPicture;

/// The tile "card-red-7" shows the picture of that id, or else "card-red", or else "card".
typedef struct {
    const char *id;
    /// Its first frame: rows with "\n" between them, and a character for each pixel.
    ///
    /// "." and a space are clear. r is red, o orange, y yellow, g green, c cyan, b blue, p purple,
    /// m pink, n brown, a grey, w white and x the tile's or the image's own colour. A capital is
    /// darker, and * is x, lighter. k is black, # ink, + muted, - shade and _ paper.
    const char *rows;
    int frame_milliseconds; ///< By default 100.
    /// Whether the frames show once, from when a figure gets the picture. Otherwise they go round
    /// while the pace is FICHA_RUNNING, or the figure moves.
    bool once;
    bool shows_glyph; ///< Whether a tile's glyph is written over it, as on a playing card.
} FichaPictureInfo;

FichaPicture *ficha_add_picture(FichaAssets *assets, FichaPictureInfo info);

/// These add a frame, of the same size as the others. A picture of PNG files leaves out `rows`.
void ficha_add_frame(FichaPicture *picture, const char *rows);
void ficha_add_png_frame(FichaPicture *picture, const void *bytes, size_t size);

/// The rows of a frame, given the character at the middle of each pixel. `x` and `y` go from -1 at
/// the left and the top to 1 at the right and the bottom.
const char *ficha_pixels(int width, int height, char (*pixel)(double x, double y));

/// What a character of a picture's rows stands for.
typedef struct {
    uint32_t symbol;    ///< A Unicode code point, such as '1'.
    FichaColour colour; ///< By default the tile's or the image's own.
    int light;          ///< From -100, which is black, to 100, which is white.
    int transparency;   ///< From 0 to 100, which is invisible.
} FichaPaint;

void ficha_add_paint(FichaPicture *picture, FichaPaint paint);

/// Adds a sound of one square voice, with notes such as "C5:80 F#5 -:40 G5>G6:200".
///
/// "-" is a rest, and ">" slides. After ":" come milliseconds, which start at 100 and hold for the
/// following notes too. The ids "refusal", "move", "turn", "win" and "end" replace the host's own.
void ficha_add_sound(FichaAssets *assets, const char *id, const char *notes);

typedef enum { FICHA_SQUARE, FICHA_SINE, FICHA_TRIANGLE, FICHA_SAW, FICHA_NOISE } FichaWave;

typedef struct {
    const char *notes;
    FichaWave wave;
    int volume; ///< Up to 100: by default 50.
} FichaVoice;

/// Adds a sound of up to four voices, which play together.
void ficha_add_voices(FichaAssets *assets, const char *id, const FichaVoice *voices, int count);

/// Adds a recorded sound, with `rate` samples a second.
void ficha_add_samples(FichaAssets *assets, const char *id, int rate, const int16_t *samples,
                       int count);

/// Has a drag of any length on this board click its first cell, and then the neighbour that way.
void ficha_add_swipe_board(FichaAssets *assets, const char *board);

// ---- The scene: what one viewer sees and hears besides their view ----
//
// It must hide what the view hides, even in the ids and the order of its figures.

typedef struct FichaScene FichaScene;
typedef struct FichaLayer FichaLayer;
typedef struct FichaFigure FichaFigure;

/// A picture as it is shown in one place.
typedef struct {
    const char *picture; ///< Its id. In a layer, an image without one shows nothing.
    FichaColour colour;  ///< That of its x pixels: by default ink.
    bool mirrored;
    int turns; ///< Quarter turns clockwise, after any mirroring: 0 to 3.
} FichaImage;

/// Pictures under a board's tiles.
typedef struct {
    const char *board;        ///< By default the main board.
    int width, height;        ///< The board's. Only `ficha_put_image` needs them.
    const FichaImage *images; ///< What its cells can show. Each starts with the first.
    int image_count;
    bool hides_tiles; ///< Whether layers and figures show everything, at a size the host chooses.
} FichaLayerInfo;

/// Adds a layer, over those before it.
FichaLayer *ficha_add_layer(FichaScene *scene, FichaLayerInfo info);

/// Puts an image in a cell. `image` is an index into the layer's `images`.
void ficha_put_image(FichaLayer *layer, FichaPosition position, int image);

typedef enum { FICHA_STEADY, FICHA_FASTER, FICHA_SLOWER, FICHA_SMOOTH } FichaEasing;

/// A point on a figure's path.
typedef struct {
    double row, column;  ///< Whole numbers are the middles of cells.
    int ticks;           ///< How long it takes to get here. 0 is a jump.
    double scale;        ///< How many times its usual size it is, up to 4. As 0 means 1, use 0.01.
    double transparency; ///< From 0 to 1, which is invisible.
    FichaEasing easing;
} FichaStop;

/// Words that the host sets in its own type.
typedef struct {
    const char *text;
    FichaColour colour; ///< By default ink.
} FichaCaption;

/// Something over a board's cells. It has either an image or a caption.
typedef struct {
    const char *id; ///< It keeps it from scene to scene. A tile with this very id is left out.
    FichaImage image;
    FichaStop at; ///< Its first stop, and often its only one.
    FichaCaption caption;
    const char *board;    ///< By default the main board.
    double width, height; ///< In cells: by default 1.
} FichaFigureInfo;

/// Adds a figure, over those before it. Whenever its path differs from the last scene's, the host
/// moves it along the new one from where it is showing.
FichaFigure *ficha_add_figure(FichaScene *scene, FichaFigureInfo info);

/// Adds to its path. A viewer who has just arrived sees the last stop, so end an effect invisible.
void ficha_add_stop(FichaFigure *figure, FichaStop stop);

/// The latest sounds, numbered so that the host can tell which are new. Keep it in the match.
typedef struct {
    struct FichaCue {
        uint32_t number;
        bool is_private;
        int seat;
        char sound[41];
    } latest[16];
    int count;
} FichaCues;

/// Plays a sound to everyone.
void ficha_play(FichaCues *cues, const char *sound);

/// Plays a sound to one seat. The others can tell that a number was skipped.
void ficha_play_to(FichaCues *cues, int seat, const char *sound);

/// Gives the scene those of the cues that its viewer may hear.
void ficha_set_cues(FichaScene *scene, const FichaCues *cues);

/// How a finger or a mouse plays. By default a phone shows the prompt and every action.
typedef struct {
    /// Words in place of the prompt's. A phone then has no field to type in. Here NULL is not
    /// empty: it keeps the prompt, and "" shows none.
    const char *prompt;
    /// The ids of actions that need no button, as clicks do their work, with spaces between them.
    const char *needless_actions;
    /// What a tap on the main board does, in place of a click. A swipe is then an arrow key.
    const char *tap_action;
    /// What a quick swipe downwards does.
    const char *flick_action;
    /// What is pressed before the two clicks of a drag, such as to let go of what a tap has picked.
    const char *drag_action;
    /// The viewer's own part of the main board, which a narrow screen shows large.
    struct {
        int first, count;
    } own_columns;
} FichaPointing;

void ficha_set_pointing(FichaScene *scene, FichaPointing pointing);

/// Adds what a screen reader says for a tile, by its id or the start of it, as for a picture.
void ficha_add_tile_name(FichaScene *scene, const char *id, const char *name);

/// Adds what a page shows in place of the view's panel with this id, for `ficha_write` to fill.
FichaPanel *ficha_add_page_panel(FichaScene *scene, const char *id, const char *title);

// ---- The computer player ----

/// One decision. Leave it empty when the seat has nothing to do.
typedef struct FichaPlan FichaPlan;

/// Then sends an input, such as `(FichaInput){.kind = FICHA_PRESS, .action = "up"}`.
void ficha_plan_input(FichaPlan *plan, FichaInput input);

/// Then lets ticks pass. In a real-time mode, end with this.
void ficha_plan_wait(FichaPlan *plan, uint32_t ticks);

/// Points at a cell of the main board, when the plan is shown as a hint.
void ficha_point_at(FichaPlan *plan, FichaPosition position);

/// A list of legal moves.
typedef struct FichaMoves FichaMoves;

/// Adds a move, and gives its plan, to be filled in before the next is added. Programs read
/// `label`, so it has no language.
FichaPlan *ficha_add_move(FichaMoves *moves, const char *label);

// ---- Extras ----

typedef struct FichaOffer FichaOffer;

/// Replaces the mode's setting of the same id and kind. What the new one leaves out is locked.
void ficha_offer_setting(FichaOffer *offer, const FichaSetting *setting);

/// A match of the same mode, between the same players, with the same settings at first.
typedef struct FichaFollowUp FichaFollowUp;

/// Names it in a menu. With no label, the host calls it the next level.
void ficha_set_next_label(FichaFollowUp *next, const char *label);

/// These change one of its settings.
void ficha_set_next_choice(FichaFollowUp *next, const char *id, const char *choice);
void ficha_set_next_number(FichaFollowUp *next, const char *id, int64_t number);
void ficha_set_next_text(FichaFollowUp *next, const char *id, const char *text);

typedef struct {
    const char *board;
    int largest; ///< 1 to 4.
} FichaBoardScale;

/// How a game is best shown and controlled. Each field may be left out.
typedef struct {
    const char *recommended_mode;     ///< The mode that the menu previews, and offers a newcomer.
    FichaBoardScale board_scales[64]; ///< How far boards may be enlarged.
    const char *tail_panels; ///< Panels, between spaces, that show their end when they do not fit.
    bool letters_yield;      ///< Whether a command prompt takes even the letters that are keys.
    const char *resign_action;    ///< The action for the host's Resign. It must give up at once.
    const char *soft_drop_action; ///< The action that repeats at the player's soft drop speed.
    const char *default_strength; ///< The computer's strength by default, if not the middle one.
} FichaPreferences;

// ---- The game ----

/// The state of one match, which the game defines: `struct FichaMatch { int score; };`.
///
/// It must follow from the setup, the inputs and the ticks alone. So take all chance from the seed,
/// and keep no state in global or static variables.
typedef struct FichaMatch FichaMatch;

/// A game. The first five fields are required, and the others may be left out.
typedef struct {
    /// `sizeof(FichaMatch)`.
    size_t match_size;

    /// Says what the game is: its name, modes, settings and keys.
    void (*describe)(FichaManifest *manifest, FichaLanguage language);

    /// Begins a match, which is all zeros until then.
    void (*start)(FichaMatch *match, const FichaSetup *setup);

    /// Takes one input, which may come from any seat at any time, even after the end.
    FichaVerdict (*input)(FichaMatch *match, int seat, FichaInput input);

    /// Shows the match to a seat, or to FICHA_ONLOOKER.
    void (*view)(const FichaMatch *match, FichaView *view, int seat, FichaLanguage language);

    /// Advances one step of the mode's tick rate. It may be called after the end.
    void (*tick)(FichaMatch *match);

    /// Says what a computer player would do in `seat`, knowing only what that seat may know.
    /// `strength` is an index into the mode's strengths.
    void (*suggest)(const FichaMatch *match, FichaPlan *plan, int seat, int strength,
                    FichaRng *rng);

    /// How many ticks can pass, if no input comes, with every view and scene just as it is now.
    /// The host sleeps for that long. Too small a number is always safe.
    uint32_t (*quiet_ticks)(const FichaMatch *match);

    /// After the outcome, the progress to store for the player in `seat`: up to 64 KiB, or NULL to
    /// leave it as it is. Add this match to `latest`, which may be newer than the setup's progress.
    /// Return a text from `ficha_format`, never a local array.
    const char *(*progress_to_keep)(const FichaMatch *match, int seat, const char *latest);

    /// Offers those settings of `mode` that a player with this progress sees otherwise than the
    /// manifest has them. A host may offer everything, so `start` should accept everything.
    void (*offered_settings)(FichaOffer *offer, const char *mode, const char *progress,
                             FichaLanguage language);

    /// After the outcome, fills in the match to offer next, and returns whether there is one.
    bool (*next_match)(const FichaMatch *match, FichaFollowUp *next, FichaLanguage language);

    /// The ids, between spaces, of those settings of `mode` whose values each have a high-score
    /// table of their own.
    const char *(*table_settings)(const char *mode);

    /// How the game is best shown and controlled.
    FichaPreferences (*present)(void);

    /// As `suggest`, from a search to `depth`. Returns false if this strength goes no further.
    ///
    /// After `suggest`, which should be quick, the host asks for a depth of 1, 2, 3 and so on while
    /// the budget lasts, and plays the last plan that it got.
    bool (*deepen)(const FichaMatch *match, FichaPlan *plan, int seat, int strength, int depth,
                   FichaRng *rng);

    /// The fuel for all the rounds of `deepen` in one decision: about one for each instruction.
    /// By default it is 200 million.
    uint64_t (*thinking_budget)(const FichaMatch *match, int strength);

    /// The player in `seat` has resigned or forfeited, in a match of three or more. Take the seat
    /// out of play and return true, or change nothing and return false. The computer then plays it,
    /// if it can.
    bool (*remove_seat)(FichaMatch *match, int seat);

    /// Raise it when a change makes old scores unfair to compare. The game's tables then start
    /// anew. Left out, it is 1.
    uint32_t rules_edition;

    /// Adds all that `seat` may do now. Bots choose among them, and a mode with no strengths gets a
    /// computer player that does so at random. They must follow from what that seat may know.
    void (*legal_moves)(const FichaMatch *match, FichaMoves *moves, int seat);

    /// Lists the game's pictures and sounds. It must be playable without them.
    void (*assets)(FichaAssets *assets);

    /// Says where the figures are now, and which sounds have been played, for the viewer of `view`.
    void (*scene)(const FichaMatch *match, FichaScene *scene, int seat, FichaLanguage language);
} FichaGame;

/// The viewer who has no seat, and may know only what everyone knows.
enum { FICHA_ONLOOKER = -1 };

/// Define this once: `const FichaGame ficha_game = {.match_size = sizeof(FichaMatch), ...};`.
extern const FichaGame ficha_game;

#endif
