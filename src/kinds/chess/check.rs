//! Proving or refuting a claim about a chess problem.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::analysis::{Analyst, Dual, Solution, Truth};
use super::claim::{Claim, Figures, Problem};
use super::letters::Letters;
use super::notation::{find_written, move_number, written_line};
use super::puzzle::ChessPuzzle;
use super::stipulation::Play;
use crate::budget::{Budget, Limit};
use crate::digest::digest;
use crate::input::{Fault, and_list};
use crate::puzzle::{self, Checker, Decision, Evidence, Proof, Refutation, Store, Verdict};

/// Raise this with any change that could alter a verdict or the form of `Findings`.
const REVISION: u32 = 1;

/// What is kept of a proof, so that a book can be made without solving again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Findings {
    pub truth: Truth,
    /// It is looked for only if the claim speaks of duals.
    pub dual: Option<Dual>,
    pub solution: Solution,
}

/// The letters are part of it, because a stored refutation is worded in them.
pub fn proof_key(claim: &Claim, letters: &Letters) -> String {
    let Problem { position, stipulation } = &claim.problem;
    let problem = [position.fen(), stipulation.to_string()];
    digest(&json!(["chess", REVISION, problem, claim.facts, letters.all()]).to_string())
}

pub struct ChessChecker<'a> {
    pub puzzle: &'a ChessPuzzle,
    pub budget: Arc<Budget>,
}

impl Checker for ChessChecker<'_> {
    fn check(&mut self, claim: usize, store: &mut dyn Store) -> Result<Verdict, Fault> {
        let claim = &self.puzzle.claims[claim];
        let proof = Proof { key: &proof_key(claim, &self.puzzle.letters), part: None };
        let undecided = |limit| Verdict::Undecided(limit).into();
        store.verdict(proof, &mut || Ok(self.decide(claim).unwrap_or_else(undecided)))
    }
}

/// Why a problem is not sound, if it is not.
pub fn unsoundness(problem: &Problem, truth: &Truth, letters: &Letters) -> Option<String> {
    let (moves, keys) =
        (problem.stipulation.moves, and_list(&letters.each_translated(&truth.keys)));
    match (truth.fewest, truth.solutions, problem.stipulation.play) {
        (None, ..) => Some("it has no solution".into()),
        (Some(fewest), ..) if fewest < moves => {
            Some(format!("it has a shorter solution, in {fewest}"))
        }
        (_, 1, _) => None,
        (_, count, Play::Helpmate) => Some(format!("it has {count} solutions")),
        (_, count, _) => Some(format!("it is cooked: there are {count} keys, {keys}")),
    }
}

