//! An incoming character or table, set beside the version already held.

use crate::{
    library::LibraryError,
    model::{
        Document,
        edits::Author,
        merge::{Conflict, Difference, DifferenceKind, Merge, Merged, PartPath, Resolution},
        versions::{PartKind, VersionOrder},
    },
    rules::{fact::Change, names::named},
};
use std::{collections::BTreeMap, sync::Arc};

named! { ImportStatus { New, Same = "Already here", Newer, Older, BothChanged = "Both changed" } }

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// Merge it into the version that is held, which goes to the bin.
    Update,
    /// The same, and undo what is newer in the version that is held.
    GoBack,
    /// Add it, beside any version that is held.
    Add,
    Skip,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ImportCandidate {
    pub incoming: Document,
    /// With the version that is held, if there is one.
    pub merge: Option<Arc<Merge>>,
    pub status: ImportStatus,
    pub choice: Choice,
    /// For the conflicts that are not to have their default.
    pub resolutions: BTreeMap<PartPath, Resolution>,
    /// Another incoming version has been matched with the one that is held, so this one may not replace it.
    pub is_second_in_import: bool,
}

impl From<VersionOrder> for ImportStatus {
    fn from(version_order: VersionOrder) -> Self {
        match version_order {
            VersionOrder::Same => Self::Same,
            VersionOrder::Newer => Self::Newer,
            VersionOrder::Older => Self::Older,
            VersionOrder::BothChanged => Self::BothChanged,
        }
    }
}

impl ImportCandidate {
    pub(crate) fn new_to_us(incoming: Document) -> Self {
        Self {
            incoming,
            merge: None,
            status: ImportStatus::New,
            choice: Choice::Add,
            resolutions: BTreeMap::new(),
            is_second_in_import: false,
        }
    }

    /// With the default choice, which loses the work of neither version.
    pub(super) fn beside_held(merge: Merge) -> Self {
        let mut candidate = Self::new_to_us(merge.theirs().clone());
        candidate.status = merge.order().into();
        // Players who start from one sheet each give it a name, and their characters must not mix.
        let has_two_names = merge
            .conflicts()
            .iter()
            .any(|it| it.path.id.kind == PartKind::Name && it.path.member.is_none())
            && candidate.incoming.character().is_some();
        candidate.merge = Some(Arc::new(merge));
        candidate.choice = match candidate.status {
            ImportStatus::Same | ImportStatus::Older => Choice::Skip,
            _ if candidate.can_merge() && !has_two_names => Choice::Update,
            _ => Choice::Add,
        };
        candidate
    }

    pub(super) fn second_in_import(merge: Merge) -> Self {
        let candidate = Self { is_second_in_import: true, ..Self::beside_held(merge) };
        match candidate.choice {
            Choice::Skip => candidate,
            _ => Self { status: ImportStatus::BothChanged, choice: Choice::Add, ..candidate },
        }
    }

    pub fn held(&self) -> Option<&Document> {
        Some(self.merge.as_ref()?.mine())
    }

    fn can_merge(&self) -> bool {
        !self.is_second_in_import && self.held().is_some_and(|it| it.game() == self.incoming.game())
    }

    pub fn choices(&self) -> Vec<Choice> {
        match self.status {
            ImportStatus::New | ImportStatus::Same => Vec::new(),
            _ if !self.can_merge() => vec![Choice::Add, Choice::Skip],
            ImportStatus::Older => vec![Choice::GoBack, Choice::Add, Choice::Skip],
            _ => vec![Choice::Update, Choice::Add, Choice::Skip],
        }
    }

    /// Whether the choice changes the version that is held.
    pub fn updates(&self) -> bool {
        matches!(self.choice, Choice::Update | Choice::GoBack)
    }

    /// Whether merging it would change no part. Its history may still be news: that both devices made
    /// the same edit, or that an edit which a third holds was undone.
    pub(super) fn brings_only_history(&self) -> bool {
        let is_older = |it: &&Difference| it.kind == DifferenceKind::Older;
        self.merge.as_ref().is_some_and(|merge| merge.differences().iter().all(is_older))
    }

    /// Whether keeping both sides of a conflict takes a second copy of the character or the table.
    pub fn makes_another_version(&self) -> bool {
        let splits = |it: &&Difference| {
            it.conflict() == Some(Conflict::Records)
                && it.path.member.is_none()
                && self.resolution(it) == Resolution::Both
        };
        self.updates() && self.conflicts().iter().any(splits)
    }

    /// The error for when what it was compared with has changed since the preview.
    pub(crate) fn stale(&self) -> LibraryError {
        LibraryError::Stale(self.incoming.title().to_owned())
    }

    /// The parts that both versions have changed, if merging them is on offer.
    pub fn conflicts(&self) -> Vec<&Difference> {
        match &self.merge {
            Some(merge) if self.choices().contains(&Choice::Update) => merge.conflicts(),
            _ => Vec::new(),
        }
    }

    pub fn resolution(&self, difference: &Difference) -> Resolution {
        self.resolutions.get(&difference.path).copied().unwrap_or(difference.default)
    }

    /// What an update makes of the version that is held.
    pub(crate) fn merged(&self, author: &mut Author) -> Option<Merged> {
        let merge = self.merge.as_ref()?;
        Some(match self.choice {
            Choice::GoBack => merge.result(&|it| merge.going_back(it), author),
            _ => merge.result(&|it| self.resolution(it), author),
        })
    }

    /// What an update would change, apart from the conflicts. If it is to be added instead, how the two differ.
    pub fn changes(&self) -> Vec<Change> {
        let Some(merge) = &self.merge else { return Vec::new() };
        let updated = match self.status {
            _ if !self.can_merge() || self.choice == Choice::Add => self.incoming.clone(),
            ImportStatus::Older => merge.preview(&|it| merge.going_back(it)),
            _ => merge.preview(&Difference::unless_in_conflict),
        };
        merge.mine().changes_to(&updated)
    }
}
