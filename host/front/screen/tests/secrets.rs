//! What a server sends to an opponent and to an onlooker does not depend on the kinds of the hidden ghosts.
//!
//! One match is played twice. Both times a player's ghosts take the same cells, but in another order, and so
//! with other kinds; by other keys, and with other mistakes. The same moves follow.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::*;
use crate::catalog::Game;
use crate::hosting::{Overrides, Served};
use crate::lobby::{Abilities, Lobby, Next};
use crate::look::{GraphicsChoice, Protocol};
use crate::online::tests::Club;
use crate::online::{Admission, RoomName, RoomPlan};
use crate::session::Model;

/// Its row and its column, from 1.
type Cell = (i8, i8);

const RELEASE_1_GHOSTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/releases/1.0.0/data/components/ab847fd29021901f761e8ad282cd746e206e732a4e29d9cce81f53c56daa091e.wasm"
);
const MISTAKES: [&str; 6] = ["9 9\r", "3 3\r", "1 1\r", "x\r", "1 2 3\r", "6 6\r"];

/// Today's and release 1's, loaded once for all cases.
static GAMES: LazyLock<[Game; 2]> = LazyLock::new(|| {
    let arcade = arcade_in(tempfile::tempdir().unwrap().path()).0;
    ["ghosts", RELEASE_1_GHOSTS].map(|name| arcade.game(name).unwrap())
});

/// How one ghost is put down.
#[derive(Clone, Debug)]
struct Placing {
    cell: Cell,
    by_cursor: bool,
    wandering: Vec<Key>,
    /// With `None`, the cell of the ghost before, if there is one.
    mistakes: Vec<Option<&'static str>>,
}

/// A move that captures nothing and reaches no exit, after a peek or a mistake.
#[derive(Clone, Debug)]
struct Turn {
    choice: Index,
    peeks: bool,
    mistake: Option<&'static str>,
}

fn placings(cells: Vec<Cell>) -> impl Strategy<Value = Vec<Placing>> {
    let wandering =
        prop::collection::vec(select(&[Key::Up, Key::Down, Key::Left, Key::Right][..]), 0..3);
    let mistakes = prop::collection::vec(prop::option::of(select(&MISTAKES[..])), 0..2);
    let ways = prop::collection::vec((any::<bool>(), wandering, mistakes), cells.len());
    (Just(cells).prop_shuffle(), ways).prop_map(|(cells, ways)| {
        let placing = |(cell, (by_cursor, wandering, mistakes))| Placing {
            cell,
            by_cursor,
            wandering,
            mistakes,
        };
        cells.into_iter().zip(ways).map(placing).collect()
    })
}

/// Two ways to put four ghosts on the same cells of a seat's home rows.
fn two_ways(seat: Seat) -> impl Strategy<Value = [Vec<Placing>; 2]> {
    let (back, front) = if seat == 0 { (1, 2) } else { (6, 5) };
    let home: Vec<Cell> =
        (2..=5).map(|column| (back, column)).chain((1..=6).map(|column| (front, column))).collect();
    subsequence(home, 4).prop_flat_map(|cells| [placings(cells.clone()), placings(cells)])
}

fn turns() -> impl Strategy<Value = Vec<Turn>> {
    let turn =
        (any::<Index>(), any::<bool>(), prop::option::of(select(&["9 9\r", "x\r", "1 1\r"][..])));
    prop::collection::vec(
        turn.prop_map(|(choice, peeks, mistake)| Turn { choice, peeks, mistake }),
        0..5,
    )
}

/// Two players and an onlooker, whose screens are brought up to date after every key.
/// Each comes with its output, to which each new scene is added whole: a terminal is sent no cues and no paths.
struct Screens<'a>(Vec<App<'a, SessionScreen>>, &'a [Output; 3], [String; 3]);

