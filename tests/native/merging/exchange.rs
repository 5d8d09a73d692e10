//! Sending links, files and backups, and opening them.

use super::{
    values,
    world::{GMS, World},
};
use crate::support::{file, network::usual_answer};
use skillwright::{
    format::{file::File, link::Link},
    library::{Choice, Destination, ImportCandidate, LibraryError},
    model::{
        Character, Document,
        digest::compact,
        merge::{Conflict, Merge, Resolution},
    },
    rules::id::CharacterId,
};
use std::sync::Arc;

#[derive(Clone)]
pub struct Parcel {
    pub file: File,
    contents: Contents,
}

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Sheet,
    Table,
    PhonesBackup,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choices {
    Default,
    /// Where the default would keep two copies of a record, the one that is held wins.
    OneCopy,
}

impl Parcel {
    pub fn backup(from: usize, file: File) -> Self {
        let contents = if GMS.contains(&from) { Contents::Table } else { Contents::PhonesBackup };
        Self { file, contents }
    }

    pub fn file(document: Document) -> Self {
        let contents = if document.table().is_some() { Contents::Table } else { Contents::Sheet };
        Self { file: file(&File::from(document).write()), contents }
    }

    pub fn link(link: &Link) -> Self {
        let Link::Character(sheet) = Link::read(&link.token()).unwrap() else { panic!("no sheet") };
        Self { file: Document::Character(sheet).into(), contents: Contents::Sheet }
    }

    pub fn can_be_opened_on(&self, device: usize) -> bool {
        self.contents == Contents::Sheet || self.can_start(device)
    }

    /// Whether it gives an empty device what `device` is used for.
    pub fn can_start(&self, device: usize) -> bool {
        (self.contents == Contents::Table) == GMS.contains(&device)
    }
}

pub fn backup(world: &mut World, device: usize) -> Parcel {
    Parcel::backup(device, file(&world.tab(device).library.backup().write()))
}

pub fn send_backup(world: &mut World, device: usize) {
    let parcel = backup(world, device);
    world.story.push(format!("  {device} sends backup {}", world.parcels.len()));
    world.parcels.push(parcel);
    world.ledger.note_safe(device);
}

/// Only a device whose storage is full may refuse it.
pub fn open(world: &mut World, device: usize, parcel: &Parcel, choices: Choices) -> Option<()> {
    let destination = match world.tab(device).place.table() {
        Some(table) if parcel.contents == Contents::Sheet => Destination::Table(table.clone()),
        _ => Destination::Library,
    };
    let source = Arc::new(parcel.file.clone());
    let mut import = world.tab(device).library.preview(&destination, source).unwrap();
    for candidate in &mut import.candidates {
        if let Some(merge) = &candidate.merge {
            check_questions(world, merge);
        }
        // Here no wound or cost is ever entered twice.
        let amounts = candidate
            .conflicts()
            .into_iter()
            .filter(|it| matches!(it.conflict(), Some(Conflict::Amounts | Conflict::Quantities)));
        candidate.resolutions = amounts.map(|it| (it.path.clone(), Resolution::Both)).collect();
        if choices == Choices::OneCopy {
            keep_one_copy(candidate);
        }
    }
    let tab = world.tab(device);
    match tab.library.import(&import) {
        Err(LibraryError::Full) if tab.device.quota.get().is_some() => None,
        Err(error) => panic!("{error}"),
        Ok(_) => Some(()),
    }
}

fn keep_one_copy(candidate: &mut ImportCandidate) {
    let conflicts = candidate.conflicts();
    if !conflicts.is_empty() {
        let answers = conflicts.iter().map(|it| (it.path.clone(), usual_answer(it))).collect();
        candidate.resolutions = answers;
        candidate.choice = Choice::Update;
    }
}

/// Nothing is asked about a part that only one side has changed.
pub fn check_questions(world: &World, merge: &Merge) {
    let is_the_hero =
        |sheet: &Character| *sheet.copy_of.as_ref().unwrap_or(&sheet.id) == world.hero;
    for question in merge.conflicts() {
        let group = match merge.mine() {
            Document::Character(_) => values::group_on_sheet(&question.path),
            Document::Table(_) => values::group_at_table(&question.path, |id: &CharacterId| {
                let tables = [merge.mine(), merge.theirs()].into_iter().filter_map(Document::table);
                tables.filter_map(|table| table.member(id)).any(|it| is_the_hero(&it.character))
            }),
        };
        // What keeping both has added is not in the ledger, and two devices may have added it.
        let is_kept_version = !world.ledger.has_entries(&group) && world.ledger.has_contest();
        assert!(
            is_kept_version || world.ledger.is_contested(&group),
            "needless: {question:?}, between {:?}",
            [merge.merge_containing(question).mine(), merge.merge_containing(question).theirs()]
                .map(|side| compact(side.history()))
        );
    }
}
