//! Nothing false is printed beside a proof, and nothing that the author gave is lost.

use crate::support::{Run, Sandbox, project};

const TEN: &str = "title = 'Ten'
players = ['You', 'Rival']
start = '10'
heaps = { take = [1, 2], win = 'last-take' }
";
const WALK: &str = "title = 'Walk'
start = { k = 'a1' }
board = { size = '3x2', lines = ['rows', 'columns'] }
pieces.k.moves = ['step']
win = [{ reach = 'c1' }]
";

fn fault(name: &str) -> String {
    std::fs::read_to_string(project().join(format!("tests/faults/{name}.toml"))).unwrap()
}

fn try_build(puzzle: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    let run = sandbox.write("p.toml", puzzle).run(&["build", "--site", "p.toml"]);
    (sandbox, run)
}

#[track_caller]
fn page(puzzle: &str, name: &str) -> String {
    let (sandbox, run) = try_build(puzzle);
    run.exits(0);
    sandbox.read(&format!("output/site/{name}"))
}

/// The words of a page, without its tags.
fn words(page: &str) -> String {
    page.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect()
}

#[track_caller]
fn solution_says(puzzle: &str, wanted: &str) {
    let said = words(&page(puzzle, "puzzles/p/solution.html"));
    assert!(said.contains(wanted), "`{wanted}` is not in:\n{said}");
}

fn citing(rules: &str, prose: &str, claim: &str) -> String {
    format!("{rules}solution = '{prose}'\nclaim = [{{ id = 'a', {claim} }}]")
}

#[test]
fn the_key_move_is_never_taken_from_a_merely_legal_line() {
    solution_says(&fault("losing-key"), "The key is to take 1.");
    let detour = "moves = 2, play = 'a2 b2 c2 c1'";
    solution_says(&citing(WALK, "Key {a.key}, not {a.move1}.", detour), "Key a1-b1, not a1-a2.");
    for claim in ["play = '2 1'", "winner = 'You', play = '2 1'"] {
        let (_, run) = try_build(&citing(TEN, "{a.key}", claim));
        run.exits(2).says("proves no `key`").says("only that its moves are legal");
        solution_says(&citing(TEN, "It opens {a.move1}.", claim), "It opens 2.");
    }
}

#[test]
fn a_move_that_the_line_lacks_is_an_error() {
    try_build(&citing(TEN, "{a.move3}", "moves = 4, play = '2 1'")).1.exits(2).says("proves no");
    // The two steps are one run, so the line has a single move.
    let runs = format!("{WALK}rules.count = 'runs'\n");
    solution_says(&citing(&runs, "Go {a.move1}.", "play = 'b1 c1'"), "Go a1-b1-c1.");
    let (_, run) = try_build(&citing(&runs, "{a.move2}", "play = 'b1 c1'"));
    run.exits(2).says("no move for the placeholder `{a.move2}`").says("no book was written");
}

#[test]
fn a_result_is_shown_with_the_position_and_the_rules_that_it_is_about() {
    let reachable = citing(TEN, "", "from = '4', over = 'reachable', cases = 8");
    assert!(page(&reachable, "puzzles/p/solution.html").contains("You to play. heaps: 4"));
    let changed = "change.heaps.take = [1, 2, 3], from = '3', winner = 'You', moves = 1, grade = 1";
    let (sandbox, run) = try_build(&citing(TEN, "", changed));
    run.exits(0).says("is not told how its rules differ");
    let posed = words(&sandbox.read("output/site/puzzles/p/index.html"));
    assert!(posed.contains("win in 1. This is under changed rules."), "{posed}");
    assert!(!posed.contains("heaps.take"), "{posed}");
    let appendix = words(&sandbox.read("output/site/statements.html"));
    assert!(appendix.contains("Problem 1") && appendix.contains("heaps.take = "), "{appendix}");

    let (sandbox, run) = try_build(&citing(TEN, "", &format!("{changed}, ask = 'Take up to 3.'")));
    assert_eq!(run.exits(0).stderr, "");
    let posed = words(&sandbox.read("output/site/puzzles/p/index.html"));
    assert!(posed.contains("win in 1. Take up to 3."), "{posed}");
}

#[test]
fn the_first_counter_example_is_not_called_the_smallest() {
    // The law fails at 9, 6, 3 and 0, and the search meets 9 first.
    let law = citing(TEN, "", "over = 'reachable', law = 'mover_wins', holds = false");
    let solution = page(&law, "puzzles/p/solution.html");
    assert!(solution.contains("heaps: 9") && solution.contains("A counter-example"));
    assert!(!solution.contains("smallest"));
}

