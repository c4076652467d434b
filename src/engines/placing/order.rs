//! Placing first the teams that have the fewest ways to stand.

use std::ops::ControlFlow::{self, Break, Continue};

use super::search::each_in_order;
use super::task::{Avoid, Placing, Team};
use crate::engines::bits::{Bits, Found};

/// Teams with more ways than this are all taken to be easy to place.
const MOST_WAYS_COUNTED: usize = 2000;

/// Calls `found` with the squares of each team, once for each placing. Run it in `Budget::watch`.
pub fn each_placing(task: &Placing, found: &mut Found) -> ControlFlow<()> {
    if task.teams.len() < 2 || task.avoid == Avoid::Nothing {
        return each_in_order(task, found);
    }
    let mut order: Vec<usize> = (0..task.teams.len()).collect();
    order.sort_by_cached_key(|&team| ways_alone(task, &task.teams[team]));
    let teams = order.iter().map(|&team| task.teams[team].clone()).collect();
    let mut as_asked = vec![Bits::default(); order.len()];
    each_in_order(&Placing { teams, ..task.clone() }, &mut |squares| {
        order.iter().zip(squares).for_each(|(&team, &own)| as_asked[team] = own);
        found(&as_asked)
    })
}

fn ways_alone(task: &Placing, team: &Team) -> usize {
    let alone =
        Placing { teams: vec![team.clone()], to_guard: Bits::default(), rows: None, ..*task };
    let mut ways = 0;
    let _ = each_in_order(&alone, &mut |_| {
        ways += 1;
        if ways < MOST_WAYS_COUNTED { Continue(()) } else { Break(()) }
    });
    ways
}
