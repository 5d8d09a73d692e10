//! What importing files and links would do. Nothing is changed here.

use super::matching::{candidates, latest};
use crate::{
    format::{Binned, Kind, Record, file::File, stored, stored::Raw},
    library::{Choice, ImportCandidate, ImportStatus, Library, LibraryError},
    model::{Document, limits},
    play::Place,
    rules::id::TableId,
};
use std::{collections::HashSet, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Library,
    Table(TableId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub destination: Destination,
    /// The characters and tables, each with a choice for the user.
    pub candidates: Vec<ImportCandidate>,
    /// Rolls, attempts and the bin's contents that the library lacks, or has an earlier version of.
    pub extras: Vec<Record>,
    /// The keys of the oldest rolls and attempts that are held, which make room for later ones.
    pub displaced: Vec<String>,
    pub unreadable: Vec<Raw>,
    /// Why each sheet that is for another game than the table's is left out.
    pub misfits: Vec<LibraryError>,
    /// What was previewed, so that a stale preview can be made again.
    pub source: Arc<File>,
}

impl Import {
    pub fn adds(&self) -> bool {
        let adds = |candidate: &ImportCandidate| candidate.choice == Choice::Add;
        self.candidates.iter().any(adds) || !self.extras.is_empty() || !self.unreadable.is_empty()
    }

    pub fn updates(&self) -> bool {
        self.candidates.iter().any(ImportCandidate::updates)
    }

    /// What carrying it out would do, as the words on a button.
    pub fn verb(&self) -> &'static str {
        match (self.adds(), self.updates(), &self.destination) {
            (true, false, Destination::Library) => "Add to my library",
            (true, true, Destination::Library) => "Add to my library, and update",
            (true, _, Destination::Table(_)) => "Add to the party",
            (false, true, _) if self.merges() => "Merge",
            (false, true, Destination::Library) => "Update my copy",
            (false, true, Destination::Table(_)) => "Update the party",

            (false, false, _) => "Keep what I have",
        }
    }

    fn merges(&self) -> bool {
        self.candidates.iter().any(|it| it.updates() && it.status == ImportStatus::BothChanged)
    }
}

impl Library {
    pub fn preview(
        &mut self,
        destination: &Destination,
        file: Arc<File>,
    ) -> Result<Import, LibraryError> {
        self.refresh_all();
        let mut import = Import {
            destination: destination.clone(),
            candidates: Vec::new(),
            extras: Vec::new(),
            displaced: Vec::new(),
            unreadable: Vec::new(),
            misfits: Vec::new(),
            source: file.clone(),
        };
        if let Destination::Table(id) = destination {
            (import.candidates, import.misfits) = self.candidates_for_table(id, &file)?;
            return Ok(import);
        }
        let held = [Kind::Character, Kind::Table].map(|kind| self.list(kind)).concat();
        import.candidates = candidates(file.documents().cloned().collect(), held);
        let mut seen = HashSet::new();
        let mut is_new =
            |key: String| !self.store.is_taken(stored::owner(&key)) && seen.insert(key);
        // What another device has replaced of a record that is held here is no news.
        let is_superseded = |binned: &Arc<Binned>| {
            let owner = binned
                .seat
                .as_ref()
                .map_or(binned.item.place(), |seat| Place::Table(seat.table.clone()));
            binned.replaced && self.document(&owner).is_some()
        };
        let extras = file.records.iter().filter(|record| {
            record.document().is_none() && !record.binned().is_some_and(is_superseded)
        });
        let is_later = |record: &Record| {
            self.store.get(&record.key()).is_some_and(|held| held.revision() < record.revision())
        };
        import.extras =
            extras.filter(|record| is_later(record) || is_new(record.key())).cloned().collect();
        let beyond = self.beyond_their_logs(&file.records);
        import.extras.retain(|record| !beyond.contains(&record.key()));
        import.displaced = beyond.into_iter().filter(|key| self.store.is_taken(key)).collect();
        import.displaced.sort();
        import.unreadable =
            file.unreadable.iter().filter(|raw| is_new(raw.key.clone())).cloned().collect();
        Ok(import)
    }

    /// `import` previewed afresh, if what it was compared with has changed since.
    pub fn preview_again_if_stale(&mut self, import: &Import) -> Option<Import> {
        let again = self.preview(&import.destination, import.source.clone()).ok()?;
        let [before, now] =
            [import, &again].map(|it| it.candidates.iter().map(ImportCandidate::held));
        before.ne(now).then_some(again)
    }

    /// The characters of `file`, those at its tables included, beside the party of the table `id`, and
    /// the refusals of those that are for the other game.
    fn candidates_for_table(
        &self,
        id: &TableId,
        file: &File,
    ) -> Result<(Vec<ImportCandidate>, Vec<LibraryError>), LibraryError> {
        let table = self.table(id).ok_or(LibraryError::Gone)?;
        let sheets_of = |document: &Document| match document {
            Document::Character(it) if it.monster.is_some() => Vec::new(),
            Document::Character(_) => vec![document.clone()],
            Document::Table(table) => table
                .party
                .iter()
                .map(|member| Document::Character(member.character.clone()))
                .collect(),
        };
        let sheets = latest(file.documents().flat_map(sheets_of).collect());
        let tables = table.settings.game();
        let (sheets, others): (Vec<_>, Vec<_>) =
            sheets.into_iter().partition(|it| it.game() == tables);
        let refusal = |sheet: &Document| LibraryError::OtherGame {
            name: sheet.title().to_owned(),
            game: sheet.game(),
            tables,
        };
        let misfits: Vec<_> = others.iter().map(refusal).collect();
        if sheets.is_empty() {
            return Err(misfits.into_iter().next().unwrap_or(LibraryError::NoCharacter));
        }
        if sheets.len() > limits::LIST {
            return Err(LibraryError::TooManySeats);
        }
        let party = sheets_of(&Document::Table(table.clone()));
        Ok((candidates(sheets, party), misfits))
    }
}
