//! Questions about a two-player game that a bounded search can often answer.

use super::Solver;
use super::search::{DEEPEST, Deepened, Search};
use crate::budget::Limit;
use crate::engines::game::{Player, Value};

impl Solver<'_> {
    /// The value, if a short search finds it. `None` means that more time or memory would not help.
    pub(super) fn glance(&mut self, position: &[u64]) -> Result<Option<Value>, Limit> {
        match self.look(position, self.tuning.first_look.saturating_mul(10)) {
            Ok(Deepened::Exact(value)) => Ok(Some(value)),
            Ok(Deepened::NoWinBefore(_)) | Err(Limit::TooLarge) => self.flock_value(position, 0.0),
            Err(limit) => self.flock_value(position, 0.0)?.map(Some).ok_or(limit),
        }
    }

    /// Searches about `effort` positions. If it reaches a limit, its memory is freed for other methods.
    pub(super) fn look(&mut self, position: &[u64], effort: u64) -> Result<Deepened, Limit> {
        let deepened = self.search.deepen(position, effort);
        deepened.inspect_err(|_| self.search = Search::new(self.game, &self.budget))
    }

    /// Whether `player` can force a win in at most `plies`.
    pub fn wins_within(
        &mut self,
        position: &[u64],
        player: Player,
        plies: u32,
    ) -> Result<bool, Limit> {
        if self.known(position).is_none() && plies <= DEEPEST {
            let effort = self.tuning.first_look.saturating_mul(10);
            if let Ok(Some(wins)) = self.search.wins_within(position, player, plies, effort) {
                return Ok(wins);
            }
            if self.game.size(position).most_positions > self.tuning.enumerable {
                let wins = self.search.wins_within(position, player, plies, u64::MAX)?;
                return wins.ok_or(Limit::TooLarge);
            }
        }
        let value = self.value(position)?;
        Ok(self.game.winner(position, value.outcome()) == Some(player)
            && value.plies() <= Some(plies))
    }
}
