//! A FEN on each line, which may be followed by a stipulation or by the operations of EPD.
//! The line may be a row of a spreadsheet, with the FEN in its first cell.

use std::sync::Arc;

use super::record::{Record, is_placement, lines};
use crate::input::{Fault, Log, Place, Source};
use crate::kinds::chess::stipulation::Stipulation;

const SEPARATORS: [char; 3] = [',', '\t', ';'];

fn first_word(line: &str) -> &str {
    line.trim_start_matches('"').split([' ', '\t', ';', ',', '"']).next().unwrap_or_default()
}

pub fn recognises(text: &str) -> bool {
    text.lines().map(first_word).any(is_placement)
}

pub fn read(source: &Arc<Source>, log: &Log) -> Vec<Record> {
    let mut records = Vec::new();
    let mut comments = Vec::new();
    for place in lines(source) {
        let first = first_word(place.text());
        if first.matches('/').count() < 3 || first.contains(':') {
            comments.push(place.text().trim_start_matches(['#', '%', ';', ' ']).to_owned());
            continue;
        }
        let mut record = record(&place, log);
        record.may_hide_stipulation |= comments.iter().any(|it| speaks_of_mate(it));
        record.comments.splice(0..0, comments.drain(..));
        records.push(record);
    }
    records.last_mut().into_iter().for_each(|last| last.comments.append(&mut comments));
    let mut unread =
        records.iter().filter(|it| it.stipulation.is_none() && it.may_hide_stipulation);
    if let Some(first) = unread.next() {
        let message = format!(
            "no stipulation could be read in the words beside {} position(s), so the shortest mate \
             is looked for; this is the first",
            1 + unread.count()
        );
        let fix = "if the words give one, put it after the FEN in a cell of its own, as in `#3`";
        log.push(Fault::at(&first.place, message, fix).into_warning());
    }
    records
}

fn speaks_of_mate(text: &str) -> bool {
    text.contains('#') || text.to_lowercase().contains("mate")
}

/// The FEN at the start of the text, and the words after it.
fn split_fen(text: &str) -> (String, String) {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_field = |&(index, word): &(usize, &&str)| match index {
        0 => true,
        1 => word.len() == 1,
        2 => word.chars().all(|c| "KQkq-".contains(c)),
        3 => *word == "-" || word.len() == 2 && word.ends_with(['3', '6']),
        _ => index < 6 && word.parse::<u32>().is_ok(),
    };
    let (fen, rest) = words.split_at(words.iter().enumerate().take_while(is_field).count());
    (fen.join(" "), rest.join(" "))
}

/// A line of EPD is one cell, since its operations may have commas and tabs of their own.
fn cells(line: &str) -> Vec<String> {
    let mut is_quoted = false;
    let separator = line.char_indices().find(|&(_, c)| {
        is_quoted ^= c == '"';
        !is_quoted && SEPARATORS.contains(&c)
    });
    let separator = match separator {
        Some((_, c)) if line.starts_with('"') => c,
        None if line.starts_with('"') => ',',
        Some((at, c)) if c != ';' && split_fen(&line[..at]).1.is_empty() => c,
        _ => return vec![line.into()],
    };
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false);
    let mut row = csv::StringRecord::new();
    match builder.from_reader(line.as_bytes()).read_record(&mut row) {
        Ok(true) => row.iter().map(String::from).collect(),
        _ => vec![line.into()],
    }
}

/// Parts the text at each semicolon that is not in quotes.
fn operations(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = text.split(move |c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    });
    parts.map(str::trim)
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}

fn record(place: &Place, log: &Log) -> Record {
    let cells = cells(place.text());
    let mut parts = cells.iter().flat_map(|cell| operations(cell)).peekable();
    let (mut fen, mut first) = split_fen(parts.next().unwrap_or_default());
    // Each field of the FEN may have a cell of its own.
    let is_spread = !fen.contains(' ');
    while is_spread && first.is_empty() {
        let (longer, rest) = split_fen(&format!("{fen} {}", parts.peek().unwrap_or(&"")));
        if longer == fen {
            break;
        }
        (fen, first) = (longer, rest);
        parts.next();
    }
    let mut record = Record::new(place.clone(), &fen);
    let operations: Vec<&str> = parts.map(unquoted).collect();
    for operation in [&*first].into_iter().chain(operations).filter(|it| !it.is_empty()) {
        let (code, operand) = operation.split_once(' ').unwrap_or((operation, ""));
        let operand = operand.trim().trim_matches('"');
        let stipulation = match code {
            "dm" => Stipulation::parse(&format!("#{operand}")),
            "bm" => Stipulation::parse(operand),
            _ => Stipulation::parse(operation),
        };
        match code {
            _ if stipulation.is_some() => {
                if record.stipulation.is_some_and(|earlier| Some(earlier) != stipulation) {
                    let message = format!("`{operation}` is a second, different stipulation");
                    log.push(Fault::at(place, message, "remove one of the two"));
                }
                record.stipulation = stipulation;
            }
            _ if code == "dm" || code.contains('#') || code == "bm" && operand.starts_with('#') => {
                let fix =
                    "give the side to move a mate in 1 to 60, as in `dm 3`, or remove the line";
                log.push(Fault::at(
                    place,
                    format!("`{operation}` is not a stipulation that can be checked"),
                    fix,
                ));
            }
            "bm" => {
                record.keys = operand
                    .split([' ', ','])
                    .filter(|it| !it.is_empty())
                    .map(String::from)
                    .collect()
            }
            "id" => record.source = Some(operand.into()),
            _ => {
                let is_comment = matches!(code.as_bytes(), [b'c', b'0'..=b'9']);
                record.may_hide_stipulation |= !is_comment || speaks_of_mate(operand);
                record.comments.push(operation.into());
            }
        }
    }
    record
}
