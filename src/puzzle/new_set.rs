//! The puzzle file that `import` or `generate` writes.

use super::limits::{LONGEST_SOURCE, LONGEST_TITLE, MOST_CLAIMS};
use crate::input::LARGEST_FILE;

pub struct NewSet {
    pub title: String,
    pub source: Option<String>,
    /// The TOML of the rules, from their heading on.
    pub rules: String,
    /// For each puzzle, in order, the TOML that stands under `[[claim]]`.
    pub claims: Vec<String>,
}

impl NewSet {
    /// `origin` is a sentence for the comment at the top. The error says that the file would be too
    /// large to open again.
    pub fn file_text(&self, origin: &str) -> Result<String, String> {
        let mut text = format!("# {}\n", origin.replace(char::is_control, " "));
        text += &line_key("title", &self.title, LONGEST_TITLE);
        text.extend(self.source.iter().map(|source| line_key("source", source, LONGEST_SOURCE)));
        text.extend(["\n", &self.rules]);
        for claim in &self.claims {
            text.extend(["\n[[claim]]\n", claim]);
        }
        Self::if_it_fits(text, self.claims.len())
    }

    /// The text of a file with so many claims, unless it would be too large to open again.
    pub fn if_it_fits(text: String, claims: usize) -> Result<String, String> {
        Self::check_size(claims, text.len()).map(|()| text)
    }

    pub(super) fn check_size(claims: usize, bytes: usize) -> Result<(), String> {
        if claims <= MOST_CLAIMS && bytes as u64 <= LARGEST_FILE {
            return Ok(());
        }
        Err(format!(
            "its {claims} puzzles do not fit in one puzzle file, which holds up to {MOST_CLAIMS} claims and {} MiB",
            LARGEST_FILE >> 20
        ))
    }
}

/// A text that is too long for its key is cut there, and kept whole in a comment.
fn line_key(key: &str, text: &str, longest: usize) -> String {
    let whole = text.replace(char::is_control, " ");
    let kept: String = whole.chars().take(longest).collect();
    let comment = if kept == whole { String::new() } else { format!("# In full: {whole}\n") };
    format!("{comment}{key} = {}\n", toml::Value::from(kept))
}
