//! Our monsters for Arcade. The published draft has none, so every number here is ours.

use super::Entry;
use crate::{
    model::Character,
    rules::{
        arcade::{Defence, NpcBonus, Settings, Sheet, Weapon},
        game,
        id::Id,
        look::Emblem::{self, *},
    },
};

struct ArcadeMonster {
    entry: Entry,
    /// Health, Defence, Will, and the bonus to attacks.
    numbers: [i32; 4],
    attacks: &'static [Attack],
}

struct Attack {
    name: &'static str,
    damage: &'static str,
    meets_will: bool,
}

const fn blow(name: &'static str, damage: &'static str) -> Attack {
    Attack { name, damage, meets_will: false }
}

const fn spell(name: &'static str, damage: &'static str) -> Attack {
    Attack { name, damage, meets_will: true }
}

const fn monster(
    (name, emblem, tags): (&'static str, Emblem, &'static str),
    numbers: [i32; 4],
    attacks: &'static [Attack],
    notes: &'static str,
) -> ArcadeMonster {
    ArcadeMonster { entry: Entry { name, emblem, tags, notes }, numbers, attacks }
}

#[rustfmt::skip]
const ALL: &[ArcadeMonster] = &[
    monster(("Giant rat", Paw, "fantasy, beast"), [4, 11, 8, 3], &[blow("Bite", "1d4")], "Flees from fire."),
    monster(("Goblin", Skull, "fantasy, raider"), [7, 13, 9, 4], &[blow("Rusty knife", "1d6")], "Brave in a crowd. Runs once half of its band is down."),
    monster(("Skeleton", Skull, "fantasy, undead"), [10, 13, 14, 4], &[blow("Notched sword", "1d6+1")], "Follows its last order to the letter."),
    monster(("Wolf", Paw, "fantasy, beast"), [12, 13, 10, 5], &[blow("Bite", "2d4")], "Circles, and goes for whoever stands alone."),
    monster(("Bandit", Bow, "fantasy, raider"), [12, 13, 11, 4], &[blow("Cudgel", "1d6+2"), blow("Arrow", "1d8")], "Wants your purse, and will bargain for their life."),
    monster(("Cultist", Moon, "fantasy, present day, caster"), [10, 11, 14, 5], &[spell("Muttered curse", "1d8"), blow("Dagger", "1d4")], "Fights to the last for the leader."),
    monster(("Hedge witch", Wand, "fantasy, caster"), [24, 13, 17, 7], &[spell("Hex", "2d6+1"), blow("Witchfire", "2d6")], "Stays behind cover, and always has a way out."),
    monster(("Black knight", Sword, "fantasy, guard"), [38, 18, 14, 8], &[blow("Greatsword", "2d6+3")], "Offers single combat first."),
    monster(("Ogre", Hammer, "fantasy, brute"), [55, 12, 9, 7], &[blow("Tree trunk", "2d8+4")], "Hits whoever hurt it last. Easily tempted with food."),
    monster(("Young dragon", Flame, "fantasy, beast"), [110, 18, 17, 10], &[blow("Claws", "3d8+4"), spell("Dreadful roar", "3d6")], "Vain enough to talk first. Flies off when badly hurt, and remembers."),
    monster(("Scrap drone", Robot, "science fiction, machine"), [5, 12, 16, 3], &[blow("Cutting torch", "1d6")], "Takes apart anything that holds still."),
    monster(("Hull crawler", Paw, "science fiction, beast"), [9, 14, 9, 5], &[blow("Mandibles", "1d8")], "Comes out of the vents, toward warmth."),
    monster(("Enforcer", Shield, "science fiction, guard"), [18, 16, 12, 5], &[blow("Shock baton", "1d8+2")], "Holds the door, and calls for help in the second round."),
    monster(("Void pirate", Rocket, "science fiction, raider"), [16, 13, 11, 6], &[blow("Boarding axe", "1d10+1")], "Is after the cargo, and spares the pilot."),
    monster(("Mind thief", Brain, "science fiction, caster"), [28, 13, 19, 8], &[spell("Tear a memory", "2d8")], "Knows one secret of each hero, and says it aloud."),
    monster(("War frame", Robot, "science fiction, machine, brute"), [70, 17, 15, 8], &[blow("Piston blow", "2d10+3")], "Slow to turn. Its pilot sits behind the chest plate."),
    monster(("Reactor wight", Atom, "science fiction, undead"), [90, 15, 19, 10], &[spell("Burning stare", "4d6+2"), blow("Arc", "3d8")], "Was the chief engineer, and still guards the core."),
    monster(("Thug", Dumbbell, "present day, crime"), [9, 11, 10, 3], &[blow("Pipe", "1d6+1")], "Is not paid enough for this."),
    monster(("Zombie", Skull, "present day, fantasy, undead"), [18, 9, 16, 3], &[blow("Grab and bite", "1d8")], "Walks toward the loudest noise."),
    monster(("Guard dog", Paw, "present day, beast, guard"), [8, 13, 10, 5], &[blow("Bite", "1d6+1")], "Barks first, which brings its handler."),
    monster(("Security guard", Key, "present day, guard"), [14, 14, 11, 4], &[blow("Nightstick", "1d6+2")], "Would rather raise the alarm than fight."),
    monster(("Sniper", Crosshair, "present day, science fiction, crime"), [16, 14, 13, 9], &[blow("Long shot", "2d8+1")], "Starts hidden, and moves after each shot."),
    monster(("Vengeful ghost", Ghost, "present day, fantasy, undead"), [40, 18, 13, 7], &[spell("Grave chill", "3d6")], "Can't leave the house. Stops for anyone who knows its name."),
    monster(("Crime boss", Crown, "present day, crime"), [60, 16, 18, 9], &[blow("Hidden pistol", "2d8+3"), spell("Threat", "2d6")], "Makes an offer at the start of every round."),
];

fn character(monster: &ArcadeMonster) -> Character {
    let [health, defence, will, attack_bonus] = monster.numbers;
    let mut sheet = Sheet { health: Some(health), ..Sheet::new(Settings::default()) };
    let scored = |(name, score)| Defence { score: Some(score), ..Defence::named(name) };
    sheet.defences = [("Defence", defence), ("Will", will)].map(scored).to_vec();
    let weapon = |attack: &Attack| Weapon {
        kind: String::new(),
        damage: attack.damage.parse().ok(),
        attributes: sheet.attributes_or_first(&[]),
        against: attack.meets_will.then(|| Id::of_name("Will")),
        ..Weapon::named(attack.name)
    };
    sheet.weapons = monster.attacks.iter().map(weapon).collect();
    sheet.set_npc_bonus(NpcBonus::Attacks, attack_bonus);
    sheet.set_npc_bonus(NpcBonus::Checks, attack_bonus / 2);
    monster.entry.with(game::Sheet::Arcade(sheet))
}

pub fn all() -> Vec<Character> {
    ALL.iter().map(character).collect()
}
