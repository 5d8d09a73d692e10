//! Any character that the builders can make, legal or not.

use proptest::{collection::vec, option, prelude::*, sample::select};
use skillwright::{
    document::{Character, entry},
    rules::{
        arcade::{self, catalogue::SAMPLES},
        atomic::{self, Aim, Bonus, Points, Traits},
        game::Sheet,
        names::Named,
    },
};

pub fn any_of<T: Named + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::ALL)
}

fn text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..12).prop_map(String::from_iter)
}

pub fn name() -> impl Strategy<Value = String> {
    text().prop_map(|text| entry::name(&text).unwrap())
}

pub fn atomic_sheet() -> impl Strategy<Value = atomic::Sheet> {
    let bonus = (name(), any_of(), -6..7, option::of(any_of()), any::<bool>())
        .prop_map(|(name, kind, amount, skill, on)| Bonus { name, kind, amount, skill, on });
    let picks = (option::of(any_of()), option::of(any_of()), option::of(any_of()));
    let scores = (proptest::array::uniform3(0..25), proptest::array::uniform8(0..12));
    (1..25, picks, scores, vec(name(), 0..3), vec(bonus, 0..6), vec(any_of(), 0..2)).prop_map(
        |(
            level,
            (style, primary, secondary),
            (traits, points),
            languages,
            bonuses,
            house_rules,
        )| atomic::Sheet {
            level,
            style,
            primary,
            secondary,
            traits: Traits(traits),
            points: Points(points),
            languages,
            bonuses,
            ..atomic::Sheet::new(atomic::Settings { house_rules, ..Default::default() })
        },
    )
}

pub fn atomic_call() -> impl Strategy<Value = atomic::Call> {
    let aim = prop_oneof![
        any_of().prop_map(Aim::Scaled),
        any_of().prop_map(Aim::Ladder),
        (0..60).prop_map(Aim::Number)
    ];
    (any_of(), option::of(any_of()), aim).prop_map(|(skill, or, target)| atomic::Call {
        skill,
        or,
        target,
    })
}

pub fn arcade_sheet() -> impl Strategy<Value = arcade::Sheet> {
    let title =
        prop_oneof![(0..SAMPLES.len()).prop_map(|index| SAMPLES[index].name.to_owned()), name()];
    let skill = (title, name(), option::of(any_of()), any::<bool>(), 0..9).prop_map(
        |(title, subtype, category, general, bonus)| arcade::Skill {
            subtype,
            category,
            general,
            bonus,
            ..arcade::Skill::titled(&title)
        },
    );
    let weapon =
        (name(), 1..5, 2..13, -3..4).prop_map(|(name, count, sides, flat)| arcade::Weapon {
            name,
            damage: format!("{count}d{sides}{flat:+}").parse().ok(),
            attributes: vec!["Strength".into()],
            ..Default::default()
        });
    (
        proptest::array::uniform6(-4..6),
        vec(skill, 0..8),
        vec(weapon, 0..3),
        1..21,
        option::of(0..9),
        any::<bool>(),
    )
        .prop_map(|(modifiers, skills, weapons, critical_threshold, cap, criticals)| {
            let blank =
                arcade::Sheet::new(arcade::Settings { cap, criticals, ..Default::default() });
            let mut sheet = arcade::Sheet { skills, weapons, critical_threshold, ..blank };
            sheet
                .attributes
                .iter_mut()
                .zip(modifiers)
                .for_each(|(attribute, modifier)| attribute.modifier = modifier);
            sheet
        })
}

pub fn character() -> impl Strategy<Value = Character> {
    let sheet =
        prop_oneof![atomic_sheet().prop_map(Sheet::Atomic), arcade_sheet().prop_map(Sheet::Arcade)];
    (sheet, name(), text(), 0..2_000_000_000_000_i64).prop_map(|(sheet, name, notes, edited)| {
        Character {
            id: "someone".into(),
            edited,
            name,
            notes: entry::notes(&notes).unwrap(),
            sheet,
            table: None,
            exceptions: Vec::new(),
        }
    })
}
