//! What all genres share in which the reader writes a number in each cell. Such a genre implements
//! `NumberRules`, and `Numbers::with` makes a `Grid` of it.

use super::cells::{Cell, Cells, Size};
use super::genre::{Blank, Breach, EASY_EFFORT, FurtherClue, Grid, Spot};
use super::group::Group;
use super::model::{Model, Rule};
use super::picture::Signs;
use super::symbols::Symbols;
use super::tool::{Tool, Writing};
use super::{cages, describe, draw, picture};
use crate::budget::{Budget, Limit};
use crate::diagram::{Mark, Role, Scene};
use crate::engines::constraints::{Constraint, Value, Variable};
use crate::engines::groups;
use crate::input::Field;
use crate::text::{Phrase, Word, Words, fixed_words};

fixed_words! {
    grid_number_given = "row {row}, column {column} is given as {value}";
    grid_number_given_too_large = "row {row}, column {column} is given as {value}, but may hold no more than {highest}";
    grid_number_in_range = "row {row}, column {column} must hold one of {numbers}";
    grid_number_only = "row {row}, column {column} must hold {number}";
    grid_number_none_here = "row {row}, column {column} may not hold a number";
    grid_number_gap = "gap";
}

/// A genre's own rules. Givens, the range of each cell, and answers are dealt with here.
pub trait NumberRules: Clone + Send + Sync + 'static {
    /// What a description calls a cell that holds no number.
    const GAP: Word = word::grid_number_gap;
    /// See `Grid::easy_effort`.
    const EASY_EFFORT: f64 = EASY_EFFORT;

    fn instructions(&self, numbers: &Numbers) -> Vec<Phrase>;

    /// Each cell's number is `numbers.variable(cell)`.
    fn constrain(&self, numbers: &Numbers, model: &mut Model);

    /// `filled` agrees with the givens, and each of its numbers is within its cell's range.
    fn check(&self, numbers: &Numbers, filled: &Cells<Value>) -> Result<(), Breach>;

    /// The groups in which no number is repeated, if `constrain` requires nothing else.
    fn groups_alone(&self) -> Option<&[Group]> {
        None
    }

    /// All of the picture but the numbers in the cells, usually begun with `numbers.ruled()`.
    /// `is_full` says that the reader has filled in every cell.
    fn backdrop(&self, numbers: &Numbers, is_full: bool) -> Scene;

    /// What to add to the picture once every cell is filled in, such as the regions that it makes.
    fn over_full_grid(&self, _filled: &Cells<Value>) -> Vec<Mark> {
        Vec::new()
    }

    /// A given or an entry.
    fn number_mark(&self, role: Role, cell: Cell, text: &str) -> Mark {
        draw::number(role, draw::centre(cell), text)
    }

    /// Sentences for the clues that are not givens. They follow the description of the rows.
    fn describe(&self, _numbers: &Numbers, _words: &Words) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Debug, Clone)]
pub struct Numbers {
    /// A given outside its cell's range leaves the grid with no solution.
    pub givens: Cells<Option<Value>>,
    /// Each cell holds a number from 1 to this. Where this is 0, the cell holds no number, and its
    /// value in a filling is 0.
    pub highest: Cells<Value>,
    pub symbols: Symbols,
    /// If so, `clues` has the clues of the cages, and the givens have a key of their own.
    pub has_cages: bool,
}

/// The signs of a picture of givens, for `picture::read` or `picture::read_square`.
pub const GIVENS: Signs<Option<Value>> = Signs {
    expected: "a number from 1 up, or `.` for an empty cell",
    read: &|sign| if sign == "." { Some(None) } else { Symbols::Numbers.value(sign).map(Some) },
};

/// Whether a rule is that of a given number.
pub fn is_given(rule: &Rule) -> bool {
    rule.words.word == word::grid_number_given
}

impl Numbers {
    pub fn new(givens: Cells<Option<Value>>, highest: impl Fn(Cell) -> usize) -> Self {
        let highest = Cells::from_fn(givens.size, |cell| highest(cell) as Value);
        Self { givens, highest, symbols: Symbols::Numbers, has_cages: false }
    }

    /// A square grid in which the numbers go up to the length of a side.
    pub fn square(givens: Cells<Option<Value>>) -> Self {
        let side = givens.size.rows;
        Self::new(givens, |_| side)
    }

    /// The givens of a picture that may be left out.
    pub fn read_givens(field: Option<Field>, size: Size) -> Option<Cells<Option<Value>>> {
        match field {
            Some(field) => picture::read(field, Some(size), GIVENS),
            None => Some(Cells::from_fn(size, |_| None)),
        }
    }

