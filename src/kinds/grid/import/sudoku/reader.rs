//! Gathers a file's records into Sudokus, each with its name, its comments and its solution.

use std::mem::take;

use super::super::found::{FoundGrid, FoundGrids};
use super::super::lines::{Line, remark};
use super::blocks::{self, Row};
use super::looks::Damage;
use super::record::{Item, NAME_HEADINGS, Record, Splitter};
use super::signs::{LARGEST_SIDE, Sudoku, Typed, side_of};

/// A longer line is more likely to be a whole grid that has lost some cells.
const LONGEST_ROW: usize = 64;

/// The words that go with a grid.
#[derive(Default)]
struct Notes {
    name: Option<String>,
    comments: Vec<String>,
    credits: Vec<String>,
}

struct Entry<'a> {
    line: Line<'a>,
    puzzle: Sudoku,
    solution: Option<Sudoku>,
    notes: Notes,
}

#[derive(Default)]
pub struct Reader<'a> {
    title: Option<String>,
    entries: Vec<Entry<'a>>,
    /// Whether any grid has been met, even a faulty one.
    has_begun: bool,
    follows_gap: bool,
    /// Lines that may be the rows of a grid that is too large, each with its number of cells.
    wide_rows: Vec<(Line<'a>, usize)>,
    /// These three wait for the next grid.
    notes: Notes,
    texts: Vec<(Line<'a>, Vec<String>)>,
    rows: Vec<Row<'a>>,
}

impl<'a> Reader<'a> {
    pub fn add_comment(&mut self, text: &str, words: &str, is_sdk: bool) {
        // A comment between the rows of a grid does not end it.
        if self.rows.first().is_some_and(|row| self.rows.len().is_multiple_of(row.cells.len())) {
            self.end_rows();
        }
        let Notes { name, comments, credits } = &mut self.notes;
        let (tag, value) = text.split_at_checked(2).filter(|_| is_sdk).unwrap_or(("", words));
        let value = value.trim();
        match tag {
            _ if value.is_empty() => {}
            "#A" => credits.push(format!("by {value}")),
            "#S" | "#U" | "#B" => credits.push(value.into()),
            "#D" if name.is_none() => *name = Some(value.into()),
            "#C" | "#D" => comments.push(value.into()),
            "#L" => comments.push(format!("level: {value}")),
            "#N" => comments.push(format!("solutions: {value}")),
            "#H" => comments.push(format!("clues: {value}")),
            _ => comments.push(words.into()),
        }
    }

    pub fn add(&mut self, line: Line<'a>, record: Record, splitter: &mut Splitter) {
        let follows_gap = take(&mut self.follows_gap);
        match record {
            Record::Gap => self.follows_gap = true,
            Record::Ruling => self.follows_gap = follows_gap,
            // Some lists start with the number of their puzzles.
            Record::Row { cells, is_fields: false }
                if line.start == 0 && is_count(line, &cells) =>
            {
                self.notes.comments.push(cells.concat());
            }
            Record::Row { cells, is_fields } => {
                let width = self.rows.first().map_or(cells.len(), |row| row.cells.len());
                if follows_gap && width != cells.len() && self.rows.len().is_multiple_of(width) {
                    self.end_rows();
                }
                self.rows.push(Row { line, cells, is_fields, follows_gap });
            }
            Record::Text(fields) => {
                self.end_rows();
                if !self.has_begun {
                    let is_headings = fields.iter().filter(|it| !it.is_empty()).count() > 1
                        && fields.iter().all(|it| it.len() < 30);
                    splitter.headings = if is_headings { fields.clone() } else { Vec::new() };
                }
                self.texts.push((line, fields));
            }
            Record::Whole(items) => {
                self.end_rows();
                self.take_list_heading(&splitter.headings);
                self.add_whole(line, items);
            }
            Record::Damaged(damage) => {
                self.end_rows();
                self.take_list_heading(&splitter.headings);
                match damage {
                    Damage::Length(count) if count <= LONGEST_ROW => {
                        self.wide_rows.push((line, count));
                    }
                    _ => report(line, damage),
                }
            }
        }
    }

    /// Above a list, text is its title or the headings of its columns. Within one, it is a fault.
    fn take_list_heading(&mut self, headings: &[String]) {
        if std::mem::replace(&mut self.has_begun, true) {
            return self.refuse_texts();
        }
        let is_heading = |fields: &[String]| {
            fields == headings || ["puzzle", "puzzles", "quizzes"].contains(&&*joined(fields))
        };
        self.texts.pop_if(|(_, fields)| is_heading(fields));
        let mut texts = self.texts.drain(..).map(|(_, fields)| joined(&fields));
        self.title = texts.next();
        self.notes.comments.extend(texts);
    }

    fn refuse_texts(&mut self) {
        for (line, _) in self.texts.drain(..) {
            let fix = "give it all the cells of a puzzle, or start it with # to make it a comment";
            line.error("this line is neither a Sudoku nor the name of one", fix);
        }
    }

    fn add_whole(&mut self, line: Line<'a>, items: Vec<Item>) -> Option<()> {
        let (mut notes, mut grids) = (take(&mut self.notes), Vec::new());
        for item in items {
            match item {
                Item::Grid(cells) => grids
                    .push(Typed { side: side_of(cells.len())?, cells, lines: vec![line] }.read()?),
                Item::Note(heading, text) => {
                    let Some(text) = remark(&text) else { continue };
                    let is_name = heading.as_ref().map_or(grids.is_empty(), |it| {
                        NAME_HEADINGS.contains(&&*it.to_lowercase())
                    });
                    match heading {
                        _ if is_name && notes.name.is_none() => notes.name = Some(text),
                        Some(heading) => notes.comments.push(format!("{heading}: {text}")),
                        None => notes.comments.push(text),
                    }
                }
            }
        }
        grids.sort_by_key(Sudoku::is_full);
        let mut grids = grids.into_iter();
        let (puzzle, solution) = (grids.next()?, grids.next());
        if grids.next().is_some() || solution.as_ref().is_some_and(|it| !it.is_full()) {
            let fix = "put each puzzle on its own line; regions and saved games cannot be imported";
            return line
                .fail("this line has a further grid that is not the puzzle's solution", fix);
        }
        self.add_entry(Entry { line, puzzle, solution, notes });
        Some(())
    }

    pub fn end_rows(&mut self) {
        let rows = take(&mut self.rows);
        if rows.iter().all(Row::is_blank) {
            return;
        }
        let grids = blocks::grids(&rows).unwrap_or_default();
        // Headings such as A to I only label the columns.
        self.texts.pop_if(|(_, fields)| fields.len() > 3 && fields.iter().all(|it| it.len() == 1));
        let mut texts: Vec<String> =
            self.texts.drain(..).map(|(_, fields)| joined(&fields)).collect();
        // The text above the first grid is the title if it has two lines, or if it heads several grids.
        if !std::mem::replace(&mut self.has_begun, true)
            && !texts.is_empty()
            && texts.len().max(grids.len()) > 1
        {
            self.title = Some(texts.remove(0));
        }
        self.notes.name = self.notes.name.take().or_else(|| texts.pop());
        self.notes.comments.extend(texts);
        for typed in grids {
            let (line, notes) = (typed.lines[0], take(&mut self.notes));
            if let Some(puzzle) = typed.read() {
                self.add_entry(Entry { line, puzzle, solution: None, notes });
            }
        }
    }

    /// A full grid straight after a puzzle whose givens it keeps is that puzzle's solution.
    fn add_entry(&mut self, entry: Entry<'a>) {
        let is_open = |last: &&mut Entry| {
            last.solution.is_none()
                && entry.solution.is_none()
                && entry.puzzle.completes(&last.puzzle)
        };
        if let Some(last) = self.entries.last_mut().filter(is_open) {
            let Notes { name, comments, credits } = entry.notes;
            last.solution = Some(entry.puzzle);
            last.notes.comments.extend(name.into_iter().chain(comments).chain(credits));
            return;
        }
        if entry.puzzle.is_full() {
            let fix = "if it is a solution, put it straight after its puzzle, and check that it keeps the givens";
            entry.line.warn("this grid has no empty cell, but is imported as a puzzle", fix);
        }
        self.entries.push(entry);
    }

    pub fn finish(mut self) -> FoundGrids {
        self.end_rows();
        self.refuse_texts();
        self.wide_rows.chunk_by(|one, other| one.1 == other.1).for_each(report_wide);
        if let Some(Entry { notes, .. }) = self.entries.last_mut() {
            notes.comments.extend(self.notes.name.into_iter().chain(self.notes.comments));
            notes.credits.extend(self.notes.credits);
        }
        let found = |Entry { line, puzzle, solution, notes }: Entry| {
            let mut found = FoundGrid::new("sudoku", line.place(), puzzle.keys(solution.as_ref()));
            found.grid.answer = solution.map(|solution| solution.picture());
            (found.grid.name, found.grid.comments, found.credits) =
                (notes.name, notes.comments, notes.credits);
            found
        };
        FoundGrids { title: self.title, grids: self.entries.into_iter().map(found).collect() }
    }
}

/// Whether the first line of a file is a number that counts the lines after it.
fn is_count(line: Line, cells: &[String]) -> bool {
    let others =
        line.place().source.text.lines().skip(1).filter(|it| !it.trim().is_empty()).count();
    cells.concat() == others.to_string()
}

fn joined(fields: &[String]) -> String {
    fields.iter().filter(|field| !field.is_empty()).cloned().collect::<Vec<_>>().join(", ")
}

/// The rows are all of one length. If they make whole squares, the fault is the size of those.
fn report_wide(rows: &[(Line, usize)]) {
    let (first, side) = rows[0];
    if side > LARGEST_SIDE && rows.len().is_multiple_of(side) {
        let message = format!(
            "this Sudoku is {side} by {side}, and the largest is {LARGEST_SIDE} by {LARGEST_SIDE}"
        );
        first.error(message, "remove it, or give a smaller grid");
    } else {
        rows.iter().for_each(|&(line, count)| report(line, Damage::Length(count)));
    }
}

fn report(line: Line, damage: Damage) {
    let as_text = "format the column as text before you paste the puzzles in, or write `.` for empty cells; then save the file again";
    match damage {
        Damage::Rounded => line.error("a spreadsheet has taken this Sudoku for a number and rounded it, so most of its digits are lost", as_text),
        Damage::LostZeros(count) => line.error(
            format!("this Sudoku has {count} digits and needs 81; a spreadsheet may have dropped its leading zeros"),
            as_text,
        ),
        Damage::Length(count) => line.error(
            format!("this Sudoku has {count} cells, which is not a size that a Sudoku can have"),
            "give a 9 by 9 grid exactly 81 cells, with `.` or 0 for an empty one; head a column of numbers that are not cells `id` or `rating`",
        ),
    }
}
