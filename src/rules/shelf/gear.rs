//! The shelf of gear. Arcade is a fantasy game, and so is offered nothing modern.

use super::extra::SuggestedExtra as Gear;
use crate::rules::atomic::{Skill, Stat};

#[rustfmt::skip]
pub const ALL: &[Gear] = &[
    Gear::new("Coins", "Gold, enough for a bed and a meal or two.").quantity(15),
    Gear::new("Rope", "Fifteen metres, hardly frayed."),
    Gear::new("Rations", "A day's food each.").quantity(5),
    Gear::new("Torch", "Burns for about an hour.").quantity(3),
    Gear::new("Lantern", "With a shutter to hide its light."),
    Gear::new("Bedroll", "Warm, and nearly dry."),
    Gear::new("Waterskin", "Two days' worth, if you are careful."),
    Gear::new("Tinderbox", "Makes fire in all but a downpour."),
    Gear::new("Arrows", "You get most of them back.").quantity(20),
    Gear::new("Bolts", "Short, heavy and well made.").quantity(20),
    Gear::new("Healing potion", "Tastes of moss. Heals 2d4, if your GM agrees.").quantity(2),
    Gear::new("Antidote", "Good against most things that bite."),
    Gear::new("Chalk", "For marking the way back.").quantity(5),
    Gear::new("Mirror", "For looking round corners."),
    Gear::new("Smoke bomb", "Fills a room in a moment.").quantity(2),
    Gear::new("Notebook", "Half full, in a hand that only you can read."),
    Gear::new("Letter of introduction", "Opens one important door."),
    Gear::new("Lucky charm", "It has worked so far."),
    Gear::new("Sword", "Nicked, but sharp where it counts.").atomic_only(),
    Gear::new("Bow", "Yew, with a spare string.").atomic_only(),
    Gear::new("Pistol", "Clean, oiled and loaded.").atomic_only(),
    Gear::new("Lockpicks", "Rolled in felt, so that they never clink.")
        .skill(Skill::Subterfuge).arcade_skill("Infiltration"),
    Gear::new("Dark cloak", "The colour of an alley at night.")
        .skill(Skill::Subterfuge).arcade_skill("Stealth"),
    Gear::new("Disguise kit", "Three noses and a choice of beards.")
        .skill(Skill::Subterfuge).arcade_skill("Stealth"),
    Gear::new("Climbing gear", "A hook, spikes and a harness.")
        .skill(Skill::Athletics).arcade_skill("Athletics"),
    Gear::new("Crowbar", "The other kind of key.")
        .skill(Skill::Athletics).arcade_skill("Brawn"),
    Gear::new("Spyglass", "Brings the horizon close.")
        .skill(Skill::Perception).arcade_skill("Navigation"),
    Gear::new("Magnifying glass", "Nothing is too small to matter.")
        .skill(Skill::Perception).arcade_skill("Investigation"),
    Gear::new("Fine clothes", "People assume that you were invited.")
        .skill(Skill::Social).arcade_skill("Culture (noble)"),
    Gear::new("Lute", "Scratched, loved, and in tune.")
        .skill(Skill::Social).arcade_skill("Instrument (vocal)"),
    Gear::new("Old tome", "The margins are the best part.")
        .skill(Skill::Scholar).arcade_skill("Arcana"),
    Gear::new("Holy symbol", "Worn smooth by your thumb.")
        .skill(Skill::Religion).arcade_skill("Religion"),
    Gear::new("Bone charms", "They rattle when the dead are near.")
        .skill(Skill::Religion).arcade_skill("Divination"),
    Gear::new("Hunting kit", "Snares, hooks and a skinning knife.")
        .skill(Skill::Nature).arcade_skill("Survival"),
    Gear::new("Map and compass", "The map is mostly right.")
        .skill(Skill::Nature).arcade_skill("Navigation"),
    Gear::new("Toolkit", "A tool for everything, somewhere in there.")
        .skill(Skill::Crafting).arcade_skill("Engineering"),
    Gear::new("Healer's bag", "Bandages, needles and salves.")
        .stat(Stat::MysticHealing).arcade_skill("Medicine"),
    Gear::new("Herb pouch", "Something for every ache.")
        .stat(Stat::GeneralistHealing).arcade_skill("Nature"),
    Gear::new("Masterwork weapon", "It sits in your hand as if it grew there.")
        .stat(Stat::BodyAttack).arcade_attacks(),
    Gear::new("Rune staff", "It hums before a storm.")
        .stat(Stat::MindAttack).arcade_skill("Evocation"),
    Gear::new("Armor", "Every dent has a story.").stat(Stat::BodyDefense),
    Gear::new("Shield", "Your colours are flaking off it.").stat(Stat::BodyDefense),
    Gear::new("Swift boots", "The road seems shorter in them.")
        .stat(Stat::Speed).arcade_skill("Acrobatics"),

    Gear::new("Cash", "Small notes, in a rubber band.").quantity(200).atomic_only(),
    Gear::new("Credits", "Good at any port that asks no questions.").quantity(200).atomic_only(),
    Gear::new("Phone", "The battery is always low.").atomic_only(),
    Gear::new("Comlink", "Reaches orbit, on a clear day.").atomic_only(),
    Gear::new("Flashlight", "Heavy enough to settle an argument.").atomic_only(),
    Gear::new("Handcuffs", "You have the key somewhere.").atomic_only(),
    Gear::new("Duct tape", "Holds the world together.").quantity(2).atomic_only(),
    Gear::new("Power cell", "Runs a tool or a weapon for a day.").quantity(3).atomic_only(),
    Gear::new("Vacuum suit", "Six hours of air, and one patch.").atomic_only(),
    Gear::new("Car keys", "The car is older than you, and faster.").atomic_only(),
    Gear::new("Camera", "The long lens sees what you missed.").skill(Skill::Perception).atomic_only(),
    Gear::new("Scanner", "It beeps at things worth knowing.").skill(Skill::Perception).atomic_only(),
    Gear::new("Badge", "Shown quickly, it opens most doors.").skill(Skill::Social).atomic_only(),
    Gear::new("Hacking deck", "Home-built, and covered in stickers.").skill(Skill::Subterfuge).atomic_only(),
    Gear::new("Medkit", "Everything short of a hospital.").stat(Stat::MysticHealing).atomic_only(),
    Gear::new("Ballistic vest", "Hot, heavy and worth it.").stat(Stat::BodyDefense).atomic_only(),
    Gear::new("Targeting visor", "Draws a box round whatever moves.").stat(Stat::Attacks).atomic_only(),
];
