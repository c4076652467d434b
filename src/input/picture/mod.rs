//! An author's picture as plain data, fit to be put into any edition.

mod opaque;
mod svg;

use std::path::{Path, PathBuf};

use imagesize::ImageType;

use super::decode::{LARGEST_ASSET, Refusal, contents, decode};
use crate::digest::digest;
pub use svg::xml_escaped;

const MOST_PIXELS: usize = 100_000_000;
const DIGITS_IN_A_NAME: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Jpeg,
    Svg,
}

impl PictureFormat {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Svg => "image/svg+xml",
        }
    }
}

#[derive(Debug)]
pub struct Picture {
    /// Made from its contents, as in `3f9a0c1b7d2e4a56.png`.
    pub name: String,
    pub format: PictureFormat,
    /// An SVG has been written afresh, with nothing in it that can run or fetch.
    pub bytes: Vec<u8>,
    /// Its width and height, in pixels of 1/96 inch.
    pub size: (f64, f64),
    /// For messages, and for `serve` to watch.
    pub path: PathBuf,
}

impl Picture {
    /// The format is told from the contents, since a file's name is often wrong about it.
    pub(super) fn read(path: &Path) -> Result<Self, Refusal> {
        let bytes = contents(path, LARGEST_ASSET, "use a smaller one")?;
        let (format, extension, (size, bytes)) = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => (PictureFormat::Png, "png", raster(bytes, b"IEND")?),
            Ok(ImageType::Jpeg) => (PictureFormat::Jpeg, "jpg", raster(bytes, b"\xff\xd9")?),
            _ => match decode(&bytes) {
                Ok(text) if text.contains("svg") => {
                    let (size, text) = svg::cleaned(&text)?;
                    (PictureFormat::Svg, "svg", (size, text.into_bytes()))
                }
                Err(_) if bytes.starts_with(b"<") => {
                    let message = "is neither UTF-8 nor UTF-16".into();
                    return Err((message, "save it again as an SVG with the encoding UTF-8"));
                }
                _ => {
                    let message = "is not a PNG, a JPEG or an SVG".into();
                    return Err((message, "save it again in one of those formats"));
                }
            },
        };
        let name = format!("{}.{extension}", &digest(&bytes)[..DIGITS_IN_A_NAME]);
        Ok(Self { name, format, bytes, size, path: path.to_owned() })
    }

    /// Its file, with a PNG's transparent parts made white. `None` if that shows it to be damaged.
    pub fn opaque(&self) -> Option<Vec<u8>> {
        match self.format {
            PictureFormat::Png => opaque::on_white(&self.bytes),
            _ => Some(self.bytes.clone()),
        }
    }
}

/// `ending` is the marker that a whole file of its format has after its pixels.
fn raster(bytes: Vec<u8>, ending: &[u8]) -> Result<((f64, f64), Vec<u8>), Refusal> {
    let is_whole = bytes.windows(ending.len()).rev().any(|window| window == ending);
    let size = imagesize::blob_size(&bytes).ok().filter(|it| it.width > 0 && it.height > 0);
    let Some(size) = size.filter(|_| is_whole) else {
        return Err(("is damaged or cut short".into(), "save it again"));
    };
    if size.width.saturating_mul(size.height) > MOST_PIXELS {
        let message = format!("has more than {} million pixels", MOST_PIXELS / 1_000_000);
        return Err((message, "use a smaller one"));
    }
    Ok(((size.width as f64, size.height as f64), bytes))
}
