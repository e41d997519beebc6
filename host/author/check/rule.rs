//! What a game that loads can still get wrong.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    Play,
    Views,
    Language,
    Suggest,
    Moves,
    Ticks,
    Pace,
    Quiet,
    Outcome,
    Extras,
    Messages,
    Size,
    Glyphs,
}

impl Rule {
    pub const ALL: [Self; 13] = [
        Self::Play,
        Self::Views,
        Self::Language,
        Self::Suggest,
        Self::Moves,
        Self::Ticks,
        Self::Pace,
        Self::Quiet,
        Self::Outcome,
        Self::Extras,
        Self::Messages,
        Self::Size,
        Self::Glyphs,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
