//! A class's accounts, made from a list.

use std::fs;

use ficha_test_support::ssh::Login;
use ficha_test_support::{assert_has, assert_in_order};

use crate::serve;

#[test]
fn a_list_gives_accounts_that_log_in_and_a_second_run_loses_no_password() {
    let (home, server) = serve("");
    home.write(
        "class.csv",
        "\u{feff}\"Apellido(s)\";Nombre;Grupo\r\nPeña;Ana;A\r\n\r\nPeña;Beto ;B\r\n",
    );
    let add = || home.run(&["admin", "add-accounts", "class.csv", "--csv", "out.csv"], "");
    add().success();
    let saved = fs::read_to_string(home.path("out.csv")).unwrap();
    let password = saved.lines().nth(1).unwrap().strip_prefix("\"Ana Peña\",").unwrap();
    let answers = format!("a|1|Ana Peña|{}", password.trim_matches('"'));
    assert_has(&Login::keyless().answer(&server, "", &answers).success(), "logged in as Ana Peña");
    assert_has(&add().success(), "has an account already");
    home.write("class.csv", "Student list\nFirst name,Last name\nAna,Peña\nZoe,Paz");
    assert_has(&add().failure(1), "may hold earlier passwords");
    let added = home.run(&["admin", "add-accounts", "class.csv"], "").success();
    assert_eq!(Vec::from_iter(added.lines().skip(1).map(|line| &line[..3])), ["Ana", "Zoe"]);
    assert_eq!(fs::read_to_string(home.path("out.csv")).unwrap(), saved);
}

#[test]
fn a_list_with_a_bad_line_makes_no_account() {
    let (home, _server) = serve("");
    home.write("class.txt", "Ana\nBeto\nana\nMaría José García López\n");
    let add = || home.run(&["admin", "add-accounts", "class.txt"], "");
    assert_in_order(
        &add().failure(1),
        &["class.txt:3: ana: It is in the list twice", "class.txt:4: María", "at most 20"],
    );
    home.write("class.txt", "Ana\nBeto\n");
    assert!(!add().success().contains("already"));
}
