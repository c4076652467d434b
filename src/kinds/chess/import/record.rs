//! One problem as another program's file gives it.

use std::sync::Arc;

use crate::input::{Place, Source};
use crate::kinds::chess::stipulation::Stipulation;

pub struct Record {
    pub place: Place,
    pub fen: String,
    /// With none, the shortest mate is looked for.
    pub stipulation: Option<Stipulation>,
    /// The first moves that the file gives, as it writes them.
    pub keys: Vec<String>,
    pub source: Option<String>,
    pub grade: Option<u8>,
    /// What else the file says of it.
    pub comments: Vec<String>,
    /// Whether the comments might give a stipulation in words that were not understood.
    pub may_hide_stipulation: bool,
}

impl Record {
    pub fn new(place: Place, fen: &str) -> Self {
        let (keys, comments) = Default::default();
        Self {
            place,
            fen: fen.into(),
            stipulation: None,
            keys,
            source: None,
            grade: None,
            comments,
            may_hide_stipulation: false,
        }
    }
}

/// The place of each line that is not blank, without the space at its ends.
pub fn lines(source: &Arc<Source>) -> impl Iterator<Item = Place> {
    let mut next = 0;
    source.text.split_inclusive('\n').filter_map(move |line| {
        let start = next + line.len() - line.trim_start().len();
        next += line.len();
        let span = start..start + line.trim().len();
        (!span.is_empty()).then(|| Place { source: source.clone(), span })
    })
}

/// Whether a word looks like the first field of a FEN, even a mistyped one.
pub fn is_placement(word: &str) -> bool {
    let is_sign = |c: char| c.is_ascii_alphanumeric() || c == '/';
    (6..=8).contains(&word.matches('/').count())
        && word.chars().all(is_sign)
        && word.contains(['k', 'K'])
}
