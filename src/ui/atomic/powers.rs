//! Powers, as cards that the player writes.

use super::{open::OpenSheet, power_editor::PowerFields};
use crate::{
    rules::{atomic::Power, id::PowerId, problem::Part, shelf::Shelf},
    ui::{
        builder::Problems,
        character::{OurSuggestion, ShelfButton},
        prelude::*,
    },
};

#[component]
pub fn PowerCards() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let editing = RwSignal::new(None::<PowerId>);
    let add_blank = move |name: String| {
        open.edit(&format!("adding {name}"), |sheet| {
            editing.set(Some(sheet.add_power(sheet.blank_power(&name))))
        })
    };
    let edited = move || open.sheet.read().powers.by_id(&editing.get()?).cloned();
    view! {
        <div class="row apart">
            <h2>"Powers"</h2>
            <ShelfButton
                text="Add a Power"
                shelf=Shelf::Powers
                blank_name="New Power"
                on_blank=add_blank
            />
        </div>
        <p class="hint" hidden=move || !open.sheet.read().powers.is_empty()>
            "No Powers yet. Pick one of ours, or write the ones that you and your GM agree on."
        </p>
        <ul class="powers" aria-label="Powers">
            <Each
                items=move || open.sheet.read().powers.clone()
                key=|power| power.id.clone()
                let:power
            >
                <PowerCard power editing />
            </Each>
        </ul>
        <ItemDialog item=edited title=Power::title on_close=move || editing.set(None) let:power>
            <PowerFields power />
        </ItemDialog>
    }
}

#[component]
fn PowerCard(power: Memo<Power>, editing: RwSignal<Option<PowerId>>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();

    let id = StoredValue::new(power.get_untracked().id);
    let title = move || power.read().title();
    view! {
        <li class="roll-tile power">
            <Button
                class="about"
                on_press=move || editing.set(Some(id.get_value()))
                attr:aria-haspopup="dialog"
            >
                <Titled title detail=move || open.sheet.read().power_summary(&power.read())>
                    " "
                    <span class="detail notes flavour" dir="auto">
                        {move || power.get().text}
                        <OurSuggestion
                            shelf=Shelf::Powers
                            name=title
                            text=move || power.get().text
                        />
                    </span>
                </Titled>
            </Button>

        </li>
        <li class="power-problems">
            <Problems part=Part::Power(id.get_value()) />
        </li>
    }
}
