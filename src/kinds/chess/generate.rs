//! Making sound mates for beginners, from games that a weak player plays against itself.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use cozy_chess::{Board, Move, Piece, Square};

use super::analysis::Analyst;
use super::claim::Problem;
use super::grade::{grade, worth};
use super::keys::HEADING;
use super::position::{Position, fingerprint, with_white_to_move};
use super::stipulation::Stipulation;
use crate::budget::{Budget, Limit, in_parallel};
use crate::engines::chess::{Aim, Search, after, is_check, legal_moves};
use crate::engines::random::{Random, mixed};
use crate::input::{Field, Key, Shape, key};
use crate::puzzle::{Generated, Generator, Halt, LONGEST_TITLE, NewSet, Order};

const SETTINGS: &[Key] = &[
    key(
        "mate_in",
        Shape::Text,
        "How many moves the mates take, from 1 to 3, or a range such as 1..2.",
    ),
    key("either_side", Shape::Flag, "Let Black be the side to play in about half of the problems."),
];

pub const GENERATOR: Generator =
    Generator { names: || vec![(HEADING, SETTINGS.to_vec())], generate };

/// The single moves of a game between which problems are looked for.
const PLIES: RangeInclusive<usize> = 16..=120;
const GAMES_IN_A_ROUND: usize = 32;
/// The search stops after so many games for each problem that is wanted, which is far more than the
/// rarest sort needs.
const MOST_GAMES_EACH: usize = 2000;

/// The grades that mates of this length can have.
fn grades_of(moves: u8) -> RangeInclusive<u8> {
    moves..=if moves == 1 { 2 } else { moves + 2 }
}

struct Found {
    grade: u8,
    moves: u8,
    board: Board,
    claim: String,
}

fn generate(order: &Order) -> Result<Generated, Halt> {
    let settings = order.settings;
    let lengths = settings.or("mate_in", 1..=3, |field| field.span(1..=3));
    let title = settings.optional("title", |field| field.line(LONGEST_TITLE));
    let count = settings.require("count", "20").and_then(|_| order.count()?);
    let (Some(lengths), Some(title), Some(count), Some(grades), Some(either_side)) =
        (lengths, title, count, order.grades(), settings.or("either_side", false, Field::flag))
    else {
        return Err(Halt::Logged);
    };
    let lengths = *lengths.start() as u8..=*lengths.end() as u8;
    let sorts = lengths.flat_map(|moves| grades_of(moves).map(move |grade| (moves, grade)));
    let sorts: Vec<_> =
        sorts.filter(|it| grades.as_ref().is_none_or(|all| all.contains(&it.1))).collect();
    if sorts.is_empty() {
        let fix = "mates in one have the grades 1 and 2, in two 2 to 4, and in three 3 to 5";
        return Err(Halt::wrong("no mate of that length has that grade", fix));
    }
    // If there are fewer problems than sorts, they are spread from the easiest to the hardest.
    let wanted =
        (0..count).map(|index| sorts[(2 * index + 1) * sorts.len() / (2 * count)]).collect();
    let mut found = collect(order, wanted, either_side)?;
    found.sort_by_key(|it| (it.moves, it.grade));
    let is_uniform = found.iter().all(|it| it.moves == found[0].moves);
    let usual = ["Mate in One", "Mate in Two", "Mate in Three"][usize::from(found[0].moves) - 1];
    Ok(Generated {
        grades: found.iter().map(|it| it.grade).collect(),
        fingerprints: found.iter().map(|it| fingerprint(&it.board)).collect(),
        notes: Vec::new(),
        set: NewSet {
            title: title.unwrap_or(if is_uniform { usual } else { "Find the Mate" }.into()),
            source: None,
            rules: format!("[{HEADING}]\n"),
            claims: found.into_iter().map(|it| it.claim).collect(),
        },
    })
}

/// `wanted` has the length and the grade of each problem. Each game gives at most one.
fn collect(
    order: &Order,
    mut wanted: Vec<(u8, u8)>,
    either_side: bool,
) -> Result<Vec<Found>, Halt> {
    let (budget, count) = (order.budget, wanted.len());
    let seed = order.avoided.iter().fold(order.seed, |seed, &avoided| mixed(seed ^ avoided));
    let (mut found, mut seen) = (Vec::new(), order.avoided.clone());
    for first in (0..MOST_GAMES_EACH * count).step_by(GAMES_IN_A_ROUND) {
        budget.tick("problems made", found.len() as u64)?;
        let sorts: BTreeSet<_> = wanted.iter().copied().collect();
        let share = || Ok(budget.share(budget.jobs()));
        let games = in_parallel(budget.jobs(), GAMES_IN_A_ROUND, share, |share, index| {
            play(&mut Random::new(seed, (first + index) as u64), &sorts, either_side, share)
        })?;
        for problem in games.into_iter().flatten() {
            let place = wanted.iter().position(|&sort| sort == (problem.moves, problem.grade));
            if let Some(place) = place.filter(|_| seen.insert(fingerprint(&problem.board))) {
                wanted.swap_remove(place);
                found.push(problem);
            }
        }
        if wanted.is_empty() {
            return Ok(found);
        }
    }
    Err(Halt::TooFew {
        found: found.len(),
        wanted: count,
        reasons: vec![format!("{} games were played.", MOST_GAMES_EACH * count)],
        fix: "try another --seed, or a wider range of grades".into(),
        is_certain: false,
    })
}

