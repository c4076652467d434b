//! The plain method: every position that can be reached, and every move between them.

use std::sync::Arc;

use super::{Budget, Limit, PositionSet, Tracked};
use crate::game::{Flow, Game, Outcome, Position};

const WORK_BETWEEN_TICKS: usize = 1 << 14;

/// Explored breadth first, so positions are numbered in order of distance from the roots.
pub struct Graph {
    positions: PositionSet,
    /// Where the moves of each expanded position end in `targets`.
    ends: Tracked<u32>,
    targets: Tracked<u32>,
    /// The mover's result, for each expanded position that is finished or a goal.
    results: Tracked<Option<Outcome>>,
}

impl Graph {
    pub fn new(budget: &Arc<Budget>) -> Self {
        Self {
            positions: PositionSet::new(budget),
            ends: Tracked::new(budget),
            targets: Tracked::new(budget),
            results: Tracked::new(budget),
        }
    }

    pub fn add_root(&mut self, root: &[u64]) -> Result<u32, Limit> {
        self.positions.insert(root)
    }

    pub fn budget(&self) -> &Arc<Budget> {
        self.ends.budget()
    }

    pub fn positions(&self) -> &PositionSet {
        &self.positions
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// How many positions have had their moves followed.
    pub fn expanded(&self) -> usize {
        self.results.len()
    }

    pub fn is_complete(&self) -> bool {
        self.expanded() == self.len()
    }

    pub fn move_count(&self) -> usize {
        self.targets.len()
    }

    #[inline]
    pub fn successors(&self, id: u32) -> &[u32] {
        let start = id.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.targets[start as usize..self.ends[id as usize] as usize]
    }

    pub fn result(&self, id: u32) -> Option<Outcome> {
        self.results[id as usize]
    }

    /// Expands positions until `count` of them are done or none is left. After an error the graph
    /// is of no further use.
    pub fn expand(&mut self, game: &dyn Game, count: usize) -> Result<(), Limit> {
        let budget = self.budget().clone();
        let mut work = 0;
        while self.expanded() < count.min(self.len()) {
            let position = Position::from_slice(self.positions.get(self.expanded() as u32));
            let mut result = game.ending(&position);
            if !game.stops_at(result) {
                let before = self.targets.len();
                let mut status = Ok(());
                let _ = game.each_successor(&position, &mut |next| {
                    work += 1;
                    status = self.positions.insert(next).and_then(|id| self.targets.push(id));
                    if work % WORK_BETWEEN_TICKS == 0 && status.is_ok() {
                        status = budget.tick("positions found", self.positions.len() as u64);
                    }
                    if status.is_ok() { Flow::Continue(()) } else { Flow::Break(()) }
                });
                status?;
                if result.is_none() && self.targets.len() == before {
                    result = Some(game.stalemate(&position));
                }
            }
            self.ends.push(u32::try_from(self.targets.len()).map_err(|_| Limit::TooLarge)?)?;
            self.results.push(result)?;
        }
        Ok(())
    }

    /// How many positions of a complete graph can be reached from `start`, itself included.
    pub fn count_from(&self, start: u32) -> Result<u64, Limit> {
        let mut seen = Tracked::filled(self.budget(), self.len(), false)?;
        let mut queue = Tracked::with_capacity(self.budget(), self.len())?;
        seen[start as usize] = true;
        queue.push(start)?;
        let mut done = 0;
        while done < queue.len() {
            for &next in self.successors(queue[done]) {
                if !std::mem::replace(&mut seen[next as usize], true) {
                    queue.push(next)?;
                }
            }
            done += 1;
        }
        Ok(done as u64)
    }
}
