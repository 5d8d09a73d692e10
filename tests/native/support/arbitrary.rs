//! Any character or table that the app can make, legal or not.

use proptest::{
    array::{uniform3, uniform6, uniform8},
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select, subsequence},
};
use skillwright::{
    model::{Character, Kit, KitItem, Member, Seat, Table, TableRef, entry},
    play::{Challenge, Mark, Rollers, Step, StepResult, Task},
    rules::{
        arcade,
        arcade::{
            Defence, Feat, Language, catalogue,
            catalogue::{ATTRIBUTES, SAMPLES},
        },
        atomic,
        atomic::{Bonus, Effect, Growth, HouseRule, Points, Power, TargetChoice, Traits},
        dice::Dice,
        game::{Call, Sheet},
        id::{AttributeId, ById, Id},
        names::Named,
    },
};
use std::sync::Arc;

pub fn any_of<T: Named + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::ALL)
}

fn text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..12).prop_map(String::from_iter)
}

fn notes() -> impl Strategy<Value = String> {
    text().prop_map(|text| entry::notes(&text).unwrap())
}

/// Any text, and often a name that means something to the rules.
pub fn name() -> impl Strategy<Value = String> {
    let meaningful =
        ["Dexterity", "Strength", "Blades", "spear", "Stealth", "Gladiator", "Common", "Lore"];
    prop_oneof![
        text().prop_map(|text| entry::name(&text).unwrap()),
        select(meaningful.to_vec()).prop_map(str::to_owned)
    ]
}

fn effect() -> impl Strategy<Value = Effect> {
    (-6..7, option::of(any_of()), option::of(any_of())).prop_map(|(amount, skill, stat)| Effect {
        amount,
        skill: skill.filter(|_| stat.is_none()),
        stat,
    })
}

pub fn atomic_sheet() -> impl Strategy<Value = atomic::Sheet> {
    let power = (name(), notes(), any_of(), any_of(), any_of(), option::of(1..5), any::<bool>());
    let state = (option::of(any_of()), 0..60, vec(any_of(), 0..3), vec(name(), 0..2));
    (atomic_build(), vec(power, 0..3), state).prop_map(
        |(mut sheet, powers, (archetype, wounds, conditions, tags))| {
            for (name, text, kind, does, recharge, count, spent) in powers {
                let dice = count.map(|count| Dice::of(count, 6));
                let id = sheet.powers.add(Power {
                    grows: count.and_then(|it| Growth::ALL.get(it as usize - 1).copied()),
                    range: count,
                    targets: count.filter(|_| spent),
                    text,
                    does,
                    dice,
                    recharge,
                    ..Power::new(&name, kind)
                });
                if spent {
                    sheet.spend(&id);
                }
            }
            (sheet.archetype, sheet.play.tags) = (archetype, tags);
            for condition in conditions {
                sheet.toggle(condition);
            }
            sheet.hurt(wounds);
            sheet
        },
    )
}

fn atomic_build() -> impl Strategy<Value = atomic::Sheet> {
    let bonus =
        (name(), notes(), any_of(), vec(effect(), 1..4)).prop_map(|(name, text, kind, effects)| {
            Bonus { kind, text, ..Bonus::new(&name) }.with_effects(&effects)
        });
    let settings = (1..4, vec(name(), 0..2), subsequence(HouseRule::ALL, 0..3)).prop_map(
        |(starting_level, languages, house_rules)| atomic::Settings {
            starting_level,
            languages,
            house_rules,
            skill_names: Vec::new(),
        },
    );
    let picks = (option::of(any_of()), option::of(any_of()), option::of(any_of()));
    let scores = (1..25, uniform3(0..25), uniform8(0..12));
    let words = (vec(name(), 0..3), name(), name());
    (settings, picks, scores, words, vec((bonus, any::<bool>()), 0..6)).prop_map(
        |(settings, picks, scores, words, bonuses)| {
            let mut sheet = atomic::Sheet::new(settings);
            (sheet.style, sheet.primary, sheet.secondary) = picks;
            (sheet.level, sheet.traits, sheet.points) =
                (scores.0, Traits(scores.1), Points(scores.2));
            (sheet.languages, sheet.native_language, sheet.crafting_type) = words;
            for (bonus, on) in bonuses {
                let id = sheet.add_bonus(bonus);
                sheet.switch(&id, on);
            }
            sheet
        },
    )
}

