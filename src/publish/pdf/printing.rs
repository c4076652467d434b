//! The interior and the cover that go to a printer.

use std::collections::BTreeMap;
use std::path::Path;

use minijinja::context;
use minijinja::value::Serde;

use super::artwork::{self, Placing};
use super::barcode::Barcode;
use super::builder::PdfBuilder;
use super::cover::{self, CoverImage, Spread};
use super::page::Page;
use super::pictures::Illustrator;
use super::preflight::Preflight;
use super::printer::Medium;
use super::sheets;
use super::typeset::{Tagging, Typesetter};
use crate::book::design::{Artwork, INCH, Profile};
use crate::input::Fault;

const MOST_PAGES_TO_FOLD: usize = 80;

impl<'a> PdfBuilder<'a> {
    pub fn print(&mut self, profile: Profile) -> Result<(), Vec<Fault>> {
        let medium = Medium::print(profile, self.design).map_err(|(message, fix)| {
            vec![Fault::in_file(&self.model.origin.file, message, fix)]
        })?;
        let artwork = self.artwork().map_err(|fault| vec![fault])?;
        let file = artwork.map(|artwork| &artwork.file).or(self.design.cover.picture.as_ref());
        let picture = file.map(|file| CoverImage::read(file)).transpose().map_err(|it| vec![it])?;
        let (inner, mut interior, page) = self.pages(&medium)?;
        let count = interior.pages().len();
        let barcode = self.barcode(&medium, count);
        let spread =
            Spread::new(&medium, count, self.design.stock, page.smallest, barcode.is_some())
                .bound(self.binding);
        let with = |placing| {
            self.cover(&medium, page, &spread, picture.as_ref(), placing).map_err(|it| vec![it])
        };
        let mut outer = with(artwork.map(|artwork| Placing::bare(artwork, &spread)))?;
        if let Some(artwork) = artwork.filter(|artwork| artwork.has_lettering) {
            outer = with(Some(Placing::lettered(artwork, &spread, &outer.lay_out()?)))?;
        }
        let mut cover = outer.lay_out()?;
        let check = || Preflight::new(&medium, page.smallest);
        let mut faults =
            check().interior(&interior, self.model, self.binding).faults("interior.pdf");
        faults.extend(check().cover(&cover, &spread).faults("cover.pdf"));
        if let Some((artwork, picture)) = artwork.zip(picture) {
            faults.extend(artwork::misfit(artwork, picture.shape, &spread));
            let size = artwork::wanted_size(artwork, &spread);
            self.made.notes.push(format!("the cover's artwork fills {size}"));
        }
        if faults.iter().any(Fault::is_error) {
            return Err(faults);
        }
        // It is added to the finished cover, so that it is there whatever a theme does.
        if let Some((barcode, place)) = barcode.zip(spread.barcode_area()) {
            let cover_values = context! { barcode => Serde(barcode), spread => Serde(&spread) };
            let pictures = Illustrator::new(page, &self.fonts.text);
            let label = self
                .typesetter(
                    "barcode.typ",
                    &medium,
                    page,
                    pictures,
                    context! { cover => cover_values },
                    BTreeMap::new(),
                )
                .map_err(|fault| vec![fault])?;
            cover = sheets::overlaid(&cover, &label.lay_out()?, place.left, place.top);
        }
        let mut note = format!(
            "preflight passed for {}: {count} pages of {} in",
            medium.printer.name, medium.trim
        );
        if spread.spine > 0.0 {
            note += &format!(", with a spine of {:.3} in", spread.spine / INCH);
        }
        if profile == Profile::Booklet {
            interior = sheets::folded(&interior, self.binding);
            note += "; print on both sides, turning on the short edge";
            if count > MOST_PAGES_TO_FOLD {
                let message = format!("{} sheets are too thick to fold well", count / 4);
                let fix = "make several booklets, or use --print a4 or --print letter";
                faults.push(Fault::in_file(Path::new("interior.pdf"), message, fix).into_warning());
            }
        }
        self.made.warnings.extend(faults);
        self.made.notes.push(note);
        for (name, typesetter, document) in
            [("cover.pdf", outer, cover), ("interior.pdf", inner, interior)]
        {
            let pdf = typesetter.export(&document, Tagging::None, self.date)?;
            self.made.output.documents.insert(name.into(), self.binding.declared_in(pdf));
            self.keep(&typesetter);
        }
        Ok(())
    }

    /// The barcode to draw, if the book is bound by a printer that adds none.
    fn barcode(&mut self, medium: &Medium, pages: usize) -> Option<Barcode> {
        if medium.printer.adds_barcode || medium.spine(pages, self.design.stock).is_none() {
            return None;
        }
        let Some(isbn) = &self.design.isbn else {
            self.made.notes.push("the cover has no barcode, because the book has no `isbn`".into());
            return None;
        };
        Barcode::new(isbn).or_else(|| {
            let message = "the cover has no barcode, because an ISBN begins with 978 or 979";
            let fault = Fault::in_file(&self.model.origin.file, message, "copy the `isbn` again");
            self.made.warnings.push(fault.into_warning());
            None
        })
    }

    /// The book's artwork, unless its theme cannot print any.
    pub fn artwork(&mut self) -> Result<Option<&'a Artwork>, Fault> {
        let Some(artwork) = &self.design.cover.artwork else { return Ok(None) };
        let obstacles = artwork::obstacles(&self.theme)?;
        let artwork = obstacles.is_empty().then_some(artwork);
        self.made.warnings.extend(obstacles);
        Ok(artwork)
    }

    pub fn cover(
        &self,
        medium: &Medium,
        page: Page,
        spread: &Spread,
        picture: Option<&CoverImage>,
        artwork: Option<Placing>,
    ) -> Result<Typesetter, Fault> {
        let mut pictures = Illustrator::new(page, &self.fonts.text);
        let (width, height) = (0.6 * page.width, 0.38 * page.height);
        let diagram = cover::scene(self.model, |scene| {
            let (scale, size) = (scene.least_scale(page.smallest, false), scene.size());
            scale * size.x <= width && scale * size.y <= height
        })?
        .map(|(scene, alt)| pictures.fitted(&scene, &alt, width, height));
        let cover = &self.design.cover;
        let cover = context! {
            spread => Serde(spread),
            diagram => Serde(diagram),
            has_picture => picture.is_some(),
            artwork => Serde(artwork),
            text => Serde(&self.model.texts.back_cover),
            colour => Serde(&cover.colour),
        };
        let files = picture.iter().map(|it| ("cover-picture".into(), it.bytes.clone())).collect();
        self.typesetter("cover.typ", medium, page, pictures, context! { cover }, files)
    }
}
