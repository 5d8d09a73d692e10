//! Why a line can't be read as a step.

use crate::rules::{
    check::{GREATEST_MODIFIER, HIGHEST_TARGET},
    names::LONGEST_NAME,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("Write a name, a colon, and then what to roll and how hard it is.")]
    NoColon,
    #[error("“{0}” is no skill or difficulty that this table knows.")]
    Unknown(String),
    #[error("{0} needs its subtype, like “{0} (…)”.")]
    NoSubtype(&'static str),
    #[error("One skill is rolled, so join two with “or”, or give each a step.")]
    BothSkills,
    #[error("Two attributes are added, so join them with “+”, or keep one.")]
    EitherAttribute,
    #[error("A number with a sign is no target. For a roll-off, put “vs” before it.")]
    SignedTarget,
    #[error("Say what to roll.")]
    NoSkill,
    #[error("A check takes at most two {0}.")]
    OverTwo(&'static str),
    #[error("Add a difficulty, such as Moderate, or a number.")]
    NoTarget,
    #[error("Give just one difficulty or number.")]
    TwoTargets,
    #[error("A target is at most {HIGHEST_TARGET}, and a bonus at most {GREATEST_MODIFIER}.")]
    HighTarget,
    #[error("The fixed ladder has no step {0}.")]
    NoSuchStep(i32),
    #[error("Say what the other side rolls, like “vs Guard's Perception” or “vs +5”.")]
    NoOpposition,
    #[error("Nobody at the table is called “{0}”. Add that NPC, or give a bonus, like “vs +5”.")]
    NobodyCalled(String),
    #[error("Arcade has no roll-off, so give a DC.")]
    NoRollOff,
    #[error("A name has at most {LONGEST_NAME} characters.")]
    LongName,
}
