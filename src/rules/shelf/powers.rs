//! The shelf of Powers. A Generalist adds nothing to damage, and so has larger dice.

use super::power::{Leaves, SuggestedPower as Power};
use crate::rules::{
    atomic::{
        Archetype::{Combatant, Generalist, Mystic},
        Condition::Disadvantage,
        Growth::{EveryLevel, EverySecondLevel},
        Recharge::{AtWill, Battle, Real, Turn},
    },
    condition::HitDuration::{Rounds, TheirNextTurn},
};

#[rustfmt::skip]
pub const ALL: &[Power] = &[
    Power::new("Haymaker", Combatant, Battle, "One huge swing, with all your weight behind it.")
        .deals(10, EveryLevel).on_hit(Leaves::Tag("Prone"), TheirNextTurn),
    Power::new("Sweep", Combatant, Battle, "A wide arc catches everyone around you.")
        .deals(6, EverySecondLevel).targets(3),
    Power::new("One-two", Combatant, AtWill, "A quick blow for each of two foes.")
        .deals(4, EverySecondLevel).targets(2),
    Power::new("Charge", Combatant, Battle, "Run straight at a foe and slam into them.")
        .deals(8, EveryLevel).range(4),
    Power::new("Aimed shot", Combatant, Battle, "Breathe out, hold still, and fire.")
        .deals(8, EveryLevel).range(10),
    Power::new("Volley", Combatant, Battle, "Fill the air with arrows, bullets or bolts.")
        .deals(6, EverySecondLevel).range(6).targets(3),
    Power::new("Grenade", Combatant, Real, "Throw it, and get your head down.")
        .deals(8, EveryLevel).range(5).targets(4),
    Power::new("Takedown", Combatant, Battle, "Grab, twist, and put them on the floor.")
        .deals(8, EveryLevel).on_hit(Leaves::Tag("Prone"), Rounds(1)),
    Power::new("Knockout", Combatant, Real, "The blow that you save for the worst of them.")
        .deals(12, EveryLevel),
    Power::new("Hydraulic punch", Combatant, Battle, "Pistons do what muscle never could.")
        .deals(10, EveryLevel),
    Power::new("Second wind", Generalist, Battle, "Grit your teeth and get back in the fight.")
        .heals(8, EveryLevel).range(0),
    Power::new("Get behind me", Combatant, Battle, "An ally has Cover while you stand beside them."),
    Power::new("Break it down", Combatant, Turn, "Force a door, a gate or a thin wall in one go."),

    Power::new("Fire bolt", Mystic, AtWill, "A dart of flame from your fingertip.")
        .deals(6, EverySecondLevel).range(6),
    Power::new("Chain lightning", Mystic, Battle, "It leaps from one foe to the next.")
        .deals(6, EverySecondLevel).range(6).targets(3),
    Power::new("Frost lance", Mystic, Battle, "A spear of ice, there and then gone.")
        .deals(10, EveryLevel).range(5).on_hit(Leaves::Tag("Slowed"), Rounds(1)),
    Power::new("Firestorm", Mystic, Real, "Everything over there is now on fire.")
        .deals(8, EveryLevel).range(8).targets(4),
    Power::new("Searing light", Mystic, Battle, "A beam too bright for the wicked to bear.")
        .deals(10, EveryLevel).range(5),
    Power::new("Flash bomb", Mystic, Battle, "Your own recipe. It mostly goes off on time.")
        .deals(6, EverySecondLevel).range(4).targets(3).on_hit(Leaves::Condition(Disadvantage), Rounds(1)),
    Power::new("Sentry", Mystic, Battle, "A little machine unfolds, aims and fires.")
        .deals(8, EveryLevel).range(6),
    Power::new("Mind spike", Mystic, Battle, "A headache, delivered all at once.")
        .deals(10, EveryLevel).range(4),
    Power::new("Overload", Mystic, Battle, "Turn their own gear against them.")
        .deals(8, EveryLevel).range(8).on_hit(Leaves::Tag("Jammed"), Rounds(1)),
    Power::new("Poltergeist", Mystic, Battle, "The furniture takes your side.")
        .deals(6, EverySecondLevel).range(5).targets(3),
    Power::new("Sedative dart", Mystic, Battle, "The dose is a little generous.")
        .deals(10, EveryLevel).range(3).on_hit(Leaves::Condition(Disadvantage), Rounds(2)),
    Power::new("Healing touch", Mystic, Battle, "Wounds close under your hand.")
        .heals(8, EveryLevel),
    Power::new("Field surgery", Mystic, Battle, "Steady hands, and no time for manners.")
        .heals(8, EveryLevel),
    Power::new("Quick fix", Mystic, Battle, "Tape and a splint. It will hold for now.")
        .heals(6, EveryLevel).range(3),
    Power::new("Circle of care", Mystic, Real, "Everyone near you breathes easier.")
        .heals(8, EverySecondLevel).range(3).targets(4),
    Power::new("Force field", Mystic, Battle, "An ally has Major cover until your next turn.")
        .range(5),
    Power::new("Read the traces", Mystic, Turn, "Ask the GM one thing about who was here last."),
    Power::new("Back door", Mystic, Turn, "Take over one lock, camera or machine for a moment.")
        .range(8),

    Power::new("Cheap shot", Generalist, AtWill, "Hit them while they look the other way.")
        .deals(12, EverySecondLevel),
    Power::new("Cutting word", Generalist, AtWill, "You know just what will hurt the most.")
        .deals(10, EverySecondLevel).range(5),
    Power::new("Quick draw", Generalist, AtWill, "Fire from the hip before they have blinked.")
        .deals(10, EverySecondLevel).range(6),
    Power::new("Thorn whip", Generalist, AtWill, "A briar lashes out from the ground.")
        .deals(10, EverySecondLevel).range(3),
    Power::new("Weak spot", Generalist, Battle, "You have watched long enough to know where.")
        .deals(12, EveryLevel).range(4).on_hit(Leaves::Condition(Disadvantage), Rounds(1)),
    Power::new("Backstab", Generalist, Battle, "They never knew that you were there.")
        .deals(12, EveryLevel),
    Power::new("Daring stunt", Generalist, Battle, "Reckless, showy, and hard on bystanders.")
        .deals(12, EverySecondLevel).range(4).targets(3),
    Power::new("Call the pack", Generalist, Real, "Teeth and wings answer from all around.")
        .deals(10, EveryLevel).range(6).targets(3),
    Power::new("Patch up", Generalist, Battle, "A bandage, a sip of something, a pat on the back.")
        .heals(8, EveryLevel),
    Power::new("Rally", Generalist, Battle, "A few words put your friends back on their feet.")
        .heals(6, EverySecondLevel).range(5).targets(3),
    Power::new("Vanish", Generalist, Turn, "Slip out of sight, if there is anywhere to hide.")
        .range(0),
    Power::new("Distraction", Generalist, Battle, "An ally has Tactical Advantage on their next attack.")
        .range(5),
    Power::new("Hunch", Generalist, Turn, "Ask the GM whether someone is hiding something.")
        .range(3),
];
