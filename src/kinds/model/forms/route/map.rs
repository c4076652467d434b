//! The steps that a route can take.

use crate::boards::{CLOSE, DIRECTIONS, Node, heading};
use crate::diagram::Xy;
use crate::engines::routes::Link;
use crate::input::Table;
use crate::kinds::model::forms::chessmen::Chessman;
use crate::kinds::model::forms::ground::Ground;

#[derive(Default)]
pub struct Map {
    pub links: Vec<Vec<Link>>,
    pub lines: Vec<(usize, usize)>,
}

/// The direction from one point to another, one unit long.
pub fn way(ground: &Ground, from: usize, to: usize) -> Xy {
    (ground.at(to) - ground.at(from)).unit()
}

pub fn is_same_way(a: Xy, b: Xy) -> bool {
    (a - b).length() < CLOSE
}

impl Map {
    pub fn read(table: Table, ground: &Ground) -> Option<Self> {
        let geometry = &ground.geometry;
        let directions = table.or("directions", u16::MAX, |field| {
            Some(
                field.some_of(DIRECTIONS, "a direction")?.iter().fold(0, |all, bit| all | 1 << bit),
            )
        });
        let chessman = table.optional("moves", |field| {
            Chessman::check_board(field, geometry)?;
            table.refuse(&["lines"], "a route follows either `moves` or `lines`");
            Chessman::read(field)
        });
        let (directions, chessman) = (directions?, chessman?);
        let onward = |from: Node| -> Vec<Node> {
            match chessman {
                Some(chessman) => {
                    let steps = chessman.steps().filter(|&step| heading(step) & directions != 0);
                    steps.filter_map(|step| geometry.shifted(from, step)).collect()
                }
                None => {
                    let rays = geometry.rays(from, directions);
                    rays.filter_map(|ray| geometry.points_along(ray).next()).collect()
                }
            }
        };
        let (mut map, mut ways) = (Self::default(), Vec::new());
        for from in 0..ground.len() {
            map.links.push(Vec::new());
            for to in onward(from as Node).into_iter().map(usize::from) {
                if map.links[from].iter().any(|link| link.to == to) {
                    return table.get("lines")?.fail(
                        format!("two lines join {} and {}", ground.name(from), ground.name(to)),
                        "remove one, or put a point in the middle of it so that a route can tell them apart",
                    );
                }
                let back = map.links.get(to).into_iter().flatten().find(|link| link.to == from);
                let line = back.map_or(map.lines.len(), |link| link.line);
                if line == map.lines.len() {
                    map.lines.push((from, to));
                }
                let way = way(ground, from, to);
                let heading =
                    ways.iter().position(|&it| is_same_way(it, way)).unwrap_or_else(|| {
                        ways.push(way);
                        ways.len() - 1
                    });
                map.links[from].push(Link { to, line, heading });
            }
        }
        if map.lines.is_empty() {
            let fix = "give `lines`, or `moves` such as \"knight\", and check any `directions`";
            return table.field().fail("a route can take no step on this board", fix);
        }
        Some(map)
    }
}
