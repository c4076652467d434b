//! Grids that a reader writes on: how many go on a page, and how large each is. Each is drawn
//! once, at the size that is chosen here, so that a book of thousands needs no measuring.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::lists::Columns;
use super::page::Page;
use super::pictures::{Illustrator, SizedDiagram};
use crate::book::design::INCH;
use crate::diagram::{Mark, Primitive, Role, Scene};
use crate::presentation::List;

const MILLIMETRE: f64 = INCH / 25.4;
/// The cells of a set, unless the author asks for more grids to a page.
const COMFORTABLE_CELL: f64 = 7.0 * MILLIMETRE;
/// A cell for one letter gains nothing by being larger.
const LARGEST_WITH_LISTS: f64 = 11.0 * MILLIMETRE;
/// No grid shares a page if its cells would be smaller.
const PENCIL_CELL: f64 = 5.0 * MILLIMETRE;
/// A grid that fills a page with smaller cells than these gets a warning.
const TINY_CELL: f64 = 3.5 * MILLIMETRE;
/// Type that is more than this share of its cell looks crowded.
const FULLEST_CELL: f64 = 0.7;
const FULLEST_SOLVED_CELL: f64 = 0.85;
/// Columns and rows, for 6, 4, 2 and 1 to a page.
const PAGES: [(usize, usize); 4] = [(2, 3), (2, 2), (1, 2), (1, 1)];
const USUAL_PER_PAGE: usize = 4;
/// The shares of a page's height that a grid takes under its own title, if its cells allow.
const SHARE_OF_ONE: f64 = 0.47;
const SHARE_OF_A_SMALL_ONE: f64 = 0.35;
/// Grids with no frame, such as Slitherlinks, would look like one if only the usual gap parted them.
const CELLS_BETWEEN_FRAMELESS: f64 = 1.0;
/// A generous width for a letter of a note, in ems.
const LETTER: f64 = 0.52;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GridPurpose {
    /// The one grid of a puzzle.
    Puzzle,
    /// The same, where it is to share its page with another puzzle or a chapter's heading.
    SmallPuzzle,
    /// Grids that share pages evenly.
    Set,
    Example,
    /// One of the diagrams of a worked solution.
    Step,
    /// These may leave out their optional clues.
    Solution,
}

pub struct Grid {
    pub scene: Scene,
    pub description: String,
    /// How many letters are printed below it.
    pub note: usize,
    pub lists: Vec<List>,
}

#[derive(Serialize)]
pub struct Row {
    /// The index of its first grid.
    first: usize,
    /// It may have fewer pictures than this.
    columns: usize,
    /// Its share of a page, in points, or 0 if it takes only what it needs.
    height: f64,
    /// Between it and the next row, and between its columns.
    gap: f64,
    pictures: Vec<SizedDiagram>,
    /// What is listed below each picture.
    lists: Vec<Option<Columns>>,
    /// For preflight to report.
    warning: Option<String>,
}

/// Where one grid goes.
#[derive(Clone, Copy)]
struct Place {
    columns: usize,
    rows: usize,
    /// Points to a cell.
    scale: f64,
    turned: bool,
    /// Whether its lists run on to another page.
    runs_on: bool,
}

struct Sizer {
    page: Page,
    purpose: GridPurpose,
    per_page: Option<usize>,
    is_alone: bool,
}

pub fn rows(
    pictures: &mut Illustrator,
    grids: &[Grid],
    purpose: GridPurpose,
    per_page: Option<usize>,
) -> Vec<Row> {
    let sizer = Sizer { page: pictures.page(), purpose, per_page, is_alone: grids.len() == 1 };
    let mut places: Vec<Place> = grids.iter().map(|grid| sizer.place(grid)).collect();
    // An example and its solution are compared cell by cell, so they have one size.
    let by_need =
        |a: &Place, b: &Place| b.columns.cmp(&a.columns).then(a.scale.total_cmp(&b.scale));
    if let (GridPurpose::Example, Some(largest)) = (purpose, places.iter().copied().max_by(by_need))
    {
        let fitted = |grid| sizer.fitted(grid, (largest.columns, 1), false).scale;
        places.fill(Place {
            scale: grids.iter().map(fitted).fold(largest.scale, f64::min),
            ..largest
        });
    }
    let mut rows: Vec<Row> = Vec::new();
    for (first, (grid, place)) in grids.iter().zip(places).enumerate() {
        let height = if purpose == GridPurpose::Set { sizer.share(place.rows) } else { 0.0 };
        let (columns, gap) = (place.columns, sizer.gap());
        let has_room = |row: &Row| {
            (row.columns, row.height) == (columns, height) && row.pictures.len() < columns
        };
        if !rows.last().is_some_and(has_room) {
            let (pictures, lists) = (Vec::new(), Vec::new());
            rows.push(Row { first, columns, height, gap, pictures, lists, warning: None });
        }
        let row = rows.last_mut().expect("there is a row by now");
        let mut picture =
            pictures.draw(&sizer.tidied(&grid.scene, place), &grid.description, place.scale);
        picture.turned = place.turned;
        row.pictures.push(picture);
        row.lists.push(sizer.lists(grid, columns).map(|mut lists| {
            lists.runs_on = place.runs_on;
            lists
        }));
        row.warning = row.warning.take().or_else(|| sizer.warning(grid, place));
    }
    rows
}

