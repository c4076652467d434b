//! What every variant provides.

use super::layers::Layers;
use crate::engines::constraints::Value;
use crate::kinds::grid::cells::Cells;
use crate::kinds::grid::genre::Breach;
use crate::kinds::grid::latin::Group;
use crate::kinds::grid::model::Model;
use crate::kinds::grid::numbers::Numbers;
use crate::text::{Phrase, Words};

pub trait Variant: Send + Sync {
    fn instructions(&self) -> Vec<Phrase>;

    /// Further groups of cells in which no number is repeated.
    fn groups(&self) -> Vec<Group> {
        Vec::new()
    }

    /// Whether `groups` are all that it requires.
    fn is_groups_alone(&self) -> bool {
        false
    }

    /// Whether it matters how large the numbers are, so that letters need explaining.
    fn counts(&self) -> bool {
        !self.is_groups_alone()
    }

    /// States what it requires besides its `groups`.
    fn constrain(&self, _numbers: &Numbers, _model: &mut Model) {}

    /// Plainly checks what it requires besides its `groups`.
    fn check(&self, _numbers: &Numbers, _filled: &Cells<Value>) -> Result<(), Breach> {
        Ok(())
    }

    /// Whether it has lettering at the top of some cells, which their numbers must keep clear of.
    fn has_lettering(&self) -> bool {
        false
    }

    fn draw(&self, layers: &mut Layers);

    fn describe(&self, words: &Words) -> Vec<String>;
}
