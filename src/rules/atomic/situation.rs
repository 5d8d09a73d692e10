//! The book's examples of tasks that either of two skills can do.

use super::Skill;

/// A task for which the book offers two skills.
pub struct Situation(pub &'static str, pub Skill, pub Skill);

pub const SITUATIONS: &[Situation] = &[
    Situation("Lie convincingly", Skill::Subterfuge, Skill::Perception),
    Situation("Lay a trap", Skill::Subterfuge, Skill::Scholar),
    Situation("Get across a river", Skill::Athletics, Skill::Nature),
    Situation("Judge whether an NPC is honest", Skill::Social, Skill::Religion),
    Situation("Know about a beast, such as a polar bear", Skill::Nature, Skill::Scholar),
    Situation("Stir a crowd with a speech", Skill::Social, Skill::Religion),
    Situation("Dive from a cliff and soften the fall", Skill::Athletics, Skill::Nature),
    Situation("Work out what a great magic item does", Skill::Scholar, Skill::Religion),
    Situation("Forage for food nearby", Skill::Nature, Skill::Scholar),
    Situation("Disarm a trap's mechanism", Skill::Subterfuge, Skill::Scholar),
];
