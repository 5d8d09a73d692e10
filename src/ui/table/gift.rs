//! Giving an item or a level, as a link that the player previews and accepts.

use super::{live::LiveTable, open::OpenTable};
use crate::{
    format::link::Link,
    model::{Gift, GiftContent, KitItem, Member, entry},
    rules::{
        arcade::suggestions,
        id::{CharacterId, Ref},
        names::check_distinct,
    },
    ui::{prelude::*, transfer::SharedLink},
};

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
    let (to, is_item) = (RwSignal::new(None::<Ref<CharacterId>>), RwSignal::new(true));
    let given = RwSignal::new(None::<Gift>);
    let give = Callback::new(move |present: GiftContent| {
        let (table, to) = (open.table.read().reference(), to.get());
        given.set(open.request(|library, id| {
            let (gift, now) =
                (Gift { id: library.new_id(), table, game, to, present }, library.now());
            library.edit_table(id, |table| table.give(gift.clone(), now)).map(|()| gift)
        }));
    });
    let members = move || {
        let named = |member: &Arc<Member>| {
            let name = member.character.title().to_owned();
            (Ref { id: member.character.id.clone(), name: name.clone() }, name)
        };
        let is_played = |member: &&Arc<Member>| !(member.seat.premade && member.seat.absent);
        or_none("Everyone", open.table.read().party.iter().filter(is_played).map(named).collect())
    };
    view! {
        <For each=move || given.get() key=|_| () let:gift>
            <Show when=is_live>
                <Note
                    tone="good"
                    text="It is offered on the live players' devices. The link is for anyone else."
                />
            </Show>
            <GiftLink gift />
        </For>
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
                    text=if game == Game::Atomic { "A level" } else { "More points" }
                    pressed=move || !is_item.get()
                    on_press=move || is_item.set(false)
                />
            </Fieldset>
            <Show when=is_item fallback=move || view! { <Growth give /> }>
                <Item give />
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

#[component]
fn Growth(give: Callback<GiftContent>) -> impl IntoView {
    let budget = expect_context::<OpenTable>()
        .settings
        .read_untracked()
        .arcade()
        .map(|settings| settings.budget);
    let amount =
        RwSignal::new(budget.map_or(1, |budget| budget.unwrap_or(suggestions::BUDGET) + 1));
    let (label, range, present, hint): (_, _, fn(i32) -> GiftContent, _) = match budget {
        None => (
            "Levels",
            limits::LEVEL,
            GiftContent::Levels,
            "Players spend their new points in Build.",
        ),
        Some(_) => (
            "New point budget",
            limits::BUDGET,
            GiftContent::Budget,
            "Arcade has no levels. This becomes the table's budget too.",
        ),
    };
    view! {
        <Form on_submit=move || give.run(present(amount.get()))>
            <Stepper label range value=amount on_change=move |number| amount.set(number) />
            <p class="hint">{hint}</p>
            <button class="button primary">"Make the link"</button>
        </Form>
    }
}

#[component]
fn Item(give: Callback<GiftContent>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let (name, text) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (quantity, amount, subject) =
        (RwSignal::new(1), RwSignal::new(1), RwSignal::new(None::<GiftContent>));
    let subjects = move || {
        or_none("No number", GiftContent::blanks(&open.settings.read(), &open.party.read()))
    };
    let submit = move || match check_distinct(&name.read(), &[""; 0]) {
        Err(error) => messages.fail(error),
        Ok(()) => give.run(match subject.get() {
            Some(blank) => blank.filled(&name.read(), amount.get(), text.get()),
            None => GiftContent::Item(KitItem::new(&name.read(), quantity.get())),
        }),
    };
    let counted = move || {
        view! {
            <Stepper
                label="How many"
                range=limits::QUANTITY
                value=quantity
                on_change=move |number| quantity.set(number)
            />
        }
    };
    view! {
        <Form on_submit=submit>
            <TextField
                label="Its name"
                placeholder="Gold, or an elven cloak"
                value=name
                on_change=move |typed| name.set(typed)
            />
            <div class="fields">
                <Select
                    label="It changes"
                    options=subjects
                    value=move || subject.get()
                    on_change=move |chosen| subject.set(chosen)
                />
                <Show when=move || subject.read().is_some() fallback=counted>
                    <Stepper
                        label="By"
                        range=limits::MODIFIER
                        value=amount
                        on_change=move |number| amount.set(number)
                    />
                </Show>
            </div>
            <Show when=move || subject.read().is_some()>
                <TextField
                    label="Description"
                    read=|typed| entry::line(typed, limits::TEXT)
                    value=text
                    on_change=move |typed| text.set(typed)
                />
            </Show>
            <button class="button primary">"Make the link"</button>
        </Form>
    }
}
