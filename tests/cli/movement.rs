//! Each way that a piece can go, held to the exact list of its moves.

use crate::judge::proves;

const WIDE: &str = "size = '5x3', lines = ['rows', 'columns']";
const STRIP: &str = "size = '7x1', lines = 'rows'";

/// `P` moves, beside a friend `F`, among enemies `E` and `D`. The enemies cannot move, so every
/// legal move wins. No two of the moves may lead to one position.
#[track_caller]
pub fn can_go(board: &str, moves: &str, from: &str, legal: &str) {
    let rules = format!(
        "players = ['Us', 'Them']
        board = {{ {board} }}
        pieces.P = {{ player = 'Us', moves = [{moves}] }}
        pieces.F = {{ player = 'Us' }}
        pieces.enemy = {{ player = 'Them', labels = 'E D' }}"
    );
    let positions = 1 + legal.split_whitespace().count();
    proves(
        &rules,
        &[&format!("from = '{from}', winning_moves = '{legal}', positions = {positions}")],
    );
}

const CROWD: &str = ". F . . .   . P . E .   . D . . .";

#[test]
fn steps() {
    can_go(WIDE, "'step'", CROWD, "b2-a2 b2-c2");
    can_go(WIDE, "{ type = 'step', capture = true }", CROWD, "b2-a2 b2-c2 b2-b1");
    can_go(WIDE, "{ type = 'step', capture = 'only' }", CROWD, "b2-b1");
    can_go(WIDE, "{ type = 'step', capture = false }", CROWD, "b2-a2 b2-c2");
}

#[test]
fn slides() {
    can_go(WIDE, "'slide'", ". . . . .   P . . E .   . . . . .", "a2-a3 a2-a1 a2-b2 a2-c2");
    can_go(WIDE, "{ type = 'slide', capture = true }", CROWD, "b2-a2 b2-c2 b2-d2 b2-b1");
    can_go(STRIP, "{ type = 'slide', capture = 'only' }", "E F . P . E E", "d1-f1");
    can_go(STRIP, "'step', 'slide'", "E . . P . E .", "d1-c1 d1-b1 d1-e1");
}

#[test]
fn each_direction_is_the_sign_of_the_change() {
    let board = "size = '4x3', lines = ['rows', 'columns', 'diagonals']";
    let compass = [
        ("up", "b3"),
        ("down", "b1"),
        ("left", "a2"),
        ("right", "c2"),
        ("up-left", "a3"),
        ("up-right", "c3"),
        ("down-left", "a1"),
        ("down-right", "c1"),
    ];
    for (direction, to) in compass {
        let step = format!("{{ type = 'step', directions = '{direction}' }}");
        can_go(board, &step, ". . . .   . P . .   . . . .", &format!("b2-{to}"));
    }
}

#[test]
fn along_and_against_follow_the_line_as_it_is_written() {
    let board = "size = '3x2', lines = ['c1 b1 a2 c2']";
    can_go(board, "{ type = 'slide', directions = 'along' }", ". . .  . P .", "b1-a2 b1-c2");
    can_go(board, "{ type = 'slide', directions = 'against' }", ". . .  . P .", "b1-c1");
    can_go(board, "{ type = 'slide', directions = 'up-left' }", ". . .  . P .", "b1-a2 b1-c2");
}

#[test]
fn jumps() {
    let from = ". F P E . . .";
    can_go(STRIP, "'jump'", from, "c1-a1 c1-e1");
    can_go(STRIP, "{ type = 'jump', capture = true }", from, "c1-e1");
    can_go(STRIP, "{ type = 'jump', over = 'F' }", from, "c1-a1");
    can_go(STRIP, "{ type = 'jump', over = 'F', capture = true }", from, "c1-a1");
    can_go(STRIP, "{ type = 'jump', over = 'enemy' }", ". D P E . . .", "c1-a1 c1-e1");
    can_go(STRIP, "{ type = 'jump', over = 'D' }", ". D P E . . .", "c1-a1");
    can_go(STRIP, "'jump'", "F E P . E . .", "");
}

#[test]
fn a_jump_spans_the_counts_that_are_allowed() {
    let from = ". E P E F . .";
    can_go(STRIP, "'jump'", from, "c1-a1");
    can_go(STRIP, "{ type = 'jump', span = 2 }", from, "c1-f1");
    can_go(STRIP, "{ type = 'jump', span = [1, 2] }", from, "c1-a1 c1-f1");
    can_go(STRIP, "{ type = 'jump', span = '1 3' }", from, "c1-a1");
    can_go(STRIP, "{ type = 'jump', span = [1, 2], over = 'E' }", from, "c1-a1");
}

