//! Two banks with a river between. Each traveller keeps the same place on either bank, and on
//! an island.

use serde_json::{Value as Json, json};

use super::game::{River, TravellerLook};
use super::rules::{Island, Land, Rules};
use crate::diagram::{Mark, Role, Scene, Sprites, Tone, Xy, xy};
use crate::engines::game::Move;

const HALF_RIVER: f64 = 1.3;
const PITCH: f64 = 0.95;
const TYPE: f64 = 0.52;
/// The width and height of a traveller's picture.
const PICTURE: f64 = 1.7;
const IN_A_COLUMN: usize = 6;

struct Arrangement {
    rows: usize,
    columns: usize,
    /// The width of the box round a traveller's name, or of a picture with the name below it.
    width: f64,
    /// In ems.
    widest_name: f64,
    /// From one row to the next.
    pitch: f64,
    has_island: bool,
}

impl Arrangement {
    fn of(river: &River) -> Self {
        let names = &river.rules.names;
        let widest = names.iter().map(|name| Mark::width_in_ems(name)).fold(0.0, f64::max);
        let (in_a_column, width, pitch) = match river.looks.iter().any(Option::is_some) {
            true => (names.len().isqrt(), (widest * TYPE).max(PICTURE + 0.2), PICTURE + 0.9),
            false => (IN_A_COLUMN, widest * TYPE * 1.1 + 0.3, PITCH),
        };
        let columns = names.len().div_ceil(in_a_column);
        Self {
            rows: names.len().div_ceil(columns),
            columns,
            width,
            widest_name: widest,
            pitch,
            has_island: river.rules.island != Island::None,
        }
    }

    fn height(&self) -> f64 {
        (self.pitch * self.rows as f64).max(3.0 * PITCH)
    }

    /// Those who are about to cross are shown in black, or in a frame if they have a picture.
    fn traveller(&self, river: &River, who: usize, centre: Xy, crosses: bool) -> Vec<Mark> {
        let name = &river.rules.names[who];
        let Some(look) = &river.looks[who] else {
            let (half, tone) =
                (xy(self.width / 2.0, 0.38), if crosses { Tone::Black } else { Tone::White });
            let room = (self.width - 0.15).min(Mark::width_in_ems(name) * 0.7);
            return vec![
                Mark::rectangle(tone.role(), centre - half, centre + half),
                Mark::text(tone.contrast(), centre, name, TYPE, room),
            ];
        };
        let half = xy(self.width + 0.06, self.pitch - 0.16) * 0.5;
        let frame = crosses.then(|| Mark::rectangle(Role::Bold, centre - half, centre + half));
        let (picture, is_telling) = match look {
            TravellerLook::Figure(look) => (look.marks(Xy::default()), !look.glyph.takes_text()),
            TravellerLook::Picture(artwork) => {
                (vec![Mark::artwork(artwork, Xy::default(), 0.9)], true)
            }
        };
        let picture = picture.into_iter().map(|mark| mark.placed(PICTURE, centre - xy(0.0, 0.26)));
        // Each name has as little room as the longest, so that all are left out or none is.
        let room = self.width * Mark::width_in_ems(name) / self.widest_name;
        let name = Mark::text(Role::Ink, centre + xy(0.0, PICTURE / 2.0), name, TYPE, room);
        // A small diagram may leave out the name, if the figure alone says who it is.
        let is_unique = river.looks.iter().flatten().filter(|&other| other == look).count() == 1;
        let name = if is_unique && is_telling { name.optional() } else { name };
        picture.chain(frame).chain([name]).collect()
    }

    fn bank_width(&self) -> f64 {
        (self.width + 0.2) * self.columns as f64 + 0.2
    }

    /// From the middle of the river to either bank.
    fn half_river(&self) -> f64 {
        if self.has_island { 2.0 * HALF_RIVER + self.bank_width() / 2.0 } else { HALF_RIVER }
    }

    fn left_of(&self, land: Land) -> f64 {
        match land {
            Land::Near => -self.half_river() - self.bank_width(),
            Land::Island => -self.bank_width() / 2.0,
            Land::Far => self.half_river(),
        }
    }

    fn centre_of(&self, rules: &Rules, position: u64, who: usize) -> Xy {
        let across = 0.1 + (self.width + 0.2) * ((who / self.rows) as f64 + 0.5);
        let left = self.left_of(rules.land_of(position, who));
        xy(left + across, self.pitch * ((who % self.rows) as f64 + 0.5))
    }

