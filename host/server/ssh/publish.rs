//! `ssh HOST publish < FILE`.

use crate::error::{Error, Result};
use crate::lobby::{Address, GameLink};
use crate::online::{Author, Upload};
use crate::progress::Progress;
use crate::server::input::Input;
use crate::text::{Phrase, phrase};

/// Keeps what comes on standard input as a draft. Returns what to tell its author.
pub(super) fn publish(
    mut input: Input,
    has_terminal: bool,
    name: &str,
    share: bool,
    offer: bool,
) -> Result<Vec<Phrase>> {
    if has_terminal {
        return Err(Error::usage(phrase!("upload-no-terminal")));
    }
    if input.visit.account().is_none() && input.visit.online.settings.uploads {
        return Err(phrase!("upload-needs-link").into());
    }
    let author = Author::of(&input.visit)?;
    let mut upload = Upload::begin(author.clone(), name, 0)?;
    loop {
        let arrival = input.receive(Some(upload.deadline()), true).ok_or_else(Error::cancelled)?;
        upload.push(&arrival.bytes)?;
        if arrival.has_input_ended {
            break;
        }
    }
    let game = upload.finish(&Progress::default())?;
    let (id, invitation) = (game.id(), &input.visit.caller.invitation);
    let mut news = vec![phrase!("upload-done", game = game.title(), id = id)];
    let link = Address::Draft(GameLink::new(id, None));
    news.extend(
        invitation
            .command
            .iter()
            .map(|command| phrase!("upload-way", way = format!("{command} draft {id}"))),
    );
    news.extend(
        invitation.site.iter().map(|site| phrase!("upload-way", way = format!("{site}{link}"))),
    );
    if offer {
        author.set_offered(id, true)?;
    }
    news.extend(if share { author.share(id)? } else { vec![phrase!("upload-how-to-share")] });
    Ok(news)
}
