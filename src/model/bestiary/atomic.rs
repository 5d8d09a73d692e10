//! Our monsters for Atomic. Their numbers follow from the book's ranks, and their Powers grow with level.

use super::Entry;
use crate::{
    model::Character,
    rules::{
        atomic::{
            Archetype::{self, Combatant, Generalist, Mystic},
            BasicAttacks, Power,
            Rank::{self, Boss, Champion, Grunt, Minion, Specialist},
            Settings, Sheet,
            Style::{self, Aggressor, Neutral, Protector},
        },
        game::{self, Game},
        id::Id,
        look::Emblem::{self, *},
        shelf::{Shelf, Suggestion},
    },
};

struct AtomicMonster {
    entry: Entry,
    build: (Rank, Archetype, Style),
    basic_attack: &'static str,
    /// Each by its own name, and by that of the Power on our shelf whose numbers it has.
    powers: &'static [(&'static str, &'static str)],
}

const fn monster(
    (name, emblem, tags): (&'static str, Emblem, &'static str),
    build: (Rank, Archetype, Style),
    basic_attack: &'static str,
    powers: &'static [(&'static str, &'static str)],
    notes: &'static str,
) -> AtomicMonster {
    AtomicMonster { entry: Entry { name, emblem, tags, notes }, build, basic_attack, powers }
}

