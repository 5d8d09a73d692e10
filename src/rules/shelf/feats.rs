//! The shelf of Atomic's Specialties, which Arcade offers as feats.

use super::extra::SuggestedExtra as Feat;
use crate::rules::atomic::{Skill, Stat};

#[rustfmt::skip]
pub const ALL: &[Feat] = &[
    Feat::new("Light-footed", "Floorboards never give you away.")
        .skill(Skill::Subterfuge).arcade_skill("Stealth"),
    Feat::new("Nimble fingers", "What was theirs is now yours.")
        .skill(Skill::Subterfuge).arcade_skill("Sleight of Hand"),
    Feat::new("Safecracker", "You can hear a lock think.")
        .skill(Skill::Subterfuge).arcade_skill("Infiltration"),
    Feat::new("Poker face", "Nobody has ever read you right.")
        .skill(Skill::Subterfuge).arcade_skill("Gaming (playing cards)"),
    Feat::new("Climber", "A wall is only a steep floor.")
        .skill(Skill::Athletics).arcade_skill("Athletics"),
    Feat::new("Strong back", "You carry what takes two others.")
        .skill(Skill::Athletics).arcade_skill("Brawn"),
    Feat::new("Acrobat", "You always land on your feet.")
        .skill(Skill::Athletics).arcade_skill("Acrobatics"),
    Feat::new("Sharp eyes", "You notice what is out of place.")
        .skill(Skill::Perception).arcade_skill("Investigation"),
    Feat::new("Eye for value", "You can price anything at a glance.")
        .skill(Skill::Perception).arcade_skill("Appraisal"),
    Feat::new("Silver tongue", "People end up agreeing with you.")
        .skill(Skill::Social).arcade_skill("Enchantment"),
    Feat::new("Streetwise", "You know someone in every part of town.")
        .skill(Skill::Social).arcade_skill("Culture (urban)"),
    Feat::new("Well-bred", "You know which fork, and whom to flatter.")
        .skill(Skill::Social).arcade_skill("Culture (noble)"),
    Feat::new("Showstopper", "A room goes quiet when you begin.")
        .skill(Skill::Social).arcade_skill("Instrument (vocal)"),
    Feat::new("Bookworm", "You read about this once.")
        .skill(Skill::Scholar).arcade_skill("History"),
    Feat::new("Codebreaker", "Every cipher has a lazy moment.")
        .skill(Skill::Scholar).arcade_skill("Linguistics"),
    Feat::new("Occultist", "You know the names best left unsaid.")
        .skill(Skill::Religion).arcade_skill("Arcana"),
    Feat::new("Devout", "Your faith has never once let go.")
        .skill(Skill::Religion).arcade_skill("Religion"),
    Feat::new("Ghost whisperer", "The dead find you easy to talk to.")
        .skill(Skill::Religion).arcade_skill("Necromancy"),
    Feat::new("Tracker", "A bent twig tells you the whole story.")
        .skill(Skill::Nature).arcade_skill("Survival"),
    Feat::new("Beast friend", "Animals trust you before people do.")
        .skill(Skill::Nature).arcade_skill("Animal Handling"),
    Feat::new("Never lost", "You always know the way home.")
        .skill(Skill::Nature).arcade_skill("Navigation"),
    Feat::new("Weaponsmith", "You make weapons, and mend them.")
        .skill(Skill::Crafting).arcade_skill("Professional (smith)"),
    Feat::new("Armorer", "You make armor, and beat out its dents.")
        .skill(Skill::Crafting).arcade_skill("Professional (leatherworker)"),
    Feat::new("Potion brewer", "You make potions that seldom explode.")
        .skill(Skill::Crafting).arcade_skill("Professional (alchemist)"),
    Feat::new("Misc Magic crafter", "You put small magics into rings and charms.")
        .skill(Skill::Crafting).atomic_only(),
    Feat::new("Maker of Other Items", "You make tools, parts and contraptions.")
        .skill(Skill::Crafting).atomic_only(),
    Feat::new("Weapon master", "Years of drill, every single morning.")
        .stat(Stat::BodyAttack).arcade_attacks(),
    Feat::new("Focused mind", "Nothing breaks your concentration.")
        .stat(Stat::MindAttack).arcade_skill("Evocation"),
    Feat::new("Killer instinct", "You feel the opening before you see it.")
        .stat(Stat::SpiritAttack).arcade_attacks(),
    Feat::new("Heavy hitter", "What you hit stays hit.")
        .stat(Stat::CombatantDamage).arcade_skill("Unarmed"),
    Feat::new("Raw power", "You have never learnt to hold back.")
        .stat(Stat::MysticDamage).arcade_skill("Psionics"),
    Feat::new("Gifted healer", "People mend faster in your care.")
        .stat(Stat::MysticHealing).arcade_skill("Medicine"),
    Feat::new("Inspiring", "Friends stand taller beside you.")
        .stat(Stat::GeneralistHealing).arcade_skill("Invocation"),
    Feat::new("Tough", "You have had worse.").stat(Stat::HitPoints).arcade_skill("Brawn"),
    Feat::new("Hard to hit", "You are never quite where they aimed.")
        .stat(Stat::BodyDefense).arcade_skill("Acrobatics"),
    Feat::new("Iron will", "Your mind is your own.")
        .stat(Stat::MindDefense).arcade_skill("Abjuration"),
    Feat::new("Unshakable", "Threats and taunts slide off you.").stat(Stat::SpiritDefense),
    Feat::new("Quick reflexes", "You are moving before the shout.")
        .stat(Stat::Reaction).arcade_skill("Sleight of Hand"),
    Feat::new("Fleet-footed", "Nobody has caught you yet.").stat(Stat::Speed).arcade_skill("Athletics"),
    Feat::new("Light sleeper", "Any strange sound wakes you at once."),
    Feat::new("Perfect memory", "Ask to be reminded of anything that you have seen."),
    Feat::new("Old friends", "In any town, someone owes you a favour."),
];