pub fn atomic_call() -> impl Strategy<Value = atomic::Call> {
    let aim = prop_oneof![
        any_of().prop_map(TargetChoice::Scaled),
        any_of().prop_map(TargetChoice::Ladder),
        (0..60).prop_map(TargetChoice::Number)
    ];
    (any_of(), option::of(any_of()), aim).prop_map(|(skill, or, target)| atomic::Call {
        skill,
        or,
        target,
    })
}

fn attributes() -> impl Strategy<Value = Vec<AttributeId>> {
    subsequence(ATTRIBUTES.map(AttributeId::of_name).to_vec(), 0..3)
}

fn arcade_skill() -> impl Strategy<Value = arcade::Skill> {
    let title = prop_oneof![
        (0..SAMPLES.len()).prop_map(|index| SAMPLES[index].name.to_owned()),
        name().prop_map(|subtype| format!("Gaming ({subtype})")),
        name().prop_filter("a skill needs a name", |name| !name.is_empty()),
    ];
    let nature = (option::of(any_of()), any::<bool>(), subsequence(catalogue::weapons(), 0..9));
    (title, nature, 0..9, attributes()).prop_map(
        |(title, (category, general, weapons), bonus, attributes)| arcade::Skill {
            category,
            general,
            weapons,
            bonus,
            attributes,
            ..arcade::Skill::titled(&title)
        },
    )
}

pub fn arcade_sheet() -> impl Strategy<Value = arcade::Sheet> {
    let feat = (name(), notes(), -3..4, any::<[bool; 5]>());
    let scores = (option::of(1..40), option::of(1..9), option::of((name(), 0..30)), 0..50);
    (arcade_build(), vec(feat, 0..3), scores).prop_map(
        |(mut sheet, feats, (health, mana, defence, wounds))| {
            for (name, text, amount, [item, checks, attacks, chosen, on]) in feats {
                let skills =
                    sheet.skills.iter().take(chosen.into()).map(|skill| skill.id.clone()).collect();
                let weapons = sheet
                    .weapons
                    .iter()
                    .take(chosen.into())
                    .map(|weapon| weapon.id.clone())
                    .collect();
                let id = sheet.add_feat(Feat {
                    text,
                    amount,
                    checks,
                    attacks,
                    skills,
                    weapons,
                    item,
                    ..Feat::new(&name)
                });
                sheet.switch(&id, on);
            }
            (sheet.health, sheet.mana) = (health, mana);
            sheet.defences.extend(
                defence
                    .map(|(name, score)| Defence { score: Some(score), ..Defence::named(&name) }),
            );
            sheet.hurt(wounds);
            sheet.spend_mana(wounds / 10);
            sheet
        },
    )
}

fn arcade_build() -> impl Strategy<Value = arcade::Sheet> {
    let dice = (1..5, 2..13, -3..4, select(&["", "+1d4", "-d6 cold"][..])).prop_map(
        |(count, sides, flat, more)| format!("{count}d{sides}{flat:+}{more}").parse().ok(),
    );
    let kind = prop_oneof![select(catalogue::weapons()), name()];
    let weapon = (kind, dice, attributes(), any::<(Option<Index>, Option<Index>, bool)>());
    let settings = (option::of(0..9), option::of(0..30), any::<bool>(), option::of(arcade_skill()))
        .prop_map(|(cap, budget, criticals, own)| arcade::Settings {
            cap,
            budget,
            criticals,
            skills: own.into_iter().collect(),
            ..Default::default()
        });
    let languages = vec((name(), 0..6).prop_map(|(name, bonus)| Language { name, bonus }), 0..3);
    let lists = (vec(arcade_skill(), 0..8), vec(weapon, 0..4));
    (settings, uniform6(-4..6), lists, (languages, name(), 1..21)).prop_map(
        |(settings, modifiers, (skills, weapons), rest)| {
            let mut sheet = arcade::Sheet::new(settings);
            (sheet.languages, sheet.native_language, sheet.critical_threshold) = rest;
            for (attribute, modifier) in sheet.attributes.iter_mut().zip(modifiers) {
                attribute.modifier = modifier;
            }
            let skills: Vec<_> = skills.into_iter().map(|skill| sheet.skills.add(skill)).collect();
            let pick = |index: Option<Index>| {
                index.filter(|_| !skills.is_empty()).map(|index| index.get(&skills).clone())
            };
            for (kind, damage, attributes, (skill, close, thrown)) in weapons {
                let id = sheet.add_weapon(&kind);
                sheet.weapons.change(&id, |weapon| {
                    (weapon.damage, weapon.attributes, weapon.thrown) =
                        (damage, attributes, thrown);
                    (weapon.skill, weapon.close) =
                        (pick(skill).or(weapon.skill.take()), pick(close));
                });
            }
            sheet
        },
    )
}

