//! Ready-made concepts, and spending the rest.

use crate::support::{arbitrary, linked, mara, refs, scene::Scene, seeded};
use proptest::prelude::*;
use skillwright::{
    format::link::Link,
    model::Character,
    rules::{
        arcade::{self, catalogue, suggestions},
        atomic::{self, Skill::*},
        concept::Concept,
        game::{Game, Move, MoveRoll, Settings, Sheet},
        genre::Genre,
        id::ById,
        label::Label,
        names::Named,
    },
};
use std::sync::Arc;

fn problems(character: &Character) -> Vec<String> {
    character.findings().into_iter().map(|finding| finding.problem.message).collect()
}

/// Every move has a name of its own, and one of them can be paid for and deals damage.
fn assert_can_fight(hero: &Character) {
    let sheet = &hero.sheet;
    let deals_damage = |chosen: &Move| match sheet.move_roll(chosen) {
        Some(MoveRoll::Attack { damage: Some(damage), cost, .. }) => {
            let (least, most) = damage.dice.plus(damage.modifiers.total()).range();
            least + most > 0 && cost.is_none_or(|cost| sheet.can_pay(&cost))
        }
        _ => false,
    };
    assert!(sheet.moves().iter().any(|(chosen, _)| deals_damage(chosen)), "{}", hero.name);
    assert!(sheet.moves().iter().all(|(_, label)| !matches!(label, Label::BasicAttack(_))));
    assert!(sheet.health().unwrap().now > 0 && hero.gear().len() >= 3, "{}", hero.name);
}

#[test]
fn every_atomic_concept_is_legal_and_can_fight_at_every_level_under_any_house_rules() {
    for chosen in 0..1 << atomic::HouseRule::ALL.len() {
        let mut settings = atomic::Settings::default();
        for &rule in atomic::HouseRule::ALL {
            settings.switch(rule, chosen >> rule.index() & 1 == 1);
        }
        let settings = Settings::Atomic(settings);
        for concept in Concept::all(Game::Atomic) {
            // One hero starts at each level, and the other gets there from level 1.
            let mut veteran = Character::from_concept(concept, &settings, 1);
            for level in 1..=20 {
                let Sheet::Atomic(sheet) = &mut veteran.sheet else { panic!("not Atomic") };
                sheet.level = level;
                veteran.spend_the_rest();
                for hero in [&veteran, &Character::from_concept(concept, &settings, level)] {
                    assert_eq!(problems(hero), [""; 0], "{} at {level}", hero.name);
                    assert_can_fight(hero);
                }
            }
        }
    }
}

#[test]
fn an_atomic_concept_brings_all_that_it_names() {
    for &genre in Genre::ALL {
        assert!(Concept::of_genre(Game::Atomic, genre).len() >= 6);
    }
    for concept in Concept::all(Game::Atomic) {
        let [novice, master] = [1, 20]
            .map(|level| Character::from_concept(concept, &Settings::new(Game::Atomic), level));
        let [first, last] = [&novice, &master].map(|hero| hero.sheet.atomic().unwrap());
        let (name, outfit) = (&novice.name, concept.outfit());
        assert_eq!((first.powers.len(), novice.gear().len()), (3, outfit.gear.len()), "{name}");
        assert_eq!([first, last].map(|sheet| sheet.specialties().count()), [1, 20], "{name}");
        assert_eq!(first.crafting_specialty().is_some(), first.primary == Some(Crafting), "{name}");
        let is_own_attack = |power: &&atomic::Power| {
            power.does == atomic::PowerEffect::Attack && Some(power.kind) == first.archetype
        };
        let attack = first.powers.iter().find(is_own_attack).expect(name);
        assert!(attack.dice_at(20).unwrap().count() >= 10, "{name}");
        assert!(first.chance_to_hit_even_foe(attack.kind).reaches_percent(50), "{name}");
    }
}