    pub fn with_cages(self) -> Self {
        Self { has_cages: true, ..self }
    }

    pub fn with(self, rules: impl NumberRules) -> Box<dyn Grid> {
        Box::new(NumberGrid { numbers: self, rules })
    }

    pub fn size(&self) -> Size {
        self.givens.size
    }

    pub fn holds_number(&self, cell: Cell) -> bool {
        self.highest[cell] > 0
    }

    /// The cells that hold a number, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size().cells().filter(|&cell| self.holds_number(cell))
    }

    pub fn variable(&self, cell: Cell) -> Variable {
        Variable(self.size().index(cell))
    }

    pub fn variables(&self, cells: &[Cell]) -> Vec<Variable> {
        cells.iter().map(|&cell| self.variable(cell)).collect()
    }

    /// Says that the numbers in two cells must be ones that `allows` accepts.
    pub fn relate(
        &self,
        [first, second]: [Cell; 2],
        allows: impl Fn(Value, Value) -> bool,
    ) -> Vec<Constraint> {
        // Each number in one cell needs a partner in the other, whichever is known first.
        let partners = |from: Cell, to: Cell, value: Value| {
            let is_partner = |&other: &Value| match from == first {
                true => allows(value, other),
                false => allows(other, value),
            };
            let partners = (1..=self.highest[to]).filter(is_partner);
            let partners = partners.map(|other| self.variable(to).is(other));
            Constraint::AnyOf(partners.chain([self.variable(from).is_not(value)]).collect())
        };
        let each = |(from, to)| (1..=self.highest[from]).map(move |it| partners(from, to, it));
        [(first, second), (second, first)].into_iter().flat_map(each).collect()
    }

    /// Thin lines between the cells, in a heavy frame.
    pub fn ruled(&self) -> Scene {
        Scene { backdrop: draw::ruling(self.size()), ..draw::canvas(self.size()) }
    }

    fn given_rule(&self, cell: Cell, given: Value) -> Phrase {
        let highest = self.highest[cell];
        let rule = match given <= highest {
            true => cell.named_in(word::grid_number_given),
            false => cell.named_in(word::grid_number_given_too_large).with("highest", highest),
        };
        rule.with("value", self.symbols.sign(given))
    }

    fn check(&self, filled: &Cells<Value>) -> Result<(), Breach> {
        for (cell, &value) in filled.iter() {
            let highest = self.highest[cell];
            let rule = match self.givens[cell] {
                Some(given) if given != value => self.given_rule(cell, given),
                _ if highest == 0 && value != 0 => cell.named_in(word::grid_number_none_here),
                _ if highest == 1 && value != 1 => {
                    cell.named_in(word::grid_number_only).with("number", self.symbols.sign(1))
                }
                _ if highest != 0 && !(1..=highest).contains(&value) => cell
                    .named_in(word::grid_number_in_range)
                    .with("numbers", self.symbols.range(highest)),
                _ => continue,
            };
            return Err(Breach { cells: vec![cell], rule });
        }
        Ok(())
    }
}

#[derive(Clone)]
struct NumberGrid<R> {
    numbers: Numbers,
    rules: R,
}

impl<R: NumberRules> NumberGrid<R> {
    fn filled(&self, filling: &[Value]) -> Cells<Value> {
        Cells { size: self.size(), items: filling.to_vec() }
    }

    fn number_mark(&self, role: Role, cell: Cell, text: &str) -> Mark {
        match self.numbers.has_cages {
            true => cages::number(role, cell, text),
            false => self.rules.number_mark(role, cell, text),
        }
    }

    fn describe_rows(&self, value: impl Fn(Cell) -> Option<Value>, words: &Words) -> String {
        let text = |cell| match self.numbers.holds_number(cell) {
            true => value(cell).map(|value| self.numbers.symbols.sign(value)),
            false => Some(words.say(R::GAP)),
        };
        describe::rows(&Cells::from_fn(self.size(), text), words)
    }
}

impl<R: NumberRules> Grid for NumberGrid<R> {
    fn size(&self) -> Size {
        self.numbers.size()
    }

    fn blanks(&self) -> Vec<Blank> {
        let blank = |(cell, &highest): (Cell, &Value)| Blank {
            spot: Spot::In(cell),
            choices: (highest.min(1)..=highest).collect(),
        };
        self.numbers.highest.iter().map(blank).collect()
    }

    fn symbols(&self) -> &Symbols {
        &self.numbers.symbols
    }

