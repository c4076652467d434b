//! Fill-in: fit a list of words into a grid, across and down.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagram::{Role, Scene};
use crate::engines::constraints::{Constraint, Value, Variable};
use crate::input::{Field, Shape, Table, key};
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::genre::{Blank, Breach, FurtherClue, Genre, Grid};
use crate::kinds::grid::lattice::{
    self, Alphabet, Decoration, Entry, Lattice, Spelling, Square, Way,
};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::picture;
use crate::kinds::grid::symbols::Symbols;
use crate::kinds::grid::tool::Tool;
use crate::presentation::{List, ListItem};
use crate::text::{Phrase, Words, fixed_words};

fixed_words! {
    fill_in = "Fill-In";
    fill_in_rules = "Fit all the listed words into the grid, across or down, with one letter to a cell. Each word is used once, and fills a whole line of cells.";
    fill_in_phrases = "Spaces and punctuation take no cell.";
    fill_in_heading = "{count} letters";
    fill_in_across = "the {count} cells across from row {row}, column {column} must hold a listed word";
    fill_in_down = "the {count} cells down from row {row}, column {column} must hold a listed word";
    fill_in_once = "{word} must be in the grid exactly once";
    fill_in_given = "row {row}, column {column} is given as {letter}";
    fill_in_blank = "blank";
}

const MOST_WORDS: usize = 300;

