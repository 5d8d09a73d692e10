//! Named bonuses: made in the builder, and switched in Play.

use super::OpenSheet;
use crate::{rules::atomic::Bonus, ui::prelude::*};

fn follow(open: OpenSheet, first: Bonus) -> Memo<Bonus> {
    let id = first.id.clone();
    last_known(first, move || open.sheet.read().bonuses.by_id(&id).cloned())
}

#[component]
pub fn BonusSwitches() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let switch = move |first| {
        let bonus = follow(open, first);
        view! { <BonusSwitch bonus text=move || bonus.read().label() /> }
    };
    view! {
        <div class="switches">
            <For
                each=move || open.sheet.get().bonuses
                key=|bonus| bonus.id.clone()
                children=switch
            />
        </div>
    }
}

#[component]
fn BonusSwitch(bonus: Memo<Bonus>, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    view! {
        <Checkbox
            text
            hint=move || bonus.read().effect()
            checked=move || open.sheet.read().play.is_on(&bonus.read().id)
            on_change=move |on| open.switch(&bonus.get().id, on)
        />
    }
}

#[component]
pub fn Bonuses() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    view! {
        <Card title="Bonuses">
            <p class="hint">
                "Of each kind, only the greatest bonus and the worst penalty count. A GM's all count."
            </p>
            <ForEnumerate
                each=move || open.sheet.get().bonuses
                key=|bonus| bonus.id.clone()
                let(index,
                first)
            >
                <BonusEntry index bonus=follow(open, first) />
            </ForEnumerate>
            <AddRow
                text="Add a bonus"
                on_press=move || {
                    open.edit("adding a bonus", |sheet| _ = sheet.add_bonus(Bonus::new("")))
                }
            />
        </Card>
    }
}

#[component]
fn BonusEntry(index: ReadSignal<usize>, bonus: Memo<Bonus>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let label = move || format!("Bonus {}", index.get() + 1);
    let part =
        move |caption: &'static str| Signal::derive(move || format!("{}: {caption}", label()));
    let save = move |changed: Bonus| {
        open.edit(&label(), |sheet| {
            sheet.bonuses.change(&changed.id.clone(), |held| *held = changed)
        })
    };
    let remove = move || {
        let bonus = bonus.get();
        open.edit(&format!("removing {}", bonus.label()), |sheet| {
            sheet.bonuses.remove_id(&bonus.id)
        });
    };
    view! {
        <div class="entry">
            <div class="fields">
                <TextField
                    label
                    placeholder="Elven cloak"
                    value=move || bonus.get().name
                    on_change=move |name| save(Bonus { name, ..bonus.get() })
                />
                <Select
                    label=part("Kind")
                    caption=Some("Kind")
                    options=all_named
                    value=move || bonus.read().kind
                    on_change=move |kind| save(Bonus { kind, ..bonus.get() })
                />
                <Select
                    label=part("Applies to")
                    caption=Some("Applies to")
                    options=|| or_none("All skills", all_named())
                    value=move || bonus.read().skill
                    on_change=move |skill| save(Bonus { skill, ..bonus.get() })
                />
                <Stepper
                    label=part("Amount")
                    caption="Amount"
                    range=limits::MODIFIER
                    value=move || bonus.read().amount
                    on_change=move |amount| save(Bonus { amount, ..bonus.get() })
                />
            </div>
            <div class="row apart">
                <BonusSwitch bonus text=move || format!("{} is on", label()) />
                <IconButton
                    icon=lucide::LuTrash2
                    label=move || format!("Remove {}", bonus.read().label())
                    on_press=remove
                />
            </div>
        </div>
    }
}
