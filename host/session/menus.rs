//! The lobby as a stage: it passes answers on, keeps the page up to date, and opens what was chosen.

use std::sync::{Arc, Mutex};

use super::context::Context;
use super::loading::Loading;
use super::stage::{Stage, Step};
use super::{Command, Exit, Model, Waiting, play, replay};
use crate::arcade::{Job, Subscription};
use crate::catalog::{Entry, Plugin};
use crate::error::{Error, Result};
use crate::lobby::{Errand, Lobby, MAIN_PAGE, Next, Notice, Page};
use crate::online::Upload;
use crate::play::KeptPlace;
use crate::player::Player;
use crate::progress::Progress;
use crate::sync::lock;
use crate::text::say;

pub(super) struct Menus {
    /// Only jobs use it, as it may hash a password or wait for the database.
    lobby: Arc<Mutex<Lobby>>,
    asking: Option<Job<Reply>>,
    /// `None` until the first page, if the visit began with a match.
    page: Option<Arc<Page>>,
    is_refresh: bool,
    depth: usize,
    /// What the lobby decided before the session began.
    first: Option<Next>,
    /// True if the stage above is a match or a replay, whose end the lobby must be told of.
    is_away: bool,
    /// Why the last match failed, in case the visit ends with it.
    failure: Option<Error>,
    /// `Some` at the main menu.
    catalog: Option<Subscription>,
}

/// What the lobby has decided, with the player as they now are.
struct Reply {
    next: Next,
    /// `Some` with [`Next::Stay`].
    page: Option<Page>,
    depth: usize,
    player: Player,
    clipboard: Option<String>,
    is_refresh: bool,
}

impl Menus {
    pub fn new(mut lobby: Lobby, first: Next) -> Self {
        Self {
            page: matches!(first, Next::Stay).then(|| Arc::new(lobby.take_page())),
            depth: lobby.depth(),
            lobby: Arc::new(Mutex::new(lobby)),
            asking: None,
            is_refresh: false,
            first: Some(first),
            is_away: false,
            failure: None,
            catalog: None,
        }
    }

    /// Starts a job that does `work` with the lobby, and fetches the page that follows.
    fn ask(
        &mut self,
        context: &Context,
        is_refresh: bool,
        work: impl FnOnce(&mut Lobby) -> Next + Send + 'static,
    ) {
        let (lobby, workers) =
            (Arc::clone(&self.lobby), context.workers(context.hosting.menu_workers()));
        self.asking = Some(workers.start(&context.waker, move |_| {
            let mut lobby = lock(&lobby);
            let next = work(&mut lobby);
            let page = matches!(next, Next::Stay).then(|| lobby.take_page());
            let (depth, clipboard) = (lobby.depth(), lobby.take_clipboard());
            Reply { next, page, depth, player: lobby.player().clone(), clipboard, is_refresh }
        }));
    }

    fn take_reply(&mut self, reply: Reply, context: &mut Context) -> Step {
        context.player = Arc::new(reply.player);
        context.clipboard = reply.clipboard;
        self.depth = reply.depth;
        let has_moved_on = |page: &Page| {
            self.page.as_ref().is_some_and(|last| last.is_waiting && last.body != page.body)
        };
        context.has_alert |= reply.is_refresh && reply.page.as_ref().is_none_or(has_moved_on);
        let Some(mut page) = reply.page else { return self.follow(reply.next, context) };
        if let Some(last) = &self.page
            && reply.is_refresh
        {
            page.notices.splice(0..0, last.notices.iter().cloned());
        }
        self.page = Some(Arc::new(page));
        self.is_refresh = reply.is_refresh;
        self.failure = None;
        Step::Stay
    }

    fn follow(&mut self, next: Next, context: &mut Context) -> Step {
        self.is_away = !matches!(next, Next::Open(_) | Next::Fetch(_));
        let stage = match next {
            Next::Stay => return Step::Stay,
            Next::Quit => return Step::End(self.failure.take().map_or(Exit::Quit, Exit::Failed)),
            Next::Failed(error) => {
                self.uncovered(Some(error), context);
                return self.update(context);
            }
            Next::Open(entry) => self.open(entry, context),
            Next::Fetch(errand) => self.fetch(errand, context),
            Next::Try(game, place) => play::try_draft(game, place, context),
            Next::Play(launch) => play::launch(launch, context),
            Next::Join(admission) => play::join(*admission, context),
            Next::Watch(found) => {
                let loader = context.arcade().loader.clone();
                replay::open(found.stored, move |progress| found.open(&loader, progress), context)
            }
        };
        // Whatever comes next should have the processor to itself.
        self.catalog = None;
        Step::Open(stage)
    }

