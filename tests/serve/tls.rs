//! No password or login crosses a network in clear.

use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::{fs, io};

use ficha_test_support::web::Tab;
use ficha_test_support::{Home, Ran, Server, assert_has, wait_until};
use rusqlite::Connection;
use serde_json::json;

use crate::{browser_account, serve};

const PLAIN: &str = "http://pc.lan:8080";
const SECURE: &str = "https://pc.lan:8080";

/// One browser on another machine: its plain page, and its page over the server's own TLS.
fn browser(home: &Home, server: &Server, cookie: u32) -> [Tab; 2] {
    let tab = Tab::new(server.web_port, cookie);
    [tab.at(PLAIN), tab.at(SECURE).trusting(&home.path("data/tls/self-signed.pem"))]
}

/// Writes a certificate for `localhost` and its key, and returns the former's path.
fn write_pair(home: &Home, name: &str) -> PathBuf {
    let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    home.write(&format!("{name}.key"), made.key_pair.serialize_pem());
    home.write(&format!("{name}.pem"), made.cert.pem())
}

#[test]
fn a_plain_page_takes_no_password_and_leads_to_the_same_form_over_tls() {
    let (home, server) = serve("");
    let [plain, secure] = browser(&home, &server, 1);
    plain.open("/play/candy?mode=fixed").see("Move 1").enter("9 1 9 2").see("Move 2");
    let mut page = plain.open("/play/ghosts");
    page.see("Start Menu").tap("2").see("browser may warn").tap("1").wait_for_exit();
    assert_eq!(page.last("end")["redirect"], json!({ "site": SECURE, "form": "create" }));
    plain.open("/?form=login").see("browser may warn").see_no("Username");

    secure.open("/play/candy?mode=fixed").see("Move 2");
    let mut page = secure.open("/play/ghosts?form=create");
    page.see("Username").enter("Ana|secret|secret").tap("1").see("is linked").see("Play Ghosts");
    secure.open("/room/r?game=ghosts").see(&format!("{PLAIN}/room/r"));

    // The guest's cookie, which anyone on the network may have read, logs nobody in.
    let mut page = plain.open("/");
    page.wait_for_exit();
    assert_eq!(page.last("end")["redirect"], json!({ "site": SECURE, "form": null }));
    let mut thief = secure.clone();
    for cookies in ["", "; __Host-ficha=00000000000000000000000000000002"] {
        thief.headers.push(("cookie", format!("ficha={:032x}{cookies}", 1)));
        assert!(!thief.open("/").see("Rooms").text().contains("Ana"));
    }
}

#[test]
fn the_cookie_for_logins_is_secure_and_the_certificate_outlasts_a_restart() {
    let (home, server) = serve("");
    let copy = home.write("first.pem", fs::read(home.path("data/tls/self-signed.pem")).unwrap());
    drop(server);
    let server = Server::start(&home);
    let answer = Tab::new(server.web_port, 1).trusting(&copy).get("/").unwrap();
    let cookie = |name| {
        answer.lines().find(|line| line.starts_with(&format!("set-cookie: {name}="))).unwrap()
    };
    assert!(
        cookie("__Host-ficha").contains("; Secure") && cookie("__Host-ficha").contains("HttpOnly")
    );
    assert!(!cookie("ficha").contains("Secure"));
}

#[test]
fn a_link_from_release_1_1_holds_behind_a_tls_proxy_and_ends_over_plain_http() {
    let (home, server) = serve("");
    let [proxied, exposed] = [1, 2].map(|cookie| Tab::new(server.web_port, cookie));
    browser_account(&proxied, "Ana");
    browser_account(&exposed, "Beto");
    let as_before = "UPDATE links SET device = NULL, address = NULL, used = NULL, guest = NULL";
    Connection::open(home.path("data/ficha.db")).unwrap().execute_batch(as_before).unwrap();
    for _ in 0..2 {
        proxied.at(SECURE).open("/").see("Account: Ana");
    }
    exposed.at(PLAIN).open("/").see("Log in once more");
    assert!(!exposed.at(SECURE).open("/").see("Rooms").text().contains("Beto"));
}

#[test]
fn an_operator_can_allow_logins_over_plain_http() {
    let (_home, server) = serve("logins_over_plain_http = true");
    let tab = Tab::new(server.web_port, 1).at(PLAIN);
    browser_account(&tab, "Ana");
    tab.open("/").see("Account: Ana");
}

