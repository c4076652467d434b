//! Proving or refuting a claim about a model.

mod facts;
mod findings;
mod wording;

use std::sync::Arc;

use serde_json::json;

pub use findings::Findings;
pub use wording::{count_in_words, statement};

use super::claim::Claim;
use super::definition::Model;
use super::puzzle::ModelPuzzle;
use super::search::{Solver, Trouble};
use crate::budget::Budget;
use crate::digest::digest;
use crate::input::Fault;
use crate::puzzle::{self, Checker, Decision, Rigour, Store, Verdict};
use facts::Unproved;

/// Raise this with any change that could alter a verdict, or the order of a form's unknowns. That
/// voids every stored proof of a model.
const REVISION: u32 = 2;

fn proof_key(model: &Model, claim: &Claim, rigour: Rigour) -> String {
    let is_certified = rigour == Rigour::Certified;
    digest(
        &json!(["model", REVISION, model.heading, model.text, claim.text, is_certified])
            .to_string(),
    )
}

pub fn proof_keys(model: &Model, claim: &Claim) -> [String; 2] {
    [Rigour::Usual, Rigour::Certified].map(|rigour| proof_key(model, claim, rigour))
}

pub struct ModelChecker<'a> {
    pub puzzle: &'a ModelPuzzle,
    pub budget: Arc<Budget>,
    pub rigour: Rigour,
}

impl Checker for ModelChecker<'_> {
    fn check(&mut self, claim: usize, store: &mut dyn Store) -> Result<Verdict, Fault> {
        let (model, claim) = (&self.puzzle.model, &self.puzzle.claims[claim]);
        let key = |rigour| proof_key(model, claim, rigour);
        let decide = || facts::prove(&mut Solver::new(model, &self.budget, self.rigour), claim);
        store.verdict_at(self.rigour, &key, &mut || match self.budget.watch(decide) {
            Ok(findings) => Ok(Verdict::Proved(puzzle::Findings::of(&findings)).into()),
            Err(Unproved::Refuted(refutation)) => {
                let shortfall = self.budget.tick("claims checked", 0).err();
                Ok(Decision { verdict: Verdict::Refuted(refutation), shortfall })
            }
            Err(Unproved::Trouble(Trouble::Limit(limit))) => Ok(Verdict::Undecided(limit).into()),
            Err(Unproved::Trouble(Trouble::Fault(message, fix))) => {
                Err(Fault::at(&claim.header.place, message, fix))
            }
        })
    }
}
