//! The printer's rules, checked against the laid-out pages.

use std::collections::BTreeMap;
use std::path::Path;

use typst::foundations::{NativeElement, StyleChain, Value};
use typst::introspection::{Introspector, Location, MetadataElem, Tag};
use typst::layout::Transform;
use typst::math::EquationElem;
use typst::model::HeadingElem;
use typst_layout::PagedDocument;

use super::binding::Binding;
use super::cover::Spread;
use super::ink::{Area, Ink, survey};
use super::printer::{self, Medium};
use super::{diagrams, plates};
use crate::book::Model;
use crate::book::design::{INCH, Paper};
use crate::input::Fault;

const MOST_PAGES_NAMED: usize = 8;
const LONGEST_QUOTE: usize = 40;
/// Lengths are rounded on their way into a drawing.
const ROUNDING: f64 = 0.004;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    TooFewPages,
    TooManyPages,
    Trim,
    Overflow,
    Gutter,
    Margin,
    Spine,
    Barcode,
    Type,
    Character,
    Line,
    Fill,
    Transparency,
    Link,
    Bookmark,
    Resolution,
    Names,
    Cells,
    Diagram,
}

impl Rule {
    fn fix(self) -> &'static str {
        match self {
            Self::TooFewPages => {
                "add puzzles; add ruled pages with `notes = 4` in book.toml; or use --print booklet"
            }
            Self::TooManyPages => "use another trim or white paper, or make two volumes",
            Self::Trim => "leave the page's size to `trim`, and do not set it in the theme",
            Self::Overflow => "shorten or break what is too long, or use a larger page",
            Self::Gutter | Self::Margin => {
                "shorten or break what is too long, use a larger page, or widen the theme's margins"
            }
            Self::Spine => "shorten the title, or keep the theme's words off the spine",
            Self::Barcode => "shorten the `text` of [cover]",
            Self::Type => {
                "if it is in a diagram, shorten the label or use a larger page; or enlarge it in the theme or the picture"
            }
            Self::Character => {
                "add a font that has it to `fonts` in book.toml, or use another character"
            }
            Self::Line => "thicken it in the theme or the picture",
            Self::Fill => "darken it in the theme or the picture",
            Self::Transparency => {
                "save the picture as a JPEG, or use solid colours in it and in the theme"
            }
            Self::Link | Self::Bookmark => "in the theme, make these only when `print` is false",
            Self::Resolution => "use a picture with more pixels, or give it a smaller width",
            Self::Names => "use a larger page, or shorter names",
            Self::Cells => "use a larger page, a smaller grid, or a lower `per_page` in [grid]",
            Self::Diagram => "in the theme's puzzle.typ.j2, draw the start and each position posed",
        }
    }

    /// Whether the rule applies to the screen PDF too. The other rules matter only to a printer.
    fn holds_on_screen(self) -> bool {
        matches!(self, Self::Overflow | Self::Type | Self::Character | Self::Names | Self::Diagram)
            || self == Self::Cells
    }

    fn is_only_advice(self) -> bool {
        matches!(self, Self::Resolution | Self::Names | Self::Cells)
    }
}

/// For each broken rule, the first thing that broke it, and every page on which it is broken.
pub struct Preflight<'a> {
    medium: &'a Medium,
    smallest_type: f64,
    broken: BTreeMap<Rule, (String, Vec<usize>)>,
    /// The file of each of the author's pictures, by its description.
    pictures: BTreeMap<String, String>,
    /// The author's picture, and the formula, within which the ink now is.
    picture: Option<String>,
    formula: Option<Location>,
}

fn inches(length: f64) -> f64 {
    (length / INCH * 1000.0).round() / 1000.0
}

fn quoted(text: &str) -> String {
    format!("`{}`", text.trim().chars().take(LONGEST_QUOTE).collect::<String>())
}

impl<'a> Preflight<'a> {
    pub fn new(medium: &'a Medium, smallest_type: f64) -> Self {
        let (broken, pictures, picture, formula) = Default::default();
        Self { medium, smallest_type, broken, pictures, picture, formula }
    }

    /// Notes that `rule` is broken, unless it matters only to a printer and this is for the screen.
    fn record(&mut self, rule: Rule, page: Option<usize>, message: impl FnOnce() -> String) {
        if self.medium.profile.is_some() || rule.holds_on_screen() {
            let (_, pages) = self.broken.entry(rule).or_insert_with(|| (message(), Vec::new()));
            pages.extend(page.filter(|page| pages.last() != Some(page)));
        }
    }

