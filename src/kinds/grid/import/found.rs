//! What the reader of each format hands back.

use crate::input::{Place, Source};

#[derive(Debug, Clone)]
pub struct ImportedGrid {
    pub place: Place,
    /// Whole lines of TOML, which the genre is known to read.
    pub keys: String,
    /// The published solution as a picture. It is well formed, but nothing has checked it.
    pub answer: Option<String>,
    pub name: Option<String>,
    pub comments: Vec<String>,
}

impl ImportedGrid {
    /// The lines that stand under `[[claim]]`, with the name and the comments as TOML comments.
    pub fn to_toml(&self) -> String {
        let comment = |text: &String| format!("# {}\n", text.replace(char::is_control, " "));
        self.name.iter().chain(&self.comments).map(comment).collect::<String>() + &self.all_keys()
    }

    pub fn all_keys(&self) -> String {
        let answer = self.answer.as_ref().map(|picture| text_key("answer", picture));
        self.keys.clone() + &answer.unwrap_or_default()
    }
}

/// What the reader of one format has met.
#[derive(Default)]
pub struct FoundGrids {
    pub title: Option<String>,
    pub grids: Vec<FoundGrid>,
}

pub struct FoundGrid {
    pub genre: &'static str,
    pub grid: ImportedGrid,
    /// Its author, origin and licence.
    pub credits: Vec<String>,
}

impl FoundGrid {
    pub fn new(genre: &'static str, place: Place, keys: String) -> Self {
        let grid = ImportedGrid { place, keys, answer: None, name: None, comments: Vec::new() };
        Self { genre, grid, credits: Vec::new() }
    }
}

pub fn has_extension(source: &Source, extensions: &[&str]) -> bool {
    let own = source.path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

pub fn text_key(key: &str, picture: &str) -> String {
    format!("{key} = '''\n{picture}'''\n")
}
