//! What a JavaScript game returns, as the runtime reads it into the contract's types.

use ficha::contract::{Input, StatValue, Step};
use ficha::{Game, Language, Loader, Match};
use ficha_test_support::{Home, Ran, assert_has};
use serde_json::json;

const PRELUDE: &str = r#"
    import * as ficha from "ficha";
    const DOT = { id: "dot", glyph: ".", ascii: "." }, BOARD = { id: "main", rows: [[DOT]] };
    const HERO = { id: "hero", picture: "hero", row: 0, column: 0 };
    const SETTINGS = [
      { id: "size", label: "Size", choices: ["small", "large"].map((id) => ({ id, label: id })) },
      { id: "level", label: "Level", least: -1, most: 9, default: 2 },
      { id: "motto", label: "Motto", longest: 8 },
    ];
    class Sample extends ficha.Game {
      static describe({ pick }) {
        const actions = [{ id: "go", label: "Go", keys: ["ñ", " "], trigger: "hold" }];
        const mode = { id: "solo", title: "Solo", settings: SETTINGS, actions, strengths: [{ id: "a", label: "A" }] };
        return { id: "sample", title: pick("Sample", "Muestra"), modes: [mode] };
      }
      static assets() { return { pictures: { hero: ["r"] }, sounds: { step: "C5" } }; }
      constructor(setup) { super(); this.setup = setup; }
      input() { return "moved"; }
      view() { return { board: BOARD }; }
    }
"#;

/// A user with `sample.js`, whose class has these `members`.
fn sample(members: &str) -> Home {
    let home = Home::new();
    home.write(
        "sample.js",
        format!("{PRELUDE} export default class Own extends Sample {{ {members} }}"),
    );
    home
}

fn run(members: &str, script: &str) -> Ran {
    sample(members).run(&["run", "sample.js"], script)
}

fn load(members: &str) -> Game {
    let home = sample(members);
    Loader::new(home.path("cache")).open(home.path("sample.js")).unwrap()
}

fn start(members: &str) -> Match {
    let game = load(members);
    Match::start(&game, &game.setup(None, u64::MAX, &[], Language::English).unwrap()).unwrap()
}

#[test]
fn a_manifest_gets_its_defaults_and_each_setting_and_key_its_kind() {
    let game = load("");
    let manifest = game.manifest(Language::Spanish);
    let mode = format!("{:?}", manifest.modes[0]);
    assert_eq!(manifest.title, "Muestra");
    for part in [
        "least: 1, most: 1",
        "TurnBased",
        "tick_rate: 30",
        "HighestScore",
        r#"default: "small""#,
        "least: -1, most: 9, default: 2",
        "longest: 8",
        "Character('ñ')",
        "Space",
        "Hold",
    ] {
        assert_has(&mode, part);
    }
}

#[test]
fn the_setup_holds_the_seed_the_settings_and_the_progress() {
    let view = "view() {
      const { setup } = this, all = [setup.seed, setup.number('level'), setup.choice('size'), setup.text('motto'), setup.progress(0)];
      return { board: BOARD, stats: [{ id: 'all', label: '', value: all.join() }] };
    }";
    let script =
        "seed 18446744073709551615\nset level=-1\nset motto=¡ya!\nprogress 1 solved=2\nview";
    assert_eq!(
        run(view, script).json()[0]["stats"]["all"],
        "18446744073709551615,-1,small,¡ya!,solved=2"
    );
}

#[test]
fn a_refused_setup_is_an_answer_and_no_crash() {
    let refusing = "constructor() { throw new ficha.BadSettings('level'); }";
    let message = run(refusing, "view").failure(1);
    assert_has(&message, "Sample refused to start with these settings: level.");
}

#[test]
fn every_kind_of_input_comes_back_from_a_plan_as_it_went_in() {
    let mut played = start(
        "steps = [{ type: 'wait', ticks: 4 }];
         input(seat, input) { this.steps.push(input); return 'accepted'; }
         suggest() { return { steps: this.steps }; }",
    );
    let position = ficha::contract::Position { row: 1, column: 2 };
    let inputs = [
        Input::Press("go".into()),
        Input::Release("go".into()),
        Input::Character('😀'),
        Input::Backspace,
        Input::Line("2 3".into()),
        Input::Click { board: "main".into(), position, button: ficha::contract::Button::Middle },
        Input::SeatLeft,
        Input::SeatReturned,
    ];
    for input in &inputs {
        played.input(0, input).unwrap();
    }
    let expected: Vec<_> = [Step::Wait(4)].into_iter().chain(inputs.map(Step::Send)).collect();
    assert_eq!(played.suggest(0, 0, 1).unwrap().steps, expected);
}

