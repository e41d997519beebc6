// Positions and inputs.

#include "internal.h"

#include <string.h>

FichaPosition ficha_step(FichaPosition from, const char *direction) {
    if (strcmp(direction, "up") == 0) {
        from.row--;
    } else if (strcmp(direction, "down") == 0) {
        from.row++;
    } else if (strcmp(direction, "left") == 0) {
        from.column--;
    } else if (strcmp(direction, "right") == 0) {
        from.column++;
    } else {
        ficha_fail("ficha_step takes up, down, left or right, not \"%s\"", direction);
    }
    return from;
}

bool ficha_is_within(FichaPosition position, int width, int height) {
    return position.row >= 0 && position.row < height && position.column >= 0 &&
           position.column < width;
}

bool ficha_pressed(FichaInput input, const char *action) {
    return input.kind == FICHA_PRESS && strcmp(input.action, action) == 0;
}

WirePosition ficha_wire_position(FichaPosition position) {
    return (WirePosition){
        .row = (uint16_t)ficha_in_range(position.row, 0, UINT16_MAX, "a row"),
        .column = (uint16_t)ficha_in_range(position.column, 0, UINT16_MAX, "a column"),
    };
}

WireInput ficha_wire_input(FichaInput input) {
    WireInput wire = {.tag = (uint8_t)input.kind};
    switch (input.kind) {
    case FICHA_PRESS:
        wire.val.press = ficha_wire_text(input.action);
        break;
    case FICHA_RELEASE:
        wire.val.release = ficha_wire_text(input.action);
        break;
    case FICHA_CHARACTER:
        wire.val.character = input.character;
        break;
    case FICHA_LINE:
        wire.val.line = ficha_wire_text(input.line);
        break;
    case FICHA_CLICK:
        wire.val.click.board = ficha_wire_text(input.board);
        wire.val.click.position = ficha_wire_position(input.position);
        wire.val.click.button = (uint8_t)input.button;
        break;
    case FICHA_BACKSPACE:
    case FICHA_SEAT_LEFT:
    case FICHA_SEAT_RETURNED:
        break;
    }
    return wire;
}

FichaInput ficha_read_input(const WireInput *wire, const char *(*read_text)(WireText)) {
    FichaInput input = {.kind = (FichaInputKind)wire->tag, .action = "", .line = "", .board = ""};
    switch (input.kind) {
    case FICHA_PRESS:
        input.action = read_text(wire->val.press);
        break;
    case FICHA_RELEASE:
        input.action = read_text(wire->val.release);
        break;
    case FICHA_CHARACTER:
        input.character = wire->val.character;
        break;
    case FICHA_LINE:
        input.line = read_text(wire->val.line);
        break;
    case FICHA_CLICK:
        input.board = read_text(wire->val.click.board);
        input.position.row = wire->val.click.position.row;
        input.position.column = wire->val.click.position.column;
        input.button = (FichaButton)wire->val.click.button;
        break;
    case FICHA_BACKSPACE:
    case FICHA_SEAT_LEFT:
    case FICHA_SEAT_RETURNED:
        break;
    }
    return input;
}
