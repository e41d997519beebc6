//! Quiet time, found by playing ahead on a copy of the match.

use ficha_sdk::Game;

/// How many ticks can pass without input before one changes the scene or ends the match.
///
/// Stats and messages change only together with the scene, so they need no comparing.
pub fn ticks<G: Game + Clone, S: PartialEq>(
    game: &G,
    is_over: impl Fn(&G) -> bool,
    scene_of: impl Fn(&G) -> S,
) -> u32 {
    if is_over(game) {
        return u32::MAX;
    }
    let scene = scene_of(game);
    let mut future = game.clone();
    let mut ticks = 0;
    loop {
        future.tick();
        if is_over(&future) || scene_of(&future) != scene {
            return ticks;
        }
        ticks += 1;
    }
}