#[test]
fn the_operators_certificate_is_served_and_read_again_when_it_changes() {
    let home = Home::new();
    let [first, second] = ["first", "second"].map(|name| write_pair(&home, name));
    let install = |name: &str, ending: &str| {
        let pem = fs::read_to_string(home.path(&format!("{name}.{ending}"))).unwrap();
        home.write(&format!("site.{ending}"), format!("\u{feff}{}", pem.replace('\n', "\r\n")));
    };
    install("first", "pem");
    install("first", "key");
    home.write("config.toml", "[serve]\ntls_certificate = 'site.pem'\ntls_key = 'site.key'");
    let server = Server::start(&home);
    let served = || {
        [&first, &second].map(|root| Tab::new(server.web_port, 1).trusting(root).get("/").is_ok())
    };
    assert_eq!(served(), [true, false]);
    install("second", "pem");
    assert_eq!(served(), [true, false], "half a renewal");
    install("second", "key");
    assert_eq!(served(), [false, true]);
}

#[test]
fn wrong_settings_for_tls_are_named() {
    for (settings, cause) in [
        ("tls_certificate = 'one.pem'", "both tls_certificate and tls_key"),
        ("tls_certificate = 'one.key'\ntls_key = 'one.key'", "one.key has no certificate"),
        ("tls_certificate = 'one.pem'\ntls_key = 'one.pem'", "one.pem has no private key"),
        ("tls_certificate = 'one.pem'\ntls_key = 'two.key'", "cannot be used with the key"),
        ("tls_certificate = 'none.pem'\ntls_key = 'one.key'", "Cannot read"),
        ("acme = true", "public_url must be the server's name"),
        ("acme = 'yes'", "true, false"),
    ] {
        let home = Home::new();
        ["one", "two"].iter().for_each(|name| _ = write_pair(&home, name));
        home.write("config.toml", format!("[serve]\n{settings}"));
        assert_has(&home.run(&["serve", "--web", "127.0.0.1:0"], "").failure(1), cause);
    }
}

/// It is killed when this is dropped.
struct Pebble(Child);

impl Drop for Pebble {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs pebble and curl"]
fn acme_gets_a_certificate_for_the_public_name_and_keeps_it() -> io::Result<()> {
    let home = Home::new();
    let free = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [acme, management, web] = free.map(|listener| listener.local_addr().unwrap().port());
    let pebbles = write_pair(&home, "pebble");
    let config = json!({ "pebble": {
        "listenAddress": format!("127.0.0.1:{acme}"),
        "managementListenAddress": format!("127.0.0.1:{management}"),
        "certificate": pebbles, "privateKey": home.path("pebble.key"), "tlsPort": web,
    }});
    home.write("pebble.json", config.to_string());
    let mut command = home.around("pebble", &["-config", "pebble.json"]);
    command
        .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
        .stdout(Stdio::null());
    let pebble = Pebble(command.spawn()?);
    wait_until("pebble listens", || TcpStream::connect(("127.0.0.1", management)).is_ok());
    let root = format!("https://localhost:{management}/roots/0");
    let curl =
        home.around("curl", &["--silent", "--noproxy", "*", "--cacert", "pebble.pem", &root]);
    let root = home.write("root.pem", Ran::of(curl, "").success());

    let settings = format!(
        "[serve]\npublic_url = 'https://localhost:{web}'\nacme = true\nacme_email = 'a@example.org'\n\
         acme_directory = 'https://localhost:{acme}/dir'\nacme_root_certificate = 'pebble.pem'"
    );
    home.write("config.toml", settings);
    let (server, tab) = (Server::start_on(&home, web), Tab::new(web, 1).trusting(&root));
    server.wait_for_log("certificate is stored", 1);
    assert_has(&tab.get("/")?, "200 OK");
    let mut plain = Tab::new(web, 1).at(PLAIN).open("/");
    plain.see("Rooms").tap("a 1").wait_for_exit();
    assert_eq!(plain.last("end")["redirect"]["site"], format!("https://localhost:{web}"));

    drop((server, pebble));
    let server = Server::start_on(&home, web);
    server.wait_for_log("last certificate is in use", 1);
    assert_has(&tab.get("/")?, "200 OK");
    Ok(())
}
