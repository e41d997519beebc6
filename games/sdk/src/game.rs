use crate::{Input, Language, Manifest, Plan, Rng, Seat, Setup, StartError, Verdict, View};

/// A game. A value of the type is one match.
///
/// State must follow from the setup, the inputs and the ticks alone, so take all randomness from
/// [`Setup::rng`]. The language can change during a match, so store what happened, and turn it into
/// text in [`view`](Self::view).
pub trait Game: Sized + 'static {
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

    /// Says what a computer player would do in `seat`, knowing only what that seat may know.
    ///
    /// It is called only in modes that list [`strengths`](crate::Mode::strength), and `strength` is an
    /// index into them. The host makes opponents, hints and demos of it.
    fn suggest(&self, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
        let _ = (seat, strength, rng);
        Plan::new()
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
}
