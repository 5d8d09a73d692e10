//! Arcade's part of the rules reference, in our own words.

use super::{
    primer::GOAL,
    topic::{Entry, Topic},
};
use crate::rules::{
    arcade::{
        Category, DCS, FLUENT,
        catalogue::{GLADIATOR, SAMPLES, Sample},
        fluency,
    },
    breakdown::signed,
    names::Named,
};

pub fn topics() -> Vec<Topic> {
    let dc = |(name, dc): &(&str, i32)| Entry::new(name, &format!("DC {dc}"), "");
    let level = |bonus| Entry::new(fluency(bonus).0, &signed(bonus), fluency(bonus).1);
    let (combat, other): (Vec<_>, Vec<_>) =
        SAMPLES.iter().partition(|sample| sample.category == Category::Combat);
    let mut groups: Vec<_> = combat.into_iter().map(skill).collect();
    let style = format!(
        "A way of fighting, with a list agreed with the Narrator. A gladiator might have: {}.",
        GLADIATOR.join(", ")
    );
    groups.push(Entry::new("Combat styles", "Combat", &style));
    vec![
        Topic { title: "Skills", entries: other.into_iter().map(skill).collect() },
        Topic { title: "Weapon groups", entries: groups },
        Topic { title: "Difficulty classes", entries: DCS.iter().map(dc).collect() },
        Topic { title: "Language fluency", entries: (1..=FLUENT).map(level).collect() },
        Topic::notes("Checks and attacks", CHECKS),
        super::battle::arcade(),
        Topic::notes("Advice", ADVICE),
        Topic::notes("Our rulings", RULINGS),
    ]
}

fn skill(sample: &Sample) -> Entry {
    let mut text = sample.uses.to_owned();
    let (weapons, subtypes) = (sample.weapons(), sample.subtypes());
    if !weapons.is_empty() {
        text += &format!(": {}", weapons.join(", "));
    }
    if !subtypes.is_empty() {
        text += &format!(". Needs a subtype, such as: {}", subtypes.join(", "));
    }
    Entry::new(sample.name, sample.category.name(), &text)
}

const CHECKS: &[(&str, &str)] = &[
    (
        "Making a check",
        "Roll a d20, add one attribute doubled or two summed, and add the best of the skills that the Narrator allows. Meeting the DC succeeds.",
    ),
    (
        "Social checks",
        "No sample skill helps you lie, persuade or threaten: roll attributes alone, or make a skill of your own. Poor fluency raises the DC as the Narrator sees fit. Your native tongue is fluent and free.",
    ),
    (
        "Attacks",
        "Any check against a defence score. A weapon uses the highest combat skill that covers it, or half of one that the Narrator rules close.",
    ),
    (
        "Critical hit",
        "A die at or above your critical threshold, normally 20, always hits and rolls the damage dice twice. A natural 1 always misses.",
    ),
    (
        "Variant: criticals on skill checks",
        "A 20 always succeeds and a 1 always fails, whatever your threshold. Without the variant they are just numbers.",
    ),
    ("Buying skills", "A point buys +1, up to the cap. A general skill costs 2 for each +1."),
];

const ADVICE: &[(&str, &str)] = &[
    (
        "When to roll",
        "Only when the result matters. The Narrator simply decides what is trivial or impossible, above all under the variant, where anything rolled can succeed.",
    ),
    (
        "How many rolls",
        "Match them to the stakes: one for a day of routine smithing, one for each stage of a masterpiece.",
    ),
    (
        "How broad a skill should be",
        "“Education” is too broad, and the warfare of one era is too narrow. It also depends on the setting: chemistry is a niche in one and everyday work in another.",
    ),
    (
        "Skills of your own",
        "The lists are samples for fantasy, and their categories overlap. Add what fits your character, or a whole magic system such as the four elements.",
    ),
];

const RULINGS: &[(&str, &str)] = &[
    GOAL,
    (
        "Attributes, cap and budget",
        "The chapters that set them could not be found, so they are the Narrator's settings. The six attributes, and the one that each skill starts with, are our suggestions, as are the spread, the budget and the concepts that the builder offers.",
    ),
    (
        "Very specific skills cost 1",
        "The draft breaks off mid-sentence there, so the ordinary price stands.",
    ),
    (
        "Languages stop at +4",
        "Or at the cap, if lower. The book has nothing past fluent, and its cap is for every skill.",
    ),
    (
        "Half a close skill rounds down",
        "The book doesn't say which way to round, so we round down.",
    ),
    (
        "Thrown Weapons needs a throw",
        "The skill is about throwing, so it does not cover a dagger held in the hand.",
    ),
    (
        "Damage",
        "The draft has no dice for weapons, so you enter them or keep our suggestions. A critical hit doubles only the dice, as the book doubles nothing else, and damage stops at 0 so that a hit never heals.",
    ),
    (
        "Everyday tasks",
        "The search suggests the nearest sample skill, such as Investigation for listening. The Narrator has the last word.",
    ),
    ("“Shortword” is a shortsword", "It stands among the blades, and is spelt in full elsewhere."),
];
