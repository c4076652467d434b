//! `solve`, for a chess problem: what an editor wants to know of it.

use std::sync::Arc;

use super::analysis::{Analyst, Truth};
use super::check::{Findings, unsoundness};
use super::claim::{Claim, Problem};
use super::position::fingerprint;
use super::present::{Writer, picture};
use super::puzzle::ChessPuzzle;
use super::stipulation::{MOST_MOVES, Play, Stipulation};
use crate::budget::{Budget, Limit};
use crate::puzzle::{Console, Halt, Inquiry, Tools};
use crate::text::{Words, markdown};

/// Where there is no solution, one is sought with up to so many more moves, for so many steps.
const MORE_MOVES: u8 = 3;
const MORE_STEPS: u64 = 10_000_000;
const MOST_ROWS: usize = 200;

impl Tools for ChessPuzzle {
    fn fingerprints(&self, _: &Arc<Budget>) -> Result<Vec<u64>, Limit> {
        Ok(self.claims.iter().map(|claim| fingerprint(&claim.problem.position.board)).collect())
    }

    fn solve(&self, inquiry: Inquiry, console: &mut dyn Console) -> Result<(), Halt> {
        let (claim, budget) = (self.claim_in_question(inquiry)?, inquiry.budget);
        let (problem, words) = (&claim.problem, Words::default());
        let writer = Writer { words: &words, letters: &self.letters };
        budget.allow(Some(inquiry.time));
        let findings = budget.watch(|| {
            let mut analyst = Analyst::new(problem, budget)?;
            let (dual, solution) = (analyst.dual(), analyst.solution()?);
            Ok::<_, Limit>(Findings { truth: analyst.truth, dual, solution })
        })?;
        console.say(&picture(&problem.position.board));
        let notes = writer.notes(&problem.position);
        console.say(&[vec![writer.task(problem)], notes].concat().join(" "));
        console.say(&match unsoundness(problem, &findings.truth, &self.letters) {
            Some(why) => format!("The problem is not sound, for {why}."),
            None => "The problem is sound.".into(),
        });
        let has_variations =
            problem.stipulation.play != Play::Helpmate && findings.truth.fewest > Some(1);
        writer.statements(problem, &findings, has_variations).iter().for_each(|it| console.say(it));
        if let Some(moves) =
            findings.truth.fewest.is_none().then(|| longer(problem, budget)).flatten()
        {
            console.say(&format!("It can be done in {moves} moves."));
        }
        let rows = writer.rows(problem, &findings, MOST_ROWS);
        for (index, row) in rows.iter().enumerate() {
            let (gap, indent) = (if index == 0 { "\n" } else { "" }, "  ".repeat(row.depth));
            console.say(&format!("{gap}{indent}{}", markdown::plain(&row.text)));
        }
        let heading = match claim.has_own_position || !claim.twin.is_empty() {
            true => format!("# Add this to {}.", claim.header.name()),
            false => "[[claim]]".into(),
        };
        console.say(&format!("\n{heading}\n{}", self.facts(problem, &findings.truth)));
        Ok(())
    }
}

impl ChessPuzzle {
    fn claim_in_question(&self, inquiry: Inquiry) -> Result<&Claim, Halt> {
        inquiry.choose(&self.claims, |it| !it.has_own_position && it.twin.is_empty(), "problems")
    }

    fn facts(&self, problem: &Problem, truth: &Truth) -> String {
        let Some(fewest) = truth.fewest else { return "keys = []".into() };
        let found = match problem.stipulation.play {
            Play::Helpmate => format!("solutions = {}", truth.solutions),
            Play::Forced(_) => {
                format!("keys = \"{}\"", self.letters.translated(&truth.keys.join(" ")))
            }
        };
        format!("{found}\nmoves = {fewest}")
    }
}

/// How many moves are needed, if that is not many more than are allowed and can be found quickly.
fn longer(problem: &Problem, budget: &Arc<Budget>) -> Option<u8> {
    let (asked, budget) = (problem.stipulation, budget.share(1));
    budget.allow_steps(MORE_STEPS);
    (asked.moves + 1..=MOST_MOVES.min(asked.moves + MORE_MOVES)).find_map(|moves| {
        let longer = Problem { stipulation: Stipulation { moves, ..asked }, ..problem.clone() };
        budget.watch(|| Analyst::new(&longer, &budget)).ok()?.truth.fewest
    })
}
