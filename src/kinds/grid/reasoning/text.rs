//! Sentences that are built from several fixed words, and can be said in any book's language.

use super::word;
use crate::text::{Phrase, Word, Words};

#[derive(Debug, Clone, PartialEq)]
pub enum Text {
    /// Digits or a genre's symbols, which are the same in every language.
    Sign(String),
    /// A phrase, with further blanks that are texts themselves.
    Phrase(Phrase, Vec<(&'static str, Text)>),
    /// Items with commas between, of which the word joins the last two.
    List(Word, Vec<Text>),
    /// A text that starts with a capital letter.
    Sentence(Box<Text>),
}

impl Text {
    pub fn all(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(word::steps_and, items.into_iter().collect())
    }

    pub fn any(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(word::steps_or, items.into_iter().collect())
    }

    /// Clauses, which may have commas and an "and" of their own.
    pub fn clauses(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(word::steps_and_clause, items.into_iter().collect())
    }

    pub fn of<const N: usize>(
        phrase: impl Into<Phrase>,
        blanks: [(&'static str, Self); N],
    ) -> Self {
        Self::Phrase(phrase.into(), blanks.into())
    }

    pub fn sentence<const N: usize>(
        phrase: impl Into<Phrase>,
        blanks: [(&'static str, Self); N],
    ) -> Self {
        Self::Sentence(Box::new(Self::of(phrase, blanks)))
    }

    pub fn say(&self, words: &Words) -> String {
        match self {
            Self::Sign(sign) => sign.clone(),
            Self::Phrase(phrase, blanks) => {
                let fill = |phrase: Phrase, (blank, text): &(&'static str, Self)| {
                    phrase.with(blank, text.say(words))
                };
                words.say(blanks.iter().fold(phrase.clone(), fill))
            }
            Self::List(last_join, items) => {
                let join = |(_, first), (place, second): (usize, String)| {
                    let join =
                        if place + 1 == items.len() { *last_join } else { word::steps_comma };
                    (place, words.say(join.with("first", first).with("second", second)))
                };
                let said = items.iter().map(|item| item.say(words)).enumerate();
                said.reduce(join).map(|it| it.1).unwrap_or_default()
            }
            Self::Sentence(text) => {
                let said = text.say(words);
                let mut letters = said.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
        }
    }

    pub fn paragraph(sentences: &[Self], words: &Words) -> String {
        sentences.iter().map(|sentence| sentence.say(words)).collect::<Vec<_>>().join(" ")
    }
}
