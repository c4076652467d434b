//! Pictures of positions: a scene of marks, each with a role, drawn as SVG in black and white.

mod artwork;
mod chessmen;
// The site draws by fragments, so only the PDF needs a whole drawing.
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
mod draw;
mod figure;
mod fragments;
mod glyph;
mod portraits;
mod scene;
mod sprites;

pub use artwork::Artwork;
pub use draw::Pen;
pub use fragments::{Artist, Picture};
pub use glyph::{Glyph, Look, Tone};
pub use scene::{Lettering, Mark, Primitive, Role, Scene, Xy, xy};
pub use sprites::Sprites;