#[test]
fn every_arcade_concept_is_legal_and_can_fight_under_a_tables_settings() {
    let general = arcade::Skill { general: true, ..arcade::Skill::titled("Stealth") };
    let tables = [
        arcade::Settings::default(),
        arcade::Settings { criticals: true, ..Default::default() },
        arcade::Settings {
            cap: Some(2),
            budget: Some(41),
            skills: vec![general],
            ..Default::default()
        },
        arcade::Settings {
            attributes: refs(&["Might", "Wits"]),
            defences: refs(&["Armour", "Dodge", "Nerve"]),
            budget: Some(12),
            ..Default::default()
        },
    ];
    for settings in &tables {
        for concept in Concept::all(Game::Arcade) {
            let hero = Character::from_concept(concept, &Settings::Arcade(settings.clone()), 1);
            let (sheet, name) = (hero.sheet.arcade().unwrap(), &hero.name);
            assert_eq!((problems(&hero), sheet.points_to_spend()), (vec![], 0), "{name}");
            assert_can_fight(&hero);
            assert_eq!(hero.gear().len(), concept.outfit().gear.len(), "{name}");
            assert_eq!(sheet.feats.iter().filter(|feat| !feat.item).count(), 1, "{name}");
            assert!(
                sheet.defences.len() >= 2 && sheet.defences.iter().all(|it| it.score.is_some())
            );
            assert!(sheet.weapons.iter().all(|weapon| weapon.mana <= sheet.mana.unwrap_or(0)));
            let weapon = &sheet.weapons[0];
            assert!(
                weapon.grips().iter().any(|&grip| sheet.weapon_skills(weapon, grip).total() > 0),
                "{name}"
            );
        }
    }
}

#[test]
fn every_new_hero_arrives_whole_by_a_link_that_fits_a_qr_code() {
    // A code takes 1,000 characters, of which the page's address needs some.
    const ROOM: usize = 950;
    for &game in Game::ALL {
        for concept in Concept::all(game) {
            let hero = Character::from_concept(concept, &Settings::new(game), 3);
            let phone = Scene::playing(hero.clone());
            let link = Link::Character(Arc::new(phone.character().without_notes()));
            assert!(link.token().len() < ROOM, "{}", hero.name);
            let arrived = linked(&hero);
            assert_eq!((arrived.sheet, arrived.kit), (hero.sheet, hero.kit));
        }
    }
}

#[test]
fn a_weapon_takes_the_attribute_of_its_best_skill() {
    let mut sheet = arcade::Sheet::new(Default::default());
    sheet.skills.push(arcade::Skill::titled("Thrown Weapons"));
    for (kind, attribute) in [("sling", "dexterity"), ("dagger", "dexterity"), ("mace", "strength")]
    {
        let id = sheet.add_weapon(kind);
        assert_eq!(sheet.weapons.by_id(&id).unwrap().attributes, [attribute.into()], "{kind}");
    }
}

#[test]
fn a_level_up_follows_the_concept_or_else_the_choices_so_far() {
    let mut burglar = Character::from_concept(
        Concept::named(Game::Atomic, "burglar").unwrap(),
        &Settings::new(Game::Atomic),
        1,
    );
    let Sheet::Atomic(sheet) = &mut burglar.sheet else { panic!("not Atomic") };
    sheet.level = 5;
    burglar.spend_the_rest();
    assert_eq!(
        [Subterfuge, Athletics, Perception, Religion].map(|skill| burglar
            .sheet
            .atomic()
            .unwrap()
            .points[skill]),
        [5, 3, 1, 0]
    );
    let mut own = atomic::Sheet { level: 8, ..mara() };
    own.spend_the_rest(None);
    assert_eq!((own.problems(), own.points[Religion]), (vec![], 0));
}

#[test]
fn every_weapon_of_the_book_has_suggested_dice() {
    assert_eq!(
        catalogue::weapons()
            .into_iter()
            .filter(|kind| suggestions::dice_for(kind).is_none())
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn spending_the_rest_takes_nothing_back_and_breaks_no_rule(before in arbitrary::character()) {
        let mut after = before.clone();
        after.spend_the_rest();
        let broken = |character: &Character| character.sheet.problems().into_iter().filter(|problem| problem.breaks_rule).map(|problem| problem.violation).collect::<Vec<_>>();
        prop_assert!(broken(&after).iter().all(|violation| broken(&before).contains(violation)));
        let scores = |character: &Character| match &character.sheet {
            Sheet::Atomic(sheet) => [&sheet.traits.0[..], &sheet.points.0[..]].concat(),
            Sheet::Arcade(sheet) => sheet.skills.iter().map(|skill| skill.bonus).collect(),
        };
        prop_assert!(scores(&before).iter().zip(scores(&after)).all(|(was, is)| *was <= is));
    }
}
