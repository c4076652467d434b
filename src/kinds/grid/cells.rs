//! The cells of a rectangular grid, and something for each of them.

use std::ops::{Index, IndexMut};

use crate::text::{Phrase, Word};

/// Counted from zero, from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// Fills the blanks `{row}` and `{column}`, counting from one as a reader does.
    pub fn named_in(self, phrase: impl Into<Phrase>) -> Phrase {
        phrase.into().with("row", self.row + 1).with("column", self.column + 1)
    }
}

/// Fills the blanks `{row}`, `{column}`, `{other_row}` and `{other_column}`.
pub fn naming_both(word: Word, [cell, other]: [Cell; 2]) -> Phrase {
    cell.named_in(word).with("other_row", other.row + 1).with("other_column", other.column + 1)
}

/// So many rows down, and columns to the right.
pub type Offset = (isize, isize);

pub const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub const SIDES_AND_CORNERS: [Offset; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub fn cells(self) -> ReadingOrder {
        ReadingOrder { next: Cell { row: 0, column: 0 }, columns: self.columns, left: self.area() }
    }

    pub fn row(self, row: usize) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.columns).map(move |column| Cell { row, column })
    }

    pub fn column(self, column: usize) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.rows).map(move |row| Cell { row, column })
    }

    /// The rows and then the columns, each with the name of a rule about it. The two names have
    /// the blanks `{row}` and `{column}`.
    pub fn named_lines(self, of_row: Word, of_column: Word) -> Vec<(Phrase, Vec<Cell>)> {
        let row = |at| (of_row.with("row", at + 1), self.row(at).collect());
        let column = |at| (of_column.with("column", at + 1), self.column(at).collect());
        (0..self.rows).map(row).chain((0..self.columns).map(column)).collect()
    }

    /// The cell at this offset, if it is on the grid.
    pub fn step(self, from: Cell, (down, right): Offset) -> Option<Cell> {
        let row = from.row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        let column = from.column.checked_add_signed(right).filter(|&at| at < self.columns)?;
        Some(Cell { row, column })
    }

    /// The cells beyond `from` in one direction, as far as the edge.
    pub fn ray(self, from: Cell, way: Offset) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(self.step(from, way), move |&cell| self.step(cell, way))
    }

    /// The unbroken stretches of open cells in the rows, and then those in the columns.
    pub fn runs(self, is_open: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let rows = (0..self.rows).map(|row| self.row(row).collect::<Vec<_>>());
        let lines: Vec<_> =
            rows.chain((0..self.columns).map(|at| self.column(at).collect())).collect();
        let runs = lines.iter().flat_map(|line| line.split(|&cell| !is_open(cell)));
        runs.filter(|run| !run.is_empty()).map(<[Cell]>::to_vec).collect()
    }

    /// The largest groups of cells that all touch each other: the blocks of two by two, or the
    /// pairs in a grid of one line.
    pub fn touching_groups(self) -> impl Iterator<Item = Vec<Cell>> {
        let starts = Size { rows: self.rows.max(2) - 1, columns: self.columns.max(2) - 1 };
        starts
            .cells()
            .map(move |cell| self.neighbours(cell, &[(0, 0), (0, 1), (1, 0), (1, 1)]).collect())
    }

    pub fn neighbours(self, cell: Cell, offsets: &[Offset]) -> Neighbours<'_> {
        Neighbours { size: self, cell, offsets: offsets.iter() }
    }
}

// These two are written out because hundreds of loops use them. Made of `flat_map` and
// `filter_map`, they would be compiled again, at length, for each loop.

/// The cells of a grid, row by row.
#[derive(Debug, Clone)]
pub struct ReadingOrder {
    next: Cell,
    columns: usize,
    left: usize,
}

impl Iterator for ReadingOrder {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.next;
        self.next.column += 1;
        if self.next.column == self.columns {
            self.next = Cell { row: cell.row + 1, column: 0 };
        }
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

/// The cells at some offsets from one cell, without those that are off the grid.
#[derive(Debug, Clone)]
pub struct Neighbours<'a> {
    size: Size,
    cell: Cell,
    offsets: std::slice::Iter<'a, Offset>,
}

impl Iterator for Neighbours<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.offsets.find_map(|&offset| self.size.step(self.cell, offset))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cells<T> {
    pub size: Size,
    /// In reading order.
    pub items: Vec<T>,
}

impl<T> Cells<T> {
    pub fn from_fn(size: Size, mut item: impl FnMut(Cell) -> T) -> Self {
        // A loop compiles to much less than `collect`, once for each caller.
        let mut items = Vec::with_capacity(size.area());
        for cell in size.cells() {
            items.push(item(cell));
        }
        Self { size, items }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.size.cells().zip(&self.items)
    }
}

impl<T> Index<Cell> for Cells<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.items[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Cells<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.items[self.size.index(cell)]
    }
}

/// As in `r3c4`.
impl std::fmt::Display for Cell {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "r{}c{}", self.row + 1, self.column + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_row_by_row_in_a_grid_of_any_size() {
        for (rows, columns) in [(0, 0), (0, 3), (3, 0), (1, 1), (1, 4), (4, 1), (3, 5)] {
            let size = Size { rows, columns };
            let plain: Vec<_> = (0..rows).flat_map(|row| size.row(row)).collect();
            assert_eq!(size.cells().collect::<Vec<_>>(), plain);
            assert_eq!(size.cells().size_hint(), (plain.len(), Some(plain.len())));
        }
    }

    #[test]
    fn a_corner_has_no_neighbours_off_the_grid() {
        let (size, corner) = (Size { rows: 2, columns: 3 }, Cell { row: 0, column: 2 });
        let names: Vec<_> = size.neighbours(corner, &SIDES).map(|it| it.to_string()).collect();
        assert_eq!(names, ["r2c3", "r1c2"]);
    }
}