    /// Loads a game, and enters its menu.
    fn open(&self, entry: Entry, context: &Context) -> Box<dyn Stage> {
        let (language, arcade) = (context.language(), context.arcade().clone());
        let name = entry.summary().map(|summary| summary.title[language].clone());
        let title = say!(
            language,
            "waiting-load",
            name = name.unwrap_or_else(|| entry.source.stem().into())
        );
        let (lobby, workers) = (Arc::clone(&self.lobby), context.workers(arcade.workers.clone()));
        let load = move |progress: &Progress| {
            let loaded = arcade.loader.load_plugin(&entry.source, progress);
            if entry.summary().is_none() && progress.check().is_ok() {
                arcade.catalog().learn(&entry, loaded.as_ref());
            }
            let loaded =
                loaded.and_then(Plugin::into_game).map_err(|error| error.about(&entry.source));
            lock(&lobby).enter(progress.check().and(loaded));
        };
        Loading::start(title, (context, &workers), load, |(), _| Step::Close(None))
    }

    /// Downloads a catalogue or a game.
    fn fetch(&self, errand: Errand, context: &Context) -> Box<dyn Stage> {
        let (lobby, arcade, language) =
            (Arc::clone(&self.lobby), context.arcade().clone(), context.language());
        let fetch = move |progress: &Progress| {
            let fetched = errand.run(&arcade, language, progress);
            if progress.check().is_ok() {
                lock(&lobby).take_fetched(fetched);
            }
        };
        let title = say!(language, "waiting-download");
        Loading::start(title, (context, &context.arcade().workers), fetch, |(), _| {
            Step::Close(None)
        })
    }

    /// Starts a refresh if the games, the rooms or the login have changed.
    fn watch_for_changes(&mut self, context: &Context) {
        let mut has_changed = context.hosting.take_change();
        // A printed menu cannot fill in later.
        if context.abilities.real_time
            && self.page.as_ref().is_some_and(|page| page.id == MAIN_PAGE || page.search.is_some())
        {
            let catalog =
                self.catalog.get_or_insert_with(|| context.arcade().watch_catalog(&context.waker));
            has_changed |= catalog.take_change();
            if let Some(error) = catalog.take_failure()
                && context.hosting.reaches_files()
            {
                self.add_notices(
                    Notice::of_error(&error, context.language()).into_iter().collect(),
                );
            }
        } else {
            self.catalog = None;
        }
        if has_changed {
            self.ask(context, true, Lobby::refresh);
        }
    }

    fn add_notices(&mut self, notices: Vec<Notice>) {
        if let Some(page) = &mut self.page
            && !notices.is_empty()
        {
            Arc::make_mut(page).notices.extend(notices);
        }
    }
}

impl Stage for Menus {
    fn send(&mut self, command: Command, context: &mut Context) -> Step {
        match (command, &mut self.page) {
            (Command::Answer(answer), _) if self.asking.is_none() => {
                self.ask(context, false, |lobby| lobby.answer(answer));
            }
            (Command::ClearNotices, Some(page)) if !page.notices.is_empty() => {
                Arc::make_mut(page).notices.clear();
                self.is_refresh = true;
            }
            (Command::Leave, _) => return Step::End(Exit::Quit),
            _ => {}
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) -> Step {
        // The first page goes out before any work starts beside it.
        if let Some(first) = self.first.take() {
            context.waker.wake();
            if matches!(first, Next::Stay) {
                self.add_notices(context.take_news());
            }
            return self.follow(first, context);
        }
        if self.asking.is_none() {
            self.watch_for_changes(context);
        }
        let mut step = Step::Stay;
        if let Some(reply) = Job::take_result(&mut self.asking) {
            step = self.take_reply(reply, context);
            // The page is drawn, and input is handled, before changes are looked for again.
            context.waker.wake();
        }
        if matches!(step, Step::Stay) && self.asking.is_none() {
            self.add_notices(context.take_news());
        }
        step
    }

    fn upload(&mut self, upload: Result<Upload>, context: &mut Context) -> Step {
        (self.is_away, self.catalog) = (true, None);
        let lobby = Arc::clone(&self.lobby);
        let check = move |progress: &Progress| {
            upload?.finish(progress).inspect(|game| lock(&lobby).show_own_game(game.id()))
        };
        let title = say!(context.language(), "waiting-upload");
        Step::Open(Loading::start(
            title,
            (context, &context.arcade().workers),
            check,
            |checked, context| match checked {
                Ok(Plugin::Game(game)) => {
                    Step::Replace(play::try_draft(game, KeptPlace::default(), context))
                }
                Ok(Plugin::Bot(_)) => Step::Close(None),
                Err(error) => Step::fail(error),
            },
        ))
    }

    fn model(&self, _: &Context) -> Model {
        match &self.page {
            Some(page) => Model::Menu { page: Arc::clone(page), is_refresh: self.is_refresh },
            None => Model::Waiting(Waiting::default()),
        }
    }

    fn is_busy(&self, _: &Context) -> bool {
        self.asking.is_some()
    }

    fn depth(&self) -> usize {
        self.depth
    }

    fn uncovered(&mut self, failure: Option<Error>, context: &mut Context) {
        let is_away = self.is_away;
        self.failure.clone_from(&failure);
        self.ask(
            context,
            false,
            move |lobby| if is_away { lobby.returned(failure) } else { Next::Stay },
        );
    }
}
