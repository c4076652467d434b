//! Nurikabe: shade one sea, so as to leave an island of the stated size round each clue.

use crate::diagram::{Role, Scene};
use crate::engines::constraints::{Constraint, Literal, Root, Value};
use crate::input::{Shape, Table, key};
use crate::kinds::grid::cells::{Cell, Cells, Size, naming_both};
use crate::kinds::grid::genre::{Breach, FurtherClue, Genre, Grid};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::picture::Signs;
use crate::kinds::grid::shading::{BLACK, Shaded, Shading, Sign};
use crate::kinds::grid::symbols::Symbols;
use crate::kinds::grid::{areas, describe, draw, picture};
use crate::text::{Phrase, Words, fixed_words};

pub const GENRE: Genre = Genre {
    name: "nurikabe",
    title: word::nurikabe_title,
    keys: &[key(
        "clues",
        Shape::Many(&Shape::Words),
        "A picture of the islands' sizes. `?` is any size.",
    )],
    words: word::ALL,
    example: "\
# A line for each row. A number is the size of an island, `?` is an island of any size, and `.` is
# an empty cell.
clues = '''
. . . 3 .
. . . . .
1 . . . .
. . . . .
. 2 . 4 .
'''
",
    read,
};

fixed_words! {
    nurikabe_title = "Nurikabe";
    nurikabe_rules = "Shade some of the empty cells to make a sea. The shaded cells must all be joined together, side to side, and may not cover any block of two cells by two. Unshaded cells that are joined side to side make an island. Each island must contain exactly one clue, and a number tells how many cells its island has.";
    nurikabe_rules_any_size = "An island with a question mark may be of any size.";
    nurikabe_size = "the island at row {row}, column {column} must have {count} cells"
        | "the island at row {row}, column {column} must have one cell";
    nurikabe_one_clue = "each island must contain exactly one clue";
    nurikabe_apart = "the clues at row {row}, column {column} and row {other_row}, column {other_column} share a side, but must be in different islands";
    nurikabe_no_pool = "the block of two cells by two that starts at row {row}, column {column} may not be all shaded";
    nurikabe_joined = "the shaded cells must all be joined together";
    nurikabe_any_size = "question mark";
}

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    None,
    AnySize,
    Size(Value),
}

#[derive(Clone)]
struct Nurikabe(Cells<Clue>);

fn read(table: Table) -> Option<Box<dyn Grid>> {
    let read = |sign: &str| match sign {
        "." => Some(Clue::None),
        "?" => Some(Clue::AnySize),
        _ => Symbols::Numbers.value(sign).map(Clue::Size),
    };
    let signs = Signs { expected: "a number from 1 up, `?` or `.`", read: &read };
    let clues = picture::read(table.require("clues", "'''…'''")?, None, signs)?;
    Some(Box::new(Shaded(Nurikabe(clues))))
}

impl Nurikabe {
    /// The blocks of two cells by two.
    fn blocks(&self) -> impl Iterator<Item = Vec<Cell>> {
        self.size().touching_groups().filter(|cells| cells.len() == 4)
    }

    fn touching_clues(&self) -> Option<[Cell; 2]> {
        areas::pairs(self.size()).find(|pair| pair.iter().all(|&it| !self.is_open(it)))
    }

    /// The size that the clue in `cell` states, with the name of its rule.
    fn stated_size(&self, cell: Cell) -> Option<(usize, Phrase)> {
        let Clue::Size(size) = self.0[cell] else { return None };
        Some((size.into(), cell.named_in(word::nurikabe_size).with("count", size)))
    }

    fn text(&self, cell: Cell, any_size: &str) -> Option<String> {
        match self.0[cell] {
            Clue::None => None,
            Clue::AnySize => Some(any_size.into()),
            Clue::Size(size) => Some(size.to_string()),
        }
    }
}

impl Shading for Nurikabe {
    const SIGN: Sign = BLACK;

    fn size(&self) -> Size {
        self.0.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.0[cell] == Clue::None
    }

    fn instructions(&self) -> Vec<Phrase> {
        let any_size =
            self.0.items.contains(&Clue::AnySize).then_some(word::nurikabe_rules_any_size);
        [word::nurikabe_rules].into_iter().chain(any_size).map(Phrase::from).collect()
    }

