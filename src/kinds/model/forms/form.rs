//! What a short form, such as a cryptarithm, gives to the rest of the kind.
//!
//! An *assignment* has a whole number for each of the form's unknowns, in the order of
//! `Form::unknowns`, with a grid taken row by row.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use crate::budget::{Budget, Limit};
use crate::diagram::Scene;
use crate::input::{Field, Key, Shape, Table, key};
use crate::text::{Word, Words};

/// How a short form is registered.
pub struct ShortForm {
    /// The heading of its table, as in `[cryptarithm]`. `new` knows its starter by this name.
    pub heading: &'static str,
    /// What the table is for, in a sentence.
    pub meaning: &'static str,
    /// All the keys of its table: `keys!` adds those that every model has to its own.
    pub keys: &'static [Key],
    /// Every fixed word that it says.
    pub words: &'static [Word],
    /// A commented puzzle file to start from.
    pub starter: &'static str,
    /// Reads its own keys.
    pub read: fn(Table) -> Option<Box<dyn Form>>,
}

/// One unknown, or a list or grid of them, by the name that an author's rules use.
pub struct Unknowns {
    pub name: String,
    /// `[]` for one, `[n]` for a list, and `[rows, columns]` for a grid. Rules count from 1.
    pub shape: Vec<usize>,
    pub range: RangeInclusive<i64>,
}

/// A condition in the language of models.
pub struct Rule {
    pub text: String,
    /// What is wrong if it is broken, as in "row 2 does not add up to 15".
    pub breach: String,
}

/// A change that `up_to` can name. Several may share a name, and are then used together.
pub struct Symmetry {
    /// Such as `rotation` or `reflection`.
    pub name: &'static str,
    /// The same for readers, to follow "differ only by".
    pub word: Word,
}

pub struct Picture {
    pub scene: Scene,
    /// For a reader who cannot see it.
    pub description: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Least,
    Greatest,
}

/// Says that only the solutions in which the unknown or named value of this name has this value
/// are wanted.
pub type Only<'a> = Option<(&'a str, i64)>;

pub type Visit<'a> = &'a mut dyn FnMut(&[i64]) -> ControlFlow<()>;

/// A solution is an assignment within the ranges that meets all of `rules`, and passes `check`.
pub trait Form: Send + Sync {
    /// A measure that the language cannot work out, such as the length of a route, can be an
    /// unknown too. Then `check` must confirm it, and the form's own search must fill it in.
    fn unknowns(&self) -> Vec<Unknowns>;

    /// Whether this unknown's range bounds the search and not the puzzle, and so must be printed.
    fn is_bounded_by(&self, _unknown: &str) -> bool {
        false
    }

    /// Names for an author's rules, each with its meaning in the language. A name may have
    /// parameters, as `at(row, column)` has.
    fn values(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Without a search of its own, these are all that guides the engines.
    fn rules(&self) -> Vec<Rule> {
        Vec::new()
    }

    /// Run on every assignment that is to count as a solution. The error says what is wrong.
    fn check(&self, _assignment: &[i64]) -> Result<(), String> {
        Ok(())
    }

    /// Whether `check` refuses only what `rules` do, so that solutions can be counted unseen.
    fn rules_say_all(&self) -> bool {
        false
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        Vec::new()
    }

    /// The assignment after the symmetry of this index. It need not be a solution. If pieces have
    /// labels that do not matter, the image must have them in their usual order again.
    fn image(&self, _symmetry: usize, assignment: &[i64]) -> Vec<i64> {
        assignment.to_vec()
    }

    fn search(&self) -> Option<&dyn Search> {
        None
    }

    /// Reads an `answer` or `example` that is not a table of names. One that is well formed may
    /// still be no assignment at all, and the inner error then says why. No budget watches this,
    /// so it must leave any search to `check`.
    fn read_answer(&self, field: Field) -> Option<Result<Vec<i64>, String>>;

    /// A solution as `read_answer` takes it, on one line or several.
    fn write_answer(&self, solution: &[i64]) -> String;

    /// A solution in whole sentences, for the book. It may be empty if the picture says it all.
    fn in_words(&self, solution: &[i64], words: &Words) -> String;

    /// Markdown that is printed after the author's `question`, such as a list of clues.
    fn posed(&self, _words: &Words) -> String {
        String::new()
    }

    /// The question, or with a solution the answer.
    fn picture(&self, solution: Option<&[i64]>, words: &Words) -> Option<Picture>;
}

/// A form's own engine. An author's further rules are applied to what it finds.
pub trait Search {
    /// Visits each solution exactly once, until `visit` breaks off. The result is `Continue` only
    /// if there are no more. It may ignore `only`.
    fn each_solution(
        &self,
        only: Only,
        budget: &Arc<Budget>,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Limit>;

    /// How many solutions there are, if it can tell without listing them. It must heed `only`, or
    /// give `None`. It is asked only if there are no further rules.
    fn count(&self, _only: Only, _budget: &Arc<Budget>) -> Option<Result<u128, Limit>> {
        None
    }

    /// A solution that is best for the unknown or named value of this name, or `Ok(None)` if there
    /// is no solution. It is asked only if there are no further rules.
    fn best(
        &self,
        _name: &str,
        _aim: Aim,
        _budget: &Arc<Budget>,
    ) -> Option<Result<Option<Vec<i64>>, Limit>> {
        None
    }
}

pub const OF_A_RULE: &[Key] = &[
    key("words", Shape::Text, "The rule as a reader is to see it."),
    key("rule", Shape::Text, "The rule in the language of models."),
];

pub const RULES: Shape = Shape::Many(&Shape::Either(&[Shape::Text, Shape::Table(OF_A_RULE)]));

/// The keys of a table: the ones given, and then those that every model has.
macro_rules! keys {
    ($($own:expr),* $(,)?) => {{
        use $crate::input::{Shape, key};
        &[
            $($own,)*
            key("unknowns", Shape::Named(&Shape::Words), "Each unknown, with the values that it may take."),
            key("values", Shape::Named(&Shape::Any), "Names for numbers, lists and formulas."),
            key("rules", $crate::kinds::model::forms::RULES, "What must be true of a solution."),
            key("clues", $crate::kinds::model::forms::RULES, "Rules whose `words` are printed with the question."),
            key("units", Shape::Named(&Shape::Text), "The unit in which an unknown or a value is written."),
            key("labels", Shape::Named(&Shape::Text), "What the book calls an unknown or a value."),
            key("symmetries", Shape::Named(&Shape::Any), "Changes to a solution that `up_to` can name."),
        ]
    }};
}
pub(in crate::kinds::model) use keys;
