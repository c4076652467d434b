//! Writing an SVG afresh with only what draws. A browser that opens the file by itself then has no
//! script to run, and no edition has another file to fetch.

use roxmltree::{Attribute, Document, Error, Node, ParsingOptions};

use crate::input::decode::Refusal;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XML: &str = "http://www.w3.org/XML/1998/namespace";
const DEEPEST: usize = 100;
const MOST_NODES: u32 = 1_000_000;
/// Apart from the parts of a filter, whose names all begin with `fe`.
const DRAWING: &str = "svg g defs symbol use switch style title desc path rect circle ellipse line \
                       polyline polygon text tspan textPath image marker pattern clipPath mask \
                       linearGradient radialGradient stop filter";
const EMBEDDED: [&str; 4] = ["data:image/png", "data:image/jpeg", "data:image/jpg", "data:font/"];
const PIXELS_IN: [(&str, f64); 7] = [
    ("px", 1.0),
    ("pt", 96.0 / 72.0),
    ("pc", 16.0),
    ("in", 96.0),
    ("cm", 96.0 / 2.54),
    ("mm", 96.0 / 25.4),
    ("", 1.0),
];

/// Its size in pixels, and its text.
pub fn cleaned(text: &str) -> Result<((f64, f64), String), Refusal> {
    const SAVE_AGAIN: &str = "save it again as a plain SVG";
    if depth(text) > DEEPEST {
        return Err((format!("has groups nested more than {DEEPEST} deep"), "ungroup them"));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => (
            format!("has more than the limit of {MOST_NODES} nodes"),
            "simplify the drawing, or save it as a PNG",
        ),
        error => (format!("is not a well-formed SVG: {error}"), SAVE_AGAIN),
    })?;
    let root = document.root_element();
    if name_of(root) != Some("svg") {
        return Err(("is not an SVG".into(), SAVE_AGAIN));
    }
    let (width, height) = size(root).ok_or_else(|| {
        ("has no size".to_owned(), "give its <svg> a `viewBox`, or a `width` and a `height`")
    })?;
    let mut svg =
        format!(r#"<svg xmlns="{SVG}" xmlns:xlink="{XLINK}" width="{width}" height="{height}""#);
    // Without this a browser would crop the drawing, and not scale it.
    if !root.has_attribute("viewBox") {
        svg += &format!(r#" viewBox="0 0 {width} {height}""#);
    }
    write_rest(root, "svg", &mut svg)?;
    Ok(((width, height), svg + "\n"))
}

/// Found before parsing, because the parser recurses.
fn depth(text: &str) -> usize {
    let (mut depth, mut deepest) = (0usize, 0);
    for tag in text.split('<').skip(1) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn size(root: Node) -> Option<(f64, f64)> {
    let positive = |text: &str| text.parse().ok().filter(|it: &f64| it.is_normal() && *it > 0.0);
    let length = |name: &str| {
        let text = root.attribute(name)?.trim();
        PIXELS_IN
            .iter()
            .find_map(|(unit, pixels)| Some(positive(text.strip_suffix(unit)?)? * pixels))
    };
    let view = root.attribute("viewBox").and_then(|view| {
        let mut sides = view.split([' ', ',']).filter(|it| !it.is_empty()).skip(2);
        positive(sides.next()?).zip(positive(sides.next()?))
    });
    match (length("width"), length("height")) {
        (Some(width), Some(height)) => Some((width, height)),
        (Some(width), None) => view.map(|(across, down)| (width, width * down / across)),
        (None, Some(height)) => view.map(|(across, down)| (height * across / down, height)),
        (None, None) => view,
    }
}

/// The name under which an element is kept, if it is. A link keeps only what is in it.
fn name_of<'a>(element: Node<'a, '_>) -> Option<&'a str> {
    let (tag, name) = (element.tag_name(), element.tag_name().name());
    if tag.namespace().is_some_and(|space| space != SVG) {
        return None;
    }
    if name == "a" {
        let is_in_text = element.ancestors().any(|it| it.tag_name().name() == "text");
        return Some(if is_in_text { "tspan" } else { "g" });
    }
    (name.starts_with("fe") || DRAWING.split(' ').any(|it| it == name)).then_some(name)
}

/// Writes what follows an element's name.
fn write_rest(element: Node, name: &str, svg: &mut String) -> Result<(), Refusal> {
    for attribute in element.attributes() {
        let Some(prefix) = prefix_of(element, &attribute) else { continue };
        match attribute.name() {
            "href" => check_address(attribute.value())?,
            name => check_style(attribute.value(), name == "style")?,
        }
        *svg += &format!(r#" {prefix}{}="{}""#, attribute.name(), xml_escaped(attribute.value()));
    }
    svg.push('>');
    if name == "style" {
        let sheet: String =
            element.children().filter(Node::is_text).filter_map(|it| it.text()).collect();
        check_style(&sheet, true)?;
        *svg += &xml_escaped(&sheet);
    }
    for child in element.children().filter(|_| name != "style") {
        if child.is_text() {
            *svg += &xml_escaped(child.text().unwrap_or_default());
        } else if let Some(name) = name_of(child).filter(|_| child.is_element()) {
            *svg += &format!("<{name}");
            write_rest(child, name, svg)?;
        } else if name != "switch" && is_foreign_lettering(child) {
            let fix = "turn its lettering into plain SVG text, or into paths";
            return Err(("has lettering that is not SVG text, and would be lost".into(), fix));
        }
    }
    *svg += &format!("</{name}>");
    Ok(())
}

/// Some programs write words as HTML, or as text that flows. In a `switch`, plain text follows them.
fn is_foreign_lettering(node: Node) -> bool {
    let is_words = |it: Node| it.is_text() && it.text().is_some_and(|text| !text.trim().is_empty());
    ["foreignObject", "flowRoot"].contains(&node.tag_name().name())
        && node.descendants().any(is_words)
}

/// The prefix under which an attribute is kept, if it is.
fn prefix_of(element: Node, attribute: &Attribute) -> Option<&'static str> {
    let name = attribute.name();
    let is_written = element.parent_element().is_none() && ["width", "height"].contains(&name);
    let is_of_a_link = element.tag_name().name() == "a" && ["href", "target"].contains(&name);
    if is_written || is_of_a_link || name.to_lowercase().starts_with("on") {
        return None;
    }
    match (attribute.namespace(), name) {
        (None, _) => Some(""),
        (Some(XLINK), "href") => Some("xlink:"),
        (Some(XML), "space" | "lang") => Some("xml:"),
        _ => None,
    }
}

fn check_address(address: &str) -> Result<(), Refusal> {
    let address = address.trim_start_matches([' ', '\n', '\t', '"', '\'']);
    if address.starts_with('#') || EMBEDDED.iter().any(|start| address.starts_with(start)) {
        return Ok(());
    }
    let address: String = address.chars().take_while(|c| !"\"')".contains(*c)).take(60).collect();
    let fix = "embed it in the SVG as a PNG or a JPEG, or remove it";
    Err((format!("refers to `{address}`, which is not a part of it"), fix))
}

/// An escape could spell `url` in a way that is not seen here.
fn check_style(value: &str, is_css: bool) -> Result<(), Refusal> {
    let lower = value.to_ascii_lowercase();
    let has_escape = lower.contains('\\') && (is_css || lower.contains('('));
    if has_escape || lower.contains("@import") || lower.contains("image-set(") {
        let fix = "remove each `@import`, `image-set` and backslash from its styles";
        return Err(("has a style that may refer to another file".into(), fix));
    }
    lower
        .match_indices("url(")
        .try_for_each(|(at, start)| check_address(&value[at + start.len()..]))
}

/// For the text of an element, or an attribute in double quotes.
pub fn xml_escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inside(body: &str) -> Result<String, String> {
        let svg = format!(r#"<svg xmlns="{SVG}" xmlns:x="{XLINK}" viewBox="0 0 9 9">{body}</svg>"#);
        cleaned(&svg).map(|(_, svg)| svg).map_err(|(message, _)| message)
    }

    #[test]
    fn nothing_that_can_run_is_kept() {
        for body in [
            "<script>alert(1)</script><rect/>",
            r#"<rect onload="alert(1)" ONCLICK="alert(1)"/>"#,
            r#"<a x:href="javascript:alert(1)"><rect/></a>"#,
            r#"<rect><set attributeName="onclick" to="alert(1)"/></rect>"#,
            "<switch><foreignObject><p>alert</p></foreignObject><rect/></switch>",
            r#"<?xml-stylesheet href="alert.xsl"?><rect/>"#,
        ] {
            let svg = inside(body).unwrap();
            assert!(svg.contains("<rect") && !svg.contains("alert"), "{svg}");
        }
    }

    #[test]
    fn only_its_own_parts_can_be_referred_to() {
        for body in [
            r#"<image href="../secret.png"/>"#,
            r#"<use x:href="other.svg#a"/>"#,
            r#"<image href="data:image/svg+xml,x"/>"#,
            r#"<rect fill="URL( 'other.svg#a')"/>"#,
            "<style>@import 'other.css';</style>",
            "<style>a { fill: ur<!-- -->l(other.svg) }</style>",
            r"<style>a { fill: \75rl(other.svg) }</style>",
        ] {
            assert!(inside(body).unwrap_err().contains("refer"), "{body}");
        }
        let own =
            r##"<use x:href="#a" fill="url('#b')"/><image href="data:image/png;base64,AA"/>"##;
        assert!(inside(own).unwrap().contains(r##"xlink:href="#a""##));
    }

    #[test]
    fn lettering_is_never_dropped_in_silence() {
        assert!(inside("<foreignObject><p>Six</p></foreignObject>").unwrap_err().contains("lost"));
        assert!(inside("<flowRoot><flowPara> </flowPara></flowRoot>").is_ok());
    }

    #[test]
    fn the_limit_on_nodes_is_named() {
        let body = "<g/>".repeat(MOST_NODES as usize);
        assert!(inside(&body).unwrap_err().contains("limit of 1000000 nodes"));
    }

    #[test]
    fn a_size_is_needed_and_depth_is_limited() {
        let size = |attributes: &str| cleaned(&format!("<svg {attributes}/>")).ok().map(|it| it.0);
        assert_eq!(size(r#"width="1in" viewBox="0,0, 2,1""#), Some((96.0, 48.0)));
        assert_eq!(size(r#"width="100%" height="100%" viewBox="0 0 2 1""#), Some((2.0, 1.0)));
        assert_eq!(size(r#"width="0" height="5""#), None);
        assert!(inside(&"<g>".repeat(100_000)).unwrap_err().contains("nested"));
    }
}
