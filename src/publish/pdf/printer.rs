//! The printers' rules, in one place so that they are easy to correct.

use crate::book::design::{Design, INCH, Paper, Profile, Stock};

const USUAL_PAPER: Paper = Paper::inches(6.0, 9.0);
pub const LARGE_PRINT: f64 = 16.0;
pub const SMALLEST_TYPE: f64 = 7.0;
pub const THINNEST_LINE: f64 = 0.75;
/// The share of ink in the lightest fill that prints evenly.
pub const LIGHTEST_FILL: f64 = 0.1;
pub const LEAST_DOTS_PER_INCH: f64 = 300.0;

pub const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
pub const CLEAR_OF_FOLD: f64 = 0.0625 * INCH;
pub const BARCODE: Paper = Paper::inches(2.0, 1.2);
/// From the spine and from the foot of the back cover.
pub const BARCODE_INSET: f64 = 0.25 * INCH;

/// Lengths are in inches.
pub struct Printer {
    pub name: &'static str,
    pub margin: f64,
    /// The least inside margin, up to each number of pages.
    gutters: &'static [(usize, f64)],
    pub fewest_pages: usize,
    most_pages: usize,
    /// The page count is a multiple of this.
    pub page_step: usize,
    pub page_bleed: f64,
    pub cover_bleed: f64,
    /// What each white or cream page adds to the spine, and what the cover does.
    spine: Option<(f64, f64, f64)>,
    /// Any size will do if none is listed.
    trims: &'static [(f64, f64)],
}

#[rustfmt::skip]
const KDP: Printer = Printer {
    name: "KDP",
    margin: 0.25,
    gutters: &[(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)],
    fewest_pages: 24,
    most_pages: 828,
    page_step: 2,
    page_bleed: 0.0,
    cover_bleed: 0.125,
    spine: Some((0.002252, 0.0025, 0.0)),
    trims: &[
        (5.0, 8.0), (5.06, 7.81), (5.25, 8.0), (5.5, 8.5), (6.0, 9.0), (6.14, 9.21), (6.69, 9.61), (7.0, 10.0),
        (7.44, 9.69), (7.5, 9.25), (8.0, 10.0), (8.25, 6.0), (8.25, 8.25), (8.5, 8.5), (8.5, 11.0), (8.27, 11.69),
    ],
};
const KDP_MOST_PAGES_AT_LETTER_SIZE: usize = 590;

const LULU: Printer = Printer {
    name: "Lulu",
    margin: 0.5,
    gutters: &[(150, 0.7), (800, 0.8)],
    fewest_pages: 32,
    most_pages: 800,
    page_step: 2,
    page_bleed: 0.125,
    cover_bleed: 0.125,
    spine: Some((1.0 / 444.0, 1.0 / 444.0, 0.06)),
    trims: &[],
};

const HOME: Printer = Printer {
    name: "a home printer",
    margin: 0.25,
    gutters: &[(usize::MAX, 0.5)],
    fewest_pages: 1,
    most_pages: usize::MAX,
    page_step: 2,
    page_bleed: 0.0,
    cover_bleed: 0.0,
    spine: None,
    trims: &[],
};
const BOOKLET: Printer =
    Printer { name: "a folded booklet", gutters: &[(usize::MAX, 0.375)], page_step: 4, ..HOME };
const SCREEN: Printer =
    Printer { name: "the screen", gutters: &[(usize::MAX, 0.25)], page_step: 1, ..HOME };

/// One PDF of the book: whom it is for, and its size.
#[derive(Clone, Copy)]
pub struct Edition {
    /// Absent for the screen.
    pub profile: Option<Profile>,
    pub printer: &'static Printer,
    pub trim: Paper,
}

fn is_about(a: Paper, b: Paper) -> bool {
    (a.width - b.width).abs() < 2.0 && (a.height - b.height).abs() < 2.0
}

impl Edition {
    pub fn screen(design: &Design) -> Self {
        let trim = design.paper.or(design.trim).unwrap_or(USUAL_PAPER);
        Self { profile: None, printer: &SCREEN, trim }
    }

    /// Fails with what is wrong and the fix.
    pub fn print(profile: Profile, design: &Design) -> Result<Self, (String, String)> {
        let asked = design.trim.or(design.paper);
        let folded = |sheet: Paper| Paper { width: sheet.height / 2.0, height: sheet.width };
        let (printer, trim) = match profile {
            Profile::Kdp => (&KDP, asked.unwrap_or(USUAL_PAPER)),
            Profile::Lulu => (&LULU, asked.unwrap_or(USUAL_PAPER)),
            Profile::A4 => (&HOME, Paper::A4),
            Profile::Letter => (&HOME, Paper::LETTER),
            Profile::Booklet => {
                let is_letter = |paper| {
                    is_about(paper, Paper::LETTER) || is_about(paper, folded(Paper::LETTER))
                };
                let sheet = if asked.is_some_and(is_letter) { Paper::LETTER } else { Paper::A4 };
                (&BOOKLET, folded(sheet))
            }
        };
        let offered = printer.trims.iter().map(|&(width, height)| Paper::inches(width, height));
        let trim = match offered.clone().find(|&size| is_about(size, trim)) {
            Some(size) => size,
            None if printer.trims.is_empty() => trim,
            None => {
                let sizes: Vec<String> = offered.map(|size| size.to_string()).collect();
                return Err((
                    format!("{} has no trim size of {trim} in", printer.name),
                    format!("set `trim` or --trim to one of {}", sizes.join(", ")),
                ));
            }
        };
        Ok(Self { profile: Some(profile), printer, trim })
    }

    pub fn gutter(&self, pages: usize) -> f64 {
        let gutters = self.printer.gutters;
        let row = gutters.iter().find(|(most, _)| pages <= *most).or(gutters.last());
        row.map_or(0.0, |(_, gutter)| gutter * INCH)
    }

    pub fn most_pages(&self) -> usize {
        if self.profile == Some(Profile::Kdp) && self.trim == Paper::LETTER {
            KDP_MOST_PAGES_AT_LETTER_SIZE
        } else {
            self.printer.most_pages
        }
    }

    /// Absent unless the book is bound.
    pub fn spine(&self, pages: usize, stock: Stock) -> Option<f64> {
        let (white, cream, cover) = self.printer.spine?;
        Some((pages as f64 * if stock == Stock::White { white } else { cream } + cover) * INCH)
    }
}