impl Screens<'_> {
    fn draw_all(&mut self) {
        // Twice, as one screen's arrival changes what the others show.
        for _ in 0..2 {
            self.0.iter_mut().for_each(App::update);
        }
        for ((app, output), last) in self.0.iter_mut().zip(self.1).zip(&mut self.2) {
            app.draw().unwrap();
            if let Some(Model::Match(page)) = app.screen.session.model() {
                let scene = page.view.as_ref().unwrap().scene.as_ref().unwrap();
                let scene = serde_json::to_string(scene).unwrap();
                if scene != *last {
                    lock(&output.0).extend(format!("\x1b_{scene}\x1b\\").bytes());
                    *last = scene;
                }
            }
        }
    }

    fn press(&mut self, seat: usize, stroke: Stroke) {
        self.0[seat]
            .handle(Event::Key(KeyEvent {
                stroke,
                phase: Phase::Press,
                release_follows: false,
                latin: None,
            }))
            .unwrap();
        self.draw_all();
    }

    fn type_text(&mut self, seat: usize, text: &str) {
        text.chars().for_each(|character| self.press(seat, stroke_of(character)));
    }

    fn type_cell(&mut self, seat: usize, (row, column): Cell) {
        self.type_text(seat, &format!("{row} {column}\r"));
    }

    fn place(&mut self, seat: usize, placings: &[Placing]) {
        for (index, Placing { cell, by_cursor, wandering, mistakes }) in placings.iter().enumerate()
        {
            wandering.iter().for_each(|&key| self.press(seat, Stroke::Key(key)));
            for mistake in mistakes {
                match mistake {
                    Some(text) => self.type_text(seat, text),
                    None if index > 0 => self.type_cell(seat, placings[index - 1].cell),
                    None => {}
                }
            }
            if !by_cursor {
                self.type_cell(seat, *cell);
                continue;
            }
            for (key, times) in
                [(Key::Down, 5), (Key::Left, 5), (Key::Up, cell.0 - 1), (Key::Right, cell.1 - 1)]
            {
                (0..times).for_each(|_| self.press(seat, Stroke::Key(key)));
            }
            self.type_text(seat, " ");
        }
    }

    fn play(&mut self, mut ghosts: [Vec<Cell>; 2], turns: &[Turn]) {
        ghosts.iter_mut().for_each(|cells| cells.sort_unstable());
        for (turn, seat) in turns.iter().zip([0, 1].into_iter().cycle()) {
            let steps = |(index, &(row, column)): (usize, &Cell)| {
                [(1, 0), (-1, 0), (0, 1), (0, -1)]
                    .map(|(up, right)| (index, (row + up, column + right)))
            };
            let is_plain = |(_, to): &(usize, Cell)| {
                (2..=5).contains(&to.0) && (1..=6).contains(&to.1) && !ghosts.concat().contains(to)
            };
            let moves: Vec<_> =
                ghosts[seat].iter().enumerate().flat_map(steps).filter(is_plain).collect();
            let (index, to) = *turn.choice.get(&moves);
            if turn.peeks {
                self.press(seat, Stroke::Key(Key::Tab));
            }
            self.type_text(seat, turn.mistake.unwrap_or_default());
            self.type_cell(seat, std::mem::replace(&mut ghosts[seat][index], to));
            self.type_cell(seat, to);
        }
    }
}

/// The bytes sent to player 1, player 2 and the onlooker.
fn bytes_sent(game: &Game, placings: [&[Placing]; 2], turns: &[Turn]) -> [Vec<u8>; 3] {
    let club = Club::open();
    let visits = ["first", "second", "onlooker"].map(|key| club.visit(Some(key)));
    let choices = [("placement", "manual"), ("difficulty", "expert")];
    let rooms = visits.each_ref().map(|visit| {
        let setup = game.setup(Some("duel"), 0, &choices, Language::English).unwrap();
        let name = RoomName::new("castle").ok();
        visit.rooms().open(
            visit,
            RoomPlan {
                game: game.clone(),
                setup,
                name,
                move_seconds: None,
                invited: Vec::new(),
                is_unlisted: false,
            },
        )
    });
    let room = *rooms[0].as_ref().unwrap();
    wait_until("the match runs", || Admission::to(&visits[0], room).unwrap().is_some());

    let outputs: [Output; 3] = Default::default();
    let mut consoles = outputs.each_ref().map(|output| TestConsole::new(output, Size::new(80, 24)));
    let apps = visits.iter().zip(&mut consoles).map(|(visit, console)| {
        let (served, mut player) =
            Served::arrive(visit, Language::English, Overrides::default()).unwrap();
        // Otherwise the bytes would depend on the time.
        player.config.appearance.reduces_motion = true;
        player.config.appearance.graphics = GraphicsChoice::Always(Protocol::Kitty);
        let lobby = Lobby::new(served, player.clone(), Abilities::TERMINAL);
        let first = Next::Join(Box::new(Admission::to(visit, room).unwrap().unwrap()));
        let open =
            |_: &ScreenContext| Ok(SessionScreen::new(Session::new(lobby, first, Waker::none())));
        let terminal =
            Capabilities::of_remote(&|name| (name == "TERM").then(|| "xterm".into()), true);
        App::new((club.online.arcade.clone(), player), terminal, console, open).unwrap()
    });
    let mut screens = Screens(apps.collect(), &outputs, Default::default());
    screens.draw_all();
    screens.place(0, placings[0]);
    screens.place(1, placings[1]);
    screens.play(
        placings.map(|placings| placings.iter().map(|placing| placing.cell).collect()),
        turns,
    );

    let bytes = outputs.each_ref().map(|output| lock(&output.0).clone());
    let last = screen_text(&bytes[2], Size::new(80, 24));
    let moves = last.split_once("Moves").and_then(|(_, rest)| rest.split_whitespace().next());
    assert!(last.contains("choose a ghost") && moves == Some(&turns.len().to_string()), "{last}");
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, max_shrink_iters: 40, failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_opponent_and_an_onlooker_are_sent_the_same_bytes_whichever_the_kinds(
        ways in [two_ways(0), two_ways(1)],
        keeper in 0..2usize,
        game in 0..2usize,
        turns in turns(),
    ) {
        let [one, other] = [0, 1].map(|way| {
            let placings = [0, 1].map(|seat| &ways[seat][if seat == keeper { way } else { 0 }][..]);
            bytes_sent(&GAMES[game], placings, &turns)
        });
        prop_assert!(one[1 - keeper] == other[1 - keeper], "the opponent could tell");
        prop_assert!(one[2] == other[2], "the onlooker could tell");
        let order = |way: usize| ways[keeper][way].iter().map(|placing| placing.cell).collect::<Vec<_>>();
        prop_assert!(order(0) == order(1) || one[keeper] != other[keeper], "their owner must see them");
    }
}
