//! A builder for the computer player's decisions.

use crate::bindings::generated::exports::ficha::game::advisor::Step;
use crate::{Input, LegalMove, Plan, Position};

impl Plan {
    /// A plan to do nothing.
    pub const fn new() -> Self {
        Self { steps: Vec::new(), cells: Vec::new() }
    }

    /// Then sends an input.
    pub fn send(mut self, input: Input<'_>) -> Self {
        self.steps.push(Step::Send(input.owned()));
        self
    }

    /// Then presses an action.
    pub fn press(self, action: &str) -> Self {
        self.send(Input::Press(action))
    }

    /// Then types a line.
    pub fn line(self, line: impl AsRef<str>) -> Self {
        self.send(Input::Line(line.as_ref()))
    }

    /// Then lets `ticks` pass.
    pub fn wait(mut self, ticks: u32) -> Self {
        self.steps.push(Step::Wait(ticks));
        self
    }

    /// The inputs that it sends, in order, as for a test.
    pub fn inputs(&self) -> impl Iterator<Item = Input<'_>> {
        self.steps.iter().filter_map(|step| match step {
            Step::Send(input) => Some(Input::borrowed(input)),
            Step::Wait(_) => None,
        })
    }

    /// Points at cells of the main board, when the plan is shown as a hint.
    pub fn pointing_at(mut self, cells: impl IntoIterator<Item = Position>) -> Self {
        self.cells.extend(cells);
        self
    }

    /// Makes it a legal move. Programs read `label`, so it has no language.
    pub fn labelled(self, label: impl Into<String>) -> LegalMove {
        LegalMove { label: label.into(), plan: self }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_inputs_can_be_read_back_without_the_waits() {
        let plan = Plan::new().press("up").wait(3).line("1 2");
        assert!(plan.inputs().eq([Input::Press("up"), Input::Line("1 2")]));
    }
}
