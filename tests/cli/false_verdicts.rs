//! Files on which the first release gave a false verdict, and their relatives.

use crate::judge::{NINE, WALK, proves, puzzle, refutes, rejects, verdicts};
use crate::support::{Sandbox, project, verify};

fn fault(name: &str) -> String {
    std::fs::read_to_string(project().join(format!("tests/faults/{name}.toml"))).unwrap()
}

/// The verdicts on a file's claims, with spaces between them.
#[track_caller]
fn judged(text: &str) -> String {
    let claims = verdicts(text);
    claims.iter().map(|claim| claim["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// Each law is true of the start, which `only` picks out, and its opposite is not.
#[track_caller]
fn hold_at_the_start(rules: &str, only: &str, laws: &[&str]) {
    let claim = |law| format!("over = 'reachable', where = '{only}', cases = 1, law = '{law}'");
    let claims: Vec<String> = laws.iter().map(claim).collect();
    proves(rules, &claims.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn a_shared_piece_has_the_choices_of_the_player_who_is_named() {
    let file = fault("choices-either");
    assert_eq!(judged(&file), "refuted proved");
    let right = "choices(me) = 1 and choices(k) = 1 and choices(B) = 1 and choices(A) = 0";
    assert_eq!(judged(&file.replace("choices(me) = 0", right)), "proved proved");

    // The piece comes back to b1 only with B to move, whom nothing forbids.
    let file = fault("choices-either-forbid");
    assert_eq!(judged(&file), "proved proved proved");
    assert_eq!(
        judged(&file.replace("choices(me) = 2", "choices(me) = 1")),
        "refuted proved proved"
    );
    assert_eq!(judged(&file.replace("(me) = 2", "(opponent) = 1")), "proved proved proved");
}

#[test]
fn a_shared_piece_is_safe_from_the_other_side_alone() {
    let rules = "players = 'A B'
        start = 'R k'
        board = { size = '2x1', lines = 'rows' }
        pieces = { R = { player = 'A', moves = { type = 'step', capture = true } }, k.player = 'either' }";
    let laws = ["safe(me) and safe(A)", "not safe(opponent) and not safe(B) and not safe(k)"];
    hold_at_the_start(rules, "on(R, a1)", &laws);
}

#[test]
fn both_pieces_of_a_pair_have_choices() {
    let rules = "start = 'A B . .'
        board = { size = '4x1', lines = 'rows' }
        pieces.coin = { labels = 'A B', moves = 'pair' }
        win.reach = 'd1'";
    hold_at_the_start(
        rules,
        "on(A, a1)",
        &["choices(A) = 1 and choices(B) = 1 and choices(me) = 2"],
    );
}

#[test]
fn a_distance_between_pieces_is_between_two_of_them() {
    let rules = "start = 'o . . o'
        board = { size = '4x1', lines = 'rows' }
        pieces.o = {}
        win.reach = 'b1'";
    let laws =
        ["distance(o, o) = 3 and steps(o, me) = 3", "distance(o, a1) = 0 and count(a1 b1) = 1"];
    hold_at_the_start(rules, "true", &laws);
    rejects(rules, "over = 'reachable', law = 'in_hand(a1) = 0'", "a point is never in hand");
}

const BLOCKS: &str = "start = 'S S . . .'
board = { size = '5x1', lines = 'rows' }
pieces.S = { shape = '2x1', moves = 'step' }
";

#[test]
fn one_block_is_one_piece_in_a_condition() {
    let file = fault("block-counts-twice");
    assert_eq!(judged(&file), "refuted refuted");
    assert_eq!(judged(&file.replace("solvable = true", "solvable = false")), "proved proved");
    for (win, moves) in [("row = 2", 1), ("same_line = 'S'", 0), ("left = 2", 0)] {
        proves(&format!("{BLOCKS}win.{win}"), &[&format!("from = 'S S . S S', moves = {moves}")]);
    }
    proves(&format!("{BLOCKS}win.row = 3"), &["from = 'S S . S S', solvable = false"]);
}

#[test]
fn the_halves_of_two_blocks_are_not_a_block() {
    let rules = format!("{}win.includes.S = 'b1 c1'", BLOCKS);
    proves(&rules, &["from = 'S S S S .', moves = 2", "moves = 1"]);
}

#[test]
fn one_block_is_one_piece_in_a_law() {
    let laws = [
        "count(S) = 1 and count(a1 b1) = 1 and column(S) = 1 and row(S) = 1 and rightmost(S) = 2",
        "not same_row(S, S) and not same_line(S, me) and not same_row(S, b1) and same_row(S, c1)",
        "choices(b1) = 1 and choices(a1 b1) = 1 and on(S, b1) and distance(S, e1) = 3",
    ];
    hold_at_the_start(&format!("{BLOCKS}win.reach = 'e1'"), "on(S, a1)", &laws);
}

#[test]
fn a_shape_is_a_size_or_a_picture() {
    let file = fault("shape-word");
    let shaped = |shape: &str| file.replace("\"wide\"", shape);
    for words in
        ["'wide'", "'two by one'", "'wide block'", "'xx'", "'L'", "[2, 2]", "['2x1']", "'x o'"]
    {
        verify(&shaped(words)).exits(2).says("is neither a size nor a picture").says("\"2x1\"");
    }
    for size in ["2", "'2 wide'", "'2x'", "'2x1x1'", "'0x1'", "''", "'. .'", "true"] {
        verify(&shaped(size)).exits(2).says("`shape`");
    }
    for shape in ["'2x1'", "'x x'", "'S S'", "'# # .'"] {
        assert_eq!(judged(&shaped(shape)), "refuted");
        assert_eq!(judged(&shaped(shape).replace("moves = 2", "moves = 1")), "proved");
    }
    assert_eq!(judged(&shaped("'x'")), "proved");
}

const BOTH_WAYS: &str = "write `1200` for one number, or `1, 200` for several";

#[test]
fn a_comma_in_a_list_of_numbers_is_never_guessed_at() {
    let file = fault("thousands-in-list");
    verify(&file).exits(2).says("`1,200` could be one number or several").says(BOTH_WAYS);
    assert_eq!(judged(&file.replace("(1,200)", "(1200)")), "refuted");
    for clear in ["(1, 200)", "(1,20,3)", "(0,200)", "(1,2000)"] {
        assert_eq!(judged(&file.replace("(1,200)", clear)), "proved");
    }
    for claim in [
        "from = '1,200', moves = 1",
        "from = '5, 1\u{202f}200', moves = 1",
        "change.heaps.take = '1,200 or 3', moves = 1",
        "winning_moves = '1,200'",
        "play = '1,200-1199'",
        "method = { opening = '1,200', rule = 'true' }",
        "over = { heaps = 1, sizes = '1..2' }, mover_loses = ['1,200']",
        "over = 'reachable', law = 'heap is one of [3, 1,200]'",
    ] {
        rejects(NINE, claim, BOTH_WAYS);
    }
    rejects(
        NINE,
        "from = '1 000', moves = 1",
        "write `1000` for one number, or `1, 0` for several",
    );
    rejects(NINE, "from = '1,000,2,000', moves = 1", "could be one number or several");
    rejects("vessels.sizes = { A = 2000, B = 300 }", "from = '1,200', positions = 1", BOTH_WAYS);
}

#[test]
fn a_comma_that_can_mean_only_one_thing_is_read() {
    proves(
        NINE,
        &["over = { heaps = 1, sizes = '1199..1201' }, where = 'heap > 1,200', cases = 1"],
    );
    let numbered = "start.P = '1'
        board = { picture = '1 2 200', lines = 'rows' }
        pieces.P.moves = 'step'
        win.reach = '200'";
    proves(numbered, &["play = '2,200'", "over = 'reachable', law = 'distance(1,200) = 2'"]);
}

#[test]
fn a_range_may_have_commas_between_thousands() {
    let file = fault("range-commas");
    assert_eq!(judged(&file.replace("(1,200)", "(1200)")), "refuted");
    assert_eq!(judged(&file.replace("(1,200)", "(1198, 1202)")), "proved");
    proves(
        NINE,
        &["over = { heaps = 1, sizes = '999 to 1,001' }, cases = 3, mover_loses = ['1000']"],
    );
    rejects(NINE, "over = { heaps = 1, sizes = '1,200' }, cases = 1", "`1..200` for a range");
}

#[test]
fn a_change_finds_a_kind_in_any_letter_case() {
    let file = fault("change-case");
    assert_eq!(judged(&file), "proved proved refuted");
    assert_eq!(judged(&file.replace("moves=3", "moves=1")), "proved proved proved");
    let twice = "change.pieces.P.moves = 'slide', change.pieces.p.look = 'black', moves = 2";
    rejects(WALK, twice, "`P` is changed twice");

    let both = WALK.replace("[[win]]", "[pieces.p]\n[pieces.ab]\n[pieces.AB]\n[[win]]");
    proves(
        &both,
        &[
            "change.pieces.p.moves = 'slide', moves = 3",
            "change.pieces.P.moves = 'slide', moves = 2",
        ],
    );
    rejects(&both, "change.pieces.Ab.moves = 'slide', moves = 3", "differ only in letter case");
}

#[test]
fn a_change_to_one_name_leaves_the_others() {
    // With jugs of 5 and 3, it takes six moves to measure 4; with 5 and 1, two.
    let jugs =
        "vessels = { sizes = { big = 5, small = 3 }, tap = true, drain = true }\nwin.any = 4";
    let claims = [
        "moves = 6",
        "change.vessels.sizes.Small = 1, moves = 2",
        "change.vessels.sizes.small = 1, solvable = false",
        "change.vessels.sizes = { small = 1 }, solvable = false",
    ];
    assert_eq!(judged(&puzzle(jugs, &claims)), "proved proved refuted proved");
    verify(&puzzle(jugs, &["change.vessels.sizes.smal = 1, solvable = true"]))
        .says("did you mean `small`?");

    let ferry = "river = { travellers = 'man boy', bears = 3, weights = { man = 3, boy = 1 } }";
    let claims = ["change.river.weights.MAN = 2, moves = 1", "moves = 1"];
    assert_eq!(judged(&puzzle(ferry, &claims)), "proved refuted");
}

#[test]
fn inherited_names_are_found_in_any_letter_case() {
    let claims = [
        "moves = 2",
        "moves = 3",
        "change.pieces.P.moves = 'step', moves = 3",
        "change.pieces.P.moves = 'step', moves = 2",
    ];
    let sandbox = Sandbox::new();
    sandbox.write("base.toml", WALK);
    sandbox.write("child.toml", puzzle("extends = 'base.toml'\npieces.p.moves = 'slide'", &claims));
    let report = crate::judge::json(&sandbox.run(&["verify", "child.toml", "--format", "json"]));
    let verdicts: Vec<_> = (0..4).map(|claim| &report["claims"][claim]["verdict"]).collect();
    assert_eq!(verdicts, ["proved", "refuted", "proved", "refuted"]);
}

#[test]
fn a_run_may_be_written_by_its_ends() {
    let file = fault("run-by-its-ends");
    for written in
        ["a1-b3", "a1 to b3", "a1--b3", "car-b3", "car to b3", "From a1 to a3, and from a3 to b3."]
    {
        assert_eq!(judged(&file.replace("a1-b3", written)), "proved", "{written}");
    }
    assert_eq!(judged(&file.replace("a1-b3", "a1-a3")), "refuted");
    assert_eq!(judged(&file.replace("a1-b3", "a1-a1 a1-b3")), "refuted");
    assert_eq!(judged(&file.replace("\"runs\"", "\"moves\"")), "refuted");
    assert_eq!(judged(&format!("forbid.reach = 'a3'\n{file}")), "refuted");
}

/// The piece on a1 can jump to c3 by way of c1 or of a3.
const TWO_ROUTES: &str = "start = { P = 'a1', o = 'b1 c2 a2 b3' }
board = { size = '3x3', lines = ['rows', 'columns'] }
win = { reach = 'c3', piece = 'P' }
";

#[test]
fn routes_are_one_move_if_they_leave_one_position() {
    let hopping =
        format!("{TWO_ROUTES}pieces = {{ P.moves = {{ type = 'jump', chain = true }}, o = {{}} }}");
    proves(&hopping, &["best_play = 'a1-c3'", "best_play = 'c3'", "best_play = 'P-c3'"]);
    let game = format!("players = 'A B'\n{hopping}")
        .replace("P.moves", "P.player = 'A', P.moves")
        .replace("o = {}", "o.player = 'B'");
    proves(&game, &["change.rules.no_move = 'draws', best_moves = 'a1-c3'"]);

    let capturing = hopping.replace("chain = true", "chain = true, capture = true");
    for written in ["a1-c3", "P-c3"] {
        let listed = "could be a1-c1-c3 (taking b1, c2) or a1-a3-c3 (taking a2, b3)";
        rejects(&capturing, &format!("play = '{written}'"), listed);
    }
    proves(&capturing, &["best_play = 'a1-a3-c3'"]);
}

#[test]
fn a_label_may_stand_for_the_first_point() {
    let garage = "start = '6 . 7 .'
        board = { picture = 'E F G H', lines = 'rows' }
        pieces.car = { labels = '6 7 8', moves = 'slide' }
        win.position = '. . 6 7'";
    proves(garage, &["best_play = '7-H, 6-G.'", "best_play = ['7 to H', '6--g']"]);
    refutes(garage, "play = '6-G'", "the piece on E cannot go that way");
    refutes(garage, "play = '8-F'", "there is no `8` on the board");
    rejects(garage, "play = '6-Z'", "`Z` in `6-Z` is not a point");
    rejects(garage, "from = '6 . 6 .', play = '6-F'", "`6-F` could be E-F or G-F");
    refutes(garage, "from = '6 . 6 7', play = '6-H'", "no `6` can go that way");

    // A name of both a label and a point is the point.
    let tiles = "start = '2 . 1'
        board = { picture = '1 2 3', lines = 'rows' }
        pieces.tile = { labels = '1 2', moves = 'step' }
        win.position = '. 2 1'";
    proves(tiles, &["play = ['1 to 2']"]);
    refutes(tiles, "play = '2-2'", "there is no piece on 2");
}

#[test]
fn other_families_take_the_old_notation_too() {
    let jugs = "vessels = { sizes = { A = 5, B = 3 }, tap = true }\nwin.any = 2";
    proves(jugs, &["best_play = ['tap to A', 'A to B']", "best_play = ['tap--A', 'A--B']"]);
    refutes(jugs, "play = 'B to A'", "it pours from an empty vessel");
    proves(NINE, &["winning_moves = ['9 to 8']", "best_play = '1. 9--8 8 to 7 2. 7 to 4'"]);
    refutes(NINE, "winning_moves = '9 to 7'", "the winning moves are: 1");
}

#[test]
fn division_rounds_as_the_manual_says() {
    let file = fault("negative-division");
    assert_eq!(judged(&file), "refuted");
    assert_eq!(judged(&file.replace("= 0", "= -1")), "proved");

    let manual = std::fs::read_to_string(project().join("docs/methods.md")).unwrap();
    let (_, paragraph) = manual.split_once("**Division.**").unwrap();
    let quoted = paragraph.split("\n\n").next().unwrap().split('`').skip(1).step_by(2);
    let sums: Vec<&str> = quoted.filter(|code| code.contains('=')).collect();
    assert!(sums.contains(&"-7 / 2 = -4") && sums.contains(&"-7 mod 2 = 1"), "{sums:?}");
    hold_at_the_start(NINE, "heap = 9", &sums);
}

#[test]
fn a_long_board_has_just_the_symmetries_of_its_shape() {
    let counting = |board: &str, count: usize| {
        verify(&format!(
            "title = 'Row'\nquestion = 'How many?'\n[placing]\n{board}\n\
             pieces = {{ counters = 1 }}\n\
             [[claim]]\nsolutions = {count}\nup_to = 'rotation, reflection'"
        ))
    };
    let row = |left: usize, right: usize| {
        format!("picture = 'a b {}c {}d e'", ". ".repeat(left), ". ".repeat(right))
    };
    let points = |middle: usize| {
        format!(
            "points = {{ a = [0, 0], b = [1, 0], c = [{middle}, 0], d = [199, 0], e = [200, 0] }}"
        )
    };
    for (even, uneven) in [(row(90, 90), row(90, 89)), (points(100), points(101))] {
        counting(&even, 3).exits(0);
        assert_ne!(counting(&uneven, 3).code, Some(0), "{uneven}");
    }
    counting("size = '1x202'", 101).exits(0);
    counting("size = '1x202'", 202).exits(1);
}
