//! All that a roll does, as values that each have an inverse.

use crate::{
    play::{Fighter, Given, Mark, Occasion, Roll, RollKind, SheetChange, Visibility},
    rules::{
        condition::OnHit,
        id::{CharacterId, RollId},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StateChange {
    /// A cost, a wound or healing.
    Sheet {
        character: CharacterId,
        change: SheetChange,
    },
    /// The battle counts how long the condition of a hit lasts.
    StartTimer {
        character: CharacterId,
        on_hit: OnHit,
    },
    StopTimer {
        character: CharacterId,
        on_hit: OnHit,
    },
    /// A place in the turn order.
    Reaction {
        from: Fighter,
        to: Fighter,
    },
    /// An attack or healing, which shows that the battle has begun.
    BeginTurn,
    UndoBeginTurn,
    /// The check counts on its step, and as an attempt at its task.
    IncludeResult(CheckResult),
    ExcludeResult(CheckResult),
}

/// As much of a check as challenges and failed attempts go by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckResult {
    pub roll: RollId,
    pub character: CharacterId,
    pub occasion: Occasion,
    pub mark: Mark,
    pub visibility: Visibility,
}

impl CheckResult {
    /// `None` for a roll that is no check, no aid and no roll-off.
    pub fn of(roll: &Roll) -> Option<Self> {
        let is_aid = matches!(roll.kind, RollKind::Aid { .. });
        Some(Self {
            roll: roll.id.clone(),
            character: roll.character.clone(),
            occasion: roll.occasion()?.clone(),
            mark: if is_aid { Mark::Aided } else { roll.outcome().into() },
            visibility: roll.visibility,
        })
    }
}

impl StateChange {
    /// All that `roll` does. One that is struck out or late does nothing.
    pub fn all_of(roll: &Roll) -> Vec<Self> {
        let mut changes = Vec::new();
        if !roll.stands() {
            return changes;
        }
        if let Some(cost) = &roll.cost {
            let change = SheetChange::Paid(cost.clone());
            changes.push(Self::Sheet { character: roll.character.clone(), change });
        }
        for target in roll.targets() {
            if let Some(applied) = target.applied {
                let character = target.defender.character.clone();
                changes.push(Self::Sheet { character, change: SheetChange::Health(applied) });
            }
            if let Some((on_hit, given)) = roll.on_hit().zip(target.given) {
                changes.extend(Self::of_hit(&target.defender.character, on_hit, given));
            }
        }
        if let RollKind::Reaction { throw, replaces: Some(from) } = &roll.kind {
            let to = Fighter {
                character: roll.character.clone(),
                reaction: throw.total(),
                roll: Some(roll.id.clone()),
            };
            changes.push(Self::Reaction { from: from.clone(), to });
        }
        if matches!(roll.kind, RollKind::Attack { .. } | RollKind::Healing { .. }) {
            changes.push(Self::BeginTurn);
        }
        changes.extend(CheckResult::of(roll).map(Self::IncludeResult));
        changes
    }

    fn of_hit(character: &CharacterId, on_hit: &OnHit, given: Given) -> Vec<Self> {
        let replaced = on_hit.condition.opposite().filter(|_| given == Given::InPlaceOfItsOpposite);
        let on_sheet =
            replaced.iter().map(SheetChange::end).chain([SheetChange::give(&on_hit.condition)]);
        let mut changes: Vec<_> =
            on_sheet.map(|change| Self::Sheet { character: character.clone(), change }).collect();
        changes.push(Self::StartTimer { character: character.clone(), on_hit: on_hit.clone() });
        changes
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::Sheet { character, change } => {
                Self::Sheet { character, change: change.inverse() }
            }
            Self::Reaction { from, to } => Self::Reaction { from: to, to: from },
            Self::StartTimer { character, on_hit } => Self::StopTimer { character, on_hit },
            Self::StopTimer { character, on_hit } => Self::StartTimer { character, on_hit },
            Self::BeginTurn => Self::UndoBeginTurn,
            Self::UndoBeginTurn => Self::BeginTurn,
            Self::IncludeResult(result) => Self::ExcludeResult(result),
            Self::ExcludeResult(result) => Self::IncludeResult(result),
        }
    }

    /// What it takes to get from one version of a roll to another: the inverse of what only
    /// `before` does, and then what only `after` does.
    pub fn between(before: &Roll, after: &Roll) -> Vec<Self> {
        let (old, new) = (Self::all_of(before), Self::all_of(after));
        let undone = old.iter().rev().filter(|change| !new.contains(change)).cloned();
        let done = new.iter().filter(|change| !old.contains(change)).cloned();
        undone.map(Self::inverse).chain(done).collect()
    }
}
