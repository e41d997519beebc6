//! Moves figures along their paths by the display's time, from one scene to the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::contract::media::{Appearance, Easing, Figure, Milli, Pose, Scene};

/// What a screen remembers of the figures that it shows. By default it has seen none, and nothing moves.
#[derive(Default)]
pub(crate) struct Motion {
    /// `None` before the first scene.
    tracks: Option<Arc<[Track]>>,
    /// Since when pictures have been going round their frames, while they do.
    pub(crate) live_since: Option<Instant>,
}

/// A figure on its way.
#[derive(Clone)]
pub(crate) struct Track {
    pub figure: Figure,
    /// `None` if it was at its last stop from the start.
    journey: Option<Journey>,
    /// What it was before it began to glide along this path. A painter's moment may lie up to a frame before that.
    earlier: Option<Arc<Self>>,
    /// When it got its picture. `None` as for the journey.
    pub picture_since: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Journey {
    from: Pose,
    began: Instant,
    tick: Duration,
}

impl Motion {
    /// Goes on to `scene`, in which a `tick` takes this long. With `is_live`, the game's time is running.
    pub fn follow(&mut self, scene: Option<&Scene>, tick: Duration, is_live: bool, now: Instant) {
        self.live_since = is_live.then(|| self.live_since.unwrap_or(now));
        let Some(Scene { figures, .. }) = scene else { return };
        let Some(old) = &self.tracks else {
            self.tracks = Some(Track::settled(figures));
            return;
        };
        if old.iter().map(|track| &track.figure).eq(figures) {
            return;
        }
        let track = |figure: &Figure| {
            let same =
                |old: &&Track| (&old.figure.id, &old.figure.board) == (&figure.id, &figure.board);
            let old = old.iter().find(same);
            let journey = match old {
                Some(old) if old.figure.path == figure.path => old.journey,
                Some(old) => Some(Journey { from: old.pose_at(now), began: now, tick }),
                None => Some(Journey { from: figure.path[0].pose, began: now, tick }),
            };
            let earlier = old.filter(|_| figure.path[0].ticks > 0).and_then(|old| {
                match old.figure.path == figure.path {
                    true => old.earlier.clone(),
                    false => Some(Arc::new(Track { earlier: None, ..old.clone() })),
                }
            });
            let kept = old.filter(|old| picture_of(&old.figure) == picture_of(figure));
            let picture_since = kept.map_or(Some(now), |old| old.picture_since);
            Track { figure: figure.clone(), journey, earlier, picture_since }
        };
        self.tracks = Some(figures.iter().map(track).collect());
    }

    /// The figures of `scene`, which is the one that it last followed, if it has followed any.
    pub(crate) fn tracks(&self, scene: &Scene) -> Arc<[Track]> {
        self.tracks.clone().unwrap_or_else(|| Track::settled(&scene.figures))
    }

    /// When the last figure that has a way to go arrives.
    pub fn rests_at(&self) -> Option<Instant> {
        self.tracks.as_ref()?.iter().filter_map(Track::arrives_at).max()
    }

    /// True if words of `scene` are on their way. Words are cells, so it takes a new frame to move them.
    pub fn moves_words(&self, scene: &Scene, now: Instant) -> bool {
        let shows_glyph =
            |id| scene.assets.pictures.get(id).is_some_and(|picture| picture.shows_glyph);
        let mut tracks = self.tracks.iter().flat_map(|tracks| tracks.iter());
        tracks
            .any(|track| track.is_moving(now) && picture_of(&track.figure).is_none_or(shows_glyph))
    }
}

impl Track {
    fn settled(figures: &[Figure]) -> Arc<[Self]> {
        let settled = |figure: &Figure| Self {
            figure: figure.clone(),
            journey: None,
            earlier: None,
            picture_since: None,
        };
        figures.iter().map(settled).collect()
    }

    fn arrives_at(&self) -> Option<Instant> {
        let ticks: u32 = self.figure.path.iter().map(|stop| u32::from(stop.ticks)).sum();
        self.journey.filter(|_| ticks > 0).map(|journey| journey.began + journey.tick * ticks)
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.arrives_at().is_some_and(|arrival| now < arrival)
    }

