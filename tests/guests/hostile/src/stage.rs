//! A game that does one deed, in the call that a test chooses. The `prying` guest shares this file.
//!
//! The mode names the call, and the setting `deed` names the deed. Whatever the deed has to report
//! becomes the stat `report`. The first input sets it off, and the third ends the match.

use std::hint::black_box;
use std::marker::PhantomData;

use ficha_sdk::prelude::*;

/// `describe` has no mode or setting, so tests write its deed over the blanks, in the built file.
static MARKER: [u8; 256] = {
    let mut marker = [b' '; 256];
    marker.split_at_mut(MARK.len()).0.copy_from_slice(MARK);
    marker
};
const MARK: &[u8] = b"DEED IN DESCRIBE:";

const LAST_INPUT: u32 = 3;
const SCORE: i64 = 987_654;

/// What a guest can get up to. Each method leaves alone the deeds that it does not know.
pub trait Deeds: 'static {
    const TITLE: &str;

    fn commit(deed: &str) -> String;
    fn spoil_manifest(_deed: &str, _manifest: &mut Manifest) {}
    fn spoil_view(_deed: &str, _view: &mut View) {}
    fn spoil_plan(_deed: &str, plan: Plan) -> Plan {
        plan
    }
    fn refusal(_deed: &str) -> Option<StartError> {
        None
    }
}

pub struct Stage<D> {
    call: String,
    deed: String,
    seats: usize,
    inputs: u32,
    animating: bool,
    report: String,
    deeds: PhantomData<D>,
}

impl<D: Deeds> Stage<D> {
    fn act_in(&mut self, call: &str) {
        if self.call == call {
            self.report = D::commit(&self.deed);
        }
    }
}

impl<D: Deeds> Game for Stage<D> {
    fn describe(_language: Language) -> Manifest {
        let deed = String::from_utf8_lossy(&black_box(&MARKER)[MARK.len()..]);
        let deed = deed.trim();
        let report = D::commit(deed);
        let default = if deed.is_empty() { "panic" } else { deed };
        let mode = |call| {
            Mode::turn_based(call, format!("In {call}"))
                .setting(Setting::text("deed", "Deed", 256, default))
                .action(Action::new("go", "Go").key('g'))
        };
        let title = format!("{} {report}", D::TITLE);
        let mut manifest = Manifest::new(D::TITLE.to_lowercase(), title.trim());
        manifest.modes.extend(["view", "start", "input", "tick"].map(mode));
        manifest.modes.push(mode("suggest").seats(2, 2).computer(1).strength("plain", "Plain"));
        D::spoil_manifest(deed, &mut manifest);
        manifest
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let mut stage = Self {
            call: setup.mode.clone(),
            deed: setup.text("deed")?.into(),
            seats: setup.players.len(),
            inputs: 0,
            animating: false,
            report: String::new(),
            deeds: PhantomData,
        };
        stage.act_in("start");
        match (stage.call == "start").then(|| D::refusal(&stage.deed)).flatten() {
            Some(refusal) => Err(refusal),
            None => Ok(stage),
        }
    }

    fn input(&mut self, _seat: Seat, input: Input<'_>) -> Verdict {
        if matches!(input, Input::Line(line) if line.starts_with("ignore")) {
            return Verdict::Rejected;
        }
        self.inputs += 1;
        self.animating = self.call == "tick";
        self.act_in("input");
        Verdict::Moved
    }

    fn tick(&mut self) {
        self.animating = false;
        self.act_in("tick");
    }

    fn view(&self, _seat: Option<Seat>, _language: Language) -> View {
        let is_due = self.call == "view" && self.inputs > 0;
        let report = if is_due { D::commit(&self.deed) } else { self.report.clone() };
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
        D::spoil_view(if is_due { &self.deed } else { "" }, &mut view);
        view
    }

    fn suggest(&self, _seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        D::spoil_plan(&self.deed, Plan::new().line(D::commit(&self.deed)))
    }
}