    /// Where the boat lies at this land.
    fn boat(&self, land: Land) -> Xy {
        let x = match land {
            Land::Near => 0.8 - self.half_river(),
            Land::Island => self.bank_width() / 2.0 + 0.8,
            Land::Far => self.half_river() - 0.8,
        };
        xy(x, self.height() / 2.0 + 0.35)
    }

    /// With an island, the arrow runs above everything, from one land to the other.
    fn arrow(&self, from: Land, to: Land) -> Mark {
        let boat = self.boat(from);
        let middle = |land| xy(self.left_of(land) + self.bank_width() / 2.0, -0.5);
        Mark::arrow(match self.has_island {
            true => [middle(from), middle(to)],
            false => [xy(boat.x * 2.0, boat.y - 0.75), xy(-boat.x * 2.0, boat.y - 0.75)],
        })
    }
}

pub fn scene(river: &River, position: u64, next: Option<&Move>) -> Scene {
    let arrangement = Arrangement::of(river);
    let (height, shore) = (arrangement.height(), arrangement.half_river());
    let edge = shore + arrangement.bank_width();
    // The water runs past both ends of an island.
    let spare = if arrangement.has_island { 0.8 } else { 0.0 };
    let (top, foot) = (-0.1 - spare, height + 0.1 + spare / 2.0);
    let mut backdrop = vec![Mark::rectangle(Role::Shade, xy(-shore, top), xy(shore, foot))];
    backdrop.push(Mark::rectangle(Role::Line, xy(-edge, top), xy(edge, foot)));
    backdrop.extend([-shore, shore].map(|x| Mark::line(Role::Line, [xy(x, top), xy(x, foot)])));
    let ripple = |at: Xy| {
        let point = |step: u8| {
            at + xy(0.1 * f64::from(step), [0.0, 0.06, 0.0, -0.06][usize::from(step % 4)])
        };
        Mark::line(Role::Line, (0..=8).map(point))
    };
    backdrop.extend([xy(0.4 - shore, 0.3), xy(shore - 1.2, height - 0.3)].map(ripple));
    if arrangement.has_island {
        let half = arrangement.bank_width() / 2.0;
        backdrop.push(Mark::rectangle(Role::White, xy(-half, -0.1), xy(half, height + 0.1)));
    }
    let boat = arrangement.boat(Land::of_boat(position));
    let side = [(0.4, -0.17), (0.76, -0.3), (0.66, -0.02), (0.5, 0.16), (0.3, 0.22)];
    let hull = side.into_iter().chain(side.into_iter().rev().map(|(x, y)| (-x, y)));
    let mut marks = vec![Mark::polygon(Role::White, hull.map(|(x, y)| boat + xy(x, y)))];
    let crew = next.map_or(0, |played| played.trace[0]);
    for who in 0..river.looks.len() {
        let centre = arrangement.centre_of(&river.rules, position, who);
        marks.extend(arrangement.traveller(river, who, centre, crew >> who & 1 == 1));
    }
    let arrow =
        |played: &Move| arrangement.arrow(Land::of_boat(position), Land::of_boat(played.to[0]));
    marks.extend(next.map(arrow));
    Scene { corners: (xy(-edge - 0.1, top - 0.1), xy(edge + 0.1, foot + 0.1)), backdrop, marks }
}

/// The empty banks, the boat and the travellers, and where each is drawn on each land.
pub fn for_page(river: &River, sprites: &mut Sprites) -> Json {
    let (rules, arrangement) = (&river.rules, Arrangement::of(river));
    let mut empty = scene(river, 0, None);
    let hull = std::mem::take(&mut empty.marks).into_iter().take(1).collect();
    let boat = sprites.add(hull, arrangement.boat(Land::Near));
    let traveller = |who: usize| {
        let looks = [false, true].map(|crosses| {
            sprites.add(arrangement.traveller(river, who, Xy::default(), crosses), Xy::default())
        });
        let on = |land: &Land| arrangement.centre_of(rules, land.with(1 << who), who);
        json!({ "looks": looks, "centres": rules.lands().iter().map(on).collect::<Vec<_>>() })
    };
    let travellers: Json = (0..rules.names.len()).map(traveller).collect();
    json!({
        "ground": sprites.ground(&empty),
        "boat": boat,
        "moorings": rules.lands().iter().map(|&land| arrangement.boat(land)).collect::<Vec<_>>(),
        "travellers": travellers,
        "pitch": arrangement.pitch,
    })
}
