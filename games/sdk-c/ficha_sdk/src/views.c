// Builds the parts of a view other than its boards.

#include "internal.h"

#include <string.h>

typedef ficha_game_views_panel_t WirePanel;

// An index, as the list of panels moves when it grows.
struct FichaPanel {
    WirePanel **list;
    size_t index;
    bool is_line_open;
};

FichaView ficha_new_view(void) {
    FichaView view = {0};
    ficha_set_board(&view, (FichaBoardInfo){.id = "main"});
    ficha_set_active(&view, (int[]){0}, 1);
    return view;
}

WireView ficha_wire_view(const FichaView *view) {
    WireView wire = view->wire;
    if (wire.outcome.is_some) {
        wire.active.len = 0;
        wire.prompt.is_some = false;
        wire.private_ = false;
        wire.pace = FICHA_GAME_VIEWS_PACE_IDLE;
    }
    return wire;
}

static ficha_game_views_stat_value_t *new_stat(FichaView *view, const char *id, const char *label,
                                               uint8_t kind) {
    ficha_game_views_stat_t *stat = FICHA_APPEND(view->wire.stats);
    stat->id = ficha_wire_text(id);
    stat->label = ficha_wire_text(label);
    stat->value.tag = kind;
    return &stat->value;
}

void ficha_add_stat(FichaView *view, const char *id, const char *label, int64_t number) {
    new_stat(view, id, label, FICHA_GAME_VIEWS_STAT_VALUE_NUMBER)->val.number = number;
}

void ficha_add_time_stat(FichaView *view, const char *id, const char *label,
                         uint64_t milliseconds) {
    new_stat(view, id, label, FICHA_GAME_VIEWS_STAT_VALUE_TIME)->val.time = milliseconds;
}

void ficha_add_text_stat(FichaView *view, const char *id, const char *label, const char *text) {
    new_stat(view, id, label, FICHA_GAME_VIEWS_STAT_VALUE_TEXT)->val.text = ficha_wire_text(text);
}

static FichaPanel *last_panel(WirePanel **list, size_t count) {
    FichaPanel *panel = ficha_allocate(&ficha_call_arena, 1, sizeof *panel);
    *panel = (FichaPanel){.list = list, .index = count - 1};
    return panel;
}

FichaPanel *ficha_add_panel(FichaView *view, const char *id, const char *title, FichaPlace place) {
    *FICHA_APPEND(view->wire.panels) = (WirePanel){
        .id = ficha_wire_text(id),
        .title = ficha_wire_text(title),
        .place = (uint8_t)place,
    };
    return last_panel(&view->wire.panels.ptr, view->wire.panels.len);
}

FichaPanel *ficha_add_page_panel(FichaScene *scene, const char *id, const char *title) {
    *FICHA_APPEND(scene->wire.page_panels) =
        (WirePanel){.id = ficha_wire_text(id), .title = ficha_wire_text(title)};
    return last_panel(&scene->wire.page_panels.ptr, scene->wire.page_panels.len);
}

void ficha_write(FichaPanel *panel, const char *text, FichaStyle style) {
    WirePanel *wire = &(*panel->list)[panel->index];
    WireTexts parts = ficha_wire_parts(text, '\n');
    for (size_t i = 0; i < parts.len; i++) {
        if (!panel->is_line_open) {
            *FICHA_APPEND(wire->lines) = (ficha_game_views_list_span_t){0};
        }
        if (parts.ptr[i].len > 0) {
            ficha_game_views_list_span_t *line = &wire->lines.ptr[wire->lines.len - 1];
            *FICHA_APPEND(*line) = (ficha_game_views_span_t){parts.ptr[i], ficha_wire_style(style)};
        }
        panel->is_line_open = i + 1 == parts.len && text[strlen(text) - 1] != '\n';
    }
}

void ficha_push_message(FichaMessages *messages, FichaMessage message) {
    FichaMessage *latest = messages->latest;
    message.number = messages->count > 0 ? latest[messages->count - 1].number + 1 : 1;
    if (messages->count == FICHA_COUNT(messages->latest)) {
        messages->count--;
        memmove(latest, latest + 1, (size_t)messages->count * sizeof *latest);
    }
    latest[messages->count++] = message;
}

void ficha_add_message(FichaView *view, uint32_t number, FichaTone tone, const char *text) {
    *FICHA_APPEND(view->wire.messages) =
        (ficha_game_views_message_t){number, ficha_wire_text(text), (uint8_t)tone};
}

void ficha_set_prompt(FichaView *view, FichaPrompt prompt) {
    view->wire.prompt = (ficha_game_views_option_prompt_t){
        .is_some = true,
        .val = {ficha_wire_text(prompt.text), (uint8_t)prompt.kind, prompt.secret},
    };
}

void ficha_set_active(FichaView *view, const int *seats, int count) {
    view->wire.active = (ficha_game_views_list_seat_t){0};
    for (int i = 0; i < count; i++) {
        ficha_in_range(seats[i], 0, FICHA_MOST_SEATS - 1, "an active seat");
        *FICHA_APPEND(view->wire.active) = (uint8_t)seats[i];
    }
}

void ficha_set_private(FichaView *view, bool is_private) {
    view->wire.private_ = is_private;
}

void ficha_set_pace(FichaView *view, FichaPace pace) {
    view->wire.pace = (uint8_t)pace;
}

void ficha_set_outcome(FichaView *view, const char *summary, const FichaStanding *seats,
                       int count) {
    ficha_game_views_outcome_t outcome = {.summary = ficha_wire_text(summary)};
    for (int seat = 0; seat < count; seat++) {
        int rank = seats[seat].rank ? seats[seat].rank : 1;
        *FICHA_APPEND(outcome.seats) = (ficha_game_views_standing_t){
            .finish = (uint8_t)seats[seat].finish,
            .rank = (uint8_t)ficha_in_range(rank, 1, FICHA_MOST_SEATS, "a rank"),
            .score = seats[seat].score,
        };
    }
    view->wire.outcome = (ficha_game_views_option_outcome_t){.is_some = true, .val = outcome};
}