    pub fn pose_at(&self, now: Instant) -> Pose {
        let Some(Journey { mut from, began, tick }) = self.journey else {
            return self.figure.last_pose();
        };
        if let Some(earlier) = self.earlier.as_ref().filter(|_| now < began) {
            return earlier.pose_at(now);
        }
        let mut ticks = now.saturating_duration_since(began).div_duration_f32(tick);
        for stop in &self.figure.path {
            let length = f32::from(stop.ticks);
            if ticks < length {
                return between(from, stop.pose, eased(stop.easing, ticks / length));
            }
            (from, ticks) = (stop.pose, ticks - length);
        }
        from
    }
}

fn picture_of(figure: &Figure) -> Option<&str> {
    match &figure.appearance {
        Appearance::Image(image) => Some(&image.picture),
        Appearance::Caption { .. } => None,
    }
}

/// How much of the way is done, when this much of the time has passed.
fn eased(easing: Easing, time: f32) -> f32 {
    match easing {
        Easing::Steady => time,
        Easing::Faster => time * time,
        Easing::Slower => time * (2.0 - time),
        Easing::Smooth => time * time * (3.0 - 2.0 * time),
    }
}

fn between(from: Pose, to: Pose, done: f32) -> Pose {
    let mix =
        |from: Milli, to: Milli| Milli(from.0 + ((to.0 - from.0) as f32 * done).round() as i32);
    Pose {
        row: mix(from.row, to.row),
        column: mix(from.column, to.column),
        scale: mix(from.scale, to.scale),
        opacity: mix(from.opacity, to.opacity),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::media::Stop;
    use crate::contract::{Colour, Hue};

    const TICK: Duration = Duration::from_millis(10);

    /// One figure, whose stops are each a column and its ticks.
    fn scene(stops: &[(i32, u16)]) -> Scene {
        let stop = |&(column, ticks): &(i32, u16)| Stop {
            pose: Pose { column: Milli(column * 1000), ..Pose::default() },
            ticks,
            easing: Easing::Steady,
        };
        let figure = Figure {
            id: "one".into(),
            board: "main".into(),
            appearance: Appearance::Caption {
                text: String::new(),
                colour: Colour::Named(Hue::Ink),
            },
            width: Milli(1000),
            height: Milli(1000),
            path: stops.iter().map(stop).collect(),
        };
        Scene { figures: vec![figure], ..Scene::default() }
    }

    /// Shows each scene at its tick, and returns the figure's column at `tick`.
    fn column_at(tick: u32, scenes: &[(u32, Scene)]) -> f32 {
        let (start, mut motion) = (Instant::now(), Motion::default());
        for (tick, scene) in scenes {
            motion.follow(Some(scene), TICK, true, start + TICK * *tick);
        }
        motion.tracks(&Scene::default())[0].pose_at(start + TICK * tick).column.get()
    }

    #[test]
    fn the_first_scene_is_at_rest() {
        assert_eq!(column_at(0, &[(0, scene(&[(0, 0), (4, 10)]))]), 4.0);
    }

    #[test]
    fn a_new_path_starts_from_where_the_figure_shows_and_the_same_one_goes_on() {
        let mut scenes =
            vec![(0, scene(&[(0, 0)])), (0, scene(&[(4, 10)])), (3, scene(&[(4, 10)]))];
        assert_eq!([5, 10, 99].map(|tick| column_at(tick, &scenes)), [2.0, 4.0, 4.0]);
        scenes.push((5, scene(&[(0, 4)])));
        assert_eq!([4, 7].map(|tick| column_at(tick, &scenes)), [1.6, 1.0]);
    }

    #[test]
    fn a_new_figure_starts_at_its_first_stop() {
        let scenes = [(0, Scene::default()), (0, scene(&[(8, 0), (6, 2), (0, 6)]))];
        assert_eq!([0, 1, 5].map(|tick| column_at(tick, &scenes)), [8.0, 7.0, 3.0]);
    }
}
