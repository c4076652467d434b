//! `answer`, `example`, `solutions`, `given`, sets and limits.

use crate::files::{ANSWER, CLUES, LOOSE, grid, judged, picture, sudoku, with_claims};
use crate::support::Sandbox;

#[test]
fn a_grid_with_no_claim_claims_one_solution() {
    assert_eq!(judged(&sudoku(CLUES, &[]), 0).says("solutions = 1").stderr, "");
    judged(&sudoku(LOOSE, &[]), 1);
    judged(&sudoku(CLUES, &["id = 'bare'"]), 0);
    judged(&sudoku(LOOSE, &["id = 'bare'"]), 1);
}

#[test]
fn an_example_may_have_rivals_and_an_answer_may_not() {
    judged(&sudoku(LOOSE, &[&picture("example", ANSWER)]), 0);
    judged(&sudoku(LOOSE, &[&picture("answer", ANSWER)]), 1).says("more than one solution");
    judged(&sudoku(LOOSE, &[&picture("example", "1234/3412/4123/2314")]), 1)
        .says("the example breaks the rule that column 3 must");
    judged(&sudoku(CLUES, &[&picture("answer", "1234/3412/4123/234.")]), 1)
        .says("row 4, column 4 must hold one of 1–4");
}

fn example(genre: &str, clues: &str, keys: &str, rows: &str) -> String {
    with_claims(&grid(genre, &(picture("clues", clues) + keys)), &[&picture("example", rows)])
}

#[test]
fn two_rows_of_a_binary_grid_that_are_alike_are_both_named() {
    let binary = |rows| example("binary", "..../..../..../....", "", rows);
    judged(&binary("0011/1100/0101/1010"), 0);
    judged(&binary("0101/1010/1010/0101"), 1).says("rows 2 and 3 must differ");
}

#[test]
fn a_bridge_may_cross_where_another_is_not_built() {
    let bridges = |rows| example("bridges", "2.1../...../3...1/...../2.1..", "", rows);
    judged(&bridges("2-1../|..../3---1/|..../2-1.."), 0);
    judged(&bridges("2-1../|.|../3.|.1/|.|../2-1.."), 1).says("column 3 must have one bridge");
}

#[test]
fn a_fill_in_tells_a_repeated_word_from_one_that_is_not_listed() {
    let fill_in = |rows| example("fill-in", ".../###/...", "words = ['CAT', 'DOG']", rows);
    judged(&fill_in("CAT/###/DOG"), 0);
    judged(&fill_in("CAT/###/CAT"), 1).says("CAT must be in the grid exactly once");
    judged(&fill_in("CAT/###/COW"), 1).says("row 3, column 1 must hold a listed word");
}

#[test]
fn a_jigsaw_with_a_region_that_is_too_small_has_no_example() {
    let jigsaw = |regions| example("jigsaw", LOOSE, &picture("regions", regions), ANSWER);
    judged(&jigsaw("AABB/AABB/CCDD/CCDD"), 0);
    judged(&jigsaw("AABB/AABB/CCDD/CCEE"), 1).says("at row 3, column 3, the example breaks");
}

#[test]
fn every_cell_of_a_wrong_shikaku_room_is_marked() {
    let shikaku = |rows| example("shikaku", "2./.2", "", rows);
    judged(&shikaku("AA/BB"), 0);
    assert_eq!(judged(&shikaku("AA/AB"), 1).stdout.matches('[').count(), 3);
}

#[test]
fn the_anti_king_rule_holds_between_the_first_two_rows() {
    let empty = ["......"; 6].join("/");
    let anti_king = |rows| example("sudoku", &empty, "anti_king = true", rows);
    judged(&anti_king("123456/456123/214365/365214/541632/632541"), 0);
    judged(&anti_king("123456/456312/312564/564123/235641/641235"), 1)
        .says("row 1, column 3 must differ from row 2, column 4");
}

#[test]
fn solutions_are_counted_exactly() {
    judged(&sudoku(LOOSE, &["solutions = 4"]), 0);
    judged(&sudoku("..../..../..../....", &["solutions = 288"]), 0);
    for (claimed, truth) in
        [(0, "it has a solution"), (3, "it has at least 4 solutions"), (5, "exactly 4 solutions")]
    {
        judged(&sudoku(LOOSE, &[&format!("solutions = {claimed}")]), 1).says(truth);
    }
    // More than the quick search would hold.
    judged(&sudoku(LOOSE, &["solutions = 5000"]), 1).says("exactly 4 solutions");
    judged(&sudoku("7.../..../..../....", &["solutions = 0"]), 0);
}