impl Sizer {
    fn gap(&self) -> f64 {
        if self.purpose == GridPurpose::Solution { 11.0 } else { 18.0 }
    }

    /// The height of each of so many rows on a page.
    fn share(&self, rows: usize) -> f64 {
        (self.page.text_height - 2.0 + self.gap()) / rows as f64 - self.gap()
    }

    /// The width of each of so many columns on a page.
    fn width(&self, columns: usize) -> f64 {
        (self.page.text_width + self.gap()) / columns as f64 - self.gap()
    }

    fn lists(&self, grid: &Grid, columns: usize) -> Option<Columns> {
        Columns::new(&grid.lists, self.width(columns) / self.page.small)
    }

    /// The largest that a grid can be, with a line for its number and room for its note and lists.
    fn fitted(&self, grid: &Grid, (columns, rows): (usize, usize), turned: bool) -> Place {
        let (page, width) = (self.page, self.width(columns));
        let lines = (grid.note as f64 * LETTER * page.small / width).ceil();
        let trimmings = match self.purpose {
            GridPurpose::Puzzle | GridPurpose::SmallPuzzle if grid.lists.is_empty() => {
                3.0 * page.line
            }
            // A grid with lists may fill its page, where its title must go too.
            GridPurpose::Puzzle | GridPurpose::SmallPuzzle => 8.0 * page.line,
            _ => 1.6 * page.small,
        };
        let note = if lines > 0.0 { (1.3 * lines + 0.6) * page.small } else { 0.0 };
        // A long note runs on to the next page before it takes a whole page's grid down with it.
        let note = if rows == 1 { note.min(0.25 * page.text_height) } else { note };
        let lists = self.lists(grid, columns).map_or(0.0, |it| (it.height + 1.3) * page.small);
        let (height, size) = (self.share(rows) - trimmings - note - lists, grid.scene.size());
        let (across, down) = if turned { (size.y, size.x) } else { (size.x, size.y) };
        let has_frame = grid.scene.backdrop.iter().any(|mark| mark.role == Role::Border);
        let across = across + if columns > 1 && !has_frame { CELLS_BETWEEN_FRAMELESS } else { 0.0 };
        Place { columns, rows, scale: (width / across).min(height / down), turned, runs_on: false }
    }

    /// A grid with a page to itself. `needed` is the least scale at which it can be used.
    fn on_a_page(&self, grid: &Grid, needed: f64) -> Place {
        let [upright, turned] = [false, true].map(|turned| self.fitted(grid, (1, 1), turned));
        let widest = self.width(1) / grid.scene.size().x;
        if !grid.lists.is_empty() && upright.scale < needed.max(PENCIL_CELL).min(widest) {
            let (scene, description) = (grid.scene.clone(), String::new());
            let bare =
                self.on_a_page(&Grid { scene, description, lists: Vec::new(), ..*grid }, needed);
            let scale = bare.scale.min(needed.max(COMFORTABLE_CELL));
            return Place { scale, runs_on: true, ..bare };
        }
        if upright.scale < needed && turned.scale > upright.scale { turned } else { upright }
    }

