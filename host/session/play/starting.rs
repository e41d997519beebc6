//! The ways into a match: starting or continuing one's own, and joining a room's.

use std::sync::Arc;

use super::{MatchInfo, Playing};
use crate::catalog::{Game, Origin, Source};
use crate::config::HandlingTime;
use crate::contract::Tone;
use crate::error::Result;
use crate::lobby::AT_RANDOM;
use crate::online::{Activity, Admission};
use crate::play::Mind;
use crate::room::{Client, Launch, Room};
use crate::session::context::Context;
use crate::session::loading::Loading;
use crate::session::stage::{Stage, Step};
use crate::store;
use crate::text::phrase;

/// Starts or continues a match on a worker, and then plays it.
pub(in crate::session) fn launch(launch: Launch, context: &Context) -> Box<dyn Stage> {
    let (arcade, is_resumed) = (context.arcade(), launch.is_resumed());
    context.hosting.set_activity(Activity::Playing(launch.game().name()));
    let [workers, thinkers] =
        [&arcade.workers, &arcade.thinkers].map(|pool| context.workers(pool.clone()));
    // Replaying a long save takes a while, and every front end reports its progress.
    let (title, starter) = match is_resumed {
        true => (phrase!("waiting-resume"), arcade.workers.clone()),
        false => (phrase!("waiting-start"), workers.clone()),
    };
    let (loader, resumed) = (arcade.loader.clone(), is_resumed.then(|| launch.game().clone()));
    let bot = launch.bot().and_then(|name| find_bot(name, context));
    let is_bot_gone = bot.is_none() && launch.bot().is_some_and(|name| name != AT_RANDOM);
    let start = move |progress: &_| {
        let open = || {
            let bot =
                bot.map(|source| loader.load_plugin(&source, progress)?.into_bot()).transpose()?;
            let mut room = launch.start(&loader, workers, progress)?.thinking_on(thinkers);
            for (seat, bot) in room.played.setup().seats().zip(bot.iter().cycle()) {
                room.set_mind(seat, Mind::Bot(bot.clone()));
            }
            Ok(room)
        };
        (open(), resumed, is_bot_gone)
    };
    Loading::start(
        title.say(context.language()),
        (context, &starter),
        start,
        |(room, resumed, is_bot_gone): (Result<Room>, _, _), context| match room
            .and_then(|room| play_alone(room, resumed.as_ref(), context))
        {
            Ok(mut playing) => {
                if is_bot_gone {
                    playing.tell(Tone::Bad, &phrase!("bot-gone"), context);
                }
                Step::Replace(Box::new(playing))
            }
            Err(error) => Step::fail(error),
        },
    )
}

/// `None` if it has gone. The game's own computer player then takes its seats.
fn find_bot(name: &str, context: &Context) -> Option<Source> {
    match name.strip_prefix('/') {
        Some(id) => context
            .hosting
            .author()
            .ok()?
            .uploads()
            .path(id, store::Stage::Draft)
            .map(Source::Loose),
        None => context.arcade().catalog().listed_bot(name).map(|entry| entry.source.clone()),
    }
}

/// Plays or watches in a server's room.
pub(in crate::session) fn join(admission: Admission, context: &mut Context) -> Box<dyn Stage> {
    let mut playing = Playing::new(admission.join(context.language()), Some(admission), context);
    // A fault shows again at the first update.
    let _ = playing.skip_history(context);
    Box::new(playing)
}

/// For a match that is continued, `resumed` is its game as the menu has it now.
fn play_alone(mut room: Room, resumed: Option<&Game>, context: &mut Context) -> Result<Playing> {
    room.set_countdown(context.player.config.handling.duration(HandlingTime::Countdown));
    let client = Client::alone(room, context.language(), &context.waker);
    let mut playing = Playing::new(client, None, context);
    if let Some(latest) = resumed {
        if let Some(info) = Arc::get_mut(&mut playing.info) {
            info.is_resumed = true;
        }
        if playing.stepper.is_some() {
            playing.client.settle()?;
        }
        playing.skip_history(context)?;
        if playing.client.result().is_none() {
            playing.hold(context)?;
            let is_outdated =
                playing.client.inspect(|played| played.game().hash()) != latest.hash();
            if is_outdated && latest.origin() != Origin::Bundled {
                playing.tell(Tone::Plain, &phrase!("update-older-match"), context);
            }
        }
    }
    Ok(playing)
}

impl Playing {
    /// A match that an author is trying out.
    pub fn trial(client: Client, context: &mut Context) -> Self {
        let mut playing = Self::new(client, None, context);
        Arc::make_mut(&mut playing.info).is_trial = true;
        playing
    }

    /// A front end that prints gets only the last of the messages from before it came.
    fn skip_history(&mut self, context: &Context) -> Result<()> {
        if !context.abilities.real_time {
            self.client.view()?;
            self.client.inbox.skip_history();
        }
        Ok(())
    }
}

pub(super) fn info(
    client: &Client,
    admission: Option<&Admission>,
    context: &mut Context,
) -> MatchInfo {
    let (game, mode) = (&client.game, client.mode());
    let mut keymap = context.player.keymap(game, mode);
    // With a keyboard to themselves, a player can use every seat's keys.
    if let Some(seat) = admission.and_then(|admission| admission.seat)
        && context.abilities.real_time
    {
        keymap = keymap.for_lone_seat(seat);
    }
    let preferences = game.preferences();
    MatchInfo {
        number: context.fresh_number(),
        game: game.manifest(context.language()).title.clone(),
        mode: mode.title.clone(),
        is_real_time: mode.is_real_time(),
        tick_rate: mode.tick_rate,
        is_resumed: false,
        is_trial: false,
        swipe_boards: game.assets().swipe_boards.clone(),
        names: client.setup.players.iter().map(|player| player.name.clone()).collect(),
        seats: client.seats(),
        keymap,
        resign_action: preferences.and_then(|each| each.resign_action.clone()),
        soft_drop_action: preferences.and_then(|each| each.soft_drop_action.clone()),
    }
}
