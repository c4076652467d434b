//! `c5-c6`, `3-7-1`, `O@b2`, `c3-off`, `2+3-9+10`, and one word where that is enough.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::geometry::Node;
use super::moves::{Play, Route, Scope};
use super::rules::{Code, Rules};
use super::state::{EMPTY, State};
use crate::game::{Flow, MOST_MOVES, Move, MoveError};
use crate::input::{find_name, or_list, suggest};

pub const OFF: &str = "off";
const MOST_STOPS: usize = 1000;
const MOST_READINGS: usize = 8;

/// What a move's text says, before it is matched against the legal moves.
enum Written {
    /// A label, a destination, or both.
    Word(Option<Code>, Option<Node>),
    /// Every way to read it: a name with an `x` in it can make more than one.
    Routes(Vec<Route>),
}

impl Rules {
    fn route_text(&self, route: &Route) -> String {
        let name = |point: Node| self.geometry.name(point);
        if let Some([from, to]) = route.partner {
            return format!(
                "{}+{}-{}+{}",
                name(route.stops[0]),
                name(from),
                name(route.last()),
                name(to)
            );
        }
        let stops: Vec<&str> = route
            .stops
            .iter()
            .map(|&point| name(point))
            .chain(route.leaves.then_some(OFF))
            .collect();
        if route.dropped {
            format!("{}@{}", self.label(route.code).name, stops.join("-"))
        } else {
            stops.join("-")
        }
    }

    pub fn to_move(&self, route: &Route, after: crate::game::Position) -> Move {
        Move {
            text: self.route_text(route),
            to: after,
            captures: !route.taken.is_empty(),
            trace: route.to_trace(),
        }
    }

    /// The piece's label, where pieces have their own and the label says enough.
    pub fn brief(&self, state: &State, played: &Move) -> String {
        let code = Route::from_trace(&played.trace).code;
        let label = &self.label(code).name;
        let says_enough = || self.read_move(state, label).is_ok_and(|read| read == *played);
        if self.kind_of(code).codes.iter().count() > 1 && says_enough() {
            label.clone()
        } else {
            played.text.clone()
        }
    }

    pub fn read_move(&self, state: &State, text: &str) -> Result<Move, MoveError> {
        let written = self.parse(text)?;
        let mut found = match &written {
            Written::Word(code, point) => {
                let is_named = |route: &Route| {
                    Some(route.code) == *code || (Some(route.last()) == *point && !route.leaves)
                };
                let single = collect(
                    |visit| self.each_play(state, Scope::default(), visit),
                    MOST_READINGS,
                    is_named,
                )?;
                if single.is_empty() && self.counts_runs {
                    collect(
                        |visit| self.each_counted(state, false, visit),
                        MOST_READINGS,
                        is_named,
                    )?
                } else {
                    single
                }
            }
            Written::Routes(routes) => routes
                .iter()
                .map(|route| self.follow(state, route))
                .collect::<Result<Vec<_>, _>>()?
                .concat(),
        };
        keep_distinct(&mut found);
        match &found[..] {
            [] => Err(MoveError::Illegal(self.objection(state, &written))),
            [only] => Ok(self.to_move(&only.route, self.pack(&only.after))),
            several => {
                let told_apart = |play: &Play| {
                    let taken: Vec<&str> =
                        play.route.taken.iter().map(|&point| self.geometry.name(point)).collect();
                    let text = self.route_text(&play.route);
                    if taken.is_empty() {
                        text
                    } else {
                        format!("{text} (taking {})", taken.join(", "))
                    }
                };
                Err(MoveError::Ambiguous(several.iter().map(told_apart).collect()))
            }
        }
    }

