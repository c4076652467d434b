//! `solve`, `explore` and `generate`, for a puzzle with moves.

mod compose;
mod explore;
mod solve;
mod starting_point;

use std::sync::Arc;

use super::puzzle::MovePuzzle;
use crate::budget::Budget;
use crate::puzzle::{Composed, Console, Halt, Inquiry, Request, Tools};
use starting_point::StartingPoint;

impl Tools for MovePuzzle {
    fn solve(&self, inquiry: Inquiry, console: &mut dyn Console) -> Result<(), Halt> {
        Ok(solve::solve(&StartingPoint::of(self, inquiry.claim)?, inquiry, console)?)
    }

    fn explore(&self, inquiry: Inquiry, console: &mut dyn Console) -> Result<(), Halt> {
        Ok(explore::explore(&StartingPoint::of(self, inquiry.claim)?, inquiry, console)?)
    }

    fn compose(&self, request: &Request, budget: &Arc<Budget>) -> Result<Composed, Halt> {
        compose::compose(self, request, budget)
    }
}
