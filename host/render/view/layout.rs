//! Where the parts of a view go. It depends on their shapes and not on their words, so that nothing jumps
//! about as a match goes on.

use ratatui_core::layout::{Rect, Size};

use self::Arrangement::{Beside, Narrow, Stacked};
use super::placed::{outer_size, stretched_size};
use crate::contract::{Board, Focus, LARGEST_SCALE, Place, View};
use crate::look::Look;
use crate::render::{cells, centred};

pub(super) const GAP: u16 = 2;
const LEFT_COLUMNS: u16 = 18;
/// The right column at its narrowest, in a real-time mode, and where there are messages to read.
const RIGHT_COLUMNS: [u16; 3] = [18, 22, 36];
/// The rows kept for messages and the prompt when they must go under the board.
const TALK_ROWS: u16 = 3;
/// The least of a scrolling board that is worth playing on.
const SMALLEST_VIEWPORT: Size = Size::new(24, 10);
/// Whether framed, and how arranged, from the best way to the last resort.
const PLAIN_WAYS: [(bool, Arrangement); 4] =
    [(true, Beside), (false, Beside), (true, Stacked), (false, Stacked)];
/// The rows beside a short board, until its panels need more.
const SHORT_COLUMN: u16 = 16;
const MOST_PANEL_ROWS_BELOW: usize = 6;
const STANDARD: Size = Size::new(80, 24);
/// The one column of a [`Narrow`] layout, unless a side board is wider.
const NARROW_COLUMNS: u16 = 14;
/// Words wrap in an upright window, so it gives them more rows: these at least, and these if it can.
const UPRIGHT_EXTRA_ROWS: [u16; 2] = [3, 10];

/// Where the other parts are, from the main board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrangement {
    /// Each where the game has placed it.
    Beside,
    /// All under a board that leaves no room beside it.
    Stacked,
    /// In one narrow column on the right, with the prompt of a game by turns under both.
    Narrow { are_stats_below: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(super) scale: u16,
    pub(super) side_scale: u16,
    pub(super) framed: bool,
    /// True if the main board is all pictures, and fills its room whatever its scale.
    pub(super) is_stretched: bool,
    pub(super) arrangement: Arrangement,
    pub(super) is_real_time: bool,
    main: Size,
    left: u16,
    right: u16,
    /// The rows that the columns beside the main board need.
    beside: u16,
    /// The rows of the main board and those columns.
    upper: u16,
    below: u16,
}

pub(super) struct Areas {
    pub main: Rect,
    pub left: Rect,
    pub right: Rect,
    pub below: Rect,
}

/// The smallest window in which `view` can be played, as columns and rows.
pub(crate) fn smallest_size(view: &View) -> (u16, u16) {
    let window = |arrangement| {
        let (width, height) = Layout::tightest(view, arrangement, false).size();
        (width, height.saturating_add(2))
    };
    let beyond_standard = |&(width, height): &(u16, u16)| {
        width.saturating_sub(STANDARD.width) + 3 * height.saturating_sub(STANDARD.height)
    };
    std::cmp::min_by_key(window(Beside), window(Stacked), beyond_standard)
}

impl Layout {
    /// The best layout for a window of this size, which also holds a header and a footer.
    pub fn choose(view: &View, window: Size, look: Look, is_real_time: bool) -> Option<Self> {
        let room = Size::new(window.width, window.height.saturating_sub(2));
        let usual = Self::usual(view, room, look, is_real_time);
        if !is_upright(window) {
            return usual.map(|layout| layout.stretched(view, room, look).unwrap_or(layout));
        }
        let is_better = |upright: &Self| {
            usual.is_none_or(|usual| {
                let is_as_whole = usual.scrolls(view) || !upright.scrolls(view);
                is_as_whole
                    && (upright.scale > usual.scale || usual.is_stacked() || usual.scrolls(view))
            })
        };
        let upright = |is_real_time| {
            let scrolling = (view.board.focus != Focus::Nowhere)
                .then(|| Self::plain(view, 1, true, Stacked, is_real_time).filling(view, room));
            let mut candidates = Self::upright(view, look, is_real_time).chain(scrolling);
            candidates.find(|layout| layout.fits(room)).map(|layout| layout.spread(room))
        };
        // Those for real time are the last resort by turns, so that any mode fits the same windows.
        upright(is_real_time).filter(is_better).or(usual).or_else(|| upright(true))
    }

