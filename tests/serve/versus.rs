//! A real-time match between two terminals.

use ficha_test_support::keys::{ENTER, F5};
use ficha_test_support::ssh::Login;

use crate::{pair, serve};

#[test]
fn both_count_down_together_have_both_sets_of_keys_and_keep_a_tally() {
    let (_home, server) = serve("");
    let [mut first, mut second] =
        pair(&server, [&Login::with_key(1), &Login::with_key(2)], "tetris --mode versus");
    // Space is the first seat's key to drop, and Enter the second's. The rematch swaps the seats.
    for tally in [" 1, ", " 2."] {
        second.wait_out_countdown().send(" ".repeat(30)).see("Game over");
        first.see("You win!").see(tally).see("Rematch").send(F5);
        second.see("Accept the rematch").send("r");
    }
    first.wait_out_countdown().send(ENTER.repeat(30));
    second.see("You win!");
}
