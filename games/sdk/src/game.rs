use crate::media::{Assets, Scene};
use crate::{
    FollowUp, Input, Language, LegalMove, Manifest, Plan, Preferences, Rng, Seat, Setting, Setup,
    StartError, Verdict, View,
};

/// A game. A value of the type is one match.
///
/// State must follow from the setup, the inputs and the ticks alone, so take all randomness from
/// [`Setup::rng`]. The language can change during a match, so store what happened, and turn it into
/// text in [`view`](Self::view).
pub trait Game: Sized + 'static {
    /// Make it true if you write [`legal_moves`](Self::legal_moves).
    const LISTS_MOVES: bool = false;

    /// Says what the game is: its name, modes, settings and keys.
    fn describe(language: Language) -> Manifest;

    /// Begins a match. The host has checked `setup` against the manifest.
    fn start(setup: &Setup) -> Result<Self, StartError>;

    /// Takes one input, which may come from any seat at any time, even after the end.
    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict;

    /// Advances one step of the mode's tick rate. It may be called after the end.
    fn tick(&mut self) {}

    /// Shows the match to a seat, or with `None` to an onlooker.
    fn view(&self, seat: Option<Seat>, language: Language) -> View;

    /// The game's pictures and sounds. A tile shows the picture that has its id. See [`media`](crate::media).
    fn assets() -> Assets {
        Assets::new()
    }

    /// What moves and sounds beside the [`view`](Self::view), for the same viewer.
    fn scene(&self, seat: Option<Seat>, language: Language) -> Scene {
        let _ = (seat, language);
        Scene::new()
    }

    /// Says what a computer player would do in `seat`, knowing only what that seat may know.
    ///
    /// It is called only in modes that list [`strengths`](crate::Mode::strength), and `strength` is an
    /// index into them. The host makes opponents, hints and demos of it.
    fn suggest(&self, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
        let _ = (seat, strength, rng);
        Plan::new()
    }

    /// All that `seat` may do now, each made with [`Plan::labelled`]. Set [`LISTS_MOVES`](Self::LISTS_MOVES) too.
    ///
    /// Bots choose among them, and a mode with no strengths gets a computer player that does so at random.
    /// The list and its order must follow from what that seat may know.
    fn legal_moves(&self, seat: Seat) -> Vec<LegalMove> {
        let _ = seat;
        Vec::new()
    }

    /// How many ticks can pass, if no input comes, with every view still exactly as it is now.
    ///
    /// The host sleeps for that long instead of asking for a view on every tick. Too small a number is
    /// always safe, and a match that only waits for input may return [`u32::MAX`]. `ficha check`
    /// catches a number that is too large.
    ///
    /// ```
    /// # struct Clock { ticks: u32 }
    /// # impl Clock {
    /// // The view shows `self.ticks / 60`, so it changes on every 60th tick.
    /// fn quiet_ticks(&self) -> u32 {
    ///     59 - self.ticks % 60
    /// }
    /// # }
    /// ```
    fn quiet_ticks(&self) -> u32 {
        0
    }

    /// Raise it when a change makes old scores unfair to compare. The game's tables then start anew.
    fn rules_edition() -> u32 {
        1
    }

    /// The player in `seat` has resigned or forfeited, in a match of three or more. Take the seat out of
    /// play and return true, or change nothing and return false. The computer then plays it, if it can.
    fn remove_seat(&mut self, _seat: Seat) -> bool {
        false
    }

    /// After the outcome, the progress to store for the player in `seat`: a text of up to 64 KiB, which
    /// their later matches find in [`Setup::progress`]. `None` leaves it as it is.
    ///
    /// Add this match to `latest`, which is what the host holds now. That is newer than the setup's if the
    /// player has finished other matches since this one began.
    fn progress_to_keep(&self, seat: Seat, latest: &str) -> Option<String> {
        let _ = (seat, latest);
        None
    }

    /// Those settings of `mode` that a player with this progress sees otherwise than the manifest has them:
    /// with a narrower range, fewer choices, other labels or another default. What is left out is locked.
    fn offered_settings(mode: &str, progress: &str, language: Language) -> Vec<Setting> {
        let _ = (mode, progress, language);
        Vec::new()
    }

    /// After the outcome, the match to offer next, such as the next level.
    fn next_match(&self, language: Language) -> Option<FollowUp> {
        let _ = language;
        None
    }

    /// The ids of those settings of `mode` whose values each have a high-score table of their own.
    fn table_settings(mode: &str) -> Vec<&'static str> {
        let _ = mode;
        Vec::new()
    }

    /// How the game is best shown and controlled.
    fn present() -> Preferences {
        Preferences::new()
    }

    /// As [`suggest`](Self::suggest), from a search to `depth`, or `None` if this strength goes no further.
    ///
    /// After `suggest`, which should be quick, the host asks for a depth of 1, 2, 3 and so on while the
    /// [budget](Self::thinking_budget) lasts, and plays the last plan that it got. A round that passes the
    /// budget is cut off and does no harm.
    fn deepen(&self, seat: Seat, strength: u8, depth: u8, rng: &mut Rng) -> Option<Plan> {
        let _ = (seat, strength, depth, rng);
        None
    }

    /// The fuel for all the rounds of [`deepen`](Self::deepen) in one decision: about one for each
    /// instruction.
    fn thinking_budget(&self, strength: u8) -> u64 {
        let _ = strength;
        200_000_000
    }
}
