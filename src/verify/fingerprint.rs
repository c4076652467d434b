//! The key under which a verdict is stored: a hash of all that it depends on, and of nothing else.

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::families::Family;
use crate::puzzle::{Claim, Puzzle};
use crate::solver::REVISION;

pub fn digest(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn of_rules(puzzle: &Puzzle, game: &dyn Family) -> String {
    digest(&json!([puzzle.family.name, puzzle.players.names, game.meaning()]).to_string())
}

/// `rules` is the fingerprint of the claim's own game.
pub fn of_claim(claim: &Claim, rules: &str) -> String {
    let facts: Vec<_> = claim.facts.iter().map(|stated| stated.fact.meaning()).collect();
    digest(
        &json!([REVISION, rules, claim.position[..], facts, claim.annotate, claim.grade.is_some()])
            .to_string(),
    )
}
