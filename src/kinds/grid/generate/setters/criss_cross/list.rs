//! An author's list of answers, with their clues and themes.

use std::collections::BTreeMap;
use std::path::Path;

use crate::input::{Fault, Log, Place, Sheet, SheetCell, Source};
use crate::kinds::grid::lattice::Spelling;
use crate::kinds::grid::puzzle::LONGEST_GRID_TITLE;

/// What may stand between an answer and its clue in a list that was typed.
const DIVIDERS: [&str; 5] = [":", " - ", " – ", " — ", "="];
/// The headings of the answers, the clues and the themes, in the singular.
const HEADINGS: [&[&str]; 3] = [
    &["answer", "word", "term", "solution", "entry", "entries"],
    &["clue", "definition", "question", "hint", "meaning"],
    &["theme", "topic", "title", "puzzle", "category"],
];

pub struct Answer {
    pub spelling: Spelling,
    /// It may be empty.
    pub clue: String,
    pub place: Place,
}

pub struct Theme {
    pub title: Option<String>,
    /// In the order of the alphabet, so that the order of the rows changes nothing.
    pub answers: Vec<Answer>,
}

pub struct List {
    pub title: Option<String>,
    pub themes: Vec<Theme>,
}

/// Which column has the answers, which the clues, and which the themes.
type Columns = (usize, Option<usize>, Option<usize>);

impl List {
    pub fn read(path: &Path, log: &Log) -> Option<Self> {
        let sheet = Sheet::read(path).and_then(with_typed_dividers);
        let Sheet { mut titles, mut rows } = sheet.map_err(|fault| log.push(fault)).ok()?;
        titles.extend(title_of_one_column(&mut rows, log));
        let columns = match headed_columns(&rows[0]).filter(|_| rows.len() > 1) {
            Some(columns) => {
                let headings = rows.remove(0);
                warn_of_unused(&headings, columns, log);
                let last = headings.iter().rposition(|cell| !cell.text.is_empty());
                check_is_blank(&rows, |at| Some(at) > last).map(|()| columns)
            }
            None => guessed_columns(&rows).inspect(|&it| warn_of_guess(&rows, it, log)),
        };
        let columns = columns.map_err(|fault| log.push(fault)).ok()?;
        let themes = themes(&rows, columns, log);
        for cell in titles.iter().filter(|cell| !cell.text.ends_with(':')) {
            let fix = "if it is an answer, give it a clue; if not, end it with a colon";
            warn(cell, "this line is taken as a title, and not as an answer", fix, log);
        }
        let title = titles.first().map(|cell| title_of(&cell.text));
        (!log.has_errors()).then_some(Self { title, themes })
    }
}

fn warn(cell: &SheetCell, message: &str, fix: &str, log: &Log) {
    log.push(Fault::at(&cell.place, message, fix).into_warning());
}

/// In a list with no clues, only a colon at its end tells a title from a word.
fn title_of_one_column(rows: &mut Vec<Vec<SheetCell>>, log: &Log) -> Option<SheetCell> {
    let ([first], [second]) = (&rows[0][..], &rows.get(1)?[..]) else { return None };
    if first.text.ends_with(':') {
        return rows.remove(0).pop();
    } else if second.place.line() > first.place.line() + 1 {
        let fix = "if it is a title, end it with a colon";
        warn(first, "this line stands apart, but is taken as an answer", fix, log);
    }
    None
}

/// Two columns of single words could be meant in several ways.
fn warn_of_guess(rows: &[Vec<SheetCell>], (_, clues, _): Columns, log: &Log) {
    if let Some(at) = clues.filter(|&at| rows.iter().all(|row| !row[at].text.contains(' '))) {
        let fix = "to say which is which, give the columns the headings Answer and Clue";
        warn(&rows[0][at], "this column is taken as the clues, and not as answers", fix, log);
    }
}

fn title_of(text: &str) -> String {
    text.trim_end_matches(':')
        .replace(char::is_control, " ")
        .chars()
        .take(LONGEST_GRID_TITLE)
        .collect()
}

/// Reads a list with lines like `owl: Wise, they say` as a table of two columns.
fn with_typed_dividers(sheet: Sheet) -> Result<Sheet, Fault> {
    let source = &sheet.rows[0][0].place.source;
    let divided = |line: &str| {
        let first =
            DIVIDERS.iter().filter_map(|it| line.split_once(it)).min_by_key(|it| it.0.len());
        let (answer, clue) = first.filter(|it| !it.0.contains([',', ';', '\t', '|']))?;
        // After a space, a quotation mark is a part of the clue.
        Some(format!("{answer}\t {}\n", clue.replace('\t', " ")))
    };
    let lines = || source.text.lines();
    if 2 * lines().filter_map(divided).count() <= lines().filter(|it| !it.trim().is_empty()).count()
    {
        return Ok(sheet);
    }
    let text: String = lines().map(|line| divided(line).unwrap_or(format!("{line}\n"))).collect();
    Sheet::parse(&Source::new(&source.path, &text))
}

