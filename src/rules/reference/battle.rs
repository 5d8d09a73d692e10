//! Battle in the rules reference. Each entry says how we know it.

use super::topic::{Entry, Topic};

const PUBLISHED: &str = "Published";
const WORKED_OUT: &str = "Worked out from sheets";
const RULING: &str = "Our ruling";
const NOT_FOUND: &str = "Not found";

/// Each entry's term, source and text.
type Entries = &'static [(&'static str, &'static str, &'static str)];

fn topic(title: &'static str, entries: Entries) -> Topic {
    Topic {
        title,
        entries: entries
            .iter()
            .map(|(term, source, text)| Entry::new(term, source, text))
            .collect(),
    }
}

pub fn atomic() -> Vec<Topic> {
    vec![
        topic("Battle numbers", NUMBERS),
        topic("In a battle", FIGHTING),
        topic("Powers, Items and Specialties", GEAR),
        topic("NPCs", NPCS),
    ]
}

pub fn arcade() -> Topic {
    topic("Health, spells and feats", ARCADE)
}

const NUMBERS: Entries = &[
    (
        "Archetype",
        PUBLISHED,
        "A Combatant relies on Body, a Mystic on Mind, and a Generalist on Spirit.",
    ),
    (
        "Durability",
        WORKED_OUT,
        "A percentage: 105, plus your level and all three Traits, less three times the highest.",
    ),
    (
        "Hit Points",
        WORKED_OUT,
        "All three Traits times your level, plus 20, scaled by Durability. Halves round up.",
    ),
    ("Defense Bonus", WORKED_OUT, "Three quarters of what Durability is over 100, rounded."),
    ("Defenses", WORKED_OUT, "10, plus the Trait and the Defense Bonus. A Protector adds Tier."),
    ("Attack bonuses", WORKED_OUT, "The Trait. An Aggressor adds Tier."),
    (
        "Damage bonuses",
        WORKED_OUT,
        "Combatant Damage is Body, and a Combatant adds their level. Mystic Damage is Mind, and a Mystic Aggressor adds their level.",
    ),
    (
        "Healing bonuses",
        WORKED_OUT,
        "Mystic Healing is Mind, and any Mystic but an Aggressor adds their level. Generalist Healing is Spirit, and a Generalist adds their level.",
    ),
    ("Reaction and Speed", WORKED_OUT, "Reaction is your highest Trait. Speed is 4 spaces."),
    (
        "Death Limit, Dying Rate and Revived",
        WORKED_OUT,
        "The Death Limit is minus a third of your maximum Hit Points. The Dying Rate is a tenth of your Hit Points before bonuses. Revived is a quarter of the maximum. Fractions are dropped. We worked these out from only two sheets.",
    ),
    (
        "Lowest numbers",
        RULING,
        "Damage and Speed stop at 0, and maximum and Revived Hit Points at 1.",
    ),
];

const FIGHTING: Entries = &[
    (
        "Turn order",
        PUBLISHED,
        "The highest Reaction roll goes first. A turn is an Action, a Move and a Free Action.",
    ),
    ("The Reaction roll", RULING, "It is a d20 plus Reaction, and a 1 or a 20 is only a number."),
    (
        "Making an attack",
        PUBLISHED,
        "A d20 plus the Attack must reach the Defense: Body for a Combatant attack, Mind for a Mystic one, Spirit for a Generalist one. One roll serves every target, and a willing ally needs none. That a tie hits is from the earlier edition.",
    ),
    (
        "Basic Attack",
        WORKED_OUT,
        "As many dice as your Tier, each of 2 + 2 × Tier sides, at a range of 2 × Tier. It is a Combatant or a Mystic attack.",
    ),
    (
        "What adds to damage",
        RULING,
        "The Damage bonus adds to a Basic Attack. A Generalist attack has none, nor has Combatant healing a Healing bonus.",
    ),
    (
        "Natural 20 and 1 in battle",
        RULING,
        "The book makes a 20 a critical hit. We give it the dice's maximum, as the publisher does for healing, and make a 1 miss.",
    ),
    (
        "Unconscious, dying and dead",
        PUBLISHED,
        "At 0 Hit Points, below 0, and below the Death Limit. Any healing counts up from 0.",
    ),
    (
        "When maximum Hit Points change",
        RULING,
        "A sheet records the damage taken. So a Detriment, an Item or a level moves your Hit Points as far as it moves the maximum, and a point of damage always costs one.",
    ),
    (
        "The dead are not healed",
        RULING,
        "They come back only by being revived, when the GM says so.",
    ),
    (
        "Advantage and cover",
        PUBLISHED,
        "Tactical Advantage adds Tier to Attacks, and Disadvantage takes it off. Cover adds Tier to Defenses, and Major cover twice that.",
    ),
    (
        "Detriments",
        PUBLISHED,
        "A Minor one takes Tier from every d20, Defenses and Speed. A Moderate one takes twice that, and twice your level from Damage, Healing and maximum Hit Points.",
    ),
    (
        "One of each pair",
        RULING,
        "Advantage and Disadvantage, the two covers, and the two Detriments each replace the other. Advantage and cover end with the battle. Detriments don't lower passive scores.",
    ),
];

