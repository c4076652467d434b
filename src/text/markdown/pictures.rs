//! Pictures in prose: `![A description](file.png "A caption"){width=50%}`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::part::{Kind, Part, Shown, Width};
use crate::input::{Field, Picture};

/// The pictures that one file names, by the names that it gives them.
pub type NamedPictures = BTreeMap<String, Arc<Picture>>;

/// A picture that is given by keys, and not in Markdown.
pub struct Figure {
    pub picture: Arc<Picture>,
    pub description: String,
    pub caption: String,
    pub width: Option<Width>,
}

/// Those after the first four are recognised only so that the author can be told to convert them.
const EXTENSIONS: &str = "png jpg jpeg svg gif webp bmp tif tiff heic avif pdf eps svgz";
const POINTS_IN: [(&str, f64); 5] =
    [("in", 72.0), ("cm", 72.0 / 2.54), ("mm", 72.0 / 25.4), ("pt", 1.0), ("px", 0.75)];
const WIDEST: f64 = 7200.0;

/// Whether `![…](address)` is meant as a picture, which `5![2](3)` is not.
pub fn is_file_name(address: &str) -> bool {
    let extension = address.rsplit_once('.').map_or("", |(_, extension)| extension);
    EXTENSIONS.split(' ').any(|known| known.eq_ignore_ascii_case(extension))
}

pub const HOW_TO_WRITE_A_WIDTH: &str = "give a share of the text's width up to 100%, or a length \
                                        up to 100 inches, such as 4cm, 40mm or 1.5in";

pub fn read_width(field: Field) -> Option<Width> {
    width(field.text()?).or_else(|| field.fail("this is not a width", HOW_TO_WRITE_A_WIDTH))
}

fn width(text: &str) -> Option<Width> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\"“”".contains(c));
    let number = |unit: &str, most: f64| {
        let number: f64 = text.strip_suffix(unit)?.trim().parse().ok()?;
        (0.01..=most).contains(&number).then_some(number)
    };
    let length = |(unit, points): &(&str, f64)| Some(number(unit, WIDEST / points)? * points);
    let points = || POINTS_IN.iter().find_map(length).map(Width::Points);
    number("%", 100.0).map(Width::Percent).or_else(points)
}

/// The `{width=…}` with which `text` begins, if it does: all of it, and its width if that is valid.
pub fn setting(text: &str) -> Option<(&str, Option<Width>)> {
    let inside = text.trim_start_matches(' ').strip_prefix('{')?;
    let end = inside.char_indices().take(60).find(|(_, c)| *c == '}')?.0;
    let (key, value) = inside[..end].split_once(['=', ':'])?;
    let whole = &text[..text.len() - inside.len() + end + 1];
    Some((whole, width(value).filter(|_| key.trim().eq_ignore_ascii_case("width"))))
}

/// With no description, the caption or else the file's name has to serve.
pub fn part(
    picture: &Picture,
    description: &str,
    caption: Vec<Part>,
    width: Option<Width>,
) -> Part {
    let of_caption: String = caption.iter().map(words).collect();
    let stem = picture.path.file_stem().unwrap_or_default().to_string_lossy();
    let choices = [description, &of_caption, &stem].map(str::trim);
    Part {
        text: choices.into_iter().find(|it| !it.is_empty()).unwrap_or_default().into(),
        picture: Some(Box::new(Shown { name: picture.name.clone(), size: picture.size, width })),
        ..Part::holding(Kind::Picture, caption)
    }
}

fn words(part: &Part) -> String {
    if part.children.is_empty() {
        part.text.clone()
    } else {
        part.children.iter().map(words).collect()
    }
}

/// Takes the `{width=…}` after each picture out of the text.
pub fn apply_widths(parts: &mut [Part]) {
    for at in 1..parts.len() {
        if let [before, after] = &mut parts[at - 1..=at]
            && let Some(shown) = before.picture.as_mut().filter(|_| after.kind == Kind::Text)
            && let Some((typed, Some(width))) = setting(&after.text)
        {
            shown.width = Some(width);
            after.text = after.text[typed.len()..].into();
        }
    }
}

/// Makes a figure of each run of pictures that has a line to itself, or has a caption. The lines of
/// the text must still end in `\n`.
pub fn with_figures(parts: Vec<Part>) -> Vec<Part> {
    let is_gap = |part: &Part| part.kind == Kind::Text && part.text.trim_matches(' ').is_empty();
    let is_in_run = |part: &Part| part.kind == Kind::Picture || is_gap(part);
    let ends_line = |part: Option<&Part>, edge: fn(&str) -> bool| {
        part.is_none_or(|part| match part.kind {
            Kind::Text => edge(part.text.trim_matches(' ')),
            kind => matches!(kind, Kind::Break | Kind::List),
        })
    };
    let (mut all, mut parts) = (Vec::new(), parts.into_iter().peekable());
    while let Some(part) = parts.next() {
        if part.kind != Kind::Picture {
            all.push(part);
            continue;
        }
        let mut run = vec![part];
        run.extend(std::iter::from_fn(|| parts.next_if(is_in_run)));
        let is_alone = ends_line(all.last(), |text| text.ends_with('\n'))
            && ends_line(parts.peek(), |text| text.starts_with('\n'));
        if is_alone || run.iter().any(|picture| !picture.children.is_empty()) {
            run.retain(|part| part.kind == Kind::Picture);
            all.push(Part::holding(Kind::Figure, run));
        } else {
            all.extend(run);
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_names_the_greatest_width() {
        assert!(width("100in").is_some() && width("101in").is_none());
        assert!(HOW_TO_WRITE_A_WIDTH.contains("100 inches"));
    }
}
