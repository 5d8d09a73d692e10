//! A change to someone's state of play, as a value that can be taken back.

use crate::rules::{
    atomic::Condition,
    condition::AnyCondition,
    game::Sheet,
    health::{Cost, POOL_LIMIT},
    names::add_new,
};

/// As many as a saved sheet can hold.
const MOST_TAGS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetChange {
    Health(i32),
    Paid(Cost),
    Repaid(Cost),
    Under(Condition),
    Freed(Condition),
    Tagged(String),
    Untagged(String),
}

impl SheetChange {
    pub fn give(condition: &AnyCondition) -> Self {
        match condition.clone() {
            AnyCondition::Condition(condition) => Self::Under(condition),
            AnyCondition::Tag(tag) => Self::Tagged(tag),
        }
    }

    pub fn end(condition: &AnyCondition) -> Self {
        Self::give(condition).inverse()
    }

    pub fn apply(&self, sheet: &mut Sheet) {
        match (self, sheet) {
            (Self::Health(change), sheet) => sheet.shift_health(*change),
            (Self::Paid(cost), sheet) => sheet.pay(cost),
            (Self::Repaid(cost), sheet) => sheet.repay(cost),
            (Self::Under(condition), Sheet::Atomic(sheet))
                if !sheet.play.conditions.contains(condition) =>
            {
                sheet.toggle(*condition)
            }
            (Self::Freed(condition), Sheet::Atomic(sheet)) => {
                sheet.play.conditions.remove(condition);
            }
            (Self::Under(_) | Self::Freed(_), _) => {}
            (Self::Tagged(tag), sheet) if sheet.tags().len() < MOST_TAGS => {
                add_new(sheet.tags_mut(), tag)
            }
            (Self::Tagged(_), _) => {}
            (Self::Untagged(tag), sheet) => sheet.tags_mut().retain(|other| other != tag),
        }
    }

    pub fn inverse(&self) -> Self {
        match self.clone() {
            Self::Health(change) => Self::Health(-change),
            Self::Paid(cost) => Self::Repaid(cost),
            Self::Repaid(cost) => Self::Paid(cost),
            Self::Under(condition) => Self::Freed(condition),
            Self::Freed(condition) => Self::Under(condition),
            Self::Tagged(tag) => Self::Untagged(tag),
            Self::Untagged(tag) => Self::Tagged(tag),
        }
    }

    /// The changes that turn `before` into `after`, which have one build.
    pub fn between(before: &Sheet, after: &Sheet) -> Vec<Self> {
        let mut changes = Vec::new();
        if let (Sheet::Atomic(old), Sheet::Atomic(new)) = (before, after) {
            let (old, new) = (&old.play, &new.play);
            changes.extend(old.conditions.difference(&new.conditions).copied().map(Self::Freed));
            changes.extend(new.conditions.difference(&old.conditions).copied().map(Self::Under));
            changes.extend(
                old.spent.difference(&new.spent).cloned().map(Cost::Power).map(Self::Repaid),
            );
            changes
                .extend(new.spent.difference(&old.spent).cloned().map(Cost::Power).map(Self::Paid));
        }
        let mana = |sheet: &Sheet| sheet.mana().map_or(0, |mana| mana.now);
        match mana(after) - mana(before) {
            0 => {}
            gained @ 1.. => changes.push(Self::Repaid(Cost::Mana(gained))),
            lost => changes.push(Self::Paid(Cost::Mana(-lost))),
        }
        let only_in = |own: &Sheet, other: &Sheet| {
            own.tags().iter().filter(|tag| !other.tags().contains(tag)).cloned().collect::<Vec<_>>()
        };
        changes.extend(only_in(before, after).into_iter().map(Self::Untagged));
        changes.extend(only_in(after, before).into_iter().map(Self::Tagged));

        // A condition can move the maximum, so health is compared last.
        let mut so_far = before.clone();
        for change in &changes {
            change.apply(&mut so_far);
        }
        if let Some((old, new)) = so_far.health().zip(after.health())
            && old.now != new.now
        {
            changes.push(Self::Health((new.now - old.now).clamp(-POOL_LIMIT, POOL_LIMIT)));
        }
        changes
    }
}
