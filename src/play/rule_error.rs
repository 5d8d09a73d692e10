//! Why the rules, or what has already happened, forbid an action.

use crate::rules::{
    atomic::{Skill, either},
    names::count,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    /// Why a prepared encounter can not start.
    #[error("{0}")]
    CannotStart(String),
    #[error("“{name}” stays failed until the situation changes or {} gets more points.", either(.skills))]
    AlreadyFailed { name: String, skills: Vec<Skill> },
    #[error("Say whether “{0}” passed or failed before it is tried again.")]
    AwaitsVerdict(String),
    #[error("This check is for the other game.")]
    OtherGame,
    #[error("They are the other side of this roll-off.")]
    OwnOpponent,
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
    #[error("{0} has already rolled this step. Strike that out to roll it again.")]
    StepAlreadyRolled(String),
    #[error("That step is decided. Reopen it, or strike out the roll that decided it.")]
    StepDecided,
    #[error("That challenge has ended. Reopen a step, or play it again.")]
    ChallengeEnded,
    #[error("Nobody has passed or failed this step yet.")]
    NoResults,
    #[error("{0} has rolled this since. Strike that out first.")]
    RolledSince(String),
    #[error("What a later roll did to {0} depended on this one. Strike that out first.")]
    HurtSince(String),
    #[error("{0}'s place in the order has changed since, or that battle is over.")]
    OrderChanged(String),
    #[error("This roll went to a live table, so only its GM can strike it out.")]
    BelongsToTable,
    #[error("That roll has nothing left to apply.")]
    NothingToApply,
    #[error("{0} has no health yet. Tap their name in the order, and enter it first.")]
    NoHealth(String),
    #[error("That roll is no longer in the log.")]
    NoSuchRoll,
    #[error("Only a roll with no target can be marked.")]
    AlreadyJudged,
    #[error("This roll needs its dice.")]
    NeedsDice,
    #[error("That Power is spent until it recharges.")]
    Spent,
    #[error("That Power takes only {}. Choose fewer.", count(.0, "target"))]
    TooManyTargets(i32),
    #[error("That Power has a range of 0, so it is only for its user.")]
    OnlyForItsUser,
    #[error("That takes {0} mana, which is more than you have.")]
    NotEnoughMana(i32),
    #[error("That takes mana. Enter your maximum mana first, under Battle.")]
    NoMaximumMana,
    #[error("{0} has fallen, and can't attack or heal until they are back on their feet.")]
    Fallen(String),
    #[error("A secret roll is never sent. Untick “Roll in secret” to call it.")]
    SecretCall,
    #[error(
        "Too much is waiting to reach your GM. Connect again, or leave the live table to play on alone."
    )]
    TooMuchUnsent,
}
