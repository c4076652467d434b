//! The words for a board position.

use std::collections::VecDeque;

use super::Board;
use super::geometry::{CLOSE, Node};
use super::moves::Scope;
use super::rules::{Codes, Rules};
use super::state::State;
use crate::families::takes;
use crate::game::{Flow, Measure, MeasureKind, Player, Vocabulary};
use crate::input::{find_name, suggest};

/// What a name in an expression stands for.
#[derive(Clone)]
enum Subject {
    /// For each player as `me`.
    Pieces([Codes; 2]),
    Points(Vec<Node>),
}

impl Subject {
    fn points(&self, state: &State, me: Player) -> Vec<Node> {
        match self {
            Self::Pieces(codes) => state.points_of(codes[me]).collect(),
            Self::Points(points) => points.clone(),
        }
    }
}

impl Rules {
    /// Pieces come before players, and players before points. Several words are all points.
    fn subject(&self, name: &str) -> Result<Subject, (String, String)> {
        let mut known: Vec<(&str, Subject)> = self
            .piece_names()
            .into_iter()
            .map(|(name, codes)| (name, Subject::Pieces([codes; 2])))
            .collect();
        known.extend(
            self.players
                .iter()
                .zip(self.own)
                .map(|(name, own)| (name.as_str(), Subject::Pieces([own; 2]))),
        );
        known.extend([
            ("me", Subject::Pieces(self.own)),
            ("opponent", Subject::Pieces([self.own[1], self.own[0]])),
        ]);
        known.extend(
            self.geometry
                .points()
                .map(|point| (self.geometry.name(point), Subject::Points(vec![point]))),
        );
        let names: Vec<&str> = known.iter().map(|&(name, _)| name).collect();
        match find_name(&names, name) {
            Some(index) => Ok(known.swap_remove(index).1),
            None if name.contains(' ') => self.points_named(name),
            None => Err((
                format!("`{name}` is not a piece, a player or a point"),
                suggest(&names, name),
            )),
        }
    }

    fn points_named(&self, names: &str) -> Result<Subject, (String, String)> {
        let known = &self.geometry.names;
        let point = |name| {
            find_name(known, name)
                .map(|point| point as Node)
                .ok_or_else(|| (format!("`{name}` is not a point"), suggest(known, name)))
        };
        names.split(' ').map(point).collect::<Result<_, _>>().map(Subject::Points)
    }

    /// The fewest steps along lines from one of `from` to one of `to`, whatever is in the way.
    fn steps(&self, from: &[Node], to: &[Node]) -> Option<i64> {
        let mut seen = vec![false; self.geometry.len()];
        let mut queue: VecDeque<(Node, i64)> = from.iter().map(|&point| (point, 0)).collect();
        while let Some((point, steps)) = queue.pop_front() {
            if to.contains(&point) {
                return Some(steps);
            }
            let fresh = self
                .geometry
                .neighbours(point)
                .filter(|&next| !std::mem::replace(&mut seen[next as usize], true));
            queue.extend(fresh.map(|next| (next, steps + 1)));
        }
        None
    }

    /// The position as it would be with `player` to move.
    fn with_mover(&self, state: &State, player: Player) -> State {
        if self.player_at(state.turn) == player {
            state.clone()
        } else {
            State { turn: player, fire: Default::default(), ..state.clone() }
        }
    }

    fn is_safe(&self, state: &State, points: &[Node]) -> bool {
        (0..self.players.len().max(1)).all(|player| {
            let mut is_prey = |point: Node| {
                points.contains(&point) && self.enemies[player].contains(state.at(point))
            };
            !self.can_capture(&self.with_mover(state, player), &mut is_prey)
        })
    }

    /// To how many points, counted for each piece, the pieces on `points` could move.
    fn choices(&self, state: &State, points: &[Node]) -> i64 {
        let mut ends = Vec::new();
        for &point in points {
            let owner =
                (0..2).find(|&player| self.own[player].contains(state.at(point))).unwrap_or(0);
            let _ = self.each_play(
                &self.with_mover(state, owner),
                Scope { piece: Some(point), results_only: true },
                &mut |play| {
                    ends.push((point, play.route.last()));
                    Flow::Continue(())
                },
            );
        }
        ends.sort_unstable();
        ends.dedup();
        ends.len() as i64
    }

    fn coordinates(&self, points: &[Node], axis: usize) -> impl Iterator<Item = i64> {
        points.iter().map(move |&point| {
            <[f64; 2]>::from(self.geometry.places[point as usize])[axis].round() as i64
        })
    }

    /// Whether some point of each list, not the same one, stands in this relation.
    fn any_pair(
        &self,
        first: &[Node],
        second: &[Node],
        related: fn(f64, f64) -> bool,
    ) -> Option<i64> {
        let holds = |a: Node, b: Node| {
            let (dx, dy) = self.geometry.offset(a, b);
            a != b && related(dx.abs(), dy.abs())
        };
        Some(first.iter().any(|&a| second.iter().any(|&b| holds(a, b))).into())
    }
}

