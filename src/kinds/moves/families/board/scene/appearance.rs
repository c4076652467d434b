//! How a board and its pieces look.

use crate::boards::{Chart, Node};
use crate::diagram::{Artwork, Look, Scene, Xy};

#[derive(Debug, Clone)]
pub(super) struct PieceStyle {
    pub(super) look: Look,
    /// The author's picture, which is drawn in place of its figure.
    pub(super) artwork: Option<Artwork>,
    /// Its label is written on it.
    pub(super) labelled: bool,
    /// Only the label tells it from another piece, so no diagram may leave that out.
    pub(super) needs_label: bool,
}

impl PieceStyle {
    /// Whether it is a plain shape, on which a name can be written.
    pub(super) fn takes_text(&self) -> bool {
        self.artwork.is_none() && self.look.glyph.takes_text()
    }
}

pub struct Appearance {
    pub(super) chart: Chart,
    /// For each kind.
    pub(super) styles: Vec<PieceStyle>,
    /// The empty board.
    pub(super) empty: Scene,
}

impl Appearance {
    pub fn artworks(&self) -> Vec<&Artwork> {
        self.styles.iter().filter_map(|style| style.artwork.as_ref()).collect()
    }

    pub(super) fn at(&self, node: Node) -> Xy {
        self.chart.at(node)
    }
}
