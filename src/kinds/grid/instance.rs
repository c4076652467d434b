//! One grid as it is set: a genre's clues, and any part of the solution that is given away.

use std::path::Path;
use std::sync::Arc;

use super::cells::{Cell, Size, naming_both};
use super::genre::{Blank, Breach, Genre, Grid, Spot};
use super::keys;
use super::model::Model;
use super::symbols::Symbols;
use crate::diagram::{Mark, Primitive, Role, Scene};
use crate::engines::constraints::{Constraint, Value, Variable};
use crate::input::{Field, Log, Node, Source, Table};
use crate::text::{Phrase, Word, Words, fixed_words};

fixed_words! {
    grid_partly_filled = "Part of the solution is filled in already.";
    grid_single_stays = "A single bridge that is printed may not be doubled.";
    grid_part_given = "what is filled in at row {row}, column {column} must stay";
    grid_line_given = "what is drawn between row {row}, column {column} and row {other_row}, column {other_column} must stay";
    grid_described_given = "Filled in already at row {row}, column {column}: {value}.";
    grid_described_given_line = "Lines drawn already between row {row}, column {column} and row {other_row}, column {other_column}: {value}.";
}

#[derive(Clone)]
pub struct Instance {
    pub grid: Arc<dyn Grid>,
    pub given: Vec<Given>,
}

#[derive(Clone, Copy)]
pub struct Given {
    /// An index into the grid's blanks.
    pub blank: usize,
    /// The cell, or the two cells that a line joins or parts.
    pub cells: (Cell, Option<Cell>),
    pub value: Value,
}

impl Given {
    /// `None` for a line along the frame, which lies between no two cells.
    pub fn new(blank: usize, spot: Spot, size: Size, value: Value) -> Option<Self> {
        let [first, second] = spot.cells(size);
        let cells = match spot {
            Spot::In(_) | Spot::Joining(..) => (first?, second),
            Spot::Along(..) => (second?, Some(first?)),
        };
        Some(Self { blank, cells, value })
    }

    /// Its key in `given`, such as `r1c2` or `r1c2-r1c5`.
    pub fn name(self) -> String {
        match self.cells {
            (cell, None) => cell.to_string(),
            (from, Some(to)) => format!("{from}-{to}"),
        }
    }

    /// `of_cell` or `of_line`, with its cells named.
    fn named_in(self, of_cell: Word, of_line: Word) -> Phrase {
        match self.cells {
            (cell, None) => cell.named_in(of_cell),
            (cell, Some(other)) => naming_both(of_line, [cell, other]),
        }
    }

    fn rule(self) -> Breach {
        let rule = self.named_in(word::grid_part_given, word::grid_line_given);
        Breach { cells: vec![self.cells.0], rule }
    }

    fn description(self, symbols: &Symbols) -> Phrase {
        let phrase = self.named_in(word::grid_described_given, word::grid_described_given_line);
        phrase.with("value", symbols.sign(self.value))
    }
}

impl Instance {
    pub fn read(genre: &Genre, table: Table) -> Option<Self> {
        let grid: Arc<dyn Grid> = (genre.read)(table)?.into();
        let given = table.or("given", Vec::new(), |field| read_given(field, &*grid))?;
        Some(Self { grid, given })
    }

    /// Reads keys that this program wrote, just as it reads an author's.
    pub fn parse(genre: &Genre, text: &str, log: &Log) -> Option<Self> {
        let document = Node::parse(&Source::new(Path::new(genre.name), text), log)?;
        Self::of_document(genre, &document, log)
    }

    /// `document` has the keys of one grid, and no others.
    pub fn of_document(genre: &Genre, document: &Node, log: &Log) -> Option<Self> {
        Self::read(genre, Field::new(document, log).table(&keys::of_one_grid(genre))?)
    }

    pub fn instructions(&self) -> Vec<Phrase> {
        let mut instructions = self.grid.instructions();
        if self.given.is_empty() {
            return instructions;
        }
        instructions.push(word::grid_partly_filled.into());
        // A second bridge would leave the printed one in place, so the rules must forbid it.
        let blanks = self.grid.blanks();
        let could_be_doubled = |given: &Given| {
            let Blank { spot, choices } = &blanks[given.blank];
            matches!(spot, Spot::Joining(..)) && choices.iter().any(|&it| it > given.value)
        };
        if self.given.iter().any(could_be_doubled) {
            instructions.push(word::grid_single_stays.into());
        }
        instructions
    }

    pub fn model(&self) -> Model {
        let mut model = Model::of(&*self.grid);
        for given in &self.given {
            let Breach { cells, rule } = given.rule();
            let holds = Constraint::AnyOf(vec![Variable(given.blank).is(given.value)]);
            model.clue(rule, cells, [holds]);
        }
        model
    }

    /// The plain check of a filling.
    pub fn check(&self, filling: &[Value]) -> Result<(), Breach> {
        match self.given.iter().find(|given| filling[given.blank] != given.value) {
            Some(given) => Err(given.rule()),
            None => self.grid.check(filling),
        }
    }

    pub fn puzzle_scene(&self) -> Scene {
        self.scene(vec![None; self.grid.blanks().len()])
    }

    pub fn solution_scene(&self, filling: &[Value]) -> Scene {
        self.scene(filling.iter().copied().map(Some).collect())
    }

