//! A class's bots in a round robin.

use ficha_test_support::{Home, Ran, assert_has};

use crate::report::{Row, median, milliseconds};
use crate::source::timed;

pub const CLASS: usize = 30;

/// Writes the class's starter bots for Ghosts into `folder`.
pub fn write_class(home: &Home, folder: &str) {
    for number in 1..=CLASS {
        home.run(&["new", &format!("{folder}/bot-{number}.js"), "--bot", "ghosts"], "").success();
    }
}

pub fn rows() -> Vec<Row> {
    let home = Home::new();
    write_class(&home, "class");
    let ficha = home.command(&[]).get_program().to_str().unwrap().to_owned();
    let on = |cores| {
        let arguments = ["-c", cores, &ficha, "tournament", "ghosts", "class", "--seed", "1"];
        timed(|| {
            assert_has(&Ran::of(home.around("taskset", &arguments), "").success(), "Matches: 870")
        })
    };
    let runs = [(); 3].map(|()| (on("0,1"), on("0")));
    let (two, one) = (median(&runs.map(|run| run.0)), median(&runs.map(|run| run.1)));
    let figure = format!("A Ghosts round robin of {CLASS} JavaScript bots, on two cores");
    vec![
        Row::new(figure, milliseconds(two))
            .beside(format!("{:.2} times as fast as on one", one.div_duration_f64(two))),
    ]
}
