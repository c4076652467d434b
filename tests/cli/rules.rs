//! Hands, captures, runs, and the ways to win, lose and be forbidden.

use crate::judge::{WALK, proves, puzzle, refutes, rejects, rules_of};
use crate::support::verify;

/// A game on one row, between `W` for White and `B` for Black.
fn duel(length: usize, white: &str, black: &str, rest: &str) -> String {
    format!(
        "players = ['White', 'Black']
        board = {{ size = '{length}x1', lines = 'rows' }}
        pieces.W = {{ player = 'White', {white} }}
        pieces.B = {{ player = 'Black', {black} }}
        {rest}"
    )
}

const STILL: &str = "moves = []";
const STEPS: &str = "moves = 'step'";
const HUNTS: &str = "moves = ['step', { type = 'jump', capture = true }]";

#[test]
fn a_player_with_no_move_loses_wins_or_draws() {
    let rules = |no_move: &str| duel(3, STEPS, STILL, &format!("start = 'W . B'\n{no_move}"));
    proves(&rules(""), &["winner = 'White', plies = 1"]);
    proves(&rules("rules.no_move = 'wins'"), &["winner = 'Black', plies = 1, moves = 0"]);
    proves(&rules("rules.no_move = 'draws'"), &["winner = 'draw', positions = 2"]);
    proves(&rules("rules.no_move = 'wins'\nwin.reach = 'b1'"), &["winner = 'White'"]);
}

#[test]
fn endless_play_is_a_draw() {
    proves(&duel(6, STEPS, STEPS, "start = 'W . W B . B'"), &["winner = 'draw'"]);
}

#[test]
fn pieces_in_hand_are_dropped_before_any_moves() {
    let rules =
        duel(4, "hand = 2, drop_on = 'a1 b1 c1', moves = 'step'", STILL, "start = '. . W B'");
    proves(
        &rules,
        &["winning_moves = 'W@a1 W@b1', positions = 3", "in_hand.W = 0, winning_moves = 'c1-b1'"],
    );
    proves(
        &rules,
        &[
            "from = '. . . B', winning_moves = 'a1 b1 c1'",
            "from = 'W W . B', winning_moves = 'b1-c1'",
        ],
    );
    proves(
        &rules,
        &["from = '. W B .', winning_moves = 'W@a1'", "from = 'B W B .', winner = 'Black'"],
    );
    refutes(&rules, "play = 'c1-b1'", "a piece in hand must be dropped first");
    refutes(&rules, "from = '. . W .', play = 'W@d1'", "do not let the piece be dropped there");
    rejects(&rules, "from = 'W W W B', winner = 'Black'", "whose `hand` is 2");
    rejects(&rules, "in_hand.W = 2, winner = 'White'", "from 0 to 1");
    rejects(&rules, "in_hand.B = 0, winner = 'White'", "this kind has no `hand`");
    rejects(
        &duel(4, "hand = 2, labels = 'U V'", STILL, ""),
        "winner = 'White'",
        "only a kind with one label",
    );
}

#[test]
fn a_claim_must_say_what_is_in_hand_where_a_piece_could_have_been_captured() {
    let rules = duel(4, HUNTS, "hand = 2", "start.W = 'a1'\nwin.reduce_to = 0");
    rejects(&rules, "from = 'W B . .', winner = 'White'", "could be in hand, or already captured");
    proves(
        &rules,
        &[
            "from = 'W B . .', in_hand.B = 0, winner = 'White', plies = 1",
            "from = 'W B B .', winner = 'Black'",
        ],
    );
    // The one in hand counts as a piece, so the capture does not end the game.
    proves(&rules, &["from = 'W B . .', in_hand.B = 1, play = 'a1-c1 B@a1'"]);
    refutes(&rules, "from = 'W B . .', in_hand.B = 0, play = 'a1-c1 B@a1'", "the game is over");
}

