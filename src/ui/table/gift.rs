//! Giving an item or a level, as a link that the player previews and accepts.

use super::{live::LiveTable, open::OpenTable, thing_form::ThingForm};
use crate::{
    format::link::Link,
    model::{Gift, GiftContent},
    rules::{
        arcade::suggestions,
        game::Settings,
        id::{CharacterId, Ref},
        shelf::Shelf,
    },
    ui::{prelude::*, transfer::SharedLink},
};
use std::ops::RangeInclusive;

#[component]
pub fn GiveButton() -> impl IntoView {
    view! {
        <DialogButton icon=lucide::LuGift title="Give" content=GiftForm>
            "Give"
        </DialogButton>
    }
}

#[component]
fn GiftForm() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let game = open.game();
    let is_live = expect_context::<LiveTable>().is_on;
    let to = RwSignal::new(None::<Ref<CharacterId>>);
    let is_item = RwSignal::new(true);
    let given = RwSignal::new(None::<Gift>);
    let give = Callback::new(move |present: GiftContent| {
        let table = open.table.read().reference();
        let to = to.get();
        given.set(open.request(|library, id| {
            let gift = Gift { id: library.new_id(), table, game, to, content: present };
            let now = library.now();
            library.edit_table(id, |table| table.give(gift.clone(), now))?;
            Ok(gift)
        }));
    });
    let members = move || {
        or_none(
            "Everyone",
            open.table.read().recipients().into_iter().map(|it| (it.clone(), it.name)).collect(),
        )
    };
    let advancement = match game {
        Game::Atomic => "A level",
        Game::Arcade => "More points",
    };
    view! {
        <IfSome value=move || given.get() let:gift>
            <Show when=is_live>
                <Note
                    tone="good"
                    text="It is offered on the live players' devices. The link is for anyone else."
                />
            </Show>
            <GiftLink gift=gift.get_untracked() />
        </IfSome>
        <Show when=move || given.read().is_none()>
            <Select
                label="To"
                options=members
                value=move || to.get()
                on_change=move |chosen| to.set(chosen)
            />
            <Fieldset legend="What">
                <Chip text="An item" pressed=is_item on_press=move || is_item.set(true) />
                <Chip
                    text=advancement
                    pressed=move || !is_item.get()
                    on_press=move || is_item.set(false)
                />
            </Fieldset>
            <Show when=is_item fallback=move || view! { <AdvancementGift give /> }>
                <ThingForm shelf=Shelf::Gear on_submit=give>
                    <SubmitGift />
                </ThingForm>
            </Show>
        </Show>
    }
}

#[component]
pub fn GiftLink(gift: Gift) -> impl IntoView {
    view! {
        <Note tone="good" text=gift.summary() />
        <SharedLink
            link=Link::Gift(gift)
            holds="The player sees what would change, and accepts it once. Your copy follows when they send their sheet again."
        />
    }
}

/// Levels, or whatever else makes a character stronger in the table's game.
#[component]
fn AdvancementGift(give: Callback<GiftContent>) -> impl IntoView {
    match expect_context::<OpenTable>().settings.get_untracked() {
        Settings::Atomic(_) => view! {
            <AmountForm
                label="Levels"
                range=limits::LEVEL
                initial=1
                hint="Each player then gets a screen to spend the new points."
                on_submit=move |levels| give.run(GiftContent::Levels(levels))
            />
        }
        .into_any(),
        Settings::Arcade(settings) => view! {
            <AmountForm
                label="New point budget"
                range=limits::BUDGET
                initial=settings.budget.unwrap_or(suggestions::BUDGET) + 1
                hint="Arcade has no levels. This becomes the table's budget too."
                on_submit=move |budget| give.run(GiftContent::Budget(budget))
            />
        }
        .into_any(),
    }
}

#[component]
fn AmountForm(
    label: &'static str,
    range: RangeInclusive<i32>,
    initial: i32,
    hint: &'static str,
    #[prop(into)] on_submit: Callback<i32>,
) -> impl IntoView {
    let amount = RwSignal::new(initial);
    view! {
        <Form on_submit=move || on_submit.run(amount.get())>
            <Stepper label range value=amount on_change=move |number| amount.set(number) />
            <p class="hint">{hint}</p>
            <SubmitGift />
        </Form>
    }
}

/// A live table sends a gift by itself. Otherwise its link is what reaches the player.
#[component]
fn SubmitGift() -> impl IntoView {
    let is_live = expect_context::<LiveTable>().is_on;
    view! {
        <button class="button primary">
            {move || if is_live.get() { "Give" } else { "Make the link" }}
        </button>
    }
}
