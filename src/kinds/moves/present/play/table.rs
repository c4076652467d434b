//! The value of every position of a game, in a few bytes for each. `assets/play-table.js` reads it.
//!
//! The positions are not stored. Each one hashes to three slots, which are filled so that their
//! exclusive or is its value: a Bloomier filter. Any other position would get a meaningless value,
//! so the table holds all that can follow its starts, or is not made.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::budget::{Budget, Limit};
use crate::engines::game::Value;
use crate::engines::solver::{Graph, Tablebase};
use crate::kinds::moves::families::Family;

const MOST_FROM_A_START: usize = 1 << 20;
const MOST_IN_A_TABLE: usize = 1 << 21;
/// For a start whose proof is `long`, and for each later start once one has not fitted.
const FEW_POSITIONS: usize = 10_000;
/// On average, in a table that is as large as it may be.
const MOVES_FOR_A_POSITION: usize = 32;
/// The counts above do not help where moves take very long to find.
const STEPS_FOR_A_POSITION: u64 = 500;
const STEPS_FOR_THE_SLOWEST: u64 = 5_000_000;
const SEEDS: u32 = 32;
const SLOTS_IN_A_ROW: usize = 100_000;

type Hashes = [u32; 3];

#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub position: &'a [u64],
    /// A game that would fit is proved in a moment, so there is no need to count this one.
    pub is_long_to_prove: bool,
}

pub struct Table {
    values: Tablebase,
    seed: u32,
    slots: Vec<u32>,
}

/// 0 for a draw, odd for a loss and even for a win.
pub fn code_of(value: Value) -> u32 {
    match value {
        Value::Draw => 0,
        Value::Loss(plies) => 2 * plies + 1,
        Value::Win(plies) => 2 * plies + 2,
    }
}

impl Table {
    /// For as many of `starts` as fit. Reaching a limit is not an error: the page searches instead.
    pub fn of(game: &dyn Family, starts: &[Start], budget: &Arc<Budget>) -> Option<Self> {
        game.has_goal().then_some(())?;
        let graph = largest_graph(game, starts, &budget.share(1))?;
        let values = Tablebase::solve(game, graph).ok()?;
        let positions = values.graph().positions();
        let hashed = |id| hashes(&game.position_for_page(positions.get(id)));
        let keys: Vec<Hashes> = (0..positions.len() as u32).map(hashed).collect();
        let (seed, slots) = (0..SEEDS).find_map(|seed| {
            Some((seed, filled(&keys, seed, |id| code_of(values.value_at(id)))?))
        })?;
        Some(Self { values, seed, slots })
    }

    pub fn has(&self, position: &[u64]) -> bool {
        self.values.value(position).is_some()
    }

    /// A heading, and then the slots. Each is `width` characters of six bits, the lowest first.
    pub fn rows(&self) -> impl Iterator<Item = Json> {
        let bits = self.slots.iter().max().map_or(0, |most| u32::BITS - most.leading_zeros());
        let width = bits.div_ceil(6).max(1);
        let characters = move |&slot: &u32| {
            (0..width).map(move |digit| char::from(b'0' + (slot >> (6 * digit) & 63) as u8))
        };
        let row = move |slots: &[u32]| json!(slots.iter().flat_map(characters).collect::<String>());
        let heading = json!({ "seed": self.seed, "width": width });
        std::iter::once(heading).chain(self.slots.chunks(SLOTS_IN_A_ROW).map(row))
    }
}

