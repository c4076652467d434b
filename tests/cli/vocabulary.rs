//! Each word and sign of the language of methods and laws.

use crate::judge::{NINE, WALK, proves, rejects, rules_of};

/// Each statement is true of the one position that `set_up` gives, and its opposite is not.
#[track_caller]
fn all_hold(rules: &str, set_up: &str, only: &str, statements: &[&str]) {
    let claim =
        |law| format!("{set_up}, over = 'reachable', where = '{only}', cases = 1, law = '{law}'");
    let claims: Vec<String> = statements.iter().map(claim).collect();
    proves(rules, &claims.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn arithmetic_and_logic() {
    let statements = [
        "2 + 3 * 4 = 14 and (2 + 3) * 4 == 20 and 9 - 3 - 2 is 4",
        "7 / 2 = 3 and 7 mod 4 = 3 and 7 % 4 = 3 and -7 mod 4 = 1 and 12 / 3 / 2 = 2",
        "5 xor 3 = 6 and 1 + 1 xor 2 = 0 and 2 × 3 − 1 = 5 and 6 ÷ 2 = 3",
        "1 < 2 and not 2 < 2 and 2 <= 2 and not 3 <= 2 and 1 is less than 2 and 2 is at most 2 and 2 ≤ 2",
        "2 > 1 and not 2 > 2 and 2 >= 2 and not 2 >= 3 and 2 is more than 1 and 2 is at least 2 and 2 ≥ 2",
        "1 != 2 and not 1 != 1 and 1 is not 2 and 1 ≠ 2 and not 1 = 2",
        "3 is odd and 4 is even and 3 is not even and 4 is not odd and -3 is odd",
        "3 is one of (1, 3) and 2 is not one of [1, 3]",
        "(true or false) and (false or true) and not (false or false)",
        "not (true and false) and not (false and true) and (true or true and false)",
        "(false implies false) and (true implies true) and not (true implies false)",
        "(false exactly when false) and not (true exactly when false) and not (false exactly when true)",
        "(if 1 < 2 then 3 else 4) = 3 and (if false then 3 otherwise 4) = 4",
        "(true or 1 / 0 = 1) and not (false and 1 / 0 = 1) and (false implies 1 / 0 = 1)",
    ];
    all_hold(NINE, "from = 0", "true", &statements);
}

#[test]
fn words_for_heaps() {
    let statements = [
        "heaps = 3 and total = 9 and largest = 6 and smallest = 1 and nim_sum = 5 and nim sum = 5",
        "heap(1) = 6 and heap(2) = 2 and heap(3) = 1 and heap(4) = 0",
    ];
    all_hold(NINE, "from = '2 6 1'", "total = 9", &statements);
    let held = [
        "held = 4 and held(me) = 4 and held(opponent) = 3 and held(First) = 3 and held of Second = 4",
    ];
    all_hold(
        &rules_of("pebble-game"),
        "from = 0, to_move = 'Second', held = { First = 3, Second = 4 }",
        "true",
        &held,
    );
    rejects(NINE, "from = '2 1', over = 'reachable', law = 'heap > 0'", "heap has no value");
}

#[test]
fn words_for_what_the_solver_knows() {
    let won = [
        "mover_wins and not mover_loses and not drawn and wins(First) and not wins(Second)",
        "moves = 3 and plies = 5",
    ];
    all_hold(NINE, "from = 9", "heap = 9", &won);
    all_hold(
        NINE,
        "from = 8",
        "heap = 8",
        &["mover loses and wins(Second) and moves = 2 and plies = 4"],
    );
    all_hold(
        &rules_of("pebble-game"),
        "from = 2",
        "heap = 2",
        &["drawn and not mover_wins and not mover_loses"],
    );
    all_hold(WALK, "from.P = 'a1'", "on(P, a1)", &["solvable and moves = 3"]);
}

#[test]
fn words_for_a_board() {
    // Red, to move, is stuck, so this is the only position. The rook can take the pawn on d1.
    let rules = "players = ['Red', 'Blue']
        start = '''
        . . p . .
        . . . . .
        R . . p .'''
        board = { size = '5x3', lines = ['rows', 'columns'] }
        pieces.p = { player = 'Red' }
        pieces.R = { player = 'Blue', moves = { type = 'slide', capture = true } }";
    let statements = [
        "count(p) = 2 and count(Blue) = 1 and count(me) = 2 and count(opponent) = 1 and in_hand(p) = 0",
        "on(p, d1) and on(p, a1 c3) and not on(p, a1 b1)",
        "column(R) = 1 and row of R = 1 and column(d2) = 4 and row(d2) = 2",
        "leftmost(p) = 3 and rightmost(p) = 4 and lowest(p) = 1 and highest(p) = 3",
        "distance(R, p) = 2 and steps(R, p) = 3 and steps(R, c3) = 4 and distance(R, e2) = 4",
        "same_row(R, p) and not same_row(p, p) and not same_column(R, p) and same_column(p, d3)",
        "same_diagonal(R, p) and not same_diagonal(R, d1) and same_line(R, d1) and not same_line(R, c3)",
        "safe(R) and not safe(p) and safe(c3) and not safe(me) and safe(opponent)",
        "choices(R) = 5 and choices(p) = 0",
    ];
    all_hold(rules, "to_move = 'Red'", "true", &statements);
    rejects(rules, "over = 'reachable', law = 'column(p) = 3'", "column(p) has no value");
    let hands = ["in_hand(O) = 4 and in_hand(Cross) = 4"];
    all_hold(&rules_of("noughts-and-crosses"), "from.O = 'b2'", "count(O) + count(X) = 1", &hands);
}

#[test]
fn words_for_a_move() {
    let rules = "start = 'x P . x'
        board = { size = '4x1', lines = 'rows' }
        pieces = { P.moves = { type = 'slide', capture = true }, x = {} }
        win = { left = 1 }";
    proves(rules, &["method.rule = 'captures'", "method.rule = 'not captures', holds = false"]);
    proves(
        WALK,
        &[
            "method.rule = 'steps(P, c2) < before(steps(P, c2))'",
            "method.rule = 'steps(P, c2) > before(steps(P, c2))', holds = false",
        ],
    );
    proves(
        NINE,
        &["from = 3, method.rule = 'won'", "from = 3, method.rule = 'not won', holds = false"],
    );
    proves(
        &NINE.replace("last-take", "avoid-last"),
        &["from = 3, method.rule = 'won', holds = false"],
    );
}

#[test]
fn a_slip_in_an_expression_is_explained() {
    for (law, why) in [
        ("colum(P) = 1", "did you mean `column`?"),
        ("column(Q) = 1", "`Q` is not a piece, a player or a point"),
        ("column(P)", "expected something true or false, found a number"),
        ("1 < column(P) < 3", "join comparisons with `and`"),
        ("(true", "expected `)`, found the end"),
        ("true true", "found `true`"),
        ("distance(P) = 1", "write `distance(PIECE, OTHER)`"),
        ("column(P) = 1.5", "expected a whole number"),
        ("9223372036854775807 + moves > 0", "too large"),
        ("", "found the end"),
    ] {
        rejects(WALK, &format!("over = 'reachable', law = '{law}'"), why);
    }
}
