//! The page's HTML for one address, with the title and the picture that a chat shows for its link.

use quick_xml::escape::escape;

use super::assets;
use crate::lobby::{Address, RoomLink, path_of};
use crate::online::Online;
use crate::store::MatchId;
use crate::text::{Language, say};

/// Scripts that the main page never imports.
const NOT_PRELOADED: [&str; 2] = ["text.js", "protocol.js"];

/// What a link leads to.
struct Subject {
    title: String,
    description: String,
    /// The name of the game whose picture goes with it.
    game: Option<String>,
}

/// `template` is the name of one of the page's files, and `site` the start of a link. It may read the database.
pub(super) fn html(
    template: &str,
    address: &Address,
    site: &str,
    language: Language,
    online: &Online,
) -> String {
    let Subject { title, description, game } = subject(address, language, online);
    let files = format!("/page/{}", assets::version());
    let scripts =
        assets::names().filter(|name| name.ends_with(".js") && !NOT_PRELOADED.contains(name));
    let preloads: String = scripts
        .map(|name| format!(r#"<link rel="modulepreload" href="{files}/{name}" />"#))
        .collect();
    let poster = game.map_or(format!("{site}/poster.png"), |game| {
        format!("{site}/posters/{}.png", path_of(&game))
    });
    let value = |name: &str| match name {
        "version" => assets::version().into(),
        "language" => escape(language.tag()),
        "title" => escape(&title),
        "description" => escape(&description),
        "poster" => escape(&poster),
        _ => "".into(),
    };
    // In one pass, so that a title which looks like a gap stays as it is.
    let template = assets::text(template).replace("<!-- preloads -->", &preloads);
    let fill = |part: &str| match part.split_once("}}") {
        Some((name, rest)) => format!("{}{rest}", value(name)),
        None => part.into(),
    };
    template.split("{{").map(fill).collect()
}

fn subject(address: &Address, language: Language, online: &Online) -> Subject {
    let specific = match address {
        Address::Room(link, _) | Address::Watch(link) => of_room(link, language, online),
        Address::Replay(id) => of_result(*id, language, online),
        _ => None,
    };
    let specific = specific.or_else(|| {
        let game = of_game(address.game()?, language, online)?;
        let title = match address {
            Address::Ranking(_) => {
                format!("{} · {}", game.title, say!(language, "lobby-high-scores"))
            }
            Address::Daily(_) => format!("{} · {}", game.title, say!(language, "daily-title")),
            _ => game.title,
        };
        Some(Subject { title, ..game })
    });
    match specific {
        Some(subject) => Subject { title: format!("{} · ficha", subject.title), ..subject },
        None => Subject {
            title: "ficha".into(),
            description: say!(language, "web-description"),
            game: None,
        },
    }
}

/// The name of the game that `address` leads to.
pub(super) fn game_at(address: &Address, online: &Online) -> Option<String> {
    subject(address, online.language, online).game
}

fn of_game(name: &str, language: Language, online: &Online) -> Option<Subject> {
    let catalog = online.arcade.catalog();
    let game = catalog.listed(name).ok()?.summary()?;
    Some(Subject {
        title: game.title[language].clone(),
        description: game.summary[language].clone(),
        game: Some(game.name.clone()),
    })
}

fn of_room(link: &RoomLink, language: Language, online: &Online) -> Option<Subject> {
    let room =
        online.rooms.named(&link.name).filter(|room| link.id.is_none_or(|id| id == room.record.id));
    let Some(room) = room else { return of_result(link.id?, language, online) };
    let game = of_game(&room.record.game, language, online)?;
    let title =
        format!("{} · {}", game.title, say!(language, "room-title", name = &room.record.name));
    Some(Subject { title, description: room.mode(language).summary.clone(), ..game })
}

fn of_result(id: MatchId, language: Language, online: &Online) -> Option<Subject> {
    let stored = online.arcade.store.stored_match(id).ok()??;
    let game = of_game(&online.arcade.summary_of(&stored.game)?.name, language, online)?;
    Some(Subject { description: stored.past.summary[language].clone(), ..game })
}
