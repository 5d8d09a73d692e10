//! Modifiers for one roll.

use crate::{
    rules::{
        atomic::{self, aid, modifier::Modifier},
        breakdown::Term,
        game::Sheet,
    },
    ui::prelude::*,
};

#[derive(Clone, Default, PartialEq)]
pub struct Extras {
    gm: [bool; Modifier::ALL.len()],
    /// The helper's Tier, and whether they passed.
    aid: Option<(i32, bool)>,
    extra: i32,
}

impl Extras {
    pub fn terms(&self, sheet: &Sheet) -> Vec<Term> {
        let mut terms = Vec::new();
        if let Sheet::Atomic(sheet) = sheet {
            terms.extend(
                Modifier::ALL
                    .iter()
                    .filter(|modifier| self.gm[modifier.index()])
                    .map(|modifier| modifier.term(sheet.tier())),
            );
            terms.extend(self.aid.map(|(tier, passed)| aid::term(sheet, tier, passed)));
        }
        terms.extend((self.extra != 0).then(|| Term::new("modifier", self.extra)));
        terms
    }
}

/// The modifiers that the GM hands out.
pub fn modifiers(extras: State<Extras>, sheet: &Sheet) -> View {
    let now = extras.get();
    let Sheet::Atomic(sheet) = sheet else {
        return field("Extra modifier").stepper(now.extra, limits::MODIFIER, move |extra| {
            extras.update(|now| now.extra = extra)
        });
    };
    let option = |modifier: &Modifier| {
        (
            format!("{} {}", modifier.name(), signed(modifier.term(sheet.tier()).value)),
            now.gm[modifier.index()],
        )
    };
    div("modifiers").child(chips(
        "GM modifier, for one roll",
        Modifier::ALL.iter().map(option),
        move |index| extras.update(|now| now.gm[index] ^= true),
    ))
}

/// Aid from a helper who rolled elsewhere.
pub fn aid(extras: State<Extras>, roller: &atomic::Sheet) -> View {
    let now = extras.get().aid;
    let tier = now.map_or(roller.tier(), |(tier, _)| tier);
    let choose = move |index: Option<usize>| {
        extras.update(|now| now.aid = index.map(|index| (tier, index == 0)))
    };
    let helpers_tier = |(tier, passed)| {
        field("Helper's Tier").stepper(tier, limits::TIER, move |tier| {
            extras.update(|now| now.aid = Some((tier, passed)))
        })
    };
    div("fields")
        .child(field("Aid Another").select(
            "No helper",
            &["Helper passed", "Helper failed"],
            now.map(|(_, passed)| usize::from(!passed)),
            choose,
        ))
        .maybe(now.map(helpers_tier))
}
