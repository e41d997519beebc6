//! What the web server gives without a socket: the page's files, its HTML for each link, and the games' pictures.

use std::collections::HashSet;
use std::io::Cursor;

use ficha_test_support::web::{Tab, get, version};
use ficha_test_support::{Home, Server, TinyGame, assert_has};
use serde_json::{Value, json};

use crate::serve;

const SITE: &str = "https://games.example.org";

/// The head and the body.
fn fetch(server: &Server, path: &str, headers: &[&str]) -> (String, Vec<u8>) {
    let mut head = get(server, path, headers);
    let body = head.split_off(head.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(head).unwrap(), body)
}

/// The language, the title, the description and the poster, as the HTML spells them.
fn preview(server: &Server, path: &str, headers: &[&str]) -> [String; 4] {
    let html = String::from_utf8(fetch(server, path, headers).1).unwrap();
    let after = |start: &str| html.split_once(start).expect(&html).1.split('"').next().unwrap();
    let meta = |name| after(&format!(r#""og:{name}" content=""#));
    assert_has(&html, &format!("<title>{}</title>", meta("title")));
    [after(r#"<html lang=""#), meta("title"), meta("description"), meta("image")].map(Into::into)
}

/// The number of colours in a poster.
fn colours(server: &Server, path: &str) -> usize {
    let (head, body) = fetch(server, path, &[]);
    assert_has(&head, "content-type: image/png");
    let mut reader = png::Decoder::new(Cursor::new(body)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (1200, 630));
    let mut colours: Vec<_> = pixels.chunks(frame.color_type.samples()).step_by(7).collect();
    colours.dedup();
    HashSet::<_>::from_iter(colours).len()
}

#[test]
fn a_file_of_this_version_is_kept_for_good_and_the_html_is_asked_for_again() {
    let (_home, server) = serve("");
    let script = format!("/page/{}/main.js", version(server.web_port));
    let (head, html) = fetch(&server, "/", &[]);
    assert_has(&head, "cache-control: private, no-cache");
    assert_has(&String::from_utf8(html).unwrap(), &format!(r#"src="{script}""#));

    let head = fetch(&server, &script, &["Accept-Encoding: gzip"]).0;
    for part in ["200 OK", "max-age=31536000, immutable", "text/javascript", "encoding: gzip"] {
        assert_has(&head, part);
    }
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_has(&fetch(&server, &script, &[&format!("If-None-Match: {tag}")]).0, "304");
    let other = fetch(&server, "/page/000000000000/main.js", &[]).0;
    assert!(other.starts_with("HTTP/1.1 404") && !other.contains("immutable"), "{other}");
}

#[test]
fn the_html_of_a_game_a_room_and_a_replay_says_what_each_is_in_the_asked_language() {
    let (_home, server) = serve(&format!("public_url = '{SITE}'"));
    let poster = format!("{SITE}/posters/ghosts.png");
    let [_, title, _, image] = preview(&server, "/play/chess", &[]);
    assert_eq!([title, image], ["ficha".into(), format!("{SITE}/poster.png")]);

    let english = preview(&server, "/play/ghosts", &[]);
    let spanish = preview(&server, "/play/ghosts", &["Accept-Language: es-HN"]);
    assert_eq!([&english[0], &english[1], &english[3]], ["en", "Ghosts · ficha", &poster]);
    assert_eq!([&spanish[0], &spanish[3]], ["es", &poster]);
    assert_has(&english[2], "ghosts");
    assert_has(&spanish[2], "fantasmas");
    assert_eq!(preview(&server, "/text/play/ghosts?lang=es", &["Accept-Language: en"]), spanish);

    let mut opener = Tab::new(server.web_port, 1).open("/room/castle?game=ghosts&mode=duel");
    let room = opener.choose("nickname").enter(r#""><b>Ana"#).see("(free)").address();
    let [_, title, description, image] = preview(&server, &format!("{room}&lang=es"), &[]);
    assert_has(&title, " · Sala castle · ficha");
    assert!(!description.is_empty() && description != preview(&server, &room, &[])[2]);
    assert_eq!(image, poster);

    let mut rival = Tab::new(server.web_port, 2).open(&room);
    rival.choose("Take the seat").reach("match");
    rival.command(&json!("pause")).choose("Resign").choose("resigns");
    let links = &opener.see("Watch the replay").last("match")["links"];
    let replay = links["share"]["address"].as_str().unwrap();
    let [english, spanish] =
        ["en", "es"].map(|tag| preview(&server, &format!("{replay}?lang={tag}"), &[]));
    for [_, _, description, image] in [&english, &spanish] {
        assert_has(description, "&quot;&gt;&lt;b&gt;Ana");
        assert_eq!(*image, poster);
    }
    assert_eq!(english[1], "Ghosts · ficha");
    assert_ne!(english[2], spanish[2]);
}

#[test]
fn a_games_title_stays_text_in_the_html_and_a_game_with_no_board_has_a_poster() {
    let title = r#"</title><b a="{{poster}}">"#;
    let items = format!("(data (i32.const 1024) {title:?})");
    let in_describe =
        format!("(call $slice (i32.const 264) (i32.const 1024) (i32.const {}))", title.len());
    let game = TinyGame { items: &items, in_describe: &in_describe, ..TinyGame::new("odd") };
    let home = Home::new();
    home.write("games/odd.wasm", game.component());
    let server = Server::start(&home);
    Tab::new(server.web_port, 1).open("/").see(title);
    let escaped = "&lt;/title&gt;&lt;b a=&quot;{{poster}}&quot;&gt; · ficha";
    assert_eq!(preview(&server, "/play/odd", &[])[1], escaped);
    assert_eq!(colours(&server, "/posters/odd.png"), 1);
}

#[test]
fn a_game_has_a_picture_and_a_poster_whether_it_has_pixels_or_only_glyphs() {
    let (_home, server) = serve("");
    let picture = |path| serde_json::from_slice::<Value>(&fetch(&server, path, &[]).1).unwrap();
    let (tetris, probe) = (picture("/pictures/tetris?lang=es"), picture("/pictures/probe"));
    assert!(tetris["pictures"][0]["frames"][0].is_string());
    assert_has(&tetris["shape"].to_string(), "Reserva");
    assert_eq!((&probe["tiles"][0]["glyph"], &probe["pictures"]), (&json!("·"), &json!(null)));
    assert_eq!(probe["cells"][0][1].as_array().unwrap().len(), 2 * 8 * 6);

    assert!(colours(&server, "/posters/candy.png") > 50);
    assert!(colours(&server, "/poster.png") > 50);
    assert!(colours(&server, "/posters/probe.png") > 1);
    for path in
        ["/pictures/chess", "/posters/chess.png", "/posters/candy", "/pictures/..%2Fprobe.wasm"]
    {
        assert!(fetch(&server, path, &[]).0.starts_with("HTTP/1.1 404"), "{path}");
    }
}
