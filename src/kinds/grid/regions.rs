//! A grid that is divided into regions or cages.

use rustc_hash::FxHashMap;

use super::cells::{Cell, Cells, Offset, SIDES, Size};
use super::picture::Signs;
use super::{areas, describe, draw, picture};
use crate::diagram::{Mark, Role, xy};
use crate::input::Field;
use crate::text::{Words, fixed_words};

fixed_words! {
    grid_regions = "There are {count} regions, and these are their numbers, cell by cell." | "There is one region, and its cells have the number 1.";
    grid_no_region = "none";
}

/// In `Regions::of_cell`, a cell that is in no region.
pub const OUTSIDE: usize = usize::MAX;
/// How far a cage's dashed line is inside its cells.
const CAGE_INSET: f64 = 0.1;

/// Regions are numbered from zero, in the reading order of their first cells.
#[derive(Debug, Clone)]
pub struct Regions {
    pub of_cell: Cells<usize>,
    /// The cells of each region, in reading order.
    pub members: Vec<Vec<Cell>>,
}

impl Regions {
    /// Cells with the same name make a region, and those with `None` are `OUTSIDE`.
    pub fn new<T: Eq + std::hash::Hash>(size: Size, name: impl Fn(Cell) -> Option<T>) -> Self {
        let (mut numbers, mut members) = (FxHashMap::default(), Vec::<Vec<Cell>>::new());
        let of_cell = Cells::from_fn(size, |cell| {
            let Some(name) = name(cell) else { return OUTSIDE };
            let number = *numbers.entry(name).or_insert(members.len());
            members.resize_with(members.len().max(number + 1), Vec::new);
            members[number].push(cell);
            number
        });
        Self { of_cell, members }
    }

    /// The parts of the grid within which one can step from a cell to those that are `next` to it.
    pub fn flooded<I: IntoIterator<Item = Cell>>(size: Size, next: impl Fn(Cell) -> I) -> Self {
        let mut first_cells: Cells<Option<Cell>> = Cells::from_fn(size, |_| None);
        for area in areas::flood(size, size.cells(), next) {
            area.iter().for_each(|&cell| first_cells[cell] = Some(area[0]));
        }
        Self::new(size, |cell| first_cells[cell])
    }

    /// Reads a picture with the name of a region for every cell.
    pub fn read(field: Field, size: Option<Size>) -> Option<Self> {
        let read = |sign: &str| is_name(sign).then(|| Some(sign.to_owned()));
        let expected = "the name of the cell's region, in letters or digits";
        Self::in_one_piece(field, picture::read(field, size, Signs { expected, read: &read })?)
    }

    /// As `read`, but a cell with `.` or `#` is in no region. Elsewhere `0` is an empty cell, so
    /// it is a name only if its cage has one of the `totals`.
    pub fn read_with_gaps<T>(field: Field, totals: &Cells<Option<T>>) -> Option<Self> {
        let read = |sign: &str| match sign {
            "." | "#" => Some(None),
            _ => is_name(sign).then(|| Some(sign.to_owned())),
        };
        let expected = "the name of the cell's region in letters or digits, or `.` for none";
        let names = picture::read(field, Some(totals.size), Signs { expected, read: &read })?;
        for zero in ["0", "00"] {
            let is_zero = |cell: &Cell| names[*cell].as_deref() == Some(zero);
            let cells: Vec<Cell> = names.size.cells().filter(is_zero).collect();
            if !cells.is_empty() && cells.iter().all(|&cell| totals[cell].is_none()) {
                let message = format!("has `{zero}`, which could be no cage or one with no total");
                let fix = "write `.` for a cell in no cage, or give the cage another name";
                return picture::fail_at_cell(field, names.size, cells[0], message, fix);
            }
        }
        Self::in_one_piece(field, names)
    }

    /// A region in two pieces would be printed as two regions, and so as another puzzle.
    fn in_one_piece(field: Field, names: Cells<Option<String>>) -> Option<Self> {
        let regions = Self::new(names.size, |cell| names[cell].as_ref());
        let Some(stray) = regions.stray_cell() else { return Some(regions) };
        let (name, first) = (names[stray].as_ref()?, regions.containing(stray)[0]);
        let message = format!(
            "has `{name}`, but is not joined to the `{name}` at row {}, column {}",
            first.row + 1,
            first.column + 1
        );
        let fix = "join the cells of a region side to side, or give each piece a name of its own";
        picture::fail_at_cell(field, names.size, stray, message, fix)
    }

