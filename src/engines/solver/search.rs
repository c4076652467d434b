//! Bounded search, for a two-player game too large to enumerate. It can prove "wins within N
//! plies" and the opposite, but never a draw.

use std::sync::Arc;

use super::PositionSet;
use crate::budget::{Budget, Limit, Tracked};
use crate::budget::{Charge, step};
use crate::engines::game::{Flow, Game, MOST_MOVES, Player, Position, Value};

/// Keeps the recursion well inside a thread's stack.
pub const DEEPEST: u32 = 250;

/// What is known of one player's win from one position. Both facts hold however the position was
/// reached, because "wins within N plies" does not depend on earlier moves.
#[derive(Clone, Copy)]
struct Bounds {
    wins_within: u8,
    needs_at_least: u8,
}

const UNKNOWN: Bounds = Bounds { wins_within: u8::MAX, needs_at_least: 0 };

/// What deepening has shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deepened {
    Exact(Value),
    /// Nobody can force a win in fewer plies than this.
    NoWinBefore(u32),
}

enum Interruption {
    EffortSpent,
    Limit(Limit),
}

impl From<Limit> for Interruption {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

pub struct Search<'g> {
    game: &'g dyn Game,
    positions: PositionSet,
    bounds: Tracked<[Bounds; 2]>,
    /// The successors of every position on the current line.
    pending: Tracked<Position>,
    visited: u64,
    stop_at: u64,
}

impl<'g> Search<'g> {
    pub fn new(game: &'g dyn Game, budget: &Arc<Budget>) -> Self {
        let (bounds, pending) = (Tracked::new(budget), Tracked::new(budget));
        Self { game, positions: PositionSet::new(budget), bounds, pending, visited: 0, stop_at: 0 }
    }

    /// Looks one ply deeper at a time, to `DEEPEST` at most, until `effort` positions have been
    /// visited. What it learns is kept for the next call.
    pub fn deepen(&mut self, position: &[u64], effort: u64) -> Result<Deepened, Limit> {
        self.stop_at = self.visited.saturating_add(effort);
        let mover = self.game.mover(position);
        for plies in 0..=DEEPEST {
            for (player, value) in [(mover, Value::Win(plies)), (1 - mover, Value::Loss(plies))] {
                match self.forces_from_root(position, player, plies as u8) {
                    Ok(true) => return Ok(Deepened::Exact(value)),
                    Ok(false) => {}
                    Err(Interruption::EffortSpent) => return Ok(Deepened::NoWinBefore(plies)),
                    Err(Interruption::Limit(limit)) => return Err(limit),
                }
            }
        }
        Ok(Deepened::NoWinBefore(DEEPEST + 1))
    }

    /// Whether `player` can force a win in at most `plies`; `None` if `effort` was not enough.
    pub fn wins_within(
        &mut self,
        position: &[u64],
        player: Player,
        plies: u32,
        effort: u64,
    ) -> Result<Option<bool>, Limit> {
        if plies > DEEPEST {
            return Err(Limit::TooLarge);
        }
        self.stop_at = self.visited.saturating_add(effort);
        match self.forces_from_root(position, player, plies as u8) {
            Ok(wins) => Ok(Some(wins)),
            Err(Interruption::EffortSpent) => Ok(None),
            Err(Interruption::Limit(limit)) => Err(limit),
        }
    }

    /// It catches its own limits, so that the caller can try another method.
    fn forces_from_root(
        &mut self,
        position: &[u64],
        player: Player,
        plies: u8,
    ) -> Result<bool, Interruption> {
        let forced = self.bounds.budget().clone().watch(|| self.forces(position, player, plies));
        self.pending.truncate(0);
        forced
    }

    fn forces(
        &mut self,
        position: &[u64],
        player: Player,
        plies: u8,
    ) -> Result<bool, Interruption> {
        self.visited += 1;
        if self.visited > self.stop_at {
            return Err(Interruption::EffortSpent);
        }
        if self.visited.is_multiple_of(1 << 12) {
            self.bounds.budget().tick("positions searched", self.visited)?;
        }
        let game = self.game;
        let wins = |outcome| game.winner(position, outcome) == Some(player);
        if plies == 0 {
            let could_win = wins(game.ending(position).unwrap_or_else(|| game.stalemate(position)));
            return Ok(could_win && game.result(position).is_some());
        }
        if let Some(outcome) = game.ending(position) {
            return Ok(wins(outcome));
        }
        // Room for the bounds is made first, so that a failure leaves no position without them.
        if self.bounds.len() == self.positions.len() {
            self.bounds.push([UNKNOWN; 2])?;
        }
        let id = self.positions.insert(position)? as usize;
        let known = self.bounds[id][player];
        if known.wins_within <= plies || known.needs_at_least > plies {
            return Ok(known.wins_within <= plies);
        }
        let first = self.pending.len();
        let mut charge = Charge::default();
        self.push_successors(position, &mut charge)?;
        step(self.pending.len() - first);
        let attacking = game.mover(position) == player;
        let mut forced =
            if self.pending.len() == first { wins(game.stalemate(position)) } else { !attacking };
        for index in first..self.pending.len() {
            let next = std::mem::take(&mut self.pending[index]);
            if self.forces(&next, player, plies - 1)? == attacking {
                forced = attacking;
                break;
            }
        }
        self.pending.truncate(first);
        let known = &mut self.bounds[id][player];
        if forced {
            known.wins_within = known.wins_within.min(plies);
        } else {
            known.needs_at_least = known.needs_at_least.max(plies + 1);
        }
        Ok(forced)
    }

    fn push_successors(&mut self, position: &[u64], charge: &mut Charge) -> Result<(), Limit> {
        let most = self.pending.len() + MOST_MOVES;
        let mut status = Ok(());
        let _ = self.game.each_successor(position, &mut |next| {
            // A position of more than two words has memory of its own, outside `pending`.
            if next.len() > 2 {
                charge.add(size_of_val(next) + size_of::<Position>());
            }
            let has_room = self.pending.len() < most;
            status = if has_room {
                self.pending.push(Position::from_slice(next))
            } else {
                Err(Limit::TooLarge)
            };
            if status.is_ok() { Flow::Continue(()) } else { Flow::Break(()) }
        });
        status
    }
}
