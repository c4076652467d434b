//! Word searches. Each word has a blank, which holds the `Line::value` of its place.

pub mod blocked;
mod drawing;
mod faults;
pub mod keys;
pub mod lines;
mod registration;
#[cfg(test)]
mod tests;

pub use registration::GENRE;

use crate::budget::{Budget, Limit};
use crate::diagram::Scene;
use crate::engines::constraints::{Constraint, Value, Variable};
use crate::input::Field;
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::genre::{Assurance, Blank, Breach, Grid, Spot};
use crate::kinds::grid::lattice::Spelling;
use crate::kinds::grid::model::Model;
use crate::kinds::grid::picture::{self, Signs};
use crate::kinds::grid::tool::Tool;
use crate::kinds::grid::{describe, draw};
use crate::presentation::{List, ListItem};
use crate::puzzle::{Evidence, Refutation};
use crate::text::{Phrase, Words, fixed_words};
use lines::{Direction, Letters, Line};

/// An answer shows only letters, and so many ways to account for them are tried.
const MOST_READINGS: usize = 10_000;
const FIRST_CELL: Cell = Cell { row: 0, column: 0 };

fixed_words! {
    search_title = "Word Search";
    search_rules = "Find each word of the list in the grid, and draw a ring round it. A word runs in a straight line, and words may share letters. Spaces and punctuation are left out.";
    search_no_accents = "Accents are left out too.";
    search_directions = "Words may run in the directions {arrows}.";
    search_whole_message = "The letters that are left over, read row by row, spell a message.";
    search_message = "The first {count} letters that are left over, read row by row, spell a message.";
    search_revealed = "The message is: {message}";
    search_must_find = "{word} must be found in a straight line";
    search_only_words = "only the letters of the words are kept, each where the grid has it";
    search_proved = "Each word can be found exactly once.";
    search_claimed = "The claim is that each word can be found exactly once.";
    search_each = "In every grid, each word can be found exactly once.";
    search_how = "For each word search whose result is given as proved, a program looked for every listed word from every letter, in all eight directions. A word that reads the same both ways counts once. Each ring that is drawn was also read back, letter by letter, by a separate part of the program.";
    search_no_letter = "no letter";
    search_described_place = "{word} runs from {start} to {end}.";
}

struct Listed {
    spelling: Spelling,
    /// In any of the eight directions, stated or not.
    places: Vec<Line>,
}

struct WordSearch {
    letters: Letters,
    words: Vec<Listed>,
    directions: Vec<Direction>,
    message: Option<Spelling>,
    is_plain: bool,
    is_clean: bool,
    blocked: Vec<Vec<char>>,
}

/// Each way to take one of the places of every word.
fn combinations(places: &[Vec<Line>]) -> impl Iterator<Item = Vec<Line>> {
    (0..).map_while(move |mut number: usize| {
        let mut lines = Vec::new();
        for places in places {
            lines.push(places[number.checked_rem(places.len())?]);
            number /= places.len();
        }
        (number == 0).then_some(lines)
    })
}

impl WordSearch {
    /// A palindrome is read in only one of two opposite directions: a stated one, if there is one.
    fn counts(&self, word: &[char], direction: Direction) -> bool {
        let rank = |way: Direction| (!self.directions.contains(&way), way);
        word.iter().ne(word.iter().rev()) || rank(direction) < rank(direction.opposite())
    }

    fn spare_cells(&self) -> Vec<Cell> {
        let is_inside = Cells::from_fn(self.size(), |cell| self.letters[cell].is_some());
        let used: Vec<Line> = self.words.iter().flat_map(|word| word.places.clone()).collect();
        lines::spare_cells(&is_inside, &used, self.message.as_ref().map_or(&[], |it| &it.letters))
    }

    fn line_of(&self, word: &Listed, value: Value) -> Option<Line> {
        Line::of_value(value, self.size(), word.spelling.letters.len())
    }

    fn lines_of(&self, filling: impl Iterator<Item = Value>) -> Vec<Line> {
        let lines = self.words.iter().zip(filling).map(|(word, value)| self.line_of(word, value));
        lines.flatten().collect()
    }

    fn filling_of(&self, lines: &[Line]) -> Vec<Value> {
        lines.iter().map(|line| line.value(self.size())).collect()
    }

    /// The grid with only the letters on these lines.
    fn kept(&self, lines: &[Line]) -> Letters {
        let mut kept = Cells::from_fn(self.size(), |_| None);
        lines.iter().flat_map(|it| it.cells()).for_each(|cell| kept[cell] = self.letters[cell]);
        kept
    }
}

impl Listed {
    fn first_cell(&self) -> Cell {
        self.places.first().map_or(FIRST_CELL, |line| line.start)
    }

    fn breach(&self) -> Breach {
        let rule = word::search_must_find.with("word", &self.spelling.text);
        Breach { cells: vec![self.first_cell()], rule }
    }
}

pub fn signs(letters: &Letters) -> Cells<char> {
    Cells::from_fn(letters.size, |cell| letters[cell].unwrap_or('.'))
}

impl Grid for WordSearch {
    fn size(&self) -> Size {
        self.letters.size
    }

    fn blanks(&self) -> Vec<Blank> {
        let blank = |word: &Listed| Blank {
            spot: Spot::In(word.first_cell()),
            choices: [vec![0], self.filling_of(&word.places)].concat(),
        };
        self.words.iter().map(blank).collect()
    }

