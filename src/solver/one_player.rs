//! Choosing a method for a lone player's puzzle, and counting its solutions.

use super::corridor::{Corridor, Nearest};
use super::meeting::Meeting;
use super::{Limit, PositionSet, Solver, Tablebase, Tracked};
use crate::game::{Flow, Position, Value};

impl Solver<'_> {
    pub(super) fn fewest_moves(&mut self, start: &[u64]) -> Result<Value, Limit> {
        self.forget();
        let shape = self.game.one_word(start);
        let most = if shape.is_some() { self.tuning.layered_from } else { usize::MAX };
        let mut graph = self.graph_from(start)?;
        match (Corridor::search(self.game, &mut graph, u32::MAX, most)?, shape) {
            (Nearest::Goal(corridor), _) => self.corridor = Some(corridor),
            (Nearest::Unsolvable, _) => self.tablebase = Tablebase::solve(self.game, graph).ok(),
            (Nearest::TooMany, None) => return Err(Limit::TooLarge),
            (Nearest::TooMany, Some(shape)) => {
                drop(graph);
                let meeting = Meeting::search(self.game, &shape, start[0], &self.budget)?;
                self.meeting = meeting.map(|meeting| (start.into(), meeting));
            }
        }
        Ok(self.known(start).unwrap_or(Value::UNSOLVABLE))
    }

    /// The value of `position`, after which `known` has every position on its shortest solutions.
    pub(super) fn trace_solutions(&mut self, position: &[u64]) -> Result<Value, Limit> {
        let value = self.value(position)?;
        if let Some((_, meeting)) =
            self.meeting.as_ref().filter(|(start, _)| start[..] == *position)
        {
            self.corridor = Some(meeting.corridor(self.game, &self.budget)?);
            self.meeting = None;
        }
        Ok(value)
    }

    /// How many different sequences of positions are shortest solutions, up to `u64::MAX`.
    pub fn solutions(&mut self, start: &[u64]) -> Result<u64, Limit> {
        let value = self.trace_solutions(start)?;
        let Value::Win(moves) = value else { return Ok(0) };
        let mut level = PositionSet::new(&self.budget);
        let mut ways = Tracked::filled(&self.budget, 1, 1u64)?;
        level.insert(start)?;
        for moves_left in (0..moves).rev() {
            let mut next_level = PositionSet::new(&self.budget);
            let mut next_ways: Tracked<u64> = Tracked::new(&self.budget);
            for (id, &ways_here) in (0..).zip(ways.iter()) {
                let mut onward: Vec<Position> = Vec::new();
                let _ = self.game.each_successor(level.get(id), &mut |next| {
                    if self.known(next) == Some(Value::Win(moves_left)) {
                        onward.push(next.into());
                    }
                    Flow::Continue(())
                });
                onward.sort_unstable();
                onward.dedup();
                for next in onward {
                    match next_ways.get_mut(next_level.insert(&next)? as usize) {
                        Some(ways) => *ways = ways.saturating_add(ways_here),
                        None => next_ways.push(ways_here)?,
                    }
                }
                self.budget.tick("solutions counted", ways_here)?;
            }
            (level, ways) = (next_level, next_ways);
        }
        Ok(ways.iter().fold(0, |sum, &ways| sum.saturating_add(ways)))
    }
}
