//! The commands that help an author with one puzzle. A kind offers those that suit it.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use crate::budget::{Budget, Limit};

pub trait Tools {
    /// Prints the answer, and a claim that states it.
    fn solve(&self, _inquiry: Inquiry, _console: &mut dyn Console) -> Result<(), Halt> {
        Err(Halt::wrong("this puzzle has no rules to solve it by", "name a puzzle that has rules"))
    }

    /// Prints the reasoning that leads to the answer, a step at a time.
    fn explain(&self, _inquiry: Inquiry, _console: &mut dyn Console) -> Result<(), Halt> {
        Err(Halt::wrong("this kind of puzzle has no steps to explain", "leave out --explain"))
    }

    /// Lets the author try moves, one at a time.
    fn explore(&self, _inquiry: Inquiry, _console: &mut dyn Console) -> Result<(), Halt> {
        Err(Halt::wrong("this puzzle has no moves to explore", "name a puzzle that has moves"))
    }

    /// Problems under this puzzle's rules.
    fn compose(&self, _request: &Request, _budget: &Arc<Budget>) -> Result<Composed, Halt> {
        Err(Halt::wrong("this puzzle has no moves to compose from", "name a puzzle that has moves"))
    }

    /// A number for each of its puzzles, which `generate --avoid` will not make again.
    fn fingerprints(&self, _budget: &Arc<Budget>) -> Result<Vec<u64>, Limit> {
        Ok(Vec::new())
    }
}

pub struct NoTools;

impl Tools for NoTools {}

pub trait Console {
    fn say(&mut self, text: &str);

    /// The line that the author types, or `None` once there are no more.
    fn ask(&mut self, prompt: &str) -> Option<String>;
}

#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    /// The claim whose position is meant. With none, it is the puzzle's own.
    pub claim: Option<usize>,
    pub budget: &'a Arc<Budget>,
    /// For each question that is put to the solver.
    pub time: Duration,
}

/// The problems that `generate` is asked for.
pub struct Request {
    pub count: usize,
    /// The winner's moves, or a lone player's.
    pub moves: RangeInclusive<u32>,
    pub seed: u64,
    /// How many shortest solutions a lone player's problem may have.
    pub most_solutions: u64,
    pub forbid_duals: bool,
}

pub struct Composed {
    /// From easy to hard, each as the text of a `[[claim]]`.
    pub problems: Vec<String>,
    /// The game's own `aim`, which the set's file would not inherit.
    pub aim: Option<String>,
    /// Whether the set's pages will state the goal, from that `aim` or from the rules.
    pub states_goal: bool,
}

/// Why a tool stopped short.
#[derive(Debug)]
pub enum Halt {
    /// The command does not suit this file.
    Wrong {
        message: String,
        fix: String,
    },
    /// The faults are in the log of the settings.
    Logged,
    Limit(Limit),
    /// Fewer problems were found than were asked for.
    TooFew {
        found: usize,
        wanted: usize,
        /// What was looked at and why it was turned down, a sentence to a line.
        reasons: Vec<String>,
        fix: String,
        /// Whether everything was looked at, so that there can be no more.
        is_certain: bool,
    },
}

impl Halt {
    pub fn wrong(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::Wrong { message: message.into(), fix: fix.into() }
    }
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl Inquiry<'_> {
    /// The claim that is named, or else the only one, or the first that `is_of_the_file` itself.
    /// `things` is what a set of them is called.
    pub fn choose<'c, C>(
        &self,
        claims: &'c [C],
        is_of_the_file: impl Fn(&C) -> bool,
        things: &str,
    ) -> Result<&'c C, Halt> {
        let own = || claims.iter().find(|claim| claims.len() == 1 || is_of_the_file(claim));
        self.claim.map(|index| &claims[index]).or_else(own).ok_or_else(|| {
            let fix = "choose one of them, as in `--claim 1`";
            Halt::wrong(format!("this file is a set of {things}"), fix)
        })
    }
}
