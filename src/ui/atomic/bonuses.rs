//! Items, Specialties and other named bonuses: their editor, and the checkboxes that equip them.

use super::{effects::Effects, open::OpenSheet};
use crate::{
    model::GearId,
    rules::{
        atomic::{Bonus, BonusKind},
        id::BonusId,
        problem::Part,
        shelf::Shelf,
    },
    ui::{
        builder::{Problems, points_heading},
        character::{DescribeOrRemove, GearList, ShelfButton, SwitchedRow},
        prelude::*,
    },
};

/// Checkboxes for the bonuses that change a skill, to show beside the skills.
#[component]
pub fn BonusSwitches() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let changes_a_skill = |bonus: &Bonus| {
        bonus.effects().iter().any(|effect| effect.amount != 0 && effect.stat.is_none())
    };
    view! {
        <div class="switches">
            <Each
                items=move || open.sheet.read().bonuses.clone().into_iter().filter(changes_a_skill)
                key=|bonus| bonus.id.clone()
                let:bonus
            >
                <BonusSwitch bonus />
            </Each>
        </div>
    }
}

#[component]
fn BonusSwitch(bonus: Memo<Bonus>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let switch = move |on| {
        let id = bonus.get().id;
        open.play(|sheet| sheet.switch(&id, on));
    };
    view! {
        <Checkbox
            text=move || bonus.read().label()
            hint=move || bonus.read().effect()
            checked=move || open.sheet.read().play.is_on(&bonus.read().id)
            on_change=switch
        />
    }
}

/// The gear, and then the Specialties and other bonuses.
#[component]
pub fn GearAndBonuses() -> impl IntoView {
    let effect_fields = |id: GearId| {
        let GearId::Bonus(id) = id else { return ().into_any() };
        let open = expect_context::<OpenSheet>();
        let first = open.sheet.read().bonuses.by_id(&id).cloned();
        first
            .map(|first| view! { <Effects bonus=open.watch_item(first, |sheet| &sheet.bonuses) /> })
            .into_any()
    };
    view! {
        <GearList
            effect_fields
            hint="Tick what you have equipped. If two Items add to the same thing, only the better counts."
        />
        <Bonuses />
    }
}

/// All bonuses but Items, which are gear.
#[component]
fn Bonuses() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let editing = RwSignal::new(None::<BonusId>);
    let listed = move || {
        open.sheet.read().bonuses.clone().into_iter().filter(|it| it.kind != BonusKind::Item)
    };
    let specialty_count = move || match open.sheet.read().specialties_left() {
        ..=0 => "You have every Specialty that your level gives.".to_owned(),
        1 => "You have 1 more Specialty to choose.".to_owned(),
        left => format!("You have {left} more Specialties to choose."),
    };
    view! {
        <Card title="Specialties and bonuses">
            <p class="hint">"A ticked one counts. " {hint::STACKING}</p>
            <ul class="rows">
                <Each items=listed key=|bonus| bonus.id.clone() let:bonus>
                    <SwitchedRow
                        name=move || bonus.get().name
                        text=move || bonus.get().text
                        on_edit=move || editing.set(Some(bonus.get().id))
                    >
                        <BonusSwitch bonus />
                    </SwitchedRow>
                </Each>
            </ul>
            <div class="actions">
                <AddSpecialty editing />
                <AddNamed
                    text="Add another bonus"
                    label="Bonus"
                    on_add=move |name: String| add_blank(open, editing, BonusKind::Gm, &name)
                />
            </div>
            <p class="hint">{specialty_count} " " {move || open.sheet.read().crafting_note()}</p>
            <Problems part=Part::Specialties />
            <BonusDialog editing />
        </Card>
    }
}

/// At a level-up, the offer of a Specialty for as long as the level allows one more.
#[component]
pub fn NewSpecialty() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let editing = RwSignal::new(None::<BonusId>);
    let left = Memo::new(move |_| sheet.read().specialties_left());
    let names =
        move || sheet.read().specialties().map(Listed::title).collect::<Vec<_>>().join(", ");
    view! {
        <div class="row apart">
            <h2>{move || points_heading("Specialties", left.get())}</h2>
            <span class="hint">{names}</span>
        </div>
        <Show when=move || left.get().is_positive()>
            <AddSpecialty editing />
        </Show>
        <BonusDialog editing />
    }
}

fn add_blank(open: OpenSheet, editing: RwSignal<Option<BonusId>>, kind: BonusKind, name: &str) {
    let bonus = Bonus { kind, amount: 0, ..Bonus::new(name) };
    open.edit(&format!("adding {name}"), |sheet| editing.set(Some(sheet.add_bonus(bonus))));
}

#[component]
fn AddSpecialty(editing: RwSignal<Option<BonusId>>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    view! {
        <ShelfButton
            text="Add a Specialty"
            shelf=Shelf::Feats
            blank_name="New Specialty"
            on_blank=move |name: String| add_blank(open, editing, BonusKind::Specialty, &name)
        />
    }
}

#[component]
fn BonusDialog(editing: RwSignal<Option<BonusId>>) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let edited = move || sheet.read().bonuses.by_id(&editing.get()?).cloned();
    view! {
        <ItemDialog item=edited title=Bonus::label on_close=move || editing.set(None) let:bonus>
            <BonusFields bonus />
        </ItemDialog>
    }
}

#[component]
fn BonusFields(bonus: Memo<Bonus>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = bonus.get_untracked().id;
    let title = move || bonus.read().label();
    let save = move |changed| open.edit(&title(), |sheet| sheet.bonuses.replace(changed));
    view! {
        <div class="fields">
            <TextField
                label="Bonus's name"
                value=move || bonus.get().name
                on_change=move |name| save(Bonus { name, ..bonus.get() })
            />
            <Select
                label="Kind"
                options=kinds_besides_gear
                value=move || bonus.read().kind
                on_change=move |kind| save(Bonus { kind, ..bonus.get() })
            />
        </div>
        <Effects bonus />
        <DescribeOrRemove
            key=format!("bonus {id}")
            title
            description=move || bonus.get().text
            on_describe=move |text| save(Bonus { text, ..bonus.get() })
            on_remove=move || open.remove(&title(), |sheet| sheet.bonuses.remove_id(&id))
        />
    }
}

/// An Item is added under Gear, where its name is checked against the rest.
fn kinds_besides_gear() -> Vec<(BonusKind, String)> {
    all_named().into_iter().filter(|(kind, _)| *kind != BonusKind::Item).collect()
}
