//! The `[pieces.NAME]` tables.

use super::positions::points_named;
use super::{actions, changes, movement, shape};
use crate::input::{Field, Key, Shape, Table, find_name, key};
use crate::kinds::moves::families::board::rules::{
    Capture, Code, Gait, Label, Movement, PieceKind, Rules,
};
use crate::kinds::moves::players::Players;

const MOST_KINDS: usize = 64;
const MOST_LABELS: usize = 255;
const MOST_MOVEMENTS: usize = 16;
const MOST_MOVEMENTS_IN_ALL: usize = 256;
const LARGEST_HAND: u64 = 4096;
const EITHER: &str = "either";

pub const KEYS: &[Key] = &[
    key("player", Shape::Text, "Its owner, or \"either\"."),
    key("labels", Shape::Words, "What its pieces are called in positions."),
    key("hand", Shape::Number, "How many there are to drop, those on the board included."),
    key("drop_on", Shape::Words, "The only points on which it may be dropped."),
    key("gravity", Shape::Flag, "Whether it is dropped down a column, as far as it can fall."),
    key("back", Shape::Words, "The kind that it becomes when it is turned over."),
    key("promote", Shape::Table(changes::PROMOTE_KEYS), "Where it is promoted, and to what."),
    key(
        "moves",
        Shape::Many(&Shape::Either(&[
            Shape::Choice(movement::TYPES),
            Shape::Table(movement::KEYS),
        ])),
        "Its ways of moving.",
    ),
    key("shape", Shape::Words, "A block's size, as in \"2x1\", or its picture."),
    key("look", Shape::Words, "How it is drawn, as in \"black rook\" or \"frog.svg\"."),
];

pub fn tables(top: Table<'_>) -> Option<Vec<Table<'_>>> {
    let Some(field) = top.get("pieces") else {
        return top
            .get("board")?
            .fail("the board has no pieces", "add a table such as [pieces.counter]");
    };
    let entries = field.entries()?;
    field.at_most(MOST_KINDS, entries.len(), "kinds")?;
    if entries.is_empty() {
        return field.fail("there is no kind of piece", "add a table such as [pieces.counter]");
    }
    let advice =
        "capturing and directions go in `moves`, as in { type = \"step\", capture = true }";
    let tables: Vec<_> = entries
        .into_iter()
        .map(|kind| if kind.is_misplaced() { None } else { kind.table_advising(KEYS, advice) })
        .collect();
    tables.into_iter().collect()
}

/// Reads the kinds of piece with their labels and owners. This comes first, because the other rules
/// refer to them.
pub fn name(tables: &[Table], players: &Players) -> Option<(Vec<PieceKind>, Vec<Label>)> {
    let (mut kinds, mut labels, mut sound) = (Vec::new(), Vec::<Label>::new(), true);
    for (index, &table) in tables.iter().enumerate() {
        let name = table.field().key();
        let field = table.get("labels").unwrap_or(table.field());
        let words = table.or("labels", vec![name], Field::words);
        let (Some(words), owner) =
            (words.and_then(|words| field.new_names(&words)), owner(table, &players.names))
        else {
            sound = false;
            continue;
        };
        let is_a_kind = |word: &String| {
            tables
                .iter()
                .any(|other| other.field().key() == word && (word != name || words.len() > 1))
        };
        if let Some(word) = words
            .iter()
            .find(|word| is_a_kind(word) || labels.iter().any(|label| label.name == **word))
        {
            return field.fail_at(
                word,
                format!("`{word}` already names other pieces"),
                "choose another label",
            );
        }
        if words.is_empty() {
            return field.fail("the list of labels is empty", "give one, or remove the key");
        }
        field.at_most(MOST_LABELS, labels.len() + words.len(), "labels")?;
        let codes =
            (labels.len()..labels.len() + words.len()).map(|label| label as Code + 1).collect();
        labels.extend(words.into_iter().map(|name| Label {
            number: name.parse().ok(),
            name,
            kind: index,
            back: None,
        }));
        kinds.push(PieceKind {
            name: name.into(),
            owner: owner.flatten(),
            codes,
            hand: 0,
            drop_on: Vec::new(),
            movements: Vec::new(),
            shape: Vec::new(),
            chutes: Vec::new(),
            promotion: None,
        });
    }
    sound.then_some((kinds, labels))
}

fn owner(table: Table, players: &[String]) -> Option<Option<usize>> {
    if players.is_empty() {
        let field = table.get("player");
        return field.map_or(Some(None), |field| {
            field.fail("this puzzle has no players", "add `players` at the top, or remove this")
        });
    }
    let likely = match find_name(players, table.field().key()) {
        Some(namesake) => format!("\"{}\"", players[namesake]),
        None => format!("\"{}\"` or `player = \"{}\"", players[0], players[1]),
    };
    let field = table.require("player", &likely)?;
    let names = [players, &[EITHER.into()]].concat();
    Some(Some(field.one_of(&names, "a player")?).filter(|&player| player < 2))
}

/// Reads what each kind does.
pub fn complete(rules: &mut Rules, tables: &[Table]) -> Option<()> {
    // With a wrong owner, claims would be read against rules that were never meant.
    let mut sound = tables.iter().all(|&table| owner(table, &rules.players).is_some());
    for (index, &table) in tables.iter().enumerate() {
        let hand = table.or("hand", 0, |hand| {
            if rules.kinds[index].codes.iter().count() > 1 {
                return hand.fail(
                    "only a kind with one label can be held in hand",
                    "make each label a kind of its own",
                );
            }
            hand.number(0..=LARGEST_HAND)
        });
        if hand == Some(0) {
            table.refuse(&["drop_on", "gravity"], "nothing is dropped without a `hand`");
        }
        let drop_on = table
            .or("drop_on", rules.geometry.points().collect(), |field| points_named(rules, field));
        let movements = table.or("moves", Vec::new(), |moves| {
            moves.each_item(MOST_MOVEMENTS, |item| movement::read(rules, item))
        });
        let shape =
            table.or("shape", Vec::new(), |field| shape::read(rules, &rules.kinds[index], field));
        let chutes = table.or("gravity", Vec::new(), |field| actions::chutes(rules, field));
        sound &= chutes.is_some();
        sound &= hand.is_some() && drop_on.is_some() && movements.is_some() && shape.is_some();
        let kind = &mut rules.kinds[index];
        (kind.hand, kind.drop_on) = (hand.unwrap_or(0) as u16, drop_on.unwrap_or_default());
        (kind.movements, kind.shape) = (movements.unwrap_or_default(), shape.unwrap_or_default());
        kind.chutes = chutes.unwrap_or_default();
        kind.drop_on.sort_unstable();
    }
    let moves = tables.iter().rev().find_map(|table| table.get("moves"));
    moves.map_or(Some(()), |moves| {
        moves.at_most(MOST_MOVEMENTS_IN_ALL, rules.movements().count(), "ways of moving in all")
    })?;
    let is_simple = |movement: &Movement| {
        matches!(movement.gait, Gait::Step | Gait::Slide { .. })
            && movement.capture == Capture::Never
    };
    let all_simple =
        rules.movements().all(is_simple) && rules.kinds.iter().all(|kind| kind.hand == 0);
    if let Some(shape) = tables
        .iter()
        .find_map(|table| table.get("shape"))
        .filter(|_| rules.has_shapes() && !all_simple)
    {
        return shape.fail(
            "in a puzzle with blocks, pieces can only step and slide",
            "remove every other move, capture and `hand`",
        );
    }
    sound.then_some(())
}
