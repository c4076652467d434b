//! Whether a won position is a sound problem, and what it is like to solve.

use rustc_hash::FxHashSet;

use super::composed::{Composed, length};
use super::grade::Features;
use super::sample::EFFORT;
use crate::budget::Limit;
use crate::engines::game::{Game, Move, Position, Value};
use crate::engines::solver::Solver;
use crate::kinds::moves::families::Family;
use crate::puzzle::Request;

/// A problem is rejected if best play can lead to more positions than this.
const LARGEST_TAIL: usize = 3_000;

pub struct Assessor<'a> {
    pub game: &'a dyn Family,
    pub request: &'a Request,
    pub solver: Solver<'a>,
    /// Whether idle pieces that could have been captured are taken off, as a composer would.
    pub may_strip: bool,
}

impl Assessor<'_> {
    /// `None` if the position is unsound, or cannot be written down.
    pub fn assess(
        &mut self,
        mut position: Position,
        value: Value,
    ) -> Result<Option<Composed>, Limit> {
        let (game, Some(moves)) = (self.game, length(self.game, value)) else { return Ok(None) };
        if game.write_position(&position).is_none() {
            return Ok(None);
        }
        let solutions = if game.has_opponent() {
            self.solver.keys(&position, value.plies().unwrap_or(0))?.len() as u64
        } else {
            self.solver.solutions(&position)?
        };
        if solutions > if game.has_opponent() { 1 } else { self.request.most_solutions } {
            return Ok(None);
        }
        let mut line = self.solver.best_line(&position, value)?;
        let mut idle_pieces = 0;
        let mut tried = 0;
        while let Some((fewer, could_be_gone)) =
            game.without_bystanders(&position, &line).into_iter().nth(tried)
        {
            match self.is_as_good(&fewer, value, &line[0])? {
                true if could_be_gone && self.may_strip => {
                    line = self.solver.best_line(&fewer, value)?;
                    (position, idle_pieces, tried) = (fewer, 0, 0);
                }
                is_idle => (idle_pieces, tried) = (idle_pieces + usize::from(is_idle), tried + 1),
            }
        }
        let Some(tail) = self.tail(&position, value)? else { return Ok(None) };
        let key_move = line[0].text.clone();
        if (game as &dyn Game).play(&position, &key_move).is_err() {
            return Ok(None);
        }
        let features = Features::measure(game, &mut self.solver, &position, moves, &line)?;
        Ok(Some(Composed {
            likeness: game.likeness(&position),
            mover: game.mover(&position),
            position,
            moves,
            key_move,
            solutions,
            tail,
            idle_pieces,
            features,
        }))
    }

    /// Whether a position is the same problem: as long, and with the same one key move.
    fn is_as_good(
        &mut self,
        position: &[u64],
        value: Value,
        key_move: &Move,
    ) -> Result<bool, Limit> {
        if !self.game.has_opponent() {
            // If the goal can be listed then it names every piece, so no piece can be removed.
            let end = self.game.goal_positions().into_iter().next();
            return Ok(end.is_none()
                && self.solver.short_solution(position, value.plies().unwrap_or(0), 5_000)?
                    == Some(value));
        }
        let is_as_long = self.game.write_position(position).is_some()
            && self.solver.quick_win(position, value.plies().unwrap_or(0), EFFORT)? == Some(value);
        Ok(is_as_long
            && matches!(&self.solver.keys(position, value.plies().unwrap_or(0))?[..], [only] if only.text == key_move.text))
    }

    /// Every position that best play can lead to; `None` if there is a forbidden dual on the way.
    fn tail(&mut self, start: &Position, value: Value) -> Result<Option<Vec<Position>>, Limit> {
        let mut seen = FxHashSet::default();
        let mut tail = Vec::new();
        let mut pending = vec![(start.clone(), value)];
        while let Some((position, value)) = pending.pop() {
            let best = self.solver.best_moves(&position, value)?;
            let is_dual = matches!(value, Value::Win(_)) && best.len() > 1 && position != *start;
            if (is_dual && self.request.forbid_duals) || seen.len() > LARGEST_TAIL {
                return Ok(None);
            }
            for played in best.into_iter().filter(|played| seen.insert(played.to.clone())) {
                tail.push(self.game.likeness(&played.to));
                pending.push((played.to, self.solver.after_best(value)));
            }
        }
        Ok(Some(tail))
    }
}
