//! What a viewer may not know never reaches their page.

use super::decoder::Decoder;
use super::*;
use crate::contract::media::Image;
use crate::front::page::whole_view;

#[test]
fn a_pause_in_a_ranked_real_time_match_tells_nothing_of_the_position() {
    let club = Club::open();
    for address in ["/play/tetris?mode=marathon", "/play/pacman?mode=deluxe"] {
        let mut tab = Tab::open(&club, "guest", address);
        tab.wait_out_countdown();
        tab.say(press("left"));
        tab.pass(500);
        tab.say(command(&json!("pause")));
        tab.pass(1000);
        let mut paused = Decoder::default();
        paused.follow(&tab.heard);
        assert_eq!(tab.last("view")["fresh"], true);
        for grid in &paused.grids {
            assert!(grid.iter().all(|cell| *cell == grid[0]), "{address} shows {grid:?}");
        }
        assert!(!paused.grids.is_empty() && paused.figures.is_empty());
        let state = tab.last("match");
        let words =
            json!([state["messages"], state["prompt"], state["hint"], paused.parts["panels"]]);
        assert_eq!(words, json!([[], null, null, []]));

        tab.say(command(&json!("resume")));
        tab.wait_out_countdown();
        let mut resumed = Decoder::default();
        resumed.follow(&tab.heard);
        assert!(!resumed.figures.is_empty());
    }
}

#[test]
fn a_concealed_view_keeps_nothing_that_a_scene_could_tell_the_position_by() {
    let club = Club::open();
    let mut view = View::clone(&Tab::seeded(&club, "candy", "journey").view());
    let scene = view.scene.as_mut().unwrap();
    let layer = &mut scene.layers[0];
    layer.hides_tiles = true;
    layer.palette.push(Image { turns: 1, ..layer.palette[0].clone() });
    layer.cells = vec![0; view.board.cells.len()];
    layer.cells[0] = layer.palette.len() as u16 - 1;
    assert!(scene.pointing.prompt.is_some() && !scene.tile_names.is_empty());

    view.conceal();
    let mut decoder = Decoder::default();
    decoder.follow(&[serde_json::from_slice(&whole_view(&Arc::new(view))).unwrap()]);
    assert!(decoder.grids.iter().all(|grid| grid.iter().all(|cell| *cell == grid[0])));
    assert_eq!(decoder.parts["pointing"]["prompt"], Value::Null);
}

/// What each seat and an onlooker are told of a duel in which Ana places her good ghost and then her bad one so.
fn told_of_duel(placed: [&str; 2]) -> [Vec<Value>; 3] {
    let club = Club::open();
    let address = "/room/r?game=ghosts&mode=duel&set=placement=manual&set=difficulty=genius";
    let sit = |name| {
        let mut tab = Tab::open(&club, name, address);
        let is_nickname = |item: &Value| item["label"].as_str().unwrap().contains("nickname");
        let item = tab.items().iter().position(is_nickname).unwrap();
        tab.answer(&json!({ "item": item })).fill(name);
        tab
    };
    let (ana, mut beto) = (sit("Ana"), sit("Beto"));
    beto.fill("Take the seat");
    let mut tabs = [ana, beto, Tab::open(&club, "onlooker", "/watch/r")];
    for tab in &mut tabs {
        tab.see("view", "castle");
    }
    let [good, bad] = placed;
    for (seat, line) in [(0, good), (0, bad), (1, "6 2"), (1, "6 3"), (0, "2 2"), (0, "3 2")] {
        tabs[seat].line(line);
        for tab in &mut tabs {
            tab.listen();
        }
    }
    tabs.map(|mut tab| {
        tab.see("match", "Ana moved");
        let of_game =
            tab.heard.into_iter().filter_map(|mut message| match message["type"].as_str()? {
                "match" => Some(json!([message["messages"], message["prompt"]])),
                "view" | "sound" => {
                    message["at"].take();
                    Some(message)
                }
                _ => None,
            });
        let mut told: Vec<_> = of_game.collect();
        told.dedup();
        told
    })
}

#[test]
fn only_its_owner_is_told_anything_that_depends_on_a_hidden_kind() {
    let [one, other] = [["2 2", "2 3"], ["2 3", "2 2"]].map(told_of_duel);
    let names_a_kind = |told: &[Value]| json!(told).to_string().contains("Ana's good ghost");
    assert_eq!(one.each_ref().map(|told| names_a_kind(told)), [true, false, false]);
    assert_ne!(one[0], other[0]);
    assert_eq!(one[1..], other[1..]);
}
