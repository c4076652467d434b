//! A puzzle of words alone.

use crate::support::{Sandbox, verify};

const RIDDLE: &str =
    "title = 'Guest'\nquestion = 'What grows?'\nhint = 'Warm.'\nsolution = 'Fire.'\n";

#[test]
fn a_riddle_is_a_normal_thing_to_write() {
    let run = verify(RIDDLE);
    run.exits(0).says("0 claims");
    assert_eq!(run.stderr, "");

    let sandbox = Sandbox::new();
    sandbox.run(&["new", "riddle"]).exits(0).says("my-riddle-puzzle.toml");
    assert_eq!(sandbox.run(&["build", "--site"]).exits(0).stderr, "");
}

#[test]
fn only_a_riddle_lists_the_answers_to_accept() {
    verify(&format!("{RIDDLE}accept = 'fire'")).exits(0);
    verify(&format!("{RIDDLE}accept = ['fire', 7]")).exits(0);
    verify(&format!("{RIDDLE}accept = []")).exits(2).says("there is no answer here");
    verify(&format!("{RIDDLE}accept = ['fire', ' ']")).exits(2).says("`accept`");
    verify(&format!("{RIDDLE}acept = 'fire'")).exits(2).says("did you mean `accept`?");
    verify(&format!("{RIDDLE}accept = '2'\n[model]\nunknowns = {{ x = '1..2' }}"))
        .exits(2)
        .says("only a puzzle of words alone lists the answers");
}

#[test]
fn a_riddle_cannot_claim_or_cite_anything() {
    verify(&format!("{RIDDLE}[[claim]]\nmoves = 1"))
        .exits(2)
        .says("puzzle.toml:5:1: `claim`: a puzzle of words alone has no rules");
    verify(&RIDDLE.replace("Fire.", "{a.moves}")).exits(2).says("names no claim");
}

#[test]
fn a_puzzle_whose_rules_are_missing_is_not_taken_for_a_riddle() {
    for key in ["start = '3'", "players = ['A', 'B']", "win = [{ left = 0 }]"] {
        verify(&format!("{RIDDLE}{key}")).exits(2).says("the file has no rules");
    }
    verify(&format!("{RIDDLE}[bord]\nsize = '2x2'")).exits(2).says("did you mean `board`?");
    verify("title = 'Only a Title'").exits(2).says("for a puzzle of words alone, add a `question`");

    let sandbox = Sandbox::new();
    sandbox.write("a.toml", RIDDLE).write("b.toml", format!("{RIDDLE}extends = 'a.toml'"));
    sandbox.run(&["verify", "b.toml"]).exits(2).says("the file has no rules");
}

#[test]
fn a_puzzle_with_a_stray_key_is_not_taken_for_a_book_or_a_recipe() {
    let beside_a_riddle = |text: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("guest.toml", RIDDLE).write("other.toml", text).run(&["verify"])
    };
    for puzzle in [
        format!("{RIDDLE}chapter = 'Openings'"),
        format!("{RIDDLE}[[set]]"),
        format!("{RIDDLE}[[set]]\nout = '"),
        "title = '\n[[set]]\n[[claim]]".to_owned(),
    ] {
        beside_a_riddle(&puzzle).exits(2).says("other.toml");
    }
    for recipe in ["[[set]]\nout = 'one.toml'", "seed = 1\n[[set]]\nout = '"] {
        beside_a_riddle(recipe).exits(0);
    }
}

#[test]
fn the_tools_say_that_a_riddle_has_no_rules() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", RIDDLE);
    sandbox.run(&["solve", "a.toml"]).exits(2).says("no rules to solve it by");
    sandbox.run(&["explore", "a.toml"]).exits(2).says("no moves to explore");
    let generate = ["generate", "a.toml", "--count", "1", "--moves", "1", "--out", "b.toml"];
    sandbox.run(&generate).exits(2).says("no moves to compose from");
}

#[test]
fn no_page_suggests_that_a_riddle_was_proved() {
    let sandbox = Sandbox::new();
    sandbox.write("guest.toml", RIDDLE).run(&["build", "--site"]).exits(0);
    let page = |name: &str| sandbox.read(&format!("output/site/{name}.html"));
    assert!(page("puzzles/guest/index").contains("Warm."));
    assert!(page("puzzles/guest/solution").contains("Fire."));
    for name in ["index", "puzzles/guest/index", "puzzles/guest/solution"] {
        assert!(!page(name).to_lowercase().contains("prove"), "{name}");
        assert!(!page(name).contains("notation.html"), "{name}");
    }

    sandbox.run(&["new", "heaps"]).exits(0);
    sandbox.run(&["build", "--site"]).exits(0);
    assert!(page("index").contains("proved by computer. One puzzle is of words alone"));
    assert!(!page("puzzles/guest/solution").to_lowercase().contains("prove"));
}

#[cfg(feature = "pdf")]
#[test]
fn the_printed_book_does_not_suggest_that_a_riddle_was_proved() {
    let sandbox = Sandbox::new();
    sandbox.write("guest.toml", RIDDLE).write("open.toml", "title = 'Open'\nquestion = 'Why?'");
    let typst = || {
        assert_eq!(sandbox.run(&["build", "--print", "a4", "--keep-typst"]).exits(0).stderr, "");
        sandbox.read("output/book.typ")
    };
    let alone = typst();
    assert!(["Warm.", "Fire.", "No solution is given."].iter().all(|text| alone.contains(text)));
    assert!(!alone.to_lowercase().contains("prove") && !alone.contains("How to Read the Moves"));

    sandbox.run(&["new", "heaps"]).exits(0);
    assert!(typst().contains("2 puzzles are of words alone. A program can check nothing"));
}
