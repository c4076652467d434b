//! Reading how a piece or a traveller is to be drawn, as in `"black rook"` or `"frog.svg"`.

use crate::diagram::{Artwork, Glyph, Tone};
use crate::input::{Field, PictureFormat, Root};

const PICTURE_ENDINGS: [&str; 4] = [".png", ".jpg", ".jpeg", ".svg"];
/// Every diagram that shows the piece holds a copy of its picture.
const LARGEST_PICTURE: usize = 256 << 10;
const MOST_PIXELS_ALONG: f64 = 2000.0;

/// As much as the author gives: a tone and a figure, or a picture of their own.
#[derive(Default)]
pub struct GivenLook {
    pub tone: Option<Tone>,
    pub glyph: Option<Glyph>,
    pub artwork: Option<Artwork>,
}

pub fn read_look(field: Field, root: &Root) -> Option<GivenLook> {
    let mut look = GivenLook::default();
    if !field.is_list() && !field.is_table() {
        let text = field.text()?.trim();
        if PICTURE_ENDINGS.iter().any(|ending| text.to_lowercase().ends_with(ending)) {
            return Some(GivenLook { artwork: Some(artwork(field, text, root)?), ..look });
        }
    }
    let known = [Tone::NAMES, Glyph::NAMES].concat();
    for index in field.some_of(&known, "a tone, a figure or a picture's file")? {
        let repeated = match index.checked_sub(Tone::ALL.len()) {
            None => look.tone.replace(Tone::ALL[index]).is_some(),
            Some(index) => look.glyph.replace(Glyph::ALL[index]).is_some(),
        };
        if repeated {
            return field
                .fail("a piece has one tone and one figure", "write it like \"black rook\"");
        }
    }
    Some(look)
}

fn artwork(field: Field, name: &str, root: &Root) -> Option<Artwork> {
    const SHRINK: &str = "save a smaller copy: a piece needs about 300 pixels each way";
    let picture = root.picture(field, name)?;
    if picture.bytes.len() > LARGEST_PICTURE {
        let limit = LARGEST_PICTURE >> 10;
        return field.fail(format!("`{name}` is larger than the limit of {limit} KiB"), SHRINK);
    }
    if picture.format != PictureFormat::Svg
        && picture.size.0.max(picture.size.1) > MOST_PIXELS_ALONG
    {
        let message = format!("`{name}` has a side of more than {MOST_PIXELS_ALONG} pixels");
        return field.fail(message, SHRINK);
    }
    Artwork::new(picture).or_else(|| field.fail(format!("`{name}` is damaged"), "save it again"))
}