    /// The cell of the scene, counted from its left, in which a cell of the grid is drawn.
    fn drawn_at(&self, cell: Cell) -> Cell {
        match self.grid.is_mirrored() {
            true => Cell { column: self.grid.size().columns - 1 - cell.column, ..cell },
            false => cell,
        }
    }

    /// A number that is given away is drawn as a clue, and not as an entry.
    pub fn scene(&self, mut written: Vec<Option<Value>>) -> Scene {
        self.given.iter().for_each(|given| written[given.blank] = Some(given.value));
        let mut scene = self.grid.scene(&written);
        let in_cells = self.given.iter().filter(|given| given.cells.1.is_none());
        let cells: Vec<Cell> = in_cells.map(|given| self.drawn_at(given.cells.0)).collect();
        let is_given = |mark: &Mark| {
            let Primitive::Text(lettering) = &mark.primitive else { return false };
            let (x, y) = (lettering.centre.x.floor(), lettering.centre.y.floor());
            cells.iter().any(|cell| (cell.column as f64, cell.row as f64) == (x, y))
        };
        for mark in scene.marks.iter_mut().filter(|mark| mark.role == Role::Ink && is_given(mark)) {
            mark.role = Role::Given;
        }
        scene
    }

    pub fn describe(&self, words: &Words) -> String {
        let given =
            self.given.iter().map(|given| words.say(given.description(self.grid.symbols())));
        std::iter::once(self.grid.describe(words)).chain(given).collect::<Vec<_>>().join(" ")
    }
}

fn read_given(field: Field, grid: &dyn Grid) -> Option<Vec<Given>> {
    if !field.is_table() {
        let fix = "write it like `given = { r1c2 = 1 }`; a picture of given numbers goes in \
                   `clues`, or in `givens` if the grid has cages";
        return field.fail("this must name each place that is filled in", fix);
    }
    let blanks = grid.blanks();
    // An empty cell could not be told from one that is not filled in, so 0 cannot be given.
    let is_open = |(_, blank): &(usize, &Blank)| blank.choices.iter().any(|&choice| choice > 0);
    let places = blanks.iter().enumerate().filter(is_open);
    let places = places.filter_map(|(index, blank)| Given::new(index, blank.spot, grid.size(), 0));
    let places: Vec<Given> = places.collect();
    let names: Vec<String> = places.iter().map(|place| place.name()).collect();
    let given = |(index, entry): (usize, Field)| {
        let place = places[index];
        let highest = blanks[place.blank].choices.last().copied()?;
        let value = match grid.symbols() {
            Symbols::Numbers => entry.number(1..=highest.into())? as Value,
            symbols => {
                let sign = entry.text()?.trim();
                symbols.value(sign).or(symbols.value(&sign.to_uppercase())).or_else(|| {
                    let fix = format!("write {}", symbols.expected());
                    entry.fail(format!("`{sign}` is not written in this grid"), fix)
                })?
            }
        };
        Some(Given { value, ..place })
    };
    let entries = field.entries_of(&names, "a place where the reader writes")?;
    entries.into_iter().map(given).collect::<Vec<_>>().into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::grid::genres::GENRES;

    fn instance(genre: &str, text: &str) -> Instance {
        let genre = GENRES.iter().find(|it| it.name == genre).unwrap();
        Instance::parse(genre, text, &Log::default()).unwrap()
    }

    #[test]
    fn the_rules_say_that_a_given_single_bridge_stays_single() {
        for (genre, text, is_said) in [
            ("bridges", "clues = ['3.3', '...', '3.3']\ngiven = { r1c1-r1c3 = 1 }", true),
            ("bridges", "clues = ['3.3', '...', '3.3']\ngiven = { r1c1-r1c3 = 2 }", false),
            ("bridges", "clues = ['3.3', '...', '3.3']", false),
            ("masyu", "clues = ['...', '...', '...']\ngiven = { r1c1-r1c2 = 1 }", false),
        ] {
            let instructions = instance(genre, text).instructions();
            let says = instructions.iter().any(|it| it.word == word::grid_single_stays);
            assert_eq!(says, is_said, "{text}");
        }
    }

    #[test]
    fn the_given_letter_is_drawn_as_given_whichever_way_the_words_run() {
        for (genre, text, first) in [
            ("crossword", "letters = 'CAT'", "C"),
            ("crossword", "letters = 'כלב'", "כ"),
            ("fill-in", "clues = '...'\nwords = ['CAT']", "C"),
            ("fill-in", "clues = '...'\nwords = ['כלב']", "כ"),
        ] {
            let instance = instance(genre, &format!("{text}\ngiven.r1c1 = '{first}'"));
            let others = (1..=3).filter(|&value| value != instance.given[0].value);
            let filling: Vec<Value> = [instance.given[0].value].into_iter().chain(others).collect();
            let letter = |mark: &Mark| match &mark.primitive {
                Primitive::Text(it) if mark.role == Role::Given => Some(it.text.clone()),
                _ => None,
            };
            let scene = instance.solution_scene(&filling);
            let given: Vec<String> = scene.marks.iter().filter_map(letter).collect();
            assert_eq!(given, [first], "{text}");
        }
    }
}