#[test]
fn captures_are_optional_or_compulsory() {
    let rules =
        |captures: &str| duel(6, HUNTS, STILL, &format!("start = '. W B . W .'\n{captures}"));
    proves(&rules(""), &["winning_moves = 'b1-a1 b1-d1 e1-d1 e1-f1', positions = 5"]);
    let compulsory = rules("rules.captures = 'compulsory'");
    proves(
        &compulsory,
        &["winning_moves = 'b1-d1', positions = 2", "from = 'W . . . . B', winning_moves = 'b1'"],
    );
    refutes(&compulsory, "play = 'e1-f1'", "a capture is compulsory");
}

#[test]
fn the_huff_returns_a_piece_when_a_capture_is_declined() {
    let huff =
        "rules = { captures = 'huff', huff = { piece = 'B', up_to = 3, back_to = 'g1 f1' } }";
    let rules = duel(8, HUNTS, STEPS, huff);
    proves(&rules, &["from = '. W B . . . . .', play = 'b1-a1 g1-h1'"]);
    proves(&rules, &["from = '. W B . . . B .', play = 'b1-a1 f1-e1'"]);
    refutes(&rules, "from = '. W B . . . . B', play = 'b1-d1 g1-f1'", "there is no piece on g1");
    refutes(&rules, "from = '. W . . B . . .', play = 'b1-a1 g1-f1'", "there is no piece on g1");
    refutes(&rules, "from = '. W B . . . . .', play = 'b1-a1 f1-e1'", "there is no piece on f1");
    refutes(&rules, "from = '. W B . B . . B', play = 'b1-a1 g1-f1'", "there is no piece on g1");
    let no_room = rules.replace("'g1 f1'", "'c1'");
    proves(&no_room, &["from = '. W B . . . . .', play = 'b1-a1 c1-d1'"]);
    rejects(&rules.replace("captures = 'huff',", ""), "winner = 'White'", "applies only with");
    rejects(
        &duel(8, HUNTS, STEPS, "rules.captures = 'huff'"),
        "winner = 'White'",
        "`huff` is missing",
    );
}

#[test]
fn the_line_of_fire_lasts_one_move() {
    let rules = |board: &str| {
        format!(
            "players = ['White', 'Black']
            board = {{ {board}, lines = ['rows', 'columns'] }}
            pieces.W = {{ player = 'White', moves = 'slide' }}
            pieces.B = {{ player = 'Black', moves = {{ type = 'slide', capture = true, line_of_fire = true }} }}
            pieces.wall = {{ player = 'Black' }}
            win.reduce_to = 0"
        )
    };
    let open = rules("size = '4x3'");
    let from = "from = { W = 'a1', B = 'b3' }";
    proves(
        &open,
        &[
            &format!("{from}, play = 'a1-c1 b3-c1'"),
            "from = { W = 'b1', B = 'b3' }, play = 'b1-d1 b3-a3'",
        ],
    );
    proves(&open, &["from = { W = 'a1 d2', B = 'b3', wall = 'a3' }, play = 'a1-c1 b3-c1 d2-d3'"]);
    for (from, play) in [
        ("W = 'b1', B = 'b3'", "b1-c1 b3-c1"),
        ("W = 'a1', B = 'b3', wall = 'b2'", "a1-c1 b3-c1"),
        ("W = 'a1 d2', B = 'b3 a3'", "a1-c1 a3-a2 d2-d3 b3-c1"),
    ] {
        refutes(&open, &format!("from = {{ {from} }}, play = '{play}'"), "b3-c1, is illegal");
    }
    refutes(
        &open.replace(", line_of_fire = true", ""),
        &format!("{from}, play = 'a1-c1 b3-c1'"),
        "is illegal",
    );

    let crossing = "from = { W = 'w', B = 'n' }, play = 'w-e n-e'";
    proves(&rules("picture = ['. n .', 'w + e']"), &[crossing]);
    refutes(&rules("picture = ['. n .', 'w - e']"), crossing, "is illegal");
    rejects(&open.replace("capture = true,", ""), "winner = 'White'", "needs a capturing slide");
}

