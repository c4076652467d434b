//! What the e-book takes from the printed book: its front cover, its fonts and its lists.

use minijinja::Value;
use minijinja::value::Serde;
use resvg::tiny_skia::Pixmap;
use typst_render::RenderOptions;

use super::artwork::Placing;
pub use super::assets::Fonts;
use super::binding::Binding;
use super::builder::PdfBuilder;
use super::cover::{CoverImage, Spread};
use super::matter::Matter;
use super::order::Order;
use super::page::Page;
use super::preflight::{Preflight, Rule};
use super::printer::Medium;
pub use super::typeset::source_date;
use super::with_a_large_stack;
use crate::book::Model;
use crate::book::design::{Design, INCH, Paper};
use crate::input::Fault;

const PIXELS_DOWN: f64 = 2560.0;
const HEIGHT: f64 = 8.0 * INCH;
/// Width over height. This is the shape that Kindle asks for.
const USUAL_SHAPE: f64 = 0.625;
/// Artwork that is narrower or wider than these is cut.
const SHAPES: (f64, f64) = (0.5, 1.4);
const PRINTERS_BLEED: f64 = 0.125 * INCH;

/// The imprint, the sources and the index, as the PDF's templates have them.
pub fn matter(model: &Model, this_year: Option<u64>) -> Value {
    Serde(Matter::new(model, &Order::whole(model), this_year)).into()
}

/// The front cover, and any warnings.
pub fn front_cover(model: &Model) -> Result<(Pixmap, Vec<Fault>), Vec<Fault>> {
    // The reader chooses the size of the type, so this is no large print edition.
    let design = Design { large_print: false, ..model.design.clone() };
    with_a_large_stack(|| {
        let mut builder = PdfBuilder::new(model, false).map_err(|it| vec![it])?;
        builder.design = &design;
        builder.binding = Binding::of(model.direction, &builder.theme).map_err(|it| vec![it])?.0;
        let cover = builder.front_cover()?;
        Ok((cover, builder.made.warnings))
    })
}

impl PdfBuilder<'_> {
    fn front_cover(&mut self) -> Result<Pixmap, Vec<Fault>> {
        let artwork = self.artwork().map_err(|fault| vec![fault])?;
        let file = artwork.map(|artwork| &artwork.file).or(self.design.cover.picture.as_ref());
        let picture = file.map(|file| CoverImage::read(file)).transpose().map_err(|it| vec![it])?;
        let filling = artwork.zip(picture.as_ref());
        // Artwork may have lettering of its own, so the cover takes its shape and cuts none of it.
        let shape = match filling {
            None => USUAL_SHAPE,
            Some((artwork, _)) if artwork.is_spread => self.shape_of_the_printed_front(),
            Some((_, picture)) => picture.shape,
        };
        let width = HEIGHT * shape.clamp(SHAPES.0, SHAPES.1);
        let medium = Medium::ebook_cover(Paper { width, height: HEIGHT });
        let page = Page::new(&medium, self.design, 0);
        let spread =
            Spread::new(&medium, 0, medium.stock, page.smallest, false).bound(self.binding);
        let lay_out = |placing: Option<Placing>| {
            // The back and the spine of a spread hang over the edge.
            let placing = placing.zip(filling).map(|(placing, (artwork, picture))| {
                let whole = if artwork.is_spread { picture.shape * spread.height } else { 0.0 };
                placing.across(whole.max(spread.width))
            });
            let cover = self.cover(&medium, page, &spread, picture.as_ref(), placing);
            cover.map_err(|fault| vec![fault])?.lay_out()
        };
        let mut cover = lay_out(artwork.map(|artwork| Placing::bare(artwork, &spread)))?;
        if let Some(artwork) = artwork.filter(|artwork| artwork.has_lettering) {
            cover = lay_out(Some(Placing::lettered(artwork, &spread, &cover)))?;
        }

        if Preflight::new(&medium, page.smallest).cover(&cover, &spread).breaks(Rule::Character) {
            let message = "the e-book's cover has a character that is in none of the book's fonts";
            let fault = Fault::in_file(&self.model.origin.file, message, "add a font to `fonts`");
            self.made.warnings.push(fault.into_warning());
        }
        let front = cover.pages().first().expect("Typst gives every document a page");
        let size = front.frame.size();
        let pixel_per_pt = (PIXELS_DOWN / size.y.to_pt().max(size.x.to_pt() / SHAPES.1)).into();
        Ok(typst_render::render(front, &RenderOptions { pixel_per_pt, ..RenderOptions::default() }))
    }

    /// With its bleed, which the artwork has too.
    fn shape_of_the_printed_front(&self) -> f64 {
        let trim = self.design.trim.unwrap_or(Medium::screen(self.design).trim);
        (trim.width + PRINTERS_BLEED) / (trim.height + 2.0 * PRINTERS_BLEED)
    }
}
