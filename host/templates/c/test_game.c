// Unit tests, which need only a C compiler:
//
//     cc test_game.c ficha_sdk/ficha.c -o test_game && ./test_game

#include "ficha_sdk/ficha_testing.h"
#include "game.c" // The source itself, so that the tests can reach its static parts.

#include <assert.h>
#include <stdio.h>
#include <string.h>

static void a_switch_flips_its_light_and_those_next_to_it(void) {
    FichaMatch *match = ficha_test_start((FichaTestSetup){.mode = "puzzle"});
    memset(match->switches, 0, sizeof match->switches);
    match->switches[0][0] = true;
    ficha_test_line("1 2");
    const char *expected = " .  .  O  .  . \n"
                           " O  O  .  .  . \n"
                           " .  .  .  .  . \n"
                           " .  .  .  .  . \n"
                           " .  .  .  .  . \n";
    FICHA_ASSERT_TEXT(ficha_test_picture(), expected);
}

static void a_wrong_line_costs_nothing(void) {
    ficha_test_start((FichaTestSetup){.mode = "puzzle"});
    assert(ficha_test_line("6 1") == FICHA_REJECTED);
    FICHA_ASSERT_TEXT(ficha_test_messages(), "Type two numbers, 1 to 5.\n");
    assert(ficha_test_stat("moves") == 0);
}

int main(void) {
    a_switch_flips_its_light_and_those_next_to_it();
    a_wrong_line_costs_nothing();
    puts("All tests passed.");
}
