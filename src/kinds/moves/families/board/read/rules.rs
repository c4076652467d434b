//! `[rules]`, and the conditions of `[[win]]`, `[[lose]]` and `[[forbid]]`.

use super::positions::{POSITION, all_pieces_named, cells, pieces_named, points_named};
use crate::engines::game::Outcome;
use crate::input::{Field, Key, Shape, Table, find_name, key};
use crate::kinds::moves::families::board::notation::PASS;
use crate::kinds::moves::families::board::rules::{
    Captures, Codes, Condition, Huff, Passing, Rules,
};
use crate::kinds::moves::families::board::state::EMPTY;

const MOST_CONDITIONS: usize = 1000;
/// A condition may list every point, so a large board is allowed fewer conditions.
const MOST_CONDITION_CELLS: usize = 100_000;
const MOST_PIECES: u64 = 10_000;
const NO_MOVE: &[&str] = &["loses", "wins", "draws"];
const CAPTURES: &[&str] = &["optional", "compulsory", "huff"];
const COUNTS: &[&str] = &["moves", "runs"];
const PASSES: &[&str] = &["never", "when-stuck", "always"];
const LISTS: [&str; 3] = ["win", "lose", "forbid"];

const HUFF_KEYS: &[Key] = &[
    key("piece", Shape::Text, "The piece that the opponent gets back."),
    key("up_to", Shape::Number, "No piece comes back if its owner already has this many."),
    key(
        "back_to",
        Shape::Words,
        "The piece comes back on the first of these points that is empty.",
    ),
];
pub const KEYS: &[Key] = &[
    key("no_move", Shape::Choice(NO_MOVE), "The result for a player who cannot move."),
    key("captures", Shape::Choice(CAPTURES), "Whether a player who can capture must do so."),
    key("huff", Shape::Table(HUFF_KEYS), "The penalty for declining a capture."),
    key("count", Shape::Choice(COUNTS), "Whether consecutive moves of one piece count as one."),
    key("alternate", Shape::Words, "The kinds that a lone player must move in turn."),
    key("pass", Shape::Choice(PASSES), "When a player may miss a turn."),
];
pub const CONDITION_KEYS: &[Key] = &[
    key("player", Shape::Text, "The only player to whom this applies."),
    key("position", POSITION, "The position is exactly this one."),
    key(
        "includes",
        Shape::Named(&Shape::Words),
        "These pieces are on these points. Other pieces may be anywhere.",
    ),
    key("reach", Shape::Words, "One of the player's pieces is on one of these points."),
    key("piece", Shape::Words, "The kinds or labels that count for `reach`."),
    key("row", Shape::Number, "The player has this many in a row on one line."),
    key("reduce_to", Shape::Number, "The opponent has at most this many pieces."),
    key("left", Shape::Number, "The player has exactly this many pieces on the board."),
    key("same_line", Shape::Words, "A piece of each of these two kinds is on one line."),
    key("when", Shape::Text, "This expression is true."),
];

/// Reports unknown keys even where the board is too broken for their values to be read.
pub fn check_keys(top: Table) {
    for item in LISTS.iter().filter_map(|list| top.get(list)).flat_map(Field::items) {
        item.table(CONDITION_KEYS);
    }
}

pub fn read(rules: &mut Rules, top: Table, options: Option<Table>) -> Option<()> {
    let optional = options.map_or(Some(()), |options| read_options(rules, options));
    let [wins, losses, forbidden] = LISTS.map(|list| {
        top.or(list, Vec::new(), |list| {
            let most = MOST_CONDITIONS.min(MOST_CONDITION_CELLS / rules.geometry.len());
            list.each_item(most, |item| condition(rules, item))
        })
    });
    (rules.wins, rules.losses, rules.forbidden) = (wins?, losses?, forbidden?);
    optional
}

fn read_options(rules: &mut Rules, table: Table) -> Option<()> {
    match rules.has_opponent() {
        true => table.refuse(&["count", "alternate"], "this is for one-player puzzles"),
        false => table.refuse(&["no_move", "pass"], "this is for two-player games"),
    }
    let no_move = table.or("no_move", Outcome::Loss, |field| {
        field.choice(NO_MOVE, &[Outcome::Loss, Outcome::Win, Outcome::Draw])
    });
    let passing = table.or("pass", Passing::Never, |field| passing(rules, field));
    let captures = captures(rules, table);
    let runs = table.or("count", false, |field| field.choice(COUNTS, &[false, true]));
    let alternation = table.or("alternate", Vec::new(), |field| {
        let turns = pieces_named(rules, field)?;
        if turns.len() < 2 {
            field.fail(
                "at least two kinds of piece are needed to take turns",
                "name two or more, in the order of their turns",
            )
        } else {
            Some(turns)
        }
    });
    (rules.no_move, rules.captures, rules.counts_runs, rules.alternation) =
        (no_move?, captures?, runs?, alternation?);
    if rules.has_opponent() {
        (rules.counts_runs, rules.alternation, rules.passing) = (false, Vec::new(), passing?);
    }
    Some(())
}

