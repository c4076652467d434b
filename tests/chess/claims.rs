//! Verdicts, and what their reports say.

#[path = "../support/chess.rs"]
mod problems;

use serde_json::Value;

use crate::support::{Run, Sandbox, project, verify};
use crate::{MORPHY, problem};

const CHARLES: &str = "8/6R1/7p/5K1k/8/6p1/5bPP/4N3 w - -";
const TWO_KEYS: &str = "k7/8/2K5/8/8/8/8/7R";

fn claim(start: &str, stipulation: &str, facts: &str) -> Run {
    verify(&problem(start, stipulation, &format!("[[claim]]\n{facts}")))
}

/// The answers in the file are Popeye 4.104's. The mate in six is left to the book's own test.
#[test]
fn the_classics_have_popeyes_answers_and_no_others() {
    let text = std::fs::read_to_string(project().join("tests/cases/chess-classics.json")).unwrap();
    let mut all: Vec<Value> = serde_json::from_str(&text).unwrap();
    all.retain(|problem| problem["stipulation"] != "#6");
    for (is_wrong, verdict, count) in [(false, "proved", 15), (true, "refuted", 29)] {
        let sandbox = Sandbox::new();
        sandbox.write("set.toml", problems::claims(&all, is_wrong));
        let run = sandbox.run(&["verify", "--format", "json", "set.toml"]);
        let report: Value = serde_json::from_str(&run.exits(is_wrong.into()).stdout).unwrap();
        let claims = report["claims"].as_array().unwrap();
        assert_eq!(claims.iter().filter(|claim| claim["verdict"] == verdict).count(), count);
        assert_eq!(claims.len(), count);
    }
}

#[test]
fn a_problem_with_no_claim_must_be_sound() {
    verify(&problem(MORPHY, "#2", "")).exits(0);
    verify(&problem(MORPHY, "#1", "")).exits(1).says("it has no solution");
    verify(&problem(MORPHY, "#3", "")).exits(1).says("shorter solution, in 2").says("Ra6");
    let cooked = "k7/2K5/8/8/8/8/2R5/1R6 w - -";
    verify(&problem(cooked, "#1", "")).exits(1).says("cooked: there are 2 keys, Ra1# and Ra2#");
}

#[test]
fn each_stipulation_is_told_from_the_others() {
    for (start, sound) in [
        (MORPHY, "#2"),
        ("K7/1Pq5/kBnr4/2QQ4/8/8/8/8", "s#2"),
        ("2K5/k1nR4/8/1B6/8/8/8/8", "=2"),
        ("3k4/8/1K1N4/1R1r4/8/8/8/8", "h#2"),
    ] {
        for stipulation in ["#2", "s#2", "=2", "h#2"] {
            verify(&problem(start, stipulation, "")).exits((stipulation != sound).into());
        }
    }
}

#[test]
fn a_helpmate_counts_its_lines() {
    let start = "3k4/nR6/3P4/8/3K4/8/8/8";
    claim(start, "h#2", "solutions = 2\nmoves = 2").exits(0);
    claim(start, "h#2", "solutions = 1").exits(1).says("solutions = 2");
    claim(start, "h#2", "").exits(1).says("it has 2 solutions");
    claim(&format!("{start} w"), "h#2", "solutions = 2").exits(0).says("Black moves first");
    claim(start, "h#2", "duals = false").exits(2);
}

#[test]
fn the_evidence_against_a_helpmate_is_a_whole_line_of_the_right_length() {
    let start = "3k4/nR6/3P4/8/3K4/8/8/8";
    claim(start, "h#2", "keys = 'Ke8'").exits(0);
    for (stipulation, facts, evidence) in [
        ("h#2", "keys = []", "a quickest solution: Ke8 d7+ Kf8 d8=R#"),
        ("h#3", "", "a quickest solution: Ke8 d7+ Kf8 d8=R#"),
        ("h#3", "keys = 'Ke8'", "another key: Nb5+ Kd3 Nc7 dxc7+ Ke8 c8=R#"),
        ("h#3", "solutions = 1", "one of the solutions: Nb5+ Kc4 Ke8 d7+ Kf8 d8=Q#"),
    ] {
        claim(start, stipulation, facts).exits(1).says(evidence);
    }
}

#[test]
fn a_wrong_key_is_shown_its_refutation() {
    claim(MORPHY, "#2", "keys = 'Rxa7+'").exits(1).says("defeats it: Rxa7+ Bxa7");
    claim(MORPHY, "#2", "keys = 'Ra6 Rb2'").exits(1).says("not a legal move: Rb2");
    claim(MORPHY, "#2", "keys = []").exits(1).says("keys = Ra6");
}

#[test]
fn a_key_that_is_left_out_is_played_to_the_end() {
    claim(TWO_KEYS, "#2", "keys = 'Kb6 Kc7'").exits(0);
    claim(TWO_KEYS, "#2", "keys = 'Kb6'")
        .exits(1)
        .says("claimed: keys = Kb6\n")
        .says("a solution with another key: Kc7 Ka7 Ra1#");
}

#[test]
fn evidence_is_in_the_letters_of_the_file() {
    let german = |key: &str| {
        verify(&problem(MORPHY, "#2", &format!("letters = 'german'\n[[claim]]\nkeys = '{key}'")))
    };
    german("Ta6").exits(0);
    german("Txa7+").exits(1).says("defeats it: Txa7+ Lxa7");
}

