// Builds the computer player's decisions.

#include "internal.h"

void ficha_plan_input(FichaPlan *plan, FichaInput input) {
    *FICHA_APPEND(plan->wire.steps) = (exports_ficha_game_advisor_step_t){
        .tag = EXPORTS_FICHA_GAME_ADVISOR_STEP_SEND,
        .val.send = ficha_wire_input(input),
    };
}

void ficha_plan_wait(FichaPlan *plan, uint32_t ticks) {
    *FICHA_APPEND(plan->wire.steps) = (exports_ficha_game_advisor_step_t){
        .tag = EXPORTS_FICHA_GAME_ADVISOR_STEP_WAIT,
        .val.wait = ticks,
    };
}

void ficha_point_at(FichaPlan *plan, FichaPosition position) {
    *FICHA_APPEND(plan->wire.cells) = ficha_wire_position(position);
}

FichaPlan *ficha_add_move(FichaMoves *moves, const char *label) {
    exports_ficha_rules_legal_moves_legal_move_t *move = FICHA_APPEND(moves->wire);
    move->label = ficha_wire_text(label);
    // A plan has one member, so the two have the same address and size.
    return (FichaPlan *)&move->plan;
}
