//! A change to someone's state of play, as a value that can be sent and taken back.

use crate::rules::{
    arcade,
    atomic::Condition,
    game::Sheet,
    health::{Cost, POOL_LIMIT},
    names::{Named, add_new},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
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
    pub fn take(&self, sheet: &mut Sheet) {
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
                _ = sheet.play.conditions.remove(condition)
            }
            (Self::Under(_) | Self::Freed(_), _) => {}
            (Self::Tagged(tag), sheet) => add_new(sheet.tags_mut(), tag),
            (Self::Untagged(tag), sheet) => sheet.tags_mut().retain(|other| other != tag),
        }
    }

    pub fn undone(&self) -> Self {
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

    /// The tolls that turn `before` into `after`, which have one build.
    pub fn between(before: &Sheet, after: &Sheet) -> Vec<Self> {
        let mut sheet_changes = Vec::new();
        if let Some((old, new)) =
            before.atomic().zip(after.atomic()).map(|(old, new)| (&old.play, &new.play))
        {
            sheet_changes
                .extend(old.conditions.difference(&new.conditions).copied().map(Self::Freed));
            sheet_changes
                .extend(new.conditions.difference(&old.conditions).copied().map(Self::Under));
            sheet_changes.extend(
                old.spent.difference(&new.spent).cloned().map(Cost::Power).map(Self::Repaid),
            );
            sheet_changes
                .extend(new.spent.difference(&old.spent).cloned().map(Cost::Power).map(Self::Paid));
        }
        let mana =
            |sheet: &Sheet| sheet.arcade().and_then(arcade::Sheet::mana).map_or(0, |mana| mana.now);
        match mana(after) - mana(before) {
            0 => {}
            gained @ 1.. => sheet_changes.push(Self::Repaid(Cost::Mana(gained))),
            lost => sheet_changes.push(Self::Paid(Cost::Mana(-lost))),
        }
        let only = |own: &Sheet, other: &Sheet| {
            own.tags().iter().filter(|tag| !other.tags().contains(tag)).cloned().collect::<Vec<_>>()
        };
        sheet_changes.extend(only(before, after).into_iter().map(Self::Untagged));
        sheet_changes.extend(only(after, before).into_iter().map(Self::Tagged));
        // A condition can move the maximum, so health is compared last.
        let mut so_far = before.clone();
        sheet_changes.iter().for_each(|sheet_change| sheet_change.take(&mut so_far));
        let change = so_far.health().zip(after.health()).map_or(0, |(old, new)| new.now - old.now);
        sheet_changes
            .extend((change != 0).then_some(Self::Health(change.clamp(-POOL_LIMIT, POOL_LIMIT))));
        sheet_changes
    }

    pub fn summary(&self) -> String {
        match self {
            Self::Health(lost @ ..0) => format!("{} damage", -lost),
            Self::Health(gained) => format!("{gained} healing"),
            Self::Paid(Cost::Mana(mana)) => format!("{mana} mana spent"),
            Self::Repaid(Cost::Mana(mana)) => format!("{mana} mana back"),
            Self::Paid(Cost::Power(_)) => "a Power spent".to_owned(),
            Self::Repaid(Cost::Power(_)) => "a Power recharged".to_owned(),
            Self::Under(condition) => condition.name().to_owned(),
            Self::Freed(condition) => format!("no more {}", condition.name()),
            Self::Tagged(tag) => tag.clone(),
            Self::Untagged(tag) => format!("no longer {tag}"),
        }
    }
}