pub const GENRE: Genre = Genre {
    name: "fill-in",
    title: word::fill_in,
    keys: &[
        key(
            "clues",
            Shape::Many(&Shape::Words),
            "`.` for an empty cell, a letter for a given one, `#` for a block, and `~` where there is no cell.",
        ),
        key("words", Shape::Many(&Shape::Text), "The words to fit in, in a list or one to a line."),
    ],
    words: word::ALL,
    example: "# `.` is an empty cell, `#` is a block, and a letter is given.
clues = '''
. . . .
. # # .
. . . .
'''
words = [\"BEAR\", \"BAT\", \"RAM\", \"TEAM\"]
",
    read,
};

#[derive(Clone)]
struct FillIn {
    lattice: Lattice,
    alphabet: Alphabet,
    givens: Cells<Option<char>>,
    /// The shortest first, and then in the order of the alphabet.
    words: Vec<Spelling>,
}

fn read(table: Table) -> Option<Box<dyn Grid>> {
    let words = table.require("words", "[\"CAT\", \"COW\"]").and_then(read_words);
    let field = table.require("clues", "'''\n. . .\n. # #\n. # #\n'''")?;
    let sign = |sign: &str| match sign {
        "#" => Some((Square::Block, None)),
        "~" => Some((Square::Outside, None)),
        "." => Some((Square::Open, None)),
        _ => Some((Square::Open, Some(lattice::letter_of(sign)?))),
    };
    let expected =
        "`.` for an empty cell, a letter, `#` for a block, or `~` where there is no cell";
    let signs = picture::read(field, None, picture::Signs { expected, read: &sign })?;
    let (size, words) = (signs.size, words?);
    let lattice = Lattice::new(Cells::from_fn(size, |cell| signs[cell].0), BTreeSet::new());
    field.at_most(MOST_WORDS, lattice.entries.len(), "places for words")?;
    if let Some(lone) = lattice.parts().into_iter().find(|part| part.len() == 1) {
        let fix = "join it to a word, or write `#` there";
        return picture::fail_at_cell(field, size, lone[0], "is in no word", fix);
    }
    let givens = Cells::from_fn(size, |cell| signs[cell].1);
    let letters = words.iter().flat_map(|word| &word.letters).chain(givens.items.iter().flatten());
    Some(Box::new(FillIn { alphabet: Alphabet::of(letters.copied()), lattice, givens, words }))
}

fn read_words(field: Field) -> Option<Vec<Spelling>> {
    let mut words: BTreeMap<(usize, String), Spelling> = BTreeMap::new();
    for (item, line) in lattice::lines_of(field)? {
        for typed in line.split([',', ';']).map(str::trim).filter(|typed| !typed.is_empty()) {
            let word = match Spelling::of_an_entry(typed) {
                Ok(word) => word,
                Err((message, fix)) => return item.fail_at(typed, message, fix),
            };
            item.at_most(picture::LONGEST_SIDE, word.letters.len(), "letters in a word")?;
            if words.insert((word.letters.len(), word.joined()), word).is_some() {
                return item.fail_at(typed, format!("`{typed}` is listed twice"), "remove one");
            }
        }
    }
    field.at_most(MOST_WORDS, words.len(), "words")?;
    match words.is_empty() {
        true => field.fail("there are no words here", "write one on each line"),
        false => Some(words.into_values().collect()),
    }
}

fn holds_a_word(entry: &Entry) -> Phrase {
    let word =
        if entry.name.way == Way::Across { word::fill_in_across } else { word::fill_in_down };
    entry.cells[0].named_in(word.with("count", entry.cells.len()))
}

fn is_used_once(word: &Spelling) -> Phrase {
    word::fill_in_once.with("word", &word.text)
}

fn is_given(cell: Cell, letter: char) -> Phrase {
    cell.named_in(word::fill_in_given.with("letter", letter))
}

impl FillIn {
    fn given_letters(&self) -> impl Iterator<Item = (Cell, char)> {
        self.givens.iter().filter_map(|(cell, letter)| Some((cell, (*letter)?)))
    }

    fn value(&self, letter: char) -> Value {
        self.alphabet.value(letter).expect("the alphabet has every letter of the puzzle")
    }
}

impl Grid for FillIn {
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
        let has_phrases = self.words.iter().any(|word| word.text != word.joined());
        let phrases = has_phrases.then_some(word::fill_in_phrases);
        std::iter::once(word::fill_in_rules).chain(phrases).map(Phrase::from).collect()
    }

    fn constrain(&self, model: &mut Model) {
        let holds = |cell, letter| Variable(self.size().index(cell)).is(self.value(letter));
        let mut places = vec![Vec::new(); self.words.len()];
        for entry in &self.lattice.entries {
            let fits = |&index: &usize| self.words[index].letters.len() == entry.cells.len();
            let fitting: Vec<usize> = (0..self.words.len()).filter(fits).collect();
            // The value 0 is there so that the variable has one even if no word fits.
            let chosen = model.helper(0..=fitting.len() as Value);
            let mut constraints = vec![Constraint::AnyOf(vec![chosen.is_not(0)])];
            for (&index, value) in fitting.iter().zip(1..) {
                places[index].push(chosen.is(value));
                let letters = entry.cells.iter().zip(&self.words[index].letters);
                constraints.extend(letters.map(|(&cell, &letter)| {
                    Constraint::AnyOf(vec![chosen.is_not(value), holds(cell, letter)])
                }));
            }
            model.rule(holds_a_word(entry), entry.cells.clone(), constraints);
        }
        for (word, places) in self.words.iter().zip(places) {
            model.clue(is_used_once(word), [], [Constraint::Count(places, 1..=1)]);
        }
        for (cell, letter) in self.given_letters() {
            model.clue(
                is_given(cell, letter),
                [cell],
                [Constraint::AnyOf(vec![holds(cell, letter)])],
            );
        }
    }

    fn check(&self, filling: &[Value]) -> Result<(), Breach> {
        let text = |cells: &[Cell]| self.lattice.text(cells, filling, &self.alphabet);
        for (cell, &value) in self.size().cells().zip(filling) {
            let rule = match self.givens[cell] {
                Some(letter) if text(&[cell]) != letter.to_string() => is_given(cell, letter),
                _ if !self.lattice.is_open(cell) && value != 0 => {
                    cell.named_in(lattice::word::lattice_no_letter)
                }
                _ => continue,
            };
            return Err(Breach { cells: vec![cell], rule });
        }
        let mut unused: Vec<&Spelling> = self.words.iter().collect();
        for entry in &self.lattice.entries {
            let written = text(&entry.cells);
            let Some(index) = unused.iter().position(|word| word.joined() == written) else {
                let repeated = self.words.iter().find(|word| word.joined() == written);
                let rule = repeated.map_or_else(|| holds_a_word(entry), is_used_once);
                return Err(Breach { cells: entry.cells.clone(), rule });
            };
            unused.remove(index);
        }
        let cells = vec![Cell { row: 0, column: 0 }];
        unused.first().map_or(Ok(()), |word| Err(Breach { cells, rule: is_used_once(word) }))
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<Value>, Breach>> {
        self.lattice.read_filling(field, &self.alphabet).map(Ok)
    }

    fn write_answer(&self, filling: &[Value]) -> String {
        self.lattice.picture(filling, &self.alphabet, "~")
    }

    fn tool(&self, _: &Words) -> Tool {
        let givens = self.givens.items.iter().map(|it| Some(self.value((*it)?))).collect();
        self.lattice.tool(&Decoration::default(), givens, &self.alphabet, |_| None)
    }

    fn scene(&self, written: &[Option<Value>]) -> Scene {
        let letter = |(given, written): (&Option<char>, &Option<Value>)| match given {
            Some(letter) => Some((Role::Given, self.value(*letter))),
            None => Some((Role::Ink, (*written)?)),
        };
        let letters: Vec<_> = self.givens.items.iter().zip(written).map(letter).collect();
        self.lattice.scene(&Decoration::default(), &letters, &self.alphabet)
    }

    fn is_mirrored(&self) -> bool {
        self.alphabet.is_right_to_left()
    }

    fn lists(&self, words: &Words) -> Vec<List> {
        let item = |word: &Spelling| ListItem { label: String::new(), text: word.text.clone() };
        let list = |alike: &[Spelling]| List {
            heading: Some(words.say(word::fill_in_heading.with("count", alike[0].letters.len()))),
            items: alike.iter().map(item).collect(),
        };
        self.words.chunk_by(|a, b| a.letters.len() == b.letters.len()).map(list).collect()
    }

    fn describe(&self, words: &Words) -> String {
        let blank = words.say(word::fill_in_blank);
        self.lattice.describe(words, |entry| {
            let letters = entry.cells.iter().map(|&cell| self.givens[cell]);
            let mut signs: Vec<_> =
                letters.map(|it| it.map_or(blank.clone(), String::from)).collect();
            if signs.iter().all(|sign| *sign == blank) {
                signs.truncate(1);
            }
            [entry.place(words), signs.join(", ")]
        })
    }

    fn describe_solution(&self, filling: &[Value], words: &Words) -> String {
        let answer = |entry: &Entry| self.lattice.text(&entry.cells, filling, &self.alphabet);
        self.lattice.describe(words, |entry| [entry.place(words), answer(entry)])
    }

    fn with_clue(&self, solution: &[Value], cell: Cell) -> Option<FurtherClue> {
        let letter = self.alphabet.sign(solution[self.size().index(cell)]);
        let mut grid = self.clone();
        let is_new = self.lattice.is_open(cell) && grid.givens[cell].replace(letter).is_none();
        is_new.then(|| FurtherClue::in_clues(cell, letter, grid))
    }

    fn is_solved_by_steps(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::grid::testing;

    #[test]
    fn the_solver_finds_what_trying_every_filling_finds() {
        let shapes = [". . .\n. # .\n. . .", ". . ~\n. . .\n~ . .", "A . .\n# . #\n. . ."];
        let keys = |random: &mut fastrand::Rng| {
            let shape = shapes[random.usize(..shapes.len())];
            let mut letter = |sign| if sign == '.' { random.char('A'..='C') } else { sign };
            let rows: Vec<Vec<char>> = shape
                .lines()
                .map(|row| row.replace(' ', "").chars().map(&mut letter).collect())
                .collect();
            let columns = (0..3).map(|at| rows.iter().map(|row| row[at]).collect::<String>());
            let lines =
                rows.iter().map(String::from_iter).chain(columns).collect::<Vec<_>>().join("#");
            let words: BTreeSet<&str> = lines.split(['#', '~']).filter(|it| it.len() > 1).collect();
            format!("clues = '''\n{shape}'''\nwords = {:?}", Vec::from_iter(words))
        };
        testing::compare_with_brute_force(&GENRE, keys, testing::every_filling);
    }

    #[test]
    fn a_word_that_cannot_be_used_or_a_cell_in_no_word_is_an_error() {
        for (keys, message) in [
            ("clues = '. . .'\nwords = ['owl', 'O W L']", "`O W L` is listed twice"),
            ("clues = '. . .'\nwords = 'a+b'", "has `+`, which cannot go in a cell"),
            ("clues = '. . .'\nwords = 'a'", "fewer than two letters"),
            ("clues = '. . # .'\nwords = 'ox'", "row 1, column 4 is in no word"),
        ] {
            let refusal = testing::refusal(&GENRE, keys);
            assert!(refusal.contains(message), "{refusal}");
        }
    }
}