/// From the starts in order, while they fit; and then from those that lead to few positions.
fn largest_graph(game: &dyn Family, starts: &[Start], budget: &Arc<Budget>) -> Option<Graph> {
    let (mut graph, mut room) = (Graph::new(budget), MOST_IN_A_TABLE);
    let overflows = |&start: &Start| {
        room = MOST_IN_A_TABLE - graph.len();
        let most = if start.is_long_to_prove { FEW_POSITIONS } else { MOST_FROM_A_START };
        grow(&mut graph, game, &[start], room.min(most)).is_err()
    };
    let Some(too_large) = starts.iter().position(overflows) else { return Some(graph) };
    let mut fitting = starts[..too_large].to_vec();
    for &start in &starts[too_large + 1..] {
        graph = Graph::new(budget);
        if grow(&mut graph, game, &[start], room.min(FEW_POSITIONS)).is_ok() {
            room -= graph.len();
            fitting.push(start);
        }
    }
    graph = Graph::new(budget);
    (!fitting.is_empty() && grow(&mut graph, game, &fitting, MOST_IN_A_TABLE).is_ok())
        .then_some(graph)
}

/// Adds all that can follow `starts`, unless that is more than `most` new positions. After an error
/// the graph is of no further use.
fn grow(graph: &mut Graph, game: &dyn Family, starts: &[Start], most: usize) -> Result<(), Limit> {
    let (budget, positions, moves) = (graph.budget().clone(), graph.len(), graph.targets().len());
    for start in starts {
        let size = game.size(start.position);
        if size.least_positions.max(size.least_moves) > (positions + most) as f64 {
            return Err(Limit::TooLarge);
        }
        graph.add_root(start.position)?;
    }
    let mut steps_left = STEPS_FOR_A_POSITION * most as u64;
    while !graph.is_complete() {
        let batch = 1 + (graph.expanded() - positions) / 64;
        let allowed = steps_left.min(STEPS_FOR_THE_SLOWEST * batch as u64);
        budget.allow_steps(allowed);
        graph.expand(game, graph.expanded() + batch)?;
        steps_left -= allowed - budget.steps_left();
        if graph.len() - positions > most
            || graph.targets().len() - moves > MOVES_FOR_A_POSITION * most
        {
            return Err(Limit::TooLarge);
        }
    }
    Ok(())
}

fn mixed(hash: u32) -> u32 {
    let hash = (hash ^ hash >> 16).wrapping_mul(0x85eb_ca6b);
    let hash = (hash ^ hash >> 13).wrapping_mul(0xc2b2_ae35);
    hash ^ hash >> 16
}

fn hashes(numbers: &[u64]) -> Hashes {
    // The processor works on all three at once.
    numbers.iter().fold([mixed(1), mixed(2), mixed(3)], |[first, second, third], &number| {
        let next = |hash: u32| mixed(hash.wrapping_add(number as u32));
        [next(first), next(second), next(third)]
    })
}

/// The slots, unless this seed gives some positions that have no slot to themselves.
fn filled(keys: &[Hashes], seed: u32, code: impl Fn(u32) -> u32) -> Option<Vec<u32>> {
    let third = keys.len() * 41 / 100 + 16;
    let slots_of = |id: u32| {
        let slot = |part: usize| {
            let hash = mixed(keys[id as usize][part].wrapping_add(seed));
            part * third + (hash % third as u32) as usize
        };
        [slot(0), slot(1), slot(2)]
    };
    // For each slot: how many positions use it, and the exclusive or of their numbers.
    let mut users = vec![(0u32, 0u32); 3 * third];
    for id in 0..keys.len() as u32 {
        for slot in slots_of(id) {
            users[slot] = (users[slot].0 + 1, users[slot].1 ^ id);
        }
    }
    // Take away a position that is alone in a slot, again and again. Filling the slots in the
    // opposite order then leaves each position one that nothing before it has used.
    let (mut pending, mut order) = (Vec::from_iter(0..users.len()), Vec::new());
    while let Some(own) = pending.pop() {
        let (1, id) = users[own] else { continue };
        order.push((id, own));
        for slot in slots_of(id) {
            users[slot] = (users[slot].0 - 1, users[slot].1 ^ id);
            pending.push(slot);
        }
    }
    let mut slots = vec![0; users.len()];
    for &(id, own) in order.iter().rev() {
        slots[own] = slots_of(id).iter().fold(code(id), |code, &slot| code ^ slots[slot]);
    }
    (order.len() == keys.len()).then_some(slots)
}
