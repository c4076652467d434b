//! The `[river]` table, with who may not be left with whom.

use super::game::{River, TravellerLook};
use super::rules::{Danger, Goal, Island, Land, Rules};
use crate::diagram::{Glyph, Look, Tone};
use crate::input::{Field, Key, Root, Shape, Table, key};
use crate::kinds::moves::families::look::{GivenLook, read_look};
use crate::kinds::moves::players::Players;

const MOST_TRAVELLERS: usize = 24;
const HEAVIEST: u64 = 1_000_000_000;
const MOST_CONDITIONS: usize = 200;
const ISLANDS: &[&str] = &["none", "optional", "close", "compulsory"];
const WHERE_CHOICES: &[&str] = &["anywhere", "ashore", "afloat"];

const RIVER_KEYS: &[Key] = &[
    key("travellers", Shape::Words, "Everyone and everything that may cross."),
    key("seats", Shape::Number, "How many the boat holds."),
    key("bears", Shape::Number, "The greatest weight that the boat can carry."),
    key("weights", Shape::Named(&Shape::Number), "What each traveller weighs."),
    key("rowers", Shape::Words, "Who can row; by default everyone."),
    key("island", Shape::Choice(ISLANDS), "Whether there is an island, and the boat may pass it."),
    key(
        "looks",
        Shape::Named(&Shape::Words),
        "How each traveller is drawn, as in \"grey wolf\" or \"wolf.svg\".",
    ),
];
const BANK_KEYS: &[Key] = &[
    key("far", Shape::Words, "Who is on the far bank. The rest are on the near one."),
    key("island", Shape::Words, "Who is on the island."),
    key("boat", Shape::Choice(Land::NAMES), "Where the boat is."),
];
const DANGER_KEYS: &[Key] = &[
    key("who", Shape::Words, "Those who are at risk."),
    key("with", Shape::Words, "They may not be with any of these."),
    key("outnumbered_by", Shape::Words, "They may not be outnumbered by these."),
    key("unless", Shape::Words, "The rule does not apply while one of these is also present."),
    key("where", Shape::Choice(WHERE_CHOICES), "Where the rule applies; by default anywhere."),
];
const WIN_KEYS: &[Key] = &[key("position", Shape::Table(BANK_KEYS), "Where everyone must end.")];
pub const RULE_KEYS: &[Key] = &[
    key("start", Shape::Table(BANK_KEYS), "By default, everyone and the boat on the near bank."),
    key("river", Shape::Table(RIVER_KEYS), "The travellers and the boat of a river crossing."),
    key(
        "win",
        Shape::Many(&Shape::Table(WIN_KEYS)),
        "A way to finish; by default, everyone across.",
    ),
    key("forbid", Shape::Many(&Shape::Table(DANGER_KEYS)), "Who may not be left with whom."),
];
pub const POSITION_KEYS: &[Key] =
    &[key("from", Shape::Table(BANK_KEYS), "Who is across, and where the boat is.")];

pub fn read(top: Table, players: &Players, root: &Root) -> Option<River> {
    players.require_alone(top, "river");
    let advice = "who may not be left with whom goes under [[forbid]], as `who` and `with`";
    let table = top.get("river")?.table_advising(RIVER_KEYS, advice)?;
    let field = table.require("travellers", "\"farmer wolf goat cabbage\"")?;
    let names = field.new_names(&field.words()?)?;
    field.at_most(MOST_TRAVELLERS, names.len(), "travellers")?;
    if names.is_empty() {
        return field.fail("there is nobody to cross", "name the travellers");
    }
    if !table.has("seats") && !table.has("bears") {
        table.field().error("the boat has no limit", "add `seats = 2`, or `bears` and `weights`");
    }
    let island = table.or("island", Island::None, |field| {
        field.choice(ISLANDS, &[Island::None, Island::Optional, Island::Close, Island::Compulsory])
    })?;
    let mut rules = Rules { names, island, ..Rules::default() };
    let seats =
        table.or("seats", MOST_TRAVELLERS as u64, |seats| seats.number(1..=MOST_TRAVELLERS as u64));
    let rowers = table.or("rowers", rules.everyone(), |rowers| company(&rules, rowers));
    let load = load(&rules, table);
    let looks =
        table.or("looks", vec![None; rules.names.len()], |field| looks(&rules, field, root));
    let dangers = top.or("forbid", Vec::new(), |list| {
        list.each_item(MOST_CONDITIONS, |item| danger(&rules, item))
    });
    let goals = top.or("win", vec![rules.all_across()], |list| {
        list.each_item(MOST_CONDITIONS, |item| {
            banks(&rules, item.table(WIN_KEYS)?.require("position", "{ far = \"goat\" }")?)
        })
    });
    (rules.seats, rules.rowers, (rules.bears, rules.weights)) = (seats? as usize, rowers?, load?);
    (rules.dangers, rules.goals) = (dangers?, goals?);
    let start = match top.get("start") {
        Some(start) => position(&rules, start)?,
        None => safe(&rules, 0, field)?,
    };
    Some(River { rules, start, looks: looks? })
}