fn headed_columns(row: &[SheetCell]) -> Option<Columns> {
    let [answers, clues, themes] = HEADINGS.map(|names| {
        row.iter().position(|cell| {
            let text = cell.text.to_lowercase();
            names.iter().any(|&name| text == name || text.strip_suffix('s') == Some(name))
        })
    });
    // A list may begin with an answer such as TERM, and its clue.
    let is_plain =
        row.len() == 1 && ["word", "words", "answers"].contains(&&*row[0].text.to_lowercase());
    (clues.is_some() || themes.is_some() || is_plain).then_some((answers?, clues, themes))
}

fn warn_of_unused(headings: &[SheetCell], (answers, clues, themes): Columns, log: &Log) {
    let is_unused = |&(at, _): &(usize, _)| ![Some(answers), clues, themes].contains(&Some(at));
    for (_, cell) in
        headings.iter().enumerate().filter(is_unused).filter(|it| !it.1.text.is_empty())
    {
        let fix = "only the columns headed Answer, Clue and Theme are read";
        warn(cell, "this column is left out", fix, log);
    }
}

/// Refuses a row that has something in one of these columns.
fn check_is_blank(rows: &[Vec<SheetCell>], is_spare: impl Fn(usize) -> bool) -> Result<(), Fault> {
    let mut cells = rows.iter().flat_map(|row| row.iter().enumerate());
    let Some((_, cell)) = cells.find(|(at, cell)| is_spare(*at) && !cell.text.is_empty()) else {
        return Ok(());
    };
    let fix = "put each clue that has a comma in quotation marks, or give the columns the \
               headings Answer, Clue and Theme";
    Err(Fault::at(&cell.place, "this row has more than an answer and a clue", fix))
}

/// With no headings, the answers are the shorter of two columns. One that counts the rows is
/// passed over.
fn guessed_columns(rows: &[Vec<SheetCell>]) -> Result<Columns, Fault> {
    let counts = |at: usize| {
        rows.iter().zip(1..).all(|(row, it)| row[at].text.trim_end_matches('.').parse() == Ok(it))
    };
    let length = |at: usize| rows.iter().map(|row| row[at].text.chars().count()).sum::<usize>();
    let is_full = |at: usize| rows.iter().all(|row| !row[at].text.is_empty());
    let first = usize::from(rows[0].len() > 1 && counts(0));
    check_is_blank(rows, |at| at > first + 1)?;
    match rows[0].len() - first {
        1 => Ok((first, None, None)),
        // Words and their translations are much alike, and the answers then come first.
        2 if is_full(first + 1) && 2 * length(first + 1) < length(first) => {
            Ok((first + 1, Some(first), None))
        }
        _ => Ok((first, Some(first + 1), None)),
    }
}

/// A row with no theme has that of the row above.
fn themes(rows: &[Vec<SheetCell>], (answers, clues, titles): Columns, log: &Log) -> Vec<Theme> {
    let mut themes: Vec<(Option<String>, BTreeMap<String, Answer>)> = Vec::new();
    let mut indices = BTreeMap::new();
    let mut title = None;
    for row in rows.iter().take_while(|_| !log.is_full()) {
        let text = |at: Option<usize>| at.map_or("", |at| &row[at].text);
        title = Some(text(titles)).filter(|it| !it.is_empty()).map(title_of).or(title);
        let (SheetCell { text: typed, place }, clue) = (&row[answers], text(clues));
        let spelling = match Spelling::of_an_entry(typed) {
            Ok(spelling) => spelling,
            Err(_) if typed.is_empty() && clue.is_empty() => continue,
            Err(_) if typed.is_empty() => {
                log.push(Fault::at(place, "this clue has no answer", "add one, or remove the row"));
                continue;
            }
            Err((message, fix)) => {
                log.push(Fault::at(place, message, fix));
                continue;
            }
        };
        let index = *indices.entry(title.as_deref().map(str::to_lowercase)).or_insert_with(|| {
            themes.push((title.clone(), BTreeMap::new()));
            themes.len() - 1
        });
        let (letters, clue) = (spelling.joined(), clue.replace(char::is_control, " "));
        let answer = Answer { spelling, clue, place: place.clone() };
        if let Some(earlier) = themes[index].1.insert(letters, answer) {
            let message = format!("`{typed}` is on line {} too", earlier.place.line());
            log.push(Fault::at(place, message, "remove one, since no answer may repeat"));
        }
    }
    let theme = |(title, answers): (_, BTreeMap<_, _>)| Theme {
        title,
        answers: answers.into_values().collect(),
    };
    themes.into_iter().map(theme).collect()
}
