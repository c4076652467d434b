//! A board position as a scene, made from the very points and lines that the solver plays on.

mod actions;
mod appearance;
mod looks;
mod page;
mod pegs;
mod pieces;
mod route;

pub use appearance::Appearance;

use super::route::Route;
use super::rules::{PieceKind, Rules};
use super::state::State;
use crate::diagram::{Mark, Scene, Xy, xy};
use crate::kinds::moves::families::family::Captioned;
use appearance::PieceStyle;

impl Appearance {
    pub fn scene(&self, rules: &Rules, state: &State, next: Option<&Route>) -> Scene {
        if let Some(stand) = pegs::Stand::of(rules) {
            return stand.scene(&self.styles, state, next);
        }
        let mut scene = self.empty.clone();
        for points in rules.pieces(state) {
            scene.marks.extend(self.piece(rules, state.at(points[0]), &points));
            let name = || self.name_beside(rules, state.at(points[0]), points[0]);
            scene.marks.extend(next.is_none().then(name).flatten());
        }
        scene.marks.extend(next.into_iter().flat_map(|route| self.route(rules, state, route)));
        scene
    }

    /// The legend is empty if there is only one kind of piece, or if every piece shows its own
    /// label.
    pub fn legend(&self, rules: &Rules) -> Vec<Captioned> {
        if rules.kinds.len() < 2
            || rules.has_shapes()
            || (!rules.has_opponent() && self.styles.iter().all(|style| style.labelled))
        {
            return Vec::new();
        }
        let entry = |(kind, style): (&PieceKind, &PieceStyle)| {
            let mut marks: Vec<Mark> = self.marks_of(style, Xy::default());
            if let ([code], Some(_), true) =
                (&Vec::from_iter(kind.codes.iter())[..], &style.artwork, style.labelled)
            {
                marks.extend(pieces::tag(&rules.label(*code).name, Xy::default()));
            }
            let owner = kind.owner.filter(|&owner| {
                rules.kinds.iter().filter(|kind| kind.owner == Some(owner)).count() == 1
            });
            let caption = owner.map_or(&kind.name, |owner| &rules.players[owner]).clone();
            Captioned {
                scene: Scene {
                    corners: (xy(-0.55, -0.55), xy(0.55, 0.55)),
                    backdrop: Vec::new(),
                    marks,
                },
                caption,
            }
        };
        rules.kinds.iter().zip(&self.styles).map(entry).collect()
    }
}
