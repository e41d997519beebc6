//! What a page makes of `view` messages.

use serde_json::{Value, json};

use super::list;

/// Cells and figures hold their tiles and images themselves, in place of their numbers.
#[derive(Default)]
pub(super) struct Decoder {
    pictures: Vec<Value>,
    tiles: Vec<Value>,
    images: Vec<Value>,
    pub grids: Vec<Vec<Value>>,
    pub figures: Vec<Value>,
    /// The latest of each part that is sent whole.
    pub parts: Value,
}

impl Decoder {
    /// Messages of other types are passed over.
    pub fn follow(&mut self, messages: &[Value]) {
        messages
            .iter()
            .filter(|message| message["type"] == "view")
            .for_each(|view| self.apply(view));
    }

    fn apply(&mut self, view: &Value) {
        if view["fresh"] == true {
            *self = Self { pictures: std::mem::take(&mut self.pictures), ..Self::default() };
        }
        for picture in list(&view["pictures"]) {
            assert!(!self.pictures.contains(&picture["id"]), "{} came twice", picture["id"]);
            self.pictures.push(picture["id"].clone());
        }
        let (tiles, images) = (list(&view["tiles"]), list(&view["images"]));
        for id in
            tiles.iter().map(|tile| &tile["picture"]).chain(images.iter().map(|image| &image[0]))
        {
            assert!(id.is_null() || id == "" || self.pictures.contains(id), "{id} has not come");
        }
        self.tiles.extend_from_slice(tiles);
        self.images.extend_from_slice(images);
        for part in ["shape", "focus", "stats", "panels", "pointing", "turn"] {
            view.get(part).into_iter().for_each(|new| self.parts[part] = new.clone());
        }
        let boards = list(&self.parts["shape"]["boards"]);
        if let Some(shape) = view.get("shape") {
            let all =
                boards.iter().chain(list(&shape["layers"]).iter().map(|at| &boards[index(at)]));
            let blank =
                |board: &Value| vec![Value::Null; index(&board["width"]) * index(&board["height"])];
            (self.grids, self.figures) = (all.map(blank).collect(), Vec::new());
        }
        for change in list(&view["cells"]) {
            let grid = index(&change[0]);
            let numbered = if grid < boards.len() { &self.tiles } else { &self.images };
            for pair in list(&change[1]).chunks(2) {
                self.grids[grid][index(&pair[0])] = numbered[index(&pair[1])].clone();
            }
        }
        if let Some(figures) = view.get("figures") {
            self.figures = list(figures).iter().map(|figure| self.figure(figure)).collect();
        }
    }

    fn figure(&self, told: &Value) -> Value {
        match list(told) {
            [] => self.figures[index(told)].clone(),
            [id, board, look, width, height, path] if look.is_number() => {
                json!([id, board, self.images[index(look)], width, height, path])
            }
            _ => told.clone(),
        }
    }
}

fn index(number: &Value) -> usize {
    number.as_u64().unwrap() as usize
}
