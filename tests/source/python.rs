//! A `.py` file is a game. It is one test, so that the runtime is built and compiled once.

use std::fs;

use ficha_test_support::{assert_has, repository};

use crate::bots::{assert_follows_the_manual, tournament};
use crate::starter::{Starter, TO_THE_COIN};

const IN_PRESS: &str = "        found = ";
const IN_CLASS: &str = "    def press";

#[test]
#[ignore = "needs componentize-py"]
fn a_python_file_is_a_game() {
    let starter = Starter::new("py");
    starter.run(TO_THE_COIN).success();
    starter.assert_reads_like_a_clean_file();
    it_plays_as_the_javascript_starter_does(&starter);
    the_projects_starter_runs_alone(&starter);
    starter.edit(IN_CLASS, "    tick = 0\n    def press");
    starter.run(TO_THE_COIN).success();
    starter.edit(IN_PRESS, "        self.view = self.input = 0\n        found = ");
    starter.run(TO_THE_COIN).success();
    starter.edit("super().__init__(setup)", "raise ficha.BadSettings('level')");
    let refused = starter.run("view").failure(1);
    assert!(refused.contains("level") && !refused.contains("coins.py:"), "{refused}");
    the_usual_modules_work(&starter);
    chance_follows_the_seed(&starter);
    mistakes_are_explained(&starter);
    starter.assert_follows_the_tutorial("python");
    assert_follows_the_manual(&starter.home, "python", "py");
    a_bot_gives_steps_of_its_own_and_a_game_lists_its_moves(&starter);
}

fn it_plays_as_the_javascript_starter_does(starter: &Starter) {
    let script = format!("{TO_THE_COIN}{}view", "press right\npress down\n".repeat(5));
    assert_eq!(starter.run(&script).json(), Starter::new("js").run(&script).json());
    assert_has(&starter.home.run(&["check", "coins.py"], "").success(), "Coins passed");
}

fn the_projects_starter_runs_alone(Starter { home, .. }: &Starter) {
    let template = repository().join("host/templates/python");
    home.write("game.py", fs::read(template.join("game.py")).unwrap());
    home.run(&["test", template.join("tests").to_str().unwrap(), "--game", "game.py"], "")
        .success();
}

fn the_usual_modules_work(starter: &Starter) {
    let page = include_str!("../../docs/toolchains.md");
    let listed = page.split_once("Python's modules are ").unwrap().1.split_once('.').unwrap().0;
    let listed = listed.replace('\n', " ").replace(" and ", ", ");
    starter.edit("class My", &format!("import {listed}\nclass My"));
    starter.run("view").success();
    starter.edit(
        "self.score += 1",
        "import datetime, json, math, re, statistics; \
         self.say(json.dumps([math.isqrt(16), statistics.mean([1, 3]), re.sub('a', 'ñ', 'a').encode('latin-1').hex(), \
         str(datetime.datetime.strptime('2001', '%Y').date())]))",
    );
    starter
        .run("seed 1\npress left\npress down\nexpect message [4, 2, \"f1\", \"2001-01-01\"]")
        .success();
}

fn chance_follows_the_seed(starter: &Starter) {
    starter.edit(
        IN_CLASS,
        "    import random
    first = random.randrange(10**9)

    def click(self, row, column):
        self.score += self.first + self.random.randrange(10**9)

    def view(self, seat, language):
        self.random.random()
        return super().view(seat, language)

    def press",
    );
    let score = |script: &str| starter.run(script).json().pop().unwrap()["stats"]["score"].take();
    let unwatched = score("seed 1\nclick 0 0\nclick 0 0\nview");
    assert_eq!(score("seed 1\nview\nclick 0 0\nview\nclick 0 0\nview"), unwatched);
    assert_ne!(score("seed 2\nclick 0 0\nclick 0 0\nview"), unwatched);
}

#[rustfmt::skip]
fn mistakes_are_explained(starter: &Starter) {
    let (endless, sin_fin) = ("Does a loop never end?", "¿Hay un bucle que nunca termina?");
    starter.assert_explains(&[
        (r#""mine":
"#, "\"mine\"\n", r#"if found == "mine""#, r#"a ":" is missing"#, r#"falta un ":""#),
        ("    self.lose()", "self.lose()", "self.lose()", "indented block", "más sangría"),
        ("as ficha", "as ficha\nimport pygame", "import pygame", r#"no module "pygame""#, r#"el módulo "pygame""#),
        ("ficha.export_game(MyGame)", "", "class MyGame", "naming its game", "nombrando su juego"),
        (IN_PRESS, "        while True:\n            self.find(1)\n        found = ", "while True:", endless, sin_fin),
        ("class My", "while True:\n    pass\nclass My", "while True:", endless, sin_fin),
        (IN_PRESS, "        sum(range(10**12))\n        found = ", "def press", endless, sin_fin),
        (IN_PRESS, "        self.press(key)\n        found = ", "self.press(key)", "call itself", "a sí misma"),
        ("def press", "def pres", "def pres", r#"mean "press""#, r#"decir "press""#),
        ("self.move", "self.mov", "self.mov", r#"mean "move""#, r#"decir "move""#),
        ("super().__init__(setup)", "pass", "self.drop(\"hero\"", "must begin with", "debe empezar con"),
        (IN_CLASS, "    def view(self, seat, language):\n        pass\n\n    def press", "def view", "View, not None", "View, y es None"),
        ("self.score += 1", "score += 1", "score += 1", r#"mean "self.score""#, r#"decir "self.score""#),
        ("(MyGame)\n", "(MyGame())\n", "export_game", "no brackets", "sin paréntesis"),
        ("\"hero\", key", "\"hero\", 'Left'", "'Left'", "no direction", "no es una dirección"),
        ("self.drop(\"hero\", \"coin\")", "self.board = [['hero']] * 2", "self.board =", "the same list", "una misma lista"),
        (IN_CLASS, "    keys = ['ArrowUp']\n    def press", "ArrowUp", "no key", "no es una tecla"),
        (IN_CLASS, "    tick_rate = 0.5\n    def press", "tick_rate", "a whole number", "un entero"),
        ("+= 1", "+= 0.5", "0.5", "a whole number", "un número entero"),
        ("self.score += 1", "input()", "input()", "cannot wait", "no puede esperar"),
        ("self.score += 1", "open('/etc/passwd')", "open(", "can read no other", "no puede leer otros"),
    ]);
}

fn a_bot_gives_steps_of_its_own_and_a_game_lists_its_moves(starter: &Starter) {
    let bot = fs::read_to_string(starter.home.path("starter.py")).unwrap();
    let own = "ficha.Plan([ficha.Wait(1), ficha.Line(str(view.stats['good1'] + 5) + ' 1')])";
    starter.home.write("own.py", bot.replace("self.dice.choose(view.moves)", own));
    assert_has(&tournament(&starter.home, "ghosts own.py computer:random").0, "rejected \"9 1\"");
    let listing = "    def legal_moves(self, seat):\n        return {'west': ficha.Plan([ficha.Press('left')])}\n\n    def press";
    starter.edit(IN_CLASS, listing);
    assert_eq!(starter.run("view").json()[0]["moves"][0]["label"], "west");
}
