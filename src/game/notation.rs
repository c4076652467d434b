//! The part of move notation that all families share.

/// Why some text does not name exactly one legal move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MoveError {
    /// It is no move of this game in any position: a fault in the file.
    Unreadable { why: String, fix: String },
    /// It could be any of these: a fault in the file.
    Ambiguous(Vec<String>),
    /// It is well formed, but the rules forbid it here, for this reason.
    Illegal(String),
    /// The position has too many moves to look through.
    TooMany,
}

impl MoveError {
    pub fn unreadable(why: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::Unreadable { why: why.into(), fix: fix.into() }
    }
}

/// Gives every dash and multiplication sign that people type in a move as `-`.
pub fn plain_move(text: &str) -> String {
    text.trim().replace(['–', '—', '−', '‐', '‑', '×', '→'], "-")
}

/// The moves among `words`, less move numbers (`1.`, `1...`, `1.e4`), with `a1 - b2` rejoined.
pub fn split_moves(words: &[&str]) -> Vec<String> {
    let joins = ['-', '+', '@'];
    let mut moves: Vec<String> = Vec::new();
    for word in words {
        let after_number = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let numbered = after_number.starts_with(['.', '…']);
        let word = if numbered { after_number.trim_start_matches(['.', '…']) } else { word };
        let word = plain_move(word);
        match moves.last_mut() {
            _ if word.is_empty() => {}
            Some(last) if last.ends_with(joins) || word.starts_with(joins) => last.push_str(&word),
            _ => moves.push(word),
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::split_moves;

    #[test]
    fn move_numbers_and_typeset_signs_are_dropped() {
        let typed = ["1.", "52", "13", "2.23", "2...", "15", "a1", "–", "b2", "c3×d4"];
        assert_eq!(split_moves(&typed), ["52", "13", "23", "15", "a1-b2", "c3-d4"]);
    }
}
