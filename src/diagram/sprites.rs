//! The parts from which a web page puts together the picture of any position.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::{Artist, Mark, Scene, Xy};

/// Fragments of SVG, each drawn about its own origin and known by its number.
pub struct Sprites {
    artist: Artist,
    numbers: FxHashMap<String, usize>,
    /// Of the author's pictures that the sprites refer to.
    definitions: BTreeSet<Rc<str>>,
}

impl Sprites {
    pub fn new() -> Self {
        Self { artist: Artist::new(), numbers: FxHashMap::default(), definitions: BTreeSet::new() }
    }

    /// The number of the sprite that shows `marks` when it is put at `origin`.
    pub fn add(&mut self, marks: Vec<Mark>, origin: Xy) -> usize {
        let marks = marks.into_iter().map(|mark| mark.placed(1.0, origin * -1.0)).collect();
        let scene = Scene { marks, ..Scene::default() };
        self.definitions.extend(self.artist.definitions(&scene));
        let svg = self.artist.pen.fragments(&scene).concat();
        let next = self.numbers.len();
        *self.numbers.entry(svg.replace('\n', "")).or_insert(next)
    }

    /// What lies under the pieces in every position. It carries the pictures of the sprites that
    /// have been added, so add those first.
    pub fn ground(&mut self, scene: &Scene) -> Json {
        let mut picture = self.artist.picture(scene);
        picture.fragments.extend(self.definitions.iter().cloned());
        json!({ "view": picture.view_box(), "svg": picture.fragments.concat() })
    }

    pub fn finish(self) -> Json {
        let mut drawn: Vec<_> = self.numbers.into_iter().collect();
        drawn.sort_unstable_by_key(|&(_, number)| number);
        let svg: Vec<String> = drawn.into_iter().map(|(svg, _)| svg).collect();
        json!({ "scale": self.artist.pen.scale, "svg": svg })
    }
}
