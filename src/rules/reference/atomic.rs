//! Atomic's part of the rules reference, in our own words.

use super::{
    primer::GOAL,
    topic::{Entry, Topic},
};
use crate::rules::{
    atomic::{
        CRAFTING_TYPES, Difficulty, HouseRule, LANGUAGES, LadderStep, SITUATIONS, Situation, Skill,
        either, modifier::Modifier,
    },
    breakdown::signed,
    names::Named,
};

pub fn topics() -> Vec<Topic> {
    let situation = |Situation(task, first, second): &Situation| {
        Entry::new(task, &either(&[*first, *second]), "")
    };
    let house_rule = |rule: &HouseRule| Entry::new(rule.name(), "", rule.effect());
    let mut topics = vec![
        Topic { title: "Skills", entries: skills() },
        Topic {
            title: "Two-skill situations",
            entries: SITUATIONS.iter().map(situation).collect(),
        },
        Topic { title: "Scaled targets", entries: Difficulty::ALL.iter().map(scaled).collect() },
        Topic { title: "The fixed ladder", entries: LadderStep::ALL.iter().map(ladder).collect() },
        Topic { title: "GM modifiers", entries: Modifier::ALL.iter().map(modifier).collect() },
        Topic::notes("Checks", CHECKS),
        Topic::notes("Action costs", ACTIONS),
        Topic::notes("Helping", AID),
        Topic::notes("Building a character", BUILDING),
        Topic::notes("Our rulings", RULINGS),
        Topic { title: "House rules", entries: HouseRule::ALL.iter().map(house_rule).collect() },
    ];
    topics.extend(super::battle::atomic());
    topics
}

fn skills() -> Vec<Entry> {
    let rolled = |skill: &Skill| {
        Entry::new(
            skill.name(),
            skill.fixed_trait().map_or("Highest Trait", Named::name),
            skill.uses(),
        )
    };
    let mut entries: Vec<_> = Skill::ALL.iter().map(rolled).collect();
    let language = format!(
        "Each point is one more language, read and written. The common tongue and your native one are free. For example: {}.",
        LANGUAGES.join(", ")
    );
    entries.push(Entry::new("Language", "Never rolled", &language));
    let making = "Making an item needs a matching Specialty, and does not use the fixed ladder.";
    entries.push(Entry::new(
        "Crafting types",
        "",
        &format!("{}. {making}", CRAFTING_TYPES.join(", ")),
    ));
    entries
}

fn scaled(difficulty: &Difficulty) -> Entry {
    let example = match difficulty {
        Difficulty::Easy => "A Minor Challenge, such as keeping your feet in a jostling crowd.",
        Difficulty::Moderate => "A Major Challenge, such as slipping past a watchful sentry.",
        Difficulty::Hard => "A Superior Challenge, such as talking down a riot.",
    };
    Entry::new(difficulty.name(), &format!("level + Tier + {}", difficulty.base()), example)
}

/// A step of the fixed ladder, with the skills and the example that the book gives it.
pub fn ladder(step: &LadderStep) -> Entry {
    use Skill::{Athletics, Crafting, Nature, Perception, Religion, Scholar, Social, Subterfuge};
    let (example, skills) = match step {
        LadderStep::Trivial => ("Follow fresh wheel ruts through mud", [Perception, Nature]),
        LadderStep::VeryEasy => ("Go up a rope that has knots to grip", [Athletics, Nature]),
        LadderStep::Easy => ("Tell a doe from a buck", [Nature, Scholar]),
        LadderStep::Difficult => ("Catch an urchin in a lie", [Social, Subterfuge]),
        LadderStep::Hard => ("Open a noble's locked door without the key", [Subterfuge, Crafting]),
        LadderStep::VeryHard => {
            ("Recount a reign that ended three centuries ago", [Scholar, Social])
        }
        LadderStep::ExtremelyHard => {
            ("Spot a hidden door in darkness and downpour", [Perception, Nature])
        }
        LadderStep::NearlyImpossible => {
            ("Lay bare what a hidden death cult is after", [Religion, Social])
        }
        LadderStep::AlmostImpossible => {
            ("Drain a rival firm's accounts in half a minute, untraced", [Subterfuge, Scholar])
        }
        LadderStep::Impossible => ("Win a fight with a gazebo", [Athletics, Social]),
    };
    Entry::new(&step.label(), &either(&skills), example)
}

