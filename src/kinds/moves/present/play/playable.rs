//! A position that the reader can play, with what has been proved about it.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::table::{Start, code_of};
use crate::engines::game::{Move, Position, Value};
use crate::kinds::moves::families::Family;
use crate::kinds::moves::present::result::ClaimResult;
use crate::kinds::moves::present::spelt;

pub struct Playable {
    pub game: Arc<dyn Family>,
    pub position: Position,
    value: Option<Value>,
    is_long_to_prove: bool,
    /// Best play from it, as far as that is proved.
    line: Vec<Move>,
    /// The positions after the try that the book prints, and after its refutation.
    refutation: Option<[Position; 2]>,
}

impl Playable {
    pub fn of(result: &ClaimResult) -> Self {
        let (game, position) = (&result.claim.game, &result.claim.position);
        let refutation = result.findings.best_try.as_ref().and_then(|miss| {
            let tried = spelt::played(&**game, position, &miss.played)?;
            let reply = spelt::played(&**game, &tried.to, miss.reply.as_ref()?)?;
            Some([tried.to, reply.to])
        });
        Self {
            game: game.clone(),
            position: position.clone(),
            value: result.findings.value,
            is_long_to_prove: result.claim.header.long && result.findings.value.is_some(),
            line: result.best_line.clone(),
            refutation,
        }
    }

    pub fn unsolved_start(game: &Arc<dyn Family>) -> Self {
        let (position, line) = (game.start(), Vec::new());
        Self {
            game: game.clone(),
            position,
            value: None,
            is_long_to_prove: false,
            line,
            refutation: None,
        }
    }

    pub(super) fn start(&self) -> Start<'_> {
        Start { position: &self.position, is_long_to_prove: self.is_long_to_prove }
    }

    pub(super) fn for_page(&self) -> Json {
        let numbers = |position: &Position| self.game.position_for_page(position);
        let line = self.line.iter().filter(|_| self.value.is_some());
        json!({
            "start": numbers(&self.position),
            "value": self.value.map(code_of),
            "line": line.map(|played| numbers(&played.to)).collect::<Vec<_>>(),
            "refutation": self.refutation.as_ref().map(|both| both.each_ref().map(numbers)),
        })
    }
}
