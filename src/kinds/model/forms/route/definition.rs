//! A route puzzle, as it was read.

use crate::engines::routes::Journey;
use crate::kinds::model::forms::ground::Ground;

pub struct Route {
    pub ground: Ground,
    pub journey: Journey,
    /// Whether only the author's `steps` keeps the search to an end.
    pub needs_steps: bool,
}
