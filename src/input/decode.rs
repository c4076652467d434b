//! Reading a file as text, in whichever encoding an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::{Fault, Log, Source};

pub const LARGEST_FILE: u64 = 8 << 20;
pub const LARGEST_ASSET: u64 = 64 << 20;

/// What is wrong with a file or a part of one, and the fix.
pub type Refusal = (String, &'static str);

/// A file of at most `largest` bytes. `if_larger` is the fix for one that has more.
pub fn contents(path: &Path, largest: u64, if_larger: &'static str) -> Result<Vec<u8>, Refusal> {
    let unreadable = |error| (format!("cannot be read: {error}"), "check the name");
    // Opening a pipe or a device could wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(("is not a file".into(), "name the file itself"));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(largest + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() as u64 > largest {
        return Err((format!("is larger than the limit of {} MiB", largest >> 20), if_larger));
    }
    Ok(bytes)
}

fn fault(path: &Path, (message, fix): Refusal) -> Fault {
    Fault::in_file(path, format!("this {message}"), fix)
}

/// A file to import.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let fix = "split it, and import each part";
    contents(path, LARGEST_FILE, fix).map_err(|refusal| fault(path, refusal))
}

/// A font or a picture.
#[cfg(feature = "pdf")]
pub fn read_asset(path: &Path) -> Result<Vec<u8>, Fault> {
    contents(path, LARGEST_ASSET, "use a smaller one").map_err(|refusal| fault(path, refusal))
}

impl Source {
    pub fn read(path: &Path) -> Result<Arc<Self>, Fault> {
        let fix = "split it into several files; puzzle files can share their rules with `extends`";
        let bytes = contents(path, LARGEST_FILE, fix).map_err(|refusal| fault(path, refusal))?;
        Self::decode(path, &bytes)
    }

    /// Another program's text may also be in Windows-1252, which takes in the Latin-1 of PGN.
    pub fn decode_imported(path: &Path, bytes: &[u8], log: &Log) -> Result<Arc<Self>, Fault> {
        // A byte order mark or a zero byte shows damaged Unicode, or something that is not text.
        let is_other =
            matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0xef, 0xbb, 0xbf, ..])
                || bytes.contains(&0);
        let line = match Self::decode(path, bytes) {
            Err(fault) if !is_other => fault.line,
            decoded => return decoded,
        };
        let message = "the text is neither UTF-8 nor UTF-16, so it is read as Windows-1252";
        let fix = "check the accents in the new file; if they are wrong, save this one as UTF-8";
        log.push(Fault::in_file(path, message, fix).on_line(line).into_warning());
        Ok(Self::new(path, &encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0))
    }

    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Arc<Self>, Fault> {
        match decode(bytes) {
            Ok(text) => Ok(Self::new(path, &text)),
            Err(line) => Err(Fault::in_file(
                path,
                "the text is neither UTF-8 nor UTF-16",
                "save the file as plain text, with the encoding UTF-8",
            )
            .on_line(Some(line))),
        }
    }
}

/// On failure, gives the line of the first byte that is not text.
pub(super) fn decode(bytes: &[u8]) -> Result<String, usize> {
    let unit: Option<fn([u8; 2]) -> u16> = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    let Some(unit) = unit else {
        return String::from_utf8(bytes.to_vec()).map_err(|error| {
            let good = &bytes[..error.utf8_error().valid_up_to()];
            1 + good.iter().filter(|&&byte| byte == b'\n').count()
        });
    };
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        match character {
            Ok(character) => text.push(character),
            Err(_) => return Err(1 + text.matches('\n').count()),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(1 + text.matches('\n').count()) }
}
