//! Why text is not dice.

use super::limits::{LONGEST_LABEL, MOST_DICE, MOST_FLAT, MOST_SIDES, MOST_TIMES};

/// ```
/// # use skillwright::rules::dice::{Dice, DiceError};
/// assert_eq!("1d1".parse::<Dice>(), Err(DiceError::Sides));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("Write dice like 1d8, 2d6 + 1 or 1d8 + 1d6 fire.")]
    Unreadable,
    #[error(
        "Join dice with + or −, like 1d8 + 1d6 fire. Labels take at most {LONGEST_LABEL} letters."
    )]
    Label,
    #[error(
        "“{0}” can't be done as written. You can add, multiply, keep and drop, like 2d20kh1 + 5, 4d6dl1 or 1d6 × 10."
    )]
    Instruction(&'static str),
    #[error("Write dice like 1d20 + 5 or 2d6 + 1d4. A label goes after #, like 1d20 # Stealth.")]
    NotASum,
    #[error("“{0}” is not dice. If it is a label, put # before it, like 1d20 + 5 # Stealth.")]
    StrayWords(String),
    #[error("A label has at most {LONGEST_LABEL} characters.")]
    LongLabel,
    #[error("Use 1 to {MOST_DICE} dice.")]
    Count,
    #[error("A die has 2 to {MOST_SIDES} sides.")]
    Sides,
    #[error("Add or subtract at most {MOST_FLAT}.")]
    Flat,
    #[error("Multiply by 1 to {MOST_TIMES}.")]
    Times,
    #[error("Keep at least one die, and no more than you roll.")]
    Keep,
}