    /// The legal moves, or runs of them, that make exactly the stops of `wanted`.
    fn follow(&self, state: &State, wanted: &Route) -> Result<Vec<Play>, MoveError> {
        let begins = |route: &Route| {
            wanted.stops.starts_with(&route.stops)
                && (route.dropped, route.partner) == (wanted.dropped, wanted.partner)
                && (!route.dropped || route.code == wanted.code)
        };
        let scope = |point| Scope { piece: Some(point), results_only: false };
        let first = if wanted.dropped { Scope::default() } else { scope(wanted.stops[0]) };
        let mut begun = collect(|visit| self.each_play(state, first, visit), usize::MAX, begins)?;
        let mut found = Vec::new();
        while !begun.is_empty() {
            keep_distinct(&mut begun);
            for run in std::mem::take(&mut begun) {
                if run.route.stops == wanted.stops && run.route.leaves == wanted.leaves {
                    found.push(run);
                } else if self.may_run_on(&run) {
                    let onward = collect(
                        |visit| self.each_play(&run.after, scope(run.route.last()), visit),
                        usize::MAX,
                        |next| begins(&run.route.then(next)),
                    )?;
                    begun.extend(
                        onward
                            .into_iter()
                            .map(|next| Play { route: run.route.then(&next.route), ..next }),
                    );
                }
            }
        }
        Ok(found)
    }

    fn parse(&self, text: &str) -> Result<Written, MoveError> {
        let labels: Vec<&str> = self.labels.iter().map(|label| label.name.as_str()).collect();
        let points = &self.geometry.names;
        let code_of = |name: &str| find_name(&labels, name).map(|index| index as Code + 1);
        let (code, point) = (code_of(text), find_name(points, text).map(|point| point as Node));
        if code.is_some() || point.is_some() {
            // A name typed exactly shuts out one that differs in letter case.
            let (is_label, is_point) =
                (labels.contains(&text), points.iter().any(|name| name == text));
            return Ok(Written::Word(
                code.filter(|_| is_label || !is_point),
                point.filter(|_| is_point || !is_label),
            ));
        }
        let mut route = Route::default();
        let mut path = text;
        if let Some((label, rest)) = text.split_once('@') {
            let unknown = || {
                MoveError::unreadable(
                    format!("`{label}` in `{text}` is not a piece's label"),
                    suggest(&labels, label),
                )
            };
            (route.code, route.dropped, path) = (code_of(label).ok_or_else(unknown)?, true, rest);
        }
        if let Some((rest, _)) = path
            .rsplit_once('-')
            .filter(|(_, last)| self.has_exits() && last.eq_ignore_ascii_case(OFF))
        {
            (route.leaves, path) = (true, rest);
        }
        let is_pair = path.contains('+');
        let signs: String = path.chars().filter(|c| "+-".contains(*c)).collect();
        if (is_pair && signs != "+-+") || signs.len() > MOST_STOPS {
            return Err(MoveError::unreadable(
                format!("`{text}` is not a move"),
                "write `from-to`, or `a+b-c+d` for a pair",
            ));
        }
        let mut readings: Vec<Vec<Node>> = vec![Vec::new()];
        for part in path.split(['-', '+']) {
            let ways = self.readings(part, MOST_READINGS * 8);
            if ways.is_empty() {
                let known = if part == text {
                    points.iter().map(String::as_str).chain(labels).collect()
                } else {
                    points.iter().map(String::as_str).collect::<Vec<_>>()
                };
                let place = if part == text { String::new() } else { format!(" in `{text}`") };
                return Err(MoveError::unreadable(
                    format!("`{part}`{place} is not a point of the board"),
                    suggest(&known, part),
                ));
            }
            readings = readings
                .iter()
                .flat_map(|stops| ways.iter().map(move |more| [&stops[..], more].concat()))
                .collect();
            if readings.len() > MOST_READINGS {
                return Err(MoveError::unreadable(
                    format!("`{text}` can be read in many ways"),
                    "write `-` between its stops",
                ));
            }
        }
        let route = |stops: Vec<Node>| match stops[..] {
            [first, second, to, partner_to] if is_pair => Route {
                stops: [first, to][..].into(),
                partner: Some([second, partner_to]),
                ..route.clone()
            },
            _ => Route { stops: stops.into(), ..route.clone() },
        };
        Ok(Written::Routes(readings.into_iter().map(route).collect()))
    }

