//! The `[cutting]` table.

use super::alike::Congruent;
use super::fitting::Conditions;
use super::remade::Remade;
use crate::input::{Field, Key, Table};
use crate::kinds::model::forms::division::form::Division;
use crate::kinds::model::forms::division::polyomino::{TURNING, Turning};
use crate::kinds::model::forms::division::region::{self, Region, read_picture};
use crate::kinds::model::forms::division::rule::PieceRule;
use crate::kinds::model::forms::form::{Form, keys};
use crate::kinds::model::forms::measure::{read_capped_span, read_span};

const MOST_PIECES_TO_FIT: usize = 8;
const MOST_SHAPES_TO_MAKE: usize = 4;

pub const KEYS: &[Key] = keys![
    region::SIZE,
    region::WITHOUT,
    region::SHAPE,
    region::CHEQUERED,
    TURNING,
    key("pieces", Shape::Words, "How many pieces there are: a number or a range."),
    key(
        "into",
        Shape::Text,
        "A picture of what the pieces must make. Without it they must be alike."
    ),
    key("in_each", Shape::Number, "How many pieces make each separate shape of `into`."),
];

pub fn read(table: Table) -> Option<Box<dyn Form>> {
    let region = Region::read(table)?;
    let turning = table.or("turning", Turning::OVER, Turning::read);
    let most = if table.has("into") { MOST_PIECES_TO_FIT } else { region.squares.len() };
    let pieces = table.require("pieces", "4").and_then(|field| match most < region.squares.len() {
        true => read_capped_span(field, 1..=most),
        false => read_span(field, 1..=most),
    });
    let rule: Box<dyn PieceRule> = match table.get("into") {
        Some(field) => {
            let in_each = table.optional("in_each", |it| it.number(1..=most as u64));
            let conditions =
                Conditions { turning: turning?, in_each: in_each?.map(|it| it as usize) };
            Box::new(Remade::new(target(field, &region)?, conditions))
        }
        None => {
            table.refuse(&["in_each"], "this goes only with `into`");
            Box::new(Congruent(turning?))
        }
    };
    Some(Box::new(Division { region, pieces: pieces?, rule }))
}

fn target(field: Field, region: &Region) -> Option<Region> {
    let target = Region::new(&read_picture(field)?, region.is_chequered);
    if !(target.marks.is_empty() && region.marks.is_empty()) {
        let fix = "write only `#` and `.` in `shape` and `into`";
        return field.fail("marks have no meaning when the pieces are fitted together again", fix);
    }
    let parts = target.ground.all().parts(&target.neighbours).count();
    field.at_most(MOST_SHAPES_TO_MAKE, parts, "separate shapes")?;
    match (target.squares.len(), region.squares.len()) {
        (made, cut) if made == cut => Some(target),
        (made, cut) => field.fail(
            format!("this has {made} squares, and the shape that is cut has {cut}"),
            "give them the same area",
        ),
    }
}
