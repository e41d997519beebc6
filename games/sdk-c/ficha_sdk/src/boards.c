// Builds boards, with their tiles and styles.

#include "internal.h"

enum { DEFAULT_CELL_WIDTH = 2 };

// A copy of the view's board, which shares its cells.
struct FichaBoard {
    WireBoard wire;
};

static ficha_game_styles_option_colour_t wire_colour(FichaColour colour) {
    ficha_game_styles_option_colour_t wire = {.is_some = colour != 0};
    if (colour >= FICHA_RGB(0, 0, 0)) {
        wire.val.tag = FICHA_GAME_STYLES_COLOUR_RGB;
        wire.val.val.rgb.f0 = (uint8_t)(colour >> 16);
        wire.val.val.rgb.f1 = (uint8_t)(colour >> 8);
        wire.val.val.rgb.f2 = (uint8_t)colour;
    } else if (colour > FICHA_BLACK) {
        ficha_fail("0x%X is no colour: use a hue such as FICHA_RED, or FICHA_RGB",
                   (unsigned)colour);
    } else if (colour != 0) {
        wire.val.tag = FICHA_GAME_STYLES_COLOUR_NAMED;
        wire.val.val.named = (uint8_t)(colour - FICHA_INK);
    }
    return wire;
}

WireStyle ficha_wire_style(FichaStyle style) {
    return (WireStyle){wire_colour(style.colour), wire_colour(style.background), style.emphasis};
}

WireMediaColour ficha_wire_media_colour(FichaColour colour) {
    ficha_game_styles_option_colour_t wire = wire_colour(colour);
    return (WireMediaColour){wire.is_some, wire.val};
}

static ficha_game_boards_tile_t wire_tile(const FichaTile *tile) {
    ficha_game_boards_tile_t wire = {
        .id = ficha_wire_text(tile->id),
        .glyph = ficha_wire_text(tile->glyph),
        .ascii = ficha_wire_text(tile->ascii),
        .style = ficha_wire_style(tile->style),
        .fill = tile->fill,
    };
    for (int i = 0; i < FICHA_COUNT(tile->sprites); i++) {
        if (tile->sprites[i] && *tile->sprites[i]) {
            FICHA_APPEND(wire.sprites)->rows = ficha_wire_parts(tile->sprites[i], '\n');
        }
    }
    return wire;
}

static WireTexts wire_labels(const char *const *labels, int count) {
    WireTexts wire = {0};
    for (int i = 0; labels && i < count; i++) {
        *FICHA_APPEND(wire) = ficha_wire_text(labels[i]);
    }
    return wire;
}

static ficha_game_boards_focus_t wire_focus(const FichaBoardInfo *info) {
    ficha_game_boards_focus_t focus = {.tag = FICHA_GAME_BOARDS_FOCUS_NOWHERE};
    if (info->cursor) {
        focus.tag = FICHA_GAME_BOARDS_FOCUS_CURSOR;
        focus.val.cursor = ficha_wire_position(*info->cursor);
    } else if (info->follow) {
        focus.tag = FICHA_GAME_BOARDS_FOCUS_FOLLOW;
        focus.val.follow = ficha_wire_position(*info->follow);
    }
    return focus;
}

static FichaBoard *new_board(const FichaBoardInfo *info) {
    int cell_width = info->cell_width ? info->cell_width : DEFAULT_CELL_WIDTH;
    WireBoard wire = {
        .id = ficha_wire_text(info->id),
        .title = ficha_wire_text(info->title),
        .width = (uint16_t)ficha_in_range(info->width, 0, FICHA_MOST_COLUMNS, "a board's width"),
        .height = (uint16_t)ficha_in_range(info->height, 0, FICHA_MOST_ROWS, "a board's height"),
        .cell_width = (uint8_t)ficha_in_range(cell_width, 1, 16, "a board's cell_width"),
        .row_labels = wire_labels(info->row_labels, info->height),
        .column_labels = wire_labels(info->column_labels, info->width),
        .focus = wire_focus(info),
        .place = (uint8_t)info->place,
    };
    wire.cells.len = (size_t)wire.width * wire.height;
    wire.cells.ptr = ficha_allocate(&ficha_call_arena, wire.cells.len, sizeof *wire.cells.ptr);

    ficha_in_range(info->tile_count, wire.cells.len > 0 ? 1 : 0, FICHA_LARGEST_PALETTE,
                   "a board's tile_count");
    if (info->tile_count > 0 && !info->tiles) {
        ficha_fail("the board \"%s\" has a tile_count but no tiles", ficha_c_text(wire.id));
    }
    for (int i = 0; i < info->tile_count; i++) {
        *FICHA_APPEND(wire.palette) = wire_tile(&info->tiles[i]);
    }

    FichaBoard *board = ficha_allocate(&ficha_call_arena, 1, sizeof *board);
    board->wire = wire;
    return board;
}

FichaBoard *ficha_set_board(FichaView *view, FichaBoardInfo info) {
    FichaBoard *board = new_board(&info);
    view->wire.board = board->wire;
    return board;
}

FichaBoard *ficha_add_side_board(FichaView *view, FichaBoardInfo info) {
    FichaBoard *board = new_board(&info);
    *FICHA_APPEND(view->wire.side_boards) = board->wire;
    return board;
}

void ficha_put(FichaBoard *board, FichaPosition position, int tile) {
    WireBoard *wire = &board->wire;
    ficha_in_range(position.row, 0, wire->height - 1, "the row of ficha_put");
    ficha_in_range(position.column, 0, wire->width - 1, "the column of ficha_put");
    ficha_in_range(tile, 0, (int)wire->palette.len - 1, "the tile of ficha_put");
    wire->cells.ptr[position.row * wire->width + position.column] = (uint16_t)tile;
}
