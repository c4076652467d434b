//! Answers as they are typed, and as they go into cells.

use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::char::is_combining_mark;

use crate::input::Field;

/// Marks that an answer may have, and that take no cell.
const PASSED_OVER: &str = "'’.,!?:&/";
const HYPHENS: [char; 4] = ['-', '‐', '‑', '–'];

/// The capital that one cell of a picture holds.
pub fn letter_of(sign: &str) -> Option<char> {
    sign.to_uppercase().parse().ok().filter(|&letter| is_letter(letter))
}

fn is_letter(sign: char) -> bool {
    sign.is_alphanumeric() && !is_combining_mark(sign)
}

pub fn is_right_to_left(letters: &[char]) -> bool {
    letters.iter().any(|&letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL))
}

/// The lines of a text, or of each text in a list, that are not blank.
pub fn lines_of(field: Field<'_>) -> Option<Vec<(Field<'_>, &str)>> {
    let mut lines = Vec::new();
    for item in field.items() {
        let own = item.text()?.lines().map(str::trim).filter(|line| !line.is_empty());
        lines.extend(own.map(|line| (item, line)));
    }
    Some(lines)
}

#[derive(Debug, Clone, PartialEq)]
pub struct Spelling {
    /// In capitals, with its spaces and hyphens.
    pub text: String,
    pub letters: Vec<char>,
}

impl Spelling {
    /// The error is a sign that cannot go in a cell.
    pub fn new(typed: &str) -> Result<Self, char> {
        let text = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_uppercase();
        let takes_a_cell =
            |&sign: &char| sign != ' ' && !HYPHENS.contains(&sign) && !PASSED_OVER.contains(sign);
        let letters: Vec<char> = text.chars().filter(takes_a_cell).collect();
        match letters.iter().find(|&&sign| !is_letter(sign)) {
            Some(&sign) => Err(sign),
            None => Ok(Self { text, letters }),
        }
    }

    /// As `new`, for a word that must fill an entry. The error is a message and a fix.
    pub fn of_an_entry(typed: &str) -> Result<Self, (String, &'static str)> {
        match Self::new(typed) {
            Ok(spelling) if spelling.letters.len() > 1 => Ok(spelling),
            Ok(_) => Err((format!("`{typed}` has fewer than two letters"), "use a longer word")),
            Err(sign) => Err((
                format!("`{typed}` has `{sign}`, which cannot go in a cell"),
                "write it with letters, digits, spaces and hyphens",
            )),
        }
    }

    pub fn joined(&self) -> String {
        self.letters.iter().collect()
    }

    /// The length of each of its words.
    pub fn parts(&self) -> Vec<usize> {
        self.lengths().split([',', '-']).filter_map(|length| length.parse().ok()).collect()
    }

    /// As in `3,4` or `3-4`.
    pub fn lengths(&self) -> String {
        let of_word = |word: &str| {
            let counts = word.split(HYPHENS).map(|it| it.chars().filter(|&c| is_letter(c)).count());
            counts.filter(|&count| count > 0).map(|it| it.to_string()).collect::<Vec<_>>().join("-")
        };
        let words = self.text.split(' ').map(of_word).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(",")
    }
}
