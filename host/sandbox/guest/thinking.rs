//! Iterative deepening: rounds of search, within the game's budget of fuel.

use wasmtime::Trap;

use super::Guest;
use crate::contract::{Plan, Seat, validate};
use crate::sandbox::{Call, Fault, Limits};

const DEEPEST: u8 = 64;

pub(crate) struct Deepened {
    /// That of the last round to finish.
    pub plan: Option<Plan>,
    /// Whether a round was stopped midway, after which the guest must not be called again.
    pub is_cut_off: bool,
}

impl Guest {
    /// All the rounds together have the limits of one call.
    pub fn deepen(&mut self, seat: Seat, strength: u8, seed: u64) -> Result<Deepened, Fault> {
        let (extras, limited) = (self.exports.extras(), &mut self.limited);
        let budget =
            limited.call(Call::ThinkingBudget, |store| extras.thinking_budget(store, strength))?;
        let usual = limited.machine.limits;
        let limits = Limits { fuel: budget.min(usual.fuel), ..usual };
        let mut plan = None;
        let is_cut_off = limited.call_within(Call::Deepen, &limits, |store| {
            let (mut earlier_cost, mut last_cost) = (0, 0);
            for depth in 1..=DEEPEST {
                let left = store.get_fuel()?;
                if left <= next_cost(earlier_cost, last_cost) {
                    break;
                }
                store.data_mut().wasi.begin_call(true);
                match extras.deepen(store, seat, strength, seed, depth) {
                    Ok(None) => break,
                    Ok(deeper) => plan = deeper,
                    Err(error) if is_out_of_budget(&error) => return Ok(true),
                    Err(error) => return Err(error),
                }
                (earlier_cost, last_cost) = (last_cost, left - store.get_fuel()?);
            }
            Ok(false)
        })?;
        plan.iter()
            .try_for_each(validate::plan)
            .map_err(|error| self.limited.nonsense(Call::Deepen, error))?;
        Ok(Deepened { plan, is_cut_off })
    }
}

/// What a round will cost if the search grows as it last did. One that is cut off wastes its fuel and its instance.
fn next_cost(earlier: u64, last: u64) -> u64 {
    last.saturating_mul(last).checked_div(earlier).unwrap_or(0).max(last)
}

fn is_out_of_budget(error: &wasmtime::Error) -> bool {
    matches!(error.downcast_ref(), Some(Trap::OutOfFuel | Trap::Interrupt))
}
