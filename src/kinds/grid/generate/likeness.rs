//! Fingerprints for genres whose rules do not show the graph of `fingerprint` where each cell is.
//! These try each way to turn and reflect the grid.

use crate::engines::constraints::Value;
use crate::engines::random::mixed;
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::instance::Instance;

/// The same for a picture and for its turns and reflections.
pub fn of_picture(picture: &Cells<u64>) -> u64 {
    least_of_images(picture.size, &picture.items, |down, across| mixed(down << 32 | across))
}

/// The least of eight hashes, one for each way to turn or reflect the `items`, which are in reading
/// order. `place` makes one number of how far down and across an item then is.
pub fn least_of_images(size: Size, items: &[u64], place: fn(u64, u64) -> u64) -> u64 {
    let image = |way: u8| {
        let placed = |(Cell { row, column }, &item): (Cell, &u64)| {
            let row = if way & 1 == 0 { row } else { size.rows - 1 - row };
            let column = if way & 2 == 0 { column } else { size.columns - 1 - column };
            let (down, across) = if way & 4 == 0 { (row, column) } else { (column, row) };
            mixed(place(down as u64, across as u64) ^ item)
        };
        size.cells().zip(items).map(placed).fold(0, u64::wrapping_add)
    };
    (0..8).map(image).fold(u64::MAX, u64::min)
}

/// Each cell's number, and its place in each clue that it is part of.
pub fn of_numbers(instance: &Instance, solution: &[Value]) -> u64 {
    let items = solution.iter().map(|&value| u64::from(value)).collect();
    let mut picture = Cells { size: instance.grid.size(), items };
    for clue in instance.model().rules.iter().filter(|rule| rule.is_clue) {
        for (place, &cell) in clue.cells.iter().enumerate() {
            let mark = mixed((clue.cells.len() as u64) << 32 | place as u64);
            picture[cell] = picture[cell].wrapping_add(mark);
        }
    }
    of_picture(&picture)
}

/// The numbers from 1 to `highest` in the opposite order. A cell with no number keeps its 0.
pub fn reversed(solution: &[Value], highest: Value) -> Vec<Value> {
    solution.iter().map(|&value| if value == 0 { 0 } else { highest + 1 - value }).collect()
}
