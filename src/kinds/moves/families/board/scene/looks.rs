//! Reading the `look` of a board and its pieces, and choosing one where the author gives none.

use super::appearance::{Appearance, PieceStyle};
use crate::boards::{Chart, Layout, Setting, Surface, USUAL_MARGIN, empty_board};
use crate::diagram::{Artwork, Glyph, Look, Scene, Tone};
use crate::input::{Root, Table, find_name};
use crate::kinds::moves::families::board::rules::{PieceKind, Rules};
use crate::kinds::moves::families::board::state::State;
use crate::kinds::moves::families::look::{GivenLook, read_look};

const SMALL_BOARD: usize = 32;

impl Appearance {
    pub fn read(rules: &Rules, board: Table, kinds: &[Table], root: &Root) -> Option<Self> {
        let geometry = &rules.geometry;
        let spelt_out =
            geometry.lines.iter().any(|line| !line.ruled) && rules.movements().next().is_some();
        let usual = match geometry.layout {
            _ if rules.has_shapes() => Surface::Squares,
            Layout::Size if spelt_out => Surface::Lines,
            Layout::Size if board.has("only") => Surface::Chequered,
            Layout::Size => Surface::Squares,
            _ => Surface::Named,
        };
        let surface = board.or("look", usual, |field| match Surface::read(field, geometry)? {
            surface if !surface.has_cells() && rules.has_shapes() => {
                field.fail("blocks are drawn on squares", "use \"squares\"")
            }
            surface => Some(surface),
        });
        let mut styles: Vec<PieceStyle> = Vec::new();
        for (kind, table) in rules.kinds.iter().zip(kinds) {
            let given = table.or("look", GivenLook::default(), |field| read_look(field, root))?;
            let style = match given.artwork {
                Some(_) if !rules.pegs.is_empty() => {
                    let message = "a piece on a peg is drawn from the side, and has no picture";
                    return table.get("look")?.fail(message, "give it a tone, such as \"grey\"");
                }
                Some(artwork) => pictured(kind, artwork, &mut styles),
                None => style(rules, kind, given.tone, given.glyph, &styles),
            };
            styles.push(style);
        }
        let chart = Chart::new(geometry, surface?);
        let mut appearance = Self { chart, styles, empty: Scene::default() };
        let setting = Setting {
            margin: appearance.margin(rules),
            shows_listed_lines: rules.movements().next().is_some(),
            has_blocks: rules.has_shapes(),
            one_colour: board.has("only"),
        };
        appearance.empty = empty_board(&appearance.chart, geometry, &setting);
        let targets = appearance.targets(rules);
        appearance.empty.backdrop.extend(targets);
        Some(appearance)
    }

    fn margin(&self, rules: &Rules) -> f64 {
        // A small board can spare the room round it for the names that its pieces cover.
        let has_names_outside = rules.geometry.len() <= SMALL_BOARD
            && (0..rules.kinds.len()).any(|kind| self.covers_names(&rules.geometry, kind));
        match (has_names_outside, rules.has_exits()) {
            (true, _) => 1.1,
            (_, true) => 0.95,
            _ => USUAL_MARGIN,
        }
    }

    /// Decides which blocks have their label drawn on them. Blocks have no legend, so a block needs
    /// its label if the question could refer to it. The label is left off if several blocks share
    /// it, or if it is a whole word.
    pub fn letter_blocks(&mut self, rules: &Rules, start: &State) {
        for (kind, style) in rules.kinds.iter().zip(&mut self.styles) {
            let is_initial = |code| rules.label(code).name.chars().count() <= 2;
            let is_alone = rules.count(&start.cells, kind.codes) <= 1;
            if rules.has_shapes() {
                style.labelled = kind.codes.iter().count() > 1
                    || (style.artwork.is_some() && style.needs_label)
                    || (is_alone && kind.codes.iter().all(is_initial));
            }
        }
    }
}

/// Kinds that share a picture are told apart by their labels.
fn pictured(kind: &PieceKind, artwork: Artwork, earlier: &mut [PieceStyle]) -> PieceStyle {
    let mut needs_label = kind.codes.iter().count() > 1;
    for twin in earlier.iter_mut().filter(|other| other.artwork.as_ref() == Some(&artwork)) {
        (twin.labelled, twin.needs_label, needs_label) = (true, true, true);
    }
    let look = Look { tone: Tone::White, glyph: Glyph::Disc };
    PieceStyle { look, artwork: Some(artwork), labelled: needs_label, needs_label }
}

/// Chooses any tone or figure that the author did not give, so that no two kinds of piece look
/// alike.
fn style(
    rules: &Rules,
    kind: &PieceKind,
    tone: Option<Tone>,
    glyph: Option<Glyph>,
    earlier: &[PieceStyle],
) -> PieceStyle {
    let earlier = || earlier.iter().filter(|other| other.artwork.is_none());
    // A piece that is called black must not be drawn white.
    let colour_word = |name: &str| find_name(Tone::NAMES, name).map(|index| Tone::ALL[index]);
    let side = |player: usize| {
        let opposite = colour_word(&rules.players[1 - player])
            .map(|other| if other == Tone::White { Tone::Black } else { Tone::White });
        colour_word(&rules.players[player]).or(opposite).unwrap_or(Tone::ALL[player])
    };
    let is_free = |tone: &Tone| {
        earlier().all(|other| other.look.tone != *tone)
            && rules.kinds.iter().all(|other| colour_word(&other.name) != Some(*tone))
    };
    let unowned = || match (rules.has_opponent(), rules.has_shapes()) {
        (true, _) => Tone::Grey,
        (_, true) => Tone::Grey,
        // Pegs that are all alike stand out best from the holes in black.
        _ if rules.kinds.len() == 1 && kind.codes.iter().count() == 1 => Tone::Black,
        _ => Tone::ALL.into_iter().find(is_free).unwrap_or(Tone::White),
    };
    let tone = tone.or(colour_word(&kind.name)).or(kind.owner.map(side)).unwrap_or_else(unowned);
    let is_unused = |&glyph: &Glyph| earlier().all(|other| other.look != Look { tone, glyph });
    let several = kind.codes.iter().count() > 1;
    let chosen = glyph
        .or_else(|| Glyph::ALL[..5].iter().copied().find(is_unused))
        .filter(|glyph| !several || glyph.takes_text());
    let look = Look { tone, glyph: chosen.unwrap_or(Glyph::Disc) };
    let is_initial = |code| rules.label(code).name.chars().count() <= 2;
    let needs_label = several || !is_unused(&look.glyph);
    let labelled = needs_label
        || (glyph.is_none() && rules.kinds.len() > 1 && kind.codes.iter().all(is_initial));
    PieceStyle { look, artwork: None, labelled: labelled && look.glyph.takes_text(), needs_label }
}
