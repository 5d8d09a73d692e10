//! Modifiers for one roll.

use crate::{
    play::{Modifiers, ToldAid},
    rules::{
        atomic::{self, HouseRule, modifier::Modifier},
        game::Sheet,
    },
    ui::prelude::*,
};

pub trait Change: Fn(&dyn Fn(&mut Modifiers)) + Copy + 'static {}
impl<T: Fn(&dyn Fn(&mut Modifiers)) + Copy + 'static> Change for T {}

/// Changes those of the check in hand.
pub fn in_hand(editor: Editor) -> impl Change {
    move |change: &dyn Fn(&mut Modifiers)| {
        editor.call(&|calling| change(&mut calling.check.modifiers))
    }
}

/// The modifiers that the GM hands out.
pub fn modifiers(now: &Modifiers, change: impl Change, sheet: &Sheet) -> View {
    let Sheet::Atomic(sheet) = sheet else {
        return field("Extra modifier")
            .stepper(now.extra, limits::MODIFIER, move |extra| change(&|now| now.extra = extra));
    };
    let option = |modifier: &Modifier| {
        (
            format!("{} {}", modifier.name(), signed(modifier.term(sheet.tier()).value)),
            now.gm.contains(modifier),
        )
    };
    div("modifiers").child(chips(
        "GM modifier, for one roll",
        Modifier::ALL.iter().map(option),
        move |index| change(&|now| now.toggle(Modifier::ALL[index])),
    ))
}

/// Aid from a helper who rolled elsewhere.
pub fn aid(now: &Modifiers, change: impl Change, roller: &atomic::Sheet) -> View {
    let tier = now.aid.map_or(roller.tier(), |aid| aid.tier);
    let choose = move |index: Option<usize>| {
        change(&|now| now.aid = index.map(|index| ToldAid { tier, passed: index == 0 }))
    };
    let helpers_tier = |aid: ToldAid| {
        field("Helper's Tier").stepper(aid.tier, limits::TIER, move |tier| {
            change(&|now| now.aid = Some(ToldAid { tier, ..aid }))
        })
    };
    div("fields")
        .child(field("Aid Another").select(
            "No helper",
            &["Helper passed", "Helper failed"],
            now.aid.map(|aid| usize::from(!aid.passed)),
            choose,
        ))
        .maybe(now.aid.filter(|_| !roller.settings.uses(HouseRule::RollersTier)).map(helpers_tier))
}
