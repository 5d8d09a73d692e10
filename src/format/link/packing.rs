//! Bytes as a token that survives chat apps: `version.length.payload.checksum`.

use crate::{
    format::{Cause, VERSION, read},
    model::{digest::crc, limits},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::core::{
        CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    },
    inflate::{
        TINFLStatus,
        core::{
            DecompressorOxide, decompress, inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
        },
    },
};

/// Deflate's preset dictionary, to which each version may add a part. One changed byte breaks every
/// link of that version and of those after it.
fn dictionary(version: i32) -> Vec<u8> {
    const ADDED_BY_VERSION: [&[u8]; VERSION as usize] = [
        include_bytes!("dictionary-1.txt"),
        include_bytes!("dictionary-2.txt"),
        include_bytes!("dictionary-3.txt"),
    ];
    ADDED_BY_VERSION.into_iter().zip(1..=version).flat_map(|(part, _)| part).copied().collect()
}

/// Some chat apps break a link at an unbroken run of about 300 characters.
const CHARS_BETWEEN_DOTS: usize = 120;

const CHECKSUM_DIGITS: usize = 8;

/// Deflate cannot shrink anything by more than this.
const MAX_DEFLATE_RATIO: usize = 1032;

pub fn pack(bytes: &[u8]) -> String {
    let payload = URL_SAFE_NO_PAD.encode(deflate(bytes));
    let mut token = format!("{VERSION}.{}", payload.len());
    for (index, c) in payload.chars().enumerate() {
        if index % CHARS_BETWEEN_DOTS == 0 {
            token.push('.');
        }
        token.push(c);
    }
    token + "." + &crc(payload.as_bytes())
}

/// The version and the bytes of the token that `text` starts with.
pub fn unpack(text: &str) -> Result<(i32, Vec<u8>), Cause> {
    // Mail and chat apps wrap long lines, some with invisible characters, so gaps are skipped.
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{ad}');
    let mut rest = text.split(is_gap).flat_map(str::bytes);
    let version = read::version(number(&mut rest)?)?;
    let length = number(&mut rest)? as usize;
    if length > 2 * limits::INFLATED_LINK_BYTES {
        return Err(Cause::LinkTooLarge);
    }
    let body: Vec<u8> = rest.filter(|byte| *byte != b'.').take(length + CHECKSUM_DIGITS).collect();
    let (payload, given) = body
        .split_at_checked(length)
        .filter(|(_, given)| given.len() == CHECKSUM_DIGITS)
        .ok_or(Cause::LinkCut)?;
    if given != crc(payload).as_bytes() {
        return Err(Cause::LinkAltered);
    }
    let packed = URL_SAFE_NO_PAD.decode(payload).map_err(|_| Cause::LinkAltered)?;
    Ok((version, inflate(&packed, version)?))
}

/// Digits, and the dot that ends them.
fn number(bytes: &mut dyn Iterator<Item = u8>) -> Result<i32, Cause> {
    let mut number = 0_i32;
    loop {
        match bytes.next().ok_or(Cause::LinkCut)? {
            b'.' => return Ok(number),
            digit @ b'0'..=b'9' => {
                number = number.saturating_mul(10).saturating_add(i32::from(digit - b'0'))
            }
            _ => return Err(Cause::LinkAltered),
        }
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    // The best compression, with no zlib header.
    let flags = create_comp_flags_from_zip_params(9, -15, 0);
    let mut compressor = Box::new(CompressorOxide::new(flags));
    let mut out = Vec::new();
    // The dictionary is compressed only to fill the window, and what that puts out is dropped.
    for (input, flush) in
        [(&dictionary(VERSION)[..], TDEFLFlush::Sync), (bytes, TDEFLFlush::Finish)]
    {
        out.clear();
        compress_to_output(&mut compressor, input, flush, |chunk| {
            out.extend_from_slice(chunk);
            true
        });
    }
    out
}

fn inflate(packed: &[u8], version: i32) -> Result<Vec<u8>, Cause> {
    let mut out = dictionary(version);
    let start = out.len();
    out.resize(
        start + packed.len().saturating_mul(MAX_DEFLATE_RATIO).min(limits::INFLATED_LINK_BYTES),
        0,
    );
    let mut state = Box::<DecompressorOxide>::default();
    match decompress(&mut state, packed, &mut out, start, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF)
    {
        (TINFLStatus::Done, _, length) => Ok(out[start..start + length].to_vec()),
        (TINFLStatus::HasMoreOutput, ..) => Err(Cause::LinkTooLarge),
        _ => Err(Cause::LinkAltered),
    }
}
