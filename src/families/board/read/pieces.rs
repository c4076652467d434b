//! The `[pieces.NAME]` tables.

use super::geometry::{dimensions, picture_rows};
use super::positions::{pieces_named, points_named};
use crate::families::Players;
use crate::families::board::geometry::{DIRECTIONS, Layout, heading};
use crate::families::board::notation::OFF;
use crate::families::board::rules::{
    Capture, Chain, Code, Codes, Gait, Kind, Label, Movement, Rules,
};
use crate::input::{Field, Key, Shape, Table, key};

const MOST_KINDS: usize = 64;
const MOST_LABELS: usize = 255;
const MOST_MOVEMENTS: usize = 16;
const LARGEST_HAND: u64 = 4096;
const EITHER: &str = "either";
const TYPES: &[&str] = &["step", "slide", "jump", "leap", "leave", "pair"];

const MOVE_KEYS: &[Key] = &[
    key("type", Shape::Choice(TYPES), "How the piece goes."),
    key("directions", Shape::Words, "The only directions in which it may go."),
    key(
        "capture",
        Shape::Either(&[Shape::Flag, Shape::Choice(&["only"])]),
        "Whether it may, or must, capture.",
    ),
    key(
        "line_of_fire",
        Shape::Flag,
        "A slide may capture an enemy that has just crossed its reach.",
    ),
    key("over", Shape::Words, "The kinds or labels that a jump may pass over."),
    key("span", Shape::Words, "How many pieces in a row a jump may pass over."),
    key(
        "chain",
        Shape::Either(&[Shape::Flag, Shape::Choice(&["must"])]),
        "Whether a jump may, or must, go on.",
    ),
    key("by", Shape::Words, "A leap's offset in x and y."),
    key("from", Shape::Words, "The points from which a piece may leave the board."),
    key("reverse", Shape::Flag, "A pair changes its order as it moves."),
];
pub const KEYS: &[Key] = &[
    key("player", Shape::Text, "Its owner, or \"either\"."),
    key("labels", Shape::Words, "What its pieces are called in positions."),
    key("hand", Shape::Number, "How many there are to drop, those on the board included."),
    key("drop_on", Shape::Words, "The only points on which it may be dropped."),
    key(
        "moves",
        Shape::Many(&Shape::Either(&[Shape::Choice(TYPES), Shape::Table(MOVE_KEYS)])),
        "Its ways of moving.",
    ),
    key("shape", Shape::Words, "A block's size, as in \"2x1\", or its picture."),
    key("look", Shape::Words, "Its tone and figure in diagrams, as in \"black rook\"."),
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
    let tables: Vec<_> = entries
        .into_iter()
        .map(|kind| if kind.is_misplaced() { None } else { kind.table(KEYS) })
        .collect();
    tables.into_iter().collect()
}

/// The kinds with their labels and owners, which all else refers to.
pub fn name(tables: &[Table], players: &Players) -> Option<(Vec<Kind>, Vec<Label>)> {
    let (mut kinds, mut labels, mut sound) = (Vec::new(), Vec::<Label>::new(), true);
    for (index, &table) in tables.iter().enumerate() {
        let name = table.field().key();
        let field = table.get("labels").unwrap_or(table.field());
        let words = table.or("labels", vec![name], Field::words);
        let (Some(words), owner) =
            (words.and_then(|words| field.new_names(&words)), owner(table, players))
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
            return field.fail("this names no label", "give one, or remove the key");
        }
        field.at_most(MOST_LABELS, labels.len() + words.len(), "labels")?;
        let codes =
            (labels.len()..labels.len() + words.len()).map(|label| label as Code + 1).collect();
        labels.extend(words.into_iter().map(|name| Label { name, kind: index }));
        kinds.push(Kind {
            name: name.into(),
            owner: owner.flatten(),
            codes,
            hand: 0,
            drop_on: Vec::new(),
            movements: Vec::new(),
            shape: Vec::new(),
        });
    }
    sound.then_some((kinds, labels))
}

fn owner(table: Table, players: &Players) -> Option<Option<usize>> {
    if !players.are_two() {
        let field = table.get("player");
        return field.map_or(Some(None), |field| {
            field.fail("this puzzle has no players", "add `players` at the top, or remove this")
        });
    }
    let field = table.require("player", &format!("\"{}\"", players.names[0]))?;
    let names = [&players.names[..], &[EITHER.into()]].concat();
    Some(Some(field.one_of(&names, "a player")?).filter(|&player| player < 2))
}

