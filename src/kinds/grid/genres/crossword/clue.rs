//! One line of `across` or `down`, such as `4. A seal with ears (3,4) = SEA LION`.

use crate::kinds::grid::lattice::{Name, Spelling, Way};

pub const LONGEST_CLUE: usize = 500;
/// A larger number in brackets is something else, such as a year.
const LONGEST_LENGTH: usize = 200;

#[derive(Debug, PartialEq)]
pub struct Clue {
    pub way: Way,
    /// The entries that it names, in order. With none, its answer says where it belongs.
    pub names: Vec<Name>,
    /// What is printed, with the lengths.
    pub text: String,
    pub answer: Option<Spelling>,
}

impl Clue {
    pub fn new(way: Way, line: &str) -> Self {
        let stated = line.rsplit_once(" = ").and_then(|(before, answer)| {
            Some((before, Spelling::new(answer).ok().filter(|it| !it.letters.is_empty())?))
        });
        let (line, answer) = stated.map_or((line, None), |(line, answer)| (line, Some(answer)));
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (names, text) = names(way, first).map_or((Vec::new(), line), |names| (names, rest));
        Self { way, names, text: text.split_whitespace().collect::<Vec<_>>().join(" "), answer }
    }

    /// Whether `=` follows lengths, but no answer could be read. The text would then be printed
    /// whole, with neither the lengths nor the answer checked.
    pub fn has_unread_answer(&self) -> bool {
        let follows_lengths = |(at, _): (usize, &str)| Lengths::of(&self.text[..at]).is_some();
        self.answer.is_none() && self.text.match_indices('=').any(follows_lengths)
    }
}

/// Whether a clue says anything besides its lengths.
pub fn has_words(text: &str) -> bool {
    let is_only_lengths = Lengths::of(text).is_some() && text.rfind('(') == Some(0);
    !text.is_empty() && !is_only_lengths
}

/// The key `across` or `down` as TOML, with a clue on each line.
pub fn clues_key(way: Way, lines: impl Iterator<Item = String>) -> String {
    let text: String = lines.map(|line| line + "\n").collect();
    format!("{} = {}\n", way.key(), toml::Value::from(text))
}

/// Reads `4`, `4.` or `4)`, and `4/7d` for an answer that goes on in another entry.
fn names(own: Way, word: &str) -> Option<Vec<Name>> {
    let name = |part: &str| {
        let (digits, way) = match part.strip_suffix(['a', 'A']) {
            Some(digits) => (digits, Way::Across),
            None => part.strip_suffix(['d', 'D']).map_or((part, own), |digits| (digits, Way::Down)),
        };
        Some(Name { way, number: digits.parse().ok()? })
    };
    let names: Vec<Name> =
        word.trim_end_matches(['.', ')', ':']).split('/').map(name).collect::<Option<_>>()?;
    (names[0].way == own).then_some(names)
}

/// What the brackets at the end of a clue say of its answer.
#[derive(Debug, PartialEq)]
pub enum Lengths {
    /// As in `(3,4)` or `(7)`.
    OfEachWord(Vec<usize>),
    /// As in `(7, two words)` or `(7, 2 wds.)`.
    InAll(usize),
}

impl Lengths {
    pub fn of(text: &str) -> Option<Self> {
        let (_, inside) = text.trim_end_matches(['.', ' ']).strip_suffix(')')?.rsplit_once('(')?;
        let length = |part: &str| {
            // An apostrophe or a full stop parts the letters of one word.
            let pieces = part.split(['\'', '’', '.']).filter(|piece| !piece.is_empty());
            let number = |it: &str| it.parse().ok().filter(|&it: &usize| it <= LONGEST_LENGTH);
            pieces.map(number).sum::<Option<usize>>()
        };
        let parts: Vec<&str> =
            inside.split([',', '-', '–', ' ']).filter(|it| !it.is_empty()).collect();
        match (parts.iter().map(|part| length(part)).collect::<Option<Vec<_>>>(), &parts[..]) {
            (_, []) => None,
            (Some(each), _) => Some(Self::OfEachWord(each)),
            (
                None,
                [first, "letters"] | [first, _, "words" | "wds" | "wds."] | [first, "hyphenated"],
            ) => length(first).map(Self::InAll),
            (None, _) => None,
        }
    }

    pub fn total(&self) -> usize {
        match self {
            Self::OfEachWord(each) => each.iter().sum(),
            Self::InAll(total) => *total,
        }
    }

    /// An answer that is typed as one word may be parted in any way.
    pub fn suits(&self, answer: &Spelling) -> bool {
        match (self, answer.parts()) {
            (Self::OfEachWord(each), parts) if parts.len() > 1 => *each == parts,
            _ => self.total() == answer.letters.len(),
        }
    }
}
