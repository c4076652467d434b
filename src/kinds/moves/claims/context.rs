//! What a claim is read against.

use std::sync::Arc;

use crate::budget::{Budget, Limit};
use crate::engines::game::{Game, Move, MoveError};
use crate::input::{Key, Node, Root};
use crate::kinds::moves::families::{Family, Registration};
use crate::kinds::moves::language::{GameLexicon, Scope};
use crate::kinds::moves::players::Players;

/// What the claims of one file share.
pub struct FileContext<'a> {
    pub written_rules: &'a Node,
    pub root: &'a Root,
    /// The settings that set up the game, which a claim cannot change.
    pub plain_keys: &'static [Key],
    pub family: &'static Registration,
    pub players: &'a Players,
    pub game: &'a Arc<dyn Family>,
    /// For playing the moves that the file lists, to see that each is well written.
    pub budget: &'a Arc<Budget>,
}

/// What a claim's facts are about.
#[derive(Clone, Copy)]
pub struct ClaimContext<'a> {
    pub game: &'a dyn Family,
    pub players: &'a [String],
    pub position: &'a [u64],
    pub budget: &'a Arc<Budget>,
}

impl ClaimContext<'_> {
    /// The move that `text` names. Once the file's budget is spent, every move is `TooMany`, and
    /// is left for the verifier, which has a clock.
    pub fn play(&self, position: &[u64], text: &str) -> Result<Move, MoveError> {
        let game: &dyn Game = self.game;
        let played = self.budget.watch(|| Ok(game.play(position, text)));
        played.unwrap_or_else(|_: Limit| Err(MoveError::TooMany))
    }

    pub fn lexicon(&self, scope: Scope) -> GameLexicon<'_> {
        GameLexicon { vocabulary: self.game, players: self.players, scope }
    }
}
