//! The version of Hit Points or mana. It keeps what each writer has taken or given back in all, so
//! that two wounds on two devices can both count, each once.

use super::version_vector::Dot;
use crate::{
    model::limits,
    rules::{id::WriterId, names::is_default},
};
use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
    fmt,
};

/// A wound and a heal of the same size are two changes. A wound and its Undo are none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Change,
    TakeBack,
}

/// Its sums wrap around, which leaves the difference between two of them right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct WritersTotal {
    /// That of the writer's latest edit to the pool.
    count: i32,
    lost: i32,
    /// How many changes that is, without those that were taken back.
    changes: i32,
    /// What it has healed in all, without what was taken back.
    healed: i32,
    /// The count of its latest edit that healed everything, or 0.
    restored: i32,
    /// What it has taken since then.
    lost_since: i32,
    /// Its count when the correction was made.
    corrected: i32,
}

/// Amounts that a player and their GM each entered while apart, and that may be one and the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dispute {
    pub players: i32,
    pub tables: i32,
    /// How much of them counts until the player has said.
    pub counted: i32,
    /// Healing that is in both amounts.
    pub same_healing: i32,
}

/// What merges have changed about the plain sum of the totals. It has no writer, so two devices that
/// settle a merge in the same way make the same correction, and it counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Correction {
    /// Counts them. The higher replaces the lower.
    number: i32,
    lost: i32,
    dispute: Option<Dispute>,
}

impl Correction {
    /// Without what is only held back until a player answers.
    fn settled(self) -> i32 {
        let held_back = |it: Dispute| it.players.wrapping_add(it.tables).wrapping_sub(it.counted);
        self.lost.wrapping_add(self.dispute.map_or(0, held_back))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PoolHistory {
    /// How much was lost when the history started. There are several once unrelated copies have met.
    starts: BTreeSet<i32>,
    totals: BTreeMap<WriterId, WritersTotal>,
    correction: Correction,
}

/// What two copies of a pool come to, as the amount that is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolMerge {
    /// A person has changed at most one of them.
    Agreed(i32),
    /// A person has changed each, though it may be one change that was entered twice.
    BothChanged {
        /// The plain sum of the changes.
        sum: i32,
        /// What both come to. It differs from `sum` if each has healed everything.
        both: i32,
        /// What each has healed, if that is the same. It may be one heal, entered twice.
        same_healing: i32,
    },
    /// Each has healed everything, and only one has lost anything since.
    HealedTwice { sum: i32, lost: i32 },
    /// They differ, and nothing says how that came about.
    Unrelated,
}

/// What one copy of a pool holds that another has not seen.
struct Unseen {
    lost: i32,
    healed: i32,
    /// Someone has entered a change, and has not taken it back.
    is_change: bool,
    /// What someone has taken since they healed everything, if they have.
    lost_since_restored: Option<i32>,
}

impl Default for PoolHistory {
    fn default() -> Self {
        Self::starting_at(0)
    }
}

impl PoolHistory {
    pub fn starting_at(lost: i32) -> Self {
        Self {
            starts: BTreeSet::from([lost]),
            totals: BTreeMap::new(),
            correction: Correction::default(),
        }
    }

    /// Notes that the edit `dot` has taken the amount lost from `before` to `after`.
    pub fn record(&mut self, dot: &Dot, before: i32, after: i32, intent: Intent) {
        let total = self.totals.entry(dot.writer.clone()).or_default();
        total.count = dot.count;
        total.lost = total.lost.wrapping_add(after.wrapping_sub(before));
        total.changes = total.changes.wrapping_add(if intent == Intent::Change { 1 } else { -1 });
        let healed = match intent {
            Intent::Change => before.wrapping_sub(after).max(0),
            Intent::TakeBack => before.wrapping_sub(after).min(0),
        };
        total.healed = total.healed.wrapping_add(healed);
        (total.restored, total.lost_since) = match intent {
            Intent::Change if after == 0 => (dot.count, 0),
            Intent::TakeBack if before == 0 => (0, 0),
            _ if total.restored == 0 => (0, 0),
            _ => (total.restored, total.lost_since.wrapping_add(after.wrapping_sub(before))),
        };
    }

