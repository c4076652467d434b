//! The author's own pictures. Kindle takes little SVG, so each drawing becomes a PNG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::documents::{Document, Resource};
use super::raster;
use crate::book::Model;
use crate::input::{Fault, Picture, PictureFormat};
use crate::publish::pdf::plates;

/// Along a drawing's longer side. It may be shown at any size, whatever its own.
const PIXELS_ALONG: f32 = 1400.0;

pub fn address_of(name: &str) -> String {
    match name.strip_suffix(".svg") {
        Some(stem) => format!("pictures/{stem}.png"),
        None => format!("pictures/{name}"),
    }
}

/// Those that the `documents` show. A picture in a hint that is left out must be left out too.
pub fn resources(
    model: &Model,
    documents: &[Document],
    options: &Options,
) -> Result<Vec<Resource>, Fault> {
    let mut opaque = plates::files(model)?;
    let mut resources = Vec::new();
    for picture in model.pictures.values() {
        let address = address_of(&picture.name);
        if !documents.iter().any(|document| document.body.contains(&address)) {
            continue;
        }
        let file = opaque.remove(&picture.name);
        let file = file.expect("every picture has a file").to_vec();
        let (format, bytes) = match picture.format {
            PictureFormat::Svg => (PictureFormat::Png, raster::png(&painted(picture, options)?)),
            format => (format, file),
        };
        resources.push(Resource { address, media_type: format.media_type(), bytes });
    }
    Ok(resources)
}

fn painted(picture: &Picture, options: &Options) -> Result<Pixmap, Fault> {
    let tree = Tree::from_data(&picture.bytes, options).map_err(|error| {
        Fault::in_file(&picture.path, format!("this cannot be drawn: {error}"), "save it again")
    })?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let zoom = PIXELS_ALONG / width.max(height);
    let mut pixmap = raster::white(width * zoom, height * zoom);
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut pixmap.as_mut());
    Ok(pixmap)
}
