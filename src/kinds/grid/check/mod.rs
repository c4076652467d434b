//! Proving or refuting a claim about a grid.

mod evidence;
mod settle;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

pub use evidence::{no_solution, two_solutions};

use super::claim::{Claim, Count};
use super::puzzle::GridPuzzle;
use super::search::{self, Found, Trouble};
use crate::budget::{Budget, Limit};
use crate::digest::digest;
use crate::engines::constraints::Value;
use crate::input::Fault;
use crate::puzzle::{self, Checker, Decision, Evidence, Refutation, Rigour, Store, Verdict};

/// Raise this with any change that could alter a verdict or the order of a genre's blanks. That
/// voids every stored proof of a grid.
const REVISION: u32 = 2;

/// What is kept of a proof, so that a book can be made without solving again.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Findings {
    /// The claim's own, if it gives one.
    #[serde(rename = "solution")]
    pub solution: Option<Vec<Value>>,
}

/// A verdict that was reached without a certificate must not pass for one that was reached with it.
fn proof_key(claim: &Claim, rigour: Rigour) -> String {
    let fillings = claim.facts.fillings().map(|(key, written)| match written {
        Ok(filling) => json!([key, filling]),
        Err(breach) => {
            json!([key, evidence::broken_rule(key, breach), format!("{:?}", breach.cells)])
        }
    });
    let mut facts = vec![json!(fillings.collect::<Vec<_>>()), json!(claim.facts.solutions)];
    facts.extend(claim.facts.moves.map(|moves| json!(moves)));
    let is_certified = rigour == Rigour::Certified;
    digest(&json!(["grid", REVISION, claim.grid_text, facts, is_certified]).to_string())
}

pub fn proof_keys(claim: &Claim) -> [String; 2] {
    [Rigour::Usual, Rigour::Certified].map(|rigour| proof_key(claim, rigour))
}

pub struct GridChecker<'a> {
    pub puzzle: &'a GridPuzzle,
    pub budget: Arc<Budget>,
    pub rigour: Rigour,
}

impl Checker for GridChecker<'_> {
    fn check(&mut self, claim: usize, store: &mut dyn Store) -> Result<Verdict, Fault> {
        let claim = &self.puzzle.claims[claim];
        let key = |rigour| proof_key(claim, rigour);
        store.verdict_at(
            self.rigour,
            &key,
            &mut || match self.budget.watch(|| self.decide(claim)) {
                Ok(verdict) => Ok(Decision { shortfall: self.shortfall(&verdict), verdict }),
                Err(Trouble::Limit(limit)) => Ok(Verdict::Undecided(limit).into()),
                Err(Trouble::Disagreement(how)) => {
                    let (message, fix) = Trouble::apology(&how);
                    Err(Fault::at(&claim.header.place, message, fix))
                }
            },
        )
    }
}

impl GridChecker<'_> {
    /// Whether a limit may have left a refutation with less evidence than it could have had.
    fn shortfall(&self, verdict: &Verdict) -> Option<Limit> {
        let Verdict::Refuted(refutation) = verdict else { return None };
        let out_of_time = self.budget.tick("grids checked", 0).err();
        out_of_time.or(refutation.evidence.is_none().then(|| self.budget.out_of_memory()))
    }

    fn decide(&self, claim: &Claim) -> Result<Verdict, Trouble> {
        let refuted = |key: &str, truth, evidence| {
            let claimed = claim.facts.fact_text(key);
            Verdict::Refuted(Box::new(Refutation { key: key.into(), claimed, truth, evidence }))
        };
        if let Some(flaw) = claim.instance.grid.flaw() {
            return Ok(Verdict::Refuted(Box::new(flaw)));
        }
        let mut stated: Vec<&[Value]> = Vec::new();
        for (key, written) in claim.facts.fillings() {
            let checked = written.as_deref().map_err(Clone::clone);
            match checked.and_then(|filling| claim.instance.check(filling).map(|()| filling)) {
                Ok(filling) => stated.push(filling),
                Err(breach) => {
                    let evidence = self.why_it_is_wrong(claim, written.as_deref().ok(), &breach)?;
                    return Ok(refuted(key, evidence::broken_rule(key, &breach), evidence));
                }
            }
        }
        let mut solution = stated.first().map(|filling| filling.to_vec());
        let routes = claim.facts.moves.zip(claim.instance.grid.routes());
        let shortest = routes.and_then(|(_, routes)| routes.shortest());
        if shortest.iter().any(|route| claim.instance.check(route).is_err()) {
            return Err(Trouble::Disagreement("the shortest route breaks a rule".into()));
        }
        solution = solution.or(shortest.clone());
        if let Some(most) = claim.facts.counts().map(|count| count.solutions).min() {
            // One too many is enough to refute a count. Two are needed to show that there are two.
            let found = search::solutions(&claim.instance, most + 1, self.rigour, &self.budget)?;
            stated.iter().try_for_each(|filling| found.must_include(filling))?;
            let is_false = |count: &Count| match found.is_all {
                true => found.count != count.solutions,
                false => found.count > count.solutions,
            };
            if let Some(count) = claim.facts.counts().find(is_false) {
                let evidence = self.why_the_count_is_wrong(claim, count, &found, stated.first())?;
                return Ok(refuted(count.key, evidence::true_count(&found), evidence));
            }
            assert!(found.is_all, "a search that stops early has found one solution too many");
            solution = solution.or(found.first_few.into_iter().next());
        }
        if let Some((claimed, routes)) = routes {
            let Some(route) = shortest else {
                let evidence = no_solution(&claim.instance, &self.budget);
                return Ok(refuted("moves", "it has no solution".into(), evidence));
            };
            let moves = routes.moves(&route);
            if moves != claimed {
                let evidence = evidence::shortest_route(&claim.instance, &route);
                let truth = format!("its shortest route takes {moves} move(s)");
                return Ok(refuted("moves", truth, Some(evidence)));
            }
        }
        Ok(Verdict::Proved(puzzle::Findings::of(&Findings { solution })))
    }

    /// The stated filling beside a true solution; or the clues that clash, if there is none.
    fn why_it_is_wrong(
        &self,
        claim: &Claim,
        filling: Option<&[Value]>,
        breach: &super::genre::Breach,
    ) -> Result<Option<Evidence>, Trouble> {
        let instance = &claim.instance;
        let found = match search::solutions(instance, 2, Rigour::Usual, &self.budget) {
            Ok(found) => found,
            // The claim is refuted whether or not a solution can be found.
            Err(Trouble::Limit(_)) => return Ok(None),
            Err(trouble) => return Err(trouble),
        };
        Ok(match found.first_few.first() {
            Some(solution) => {
                Some(evidence::wrong_filling(instance, filling, breach, solution, &found))
            }
            None => no_solution(instance, &self.budget),
        })
    }

    fn why_the_count_is_wrong(
        &self,
        claim: &Claim,
        claimed: Count,
        found: &Found,
        stated: Option<&&[Value]>,
    ) -> Result<Option<Evidence>, Trouble> {
        let instance = &claim.instance;
        let Some(first) = stated.copied().or(found.first_few.first().map(Vec::as_slice)) else {
            return Ok(no_solution(instance, &self.budget));
        };
        Ok(Some(match found.first_few.iter().find(|other| *other != first) {
            Some(second) => {
                two_solutions(instance, [first, second], claimed.solutions == 1, &self.budget)?
            }
            None => evidence::one_solution(instance, first, found),
        }))
    }
}
