//! The cache, the proof record and shards.

use std::fs;

use crate::files::{ANSWER, CLUES, LOOSE, cases_folder, picture, sudoku};
use crate::support::Sandbox;

/// Each verdict that is worked out adds a line to the cache.
fn verdicts_cached(sandbox: &Sandbox) -> usize {
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries(sandbox.cache().to_owned()).flat_map(entries);
    files.map(|file| fs::read_to_string(file).unwrap().matches('\n').count()).sum()
}

#[test]
fn an_edited_grid_is_never_believed() {
    let sandbox = Sandbox::new();
    let right = sudoku(CLUES, &[&picture("answer", ANSWER)]);
    for (old, new) in [
        (".2..\n", "....\n"),
        ("2341", "2314"),
        ("genre = 'sudoku'", "genre = 'sudoku'\ndiagonals = true"),
        ("genre = 'sudoku'", "genre = 'sudoku'\ngiven.r1c1 = 3"),
        ("genre = 'sudoku'", "genre = 'futoshiki'"),
        ("[[claim]]", "[[claim]]\nanti_king = true"),
        ("[[claim]]", "[[claim]]\nsolutions = 2"),
    ] {
        sandbox.write("puzzle.toml", &right).run(&["verify"]).exits(0);
        sandbox.write("puzzle.toml", right.replace(old, new)).run(&["verify"]).exits(1);
    }
    let example = sudoku(LOOSE, &[&picture("example", ANSWER)]);
    sandbox.write("puzzle.toml", &example).run(&["verify"]).exits(0);
    sandbox.write("puzzle.toml", example.replace("example", "answer")).run(&["verify"]).exits(1);
}

#[test]
fn new_words_cost_no_solving_and_a_certificate_does() {
    let sandbox = Sandbox::new();
    let text = sudoku(CLUES, &[]);
    sandbox.write("puzzle.toml", &text).run(&["verify"]).exits(0);
    sandbox.write("puzzle.toml", text.replace("A Grid", "Renamed")).run(&["verify"]).exits(0);
    assert_eq!(verdicts_cached(&sandbox), 1);
    for _ in 0..2 {
        sandbox.run(&["verify", "--certify"]).exits(0);
        assert_eq!(verdicts_cached(&sandbox), 2);
    }
}

#[test]
fn a_long_claim_is_recorded_until_its_grid_changes() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzle.toml", sudoku(CLUES, &["long = true"]));
    sandbox.run(&["verify"]).exits(0).says("1 skipped");
    sandbox.run(&["verify", "--long"]).exits(0).says("1 proved\n");
    sandbox.run(&["verify"]).exits(0).says("1 from the proof record");
    sandbox.run(&["verify", "--certify"]).exits(0).says("1 skipped");
    sandbox.write("puzzle.toml", sudoku(LOOSE, &["long = true"]));
    sandbox.run(&["verify"]).exits(0).says("1 skipped");
    sandbox.run(&["verify", "--long"]).exits(1);
}

#[test]
fn a_certified_record_serves_a_plain_run_too() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzle.toml", sudoku(CLUES, &["long = true"]));
    sandbox.run(&["verify", "--long", "--certify"]).exits(0).says("1 proved\n");
    sandbox.run(&["verify", "--certify"]).exits(0).says("1 from the proof record");
    sandbox.run(&["verify"]).exits(0).says("1 from the proof record");
    sandbox.run(&["verify", "--fresh"]).exits(0).says("1 skipped");
}

/// When the grids' `REVISION` is raised, make this record again with `verify --long`.
#[test]
fn a_plain_record_from_an_earlier_build_serves_only_a_plain_run() {
    let record = r#"format = 1

[[proof]]
file = "puzzle.toml"
claim = "claim 1"
key = "07259b38011c312eb7606ea1696517f5a16c3e657a7dec0a84029d7060e8780d"
findings = '{"solution":[1,2,3,4,3,4,1,2,4,1,2,3,2,3,4,1]}'
check = "0f5d39415293844fd36cfc4c26b344fc845b58a5893cf0d1f01f4aeb8509ce2f"
"#;
    let sandbox = Sandbox::new();
    sandbox.write("puzzle.toml", sudoku(CLUES, &["long = true"])).write("proofs.lock", record);
    sandbox.run(&["verify"]).exits(0).says("1 from the proof record");
    sandbox.run(&["verify", "--certify"]).exits(0).says("1 skipped");
}

#[test]
fn shards_check_each_claim_once() {
    let proved = |shard: &str| {
        let run = Sandbox::new().run(&["verify", &cases_folder(), "--shard", shard]);
        let lines = run.exits(0).stdout.lines().filter(|line| line.starts_with("proved"));
        lines.map(String::from).collect::<Vec<_>>()
    };
    let (mut shared, mut whole) = (["1/3", "2/3", "3/3"].map(proved).concat(), proved("1/1"));
    shared.sort();
    whole.sort();
    assert_eq!((shared.len(), shared), (34, whole));
}
