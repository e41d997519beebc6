//! Builders for the manifest.

use crate::{
    Action, Binding, Choice, ChoiceSetting, Key, Manifest, Mode, NumberSetting, Ranking, Seat,
    Seats, Setting, SettingKind, TextSetting, Timing, Trigger,
};

/// How often a turn-based mode ticks while it animates.
const ANIMATION_RATE: u16 = 30;

impl Manifest {
    /// A manifest with no modes yet.
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            summary: String::new(),
            version: String::new(),
            author: String::new(),
            help: String::new(),
            mode_heading: String::new(),
            modes: Vec::new(),
        }
    }

    /// Sets the sentence or two that the menu shows.
    pub fn summary(self, summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..self }
    }

    /// Sets the game's version, usually `env!("CARGO_PKG_VERSION")`.
    pub fn version(self, version: impl Into<String>) -> Self {
        Self { version: version.into(), ..self }
    }

    /// Sets who made it.
    pub fn author(self, author: impl Into<String>) -> Self {
        Self { author: author.into(), ..self }
    }

    /// Sets the help. The host lists the keys itself.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// Sets the heading of the mode menu.
    pub fn mode_heading(self, heading: impl Into<String>) -> Self {
        Self { mode_heading: heading.into(), ..self }
    }

    /// Adds a mode. The first is the default.
    pub fn mode(mut self, mode: Mode) -> Self {
        self.modes.push(mode);
        self
    }

    /// Adds several modes.
    pub fn modes(self, modes: impl IntoIterator<Item = Mode>) -> Self {
        modes.into_iter().fold(self, Self::mode)
    }
}

impl Mode {
    /// A mode for one player that waits for input, animates at 30 ticks a second and ranks by score.
    pub fn turn_based(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            summary: String::new(),
            help: String::new(),
            seats: Seats { least: 1, most: 1, computer: Vec::new() },
            timing: Timing::TurnBased,
            tick_rate: ANIMATION_RATE,
            ranking: Ranking::HighestScore,
            win_points: 0,
            accounts: false,
            settings: Vec::new(),
            actions: Vec::new(),
            strengths: Vec::new(),
        }
    }

    /// A mode for one player that moves on at `tick_rate` ticks a second and ranks by score.
    pub fn real_time(id: impl Into<String>, title: impl Into<String>, tick_rate: u16) -> Self {
        Self { timing: Timing::RealTime, tick_rate, ..Self::turn_based(id, title) }
    }

    /// Sets its one sentence.
    pub fn summary(self, summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..self }
    }

    /// Sets the help that follows the game's.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// Sets the ticks a second.
    pub fn tick_rate(self, tick_rate: u16) -> Self {
        Self { tick_rate, ..self }
    }

    /// Sets the fewest and most seats.
    pub fn seats(mut self, least: u8, most: u8) -> Self {
        (self.seats.least, self.seats.most) = (least, most);
        self
    }

    /// Has the computer play a seat.
    pub fn computer(mut self, seat: Seat) -> Self {
        self.seats.computer.push(seat);
        self
    }

    /// Sets how results rank.
    pub fn ranking(self, ranking: Ranking) -> Self {
        Self { ranking, ..self }
    }

    /// Has the mode played between accounts, which earn `win_points` for a win.
    pub fn accounts(self, win_points: u16) -> Self {
        Self { accounts: true, win_points, ..self }
    }

    /// Adds a setting.
    pub fn setting(mut self, setting: Setting) -> Self {
        self.settings.push(setting);
        self
    }

    /// Adds an action.
    pub fn action(self, action: Action) -> Self {
        self.actions([action])
    }

    /// Adds several actions.
    pub fn actions(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.actions.extend(actions);
        self
    }

    /// Adds a strength of the computer player, stronger than those before it.
    pub fn strength(mut self, id: impl Into<String>, label: impl Into<String>) -> Self {
        self.strengths.push(Choice { id: id.into(), label: label.into() });
        self
    }
}

impl Action {
    /// An action with no keys yet, pressed once for each key press.
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into(), bindings: Vec::new(), trigger: Trigger::Once }
    }

    /// Adds a default key for whoever is at the keyboard.
    pub fn key(mut self, key: impl Into<Key>) -> Self {
        self.bindings.push(Binding { key: key.into(), seat: None });
        self
    }

    /// Adds a default key for one seat, for people who play at once on one keyboard.
    pub fn seat_key(mut self, seat: Seat, key: impl Into<Key>) -> Self {
        self.bindings.push(Binding { key: key.into(), seat: Some(seat) });
        self
    }

    /// Sets what holding the key does.
    pub fn trigger(self, trigger: Trigger) -> Self {
        Self { trigger, ..self }
    }
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        match character {
            ' ' => Self::Space,
            _ => Self::Character(character),
        }
    }
}

impl Setting {
    /// One of `choices`, each an id and a label. The first is the default.
    pub fn choice<'a>(
        id: impl Into<String>,
        label: impl Into<String>,
        choices: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let choice = |(id, label): (&str, &str)| Choice { id: id.into(), label: label.into() };
        let choices: Vec<_> = choices.into_iter().map(choice).collect();
        let default = choices.first().map(|first| first.id.clone()).unwrap_or_default();
        let kind = SettingKind::Choice(ChoiceSetting { choices, default });
        Self { id: id.into(), label: label.into(), kind }
    }

    /// Makes the choice with this id the default. It does nothing to other kinds of setting.
    ///
    /// ```
    /// # use ficha_sdk::{Setting, SettingKind};
    /// let size = Setting::choice("size", "Size", [("s", "Small"), ("l", "Large")]).default_choice("l");
    /// assert!(matches!(size.kind, SettingKind::Choice(choice) if choice.default == "l"));
    /// ```
    pub fn default_choice(mut self, id: impl Into<String>) -> Self {
        if let SettingKind::Choice(setting) = &mut self.kind {
            setting.default = id.into();
        }
        self
    }

    /// A whole number in `range`.
    pub fn number(
        id: impl Into<String>,
        label: impl Into<String>,
        range: std::ops::RangeInclusive<i64>,
        default: i64,
    ) -> Self {
        let (least, most) = range.into_inner();
        let kind = SettingKind::Number(NumberSetting { least, most, default });
        Self { id: id.into(), label: label.into(), kind }
    }

    /// A line of at most `longest` characters.
    pub fn text(
        id: impl Into<String>,
        label: impl Into<String>,
        longest: u16,
        default: impl Into<String>,
    ) -> Self {
        let kind = SettingKind::Text(TextSetting { longest, default: default.into() });
        Self { id: id.into(), label: label.into(), kind }
    }
}
