//! One claim with its verdict, and what a book may say of it.

use super::words::word;
use crate::engines::constraints::Value;
use crate::input::Fault;
use crate::kinds::grid::check::Findings;
use crate::kinds::grid::claim::Claim;
use crate::presentation::Presenter;
use crate::puzzle::{Placeholder, Prose, Verified};
use crate::text::markdown::Part;
use crate::text::{Words, word as common};

pub struct Outcome<'a> {
    pub claim: &'a Claim,
    pub verified: Verified<'a>,
    /// Only a proved claim has one.
    pub solution: Option<Vec<Value>>,
}

impl<'a> Outcome<'a> {
    /// A stored proof is only a file, so its solution is checked again before it is drawn.
    pub fn new(claim: &'a Claim, verified: Verified<'a>) -> Result<Self, Fault> {
        let Some(findings) = verified.findings else {
            return Ok(Self { claim, verified, solution: None });
        };
        let Findings { solution } = findings.read(&claim.header.place)?;
        let (instance, should_have_one) = (&claim.instance, claim.facts.count() != Some(0));
        let is_sound = |filling: &Vec<Value>| {
            filling.len() == instance.grid.blanks().len() && instance.check(filling).is_ok()
        };
        if solution.is_some() != should_have_one || !solution.iter().all(is_sound) {
            return Err(claim.header.proof_does_not_fit("grid"));
        }
        Ok(Self { claim, verified, solution })
    }

    pub fn is_proved(&self) -> bool {
        self.verified.findings.is_some()
    }

    /// How many solutions the grid is proved to have.
    pub fn proved_count(&self) -> Option<u64> {
        self.claim.facts.count().filter(|_| self.is_proved())
    }

    /// What else is proved, besides how many solutions there are.
    pub fn remarks(&self, words: &Words) -> Vec<String> {
        let grid = &self.claim.instance.grid;
        let routes = self.claim.facts.moves.zip(grid.routes());
        let shortest = routes.map(|(moves, routes)| routes.shortest_in_words(moves, words));
        let remarks = shortest.into_iter().chain(grid.revelation());
        remarks.filter(|_| self.is_proved()).map(|remark| words.say(remark)).collect()
    }

    pub fn statement(&self, words: &Words) -> String {
        let [some, none, counted] = match self.is_proved() {
            true => [word::grid_has_some, word::grid_has_none, word::grid_has_solutions],
            false => {
                [word::grid_claimed_some, word::grid_claimed_none, word::grid_claimed_solutions]
            }
        };
        let assurance = self.claim.instance.grid.assurance();
        if let (Some(1), Some(it)) = (self.claim.facts.count(), assurance) {
            return words.say(if self.is_proved() { it.proved } else { it.claimed });
        }
        match self.claim.facts.count() {
            None => words.say(some),
            Some(0) => words.say(none),
            Some(count) => words.say(words.counted(counted, count)),
        }
    }
}

/// An author's words, with each `{id.solutions}` filled from the file's `outcomes`.
pub fn prose(
    prose: &Option<Prose>,
    outcomes: &[Outcome],
    presenter: &Presenter,
) -> Result<Vec<Part>, Fault> {
    let Some(prose) = prose else { return Ok(Vec::new()) };
    let words = presenter.words;
    let cite = |placeholder: &Placeholder| {
        let outcome = &outcomes[placeholder.claim];
        let count = outcome.claim.facts.count().expect("only a claim with a count can be cited");
        let figure = words.direction.inserted(&words.number(count));
        Ok(match outcome.is_proved() {
            true => figure,
            false => words.say(common::unproved_figure.with("figure", figure)),
        })
    };
    Ok(presenter.prose(&prose.filled(cite)?))
}
