//! Sudokus as one line each, as blocks of rows (`.sdk`, `.ss`), or as a spreadsheet's CSV.

mod blocks;
mod looks;
mod reader;
mod record;
mod signs;

use std::sync::Arc;

use super::found::{FoundGrids, has_extension};
use super::lines::{Line, comment, lines};
use crate::input::{Log, Source};
use reader::Reader;
use record::{Record, Splitter};

/// The sections of a SadMan file that hold a player's progress.
const PROGRESS: [&str; 4] = ["state", "pencilmarks", "colours", "colors"];

pub fn recognises(text: &str) -> bool {
    let (mut splitter, mut start, mut rows) = (Splitter::new(text), 0, 0);
    text.split('\n').any(|line| {
        let at = start;
        start += line.len() + 1;
        if at < splitter.end || (comment(line).is_some() && !line.starts_with(';')) {
            return false;
        }
        match splitter.record(line, at) {
            Record::Whole(_) | Record::Damaged(_) => return true,
            // A crossword has letters too, but seldom these sizes.
            Record::Row { cells, .. } => {
                let has_digit =
                    cells.iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
                rows += usize::from(has_digit || [16, 25].contains(&cells.len()));
            }
            _ => {}
        }
        rows >= 3
    })
}

pub fn read(source: &Arc<Source>, log: &Log) -> FoundGrids {
    let has_line = |start: &str| source.text.lines().any(|line| line.starts_with(start));
    let is_sdk =
        has_extension(source, &["sdk"]) || has_line("[Puzzle]") || has_line("#A") && has_line("#D");
    // A spreadsheet with a blank first column starts its lines as comments do.
    let has_margin = source.text.lines().all(|line| line.is_empty() || line.starts_with(';'));
    let mut reader = Reader::default();
    let (mut splitter, mut is_progress) = (Splitter::new(&source.text), false);
    for line in lines(source, log) {
        let text = line.text.trim();
        if line.start < splitter.end || (line.start == 0 && text.starts_with("sep=")) {
            continue;
        }
        if let Some(name) =
            text.strip_prefix('[').and_then(|it| it.strip_suffix(']')).filter(|_| is_sdk)
        {
            reader.end_rows();
            is_progress = start_section(line, name);
        } else if let Some(words) = comment(text).filter(|_| !text.starts_with(';')) {
            reader.add_comment(text, words, is_sdk);
        } else if !is_progress {
            match (splitter.record(line.text, line.start), comment(text)) {
                (record @ Record::Row { is_fields: true, .. }, _) => {
                    reader.add(line, record, &mut splitter)
                }
                (_, Some(words)) if !has_margin => {
                    splitter.end = 0;
                    reader.add_comment(text, words, false);
                }
                (record, _) => reader.add(line, record, &mut splitter),
            }
        }
    }
    reader.finish()
}

/// Says whether the lines of the section are to be passed over.
fn start_section(line: Line, name: &str) -> bool {
    let lower = name.to_lowercase();
    if PROGRESS.contains(&lower.as_str()) {
        let message = format!("[{name}] holds a player's progress, which is not imported");
        line.warn(message, "remove the section, or accept this");
    } else if ["puzzle", "solution"].contains(&lower.as_str()) {
        return false;
    } else {
        line.error(
            format!("the section [{name}] cannot be imported"),
            "remove it, if the puzzle is an ordinary Sudoku without it",
        );
    }
    true
}
