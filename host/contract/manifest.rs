use serde::Serialize;

use super::{Key, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Manifest {
    pub id: String,
    pub title: String,
    pub summary: String,
    pub version: String,
    pub author: String,
    pub help: String,
    pub mode_heading: String,
    /// Never empty.
    pub modes: Vec<Mode>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mode {
    pub id: String,
    pub title: String,
    pub summary: String,
    pub help: String,
    pub seats: Seats,
    pub timing: Timing,
    pub tick_rate: u16,
    pub ranking: Ranking,
    pub win_points: u16,
    pub accounts: bool,
    pub settings: Vec<Setting>,
    pub actions: Vec<Action>,
    pub strengths: Vec<Choice>,
    /// An index into the strengths, if there are any.
    pub(crate) default_strength: usize,
    /// Of the game's rules. Each edition has its own tables.
    pub(crate) edition: u32,
    /// True if its one strength is the host's, which picks a legal move at random.
    pub(crate) is_advised_at_random: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seats {
    pub least: u8,
    pub most: u8,
    pub computer: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    TurnBased,
    RealTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    Unranked,
    HighestScore,
    LowestScore,
    Fastest,
    MostWins,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    pub id: String,
    pub label: String,
    pub kind: SettingKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingKind {
    #[non_exhaustive]
    Choice { choices: Vec<Choice>, default: String },
    #[non_exhaustive]
    Number { least: i64, most: i64, default: i64 },
    #[non_exhaustive]
    Text { longest: u16, default: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    pub id: String,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Action {
    pub id: String,
    pub label: String,
    pub bindings: Vec<Binding>,
    pub trigger: Trigger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    pub key: Key,
    pub seat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Trigger {
    Once,
    Repeat,
    Hold,
}

impl Manifest {
    /// The mode with this id.
    pub fn mode(&self, id: &str) -> Option<&Mode> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    /// The index of the mode to show a newcomer, if the game names none: one that moves by itself, or else one that needs no account.
    pub(crate) fn likeliest_mode(&self) -> usize {
        let first = |wanted: fn(&Mode) -> bool| self.modes.iter().position(wanted);
        first(Mode::is_real_time).or_else(|| first(|mode| !mode.accounts)).unwrap_or(0)
    }

    /// What the help says of a setting, in a line that starts with its label and a colon.
    pub(crate) fn help_for(&self, setting: &Setting) -> Option<&str> {
        let helps = self.modes.iter().map(|mode| &mode.help).chain([&self.help]);
        let mut lines = helps.flat_map(|help| help.lines());
        lines.find_map(|line| Some(line.strip_prefix(&setting.label)?.strip_prefix(':')?.trim()))
    }

    /// The manifest without its words for people: the part that every language must share.
    pub(crate) fn structure(&self) -> Self {
        let mut bare = self.clone();
        let mut words = vec![
            &mut bare.title,
            &mut bare.summary,
            &mut bare.version,
            &mut bare.author,
            &mut bare.help,
            &mut bare.mode_heading,
        ];
        for mode in &mut bare.modes {
            words.extend([&mut mode.title, &mut mode.summary, &mut mode.help]);
            words.extend(mode.actions.iter_mut().map(|action| &mut action.label));
            words.extend(mode.strengths.iter_mut().map(|strength| &mut strength.label));
            for setting in &mut mode.settings {
                words.push(&mut setting.label);
                if let SettingKind::Choice { choices, .. } = &mut setting.kind {
                    words.extend(choices.iter_mut().map(|choice| &mut choice.label));
                }
            }
        }
        words.into_iter().for_each(String::clear);
        bare
    }
}

impl Ranking {
    /// Where less is better, giving up at once would top the table, so only wins enter it.
    pub(crate) fn needs_a_win(self) -> bool {
        matches!(self, Self::LowestScore | Self::Fastest)
    }
}

impl Mode {
    /// The action with this id.
    pub fn action(&self, id: &str) -> Option<&Action> {
        self.actions.iter().find(|action| action.id == id)
    }

    pub(crate) fn setting(&self, id: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.id == id)
    }

    /// Whether the action lasts from its press to its release.
    pub(crate) fn can_hold(&self, action: &str) -> bool {
        self.action(action).is_some_and(|action| action.trigger == Trigger::Hold)
    }

    pub(crate) fn is_real_time(&self) -> bool {
        self.timing == Timing::RealTime
    }

    /// The index of the strongest computer player, if the mode has one.
    pub(crate) fn top_strength(&self) -> Option<u8> {
        u8::try_from(self.strengths.len().checked_sub(1)?).ok()
    }
}