    pub fn breaks(&self, rule: Rule) -> bool {
        self.broken.contains_key(&rule)
    }

    pub fn interior(mut self, document: &PagedDocument, model: &Model, binding: Binding) -> Self {
        let (medium, count) = (self.medium, document.pages().len());
        let (name, fewest) = (medium.printer.name, medium.printer.fewest_pages);
        let (most, trim) = (medium.most_pages(), medium.trim);
        if !(fewest..=most).contains(&count) {
            let rule = if count < fewest { Rule::TooFewPages } else { Rule::TooManyPages };
            self.record(rule, None, || {
                format!("there are {count} pages, and {name} takes {fewest} to {most} at {trim} in")
            });
        }
        self.pictures = plates::by_description(model, document);
        let (margin, gutter) = (medium.printer.margin * INCH, medium.gutter(count));
        let whole = Area { left: 0.0, top: 0.0, right: trim.width, bottom: trim.height };
        for (page, number) in document.pages().iter().zip(1..) {
            self.size(page, trim, Some(number));
            let is_bound_left = binding.has_gutter_on_the_left(number);
            let (left, right) = if is_bound_left { (gutter, margin) } else { (margin, gutter) };
            let safe =
                Area { left, top: margin, right: trim.width - right, bottom: trim.height - margin };
            survey(&page.frame, Transform::identity(), &mut |ink| {
                let stray = match &ink {
                    Ink::Text(words) => words
                        .area_unless(|area| safe.holds(area))
                        .map(|at| (at, quoted(words.text()))),
                    Ink::Patch(at) if !safe.holds(at) => Some((*at, "a picture or a rule".into())),
                    _ => None,
                };
                let Some((at, what)) = stray else { return self.quality(&ink, Some(number)) };
                let inside = if is_bound_left { at.left } else { trim.width - at.right };
                let (rule, message) = if !whole.holds(&at) {
                    (Rule::Overflow, "overflows the page".into())
                } else if inside < gutter {
                    let least = inches(gutter);
                    (
                        Rule::Gutter,
                        format!("is in the gutter, which is {least} in for {count} pages"),
                    )
                } else {
                    (Rule::Margin, format!("is in the margin, which is {} in", inches(margin)))
                };
                self.record(rule, Some(number), || format!("{what} {message}"));
            });
        }
        self.bookmarks(document);
        self.unnamed_diagrams_and_cramped_cells(document);
        for (entry, page) in diagrams::missing(model, document) {
            self.record(Rule::Diagram, page, || {
                format!("a diagram of {} is not drawn", quoted(&entry.title))
            });
        }
        self
    }

    pub fn cover(mut self, document: &PagedDocument, spread: &Spread) -> Self {
        let count = document.pages().len();
        if count != 1 {
            self.record(Rule::Overflow, None, || format!("the cover runs to {count} pages"));
        }
        let (panels, barcode) = (spread.panels(), spread.barcode_area());
        for page in document.pages() {
            self.size(page, Paper { width: spread.width, height: spread.height }, None);
            survey(&page.frame, Transform::identity(), &mut |ink| {
                let Ink::Text(words) = &ink else { return self.quality(&ink, None) };
                let what = || quoted(words.text());
                match words.area_unless(|at| panels.iter().any(|panel| panel.holds(at))) {
                    Some(at) if spread.spine_area().meets(&at) => {
                        self.record(Rule::Spine, None, || {
                            format!("{} is on or near a fold", what())
                        });
                    }
                    Some(_) => {
                        self.record(Rule::Margin, None, || format!("{} is in the margin", what()))
                    }
                    None => {}
                }
                if words.area_unless(|at| barcode.is_none_or(|code| !code.meets(at))).is_some() {
                    self.record(Rule::Barcode, None, || {
                        format!("{} is where the barcode goes", what())
                    });
                }
            });
        }
        self.bookmarks(document);
        self
    }

    fn size(&mut self, page: &typst_layout::Page, wanted: Paper, number: Option<usize>) {
        let (width, height) = (page.frame.width().to_pt(), page.frame.height().to_pt());
        if (width - wanted.width).abs().max((height - wanted.height).abs()) > ROUNDING {
            let found = Paper { width, height };
            self.record(Rule::Trim, number, || format!("the page is {found} in, and not {wanted}"));
        }
    }

    fn bookmarks(&mut self, document: &PagedDocument) {
        let (introspector, styles) = (document.introspector(), StyleChain::default());
        for element in introspector.query(&HeadingElem::ELEM.select()) {
            if let Some(heading) = element.to_packed::<HeadingElem>()
                && heading.bookmarked.get(styles).unwrap_or_else(|| heading.outlined.get(styles))
            {
                let page = element.location().and_then(|at| introspector.page(at));
                self.record(Rule::Bookmark, page.map(usize::from), || "there is a bookmark".into());
            }
        }
    }

