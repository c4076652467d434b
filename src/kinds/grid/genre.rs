//! What a genre of grid puzzle must provide.

use super::cells::{Cell, Size};
use super::model::Model;
use super::picture;
use super::reasoning::Notation;
use super::symbols::Symbols;
use super::tool::Tool;
use crate::budget::{Budget, Limit};
use crate::diagram::Scene;
use crate::engines::constraints::{System, Value};
use crate::input::{Field, Key, Table};
use crate::presentation::List;
use crate::puzzle::{Evidence, Refutation};
use crate::text::{Phrase, Word, Words};

/// The `Grid::easy_effort` of most genres. About half of the Sudokus that players were timed on
/// take less.
pub const EASY_EFFORT: f64 = 0.6;

pub struct Genre {
    /// The value of `genre` in a file.
    pub name: &'static str,
    /// What a reader calls it.
    pub title: Word,
    /// Its own keys of `[grid]`, which a claim may also give.
    pub keys: &'static [Key],
    /// The fixed words of its file.
    pub words: &'static [Word],
    /// The keys of a small grid with one solution, as TOML with comments for an author. A book
    /// prints it as the worked example, and `new` starts a file with it.
    pub example: &'static str,
    /// Clues that clash are no error here: the grid then has no solution.
    pub read: fn(Table) -> Option<Box<dyn Grid>>,
}

/// A place where the reader writes something.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    In(Cell),
    /// A line from the centre of one cell to that of a later one.
    Joining(Cell, Cell),
    /// A line along the side of a cell, from one corner to the next. A corner is named by the
    /// cell that has it at its top left, which may lie just outside the grid.
    Along(Cell, Cell),
}

impl Spot {
    /// The cells that it is in or between. For a line along a side, the cell below it or to its
    /// right comes first, and there is none beyond the frame.
    pub fn cells(self, size: Size) -> [Option<Cell>; 2] {
        match self {
            Self::In(cell) => [Some(cell), None],
            Self::Joining(from, to) => [Some(from), Some(to)],
            Self::Along(from, to) => {
                let across = if from.row == to.row { (-1, 0) } else { (0, -1) };
                [(0, 0), across].map(|offset| size.step(from.min(to), offset))
            }
        }
    }
}

/// A spot, and all that a reader could think of writing there. For a line or a shaded cell, 0 is
/// its absence. A spot with only the choice 0, such as a wall, is not for the reader to fill.
#[derive(Debug, Clone)]
pub struct Blank {
    pub spot: Spot,
    pub choices: Vec<Value>,
}

/// A rule that a filled grid breaks.
#[derive(Debug, Clone, PartialEq)]
pub struct Breach {
    /// Where to look, the most telling cell first. There is at least one.
    pub cells: Vec<Cell>,
    /// The rule, as a clause such as "row 3 must hold each number once".
    pub rule: Phrase,
}

/// One puzzle of a genre. A filling has a value for each of its `blanks`, in their order.
pub trait Grid: Send + Sync {
    fn size(&self) -> Size;

    fn blanks(&self) -> Vec<Blank>;

    /// How the values of the blanks are written.
    fn symbols(&self) -> &Symbols {
        &Symbols::Numbers
    }

    /// How an explanation says what is written in a blank.
    fn notation(&self) -> Notation {
        Notation::Symbols(self.symbols().clone())
    }

    /// The effort, as `reasoning::grade` measures it, at which grade 1 ends. It is about that of a
    /// middling puzzle among those that need only the genre's plain techniques.
    fn easy_effort(&self) -> f64 {
        EASY_EFFORT
    }

    /// The rules for the reader, in whole sentences. They state all that `check` requires.
    fn instructions(&self) -> Vec<Phrase>;

    /// States the rules as named constraints. The model has a variable for each blank already.
    fn constrain(&self, model: &mut Model);

    /// Checks a filling in the plainest way. It shares no reasoning with `constrain`, so that
    /// each is a check on the other. It must not panic on a value that is not among the choices.
    fn check(&self, filling: &[Value]) -> Result<(), Breach>;

    /// Up to `most` solutions, found without a `Model`. Fewer than `most` means that there are no
    /// others. `None` says that there is no quick way for this grid, or that it gave up, and the
    /// caller then uses the constraints. Each solution must still pass `check`.
    fn quick_solutions(
        &self,
        _most: usize,
        _budget: &Budget,
    ) -> Option<Result<Vec<Vec<Value>>, Limit>> {
        None
    }

