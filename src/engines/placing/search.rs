//! The search itself.

use std::ops::ControlFlow::{self, Continue};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::rows::Planter;
use super::task::{Avoid, Placing};
use crate::budget::{Charge, step};
use crate::engines::bits::{Bits, Found};

#[derive(Clone, Copy)]
struct Standing {
    taken: Bits,
    count: usize,
    /// Where another may still go.
    free: Bits,
}

#[derive(Clone)]
struct State {
    teams: SmallVec<[Standing; 2]>,
    unguarded: Bits,
}

/// Places the teams in their order.
pub(super) fn each_in_order(task: &Placing, found: &mut Found) -> ControlFlow<()> {
    let standing = |most: usize| {
        let free = if most == 0 { Bits::default() } else { task.open };
        Standing { taken: Bits::default(), count: 0, free }
    };
    let teams = task.teams.iter().map(|team| standing(*team.count.end())).collect();
    let mut given = task.teams.iter().enumerate();
    let empty = State { teams, unguarded: task.to_guard };
    let Some(start) =
        given.try_fold(empty, |state, (at, team)| state.with_all(task, at, team.given))
    else {
        return Continue(());
    };
    if task.rows.is_none() {
        return search(task, start, found);
    }
    // The same placing can be reached by more than one choice of lines.
    let (mut seen, mut charge) = (FxHashSet::default(), Charge::default());
    plant(task, &start, 0, &mut |teams| {
        if !seen.insert(teams.to_vec()) {
            return Continue(());
        }
        charge.add(2 * size_of_val(teams) + 64);
        found(teams)
    })
}

fn plant(task: &Placing, state: &State, team: usize, found: &mut Found) -> ControlFlow<()> {
    let (Some(rows), Some(standing)) = (&task.rows, state.teams.get(team)) else {
        return search(task, state.clone(), found);
    };
    let most = *task.teams[team].count.end();
    let planter = Planter { rows, open: standing.free | standing.taken, most };
    planter.each(
        &mut |squares| match state.clone().with_all(task, team, squares - standing.taken) {
            Some(next) => plant(task, &next, team + 1, found),
            None => Continue(()),
        },
    )
}

impl State {
    fn with_all(self, task: &Placing, team: usize, squares: Bits) -> Option<Self> {
        squares.iter().try_fold(self, |state, square| {
            state.teams[team].free.has(square).then(|| state.with(task, team, square))
        })
    }

    fn with(&self, task: &Placing, team: usize, square: usize) -> Self {
        let mut next = Self {
            teams: SmallVec::from_slice(&self.teams),
            unguarded: self.unguarded - task.guarded(team, square),
        };
        let reach = task.teams[team].reach[square];
        for (other, standing) in next.teams.iter_mut().enumerate() {
            standing.free.remove(square);
            if task.avoid == Avoid::Everything || (task.avoid == Avoid::OwnKind && other == team) {
                standing.free -= reach | task.teams[other].reach[square];
            }
        }
        let own = &mut next.teams[team];
        own.taken.insert(square);
        own.count += 1;
        if own.count == *task.teams[team].count.end() {
            own.free = Bits::default();
        }
        next
    }

    /// Tries a piece on each of `squares`, and then rules that square out.
    fn try_each(
        &mut self,
        task: &Placing,
        team: usize,
        squares: Bits,
        found: &mut Found,
    ) -> ControlFlow<()> {
        for square in squares.iter() {
            search(task, self.with(task, team, square), found)?;
            self.teams[team].free.remove(square);
        }
        Continue(())
    }
}

fn search(task: &Placing, mut state: State, found: &mut Found) -> ControlFlow<()> {
    loop {
        step(4);
        let mut unfinished = None;
        for (team, standing) in state.teams.iter().enumerate() {
            let needed = task.teams[team].count.start().saturating_sub(standing.count);
            if needed > 0 {
                let Some(room) = room(task, team, standing.free, needed) else {
                    return Continue(());
                };
                unfinished.get_or_insert((room, team));
            }
        }
        if !state.unguarded.is_empty() {
            let Some(square) = hardest_to_guard(task, &state) else { return Continue(()) };
            return (0..task.teams.len()).try_for_each(|team| {
                let guards = task.guarded(team, square) & state.teams[team].free;
                state.try_each(task, team, guards, found)
            });
        }
        let Some((room, team)) = unfinished else { break };
        state.try_each(task, team, room.smallest_group, found)?;
        if room.spare == 0 {
            return Continue(());
        }
    }
    found(&state.teams.iter().map(|standing| standing.taken).collect::<SmallVec<[_; 4]>>())?;
    (0..task.teams.len()).try_for_each(|team| {
        let free = state.teams[team].free;
        state.try_each(task, team, free, found)
    })
}

/// A team's free squares, split into groups that can each hold only one of its pieces.
struct Room {
    /// How many of the groups may stay empty.
    spare: usize,
    smallest_group: Bits,
}

/// `None` if there are fewer groups than pieces.
fn room(task: &Placing, team: usize, mut free: Bits, needed: usize) -> Option<Room> {
    if task.avoid == Avoid::Nothing {
        let spare = free.len().checked_sub(needed)?;
        return Some(Room { spare, smallest_group: Bits::one(free.first()?) });
    }
    let reach = &task.teams[team].reach;
    let (mut groups, mut smallest) = (0_usize, (usize::MAX, Bits::default()));
    while !free.is_empty() {
        let (mut group, mut size, mut rivals) = (Bits::default(), 0, free);
        while let Some(square) = rivals.first() {
            group.insert(square);
            size += 1;
            rivals = rivals & reach[square];
        }
        free -= group;
        groups += 1;
        if size < smallest.0 {
            smallest = (size, group);
        }
    }
    Some(Room { spare: groups.checked_sub(needed)?, smallest_group: smallest.1 })
}

/// The unguarded square with the fewest guards, or `None` if the pieces cannot guard them all.
fn hardest_to_guard(task: &Placing, state: &State) -> Option<usize> {
    let teams = || state.teams.iter().enumerate();
    let left = |team: usize| task.teams[team].count.end() - state.teams[team].count;
    let most_guarded = teams().map(|(team, standing)| {
        let gain = |square| (task.guarded(team, square) & state.unguarded).len();
        left(team) * standing.free.iter().map(gain).max().unwrap_or(0)
    });
    step(16);
    if most_guarded.sum::<usize>() < state.unguarded.len() {
        return None;
    }
    let posts = |square: usize| {
        teams()
            .fold(Bits::default(), |all, (team, it)| all | (task.guarded(team, square) & it.free))
    };
    let mut squares: SmallVec<[(u16, u16); 64]> =
        state.unguarded.iter().map(|square| (posts(square).len() as u16, square as u16)).collect();
    squares.sort_unstable();
    // Squares that have no guard in common need a piece each.
    let (mut claimed, mut pieces) = (Bits::default(), 0_usize);
    for &(_, square) in &squares {
        let posts = posts(square.into());
        if !posts.meets(claimed) {
            claimed |= posts;
            pieces += 1;
        }
    }
    let (guards, square) = squares[0];
    (guards > 0 && pieces <= teams().map(|(team, _)| left(team)).sum()).then_some(square.into())
}
