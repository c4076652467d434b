//! The CSV of the Lichess puzzle database: an id, a FEN, moves, a rating, and more.

use std::sync::Arc;

use cozy_chess::{Board, Color};

use super::record::{Record, is_placement};
use crate::engines::chess::{after, is_mate};
use crate::input::{Fault, Log, Sheet, SheetCell, Source, without_thousands};
use crate::kinds::chess::letters::Letters;
use crate::kinds::chess::notation::{self, Reading};
use crate::kinds::chess::position::{Flaw, Setup};
use crate::kinds::chess::stipulation::Stipulation;

/// The least rating of each grade after the first.
const RATINGS: [u32; 4] = [1000, 1400, 1800, 2200];

/// The first columns of the database, which are taken in this order if there is no header.
const COLUMNS: [&str; 4] = ["PuzzleId", "FEN", "Moves", "Rating"];

/// A header may be respelt, as in `Puzzle ID` or `puzzle_id`.
fn is_called(header: &str, name: &str) -> bool {
    header.replace([' ', '_', '-'], "").eq_ignore_ascii_case(name)
}

pub fn recognises(text: &str) -> bool {
    let is_row = |line: &str| {
        let cells: Vec<_> =
            line.split([',', ';', '\t']).map(|it| it.trim_matches(['"', ' '])).collect();
        let has = |name: &&str| cells.iter().any(|cell| is_called(cell, name));
        let second = cells.get(1).and_then(|cell| cell.split(' ').next());
        COLUMNS[1..3].iter().all(has) || cells.len() > 2 && second.is_some_and(is_placement)
    };
    text.lines().take(10).any(is_row)
}

pub fn read(source: &Arc<Source>, log: &Log) -> Vec<Record> {
    let rows =
        Sheet::parse(source).map_err(|fault| log.push(fault)).map_or(Vec::new(), |it| it.rows);
    let find = |row: &[SheetCell], name: &str| row.iter().position(|it| is_called(&it.text, name));
    let header = rows.iter().take(10).position(|row| find(row, "FEN").is_some());
    let columns = match header {
        Some(header) => COLUMNS.map(|name| find(&rows[header], name)),
        None => [0, 1, 2, 3].map(Some),
    };
    let (mut records, mut others) = (Vec::new(), Vec::new());
    for row in rows[header.map_or(0, |it| it + 1)..].iter().take_while(|_| !log.is_full()) {
        let [id, fen, moves, rating] =
            columns.map(|at| at.and_then(|at| row.get(at)).map_or("", |it| &it.text));
        let (place, moves) = (&row[0].place, moves.split_whitespace().collect::<Vec<_>>());
        match replay(fen, &moves).and_then(|boards| Ok((boards, grade(rating)?))) {
            Err(Flaw(message, fix)) => log.push(Fault::at(place, message, fix)),
            // The first move is the opponent's, and leads to the problem.
            Ok((boards, grade))
                if moves.len().is_multiple_of(2) && boards.last().is_some_and(is_mate) =>
            {
                records.push(Record {
                    stipulation: Stipulation::parse(&format!("#{}", moves.len() / 2)),
                    keys: vec![moves[1].into()],
                    source: (!id.is_empty()).then(|| format!("Lichess puzzle {id}")),
                    grade,
                    ..Record::new(place.clone(), &boards[0].to_string())
                });
            }
            Ok(_) => others.push(place.clone()),
        }
    }
    if let Some(first) = others.first() {
        let message = format!(
            "{} puzzle(s) do not end in mate, and are left out; this is the first",
            others.len()
        );
        log.push(
            Fault::at(first, message, "nothing is needed, since only mates can be proved")
                .into_warning(),
        );
    }
    records
}

/// The position after each move.
fn replay(fen: &str, moves: &[&str]) -> Result<Vec<Board>, Flaw> {
    let setup = Setup::from_fen(fen)?;
    let mut board = setup.position(setup.mover.unwrap_or(Color::White))?.board;
    let play = |word: &&str| match notation::read(&board, word, &Letters::default()) {
        Reading::Legal(played) => {
            board = after(&board, played);
            Ok(board.clone())
        }
        _ => {
            Err(Flaw(format!("`{word}` is not a legal move"), "mend the row, or remove it".into()))
        }
    };
    moves.iter().map(play).collect()
}

fn grade(rating: &str) -> Result<Option<u8>, Flaw> {
    // A spreadsheet may add decimal places. Three zeros are not taken so, as they may be thousands.
    let places = [".0", ".00", ",0", ",00"];
    let whole = places.into_iter().find_map(|it| rating.strip_suffix(it)).unwrap_or(rating);
    match without_thousands(whole).as_deref().unwrap_or(whole).parse::<u32>() {
        Ok(rating) => Ok(Some(1 + RATINGS.partition_point(|&least| least <= rating) as u8)),
        Err(_) if rating.is_empty() => Ok(None),
        Err(_) => Err(Flaw(format!("`{rating}` is not a rating"), "write it like 1450".into())),
    }
}