fn passing(rules: &Rules, field: Field) -> Option<Passing> {
    let passing = field.choice(PASSES, &[Passing::Never, Passing::WhenStuck, Passing::Always])?;
    let labels = rules.labels.iter().map(|label| &label.name);
    let names: Vec<&String> = rules.geometry.names.iter().chain(labels).collect();
    if passing != Passing::Never && find_name(&names, PASS).is_some() {
        let why = "a point or a piece is named `pass`, which is how passing is written";
        return field.fail(why, "rename it");
    }
    Some(passing)
}

fn captures(rules: &Rules, table: Table) -> Option<Captures> {
    let choice = table.or("captures", 0, |field| field.one_of(CAPTURES, "one of the choices"))?;
    if CAPTURES[choice] != "huff" {
        // A variant of a game may switch the huff off without being able to remove its table.
        if let Some(huff) = table.get("huff").filter(|huff| !huff.node().inherited) {
            return huff.fail(
                "this applies only with `captures = \"huff\"`",
                "set that, or remove `huff`",
            );
        }
        return Some(if choice == 0 { Captures::Optional } else { Captures::Compulsory });
    }
    let huff = table
        .require("huff", "{ piece = \"goose\", up_to = 15, back_to = \"d1 c1\" }")?
        .table(HUFF_KEYS)?;
    let code = huff.require("piece", "\"goose\"").and_then(|field| {
        let codes: Vec<_> = pieces_named(rules, field)?.into_iter().flat_map(Codes::iter).collect();
        match codes[..] {
            [code]
                if rules.kind_of(code).owner.is_some() && rules.kind_of(code).shape.is_empty() =>
            {
                Some(code)
            }
            _ => field.fail(
                "the piece that comes back must be a single label that belongs to one player",
                "name that label, in a two-player game",
            ),
        }
    });
    let up_to = huff.require("up_to", "15").and_then(|field| field.number(1..=MOST_PIECES));
    let back_to = huff.require("back_to", "\"d1 c1\"").and_then(|field| points_named(rules, field));
    Some(Captures::Huff(Huff { code: code?, up_to: up_to? as usize, back_to: back_to? }))
}

const BLOCKING: &str = "a player who cannot move already loses, so that needs no [[win]]";

fn condition(rules: &Rules, field: Field) -> Option<Condition> {
    let advice = if rules.has_opponent() { BLOCKING } else { "" };
    let table = field.table_advising(CONDITION_KEYS, advice)?;
    if !rules.has_opponent() && (table.has("player") || table.has("reduce_to")) {
        table.refuse(&["player", "reduce_to"], "this is for two-player games");
        return None;
    }
    if !table.has("reach") {
        table.refuse(&["piece"], "this goes only with `reach`");
    }
    if table.has("position") {
        table.refuse(&["includes"], "`position` already says where every piece is");
    }
    if rules.geometry.lines.is_empty() {
        table.refuse(&["row", "same_line"], "this needs `lines` in [board]");
    }
    let number =
        |key, least| table.optional(key, |field| Some(field.number(least..=MOST_PIECES)? as usize));
    let player = table.optional("player", |field| field.one_of(&rules.players, "a player"));
    let (row, reduce_to, left) = (number("row", 2), number("reduce_to", 0), number("left", 0));
    let fixed = table.get("position").or(table.get("includes")).map_or(Some(Vec::new()), |field| {
        let all = rules.geometry.points().zip(cells(rules, field)?);
        Some(all.filter(|&(_, code)| table.has("position") || code != EMPTY).collect())
    });
    let reach = table.optional("reach", |field| {
        let pieces = table.or("piece", rules.codes().collect::<Codes>(), |field| {
            let pieces = all_pieces_named(rules, field)?;
            let is_foreign =
                player.flatten().is_some_and(|player| !pieces.meets(rules.own[player]));
            if is_foreign {
                field.fail("this is not one of that player's pieces", "change `piece` or `player`")
            } else {
                Some(pieces)
            }
        });
        let mut points = points_named(rules, field)?;
        points.sort_unstable();
        Some((points, pieces?))
    });
    let same_line = table.optional("same_line", |field| match pieces_named(rules, field)?[..] {
        [only] => Some([only, only]),
        [first, second] => Some([first.min(second), first.max(second)]),
        _ => field.fail("this names more than two kinds of piece", "name one kind, or two"),
    });
    let when = table.optional("when", |field| rules.read_formula(field, false));
    let condition = Condition {
        player: player?,
        cells: fixed?,
        reach: reach?,
        row: row?,
        reduce_to: reduce_to?,
        left: left?,
        same_line: same_line?,
        when: when?,
    };
    if condition == (Condition { player: condition.player, ..Condition::default() }) {
        let keys =
            "`position`, `includes`, `reach`, `row`, `reduce_to`, `left`, `same_line` or `when`";
        let otherwise =
            if rules.has_opponent() { format!("; or remove it: {advice}") } else { String::new() };
        return field.fail("this has no condition", format!("add {keys}{otherwise}"));
    }
    Some(condition)
}
