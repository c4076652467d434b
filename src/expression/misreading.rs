//! What is wrong with the text of an expression, and the fix.

use crate::input::Field;

#[derive(Debug)]
pub struct Misreading {
    /// The token to underline.
    pub token: String,
    pub why: String,
    pub fix: String,
}

impl Misreading {
    pub fn new(token: &str, why: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { token: token.into(), why: why.into(), fix: fix.into() }
    }

    /// Logs it against the field whose text was being read.
    pub fn report<T>(self, field: Field) -> Option<T> {
        match self.token.is_empty() {
            true => field.fail(self.why, self.fix),
            false => field.fail_at(&self.token, self.why, self.fix),
        }
    }
}
