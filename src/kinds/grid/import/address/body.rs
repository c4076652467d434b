//! The ways in which an address packs clues into characters. Cells come in reading order.

use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::regions::Regions;

pub enum Refusal {
    /// Completes "this address …".
    Damaged(String),
    /// Something that our genre lacks. It completes "this puzzle has …".
    Has(String),
    Genre(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    None,
    /// A clue that is shown as `?`.
    Hidden,
    Number(u16),
}

pub struct Body<'a> {
    rest: std::str::Chars<'a>,
    pub size: Size,
    pub has_dropped_question_marks: bool,
}

pub fn unexpected(sign: char) -> Refusal {
    Refusal::Damaged(format!("has `{sign}` where that means nothing"))
}

/// The value of a digit or a small letter.
pub fn digit(sign: char, base: u32) -> Result<u16, Refusal> {
    let value = sign.to_digit(base).filter(|_| !sign.is_ascii_uppercase());
    value.map(|value| value as u16).ok_or_else(|| unexpected(sign))
}

/// As many empty places as `sign` says, where `one` stands for one and each later letter for one more.
pub fn gap<T: Clone>(sign: char, one: char, empty: T) -> Vec<T> {
    vec![empty; (one..=sign).count()]
}

impl<'a> Body<'a> {
    pub fn new(packed: &'a str, size: Size) -> Self {
        Self { rest: packed.chars(), size, has_dropped_question_marks: false }
    }

    pub fn is_finished(&self) -> bool {
        self.rest.as_str().is_empty()
    }

    pub fn sign(&mut self) -> Result<char, Refusal> {
        self.rest.next().ok_or_else(|| Refusal::Damaged("ends before its grid does".into()))
    }

    /// A number of so many digits.
    pub fn number(&mut self, digits: usize, base: u16) -> Result<u16, Refusal> {
        (0..digits).try_fold(0, |number, _| Ok(number * base + digit(self.sign()?, base.into())?))
    }

    /// Unpacks `count` items. `unpack` gives those that start with one sign, and may read more
    /// signs. The last sign may cover more places than are left.
    pub fn items<T>(
        &mut self,
        count: usize,
        unpack: impl Fn(char, &mut Self) -> Result<Vec<T>, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        let mut items = Vec::new();
        while items.len() < count {
            items.extend(unpack(self.sign()?, self)?);
        }
        items.truncate(count);
        Ok(items)
    }

    pub fn cells<T>(
        &mut self,
        unpack: impl Fn(char, &mut Self) -> Result<Vec<T>, Refusal>,
    ) -> Result<Cells<T>, Refusal> {
        Ok(Cells { size: self.size, items: self.items(self.size.area(), unpack)? })
    }

    /// A hexadecimal digit, or two after `-`, or three after `+`. `g` to `z` are gaps.
    pub fn numbers(&mut self, count: usize) -> Result<Vec<Clue>, Refusal> {
        self.items(count, |sign, body| {
            Ok(match sign {
                'g'..='z' => gap(sign, 'g', Clue::None),
                '.' => vec![Clue::Hidden],
                '-' => vec![Clue::Number(body.number(2, 16)?)],
                '+' => vec![Clue::Number(body.number(3, 16)?)],
                '=' => vec![Clue::Number(body.number(3, 16)? + 4096)],
                '@' => vec![Clue::Number(body.number(3, 16)? + 8192)],
                _ => vec![Clue::Number(digit(sign, 16)?)],
            })
        })
    }

    /// Clues from 0 to 4. Adding 5 to one says that an empty cell follows, and adding 10 says two.
    pub fn small_numbers(&mut self) -> Result<Vec<Clue>, Refusal> {
        self.items(self.size.area(), |sign, _| match sign {
            'g'..='z' => Ok(gap(sign, 'g', Clue::None)),
            '.' => Ok(vec![Clue::Hidden]),
            _ => {
                let value = digit(sign, 15)?;
                Ok([vec![Clue::Number(value % 5)], vec![Clue::None; (value / 5).into()]].concat())
            }
        })
    }

    /// Five to a sign, the highest bit first.
    pub fn bits(&mut self, count: usize) -> Result<Vec<bool>, Refusal> {
        self.items(count, |sign, _| {
            let value = digit(sign, 32)?;
            Ok((0..5).rev().map(|bit| value >> bit & 1 == 1).collect())
        })
    }

    /// For each pair of `neighbours`, whether a wall divides them.
    pub fn walls(&mut self) -> Result<Vec<bool>, Refusal> {
        let Size { rows, columns } = self.size;
        Ok([self.bits(rows * (columns - 1))?, self.bits((rows - 1) * columns)?].concat())
    }

    /// The name of each cell's region.
    pub fn regions(&mut self) -> Result<Cells<String>, Refusal> {
        let size = self.size;
        let mut joined: Cells<Vec<Cell>> = Cells::from_fn(size, |_| Vec::new());
        for ([one, other], _) in neighbours(size).zip(self.walls()?).filter(|it| !it.1) {
            joined[one].push(other);
            joined[other].push(one);
        }
        let regions = Regions::flooded(size, |cell| joined[cell].clone());
        let name = |cell: Cell| match ('a'..='z').nth(regions.of_cell[cell]) {
            Some(letter) if regions.members.len() <= 26 => letter.to_string(),
            _ => (regions.of_cell[cell] + 1).to_string(),
        };
        Ok(Cells::from_fn(size, name))
    }
}

/// The pairs of cells that are side by side, and then those that are one above the other.
pub fn neighbours(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = move |way| size.cells().filter_map(move |cell| Some([cell, size.step(cell, way)?]));
    pairs((0, 1)).chain(pairs((1, 0)))
}
