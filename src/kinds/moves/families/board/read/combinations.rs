//! Refusing rules that cannot be used together.

use crate::input::Table;
use crate::kinds::moves::families::board::rules::{Effect, Gait, Movement, PieceKind, Rules};

const REMOVE_ONE: &str = "remove one of the two";

pub fn check(rules: &Rules, top: Table, tables: &[Table]) -> Option<()> {
    for (kind, table) in rules.kinds.iter().zip(tables) {
        if let Some((key, why, fix)) = objection(rules, kind) {
            return table.get(key).unwrap_or(table.field()).fail(why, fix);
        }
    }
    let travels = |movement: &Movement| {
        !matches!(movement.gait, Gait::Swap { .. } | Gait::Push { .. } | Gait::InPlace { .. })
    };
    if rules.counts_runs && !(rules.movements().all(travels) && rules.pegs.is_empty()) {
        let why = "runs cannot be counted on pegs, or with `swap`, `push`, `flip` or `remove`";
        return top.get("rules")?.child("count")?.fail(why, "remove `count`");
    }
    if rules.counts_runs && rules.has_pairs() {
        let why = "runs cannot be counted when pieces move in pairs";
        return top.get("rules")?.child("count")?.fail(why, "remove `count`");
    }
    if rules.has_line_of_fire() && rules.has_pairs() {
        let why = "a pair cannot move in a game with a line of fire";
        return top.get("pieces")?.fail(why, REMOVE_ONE);
    }
    if rules.has_line_of_fire() && !rules.has_basic_moves() {
        let why = "a line of fire goes only with steps, slides, jumps, leaps and leaving, and not \
                   with a move's `when`, `gravity`, `promote` or `pass`";
        return top.get("pieces")?.fail(why, REMOVE_ONE);
    }
    Some(())
}

/// The key that is at fault, why, and the fix.
fn objection(
    rules: &Rules,
    kind: &PieceKind,
) -> Option<(&'static str, &'static str, &'static str)> {
    let has = |is_it: fn(&Gait) -> bool| kind.movements.iter().any(|it| is_it(&it.gait));
    let has_back = kind.codes.iter().any(|code| rules.label(code).back.is_some());
    let promotions = || rules.kinds.iter().filter_map(|other| other.promotion.as_ref());
    let mut into_it = promotions().filter(|promotion| kind.codes.contains(promotion.to));
    let is_promoted_on = |point| kind.promotion.as_ref().is_some_and(|it| it.on.contains(point));
    let faults = [
        (
            !has_back && has(|it| matches!(it, Gait::InPlace { effect: Effect::Flip, .. })),
            (
                "moves",
                "this piece has no other side to be turned to",
                "add `back`, naming another kind",
            ),
        ),
        (
            has(|it| matches!(it, Gait::Swap { .. })) && has(|it| matches!(it, Gait::Push { .. })),
            ("moves", "a swap and a push by one piece would be written alike", REMOVE_ONE),
        ),
        (
            acts_twice_on_a_point(kind),
            (
                "moves",
                "two of these moves would both be written as the same point",
                "keep them apart with `from`",
            ),
        ),
        (
            kind.hand > 0 && (has_back || into_it.clone().next().is_some()),
            (
                "hand",
                "a kind that other pieces can turn into cannot be held in hand",
                "remove `hand`",
            ),
        ),
        (
            kind.hand > 0 && !rules.pegs.is_empty(),
            ("hand", "nothing can be dropped on pegs", "use a `size` board, with `gravity`"),
        ),
        (
            rules.has_shapes() && kind.promotion.is_some(),
            ("promote", "in a puzzle with blocks, nothing is promoted", REMOVE_ONE),
        ),
        (
            into_it.any(|promotion| promotion.on.iter().any(is_promoted_on)),
            (
                "promote",
                "a piece would be promoted twice on one point",
                "change the points of `on`",
            ),
        ),
    ];
    faults.into_iter().find_map(|(applies, fault)| applies.then_some(fault))
}

fn acts_twice_on_a_point(kind: &PieceKind) -> bool {
    let in_place = kind.movements.iter().filter_map(|movement| match &movement.gait {
        Gait::InPlace { effect, areas } => Some((effect, areas)),
        _ => None,
    });
    in_place.clone().any(|(effect, areas)| {
        in_place.clone().any(|(other_effect, other_areas)| {
            let mut both =
                areas.iter().zip(other_areas).filter(|(a, b)| !a.is_empty() && !b.is_empty());
            both.any(|(area, other)| (effect, area) != (other_effect, other))
        })
    })
}