#[test]
fn a_run_is_one_move_and_only_its_end_is_a_position() {
    let runs = format!("rules.count = 'runs'\n{WALK}");
    proves(
        &runs,
        &[
            "moves = 1, solutions = 1, positions = 6",
            "best_play = 'a1-b1-b2-c2'",
            "best_play = 'a2 b2 c2'",
        ],
    );
    // Either of two walkers may go first, and the one in front may not be passed.
    let two = "start = 'A . . . B'
        board = { size = '5x1', lines = 'rows' }
        pieces.walker = { labels = 'A B', moves = 'step' }
        rules.count = 'runs'
        win.position = '. . A B .'";
    proves(
        two,
        &[
            "moves = 2, solutions = 2, positions = 10",
            "from = 'A B . . .', moves = 2, solutions = 1",
        ],
    );
    refutes(two, "best_play = 'a1-b1 e1-d1 b1-c1'", "it takes 3 moves");
    proves(two, &["play = 'a1-c1 e1-d1'"]);
    refutes(two, "play = 'e1-b1 a1-c1'", "a1 cannot move");
}

#[test]
fn each_way_to_win() {
    let rules = |win: &str| duel(5, HUNTS, STEPS, &format!("start = 'W . W B .'\nwin = [{win}]"));
    for (win, key) in [
        ("{ position = '. W W B .' }", "a1-b1"),
        ("{ position = { W = 'a1 b1', B = 'd1' } }", "c1-b1"),
        ("{ includes = { W = 'b1 c1' } }", "a1-b1"),
        ("{ reach = 'b1' }", "a1-b1 c1-b1"),
        ("{ row = 2 }", "a1-b1 c1-b1"),
        ("{ reduce_to = 0 }", "c1-e1"),
    ] {
        // The capture leaves Black with no move, which wins as soon.
        let best = if key == "c1-e1" { key.into() } else { format!("{key} c1-e1") };
        proves(&rules(win), &[&format!("winner = 'White', plies = 1, best_moves = '{best}'")]);
    }
}

#[test]
fn all_the_keys_of_one_win_must_hold_and_any_win_will_do() {
    let rules = |wins: &str| {
        format!(
            "start = 'P Q . Q .'
            board = {{ size = '5x1', lines = 'rows' }}
            pieces = {{ P.moves = {{ type = 'jump', capture = true }}, Q = {{}} }}
            win = [{wins}]"
        )
    };
    proves(&rules("{ left = 2 }"), &["moves = 1"]);
    proves(&rules("{ left = 1 }"), &["moves = 2"]);
    proves(&rules("{ left = 1, reach = 'c1' }"), &["solvable = false"]);
    proves(&rules("{ left = 1 }, { reach = 'c1' }"), &["moves = 1"]);
    proves(&rules("{ reach = 'd1 e1' }"), &["moves = 0"]);
    proves(&rules("{ reach = 'd1 e1', piece = 'P' }"), &["moves = 2"]);
    rejects(&rules("{}"), "moves = 1", "this has no condition");
    rejects(&rules(""), "moves = 1", "the puzzle has no goal");
    proves(&rules(""), &["positions = 3"]);
}

#[test]
fn a_win_is_tested_for_whoever_has_just_moved() {
    let rules = |player: &str| {
        duel(5, STEPS, STEPS, &format!("start = 'W . . B .'\nwin = {{ reach = 'b1 e1'{player} }}"))
    };
    proves(
        &rules(""),
        &["winner = 'White', plies = 1", "to_move = 'Black', winner = 'Black', plies = 1"],
    );
    proves(&rules(", player = 'Black'"), &["winner = 'Black', plies = 2"]);
    rejects(&rules("").replace("W . . B .", "W . . . B"), "winner = 'Black'", "already won");
}

#[test]
fn a_row_lies_on_one_line() {
    let rules = |lines: &str| {
        format!(
            "board = {{ size = '3x2', lines = [{lines}] }}
            pieces.P.hand = 3
            win.row = 3"
        )
    };
    proves(&rules("'rows'"), &["moves = 3, solutions = 12"]);
    proves(&rules("'a1 b1', 'b1 c1', 'columns'"), &["solvable = false"]);
    proves(&rules("'a1 b1 b2 a2 a1'"), &["moves = 3, solutions = 24"]);
}

