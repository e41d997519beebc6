//! Tells from two moments in a row what there is to hear.

use ficha_sdk::media::Cues;

use super::{Facts, Stage};
use crate::notice::Ending;

pub fn play(before: &Facts, now: &Facts, cues: &mut Cues) {
    if now.stage != before.stage {
        match now.stage {
            Stage::Ready => {}
            Stage::Playing => cues.play("start"),
            Stage::Ended(Ending::CaughtBy(_)) => cues.play("dying"),
            Stage::Ended(Ending::Cleared) => cues.play("cleared"),
        }
    }
    if now.dots_eaten > before.dots_eaten {
        cues.play(match now.dots_eaten % 2 {
            _ if now.maze.big_dots.contains(now.hero) => "big-dot",
            0 => "dot-high",
            _ => "dot-low",
        });
    }
    // An input leaves these two facts as the tick before it did.
    if now.ate_ghost && now.score > before.score {
        cues.play("ghost");
    }
    if now.ate_fruit && now.score > before.score {
        cues.play("fruit");
    }
    if now.lives > before.lives {
        cues.play("extra-life");
    }
}
