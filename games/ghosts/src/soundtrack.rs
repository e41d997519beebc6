//! Which sounds have been played, and to whom.

use ficha_sdk::media::{Cue, Cues, Scene};

use crate::art::sounds;
use crate::rules::{Cell, Kind, Side, Unplaced};

/// How far apart the numbers of public cues are. Private ones go between them, and so leave no gap that would
/// tell others how often a player has placed a ghost or taken one back.
const SPACING: u32 = 256;

/// As much of a match as it takes to tell what an input or a tick has done.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub turn: Side,
    pub unplaced: Option<Unplaced>,
    pub selected: Option<Cell>,
    pub moves: u32,
    pub captured: Option<Kind>,
    pub is_revealed: bool,
    pub has_escaped: bool,
}

impl Moment {
    /// It grows with each ghost that the side in turn places.
    fn progress(self) -> Option<(u8, bool)> {
        self.unplaced.map(|next| (next.number, next.kind == Kind::Bad))
    }
}

#[derive(Debug, Default)]
pub struct Soundtrack {
    public: Cues,
    /// The latest sound for the side that is placing, and how many there have been since the last public one.
    private: Option<(Side, &'static str, u8)>,
    has_play_begun: bool,
}

impl Soundtrack {
    pub fn follow(&mut self, before: Moment, now: Moment) {
        if now.is_revealed && !before.is_revealed {
            self.play(if now.has_escaped { sounds::ESCAPE } else { sounds::REVEAL });
        } else if now.moves != before.moves {
            self.play(match now.captured {
                None => sounds::SLIDE,
                Some(Kind::Good) => sounds::CATCH_GOOD,
                Some(Kind::Bad) => sounds::CATCH_BAD,
            });
        } else if now.turn != before.turn {
            // A side that finishes hands over to one with all of its ghosts to place, or none.
            let has_finished = now.progress().is_none_or(|next| next == (1, false));
            self.play(if has_finished { sounds::APPEAR } else { sounds::TAKE_BACK });
        } else if now.progress() != before.progress() {
            let has_placed = now.progress() > before.progress();
            let count = self.private.map_or(1, |(.., count)| count.saturating_add(1));
            self.private =
                Some((now.turn, if has_placed { sounds::PLACE } else { sounds::TAKE_BACK }, count));
        } else if now.selected.is_some() && now.selected != before.selected {
            self.has_play_begun = true;
            self.play(sounds::CHOOSE);
        }
    }

    /// Whether anyone has chosen a ghost yet.
    pub const fn has_play_begun(&self) -> bool {
        self.has_play_begun
    }

    pub fn heard_by(&self, viewer: Option<Side>) -> Vec<Cue> {
        let mut cues = Scene::new().cues(&self.public, None).cues;
        cues.retain(|cue| cue.number <= u32::MAX / SPACING);
        cues.iter_mut().for_each(|cue| cue.number *= SPACING);
        if let Some((_, sound, count)) = self.private.filter(|&(side, ..)| viewer == Some(side)) {
            let number = cues.last().map_or(0, |last| last.number) + u32::from(count);
            cues.push(Cue { number, sound: sound.into() });
        }
        cues
    }

    fn play(&mut self, sound: &'static str) {
        self.public.play(sound);
        self.private = None;
    }
}
