//! Why the rules, or what has already happened, forbid an action.

use super::Actor;
use crate::rules::health::Cost;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("“{name}” stays failed until the situation changes or {skills} gets more points.")]
    AlreadyFailed { name: String, skills: String },
    #[error("Say whether “{0}” passed or failed before it is tried again.")]
    Unjudged(String),
    #[error("This check is for the other game.")]
    OtherGame,
    #[error("{0} has already aided this round.")]
    AlreadyAided(String),
    #[error("Only one helper may aid a check, and {0} has.")]
    OneHelper(String),
    #[error("{0}'s roll used this aid. Strike that out first.")]
    AidWasUsed(String),
    #[error(
        "The aid in this roll has since been struck out or used, so its total no longer holds."
    )]
    AidIsGone,
    #[error("{0} has rolled this since. Strike that out first.")]
    RolledSince(String),
    #[error("What a later roll did to {0} depended on this one. Strike that out first.")]
    HurtSince(String),
    #[error("That roll is in the log already.")]
    AlreadyLogged,
    #[error("This roll went to a live table, so only its GM can strike it out.")]
    AtTheTable,
    #[error("They are the other side of this roll-off.")]
    OwnOpponent,
    #[error("That roll has nothing left to apply.")]
    NothingToApply,
    #[error("That roll is no longer in the log.")]
    NoSuchRoll,
    #[error("That Power is spent until it recharges.")]
    Spent,
    #[error("That takes {0} mana, which is more than you have.")]
    NoMana(i32),
    #[error("Only a roll with no target can be marked.")]
    AlreadyJudged,
}

impl RuleError {
    /// Objects if `actor` can't pay `cost`.
    pub fn unless_paid(actor: &Actor, cost: Option<&Cost>) -> Result<(), Self> {
        match cost.filter(|cost| !actor.sheet.can_pay(cost)) {
            Some(Cost::Power(_)) => Err(Self::Spent),
            Some(Cost::Mana(cost)) => Err(Self::NoMana(*cost)),
            None => Ok(()),
        }
    }

    pub fn heading(&self) -> &'static str {
        match self {
            Self::Spent => "Spent",
            Self::NoMana(_) => "Not enough mana",
            Self::OwnOpponent => "The other side",
            _ => "No second try",
        }
    }

    /// In a word or two, for a tile.
    pub fn brief(&self) -> &'static str {
        match self {
            Self::Spent => "spent",
            Self::NoMana(_) => "low mana",
            _ => "closed",
        }
    }
}
