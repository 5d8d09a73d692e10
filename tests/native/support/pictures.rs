//! Just enough of a JPEG for the app to take it for one.

use base64::{Engine, engine::general_purpose::STANDARD};
use skillwright::model::portrait::Portrait;

/// A header that claims `side` pixels each way, with `comment` in it.
pub fn jpeg(side: u16, comment: &str) -> Vec<u8> {
    let comment_length = (comment.len() as u16 + 2).to_be_bytes();
    let side = side.to_be_bytes();
    [
        &[0xFF, 0xD8, 0xFF, 0xFE][..],
        &comment_length,
        comment.as_bytes(),
        &[0xFF, 0xC0, 0, 11, 8],
        &side,
        &side,
        &[1, 1, 0x11, 0, 0xFF, 0xD9],
    ]
    .concat()
}

pub fn data_url(bytes: &[u8]) -> String {
    format!("data:image/jpeg;base64,{}", STANDARD.encode(bytes))
}

/// Each `word` gives another.
pub fn portrait(word: &str) -> Portrait {
    Portrait::from_data_url(&data_url(&jpeg(256, word))).unwrap()
}
