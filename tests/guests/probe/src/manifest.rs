use ficha_sdk::prelude::*;

pub const TICK_RATE: u16 = 60;

pub fn manifest() -> Manifest {
    let fire = || Action::new("fire", "Fire").key('f');
    let keys = || {
        [
            fire(),
            Action::new("slide", "Slide").key(Key::Right).trigger(Trigger::Repeat),
            Action::new("back", "Back").key(Key::Left).trigger(Trigger::Repeat),
            Action::new("lift", "Lift").key('l').trigger(Trigger::Hold),
        ]
    };
    let against_computer =
        |mode: Mode| mode.seats(2, 2).computer(1).strength("plain", "Plain").action(fire());
    let modes = [
        Mode::turn_based("keys", "Keys").actions(keys()),
        Mode::real_time("clock", "Clock", TICK_RATE).actions(keys()),
        Mode::real_time("pair", "Pair", TICK_RATE)
            .seats(2, 2)
            .action(Action::new("up", "Up").seat_key(0, 'w').seat_key(1, Key::Up)),
        Mode::turn_based("letters", "Letters"),
        Mode::turn_based("words", "Words"),
        Mode::turn_based("cards", "Cards").seats(2, 2).action(fire()),
        Mode::turn_based("map", "Map")
            .actions(Direction::actions(Language::ENGLISH, Trigger::Repeat)),
        against_computer(Mode::real_time("rival", "Rival", TICK_RATE)),
        against_computer(Mode::turn_based("broken-rival", "Broken rival")),
        Mode::real_time("quiet", "Quiet", TICK_RATE).actions(keys()),
        Mode::turn_based("long", "A panel of sixty lines, under a title that goes on and on"),
    ];
    let endings = || [Action::new("end", "End").key('e'), Action::new("trap", "Trap").key('t')];
    Manifest {
        modes: modes.map(|mode| mode.actions(endings())).into(),
        ..Manifest::new("probe", "Probe").summary("Reports what it is sent.")
    }
}
