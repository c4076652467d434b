//! Cells in which words run across and down, as in a crossword or a fill-in.

mod scene;
mod spelling;

use std::collections::BTreeSet;
use std::fmt::Display;

pub use scene::Decoration;
pub use spelling::{Spelling, is_right_to_left, letter_of, lines_of};

use super::cells::{Cell, Cells, Offset, SIDES, Size};
use super::genre::{Blank, Spot};
use super::symbols::Symbols;
use super::{areas, describe, picture};
use crate::engines::constraints::Value;
use crate::input::Field;
use crate::text::{Word, Words, fixed_words};

fixed_words! {
    lattice_across = "Across";
    lattice_down = "Down";
    lattice_entry_across = "{number} Across";
    lattice_entry_down = "{number} Down";
    lattice_space_across = "{count} cells across from row {row}, column {column}";
    lattice_space_down = "{count} cells down from row {row}, column {column}";
    lattice_described = "{name}: {value}.";
    lattice_no_letter = "row {row}, column {column} must have no letter";
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Square {
    Open,
    Block,
    /// No cell at all: the paper shows.
    Outside,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Across,
    Down,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn offset(self) -> Offset {
        [(0, 1), (1, 0)][self as usize]
    }

    /// The key that holds its clues.
    pub fn key(self) -> &'static str {
        ["across", "down"][self as usize]
    }

    pub fn heading(self) -> Word {
        [word::lattice_across, word::lattice_down][self as usize]
    }
}

/// As in "4 across".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub way: Way,
    pub number: usize,
}

impl Name {
    pub fn in_words(self, words: &Words) -> String {
        let word = [word::lattice_entry_across, word::lattice_entry_down][self.way as usize];
        words.say(word.with("number", self.number))
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.number, self.way.key())
    }
}

/// The place for one word: two or more cells in a line.
#[derive(Debug, Clone)]
pub struct Entry {
    pub name: Name,
    pub cells: Vec<Cell>,
}

impl Entry {
    /// As in "5 cells across from row 1, column 2".
    pub fn place(&self, words: &Words) -> String {
        let word = [word::lattice_space_across, word::lattice_space_down][self.name.way as usize];
        words.say(self.cells[0].named_in(word.with("count", self.cells.len())))
    }
}

#[derive(Debug, Clone)]
pub struct Lattice {
    pub squares: Cells<Square>,
    /// The pairs of cells that a bar parts, the earlier first.
    pub bars: BTreeSet<[Cell; 2]>,
    /// Those across and then those down, each in the order of their numbers.
    pub entries: Vec<Entry>,
}

impl Lattice {
    pub fn new(squares: Cells<Square>, bars: BTreeSet<[Cell; 2]>) -> Self {
        let mut lattice = Self { squares, bars, entries: Vec::new() };
        let (mut entries, mut numbered) = (Vec::new(), 0);
        for cell in lattice.size().cells() {
            let starting = Way::BOTH.map(|way| (way, lattice.entry_from(cell, way)));
            let starting: Vec<_> = starting.into_iter().filter(|it| it.1.len() > 1).collect();
            numbered += usize::from(!starting.is_empty());
            let entry = |(way, cells)| Entry { name: Name { way, number: numbered }, cells };
            entries.extend(starting.into_iter().map(entry));
        }
        entries.sort_by_key(|entry| entry.name);
        lattice.entries = entries;
        lattice
    }

    pub fn size(&self) -> Size {
        self.squares.size
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.squares[cell] == Square::Open
    }

    /// The next cell of the same word, if it goes on.
    fn next(&self, from: Cell, offset: Offset) -> Option<Cell> {
        let to = self.size().step(from, offset)?;
        let is_barred = self.bars.contains(&[from.min(to), from.max(to)]);
        (self.is_open(from) && self.is_open(to) && !is_barred).then_some(to)
    }

    /// It is empty in the middle of a word.
    fn entry_from(&self, start: Cell, way: Way) -> Vec<Cell> {
        let (down, right) = way.offset();
        let first = self.next(start, (-down, -right)).is_none().then_some(start);
        std::iter::successors(first, |&cell| self.next(cell, way.offset())).collect()
    }

    pub fn entry(&self, name: Name) -> Option<&Entry> {
        Some(&self.entries[self.entries.binary_search_by_key(&name, |it| it.name).ok()?])
    }

    /// The groups of open cells that words join.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        let open = self.size().cells().filter(|&cell| self.is_open(cell));
        let joined = |cell| SIDES.into_iter().filter_map(move |side| self.next(cell, side));
        areas::flood(self.size(), open, joined)
    }

    /// A blank for every cell, in reading order.
    pub fn blanks(&self, alphabet: &Alphabet) -> Vec<Blank> {
        let choices = |cell| if self.is_open(cell) { alphabet.values().collect() } else { vec![0] };
        self.size()
            .cells()
            .map(|cell| Blank { spot: Spot::In(cell), choices: choices(cell) })
            .collect()
    }

    /// The letters that a filling has in these cells.
    pub fn text(&self, cells: &[Cell], filling: &[Value], alphabet: &Alphabet) -> String {
        cells.iter().map(|&cell| alphabet.sign(filling[self.size().index(cell)])).collect()
    }

    /// The picture of a filling, with `outside` where there is no cell.
    pub fn picture(&self, filling: &[Value], alphabet: &Alphabet, outside: &str) -> String {
        picture::write(&Cells::from_fn(self.size(), |cell| match self.squares[cell] {
            Square::Open => self.text(&[cell], filling, alphabet),
            Square::Block => "#".into(),
            Square::Outside => outside.into(),
        }))
    }

    /// A letter that is not in the alphabet gives a value that is no choice.
    pub fn read_filling(&self, field: Field, alphabet: &Alphabet) -> Option<Vec<Value>> {
        let read = |sign: &str| match sign {
            "#" | "." | "~" => Some(0),
            _ => Some(alphabet.value(letter_of(sign)?).unwrap_or(Value::MAX)),
        };
        let signs = picture::Signs { expected: "a letter, or `#` for a block", read: &read };
        Some(picture::read(field, Some(self.size()), signs)?.items)
    }

    /// The size of the grid, and then a sentence that pairs two things said of each entry.
    pub fn describe(&self, words: &Words, pair: impl Fn(&Entry) -> [String; 2]) -> String {
        let sentences = self.entries.iter().map(pair).map(|[name, value]| {
            words.say(word::lattice_described.with("name", name).with("value", value))
        });
        let all = std::iter::once(describe::size(self.size(), words)).chain(sentences);
        all.collect::<Vec<_>>().join(" ")
    }
}

/// The letters of one puzzle, which are the values from 1 up.
#[derive(Clone)]
pub struct Alphabet {
    letters: Vec<char>,
    pub symbols: Symbols,
}

impl Alphabet {
    pub fn of(letters: impl IntoIterator<Item = char>) -> Self {
        let letters = Vec::from_iter(BTreeSet::from_iter(letters));
        Self { symbols: Symbols::Characters(letters.clone()), letters }
    }

    pub fn values(&self) -> impl Iterator<Item = Value> + use<> {
        1..=self.letters.len() as Value
    }

    pub fn is_right_to_left(&self) -> bool {
        is_right_to_left(&self.letters)
    }

    pub fn value(&self, letter: char) -> Option<Value> {
        Some(self.letters.binary_search(&letter).ok()? as Value + 1)
    }

    /// `?` for a value that is no letter.
    pub fn sign(&self, value: Value) -> char {
        self.letters.get(usize::from(value).wrapping_sub(1)).copied().unwrap_or('?')
    }
}