#[rustfmt::skip]
const ALL: &[AtomicMonster] = &[
    monster(("Goblin", Skull, "fantasy, raider"), (Minion, Combatant, Aggressor), "Rusty knife", &[],
        "Brave in a crowd. Runs once half of its band is down."),
    monster(("Skeleton", Skull, "fantasy, undead"), (Minion, Combatant, Protector), "Notched sword", &[],
        "Follows its last order to the letter."),
    monster(("Wolf", Paw, "fantasy, beast"), (Grunt, Combatant, Aggressor), "Bite", &[("Drag down", "Takedown")],
        "Circles, and goes for whoever stands alone."),
    monster(("Bandit", Bow, "fantasy, raider"), (Grunt, Combatant, Neutral), "Cudgel", &[("Arrow", "Aimed shot")],
        "Wants your purse, and will bargain for their life."),
    monster(("Cultist", Moon, "fantasy, present day, caster"), (Grunt, Mystic, Aggressor), "Muttered curse", &[("Blood rite", "Healing touch")],
        "Keeps the leader standing, whatever it costs."),
    monster(("Hedge witch", Wand, "fantasy, caster"), (Specialist, Mystic, Aggressor), "Hex", &[("Witchfire", "Fire bolt"), ("Blinding dust", "Flash bomb")],
        "Opens with the dust, and stays behind cover."),
    monster(("Ogre", Hammer, "fantasy, brute"), (Champion, Combatant, Aggressor), "Tree trunk", &[("Overhead smash", "Haymaker"), ("Wide swing", "Sweep")],
        "Hits whoever hurt it last. Easily tempted with food."),
    monster(("Young dragon", Flame, "fantasy, beast"), (Boss, Combatant, Aggressor), "Claws", &[("Fire breath", "Grenade"), ("Tail lash", "Sweep")],
        "Vain enough to talk first. Flies off when badly hurt, and remembers."),
    monster(("Scrap drone", Robot, "science fiction, machine"), (Minion, Combatant, Neutral), "Cutting torch", &[],
        "Takes apart anything that holds still."),
    monster(("Hull crawler", Paw, "science fiction, beast"), (Minion, Combatant, Aggressor), "Mandibles", &[],
        "Comes out of the vents, toward warmth."),
    monster(("Enforcer", Shield, "science fiction, guard"), (Grunt, Combatant, Protector), "Shock baton", &[("Pin down", "Takedown")],
        "Holds the door, and calls for help in the second round."),
    monster(("Void pirate", Rocket, "science fiction, raider"), (Grunt, Combatant, Aggressor), "Boarding axe", &[("Scattergun", "Volley")],
        "Is after the cargo, and spares the pilot."),
    monster(("Sentry turret", Crosshair, "science fiction, machine"), (Grunt, Combatant, Protector), "Short burst", &[("Sweeping fire", "Volley")],
        "Can't move. Its cable leads to the switch."),
    monster(("Mind thief", Brain, "science fiction, caster"), (Specialist, Mystic, Aggressor), "Probe", &[("Tear a memory", "Mind spike"), ("Hurl debris", "Poltergeist")],
        "Knows one secret of each hero, and says it aloud."),
    monster(("War frame", Robot, "science fiction, machine, brute"), (Champion, Combatant, Protector), "Steel fist", &[("Piston blow", "Hydraulic punch"), ("Rocket pod", "Grenade")],
        "Slow to turn. Its pilot sits behind the chest plate."),
    monster(("Reactor wight", Atom, "science fiction, undead"), (Boss, Mystic, Aggressor), "Burning stare", &[("Arc", "Chain lightning"), ("Meltdown", "Firestorm")],
        "Was the chief engineer, and still guards the core."),
    monster(("Thug", Dumbbell, "present day, crime"), (Minion, Combatant, Aggressor), "Pipe", &[],
        "Is not paid enough for this."),
    monster(("Zombie", Skull, "present day, fantasy, undead"), (Minion, Combatant, Neutral), "Grab and bite", &[],
        "Walks toward the loudest noise."),
    monster(("Guard dog", Paw, "present day, beast, guard"), (Grunt, Combatant, Aggressor), "Bite", &[("Leap", "Charge")],
        "Barks first, which brings its handler."),
    monster(("Security guard", Key, "present day, guard"), (Grunt, Combatant, Protector), "Nightstick", &[("Tackle", "Takedown")],
        "Would rather raise the alarm than fight."),
    monster(("Sniper", Crosshair, "present day, science fiction, crime"), (Specialist, Combatant, Aggressor), "Sidearm", &[("Long shot", "Aimed shot"), ("Finishing shot", "Knockout")],
        "Starts hidden, and moves after each shot."),
    monster(("Rogue doctor", Syringe, "present day, crime, caster"), (Specialist, Mystic, Neutral), "Scalpel trick", &[("Needle", "Sedative dart"), ("Stimulant", "Field surgery")],
        "Wants the heroes alive."),
    monster(("Vengeful ghost", Ghost, "present day, fantasy, undead"), (Champion, Mystic, Protector), "Cold touch", &[("Flying furniture", "Poltergeist"), ("Grave chill", "Frost lance")],
        "Can't leave the house. Stops for anyone who knows its name."),
    monster(("Crime boss", Crown, "present day, crime"), (Boss, Generalist, Neutral), "Cane", &[("Hidden pistol", "Quick draw"), ("Get them!", "Call the pack")],
        "Makes an offer at the start of every round."),
];

fn power(&(name, like): &(&str, &str)) -> Option<Power> {
    let Suggestion::Power(model) = Shelf::Powers.named(Game::Atomic, like)? else { return None };
    Some(Power {
        id: Id::of_name(name),
        name: name.to_owned(),
        text: String::new(),
        ..model.power()
    })
}

pub fn all(level: i32) -> Vec<Character> {
    let character = |monster: &AtomicMonster| {
        let (rank, archetype, style) = monster.build;
        let mut sheet = Sheet::npc(Settings::default(), level, rank, archetype, style);
        let name = monster.basic_attack.to_owned();
        sheet.basic_attacks = match archetype {
            Mystic => BasicAttacks { mystic: name, ..BasicAttacks::default() },
            Combatant | Generalist => BasicAttacks { combatant: name, ..BasicAttacks::default() },
        };
        sheet.powers = monster.powers.iter().filter_map(power).collect();
        monster.entry.with(game::Sheet::Atomic(sheet))
    };
    ALL.iter().map(character).collect()
}
