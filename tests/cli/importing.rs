//! `import`, as a command. The readers of each format have their own tests beside them.

use crate::support::Sandbox;

pub const CLUES: &str =
    ".97......2...7..636..2..5....15.34728.27.....3...1...8..8.5....5.....6..4.69.....";
pub const ANSWER: &str =
    "197365824245879163683241597961583472852794316374612958738156249529437681416928735";

fn import(name: &str, text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, text).run(&["import", name, "--out", "set.toml"]).exits(0);
    sandbox
}

#[test]
fn imported_grids_keep_their_order_and_are_proved_or_refuted() {
    let too_few_clues = CLUES.replace(['7', '9'], ".");
    let wrong_answer = ANSWER.replacen("197365824", "197365842", 1);
    let lines =
        format!("first {CLUES} {ANSWER}\nsecond {too_few_clues}\nthird {CLUES} {wrong_answer}\n");
    let sandbox = import("lines.txt", &lines);
    let set = sandbox.read("set.toml");
    let places = ["# first", "# second", "# third"].map(|name| set.find(name).unwrap());
    assert!(places.is_sorted(), "{set}");
    let is_graded = set.split("[[claim]]").skip(1).map(|claim| claim.contains("grade = "));
    assert_eq!(is_graded.collect::<Vec<_>>(), [true, false, true]);

    let run = sandbox.run(&["verify", "set.toml"]);
    let verdicts = run.exits(1).stdout.lines().filter_map(|line| line.split_once(" set.toml:"));
    let verdicts: Vec<&str> = verdicts.map(|(verdict, _)| verdict.trim()).collect();
    assert_eq!(verdicts, ["proved", "refuted", "refuted"]);
}

#[test]
fn each_format_makes_a_file_that_verifies_and_builds() {
    let rows: Vec<&str> = (0..9).map(|row| &CLUES[row * 9..][..9]).collect();
    let fields = |row: &&str| row.chars().map(String::from).collect::<Vec<_>>().join(",");
    let sheet = rows.iter().map(fields).collect::<Vec<_>>().join("\r\n").replace('.', "");
    for (name, text) in [
        ("a.sdk", format!("#DA \"quoted\" title\n{}\n", rows.join("\n"))),
        ("a.csv", format!("\u{feff}{sheet}")),
        ("a.non", "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\ngoal 1110\n".into()),
        ("a.txt", "https://puzz.link/p?nonogram/3/2/21g2g1g\n".into()),
    ] {
        let sandbox = import(name, &text);
        sandbox.run(&["verify", "set.toml"]).exits(0).says("1 claim: 1 proved");
        sandbox.run(&["build", "--site"]).exits(0);
    }
}

#[test]
fn a_title_that_is_too_long_is_kept_whole_in_a_comment() {
    let title = "word ".repeat(100) + "end";
    let sandbox =
        import("a.non", &format!("title \"{title}\"\nwidth 1\nheight 1\nrows\n1\ncolumns\n1\n"));
    assert!(sandbox.read("set.toml").contains(&format!("# In full: {title}\n")));
    sandbox.run(&["verify", "set.toml"]).exits(0);
}

#[test]
fn no_file_is_lost_or_left_half_written() {
    let sandbox = import("a.txt", CLUES);
    let set = sandbox.read("set.toml");
    sandbox.write("b.txt", format!("{CLUES}\n{}\n", &CLUES[1..]));
    sandbox.run(&["import", "a.txt", "--out", "set.toml"]).exits(2).says("--force");
    sandbox.run(&["import", "b.txt", "--out", "set.toml", "--force"]).exits(2).says("b.txt:2");
    sandbox.run(&["import", "a.txt", "--out", "a.txt", "--force"]).exits(2).says("another name");
    assert_eq!([sandbox.read("set.toml"), sandbox.read("a.txt")], [set, CLUES.into()]);
    sandbox.run(&["import", "a.txt", "--out", "set.toml", "--force"]).exits(0);
}

#[test]
fn a_file_in_no_known_format_is_told_which_there_are() {
    let sandbox = Sandbox::new();
    sandbox.write("letter.txt", "Dear editor,\n");
    let run = sandbox.run(&["import", "letter.txt", "--out", "set.toml"]);
    run.exits(2).says("letter.txt").says("no puzzle here").says(".sdk");
    sandbox.run(&["import", "absent.txt", "--out", "set.toml"]).exits(2).says("cannot be read");
    assert!(!sandbox.path("set.toml").exists());
}

#[test]
fn a_set_that_could_not_be_opened_again_is_not_written() {
    let sandbox = Sandbox::new();
    sandbox.write("many.txt", ".2....1..1....4.\n".repeat(20_001));
    sandbox.run(&["import", "many.txt", "--out", "set.toml"]).exits(2).says("import each part");
    assert!(!sandbox.path("set.toml").exists());
}

#[test]
fn text_that_is_not_unicode_is_read_as_windows_saves_it() {
    let sandbox = Sandbox::new();
    let import = |start: &[u8]| {
        sandbox.write("a.txt", [start, CLUES.as_bytes()].concat());
        sandbox.run(&["import", "a.txt", "--out", "set.toml", "--force"])
    };
    import(b"# Polg\xe1r\x92s\n").exits(0).says("Windows-1252").says("check the accents");
    assert!(sandbox.read("set.toml").contains("# Polgár’s\n"));
    assert!(!import("# Polgár’s\n".as_bytes()).exits(0).stderr.contains("Windows-1252"));
    import(b"\xef\xbb\xbf# Polg\xe1r\n").exits(2).says("neither UTF-8 nor UTF-16");
    sandbox.write("own.toml", b"title = 'Polg\xe1r'\n");
    sandbox.run(&["verify", "own.toml"]).exits(2).says("neither UTF-8 nor UTF-16");
}

#[test]
fn a_file_that_is_too_large_is_to_be_imported_in_parts() {
    let sandbox = Sandbox::new();
    sandbox.write("large.toml", "\n".repeat(9 << 20));
    sandbox.run(&["import", "large.toml", "--out", "set.toml"]).exits(2).says("import each part");
    sandbox.run(&["verify", "large.toml"]).exits(2).says("`extends`");
}
