//! A book may correct its source only where the source is wrong, so each `published` fact of a
//! proved claim must be refuted.
//!
//! These facts are not part of the claim's proof key. Most are settled by what the claim has
//! proved, and that is done on every run. One that needs a search has a key of its own.

use serde_json::json;

use super::Findings;
use super::claim_check::{ClaimCheck, Unproved, evidence};
use super::values::first_not_in;
use super::wording::fact_text;
use crate::budget::Limit;
use crate::digest::digest;
use crate::engines::game::{Move, MoveError};
use crate::engines::solver::Solver;
use crate::input::Fault;
use crate::kinds::moves::claims::{Claim, Fact, Stated};
use crate::puzzle::{self, Refutation, Verdict};

/// The setting that a report blames when the source turns out to be right.
const SETTING: &str = "published";

/// Under this key, `Verdict::Proved` means that the source's fact was refuted.
pub fn proof_key(claim_key: &str, printed: &Stated) -> String {
    digest(&json!(["published", claim_key, printed.fact.meaning()]).to_string())
}

/// One `published` fact of a claim that has been proved.
#[derive(Clone, Copy)]
pub struct Published<'a> {
    pub claim: &'a Claim,
    pub players: &'a [String],
    pub findings: &'a Findings,
    pub printed: &'a Stated,
}

impl<'a> Published<'a> {
    /// Whether the source is proved wrong, if that can be told without a search.
    pub fn without_search(self, solver: &mut Solver) -> Option<Result<Verdict, Fault>> {
        let budget = solver.budget().clone();
        let settled = budget.watch(|| Ok(self.settled_by_the_claim(solver)));
        settled.unwrap_or_else(|limit| Some(Ok(Verdict::Undecided(limit))))
    }

    fn settled_by_the_claim(self, solver: &mut Solver) -> Option<Result<Verdict, Fault>> {
        let mut check = self.check(solver);
        let differs = |is_different: bool| if is_different { Err(is_false()) } else { Ok(()) };
        let outcome = match (&self.printed.fact, self.claim.fact_like(&self.printed.fact)?) {
            (Fact::Play(line), _) => check.play(line),
            // The claim's own `best_play` has proved how long a shortest solution is.
            (Fact::BestPlay(line), _) if self.players.is_empty() => check.best_play(line),
            (Fact::BestPlay(line), _) => match check.play(line) {
                Ok(()) if !self.findings.line.starts_with(&check.findings.played) => return None,
                settled => settled,
            },
            (
                Fact::BestMoves(printed) | Fact::WinningMoves(printed),
                Fact::BestMoves(proved) | Fact::WinningMoves(proved),
            ) => are_same_moves(&check, printed, proved).and_then(|same| differs(!same)),
            // Each of the other facts has only one true value.
            (printed, proved) => differs(printed.meaning() != proved.meaning()),
        };
        Some(self.verdict(outcome))
    }

    /// Whether the source is proved wrong, as the solver finds it.
    pub fn by_search(self, solver: &mut Solver) -> Result<Verdict, Fault> {
        let budget = solver.budget().clone();
        let verdict = budget.watch(|| Ok(self.verdict(self.check(solver).fact(self.printed))));
        verdict.unwrap_or_else(|limit| Ok(Verdict::Undecided(limit)))
    }

    fn check<'g>(self, solver: &'a mut Solver<'g>) -> ClaimCheck<'a, 'g> {
        let mut check = ClaimCheck::new(self.claim, self.players, solver);
        check.findings.value = self.findings.value;
        check
    }

    /// `outcome` is that of checking the source's fact as if it were claimed.
    fn verdict(self, outcome: Result<(), Unproved>) -> Result<Verdict, Fault> {
        match outcome {
            Err(Unproved::False { .. } | Unproved::Refuted(_)) => {
                Ok(Verdict::Proved(puzzle::Findings::of(&Findings::default())))
            }
            Err(Unproved::Limit(limit)) => Ok(Verdict::Undecided(limit)),
            Err(Unproved::LongerThanClaimed) => Ok(Verdict::Undecided(Limit::TooLarge)),
            Err(Unproved::Fault(fault)) => Err(self.unclear_move().unwrap_or(fault)),
            Ok(()) => Ok(Verdict::Refuted(Box::new(self.source_is_right()))),
        }
    }

    /// The moves of a published line, as far as they can be played, and why the next cannot.
    fn played(self) -> (Vec<Move>, Option<(&'a str, MoveError)>) {
        let (texts, is_a_line) = match &self.printed.fact {
            Fact::Play(line) | Fact::BestPlay(line) => (&line[..], true),
            Fact::BestMoves(moves) | Fact::WinningMoves(moves) => (&moves[..], false),
            _ => (&[][..], false),
        };
        let game: &dyn crate::engines::game::Game = &*self.claim.game;
        let mut line: Vec<Move> = Vec::new();
        for text in texts {
            match game.play(line.last().map_or(&self.claim.position, |last| &last.to), text) {
                Ok(played) => line.extend(is_a_line.then_some(played)),
                Err(error) => return (line, Some((text, error))),
            }
        }
        (line, None)
    }

    /// A move in another notation may be a good one, so it proves nothing against the source.
    fn unclear_move(self) -> Option<Fault> {
        let (text, _) = self.played().1?;
        Some(Fault::at(
            &self.printed.place,
            format!(
                "`{SETTING}`: `{text}` does not name one move, so the source cannot be checked"
            ),
            "write the source's move in full, in this puzzle's notation",
        ))
    }

    fn source_is_right(self) -> Refutation {
        let fact = &self.printed.fact;
        Refutation {
            key: SETTING.into(),
            claimed: format!("the source is wrong to give {}", fact_text(fact, self.players)),
            truth: format!(
                "the source is right too, so there is nothing to correct; remove `{}` from `{SETTING}`",
                fact.key()
            ),
            evidence: evidence("the source's moves", &self.played().0),
        }
    }
}

fn is_false() -> Unproved {
    Unproved::False { truth: String::new(), evidence: None }
}

/// Whether two lists of first moves agree, whatever their order and the routes that they are written by.
fn are_same_moves(
    check: &ClaimCheck,
    first: &[String],
    second: &[String],
) -> Result<bool, Unproved> {
    let read = |texts: &[String]| -> Result<Vec<Move>, Unproved> {
        texts.iter().map(|text| check.legal(check.start, text, &[])).collect()
    };
    let (first, second) = (read(first)?, read(second)?);
    let odd = |some, all| first_not_in(check.game, some, all);
    Ok(odd(&first, &second).or(odd(&second, &first)).is_none())
}