    /// Notes that a merge, or an answer, has raised the amount lost `by` so much, and left `dispute`.
    pub fn correct(&mut self, by: i32, dispute: Option<Dispute>) {
        let Correction { number, lost, .. } = self.correction;
        self.correction =
            Correction { number: number.saturating_add(1), lost: lost.wrapping_add(by), dispute };
        for total in self.totals.values_mut() {
            total.corrected = total.count;
        }
    }

    pub fn dispute(&self) -> Option<Dispute> {
        self.correction.dispute
    }

    pub fn joined(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        joined.starts.extend(&other.starts);
        for (writer, total) in &other.totals {
            let held = joined.totals.entry(writer.clone()).or_default();
            *held = (*held).max(*total);
        }
        joined.correction = self.correction.max(other.correction);
        joined
    }

    /// `None` if `other` has seen all of this.
    fn unseen_by(&self, other: &Self) -> Option<Unseen> {
        let mut is_ahead =
            !other.starts.is_superset(&self.starts) || self.correction > other.correction;
        let (mut lost, mut changes, mut healed) = (0_i32, 0_i32, 0_i32);
        let mut lost_since_restored = None;
        for (writer, total) in &self.totals {
            let known = other.totals.get(writer).copied().unwrap_or_default();
            if total.count > known.count {
                is_ahead = true;
                lost = lost.wrapping_add(total.lost.wrapping_sub(known.lost));
                changes = changes.wrapping_add(total.changes.wrapping_sub(known.changes));
                healed = healed.wrapping_add(total.healed.wrapping_sub(known.healed));
                if total.restored > known.count.max(total.corrected) {
                    lost_since_restored = Some(total.lost_since);
                }
            }
        }
        let mut is_change = lost != 0 || changes != 0;
        if self.correction.number > other.correction.number {
            let corrected = self.correction.lost.wrapping_sub(other.correction.lost);
            lost = lost.wrapping_add(corrected);
            // It was found to be a change that the other has too.
            is_change &= corrected == 0 || lost != 0;
        }
        is_ahead.then_some(Unseen { lost, healed, is_change, lost_since_restored })
    }

    /// Whether it has an answer that `other`'s correction would replace without having counted it.
    fn has_answer_unseen_by(&self, other: &Self) -> bool {
        let known = |writer| other.totals.get(writer).map_or(0, |known| known.count);
        self.correction.settled() != 0
            && self.totals.iter().any(|(writer, total)| total.corrected > known(writer))
    }

    /// Merges this pool, which has `lost` so much, with `other`.
    ///
    /// ```
    /// # use skillwright::model::versions::{Dot, Intent, PoolHistory, PoolMerge};
    /// let [mut phone, mut tablet] = [(); 2].map(|()| PoolHistory::starting_at(10));
    /// phone.record(&Dot::first("phone".into()), 10, 17, Intent::Change);
    /// assert_eq!(tablet.merge(10, &phone, 17), PoolMerge::Agreed(17));
    /// tablet.record(&Dot::first("tablet".into()), 10, 17, Intent::Change);
    /// assert_eq!(tablet.merge(17, &phone, 17), PoolMerge::BothChanged { sum: 24, both: 24, same_healing: 0 });
    /// ```
    pub fn merge(&self, lost: i32, other: &Self, others_lost: i32) -> PoolMerge {
        let unexplained =
            if lost == others_lost { PoolMerge::Agreed(lost) } else { PoolMerge::Unrelated };
        let knows_their_start = self.starts.is_superset(&other.starts);
        let were_settled_differently = self.correction.settled() != other.correction.settled()
            && match self.correction.number.cmp(&other.correction.number) {
                Ordering::Less => self.has_answer_unseen_by(other),
                Ordering::Greater => other.has_answer_unseen_by(self),
                Ordering::Equal => true,
            };
        if were_settled_differently
            || !(knows_their_start || other.starts.is_superset(&self.starts))
        {
            return unexplained;
        }
        let (own, theirs) = match (self.unseen_by(other), other.unseen_by(self)) {
            (None, None) => return unexplained,
            (Some(_), None) => return PoolMerge::Agreed(lost),
            (None, Some(_)) => return PoolMerge::Agreed(others_lost),
            (Some(own), Some(theirs)) => (own, theirs),
        };
        // The amount to build on is that of the copy which has settled more.
        let has_settled_more =
            (self.starts.len(), self.correction) >= (other.starts.len(), other.correction);
        let sum = if has_settled_more {
            lost.saturating_add(theirs.lost)
        } else {
            others_lost.saturating_add(own.lost)
        };
        if !(own.is_change && theirs.is_change) {
            return PoolMerge::Agreed(sum);
        }
        // No wound that both knew of is left on either, and the sum would heal those twice.
        let are_both_restored = own.lost_since_restored == Some(lost)
            && theirs.lost_since_restored == Some(others_lost);
        let since = lost.saturating_add(others_lost);
        // Healing that an answer has dealt with must not be taken for the same as a new one.
        let have_healed_alike = own.healed > 0
            && own.healed == theirs.healed
            && self.correction.number == other.correction.number;
        let same_healing = if have_healed_alike { own.healed } else { 0 };
        match are_both_restored {
            true if lost.min(others_lost) == 0 => PoolMerge::HealedTwice { sum, lost: since },
            true => PoolMerge::BothChanged { sum, both: since, same_healing: 0 },
            false => PoolMerge::BothChanged { sum, both: sum, same_healing },
        }
    }

