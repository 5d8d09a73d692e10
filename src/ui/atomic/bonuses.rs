//! Items, Specialties and other named bonuses: written down, and switched with a tap.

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

/// Those that change a skill, beside the skills.
#[component]
pub fn BonusSwitches() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let changes_a_skill = |bonus: &Bonus| {
        bonus.effects().iter().any(|effect| effect.amount != 0 && effect.stat.is_none())
    };
    view! {
        <div class="switches">
            <For
                each=move || open.sheet.get().bonuses.into_iter().filter(changes_a_skill)
                key=|bonus| bonus.id.clone()
                let:first
            >
                <BonusSwitch bonus=open.follow(first, |sheet| &sheet.bonuses) />
            </For>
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
    let adder = move |(text, label, kind): (&'static str, &'static str, BonusKind)| {
        let add = move |name: String| {
            let bonus = Bonus { kind, amount: 0, ..Bonus::new(&name) };
            open.edit(&format!("adding {name}"), |sheet| editing.set(Some(sheet.add_bonus(bonus))));
        };
        view! { <AddNamed text label on_add=add /> }
    };
    let adders = [
        ("Add an Item", "Item", BonusKind::Item),
        ("Add a Specialty", "Specialty", BonusKind::Specialty),
        ("Add another bonus", "Bonus", BonusKind::Gm),
    ];
    let tally = move || {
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
                <For each=move || open.sheet.get().bonuses key=|bonus| bonus.id.clone() let:first>
                    <BonusRow bonus=open.follow(first, |sheet| &sheet.bonuses) editing />
                </For>
            </ul>
            <div class="actions">{adders.map(adder)}</div>
            <p class="hint">{tally} " " {move || open.sheet.read().crafting_note()}</p>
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
    let replace = move |with: Option<Effect>| {
        let each = effects.get().into_iter().enumerate();
        on_change.run(
            each.filter_map(|(place, old)| if place == index { with } else { Some(old) }).collect(),
        );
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
                on_change=move |amount| replace(Some(Effect { amount, ..effect() }))
            />
            <Select
                label=label("Applies to")
                caption=Some("Applies to")
                options=subjects
                value=move || (effect().skill, effect().stat)
                on_change=move |(skill, stat)| replace(Some(Effect { skill, stat, ..effect() }))
            />
            <IconButton
                icon=lucide::LuX
                label=format!("Remove effect {}", index + 1)
                on_press=move || replace(None)
            />
        </div>
    }
}