    /// Reads an `answer` or an `example`. A picture of the wrong size or with unknown signs is an
    /// error in the file. One that is well formed but is no filling, such as a bridge that stops
    /// half way, is a breach.
    fn read_answer(&self, field: Field) -> Option<Result<Vec<Value>, Breach>>;

    /// A solution as the picture that `read_answer` reads, with its columns lined up.
    fn write_answer(&self, filling: &[Value]) -> String;

    /// The cells at which a setter can see that two fillings differ.
    fn differing_cells(&self, first: &[Value], second: &[Value]) -> Vec<Cell> {
        let [first, second] =
            [first, second].map(|it| picture::words_of(&self.write_answer(it), self.size()));
        self.size().cells().filter(|&cell| first[cell] != second[cell]).collect()
    }

    /// The puzzle with what the reader has written so far, which has an item for each blank.
    fn scene(&self, written: &[Option<Value>]) -> Scene;

    /// Whether `scene` has the first column on the right.
    fn is_mirrored(&self) -> bool {
        false
    }

    /// How it is solved on a web page.
    fn tool(&self, words: &Words) -> Tool;

    /// The words or clues that are printed below the puzzle.
    fn lists(&self, _words: &Words) -> Vec<List> {
        Vec::new()
    }

    /// The puzzle in words, for a reader who cannot see it. It has every clue.
    fn describe(&self, words: &Words) -> String;

    /// A solution in words.
    fn describe_solution(&self, filling: &[Value], words: &Words) -> String;

    /// This puzzle with one more clue at or about `cell`, which `solution` meets.
    fn with_clue(&self, _solution: &[Value], _cell: Cell) -> Option<FurtherClue> {
        None
    }

    /// A fault of the puzzle itself, whatever is filled in, such as an entry with no clue. It
    /// refutes every claim about the grid.
    fn flaw(&self) -> Option<Refutation> {
        None
    }

    /// Why the grid has no solution or several, if the genre can say so better than a list of
    /// rules or two pictures would. It is given none of the solutions, or two.
    fn evidence(&self, _solutions: &[&[Value]]) -> Option<Evidence> {
        None
    }

    /// Whether a reader reasons from the rules. If not, there are no hints or worked solutions.
    fn is_solved_by_steps(&self) -> bool {
        true
    }

    /// What `verify` checks, if the file states the solution and the clues cannot be solved by
    /// a program. No claim may then say how many solutions there are.
    fn checked_in_place_of_a_count(&self) -> Option<&'static str> {
        None
    }

    /// Present if a solution is a route, so that a claim may state `moves`.
    fn routes(&self) -> Option<&dyn Routes> {
        None
    }

    /// What solving it reveals, such as a hidden message. A book prints this with the solution.
    fn revelation(&self) -> Option<Phrase> {
        None
    }

    /// What a book says in place of "exactly one solution", where that would mislead.
    fn assurance(&self) -> Option<Assurance> {
        None
    }
}

pub trait Routes {
    /// A solution with the fewest moves, if there is any solution.
    fn shortest(&self) -> Option<Vec<Value>>;

    fn moves(&self, solution: &[Value]) -> u64;

    /// Tells a reader that the shortest route has so many moves.
    fn shortest_in_words(&self, moves: u64, words: &Words) -> Phrase;
}

/// Whole sentences about a grid that has one solution.
pub struct Assurance {
    pub proved: Word,
    pub claimed: Word,
    /// That it is proved of every grid in a set.
    pub of_each: Word,
    /// For the book's page on proofs.
    pub how: Word,
}

pub struct FurtherClue {
    /// For the setter, such as "put 5 in `clues` at row 3, column 4".
    pub edit: String,
    pub grid: Box<dyn Grid>,
}

impl FurtherClue {
    /// `grid` has `sign` at `cell` in its `clues`.
    pub fn in_clues(cell: Cell, sign: impl std::fmt::Display, grid: impl Grid + 'static) -> Self {
        let (row, column) = (cell.row + 1, cell.column + 1);
        let edit = format!("put {sign} in `clues` at row {row}, column {column}");
        Self { edit, grid: Box::new(grid) }
    }
}

impl Model {
    /// The grid's blank number `n` is `Variable(n)`.
    pub fn of(grid: &dyn Grid) -> Self {
        let domains: Vec<_> = grid.blanks().into_iter().map(|blank| blank.choices).collect();
        let system = System { answer_length: domains.len(), domains, ..System::default() };
        let mut model = Self { system, rules: Vec::new() };
        grid.constrain(&mut model);
        model
    }
}
