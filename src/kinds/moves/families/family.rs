//! The trait that every family implements for the rules that it has read.

use super::spelling::Spelling;
use super::starts::Starts;
use crate::diagram::{Artwork, Scene, Sprites};
use crate::engines::game::{Flow, Game, Move, Player, Position};
use crate::input::{Field, Table};
use crate::kinds::moves::language::{ProofCorrection, Vocabulary};
use crate::text::{Phrase, Word, Words};

/// A picture with the words that go with it.
pub struct Captioned {
    pub scene: Scene,
    pub caption: String,
}

/// A game, with all that is needed to write claims about it and to show it.
pub trait Family: Game + Vocabulary {
    /// Everything that affects play, and nothing that affects only the diagrams. It comes from the
    /// family's `proof_key`.
    fn meaning(&self) -> serde_json::Value;

    /// The bug fixes that changed how these rules are played from `start`. They make the stored
    /// proofs of all claims about that position out of date.
    fn corrections(&self, _start: &[u64]) -> Vec<ProofCorrection> {
        Vec::new()
    }

    /// The fix, if any, that may have made this move legal where a release took it to be illegal.
    fn correction_if_illegal(&self, _text: &str) -> Option<ProofCorrection> {
        None
    }

    fn start(&self) -> Position;

    /// False for a lone player's puzzle that names no goal.
    fn has_goal(&self) -> bool {
        true
    }

    /// The position `from`, or else the start, completed by the claim's other position keys.
    fn read_position(&self, from: Option<Field>, claim: Table, mover: Player) -> Option<Position>;

    /// The keys that `read_position` reads back as this position, or `None` if it cannot be
    /// written.
    fn write_position(&self, position: &[u64]) -> Option<toml::Table>;

    /// The range that a claim's `over` table names.
    fn read_starts(&self, over: Field, _claim: Table, _mover: Player) -> Option<Starts> {
        over.fail(
            "this type of puzzle has no range of starting positions",
            "write `over = \"reachable\"`",
        )
    }

    /// The value of a typical `over`, for an author who has given none.
    fn example_range(&self) -> &'static str {
        "\"reachable\""
    }

    /// The position in words, without saying whose turn it is.
    fn describe(&self, position: &[u64], words: &Words) -> String;

    /// The position in lines of fixed-width text.
    fn sketch(&self, position: &[u64]) -> String {
        self.describe(position, &Words::default())
    }

    /// The position, marked with the move that is about to be played from it.
    fn scene(&self, position: &[u64], next: Option<&Move>) -> Scene;

    /// What a lone player must reach, where it can be drawn.
    fn goal_scenes(&self, _words: &Words) -> Vec<Captioned> {
        Vec::new()
    }

    /// The goal in a sentence or two. There are none unless they can say the whole of it.
    fn aim(&self, words: &Words) -> Vec<Phrase>;

    /// The author's pictures that its scenes show.
    fn artworks(&self) -> Vec<&Artwork> {
        Vec::new()
    }

    /// A picture of each kind of piece, with its name.
    fn legend(&self) -> Vec<Captioned> {
        Vec::new()
    }

    /// The rules and their pictures as data, for the family's script in `templates/site/assets`.
    fn rules_for_page(&self, sprites: &mut Sprites, words: &Words) -> serde_json::Value;

    /// The position as that script holds it. Different positions have different numbers.
    fn position_for_page(&self, position: &[u64]) -> Vec<u64> {
        position.into()
    }

    /// The move as a book writes it. A book that has translated the family's notation, and not the
    /// words for moves, gets the notation that its translation explains.
    fn spell(&self, position: &[u64], played: &Move, words: &Words) -> Spelling;

    /// A short form of the position for a list of many, if it has one.
    fn in_a_list(&self, _position: &[u64]) -> Option<String> {
        None
    }

    /// The fixed words that explain the rarer ways in which its moves are written.
    fn further_notation(&self, _words: &Words) -> Vec<Word> {
        Vec::new()
    }

    /// A value that is equal for positions that are really the same problem: mirror images, or the
    /// same with the players or identical pieces exchanged.
    fn likeness(&self, position: &[u64]) -> Position {
        position.into()
    }

    /// For each piece that takes no part in `line`: the position without that piece, and whether
    /// the piece could have been removed during play.
    fn without_bystanders(&self, _position: &[u64], _line: &[Move]) -> Vec<(Position, bool)> {
        Vec::new()
    }

    /// Positions at a lone player's goal, from which problems can be composed backwards.
    fn goal_positions(&self) -> Vec<Position> {
        Vec::new()
    }

    /// Positions from which a move may lead here. They are guesses, for the solver to judge.
    fn earlier_positions(&self, position: &[u64]) -> Vec<Position> {
        let mut near = Vec::new();
        let _ = self.each_successor(position, &mut |next| {
            near.push(next.into());
            Flow::Continue(())
        });
        near
    }
}