const GEAR: Entries = &[
    (
        "Powers",
        PUBLISHED,
        "One is At Will, or recharges when the battle ends (Battle), when Real Time resumes (Turn), or at a Full Rest (Real).",
    ),
    (
        "A Power's dice, range and targets",
        PUBLISHED,
        "Each Power has a range and a number of targets. It has no more dice than your level, unless a Specialty or an Item adds some.",
    ),
    (
        "Focus and Disciplines",
        PUBLISHED,
        "You are Balanced, Focused or Devoted, and have up to three Disciplines, the first of your own Archetype. They size your pools of Powers, which we could not find, so here they change no number.",
    ),
    (
        "An even foe",
        RULING,
        "To say how good an attack is, we aim it at the average Defense of a Neutral Specialist of your level.",
    ),
    ("A charge is one use", RULING, "A longer rest also recharges what a shorter one does."),
    (
        "Items and Specialties",
        PUBLISHED,
        "You gain a Specialty each level. Items have no slots, may carry any effect, and count while equipped.",
    ),
    (
        "Left to your GM",
        NOT_FOUND,
        "The costs and pools of Powers, the list of Specialties, prices, the Revive Check, Resistance, and how much a Full Rest gives back.",
    ),
];

const NPCS: Entries = &[
    (
        "Ranks",
        WORKED_OUT,
        "Minion, Grunt, Specialist, Champion and Boss have 5, 8, 11, 14 and 17 Trait points, plus their level. They add 1, 1½, 2, 2½ and 3 Tiers to Attacks, Defenses, Damage and Healing, and one Tier to Speed. The Boss is from a single sheet.",
    ),
    (
        "An NPC's Hit Points",
        WORKED_OUT,
        "A Minion falls to one hit. A Grunt has half the usual, a Champion twice, and a Boss three times.",
    ),
    (
        "A new NPC",
        RULING,
        "Its Archetype's Trait takes half the points, rounded up, and the other two split the rest. It has no trained skill.",
    ),
    ("Equal Reactions", RULING, "Whoever rolled first goes first, unless the GM moves them."),
];

const ARCADE: Entries = &[
    (
        "Health, mana and defence scores",
        NOT_FOUND,
        "The chapters that set them could not be read, so you type them in. A table may name the defence scores.",
    ),
    (
        "Turn order",
        PUBLISHED,
        "The author's blog says that it is not rolled. Agree on it with your Narrator.",
    ),
    (
        "Down",
        RULING,
        "Health stops at 0, where the sheet says Down. What follows, and what a rest gives back, is the Narrator's to say.",
    ),
    (
        "Spells",
        RULING,
        "A spell is kept like a weapon that counts as its skill. If you give it a mana cost, rolling it spends that, so you need a maximum mana to cast it.",
    ),
    (
        "Feats and items",
        RULING,
        "You choose the rolls that each changes, and all that are switched on add up.",
    ),
];