#[test]
fn every_fact_of_a_claim_must_be_true() {
    let both = |key, count| format!("{}solutions = {count}", picture(key, ANSWER));
    judged(&sudoku(CLUES, &[&both("answer", 1)]), 0);
    judged(&sudoku(CLUES, &[&both("answer", 2)]), 1).says("claimed: solutions = 2");
    judged(&sudoku(CLUES, &[&both("answer", 0)]), 1).says("claimed: solutions = 0");
    judged(&sudoku(LOOSE, &[&both("answer", 4)]), 1).says("claimed: the answer is the only");
    judged(&sudoku(LOOSE, &[&both("example", 4)]), 0);
    judged(&sudoku(LOOSE, &[&both("example", 1)]), 1);
    let wrong_example = picture("answer", ANSWER) + &picture("example", "1234/3412/2143/4321");
    judged(&sudoku(CLUES, &[&wrong_example]), 1).says("claimed: the example is a solution");
}

#[test]
fn each_claim_of_a_set_lays_its_own_keys_over_the_grids() {
    let empty = picture("clues", "..../..../..../....");
    let claims = [
        "solutions = 48",
        "diagonals = false\nsolutions = 288",
        &format!("diagonals = false\n{}", picture("clues", CLUES)),
        "solutions = 48",
        "solutions = 288",
    ];
    judged(&with_claims(&grid("sudoku", &format!("diagonals = true\n{empty}")), &claims), 1)
        .says("5 claims: 4 proved, 1 refuted")
        .says("claim 5: solutions = 288\n          claimed");
    judged(&with_claims(&grid("sudoku", ""), &[&picture("clues", CLUES), "solutions = 1"]), 2)
        .says("`clues` is missing");
}

#[test]
fn a_file_that_extends_another_is_proved_by_its_own_keys() {
    let sandbox = Sandbox::new();
    sandbox.write("base.toml", sudoku(CLUES, &[&picture("answer", ANSWER)]));
    let heir = |keys: &str| {
        sandbox.write("heir.toml", format!("title = 'Heir'\nextends = 'base.toml'\n{keys}"));
        sandbox.run(&["verify", "base.toml", "heir.toml"])
    };
    heir("").exits(0).says("2 proved");
    heir("grid.diagonals = true").exits(1).says("it has no solution");
    heir(&picture("grid.clues", LOOSE)).exits(1).says("more than one solution");
}

#[test]
fn what_is_given_is_part_of_the_puzzle() {
    let crossed = "rows = [[1], [1]]\ncolumns = [[1], [1]]\n";
    let with = |given: &str, answer| {
        with_claims(&grid("nonogram", &format!("{crossed}{given}")), &[&picture("answer", answer)])
    };
    judged(&with("", "#./.#"), 1);
    judged(&with("given = { r1c1 = 1 }", "#./.#"), 0);
    judged(&with("given = { r1c2 = 1 }", "#./.#"), 1).says("at row 1, column 2 must stay");
    judged(&with("given = { r3c1 = 1 }", "#./.#"), 2).says("not a place where the reader writes");
    judged(&with("given = { r1c1 = 2 }", "#./.#"), 2);
    judged(&with("given = '#...'", "#./.#"), 2).says("`given = { r1c2 = 1 }`");
}

#[test]
fn what_is_given_is_written_in_the_grids_own_symbols() {
    let binary = |digit: u8, answer| {
        let keys = format!("{}given.r1c1 = {digit}", picture("clues", "../.."));
        with_claims(&grid("binary", &keys), &[&picture("answer", answer)])
    };
    judged(&binary(1, "10/01"), 0);
    judged(&binary(0, "01/10"), 0);
    judged(&binary(1, "01/10"), 1);
    judged(&binary(2, "10/01"), 2).says("write one of 0, 1");
}

#[test]
fn a_limit_leaves_a_claim_undecided() {
    let empty = |side: usize| vec![".".repeat(side); side].join("/");
    let sandbox = Sandbox::new();
    sandbox.write("count.toml", sudoku(&empty(9), &["solutions = 1000000000"]));
    sandbox.write("large.toml", sudoku(&empty(25), &["solutions = 0"]));
    for rigour in [&[][..], &["--certify"]] {
        let run = |arguments: &[&str]| sandbox.run(&[&["verify"], arguments, rigour].concat());
        run(&["count.toml", "--time", "100ms"]).exits(3).says("more time than 0.1 s");
        run(&["large.toml", "--memory", "1"]).exits(3).says("more memory than 1 MiB");
    }
}

#[test]
fn a_grid_past_the_limit_of_size_is_refused() {
    let empty = |genre, rows: usize, columns: usize| {
        grid(genre, &picture("clues", &vec![".".repeat(columns); rows].join("/")))
    };
    judged(&empty("sudoku", 26, 26), 2).says("use a side of 4 to 25 cells");
    judged(&empty("akari", 101, 2), 2).says("limit of 100");
    judged(&empty("masyu", 2, 101), 2).says("limit of 100");
    judged(&empty("fillomino", 51, 50), 2).says("limit of 2500");
    judged(&empty("hidato", 21, 20), 2).says("limit of 400");
}
