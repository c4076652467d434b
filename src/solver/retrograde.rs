//! Retrograde analysis: exact values for a whole graph, worked back from its endings.

use super::{Graph, Limit, Tracked};
use crate::game::{Game, Outcome, Value};

const UNDECIDED: u32 = u32::MAX;

/// The value of every position of a complete graph.
pub struct Tablebase {
    graph: Graph,
    /// Twice the plies to the end, plus one for a win.
    codes: Tracked<u32>,
    /// What it means never to be decided: endless play, or no way to the goal.
    otherwise: Value,
}

impl Tablebase {
    pub fn solve(game: &dyn Game, graph: Graph) -> Result<Self, Limit> {
        assert!(graph.is_complete(), "an unexplored move could change any value");
        let (budget, count) = (graph.budget(), graph.len());
        let has_opponent = game.has_opponent();
        let (starts, sources) = reversed(&graph)?;
        let mut codes = Tracked::filled(budget, count, UNDECIDED)?;
        let mut escapes = Tracked::with_capacity(budget, count)?;
        let mut queue = Tracked::with_capacity(budget, count)?;
        for id in 0..count as u32 {
            escapes.push(graph.successors(id).len() as u32)?;
            codes[id as usize] = match graph.result(id) {
                Some(Outcome::Win) => 1,
                Some(Outcome::Loss) if has_opponent => 0,
                _ => continue,
            };
            queue.push(id)?;
        }
        // First in, first out keeps the queue in order of distance. So a win is first reached
        // by its quickest move, and a loss loses its last escape by its slowest.
        let mut done = 0;
        while done < queue.len() {
            let id = queue[done] as usize;
            let (plies, is_win) = (codes[id] >> 1, codes[id] & 1 == 1);
            let wins_for_source = is_win != has_opponent;
            for &source in &sources[starts[id] as usize..starts[id + 1] as usize] {
                let at = source as usize;
                if codes[at] != UNDECIDED {
                    continue;
                }
                escapes[at] -= 1;
                if wins_for_source || escapes[at] == 0 {
                    codes[at] = (plies + 1) << 1 | u32::from(wins_for_source);
                    queue.push(source)?;
                }
            }
            done += 1;
            if done % (1 << 16) == 0 {
                budget.tick("positions valued", done as u64)?;
            }
        }
        let otherwise = if has_opponent { Value::Draw } else { Value::UNSOLVABLE };
        Ok(Self { graph, codes, otherwise })
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn value_at(&self, id: u32) -> Value {
        match self.codes[id as usize] {
            UNDECIDED => self.otherwise,
            code if code & 1 == 1 => Value::Win(code >> 1),
            code => Value::Loss(code >> 1),
        }
    }

    pub fn value(&self, position: &[u64]) -> Option<Value> {
        self.graph.positions().find(position).map(|id| self.value_at(id))
    }
}

/// The moves turned round: those into position `id` come from `sources[starts[id]..starts[id + 1]]`.
fn reversed(graph: &Graph) -> Result<(Tracked<u32>, Tracked<u32>), Limit> {
    let count = graph.len();
    let mut starts = Tracked::filled(graph.budget(), count + 1, 0u32)?;
    let mut sources = Tracked::filled(graph.budget(), graph.move_count(), 0)?;
    for id in 0..count as u32 {
        graph.successors(id).iter().for_each(|&next| starts[next as usize] += 1);
    }
    for id in 0..count {
        starts[id + 1] += starts[id];
    }
    for id in 0..count as u32 {
        for &next in graph.successors(id) {
            starts[next as usize] -= 1;
            sources[starts[next as usize] as usize] = id;
        }
        if id % (1 << 18) == 0 {
            graph.budget().tick("positions traced back", id.into())?;
        }
    }
    Ok((starts, sources))
}
