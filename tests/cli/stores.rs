//! The cache and the proof record: verdicts kept by the meaning of the rules and the claim.

use std::fs;
use std::path::PathBuf;

use crate::judge::{NINE, WALK, puzzle};
use crate::support::{Run, Sandbox};

/// With no memory to solve in, a verdict can only come from a store.
fn without_solving(sandbox: &Sandbox, text: &str, options: &[&str]) -> Run {
    sandbox.write("puzzle.toml", text).run(&[&["verify", "--memory", "1B"], options].concat())
}

fn cached_files(sandbox: &Sandbox) -> Vec<PathBuf> {
    let entries =
        |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries(sandbox.cache().into()).flat_map(entries).collect()
}

const CLAIM: &str = "moves = 3, positions = 6";

/// The walk and its claim, each time with one thing changed that could bear on the verdict.
fn changes(long: &str) -> Vec<String> {
    let text = puzzle(WALK, &[&format!("{long}{CLAIM}")]);
    let changes = [
        ("moves = 3", "moves = 2"),
        ("positions = 6", "positions = 6, solutions = 3"),
        ("moves = 3", "from.P = 'b1', moves = 3"),
        ("moves = 3", "change.rules.count = 'runs', moves = 3"),
        ("P = 'a1'", "P = 'a2'"),
        ("3x2", "3x3"),
        ("'columns'", "'diagonals'"),
        ("'step'", "'slide'"),
        ("'step'", "{ type = 'step', directions = 'up right' }"),
        ("'step'", "{ type = 'step', capture = true }"),
        ("reach = 'c2'", "reach = 'c1'"),
        ("[[win]]", "[[lose]]\nreach = 'b1'\n[[win]]"),
        ("[[win]]", "[[forbid]]\nreach = 'b1'\n[[win]]"),
        ("[[win]]", "[rules]\ncount = 'runs'\n[[win]]"),
    ];
    changes.iter().map(|(old, new)| text.replace(old, new)).collect()
}

fn reworded(long: &str) -> String {
    let claim = format!("{long}id = 'walk', text = 'Three.', positions = '6', moves = 3");
    let rules = WALK
        .replace("{ P = 'a1' }", "'. . .  P . .'")
        .replace("['step']", "'step'\nlook = 'black'");
    puzzle(&format!("# A walk.\nhint = 'Walk.'\n{rules}"), &[&claim]).replace("Test", "Renamed")
}

#[test]
fn the_cache_keeps_a_verdict_through_new_prose_and_no_other_change() {
    let (sandbox, text) = (Sandbox::new(), puzzle(WALK, &[CLAIM]));
    without_solving(&sandbox, &text, &[]).exits(3);
    sandbox.run(&["verify"]).exits(0);
    without_solving(&sandbox, &text, &[]).exits(0);
    without_solving(&sandbox, &reworded(""), &[]).exits(0);
    without_solving(&sandbox, &text, &["--fresh"]).exits(3);
    for changed in changes("") {
        without_solving(&sandbox, &changed, &[]).exits(3);
    }
}

#[test]
fn a_cached_refutation_reads_as_the_first_did() {
    let (sandbox, text) = (Sandbox::new(), puzzle(WALK, &["moves = 4"]));
    let first = sandbox.write("puzzle.toml", &text).run(&["verify"]);
    assert_eq!(without_solving(&sandbox, &text, &[]).exits(1).stdout, first.stdout);
}

#[test]
fn a_change_to_an_inherited_rule_is_checked_again() {
    let sandbox = Sandbox::new();
    sandbox
        .write("base.toml", NINE)
        .write("child.toml", puzzle("extends = 'base.toml'", &["winner = 'First'"]));
    sandbox.run(&["verify", "child.toml"]).exits(0);
    sandbox.write("base.toml", NINE.replace("last-take", "avoid-last"));
    sandbox.run(&["verify", "child.toml"]).exits(1);
}

#[test]
fn a_damaged_cache_is_never_believed() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzle.toml", puzzle(WALK, &["moves = 3"])).run(&["verify"]).exits(0);
    let proof = fs::read(&cached_files(&sandbox)[0]).unwrap();
    sandbox.write("puzzle.toml", puzzle(WALK, &["moves = 4"])).run(&["verify"]).exits(1);
    for damage in
        [&proof[..], &proof[..proof.len() / 2], b"", b"\xff\n{\"Ok\":{}}", b"\n{\"Ok\":{}}"]
    {
        cached_files(&sandbox).iter().for_each(|file| fs::write(file, damage).unwrap());
        sandbox.run(&["verify"]).exits(1);
    }
    // A cache that cannot be written is done without.
    Run::of(sandbox.command(&["verify"]).env("PUZZLEBOOK_CACHE", sandbox.path("puzzle.toml")))
        .exits(1);
}

