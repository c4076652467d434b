//! An author's list of words, or table of themes.

use unicode_normalization::UnicodeNormalization;

use super::layout::{self, Row, ThemeArrangement, columns_of, filled};
use crate::input::{Fault, Log, Place, Sheet, SheetCell, and_list};
use crate::kinds::grid::genres::word_search::keys::spelt;
use crate::kinds::grid::lattice::Spelling;
use crate::kinds::grid::puzzle::LONGEST_GRID_TITLE;

const MESSAGE_LABEL: &str = "message:";
const MOST_TITLES_NAMED: usize = 3;

pub struct Theme {
    pub title: Option<String>,
    /// In the order of the alphabet.
    pub words: Vec<(Spelling, Place)>,
    pub message: Option<Spelling>,
}

/// The themes, and sentences that say what was guessed. `None` says that a fault has been logged.
pub fn read(
    Sheet { mut titles, mut rows }: Sheet,
    stated: Option<ThemeArrangement>,
    is_plain: bool,
    log: &Log,
) -> Option<(Vec<Theme>, Vec<String>)> {
    // The title of a list is wanted if it is to be a theme's.
    let is_titled_list = stated == Some(ThemeArrangement::Columns) && rows[0].len() == 1;
    let (headings, shown) =
        (!is_titled_list).then(|| layout::take_headings(&mut rows)).flatten().unzip();
    titles.extend(headings.iter().flat_map(|row| filled(row).take(1)).cloned());
    let layout = stated.or(shown).unwrap_or_else(|| layout::likeliest(&rows));
    let lines = match layout {
        ThemeArrangement::List => vec![rows.concat()],
        ThemeArrangement::Rows => merged(rows),
        ThemeArrangement::Columns => columns_of(&rows),
    };
    let theme = |line: &Row| {
        let mut cells = filled(line);
        let title = if layout == ThemeArrangement::List { None } else { cells.next() };
        theme_of(title, cells.flat_map(parted), &line[0].place, is_plain, log)
    };
    let themes: Vec<Theme> = lines.iter().map(theme).collect();
    let passed_over =
        titles.iter().map(|it| format!("`{}` is taken as a heading, and not as a word", it.text));
    let guess = (stated.or(shown).is_none() && layout != ThemeArrangement::List)
        .then(|| guess(layout, &themes));
    let notes = passed_over.chain(guess).collect();
    (!log.has_errors()).then_some((themes, notes))
}

/// Rows with one title make one theme, and a row with no title carries on the one above.
fn merged(rows: Vec<Row>) -> Vec<Row> {
    let mut themes: Vec<Row> = Vec::new();
    for row in rows {
        let is_same = |it: &&mut Row| row[0].text.is_empty() || it[0].text == row[0].text;
        match themes.iter_mut().rfind(is_same) {
            Some(theme) => theme.extend(row.into_iter().skip(1)),
            None => themes.push(row),
        }
    }
    themes
}

fn guess(layout: ThemeArrangement, themes: &[Theme]) -> String {
    let titles = themes.iter().filter_map(|theme| theme.title.clone()).take(MOST_TITLES_NAMED);
    let more = (themes.len() > MOST_TITLES_NAMED).then(|| "others".to_owned());
    let titles = and_list(&titles.chain(more).collect::<Vec<_>>());
    let (each, other) =
        if layout == ThemeArrangement::Rows { ("row", "columns") } else { ("column", "rows") };
    format!(
        "each {each} is taken as a theme: {titles}; if that is wrong, set `themes` to {other} or none"
    )
}

fn message_in(text: &str) -> Option<&str> {
    let (label, message) = text.split_at_checked(MESSAGE_LABEL.len())?;
    label.eq_ignore_ascii_case(MESSAGE_LABEL).then_some(message)
}

/// One cell may hold a whole list, with commas between its words.
fn parted(cell: &SheetCell) -> Vec<SheetCell> {
    if message_in(&cell.text).is_some() || cell.text.matches(',').count() < 2 {
        return vec![cell.clone()];
    }
    let words = cell.text.split(',').map(str::trim).filter(|word| !word.is_empty());
    words.map(|word| SheetCell { text: word.into(), place: cell.place.narrowed_to(word) }).collect()
}

fn theme_of(
    title: Option<&SheetCell>,
    cells: impl Iterator<Item = SheetCell>,
    start: &Place,
    is_plain: bool,
    log: &Log,
) -> Theme {
    let mut theme =
        Theme { title: title.map(|it| it.text.clone()), words: Vec::new(), message: None };
    let mut seen = std::collections::BTreeSet::new();
    for SheetCell { text, place } in cells {
        let (place, message) = (&place, message_in(&text));
        match spelt(message.unwrap_or(&text), is_plain) {
            Err((message, fix)) => log.push(Fault::at(place, message, fix)),
            Ok(spelling) if message.is_some() => theme.message = Some(spelling),
            Ok(word) if seen.insert(word.letters.clone()) => {
                theme.words.push((word, place.clone()))
            }
            Ok(word) => {
                let message = format!("{} is listed twice, and is hidden once", word.text);
                log.push(Fault::at(place, message, "remove one of them").into_warning());
            }
        }
    }
    if theme.words.is_empty() && !log.has_errors() {
        log.push(Fault::at(
            start,
            "this theme has no words",
            "add some after its title, or remove it",
        ));
    }
    if let Some(title) = title.filter(|it| it.text.chars().count() > LONGEST_GRID_TITLE) {
        let message = format!("this title is past the limit of {LONGEST_GRID_TITLE} characters");
        log.push(Fault::at(&title.place, message, "shorten it"));
    }
    // Taking letters apart from their accents puts É among the Es.
    theme.words.sort_by_cached_key(|(word, _)| word.joined().nfd().collect::<String>());
    theme
}
