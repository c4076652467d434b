//! A puzzle with moves, as the rest of the program sees it.

use std::sync::Arc;

use super::puzzle::MovePuzzle;
use super::{check, claims, present};
use crate::budget::Budget;
use crate::input::{Fault, Picture, Table};
use crate::presentation::Presenter;
use crate::puzzle::{Checker, Content, Header, Presented, Rigour, Tools, Verified, Wording};

impl Content for MovePuzzle {
    fn add_claim(&mut self, table: Table, header: &Header) -> Option<String> {
        self.read_claim(table, header)?;
        Some(check::statement(self.claims.last()?, &self.players.names))
    }

    fn pictures(&self) -> Vec<Arc<Picture>> {
        let changed = self.claims.iter().filter(|claim| claim.change.is_some());
        let games = changed.map(|claim| &claim.game).chain([&self.game]);
        games.flat_map(|game| game.artworks()).map(|it| it.picture.clone()).collect()
    }

    fn check_placeholder(&self, claim: usize, name: &str) -> Result<(), String> {
        claims::cited(&self.claims[claim], name).map(drop)
    }

    fn proof_keys(&self) -> Vec<String> {
        check::proof_keys(self)
    }

    fn checker<'a>(&'a self, budget: &Arc<Budget>, _: Rigour) -> Box<dyn Checker + 'a> {
        Box::new(check::MoveChecker::new(self, budget))
    }

    fn present(
        &self,
        wording: &Wording,
        claims: &[Verified],
        presenter: &mut Presenter,
    ) -> Result<Presented, Fault> {
        present::present(self, wording, claims, presenter)
    }

    fn tools(&self) -> &dyn Tools {
        self
    }
}
