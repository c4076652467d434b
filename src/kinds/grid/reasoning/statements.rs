//! Places, values and facts in a genre's own terms.

use std::collections::{BTreeMap, BTreeSet};

use super::{Notation, Text, word};
use crate::engines::constraints::{Literal, Value, Variable};
use crate::engines::steps::Detail;
use crate::kinds::grid::cells::{Cell, Size};
use crate::kinds::grid::genre::{Grid, Spot};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::symbols::Symbols;

pub struct Speaker<'a> {
    pub model: &'a Model,
    pub notation: Notation,
    size: Size,
    spots: Vec<Spot>,
}

pub fn cell(cell: Cell) -> Text {
    Text::of(cell.named_in(word::steps_cell), [])
}

/// A stretch of a row or a column is given by its ends.
pub fn cells(cells: impl IntoIterator<Item = Cell>) -> Vec<Text> {
    const SHORTEST_STRETCH: usize = 4;
    let cells = Vec::from_iter(BTreeSet::from_iter(cells));
    let is_next = |a: &Cell, b: &Cell| match cells[0].column == cells[cells.len() - 1].column
        && a.column == b.column
    {
        true => a.row + 1 == b.row,
        false => a.row == b.row && a.column + 1 == b.column,
    };
    let is_straight = |it: &[Cell]| {
        it.iter().all(|c| c.row == it[0].row) || it.iter().all(|c| c.column == it[0].column)
    };
    let stretch = |it: &[Cell]| match it.len() >= SHORTEST_STRETCH && is_straight(it) {
        true => vec![Text::of(
            word::steps_cell_range,
            [("first", cell(it[0])), ("last", cell(it[it.len() - 1]))],
        )],
        false => it.iter().copied().map(cell).collect(),
    };
    cells.chunk_by(is_next).flat_map(stretch).collect()
}

pub fn variables(literals: &[Literal]) -> BTreeSet<Variable> {
    literals.iter().map(|literal| literal.variable).collect()
}

/// The second items, for each first one.
fn gathered<K: Ord, V>(pairs: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut lists = BTreeMap::<K, Vec<V>>::new();
    pairs.into_iter().for_each(|(key, item)| lists.entry(key).or_default().push(item));
    lists
}

impl<'a> Speaker<'a> {
    pub fn new(model: &'a Model, grid: &dyn Grid) -> Self {
        let spots = grid.blanks().into_iter().map(|blank| blank.spot).collect();
        Self { model, notation: grid.notation(), size: grid.size(), spots }
    }

    /// The cells of the grid to point at for these blanks.
    pub fn cells_of(&self, variables: impl IntoIterator<Item = Variable>) -> Vec<Cell> {
        let cells = |variable: Variable| match self.spots[variable.0] {
            Spot::In(cell) => [cell; 2],
            Spot::Joining(from, to) => [from, to],
            Spot::Along(from, _) => [self.on_grid(from); 2],
        };
        Vec::from_iter(BTreeSet::from_iter(variables.into_iter().flat_map(cells)))
    }

    fn on_grid(&self, Cell { row, column }: Cell) -> Cell {
        Cell { row: row.min(self.size.rows - 1), column: column.min(self.size.columns - 1) }
    }

    pub fn place(&self, variable: Variable) -> Text {
        match self.spots[variable.0] {
            Spot::In(at) => cell(at),
            Spot::Joining(from, to) => {
                Text::of(word::steps_joining, [("first", cell(from)), ("last", cell(to))])
            }
            Spot::Along(from, to) => {
                let side = match (from.row == to.row, self.on_grid(from) == from) {
                    (true, true) => word::steps_above,
                    (true, false) => word::steps_below,
                    (false, true) => word::steps_left_of,
                    (false, false) => word::steps_right_of,
                };
                Text::of(side, [("cell", cell(self.on_grid(from)))])
            }
        }
    }

    fn each_place(&self, variables: impl IntoIterator<Item = Variable>) -> Vec<Text> {
        let variables = BTreeSet::from_iter(variables);
        match variables.iter().all(|it| matches!(self.spots[it.0], Spot::In(_))) {
            true => cells(self.cells_of(variables)),
            false => variables.into_iter().map(|variable| self.place(variable)).collect(),
        }
    }

    pub fn places(&self, variables: impl IntoIterator<Item = Variable>) -> Text {
        Text::all(self.each_place(variables))
    }

