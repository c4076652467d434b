//! The families' fixed words, in the book's language.

use std::collections::BTreeMap;

use super::FAMILIES;

/// Replacements by name. Whatever is not replaced is in English.
#[derive(Debug, Clone, Default)]
pub struct Phrases(pub BTreeMap<String, String>);

impl Phrases {
    pub fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
        FAMILIES.iter().flat_map(|family| family.phrases).copied()
    }

    pub fn get<'a>(&'a self, name: &'a str) -> &'a str {
        let english =
            || Self::english().find(|&(key, _)| key == name).map_or(name, |(_, text)| text);
        self.0.get(name).map_or_else(english, String::as_str)
    }
}
