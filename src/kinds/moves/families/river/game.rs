//! A river crossing, with the solver's view of it. A move is written as in `farmer+goat`, or
//! as in `farmer+goat-far` if there is an island.

use super::rules::{Goal, Island, Land, Rules};
use crate::diagram::{Artwork, Look};
use crate::engines::game::{Flow, Game, Move, MoveError, Outcome, Player};
use crate::input::{and_list, find_name, suggest};

/// A position is one word, with a bit set for each traveller on the far bank, and one for the boat;
/// and other bits for the island.
pub struct River {
    pub rules: Rules,
    pub start: u64,
    /// For each traveller. One who has none is drawn as a name in a box.
    pub looks: Vec<Option<TravellerLook>>,
}

#[derive(Clone, PartialEq)]
pub enum TravellerLook {
    Figure(Look),
    Picture(Artwork),
}

impl Game for River {
    fn has_opponent(&self) -> bool {
        false
    }

    fn mover(&self, _: &[u64]) -> Player {
        0
    }

    fn ending(&self, position: &[u64]) -> Option<Outcome> {
        let is_met = |goal: &Goal| goal.position(Land::of_boat(position[0])) == position[0];
        self.rules.goals.iter().any(is_met).then_some(Outcome::Win)
    }

    fn each_move(&self, position: &[u64], visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
        self.rules.each_crossing(position[0], |crew, to| {
            visit(self.rules.crossing(position[0], crew, to))
        })
    }

    fn each_successor(&self, position: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        self.rules
            .each_crossing(position[0], |crew, to| visit(&[Rules::after(position[0], crew, to)]))
    }

    fn read_move(&self, position: &[u64], text: &str) -> Result<Move, MoveError> {
        let (rules, position) = (&self.rules, position[0]);
        let mut crew = 0;
        let (names, to) = destination(rules, position, text)?;
        for name in names.split('+') {
            let unknown = || {
                MoveError::unreadable(
                    format!("`{name}` in `{text}` is not a traveller"),
                    suggest(&rules.names, name),
                )
            };
            let who = 1 << find_name(&rules.names, name).ok_or_else(unknown)?;
            if crew & who != 0 {
                return Err(MoveError::unreadable(
                    format!("`{text}` names `{name}` twice"),
                    "name each traveller once",
                ));
            }
            crew |= who;
        }
        let elsewhere = crew & !rules.by_the_boat(position);
        let objection = if elsewhere != 0 {
            Some(("the boat is across the river from", elsewhere))
        } else if to == Land::of_boat(position) {
            Some(("the boat is already there, with", crew))
        } else if crew.count_ones() as usize > rules.seats {
            Some(("the boat has too few seats for", crew))
        } else if rules.members(crew).map(|who| rules.weights[who]).sum::<u64>() > rules.bears {
            Some(("the boat cannot carry the weight of", crew))
        } else {
            rules.objection(position, crew, to)
        };
        match objection {
            Some((why, who)) => {
                Err(MoveError::Illegal(format!("{why} {}", and_list(&rules.names_of(who)))))
            }
            None => Ok(rules.crossing(position, crew, to)),
        }
    }
}

/// The part of a move that names the crew, and where they go.
fn destination<'a>(
    rules: &Rules,
    position: u64,
    text: &'a str,
) -> Result<(&'a str, Land), MoveError> {
    if rules.island == Island::None {
        return Ok((
            text,
            if Land::of_boat(position) == Land::Near { Land::Far } else { Land::Near },
        ));
    }
    let (names, land) = text.split_once('-').unwrap_or((text, ""));
    let land = find_name(Land::NAMES, land).ok_or_else(|| {
        let fix = format!("write `{names}-near`, `{names}-island` or `{names}-far`");
        MoveError::unreadable(format!("`{text}` does not say where the boat goes"), fix)
    })?;
    Ok((names, Land::ALL[land]))
}
