//! A river's rules as data, which `assets/play-river.js` plays by. A set of travellers is a list.

use serde_json::{Value as Json, json};

use super::game::River;
use super::rules::{Danger, Goal, Land, Rules};
use super::scene::for_page as picture_for_page;
use super::words::word;
use crate::diagram::Sprites;
use crate::text::Words;

/// The land that each traveller is on, and then the boat's.
pub fn position(rules: &Rules, position: u64) -> Vec<u64> {
    let lands = (0..rules.names.len())
        .map(|who| rules.land_of(position, who))
        .chain([Land::of_boat(position)]);
    lands.map(|land| land as u64).collect()
}

pub fn rules(river: &River, sprites: &mut Sprites, words: &Words) -> Json {
    let rules = &river.rules;
    let members = |set: u64| rules.members(set).collect::<Json>();
    let danger = |danger: &Danger| {
        json!({
            "who": members(danger.who),
            "with": members(danger.with),
            "unless": members(danger.unless),
            "outnumbered": danger.outnumbered,
            "ashore": danger.ashore,
            "afloat": danger.afloat,
        })
    };
    let goals = |goal: Goal| Land::ALL.map(|boat| position(rules, goal.position(boat)));
    json!({
        "family": "river",
        "names": rules.names,
        "seats": rules.seats,
        "bears": rules.bears,
        "weights": rules.weights,
        "rowers": members(rules.rowers),
        "dangers": rules.dangers.iter().map(danger).collect::<Json>(),
        "goals": rules.goals.iter().copied().flat_map(goals).collect::<Vec<_>>(),
        "island": format!("{:?}", rules.island),
        "isTerse": words.is_outdated(word::river_notation, word::river_over),
        "picture": picture_for_page(river, sprites),
    })
}