/// A GM's modifier, with what earns it.
pub fn modifier(modifier: &Modifier) -> Entry {
    let earned = match modifier {
        Modifier::MinorBonus => "A sensible precaution, like camouflage before hiding.",
        Modifier::MajorBonus => "An inspired idea, like a case built from many evenings' clues.",
        Modifier::SuperiorBonus => "A real sacrifice, like giving up an heirloom to seal a deal.",
        Modifier::MinorPenalty => "Carelessness, like making noise near guards.",
        Modifier::MajorPenalty => "Working against yourself, like insulting those you plead with.",
        Modifier::SuperiorPenalty => "Sabotage, like robbing a dragon in the middle of a parley.",
    };
    Entry::new(modifier.name(), &format!("{} × Tier", signed(modifier.per_tier())), earned)
}

const CHECKS: &[(&str, &str)] = &[
    (
        "Making a check",
        "Roll a d20 and add the skill's bonus. Meeting the target succeeds. Where two skills are offered, use either at no penalty.",
    ),
    (
        "Which scale",
        "Use Easy, Moderate or Hard nine times in ten. The fixed ladder is for feats that stay the same at every level, such as a two-space jump at 10.",
    ),
    (
        "Critical success",
        "A natural 20 whose total succeeds earns more than was asked for. If the total falls short, it is a plain failure.",
    ),
    (
        "Fumble",
        "A natural 1 fails and brings a twist. Make it a surprise for the story, never a humiliation.",
    ),
    (
        "One chance only",
        "A failed check stays failed until the situation changes or the character trains the skill.",
    ),
    (
        "Passive score",
        "Bonus + 10, with no roll and no action: what a character manages or notices without trying.",
    ),
    ("Turn Time challenge", "A series of Easy, Moderate and Hard checks, taken in rounds."),
    (
        "Roll-off",
        "Both sides roll and the higher total wins. Players should talk a dispute out first, and an NPC is usually just a target.",
    ),
];

const ACTIONS: &[(&str, &str)] = &[
    ("Standard Action", "The cost of a check. Without one to spend, you cannot roll."),
    ("No action", "A check that is part of a move, such as a jump, a climb or a swim on the way."),
    ("Move Action", "The cost of Aid Another."),
];

const AID: &[(&str, &str)] = &[
    (
        "Aid Another",
        "The helper rolls first. Success adds the helper's Tier to the roller's total. Failure subtracts it, so weak help can hurt.",
    ),
    (
        "Limits on aid",
        "One helper a check, and once a round for each helper, who must perceive the roller. It is allowed out of turn.",
    ),
];

const BUILDING: &[(&str, &str)] = &[
    ("Level and Tier", "Levels run from 1 to 20. Tier is level ÷ 4, rounded up."),
    (
        "Traits",
        "Share 11 + level points among Body, Mind and Spirit: each at least 1, and none above 80% of the whole.",
    ),
    ("Style", "Aggressor, Neutral or Protector. Neutral adds Tier to every rolled skill."),
    (
        "Skill bonus",
        "A third of the Trait, plus Skill Points (2 a level), plus 10 + Tier if Primary or 5 + Tier if Secondary, plus Neutral and named bonuses.",
    ),
    (
        "Stacking",
        "Among Specialties, Items, Powers or the environment, only each kind's greatest bonus and worst penalty count. GM bonuses and penalties always stack.",
    ),
];

const RULINGS: &[(&str, &str)] = &[
    (
        "Levels past 20",
        "The game stops at level 20. You can go on with the same formulas, and your sheet says that you have.",
    ),
    (
        "A Trait's third rounds down",
        "The book gives no rounding, and the publisher's own sheets round down.",
    ),
    (
        "Primary and Secondary",
        "They are two different skills, never Language, and add to Neutral's bonus. The book labels both “Primary”, which we take for a misprint.",
    ),
    (
        "The level caps each skill",
        "No skill can hold more points than your level. The cap is for each skill, not for all of them together.",
    ),
    (
        "Language obeys the cap",
        "It is bought with the same points as any skill, so it has the same limit.",
    ),
    (
        "The book's skill example",
        "Body 9 with 2 Skill Points gives +5. The book also prints +6, which is right only for a Neutral character of Tier 1.",
    ),
    ("A natural 1 always fails", "The book calls every 1 bad news, so no total saves it."),
    (
        "Aid uses the helper's Tier",
        "The book's two pages differ, and its only worked example uses the helper's.",
    ),
    (
        "A helper faces the roller's target",
        "They attempt the same check, so they can fumble too, and cannot help with one that they have failed.",
    ),
    (
        "A failure closes both skills",
        "After failing a check that allows two skills, you can't retry with the other one. You can once you put more points in either.",
    ),
    (
        "Aid follows a corrected target",
        "The helper's die stands, and is judged against the target that the roller ends up facing.",
    ),
    (
        "Everyday tasks",
        "The search suggests a skill for tasks that the book does not list, such as first aid. The GM has the last word.",
    ),
    GOAL,
    (
        "Roll-off details",
        "A fumble loses to any other die, as it fails any check. A tie stays a tie, since the book has no tie-break.",
    ),
];