    /// The cells at or beside these blanks.
    pub fn around(&self, variables: impl IntoIterator<Item = Variable>) -> Text {
        Text::all(cells(self.cells_of(variables)))
    }

    pub fn sign(&self, value: Value) -> String {
        match &self.notation {
            Notation::Symbols(symbols) => symbols.sign(value),
            Notation::Marks { .. } => value.to_string(),
        }
    }

    pub fn value(&self, value: Value) -> Text {
        Text::Sign(self.sign(value))
    }

    /// A long run of numbers is given by its ends. Other symbols have no order that a reader knows.
    pub fn values(&self, values: impl IntoIterator<Item = Value>) -> Vec<Text> {
        const SHORTEST_RUN: usize = 5;
        let values = Vec::from_iter(BTreeSet::from_iter(values));
        let are_numbers = matches!(self.notation, Notation::Symbols(Symbols::Numbers));
        let run = |run: &[Value]| match are_numbers && run.len() >= SHORTEST_RUN {
            true => {
                let ends =
                    [("first", self.value(run[0])), ("last", self.value(run[run.len() - 1]))];
                vec![Text::of(word::steps_cell_range, ends)]
            }
            false => run.iter().map(|&value| self.value(value)).collect(),
        };
        values.chunk_by(|a, b| a + 1 == *b).flat_map(run).collect()
    }

    /// Clauses that state all of the literals. `detail` may give a shorter way to put exclusions.
    pub fn facts(&self, literals: &[Literal], detail: &Detail) -> Vec<Text> {
        let by_value = |is_equal| {
            let alike = literals.iter().filter(|literal| literal.is_equal == is_equal);
            gathered(alike.map(|literal| (literal.value, literal.variable)))
        };
        let mut clauses = Vec::new();
        let Notation::Marks { is, is_not } = self.notation else {
            for (value, variables) in by_value(true) {
                let phrase = word::steps_is.with("count", variables.len());
                clauses.push(Text::of(
                    phrase,
                    [("places", self.places(variables)), ("value", self.value(value))],
                ));
            }
            clauses.extend(self.exclusions(literals, by_value(false), detail));
            return clauses;
        };
        for (words, is_equal) in [(is, true), (is_not, false)] {
            for (value, variables) in by_value(is_equal).into_iter().rev() {
                let phrase = words[usize::from(value)].with("count", variables.len());
                clauses.push(Text::of(phrase, [("places", self.places(variables))]));
            }
        }
        clauses
    }

    /// Says what is excluded, or what is left, whichever is shorter.
    fn exclusions(
        &self,
        literals: &[Literal],
        by_value: BTreeMap<Value, Vec<Variable>>,
        detail: &Detail,
    ) -> Vec<Text> {
        let excluded = literals.iter().filter(|literal| !literal.is_equal);
        let places_left: usize = detail.places_left.iter().map(|it| it.1.len()).sum();
        if (1..excluded.clone().count()).contains(&places_left) && by_value.len() <= 2 {
            let only = |(value, places): &(Value, Vec<Variable>)| {
                let places = Text::any(places.iter().map(|&variable| self.place(variable)));
                Text::of(
                    word::steps_can_only_go,
                    [("value", self.value(*value)), ("places", places)],
                )
            };
            return detail.places_left.iter().map(only).collect();
        }
        // A step draws only the conclusions that are needed later. Beside a list of ways, it would
        // puzzle the reader to be offered a value that none of them has.
        let fits_the_ways = |(variable, left): &(Variable, Vec<Value>)| {
            let Some((variables, ways)) = &detail.ways else { return true };
            let Some(at) = variables.iter().position(|it| it == variable) else { return true };
            left.iter().all(|value| ways.iter().any(|way| way[at] == *value))
        };
        let shorter = |(variable, lost): (Variable, Vec<Value>)| {
            let own = detail.values_left.iter().filter(|it| it.0 == variable);
            let mut fewer = own.filter(|it| (1..lost.len()).contains(&it.1.len()));
            match fewer.find(|it| fits_the_ways(it)) {
                Some((_, left)) => ((word::steps_can_only_be, left.clone()), variable),
                None => ((word::steps_is_not, lost), variable),
            }
        };
        let by_variable = gathered(excluded.map(|literal| (literal.variable, literal.value)));
        let clause = |((word, values), variables)| {
            Text::of(
                word,
                [("places", self.places(variables)), ("values", Text::any(self.values(values)))],
            )
        };
        gathered(by_variable.into_iter().map(shorter)).into_iter().map(clause).collect()
    }
}
