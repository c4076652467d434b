//! The signs in a Sudoku's cells, and how they become our pictures.

use super::super::found::text_key;
use super::super::lines::Line;
use crate::kinds::grid::cells::{Cells, Size};
use crate::kinds::grid::genres::sudoku::box_size;
use crate::kinds::grid::picture;

pub const LARGEST_SIDE: usize = 25;
const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOP";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// How many rows a box has, if a grid of this side has boxes.
pub fn box_height(side: usize) -> Option<usize> {
    box_size(side).map(|size| size.rows).filter(|_| side <= LARGEST_SIDE)
}

/// The side of a Sudoku that has so many cells.
pub fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| side * side == cells && box_height(side).is_some())
}

/// A digit, or a mark for an empty cell.
pub fn is_plain(sign: char) -> bool {
    sign.is_ascii_digit() || "._*-·".contains(sign)
}

/// Whether this could be all that a cell holds, in a grid of some size.
pub fn is_cell(word: &str) -> bool {
    word.is_empty()
        || word.parse().is_ok_and(|sign: char| is_plain(sign) || sign.is_ascii_alphabetic())
        || (word.len() == 2 && word.parse().is_ok_and(|number: usize| number <= LARGEST_SIDE))
}

pub fn characters(text: &str) -> Vec<String> {
    text.chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
}

/// A Sudoku as it was typed, with the line of each cell's row.
pub struct Typed<'a> {
    pub side: usize,
    pub cells: Vec<String>,
    /// One line for each row, or one for them all.
    pub lines: Vec<Line<'a>>,
}

/// A Sudoku whose empty cells are `.`, and whose other cells are among its symbols.
pub struct Sudoku {
    cells: Cells<String>,
    /// The characters that stand for 1, 2, 3 and so on, if they are not those numbers.
    symbols: Option<&'static str>,
}

impl Typed<'_> {
    fn is_mark(&self, cell: &str) -> bool {
        ["", ".", "_", "*", "-", "·"].contains(&cell)
            || (self.side <= 9 && ["x", "X"].contains(&cell))
    }

    /// Larger grids use 1–16, A–P, 1–9 with A–G, or 0–9 with A–F.
    fn usual_symbols(&self) -> Option<&'static str> {
        let has = |test: fn(char) -> bool| self.cells.iter().any(|cell| cell.starts_with(test));
        let zeros = self.cells.iter().filter(|cell| *cell == "0").count();
        if self.side <= 9 || !has(|c| c.is_ascii_alphabetic()) {
            None
        } else if !has(|c| ('1'..='9').contains(&c)) {
            Some(&LETTERS[..self.side])
        } else if (1..=self.side).contains(&zeros) {
            // As a mark for empty cells, there would be far more of them.
            Some(&DIGITS[..self.side])
        } else {
            Some(&DIGITS[1..=self.side])
        }
    }

    pub fn read(&self) -> Option<Sudoku> {
        let (side, symbols) = (self.side, self.usual_symbols());
        let sign = |(index, cell): (usize, &String)| {
            let capital = cell.to_ascii_uppercase();
            match (symbols, cell.parse::<usize>()) {
                _ if self.is_mark(cell) => Some(".".into()),
                (Some(all), _) if cell.len() == 1 && all.contains(&capital) => Some(capital),
                (_, Ok(0)) => Some(".".into()),
                (None, Ok(number)) if number <= side => Some(number.to_string()),
                _ => {
                    let (row, column) = (index / side + 1, index % side + 1);
                    let expected = symbols.map_or(format!("a number from 1 to {side}"), |all| {
                        format!("one of {all}")
                    });
                    self.lines[(row - 1) % self.lines.len()].fail(
                        format!("row {row}, column {column} of this Sudoku has `{cell}`"),
                        format!("write {expected}, or `.` or 0 for an empty cell"),
                    )
                }
            }
        };
        let items = self.cells.iter().enumerate().map(sign).collect::<Option<_>>()?;
        Some(Sudoku { cells: Cells { size: Size { rows: side, columns: side }, items }, symbols })
    }
}

impl Sudoku {
    pub fn is_full(&self) -> bool {
        self.cells.items.iter().all(|cell| cell != ".")
    }

    /// Whether this is a full grid that keeps the givens of `puzzle`.
    pub fn completes(&self, puzzle: &Self) -> bool {
        let mut pairs = self.cells.items.iter().zip(&puzzle.cells.items);
        self.is_full()
            && !puzzle.is_full()
            && self.cells.size == puzzle.cells.size
            && pairs.all(|(cell, given)| given == "." || cell == given)
    }

    /// With no spaces if they are not needed, so that a large set stays within the limit on files.
    pub fn picture(&self) -> String {
        if self.cells.items.iter().any(|cell| cell.len() > 1) {
            return picture::write(&self.cells);
        }
        self.cells.items.chunks(self.cells.size.columns).map(|row| row.concat() + "\n").collect()
    }

    /// A solution shows all of the symbols, which the givens may not.
    pub fn keys(&self, solution: Option<&Self>) -> String {
        let symbols = solution.unwrap_or(self).symbols.map(|all| format!("symbols = \"{all}\"\n"));
        symbols.unwrap_or_default()
            + &if self.cells.size.rows <= 9 {
                text_key("clues", &self.picture())
            } else {
                picture::key("clues", &self.cells)
            }
    }
}