#[test]
fn a_losing_condition() {
    let misere = rules_of("noughts-and-crosses").replace("[[win]]", "[[lose]]");
    proves(&misere, &["winner = 'draw', best_moves = 'b2', positions = 5478"]);
    proves(&format!("lose.reach = 'b1'\n{WALK}"), &["moves = 3, solutions = 1", "positions = 6"]);
    refutes(&format!("lose.reach = 'b1'\n{WALK}"), "play = 'b1 c1 c2'", "the game is over");
}

#[test]
fn no_move_may_lead_to_a_forbidden_position() {
    let rules = format!("forbid.reach = 'b1'\n{WALK}");
    proves(&rules, &["moves = 3, solutions = 1, positions = 5"]);
    refutes(&rules, "play = 'a1-b1 c1 c2'", "it leads to a forbidden position");
    rejects(&rules, "from.P = 'b1', moves = 2", "this position is forbidden");
}

#[test]
fn kinds_may_have_to_alternate_and_keep_off_each_others_lines() {
    let bishops = "start = { W = 'a1 b1 c1 d1', B = 'a5 b5 c5 d5' }
        board = { size = '4x5', lines = 'diagonals' }
        pieces = { W.moves = 'slide', B.moves = 'slide' }
        rules.alternate = 'W B'
        forbid.same_line = 'W B'
        win.position = { B = 'a1 b1 c1 d1', W = 'a5 b5 c5 d5' }";
    proves(bishops, &["moves = 36, positions = 19600"]);
    let pair = "start = 'A . . B'
        board = { size = '4x1', lines = 'rows' }
        pieces = { A.moves = 'step', B.moves = 'step' }
        rules.alternate = 'A B'
        win.position = '. A . B'";
    proves(pair, &["moves = 1", "next = 'B', moves = 3"]);
    refutes(pair, "play = 'd1-c1'", "it is not the turn of the `B`");
}

#[test]
fn a_piece_of_either_player_is_moved_by_both() {
    let rules = "players = ['White', 'Black']
        start = 'N . . .'
        board = { size = '4x1', lines = 'rows' }
        pieces.N = { player = 'either', moves = { type = 'step', directions = 'right' } }";
    proves(
        rules,
        &["winner = 'White', plies = 3, positions = 4", "from.N = 'b1', winner = 'Black'"],
    );
    rejects(&rules.replace("player = 'either',", ""), "winner = 'White'", "`player` is missing");
}

#[test]
fn dodgem() {
    let rules = "players = ['Up', 'Right']
        start = { U = 'b1 c1', R = 'a2 a3' }
        board = { size = '3x3', lines = ['rows', 'columns'] }
        pieces.U = { player = 'Up', moves = [{ type = 'step', directions = 'up left right' }, { type = 'leave', from = 'a3 b3 c3' }] }
        pieces.R = { player = 'Right', moves = [{ type = 'step', directions = 'right up down' }, { type = 'leave', from = 'c1 c2 c3' }] }
        rules.no_move = 'wins'
        win.left = 0";
    proves(rules, &["winner = 'Up', plies = 19, positions = 1963"]);
}

#[test]
fn a_direction_that_nothing_offers_is_only_a_warning() {
    let rules = WALK.replace("'step'", "{ type = 'step', directions = 'up right up-left' }");
    verify(&puzzle(&rules, &["moves = 3"]))
        .exits(0)
        .says("warning")
        .says("goes in the direction `up-left`");
}

#[test]
fn a_pair_and_a_line_of_fire_are_refused_in_either_order() {
    let pair = "pieces.a = { player = 'W', moves = ['pair'] }";
    let gun = "pieces.b = { player = 'B', moves = { type = 'slide', capture = true, line_of_fire = true } }";
    let head =
        "players = ['W', 'B']\nstart = 'a a . . . b'\nboard = { size = '6x1', lines = ['rows'] }";
    for [first, second] in [[pair, gun], [gun, pair]] {
        rejects(&format!("{head}\n{first}\n{second}"), "winner = 'B'", "a pair cannot move");
    }
}