    /// The ways to read `text` as at most `most` points with an `x` between each and the next.
    fn readings(&self, text: &str, most: usize) -> Vec<Vec<Node>> {
        const LONGEST_NAME: usize = 160;
        let point = |name: &str| find_name(&self.geometry.names, name).map(|point| point as Node);
        let mut ways: Vec<Vec<Node>> = point(text).map(|only| vec![only]).into_iter().collect();
        let cuts =
            text.match_indices(['x', 'X']).take_while(|&(at, _)| most > 1 && at <= LONGEST_NAME);
        // The first cut that names a point is the only one tried, so that the work stays linear.
        if let Some((first, rest)) =
            cuts.into_iter().find_map(|(at, _)| Some((point(&text[..at])?, &text[at + 1..])))
        {
            ways.extend(
                self.readings(rest, most - 1)
                    .into_iter()
                    .map(|rest| [&[first][..], &rest].concat()),
            );
        }
        ways
    }

    /// Why no legal move is the one written, in terms that can be checked on a board.
    fn objection(&self, state: &State, written: &Written) -> String {
        let name = |point: Node| self.geometry.name(point);
        let movers = self.movers_at(state.turn);
        let route = match written {
            Written::Word(Some(code), _) => {
                return format!("`{}` has no legal move", self.label(*code).name);
            }
            Written::Word(None, point) => {
                return format!("no legal move ends on {}", name(point.unwrap_or_default()));
            }
            Written::Routes(routes) => &routes[0],
        };
        let (from, occupant) = (route.stops[0], state.at(route.stops[0]));
        let scope = Scope { piece: (!route.dropped).then_some(from), results_only: false };
        let journeys = collect(
            |visit| self.each_journey(state, scope, visit),
            1,
            |other| (&other.stops, other.leaves) == (&route.stops, route.leaves),
        );
        let is_a_journey = journeys.is_ok_and(|journeys| !journeys.is_empty());
        if route.dropped
            && (!movers.contains(route.code) || state.hands[self.label(route.code).kind] == 0)
        {
            format!("the mover has no `{}` in hand", self.label(route.code).name)
        } else if route.dropped && occupant != EMPTY {
            format!("{} is not empty", name(from))
        } else if !route.dropped && occupant == EMPTY {
            format!("there is no piece on {}", name(from))
        } else if !route.dropped && !movers.contains(occupant) {
            format!("it is not the turn of the `{}` on {}", self.label(occupant).name, name(from))
        } else if !route.dropped && self.in_hand(state, movers) > 0 {
            "a piece in hand must be dropped first".into()
        } else if is_a_journey
            && matches!(self.captures, super::rules::Captures::Compulsory)
            && self.can_capture(state, &mut |_| true)
        {
            "a capture is compulsory".into()
        } else if is_a_journey && route.partner.is_none() {
            "it leads to a forbidden position".into()
        } else if route.dropped {
            "the rules do not let the piece be dropped there".into()
        } else {
            let plays = collect(
                |visit| {
                    self.each_play(state, Scope { piece: Some(from), results_only: true }, visit)
                },
                2 * MOST_READINGS,
                |_| true,
            );
            let legal: Vec<String> =
                plays.iter().flatten().map(|play| self.route_text(&play.route)).collect();
            match &legal[..] {
                [] => format!("the piece on {} cannot move", name(from)),
                _ => format!(
                    "the piece on {} cannot go that way; it can play {}",
                    name(from),
                    or_list(&legal)
                ),
            }
        }
    }
}

/// The first `most` moves that are worth keeping.
fn collect(
    each: impl FnOnce(&mut dyn FnMut(Play) -> Flow) -> Flow,
    most: usize,
    keep: impl Fn(&Route) -> bool,
) -> Result<Vec<Play>, MoveError> {
    let (mut kept, mut known, mut seen) = (Vec::new(), FxHashSet::default(), 0);
    let _ = each(&mut |play| {
        seen += 1;
        if keep(&play.route) && known.insert(identity(&play)) {
            kept.push(play);
        }
        if seen > MOST_MOVES || kept.len() == most { Flow::Break(()) } else { Flow::Continue(()) }
    });
    if seen > MOST_MOVES { Err(MoveError::TooMany) } else { Ok(kept) }
}

/// Two rules that offer the same stops with the same result offer one move.
fn identity(Play { route, after, .. }: &Play) -> impl Hash + Eq + use<> {
    (route.stops.clone(), route.leaves, route.partner, after.cells.clone(), after.fire.clone())
}

fn keep_distinct(plays: &mut Vec<Play>) {
    let mut seen = FxHashSet::default();
    plays.retain(|play| seen.insert(identity(play)));
}
