//! Diagrams as PNG files, lettered in the book's own font.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, fontdb};
use rustc_hash::FxHashMap;

use super::diagrams::Wanted;
use super::raster;
use crate::book::Model;
use crate::budget::in_parallel;
use crate::diagram::{Artist, Primitive, Scene};
use crate::input::Fault;
use crate::presentation::Figures;
use crate::publish::pdf::for_ebook::Fonts;

/// A painter forgets what it has read once it holds this many marks.
const MOST_REMEMBERED: usize = 20_000;

/// No font of the computer's is loaded, so that every computer gives the same bytes.
pub fn with_fonts(fonts: &Fonts) -> Options<'static> {
    let mut database = fontdb::Database::new();
    for font in fonts.all.iter().filter(|font| font.index() == 0) {
        database.load_font_source(fontdb::Source::Binary(Arc::new(font.data().clone())));
    }
    // Lettering falls back on this family, and would otherwise be left out.
    database.set_serif_family(&fonts.text);
    Options { font_family: fonts.text.clone(), fontdb: Arc::new(database), ..Options::default() }
}

/// The files, in the order of `wanted`.
pub fn paint(figures: &Figures, options: &Options, wanted: &[Wanted], jobs: usize) -> Vec<Vec<u8>> {
    let task = |painter: &mut Painter, index: usize| {
        let Wanted { figure, pixels_to_a_unit, .. } = wanted[index];
        let scene = figures.scene(figure).cropped();
        Ok(raster::png(&painter.paint(&scene, pixels_to_a_unit, options)))
    };
    in_parallel(jobs, wanted.len(), || Ok(Painter::new()), task)
        .expect("no task gives up at a limit")
}

/// A warning, if a diagram would have an empty box in place of a letter.
pub fn missing_characters(model: &Model, fonts: &Fonts, wanted: &[Wanted]) -> Option<Fault> {
    let mut used = BTreeSet::new();
    for scene in wanted.iter().map(|wanted| model.figures.scene(wanted.figure)) {
        for mark in scene.backdrop.iter().chain(&scene.marks) {
            if let Primitive::Text(lettering) = &mark.primitive {
                used.extend(lettering.text.chars().filter(|c| !c.is_ascii()));
            }
        }
    }
    let is_missing = |c: &char| {
        !crate::text::direction::is_mark(*c)
            && !fonts.all.iter().any(|font| font.info().coverage.contains(u32::from(*c)))
    };
    let missing = used.into_iter().find(is_missing)?;
    let message = format!("the e-book's diagrams have `{missing}`, which is in none of its fonts");
    let fix = "add a font that has it to `fonts` in book.toml";
    Some(Fault::in_file(&model.origin.file, message, fix).into_warning())
}

/// Reading a mark costs far more than painting it, above all if it is lettering. A book's diagrams
/// have most of their marks in common, so each is read only once.
struct Painter {
    artist: Artist,
    trees: FxHashMap<Rc<str>, Tree>,
    /// The next diagram usually begins with the same board, which is slow to paint.
    last_ground: Option<(Ground, Pixmap)>,
}

/// The first fragment of a picture, its view, and the pixels for each unit of that view.
type Ground = (Rc<str>, [f64; 4], f64);

impl Painter {
    fn new() -> Self {
        Self { artist: Artist::new(), trees: FxHashMap::default(), last_ground: None }
    }

    fn paint(&mut self, scene: &Scene, pixels_to_a_unit: f64, options: &Options) -> Pixmap {
        if self.trees.len() > MOST_REMEMBERED {
            *self = Self::new();
        }
        let picture = self.artist.picture(scene);
        let definitions = self.artist.definitions(scene);
        let zoom = pixels_to_a_unit / self.artist.pen.scale;
        let [left, top, width, height] = picture.view.map(|length| (length * zoom) as f32);
        let place = Transform::from_row(zoom as f32, 0.0, 0.0, zoom as f32, -left, -top);
        let mut draw = |fragment: &Rc<str>, pixmap: &mut Pixmap| {
            let whole = || read(&(definitions.concat() + fragment), options);
            let tree = self.trees.entry(fragment.clone()).or_insert_with(whole);
            resvg::render(tree, place, &mut pixmap.as_mut());
        };

        let mut fragments = picture.fragments.iter();
        let ground = (fragments.next().cloned().unwrap_or_default(), picture.view, zoom);
        self.last_ground.take_if(|(last, _)| *last != ground);
        let (_, blank) = self.last_ground.get_or_insert_with(|| {
            let mut pixmap = raster::white(width, height);
            draw(&ground.0, &mut pixmap);
            (ground, pixmap)
        });
        let mut pixmap = blank.clone();
        fragments.for_each(|fragment| draw(fragment, &mut pixmap));
        pixmap
    }
}

fn read(fragment: &str, options: &Options) -> Tree {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" text-anchor="middle"
        stroke-linejoin="round" stroke-linecap="round">{fragment}</svg>"#
    );
    Tree::from_str(&svg, options).expect("a pen writes sound SVG")
}
