//! Levels of Sokoban, from an `.xsb` file.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::budget::Budget;
use crate::input::{Fault, Log, Refusal, Source};
use crate::puzzle::{Importer, NewSet};

pub const IMPORTER: Importer = Importer {
    formats: "Sokoban levels (.xsb)",
    recognises: |source| levels(&source.text).0.iter().any(Level::looks_playable),
    read,
    recognises_binary: |_| false,
    read_binary: |_, _, _| None,
};

const SIGNS: &str = "#@+$*. -_";
const MOST_COLUMNS: usize = 26;
const MOST_ROWS: usize = 100;
/// Each level but the first changes the board, and a file may have only so many changes.
const MOST_LEVELS: usize = 100;

const PIECES: &str = r#"
[pieces.keeper]
look = "black disc"
moves = ["step", { type = "push", what = "box" }]

[pieces.box]
look = "grey square"
"#;

/// A row and a column, from the top left.
type Cell = (usize, usize);

struct Level<'a> {
    /// The line on which it starts.
    line: usize,
    rows: Vec<&'a str>,
    /// The lines of text that follow it.
    notes: Vec<&'a str>,
}

/// The levels, and the lines of text before the first.
fn levels(text: &str) -> (Vec<Level<'_>>, Vec<&str>) {
    let (mut levels, mut preface) = (Vec::<Level>::new(), Vec::new());
    for (row, line) in text.lines().map(str::trim_end).zip(1..) {
        let is_a_row = row.contains('#') && row.chars().all(|sign| SIGNS.contains(sign));
        match levels.last_mut() {
            Some(level) if is_a_row && level.line + level.rows.len() == line => {
                level.rows.push(row)
            }
            _ if is_a_row => levels.push(Level { line, rows: vec![row], notes: Vec::new() }),
            _ if row.is_empty() => {}
            Some(level) => level.notes.push(row),
            None => preface.push(row),
        }
    }
    (levels, preface)
}

fn comments(lines: &[&str]) -> String {
    let comment = |line: &&str| {
        format!("# {}\n", line.trim_start_matches([';', ' ']).replace(char::is_control, " "))
    };
    lines.iter().map(comment).collect()
}

fn read(source: &Arc<Source>, _: &Arc<Budget>, log: &Log) -> Option<NewSet> {
    let (levels, preface) = levels(&source.text);
    let (mut rules, mut claims) = (comments(&preface), Vec::new());
    for (level, number) in levels.iter().zip(1..) {
        let too_many = (format!("there are more than {MOST_LEVELS} levels"), "split the file");
        let keys = if number > MOST_LEVELS { Err(too_many) } else { level.keys() };
        let [start, size, without, goal] = match keys {
            Ok(keys) => keys,
            Err((why, fix)) => {
                log.push(Fault::in_file(&source.path, why, fix).on_line(Some(level.line)));
                if number > MOST_LEVELS { break } else { continue }
            }
        };
        let mut claim = format!("id = \"level{number}\"\n");
        // A start would have to fit the board of every level.
        match levels.len() {
            1 => rules += &format!("start = {start}\n\n"),
            _ => claim += &format!("ask = \"Level {number}.\"\nfrom = {start}\n"),
        }
        if number == 1 {
            rules += &format!(
                "[board]\nsize = {size}\nwithout = {without}\nlines = [\"rows\", \"columns\"]\n\
                 {PIECES}\n[[win]]\nincludes = {goal}\n"
            );
        } else {
            claim += &format!(
                "change.board.size = {size}\nchange.board.without = {without}\n\
                 change.win = [{{ includes = {goal} }}]\n"
            );
        }
        claims.push(claim + "solvable = true\n" + &comments(&level.notes));
    }
    (!log.has_errors()).then(|| NewSet { title: "Sokoban".into(), source: None, rules, claims })
}

impl Level<'_> {
    fn cells_with(&self, signs: &str) -> Vec<Cell> {
        let rows = self.rows.iter().enumerate();
        let cells = rows.flat_map(|(row, text)| {
            text.match_indices(|it| signs.contains(it)).map(move |it| (row, it.0))
        });
        cells.collect()
    }

    /// Other formats have walls and dots too, but no keeper or box.
    fn looks_playable(&self) -> bool {
        let has = |signs| !self.cells_with(signs).is_empty();
        has("@$") || (has("+") && has("*"))
    }

    /// The cells that the keeper could reach if there were no boxes.
    fn floor(&self, keeper: Cell) -> Result<BTreeSet<Cell>, Refusal> {
        let (mut floor, mut pending) = (BTreeSet::new(), vec![keeper]);
        while let Some((row, column)) = pending.pop() {
            match self.rows.get(row).and_then(|text| text.as_bytes().get(column)) {
                Some(b'#') => {}
                Some(_) if floor.insert((row, column)) => pending.extend([
                    (row.wrapping_sub(1), column),
                    (row + 1, column),
                    (row, column.wrapping_sub(1)),
                    (row, column + 1),
                ]),
                Some(_) => {}
                None => {
                    let fix =
                        "close the wall with `#`, and use no signs but # @ + $ * . and spaces";
                    return Err(("this level's wall has a gap".into(), fix));
                }
            }
        }
        Ok(floor)
    }

    /// The values of `start`, `size`, `without` and `includes`.
    fn keys(&self) -> Result<[String; 4], Refusal> {
        let [keepers, boxes, goals] = ["@+", "$*", ".+*"].map(|signs| self.cells_with(signs));
        let [keeper] = keepers[..] else {
            let why = format!("this level has {} keepers", keepers.len());
            return Err((why, "give it one `@`, or one `+` if the keeper is on a goal"));
        };
        let mut floor = self.floor(keeper)?;
        if boxes.is_empty() || boxes.len() != goals.len() {
            let why = format!("this level has {} box(es) and {} goal(s)", boxes.len(), goals.len());
            return Err((why, "give it a goal for each box, and at least one"));
        }
        // A box or a goal that is walled off is still part of the level.
        floor.extend(boxes.iter().chain(&goals));
        let bounds = |part: fn(&Cell) -> usize| {
            (floor.iter().map(part).min().unwrap_or(0), floor.iter().map(part).max().unwrap_or(0))
        };
        let ((top, bottom), (left, right)) = (bounds(|cell| cell.0), bounds(|cell| cell.1));
        let (columns, rows) = (right - left + 1, bottom - top + 1);
        if columns > MOST_COLUMNS || rows > MOST_ROWS {
            let why = format!("this level's floor is larger than {MOST_COLUMNS} by {MOST_ROWS}");
            return Err((why, "leave it out"));
        }
        let names = |cells: &[Cell]| {
            let name = |&(row, column): &Cell| {
                format!("{}{}", char::from(b'a' + (column - left) as u8), bottom - row + 1)
            };
            format!("\"{}\"", cells.iter().map(name).collect::<Vec<_>>().join(" "))
        };
        let all = (top..=bottom).flat_map(|row| (left..=right).map(move |column| (row, column)));
        let walls: Vec<Cell> = all.filter(|cell| !floor.contains(cell)).collect();
        Ok([
            format!("{{ keeper = {}, box = {} }}", names(&keepers), names(&boxes)),
            format!("\"{columns}x{rows}\""),
            names(&walls),
            format!("{{ box = {} }}", names(&goals)),
        ])
    }
}
