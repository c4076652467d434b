//! The genres that puzz.link shares with us, and how each one's clues become our keys.

use super::super::non;
use super::body::{Body, Clue, Refusal, digit, gap, neighbours, unexpected};
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::picture;

type Keys = Result<String, Refusal>;

pub struct Shared {
    pub genre: &'static str,
    /// What an address may call it.
    pub names: &'static [&'static str],
    pub decode: fn(&mut Body) -> Keys,
}

const fn shared(
    genre: &'static str,
    names: &'static [&'static str],
    decode: fn(&mut Body) -> Keys,
) -> Shared {
    Shared { genre, names, decode }
}

pub const SHARED: &[Shared] = &[
    shared("akari", &["akari", "lightup", "bijutsukan"], akari),
    shared("bridges", &["hashi", "hashikake", "bridges"], bridges),
    shared("fillomino", &["fillomino"], fillomino),
    shared("futoshiki", &["minarism"], futoshiki),
    shared("hitori", &["hitori"], hitori),
    shared("kakuro", &["kakuro"], kakuro),
    shared("masyu", &["masyu", "mashu", "pearl"], masyu),
    shared("nonogram", &["nonogram"], nonogram),
    shared("nurikabe", &["nurikabe"], |body| numbered_cells(body, Hidden::Written("?"))),
    shared("shikaku", &["shikaku"], |body| numbered_cells(body, Hidden::Refused)),
    shared("skyscrapers", &["skyscrapers", "skyscraper", "building"], skyscrapers),
    shared("slitherlink", &["slither", "slitherlink"], slitherlink),
    shared("star-battle", &["starbattle"], star_battle),
    shared("sudoku", &["sudoku"], sudoku),
    shared("suguru", &["suguru"], suguru),
    shared("tents", &["tents"], tents),
];

