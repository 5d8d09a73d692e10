//! The ready-made Arcade concepts. The published draft has no health, mana, defences or damage
//! dice, so those numbers are ours.

use super::{
    catalogue::{CHA, CON, DEX, INT, STR, WIS},
    concept::{
        Concept,
        StartingMove::{Healing, MindSpell, Spell, Weapon},
    },
};
use crate::rules::{
    genre::Genre::Fantasy,
    look::{Colour, ConceptCard, Emblem},
    outfit::Outfit,
};

#[rustfmt::skip]
pub const CONCEPTS: &[Concept] = &[
    Concept {
        card: ConceptCard::new("Knight", Fantasy, Emblem::Shield, Colour::Blue, "First through the door"),
        attributes: [STR, CON, CHA, WIS, DEX, INT],
        skills: ["Blades", "Athletics", "Brawn", "Animal Handling", "Culture (noble)"],
        health: 30, mana: None, defence: 19, will: 15,
        attacks: &[Weapon("longsword"), Weapon("dagger")],
        outfit: Outfit {
            powers: &[],
            feats: &["Well-bred"],
            gear: &["Armor", "Shield", "Rations", "Coins"],
            goal: "Win back the name that my father threw away.",
        },
    },
    Concept {
        card: ConceptCard::new("Thief", Fantasy, Emblem::Key, Colour::Violet, "Was never here"),
        attributes: [DEX, INT, CHA, WIS, CON, STR],
        skills: ["Stealth", "Infiltration", "Thrown Weapons", "Sleight of Hand", "Acrobatics"],
        health: 22, mana: None, defence: 17, will: 15,
        attacks: &[Weapon("dagger"), Weapon("dart")],
        outfit: Outfit {
            powers: &[],
            feats: &["Light-footed"],
            gear: &["Lockpicks", "Rope", "Smoke bomb", "Coins"],
            goal: "Rob the guild that raised me, and live.",
        },
    },
    Concept {
        card: ConceptCard::new("Ranger", Fantasy, Emblem::Bow, Colour::Green, "One arrow, one trail"),
        attributes: [DEX, WIS, CON, STR, INT, CHA],
        skills: ["Bows", "Survival", "Stealth", "Navigation", "Nature"],
        health: 25, mana: None, defence: 17, will: 16,
        attacks: &[Weapon("longbow"), Weapon("handaxe")],
        outfit: Outfit {
            powers: &[],
            feats: &["Never lost"],
            gear: &["Hunting kit", "Arrows", "Bedroll", "Rations"],
            goal: "Track down the beast that nobody else believes in.",
        },
    },
    Concept {
        card: ConceptCard::new("Wizard", Fantasy, Emblem::Wand, Colour::Teal, "Has a spell for that"),
        attributes: [INT, WIS, DEX, CON, CHA, STR],
        skills: ["Evocation", "Arcana", "Abjuration", "Investigation", "History"],
        health: 18, mana: Some(12), defence: 14, will: 19,
        attacks: &[
            Spell { name: "Spark", skill: "Evocation", dice: "1d6", mana: 0 },
            Spell { name: "Fireball", skill: "Evocation", dice: "3d6", mana: 4 },
            MindSpell { name: "Banish", skill: "Abjuration", dice: "2d6", mana: 2 },
        ],
        outfit: Outfit {
            powers: &[],
            feats: &["Bookworm"],
            gear: &["Old tome", "Chalk", "Lantern", "Coins"],
            goal: "Undo the spell that got me expelled.",
        },
    },
    Concept {
        card: ConceptCard::new("Healer", Fantasy, Emblem::Heart, Colour::Gold, "Brings everyone home"),
        attributes: [WIS, CHA, STR, CON, INT, DEX],
        skills: ["Medicine", "Invocation", "Blunt Weapons", "Religion", "Professional (herbalist)"],
        health: 24, mana: Some(10), defence: 16, will: 18,
        attacks: &[
            Weapon("mace"),
            Spell { name: "Smite", skill: "Invocation", dice: "2d6", mana: 2 },
            Healing { name: "Mend wounds", skill: "Invocation", dice: "2d6", mana: 2 },
        ],
        outfit: Outfit {
            powers: &[],
            feats: &["Devout"],
            gear: &["Healer's bag", "Healing potion", "Antidote", "Coins"],
            goal: "Find where the plague began, and end it there.",
        },
    },
    Concept {
        card: ConceptCard::new("Bard", Fantasy, Emblem::Music, Colour::Rose, "Knows a song about you"),
        attributes: [CHA, DEX, INT, CON, WIS, STR],
        skills: ["Instrument (vocal)", "Enchantment", "Crossbows", "History", "Culture (urban)"],
        health: 21, mana: Some(8), defence: 16, will: 17,
        attacks: &[
            Weapon("hand crossbow"),
            MindSpell { name: "Mocking verse", skill: "Enchantment", dice: "2d6", mana: 2 },
            Healing { name: "Soothing song", skill: "Enchantment", dice: "1d6", mana: 2 },
        ],
        outfit: Outfit {
            powers: &[],
            feats: &["Streetwise"],
            gear: &["Lute", "Bolts", "Notebook", "Coins"],
            goal: "See a legend happen, and be the first to sing it.",
        },
    },
    Concept {
        card: ConceptCard::new("Berserker", Fantasy, Emblem::Axe, Colour::Orange, "Subtle as an avalanche"),
        attributes: [STR, CON, DEX, WIS, CHA, INT],
        skills: ["Axes", "Brawn", "Athletics", "Survival", "Unarmed"],
        health: 34, mana: None, defence: 15, will: 14,
        attacks: &[Weapon("greataxe"), Weapon("handaxe")],
        outfit: Outfit {
            powers: &[],
            feats: &["Strong back"],
            gear: &["Climbing gear", "Waterskin", "Torch", "Rations"],
            goal: "Do a deed so great that my clan must take me back.",
        },
    },
    Concept {
        card: ConceptCard::new("Gravecaller", Fantasy, Emblem::Skull, Colour::Slate, "Has friends in low places"),
        attributes: [INT, WIS, CON, DEX, STR, CHA],
        skills: ["Necromancy", "Divination", "Medicine", "Religion", "Arcana"],
        health: 20, mana: Some(12), defence: 14, will: 19,
        attacks: &[
            Spell { name: "Grave chill", skill: "Necromancy", dice: "1d6", mana: 0 },
            MindSpell { name: "Wither", skill: "Necromancy", dice: "2d8", mana: 3 },
        ],
        outfit: Outfit {
            powers: &[],
            feats: &["Ghost whisperer"],
            gear: &["Bone charms", "Lantern", "Chalk", "Coins"],
            goal: "Keep the promise that I made to a dead king.",
        },
    },
];
