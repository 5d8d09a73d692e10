//! One part in which two copies differ, and what can be done about it.

use crate::{
    model::versions::{PartId, VersionOrder},
    rules::id::CharacterId,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartPath {
    /// For a part of a sheet at a table.
    pub member: Option<CharacterId>,
    pub id: PartId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub path: PartPath,
    pub kind: DifferenceKind,
    /// It loses no edit, and brings back nothing that was only removed.
    pub default: Resolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifferenceKind {
    /// Only the incoming copy has changed it.
    Newer,
    /// Only the copy that is held has.
    Older,
    Conflict(Conflict),
}

/// Both copies have changed a part. The first five say what it means to keep both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// Both changes to Hit Points or mana count.
    Amounts,
    /// Both changes to an item count, and at most one of them is to more than its quantity.
    Quantities,
    /// The two texts are joined.
    Texts,
    /// The list gets both items.
    Items,
    /// A record has room for only one, so a second copy of the record holds the other.
    Records,
    /// Only one can be so, as with Cover and Major Cover.
    States,
    /// The two are alike, but each through a gift of its own. One gift has to be accepted again.
    Gifts,
    /// One copy has removed what the other has changed.
    Removal,
    /// The state of play differs, and had no version when the copies parted.
    UnrelatedPlay,
    /// An item's quantity differs, and nothing says by how much each copy has changed it.
    UnrelatedQuantities,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resolution {
    Mine,
    Theirs,
    Both,
    /// For Hit Points or mana, where each has healed as much: the healing counts once, and all else does.
    BothHealedOnce,
    /// The part stays as it is, and the next merge finds the same difference.
    Later,
    /// For Hit Points or mana on a player's device. One side counts for now, and the sheet notes a
    /// [`crate::model::versions::Dispute`], so that later wounds need not wait for the answer.
    AskThePlayer,
}

impl Conflict {
    pub fn can_keep_both(self) -> bool {
        matches!(self, Self::Amounts | Self::Quantities | Self::Texts | Self::Items | Self::Records)
    }
}

impl Difference {
    pub fn conflict(&self) -> Option<Conflict> {
        if let DifferenceKind::Conflict(conflict) = self.kind { Some(conflict) } else { None }
    }

    pub fn is_play(&self) -> bool {
        self.path.id.kind.is_play()
    }

    pub fn order(&self) -> VersionOrder {
        match self.kind {
            DifferenceKind::Newer => VersionOrder::Newer,
            DifferenceKind::Older => VersionOrder::Older,
            DifferenceKind::Conflict(_) => VersionOrder::BothChanged,
        }
    }

    /// Takes what only one side has changed, and leaves a conflict for later.
    pub fn unless_in_conflict(&self) -> Resolution {
        if self.conflict().is_some() { Resolution::Later } else { self.default }
    }

    /// `resolution` for the parts at `paths`, and for the rest as [`Difference::only_play`].
    pub fn answered(&self, paths: &[PartPath], resolution: Resolution) -> Resolution {
        if paths.contains(&self.path) { resolution } else { self.only_play() }
    }

    /// Takes only changes to the state of play that need no question.
    pub fn only_play(&self) -> Resolution {
        if self.is_play() || self.kind == DifferenceKind::Older {
            self.unless_in_conflict()
        } else {
            Resolution::Later
        }
    }
}
