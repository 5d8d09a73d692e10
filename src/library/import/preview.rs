//! What importing files and links would do. Nothing is changed here.

use crate::{
    format::{
        Kind, Record,
        file::File,
        stored::{self, Raw},
    },
    library::{Choice, ImportCandidate, ImportStatus, Library, LibraryError},
    model::{Document, VersionOrder, limits},
    play::Place,
    rules::{id::TableId, names::same},
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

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
    /// Rolls, attempts and the bin's contents that the library lacks.
    pub extras: Vec<Record>,
    pub unreadable: Vec<Raw>,
    /// What was previewed, so that a stale preview can be made again.
    pub source: Arc<File>,
}

impl Import {
    pub fn adds(&self) -> bool {
        let adds = |candidate: &ImportCandidate| candidate.choice == Some(Choice::Add);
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
            (false, true, Destination::Library) => "Update my copy",
            (false, true, Destination::Table(_)) => "Update the party",
            (false, false, _) if self.undecided().is_some() => "Apply my choice",
            (false, false, _) => "Keep what I have",
        }
    }

    /// The first candidate that waits for a choice.
    pub fn undecided(&self) -> Option<&ImportCandidate> {
        self.candidates.iter().find(|candidate| candidate.choice.is_none())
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
            unreadable: Vec::new(),
            source: file.clone(),
        };
        if let Destination::Table(id) = destination {
            import.candidates = self.candidates_for_table(id, &file)?;
            return Ok(import);
        }
        let held = [Kind::Character, Kind::Table].map(|kind| self.list(kind)).concat();
        import.candidates = candidates(file.documents().cloned().collect(), held, destination);
        let mut seen = HashSet::new();
        let mut is_new =
            |key: String| !self.store.is_taken(stored::owner(&key)) && seen.insert(key);
        let extras = file.records.iter().filter(|record| record.document().is_none());
        import.extras = extras.filter(|record| is_new(record.key())).cloned().collect();
        import.unreadable =
            file.unreadable.iter().filter(|raw| is_new(raw.key.clone())).cloned().collect();
        Ok(import)
    }

    /// `import` previewed afresh, if what it was compared with has changed since.
    pub fn preview_again_if_stale(&mut self, import: &Import) -> Option<Import> {
        let again = self.preview(&import.destination, import.source.clone()).ok()?;
        let [before, now] = [import, &again].map(|it| it.candidates.iter().map(|each| &each.held));
        before.ne(now).then_some(again)
    }

    /// The characters of `file`, those at its tables included, beside the party of the table `id`.
    fn candidates_for_table(
        &self,
        id: &TableId,
        file: &File,
    ) -> Result<Vec<ImportCandidate>, LibraryError> {
        let table = self.table(id).ok_or(LibraryError::Gone)?;
        let sheets_of = |document: &Document| match document {
            Document::Character(_) => vec![document.clone()],
            Document::Table(table) => table
                .party
                .iter()
                .map(|member| Document::Character(member.character.clone()))
                .collect(),
        };
        let sheets = latest(file.documents().flat_map(sheets_of).collect());
        let tables = table.settings.game();
        if let Some(misfit) = sheets.iter().find(|sheet| sheet.game() != tables) {
            return Err(LibraryError::OtherGame {
                name: misfit.title().to_owned(),
                game: misfit.game(),
                tables,
            });
        }
        if sheets.is_empty() {
            return Err(LibraryError::NoCharacter);
        }
        if sheets.len() > limits::LIST {
            return Err(LibraryError::TooManySeats);
        }
        let party = sheets_of(&Document::Table(table.clone()));
        let mut all = candidates(sheets, party, &Destination::Table(id.clone()));
        // In a battle the table knows better than the sheet how hurt someone is.
        for candidate in &mut all {
            if let Some(battle) = &table.battle
                && let Some(held) = &candidate.held
                && battle.place_of(&held.id().into()).is_some()
            {
                candidate.takes_play = false;
            }
        }
        Ok(all)
    }
}

/// `incoming` without the versions that another with the same id is newer than or the same as.
fn latest(incoming: Vec<Document>) -> Vec<Document> {
    let mut kept: Vec<Document> = Vec::new();
    let mut indexes_by_id: HashMap<Place, Vec<usize>> = HashMap::new();
    for version in incoming {
        let same_id = indexes_by_id.entry(version.place()).or_default();
        let comparable = same_id
            .iter()
            .take(limits::LIST)
            .map(|&index| (index, version.relation_to(&kept[index]).overall()))
            .find(|(_, order)| *order != VersionOrder::BothChanged);
        match comparable {
            Some((index, VersionOrder::Newer)) => kept[index] = version,
            Some(_) => {}
            None => {
                same_id.push(kept.len());
                kept.push(version);
            }
        }
    }
    kept
}

/// Pairs each incoming version with the closest version in `held`. No two may update the same one.
fn candidates(
    incoming: Vec<Document>,
    held: Vec<Document>,
    destination: &Destination,
) -> Vec<ImportCandidate> {
    let for_seat = matches!(destination, Destination::Table(_));
    let incoming = latest(incoming);
    let incoming_ids: HashSet<_> = incoming.iter().map(Document::place).collect();
    let mut families: HashMap<Place, Vec<Document>> = HashMap::new();
    let mut by_id = HashMap::new();
    for version in held {
        by_id.insert(version.place(), version.clone());
        families.entry(version.original_id()).or_default().push(version);
    }
    let mut claimed = HashSet::new();
    let mut first_with_id = HashMap::new();
    let mut candidates = Vec::new();
    for version in incoming {
        let place = version.place();
        // A held version whose own id is being imported is left for that import.
        let family = families.get(&version.original_id()).into_iter().flatten();
        let relatives = family.filter(|other| !incoming_ids.contains(&other.place()));
        let possible = by_id.get(&place).into_iter().chain(relatives.take(limits::LIST));
        let distance = |other: &&Document| {
            (version.relation_to(other).overall(), !same(other.title(), version.title()))
        };
        let closest =
            possible.filter(|other| !claimed.contains(&other.place())).min_by_key(distance);
        // With none held, it is compared with an earlier version of itself in the same import.
        let is_second_in_import = closest.is_none() && first_with_id.contains_key(&place);
        let compared_with = closest.or(first_with_id.get(&place)).cloned();
        first_with_id.entry(place).or_insert_with(|| version.clone());

        let candidate = ImportCandidate::new(version, compared_with, is_second_in_import, for_seat);
        if !is_second_in_import
            && matches!(candidate.status, ImportStatus::Newer | ImportStatus::BothChanged)
            && let Some(held) = &candidate.held
        {
            claimed.insert(held.place());
        }
        candidates.push(candidate);
    }
    candidates
}
