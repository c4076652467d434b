//! Placings, routes, tilings and cuttings: known counts, and answers that break each rule.

use crate::claiming;
use crate::support::Sandbox;

/// The count is proved, and one more is refuted.
fn counts(table: &str, count: u32, up_to: &str) {
    claiming(table, &format!("solutions = {count}\n{up_to}")).exits(0);
    claiming(table, &format!("solutions = {}\n{up_to}", count + 1)).exits(1);
}

const TURNED: &str = "up_to = 'rotation reflection'";

#[test]
fn a_placing_is_counted_and_a_wrong_one_is_refuted() {
    let queens = "[placing]\nsize = '5x5'\npieces = { queens = 5 }\navoid = 'all'";
    counts(queens, 10, "");
    counts(queens, 2, TURNED);
    counts(&format!("{queens}\nbarred = 'c3'"), 8, "");
    counts(&format!("{queens}\nrules = 'board[a1] = 1'"), 2, "");
    claiming(queens, "example = 'a1 b3 c5 d2 e4'").exits(0);
    claiming(queens, "example = 'a1 b3 c5 d4 e2'").exits(1).says("attack");
    claiming(queens, "example = 'a1 b3 c5 d2'").exits(1);
    claiming(queens, "answer = 'a1 b3 c5 d2 e4'").exits(1);

    let guards = "[placing]\nsize = '4x4'\npieces = { kings = 'any' }\nguard = 'empty squares'";
    claiming(guards, "least = { of = 'kings', is = 4 }").exits(0);
    claiming(guards, "least = { of = 'kings', is = 5 }").exits(1);
    claiming(guards, "least = { of = 'kings', is = 3 }").exits(1);
    claiming(guards, "example = 'b2 b3 c2 c3'").exits(0);
    claiming(guards, "example = 'b2 b3 c2'").exits(1).says("d4");
}

#[test]
fn a_route_is_counted_and_a_wrong_one_is_refuted() {
    let streets = "[route]\nsize = '3x3'\nlines = ['rows', 'columns']\nfrom = 'a1'\nto = 'c3'";
    counts(streets, 12, "");
    counts(&format!("{streets}\ndirections = 'up right'"), 6, "");
    counts(&format!("{streets}\neach_point = 'once'"), 2, "");
    counts(&format!("{streets}\nthrough = 'b2'\nsteps = 4"), 4, "");
    claiming(streets, "greatest = { of = 'steps', is = 8 }").exits(0);
    claiming(streets, "greatest = { of = 'steps', is = 6 }").exits(1);
    claiming(streets, "example = 'a1 a3 c3'").exits(0);
    for wrong in ["a1 b2 c3", "a1 a3 b3", "a2 a3 c3", "a1 a2 b2 b1 a1 a3 c3"] {
        claiming(streets, &format!("example = '{wrong}'")).exits(1);
    }
}

#[test]
fn a_tiling_is_counted_and_a_wrong_one_is_refuted() {
    let dominoes = |shape: &str| {
        format!("[tiling]\n{shape}\npieces = {{ domino = '##' }}\neach_piece = 'any'")
    };
    counts(&dominoes("size = '4x4'"), 36, "");
    counts(&dominoes("size = '4x4'"), 9, TURNED);
    counts(&dominoes("size = '4x4'\nwithout = 'a1 d4'"), 0, "");
    let strip = dominoes("size = '3x2'");
    claiming(&strip, "example = 'AAB / CCB'").exits(0);
    claiming(&strip, "example = 'AAA / BBB'").exits(1);
    claiming(&strip, "example = 'ABA / CBC'").exits(1);
}

#[test]
fn a_cutting_is_counted_and_a_wrong_one_is_refuted() {
    let halves = "[cutting]\nsize = '4x4'\npieces = 2";
    counts(halves, 6, TURNED);
    claiming(halves, "example = 'AAAA / AAAB / ABBB / BBBB'").exits(0);
    claiming(halves, "example = 'AAAA / AAAB / BBAB / BBBB'").exits(1);
}

#[test]
fn a_stored_proof_does_not_survive_reordering_the_points() {
    let sandbox = Sandbox::new();
    let verify = |points: &str| {
        let text = format!(
            "title = 'T'\n[placing]\npoints = {{ {points} }}\npieces = {{ men = 1 }}\nbarred = 'c'
rules = 'board[1] = 1'\n[[claim]]\nsolutions = 1"
        );
        sandbox.write("p.toml", text).run(&["verify", "p.toml"])
    };
    verify("a = [0, 0], b = [1, 0], c = [2, 1]").exits(0);
    verify("c = [2, 1], a = [0, 0], b = [1, 0]").exits(1);
}

#[test]
fn any_is_refused_where_it_would_mean_a_limit_of_the_program() {
    let strip = |length: usize, pieces: &str| {
        let into = vec!["#"; length].join("/");
        format!(
            "[cutting]\nsize = '{length}x1'\ninto = '{into}'\nturning = 'none'\npieces = '{pieces}'"
        )
    };
    counts(&strip(3, "any"), 1, "");
    claiming(&strip(9, "any"), "solutions = 0").exits(2).says("1..8");
    claiming(&strip(9, "3.."), "solutions = 0").exits(2);
    for key in ["polyominoes", "squares"] {
        let tiling =
            |sizes| format!("[tiling]\nsize = '2x1'\neach_piece = 'any'\n{key} = '{sizes}'");
        claiming(&tiling("1..2"), "example = 'AB'").exits(0);
        claiming(&tiling("any"), "example = 'AB'").exits(2).says("a number or a range");
    }
}