/// What becomes of a clue that is shown as `?`.
#[derive(Clone, Copy)]
enum Hidden {
    Written(&'static str),
    /// It rules out no solution.
    Dropped,
    Refused,
}

fn refuse_if(is_there: bool, feature: &str) -> Result<(), Refusal> {
    if is_there { Err(Refusal::Has(feature.into())) } else { Ok(()) }
}

fn signs(body: &mut Body, clues: &[Clue], hidden: Hidden) -> Result<Vec<String>, Refusal> {
    let sign = |clue: &Clue| match (clue, hidden) {
        (Clue::None, _) => Ok(".".into()),
        (Clue::Number(number), _) => Ok(number.to_string()),
        (Clue::Hidden, Hidden::Written(sign)) => Ok(sign.into()),
        (Clue::Hidden, Hidden::Dropped) => {
            body.has_dropped_question_marks = true;
            Ok(".".into())
        }
        (Clue::Hidden, Hidden::Refused) => Err(Refusal::Has("a clue that is a `?`".into())),
    };
    clues.iter().map(sign).collect()
}

fn clues_key(body: &mut Body, clues: &[Clue], hidden: Hidden) -> Keys {
    Ok(picture::key("clues", &Cells { size: body.size, items: signs(body, clues, hidden)? }))
}

/// A number or nothing for each cell. Our pictures would take a 0 for an empty cell.
fn positive_numbers(body: &mut Body) -> Result<Vec<Clue>, Refusal> {
    let clues = body.numbers(body.size.area())?;
    refuse_if(clues.contains(&Clue::Number(0)), "a clue of 0")?;
    Ok(clues)
}

fn numbered_cells(body: &mut Body, hidden: Hidden) -> Keys {
    let clues = positive_numbers(body)?;
    clues_key(body, &clues, hidden)
}

/// Clues outside the frame, for keys with these names and lengths.
fn side_keys(body: &mut Body, sides: &[(&str, usize)]) -> Keys {
    let clues = body.numbers(sides.iter().map(|side| side.1).sum())?;
    let mut signs = signs(body, &clues, Hidden::Dropped)?.into_iter();
    let key = |&(name, length): &(&str, usize)| {
        format!("{name} = \"{}\"\n", signs.by_ref().take(length).collect::<Vec<_>>().join(" "))
    };
    Ok(sides.iter().map(key).collect())
}

fn akari(body: &mut Body) -> Keys {
    let clues = body.small_numbers()?;
    clues_key(body, &clues, Hidden::Written("#"))
}

fn bridges(body: &mut Body) -> Keys {
    let (size, clues) = (body.size, positive_numbers(body)?);
    let are_islands = |pair: [Cell; 2]| pair.iter().all(|&it| clues[size.index(it)] != Clue::None);
    // There they can be joined, and here they cannot.
    refuse_if(neighbours(size).any(are_islands), "islands that touch")?;
    clues_key(body, &clues, Hidden::Refused)
}

fn fillomino(body: &mut Body) -> Keys {
    let keys = numbered_cells(body, Hidden::Dropped)?;
    refuse_if(!body.is_finished() && body.walls()?.contains(&true), "given borders")?;
    Ok(keys)
}

/// Minarism is Futoshiki if it has only signs. Each says whether the earlier cell is the smaller.
fn futoshiki(body: &mut Body) -> Keys {
    let size = body.size;
    let is_smaller = body.items(neighbours(size).count(), |sign, _| match sign {
        'g' | 'h' => Ok(vec![Some(sign == 'g')]),
        'i'..='z' => Ok(gap(sign, 'i', None)),
        '0'..='9' | 'a'..='f' | '-' | '.' => {
            Err(Refusal::Has("a difference between two cells".into()))
        }
        _ => Err(unexpected(sign)),
    })?;
    let spread = Size { rows: 2 * size.rows - 1, columns: 2 * size.columns - 1 };
    let is_cell = |at: Cell| at.row.is_multiple_of(2) && at.column.is_multiple_of(2);
    let mut picture = Cells::from_fn(spread, |at| if is_cell(at) { '.' } else { ' ' });
    for ([one, other], is_smaller) in neighbours(size).zip(is_smaller) {
        let between = Cell { row: one.row + other.row, column: one.column + other.column };
        let signs = if one.row == other.row { ['>', '<'] } else { ['v', '^'] };
        picture[between] = is_smaller.map_or(' ', |is_smaller| signs[usize::from(is_smaller)]);
    }
    Ok(picture::key("clues", &picture))
}

fn hitori(body: &mut Body) -> Keys {
    let numbers = body.cells(|sign, body| match sign {
        '.' | '%' | '@' => Err(Refusal::Has("a cell with no number".into())),
        '-' => Ok(vec![body.number(2, 36)?]),
        _ => Ok(vec![digit(sign, 36)?]),
    })?;
    Ok(picture::key("clues", &numbers))
}

/// The address leaves out the top row and the left column. Their totals come last, one for each
/// white cell beside them.
fn kakuro(body: &mut Body) -> Keys {
    let total = |sign: char| match sign {
        '0' | '-' => Ok(String::new()),
        'A'..='Z' => Ok((digit(sign.to_ascii_lowercase(), 36)? + 10).to_string()),
        _ => Ok(digit(sign, 20)?.to_string()),
    };
    let shaded = |down: String, across: String| {
        if down.is_empty() && across.is_empty() { "#".into() } else { format!("{down}\\{across}") }
    };
    let inner = body.cells(|sign, body| match sign {
        'k'..='z' => Ok(gap(sign, 'k', ".".to_owned())),
        '.' => Ok(vec!["#".to_owned()]),
        _ => Ok(vec![shaded(total(sign)?, total(body.sign()?)?)]),
    })?;
    let size = inner.size;
    let outer = Size { rows: size.rows + 1, columns: size.columns + 1 };
    let mut picture = Cells::from_fn(outer, |_| "#".to_owned());
    for (cell, sign) in inner.iter() {
        picture[Cell { row: cell.row + 1, column: cell.column + 1 }] = sign.clone();
    }
    for Cell { column, .. } in size.row(0).filter(|&cell| inner[cell] == ".") {
        picture[Cell { row: 0, column: column + 1 }] = shaded(total(body.sign()?)?, String::new());
    }
    for Cell { row, .. } in size.column(0).filter(|&cell| inner[cell] == ".") {
        picture[Cell { row: row + 1, column: 0 }] = shaded(String::new(), total(body.sign()?)?);
    }
    Ok(picture::key("clues", &picture))
}

/// Three cells to a sign, as the digits of a number in base 3.
fn masyu(body: &mut Body) -> Keys {
    let pearls = body.cells(|sign, _| {
        let value = usize::from(digit(sign, 27)?);
        Ok([9, 3, 1].map(|place| ['.', 'W', 'B'][value / place % 3]).to_vec())
    })?;
    Ok(picture::key("clues", &pearls))
}

/// Each column and then each row has room for the most runs that could fit, and lists its last first.
fn nonogram(body: &mut Body) -> Keys {
    let Size { rows, columns } = body.size;
    let (down, across) = (rows.div_ceil(2), columns.div_ceil(2));
    let clues = body.numbers(columns * down + rows * across)?;
    refuse_if(clues.contains(&Clue::Hidden), "a clue that is a `?`")?;
    let run = |clue: &Clue| if let Clue::Number(run @ 1..) = *clue { Some(run) } else { None };
    let lists = |clues: &[Clue], room| -> Vec<Vec<u16>> {
        clues.chunks(room).map(|line| line.iter().rev().filter_map(run).collect()).collect()
    };
    let (of_columns, of_rows) = clues.split_at(columns * down);
    Ok(non::keys(&lists(of_rows, across), &lists(of_columns, down)))
}

fn skyscrapers(body: &mut Body) -> Keys {
    let Size { rows, columns } = body.size;
    refuse_if(rows != columns, "a grid that is not square")?;
    let sides = side_keys(body, &["top", "bottom", "left", "right"].map(|name| (name, rows)))?;
    Ok(if body.is_finished() { sides } else { sides + &numbered_cells(body, Hidden::Dropped)? })
}

fn slitherlink(body: &mut Body) -> Keys {
    let clues = body.small_numbers()?;
    clues_key(body, &clues, Hidden::Dropped)
}

fn star_battle(body: &mut Body) -> Keys {
    let mut stars: u16 = 0;
    loop {
        match body.sign()? {
            '/' => {
                return Ok(
                    format!("stars = {stars}\n") + &picture::key("regions", &body.regions()?)
                );
            }
            sign => stars = stars.saturating_mul(10).saturating_add(digit(sign, 10)?),
        }
    }
}

fn sudoku(body: &mut Body) -> Keys {
    let Size { rows, columns } = body.size;
    let has_our_boxes = rows == columns && [4, 6, 9, 16, 25].contains(&rows);
    refuse_if(!has_our_boxes, "a size other than 4, 6, 9, 16 or 25 cells square")?;
    numbered_cells(body, Hidden::Dropped)
}

fn suguru(body: &mut Body) -> Keys {
    let keys = picture::key("regions", &body.regions()?) + &numbered_cells(body, Hidden::Dropped)?;
    let has_holes = !body.is_finished() && body.bits(body.size.area())?.contains(&true);
    refuse_if(has_holes, "cells that are in no region")?;
    Ok(keys)
}

/// `0` to `h` is a tree and then so many empty cells, and `i` to `z` is a gap.
fn tents(body: &mut Body) -> Keys {
    let counts = side_keys(body, &[("columns", body.size.columns), ("rows", body.size.rows)])?;
    let trees = body.cells(|sign, _| match sign {
        'i'..='z' => Ok(gap(sign, 'i', '.')),
        _ => Ok([vec!['T'], vec!['.'; digit(sign, 18)?.into()]].concat()),
    })?;
    Ok(picture::key("clues", &trees) + &counts)
}
