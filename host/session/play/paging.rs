//! Puts a match's page together.

use std::sync::Arc;

use super::dialogs::Overlay;
use super::{MatchCommand, MatchPage, Playing};
use crate::contract::{Pace, Prompt, Ranking};
use crate::lobby::{Address, RoomLink, Share, score_text};
use crate::room::{ClientView, ScoreToBeat};
use crate::session::Links;
use crate::session::context::Context;
use crate::text::{Language, phrase};

impl Playing {
    pub(super) fn page(&self, context: &Context) -> MatchPage {
        use MatchCommand::{Help, Hint, OfferRestart, Pause, Rewind};
        let (shown, prints) = (self.shown.as_ref(), !context.abilities.real_time);
        let mut commands = vec![Pause, Help, Hint, Rewind, OfferRestart];
        commands.retain(|command| self.refusal(command).is_none());
        MatchPage {
            info: Arc::clone(&self.info),
            view: shown.map(|shown| Arc::clone(&shown.view)),
            is_concealed: shown.is_some_and(|shown| self.conceals(shown)),
            messages: match shown {
                Some(shown) if !prints => shown.news.clone(),
                _ => self.unread.clone(),
            },
            acting_seat: shown.map_or(0, |shown| shown.acting_seat),
            playable_seats: self.client.playable_seats(),
            may_answer: shown.is_some_and(|shown| shown.may_answer),
            prompt: self.prompt().map(|prompt| {
                // The answer is hidden only where others could read it: in the onlooker's view, or in scrollback.
                let is_hidden = prints || shown.is_some_and(|shown| shown.viewer.is_none());
                // A stranger's question must not pass for the host's, which asks for passwords.
                match self.client.game.origin().publisher() {
                    Some(whose) => Prompt {
                        text: format!("[{}] {}", whose.name, prompt.text),
                        secret: false,
                        ..prompt
                    },
                    None => Prompt { secret: prompt.secret && is_hidden, ..prompt },
                }
            }),
            was_rejected: self.was_rejected,
            is_moving: self.is_moving,
            countdown: shown.and_then(|shown| shown.countdown),
            hint: shown.and_then(|shown| shown.hint.clone()),
            viewer: shown.and_then(|shown| shown.viewer),
            is_first_try: self.client.is_first_try(),
            is_practice: shown.is_some_and(|shown| shown.is_practice),
            to_beat: shown.and_then(|shown| self.score_to_beat(shown, context.language())),
            room: self.room_info(context),
            notices: self.notices.all.clone(),
            commands,
            dialog: self.dialog(context),
            links: self.links(),
            needs_link: self.needs_link(),
            can_pause: self.can_pause(),
            continue_command: self.continue_command(context),
        }
    }

    /// In a room, only the player who is asked gets it.
    pub(super) fn prompt(&self) -> Option<Prompt> {
        let shown = self.shown.as_ref()?;
        let is_asked = shown.may_answer || self.admission.is_none();
        self.secret_prompt.clone().or_else(|| is_asked.then(|| shown.view.prompt.clone())?)
    }

    fn conceals(&self, shown: &ClientView) -> bool {
        // The last count after a pause is for finding one's place again.
        let is_resuming =
            shown.countdown > Some(1) && self.client.inspect(|played| played.ticks() > 0);
        let is_stopped = is_resuming
            || !matches!(self.overlay(), None | Some(Overlay::Fault(..) | Overlay::LastLook(_)));
        let is_ranked = self.client.mode().ranking != Ranking::Unranked
            && !shown.is_practice
            && !self.info.is_trial
            && self.admission.is_none();
        is_stopped && is_ranked && shown.view.pace == Pace::Running && shown.view.outcome.is_none()
    }

    fn score_to_beat(&self, shown: &ClientView, language: Language) -> Option<String> {
        let (label, score) = match shown.to_beat? {
            ScoreToBeat::Own(score) => (phrase!("over-best"), score),
            ScoreToBeat::Leaders(score) => (phrase!("daily-leader"), score),
        };
        Some(format!("{} {}", label.say(language), score_text(self.client.mode(), score)))
    }

    /// What there is to share is the result of a challenge, or else the replay, or else the live match.
    fn links(&self) -> Links {
        let address = Address::of_match(&self.client, self.admission.as_ref());
        let links = Links::new(address, self.client.stored_recording());
        let live = || {
            Some(Share::of(&Address::Watch(RoomLink::of(&self.admission.as_ref()?.summary.record))))
        };
        Links { share: self.share().cloned().or(links.share).or_else(live), ..links }
    }

    fn continue_command(&self, context: &Context) -> Option<String> {
        let helps = self.stepper.is_some() && context.hosting.reaches_files();
        (helps && self.client.can_be_continued())
            .then(|| context.arcade().line_command(&self.client.game))
    }
}
