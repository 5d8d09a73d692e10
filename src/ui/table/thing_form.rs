//! Making a piece of gear, a Power or a feat to give, or picking one of our suggestions.

use super::open::OpenTable;
use crate::{
    model::{GiftContent, KitItem, entry},
    rules::{
        atomic::{Archetype, Power},
        game::Sheet,
        names::check_distinct,
        shelf::{Shelf, ShelfSearch},
    },
    ui::{atomic::PowerNumbers, character::ShelfChoice, prelude::*},
};

/// `children` is the button that submits it.
#[component]
pub fn ThingForm(
    shelf: Shelf,
    on_submit: Callback<GiftContent>,
    children: Children,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let (name, text) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (quantity, amount) = (RwSignal::new(1), RwSignal::new(1));
    let power = RwSignal::new(Power {
        range: Some(1),
        targets: Some(1),
        ..Power::new("", Archetype::Combatant)
    });
    let blanks = Memo::new(move |_| GiftContent::blanks(&open.settings.read(), &open.party.read()));
    // What it changes. `None` for something that is merely carried, or only described.
    let subject = RwSignal::new(None::<GiftContent>);
    let thing = move || {
        let (blank, amount) = match (shelf, subject.get()) {
            (Shelf::Powers, _) => (GiftContent::Power(power.get()), 0),
            (Shelf::Gear, Some(blank)) => (blank, amount.get()),
            (Shelf::Gear, None) => (GiftContent::Item(KitItem::new("", 1)), quantity.get()),
            (Shelf::Feats, Some(blank)) => (blank.as_feat(), amount.get()),
            (Shelf::Feats, None) => (GiftContent::plain_feat(open.game()), 0),
        };
        blank.filled(&name.read(), amount, text.get())
    };
    let submit = move || match check_distinct(&name.read(), &[""; 0]) {
        Err(error) => messages.fail(error),
        Ok(()) => on_submit.run(thing()),
    };
    let effect_fields = move || {
        view! {
            <Select
                label="It changes"
                options=move || or_none("Nothing", blanks.get())
                value=move || subject.get()
                on_change=move |chosen| subject.set(chosen)
            />
            <Show when=move || subject.read().is_some()>
                <Stepper
                    label="By"
                    range=limits::MODIFIER
                    value=amount
                    on_change=move |number| amount.set(number)
                />
            </Show>
            <Show when=move || subject.read().is_none() && shelf == Shelf::Gear>
                <Stepper
                    label="How many"
                    range=limits::QUANTITY
                    value=quantity
                    on_change=move |number| quantity.set(number)
                />
            </Show>
        }
    };
    view! {
        <Form on_submit=submit>
            <TextField
                label=if shelf == Shelf::Gear { "Item's name" } else { "Its name" }
                placeholder=if shelf == Shelf::Gear { "Gold, or an elven cloak" } else { "" }
                value=name
                on_change=move |typed| name.set(typed)
            />
            <div class="fields pairs">
                <Show when=shelf == Shelf::Powers fallback=effect_fields>
                    <PowerNumbers
                        power=Memo::new(move |_| power.get())
                        on_change=Callback::new(move |changed| power.set(changed))
                    />
                </Show>
            </div>
            <TextField
                label="Description"
                read=|typed| entry::line(typed, limits::TEXT)
                value=text
                on_change=move |typed| text.set(typed)
            />
            {children()}
        </Form>
    }
}

#[component]
pub fn AddThing(#[prop(into)] on_add: Callback<GiftContent>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let shelves: &[(Shelf, &str)] = match expect_context::<OpenTable>().game() {
        Game::Atomic => {
            &[(Shelf::Gear, "Gear"), (Shelf::Powers, "A Power"), (Shelf::Feats, "A Specialty")]
        }
        Game::Arcade => &[(Shelf::Gear, "Gear"), (Shelf::Feats, "A feat")],
    };
    let chosen = RwSignal::new(Shelf::Gear);
    let chip = move |&(shelf, text): &(Shelf, &'static str)| {
        view! { <Chip text pressed=move || chosen.get() == shelf on_press=move || chosen.set(shelf) /> }
    };
    let add = Callback::new(move |thing| {
        is_open.set(false);
        on_add.run(thing);
    });
    view! {
        <Button icon=lucide::LuPlus on_press=move || is_open.set(true) attr:aria-haspopup="dialog">
            "Add a thing"
        </Button>
        <Dialog open=is_open title="Add a thing" class="tall">
            <Fieldset legend="What">{shelves.iter().map(chip).collect_view()}</Fieldset>
            <For each=move || [chosen.get()] key=|shelf| *shelf as u8 let:shelf>
                <ThingForm shelf on_submit=add>
                    <button class="button primary">"Add"</button>
                </ThingForm>
                <Suggestions shelf on_pick=add />
            </For>
        </Dialog>
    }
}

#[component]
fn Suggestions(shelf: Shelf, on_pick: Callback<GiftContent>) -> impl IntoView {
    let table = expect_context::<OpenTable>().table.get_untracked();
    let sheet = Sheet::at_level(&table.settings, table.party_level());
    let search = ShelfSearch::new(shelf, &sheet);
    let sheet = StoredValue::new(sheet);
    let typed = RwSignal::new(String::new());
    view! {
        <TextField
            label="Or search our suggestions"
            kind="search"
            value=typed
            on_change=move |text| typed.set(text)
        />
        <ul class="shelf" aria-label="Our suggestions">
            <For each=move || search.find(&typed.read()) key=|it| it.name() let:suggestion>
                <ShelfChoice
                    name=suggestion.name()
                    details=[
                        suggestion.text().to_owned(),
                        suggestion.summary(&sheet.read_value()),
                        String::new(),
                    ]
                    on_pick=move || {
                        on_pick.run(GiftContent::suggested(suggestion, &sheet.read_value()))
                    }
                />
            </For>
        </ul>
    }
}
