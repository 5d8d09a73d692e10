//! The versions of a character's parts as a link holds them: in the order of the parts' ids, without
//! those ids, and with a capital letter for each writer.

use crate::model::{
    limits,
    parts::Parts,
    versions::{PartId, PartKind, Versions},
};

fn ids(parts: &Parts) -> Vec<PartId> {
    parts.sorted_ids().cloned().chain(PartKind::POOLS.map(PartId::from)).collect()
}

/// Each letter, with the text that it stands for.
fn abbreviations(versions: &Versions) -> impl Iterator<Item = (String, String)> + use<> {
    let writers: Vec<_> = versions.seen.dots().map(|dot| format!("{}:", dot.writer)).collect();
    ('A'..='Z').map(String::from).zip(writers)
}

pub fn write(parts: &Parts, versions: &Versions) -> String {
    let texts: Vec<_> = ids(parts).iter().map(|id| versions.text_of(id)).collect();
    let mut text = texts.join(" ");
    for (letter, writer) in abbreviations(versions) {
        text = text.replace(&writer, &letter);
    }
    text
}

/// Adds the versions in `short` to `versions`. `None` if they don't fit `parts`.
pub fn read(short: &str, parts: &Parts, versions: &mut Versions) -> Option<()> {
    // Each letter grows into a writer, so a text far too long for these parts is never expanded.
    if short.len() > limits::MESSAGE_BYTES {
        return None;
    }
    let mut text = short.to_owned();
    for (letter, writer) in abbreviations(versions) {
        text = text.replace(&letter, &writer);
    }
    let (ids, texts) = (ids(parts), text.split(' '));
    if texts.clone().count() != ids.len() {
        return None;
    }
    for (id, text) in ids.into_iter().zip(texts) {
        versions.set_text(id, text)?;
    }
    Some(())
}
