//! The ready-made Atomic concepts. All that they name is on a shelf.

use super::{
    Skill::{Athletics, Crafting, Nature, Perception, Religion, Scholar, Social, Subterfuge},
    Style,
    concept::Concept,
};
use crate::rules::{
    genre::Genre::{Fantasy, PresentDay, ScienceFiction},
    look::{Colour, ConceptCard, Emblem},
    outfit::Outfit,
};

#[rustfmt::skip]
pub const CONCEPTS: &[Concept] = &[
    Concept {
        card: ConceptCard::new("Burglar", Fantasy, Emblem::Key, Colour::Violet, "Locks, shadows and rooftops"),
        style: Style::Neutral, traits: [4, 2, 6], skills: [Subterfuge, Athletics, Perception, Social],
        basic_attacks: ["Dagger", "Blinding dust"], crafting_type: "",
        outfit: Outfit {
            powers: &["Cheap shot", "Backstab", "Vanish"],
            feats: &["Light-footed", "Killer instinct", "Climber"],
            gear: &["Lockpicks", "Rope", "Smoke bomb", "Coins"],
            goal: "Steal back the one thing that was ever really mine.",
        },
    },
    Concept {
        card: ConceptCard::new("Envoy", Fantasy, Emblem::Masks, Colour::Rose, "Talks the way in, and out"),
        style: Style::Neutral, traits: [3, 3, 6], skills: [Social, Perception, Subterfuge, Scholar],
        basic_attacks: ["Rapier", "Withering look"], crafting_type: "",
        outfit: Outfit {
            powers: &["Cutting word", "Rally", "Distraction"],
            feats: &["Silver tongue", "Killer instinct", "Inspiring"],
            gear: &["Fine clothes", "Letter of introduction", "Coins"],
            goal: "Stop a war that my own mistake is about to start.",
        },
    },
    Concept {
        card: ConceptCard::new("Sage", Fantasy, Emblem::Book, Colour::Blue, "Has read about this"),
        style: Style::Aggressor, traits: [3, 6, 3], skills: [Scholar, Religion, Perception, Crafting],
        basic_attacks: ["Staff", "Arcane dart"], crafting_type: "",
        outfit: Outfit {
            powers: &["Frost lance", "Chain lightning", "Read the traces"],
            feats: &["Bookworm", "Focused mind", "Occultist"],
            gear: &["Old tome", "Lantern", "Chalk", "Coins"],
            goal: "Find the last chapter, which someone cut out of every copy.",
        },
    },
    Concept {
        card: ConceptCard::new("Warden", Fantasy, Emblem::Leaf, Colour::Green, "At home far from roads"),
        style: Style::Protector, traits: [4, 2, 6], skills: [Nature, Perception, Athletics, Crafting],
        basic_attacks: ["Spear", "Stinging swarm"], crafting_type: "",
        outfit: Outfit {
            powers: &["Thorn whip", "Call the pack", "Patch up"],
            feats: &["Tracker", "Killer instinct", "Tough"],
            gear: &["Hunting kit", "Herb pouch", "Bedroll", "Rations"],
            goal: "Learn what is driving the animals out of the deep woods.",
        },
    },
    Concept {
        card: ConceptCard::new("Bruiser", Fantasy, Emblem::Axe, Colour::Orange, "Goes through the wall"),
        style: Style::Aggressor, traits: [6, 3, 3], skills: [Athletics, Nature, Social, Perception],
        basic_attacks: ["Axe", "War cry"], crafting_type: "",
        outfit: Outfit {
            powers: &["Haymaker", "Sweep", "Second wind"],
            feats: &["Heavy hitter", "Weapon master", "Strong back"],
            gear: &["Armor", "Crowbar", "Rations", "Coins"],
            goal: "Earn enough to buy back the family farm.",
        },
    },
    Concept {
        card: ConceptCard::new("Tinker", Fantasy, Emblem::Flask, Colour::Gold, "Can build it, or mend it"),
        style: Style::Neutral, traits: [3, 6, 3], skills: [Crafting, Scholar, Subterfuge, Perception],
        basic_attacks: ["Wrench", "Spark gun"], crafting_type: "Weapons",
        outfit: Outfit {
            powers: &["Sentry", "Flash bomb", "Quick fix"],
            feats: &["Weaponsmith", "Focused mind", "Safecracker"],
            gear: &["Toolkit", "Lantern", "Notebook", "Coins"],
            goal: "Finish the machine that my teacher was exiled for starting.",
        },
    },
    Concept {
        card: ConceptCard::new("Pilgrim", Fantasy, Emblem::Flame, Colour::Teal, "Keeps the faith for all"),
        style: Style::Protector, traits: [3, 6, 3], skills: [Religion, Social, Scholar, Nature],
        basic_attacks: ["Walking stick", "Holy flame"], crafting_type: "",
        outfit: Outfit {
            powers: &["Searing light", "Healing touch", "Circle of care"],
            feats: &["Gifted healer", "Focused mind", "Devout"],
            gear: &["Holy symbol", "Bedroll", "Waterskin", "Rations"],
            goal: "Carry this flame to a shrine that is on no map.",
        },
    },
    Concept {
        card: ConceptCard::new("Sleuth", Fantasy, Emblem::Eye, Colour::Slate, "Misses nothing"),
        style: Style::Neutral, traits: [2, 4, 6], skills: [Perception, Scholar, Social, Subterfuge],
        basic_attacks: ["Sword cane", "Piercing question"], crafting_type: "",
        outfit: Outfit {
            powers: &["Cutting word", "Weak spot", "Hunch"],
            feats: &["Sharp eyes", "Killer instinct", "Codebreaker"],
            gear: &["Magnifying glass", "Notebook", "Lantern", "Coins"],
            goal: "Prove that the wrong person was hanged.",
        },
    },

    Concept {
        card: ConceptCard::new("Pilot", ScienceFiction, Emblem::Rocket, Colour::Blue, "Has never crashed, technically"),
        style: Style::Aggressor, traits: [3, 3, 6], skills: [Perception, Scholar, Athletics, Social],
        basic_attacks: ["Sidearm", "Flare"], crafting_type: "",
        outfit: Outfit {
            powers: &["Quick draw", "Daring stunt", "Rally"],
            feats: &["Quick reflexes", "Killer instinct", "Never lost"],
            gear: &["Scanner", "Vacuum suit", "Comlink", "Credits"],
            goal: "Win my ship back from the one who cheated me out of it.",
        },
    },
    Concept {
        card: ConceptCard::new("Trooper", ScienceFiction, Emblem::Crosshair, Colour::Green, "First off the dropship"),
        style: Style::Aggressor, traits: [6, 3, 3], skills: [Athletics, Perception, Nature, Social],
        basic_attacks: ["Pulse rifle", "Stun round"], crafting_type: "",
        outfit: Outfit {
            powers: &["Aimed shot", "Volley", "Grenade"],
            feats: &["Weapon master", "Tough", "Heavy hitter"],
            gear: &["Armor", "Power cell", "Rations", "Comlink"],
            goal: "Find out who gave the order that cost me my squad.",
        },
    },
    Concept {
        card: ConceptCard::new("Hacker", ScienceFiction, Emblem::Chip, Colour::Violet, "Is already in the system"),
        style: Style::Aggressor, traits: [2, 6, 4], skills: [Subterfuge, Scholar, Perception, Crafting],
        basic_attacks: ["Shock glove", "Feedback"], crafting_type: "",
        outfit: Outfit {
            powers: &["Overload", "Chain lightning", "Back door"],
            feats: &["Codebreaker", "Focused mind", "Safecracker"],
            gear: &["Hacking deck", "Power cell", "Comlink", "Credits"],
            goal: "Open the file that has my name on it.",
        },
    },
    Concept {
        card: ConceptCard::new("Medic", ScienceFiction, Emblem::Syringe, Colour::Teal, "Nobody dies on this shift"),
        style: Style::Protector, traits: [3, 6, 3], skills: [Scholar, Perception, Social, Nature],
        basic_attacks: ["Laser scalpel", "Stunner"], crafting_type: "",
        outfit: Outfit {
            powers: &["Sedative dart", "Field surgery", "Circle of care"],
            feats: &["Gifted healer", "Focused mind", "Iron will"],
            gear: &["Medkit", "Scanner", "Antidote", "Credits"],
            goal: "Find a cure for the colony that I had to leave.",
        },
    },
    Concept {
        card: ConceptCard::new("Android", ScienceFiction, Emblem::Robot, Colour::Slate, "Is learning to tell jokes"),
        style: Style::Protector, traits: [6, 4, 2], skills: [Athletics, Scholar, Perception, Crafting],
        basic_attacks: ["Steel fist", "Sonic pulse"], crafting_type: "",
        outfit: Outfit {
            powers: &["Hydraulic punch", "Sweep", "Get behind me"],
            feats: &["Tough", "Weapon master", "Perfect memory"],
            gear: &["Scanner", "Power cell", "Duct tape"],
            goal: "Meet my maker, and ask what I was for.",
        },
    },
    Concept {
        card: ConceptCard::new("Smuggler", ScienceFiction, Emblem::Planet, Colour::Orange, "Has nothing to declare"),
        style: Style::Neutral, traits: [4, 2, 6], skills: [Social, Subterfuge, Perception, Athletics],
        basic_attacks: ["Hidden blaster", "Bluff"], crafting_type: "",
        outfit: Outfit {
            powers: &["Quick draw", "Weak spot", "Vanish"],
            feats: &["Poker face", "Killer instinct", "Old friends"],
            gear: &["Disguise kit", "Lucky charm", "Comlink", "Credits"],
            goal: "Pay off the debt before they find out what I dumped.",
        },
    },
    Concept {
        card: ConceptCard::new("Psychic", ScienceFiction, Emblem::Brain, Colour::Rose, "Knew that you would say that"),
        style: Style::Aggressor, traits: [2, 6, 4], skills: [Perception, Religion, Social, Scholar],
        basic_attacks: ["Baton", "Psychic jab"], crafting_type: "",
        outfit: Outfit {
            powers: &["Mind spike", "Poltergeist", "Force field"],
            feats: &["Raw power", "Focused mind", "Iron will"],
            gear: &["Dark cloak", "Notebook", "Credits"],
            goal: "Get the other children out of the institute.",
        },
    },
    Concept {
        card: ConceptCard::new("Engineer", ScienceFiction, Emblem::Atom, Colour::Gold, "Needs an hour, takes a minute"),
        style: Style::Neutral, traits: [3, 6, 3], skills: [Crafting, Scholar, Perception, Athletics],
        basic_attacks: ["Spanner", "Plasma cutter"], crafting_type: "Armor",
        outfit: Outfit {
            powers: &["Sentry", "Quick fix", "Force field"],
            feats: &["Armorer", "Focused mind", "Bookworm"],
            gear: &["Toolkit", "Duct tape", "Vacuum suit", "Power cell"],
            goal: "Show that the reactor failure was sabotage.",
        },
    },

    Concept {
        card: ConceptCard::new("Detective", PresentDay, Emblem::Fingerprint, Colour::Slate, "Has just one more question"),
        style: Style::Neutral, traits: [3, 3, 6], skills: [Perception, Social, Scholar, Subterfuge],
        basic_attacks: ["Revolver", "Hard stare"], crafting_type: "",
        outfit: Outfit {
            powers: &["Quick draw", "Weak spot", "Hunch"],
            feats: &["Sharp eyes", "Killer instinct", "Streetwise"],
            gear: &["Badge", "Handcuffs", "Notebook", "Phone"],
            goal: "Close the case that I was ordered to drop.",
        },
    },
    Concept {
        card: ConceptCard::new("Bodyguard", PresentDay, Emblem::Glasses, Colour::Blue, "Stands between you and it"),
        style: Style::Protector, traits: [6, 2, 4], skills: [Perception, Athletics, Social, Subterfuge],
        basic_attacks: ["Pistol", "Warning shout"], crafting_type: "",
        outfit: Outfit {
            powers: &["Takedown", "One-two", "Get behind me"],
            feats: &["Quick reflexes", "Weapon master", "Tough"],
            gear: &["Ballistic vest", "Flashlight", "Phone", "Cash"],
            goal: "Never lose another client.",
        },
    },
    Concept {
        card: ConceptCard::new("Paramedic", PresentDay, Emblem::Stethoscope, Colour::Teal, "Runs toward the sirens"),
        style: Style::Protector, traits: [3, 6, 3], skills: [Scholar, Athletics, Perception, Social],
        basic_attacks: ["Oxygen tank", "Defibrillator"], crafting_type: "",
        outfit: Outfit {
            powers: &["Sedative dart", "Field surgery", "Quick fix"],
            feats: &["Gifted healer", "Focused mind", "Unshakable"],
            gear: &["Medkit", "Flashlight", "Phone", "Cash"],
            goal: "Find the patient who walked away from a fatal wound.",
        },
    },
    Concept {
        card: ConceptCard::new("Reporter", PresentDay, Emblem::Camera, Colour::Rose, "Won't take “no comment”"),
        style: Style::Neutral, traits: [2, 4, 6], skills: [Social, Perception, Subterfuge, Scholar],
        basic_attacks: ["Tripod", "Camera flash"], crafting_type: "",
        outfit: Outfit {
            powers: &["Cutting word", "Rally", "Hunch"],
            feats: &["Streetwise", "Killer instinct", "Old friends"],
            gear: &["Camera", "Notebook", "Phone", "Cash"],
            goal: "Print the story that my source vanished for.",
        },
    },
    Concept {
        card: ConceptCard::new("Mechanic", PresentDay, Emblem::Wrench, Colour::Gold, "Can hear what is wrong with it"),
        style: Style::Neutral, traits: [6, 4, 2], skills: [Crafting, Athletics, Scholar, Perception],
        basic_attacks: ["Pipe wrench", "Blowtorch"], crafting_type: "Other Items",
        outfit: Outfit {
            powers: &["Haymaker", "Quick fix", "Break it down"],
            feats: &["Maker of Other Items", "Weapon master", "Strong back"],
            gear: &["Toolkit", "Duct tape", "Car keys", "Cash"],
            goal: "Work out what that thing in the customer's trunk was.",
        },
    },
    Concept {
        card: ConceptCard::new("Driver", PresentDay, Emblem::Car, Colour::Orange, "Keeps the engine running"),
        style: Style::Aggressor, traits: [4, 2, 6], skills: [Perception, Subterfuge, Athletics, Crafting],
        basic_attacks: ["Tire iron", "High beams"], crafting_type: "",
        outfit: Outfit {
            powers: &["Cheap shot", "Daring stunt", "Second wind"],
            feats: &["Quick reflexes", "Killer instinct", "Never lost"],
            gear: &["Crowbar", "Car keys", "Phone", "Cash"],
            goal: "One last job, and then drive my sister far from here.",
        },
    },
    Concept {
        card: ConceptCard::new("Medium", PresentDay, Emblem::Ghost, Colour::Violet, "Is never quite alone"),
        style: Style::Aggressor, traits: [2, 6, 4], skills: [Religion, Perception, Social, Scholar],
        basic_attacks: ["Iron poker", "Cold touch"], crafting_type: "",
        outfit: Outfit {
            powers: &["Mind spike", "Poltergeist", "Read the traces"],
            feats: &["Ghost whisperer", "Focused mind", "Iron will"],
            gear: &["Bone charms", "Chalk", "Mirror", "Phone"],
            goal: "Learn the name of the ghost who has followed me since school.",
        },
    },
    Concept {
        card: ConceptCard::new("Boxer", PresentDay, Emblem::Dumbbell, Colour::Green, "Always gets up at nine"),
        style: Style::Aggressor, traits: [6, 2, 4], skills: [Athletics, Social, Perception, Subterfuge],
        basic_attacks: ["Jab", "Trash talk"], crafting_type: "",
        outfit: Outfit {
            powers: &["One-two", "Knockout", "Second wind"],
            feats: &["Heavy hitter", "Weapon master", "Hard to hit"],
            gear: &["Swift boots", "Lucky charm", "Phone", "Cash"],
            goal: "Get a rematch of the fight that I was paid to lose.",
        },
    },
];