#[test]
fn equal_tiles_share_a_place_in_the_palette_and_getters_count() {
    let mut played = start(
        "view() {
           class Piece { #id; constructor(id) { this.#id = id; } get id() { return this.#id; } }
           const rows = [[DOT, new Piece('pawn'), { ...DOT }], [new Piece('king'), DOT, new Piece('pawn')]];
           const stats = [-2, 'half \\ud83d', { milliseconds: 5 }].map((value, at) => ({ id: `s${at}`, label: '', value }));
           return { board: { id: 'main', rows }, stats };
         }",
    );
    let view = played.view(None, Language::English).unwrap();
    assert_eq!(view.board.cells, [0, 1, 0, 2, 0, 1]);
    let values: Vec<_> = view.stats.iter().map(|stat| stat.value.clone()).collect();
    assert_eq!(
        values,
        [
            StatValue::Number(-2),
            StatValue::Text("half \u{fffd}\u{fffd}\u{fffd}".into()),
            StatValue::Time(5)
        ]
    );
}

#[test]
fn an_outcome_ends_the_turn_and_can_lead_to_a_next_match() {
    let members = "
        view() { return { board: BOARD, prompt: { text: '?' }, pace: 'running', outcome: ficha.soloOutcome('Done.', 'won', 7) }; }
        progressToKeep(seat, latest) { return `${latest}+`; }
        nextMatch() { return { settings: { level: 4, size: 'large' } }; }";
    let script = "expect active\nexpect outcome won\nexpect progress +\nexpect next level=4\nexpect next size=large\nview";
    assert_eq!(run(members, script).json()[0]["prompt"], json!(null));
}

#[test]
fn a_scene_has_figures_captions_and_each_seats_own_sounds() {
    let members = "
        cues = new ficha.Cues();
        input() { this.cues.play('step'); this.cues.playTo(1, 'step'); return 'moved'; }
        scene() {
          const path = [{ row: 0, column: 0.5 }, { row: -1, column: 0, opacity: 0, ticks: 9 }];
          return { layers: [{ fill: 'hero' }, { rows: [[null]] }], figures: [HERO, { id: 'points', caption: '+1', path }], cues: this.cues };
        }";
    let view = run(members, "line \"\"\nview").json().remove(0);
    assert_eq!(
        (&view["figures"][0]["picture"], &view["figures"][1]["text"]),
        (&json!("hero"), &json!("+1"))
    );
    assert_eq!(
        (view["figures"][1]["row"].as_f64(), &view["sounds"]),
        (Some(-1.0), &json!(["step"]))
    );
    run("scene = 'title';", "view").success();
}

#[test]
fn the_log_takes_a_line_at_a_time_and_shows_values() {
    let played = start(
        "static { const cycle = []; cycle.push(cycle); console.log('a\\nb', 1n, { at: [1, 'x'], seen: new Set([2]) }, cycle); }",
    );
    assert_eq!(played.log(), ["a", r#"b 1 {at: [1, "x"], seen: [2]} [[[[...]]]]"#]);
}

#[test]
#[rustfmt::skip]
fn a_wrong_value_is_named_by_its_path() {
    for (method, returned, words) in [
        ("view", "Promise.resolve()", "view() must be an object, not a promise"),
        ("view", "{ board: BOARD, active: [256] }", "view().active[0] must be 0 to 255, not 256"),
        ("view", "{ board: BOARD, pace: 'fast' }", r#"pace must be one of "idle", "animating", "running", not "fast""#),
        ("view", "{ board: { id: 'main', rows: [[{ ...DOT, color: 'red' }]] } }", r#"rows[0][0] cannot have "color""#),
        ("view", "{ board: { id: 'main', rows: [[DOT], [DOT, DOT]] } }", "rows[1] must be 1 long"),
        ("view", "{ board: { id: 'main', rows: [new Array(1)] } }", "rows[0][0] must be an object, not undefined"),
        ("input", "true", "input() must be one of"),
        ("static assets", "{ pictures: { wall: 'nnN' } }", "pictures.wall must be an array of rows"),
        ("static assets", "{ pictures: new Map() }", "pictures must be a plain object"),
        ("static assets", "{ pictures: { wall: { once: true } } }", "wall must have either rows or frames"),
        ("static assets", "{ sounds: { tap: { rate: 8000, samples: [0.5] } } }", "tap.samples[0] must be a whole"),
        ("scene", "{ figures: [{ ...HERO, row: NaN }] }", "row must be a number, not NaN"),
        ("scene", "{ figures: [{ ...HERO, caption: 'Hi' }] }", "must have either picture or caption"),
        ("scene", "{ layers: [{}] }", "layers[0] must have either fill or rows"),
        ("scene", "{ pointing: { tap: 'turn' } }", r#"pointing cannot have "tap""#),
        ("scene", "{ tileNames: { wall: 1 } }", "tileNames.wall must be a string"),
    ] {
        let members = format!("{method}() {{ return {returned}; }}");
        assert_has(&run(&members, "view\npress go").failure(1), words);
    }
}
