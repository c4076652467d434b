//! `import` and `generate`.

use toml::Table;

use crate::MORPHY;
use crate::support::{Run, Sandbox};

fn import(name: &str, text: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    let run = sandbox.write(name, text).run(&["import", name, "--out", "set.toml"]);
    (sandbox, run)
}

fn values(sandbox: &Sandbox, file: &str, key: &str) -> Vec<String> {
    let set: Table = sandbox.read(file).parse().unwrap();
    let value = |claim: &toml::Value| claim.get(key).map_or(String::new(), |it| it.to_string());
    set["claim"].as_array().unwrap().iter().map(|it| value(it).replace('"', "")).collect()
}

#[test]
fn lines_of_fen_and_epd_are_imported() {
    let four = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";
    let text = format!(
        "% Morphy\r\n{MORPHY}\r\n{four} dm 2; id \"One; two\";\r\n{four} bm #2; 00:00;\r\n\
         {four} bm Ra6; c0 \"quiet\";\r\n3k4/8/1K1N4/1R1r4/8/8/8/8 h#2\r\n"
    );
    let (sandbox, run) = import("mates.epd", &text);
    assert_eq!(run.exits(0).stderr, "");
    assert_eq!(values(&sandbox, "set.toml", "stipulation"), ["#2", "#2", "#2", "#2", "h#2"]);
    assert_eq!(values(&sandbox, "set.toml", "source")[1], "One; two");
    assert!(sandbox.read("set.toml").contains("# Morphy\n"));
    sandbox.run(&["verify", "set.toml"]).exits(0).says("5 proved");
}

#[test]
fn unsound_problems_are_reported_by_line_and_then_refuted() {
    let text = format!("{MORPHY} dm 2;\n{MORPHY} dm 3;\n\n{MORPHY} dm 1;\n{MORPHY} bm Ra5;\n");
    let (sandbox, run) = import("a.epd", &text);
    run.exits(0).says("a.epd:2:1: this problem is not sound as #3, for it has a shorter");
    run.says("a.epd:4:1: this problem is not sound as #1, for it has no solution");
    run.says("a.epd:5:1: the file gives `Ra5`, but the only key is Ra6");
    sandbox.run(&["verify", "set.toml"]).exits(1).says("1 proved").says("3 refuted");
}

#[test]
fn the_published_key_is_what_is_checked() {
    let epd = |key: &str| format!("{MORPHY} bm {key}; dm 2;\n");
    let pgn = |key: &str| format!("[FEN \"{MORPHY}\"]\n[Stipulation \"#2\"]\n\n1. {key} *\n");
    for (key, written, code) in
        [("a1a6", "Ra6", 0), ("Ra5", "Ra5", 1), ("Qh5", "Qh5", 1), ("Zz", "[]", 1)]
    {
        for text in [epd(key), pgn(key)] {
            let (sandbox, run) = import("a.txt", &text);
            assert_eq!(run.exits(0).stderr.contains("the only key is Ra6"), code == 1, "{text}");
            assert_eq!(values(&sandbox, "set.toml", "keys"), [written]);
            sandbox.run(&["verify", "set.toml"]).exits(code);
        }
    }
}

#[test]
fn a_spreadsheet_of_fens_keeps_its_stipulations() {
    for row in [
        "FEN;Mate in N;Morphy, Paul",
        "FEN;\"#N\"",
        "FEN,Mate in N",
        "FEN,#N,\"Morphy, Paul\"",
        "FEN\t#N\tMorphy, Paul",
        "\"FEN\",\"#N\",\"Morphy, Paul\"",
        "\"FEN dm N;\"",
        "kbK5/pp6/1P6/8/8/8/8/R7\tw\t-\t-\tdm N;",
    ] {
        for (moves, code) in [("2", 0), ("3", 1)] {
            let row = row.replace("FEN", MORPHY).replace('N', moves);
            let (sandbox, run) = import("a.csv", &format!("FEN,Stipulation\r\n{row}\r\n"));
            run.exits(0);
            assert_eq!(values(&sandbox, "set.toml", "stipulation"), [format!("#{moves}")], "{row}");
            sandbox.run(&["verify", "set.toml"]).exits(code);
        }
    }
    let run = |cells: &str| import("a.csv", &format!("{MORPHY},{cells}\n")).1;
    run("Win in three").exits(0).says("a.csv:1:1: no stipulation could be read");
    run("#3,#2").exits(2).says("`#2` is a second, different stipulation");
    assert_eq!(run("#2,Mate in two,Morphy").exits(0).stderr, "");
}

#[test]
fn a_tactic_is_not_blamed_for_a_stipulation_that_it_never_had() {
    let fen = "7k/8/8/8/8/8/P7/K7 w - -";
    let (sandbox, run) = import("a.epd", &format!("{fen} bm a4;\n{fen} dm 4;\n"));
    run.exits(0).says("a.epd:1:1: no mate in up to 4 moves was found");
    run.says("a.epd:2:1: this problem is not sound as #4");
    sandbox.run(&["verify", "set.toml"]).exits(1).says("2 refuted");
}