type Reading = fn(&Rules, &State, &[Node], &[Node]) -> Option<i64>;

fn only(mut values: impl Iterator<Item = i64>) -> Option<i64> {
    values.next().filter(|_| values.next().is_none())
}

/// A word's number of names, its kind, and how to read it from the points that they stand for.
fn meaning(word: &str) -> Option<(usize, MeasureKind, Reading)> {
    use MeasureKind::{Number, Truth};
    Some(match word {
        "column" => (1, Number, |rules, _, a, _| only(rules.coordinates(a, 0))),
        "row" => (1, Number, |rules, _, a, _| only(rules.coordinates(a, 1))),
        "leftmost" => (1, Number, |rules, _, a, _| rules.coordinates(a, 0).min()),
        "rightmost" => (1, Number, |rules, _, a, _| rules.coordinates(a, 0).max()),
        "lowest" => (1, Number, |rules, _, a, _| rules.coordinates(a, 1).min()),
        "highest" => (1, Number, |rules, _, a, _| rules.coordinates(a, 1).max()),
        "choices" => (1, Number, |rules, state, a, _| Some(rules.choices(state, a))),
        "safe" => (1, Truth, |rules, state, a, _| Some(rules.is_safe(state, a).into())),
        "on" => (2, Truth, |_, _, a, b| Some(a.iter().any(|point| b.contains(point)).into())),
        "steps" => (2, Number, |rules, _, a, b| rules.steps(a, b)),
        "distance" => (2, Number, |rules, _, a, b| {
            let offsets =
                a.iter().flat_map(|&a| b.iter().map(move |&b| rules.geometry.offset(a, b)));
            offsets.map(|(dx, dy)| dx.abs().max(dy.abs()).round() as i64).min()
        }),
        "same_row" => (2, Truth, |rules, _, a, b| rules.any_pair(a, b, |_, dy| dy < CLOSE)),
        "same_column" => (2, Truth, |rules, _, a, b| rules.any_pair(a, b, |dx, _| dx < CLOSE)),
        "same_diagonal" => {
            (2, Truth, |rules, _, a, b| rules.any_pair(a, b, |dx, dy| (dx - dy).abs() < CLOSE))
        }
        "same_line" => (2, Truth, |rules, _, a, b| {
            Some(a.iter().any(|&a| rules.in_line_with(a).any(|other| b.contains(&other))).into())
        }),
        _ => return None,
    })
}

impl Vocabulary for Board {
    fn words(&self) -> &'static [&'static str] {
        &[
            "count",
            "in_hand",
            "on",
            "column",
            "row",
            "leftmost",
            "rightmost",
            "lowest",
            "highest",
            "distance",
            "steps",
            "same_row",
            "same_column",
            "same_diagonal",
            "same_line",
            "safe",
            "choices",
        ]
    }

    fn measure(&self, word: &str, names: &[String]) -> Result<Measure, (String, String)> {
        let rules = self.rules.clone();
        let subject = |(index, name): (usize, &String)| {
            if (word, index) == ("on", 1) { rules.points_named(name) } else { rules.subject(name) }
        };
        let subjects: Vec<Subject> =
            names.iter().enumerate().map(subject).collect::<Result<_, _>>()?;
        let form = |count: usize| {
            takes(word, &format!("{word}({})", ["PIECE", "PIECE, OTHER"][count - 1]))
        };
        let Some((count, kind, reading)) = meaning(word) else {
            let [Subject::Pieces(codes)] = subjects[..] else { return Err(form(1)) };
            let on_board = word == "count";
            return Ok(Measure::number(move |position, me| {
                let state = rules.unpack(position);
                Some(if on_board {
                    rules.count(&state.cells, codes[me])
                } else {
                    rules.in_hand(&state, codes[me])
                } as i64)
            }));
        };
        if subjects.len() != count {
            return Err(form(count));
        }
        let is_whole = |&(x, y): &(f64, f64)| x.fract() == 0.0 && y.fract() == 0.0;
        if kind == MeasureKind::Number
            && !matches!(word, "steps" | "choices")
            && !rules.geometry.places.iter().all(is_whole)
        {
            return Err((
                format!("`{word}` needs a board with whole columns and rows"),
                "use `steps`, which counts along the lines".into(),
            ));
        }
        let read = move |position: &[u64], me| {
            let state = rules.unpack(position);
            reading(
                &rules,
                &state,
                &subjects[0].points(&state, me),
                &subjects[count - 1].points(&state, me),
            )
        };
        Ok(Measure { kind, read: Box::new(read) })
    }
}