#[test]
fn a_fen_is_obeyed_and_a_bare_diagram_may_castle() {
    let loyd = "r3k3/p1p5/Q3K3/8/8/8/8/8";
    claim(&format!("{loyd} w - -"), "#2", "keys = 'Qa1'").exits(0);
    claim(&format!("{loyd} w q -"), "#2", "keys = 'Qa1'").exits(1).says("Qa1 O-O-O");
    claim(loyd, "#2", "keys = []").exits(0).says("castling assumed");
    let amelung = "7R/7p/5P1k/4PKpP/8/8/8/8";
    claim(&format!("{amelung} w - g6"), "#2", "keys = 'hxg6 e.p.'").exits(0);
    claim(amelung, "#2", "keys = 'hxg6'").exits(1);
}

#[test]
fn the_fifty_move_rule_is_ignored() {
    verify(&problem("kbK5/pp6/1P6/8/8/8/8/R7 w - - 140 300", "#2", "")).exits(0);
}

#[test]
fn duals_are_found_and_do_not_make_a_problem_unsound() {
    claim(MORPHY, "#2", "duals = false").exits(0);
    claim(MORPHY, "#2", "duals = true").exits(1).says("no dual");
    let start = "n1rb4/1p3p1p/1p6/1R5K/8/p3p1PN/1PP1R3/N6k";
    claim(start, "#5", "duals = true").exits(0);
    claim(start, "#5", "duals = false").exits(1).says("are equally quick after: b4");
}

#[test]
fn a_line_must_be_a_solution_to_its_end() {
    claim(MORPHY, "#2", "play = '1. Ra6 Bc7 2. Rxa7#'").exits(0);
    claim(MORPHY, "#2", "play = 'Ra6 Bc7'").exits(1).says("1…Bc7 is not the end");
    claim(MORPHY, "#2", "play = 'Ra6 axb6 Rxa8'").exits(1).says("1…axb6 is not legal");
    // It ends in mate, but only with Black's help.
    claim(MORPHY, "#2", "play = 'Ra5 Bc7 Rxa7'").exits(1).says("1.Ra5 does not force the end");
    claim("K7/1Pq5/kBnr4/2QQ4/8/8/8/8", "s#2", "play = 'b8=N+'").exits(1);
}

#[test]
fn a_line_may_not_take_more_moves_than_are_stipulated() {
    claim(TWO_KEYS, "#2", "solutions = 2\nplay = 'Kb6 Kb8 Rh8'").exits(0);
    claim(TWO_KEYS, "#2", "solutions = 2\nplay = 'Kb6 Kb8 Rc1 Ka8 Rc8'")
        .exits(1)
        .says("2.Rc1 does not force the end in time");
}

#[test]
fn twins_change_the_start() {
    claim(CHARLES, "#4", "twin = 'remove Ne1'\nkeys = 'hxg3'\nmoves = 4").exits(0);
    claim(CHARLES, "#3", "twin = 'remove e1'").exits(1);
    claim(MORPHY, "#2", "twin = 'mirror'\nkeys = 'Rh6'").exits(0);
    claim(MORPHY, "#2", "twin = 'remove a1; add white Ra2, move a2 to a3'\nkeys = 'Ra6'").exits(0);
    claim(MORPHY, "#2", "twin = 'swap a1 b6'").exits(2).says("a pawn stands on a1");
    claim("k7/2K5/8/8/8/8/8/1R6", "#1", "twin = 'rotate 90'\nkeys = 'Ra8'").exits(0);
    claim(MORPHY, "#2", "twin = 'remove Qa1'").exits(2).says("another piece stands on a1");
    claim(MORPHY, "#2", "twin = 'move a1 a7'").exits(2).says("already stands on a7");
}

#[test]
fn a_source_is_corrected_only_where_it_is_wrong() {
    claim(MORPHY, "#3", "moves = 2\npublished.moves = 3").exits(0);
    claim(MORPHY, "#3", "moves = 2\npublished.moves = 2").exits(1).says("the source is right");
    claim(MORPHY, "#2", "moves = 2\npublished.keys = 'Ra5'").exits(2).says("true figure too");
}

#[test]
fn a_limit_leaves_a_claim_undecided() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    for stipulation in ["#60", "h#60", "s#60"] {
        let sandbox = Sandbox::new();
        sandbox.write("p.toml", problem(start, stipulation, "[[claim]]\nsolutions = 0"));
        sandbox.run(&["verify", "p.toml", "--time", "0.2"]).exits(3).says("undecided");
    }
}

#[test]
fn what_solve_prints_is_proved() {
    for (start, stipulation, says) in [
        (MORPHY, "#2", "1.Ra6! zugzwang\n  1…bxa6 2.b7#\n  1…B~ 2.Rxa7#\n"),
        (MORPHY, "#1", "It can be done in 2 moves."),
        (CHARLES, "#4", "shorter solution, in 3"),
        ("3k4/nR6/3P4/8/3K4/8/8/8", "h#2", "exactly 2 ways to mate on move 2"),
    ] {
        let (sandbox, text) = (Sandbox::new(), problem(start, stipulation, ""));
        let run = sandbox.write("p.toml", &text).run(&["solve", "p.toml"]);
        let (_, facts) = run.exits(0).says(says).stdout.split_once("[[claim]]").unwrap();
        verify(&format!("{text}[[claim]]{facts}")).exits(0);
    }
}
