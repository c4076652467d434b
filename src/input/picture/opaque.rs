//! Taking the transparency out of a PNG.

use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};

/// Most programs save a PNG with transparency, which printers refuse. The page is white anyway.
pub fn on_white(bytes: &[u8]) -> Option<Vec<u8>> {
    let limits = png::Limits { bytes: usize::MAX };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), limits);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let opaque = match reader.output_color_type().0 {
        ColorType::Rgba => ColorType::Rgb,
        ColorType::GrayscaleAlpha => ColorType::Grayscale,
        _ => return Some(bytes.to_vec()),
    };
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    let blended =
        pixels[..frame.buffer_size()].chunks_exact(opaque.samples() + 1).flat_map(|pixel| {
            let (colour, alpha) = (&pixel[..opaque.samples()], u16::from(pixel[opaque.samples()]));
            colour.iter().map(move |&value| 255 - (u16::from(255 - value) * alpha / 255) as u8)
        });
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, frame.width, frame.height);
    encoder.set_color(opaque);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&blended.collect::<Vec<u8>>()).and_then(|()| writer.finish()).ok()?;
    Some(png)
}