pub fn character() -> impl Strategy<Value = Character> {
    character_with(prop_oneof![
        atomic_sheet().prop_map(Sheet::Atomic),
        arcade_sheet().prop_map(Sheet::Arcade)
    ])
}

fn character_with(sheet: impl Strategy<Value = Sheet>) -> impl Strategy<Value = Character> {
    let table = option::of(name().prop_map(|name| TableRef { id: "table".into(), name }));
    (sheet, name(), notes(), table, 0..2_000_000_000_000_i64, any::<u64>()).prop_map(
        |(sheet, name, notes, table, edited, allowed)| {
            let allows = |index: &usize| allowed >> (index % 64) & 1 == 1;
            let problems =
                sheet.problems().into_iter().enumerate().filter(|(index, _)| allows(index));
            let exceptions = problems.map(|(_, problem)| problem.violation).collect();
            Character {
                kit: Kit {
                    counters: vec![KitItem::new("Gold", (allowed % 99) as i32)],
                    inventory: vec![KitItem::new(&name, 1)],
                },
                id: "someone".into(),
                edited,
                name,
                notes,
                table,
                exceptions,
                ..Character { sheet: sheet.clone(), ..Character::new(&sheet.settings()) }
            }
        },
    )
}

pub fn table() -> impl Strategy<Value = Table> {
    let party =
        |sheet: BoxedStrategy<Sheet>| vec((character_with(sheet), any::<bool>(), notes()), 1..4);
    let party = prop_oneof![
        party(atomic_sheet().prop_map(Sheet::Atomic).boxed()),
        party(arcade_sheet().prop_map(Sheet::Arcade).boxed())
    ];
    (party, name(), notes(), vec((name(), any_of::<Mark>()), 0..4)).prop_map(
        |(party, name, notes, steps)| {
            let mut table = Table {
                id: "table".into(),
                name,
                notes,
                ..Table::new(party[0].0.sheet.settings())
            };
            for (index, (character, absent, notes)) in party.into_iter().enumerate() {
                let character =
                    Arc::new(Character { id: format!("seat{index}").as_str().into(), ..character });
                table.party.push(Arc::new(Member {
                    character,
                    seat: Seat { absent, notes, ..Seat::default() },
                }));
            }
            let mut challenge = Challenge::new("heist".into());
            for (index, (name, mark)) in steps.into_iter().enumerate() {
                let step = Step {
                    id: format!("step{index}").as_str().into(),
                    name,
                    task: Task::Check { call: Call::new(&table.settings), against: None },
                    rollers: Rollers::One,
                    modifiers: Default::default(),
                    notes: table.name.clone(),
                };
                let (roll, character) = ("roll".into(), "seat0".into());
                challenge.results.push(StepResult {
                    roll,
                    round: 1,
                    character,
                    step: step.id.clone(),
                    mark,
                    struck: false,

                    secret: index == 1,
                });
                challenge.steps.push(step);
            }
            Table {
                running: Some(challenge.id.clone()),
                challenges: vec![Arc::new(challenge)],
                ..table
            }
        },
    )
}
