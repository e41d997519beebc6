//! The ways into a match's screen.

use super::MatchScreen;
use crate::front::screen::layer::{Layer, ScreenContext, Transition};
use crate::front::screen::progress::{ProgressScreen, notice_of};
use crate::online::{Activity, Admission};
use crate::player::HandlingTime;
use crate::room::{Client, Launch};
use crate::text::say;

/// Starts or resumes a match on a worker, and then plays it.
pub(in crate::front::screen) fn launch(launch: Launch, context: &ScreenContext) -> Box<dyn Layer> {
    let (arcade, is_resumed) = (context.arcade.clone(), launch.is_resumed());
    let title = if is_resumed {
        say!(context.language(), "waiting-resume")
    } else {
        say!(context.language(), "waiting-start")
    };
    if let Some(visit) = &context.visit {
        visit.set_activity(Activity::Playing(launch.game().id().into()));
    }
    let start = move |progress: &_| {
        let room = launch.start(&arcade.loader, arcade.workers, progress);
        (room.map(|room| room.thinking_on(arcade.thinkers)), is_resumed)
    };
    ProgressScreen::new(title, context, start, |(room, is_resumed), context| match room {
        Ok(mut room) => {
            room.set_countdown(context.player.config.handling.duration(HandlingTime::Countdown));
            let client = Client::alone(room, context.language(), &context.waker);
            let mut screen = MatchScreen::new(client, context);
            if is_resumed {
                screen.wait_for_player(context);
            }
            Transition::Replace(Box::new(screen))
        }
        Err(error) => Transition::Pop(notice_of(&error, context.language())),
    })
}

/// Plays or watches in a server's room.
pub(in crate::front::screen) fn join(
    admission: Admission,
    context: &ScreenContext,
) -> Box<dyn Layer> {
    let mut screen = MatchScreen::new(admission.join(context.language()), context);
    if let Some(seat) = admission.seat {
        screen.keymap = std::mem::take(&mut screen.keymap).for_lone_seat(seat);
        screen.chrome_width = screen.widest_chrome(context);
    }
    Box::new(MatchScreen { admission: Some(admission), ..screen })
}
