//! What bringing in files and links would do. Nothing is changed here.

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

    /// The first arrival that waits for a choice.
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
        import.candidates = candidates(file.document().cloned().collect(), held, false);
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
    pub fn renewed(&mut self, import: &Import) -> Option<Import> {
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
        let sheets = latest(file.document().flat_map(sheets_of).collect());
        let tables = table.settings.game();
        if let Some(stranger) = sheets.iter().find(|sheet| sheet.game() != tables) {
            return Err(LibraryError::OtherGame {
                name: stranger.title().to_owned(),
                game: stranger.game(),
                tables,
            });
        }
        match sheets.len() {
            0 => Err(LibraryError::NoCharacter),
            1..=limits::LIST => {
                let mut all = candidates(sheets, sheets_of(&Document::Table(table.clone())), true);
                // In a battle the table knows better than the sheet how hurt someone is.
                let fights = |held: &Document| {
                    table
                        .battle
                        .as_ref()
                        .is_some_and(|battle| battle.place_of(&held.id().into()).is_some())
                };
                all.iter_mut().for_each(|candidate| {
                    candidate.takes_play &= !candidate.held.as_ref().is_some_and(fights)
                });
                Ok(all)
            }
            _ => Err(LibraryError::TooManySeats),
        }
    }
}

/// `incoming` without the versions whose work another of the same id holds.
fn latest(incoming: Vec<Document>) -> Vec<Document> {
    let mut kept: Vec<Document> = Vec::new();
    let mut twins: HashMap<Place, Vec<usize>> = HashMap::new();
    for version in incoming {
        let twins = twins.entry(version.place()).or_default();
        let kin = |&index: &usize| {
            Some((index, version.relation_to(&kept[index]).overall()))
                .filter(|kin| kin.1 != VersionOrder::BothChanged)
        };
        match twins.iter().take(limits::LIST).find_map(kin) {
            Some((index, VersionOrder::Newer)) => kept[index] = version,
            Some(_) => {}
            None => {
                twins.push(kept.len());
                kept.push(version);
            }
        }
    }
    kept
}

/// Sets each incoming version beside its nearest kin among `held`. No two may update the same one.
fn candidates(
    incoming: Vec<Document>,
    held: Vec<Document>,
    for_seat: bool,
) -> Vec<ImportCandidate> {
    let incoming = latest(incoming);
    let arriving: HashSet<_> = incoming.iter().map(Document::place).collect();
    let mut families: HashMap<Place, Vec<Document>> = HashMap::new();
    let mut by_id = HashMap::new();
    for version in held {
        by_id.insert(version.place(), version.clone());
        families.entry(version.family()).or_default().push(version);
    }
    let (mut claimed, mut first_of) = (HashSet::new(), HashMap::new());
    let arrive = |version: Document| {
        let place = version.place();
        // One that arrives under its own id is spoken for.
        let relatives = families
            .get(&version.family())
            .into_iter()
            .flatten()
            .filter(|other| !arriving.contains(&other.place()));
        let candidates = by_id.get(&place).into_iter().chain(relatives.take(limits::LIST));
        let nearness = |other: &&Document| {
            (version.relation_to(other).overall(), !same(other.title(), version.title()))
        };
        let nearest = candidates
            .filter(|other| !claimed.contains(&other.place()))
            .min_by_key(nearness)
            .cloned();
        let rival = first_of.get(&place).filter(|_| nearest.is_none()).cloned();
        first_of.entry(place).or_insert_with(|| version.clone());
        let candidate =
            ImportCandidate::new(version, nearest.or(rival.clone()), rival.is_some(), for_seat);
        if !candidate.rival
            && matches!(candidate.status, ImportStatus::Newer | ImportStatus::BothChanged)
        {
            claimed.extend(candidate.held.as_ref().map(Document::place));
        }
        candidate
    };
    incoming.into_iter().map(arrive).collect()
}
