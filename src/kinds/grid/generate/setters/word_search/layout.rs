//! Telling how a file of words is laid out.

use crate::input::SheetCell;

/// What people write at the top of a column.
const OF_WORDS: [&str; 6] = ["word", "words", "word list", "wordlist", "answer", "answers"];
const OF_THEMES: [&str; 6] = ["theme", "themes", "title", "topic", "category", "puzzle"];
const OF_THE_UNUSED: [&str; 9] =
    ["clue", "clues", "hint", "note", "notes", "definition", "meaning", "no", "number"];
/// The first line of a list is its title if it ends in one of these.
const ENDS_OF_TITLES: [&str; 5] = [":", " words", " word list", "word search", "spelling list"];
/// Where a table could be read either way, its themes are taken to have about this many words.
const USUAL_WORDS: usize = 15;

pub type Row = Vec<SheetCell>;

#[derive(Clone, Copy, PartialEq)]
pub enum ThemeArrangement {
    List,
    Rows,
    Columns,
}

impl ThemeArrangement {
    pub const NAMES: &[&str] = &["none", "rows", "columns"];
    pub const ALL: &[Self] = &[Self::List, Self::Rows, Self::Columns];
}

pub fn filled(cells: &[SheetCell]) -> impl Iterator<Item = &SheetCell> {
    cells.iter().filter(|cell| !cell.text.is_empty())
}

pub fn columns_of(rows: &[Row]) -> Vec<Row> {
    (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at].clone()).collect()).collect()
}

/// A heading may be numbered, as in "Word 3".
fn is_among(names: &[&str], cell: &SheetCell) -> bool {
    let name = cell.text.trim_end_matches(|it: char| !it.is_alphabetic()).to_lowercase();
    names.contains(&name.as_str())
}

/// If the first row is one of headings, this takes it away, with the columns that are not needed,
/// and puts the themes first. It gives the headings, and the layout that they show.
pub fn take_headings(rows: &mut Vec<Row>) -> Option<(Row, ThemeArrangement)> {
    let first = rows.first().filter(|_| rows.len() > 1)?.clone();
    if let [only] = &first[..] {
        let is_title = ENDS_OF_TITLES.iter().any(|end| only.text.to_lowercase().ends_with(end));
        return (is_title || is_among(&OF_WORDS, only))
            .then(|| (rows.remove(0), ThemeArrangement::List));
    }
    let is_known = |cell| is_among(&[&OF_WORDS[..], &OF_THEMES, &OF_THE_UNUSED].concat(), cell);
    let themes = first.iter().position(|cell| is_among(&OF_THEMES, cell));
    let has_words = |&at: &usize| first[at].text.is_empty() || is_among(&OF_WORDS, &first[at]);
    let words: Vec<usize> = (0..first.len()).filter(has_words).collect();
    if words.is_empty() || !filled(&first).all(is_known) {
        return None;
    }
    let kept = |row: &Row| themes.iter().chain(&words).map(|&at| row[at].clone()).collect();
    *rows = rows[1..].iter().map(kept).collect();
    Some((first, if themes.is_some() { ThemeArrangement::Rows } else { ThemeArrangement::List }))
}

pub fn likeliest(rows: &[Row]) -> ThemeArrangement {
    let columns = columns_of(rows);
    let singles = rows.iter().filter(|row| filled(row).count() == 1).count();
    if rows.len() == 1 || (filled(&rows[0]).count() == 1 && 2 * singles > rows.len()) {
        return ThemeArrangement::List;
    }
    // A theme's cells are filled from its title onwards, and some themes end before others.
    let gaps = |lines: &[Row]| {
        let pairs = lines.iter().flat_map(|line| line.windows(2));
        pairs.filter(|pair| pair[0].text.is_empty() && !pair[1].text.is_empty()).count()
    };
    let oddness = |words: usize| 100 * words.max(USUAL_WORDS) / words.clamp(1, USUAL_WORDS);
    let repeats_titles = columns[0].windows(2).any(|pair| pair[0].text == pair[1].text);
    let by_rows = (gaps(rows), oddness(columns.len() - 1));
    let by_columns = (gaps(&columns), oddness(rows.len() - 1));
    match by_rows < by_columns || (repeats_titles && columns.len() == 2 && gaps(rows) == 0) {
        true => ThemeArrangement::Rows,
        false => ThemeArrangement::Columns,
    }
}
