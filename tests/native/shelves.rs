//! Our suggested Powers, gear and feats, and the one list of gear.

use crate::support::{character, linked, numbers};
use skillwright::{
    model::{Character, Gear, GearId, KitItem},
    rules::{
        atomic::{Bonus, Effect, Skill},
        game::{Game, Settings, Sheet},
        id::ById,
        names::Named,
        shelf::{Shelf, ShelfSearch},
    },
};
use std::collections::HashSet;

const SHELVES: [Shelf; 3] = [Shelf::Powers, Shelf::Gear, Shelf::Feats];

fn blank(game: Game, level: i32) -> Character {
    let settings = Settings::new(game);
    Character { sheet: Sheet::at_level(&settings, level), ..Character::new(&settings) }
}

fn gear_named(character: &Character, name: &str) -> Gear {
    character.gear().into_iter().find(|gear| gear.name == name).unwrap()
}

#[test]
fn each_shelf_has_about_forty_distinct_suggestions() {
    for &game in Game::ALL {
        for shelf in SHELVES.into_iter().filter(|&it| (it, game) != (Shelf::Powers, Game::Arcade)) {
            let all = shelf.all(game);
            let names: HashSet<_> = all.iter().map(|suggestion| suggestion.name()).collect();
            assert!(names.len() == all.len() && all.len() >= 40, "{shelf:?}: {}", all.len());
        }
    }
}

#[test]
fn every_suggestion_is_legal_at_any_level_is_added_once_and_travels_whole() {
    for &game in Game::ALL {
        for (shelf, level) in SHELVES.into_iter().flat_map(|it| [(it, 1), (it, 20), (it, 100)]) {
            for suggestion in shelf.all(game) {
                let before = blank(game, level);
                let mut after = before.clone();
                after.add_suggestion(suggestion);
                assert!(after.has_suggestion(suggestion), "{}", suggestion.name());
                assert_eq!(
                    after.sheet.problems(),
                    before.sheet.problems(),
                    "{}",
                    suggestion.name()
                );
                assert!(!suggestion.summary(&before.sheet).contains("removed"));
                let once = after.clone();
                after.add_suggestion(suggestion);
                let arrived = linked(&after);
                assert_eq!((arrived.sheet, arrived.kit), (once.sheet, once.kit));
            }
        }
    }
}

#[test]
fn suggestions_are_scaled_to_the_level() {
    for (shelf, name, level, summary) in [
        (Shelf::Gear, "Lockpicks", 1, "+1 to Subterfuge"),
        (Shelf::Gear, "Lockpicks", 9, "+3 to Subterfuge"),
        (Shelf::Gear, "Rope", 9, ""),
        (Shelf::Feats, "Tough", 5, "+10 to Hit Points"),
        (Shelf::Feats, "Fleet-footed", 20, "+1 to Speed"),
        (
            Shelf::Powers,
            "Haymaker",
            1,
            "Combatant attack · 1d10+1 · range 1 · 1 target · a hit gives Prone until their next turn · once a battle",
        ),
        (
            Shelf::Powers,
            "Sweep",
            6,
            "Combatant attack · 3d6+1 · range 1 · 3 targets · once a battle",
        ),
        (Shelf::Powers, "Vanish", 6, "yourself · once until Real Time resumes"),
    ] {
        let suggestion = shelf.named(Game::Atomic, name).unwrap();
        assert_eq!(suggestion.summary(&blank(Game::Atomic, level).sheet), summary);
    }
}

#[test]
fn a_shelf_is_searched_by_name_and_by_what_a_thing_does() {
    for (game, shelf, typed, first) in [
        (Game::Atomic, Shelf::Powers, "fire", "Fire bolt"),
        (Game::Atomic, Shelf::Powers, "HEAL", "Healing touch"),
        (Game::Atomic, Shelf::Gear, "armour", "Armor"),
        (Game::Atomic, Shelf::Feats, "hit points", "Tough"),
        (Game::Arcade, Shelf::Gear, "stealth", "Dark cloak"),
        (Game::Arcade, Shelf::Gear, "phone", ""),
    ] {
        let found = ShelfSearch::new(shelf, &blank(game, 1).sheet).find(typed);
        assert_eq!(found.first().map_or("", |it| it.name()), first, "{typed}");
    }
}