    fn instructions(&self) -> Vec<Phrase> {
        let arrows: Vec<&str> = self.directions.iter().map(|way| way.arrow()).collect();
        let directions = word::search_directions.with("arrows", arrows.join("\u{a0}\u{a0}"));
        let message = self.message.as_ref().map(|message| match message.letters.len() {
            count if count == self.spare_cells().len() => word::search_whole_message.into(),
            count => word::search_message.with("count", count),
        });
        let accents = self.is_plain.then(|| word::search_no_accents.into());
        let rules = [Some(word::search_rules.into()), accents, Some(directions), message];
        rules.into_iter().flatten().collect()
    }

    fn constrain(&self, model: &mut Model) {
        for (index, word) in self.words.iter().enumerate() {
            let Breach { cells, rule } = word.breach();
            model.clue(rule, cells, [Constraint::AnyOf(vec![Variable(index).is_not(0)])]);
        }
    }

    fn check(&self, filling: &[Value]) -> Result<(), Breach> {
        for (word, &value) in self.words.iter().zip(filling) {
            let wanted = &word.spelling.letters;
            let line = self.line_of(word, value).filter(|it| self.counts(wanted, it.direction));
            let read: Option<Vec<char>> =
                line.and_then(|line| line.cells().map(|cell| self.letters[cell]).collect());
            if read.as_ref() != Some(wanted) {
                return Err(word.breach());
            }
        }
        Ok(())
    }

    fn quick_solutions(&self, most: usize, _: &Budget) -> Option<Result<Vec<Vec<Value>>, Limit>> {
        let places: Vec<_> = self.words.iter().map(|word| word.places.clone()).collect();
        Some(Ok(combinations(&places).take(most).map(|it| self.filling_of(&it)).collect()))
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<Value>, Breach>> {
        let expected = "a letter of a word, or `.` for a spare letter";
        let signs = Signs { expected, read: &lines::read_sign };
        let written = picture::read(field, Some(self.size()), signs)?;
        let is_shown = |line: &Line| line.cells().all(|it| written[it] == self.letters[it]);
        let shown = |word: &Listed| word.places.iter().copied().filter(is_shown).collect();
        let places: Vec<Vec<Line>> = self.words.iter().map(shown).collect();
        if let Some(lost) = places.iter().position(Vec::is_empty) {
            return Some(Err(self.words[lost].breach()));
        }
        let mut stray = FIRST_CELL;
        for (tried, lines) in combinations(&places).enumerate() {
            field.at_most(MOST_READINGS, tried + 1, "ways to read this answer")?;
            let kept = self.kept(&lines);
            match self.size().cells().find(|&cell| kept[cell] != written[cell]) {
                Some(cell) => stray = cell,
                None => return Some(Ok(self.filling_of(&lines))),
            }
        }
        Some(Err(Breach { cells: vec![stray], rule: word::search_only_words.into() }))
    }

    fn write_answer(&self, filling: &[Value]) -> String {
        picture::write(&signs(&self.kept(&self.lines_of(filling.iter().copied()))))
    }

    fn tool(&self, _: &Words) -> Tool {
        let place = |it: &Line| (it.value(self.size()), [it.start, it.end()].map(draw::centre));
        let places = self.words.iter().map(|word| word.places.iter().map(place).collect());
        Tool::Rings { places: places.collect(), letters: self.letters.items.clone() }
    }

    fn scene(&self, written: &[Option<Value>]) -> Scene {
        drawing::scene(&self.letters, &self.lines_of(written.iter().map(|it| it.unwrap_or(0))))
    }

    fn lists(&self, _: &Words) -> Vec<List> {
        let item = |it: &Listed| ListItem { label: String::new(), text: it.spelling.text.clone() };
        vec![List { heading: None, items: self.words.iter().map(item).collect() }]
    }

    fn describe(&self, words: &Words) -> String {
        let said =
            |it: &Option<char>| it.map_or_else(|| words.say(word::search_no_letter), String::from);
        let rows = self.letters.items.chunks(self.size().columns);
        describe::listed_rows(self.size(), rows.map(|row| row.iter().map(said).collect()), words)
    }

    fn describe_solution(&self, filling: &[Value], words: &Words) -> String {
        let place = |(listed, line): (&Listed, Line)| {
            let [start, end] = [line.start, line.end()].map(|cell| describe::cells(&[cell], words));
            let phrase = word::search_described_place.with("word", &listed.spelling.text);
            words.say(phrase.with("start", start).with("end", end))
        };
        let lines = self.lines_of(filling.iter().copied());
        self.words.iter().zip(lines).map(place).collect::<Vec<_>>().join(" ")
    }

    fn flaw(&self) -> Option<Refutation> {
        self.first_flaw()
    }

    fn evidence(&self, _: &[&[Value]]) -> Option<Evidence> {
        Some(self.miscounted_words())
    }

    fn is_solved_by_steps(&self) -> bool {
        false
    }

    fn revelation(&self) -> Option<Phrase> {
        self.message.as_ref().map(|message| word::search_revealed.with("message", &message.text))
    }

    fn assurance(&self) -> Option<Assurance> {
        Some(Assurance {
            proved: word::search_proved,
            claimed: word::search_claimed,
            of_each: word::search_each,
            how: word::search_how,
        })
    }
}
