//! A beginner's mistakes in JavaScript.

use ficha_test_support::assert_has;

use crate::starter::{Mistake, Starter};

/// Where a statement can go in `press`, and a method in the class.
const IN_PRESS: &str = "    const found";
const IN_CLASS: &str = "  // The key";

fn assert_explains(mistakes: &[Mistake]) {
    Starter::new("js").assert_explains(mistakes);
}

#[test]
#[rustfmt::skip]
fn syntax() {
    assert_explains(&[
        ("+= 1;", "+= ;", "this.score += ;", r#"";" cannot come here"#, r#"";" no puede ir aquí"#),
        ("key);", "key;", r#"this.move("hero", key;"#, "Syntax error", "Error de sintaxis"),
        ("+= 1;", "+= “1”;", "“1”", "Quotes must be straight", "Las comillas deben ser rectas"),
        ("  press(key)", "  function press(key)", "function press", r#"leave out "function""#, r#"quite "function""#),
        ("constructor", "constuctor", "super(setup);", "misspelt", "mal escrito"),
    ]);
}

#[test]
#[rustfmt::skip]
fn modules() {
    assert_explains(&[
        (r#""ficha";"#, "\"ficha\";\nimport fs from 'node:fs';", "import fs", r#"no module "node:fs""#, r#"el módulo "node:fs""#),
        ("{ SimpleGame }", "{ SimpleGam }", "import", r#"mean "SimpleGame""#, r#"decir "SimpleGame""#),
        ("import {", "// {", "export default", "Import it", "Impórtelo"),
        ("export default ", "", "class MyGame", "must export its game", "debe exportar su juego"),
    ]);
}

#[test]
#[rustfmt::skip]
fn endless_loops() {
    let (english, spanish) = ("Does a loop never end?", "¿Hay un bucle que nunca termina?");
    assert_explains(&[
        (IN_PRESS, "    while (true) {}\n    const found", "while (true)", english, spanish),
        (IN_PRESS, "    while (!this.score) {\n      this.find(1);\n    }\n    const found", "while (!", english, spanish),
        ("      this.score += 1;", "      for (let i = 0; i < 5; i--) {}", "for (let i", english, spanish),
        (IN_PRESS, "    for (;;) try { for (;;); } catch {}\n    const found", "for (;;)", english, spanish),
        ("export default", "while (true) {}\nexport default", "while (true)", english, spanish),
        (IN_PRESS, "    this.press(key);\n    const found", "this.press(key);", "call itself", "a sí misma"),
    ]);
}

#[test]
#[rustfmt::skip]
fn misspelt_names() {
    assert_explains(&[
        ("press(key)", "pres(key)", "pres(key)", r#"mean "press""#, r#"decir "press""#),
        ("this.score +=", "this.scroe +=", "this.scroe", "this.scroe is NaN", "this.scroe es NaN"),
        ("\"hero\", key", "\"hero\", 'Left'", "'Left'", "no direction", "no es una dirección"),
        (IN_CLASS, "  static keys = [\"ArrowUp\"];\n  // The key", "ArrowUp", "no key", "no es una tecla"),
        (IN_CLASS, "  static tickRate = 0.5;\n  // The key", "tickRate", "a whole number", "un número entero"),
        ("this.move(", "this.mov(", "this.mov(", r#"mean "move""#, r#"decir "move""#),
        ("this.move(", "move(", "= move(", r#"mean "this.move""#, r#"decir "this.move""#),
        ("static pictures", "static picture", "static picture", r#"mean "pictures""#, r#"decir "pictures""#),
        ("static title", "title", "title =", r#""static title""#, r#""static title""#),
        (IN_CLASS, "  next_match() {}\n  //", "next_match", r#"mean "nextMatch""#, r#"decir "nextMatch""#),
        (IN_CLASS, "  offeredSettings() {}\n  //", "offeredSettings", "must be static", "debe ser static"),
        (IN_CLASS, "  static nextMatch() {}\n  //", "nextMatch", "must not be static", "no debe ser static"),
        (r#""hero", "coin")"#, r#""hero", "coins")"#, "coins\")", r#"no "coins" in pictures"#, r#""coins" en pictures"#),
    ]);
}

#[test]
#[rustfmt::skip]
fn wrong_values() {
    assert_explains(&[
        (IN_CLASS, "  view() {}\n  //", "view() {}", "view() must be an object, not undefined", "debe ser un objeto"),
        (IN_CLASS, "  view(...all) { return { ...super.view(...all), active: [3] }; }\n  //", "view(", "index 3", "índice 3"),
        ("+= 1;", "+= 0.5;", "0.5", "must be a whole number", "un número entero"),
        ("this.score += 1;", "this.board[0][9] = 1;", "[0][9]", "outside the board", "fuera del tablero"),
        ("this.score += 1;", "this.board[9][0] = 1;", "[9][0]", "outside the board", "fuera del tablero"),
        ("press(key)", "async press(key)", "async press", "cannot wait", "no puede esperar"),
        ("E5:60", "H5:60", "static sounds", "is no note", "no es una nota"),
        (r#""..ccc..", ".c"#, r#""..ccc.", ".c"#, "hero: [", "the first has 6", "la primera tiene 6"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_a_game_does_not_have() {
    assert_explains(&[
        ("this.score += 1;", "document.write(1);", "document", "in no browser", "en un navegador"),
        ("this.score += 1;", "Date.now();", "Date.now", "no clock", "no tiene reloj"),
        ("this.score += 1;", "new Date(new Date(0)); new Date();", "new Date", "no clock", "no tiene reloj"),
        ("export default", "Math.random();\nexport default", "Math.random", "into the constructor", "al constructor"),
    ]);
}

#[test]
fn an_error_lists_the_games_own_calls_and_no_text_of_its_acts_on_the_terminal() {
    let starter = Starter::new("js");
    starter.edit(IN_CLASS, "  fail() { throw new RangeError('too\\n\\x1b[2J far'); }\n  click() { this.fail(); }\n  //");
    let message = starter.run("click 0 0").failure(1);
    assert_has(&message, "coins.js:20: The game threw RangeError: too \u{fffd}[2J far.");
    assert_has(&message, "\n  coins.js:21 (click): click() { this.fail(); }");
    assert!(!message.contains("ficha:sdk") && !message.contains('\x1b'), "{message}");
}

#[test]
fn memory_is_limited_from_the_first_line() {
    let starter = Starter::new("js");
    starter.edit("export default", "const kept = new Uint8Array(2e8);\nexport default");
    assert_has(&starter.run("view").failure(1), "memory limit of 128 MiB");
}