    fn usual(view: &View, room: Size, look: Look, is_real_time: bool) -> Option<Self> {
        let plain = |scale, framed, arrangement| {
            Self::plain(view, scale, framed, arrangement, is_real_time)
        };
        let comfortable = |layout: &Self| {
            layout.widened(u16::MAX).fits(room) || layout.size().0 + 10 <= room.width
        };
        let scaled = (2..=largest_scale(&view.board, look))
            .rev()
            .flat_map(|scale| [(scale, true), (scale, false)])
            // Doubling is worth losing the frame for; growing further is not.
            .filter(|&(scale, framed)| framed || scale == 2)
            .map(|(scale, framed)| plain(scale, framed, Beside));
        let whole =
            PLAIN_WAYS.into_iter().map(|(framed, arrangement)| plain(1, framed, arrangement));
        let can_scroll = view.board.focus != Focus::Nowhere;
        let scrolling = PLAIN_WAYS.into_iter().filter(|_| can_scroll);
        let scrolling = scrolling
            .map(|(framed, arrangement)| plain(1, framed, arrangement).filling(view, room));
        let tightest =
            [Beside, Stacked].map(|arrangement| Self::tightest(view, arrangement, is_real_time));
        let mut candidates =
            scaled.filter(comfortable).chain(whole).chain(scrolling).chain(tightest);
        let mut layout = candidates.find(|layout| layout.fits(room))?;

        let with_large_sides = Self { side_scale: layout.scale, ..layout }.measured(view);
        if with_large_sides.fits(room) && with_large_sides.upper == layout.upper {
            layout = with_large_sides;
        }
        // A short board leaves its columns room to grow downwards.
        if layout.arrangement == Beside && !is_real_time {
            let beside = view.panels.iter().filter(|panel| panel.place != Place::Below);
            let needed = layout
                .beside
                .saturating_add(cells(beside.map(|panel| panel.lines.len() + 1).sum()));
            // In one step, so that a panel that grows does not keep moving the board.
            let wanted =
                if needed > layout.upper.max(SHORT_COLUMN) { u16::MAX } else { SHORT_COLUMN };
            layout.upper = layout.upper.max(room.height.saturating_sub(layout.below).min(wanted));
        }
        Some(layout.widened(layout.right + (room.width - layout.size().0).saturating_sub(2)))
    }

    /// With a main board of pictures alone as large as the other parts leave room for, if that is larger.
    fn stretched(self, view: &View, room: Size, look: Look) -> Option<Self> {
        let (board, screen) = (&view.board, look.graphics?.cell);
        let has_labels = !(board.row_labels.is_empty() && board.column_labels.is_empty());
        if has_labels || self.arrangement != Beside || !view.scene.as_ref()?.hides_tiles_of(board) {
            return None;
        }
        let beside = self.size().0 - self.main.width + GAP;
        let free =
            Size::new(room.width.saturating_sub(beside), room.height.saturating_sub(self.below));
        let main = stretched_size(board, free, screen, self.framed);
        let is_larger = !self.scrolls(view) && main.height > self.main.height;
        is_larger.then(|| Self {
            main,
            is_stretched: true,
            upper: self.upper.max(main.height),
            ..self
        })
    }

    /// The largest scale at which `board` fits in `room` by itself, and whether with a frame.
    pub fn alone(board: &Board, room: Size, look: Look) -> Option<(u16, bool)> {
        let ways = (1..=largest_scale(board, look))
            .rev()
            .flat_map(|scale| [(scale, wants_frame(board)), (scale, false)]);
        let fits = |&(scale, framed): &(u16, bool)| {
            let size = outer_size(board, scale, framed);
            size.width <= room.width && size.height <= room.height
        };
        ways.into_iter().find(fits)
    }

    /// Columns and rows.
    pub fn size(&self) -> (u16, u16) {
        let beside = |columns: u16| if columns == 0 { 0 } else { columns + GAP };
        let width = match self.arrangement {
            Beside => beside(self.left) + self.main.width + beside(self.right),
            Stacked => self.main.width.max(self.right),
            Narrow { .. } => self.main.width + self.gap() + self.right,
        };
        (width, self.upper + self.below)
    }

