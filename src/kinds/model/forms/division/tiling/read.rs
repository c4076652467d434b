//! The `[tiling]` table.

use std::collections::BTreeMap;

use super::stock::Stock;
use crate::input::{Field, Key, Shape, Table, key};
use crate::kinds::model::forms::division::form::Division;
use crate::kinds::model::forms::division::polyomino::{Polyomino, Square, TURNING, Turning};
use crate::kinds::model::forms::division::region::{self, PLAIN, Region, read_picture};
use crate::kinds::model::forms::form::{Form, keys};
use crate::kinds::model::forms::measure::{Span, read_capped_span, read_span};

const MOST_PIECES: usize = 256;
const LARGEST_POLYOMINO: usize = 9;
const LARGEST_SQUARE: usize = 16;
const LIGHT: &str = "o";
const HOW_OFTEN: &[&str] = &["once", "at most once", "any"];

const PIECE_KEYS: &[Key] = &[
    key("shape", Shape::Text, "A picture, with # for a square and . for a gap."),
    key("count", Shape::Words, "How many are used: a number, a range, or \"any\"."),
];
pub const KEYS: &[Key] = keys![
    region::SIZE,
    region::WITHOUT,
    region::SHAPE,
    region::CHEQUERED,
    TURNING,
    key(
        "pieces",
        Shape::Named(&Shape::Either(&[Shape::Text, Shape::Table(PIECE_KEYS)])),
        "A picture of each piece."
    ),
    key("polyominoes", Shape::Words, "Adds every piece of this area, or of a range of areas."),
    key("squares", Shape::Words, "Adds a square piece with each side in this range."),
    key("each_piece", Shape::Choice(HOW_OFTEN), "How often a piece with no `count` is used."),
    key("count", Shape::Words, "How many pieces are used in all: a number or a range."),
];

pub fn read(table: Table) -> Option<Box<dyn Form>> {
    let region = Region::read(table)?;
    let area = region.squares.len();
    let turning = table.or("turning", Turning::OVER, Turning::read)?;
    let usual =
        table.or("each_piece", (1, 1), |it| it.choice(HOW_OFTEN, &[(1, 1), (0, 1), (0, area)]));
    let usual = usual.map(|(least, most)| least..=most)?;
    let pieces = table.or("count", 1..=area, |field| read_span(field, 1..=area));
    let areas =
        table.optional("polyominoes", |field| read_capped_span(field, 1..=LARGEST_POLYOMINO));
    let sides = table.optional("squares", |field| read_capped_span(field, 1..=LARGEST_SQUARE));
    let polyominoes = areas?.into_iter().flatten().flat_map(|area| Polyomino::all(area, turning));
    let squares = sides?.into_iter().flatten().map(|side| Polyomino::square(side as i32));
    let coloured = |shape: Polyomino| match region.is_chequered {
        true => shape.chequered().to_vec(),
        false => vec![shape],
    };
    let shapes = polyominoes.chain(squares).flat_map(coloured);
    let mut uses: BTreeMap<_, _> = shapes.map(|it| (it.standard(turning), usual.clone())).collect();
    let mut shown: Vec<Polyomino> = uses.keys().cloned().collect();
    let listed = table.or("pieces", Vec::new(), Field::entries)?;
    table.field().at_most(MOST_PIECES, listed.len(), "pieces")?;
    for field in listed {
        let (shape, count) = piece(field, &region, &usual)?;
        if uses.insert(shape.standard(turning), count).is_some() {
            let fix = "give it once, with a count, as in `{ shape = \"##\", count = 2 }`";
            return field.fail("there is already a piece of this shape", fix);
        }
        shown.push(shape);
    }
    if uses.is_empty() {
        return table
            .field()
            .fail("there are no pieces", "add `pieces`, `polyominoes` or `squares`");
    }
    let rule = Box::new(Stock::new(uses, &shown, turning));
    Some(Box::new(Division { region, pieces: pieces?, rule }))
}

fn piece(field: Field, region: &Region, usual: &Span) -> Option<(Polyomino, Span)> {
    let (shape, count) = if field.is_table() {
        let table = field.table(PIECE_KEYS)?;
        let count = table.or("count", usual.clone(), |it| read_span(it, 0..=region.squares.len()));
        (table.require("shape", "\"##/#.\"")?, count?)
    } else {
        (field, usual.clone())
    };
    let picture = read_picture(shape)?;
    let is_known = |word: &str| word == PLAIN || (region.is_chequered && word == LIGHT);
    if let Some(&(_, word)) = picture.iter().find(|it| !is_known(it.1)) {
        let fix = "write `#` for a square and `.` for a gap; in a chequered puzzle, `#` is dark and `o` is light";
        return shape.fail_at(word, format!("`{word}` is not part of a piece"), fix);
    }
    let outline = Region::new(&picture, false);
    if outline.ground.all().parts(&outline.neighbours).count() > 1 {
        return shape.fail("this piece is not in one part", "join its squares by their sides");
    }
    let coloured = |&(square, word): &(Square, &str)| Square {
        is_dark: region.is_chequered && word == PLAIN,
        ..square
    };
    let piece = Polyomino::new(picture.iter().map(coloured));
    if region.is_chequered && !piece.chequered().contains(&piece) {
        return shape
            .fail("this piece is not chequered", "write `#` and `o` by turns, for dark and light");
    }
    Some((piece, count))
}
