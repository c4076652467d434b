//! From a file's tables to checked rules.

mod actions;
mod changes;
mod combinations;
mod lines;
mod movement;
mod pegs;
mod pieces;
mod positions;
mod rules;
mod shape;

pub use positions::{claim_state, turn};

use super::game::Board;
use super::rules::{Captures, Codes, Passing, Rules};
use super::scene::Appearance;
use crate::engines::game::Outcome;
use crate::input::{Key, Root, Shape, Table, key};
use crate::kinds::moves::players::Players;
use positions::POSITION;

const CONDITIONS: Shape = Shape::Many(&Shape::Table(rules::CONDITION_KEYS));

pub const RULE_KEYS: &[Key] = &[
    key("start", POSITION, "The opening position; by default an empty board."),
    key("board", Shape::Table(pegs::BOARD_KEYS), "The points, and the lines that join them."),
    key("pieces", Shape::Named(&Shape::Table(pieces::KEYS)), "The kinds of piece, by name."),
    key("rules", Shape::Table(rules::KEYS), "The rules that apply to every move."),
    key("win", CONDITIONS, "A way to win."),
    key("lose", CONDITIONS, "A way to lose."),
    key("forbid", CONDITIONS, "A condition that must not hold after any move."),
];
pub const POSITION_KEYS: &[Key] = &[
    key("from", POSITION, "The position."),
    key("in_hand", Shape::Named(&Shape::Number), "How many of each kind are still to be dropped."),
    key("next", Shape::Text, "Which kind moves next, where kinds alternate."),
];

pub fn read(top: Table, players: &Players, root: &Root) -> Option<Board> {
    let board = top.get("board")?.table(pegs::BOARD_KEYS);
    let kinds = pieces::tables(top);
    let named = kinds.as_deref().and_then(|kinds| pieces::name(kinds, players));
    let labels = named.as_ref().map_or(1, |(_, labels)| labels.len());
    let geometry = board.and_then(|board| pegs::read_board(board, labels));
    let options = top.optional("rules", |field| field.table(rules::KEYS));
    let (Some((geometry, pegs)), Some((named_kinds, labels))) = (geometry, named) else {
        rules::check_keys(top);
        return None;
    };
    let mut rules = Rules {
        players: players.names.clone(),
        geometry,
        kinds: named_kinds,
        labels,
        own: Default::default(),
        enemies: Default::default(),
        no_move: Outcome::Loss,
        captures: Captures::Optional,
        counts_runs: false,
        alternation: Vec::new(),
        wins: Vec::new(),
        losses: Vec::new(),
        forbidden: Vec::new(),
        passing: Passing::Never,
        pegs,
    };
    let owned_by_other_than = |player| {
        rules.codes().filter(|&code| rules.kind_of(code).owner != Some(player)).collect::<Codes>()
    };
    let sides = [owned_by_other_than(1), owned_by_other_than(0)];
    (rules.own, rules.enemies) = match players.are_two() {
        true => (sides, [sides[1], sides[0]]),
        false => ([sides[0], Codes::default()], [sides[0], Codes::default()]),
    };

    let (board, kinds) = (board?, kinds?);
    let changed = changes::read(&mut rules, &kinds);
    let moved = pieces::complete(&mut rules, &kinds).and(changed);
    let ruled = options.and_then(|options| rules::read(&mut rules, top, options));
    let start = positions::start(&rules, top, players.first);
    let appearance = Appearance::read(&rules, board, &kinds, root);
    moved.and(ruled).and(lines::check_journeys(&rules, board))?;
    combinations::check(&rules, top, &kinds)?;
    lines::warn_of_stranded_points(&rules, board);
    Some(Board::new(rules, start?, appearance?))
}
