//! Crosswords. The author gives the solution, so what is proved is that the clues fit the grid,
//! and never what they mean.

mod clue;
mod flaws;
mod keys;
mod symmetry;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use clue::Clue;
pub use clue::{LONGEST_CLUE, Lengths, clues_key, has_words};
pub use keys::GENRE;

use crate::budget::{Budget, Limit};
use crate::diagram::{Role, Scene};
use crate::engines::constraints::{Constraint, Value, Variable};
use crate::input::Field;
use crate::kinds::grid::cells::{Cell, Size};
use crate::kinds::grid::describe;
use crate::kinds::grid::genre::{Assurance, Blank, Breach, Grid};
use crate::kinds::grid::lattice::{self, Alphabet, Decoration, Entry, Lattice, Name, Way};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::symbols::Symbols;
use crate::kinds::grid::tool::Tool;
use crate::presentation::{List, ListItem};
use crate::puzzle::Refutation;
use crate::text::{Phrase, Words, fixed_words};

fixed_words! {
    crossword_title = "Crossword";
    crossword_rules = "Write the answer to each clue across or down, one letter to a cell, starting in the cell that has the clue’s number.";
    crossword_bars = "A thick bar marks the end of a word.";
    crossword_linked = "With {entries}: {clue}";
    crossword_see = "See {entry}";
    crossword_letter = "row {row}, column {column} must hold {letter}";
    crossword_circled = "These cells are circled: {cells}.";
    crossword_shaded = "These cells are shaded: {cells}.";
    crossword_proved = "The clues’ numbers and lengths fit the grid. Their meanings were not checked.";
    crossword_claimed = "The claim is that the clues’ numbers and lengths fit the grid.";
    crossword_each = "The clues’ numbers and lengths fit each grid. Their meanings were not checked.";
    crossword_how = "For each crossword whose result is given as proved, a program numbered the setter’s grid. It checked that the grid is connected, that each entry has exactly one clue, that the lengths at the ends of the clues are right, and that no answer repeats. It did not check what the clues mean, so another answer may suit a clue as well as the setter’s does. That is all that is proved of a crossword.";
}

const CHECKED: &str =
    "the clues' numbers and lengths fit the grid (their meanings are not checked)";

struct Crossword {
    lattice: Lattice,
    alphabet: Alphabet,
    /// A value for each cell, which is 0 where there is no letter.
    solution: Vec<Value>,
    clues: Vec<Clue>,
    /// The first entry each way that has these letters.
    by_answer: BTreeMap<(Way, String), Name>,
    symmetries: Vec<&'static str>,
    decoration: Decoration,
}

/// Lengths are not left alone on a line.
fn with_lengths_attached(text: String) -> String {
    match text.rsplit_once(" (").filter(|_| Lengths::of(&text).is_some()) {
        Some((words, lengths)) => format!("{words}\u{a0}({lengths}"),
        None => text,
    }
}

impl Crossword {
    fn answer(&self, entry: &Entry) -> String {
        self.lattice.text(&entry.cells, &self.solution, &self.alphabet)
    }

    /// `None` if the grid lacks one of them.
    fn entries_of(&self, clue: &Clue) -> Option<Vec<&Entry>> {
        let names = match (&clue.names[..], &clue.answer) {
            ([], Some(answer)) => {
                std::slice::from_ref(self.by_answer.get(&(clue.way, answer.joined()))?)
            }
            (names, _) => names,
        };
        names.iter().map(|&name| self.lattice.entry(name)).collect()
    }

    fn rule_at(&self, cell: Cell) -> Phrase {
        match self.solution[self.size().index(cell)] {
            0 => cell.named_in(lattice::word::lattice_no_letter),
            value => {
                cell.named_in(word::crossword_letter.with("letter", self.alphabet.sign(value)))
            }
        }
    }

    /// What is printed for each entry. The later parts of a linked answer point to the first.
    fn printed_clues(&self, words: &Words) -> BTreeMap<Name, String> {
        let mut printed = BTreeMap::new();
        for clue in &self.clues {
            let entries = self.entries_of(clue).unwrap_or_default();
            let Some((first, later)) = entries.split_first() else { continue };
            let names: Vec<String> = later.iter().map(|it| it.name.in_words(words)).collect();
            let linked =
                word::crossword_linked.with("entries", names.join(", ")).with("clue", &clue.text);
            let text = if later.is_empty() { clue.text.clone() } else { words.say(linked) };
            printed.insert(first.name, with_lengths_attached(text));
            let see = words.say(word::crossword_see.with("entry", first.name.in_words(words)));
            printed.extend(later.iter().map(|entry| (entry.name, see.clone())));
        }
        printed
    }
}