    /// Reads a list of starts, such as `12`, totals, such as `k3x9qa:4=7=1`, which up to four numbers may
    /// follow, and a correction, such as `!1=-7`, which a dispute's three or four numbers may follow.
    /// With no start it is 0.
    pub fn parse(text: &str) -> Option<Self> {
        let mut history = Self { starts: BTreeSet::new(), ..Self::default() };
        if text.split(',').count() > 2 * limits::WRITERS {
            return None;
        }
        for entry in text.split_terminator(',') {
            let mut fields = entry.split('=');
            let head = fields.next()?;
            let numbers: Vec<i32> = fields.map(str::parse).collect::<Result<_, _>>().ok()?;
            match (head.strip_prefix('!'), &numbers[..]) {
                (Some(number), &[lost, ref rest @ ..]) => {
                    let dispute = match *rest {
                        [] => None,
                        [players, tables, counted] => {
                            Some(Dispute { players, tables, counted, same_healing: 0 })
                        }
                        [players, tables, counted, same_healing] => {
                            Some(Dispute { players, tables, counted, same_healing })
                        }
                        _ => return None,
                    };
                    history.correction = Correction { number: number.parse().ok()?, lost, dispute };
                }
                (None, &[lost, changes, ref rest @ ..]) => {
                    let mut optional = [0; 4];
                    optional.get_mut(..rest.len())?.copy_from_slice(rest);
                    let [healed, restored, lost_since, corrected] = optional;
                    let Dot { writer, count } = Dot::parse(head)?;
                    history.totals.insert(
                        writer,
                        WritersTotal {
                            count,
                            lost,
                            changes,
                            healed,
                            restored,
                            lost_since,
                            corrected,
                        },
                    );
                }
                (None, []) => _ = history.starts.insert(head.parse().ok()?),
                _ => return None,
            }
        }
        if history.starts.is_empty() {
            history.starts.insert(0);
        }
        Some(history)
    }
}

impl fmt::Display for PoolHistory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut entries = Vec::new();
        if self.starts != Self::default().starts {
            entries.extend(self.starts.iter().map(i32::to_string));
        }
        for (writer, total) in &self.totals {
            let WritersTotal { count, lost, changes, healed, restored, lost_since, corrected } =
                *total;
            let mut entry = format!("{writer}:{count}={lost}={changes}");
            let mut optional = vec![healed, restored, lost_since, corrected];
            while optional.pop_if(|last| *last == 0).is_some() {}
            for number in optional {
                entry += &format!("={number}");
            }
            entries.push(entry);
        }
        if !is_default(&self.correction) {
            let Correction { number, lost, dispute } = self.correction;
            let mut entry = format!("!{number}={lost}");
            if let Some(Dispute { players, tables, counted, same_healing }) = dispute {
                entry += &format!("={players}={tables}={counted}");
                if same_healing != 0 {
                    entry += &format!("={same_healing}");
                }
            }
            entries.push(entry);
        }
        f.write_str(&entries.join(","))
    }
}

impl Dispute {
    /// With two more amounts, of which the worse counts for now.
    pub fn and(self, players: i32, tables: i32, same_healing: i32) -> Self {
        Self {
            same_healing: self.same_healing.saturating_add(same_healing),
            players: self.players.saturating_add(players),
            tables: self.tables.saturating_add(tables),
            counted: self.counted.saturating_add(players.max(tables)),
        }
    }
}
