//! An incoming character or table, set beside the version already held.

use crate::{
    model::{Authored, Kinship, Pen},
    rules::{
        fact::{Change, Facts},
        names::named,
    },
};

named! {
    Standing { New, Same = "Already here", Newer, Older, BothChanged = "Both changed" }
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
pub struct Arrival {
    pub incoming: Authored,
    pub held: Option<Authored>,
    pub standing: Standing,
    /// `None` where no default is safe.
    pub choice: Option<Choice>,
    /// Whether an update, or a sheet that is already here, takes the incoming state of play.
    pub takes_play: bool,
    /// `held` came earlier in the same batch, so this one may not replace it.
    pub rival: bool,
    /// It is for a seat at a table, which mirrors what its player sends.
    pub for_seat: bool,
}

impl From<Kinship> for Standing {
    fn from(kinship: Kinship) -> Self {
        match kinship {
            Kinship::Same => Self::Same,
            Kinship::Newer => Self::Newer,
            Kinship::Older => Self::Older,
            Kinship::BothChanged => Self::BothChanged,
        }
    }
}

/// Stands in for a real pen where only the content of a result matters.
fn pencil() -> Pen {
    Pen::new("preview".into())
}

/// The choices of a version, and the battle numbers that follow from them.
fn with_stats(version: &Authored) -> Facts {
    let mut facts = version.facts();
    if let Some(sheet) = version.character().and_then(|character| character.sheet.atomic()) {
        sheet.describe_stats(&mut facts);
    }
    facts
}

impl Arrival {
    /// With the default choice, which never replaces work that the incoming version lacks.
    pub(crate) fn new(
        incoming: Authored,
        held: Option<Authored>,
        rival: bool,
        for_seat: bool,
    ) -> Self {
        let standing =
            held.as_ref().map_or(Standing::New, |held| incoming.relation_to(held).overall().into());
        let takes_play = for_seat && standing != Standing::Older && !rival;
        let mut arrival =
            Self { incoming, held, standing, choice: None, takes_play, rival, for_seat };
        arrival.choice = match standing {
            Standing::New => Some(Choice::Add),
            Standing::Same | Standing::Older => Some(Choice::Skip),
            Standing::Newer if !rival => Some(Choice::Update),
            _ if for_seat => None,
            _ if arrival.merges() => Some(Choice::Update),
            _ => Some(Choice::Add),
        };
        arrival
    }

    /// Whether both changed, but in ways that an update can join: the build on one side, or notes.
    pub fn merges(&self) -> bool {
        let joins = |held| self.incoming.merged_with(held, &pencil()).is_some();
        self.standing == Standing::BothChanged
            && !self.for_seat
            && !self.rival
            && self.held.as_ref().is_some_and(joins)
    }

    /// The choices on offer, with their words.
    pub fn choices(&self) -> Vec<(Choice, &'static str)> {
        let update = match self.standing {
            Standing::New | Standing::Same => return Vec::new(),
            Standing::Newer => "Update",
            Standing::Older => "Go back to this version",
            Standing::BothChanged if self.merges() => "Merge",
            Standing::BothChanged => "Replace",
        };
        let (add, skip) = if self.for_seat {
            ("Seat separately", "Leave out")
        } else {
            ("Keep both", "Keep only mine")
        };
        let all = [(Choice::Update, update), (Choice::Add, add), (Choice::Skip, skip)];
        all.into_iter().skip(usize::from(self.rival)).collect()
    }

    /// Whether the choice changes the version that is held.
    pub fn updates(&self) -> bool {
        let plays =
            self.standing == Standing::Same && self.takes_play && !self.play_changes().is_empty();
        self.choice == Some(Choice::Update) || plays
    }

    /// What an update would leave. `pen` signs whatever neither side has made.
    pub(crate) fn updated(&self, held: &Authored, pen: &Pen) -> Authored {
        let incoming = &self.incoming;
        let mut updated = match self.standing {
            Standing::Same => held.clone(),
            _ if self.for_seat => incoming.mirroring(held, pen),
            // Going back is a decision, which other devices should take as the latest.
            Standing::Older => incoming.replacing(held, pen).as_edit_of(held, pen),
            _ => incoming.merged_with(held, pen).unwrap_or_else(|| incoming.replacing(held, pen)),
        };
        updated.take_play(if self.takes_play { incoming } else { held });
        updated
    }

    /// What an update would change in the build and the notes.
    pub fn changes(&self) -> Vec<Change> {
        let changes = |held: &Authored| {
            with_stats(held).changes_to(&with_stats(&self.updated(held, &pencil())))
        };
        self.held.as_ref().map(changes).unwrap_or_default()
    }

    /// How the two differ in their state of play.
    pub fn play_changes(&self) -> Vec<Change> {
        let Some(held) = &self.held else { return Vec::new() };
        let mut as_held = self.incoming.clone();
        as_held.take_play(held);
        as_held.describe_play().changes_to(&self.incoming.describe_play())
    }
}
