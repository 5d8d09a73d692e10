//! Merging Hit Points and mana, which are added up rather than replaced.

use super::{
    difference::{Conflict, DifferenceKind, Resolution},
    side::Side,
};
use crate::model::{
    Character, Document,
    versions::{Dispute, PartKind, PoolHistory, PoolMerge, Versions},
};
use std::sync::Arc;

/// One of [`PartKind::POOLS`] in two copies. Each number is an amount lost.
#[derive(Clone, Debug, PartialEq)]
pub struct PoolComparison {
    pub kind: PartKind,
    mine: i32,
    theirs: i32,
    merge: PoolMerge,
    /// What counting both comes to. Two heals can add up to more than was lost, and in Arcade two
    /// wounds to more than there is.
    within_bounds: i32,
    /// The same, if healing that each has entered counts once.
    healed_once: i32,
    joined_history: PoolHistory,
}

pub struct MergedPool {
    pub kind: PartKind,
    pub lost: i32,
    pub history: PoolHistory,
}

impl PoolComparison {
    pub fn new(kind: PartKind, mine: &Side, theirs: &Side) -> Self {
        let [lost, their_lost] = [mine, theirs].map(|side| side.document.lost(kind));
        let (history, their_history) = (mine.versions.pool(kind), theirs.versions.pool(kind));
        let merge = history.merge(lost, their_history, their_lost);
        let in_bounds =
            |lost| bounded(&mine.document, kind, lost).max(bounded(&theirs.document, kind, lost));
        let within_bounds = match merge {
            PoolMerge::Agreed(sum) if sum == lost || sum == their_lost => sum,
            PoolMerge::Agreed(both) | PoolMerge::BothChanged { both, .. } => in_bounds(both),
            PoolMerge::HealedTwice { lost, .. } => lost,
            PoolMerge::Unrelated => lost,
        };
        let healed_once = match merge {
            PoolMerge::BothChanged { both, same_healing: same_healing @ 1.., .. } => {
                in_bounds(both.saturating_add(same_healing))
            }
            _ => within_bounds,
        };
        let joined_history = history.joined(their_history);
        Self {
            kind,
            mine: lost,
            theirs: their_lost,
            merge,
            within_bounds,
            healed_once,
            joined_history,
        }
    }

    /// How the two differ, with the default. `None` if there is nothing to see or to choose.
    pub fn difference(&self) -> Option<(DifferenceKind, Resolution)> {
        let Self { mine, theirs, within_bounds, .. } = *self;
        let worse = if mine >= theirs { Resolution::Mine } else { Resolution::Theirs };
        Some(match self.merge {
            PoolMerge::Unrelated => {
                (DifferenceKind::Conflict(Conflict::UnrelatedPlay), Resolution::Later)
            }
            _ if [theirs, within_bounds, self.healed_once] == [mine; 3] => return None,
            PoolMerge::Agreed(_) | PoolMerge::HealedTwice { .. } if mine == within_bounds => {
                (DifferenceKind::Older, Resolution::Mine)
            }
            PoolMerge::Agreed(_) | PoolMerge::HealedTwice { .. } => {
                (DifferenceKind::Newer, Resolution::Theirs)
            }
            PoolMerge::BothChanged { both, same_healing, .. } => {
                // The same amount twice was most likely entered twice. So was a rest, which would otherwise
                // swallow a wound that came after it on the other copy.
                let is_repeat = mine == theirs
                    || mine.min(theirs) == 0
                    || both.saturating_add(same_healing) < 0;
                let default = match same_healing {
                    _ if is_repeat => worse,
                    0 => Resolution::Both,
                    _ if self.healed_once == mine.max(theirs) => worse,
                    _ => Resolution::BothHealedOnce,
                };
                (DifferenceKind::Conflict(Conflict::Amounts), default)
            }
        })
    }

    /// `None` if it is left for later.
    pub fn resolve(&self, resolution: Resolution) -> Option<MergedPool> {
        let is_automatic = self.difference().is_none_or(|(kind, default)| {
            resolution == default && !matches!(kind, DifferenceKind::Conflict(_))
        });
        let mut history = self.joined_history.clone();
        let mut dispute = history.dispute();
        let lost = match (resolution, self.merge) {
            _ if is_automatic => self.within_bounds,
            (Resolution::Mine, _) => self.mine,
            (Resolution::Theirs, _) => self.theirs,
            (Resolution::Both, _) => self.within_bounds,
            (Resolution::BothHealedOnce, _) => self.healed_once,
            (Resolution::AskThePlayer, PoolMerge::BothChanged { both, same_healing, .. }) => {
                let (players, tables) =
                    (both.saturating_sub(self.theirs), both.saturating_sub(self.mine));
                dispute = Some(dispute.unwrap_or_default().and(players, tables, same_healing));
                self.mine.max(self.theirs)
            }
            (Resolution::AskThePlayer, PoolMerge::Unrelated) => {
                // The player's figure counts for now, as it did before play had versions.
                let common = self.mine.min(self.theirs);
                let (players, tables) = (self.mine - common, self.theirs - common);
                dispute = Some(Dispute { players, tables, counted: players, same_healing: 0 });
                self.mine
            }
            (Resolution::AskThePlayer | Resolution::Later, _) => return None,
        };
        match self.merge {
            PoolMerge::Agreed(sum)
            | PoolMerge::HealedTwice { sum, .. }
            | PoolMerge::BothChanged { sum, .. } => {
                if lost != sum || dispute != history.dispute() {
                    history.correct(lost.saturating_sub(sum), dispute);
                }
            }
            PoolMerge::Unrelated => history.correct(0, dispute),
        }
        Some(MergedPool { kind: self.kind, lost, history })
    }
}

fn bounded(document: &Document, pool: PartKind, lost: i32) -> i32 {
    let mut document = document.clone();
    document.set_lost(pool, lost);
    document.lost(pool)
}

impl Character {
    /// The pools whose player has yet to say whether two changes were one.
    pub fn disputes(&self) -> Vec<(PartKind, Dispute)> {
        let Some(versions) = self.history.by_part() else { return Vec::new() };
        let dispute = |kind| Some((kind, versions.pool(kind).dispute()?));
        PartKind::POOLS.into_iter().filter_map(dispute).collect()
    }

    /// The character once that is answered. `Mine` is the player's change, and `Theirs` the table's.
    /// All that has happened since still counts.
    pub fn with_dispute_settled(self: &Arc<Self>, pool: PartKind, answer: Resolution) -> Self {
        let (mut settled, mut versions) = (Self::clone(self), Versions::clone(&self.versions()));
        let Some(Dispute { players, tables, counted, same_healing }) =
            versions.pool(pool).dispute()
        else {
            return settled;
        };
        let amount = match answer {
            Resolution::Mine => players,
            Resolution::Theirs => tables,
            Resolution::Both => players.saturating_add(tables),
            Resolution::BothHealedOnce => {
                players.saturating_add(tables).saturating_add(same_healing)
            }
            Resolution::Later | Resolution::AskThePlayer => return settled,
        };
        settled.set_lost(pool, self.lost(pool).saturating_add(amount.saturating_sub(counted)));
        versions.pool_mut(pool).correct(settled.lost(pool) - self.lost(pool), None);
        settled.history = versions.into();
        settled
    }
}