    /// Finds the diagrams that had no room for their names, and the grids whose cells are too
    /// small. `diagrams.typ` and `grid/grids.typ` leave a marker beside each.
    fn unnamed_diagrams_and_cramped_cells(&mut self, document: &PagedDocument) {
        let introspector = document.introspector();
        for element in introspector.query(&MetadataElem::ELEM.select()) {
            let Some(Value::Str(mark)) = element.to_packed::<MetadataElem>().map(|it| &it.value)
            else {
                continue;
            };
            let page = element.location().and_then(|at| introspector.page(at));
            if let Some(message) = mark.as_str().strip_prefix("cramped: ") {
                self.record(Rule::Cells, page.map(usize::from), || message.into());
            } else if let Some(name) = mark.as_str().strip_prefix("unnamed: ") {
                self.record(Rule::Names, page.map(usize::from), || {
                    format!("a diagram has no room for the name `{name}`, so it has no names")
                });
            }
        }
    }

    fn quality(&mut self, ink: &Ink, page: Option<usize>) {
        let (least, thinnest) = (self.smallest_type, printer::THINNEST_LINE);
        let (rule, message) = match *ink {
            Ink::Picture(alt) => return self.picture = self.pictures.get(alt).cloned(),
            Ink::EndOfPicture => return self.picture = None,
            Ink::Tag(tag) => return self.follow_formulas(tag),
            // The bar of a fraction is a part of the type, and as thick as its other strokes.
            Ink::Line(_) if self.formula.is_some() => return,
            Ink::Type { size, text } if size < least - ROUNDING && !text.trim().is_empty() => (
                Rule::Type,
                format!(
                    "{} is in type of {size:.2} pt, and the minimum is {least} pt",
                    quoted(text)
                ),
            ),
            Ink::Missing(text) => {
                let code = text.chars().next().map_or(0, u32::from);
                (Rule::Character, format!("no font has the character `{text}` (U+{code:04X})"))
            }
            Ink::Line(width) if width < thinnest - ROUNDING => (
                Rule::Line,
                format!("a line is {width:.2} pt thick, and the minimum is {thinnest} pt"),
            ),
            Ink::Fill(share) if share > 0.0 && share < printer::LIGHTEST_FILL && page.is_some() => {
                let [share, least] = [share, printer::LIGHTEST_FILL].map(|share| share * 100.0);
                (
                    Rule::Fill,
                    format!("a fill has {share:.0}% of ink, and the minimum is {least:.0}%"),
                )
            }
            Ink::Transparency => (Rule::Transparency, "something is transparent".into()),
            Ink::Link => (Rule::Link, "there is a link".into()),
            Ink::DotsPerInch(dots) if dots.round() < printer::LEAST_DOTS_PER_INCH => (
                Rule::Resolution,
                format!("a picture has {dots:.0} dots per inch, and will look blurred"),
            ),
            _ => return,
        };
        let within = self.picture.as_ref().map(|file| format!("in {file}, ")).unwrap_or_default();
        self.record(rule, page, || within + &message);
    }

    fn follow_formulas(&mut self, tag: &Tag) {
        match tag {
            Tag::Start(element, _) if element.is::<EquationElem>() => {
                self.formula.get_or_insert(tag.location());
            }
            Tag::End(..) if self.formula == Some(tag.location()) => self.formula = None,
            _ => {}
        }
    }

    /// Anything that a printer would refuse is an error. For the screen PDF, everything is a
    /// warning.
    pub fn faults(&self, file: &str) -> Vec<Fault> {
        let fault = |(&rule, (message, pages)): (&Rule, &(String, Vec<usize>))| {
            let message = match &pages[..] {
                [] => message.clone(),
                [page] => format!("page {page}: {message}"),
                [page, others @ ..] => {
                    let named: Vec<String> =
                        others.iter().take(MOST_PAGES_NAMED).map(usize::to_string).collect();
                    let more = if others.len() > MOST_PAGES_NAMED { ", …" } else { "" };
                    format!("page {page}: {message} (also on {}{more})", named.join(", "))
                }
            };
            let fault = Fault::in_file(Path::new(file), message, rule.fix());
            let is_refused = self.medium.profile.is_some() && !rule.is_only_advice();
            if is_refused { fault } else { fault.into_warning() }
        };
        self.broken.iter().map(fault).collect()
    }
}