#[test]
fn chains() {
    let from = ". . . . .   . . E . .   P E . E .";
    let jump = |options: &str| format!("{{ type = 'jump', {options} }}");
    can_go(WIDE, &jump("chain = false"), from, "a1-c1");
    can_go(WIDE, &jump("chain = true"), from, "a1-c1 a1-c1-e1 a1-c1-c3");
    can_go(WIDE, &jump("chain = 'must'"), from, "a1-c1-e1 a1-c1-c3");
    can_go(WIDE, &jump("chain = 'must', capture = true"), from, "a1-c1-e1 a1-c1-c3");
    can_go(WIDE, &jump("chain = true, directions = 'right'"), from, "a1-c1 a1-c1-e1");
}

#[test]
fn only_a_chain_that_captures_may_come_round_to_its_start() {
    let board = "ring = 'a b c d e f'";
    let jump = |capture| {
        format!("{{ type = 'jump', chain = 'must', directions = 'along', capture = {capture} }}")
    };
    can_go(board, &jump(true), "P E . E . E", "a-c-e-a");
    can_go(board, &jump(false), "P E . E . E", "a-c-e");
}

#[test]
fn leaps() {
    let (board, from) = ("size = '5x3'", ". E . . F   E E E . .   . . P . .");
    can_go(board, "{ type = 'leap', by = [1, 2] }", from, "c1-d3 c1-e2");
    can_go(
        board,
        "{ type = 'leap', by = [2, 1], capture = true }",
        from,
        "c1-d3 c1-e2 c1-b3 c1-a2",
    );
    can_go(
        board,
        "{ type = 'leap', by = [1, 2], capture = true, directions = 'up-left' }",
        from,
        "c1-b3 c1-a2",
    );
    can_go(board, "{ type = 'leap', by = [0, 2] }", from, "c1-c3 c1-a1 c1-e1");
    can_go(board, "{ type = 'leap', by = [2, 2], capture = 'only' }", from, "");
}

#[test]
fn leaving_the_board() {
    let moves = "{ type = 'leave', from = 'a1 g1' }";
    can_go(STRIP, moves, "P P . . . . P", "a1-off g1-off");
}

#[test]
fn a_capturing_jump_removes_all_that_it_spans_and_another_removes_nothing() {
    let rules = |capture: bool| {
        format!(
            "start = 'P x x . .'
            board = {{ size = '5x1', lines = 'rows' }}
            pieces = {{ P.moves = {{ type = 'jump', span = 2, capture = {capture} }}, x = {{}} }}
            win = {{ position = '. . . P .' }}"
        )
    };
    proves(&rules(true), &["moves = 1, positions = 2"]);
    proves(&rules(false), &["solvable = false, positions = 2"]);
}

#[test]
fn pairs_move_in_order_or_reversed() {
    let rules = |size: usize, start: &str, reverse: bool, goals: &str| {
        format!(
            "start = '{start}'
            board = {{ size = '{size}x1', lines = 'rows' }}
            pieces.hat = {{ labels = 'S F', moves = {{ type = 'pair', reverse = {reverse} }} }}
            win = [{goals}]"
        )
    };
    let goal = "{ position = '. . S F' }";
    proves(&rules(4, "S F . .", false, goal), &["best_play = 'a1+b1-c1+d1', positions = 2"]);
    proves(&rules(4, "S F . .", true, goal), &["solvable = false, positions = 2"]);
    let sorted = [
        "S S S S S F F F F F . .",
        "F F F F F S S S S S . .",
        ". . S S S S S F F F F F",
        ". . F F F F F S S S S S",
    ];
    let goals = sorted.map(|goal| format!("{{ position = '{goal}' }}")).join(", ");
    proves(
        &rules(12, "S F S F S F S F S F . .", false, &goals),
        &["moves = 5, solutions = 1, positions = 2772"],
    );
}

#[test]
fn blocks_move_whole() {
    let klotski = "start = 'V C C V  V C C V  V H H V  V s s V  s . . s'
        board = { size = '4x5', lines = ['rows', 'columns'] }
        pieces.C = { shape = '2x2', moves = 'step' }
        pieces.V = { shape = '1x2', moves = 'step' }
        pieces.H = { shape = '2x1', moves = 'step' }
        pieces.s = { moves = 'step' }
        win = { includes = { C = 'b1 c1 b2 c2' } }";
    proves(klotski, &["moves = 116, positions = 25955"]);
    let corner = "start = 'L . . .   L L . x'
        board = { size = '4x2', lines = ['rows', 'columns'] }
        pieces = { L = { shape = ['L .', 'L L'], moves = 'slide' }, x = {} }
        win = { includes = { L = 'b2 b1 c1' } }";
    proves(corner, &["moves = 1, positions = 2"]);
}
