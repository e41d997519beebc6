//! A server's author plays their draft. Each new upload of it takes over the match, as a save does in `ficha dev`.

use std::sync::Arc;
use std::time::Instant;

use super::{Dialog, DialogKind, MatchPage, Playing};
use crate::catalog::{Game, Plugin};
use crate::contract::{Hue, Span, Tone};
use crate::error::{Error, Result};
use crate::lobby::{Address, GameLink, Notice};
use crate::online::{Activity, Upload};
use crate::platform;
use crate::play::{KeptPlace, Match, Moment};
use crate::room::{Client, ComputerRole, Room};
use crate::session::context::Context;
use crate::session::loading::Loading;
use crate::session::stage::{Stage, Step};
use crate::session::{Command, Exit, Links, Model};
use crate::text::{phrase, say, shorten};

/// The bytes of the longest match that a reload returns to. It is copied at each key.
const LARGEST_KEPT: u64 = 64 * 1024;
const SHOWN_LOG_BYTES: u64 = 2048;
const SHOWN_LOG_LINES: usize = 8;
const SHOWN_LOG_COLUMNS: usize = 68;

struct Trial {
    playing: Playing,
    place: KeptPlace,
    /// True if the next draft comes from this very screen, and so is played even if it is another game.
    awaits_upload: bool,
}

/// Plays `game` up to `place` on a worker, and goes on from there.
pub(in crate::session) fn try_draft(
    game: Game,
    mut place: KeptPlace,
    context: &Context,
) -> Box<dyn Stage> {
    context.hosting.set_activity(Activity::Playing(game.name()));
    // An earlier upload is no news.
    context.hosting.take_draft();
    let language = context.language();
    let replay = move |progress: &_| {
        if game.mode_index(place.options.mode.as_deref()).is_err() {
            place = KeptPlace::default();
        }
        let _starting = game.program().admit()?;
        Ok((place.replay(&game, language, progress)?, place))
    };
    let workers = context.workers(context.arcade().thinkers.clone());
    Loading::start(
        say!(language, "waiting-start"),
        (context, &workers),
        replay,
        |replayed: Result<_>, context| match replayed
            .and_then(|(played, place)| Trial::new(played, place, context))
        {
            Ok(trial) => Step::Replace(Box::new(trial)),
            Err(error) => Step::fail(error),
        },
    )
}

impl Trial {
    fn new(played: Match, place: KeptPlace, context: &mut Context) -> Result<Self> {
        // Nobody has approved this code, so it gets only the processor time that other people's matches leave.
        platform::lower_thread_priority();
        let has_begun = played.timeline().end() != Moment::default();
        let room = Room::new(
            played,
            ComputerRole::Opponents,
            context.workers(context.arcade().thinkers.clone()),
        );
        let mut playing =
            Playing::trial(Client::alone(room, context.language(), &context.waker), context);
        if has_begun {
            playing.hold(context)?;
        }
        let mut trial = Self { playing, place, awaits_upload: false };
        trial.keep_place(context);
        Ok(trial)
    }

    fn keep_place(&mut self, context: &Context) {
        let client = &self.playing.client;
        if client.inspect(|played| played.timeline().size()) <= LARGEST_KEPT
            && let Ok(author) = context.hosting.author()
        {
            client.inspect(|played| self.place.note(played));
            author.keep_place(client.game.id(), self.place.clone());
        }
    }

    /// The last line stands where a notice would, and the dialogs of a pause and a fault have more.
    fn show_log(&self, page: &mut MatchPage, context: &Context) {
        let log = self.playing.client.inspect(|played| played.log_end(SHOWN_LOG_BYTES));
        let (Some(last), language) = (log.last(), context.language()) else { return };
        match &mut page.dialog {
            Some(Dialog { kind: DialogKind::Pause | DialogKind::Fault, text, .. }) => {
                let lines = &log[log.len().saturating_sub(SHOWN_LOG_LINES)..];
                text.push(Span::new(say!(language, "test-log"), Hue::Muted));
                text.extend(lines.iter().map(|line| Span::new(line, Hue::Cyan)));
            }
            _ if context.abilities.real_time && page.notices.is_empty() => {
                let text = say!(language, "draft-logged", line = shorten(last, SHOWN_LOG_COLUMNS));
                page.notices.push(Notice { tone: Tone::Plain, text });
            }
            _ => {}
        }
    }

    /// Turns the match's wish to start again into a new trial.
    fn follow(&mut self, step: Step, context: &Context) -> Step {
        let Step::End(Exit::Again(follow_up)) = step else { return step };
        self.place.start_afresh(follow_up.as_ref());
        Step::Replace(try_draft(self.playing.client.game.clone(), self.place.clone(), context))
    }
}

impl Stage for Trial {
    fn send(&mut self, command: Command, context: &mut Context) -> Step {
        let step = self.playing.send(command, context);
        self.keep_place(context);
        self.follow(step, context)
    }

    fn update(&mut self, context: &mut Context) -> Step {
        let awaits_upload = std::mem::take(&mut self.awaits_upload);
        match context.hosting.take_draft() {
            Some(game) if game.id() == self.playing.client.game.id() => {
                self.playing.client.inspect(|played| self.place.note(played));
                Step::Replace(try_draft(game, self.place.clone(), context))
            }
            Some(game) if awaits_upload => {
                Step::Replace(try_draft(game, KeptPlace::default(), context))
            }
            _ => {
                let step = self.playing.update(context);
                self.follow(step, context)
            }
        }
    }

    fn upload(&mut self, upload: Result<Upload>, context: &mut Context) -> Step {
        // A fault shows at the next update.
        let _ = self.playing.hold(context);
        self.awaits_upload = true;
        let (title, check) =
            (say!(context.language(), "waiting-upload"), |progress: &_| upload?.finish(progress));
        Step::Open(Loading::start(
            title,
            (context, &context.arcade().workers),
            check,
            |checked, _| match checked {
                Ok(Plugin::Game(_)) => Step::Close(None),
                Ok(Plugin::Bot(_)) => Step::fail(phrase!("bot-uploaded").into()),
                Err(error) => Step::fail(error),
            },
        ))
    }

    fn model(&self, context: &Context) -> Model {
        let client = &self.playing.client;
        let address = Address::Draft(GameLink::new(client.game.id(), Some(&client.setup.mode)));
        let mut page = MatchPage { links: Links::new(address, None), ..self.playing.page(context) };
        self.show_log(&mut page, context);
        Model::Match(Arc::new(page))
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        self.playing.wake_at(context)
    }

    fn is_busy(&self, context: &Context) -> bool {
        self.playing.is_busy(context)
    }

    /// An upload's mistake stays until the next key, as the author reads it beside their editor.
    fn uncovered(&mut self, failure: Option<Error>, context: &mut Context) {
        self.playing.uncovered(failure, context);
        self.playing.notices.until = None;
    }
}