#[test]
fn a_line_that_cannot_be_read_back_stops_the_build() {
    let sandbox = Sandbox::new();
    sandbox.write("p.toml", citing(WALK, "", "moves = 2, long = true"));
    sandbox.run(&["build", "--site", "--long", "p.toml"]).exits(0);
    crate::alter_findings(&sandbox, "b1-c1", "b1-c2");
    sandbox
        .run(&["build", "--site", "p.toml"])
        .exits(2)
        .says("move 2 of this claim's line, `b1-c2`, cannot be read back")
        .says("--fresh");
}

#[test]
fn a_move_that_shares_its_stops_with_another_is_printed_with_its_captures() {
    let rules = "title = 'Leap'
start = 'k k .'
board = { size = '3x1', lines = ['rows'] }
pieces.k.moves = ['jump', { type = 'jump', capture = true }]
win = [{ left = 1 }]
";
    solution_says(&citing(rules, "Play {a.line}.", "moves = 1"), "Play a1-c1 taking b1.");
    assert!(
        page(&citing(rules, "", "moves = 1"), "notation.html").contains("each says what it takes")
    );
    try_build(&citing(rules, "", "play = 'a1-c1(xb1)'")).1.exits(0);
    try_build(&citing(rules, "", "play = 'a1-c1()'")).1.exits(1).says("do not end at the goal");
    try_build(&citing(rules, "", "play = 'a1-c1(xa1)'"))
        .1
        .exits(1)
        .says("not those in the brackets");
    try_build(&citing(rules, "", "play = 'a1-c1'")).1.exits(2).says("a1-c1() or a1-c1(xb1)");
}

#[test]
fn a_sum_keeps_its_stars() {
    assert!(page(&fault("stars-in-a-sum"), "puzzles/p/index.html").contains("<p>Is 2*3*4 = 24?"));
}

#[test]
fn a_start_with_no_move_is_still_drawn() {
    let drawn = page(&fault("vanishing-diagram"), "puzzles/p/index.html");
    assert!(drawn.contains("Start. A: a2; B: b2; C: a1; D: b1"), "{drawn}");
    // Rules with neither a start nor a claim have nothing else to show.
    let bare = page(&TEN.replace("start = '10'\n", ""), "puzzles/p/index.html");
    assert!(bare.contains("<figure"));
}

#[test]
fn the_front_page_counts_the_puzzles_that_were_not_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", citing(TEN, "", "winner = 'You'")).run(&["build", "--site"]).exits(0);
    assert!(!sandbox.read("output/site/index.html").contains("Nothing was checked"));
    sandbox.write("b.toml", WALK).run(&["build", "--site"]).exits(0);
    assert!(sandbox.read("output/site/index.html").contains("in the solution of one puzzle"));
}

#[test]
fn a_block_that_can_be_named_has_its_letter_and_its_moves_are_explained() {
    let (sandbox, run) = try_build(&fault("car-park"));
    run.exits(0);
    let drawn = sandbox.read("output/site/puzzles/p/index.html");
    for letter in "ABDEFGHIJKLM".chars() {
        assert!(drawn.contains(&format!(">{letter}</text>")), "{letter}");
    }
    let help = "the leftmost square of its top row";
    assert!(sandbox.read("output/site/notation.html").contains(help));
    assert!(!page(WALK, "notation.html").contains(help));
}

#[test]
fn a_move_that_solves_a_problem_is_never_called_wrong() {
    let says_wrong = |puzzle: &str| {
        let (sandbox, run) = try_build(puzzle);
        run.exits(0);
        let pages = crate::files_in(&sandbox.path("output/site/puzzles/p"));
        pages.values().any(|page| page.contains("A wrong first move"))
    };
    // Taking two wins a ply later than taking four, and so in as many moves.
    let odd = "title = 'Odd'\nplayers = ['A', 'B']\nstart = '10'\n\
               heaps = { take = [2, 4], win = 'odd-total' }\n\
               claim = [{ held = { A = 1 }, winner = 'A', moves = 2, grade = 1 }]";
    assert!(!says_wrong(odd));
    assert!(says_wrong(&citing(TEN, "", "from = '4', winner = 'You', moves = 2, grade = 1")));
    // The only other move is the first step of the solution's own run.
    let row = format!("{}rules.count = 'runs'\n", WALK.replace("3x2", "3x1"));
    assert!(!says_wrong(&citing(&row, "", "moves = 1, grade = 1")));
}

#[test]
fn the_key_that_is_cited_wins_in_the_moves_that_are_claimed() {
    let rules = TEN.replace("'10'", "'3'").replace("[1, 2]", "[1, 3]");
    let claim = "winner = 'You', winning_moves = '1 3'";
    solution_says(&citing(&rules, "Go: {a.key}.", claim), "Go: 1.");
    solution_says(&citing(&rules, "Go: {a.key}.", &format!("{claim}, moves = 1")), "Go: 3.");
}
