//! A guest with pictures and sounds: a red figure on a blue floor of 6 by 3 cells, with a green tile at the top left.
//!
//! Right moves it and plays A4, and E ends the match. In `loop` time runs, and the tile flashes. A test can write a
//! fault's name over the dots of [`FAULT`].

use ficha_sdk::media::{
    Assets, Cues, Figure, Frame, Layer, Picture, Scene, Sound, Stop, Voice, Wave,
};
use ficha_sdk::prelude::*;

export_game!(Puppet);

static FAULT: [u8; 20] = *b"FAULT:..............";

fn has_fault(name: &str) -> bool {
    std::hint::black_box(&FAULT)["FAULT:".len()..].starts_with(format!("{name}.").as_bytes())
}

struct Puppet {
    is_running: bool,
    column: u16,
    cues: Cues,
    is_over: bool,
}

impl Game for Puppet {
    fn describe(_language: Language) -> Manifest {
        let actions = || {
            [
                Action::new("right", "Right").key(Key::Right).key('d'),
                Action::new("end", "End").key('e'),
            ]
        };
        let modes = [Mode::turn_based("still", "Still"), Mode::real_time("loop", "Loop", 30)];
        Manifest::new("puppet", "Puppet").modes(modes.map(|mode| mode.actions(actions())))
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        Ok(Self { is_running: setup.mode == "loop", column: 0, cues: Cues::new(), is_over: false })
    }

    fn input(&mut self, _seat: Seat, input: Input<'_>) -> Verdict {
        match input {
            _ if self.is_over => return Verdict::Rejected,
            Input::Press("right") if self.column < 5 => {
                self.column += 1;
                self.cues.play(if has_fault("cue") { "stomp" } else { "step" });
            }
            Input::Press("end") => self.is_over = true,
            _ => return Verdict::Rejected,
        }
        Verdict::Moved
    }

    fn view(&self, _seat: Option<Seat>, _language: Language) -> View {
        let id = |at: Position| match (at.row, at.column) {
            (0, 0) => "lamp-lit",
            (1, column) if column == self.column => "hero",
            _ => "empty",
        };
        let tile = |id| match id {
            "hero" => Tile::new(id, "@", "@"),
            "empty" => Tile::new(id, " ", " "),
            _ => Tile::new(id, "", ""),
        };
        View::new(Board::draw("main", 6, 3, id, tile))
            .stat("column", "Column", self.column)
            .pace(if self.is_running { Pace::Running } else { Pace::Idle })
            .outcome(self.is_over.then(|| Outcome::solo("The end.", Finish::Finished, 0)))
    }

    fn assets() -> Assets {
        let hero = match () {
            () if has_fault("ragged") => ["rr", "r"].into(),
            () if has_fault("symbol") => ["rz"].into(),
            () if has_fault("wide") => Frame::draw(129, 1, |_, _| 'r'),
            () if has_fault("png") => Frame::Png(b"GIF89a".into()),
            () => ["r"].into(),
        };
        let notes = match () {
            () if has_fault("note") => "A4 H2",
            () if has_fault("long") => "A4:3000 A4",
            () => "A4:400",
        };
        let heavy =
            |number| Picture::new(format!("heavy-{number}"), Frame::draw(128, 128, |_, _| 'r'));
        Assets::new()
            .picture(Picture { shows_glyph: has_fault("ranked"), ..Picture::new("hero", hero) })
            .picture(Picture::new("floor", ["b"]))
            .picture(Picture::animated("lamp", 200, [["g"], ["w"]]))
            .pictures((1..=if has_fault("heavy") { 64 } else { 0 }).map(heavy))
            .sound(Sound::voices("step", [Voice::new(Wave::Sine, 100, notes)]))
    }

    fn scene(&self, _seat: Option<Seat>, _language: Language) -> Scene {
        let row = if has_fault("nowhere") { f32::NAN } else { 1.0 };
        let picture = if has_fault("picture") { "hreo" } else { "hero" };
        let hero = Figure::new("hero", picture, Stop::at(row, self.column.into())).in_ticks(9);
        let mut scene =
            Scene::new().layer(Layer::filled("floor")).figure(hero).cues(&self.cues, None);
        if has_fault("numbers") {
            scene.cues.iter_mut().for_each(|cue| cue.number = 1);
        }
        if self.is_over {
            let banner = Figure::caption("banner", "¡Fin!", Hue::Yellow, Stop::at(2.0, 2.5));
            scene = scene.figure(banner.in_ticks(if has_fault("finale") { 3600 } else { 0 }));
        }
        scene
    }
}
