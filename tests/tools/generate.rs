use std::fs;

use crate::support::{Run, Sandbox, case, project};

fn example(name: &str) -> String {
    fs::read_to_string(project().join("examples/problems").join(name)).unwrap()
}

fn generate(sandbox: &Sandbox, out: &str, options: &str) -> Run {
    sandbox.run(
        &[&["generate", "game.toml", "--out", out], &options.split(' ').collect::<Vec<_>>()[..]]
            .concat(),
    )
}

fn claims(text: &str) -> &str {
    &text[text.find("[[claim]]").unwrap()..]
}

#[test]
fn sets_verify_and_depend_on_the_seed_alone() {
    let games = [
        (example("games/fox-and-geese.toml"), "2..3"),
        (example("games/solitaire.toml"), "2..3"),
        (case("two-rooks"), "3..5"),
        (case("noughts-and-crosses"), "2..3"),
        (case("match-mystery"), "2..4"),
        (case("six-frogs"), "5..8"),
    ];
    for (game, moves) in games {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", &game);
        generate(&sandbox, "one.toml", &format!("--count 4 --moves {moves} --seed 7 --jobs 1"))
            .exits(0);
        generate(
            &sandbox,
            "sets/other.toml",
            &format!("--count 4 --moves {moves} --seed 7 --jobs 3"),
        )
        .exits(0);
        generate(&sandbox, "third.toml", &format!("--count 4 --moves {moves} --seed 8")).exits(0);
        let one = sandbox.read("one.toml");
        assert_eq!(claims(&one), claims(&sandbox.read("sets/other.toml")));
        assert_ne!(claims(&one), claims(&sandbox.read("third.toml")), "{game}");
        sandbox
            .run(&["verify", "--fresh", "one.toml", "sets/other.toml"])
            .exits(0)
            .says("8 proved");
        sandbox.write("one.toml", one.replace("\nmoves = ", "\nmoves = 1"));
        sandbox.run(&["verify", "one.toml"]).exits(1).says("4 refuted");
    }
}

#[test]
fn the_example_book_is_what_its_commands_make() {
    let script = example("make.sh");
    for name in ["fox-and-geese.toml", "eight-tiles.toml"] {
        let moves = script
            .lines()
            .find_map(|line| line.strip_prefix(&format!("generate {name} ")))
            .unwrap();
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", example(&format!("games/{name}")));
        generate(&sandbox, name, &format!("--count 40 --moves {moves} --seed 1")).exits(0);
        assert_eq!(claims(&sandbox.read(name)), claims(&example(name)));
    }
    let book = project().join("examples/problems/book.toml");
    Sandbox::new()
        .run(&["verify", "--fresh", book.to_str().unwrap()])
        .exits(0)
        .says("200 claims: 200 proved");
}

#[test]
fn too_few_are_counted_and_never_padded() {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", case("noughts-and-crosses"));
    let run = generate(&sandbox, "set.toml", "--count 500 --moves 2..3");
    insta::assert_snapshot!(run.exits(1).stderr);
    assert!(!sandbox.path("set.toml").exists());
    let found = run.stderr.split(' ').nth(3).unwrap();
    generate(&sandbox, "set.toml", &format!("--count {found} --moves 2..3")).exits(0);
}

#[test]
fn nothing_is_overwritten_unasked() {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", case("six-frogs")).write("set.toml", "mine");
    generate(&sandbox, "set.toml", "--count 1 --moves 3").exits(2).says("--force");
    assert_eq!(sandbox.read("set.toml"), "mine");
    generate(&sandbox, "set.toml", "--count 1 --moves 3 --force").exits(0);
    assert!(sandbox.read("set.toml").contains("moves = 3"));
    generate(&sandbox, "game.toml", "--count 1 --moves 3 --force").exits(2);
    assert_eq!(sandbox.read("game.toml"), case("six-frogs"));
}

