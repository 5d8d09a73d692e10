//! Items, Specialties and other named bonuses: their editor, and the checkboxes that equip them.

use super::open::OpenSheet;
use crate::{
    rules::{
        atomic::{Bonus, BonusKind, Effect},
        id::BonusId,
    },
    ui::{
        character::{DescribeOrRemove, SwitchedRow},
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

#[component]
pub fn Bonuses() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let editing = RwSignal::new(None::<BonusId>);
    let add = move |kind: BonusKind, name: String| {
        let bonus = Bonus { kind, amount: 0, ..Bonus::new(&name) };
        open.edit(&format!("adding {name}"), |sheet| editing.set(Some(sheet.add_bonus(bonus))));
    };
    let specialty_count = move || {
        format!(
            "Specialties: {} of the {} that your level gives.",
            open.sheet.read().specialties().count(),
            open.sheet.read().level
        )
    };
    view! {
        <Card title="Items, Specialties and bonuses">
            <p class="hint">"A ticked one is equipped. " {hint::STACKING}</p>
            <ul class="rows">
                <Each
                    items=move || open.sheet.read().bonuses.clone()
                    key=|bonus| bonus.id.clone()
                    let:bonus
                >
                    <BonusRow bonus editing />
                </Each>
            </ul>
            <div class="actions">
                <AddNamed
                    text="Add an Item"
                    label="Item"
                    on_add=move |name| add(BonusKind::Item, name)
                />
                <AddNamed
                    text="Add a Specialty"
                    label="Specialty"
                    on_add=move |name| add(BonusKind::Specialty, name)
                />
                <AddNamed
                    text="Add another bonus"
                    label="Bonus"
                    on_add=move |name| add(BonusKind::Gm, name)
                />
            </div>
            <p class="hint">{specialty_count} " " {move || open.sheet.read().crafting_note()}</p>
        </Card>
    }
}

#[component]
fn BonusRow(bonus: Memo<Bonus>, editing: RwSignal<Option<BonusId>>) -> impl IntoView {
    let title = move || bonus.read().label();
    view! {
        <SwitchedRow
            title
            description=move || bonus.get().text
            on_edit=move || editing.set(Some(bonus.get().id))
        >
            <BonusSwitch bonus />
            <ItemDialog id=bonus.get_untracked().id editing title>
                <BonusFields bonus />
            </ItemDialog>
        </SwitchedRow>
    }
}

#[component]
fn BonusFields(bonus: Memo<Bonus>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = bonus.get_untracked().id;
    let title = move || bonus.read().label();
    let save = move |changed| open.edit(&title(), |sheet| sheet.bonuses.replace(changed));
    let effects = Memo::new(move |_| bonus.read().effects());
    let set_effects =
        Callback::new(move |effects: Vec<Effect>| save(bonus.get().with_effects(&effects)));
    let add_effect = move || set_effects.run([effects.get(), vec![Effect::default()]].concat());
    view! {
        <div class="fields">
            <TextField
                label="Its name"
                value=move || bonus.get().name
                on_change=move |name| save(Bonus { name, ..bonus.get() })
            />
            <Select
                label="Kind"
                options=all_named
                value=move || bonus.read().kind
                on_change=move |kind| save(Bonus { kind, ..bonus.get() })
            />
        </div>
        <For each=move || 0..effects.read().len() key=|index| *index let:index>
            <EffectFields index effects on_change=set_effects />
        </For>
        <Button
            icon=lucide::LuPlus
            idle=move || effects.read().len() == limits::EFFECTS
            on_press=add_effect
        >
            "Add an effect"
        </Button>
        <DescribeOrRemove
            key=format!("bonus {id}")
            title
            description=move || bonus.get().text
            on_describe=move |text| save(Bonus { text, ..bonus.get() })
            on_remove=move || open.remove(&title(), |sheet| sheet.bonuses.remove_id(&id))
        />
    }
}

#[component]
fn EffectFields(
    index: usize,
    effects: Memo<Vec<Effect>>,
    on_change: Callback<Vec<Effect>>,
) -> impl IntoView {
    let effect = move || effects.read().get(index).copied().unwrap_or_default();
    let replace = move |changed: Effect| {
        let mut effects = effects.get();
        if let Some(effect) = effects.get_mut(index) {
            *effect = changed;
        }
        on_change.run(effects);
    };
    let remove = move || {
        let mut effects = effects.get();
        effects.retain(all_but(index));
        on_change.run(effects);
    };
    let subjects = || {
        Effect::blanks()
            .map(|blank| ((blank.skill, blank.stat), blank.subject().to_owned()))
            .collect()
    };
    let label = move |part: &str| format!("Effect {}: {part}", index + 1);
    view! {
        <div class="row ends">
            <Stepper
                label=label("Amount")
                caption="Amount"
                range=limits::MODIFIER
                value=move || effect().amount
                on_change=move |amount| replace(Effect { amount, ..effect() })
            />
            <Select
                label=label("Applies to")
                caption=Some("Applies to")
                options=subjects
                value=move || (effect().skill, effect().stat)
                on_change=move |(skill, stat)| replace(Effect { skill, stat, ..effect() })
            />
            <IconButton
                icon=lucide::LuX
                label=format!("Remove effect {}", index + 1)
                on_press=remove
            />
        </div>
    }
}
