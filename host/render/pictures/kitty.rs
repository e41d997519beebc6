//! kitty's graphics protocol. The terminal is sent each drawing once, and then only where to place it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};

use super::compose::is_open;
use super::drawing::{Drawings, Stamp};
use crate::look::Graphics;
use crate::render::CellWriter;

/// The protocol's limit on one command's data.
const CHUNK: usize = 4096;

pub(super) struct Kitty {
    cell: Size,
    /// How many of the drawings the terminal has.
    sent: usize,
    /// What the terminal shows, in the order of the stamps.
    shown: Vec<Placement>,
    ids: HashMap<Placement, u32>,
    last_id: u32,
}

/// A stamp, or a part of one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placement {
    drawing: usize,
    x: i32,
    y: i32,
    depth: u16,
    /// The drawing's pixels that show, if not all do.
    part: Option<Rect>,
}

impl Kitty {
    pub fn new(graphics: Graphics) -> Self {
        Self { cell: graphics.cell, sent: 0, shown: Vec::new(), ids: HashMap::new(), last_id: 0 }
    }

    pub fn paint(
        &mut self,
        stamps: &[Stamp],
        drawings: &Drawings,
        cells: &Buffer,
        writer: &mut dyn CellWriter,
    ) {
        for number in std::mem::replace(&mut self.sent, drawings.len())..drawings.len() {
            upload(number, &drawings.bitmap(number).to_png().unwrap_or_default(), writer);
        }
        let mut wanted = Vec::with_capacity(stamps.len());
        stamps.iter().for_each(|stamp| self.cut(stamp, cells, &mut wanted));
        let shown = std::mem::take(&mut self.shown);
        // Most stamps are tiles that have not changed, and comparing is cheaper than hashing.
        let same = shown.iter().zip(&wanted).take_while(|(old, new)| old == new).count();
        let (old, new) = (&shown[same..], &wanted[same..]);
        let staying: HashSet<_> = new.iter().collect();
        let mut spare = HashMap::<usize, Vec<u32>>::new();
        for gone in old.iter().filter(|old| !staying.contains(old)) {
            spare.entry(gone.drawing).or_default().extend(self.ids.remove(gone));
        }
        for &placement in new {
            if !self.ids.contains_key(&placement) {
                // A placement that takes over another's id moves it, which saves a command.
                let reused = spare.get_mut(&placement.drawing).and_then(Vec::pop);
                let id = reused.unwrap_or_else(|| self.fresh_id());
                self.ids.insert(placement, id);
                self.place(placement, id, writer);
            }
        }
        for gone in old {
            for id in spare.remove(&gone.drawing).unwrap_or_default() {
                writer.put_sequence(
                    None,
                    &format!("\x1b_Ga=d,d=i,i={},p={id},q=2\x1b\\", gone.drawing + 1),
                );
            }
        }
        self.shown = wanted;
    }

    /// Has the terminal forget every drawing. Deleting all would leave those that are not placed just now.
    pub fn wipe(&mut self, writer: &mut dyn CellWriter) {
        for number in 0..std::mem::take(&mut self.sent) {
            writer.put_sequence(None, &format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", number + 1));
        }
        self.shown.clear();
        self.ids.clear();
    }

    fn fresh_id(&mut self) -> u32 {
        self.last_id = self.last_id.checked_add(1).unwrap_or(1);
        self.last_id
    }

    /// Adds the parts of `stamp` that lie on open cells: all at once if it can, and otherwise each run in a row.
    fn cut(&self, stamp: &Stamp, cells: &Buffer, placements: &mut Vec<Placement>) {
        let (columns, rows) = stamp.cells(self.cell);
        if rows.clone().all(|y| columns.clone().all(|x| is_open(cells, x, y))) {
            return placements.extend(self.part(stamp, columns, rows));
        }
        for y in rows {
            let mut start = columns.start;
            for end in columns.start..=columns.end {
                if end == columns.end || !is_open(cells, end, y) {
                    placements.extend(self.part(stamp, start..end, y..y + 1));
                    start = end + 1;
                }
            }
        }
    }

    fn part(&self, stamp: &Stamp, columns: Range<u16>, rows: Range<u16>) -> Option<Placement> {
        let pixels = |cells: Range<u16>, cell: u16, start: i32, length: u16| {
            let cut =
                |at: u16| (i32::from(at) * i32::from(cell) - start).clamp(0, length.into()) as u16;
            cut(cells.start)..cut(cells.end)
        };
        let across = pixels(columns, self.cell.width, stamp.x, stamp.size.width);
        let down = pixels(rows, self.cell.height, stamp.y, stamp.size.height);
        let part = Rect::new(across.start, down.start, across.len() as u16, down.len() as u16);
        (!part.is_empty()).then(|| Placement {
            drawing: stamp.drawing,
            x: stamp.x + i32::from(part.x),
            y: stamp.y + i32::from(part.y),
            depth: stamp.depth,
            part: (part.as_size() != stamp.size).then_some(part),
        })
    }

    fn place(&self, placement: Placement, id: u32, writer: &mut dyn CellWriter) {
        let Placement { drawing, x, y, depth, part } = placement;
        let (width, height) = (i32::from(self.cell.width), i32::from(self.cell.height));
        let part =
            part.map(|Rect { x, y, width, height }| format!(",x={x},y={y},w={width},h={height}"));
        let command = format!(
            "\x1b_Ga=p,i={},p={id},X={},Y={},z={depth}{},C=1,q=2\x1b\\",
            drawing + 1,
            x % width,
            y % height,
            part.unwrap_or_default()
        );
        writer.put_sequence(Some(Position::new((x / width) as u16, (y / height) as u16)), &command);
    }
}

fn upload(number: usize, png: &[u8], writer: &mut dyn CellWriter) {
    let chunks = png.chunks(CHUNK / 4 * 3);
    let count = chunks.len();
    for (index, chunk) in chunks.enumerate() {
        let first = if index == 0 { format!("a=t,f=100,i={},", number + 1) } else { String::new() };
        let (more, data) = (u8::from(index + 1 < count), BASE64_STANDARD.encode(chunk));
        // kitty 0.26 loses a command that opens a synchronized update and comes in two reads, so a move goes first.
        let at = (index == 0).then_some(Position::ORIGIN);
        writer.put_sequence(at, &format!("\x1b_G{first}q=2,m={more};{data}\x1b\\"));
    }
}
