//! The rotations and reflections of a set of points.

use std::collections::BTreeSet;

use super::geometry::{CLOSE, Geometry, Node};

/// The ways to turn or reflect the points about their centre so that they fall on one another.
pub fn isometries(geometry: &Geometry) -> Vec<Vec<Node>> {
    let coordinates = &geometry.coordinates[..geometry.len()];
    let count = coordinates.len() as f64;
    let centre = coordinates
        .iter()
        .fold((0.0, 0.0), |sum, place| (sum.0 + place.0 / count, sum.1 + place.1 / count));
    let polar: Vec<(f64, f64)> = coordinates
        .iter()
        .map(|&(x, y)| ((x - centre.0).hypot(y - centre.1), (y - centre.1).atan2(x - centre.0)))
        .collect();
    let (radius, angle) = polar
        .iter()
        .copied()
        .fold((0.0, 0.0), |far, point| if point.0 > far.0 { point } else { far });
    let slack = if geometry.is_grid() {
        CLOSE
    } else {
        // Loose enough for a triangle whose corners were typed to two places, but never so loose
        // that a point could pass for one a step away.
        (radius / 100.0).min(least_distance(coordinates) / 10.0) + f64::EPSILON
    };
    let point_at = |radius: f64, angle: f64| {
        let (x, y) = (centre.0 + radius * angle.cos(), centre.1 + radius * angle.sin());
        coordinates
            .iter()
            .position(|place| (place.0 - x).hypot(place.1 - y) <= slack)
            .map(|point| point as Node)
    };
    let mut maps = vec![geometry.points().collect()];
    for &(_, target) in polar.iter().filter(|point| radius - point.0 <= slack) {
        for sense in [1.0, -1.0] {
            let map: Option<Vec<Node>> =
                polar.iter().map(|&(r, a)| point_at(r, target + sense * (a - angle))).collect();
            maps.extend(map.filter(|map| {
                map.iter().collect::<BTreeSet<_>>().len() == map.len() && !maps.contains(map)
            }));
        }
    }
    maps
}

fn least_distance(places: &[(f64, f64)]) -> f64 {
    let distances = places.iter().enumerate().flat_map(|(at, &(x, y))| {
        places[..at].iter().map(move |other| (other.0 - x).hypot(other.1 - y))
    });
    distances.fold(f64::INFINITY, f64::min)
}