    /// A cell that is not joined, side to side, to the first cell of its region.
    pub fn stray_cell(&self) -> Option<Cell> {
        let inside = self.size().cells().filter(|&cell| self.of_cell[cell] != OUTSIDE);
        let next = |cell: Cell| SIDES.into_iter().filter_map(move |side| self.step(cell, side));
        let pieces = areas::flood(self.size(), inside, next);
        pieces.into_iter().map(|piece| piece[0]).find(|&start| self.containing(start)[0] != start)
    }

    pub fn size(&self) -> Size {
        self.of_cell.size
    }

    /// The cells of the region that `cell` is in. There are none if it is `OUTSIDE`.
    pub fn containing(&self, cell: Cell) -> &[Cell] {
        self.members.get(self.of_cell[cell]).map_or(&[], Vec::as_slice)
    }

    pub fn are_together(&self, first: Cell, second: Cell) -> bool {
        self.of_cell[first] == self.of_cell[second]
    }

    /// The next cell in this direction, if it is in the same region.
    fn step(&self, from: Cell, offset: Offset) -> Option<Cell> {
        self.size().step(from, offset).filter(|&to| self.are_together(from, to))
    }

    /// A heavy line round each region.
    pub fn borders(&self) -> Vec<Mark> {
        self.outlines(Role::Border, 0.0)
    }

    /// A dashed line just inside each region.
    pub fn cages(&self) -> Vec<Mark> {
        self.outlines(Role::Dashed, CAGE_INSET)
    }

    /// A closed line round each region and each hole in one, `inset` inside the region's cells.
    pub fn outlines(&self, role: Role, inset: f64) -> Vec<Mark> {
        let towards = |side: usize| xy(SIDES[side].1 as f64, SIDES[side].0 as f64);
        let mut is_traced = Cells::from_fn(self.size(), |_| [false; 4]);
        let mut marks = Vec::new();
        for (&start, side) in
            self.members.iter().flatten().flat_map(|it| [it; 4].into_iter().zip(0..))
        {
            let (mut cell, mut side, mut corners) = (start, side, Vec::new());
            if self.step(cell, SIDES[side]).is_some() {
                continue;
            }
            // Walk clockwise, with the region on the right hand.
            while !std::mem::replace(&mut is_traced[cell][side], true) {
                let ahead = (side + 1) % 4;
                let edge = draw::centre(cell) + towards(side) * (0.5 - inset);
                match self.step(cell, SIDES[ahead]).map(|it| (it, self.step(it, SIDES[side]))) {
                    None => {
                        corners.push(edge + towards(ahead) * (0.5 - inset));
                        side = ahead;
                    }
                    Some((_, Some(round_the_corner))) => {
                        corners.push(edge + towards(ahead) * (0.5 + inset));
                        (cell, side) = (round_the_corner, (side + 3) % 4);
                    }
                    Some((next, None)) => cell = next,
                }
            }
            if !corners.is_empty() {
                marks.push(Mark::polygon(role, corners));
            }
        }
        marks
    }

    /// The number of each cell's region, row by row.
    pub fn describe(&self, words: &Words) -> String {
        let number = |cell| match self.of_cell[cell] {
            OUTSIDE => words.say(word::grid_no_region),
            region => (region + 1).to_string(),
        };
        let row = |row: usize| {
            let numbers: Vec<String> = self.size().row(row).map(number).collect();
            let holds = describe::word::grid_row_holds.with("row", row + 1);
            words.say(holds.with("cells", numbers.join(", ")))
        };
        let count = words.say(word::grid_regions.with("count", self.members.len()));
        [count].into_iter().chain((0..self.size().rows).map(row)).collect::<Vec<_>>().join(" ")
    }
}

pub fn is_name(sign: &str) -> bool {
    !sign.is_empty() && sign.chars().all(char::is_alphanumeric)
}
