//! The `[route]` table.

use super::definition::Route;
use super::map::Map;
use crate::boards::Surface;
use crate::engines::bits::Bits;
use crate::engines::routes::Journey;
use crate::input::{Field, Key, Table};
use crate::kinds::model::forms::chessmen::Chessman;
use crate::kinds::model::forms::form::Form;
use crate::kinds::model::forms::ground::{Ground, board_keys};
use crate::kinds::model::forms::measure::read_span;

const MOST_STEPS: usize = 1000;
const MOST_LINES: usize = 2000;
const HOW_OFTEN: &[&str] = &["once", "at most once", "at least once", "any"];

pub const KEYS: &[Key] = board_keys![
    key("moves", Shape::Choice(Chessman::NAMES), "The chessman whose steps the route takes."),
    key("directions", Shape::Words, "The only directions in which a step may go."),
    key("from", Shape::Words, "The points at which the route may start."),
    key("to", Shape::Words, "The points at which it may end."),
    key("closed", Shape::Flag, "Whether it must end where it began."),
    key("through", Shape::Words, "Points that it must visit."),
    key("each_point", Shape::Choice(HOW_OFTEN), "How often it visits each point."),
    key("each_line", Shape::Choice(HOW_OFTEN), "How often it travels each line."),
    key("steps", Shape::Words, "How many steps it takes: a number, or a range such as \"1..40\"."),
    key("runs", Shape::Words, "How many straight runs it makes: a number or a range."),
];

#[derive(Clone, Copy)]
struct HowOften {
    must: bool,
    may_repeat: bool,
}

const AT_MOST_ONCE: HowOften = HowOften { must: false, may_repeat: false };
const ANY: HowOften = HowOften { must: false, may_repeat: true };

fn how_often(field: Field) -> Option<HowOften> {
    let always = |it: HowOften| HowOften { must: true, ..it };
    field.choice(HOW_OFTEN, &[always(AT_MOST_ONCE), AT_MOST_ONCE, always(ANY), ANY])
}

pub fn read(table: Table) -> Option<Box<dyn Form>> {
    let ground = Ground::read(table, Surface::Chequered)?;
    let map = Map::read(table, &ground);
    let points = |key, usual| table.or(key, usual, |field| ground.points(field));
    let (from, to) = (points("from", ground.all()), points("to", ground.all()));
    let through = points("through", Bits::default());
    let is_closed = table.or("closed", false, Field::flag)?;
    if is_closed {
        table.refuse(&["to"], "a closed route ends where it began");
    }
    let usual = if table.has("each_line") { ANY } else { AT_MOST_ONCE };
    let each_point = table.or("each_point", usual, how_often)?;
    let each_line = table.or("each_line", HowOften { must: false, ..each_point }, how_often)?;
    let Map { links, lines } = map?;
    table.field().at_most(MOST_LINES, lines.len(), "lines")?;
    let stated = table.or("steps", 1..=MOST_STEPS, |field| read_span(field, 1..=MOST_STEPS))?;
    let ways = [(each_point, ground.len() - usize::from(!is_closed)), (each_line, lines.len())];
    let most = ways.iter().filter(|way| !way.0.may_repeat).map(|way| way.1).min();
    let needs_steps = most.is_none_or(|most| most > MOST_STEPS);
    if needs_steps && table.get("steps").is_none_or(|it| it.is("any")) {
        let fix = "say how many steps it may take, generously, as in `steps = \"1..60\"`";
        return table.field().fail("nothing limits the length of this route", fix);
    }
    let least =
        ways.iter().filter(|way| way.0.must).map(|way| way.1).fold(*stated.start(), usize::max);
    let most = most.map_or(*stated.end(), |most| most.min(*stated.end()));
    // Where the two clash there is no route, which the search will find from the other conditions.
    let steps = if least <= most { least..=most } else { stated };
    let runs = table.or("runs", 1..=*steps.end(), |field| read_span(field, 1..=MOST_STEPS));
    let journey = Journey {
        links,
        lines,
        from: from?,
        to: to?,
        is_closed,
        must_visit: if each_point.must { through.and(Some(ground.all()))? } else { through? },
        may_revisit: each_point.may_repeat,
        line_uses: usize::from(each_line.must)..=if each_line.may_repeat { MOST_STEPS } else { 1 },
        steps,
        runs: runs?,
    };
    Some(Box::new(Route { ground, journey, needs_steps }))
}