impl ChessChecker<'_> {
    /// The verdict stands even if a limit then stops the search for variations or evidence.
    fn decide(&self, claim: &Claim) -> Result<Decision, Limit> {
        let (budget, letters) = (&self.budget, &self.puzzle.letters);
        let mut analyst = budget.watch(|| Analyst::new(&claim.problem, budget))?;
        let mut falsehood = self.false_figure(claim, &analyst.truth);
        if let (None, Some(line)) = (&falsehood, &claim.facts.play) {
            falsehood =
                budget.watch(|| Ok::<_, Limit>(analyst.flaw_in(line)))?.map(|(ply, why)| {
                    (
                        "play",
                        format!("{}{} {why}", move_number(ply), letters.translated(&line[ply])),
                    )
                });
        }
        let mut dual = None;
        if let (None, Some(claimed)) = (&falsehood, claim.facts.duals) {
            dual = budget.watch(|| Ok::<_, Limit>(analyst.dual()))?;
            let truth = if claimed { "it has no dual" } else { "it has a dual" };
            falsehood = (dual.is_some() != claimed).then(|| ("duals", truth.into()));
        }
        let Some((key, truth)) = falsehood else {
            let solution = budget.watch(|| analyst.solution());
            let shortfall = solution.as_ref().err().copied();
            let chosen = claim.facts.play.clone().unwrap_or_default();
            let solution = Solution { chosen, ..solution.unwrap_or_default() };
            let findings = Findings { truth: analyst.truth, dual, solution };
            return Ok(Decision {
                verdict: Verdict::Proved(puzzle::Findings::of(&findings)),
                shortfall,
            });
        };
        let evidence = match dual {
            Some(Dual { line, choice }) => {
                let choice = and_list(&letters.each_translated(&choice));
                Ok(Some(Evidence::in_moves(format!("{choice} are equally quick after"), line)))
            }
            None if ["duals", "play", "published"].contains(&key) => Ok(None),
            None => budget.watch(|| evidence(claim, key, &mut analyst)),
        };
        let shortfall = evidence.as_ref().err().copied();
        let evidence = evidence.ok().flatten();
        let evidence =
            evidence.map(|it| Evidence { moves: letters.each_translated(&it.moves), ..it });
        let claimed = claim.fact_texts(letters).into_iter().find(|fact| fact.0 == key);
        let claimed = claimed.map_or("the source is wrong".into(), |fact| fact.1);
        let refutation = Refutation { key: key.into(), claimed, truth, evidence };
        Ok(Decision { verdict: Verdict::Refuted(Box::new(refutation)), shortfall })
    }

    /// The key of the first figure that is false, and the truth about it.
    fn false_figure(&self, claim: &Claim, truth: &Truth) -> Option<(&'static str, String)> {
        let letters = &self.puzzle.letters;
        if claim.facts.claims_soundness() {
            return unsoundness(&claim.problem, truth, letters).map(|why| ("stipulation", why));
        }
        let Truth { keys, fewest, solutions } = truth;
        let actual =
            Figures { keys: Some(keys.clone()), moves: *fewest, solutions: Some(*solutions) };
        let actual = actual.texts(letters);
        let stated = claim.facts.stated.texts(letters);
        if let Some(&(key, _)) = stated.iter().find(|figure| !actual.contains(figure)) {
            let truth = actual.iter().find(|figure| figure.0 == key && fewest.is_some());
            let truth = truth.map(|(key, text)| format!("{key} = {text}"));
            return Some((key, truth.unwrap_or("it has no solution".into())));
        }
        let mut published = claim.facts.published.texts(letters).into_iter();
        let (key, text) = published.find(|figure| actual.contains(figure))?;
        Some(("published", format!("the source is right that {key} = {text}")))
    }
}

fn evidence(claim: &Claim, key: &str, analyst: &mut Analyst) -> Result<Option<Evidence>, Limit> {
    let board = &claim.problem.position.board;
    let stated = claim.facts.stated.keys.as_deref().filter(|_| key == "keys").unwrap_or_default();
    if let Some(wrong) = stated.iter().find(|it| !analyst.truth.keys.contains(it)) {
        let first = find_written(board, wrong);
        let (shows, moves) = match first.map(|first| (first, analyst.refutation(first))) {
            None => ("this is not a legal move", vec![wrong.clone()]),
            Some((_, None)) => ("no solution begins with this move", vec![wrong.clone()]),
            Some((first, Some(reply))) => {
                ("this reply defeats it", written_line(board, &[first, reply]))
            }
        };
        return Ok(Some(Evidence::in_moves(shows, moves)));
    }
    let is_full_length = analyst.truth.fewest == Some(claim.problem.stipulation.moves);
    let counts_lines = key == "solutions" || key == "stipulation" && is_full_length;
    if claim.problem.stipulation.play == Play::Helpmate && counts_lines {
        let mut lines = analyst.solution()?.lines.into_iter();
        return Ok(lines.next_back().map(|line| Evidence::in_moves("one of the solutions", line)));
    }
    let line = analyst.line_from(|key| !stated.iter().any(|it| it == key))?;
    let shows =
        if stated.is_empty() { "a quickest solution" } else { "a solution with another key" };
    Ok((!line.is_empty()).then(|| Evidence::in_moves(shows, line)))
}
