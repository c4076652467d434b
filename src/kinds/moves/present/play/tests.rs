//! Plays seeded random games by the program's rules, and has the page's scripts play them again.

use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use serde_json::{Value as Json, json};

use super::job::rules;
use super::table::{Start, Table, code_of};
use crate::budget::Budget;
use crate::engines::game::{Game, Move};
use crate::engines::solver::Solver;
use crate::kinds::moves::families::{FAMILIES, Family};
use crate::kinds::moves::soundness::{random_families, try_load};
use crate::text::Words;

const PLIES: usize = 16;
const MOST_MOVES: usize = 200;
/// A game whose table takes more memory than this is played without one.
const TABLE_BYTES: usize = 200_000;

/// The rules, and all that the program says of each position of one random game.
fn record(text: &str, game: &dyn Family, rng: &mut Rng, words: &Words) -> Json {
    let (mut position, mut places) = (game.start(), Vec::new());
    let start = Start { position: &position, is_long_to_prove: false };
    let table = Table::of(game, &[start], &Budget::new(TABLE_BYTES, 1, None));
    let mut solver = Solver::new(game, &Budget::new(1 << 30, 1, None));
    for _ in 0..PLIES {
        let moves = (game as &dyn Game).moves(&position);
        let Some(moves) = moves.filter(|moves| moves.len() <= MOST_MOVES) else { break };
        let written = |played: &Move| {
            let spelt = game.spell(&position, played, words);
            json!([spelt.listed(), game.position_for_page(&played.to)])
        };
        places.push(json!({
            "position": game.position_for_page(&position),
            "mover": game.mover(&position),
            "result": (game as &dyn Game).result(&position),
            "description": game.describe(&position, words),
            "moves": moves.iter().map(written).collect::<Vec<_>>(),
            "value": table.as_ref().map(|_| code_of(solver.value(&position).unwrap())),
        }));
        let Some(next) = rng.choice(moves) else { break };
        position = next.to;
    }
    let table = table.map(|table| table.rows().collect::<Vec<_>>());
    json!({ "text": text, "rules": rules(game, words), "table": table, "places": places })
}

#[test]
#[ignore = "needs Node; .ci/web runs it"]
fn the_page_plays_random_games_as_the_program_does() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let random = random_families().into_iter().flat_map(|(game, seeds)| (0..seeds).map(game));
    let mut texts: Vec<String> = random.collect();
    for folder in ["puzzles", "examples/dudeney/puzzles", "tests/cases"] {
        let files = std::fs::read_dir(project.join(folder)).unwrap();
        let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        files.sort();
        texts.extend(files.iter().filter_map(|file| std::fs::read_to_string(file).ok()));
    }
    let words = Words::english(FAMILIES.iter().flat_map(|family| family.words).copied());
    let mut rng = Rng::with_seed(1);
    let played = |text: &String| Some(record(text, &*try_load(text)?.game, &mut rng, &words));
    let games: Json = texts.iter().filter_map(played).collect();
    // It is kept, so that a failure can be looked into with Node alone.
    let file = project.join("target/random-games.json");
    std::fs::create_dir_all(project.join("target")).unwrap();
    std::fs::write(&file, games.to_string()).unwrap();
    let replay = project.join("tests/browser/replay.js");
    assert!(Command::new("node").arg(replay).arg(file).status().unwrap().success());
}