#[test]
fn a_player_is_credited_only_by_name() {
    let game = |name: &str| format!("[Black \"{name}\"]\n[Date \"1856\"]\n[FEN \"{MORPHY}\"]\n*\n");
    let (sandbox, run) = import("a.pgn", &(game("White, Alain") + &game("White to move")));
    run.exits(0);
    assert_eq!(values(&sandbox, "set.toml", "source"), ["White, Alain, 1856", "1856"]);
}

#[test]
fn too_many_problems_are_refused_before_any_is_solved() {
    let (_, run) = import("a.epd", &format!("{MORPHY} dm 1;\n").repeat(20_001));
    run.exits(2).says("20001 puzzles do not fit").says("import each part");
    assert!(!run.stderr.contains("not sound"));
}

#[test]
fn a_line_that_cannot_be_read_stops_the_import() {
    let (sandbox, run) = import("a.fen", &format!("{MORPHY}\nkbK5/pp6/1P6/8/8/8/8/R8 w - -\n"));
    run.exits(2).says("a.fen:2:1: rank 1 has 9 squares");
    assert!(!sandbox.path("set.toml").exists());
}

#[test]
fn pgn_takes_its_length_from_a_tag_or_from_its_moves() {
    let text = format!(
        "[Event \"?\"]\n[White \"Morphy\"]\n[Date \"1856.??.??\"]\n[FEN \"{MORPHY}\"]\n\n\
         1. Ra6! {{not (1. Ra5)}} $1 bxa6 (1... Bc7 2. Rxa7#) 2.b7# 1-0\n\n\
         [Event \"A game\"]\n\n1. e4 *\n\n\
         [FEN \"K7/1Pq5/kBnr4/2QQ4/8/8/8/8 w - - 0 1\"]\n[Stipulation \"s#2\"]\n*\n"
    );
    let (sandbox, run) = import("a.pgn", &text);
    run.exits(0).says("a.pgn:8:1: this game has no position of its own");
    assert_eq!(values(&sandbox, "set.toml", "keys"), ["Ra6", "b8=N+"]);
    assert_eq!(values(&sandbox, "set.toml", "source")[0], "Morphy, 1856");
    sandbox.run(&["verify", "set.toml"]).exits(0);
}

#[test]
fn a_lichess_puzzle_starts_after_its_first_move() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    let text = format!(
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n\
         aaaaa,{fen},g2g4 d8h4,1450,75,90,10,mate mateIn1,,\nbbbbb,{fen},e2e4 d8h4,900,75,90,10,short,,\n"
    );
    let (sandbox, run) = import("a.csv", &text);
    run.exits(0).says("a.csv:3:1: 1 puzzle(s) do not end in mate");
    assert_eq!(values(&sandbox, "set.toml", "keys"), ["Qh4#"]);
    assert_eq!(values(&sandbox, "set.toml", "grade"), ["3"]);
    sandbox.run(&["verify", "set.toml"]).exits(0);
}

#[test]
fn a_lichess_file_may_have_been_through_a_spreadsheet() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    let text = |rating| format!("Puzzle ID,fen,moves,rating\naaaaa,{fen},g2g4 d8h4,{rating}\n");
    let (sandbox, run) = import("a.csv", &text("1450.0"));
    run.exits(0);
    assert_eq!(values(&sandbox, "set.toml", "grade"), ["3"]);
    assert_eq!(values(&sandbox, "set.toml", "source"), ["Lichess puzzle aaaaa"]);
    import("a.csv", &text("2.000")).1.exits(2).says("not a rating");
}

#[test]
fn generated_mates_are_sound_graded_and_repeatable() {
    let sandbox = Sandbox::new();
    let generate = |out: &str, more: &[&str]| {
        let usual = ["generate", "chess", "--count", "5", "--mate-in", "1..2", "--out", out];
        sandbox.run(&[&usual, more].concat()).exits(0);
        values(&sandbox, out, "from")
    };
    let first = generate("a.toml", &["--jobs", "1"]);
    assert_eq!(values(&sandbox, "a.toml", "grade"), ["1", "2", "2", "3", "4"]);
    assert_eq!(values(&sandbox, "a.toml", "moves"), ["1", "1", "2", "2", "2"]);
    assert!(first.iter().all(|fen| fen.contains(" w ")));
    sandbox.write("strict.toml", sandbox.read("a.toml").replace("\nkeys", "\nduals = false\nkeys"));
    sandbox.run(&["verify", "strict.toml"]).exits(0).says("5 proved");
    assert_eq!(generate("b.toml", &["--jobs", "2"]), first);
    assert!(generate("c.toml", &["--avoid", "a.toml"]).iter().all(|fen| !first.contains(fen)));
    let impossible = ["generate", "chess", "--count", "1", "--mate-in", "1", "--grade", "5"];
    sandbox.run(&[&impossible[..], &["--out", "d.toml"]].concat()).exits(2).says("grades 1 and 2");
}
