//! Finding the name that an author meant, and listing names in a message.

const MOST_LISTED: usize = 24;
const LONGEST_COMPARED: usize = 64;

/// The exact name, or else the only one that differs from `word` in letter case alone.
pub fn find_name<S: AsRef<str>>(names: &[S], word: &str) -> Option<usize> {
    if let Some(exact) = names.iter().position(|name| name.as_ref() == word) {
        return Some(exact);
    }
    match other_cases(names, word)[..] {
        [only] => Some(only),
        _ => None,
    }
}

fn other_cases<S: AsRef<str>>(names: &[S], word: &str) -> Vec<usize> {
    fn folded(text: &str) -> impl Iterator<Item = char> {
        text.chars().flat_map(char::to_lowercase)
    }
    (0..names.len()).filter(|&index| folded(names[index].as_ref()).eq(folded(word))).collect()
}

/// The fix for a `word` that is none of `names`.
pub fn suggest<S: AsRef<str>>(names: &[S], word: &str) -> String {
    let quoted = |name: &S| format!("`{}`", name.as_ref());
    let cases: Vec<_> = other_cases(names, word).into_iter().map(|at| quoted(&names[at])).collect();
    if !cases.is_empty() {
        return format!("did you mean {}?", or_list(&cases));
    }
    let word = word.chars().take(LONGEST_COMPARED).collect::<String>().to_lowercase();
    let nearest = names
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&name.as_ref().to_lowercase(), &word), name))
        .min_by_key(|&(distance, _)| distance)
        .filter(|&(distance, _)| distance * 3 <= word.chars().count());
    match nearest {
        Some((_, name)) => format!("did you mean {}?", quoted(name)),
        None if names.is_empty() => "there is none to choose from here, so remove it".into(),
        None if names.len() > MOST_LISTED => {
            let ends = [&names[0], &names[1], &names[names.len() - 1]].map(quoted);
            format!("use one of {}, {}, … {}", ends[0], ends[1], ends[2])
        }
        None => format!("use {}", or_list(&names.iter().map(quoted).collect::<Vec<_>>())),
    }
}

pub fn or_list<S: AsRef<str>>(items: &[S]) -> String {
    list(items, "or")
}

pub fn and_list<S: AsRef<str>>(items: &[S]) -> String {
    list(items, "and")
}

fn list<S: AsRef<str>>(items: &[S], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match &items[..] {
        [] => String::new(),
        [only] => (*only).into(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}