fn looks(rules: &Rules, field: Field, root: &Root) -> Option<Vec<Option<TravellerLook>>> {
    let mut looks = vec![None; rules.names.len()];
    for (who, look) in field.entries_of(&rules.names, "a traveller")? {
        let GivenLook { tone, glyph, artwork } = read_look(look, root)?;
        let figure =
            Look { tone: tone.unwrap_or(Tone::White), glyph: glyph.unwrap_or(Glyph::Disc) };
        looks[who] = Some(artwork.map_or(TravellerLook::Figure(figure), TravellerLook::Picture));
    }
    Some(looks)
}

fn load(rules: &Rules, table: Table) -> Option<(u64, Vec<u64>)> {
    if !table.has("bears") && !table.has("weights") {
        return Some((0, vec![0; rules.names.len()]));
    }
    let bears = table.require("bears", "150").and_then(|bears| bears.number(1..=HEAVIEST));
    let field = table.require("weights", "{ man = 150, boy = 75 }")?;
    let mut weights = vec![None; rules.names.len()];
    for (who, weight) in field.entries_of(&rules.names, "a traveller")? {
        weights[who] = Some(weight.number(0..=HEAVIEST)?);
    }
    let given = |(weight, name): (Option<u64>, &String)| {
        weight.or_else(|| field.fail(format!("`{name}` has no weight"), "give everyone a weight"))
    };
    Some((bears?, weights.into_iter().zip(&rules.names).map(given).collect::<Option<_>>()?))
}

fn company(rules: &Rules, field: Field) -> Option<u64> {
    Some(field.some_of(&rules.names, "a traveller")?.into_iter().fold(0, |set, who| set | 1 << who))
}

fn danger(rules: &Rules, field: Field) -> Option<Danger> {
    let table = field.table(DANGER_KEYS)?;
    let who = table.require("who", "\"goat\"").and_then(|who| company(rules, who));
    let unless = table.or("unless", 0, |unless| company(rules, unless));
    let applies = table.or("where", (true, true), |choice| {
        choice.choice(WHERE_CHOICES, &[(true, true), (true, false), (false, true)])
    });
    let with = match table.get("outnumbered_by") {
        Some(more) => {
            table.refuse(&["with"], "this cannot share a [[forbid]] with `outnumbered_by`");
            more
        }
        None => table.require("with", "\"wolf\"")?,
    };
    let (with, (ashore, afloat)) = (company(rules, with)?, applies?);
    Some(Danger {
        who: who?,
        with,
        outnumbered: table.has("outnumbered_by"),
        unless: unless?,
        ashore,
        afloat,
    })
}

fn banks(rules: &Rules, field: Field) -> Option<Goal> {
    let table = field.table(BANK_KEYS)?;
    let lands = rules.lands();
    let boat = table.optional("boat", |boat| boat.choice(&Land::NAMES[..lands.len()], lands));
    let company =
        |field: Field| if field.words()?.is_empty() { Some(0) } else { company(rules, field) };
    let far = company(table.require("far", "\"goat\"")?)?;
    let island = table.or("island", 0, |field| match company(field)? {
        _ if rules.island == Island::None => {
            field.fail("this river has no island", "add `island = \"optional\"` under [river]")
        }
        island if island & far != 0 => {
            field.fail("someone is both here and on the far bank", "name each traveller once")
        }
        island => Some(island),
    });
    Some(Goal { far, island: island?, boat: boat? })
}

pub fn position(rules: &Rules, field: Field) -> Option<u64> {
    let banks = banks(rules, field)?;
    let Some(boat) = banks.boat else {
        return field.fail(
            "this does not say where the boat is",
            "add `boat = \"near\"` or `boat = \"far\"`",
        );
    };
    safe(rules, banks.position(boat), field)
}

fn safe(rules: &Rules, position: u64, field: Field) -> Option<u64> {
    match rules.danger_ashore(position) {
        Some(who) => field.fail(
            format!(
                "at the start, these travellers are together although that is forbidden: {}",
                rules.names_of(who).join(", ")
            ),
            "change the position, or the [[forbid]] that it breaks",
        ),
        None => Some(position),
    }
}
