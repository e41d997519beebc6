//! A game that triggers one fault, in the call that a test chooses. The `prying` guest shares this file.
//!
//! The mode names the call, and the setting `deed` names the fault. Whatever the fault has to report
//! becomes the stat `report`. The first input triggers it, and the third ends the match.

use std::hint::black_box;
use std::marker::PhantomData;

use ficha_sdk::prelude::*;

/// `describe` has no mode or setting, so tests write its fault over the blanks, in the built file.
static MARKER: [u8; 256] = {
    let mut marker = [b' '; 256];
    marker.split_at_mut(MARK.len()).0.copy_from_slice(MARK);
    marker
};
const MARK: &[u8] = b"DEED IN DESCRIBE:";

const LAST_INPUT: u32 = 3;
const SCORE: i64 = 987_654;

/// The faults of one guest. Each method ignores the faults that it does not know.
pub trait Faults: 'static {
    const TITLE: &str;

    fn trigger(fault: &str) -> String;
    fn alter_manifest(_fault: &str, _manifest: &mut Manifest) {}
    fn alter_view(_fault: &str, _view: &mut View) {}
    fn alter_plan(_fault: &str, plan: Plan) -> Plan {
        plan
    }
    fn refusal(_fault: &str) -> Option<StartError> {
        None
    }
}

pub struct Harness<D> {
    call: String,
    fault: String,
    seats: usize,
    inputs: u32,
    animating: bool,
    report: String,
    faults: PhantomData<D>,
}

impl<D: Faults> Harness<D> {
    fn trigger_in(&mut self, call: &str) {
        if self.call == call {
            self.report = D::trigger(&self.fault);
        }
    }
}

impl<D: Faults> Game for Harness<D> {
    fn describe(_language: Language) -> Manifest {
        let fault = String::from_utf8_lossy(&black_box(&MARKER)[MARK.len()..]);
        let fault = fault.trim();
        let report = D::trigger(fault);
        let default = if fault.is_empty() { "panic" } else { fault };
        let mode = |call| {
            Mode::turn_based(call, format!("In {call}"))
                .setting(Setting::text("deed", "Deed", 256, default))
                .action(Action::new("go", "Go").key('g'))
        };
        let title = format!("{} {report}", D::TITLE);
        let mut manifest = Manifest::new(D::TITLE.to_lowercase(), title.trim());
        manifest.modes.extend(["view", "start", "input", "tick"].map(mode));
        manifest.modes.push(mode("suggest").seats(2, 2).computer(1).strength("plain", "Plain"));
        D::alter_manifest(fault, &mut manifest);
        manifest
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let mut harness = Self {
            call: setup.mode.clone(),
            fault: setup.text("deed")?.into(),
            seats: setup.players.len(),
            inputs: 0,
            animating: false,
            report: String::new(),
            faults: PhantomData,
        };
        harness.trigger_in("start");
        match (harness.call == "start").then(|| D::refusal(&harness.fault)).flatten() {
            Some(refusal) => Err(refusal),
            None => Ok(harness),
        }
    }

    fn input(&mut self, _seat: Seat, input: Input<'_>) -> Verdict {
        if matches!(input, Input::Line(line) if line.starts_with("ignore")) {
            return Verdict::Rejected;
        }
        self.inputs += 1;
        self.animating = self.call == "tick";
        self.trigger_in("input");
        Verdict::Moved
    }

    fn tick(&mut self) {
        self.animating = false;
        self.trigger_in("tick");
    }

    fn view(&self, _seat: Option<Seat>, _language: Language) -> View {
        let is_due = self.call == "view" && self.inputs > 0;
        let report = if is_due { D::trigger(&self.fault) } else { self.report.clone() };
        let standing = Standing { finish: Finish::Finished, rank: 1, score: SCORE };
        let outcome = Outcome { summary: "Curtain.".into(), seats: vec![standing; self.seats] };
        let mut view =
            View::new(Board::draw("main", 2, 2, |_| (), |()| Tile::new("dot", ".", ".")))
                .stat("inputs", "Inputs", self.inputs)
                .stat("report", "Report", report)
                .prompt(Prompt::command("Your line?"))
                .active([Seat::from(self.seats > 1 && self.inputs % 2 == 1)])
                .pace(if self.animating { Pace::Animating } else { Pace::Idle })
                .outcome((self.inputs >= LAST_INPUT).then_some(outcome));
        D::alter_view(if is_due { &self.fault } else { "" }, &mut view);
        view
    }

    fn suggest(&self, _seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        D::alter_plan(&self.fault, Plan::new().line(D::trigger(&self.fault)))
    }
}
