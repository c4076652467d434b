//! Cryptarithms, magic figures and logic grids.

use crate::claiming;

#[test]
fn a_cryptarithm_has_its_known_solutions() {
    let sum = |equation: &str| format!("[cryptarithm]\nequations = '{equation}'");
    let money = sum("SEND + MORE = MONEY");
    claiming(&money, "answer = '9567 + 1085 = 10652'").exits(0);
    claiming(&money, "answer = { MONEY = 10652, S = 9 }").exits(0);
    claiming(&money, "answer = '9567 + 1085 = 10653'").exits(1).says("does not come out right");
    claiming(&money, "answer = '9567 + 1085 = 10662'").exits(1).says("6 for E, which is 5");
    claiming(&money, "answer = '9567 + 1085'").exits(2).says("the shape of the sum");
    claiming(&format!("{money}\nleading_zeros = true"), "solutions = 25").exits(0);
    claiming(&format!("{money}\nrules = 'Y is odd'"), "solutions = 0").exits(0);
    claiming(&sum("ABCD * 4 = DCBA"), "answer = '2178 * 4 = 8712'").exits(0);
    claiming(&sum("?? * 9 = ??"), "solutions = 2").exits(0);
    claiming(&sum("AB x C = DE"), "solutions = 2").exits(2).says("`*` to multiply");
}

#[test]
fn magic_figures_have_their_known_counts() {
    let counted = |keys: &str, claim: &str| claiming(&format!("[magic]\n{keys}"), claim);
    counted("size = 3", "solutions = 8").exits(0);
    counted("size = 3", "solutions = 2\nup_to = 'rotation'").exits(0);
    counted("size = 3", "solutions = 2\nup_to = 'rotation reflection'").exits(1);
    counted("size = 3\ndiagonals = 'none'", "solutions = 72").exits(0);
    counted("size = 4\ndiagonals = 'all'", "solutions = 48\nup_to = 'rotation reflection'")
        .exits(0);
    counted("size = 3\ngiven = { a3 = 2, b3 = 7 }", "answer = '2 7 6 9 5 1 4 3 8'").exits(0);
    counted("size = 3", "example = '7 2 6 9 5 1 4 3 8'").exits(1).says("different totals");
    let divisors = "size = 3\nmultiply = true\nnumbers = '1..4 6 9 12 18 36'";
    counted(divisors, "solutions = 8\nanswer = { total = 216 }").exits(0);
    counted("size = 3\nnumbers = '1 1 1 2 2 2 3 3 3'", "solutions = 4").exits(0);
    let cross = "picture = ['. a .', 'b c d', '. e .']\nlines = ['a c e', 'b c d']";
    counted(cross, "solutions = 3\nup_to = 'rotation reflection'").exits(0);
    counted("size = 3\nnumbers = '1..8'", "solutions = 0").exits(2).says("8 numbers for 9 points");
}

#[test]
fn a_logic_grid_reports_a_broken_clue_and_a_needless_one() {
    let grid = |clues: &[&str]| {
        let clues = clues.iter().map(|rule| format!("{{ words = 'So {rule}.', rule = '{rule}' }}"));
        let categories = "{ friend = 'Ann Bob', pet = 'cat dog', age = [7, 9] }";
        format!(
            "[logic-grid]\ncategories = {categories}\nclues = [{}]",
            clues.collect::<Vec<_>>().join(", ")
        )
    };
    let (clues, right) =
        (["Ann != dog", "age(cat) > 8", "age(Bob) = 7"], "answer = ['Ann: cat, 9', 'Bob: dog, 7']");
    assert_eq!(claiming(&grid(&clues[..2]), right).exits(0).stderr, "");
    claiming(&grid(&clues), right).exits(0).says("clue 3 is not needed");
    claiming(&grid(&clues[..1]), right).exits(1).says("Ann: cat, 7");
    let answer = |lines| claiming(&grid(&clues[..2]), &format!("answer = {lines}"));
    answer("['Ann: cat, 7', 'Bob: dog, 9']").exits(1).says("clue 2 is broken: So age(cat) > 8.");
    answer("['Ann: cat, 9', 'Bob: cat, 7']").exits(1).says("`cat` twice");
    answer("['Ann: cat, 9', 'Bob: dig, 7']").exits(2).says("not an item of `pet`");
}

#[test]
fn a_cutting_can_be_cited_whether_or_not_its_example_is_right() {
    let cited = |rows| {
        let claim = format!("id = 'cut'\ntext = 'Of {{cut.largest}}.'\nexample = {rows}");
        claiming("[cutting]\nsize = '2x2'\npieces = 2", &claim)
    };
    cited("'AA / BB'").exits(0);
    cited("'AB / BA'").exits(1).says("not in one part");
}

#[test]
fn an_answer_is_not_called_the_only_solution_if_it_leaves_out_unknowns() {
    let money = "[cryptarithm]\nequations = 'SEND + MORE = MONEY'";
    let answer = "answer = '9567 + 1085 = 10652'";
    claiming(money, answer).exits(0).says("the answer is the only solution");
    let further = format!("{money}\nunknowns = {{ k = '1..3' }}\nrules = 'k < S'");
    claiming(&further, answer).exits(0).says("every solution agrees with the answer");
}
