//! `solve`, for a grid.

use std::sync::Arc;

use super::check::{no_solution, two_solutions};
use super::claim::Claim;
use super::instance::Instance;
use super::puzzle::GridPuzzle;
use super::search::{self, Found, Trouble};
use super::{explain, generate};
use crate::budget::{Budget, Limit};
use crate::puzzle::{Console, Evidence, Halt, Inquiry, Rigour, Tools};

/// Solutions are counted up to this many.
const MOST_COUNTED: u64 = 100;

impl GridPuzzle {
    fn claim_in_question(&self, inquiry: Inquiry) -> Result<&Claim, Halt> {
        inquiry.choose(&self.claims, |it| !it.has_own_grid, "grids")
    }
}

impl Tools for GridPuzzle {
    fn fingerprints(&self, budget: &Arc<Budget>) -> Result<Vec<u64>, Limit> {
        generate::fingerprints(self, budget)
    }

    fn explain(&self, inquiry: Inquiry, console: &mut dyn Console) -> Result<(), Halt> {
        let instance = &self.claim_in_question(inquiry)?.instance;
        if !instance.grid.is_solved_by_steps() {
            return Err(Halt::wrong(self.no_steps(), "leave out `--explain` to see the solution"));
        }
        inquiry.budget.allow(Some(inquiry.time));
        let lines = inquiry.budget.watch(|| explain::lines(instance, inquiry.budget))?;
        lines.iter().for_each(|line| console.say(line));
        Ok(())
    }

    fn solve(&self, inquiry: Inquiry, console: &mut dyn Console) -> Result<(), Halt> {
        let claim = self.claim_in_question(inquiry)?;
        if let Some(flaw) = claim.instance.grid.flaw() {
            return Err(Halt::wrong(flaw.truth, format!("mend `{}`, and solve again", flaw.key)));
        }
        if claim.instance.grid.checked_in_place_of_a_count().is_some() {
            let message = "this grid states its own solution, so there is nothing to solve";
            return Err(Halt::wrong(message, "run `puzzlebook verify` to check its clues"));
        }
        inquiry.budget.allow(Some(inquiry.time));
        let solved = inquiry.budget.watch(|| solve(&claim.instance, inquiry.budget, console));
        let facts = solved.map_err(|trouble| match trouble {
            Trouble::Limit(limit) => Halt::Limit(limit),
            Trouble::Disagreement(how) => {
                let (message, fix) = Trouble::apology(&how);
                Halt::wrong(message, fix)
            }
        })?;
        let heading = match claim.has_own_grid {
            true => format!("# Add this to {}.", claim.header.name()),
            false => "[[claim]]".into(),
        };
        console.say(&format!("\n{heading}\n{}", facts.join("\n")));
        Ok(())
    }
}

/// Prints what it finds, and returns the facts that state it.
fn solve(
    instance: &Instance,
    budget: &Arc<Budget>,
    console: &mut dyn Console,
) -> Result<Vec<String>, Trouble> {
    let found = search::solutions(instance, 2, Rigour::Usual, budget)?;
    let picture = |key, filling| format!("{key} = '''\n{}'''", instance.grid.write_answer(filling));
    let (summary, evidence, facts) = match &found.first_few[..] {
        [] => {
            let facts = vec!["solutions = 0".to_owned()];
            ("It has no solution.".into(), no_solution(instance, budget), facts)
        }
        [only] => {
            let solution = instance.grid.write_answer(only);
            let summary = format!("It has exactly one solution:\n\n{}", solution.trim_end());
            (summary, None, vec![picture("answer", only)])
        }
        [first, second, ..] => {
            let evidence = two_solutions(instance, [first, second], true, budget)?;
            let (summary, count) = counted(instance, budget)?;
            let facts = count.into_iter().chain([picture("example", first)]).collect();
            (summary, Some(evidence), facts)
        }
    };
    let moves = instance.grid.routes().and_then(|it| Some(it.moves(&it.shortest()?)));
    let facts = moves.map(|moves| format!("moves = {moves}")).into_iter().chain(facts).collect();
    console.say(&summary);
    evidence.iter().flat_map(Evidence::in_text).for_each(|line| console.say(&line));
    Ok(facts)
}

/// For a grid with several solutions: a sentence on how many, and the fact if they were all counted.
fn counted(instance: &Instance, budget: &Arc<Budget>) -> Result<(String, Option<String>), Trouble> {
    match budget.watch(|| search::solutions(instance, MOST_COUNTED + 1, Rigour::Usual, budget)) {
        Ok(Found { is_all: true, count, .. }) => {
            Ok((format!("It has {count} solutions."), Some(format!("solutions = {count}"))))
        }
        Ok(_) => Ok((format!("It has more than {MOST_COUNTED} solutions."), None)),
        Err(Trouble::Limit(limit)) => {
            Ok((format!("It has more than one solution. To count them, {limit}."), None))
        }
        Err(trouble) => Err(trouble),
    }
}
