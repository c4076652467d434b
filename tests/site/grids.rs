//! The pages of grid puzzles.

use std::collections::BTreeMap;

use crate::support::Sandbox;
use crate::{alter_findings, files_in};

const FIRST: &str = "clues = '''\n. 2 . .\n. . 1 .\n. 1 . .\n. . 4 .\n'''\n";
const SECOND: &str = "clues = '''\n. 3 . .\n. . 1 .\n. 1 . .\n. . 4 .\n'''\n";
const EMPTY: &str = "clues = '''\n....\n....\n....\n....\n'''\n";

fn sandbox_of(words: &str, rest: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let file = format!("title = 'Squares'\n{words}\n[grid]\ngenre = 'sudoku'\n{rest}");
    sandbox.write("book.toml", "title = 'A Book'").write("squares.toml", file);
    sandbox
}

fn pages_of(words: &str, rest: &str) -> BTreeMap<String, String> {
    let sandbox = sandbox_of(words, rest);
    sandbox.run(&["build", "--site"]).exits(0);
    files_in(&sandbox.path("output/site/puzzles/squares"))
}

#[test]
fn a_title_and_a_grid_are_a_whole_puzzle() {
    let pages = pages_of("", FIRST);
    let (puzzle, solution) = (&pages["index.html"], &pages["solution.html"]);
    assert!(
        puzzle.contains("holds each of 1–4 once") && puzzle.contains("plain example of Sudoku")
    );
    assert!(puzzle.contains("Row 1: empty, 2, 2 empty.") && !puzzle.contains("The solution."));
    assert!(solution.contains("The grid has exactly one solution."));
    assert_eq!(solution.matches("class=\"ink given\"").count(), 4);
    assert_eq!(solution.matches("class=\"ink\"").count(), 12);
}

#[test]
fn only_what_is_proved_is_given_to_the_page_to_check() {
    let data = |rest: &str| {
        let pages = pages_of("", rest);
        pages.into_iter().find(|(name, _)| name.contains("play-")).expect("it has data").1
    };
    let proved = data(FIRST);
    assert!(proved.contains(r#""isUnique":true"#) && proved.contains(r#""solutions":[[1,2,"#));
    assert!(proved.contains("technique"));
    let unproved = data(&format!("{FIRST}[[claim]]\nlong = true"));
    assert!(unproved.contains(r#""solutions":[]"#));
    for unchecked in [unproved, data(&format!("{EMPTY}[[claim]]\nsolutions = 288"))] {
        assert!(unchecked.contains(r#""isUnique":false"#) && !unchecked.contains("technique"));
    }
}

#[test]
fn several_claims_about_one_grid_draw_its_solution_once() {
    let pages = pages_of("", &format!("{FIRST}[[claim]]\n[[claim]]\nsolutions = 1"));
    assert_eq!(pages["solution.html"].matches("<svg class=\"diagram\"").count(), 1);
}

#[test]
fn a_problem_keeps_its_address_and_is_linked_with_its_solution() {
    let set = |grids: [&str; 2]| {
        pages_of("", &grids.map(|it| format!("[[claim]]\ngrade = 2\n{it}")).concat())
    };
    let (pages, reordered) = (set([FIRST, SECOND]), set([SECOND, &FIRST.replace(" .", "  .")]));
    assert!(pages.keys().eq(reordered.keys()));
    let problems: Vec<_> = pages.iter().filter(|(name, _)| name.starts_with("problem-")).collect();
    assert_eq!(problems.len(), 2);
    for (name, page) in problems {
        assert!(pages["index.html"].contains(name) && pages["solution.html"].contains(name));
        assert!(page.contains("holds each of 1–4 once") && page.contains("The solution."));
    }
}

#[test]
fn an_authors_words_are_printed_with_their_figures() {
    let claim = |long| {
        format!(
            "[[claim]]\nid = 'all'\nask = 'How <many>?'\ntext = 'Count.'\nsolutions = 288\nlong = {long}\n{EMPTY}"
        )
    };
    let words = "question = 'Begin.'\nhint = 'Slowly.'\nsolution = 'There are {all.solutions}.'";
    let proved = pages_of(words, &claim(false));
    for text in ["Begin.", "Slowly.", "How &lt;many&gt;?", "Grid 1"] {
        assert!(proved["index.html"].contains(text), "{text}");
    }
    for text in ["There are 288.", "Count.", "exactly 288 solutions", "A solution", "Grid 1"] {
        assert!(proved["solution.html"].contains(text), "{text}");
    }
    let unproved = &pages_of(words, &claim(true))["solution.html"];
    assert!(
        unproved.contains("There are 288 (not proved).") && !unproved.contains("class=\"diagram")
    );
}

#[test]
fn a_stored_solution_that_breaks_the_rules_is_not_drawn() {
    let sandbox = sandbox_of("", &format!("{FIRST}[[claim]]\nlong = true"));
    sandbox.run(&["verify", "--long"]).exits(0);
    let record = sandbox.read("proofs.lock");
    sandbox.run(&["build", "--site"]).exits(0);
    for wrong in ["[2,2,", "[2,"] {
        sandbox.write("proofs.lock", &record);
        alter_findings(&sandbox, "[1,2,", wrong);
        std::fs::remove_dir_all(sandbox.cache()).ok();
        sandbox.run(&["build", "--site"]).exits(2).says("does not fit its grid");
    }
}

#[test]
fn hints_that_are_left_out_are_not_on_a_problems_page() {
    let has = |keys: &str| {
        let claim = format!("[[claim]]\ngrade = 2\nhints = true\n{FIRST}");
        let sandbox = sandbox_of("hint = 'Slowly.'", &claim);
        sandbox.write("book.toml", format!("title = 'A Book'\n{keys}"));
        sandbox.run(&["build", "--site"]).exits(0);
        let pages = files_in(&sandbox.path("output/site/puzzles/squares"));
        let (_, page) = pages.iter().find(|(name, _)| name.starts_with("problem-")).unwrap();
        ["Slowly.", "<summary>Hint</summary>"].map(|words| page.contains(words))
    };
    assert_eq!(has(""), [true; 2]);
    assert_eq!(has("leave_out = ['hints']"), [false; 2]);
}
