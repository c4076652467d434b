//! The cover: one spread of back, spine and front, and the diagram or picture that it shows.

use std::path::Path;

use serde::Serialize;
use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterFormat, RasterImage, SvgImage, VectorFormat};

use super::assets;
use super::binding::Binding;
use super::ink::Area;
use super::printer::{self, Medium};
use crate::book::Model;
use crate::book::design::{INCH, Paper, Profile, Stock};
use crate::diagram::{Mark, Primitive, Scene};
use crate::input::Fault;

const LARGEST_SPINE_TYPE: f64 = 15.0;
/// From the top of a capital to the foot of a descender, with a little to spare.
const LETTERS_IN_EMS: f64 = 1.1;

/// In points, from the top left of the sheet, bleed included. For a book that is bound on the
/// right, `spread.typ` mirrors these measures, and so do the methods that give an `Area`.
#[derive(Serialize)]
pub struct Spread {
    #[serde(skip)]
    binding: Binding,
    pub width: f64,
    pub height: f64,
    bleed: f64,
    /// The width of the back cover, which is also that of the front.
    panel_width: f64,
    panel_height: f64,
    /// Loose sheets have only a front.
    has_back: bool,
    pub spine: f64,
    /// The size of the words on the spine, if it has room for any.
    spine_type: Option<f64>,
    front: f64,
    /// Words keep this far from a panel's edges.
    margin: f64,
    /// Left, top, width and height of the place for the barcode.
    barcode: Option<[f64; 4]>,
    #[serde(skip)]
    clear_of_fold: f64,
}

impl Spread {
    pub fn new(
        medium: &Medium,
        pages: usize,
        stock: Stock,
        smallest_type: f64,
        has_barcode: bool,
    ) -> Self {
        let (trim, bleed) = (medium.trim, medium.printer.cover_bleed * INCH);
        let bound = medium.spine(pages, stock);
        let has_back = bound.is_some() || medium.profile == Some(Profile::Booklet);
        let spine = bound.unwrap_or(0.0);
        let front = bleed + if has_back { trim.width + spine } else { 0.0 };
        let clear_of_fold = medium.printer.clear_of_fold * INCH;
        let room = (spine - 2.0 * clear_of_fold) / LETTERS_IN_EMS;
        let has_words =
            pages >= medium.printer.fewest_pages_for_spine_text && room >= smallest_type;
        let (code, inset) = (printer::BARCODE, medium.printer.margin * INCH);
        let (right, bottom) = (bleed + trim.width - inset, bleed + trim.height - inset);
        Self {
            binding: Binding::Left,
            width: front + trim.width + bleed,
            height: trim.height + 2.0 * bleed,
            bleed,
            panel_width: trim.width,
            panel_height: trim.height,
            has_back,
            spine,
            spine_type: has_words.then(|| room.min(LARGEST_SPINE_TYPE.max(smallest_type))),
            front,
            margin: medium.printer.margin * INCH,
            barcode: (has_barcode || medium.printer.adds_barcode).then_some([
                right - code.width,
                bottom - code.height,
                code.width,
                code.height,
            ]),
            clear_of_fold,
        }
    }

    pub fn bound(self, binding: Binding) -> Self {
        Self { binding, ..self }
    }

    fn placed(&self, area: Area) -> Area {
        match self.binding {
            Binding::Left => area,
            Binding::Right => {
                Area { left: self.width - area.right, right: self.width - area.left, ..area }
            }
        }
    }

    fn between(&self, left: f64, right: f64) -> Area {
        let top = self.bleed + self.margin;
        self.placed(Area { left, top, right, bottom: self.height - top })
    }

    /// Where words may stand.
    pub fn panels(&self) -> Vec<Area> {
        let panel = |left| self.between(left + self.margin, left + self.panel_width - self.margin);
        let clear = self.clear_of_fold;
        let spine = self.between(self.front - self.spine + clear, self.front - clear);
        let others = [self.has_back.then(|| panel(self.bleed)), self.spine_type.map(|_| spine)];
        others.into_iter().flatten().chain([panel(self.front)]).collect()
    }

    /// The size of artwork that fills the front or the whole spread, bleed included. Where only a
    /// front is printed, artwork for a spread is taken to have a back of the same size.
    pub fn filled(&self, is_spread: bool) -> Paper {
        let width = match (is_spread, self.has_back) {
            (false, _) => self.width - self.front,
            (true, true) => self.width,
            (true, false) => 2.0 * self.width,
        };
        Paper { width, height: self.height }
    }

    /// Where the title and the author's name go on the front, and the words of the spine.
    pub fn lettered_areas(&self) -> [Area; 3] {
        let front = self.between(self.front + self.margin, self.width - self.margin);
        let title = Area { bottom: 0.33 * self.height, ..front };
        [title, Area { top: 0.8 * self.height, ..front }, self.spine_area()]
    }

    pub fn spine_area(&self) -> Area {
        self.between(self.front - self.spine, self.front)
    }

    pub fn barcode_area(&self) -> Option<Area> {
        let [left, top, width, height] = self.barcode?;
        Some(self.placed(Area { left, top, right: left + width, bottom: top + height }))
    }
}

/// A picture of the author's, which can be printed.
pub struct CoverImage {
    pub bytes: Bytes,
    /// Its width over its height.
    pub shape: f64,
}

impl CoverImage {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let bytes = assets::read(path)?;
        let shape = match ImageFormat::detect(&bytes) {
            Some(ImageFormat::Raster(RasterFormat::Exchange(format))) => {
                let image = RasterImage::plain(bytes.clone(), format).ok();
                image.map(|image| f64::from(image.width()) / f64::from(image.height()))
            }
            Some(ImageFormat::Vector(VectorFormat::Svg)) => {
                SvgImage::new(bytes.clone()).ok().map(|image| image.width() / image.height())
            }
            _ => None,
        };
        shape.map(|shape| Self { bytes, shape }).ok_or_else(|| {
            let fix = "save it as a JPEG, a PNG, or an SVG that links to no other file";
            Fault::in_file(path, "this is not a picture that can be printed", fix)
        })
    }
}

/// The position of the puzzle that the author chose, or else a squarish one with many figures in
/// it. That one must be `legible` on the cover.
pub fn scene(
    model: &Model,
    legible: impl Fn(&Scene) -> bool,
) -> Result<Option<(Scene, String)>, Fault> {
    let mut scenes = model.entries().filter_map(|entry| {
        let diagram = entry.presentation.posed_diagrams().next()?;
        Some((entry, (model.figures.scene(diagram.figure).cropped(), diagram.description.clone())))
    });
    let Some((path, place)) = &model.design.cover.puzzle else {
        let merit = |scene: &Scene| {
            let size = scene.size();
            let interest =
                |mark: &Mark| if matches!(mark.primitive, Primitive::Polygon(_)) { 6 } else { 1 };
            let interest: u32 = scene.marks.iter().map(interest).sum();
            (size.x.min(size.y) / size.x.max(size.y)).powi(3) * f64::from(interest.min(100))
        };
        let scenes = scenes.map(|(_, scene)| scene).filter(|(scene, _)| legible(scene));
        return Ok(
            scenes.reduce(|best, next| if merit(&next.0) > merit(&best.0) { next } else { best })
        );
    };
    let wanted = path.canonicalize().ok();
    match scenes.find(|(entry, _)| entry.path.canonicalize().ok() == wanted) {
        Some((_, scene)) => Ok(Some(scene)),
        None => Err(Fault::at(
            place,
            "the cover's puzzle is not in the book, or has no diagram",
            "name a puzzle file that a chapter lists",
        )),
    }
}