/// Reads what each kind does.
pub fn complete(rules: &mut Rules, tables: &[Table]) -> Option<()> {
    let mut sound = true;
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
            table.refuse(&["drop_on"], "nothing is dropped without a `hand`");
        }
        let drop_on = table
            .or("drop_on", rules.geometry.points().collect(), |field| points_named(rules, field));
        let movements = table.or("moves", Vec::new(), |moves| {
            moves.each_item(MOST_MOVEMENTS, |item| movement(rules, item))
        });
        let shape = table.or("shape", Vec::new(), |field| shape(rules, field));
        sound &= hand.is_some() && drop_on.is_some() && movements.is_some() && shape.is_some();
        let kind = &mut rules.kinds[index];
        (kind.hand, kind.drop_on) = (hand.unwrap_or(0) as u16, drop_on.unwrap_or_default());
        (kind.movements, kind.shape) = (movements.unwrap_or_default(), shape.unwrap_or_default());
        kind.drop_on.sort_unstable();
    }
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
            "where there are blocks, pieces only step and slide",
            "remove every other move, capture and `hand`",
        );
    }
    sound.then_some(())
}

fn shape(rules: &Rules, field: Field) -> Option<Vec<(f64, f64)>> {
    if !rules.geometry.is_grid() {
        return field.fail(
            "blocks need a board from `size` or `picture`",
            "change the board, or remove `shape`",
        );
    }
    let cells: Vec<(usize, usize)> = if !field.is_list()
        && field.text()?.trim_start().starts_with(|c: char| c.is_ascii_digit())
    {
        let (columns, rows) = dimensions(field)?;
        (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect()
    } else {
        let rows = picture_rows(field)?;
        let filled = |row: usize| {
            rows[row]
                .iter()
                .enumerate()
                .filter(|(_, word)| **word != ".")
                .map(move |(column, _)| (row, column))
        };
        (0..rows.len()).flat_map(filled).collect()
    };
    let [first, rest @ ..] = &cells[..] else {
        return field.fail("this block has no cell", "write it like \"2x1\"");
    };
    Some(
        rest.iter()
            .map(|&(row, column)| (column as f64 - first.1 as f64, first.0 as f64 - row as f64))
            .collect(),
    )
}

fn movement(rules: &Rules, item: Field) -> Option<Movement> {
    let table = if item.is_table() { Some(item.table(MOVE_KEYS)?) } else { None };
    let get = |key: &str| table.and_then(|table| table.get(key));
    let type_field = table.map_or(Some(item), |table| table.require("type", "\"step\""))?;
    if let [first, _, ..] = type_field.words()?[..]
        && TYPES.contains(&first)
    {
        return type_field.fail(
            "one string is one way of moving",
            "list them apart, as in [\"step\", \"jump\"]",
        );
    }
    let name = TYPES[type_field.one_of(TYPES, "a type of move")?];
    let options: &[&str] = match name {
        "step" => &["directions", "capture"],
        "slide" => &["directions", "capture", "line_of_fire"],
        "jump" => &["directions", "capture", "over", "span", "chain"],
        "leap" => &["directions", "capture", "by"],
        "leave" => &["from"],
        _ => &["reverse"],
    };
    let foreign: Vec<&str> =
        MOVE_KEYS[1..].iter().map(|key| key.name).filter(|key| !options.contains(key)).collect();
    table.inspect(|table| table.refuse(&foreign, &format!("this does not apply to `{name}`")));
    if rules.geometry.lines.is_empty() && !matches!(name, "leap" | "leave") {
        return item.fail(
            format!("a `{name}` goes along lines, and the board has none"),
            "add `lines` to [board], as in [\"rows\", \"columns\"]",
        );
    }
    let required = |key: &str, example: &str| {
        get(key).or_else(|| {
            item.fail(
                format!("a `{name}` needs `{key}`"),
                format!("write `{{ type = \"{name}\", {key} = {example} }}`"),
            )
        })
    };
    let flag = |key: &str| get(key).map_or(Some(false), Field::flag);
    let directions = get("directions").map_or(Some(u16::MAX), |field| {
        let named = field.each_word(|word| {
            field.name_in(&word.replace(['–', '_'], "-"), DIRECTIONS, "a direction")
        })?;
        let set = named.into_iter().fold(0, |set, bit| set | 1 << bit);
        if set == 0 {
            field.fail("this names no direction", "name one, or remove the key")
        } else {
            Some(set)
        }
    });
    let capture = get("capture").map_or(Some(Capture::Never), |field| {
        degree(field, "only", [Capture::Never, Capture::May, Capture::Must])
    });
    let gait = match name {
        "step" => Gait::Step,
        "slide" => {
            let line_of_fire = flag("line_of_fire")?;
            if line_of_fire && (capture? == Capture::Never || !rules.has_opponent()) {
                return get("line_of_fire")?.fail(
                    "this needs a capturing slide in a two-player game",
                    "add `capture = true`, or remove it",
                );
            }
            Gait::Slide { line_of_fire }
        }
        "jump" => {
            let all: Codes = rules.codes().collect();
            let usual = if capture.is_some_and(|capture| capture != Capture::Never) {
                rules.enemies
            } else {
                [all; 2]
            };
            let over = get("over").map_or(Some(usual), |over| {
                Some([pieces_named(rules, over)?.into_iter().flat_map(Codes::iter).collect(); 2])
            });
            let spans = get("span").map_or(Some(vec![1]), spans);
            let chain = get("chain").map_or(Some(Chain::Never), |field| {
                degree(field, "must", [Chain::Never, Chain::May, Chain::Must])
            });
            Gait::Jump { over: over?, spans: spans?, chain: chain? }
        }
        "leap" => Gait::Leap { offsets: offsets(rules, required("by", "[1, 2]")?)? },
        "leave" if rules.geometry.names.iter().any(|point| point.eq_ignore_ascii_case(OFF)) => {
            return item.fail(
                "a point is named `off`, which is how leaving the board is written",
                "rename the point",
            );
        }
        "leave" => Gait::Leave { from: points_named(rules, required("from", "\"a3 b3\"")?)? },
        _ if rules.has_line_of_fire() => {
            return item
                .fail("a pair cannot move in a game with a line of fire", "remove one of the two");
        }
        _ => Gait::Pair { reverse: flag("reverse")? },
    };
    let movement = Movement { gait, directions: directions?, capture: capture? };
    get("directions").inspect(|&field| warn_of_closed_directions(rules, &movement, field));
    Some(movement)
}

/// `false`, `true`, or the word for "always".
fn degree<T: Copy>(field: Field, always: &str, degrees: [T; 3]) -> Option<T> {
    match field.node().is_flag() {
        true => Some(degrees[usize::from(field.flag()?)]),
        false => field.choice(&["false", "true", always], &degrees),
    }
}

fn spans(field: Field) -> Option<Vec<usize>> {
    let mut spans: Vec<usize> =
        field.numbers(1..=LARGEST_HAND)?.into_iter().map(|span| span as usize).collect();
    spans.sort_unstable();
    spans.dedup();
    if spans.is_empty() {
        field.fail("this allows no jump", "give a number, such as 1")
    } else {
        Some(spans)
    }
}

fn offsets(rules: &Rules, field: Field) -> Option<Vec<(f64, f64)>> {
    if rules.geometry.layout == Layout::Ring {
        return field.fail("a ring has no x and y to leap by", "use `step` or `jump`");
    }
    let [a, b] = field.each_word(|word| field.decimal_in(word, -1e6..=1e6))?[..] else {
        return field.fail("expected two numbers", "write it like [1, 2]");
    };
    let mut offsets = Vec::new();
    for (x, y) in [(a.abs(), b.abs()), (b.abs(), a.abs())] {
        for offset in [(x, y), (-x, y), (x, -y), (-x, -y)] {
            offsets.extend((heading(offset) != 0 && !offsets.contains(&offset)).then_some(offset));
        }
    }
    if offsets.is_empty() {
        field.fail("this leap goes nowhere", "write it like [1, 2]")
    } else {
        Some(offsets)
    }
}

fn warn_of_closed_directions(rules: &Rules, movement: &Movement, field: Field) {
    let geometry = &rules.geometry;
    let offered = match &movement.gait {
        Gait::Leap { offsets } => offsets.iter().fold(0, |set, &offset| set | heading(offset)),
        _ => geometry
            .points()
            .flat_map(|point| geometry.rays(point, u16::MAX))
            .fold(0, |set, ray| set | ray.heading),
    };
    for (_, name) in DIRECTIONS
        .iter()
        .enumerate()
        .filter(|(bit, _)| (movement.directions & !offered) >> bit & 1 == 1)
    {
        field.warn(
            format!("nothing on this board leads `{name}`"),
            "remove the direction, or add the lines",
        );
    }
}
