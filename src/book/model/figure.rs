//! Diagrams, which each edition draws at its own size.

use std::sync::Arc;

use serde::Serialize;

use crate::diagram::Scene;
use crate::families::Family;
use crate::game::{Move, Position};

#[derive(Clone, Serialize)]
pub struct Diagram {
    /// An index into `Model::figures`.
    pub figure: usize,
    pub caption: String,
    /// The text alternative, made from the position.
    pub description: String,
}

/// A position is kept packed until it is drawn, for a book may have tens of thousands.
#[derive(Clone)]
pub enum Figure {
    Position { game: Arc<dyn Family>, position: Position, next: Option<Move> },
    Scene(Scene),
}

impl Figure {
    pub fn scene(&self) -> Scene {
        match self {
            Self::Position { game, position, next } => game.scene(position, next.as_ref()),
            Self::Scene(scene) => scene.clone(),
        }
    }
}
