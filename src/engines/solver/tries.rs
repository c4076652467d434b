//! The moves that look as if they might solve a problem, and do not.

use super::Solver;
use crate::budget::Charge;
use crate::budget::Limit;
use crate::engines::game::{Move, Outcome, Value};

/// A lone player's try is followed this many moves beyond the length of the solution. If its value
/// is still unknown, it is left out.
const FURTHER: u32 = 3;
const MOST_POSITIONS: usize = 50_000;

pub struct Try {
    pub played: Move,
    /// With two players: the replies that stop the win in time. It is empty if the try ends the
    /// game or the problem is to win at once.
    pub refutations: Vec<Move>,
    /// With one player: what the solution is then worth, this move included.
    pub value: Option<Value>,
}

impl Try {
    /// Smaller is a nearer miss.
    pub fn distance(&self) -> usize {
        match (self.value, self.refutations.len()) {
            (Some(Value::Win(moves)), _) => moves as usize,
            (_, 0) => usize::MAX,
            (_, refutations) => refutations,
        }
    }
}

impl Solver<'_> {
    /// The most plies in which a problem that is won in `plies` counts as solved. A problem counts
    /// the winner's moves, so the opponent may move once more.
    fn allowed(&self, plies: u32) -> u32 {
        if self.game.is_won_on_either_move() { plies + plies % 2 } else { plies }
    }

    /// Whether a move solves a problem that is won in `plies`, or is the start of one that does.
    fn solves(&mut self, position: &[u64], plies: u32, played: &Move) -> Result<bool, Limit> {
        let value = Value::Win(self.allowed(plies));
        if self.game.has_opponent() {
            return self.is_best(position, value, &played.to);
        }
        let mut runs = vec![played.clone()];
        if self.game.counts_runs() {
            let further = self.moves(&played.to)?;
            runs.extend(further.iter().filter_map(|next| self.game.join(played, next)));
        }
        for run in runs {
            if self.is_best(position, value, &run.to)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The first moves that solve a two-player problem that is won in `plies`.
    pub fn keys(&mut self, position: &[u64], plies: u32) -> Result<Vec<Move>, Limit> {
        self.best_moves(position, Value::Win(self.allowed(plies)))
    }

    /// The moves that do not solve a problem that is won in `plies`, nearest miss first.
    pub fn tries(&mut self, position: &[u64], plies: u32) -> Result<Vec<Try>, Limit> {
        let (mover, allowed) = (self.game.mover(position), self.allowed(plies));
        let (mut tries, mut charge) = (Vec::new(), Charge::default());
        for played in self.moves(position)? {
            if self.solves(position, plies, &played)? {
                continue;
            }
            let mut found = Try { played, refutations: Vec::new(), value: None };
            if !self.game.has_opponent() {
                let after =
                    self.short_solution(&found.played.to, plies + FURTHER, MOST_POSITIONS)?;
                let Some(after) = after else { continue };
                found.value = Some(self.game.value_of_move(after));
            } else if allowed >= 2 && self.game.result(&found.played.to) != Some(Outcome::Win) {
                for reply in self.moves(&found.played.to)? {
                    if !self.wins_within(&reply.to, mover, allowed - 2)? {
                        charge.add(reply.bytes());
                        found.refutations.push(reply);
                    }
                }
            }
            tries.push(found);
        }
        tries.sort_by_key(Try::distance);
        Ok(tries)
    }
}
