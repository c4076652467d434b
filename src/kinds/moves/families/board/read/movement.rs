//! One item of a kind's `moves`.

use super::actions::{self, ALSO, ONTO};
use super::positions::{all_pieces_named, points_named};
use crate::boards::{DIRECTIONS, Layout, heading};
use crate::input::{Field, Key, Shape, key};
use crate::kinds::moves::families::board::notation::OFF;
use crate::kinds::moves::families::board::rules::{
    Capture, Chain, Codes, Effect, Gait, Movement, Onto, Rules,
};

const LONGEST_SPAN: u64 = 4096;
pub const TYPES: &[&str] = &[
    "step", "slide", "jump", "leap", "leave", "pair", "vault", "lift", "swap", "push", "flip",
    "remove",
];

/// How to write each chess piece, for an error message. They are not types of move, because the
/// name would not say whether the piece captures.
const CHESS: &[(&str, &str)] = &[
    ("king", r#""step", with "rows", "columns" and "diagonals" in the board's `lines`"#),
    ("queen", r#""slide", with "rows", "columns" and "diagonals" in the board's `lines`"#),
    (
        "rook",
        r#"{ type = "slide", directions = "up down left right" }, with "rows" and "columns" in the board's `lines`"#,
    ),
    (
        "bishop",
        r#"{ type = "slide", directions = "up-left up-right down-left down-right" }, with "diagonals" in the board's `lines`"#,
    ),
    ("knight", r#"{ type = "leap", by = [1, 2] }"#),
];

pub const KEYS: &[Key] = &[
    key("type", Shape::Choice(TYPES), "How the piece moves."),
    key("directions", Shape::Words, "The only directions in which it may go."),
    key(
        "capture",
        Shape::Either(&[Shape::Flag, Shape::Choice(&["only"])]),
        "Whether it may, or must, capture.",
    ),
    key(
        "line_of_fire",
        Shape::Flag,
        "Whether a slide may capture an enemy that has just moved across its path.",
    ),
    key("over", Shape::Words, "The kinds or labels that a jump or a vault may pass over."),
    key("span", Shape::Words, "How many pieces in a row it may pass over, or push."),
    key(
        "chain",
        Shape::Either(&[Shape::Flag, Shape::Choice(&["must"])]),
        "Whether the piece may, or must, keep jumping in the same move.",
    ),
    key("by", Shape::Words, "A leap's offset in x and y."),
    key("from", Shape::Words, "The points on which a piece may leave, flip or be removed."),
    key("reverse", Shape::Flag, "Whether the two pieces of a pair swap places as they move."),
    key("onto", Shape::Choice(ONTO), "What a piece that is lifted to another peg may rest on."),
    key("with", Shape::Words, "The kinds or labels that it may change places with."),
    key("anywhere", Shape::Flag, "Whether a swap may be with a piece that is not a neighbour."),
    key("what", Shape::Words, "The kinds or labels that it may push."),
    key("also", Shape::Choice(ALSO), "The other pieces that are turned over or removed with it."),
    key("when", Shape::Text, "What must be true for the move to be made."),
];

pub fn read(rules: &Rules, item: Field) -> Option<Movement> {
    let table = if item.is_table() { Some(item.table(KEYS)?) } else { None };
    let get = |key: &str| table.and_then(|table| table.get(key));
    let type_field = table.map_or(Some(item), |table| table.require("type", "\"step\""))?;
    if let [first, second, ..] = type_field.words()?[..]
        && TYPES.contains(&first)
    {
        let fix = match TYPES.contains(&second) {
            true => "list them separately, as in [\"step\", \"jump\"]".into(),
            false => {
                format!("give its options like this: {{ type = \"{first}\", directions = \"up\" }}")
            }
        };
        return type_field.fail("each string can name only one way of moving", fix);
    }
    if let Some((piece, spelling)) = CHESS.iter().find(|(piece, _)| type_field.is(piece)) {
        return type_field
            .fail(format!("`{piece}` is not a type of move"), format!("write {spelling}"));
    }
    let name = TYPES[type_field.one_of(TYPES, "a type of move")?];
    let anywhere = get("anywhere").map_or(Some(false), Field::flag)?;
    let options: &[&str] = match name {
        "step" => &["directions", "capture"],
        "slide" => &["directions", "capture", "line_of_fire"],
        "jump" => &["directions", "capture", "over", "span", "chain"],
        "leap" => &["directions", "capture", "by"],
        "leave" => &["from"],
        "pair" => &["reverse"],
        "vault" => &["directions", "capture", "over", "span"],
        "lift" => &["onto"],
        "swap" if anywhere => &["with", "anywhere"],
        "swap" => &["directions", "with", "anywhere"],
        "push" => &["directions", "what", "span"],
        _ if get("also").is_none() => &["from"],
        _ => &["directions", "also", "from"],
    };
    let foreign: Vec<&str> = KEYS[1..]
        .iter()
        .map(|key| key.name)
        .filter(|key| !options.contains(key) && *key != "when")
        .collect();
    table.inspect(|table| table.refuse(&foreign, &format!("this does not apply to `{name}`")));
    if !rules.pegs.is_empty() && name != "lift" {
        return item.fail("on pegs, a piece can only be lifted", "write `moves = [\"lift\"]`");
    }
    let is_free = matches!(name, "leap" | "leave" | "lift" | "flip" | "remove");
    if rules.geometry.lines.is_empty() && !is_free && !anywhere {
        return item.fail(
            format!("a `{name}` goes along lines, and the board has none"),
            "add `lines` to [board], as in [\"rows\", \"columns\", \"diagonals\"]",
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
            field.fail("the list of directions is empty", "name one, or remove the key")
        } else {
            Some(set)
        }
    });
    let capture = get("capture").map_or(Some(Capture::Never), |field| {
        degree(field, "only", [Capture::Never, Capture::May, Capture::Must])
    });
    let all: Codes = rules.codes().collect();
    let pieces = |key| get(key).map_or(Some(all), |field| all_pieces_named(rules, field));
    let span = || get("span").map_or(Some(vec![1]), spans);
    let when = get("when").map_or(Some(None), |field| rules.read_formula(field, true).map(Some));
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
            let usual = if capture.is_some_and(|capture| capture != Capture::Never) {
                rules.enemies
            } else {
                [all; 2]
            };
            let over =
                get("over").map_or(Some(usual), |over| Some([all_pieces_named(rules, over)?; 2]));
            let spans = span();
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
        "vault" => Gait::Vault { over: pieces("over")?, spans: span()? },
        "lift" => {
            actions::check_size(rules, item)?;
            Gait::Lift { onto: get("onto").map_or(Some(Onto::Any), |it| actions::onto(rules, it))? }
        }
        "swap" => {
            if anywhere {
                actions::check_size(rules, item)?;
            }
            Gait::Swap { with: pieces("with")?, anywhere }
        }
        "push" => Gait::Push { what: pieces("what")?, spans: span()? },
        "flip" | "remove" => Gait::InPlace {
            effect: if name == "flip" { Effect::Flip } else { Effect::Remove },
            areas: actions::areas(rules, get("also"), get("from"), directions?)?,
        },
        _ => Gait::Pair { reverse: flag("reverse")? },
    };
    let movement = Movement { gait, directions: directions?, capture: capture?, when: when? };
    let follows_lines = !get("also").is_some_and(|also| also.is("beyond"));
    get("directions")
        .filter(|_| follows_lines)
        .inspect(|&field| warn_of_closed_directions(rules, &movement, field));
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
        field.alternatives(1..=LONGEST_SPAN)?.into_iter().map(|span| span as usize).collect();
    spans.sort_unstable();
    spans.dedup();
    if spans.is_empty() {
        field.fail("the list of spans is empty, so no jump is possible", "give a number, such as 1")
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
        let lines = match *name {
            "up" | "down" => "\"columns\"",
            "left" | "right" => "\"rows\"",
            _ if name.contains('-') => "\"diagonals\"",
            _ => "a line",
        };
        field.warn(
            format!("no move on this board goes in the direction `{name}`"),
            format!("remove the direction, or add {lines} to the board's `lines`"),
        );
    }
}