#[test]
fn the_gear_list_has_the_items_the_counters_and_the_inventory() {
    for name in ["Wren", "Tamsin"] {
        let hero = character(name);
        let with_effects = match &hero.sheet {
            Sheet::Atomic(sheet) => {
                sheet.bonuses.iter().filter(|it| it.kind.name() == "Item").count()
            }
            Sheet::Arcade(sheet) => sheet.feats.iter().filter(|it| it.item).count(),
        };
        assert_eq!(
            hero.gear().len(),
            with_effects + hero.kit.counters.len() + hero.kit.inventory.len()
        );
        let mut saved = hero.clone();
        for gear in hero.gear() {
            saved.save_gear(gear);
        }
        assert_eq!(saved, hero);
    }
}

#[test]
fn a_thing_keeps_its_quantity_and_description_when_it_gets_an_effect() {
    for &game in Game::ALL {
        let mut hero = blank(game, 1);
        let plain = hero.add_gear("Boots");
        hero.save_gear(Gear { quantity: 2, text: "Red".to_owned(), ..gear_named(&hero, "Boots") });
        let before = numbers(&hero.sheet);
        let id = hero.give_an_effect(&plain).unwrap();
        let boots = gear_named(&hero, "Boots");
        assert_eq!((hero.gear().len(), boots.quantity, boots.text.as_str()), (1, 2, "Red"));
        assert_eq!((&boots.id, numbers(&hero.sheet)), (&id, before));
        assert_eq!(hero.give_an_effect(&id), None);
    }
}

#[test]
fn an_effect_counts_while_the_thing_is_equipped_and_ends_with_the_last_one() {
    let mut hero = blank(Game::Atomic, 1);
    let plain = hero.add_gear("Boots");
    let id = hero.give_an_effect(&plain).unwrap();
    let (GearId::Bonus(bonus), Sheet::Atomic(sheet)) = (&id, &mut hero.sheet) else {
        panic!("no Item")
    };
    let effect = Effect { amount: 2, skill: Some(Skill::Athletics), stat: None };
    sheet.bonuses.change(bonus, |boots| *boots = boots.clone().with_effects(&[effect]));
    for (quantity, is_equipped, adds) in [(1, true, 2), (3, true, 2), (1, false, 0), (0, true, 0)] {
        id.switch_on_sheet(&mut hero.sheet, is_equipped);
        hero.save_gear(Gear { quantity, ..gear_named(&hero, "Boots") });
        assert_eq!(linked(&hero).sheet.atomic().unwrap().bonus(Skill::Athletics).total(), adds);
    }
}

#[test]
fn a_thing_with_an_effect_is_counted_in_the_kit_and_renamed_and_removed_as_one() {
    for &game in Game::ALL {
        let mut hero = blank(game, 1);
        let plain = hero.add_gear("Boots");
        let id = hero.give_an_effect(&plain).unwrap();
        hero.kit.inventory.clear();
        let sheet = hero.sheet.clone();
        let listed = |hero: &Character| -> Vec<_> {
            hero.gear().into_iter().map(|gear| (gear.name, gear.quantity)).collect()
        };

        hero.receive_gear(KitItem::new("boots", 2));
        assert_eq!(listed(&hero), [("Boots".to_owned(), 3)]);
        hero.save_gear(Gear { quantity: 2, ..gear_named(&hero, "Boots") });
        assert_eq!(hero.sheet, sheet);
        hero.save_gear(Gear { name: "Clogs".to_owned(), ..gear_named(&hero, "Boots") });
        assert_eq!(listed(&hero), [("Clogs".to_owned(), 2)]);
        hero.remove_gear(&id);
        assert_eq!(listed(&hero), []);
    }
}

#[test]
fn two_things_of_one_name_each_keep_their_own_quantity() {
    let mut hero = blank(Game::Atomic, 1);
    let Sheet::Atomic(sheet) = &mut hero.sheet else { panic!("not Atomic") };
    for _ in 0..2 {
        sheet.add_bonus(Bonus::new("Boots"));
    }
    hero.save_gear(Gear { quantity: 5, ..hero.gear()[1].clone() });
    assert_eq!(hero.gear().iter().map(|gear| gear.quantity).collect::<Vec<_>>(), [1, 5]);
}

#[test]
fn an_effect_stays_with_a_thing_that_another_device_has_renamed() {
    for &game in Game::ALL {
        let mut hero = blank(game, 1);
        let plain = hero.add_gear("Bomb");
        hero.save_gear(Gear { quantity: 2, ..gear_named(&hero, "Bomb") });
        let mut other = hero.clone();
        other.save_gear(Gear { name: "Smoker".to_owned(), ..gear_named(&other, "Bomb") });
        hero.give_an_effect(&plain);
        hero.kit = other.kit;
        let [gear] = &linked(&hero).gear()[..] else { panic!("not one row") };
        assert_eq!((gear.name.as_str(), gear.quantity), ("Smoker", 2));
        assert!(gear.effects.is_some());
    }
}
