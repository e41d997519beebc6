//! Chance that is the same in every SDK.

/// A small seeded generator (SplitMix64).
///
/// From one seed it gives the same numbers in the SDKs of Rust, JavaScript, Python and C, so one script can test
/// a game that is written in any of them.
///
/// ```
/// let mut dice = ficha_sdk::Dice::new(1);
/// assert_eq!([(); 5].map(|()| dice.roll(1, 6)), [6, 2, 1, 6, 4]);
/// assert_eq!(dice.shuffled(0..5), [4, 2, 0, 1, 3]);
/// assert_eq!(dice.choose(&["a", "b", "c"]), Some(&"b"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    state: u64,
}

impl Dice {
    /// Dice that start from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A whole number from `least` to `most`, both included.
    ///
    /// # Panics
    ///
    /// If `least` is greater than `most`.
    pub fn roll(&mut self, least: i32, most: i32) -> i32 {
        assert!(least <= most, "roll needs the smaller number first, not {least} and {most}");
        least.wrapping_add(self.below(u64::from(most.abs_diff(least)) + 1) as i32)
    }

    /// One of `items`, if there are any.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u64) as usize])
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
        items
    }

    fn below(&mut self, count: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let bits = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (bits ^ bits >> 31) % count
    }
}

impl crate::Setup {
    /// Dice seeded for this match. Each call's start afresh, so make them once and keep them.
    pub fn dice(&self) -> Dice {
        Dice::new(self.seed)
    }
}
