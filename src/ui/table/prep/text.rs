//! The text of a note or a recap: writing it, reading it, and showing it to players.

use crate::{
    format::link::Link,
    model::prep::PrepItem,
    ui::{
        prelude::*,
        table::{live::LiveTable, open::OpenTable},
        transfer::SharedLink,
    },
    wording,
};

#[component]
pub fn PrepText(item: Memo<Arc<PrepItem>>, label: &'static str) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(item.read_untracked().id().clone());
    let text = Memo::new(move |_| item.read().content.text.clone());
    let is_editing = RwSignal::new(text.read_untracked().is_empty());
    let reading = move || view! { <Markdown text /> };
    view! {
        <Show when=is_editing fallback=reading>
            <NotesField
                label
                key=format!("prep {} {}", open.id(), id.get_value())
                owner=move || item.read().content.title().to_owned()
                value=text
                on_change=move |text| open.edit_prep(&id.get_value(), |content| content.text = text)
            />
        </Show>
        <div class="row">
            <p class="hint" hidden=move || !is_editing.get()>
                "Markdown works: # Heading, **bold**, - list, [link](https://…)."
            </p>
            <Button on_press=move || {
                is_editing.update(|on| *on = !*on)
            }>
                {move || {
                    if is_editing.get() {
                        "Preview".to_owned()
                    } else {
                        format!("Edit the {}", label.to_lowercase())
                    }
                }}
            </Button>
        </div>
    }
}

#[component]
pub fn ShowToPlayers(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let (open, messages) = (expect_context::<OpenTable>(), expect_context::<Messages>());
    let is_live = expect_context::<LiveTable>().is_on;
    let id = StoredValue::new(item.read_untracked().id().clone());
    let handout = move || open.table.read().handout(&item.read().content);
    let is_linking = RwSignal::new(false);
    let show = move || {
        open.edit_now(|table, now| {
            table.show_to_players(&id.get_value(), now);
            if table.current_session().is_some_and(|session| session.is_reached()) {
                table.read_note(&id.get_value(), now);
            }
        });
        match (item.get().content.is_shown(), is_live.get()) {
            (true, true) => messages
                .say("Players have it under Story. Any who are away get it when they next join."),
            (true, false) => is_linking.set(true),
            (false, _) => {}
        }
    };
    let stop = move || {
        open.edit(|table| table.stop_showing(&id.get_value()));
        messages.say("Nobody else will get it. Those who have it keep it.");
    };
    let link = move || {
        view! {
            <IfSome value=handout let:handout>
                <SharedLink
                    link=move || Link::Handout(handout.get())
                    holds="It holds the title and the text as you showed them. Players with a seat also get them when you next go live."
                />
            </IfSome>
        }
    };
    view! {
        <div class="actions start">
            <Show when=move || !item.read().content.is_shown()>
                <Button
                    icon=lucide::LuEye
                    idle=move || item.read().content.text.trim().is_empty()
                    on_press=show
                >
                    {move || {
                        if item.read().content.shown.is_some() {
                            "Show players the new text"
                        } else {
                            "Show to players"
                        }
                    }}
                </Button>
            </Show>
            <Show when=move || item.read().content.shown.is_some()>
                <Badge text=move || wording::prep::shown(&item.read().content).to_owned() />
                <Button on_press=move || is_linking.set(true) attr:aria-haspopup="dialog">
                    "Link for players"
                </Button>
                <Button class="button quiet" on_press=stop>
                    "Stop showing it"
                </Button>
            </Show>
            <Dialog open=is_linking title="Show to players">
                {link()}
            </Dialog>
        </div>
    }
}
