//! The web edition.

use std::sync::Arc;

use super::Files;
use crate::book::{Book, Model};
use crate::input::Problem;
use crate::solver::Budget;

pub fn render(
    _book: &Book,
    _model: &Model,
    _pdf: Option<&[u8]>,
    _budget: &Arc<Budget>,
) -> Result<Files, Vec<Problem>> {
    Ok(Files::new())
}
