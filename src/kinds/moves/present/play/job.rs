//! Gathering the positions of one file that can be played, to write their data later.
//! `assets/play.js` reads it.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::Playable;
use super::table::Table;
use crate::budget::Budget;
use crate::diagram::Sprites;
use crate::kinds::moves::families::Family;
use crate::presentation::{Diagram, PlayData, Rows};
use crate::puzzle::PlayJob;
use crate::text::Words;

/// Each position, with the number of the figure that shows it.
#[derive(Default)]
pub struct Playables(Vec<(usize, Playable)>);

impl Playables {
    pub fn add(&mut self, diagram: &Diagram, playable: Playable) {
        self.0.push((diagram.figure, playable));
    }

    pub fn into_job(self, words: &Words) -> PlayJob {
        let words = words.clone();
        Box::new(move |budget| {
            let (mut left, mut data) = (Vec::from_iter(&self.0), Vec::new());
            while let Some((_, first)) = left.first().copied() {
                let (alike, others): (Vec<_>, _) =
                    left.into_iter().partition(|(_, play)| Arc::ptr_eq(&play.game, &first.game));
                data.extend(of_one_game(&alike, &words, budget));
                left = others;
            }
            data
        })
    }
}

/// The rules and the table are written once, and each position names them.
fn of_one_game(posed: &[&(usize, Playable)], words: &Words, budget: &Arc<Budget>) -> PlayData {
    let (first_figure, game) = (posed[0].0, &*posed[0].1.game);
    let starts: Vec<_> = posed.iter().map(|(_, play)| play.start()).collect();
    let table = Table::of(game, &starts, budget);
    let rules = Rows::of([rules(game, words)]);
    let values = table.as_ref().map(|table| Rows::of(table.rows()));
    let own = |(figure, play): &&(usize, Playable)| {
        let is_in_table = table.as_ref().is_some_and(|table| table.has(&play.position));
        let mut start = play.for_page();
        start["rules"] = rules.name("play").into();
        start["table"] = json!(values.as_ref().filter(|_| is_in_table).map(|it| it.name("play")));
        (*figure, Rows::of([start]))
    };
    let own: PlayData = posed.iter().map(own).collect();
    std::iter::once(rules).chain(values).map(|shared| (first_figure, shared)).chain(own).collect()
}

/// The rules with their pictures, and the fixed words for their moves and positions.
pub(super) fn rules(game: &dyn Family, words: &Words) -> Json {
    let mut sprites = Sprites::new();
    let mut rules = game.rules_for_page(&mut sprites, words);
    let family = rules["family"].as_str().unwrap_or_default().to_owned();
    rules["words"] = json!(words);
    if let Some(words) = rules["words"].as_object_mut() {
        words.retain(|name, _| name.starts_with(&family) || name == "and" || name == "none");
    }
    rules["hasOpponent"] = game.has_opponent().into();
    rules["hasGoal"] = game.has_goal().into();
    rules["sprites"] = sprites.finish();
    rules
}
