//! Straight lines of letters, and the search for those that spell a word.

use crate::engines::constraints::Value;
use crate::kinds::grid::cells::{Cell, Cells, Offset, Size};
use crate::kinds::grid::lattice::{is_right_to_left, letter_of};

/// A cell outside the puzzle's shape has no letter.
pub type Letters = Cells<Option<char>>;

/// Those that run forwards come first, and each is four places from its opposite.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    pub const NAMES: &[&str] =
        &["right", "down", "down-right", "up-right", "left", "up", "up-left", "down-left"];
    const OFFSETS: [Offset; 8] =
        [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];
    const ARROWS: [&str; 8] = ["→", "↓", "↘", "↗", "←", "↑", "↖", "↙"];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    pub fn arrow(self) -> &'static str {
        Self::ARROWS[self.index()]
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 4)
    }

    /// With left and right exchanged.
    pub fn mirrored(self) -> Self {
        Self([4, 1, 7, 6, 0, 5, 3, 2][self.index()])
    }

    pub fn is_backwards(self) -> bool {
        self.0 >= 4
    }

    pub fn is_diagonal(self) -> bool {
        self.0 & 2 != 0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line {
    pub start: Cell,
    pub direction: Direction,
    pub length: usize,
}

impl Line {
    /// `None` if it would leave the grid.
    pub fn within(size: Size, start: Cell, direction: Direction, length: usize) -> Option<Self> {
        let ((down, right), steps) = (Direction::OFFSETS[direction.index()], length as isize - 1);
        size.step(start, (down * steps, right * steps))?;
        Some(Self { start, direction, length })
    }

    /// Every line of this length that runs in one of the directions.
    pub fn all(size: Size, directions: &[Direction], length: usize) -> impl Iterator<Item = Self> {
        let from = move |start| {
            directions.iter().filter_map(move |&way| Self::within(size, start, way, length))
        };
        size.cells().flat_map(from)
    }

    fn cell(self, steps: usize) -> Cell {
        let (down, right) = Direction::OFFSETS[self.direction.index()];
        Cell {
            row: self.start.row.wrapping_add_signed(down * steps as isize),
            column: self.start.column.wrapping_add_signed(right * steps as isize),
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length).map(move |steps| self.cell(steps))
    }

    pub fn end(self) -> Cell {
        self.cell(self.length - 1)
    }

    pub fn contains(self, other: Self) -> bool {
        [other.start, other.end()].iter().all(|end| self.cells().any(|cell| cell == *end))
    }

    /// What stands for it in a filling. It is never 0.
    pub fn value(self, size: Size) -> Value {
        (1 + 8 * size.index(self.start) + self.direction.index()) as Value
    }

    pub fn of_value(value: Value, size: Size, length: usize) -> Option<Self> {
        let number = usize::from(value).checked_sub(1).filter(|number| number / 8 < size.area())?;
        let start = Cell { row: number / 8 / size.columns, column: number / 8 % size.columns };
        Self::within(size, start, Direction((number % 8) as u8), length)
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "from {} to {}", self.start, self.end())
    }
}

/// Every line that spells the word, in all eight directions. A palindrome has two for each place.
pub fn spelling<'a>(letters: &'a Letters, word: &'a [char]) -> impl Iterator<Item = Line> + 'a {
    let (size, first) = (letters.size, word.first().copied());
    let starts = letters.items.iter().enumerate().filter(move |(_, letter)| **letter == first);
    let lines = starts.flat_map(move |(index, _)| {
        let start = Cell { row: index / size.columns, column: index % size.columns };
        Direction::all().filter_map(move |way| Line::within(size, start, way, word.len()))
    });
    lines.filter(move |line| line.cells().zip(word).all(|(cell, &it)| letters[cell] == Some(it)))
}

/// Whether `short` is a part of `long`, forwards or backwards.
pub fn is_inside(short: &[char], long: &[char]) -> bool {
    long.windows(short.len()).any(|part| part == short || part.iter().rev().eq(short))
}

/// The cells that no line uses, in the order in which `message` would be read from them.
pub fn spare_cells(is_inside: &Cells<bool>, lines: &[Line], message: &[char]) -> Vec<Cell> {
    let mut is_spare = is_inside.clone();
    lines.iter().flat_map(|line| line.cells()).for_each(|cell| is_spare[cell] = false);
    let mut cells: Vec<Cell> = is_spare.size.cells().filter(|&cell| is_spare[cell]).collect();
    if is_right_to_left(message) {
        cells.chunk_by_mut(|a, b| a.row == b.row).for_each(<[Cell]>::reverse);
    }
    cells
}

pub fn read_sign(sign: &str) -> Option<Option<char>> {
    match sign {
        "." | "#" => Some(None),
        _ => letter_of(sign).map(Some),
    }
}
