//! A record keeps the version of every part through a link, a file and storage.

use super::{
    edits,
    laws::{after_a_run, copies},
    random::Random,
    seeds,
};
use crate::support::{
    arbitrary,
    device::{Device, receive},
    file, linked, seeded,
};
use proptest::prelude::*;
use skillwright::{
    format::{file::File, link::Link},
    model::{Character, Document, Table, edits::Author},
    rules::game::Game,
};

fn check_round_trips(document: &Document) {
    let from_file = file(&File::from(document.clone()).write());
    assert_eq!(from_file.documents().collect::<Vec<_>>(), [document], "a file");

    let device = Device::default();
    receive(&mut device.open(), from_file);
    assert_eq!(device.open().document(&document.place()), Some(document), "storage");

    if let Document::Character(character) = document {
        assert_eq!(linked(character), character.without_portrait(), "a link");
        for (link, left_out) in Link::Character(character.without_portrait().into()).shortenings() {
            assert_eq!(Link::read(&link.token()).unwrap(), link, "a link without {left_out}");
        }
    }
}

#[test]
fn every_copy_of_a_run_keeps_its_history() {
    for (seed, game) in
        seeds().zip([Game::Atomic, Game::Atomic, Game::Arcade, Game::Arcade].iter().cycle())
    {
        let world = after_a_run(*game, seed);
        for document in
            copies(&world).iter().flatten().filter(|it| it.history().by_part().is_some())
        {
            check_round_trips(document);
        }
    }
}

/// `document` after `count` edits, each by a writer of its own.
fn edited(mut document: Document, count: usize, seed: u64) -> Document {
    let mut random = Random::new(seed);
    for _ in 0..count {
        let after: Document = match &document {
            Document::Character(character) => {
                let mut after = Character::clone(character);
                edits::edit_character(&mut after, &mut random);
                edits::play(&mut after.sheet, &mut random);
                after.drop_spent_exceptions();
                after.into()
            }
            Document::Table(table) => {
                let (mut after, hero) = (Table::clone(table), &table.party[0].character.id);
                edits::edit_table(&mut after, hero, &mut random);
                after.play(hero, |sheet| edits::play(sheet, &mut random));
                after.into()
            }
        };
        // Short names, so that one is often the end of another.
        let mut new_writer = || random.below(200).to_string().as_str().into();
        let (mut last_edits, mut earlier_values) = Default::default();
        let author = &mut Author::new(&mut last_edits, &mut earlier_values, &mut new_writer);
        document = after.as_edit_of(&document, author);
    }
    document
}

proptest! {
    #![proptest_config(seeded())]

    /// A link has letters for only 26 writers.
    #[test]
    fn any_character_keeps_its_history(character in arbitrary::character(), count in 1..40_usize, seed: u64) {
        check_round_trips(&edited(character.into(), count, seed));
    }

    #[test]
    fn any_table_keeps_its_history(table in arbitrary::table(), count in 1..12_usize, seed: u64) {
        check_round_trips(&edited(table.into(), count, seed));
    }
}