#[test]
fn more_solutions_are_allowed_only_on_request() {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", case("four-frogs"));
    generate(&sandbox, "set.toml", "--count 1 --moves 7").exits(1).says("unsound");
    generate(&sandbox, "set.toml", "--count 1 --moves 7 --solutions 100").exits(0);
    sandbox.run(&["verify", "set.toml"]).exits(0);
}

/// The small blocks of this game have labels of their own, but the goal names none of them.
fn named_blocks() -> String {
    fs::read_to_string(project().join("tests/faults/named-blocks.toml")).unwrap()
}

#[test]
fn like_pieces_that_no_rule_names_do_not_make_a_new_problem() {
    let unnamed = named_blocks()
        .replace("a b c d", "a")
        .replace("C C a b\nC C c .\nd . . .", "C C a a\nC C a .\na . . .");
    let found = |game: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", game);
        let run = generate(&sandbox, "set.toml", "--count 500 --moves 3..8");
        run.exits(1).stderr.split(' ').nth(3).unwrap().parse::<usize>().unwrap()
    };
    assert_eq!(found(&named_blocks()), found(&unnamed));
    // Once the goal names one of them, it matters where that one is.
    let one_named = named_blocks().replace("d2\" }", "d2\", a = \"a1\" }");
    assert!(found(&one_named) > found(&unnamed));
}

#[test]
fn every_set_starts_at_grade_one() {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", case("two-rooks"));
    generate(&sandbox, "set.toml", "--count 4 --moves 4..5").exits(0);
    assert!(sandbox.read("set.toml").contains("grade = 1"));
    for name in ["fox-and-geese", "fox-and-hounds", "dodgem", "eight-tiles", "solitaire"] {
        assert!(example(&format!("{name}.toml")).contains("grade = 1"), "{name}");
    }
}

const TAKE_AWAY: &str = "title = 'Heap'
question = 'Take 1.5 minutes. With 2.5 a move, {s.winner} wins. Is No. 21 {s.winner}? Go on.'
players = ['First', 'Second']
start = '20'
heaps = { take = [1, 2], win = 'last-take' }
claim = { id = 's', winner = 'First' }";

#[test]
fn only_whole_sentences_that_cite_a_claim_are_left_out_of_the_question() {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", TAKE_AWAY);
    generate(&sandbox, "set.toml", "--count 1 --moves 2..3").exits(0);
    assert!(sandbox.read("set.toml").contains("question = \"Take 1.5 minutes. Go on.\"\n"));
}

#[test]
fn a_set_records_the_options_that_made_it() {
    for (game, options) in [
        (TAKE_AWAY.to_owned(), "--count 1 --moves 2..3 --seed 1"),
        (TAKE_AWAY.to_owned(), "--count 1 --moves 2..3 --no-duals --seed 1"),
        (case("four-frogs"), "--count 1 --moves 7..7 --solutions 100 --seed 1"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", game);
        generate(&sandbox, "set.toml", options).exits(0);
        let origin = format!("# Made by `puzzlebook generate` with {options}.\n");
        assert!(sandbox.read("set.toml").starts_with(&origin), "{options}");
    }
}

#[test]
fn a_set_takes_the_aim_of_its_game_and_a_missing_one_is_asked_for() {
    let asks_for_an_aim = |game: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", game);
        let run = generate(&sandbox, "set.toml", "--count 2 --moves 3..6");
        let set: toml::Table = sandbox.read("set.toml").parse().unwrap();
        assert_eq!(set.get("aim"), game.parse::<toml::Table>().unwrap().get("aim"));
        run.exits(0).stderr.contains("give it an `aim`")
    };
    let tiles = example("games/eight-tiles.toml");
    assert!(!asks_for_an_aim(&tiles));
    assert!(asks_for_an_aim(&tiles.replace("\naim = ", "\n# ")));
    assert!(!asks_for_an_aim(&example("games/solitaire.toml").replace("\naim = ", "\n# ")));
}