    pub(super) fn areas(&self, body: Rect) -> Areas {
        let (width, height) = self.size();
        let all = centred(body, width, height);
        let main_x = if self.left == 0 { all.x } else { all.x + self.left + GAP };
        // A board that is much shorter than its columns stays in the middle.
        let spare = self.upper.saturating_sub(self.main.height.max(self.beside).max(SHORT_COLUMN));
        let main = Rect::new(main_x, all.y + spare / 2, self.main.width, self.main.height);
        // Text starts level with the board's first row of cells, if there is a row to spare.
        let inset = u16::from(self.upper == self.main.height && self.upper > self.beside);
        let column = |x, width| Rect::new(x, all.y + inset, width, self.upper - inset);
        Areas {
            main: if self.is_stacked() {
                centred(Rect { height: self.upper, ..all }, main.width, main.height)
            } else {
                main
            },
            left: column(all.x, self.left),
            right: column(
                main.right() + self.gap(),
                if self.is_stacked() { 0 } else { self.right },
            ),
            below: Rect { y: all.y + self.upper, height: self.below, ..all },
        }
    }

    pub(super) fn is_stacked(&self) -> bool {
        self.arrangement == Stacked
    }

    /// The layouts for an upright window, from the best.
    fn upright(view: &View, look: Look, is_real_time: bool) -> impl Iterator<Item = Self> {
        let has_side_boards = view.side_boards.iter().any(|board| !board.is_empty());
        let narrow = has_side_boards.then_some(Narrow { are_stats_below: false });
        (1..=largest_scale(&view.board, look)).rev().flat_map(move |scale| {
            narrow.into_iter().chain([Stacked]).map(move |arrangement| {
                let layout = Self::plain(view, scale, true, arrangement, is_real_time);
                let extra = if is_real_time { 0 } else { UPRIGHT_EXTRA_ROWS[0] };
                Self { below: layout.below + extra, ..layout }
            })
        })
    }

    /// With the words under the board given some of the room that is left.
    fn spread(self, room: Size) -> Self {
        if !self.is_stacked() {
            return self;
        }
        let spare = room.height - self.size().1;
        Self { below: self.below + spare.min(UPRIGHT_EXTRA_ROWS[1]), ..self }
    }

    fn plain(
        view: &View,
        scale: u16,
        framed: bool,
        arrangement: Arrangement,
        is_real_time: bool,
    ) -> Self {
        let framed = framed && wants_frame(&view.board);
        let main = outer_size(&view.board, scale, framed);
        Self {
            scale,
            side_scale: 1,
            framed,
            is_stretched: false,
            arrangement,
            is_real_time,
            main,
            left: 0,
            right: 0,
            beside: 0,
            upper: 0,
            below: 0,
        }
        .measured(view)
    }

    /// Fills in the least room that the parts around the main board need.
    fn measured(mut self, view: &View) -> Self {
        let scale = self.side_scale;
        let boards = |place: Option<Place>| {
            let placed = view
                .side_boards
                .iter()
                .filter(move |board| place.is_none_or(|place| board.place == place));
            placed.filter(|board| !board.is_empty()).map(move |board| side_size(board, scale))
        };
        let strip = |place: Option<Place>| {
            let panels =
                view.panels.iter().filter(|panel| place.is_none_or(|place| panel.place == place));
            let panel_rows: usize =
                panels.map(|panel| panel.lines.len() + usize::from(!panel.title.is_empty())).sum();
            let width = boards(place).map(|size| size.width + GAP).sum::<u16>().saturating_sub(GAP);
            (
                width,
                boards(place).map(|size| size.height).max().unwrap_or(0)
                    + cells(panel_rows.min(MOST_PANEL_ROWS_BELOW)),
            )
        };
        let stats = cells(view.shown_stats().count());
        if let Narrow { .. } = self.arrangement {
            let rows = boards(None).map(|size| size.height + 1).sum::<u16>();
            let are_stats_below = rows + stats > self.main.height;
            self.arrangement = Narrow { are_stats_below };
            self.right = boards(None).map(|size| size.width).fold(NARROW_COLUMNS, u16::max);
            self.beside = rows + if are_stats_below { 0 } else { stats };
            self.upper = self.main.height.max(self.beside);
            self.below = if are_stats_below { stats.div_ceil(3) } else { 0 }
                + if self.is_real_time { 0 } else { TALK_ROWS };
            return self;
        }
        if self.is_stacked() {
            let (width, rows) = strip(None);
            (self.right, self.upper, self.below) =
                (width.max(40), self.main.height, stats.div_ceil(4) + rows + TALK_ROWS);
            return self;
        }

        let widest = |place| boards(Some(place)).map(|size| size.width).max();
        let rows = |place| boards(Some(place)).map(|size| size.height + 1).sum::<u16>();
        let has_left = widest(Place::Left).is_some()
            || view.panels.iter().any(|panel| panel.place == Place::Left);
        self.left = if has_left { widest(Place::Left).unwrap_or(0).max(LEFT_COLUMNS) } else { 0 };
        self.right = widest(Place::Right).unwrap_or(0).max(RIGHT_COLUMNS[0]);
        let (left_stats, right_stats) = if has_left { (stats, 0) } else { (0, stats + 1) };
        self.beside =
            (rows(Place::Left) + left_stats).max(rows(Place::Right) + right_stats + TALK_ROWS);
        self.upper = self.main.height.max(self.beside);
        let (below_width, below_rows) = strip(Some(Place::Below));
        self.below = below_rows;
        self.right += below_width.saturating_sub(self.size().0);
        self
    }

