//! The singular of a noun that an author gives in the plural.

/// The words that follow the one that is counted, as in "miles an hour".
const LINKS: [&str; 6] = ["a", "an", "per", "of", "in", "to"];
const IRREGULAR: &[(&str, &str)] = &[
    ("feet", "foot"),
    ("pence", "penny"),
    ("men", "man"),
    ("women", "woman"),
    ("children", "child"),
    ("people", "person"),
    ("geese", "goose"),
    ("mice", "mouse"),
    ("oxen", "ox"),
    ("teeth", "tooth"),
    ("loaves", "loaf"),
    ("knives", "knife"),
    ("wives", "wife"),
    ("cookies", "cookie"),
    ("buses", "bus"),
    ("dice", "die"),
    ("leaves", "leaf"),
    ("sheaves", "sheaf"),
    ("thieves", "thief"),
    ("lives", "life"),
    ("elves", "elf"),
    ("hooves", "hoof"),
    ("scarves", "scarf"),
    ("dwarves", "dwarf"),
    ("twelves", "twelve"),
    ("brownies", "brownie"),
    ("magpies", "magpie"),
    ("movies", "movie"),
    ("pixies", "pixie"),
    ("zombies", "zombie"),
    ("zeroes", "zero"),
    ("heroes", "hero"),
    ("echoes", "echo"),
    ("cargoes", "cargo"),
    ("mangoes", "mango"),
    ("volcanoes", "volcano"),
    ("quizzes", "quiz"),
];
/// These only lose their "s", alone or at the end of a word, as in "kilocalories".
const REGULAR: [&str; 2] = ["calories", "valves"];
/// The first that fits is used, if two letters or more come before it.
const ENDINGS: &[(&str, &str)] = &[
    ("ss", "ss"),
    ("us", "us"),
    ("is", "is"),
    ("ies", "y"),
    ("lves", "lf"),
    ("atoes", "ato"),
    ("inoes", "ino"),
    ("ches", "ch"),
    ("shes", "sh"),
    ("sses", "ss"),
    ("xes", "x"),
    ("s", ""),
];

/// `noun` is a plural such as "cubic inches", or gives both forms, as "Tag|Tage" does.
pub fn noun_for(noun: &str, is_one: bool) -> String {
    match noun.split_once('|') {
        Some((one, several)) => if is_one { one } else { several }.trim().into(),
        None if is_one => {
            let words: Vec<&str> = noun.split(' ').collect();
            let counted = words.iter().skip(1).take_while(|word| !LINKS.contains(word)).count();
            let word = |(at, &word): (usize, &&str)| match at == counted {
                true => singular(word),
                false => word.into(),
            };
            words.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
        }
        None => noun.into(),
    }
}

fn singular(word: &str) -> String {
    if REGULAR.iter().any(|plural| word.ends_with(plural)) {
        return word.trim_end_matches('s').into();
    }
    let regular = |(plural, one): &(&str, &str)| {
        let stem = word.strip_suffix(plural)?;
        (stem.len() > 1 && stem.ends_with(char::is_alphabetic)).then(|| format!("{stem}{one}"))
    };
    let irregular = IRREGULAR.iter().find(|(plural, _)| *plural == word).map(|it| it.1.into());
    irregular.or_else(|| ENDINGS.iter().find_map(regular)).unwrap_or_else(|| word.into())
}

#[cfg(test)]
mod tests {
    use super::noun_for;

    #[test]
    fn only_the_word_that_is_counted_changes() {
        for (several, one) in [
            ("pints", "pint"),
            ("cubic inches", "cubic inch"),
            ("miles an hour", "mile an hour"),
            ("boxes of eggs", "box of eggs"),
            ("square feet", "square foot"),
            ("cherries", "cherry"),
            ("pies", "pie"),
            ("calories", "calorie"),
            ("kilocalories", "kilocalorie"),
            ("valves", "valve"),
            ("halves", "half"),
            ("leaves", "leaf"),
            ("sleeves", "sleeve"),
            ("thieves", "thief"),
            ("zeroes", "zero"),
            ("shoes", "shoe"),
            ("dice", "die"),
            ("sheep", "sheep"),
            ("m/s", "m/s"),
            ("ms", "ms"),
            ("", ""),
        ] {
            assert_eq!([true, false].map(|is_one| noun_for(several, is_one)), [one, several]);
        }
        assert_eq!([true, false].map(|is_one| noun_for("Tag|Tage", is_one)), ["Tag", "Tage"]);
    }
}
