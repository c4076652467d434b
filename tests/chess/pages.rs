//! What the editions print of chess problems.

use crate::support::Sandbox;
use crate::{MORPHY, problem};

const SET: &str = "title = 'Set'\n[chess]\nstipulation = '#2'\nletters = 'german'
[[claim]]\ngrade = 3\nfrom = 'r3k3/p1p5/Q3K3/8/8/8/8/8 w - -'\nsource = '<b>#1</b>'
[[claim]]\ngrade = 3\nfrom = '7R/7p/5P1k/4PKpP/8/8/8/8 w - g6'
[[claim]]\ngrade = 4\nfrom = 'r3k3/p1p5/Q3K3/8/8/8/8/8'\nkeys = []
[[claim]]\ngrade = 4\nfrom = '3k4/nR6/3P4/8/3K4/8/8/8'\nstipulation = 'h#2'\nsolutions = 2";

fn book(puzzle: &str, editions: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", "title = 'Chess'").write("p.toml", puzzle);
    sandbox.run(&[&["build", "--out", "out"], editions].concat()).exits(0);
    sandbox
}

/// The words of the puzzle's page and of the solution's, without their tags.
fn pages(puzzle: &str) -> [String; 2] {
    let sandbox = book(puzzle, &["--site"]);
    ["index", "solution"].map(|page| {
        let html = sandbox.read(&format!("out/site/puzzles/p/{page}.html"));
        html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect()
    })
}

#[track_caller]
fn has(page: &str, texts: &[&str]) {
    for text in texts {
        assert!(page.contains(text), "`{text}` is not in:\n{page}");
    }
}

#[test]
fn a_solution_has_its_key_variations_and_tries() {
    let [puzzle, solution] = pages(&problem("Q7/3B4/3B4/3NR2P/3R4/2p5/2p3kN/2K4b", "#2", ""));
    has(&puzzle, &["White to play and mate in 2 moves.", "White to play"]);
    assert!(!puzzle.contains("Qa7"));
    has(&solution, &["The only key is Qa7.", "1.Qa7! zugzwang", "1…Kxh2 2.Rg5#", "1.Qf8? Kg1!"]);
    let [_, solution] =
        pages(&problem("2brrb2/8/p7/7Q/1p1kpPp1/1P1pN1K1/3P4/8", "#2", "figurines = true"));
    has(&solution, &["1.♕a5!", "1…♗d7", "2.♕d5#"]);
}

#[test]
fn the_main_line_is_the_authors_if_the_claim_has_one() {
    let [_, solution] = pages(&problem(MORPHY, "#2", ""));
    has(&solution, &["1. Ra6 bxa6 2. b7#"]);
    let [_, solution] = pages(&problem(MORPHY, "#2", "[[claim]]\nplay = 'Ra6 Bc7 Rxa7'"));
    has(&solution, &["Main line: 1.Ra6 Bc7 2.Rxa7#", "1. Ra6 Bc7 2. Rxa7#"]);
}

#[test]
fn a_helpmate_has_each_of_its_lines_printed() {
    let [_, solution] =
        pages(&problem("3k4/nR6/3P4/8/3K4/8/8/8", "h#2", "[[claim]]\nsolutions = 2"));
    has(&solution, &["1.Ke8 d7+ 2.Kf8 d8=R#", "1.Ke8 d7+ 2.Kf8 d8=Q#"]);
}

#[test]
fn twins_are_lettered_and_figures_are_cited() {
    let claims = "[[claim]]\nid = 'a'\nkeys = 'Ra6'\nmoves = 2\npublished.keys = 'Ra5'\n\
                  text = 'Play {a.keys}, to mate in {a.moves}.'\n[[claim]]\ntwin = 'remove b6'\nkeys = []";
    let [puzzle, solution] = pages(&problem(MORPHY, "#2", claims));
    has(
        &puzzle,
        &["(a) As in the diagram.", "(b) Remove White’s pawn from b6.", "Can it be done?"],
    );
    has(&solution, &["Play Ra6, to mate in 2.", "The source gives Ra5; the true answer is Ra6."]);
    has(&solution, &["White cannot force mate within 2 moves."]);
}

#[test]
fn a_set_says_what_its_diagrams_cannot_show() {
    let [puzzle, solution] = pages(SET);
    has(&puzzle, &["Problem 1: Black may not castle on the queen’s side.", "White mates in 2?"]);
    has(
        &puzzle,
        &["Problem 2: The pawn on g5 has just moved", "Problem 4: There are 2 solutions."],
    );
    has(&solution, &["1.Da1! threat: 2.Dh8#", "D the queen", "assumed not to have moved"]);
}

#[test]
fn a_long_claim_that_was_not_run_gets_no_solution() {
    let [_, solution] = pages(&problem(MORPHY, "#2", "[[claim]]\nlong = true\nkeys = 'Ra5'"));
    has(&solution, &["The search was not run"]);
    assert!(!solution.contains("Ra5") && !solution.contains("Ra6"));
}

#[cfg(feature = "pdf")]
#[test]
fn every_edition_is_built() {
    let set = format!("start = '{MORPHY}'\n{SET}\n[[claim]]");
    assert!(book(&set, &["--pdf"]).path("out/book.pdf").exists());
    assert!(book(&set, &["--epub"]).path("out/book.epub").exists());
    assert!(book(&set, &["--worksheet"]).path("out/answers.pdf").exists());
}
