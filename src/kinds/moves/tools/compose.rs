//! `generate`, for a puzzle with moves.

use std::sync::Arc;

use crate::budget::Budget;
use crate::engines::game::Position;
use crate::engines::solver::MoveList;
use crate::kinds::moves::generate::{self, ComposeError, TooFewProblems, claim_texts};
use crate::kinds::moves::puzzle::MovePuzzle;
use crate::puzzle::{Composed, Halt, Request};
use crate::text::Words;

pub fn compose(
    puzzle: &MovePuzzle,
    request: &Request,
    budget: &Arc<Budget>,
) -> Result<Composed, Halt> {
    let game = &*puzzle.game;
    if game.has_opponent() && request.most_solutions > 1 {
        return Err(Halt::wrong("--solutions is for one-player puzzles", "leave it out"));
    }
    let start = playable_start(puzzle, budget)
        .ok_or_else(|| Halt::wrong("there is no move from the start", "give the game a `start`"))?;
    match budget.watch(|| generate::compose(game, &start, request, budget)) {
        Ok(problems) => Ok(Composed {
            problems: claim_texts(game, &puzzle.players.names, &problems),
            aim: puzzle.own_aim.clone(),
            states_goal: puzzle.aim(&Words::default()).is_some(),
        }),
        Err(ComposeError::Limit(limit)) => Err(limit.into()),
        Err(ComposeError::TooFew(counts)) => Err(too_few(&counts, request)),
    }
}

/// Rules with no start of their own are played from their first claim.
fn playable_start(puzzle: &MovePuzzle, budget: &Arc<Budget>) -> Option<Position> {
    let claims = puzzle.claims.iter().filter(|claim| claim.change.is_none());
    let mut starts =
        std::iter::once(puzzle.game.start()).chain(claims.map(|claim| claim.position.clone()));
    // If the moves cannot be listed, composing from that start will say why.
    starts.find(|start| {
        !budget.watch(|| MoveList::of(&*puzzle.game, start)).is_ok_and(|moves| moves.is_empty())
    })
}

fn too_few(counts: &TooFewProblems, request: &Request) -> Halt {
    let &TooFewProblems { found, exhaustive, of_the_length, unsound, mirror_images, tails } =
        counts;
    let looked_at =
        if exhaustive { "all the positions that can arise" } else { "a sample of this large game" };
    let (least, most) = (request.moves.start(), request.moves.end());
    let reasons = vec![
        format!("of {looked_at}, {of_the_length} are won in {least} to {most} moves"),
        format!(
            "{mirror_images} repeat or mirror another, {unsound} are unsound, and {tails} share \
             their play with another"
        ),
    ];
    let fix = "ask for fewer, or widen --moves".into();
    Halt::TooFew { found, wanted: request.count, reasons, fix, is_certain: exhaustive }
}