#[test]
fn a_route_that_could_go_on_for_ever_is_proved_within_its_steps() {
    let square = "[route]\nsize = '2x2'\nlines = ['rows', 'columns']";
    let endless = format!("{square}\neach_point = 'any'\nsteps = '1..6'");
    claiming(&endless, "greatest = { of = 'runs', is = 6 }")
        .exits(0)
        .says("(for steps from 1 to 6)");
    let run = claiming(square, "greatest = { of = 'runs', is = 3 }");
    assert!(!run.exits(0).stdout.contains("(for "));
}

#[test]
fn only_sorts_with_equal_counts_can_be_exchanged() {
    let row = |count: u32| format!("[placing]\nsize = '3x1'\npieces = {{ a = 1, b = {count} }}");
    counts(&row(1), 3, "up_to = 'exchange'");
    claiming(&row(2), "solutions = 3\nup_to = 'exchange'").exits(2).says("not a symmetry");
}

#[test]
fn pieces_that_do_not_fit_are_refuted() {
    let mat = "[cutting]\nsize = '4x1'\ninto = '##/##'\npieces = 2";
    claiming(mat, "example = 'AABB'").exits(0);
    claiming(mat, "example = 'AAAB'").exits(1).says("do not fit together");
    let further = format!("{mat}\nunknowns = {{ k = '1..2' }}\nrules = 'k < pieces'");
    claiming(&further, "example = 'AABB'").exits(0);
    claiming(&further, "example = 'AAAB'").exits(1).says("do not fit together");
}

#[test]
fn a_long_search_for_rows_or_for_a_fit_is_undecided() {
    for puzzle in [
        "[placing]\nsize = '2x40'\npieces = { kings = 20 }\navoid = 'all'
rows = { count = 1, of = 20 }\n[[claim]]\nsolutions = 0",
        "[cutting]\nsize = '8x1'\npieces = 8\ninto = '#.#######'\nin_each = 4
[[claim]]\nexample = 'A B C D E F G H'",
    ] {
        let text = format!("title = 'T'\n{puzzle}");
        Sandbox::new().write("p.toml", text).run(&["verify", "--time", "1", "p.toml"]).exits(3);
    }
}

#[test]
fn tilings_too_many_to_list_are_counted() {
    let board = "[tiling]\nsize = '8x8'\npieces = { domino = '##' }\neach_piece = 'any'";
    counts(board, 12_988_816, "");
}

#[test]
fn a_large_count_heeds_both_the_form_and_further_rules() {
    let strip = "[tiling]\nsize = '14x2'\npieces = { domino = '##' }\neach_piece = 'any'";
    counts(strip, 377, "where = 'piece[a1] = piece[a2]'");
    counts(&format!("{strip}\nrules = 'piece[a1] = piece[a2]'"), 377, "");
    counts("[placing]\nsize = '4x4'\npieces = { men = 3 }", 455, "where = 'board[a1] = 0'");
}

#[test]
fn an_example_given_in_full_needs_no_search() {
    let men = "[placing]\nsize = '8x8'\npieces = { men = 8 }";
    claiming(men, "example = 'a1 b1 c1 d1 e1 f1 g1 h1'").exits(0);
    claiming(men, "example = 'a1 b1 c1 d1 e1 f1 g1'").exits(1);
}

#[test]
fn a_placing_given_by_its_unknowns_is_checked() {
    let kings = "[placing]\nsize = '3x1'\npieces = { kings = 2 }\navoid = 'all'";
    let example = |values: &str| {
        claiming(kings, &format!("example = {{ {values}, kings = 2, longest_row = 2 }}"))
    };
    example("board = [1, 0, 1], unguarded = 0, attacked = 0").exits(0);
    example("board = [1, 1, 0], unguarded = 0, attacked = 2").exits(1).says("attacks");
    example("board = [1, 0, 1], unguarded = 1, attacked = 0").exits(1).says("do not match");
}

#[test]
fn a_route_given_by_its_unknowns_is_checked() {
    let row = "[route]\nsize = '3x1'\nlines = ['rows']\nsteps = 2";
    let example =
        |values: &str| claiming(row, &format!("example = {{ {values}, steps = 2, visited = 3 }}"));
    example("route = [1, 2, 3], runs = 1").exits(0);
    example("route = [1, 3, 2], runs = 2").exits(1).says("no step leads");
    example("route = [1, 2, 3], runs = 2").exits(1).says("do not match");
}

#[test]
fn the_pieces_of_a_cutting_share_the_marks_equally() {
    let wells = "[cutting]\nshape = 'W### / W###'\npieces = 2";
    claiming(wells, "example = 'AAAA / BBBB'").exits(0);
    claiming(wells, "example = 'AABB / AABB'").exits(1).says("equal share of W");
}