fn recorded() -> (Sandbox, String) {
    let (sandbox, text) = (Sandbox::new(), puzzle(WALK, &[&format!("long = true, {CLAIM}")]));
    sandbox.write("puzzle.toml", &text).run(&["verify"]).exits(0).says("1 skipped as long");
    assert!(!sandbox.path("proofs.lock").exists());
    sandbox.run(&["verify", "--long"]).exits(0).says("1 claim: 1 proved\n");
    (sandbox, text)
}

#[test]
fn the_record_keeps_a_long_proof_through_new_prose_and_no_other_change() {
    let (sandbox, text) = recorded();
    let record = sandbox.read("proofs.lock");
    without_solving(&sandbox, &text, &[]).exits(0).says("1 proved (1 from the proof record)");
    without_solving(&sandbox, &reworded("long = true, "), &["--long"])
        .exits(0)
        .says("from the proof record");
    without_solving(&sandbox, &text, &["--long", "--fresh"]).exits(3);
    without_solving(&sandbox, &text, &["--fresh"]).says("1 skipped");
    for changed in changes("long = true, ") {
        without_solving(&sandbox, &changed, &[]).says("0 proved, 1 skipped");
    }
    without_solving(&sandbox, &puzzle(WALK, &[CLAIM]), &[]).exits(3);
    assert_eq!(sandbox.read("proofs.lock"), record);
    sandbox.write("puzzle.toml", &text).run(&["verify", "--long", "--fresh"]).exits(0);
    assert_eq!(sandbox.read("proofs.lock"), record);
}

#[test]
fn the_record_holds_only_what_is_proved_and_still_claimed() {
    let (sandbox, text) = recorded();
    let proofs = || sandbox.read("proofs.lock").matches("[[proof]]").count();
    sandbox
        .write("other.toml", puzzle(NINE, &["long = true, moves = 3", "long = true, moves = 4"]));
    sandbox.run(&["verify", "--long"]).exits(1);
    assert_eq!(proofs(), 2);
    sandbox.write("puzzle.toml", text.replace("positions = 6", "solutions = 3"));
    sandbox.run(&["verify", "--long"]).exits(1);
    assert_eq!(proofs(), 2);
    sandbox.run(&["verify"]).exits(0).says("2 proved (2 from the proof record), 1 skipped");
}

#[test]
fn a_damaged_record_is_never_taken_for_a_proof() {
    let (sandbox, _) = recorded();
    let record = sandbox.read("proofs.lock");
    let damaged = [
        record[..record.len() - 20].to_owned(),
        record.replace("a1-", "a2-"),
        record.replace("claim 1", "claim 2"),
        format!("<<<<<<< ours\n{record}"),
        "[".repeat(100_000),
        String::new(),
    ];
    for damage in damaged {
        sandbox
            .write("proofs.lock", damage)
            .run(&["verify"])
            .exits(0)
            .says("is damaged")
            .says("0 proved");
    }
    // As git may check it out on Windows.
    sandbox
        .write("proofs.lock", record.replace('\n', "\r\n"))
        .run(&["verify"])
        .says("1 from the proof record");
}

#[test]
fn a_damaged_record_is_copied_before_it_is_written_anew() {
    let (sandbox, _) = recorded();
    let record = sandbox.read("proofs.lock");
    sandbox.run(&["verify", "--long", "--fresh"]).exits(0);
    assert!(!sandbox.path("proofs.lock.damaged").exists());
    let copies = [("proofs.lock.damaged", "======="), ("proofs.lock.damaged-2", ">>>>>>> theirs")];
    for (copy, line) in copies {
        sandbox.write("proofs.lock", format!("{record}{line}\n"));
        sandbox.run(&["verify", "--long", "--fresh"]).exits(0).says(&format!("kept as `{copy}`"));
        assert_eq!(sandbox.read("proofs.lock"), record);
    }
    for (copy, line) in copies {
        assert_eq!(sandbox.read(copy), format!("{record}{line}\n"));
    }
}

#[test]
fn a_record_from_a_later_release_is_neither_used_nor_overwritten() {
    let (sandbox, _) = recorded();
    let later = sandbox.read("proofs.lock").replace("format = 1", "format = 2");
    sandbox
        .write("proofs.lock", &later)
        .run(&["verify"])
        .says("upgrade puzzlebook")
        .says("0 proved");
    sandbox.run(&["verify", "--long"]).exits(0);
    assert_eq!(sandbox.read("proofs.lock"), later);
}

#[test]
fn runs_side_by_side_lose_no_proof() {
    let sandbox = Sandbox::new();
    let claims: Vec<String> =
        (1..=24).map(|heap| format!("long = true, from = {}, moves = {heap}", 4 * heap)).collect();
    sandbox
        .write("puzzle.toml", puzzle(NINE, &claims.iter().map(String::as_str).collect::<Vec<_>>()));
    std::thread::scope(|scope| {
        for shard in ["1/4", "2/4", "3/4", "4/4"] {
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run(&["verify", "--long", "--shard", shard]).exits(0).code);
        }
    });
    sandbox.run(&["verify"]).says("24 proved (24 from the proof record)");
}
