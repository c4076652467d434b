//! Putting diagrams into pages. A mark that several diagrams share is written once on a page.

use std::fmt::Write;

use minijinja::{Error, Value};
use rustc_hash::FxHashMap;

use crate::diagram::{Artist, Picture};
use crate::presentation::Figures;
use crate::publish::html::escaped;

/// The tags of a placeholder for a diagram. An author cannot forge them, because text is always
/// escaped.
const OPENING: &str = "<puzzlebook-figure ";
const CLOSING: &str = "</puzzlebook-figure>";

/// The templates' `draw(diagram, size)`.
pub fn placeholder(diagram: &Value, size: &str) -> Result<Value, Error> {
    let figure = usize::try_from(diagram.get_attr("figure")?)?;
    let description = escaped(&diagram.get_attr("description")?.to_string());
    let size: String = size.chars().filter(char::is_ascii_alphabetic).collect();
    Ok(Value::from_safe_string(format!("{OPENING}{figure} {size}>{description}{CLOSING}")))
}

/// Replaces each placeholder with its diagram.
pub fn illustrate(html: &str, figures: &Figures, artist: &mut Artist) -> String {
    let mut stretches = html.split(OPENING);
    let mut page = stretches.next().unwrap_or_default().to_owned();
    let read = |stretch| {
        let (placeholder, after) = str::split_once(stretch, CLOSING)?;
        let (figure, rest) = placeholder.split_once(' ')?;
        let (size, description) = rest.split_once('>')?;
        let scene = figures.get(figure.parse::<usize>().ok()?)?;
        Some((artist.picture(&scene), size, description, after))
    };
    let diagrams: Vec<_> = stretches.filter_map(read).collect();
    let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
    for fragment in diagrams.iter().flat_map(|(picture, ..)| &picture.fragments) {
        *uses.entry(fragment).or_default() += 1;
    }
    let (mut ids, mut shared) = (FxHashMap::<&str, usize>::default(), String::new());
    for (picture, size, description, after) in &diagrams {
        let [width, height] = [2, 3].map(|side| (picture.view[side] * zoom(picture, size)).round());
        let _ = write!(
            page,
            r#"<svg class="diagram" viewBox="{}" width="{width}" height="{height}" role="img" aria-label="{description}">"#,
            picture.view_box()
        );
        for fragment in &picture.fragments {
            if uses[&**fragment] == 1 {
                page += fragment;
                continue;
            }
            let next = ids.len();
            let id = ids.entry(fragment).or_insert_with(|| {
                let _ = write!(shared, r#"<g id="m{next}">{fragment}</g>"#);
                next
            });
            let _ = write!(page, r##"<use href="#m{id}"/>"##);
        }
        page = page + "</svg>" + after;
    }
    if !shared.is_empty() {
        let shapes = format!(
            r#"<svg class="shapes" width="0" height="0" aria-hidden="true"><defs>{shared}</defs></svg>"#
        );
        page.insert_str(page.rfind("</body>").unwrap_or(page.len()), &(shapes + "\n"));
    }
    page
}

/// Pixels for each unit of the view. A small diagram of a large board stays legible.
fn zoom(picture: &Picture, size: &str) -> f64 {
    let longer_side = picture.view[2].max(picture.view[3]);
    match size {
        "icon" => 0.7,
        "small" => (180.0 / longer_side).clamp(0.75, 0.9),
        _ => (440.0 / longer_side).clamp(0.9, 2.0),
    }
}
