//! The genre, the grids and the claims of one file.

use super::claim::{Claim, Facts, Help};
use super::genre::Genre;
use super::genres::GENRES;
use super::instance::Instance;
use super::keys::{self, GENRE_NAMES, HEADING};
use super::strays;
use crate::input::{Field, Key, Node, Table};
use crate::puzzle::Header;

/// The most letters in the title of one grid of a set.
pub const LONGEST_GRID_TITLE: usize = 100;

pub struct GridPuzzle {
    pub genre: &'static Genre,
    pub claims: Vec<Claim>,
    /// With none, the size of the paper decides.
    pub per_page: Option<u8>,
    /// `[grid]` as it was written. In a set it is not a whole grid, so only claims read it.
    shared: Node,
    grid_keys: Vec<Key>,
    help: Help,
}

impl GridPuzzle {
    pub fn read(top: Table) -> Option<Self> {
        let heading = top.get(HEADING)?;
        let genre = GENRES[genre_of(heading)?];
        let grid_keys = keys::of_one_grid(genre);
        let explained = [strays::of_other_genres(heading, genre), strays::of_claims(heading)];
        let table = heading.table(
            &[&keys::of_the_file()[..], keys::HELP, &grid_keys, &explained.concat()].concat(),
        )?;
        let per_page = table.get("per_page").and_then(per_page_of);
        let shared = heading.node().only(&grid_keys);
        Some(Self {
            genre,
            claims: Vec::new(),
            per_page,
            shared,
            grid_keys,
            help: Help::default().changed_by(table),
        })
    }

    pub fn read_claim(&mut self, table: Table, header: &Header) -> Option<&Claim> {
        strays::of_other_genres(table.field(), self.genre);
        let own = table.field().node().only(&self.grid_keys);
        let has_own_grid = !own.entries().is_empty();
        let mut written = self.shared.clone();
        if has_own_grid {
            written.merge(&own, &|_| false);
        }
        let keys = Field::new(&written, table.field().log()).table(&self.grid_keys)?;
        let instance = Instance::read(self.genre, keys)?;
        if instance.grid.checked_in_place_of_a_count().is_some() {
            let why = "the grid states its own solution, and others cannot be counted";
            table.refuse(&["answer", "example", "solutions"], why);
        }
        let help = self.help.changed_by(table);
        if (help.has_hint || help.is_worked) && !instance.grid.is_solved_by_steps() {
            let fix = "remove `hints` and `worked`; you can write a `hint` of your own";
            return table.field().fail(self.no_steps(), fix);
        }
        let title = table.optional("title", |field| match has_own_grid || header.grade.is_some() {
            true => field.line(LONGEST_GRID_TITLE),
            false => field.fail(
                "this claim is about the file's own grid, which has the file's title",
                "remove this line, or move it to the top of the file",
            ),
        });
        self.claims.push(Claim {
            title: title?,
            header: header.clone(),
            facts: Facts::read(table, &instance)?,
            instance,
            help,
            has_own_grid,
            grid_text: format!("{} {}", self.genre.name, written.exact_text()),
        });
        self.claims.last()
    }

    pub fn no_steps(&self) -> String {
        format!("the genre \"{}\" is not solved by steps of reasoning", self.genre.name)
    }
}

pub fn per_page_of(field: Field) -> Option<u8> {
    match field.number(0..=u64::MAX)? {
        count @ (1 | 2 | 4 | 6) => Some(count as u8),
        count => field.fail(format!("a page cannot have {count} grids"), "use 1, 2, 4 or 6"),
    }
}

fn genre_of(heading: Field) -> Option<usize> {
    heading.entries()?;
    let Some(field) = heading.child("genre") else {
        return heading.fail("`genre` is missing", "add one, such as `genre = \"sudoku\"`");
    };
    let name = field.text()?.trim().replace([' ', '_'], "-");
    field.name_in(&name, &GENRE_NAMES, "a genre")
}