/// The first position of a game that is a problem of one of these sorts.
fn play(
    random: &mut Random,
    sorts: &BTreeSet<(u8, u8)>,
    either_side: bool,
    budget: &Arc<Budget>,
) -> Result<Option<Found>, Limit> {
    let (mut board, mut search) = (Board::default(), Search::new(Aim::Mate, budget)?);
    let longest = sorts.last().map_or(1, |sort| sort.0);
    for ply in 0..=*PLIES.end() {
        let fewest = PLIES.contains(&ply).then(|| search.fewest(&board, longest)).flatten();
        if let Some(moves) = fewest.filter(|&moves| sorts.iter().any(|sort| sort.0 == moves)) {
            let shown = if either_side { board.clone() } else { with_white_to_move(&board) };
            let found = as_problem(shown, moves, budget)?;
            if let Some(found) = found.filter(|it| sorts.contains(&(moves, it.grade))) {
                return Ok(Some(found));
            }
        }
        let moves = legal_moves(&board).into_iter();
        let Some(chosen) = moves.max_by_key(|&it| appeal(&board, it) + random.below(LUCK) as i32)
        else {
            break;
        };
        board = after(&board, chosen);
    }
    Ok(None)
}

/// How much chance adds to a move's appeal, in which a pawn is worth `PAWN`.
const LUCK: usize = 12;
const PAWN: i32 = 10;

/// The player wins material, keeps its pieces safe, castles, and heads for the other king.
fn appeal(board: &Board, played: Move) -> i32 {
    let (mover, next) = (board.side_to_move(), after(board, played));
    let value = |board: &Board, at| board.piece_on(at).map_or(0, worth);
    if board.colors(mover).has(played.to) {
        return PAWN;
    }
    let gain = value(board, played.to) + played.promotion.map_or(0, worth);
    let captures = legal_moves(&next).into_iter().filter(|it| next.colors(mover).has(it.to));
    let loss = |capture: Move| {
        let is_guarded = legal_moves(&after(&next, capture)).iter().any(|it| it.to == capture.to);
        value(&next, capture.to) - if is_guarded { value(&next, capture.from) } else { 0 }
    };
    let king = board.king(!mover);
    let distance = |at: Square| {
        (at.file() as i32 - king.file() as i32)
            .abs()
            .max((at.rank() as i32 - king.rank() as i32).abs())
    };
    let is_at_home = played.from.rank().relative_to(mover) as u8 == 0;
    let progress = match board.piece_on(played.from) {
        Some(Piece::King) => -5,
        Some(Piece::Knight | Piece::Bishop) if is_at_home => 5,
        Some(Piece::Pawn) => {
            [-2, -1, 1, 3][(played.from.file() as usize).min(7 - played.from.file() as usize)]
        }
        _ => (distance(played.from) - distance(played.to)).clamp(-2, 2),
    };
    PAWN * (gain - captures.map(loss).max().unwrap_or(0).max(0)) + progress
}

/// It must have one key and no dual, and need no note on castling or on taking en passant.
fn as_problem(board: Board, moves: u8, budget: &Arc<Budget>) -> Result<Option<Found>, Limit> {
    let position = Position { board, assumes_castling: false };
    let needs_note =
        !position.forbidden_castlings().is_empty() || position.exposed_pawn().is_some();
    if needs_note || is_check(&position.board) {
        return Ok(None);
    }
    let problem = Problem { position, stipulation: Stipulation::mate_in(moves) };
    let mut analyst = Analyst::new(&problem, budget)?;
    if !analyst.is_sound() || analyst.dual().is_some() {
        return Ok(None);
    }
    let grade = grade(&problem, &analyst.solution()?);
    let (fen, key) = (problem.position.fen(), &analyst.truth.keys[0]);
    let claim = format!(
        "grade = {grade}\nfrom = \"{fen}\"\nstipulation = \"#{moves}\"\nkeys = \"{key}\"\nmoves = {moves}\n"
    );
    Ok(Some(Found { grade, moves, board: problem.position.board.clone(), claim }))
}
