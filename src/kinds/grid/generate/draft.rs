//! Judging a draft.

use std::sync::Arc;

use super::setter::{Draft, Maker};
use crate::budget::{Budget, Limit};
use crate::engines::constraints::Value;
use crate::engines::random::mixed_text;
use crate::input::Log;
use crate::kinds::grid::genre::Genre;
use crate::kinds::grid::instance::Instance;
use crate::kinds::grid::reasoning;
use crate::kinds::grid::search::{self, Trouble};
use crate::puzzle::Rigour;

/// A draft that has exactly one solution.
pub struct Accepted {
    /// All the keys of its claim but `grade`.
    pub keys: String,
    pub score: f64,
    pub fingerprint: u64,
    pub notes: Vec<String>,
}

impl Accepted {
    pub fn level(&self) -> u8 {
        self.score as u8
    }
}

/// A setter that writes keys which cannot be read has a bug.
pub fn read(genre: &Genre, keys: &str) -> Instance {
    let log = Log::default();
    Instance::parse(genre, keys, &log)
        .unwrap_or_else(|| panic!("these keys cannot be read: {:?}\n{keys}", log.finish()))
}

pub fn judge(
    maker: &Maker,
    shared_keys: &str,
    Draft { keys, claim_keys, score, notes }: Draft,
    budget: &Arc<Budget>,
) -> Result<Option<Accepted>, Limit> {
    let instance = read(maker.genre, &format!("{shared_keys}{keys}"));
    if instance.grid.flaw().is_some() {
        return Ok(None);
    }
    let solved = match score {
        Some(score) => match &solutions(&instance, 2, budget)?[..] {
            [only] => Some((score, only.clone())),
            _ => None,
        },
        None => reasoning::solved_by_steps(&instance.model(), &*instance.grid, budget)?
            .map(|(grade, solution)| (grade.score, solution)),
    };
    Ok(solved.map(|(score, solution)| Accepted {
        keys: claim_keys + &keys,
        score,
        fingerprint: fingerprint(maker, &instance, &solution),
        notes,
    }))
}

/// `None` if the grid has no solution.
pub fn fingerprint_of(
    maker: &Maker,
    instance: &Instance,
    budget: &Arc<Budget>,
) -> Result<Option<u64>, Limit> {
    Ok(solutions(instance, 1, budget)?.first().map(|it| fingerprint(maker, instance, it)))
}

fn fingerprint(maker: &Maker, instance: &Instance, solution: &[Value]) -> u64 {
    mixed_text(maker.genre.name) ^ (maker.fingerprint)(instance, solution)
}

/// Up to `most`, which is one or two.
pub fn solutions(
    instance: &Instance,
    most: u64,
    budget: &Arc<Budget>,
) -> Result<Vec<Vec<Value>>, Limit> {
    match search::solutions(instance, most, Rigour::Usual, budget) {
        Ok(found) => Ok(found.first_few),
        Err(Trouble::Limit(limit)) => Err(limit),
        Err(Trouble::Disagreement(how)) => panic!("{}", Trouble::apology(&how).0),
    }
}
