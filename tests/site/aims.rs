//! Each page of a set of problems states its goal, and never a part of it as the whole.

use crate::files_in;
use crate::support::Sandbox;

const ROW: &str = "board = { size = '4x1', lines = ['rows'] }\n";
const WALK: &str = "start = 'k . . .'\npieces.k.moves = ['step']\n";
const PEGS: &str = "start = 'k k . k'\npieces.k.moves = [{ type = 'jump', capture = true }]\n";
const RACE: &str = "players = ['Geese', 'Fox']\nstart = 'g . . f'
pieces.g = { player = 'Geese', moves = ['step'] }
pieces.f = { player = 'Fox', moves = ['step'] }
";
const HEAP: &str = "players = ['A', 'B']\nstart = '5'\nheaps = { take = [1, 2], win = 'WIN' }\n";
const JUGS: &str = "vessels = { sizes = { big = 5, small = 3 }, tap = true, drain = true }\n";
const RIVER: &str = "river = { travellers = 'ann bob', seats = 2 }\n";

/// What a problem's page says below its heading. The claim is `long`, so it need not be true.
#[track_caller]
fn aim_in(book: &str, rules: &str, claim: &str) -> Option<String> {
    let winner = ["Geese", "A"].into_iter().find(|it| rules.contains(&format!("['{it}'")));
    let winner = winner.map_or(String::new(), |it| format!("winner = '{it}'\n"));
    let claim = format!("[[claim]]\nlong = true\ngrade = 1\nmoves = 2\n{winner}{claim}");
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", format!("title = 'Book'\n{book}"));
    sandbox.write("p.toml", format!("title = 'Set'\nquestion = 'How?'\n{rules}\n{claim}"));
    sandbox.run(&["build", "--site"]).exits(0);
    let pages = files_in(&sandbox.path("output/site/puzzles/p"));
    let (_, page) = pages.iter().find(|(name, _)| name.starts_with("problem-")).unwrap();
    assert!(page.contains(">Set</a>"));
    let (line, _) = page.split_once("</h1>\n<p>").unwrap().1.split_once("</p>").unwrap();
    (!line.contains('<')).then(|| line.into())
}

#[track_caller]
fn aim(rules: &str) -> Option<String> {
    aim_in("", rules, "")
}

#[test]
fn a_simple_goal_is_worded_from_the_rules() {
    for (rules, wanted) in [
        (format!("{ROW}{WALK}win.reach = 'c1 d1'"), "The goal is to bring a piece to c1 or d1."),
        (
            format!("{ROW}{PEGS}win.left = 1"),
            "The goal is to have just one piece left on the board.",
        ),
        (
            format!("{ROW}{PEGS}win.position = '. k . .'"),
            "The goal is to finish with just one piece, on b1.",
        ),
        (format!("{ROW}{RACE}"), "A player who cannot move loses."),
        (format!("{ROW}{RACE}rules.no_move = 'wins'"), "A player who cannot move wins."),
        (
            format!("{ROW}{RACE}win = {{ player = 'Geese', reach = 'c1' }}"),
            "It is a win for Geese to bring a piece to c1. A player who cannot move loses.",
        ),
        (
            format!("{ROW}{RACE}win.row = 2\nrules.no_move = 'draws'"),
            "It is a win to get 2 pieces in a row. If a player cannot move, it is a draw.",
        ),
        (
            format!("{ROW}{RACE}win.left = 0"),
            "It is a win to have no piece left on the board. A player who cannot move loses.",
        ),
        (
            format!("{ROW}{RACE}win.reduce_to = 0"),
            "It is a win to take all the opponent’s pieces. A player who cannot move loses.",
        ),
        (HEAP.replace("WIN", "last-take"), "Whoever makes the last move wins."),
        (HEAP.replace("WIN", "avoid-last"), "Whoever makes the last move loses."),
        (HEAP.replace("WIN", "odd-total"), "Whoever ends with an odd total wins, unless both do."),
        (format!("{JUGS}win.includes.big = 4"), "The goal is to have 4 in big."),
        (format!("{JUGS}win.position.big = 4"), "The goal is to have 4 in big and 0 in small."),
        (format!("{JUGS}win.any = 2"), "The goal is to have 2 in any one vessel."),
        (RIVER.into(), "The goal is to bring everyone to the far bank."),
    ] {
        assert_eq!(aim(&rules).as_deref(), Some(wanted), "{rules}");
    }
}

#[test]
fn a_goal_that_cannot_be_told_in_full_is_left_to_the_author() {
    let capturing = RACE.replace("['step']", "[{ type = 'step', capture = true }]");
    let two_kinds = "start = 'k q . .'\npieces = { k.moves = ['step'], q.moves = ['step'] }\n";
    for rules in [
        format!("{ROW}{WALK}win = {{ reach = 'c1', left = 1 }}"),
        format!("{ROW}{WALK}win.reach = 'c1'\nlose.reach = 'd1'"),
        format!("{ROW}{WALK}win = [{{ reach = 'c1' }}, {{ when = 'count(k) = 2' }}]"),
        format!("{ROW}{WALK}win.reach = 'c1'\nshow_goal = false"),
        format!("{ROW}{two_kinds}win = {{ reach = 'c1', piece = 'k' }}"),
        format!("{ROW}{two_kinds}win.position = '. . k q'"),
        format!("{ROW}{RACE}rules.pass = 'when-stuck'"),
        format!("{ROW}{capturing}win.left = 0"),
        format!("{JUGS}win = [{{ any = 2 }}, {{ any = 4 }}]"),
        format!("{RIVER}win.position = {{ far = 'ann' }}"),
    ] {
        assert_eq!(aim(&rules), None, "{rules}");
        assert_eq!(aim(&format!("aim = 'Try hard.'\n{rules}")).as_deref(), Some("Try hard."));
    }
}

#[test]
fn the_goal_is_not_worded_for_changed_rules_or_in_the_wrong_language() {
    let rules = format!("{ROW}{WALK}win.reach = 'c1'");
    assert_eq!(aim_in("", &rules, "change.win.reach = 'd1'"), None);
    let older = "[words]\nboard_notation = 'Ein Zug nennt seine Felder.'\n";
    assert_eq!(aim_in(older, &rules, ""), None);
    let newer =
        format!("{older}board_aim_alone = '{{deed}}!'\nboard_deed_reach = 'Nach {{points}}'");
    assert_eq!(aim_in(&newer, &rules, "").as_deref(), Some("Nach c1!"));
}

#[test]
fn the_later_pages_of_a_long_list_of_problems_state_the_goal() {
    let claim = |heap| {
        format!("[[claim]]\nfrom = '{heap}'\nlong = true\ngrade = 1\nwinner = 'A'\nmoves = 2\n")
    };
    let claims: String = (4..54).map(claim).collect();
    let rules = HEAP.replace("WIN", "last-take");
    let sandbox = Sandbox::new();
    sandbox.write("p.toml", format!("title = 'Set'\nquestion = 'How?'\n{rules}{claims}"));
    sandbox.run(&["build", "--site"]).exits(0);
    let states_it = |name| {
        sandbox
            .read(&format!("output/site/puzzles/p/{name}.html"))
            .contains("<p>Whoever makes the last move wins.</p>")
    };
    // The first page has the whole question instead.
    assert!(!states_it("index") && states_it("index-2"));
}
