//! The printed editions.

use super::Files;
use crate::book::{Book, Model};
use crate::input::Problem;

pub fn render(_book: &Book, _model: &Model) -> Result<Files, Vec<Problem>> {
    Ok(Files::new())
}