    fn place(&self, grid: &Grid) -> Place {
        let page = self.page;
        let legible = grid.scene.least_scale(page.smallest, self.purpose != GridPurpose::Solution);
        let clear = legible.max(page.smallest / FULLEST_CELL);
        let (least, largest) = match (self.purpose, self.per_page) {
            (GridPurpose::Set, Some(_)) => (PENCIL_CELL, 16.0 * MILLIMETRE),
            (GridPurpose::Set | GridPurpose::Puzzle | GridPurpose::SmallPuzzle, _) => {
                (COMFORTABLE_CELL, 13.0 * MILLIMETRE)
            }
            (GridPurpose::Example | GridPurpose::Step, _) => (4.5 * MILLIMETRE, 5.5 * MILLIMETRE),
            (GridPurpose::Solution, _) => (3.5 * MILLIMETRE, 5.0 * MILLIMETRE),
        };
        let least = least.max(clear);
        let most_on_a_page = self.per_page.unwrap_or(USUAL_PER_PAGE);
        let choices: Vec<(usize, usize)> = match self.purpose {
            GridPurpose::Puzzle | GridPurpose::SmallPuzzle | GridPurpose::Step => Vec::new(),
            GridPurpose::Solution if self.is_alone => Vec::new(),
            GridPurpose::Set => {
                PAGES.into_iter().filter(|it| it.0 * it.1 <= most_on_a_page).collect()
            }
            GridPurpose::Example => vec![(2, 1)],
            GridPurpose::Solution => vec![(4, 1), (3, 1), (2, 1)],
        };
        let mut places = choices.into_iter().map(|choice| self.fitted(grid, choice, false));
        // In large print, a tighter solution is better than one that leaves half its page empty.
        let halved = || {
            let place = self.fitted(grid, (1, 2), false);
            let tightest = legible.max(TINY_CELL).max(page.smallest / FULLEST_SOLVED_CELL);
            let suits =
                self.purpose == GridPurpose::Solution && !self.is_alone && place.scale >= tightest;
            suits.then_some(place)
        };
        let place =
            places.find(|place| place.scale >= least).or_else(halved).unwrap_or_else(|| {
                let needed = if self.purpose == GridPurpose::Solution {
                    legible
                } else {
                    legible.max(TINY_CELL)
                };
                self.on_a_page(grid, needed)
            });
        let largest = match self.purpose {
            _ if !grid.lists.is_empty() => largest.min(LARGEST_WITH_LISTS),
            GridPurpose::Puzzle => {
                largest.min(SHARE_OF_ONE * page.text_height / grid.scene.size().y)
            }
            GridPurpose::SmallPuzzle => {
                largest.min(SHARE_OF_A_SMALL_ONE * page.text_height / grid.scene.size().y)
            }
            _ => largest,
        };
        // Small clues in corners need more than their least, to leave room for what is written.
        let roomy = match self.purpose {
            GridPurpose::Solution | GridPurpose::Example | GridPurpose::Step => least,
            _ => least.max(1.25 * legible),
        };
        Place { scale: place.scale.min(largest.max(roomy)), ..place }
    }

    /// A solution that is too small for the clues of its cages is clearer without the cages.
    fn tidied<'s>(&self, scene: &'s Scene, place: Place) -> Cow<'s, Scene> {
        let has_room = scene.least_scale(self.page.smallest, true) <= place.scale + 1e-6;
        if has_room || scene.tightest_name().is_none() {
            return Cow::Borrowed(scene);
        }
        let is_of_a_cage = |mark: &Mark| {
            matches!(
                (mark.role, &mark.primitive),
                (Role::Dashed, _) | (Role::Paper, Primitive::Polygon(_))
            )
        };
        let mut scene = scene.clone();
        scene.backdrop.retain(|mark| !is_of_a_cage(mark));
        Cow::Owned(scene)
    }

    fn warning(&self, grid: &Grid, place: Place) -> Option<String> {
        let printed = place.columns * place.rows;
        match self.per_page {
            _ if matches!(
                self.purpose,
                GridPurpose::Example | GridPurpose::Solution | GridPurpose::Step
            ) =>
            {
                None
            }
            _ if place.scale < grid.scene.least_scale(self.page.smallest, true) => {
                Some("a grid is too large for its clues to be read on a page of this size".into())
            }
            _ if place.scale < TINY_CELL => Some(format!(
                "a grid has cells of {:.1} mm, which are too small for a pencil",
                place.scale / MILLIMETRE
            )),
            Some(wanted) if self.purpose == GridPurpose::Set && printed < wanted => Some(format!(
                "at {wanted} to a page a grid would be too small, so it is printed at {printed} to a page"
            )),
            _ => None,
        }
    }
}