    fn easy_effort(&self) -> f64 {
        R::EASY_EFFORT
    }

    fn instructions(&self) -> Vec<Phrase> {
        self.rules.instructions(&self.numbers)
    }

    fn constrain(&self, model: &mut Model) {
        for (cell, given) in self.numbers.givens.iter() {
            let &Some(given) = given else { continue };
            let is_given = Constraint::AnyOf(vec![self.numbers.variable(cell).is(given)]);
            model.clue(self.numbers.given_rule(cell, given), [cell], [is_given]);
        }
        self.rules.constrain(&self.numbers, model);
    }

    fn check(&self, filling: &[Value]) -> Result<(), Breach> {
        let filled = self.filled(filling);
        self.numbers.check(&filled)?;
        self.rules.check(&self.numbers, &filled)
    }

    fn quick_solutions(
        &self,
        most: usize,
        budget: &Budget,
    ) -> Option<Result<Vec<Vec<Value>>, Limit>> {
        let (size, Numbers { givens, highest, .. }) = (self.size(), &self.numbers);
        let groups = self.rules.groups_alone()?.iter();
        let groups = groups.map(|group| group.cells.iter().map(|&cell| size.index(cell)));
        let common =
            highest.items.first().filter(|&first| highest.items.iter().all(|it| it == first))?;
        groups::solutions(*common, &givens.items, groups, most, budget)
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<Value>, Breach>> {
        let symbols = &self.numbers.symbols;
        let read = |sign: &str| matches!(sign, "#" | ".").then_some(0).or(symbols.value(sign));
        let expected = match self.numbers.highest.items.contains(&0) {
            true => format!("{}, or `#` for a cell that holds none", symbols.expected()),
            false => symbols.expected(),
        };
        let signs = Signs { expected: &expected, read: &read };
        let filled = picture::read(field, Some(self.size()), signs)?;
        Some(self.numbers.check(&filled).map(|()| filled.items))
    }

    fn write_answer(&self, filling: &[Value]) -> String {
        let sign = |cell| match filling[self.size().index(cell)] {
            0 => "#".into(),
            value => self.numbers.symbols.sign(value),
        };
        picture::write(&Cells::from_fn(self.size(), sign))
    }

    fn tool(&self, _: &Words) -> Tool {
        let sample = self.number_mark(Role::Ink, Cell { row: 0, column: 0 }, "1");
        let givens = self.numbers.givens.items.clone();
        Tool::Symbols(Writing { givens, sample, is_mirrored: false })
    }

    fn scene(&self, written: &[Option<Value>]) -> Scene {
        let mark = |cell| {
            let given = self.numbers.givens[cell];
            let value = given.or(written[self.size().index(cell)])?;
            let role = if given.is_some() { Role::Given } else { Role::Ink };
            Some(self.number_mark(role, cell, &self.numbers.symbols.sign(value)))
        };
        let marks: Vec<Mark> = self.numbers.cells().filter_map(mark).collect();
        let is_full = marks.len() == self.numbers.cells().count();
        let mut scene = self.rules.backdrop(&self.numbers, is_full);
        scene.marks.extend(marks);
        if is_full {
            let value = |cell| self.numbers.givens[cell].or(written[self.size().index(cell)]);
            let filled = Cells::from_fn(self.size(), |cell| value(cell).unwrap_or(0));
            scene.marks.extend(self.rules.over_full_grid(&filled));
        }
        scene
    }

    fn describe(&self, words: &Words) -> String {
        let rows = self.describe_rows(|cell| self.numbers.givens[cell], words);
        [vec![rows], self.rules.describe(&self.numbers, words)].concat().join(" ")
    }

    fn describe_solution(&self, filling: &[Value], words: &Words) -> String {
        self.describe_rows(|cell| Some(filling[self.size().index(cell)]), words)
    }

    fn with_clue(&self, solution: &[Value], cell: Cell) -> Option<FurtherClue> {
        let key = if self.numbers.has_cages { "givens" } else { "clues" };
        if !self.numbers.holds_number(cell) || self.numbers.givens[cell].is_some() {
            return None;
        }
        let (mut grid, value) = (self.clone(), solution[self.size().index(cell)]);
        grid.numbers.givens[cell] = Some(value);
        let (sign, row, column) = (self.numbers.symbols.sign(value), cell.row + 1, cell.column + 1);
        let edit = format!("put {sign} in `{key}` at row {row}, column {column}");
        Some(FurtherClue { edit, grid: Box::new(grid) })
    }
}
