//! An Arcade NPC: the few numbers that make one, and the rest of its sheet.

use super::{
    attributes::AttributeEntry, battle::VitalsEntry, feats::GearAndFeats, open::OpenSheet,
    skills::Skills, weapons::Weapons,
};
use crate::{
    rules::{
        arcade::{NpcBonus, Sheet},
        dice::Dice,
        id::Ref,
    },
    ui::prelude::*,
};

#[component]
pub fn ArcadeNpc(sheet: Memo<Sheet>, #[prop(into)] on_change: Callback<Sheet>) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Sheet)| {
        let mut changed = sheet.get();
        change(&mut changed);
        on_change.run(changed);
    };
    let defence_field = move |Ref { id, name }| {
        let id = StoredValue::new(id);
        let score = move || sheet.read().defences.by_id(&id.get_value())?.score;
        let on_change = move |score: Option<i32>| {
            edit(&|sheet| sheet.defences.change(&id.get_value(), |defence| defence.score = score))
        };
        view! { <OptionalStepper label=name range=limits::TARGET value=score on_change /> }
    };
    let set_health = move |health: Option<i32>| edit(&|sheet| sheet.health = health);
    let bonus_field = move |&bonus: &NpcBonus| {
        view! {
            <Stepper
                label=bonus.name()
                range=limits::MODIFIER
                value=move || sheet.read().npc_bonus(bonus)
                on_change=move |amount| edit(&|sheet| sheet.set_npc_bonus(bonus, amount))
            />
        }
    };
    let damage_field = move |Ref { id, name }| {
        let id = StoredValue::new(id);
        let value = move || sheet.read().weapons.by_id(&id.get_value())?.damage.clone();
        let on_change = move |dice: Option<Dice>| {
            edit(&|sheet| {
                sheet.weapons.change(&id.get_value(), |weapon| weapon.damage = dice.clone())
            })
        };
        view! { <DiceField label=format!("{name} damage") value on_change /> }
    };
    view! {
        <div class="fields">
            <OptionalStepper
                label="Health"
                range=limits::POOL
                value=move || sheet.read().health
                on_change=set_health
            />
            <For
                each=move || sheet.get().defences.into_iter().map(|each| each.reference())
                key=Ref::clone
                children=defence_field
            />
            {NpcBonus::ALL.iter().map(bonus_field).collect_view()}
            <For
                each=move || sheet.get().weapons.into_iter().map(|each| each.reference())
                key=Ref::clone
                children=damage_field
            />
        </div>
        <p class="hint">"The published draft has no NPCs, so these numbers are yours to set."</p>
    }
}

#[component]
pub fn ArcadeNpcEditor(first: Sheet) -> impl IntoView {
    provide_context(OpenSheet::new(expect_context(), first));
    view! {
        <Weapons />
        <Card title="Health, mana and defences">
            <VitalsEntry />
        </Card>
        <AttributeEntry />
        <Skills />
        <GearAndFeats />
    }
}
