//! Which line of which template each part of the rendered Typst came from.
//!
//! Each line of a template is given a marker before it is rendered, and the markers are taken out
//! of the result. They are control characters, which no value can print.

const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';
/// `{#` begins much ordinary Typst, so comments are written otherwise.
pub const COMMENT: (&str, &str) = ("{//", "//}");
const TAGS: [(&str, &str); 3] = [("{{", "}}"), ("{%", "%}"), COMMENT];

pub fn marked(name: &str, template: &str) -> String {
    let mut text = String::new();
    let mut closer: Option<&str> = None;
    for (line, number) in template.replace([OPEN, CLOSE], "").split_inclusive('\n').zip(1..) {
        let mut marker = Some(format!("{OPEN}{number} {name}{CLOSE}"));
        let mut rest = line;
        while let Some(c) = rest.chars().next() {
            let mut length = c.len_utf8();
            match closer {
                Some(end) if rest.starts_with(end) => (closer, length) = (None, end.len()),
                Some(_) => {}
                None => {
                    closer = TAGS.iter().find(|tag| rest.starts_with(tag.0)).map(|tag| tag.1);
                    // Only before what is printed, so that the trimming of space is not disturbed.
                    let prints = closer.is_none_or(|end| end == "}}" && !rest.starts_with("{{-"));
                    text.extend(marker.take_if(|_| prints && !c.is_whitespace()));
                }
            }
            text += &rest[..length];
            rest = &rest[length..];
        }
    }
    text
}

#[derive(Default)]
pub struct Rendered {
    pub text: String,
    /// Where in `text` each line of a template begins, with its template and number.
    origins: Vec<(usize, String, usize)>,
}

impl Rendered {
    pub fn new(marked: &str) -> Self {
        let mut rendered = Self::default();
        for piece in marked.split(OPEN) {
            let (marker, text) = piece.split_once(CLOSE).unwrap_or(("", piece));
            if let Some((number, name)) = marker.split_once(' ') {
                let number = number.parse().unwrap_or(1);
                rendered.origins.push((rendered.text.len(), name.into(), number));
            }
            rendered.text += text;
        }
        rendered
    }

    pub fn origin(&self, offset: usize) -> Option<(&str, usize)> {
        let after = self.origins.partition_point(|origin| origin.0 <= offset);
        self.origins[..after].last().map(|(_, name, line)| (name.as_str(), *line))
    }
}