impl Grid for Crossword {
    fn size(&self) -> Size {
        self.lattice.size()
    }

    fn blanks(&self) -> Vec<Blank> {
        self.lattice.blanks(&self.alphabet)
    }

    fn symbols(&self) -> &Symbols {
        &self.alphabet.symbols
    }

    fn instructions(&self) -> Vec<Phrase> {
        let bars = (!self.lattice.bars.is_empty()).then_some(word::crossword_bars);
        std::iter::once(word::crossword_rules).chain(bars).map(Phrase::from).collect()
    }

    fn constrain(&self, model: &mut Model) {
        for (index, cell) in self.size().cells().enumerate() {
            let holds = Constraint::AnyOf(vec![Variable(index).is(self.solution[index])]);
            model.clue(self.rule_at(cell), [cell], [holds]);
        }
    }

    fn check(&self, filling: &[Value]) -> Result<(), Breach> {
        let mut cells = self.size().cells().zip(filling.iter().zip(&self.solution));
        match cells.find(|(_, (written, wanted))| written != wanted) {
            Some((cell, _)) => Err(Breach { cells: vec![cell], rule: self.rule_at(cell) }),
            None => Ok(()),
        }
    }

    fn quick_solutions(&self, _: usize, _: &Budget) -> Option<Result<Vec<Vec<Value>>, Limit>> {
        Some(Ok(vec![self.solution.clone()]))
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<Value>, Breach>> {
        self.lattice.read_filling(field, &self.alphabet).map(Ok)
    }

    fn write_answer(&self, filling: &[Value]) -> String {
        self.lattice.picture(filling, &self.alphabet, ".")
    }

    fn tool(&self, words: &Words) -> Tool {
        let name = |entry: &Entry| Some(entry.name.in_words(words));
        self.lattice.tool(&self.decoration, vec![None; self.solution.len()], &self.alphabet, name)
    }

    fn scene(&self, written: &[Option<Value>]) -> Scene {
        let letters: Vec<_> = written.iter().map(|value| Some((Role::Ink, (*value)?))).collect();
        self.lattice.scene(&self.decoration, &letters, &self.alphabet)
    }

    fn is_mirrored(&self) -> bool {
        self.alphabet.is_right_to_left()
    }

    fn lists(&self, words: &Words) -> Vec<List> {
        let printed = self.printed_clues(words);
        let list = |way: Way| {
            let item = |(name, text): (&Name, &String)| ListItem {
                label: name.number.to_string(),
                text: text.clone(),
            };
            let items = printed.iter().filter(|(name, _)| name.way == way).map(item).collect();
            List { heading: Some(words.say(way.heading())), items }
        };
        Way::BOTH.into_iter().map(list).filter(|list| !list.items.is_empty()).collect()
    }

    fn describe(&self, words: &Words) -> String {
        let mut text =
            self.lattice.describe(words, |it| [it.name.in_words(words), it.place(words)]);
        let Decoration { circles, shaded, .. } = &self.decoration;
        for (word, cells) in [(word::crossword_circled, circles), (word::crossword_shaded, shaded)]
        {
            if !cells.is_empty() {
                text = text + " " + &words.say(word.with("cells", describe::cells(cells, words)));
            }
        }
        text
    }

    fn describe_solution(&self, filling: &[Value], words: &Words) -> String {
        let answer = |entry: &Entry| self.lattice.text(&entry.cells, filling, &self.alphabet);
        self.lattice.describe(words, |entry| [entry.name.in_words(words), answer(entry)])
    }

    fn flaw(&self) -> Option<Refutation> {
        self.refutation()
    }

    fn is_solved_by_steps(&self) -> bool {
        false
    }

    fn assurance(&self) -> Option<Assurance> {
        Some(Assurance {
            proved: word::crossword_proved,
            claimed: word::crossword_claimed,
            of_each: word::crossword_each,
            how: word::crossword_how,
        })
    }

    fn checked_in_place_of_a_count(&self) -> Option<&'static str> {
        Some(CHECKED)
    }
}
