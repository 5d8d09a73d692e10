//! Ready-made characters and tables, kept as ordinary files.

use super::file::File;
use crate::{model::Document, rules::game::Game};

fn read(bytes: &[u8]) -> Vec<Document> {
    File::read(bytes).unwrap_or_default().documents().cloned().collect()
}

pub fn all() -> Vec<Document> {
    read(include_bytes!("examples.json"))
}

/// A table for each game, with pre-made heroes, NPCs and a challenge under way.
pub fn demo_table(game: Game) -> Option<Document> {
    read(include_bytes!("demo-tables.json")).into_iter().find(|table| table.game() == game)
}
