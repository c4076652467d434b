//! The key under which a verdict is stored: a hash of all that it depends on, and of nothing else.
//!
//! The text that is hashed is frozen: see `families::proof_key`. To discard the records that a fix
//! makes false, see `ProofCorrection`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::digest::digest;
use crate::engines::solver::REVISION;
use crate::kinds::moves::claims::Claim;
use crate::kinds::moves::families::Family;
use crate::kinds::moves::language::ProofCorrection;
use crate::kinds::moves::puzzle::MovePuzzle;
use crate::puzzle::Header;

/// A move that solved a problem in as many moves was stored as its wrong first move.
const A_KEY_WAS_CALLED_A_TRY: ProofCorrection = ProofCorrection("a key was called a try");

pub fn of_rules(puzzle: &MovePuzzle, game: &dyn Family) -> String {
    digest(&json!([puzzle.family.name, puzzle.players.names, game.meaning()]).to_string())
}

/// `rules` is the hash of the claim's own game.
pub fn of_claim(claim: &Claim, rules: &str) -> String {
    // No `..`, so that a new field does not compile until someone decides whether it belongs here.
    let Claim {
        position,
        facts,
        annotate,
        header: Header { grade, number: _, id: _, place: _, long: _ },
        game,
        // What it changes is in `rules`.
        change: _,
        // These say only how the claim is printed.
        show_line: _,
        moments: _,
        has_from: _,
        published: _,
    } = claim;
    let meanings: Vec<_> = facts.iter().map(|stated| stated.fact.meaning()).collect();
    let mut parts = vec![
        json!(REVISION),
        json!(rules),
        json!(position[..]),
        json!(meanings),
        json!(annotate),
        json!(grade.is_some()),
    ];
    let of_facts = facts.iter().flat_map(|stated| stated.fact.corrections(&**game, position));
    let had_false_tries = grade.is_some() && (game.is_won_on_either_move() || game.counts_runs());
    let of_facts = of_facts.chain(had_false_tries.then_some(A_KEY_WAS_CALLED_A_TRY));
    let corrections: BTreeSet<&str> =
        of_facts.chain(game.corrections(position)).map(|ProofCorrection(name)| name).collect();
    if !corrections.is_empty() {
        parts.push(json!({ "corrections": corrections }));
    }
    digest(&json!(parts).to_string())
}