    fn constrain(&self, model: &mut Model, sea: &Cells<Literal>) {
        // The general rule about islands would forbid this too, but could not say where.
        if let Some([cell, other]) = self.touching_clues() {
            let rule = naming_both(word::nurikabe_apart, [cell, other]);
            return model.clue(rule, [cell, other], [Constraint::AnyOf(Vec::new())]);
        }
        let land = Cells::from_fn(self.size(), |cell| !sea[cell]);
        let mut roots = Vec::new();
        for cell in self.size().cells().filter(|&cell| !self.is_open(cell)) {
            let size = self.stated_size(cell).map(|(size, rule)| {
                let has_size = model.helper([0, 1]).is(1);
                model.clue(rule, [cell], [Constraint::AnyOf(vec![has_size])]);
                (size, has_size)
            });
            roots.push(Root { node: self.size().index(cell), size });
        }
        for block in self.blocks() {
            let has_land = Constraint::AnyOf(land.of(&block));
            model.rule(block[0].named_in(word::nurikabe_no_pool), block, [has_land]);
        }
        let neighbours = areas::neighbours(self.size());
        let islands = Constraint::Islands { land: land.items, neighbours, roots };
        model.rule(word::nurikabe_one_clue, [], [islands]);
        model.rule(word::nurikabe_joined, [], [areas::connected(sea)]);
    }

    fn check(&self, sea: &Cells<bool>) -> Result<(), Breach> {
        if let Some(cells) = self.blocks().find(|block| block.iter().all(|&cell| sea[cell])) {
            return Err(Breach { rule: cells[0].named_in(word::nurikabe_no_pool), cells });
        }
        for island in areas::alike(sea, |is_sea| !is_sea) {
            let (rest, clues): (Vec<_>, Vec<_>) = island.iter().partition(|&&it| self.is_open(it));
            let wrong_size =
                |clue| self.stated_size(clue).filter(|(size, _)| *size != island.len());
            let broken = match clues[..] {
                [clue] => wrong_size(clue).map(|(_, rule)| rule),
                _ => Some(word::nurikabe_one_clue.into()),
            };
            if let Some(rule) = broken {
                return Err(Breach { cells: [clues, rest].concat(), rule });
            }
        }
        areas::at_most_one(areas::alike(sea, |&is_sea| is_sea), word::nurikabe_joined)
    }

    fn puzzle(&self) -> Scene {
        let clue =
            |cell| Some(draw::number(Role::Given, draw::centre(cell), self.text(cell, "?")?));
        let mut backdrop = draw::ruling(self.size());
        backdrop.extend(self.size().cells().filter_map(clue));
        Scene { backdrop, ..draw::canvas(self.size()) }
    }

    fn describe(&self, words: &Words) -> String {
        let any_size = words.say(word::nurikabe_any_size);
        describe::rows(&Cells::from_fn(self.size(), |cell| self.text(cell, &any_size)), words)
    }

    fn with_clue(&self, sea: &Cells<bool>, cell: Cell) -> Option<FurtherClue> {
        let island =
            areas::alike(sea, |is_sea| !is_sea).into_iter().find(|it| it.contains(&cell))?;
        let clue = *island.iter().find(|&&it| self.0[it] == Clue::AnySize)?;
        let mut grid = self.clone();
        grid.0[clue] = Clue::Size(island.len() as Value);
        Some(FurtherClue::in_clues(clue, island.len(), Shaded(grid)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::grid::testing;

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let keys = |random: &mut fastrand::Rng| {
            let size = Size { rows: random.usize(1..=3), columns: random.usize(3..=4) };
            let clues = Cells::from_fn(size, |_| match random.u8(..5) {
                0 => ["?", "?", "?", "1", "2", "2", "3", "4", "5", "13"][random.usize(..10)],
                _ => ".",
            });
            format!("clues = '''\n{}'''", picture::write(&clues))
        };
        testing::compare_with_brute_force(&GENRE, keys, testing::every_filling);
    }

    #[test]
    fn there_may_be_no_sea() {
        let grid = testing::grid(&GENRE, "clues = '''\n16 . . .\n. . . .\n. . . .\n. . . .'''");
        assert_eq!(testing::solutions(&*grid), [vec![0; 16]].into());
        assert_eq!(grid.check(&[0; 16]), Ok(()));
    }
}
