//! An incoming character or table, set beside the version already held.

use crate::{
    model::{Document, Dot, VersionOrder},
    rules::{
        fact::{Change, Facts},
        names::named,
    },
};

named! {
    ImportStatus { New, Same = "Already here", Newer, Older, BothChanged = "Both changed" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// Put it in the place of the version that is held, which goes to the bin.
    Update,
    /// Add it, beside any version that is held.
    Add,
    Skip,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ImportCandidate {
    pub incoming: Document,
    pub held: Option<Document>,
    pub status: ImportStatus,
    /// `None` where no default is safe.
    pub choice: Option<Choice>,
    /// Whether an update, or a sheet that is already here, takes the incoming state of play.
    pub takes_play: bool,
    /// `held` came earlier in the same batch, so this one may not replace it.
    pub is_second_in_import: bool,
    /// It is for a seat at a table, which mirrors what its player sends.
    pub for_seat: bool,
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

/// Stands in for a real edit in a preview, where only the content of the result matters.
fn preview_dot() -> Dot {
    Dot::new("preview".into())
}

/// The choices of a version, and the battle numbers that follow from them.
fn with_stats(version: &Document) -> Facts {
    let mut facts = version.facts();
    if let Some(sheet) = version.character().and_then(|character| character.sheet.atomic()) {
        sheet.describe_stats(&mut facts);
    }
    facts
}

impl ImportCandidate {
    /// A player's sheet for a table, which may hold an earlier one.
    pub(crate) fn for_seat(incoming: Document, held: Option<Document>) -> Self {
        let (is_second_in_import, for_seat) = (false, true);
        Self::new(incoming, held, is_second_in_import, for_seat)
    }

    /// With the default choice, which never replaces work that the incoming version lacks.
    pub(crate) fn new(
        incoming: Document,
        held: Option<Document>,
        is_second_in_import: bool,
        for_seat: bool,
    ) -> Self {
        let status = held
            .as_ref()
            .map_or(ImportStatus::New, |held| incoming.relation_to(held).overall().into());
        let takes_play = for_seat && status != ImportStatus::Older && !is_second_in_import;
        let mut candidate = Self {
            incoming,
            held,
            status,
            choice: None,
            takes_play,
            is_second_in_import,
            for_seat,
        };
        candidate.choice = match status {
            ImportStatus::New => Some(Choice::Add),
            ImportStatus::Same | ImportStatus::Older => Some(Choice::Skip),
            ImportStatus::Newer if !is_second_in_import => Some(Choice::Update),
            _ if for_seat => None,
            _ if candidate.merges() => Some(Choice::Update),
            _ => Some(Choice::Add),
        };
        candidate
    }

    /// Whether both changed, but in ways that an update can join: the build on one side, or notes.
    pub fn merges(&self) -> bool {
        let joins = |held| self.incoming.merged_with(held, &preview_dot()).is_some();
        self.status == ImportStatus::BothChanged
            && !self.for_seat
            && !self.is_second_in_import
            && self.held.as_ref().is_some_and(joins)
    }

    /// The choices on offer, with their words.
    pub fn choices(&self) -> Vec<(Choice, &'static str)> {
        let update = match self.status {
            ImportStatus::New | ImportStatus::Same => return Vec::new(),
            ImportStatus::Newer => "Update",
            ImportStatus::Older => "Go back to this version",
            ImportStatus::BothChanged if self.merges() => "Merge",
            ImportStatus::BothChanged => "Replace",
        };
        let (add, skip) = if self.for_seat {
            ("Seat separately", "Leave out")
        } else {
            ("Keep both", "Keep only mine")
        };
        let all = [(Choice::Update, update), (Choice::Add, add), (Choice::Skip, skip)];
        all.into_iter()
            .filter(|(choice, _)| !self.is_second_in_import || *choice != Choice::Update)
            .collect()
    }

    /// Whether the choice changes the version that is held.
    pub fn updates(&self) -> bool {
        let changes_play =
            self.status == ImportStatus::Same && self.takes_play && !self.play_changes().is_empty();
        self.choice == Some(Choice::Update) || changes_play
    }

    /// What an update would leave. `dot` marks any edit that the update itself makes.
    pub(crate) fn updated(&self, held: &Document, dot: &Dot) -> Document {
        let incoming = &self.incoming;
        let mut updated = match self.status {
            ImportStatus::Same => held.clone(),
            _ if self.for_seat => incoming.mirroring(held, dot),
            // Going back counts as a new edit, so that other devices follow it.
            ImportStatus::Older => incoming.replacing(held, dot).as_edit_of(held, dot),
            _ => incoming.merged_with(held, dot).unwrap_or_else(|| incoming.replacing(held, dot)),
        };
        updated.take_play(if self.takes_play { incoming } else { held });
        updated
    }

    /// What an update would change in the build and the notes.
    pub fn changes(&self) -> Vec<Change> {
        let Some(held) = &self.held else { return Vec::new() };
        with_stats(held).changes_to(&with_stats(&self.updated(held, &preview_dot())))
    }

    /// How the two differ in their state of play.
    pub fn play_changes(&self) -> Vec<Change> {
        let held = self.held.as_ref().and_then(Document::character);
        let (Some(held), Some(incoming)) = (held, self.incoming.character()) else {
            return Vec::new();
        };
        // Both states are described on the incoming build, so that only play shows as a change.
        let mut with_held_play = incoming.sheet.clone();
        with_held_play.take_play(&held.sheet);
        with_held_play.describe_play().changes_to(&incoming.sheet.describe_play())
    }
}
