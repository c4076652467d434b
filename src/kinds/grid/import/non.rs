//! Nonograms in the `.non` format: `width`, `height`, `rows` and `columns`, and perhaps a `goal`
//! and credits. A line of `====` divides several in one file.

use std::sync::Arc;

use super::found::{FoundGrid, FoundGrids};
use super::html::unescaped;
use super::lines::{Line, comment, lines};
use crate::input::{Log, Source};
use crate::kinds::grid::picture::LONGEST_SIDE;

const NEEDED: [&str; 4] = ["width", "height", "rows", "columns"];
const COLOUR: &str = "this nonogram has colours, and only black and white ones can be imported";
const LEAVE_OUT: &str = "leave this nonogram out";

/// A line that starts with a key, and the lines of numbers or blank lines that follow it.
struct Entry<'a> {
    line: Line<'a>,
    key: String,
    value: &'a str,
    below: Vec<Line<'a>>,
}

pub fn recognises(text: &str) -> bool {
    let has = |key: &str| text.lines().any(|line| line.trim().eq_ignore_ascii_case(key));
    has("rows") && has("columns")
}

pub fn read(source: &Arc<Source>, log: &Log) -> FoundGrids {
    let all: Vec<Line> = lines(source, log).collect();
    let parts = all.split(|line| line.text.trim() == "====").take_while(|_| !log.is_full());
    FoundGrids { title: None, grids: parts.filter_map(|part| read_one(part, log)).collect() }
}

fn read_one(lines: &[Line], log: &Log) -> Option<FoundGrid> {
    let first = *lines.iter().find(|line| !line.text.trim().is_empty())?;
    let mut found = FoundGrid::new("nonogram", first.place(), String::new());
    let mut entries: Vec<Entry> = Vec::new();
    for &line in lines.iter().take_while(|_| !log.is_full()) {
        let text = line.text.trim();
        if let Some(words) = comment(text) {
            found.grid.comments.push(words.into());
        } else if text.starts_with(char::is_alphabetic) {
            let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let value = value.trim().trim_matches('"');
            entries.push(Entry { line, key: key.to_lowercase(), value, below: Vec::new() });
        } else if let Some(list) = entries.last_mut().filter(|it| NEEDED[2..].contains(&&*it.key)) {
            list.below.push(line);
        } else if !text.is_empty() {
            let fix = "put it under `rows` or `columns`, or remove it";
            line.error("this line belongs to no key", fix);
        }
    }
    for Entry { line, key, value, .. } in &entries {
        let text = unescaped(value);
        match key.as_str() {
            "width" | "height" | "rows" | "columns" | "goal" => {}
            "color" | "colour" => return line.fail(COLOUR, LEAVE_OUT),
            "title" if found.grid.name.is_none() => found.grid.name = Some(text),
            "catalogue" | "copyright" => found.credits.push(text),
            "by" => found.credits.push(format!("by {text}")),
            "license" => found.credits.push(format!("licence: {text}")),
            _ => found.grid.comments.push(line.text.trim().into()),
        }
    }
    let with_key = |key: &'static str| entries.iter().filter(move |entry| entry.key == key);
    if let Some(again) = NEEDED.into_iter().chain(["goal"]).find_map(|key| with_key(key).nth(1)) {
        let fix = "remove one, or put a line of ==== between two nonograms";
        return again.line.fail(format!("`{}` is given twice", again.key), fix);
    }
    let [width, height, rows, columns] = NEEDED.map(|key| {
        let fix = "give it `width`, `height`, `rows` and `columns`";
        with_key(key).next().or_else(|| first.fail(format!("this nonogram has no `{key}`"), fix))
    });
    let (width, height) = (read_length(width?)?, read_length(height?)?);
    let (rows, columns) = (read_lists(rows?, height)?, read_lists(columns?, width)?);
    let shaded =
        |lists: &[Vec<u16>]| lists.iter().flatten().map(|&run| u64::from(run)).sum::<u64>();
    let (across, down) = (shaded(&rows), shaded(&columns));
    if across != down {
        let message = format!(
            "the rows shade {across} cells and the columns {down}, so this has no solution"
        );
        first.warn(message, "look for a clue or a line that is missing");
    }
    found.grid.keys = keys(&rows, &columns);
    if let Some(goal) = with_key("goal").next() {
        found.grid.answer = Some(read_goal(goal, width, height)?);
    }
    Some(found)
}

pub fn keys(rows: &[Vec<u16>], columns: &[Vec<u16>]) -> String {
    format!("rows = {rows:?}\ncolumns = {columns:?}\n")
}

fn read_length(Entry { line, key, value, .. }: &Entry) -> Option<usize> {
    value.parse().ok().filter(|length| (1..=LONGEST_SIDE).contains(length)).or_else(|| {
        let fix = format!("write a number from 1 to the limit of {LONGEST_SIDE}");
        line.fail(format!("the {key} cannot be `{value}`"), fix)
    })
}

fn read_lists(entry: &Entry, count: usize) -> Option<Vec<Vec<u16>>> {
    let mut lines = entry.below.clone();
    let is_blank = |line: &Line| line.text.trim().is_empty();
    // A blank line is an empty row or column, unless there are enough lines without it.
    if lines.iter().filter(|line| !is_blank(line)).count() >= count {
        lines.retain(|line| !is_blank(line));
    }
    while lines.len() > count && lines.last().is_some_and(is_blank) {
        lines.pop();
    }
    if lines.len() != count {
        let message = format!("`{}` needs {count} lines, and has {}", entry.key, lines.len());
        return entry
            .line
            .fail(message, "check `width` and `height`, and write 0 for an empty line");
    }
    lines.into_iter().map(read_runs).collect()
}

fn read_runs(line: Line) -> Option<Vec<u16>> {
    if line.text.trim() == "0" {
        return Some(Vec::new());
    }
    let run = |word: &str| match word.parse() {
        Ok(length @ 1..) => Some(length),
        _ if word.strip_suffix(char::is_alphabetic).is_some_and(|it| it.parse::<u16>().is_ok()) => {
            line.fail(COLOUR, LEAVE_OUT)
        }
        _ => {
            line.fail(format!("`{word}` is not the length of a run"), "write lengths such as 3,1,2")
        }
    };
    line.text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(run).collect()
}

fn read_goal(Entry { line, value, .. }: &Entry, width: usize, height: usize) -> Option<String> {
    let signs: Vec<char> = value.chars().filter(|c| !c.is_whitespace()).collect();
    if signs.len() != width * height {
        let message =
            format!("the goal has {} cells, and the grid has {}", signs.len(), width * height);
        return line
            .fail(message, "give a 0 or a 1 for each cell on this one line, or remove the goal");
    }
    let inks = || signs.iter().filter(|&&sign| sign != '0');
    if inks().min() != inks().max() {
        return line.fail(
            "the goal has several colours, and only black and white can be imported",
            "write 1 for each shaded cell, or remove the goal",
        );
    }
    let shade = |&sign: &char| if sign == '0' { '.' } else { '#' };
    Some(signs.chunks(width).flat_map(|row| row.iter().map(shade).chain(['\n'])).collect())
}