    fn tightest(view: &View, arrangement: Arrangement, is_real_time: bool) -> Self {
        let whole = Self::plain(view, 1, false, arrangement, is_real_time);
        if view.board.focus == Focus::Nowhere {
            whole
        } else {
            whole.cropped(view, SMALLEST_VIEWPORT)
        }
    }

    /// With as much of the main board as the other parts leave room for.
    fn filling(self, view: &View, room: Size) -> Self {
        let roomy = self.widened(room.width / 4);
        let beside = if self.is_stacked() { 0 } else { roomy.size().0 - roomy.main.width };
        let width = room.width.saturating_sub(beside).max(SMALLEST_VIEWPORT.width);
        let height = room.height.saturating_sub(self.below).max(SMALLEST_VIEWPORT.height);
        roomy.cropped(view, Size::new(width, height))
    }

    fn cropped(self, view: &View, viewport: Size) -> Self {
        let main =
            Size::new(self.main.width.min(viewport.width), self.main.height.min(viewport.height));
        Self { main, ..self }.measured(view).widened(self.right)
    }

    /// With the right column as wide as it would like, up to `most`.
    fn widened(self, most: u16) -> Self {
        let wanted = RIGHT_COLUMNS[if self.is_real_time { 1 } else { 2 }];
        Self { right: self.right.max(wanted.min(most)), ..self }
    }

    /// Between the main board and the right column.
    fn gap(&self) -> u16 {
        if self.arrangement == Beside { GAP } else { 1 }
    }

    fn scrolls(&self, view: &View) -> bool {
        self.main != outer_size(&view.board, self.scale, self.framed)
    }

    fn fits(&self, room: Size) -> bool {
        let (width, height) = self.size();
        width <= room.width && height <= room.height
    }
}

/// Narrower than a terminal, and at least as high as wide, as a cell is twice as high as wide.
fn is_upright(window: Size) -> bool {
    window.width < STANDARD.width && window.height >= window.width / 2
}

/// The frame is also where its title goes.
fn wants_frame(board: &Board) -> bool {
    !board.has_own_walls() || !board.title.is_empty()
}

/// A side board has a caption, and no frame. Sizes are capped so that sums of them cannot overflow.
pub(super) fn side_size(board: &Board, scale: u16) -> Size {
    let size = outer_size(board, scale, false);
    Size::new(size.width.min(2000), size.height + u16::from(!board.title.is_empty()))
}

/// Glyphs in a cell that is mostly empty look lost, so without sprites they go no further than double.
fn largest_scale(board: &Board, look: Look) -> u16 {
    let sprites = board.palette.iter().flat_map(|tile| &tile.sprites);
    let drawable = match sprites.map(|sprite| cells(sprite.rows.len())).max() {
        Some(largest) if look.is_rich() => largest,
        Some(_) => 2,
        None => LARGEST_SCALE.into(),
    };
    drawable.min(board.largest_scale.into())
}
