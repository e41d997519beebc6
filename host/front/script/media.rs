//! What a script can expect of figures and sounds.

use super::words::Words;
use crate::contract::media::{Appearance, Figure, Milli};
use crate::contract::{Position, View};
use crate::text::{Phrase, phrase};

/// Of the sounds that no `view` has reported.
const MOST_KEPT: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MediaExpectation {
    /// With the cell in which its path ends, and perhaps its picture. With `None`, there is no such figure.
    Figure(String, Option<(Position, Option<String>)>),
    /// With `None`, silence.
    Sound(Option<String>),
}

/// The sounds that a script's viewer has been played.
#[derive(Default)]
pub(super) struct Sounds {
    heard: Option<u32>,
    /// Since the last command that could change the match began.
    pub latest: Vec<String>,
    /// Since the last `view`.
    pub unread: Vec<String>,
}

impl Sounds {
    pub fn gather(&mut self, view: &View) {
        let new = view.scene.iter().flat_map(|scene| scene.new_cues(&mut self.heard));
        let new: Vec<_> = new.map(String::from).collect();
        for kept in [&mut self.latest, &mut self.unread] {
            kept.extend_from_slice(&new);
            kept.drain(..kept.len().saturating_sub(MOST_KEPT));
        }
    }
}

impl MediaExpectation {
    pub(super) fn read_figure(words: &mut Words<'_>) -> Result<Self, Phrase> {
        let id = words.id()?;
        if words.peek() == Some("none") {
            words.optional();
            return Ok(Self::Figure(id, None));
        }
        Ok(Self::Figure(id, Some((words.position()?, words.trailing_id()))))
    }

    /// Returns whether it is met, what was wanted, and what was found.
    pub(super) fn check(
        &self,
        view: &View,
        sounds: &[String],
    ) -> Result<(bool, String, String), Phrase> {
        let (id, wanted) = match self {
            Self::Sound(wanted) => {
                let is_met =
                    wanted.as_ref().map_or(sounds.is_empty(), |wanted| sounds.contains(wanted));
                return Ok((
                    is_met,
                    format!("sound {}", wanted.as_deref().unwrap_or("none")),
                    format!("{sounds:?}"),
                ));
            }
            Self::Figure(id, wanted) => (id, wanted),
        };
        let figures = view.scene.as_ref().map_or(&[][..], |scene| &scene.figures);
        match (wanted, figures.iter().find(|figure| figure.id == *id)) {
            (None, found) => {
                Ok((found.is_none(), "none".into(), found.map(describe).unwrap_or_default()))
            }
            (Some(_), None) => {
                let known: Vec<_> = figures.iter().map(|figure| figure.id.as_str()).collect();
                Err(phrase!("script-no-such-figure", figure = id, known = format!("{known:?}")))
            }
            (Some((at, picture)), Some(figure)) => {
                let pose = figure.last_pose();
                let cell = |place: Milli| place.get().round() as i32;
                let is_there =
                    (cell(pose.row), cell(pose.column)) == (at.row.into(), at.column.into());
                let is_met = is_there
                    && picture.as_deref().is_none_or(|picture| picture == shown_by(figure));
                let wanted =
                    format!("{} {} {}", at.row, at.column, picture.as_deref().unwrap_or_default());
                Ok((is_met, wanted.trim_end().into(), describe(figure)))
            }
        }
    }
}

fn shown_by(figure: &Figure) -> &str {
    match &figure.appearance {
        Appearance::Image(image) => &image.picture,
        Appearance::Caption { text, .. } => text,
    }
}

fn describe(figure: &Figure) -> String {
    let pose = figure.last_pose();
    format!("{} {} {}", pose.row, pose.column, shown_by(figure))
}
