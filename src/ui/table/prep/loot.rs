//! Drafting loot, and handing it out.

use super::open::Undoable;
use crate::{
    model::{
        GiftContent,
        prep::{LootThing, PrepItem},
    },
    rules::id::{CharacterId, Ref},
    ui::{
        prelude::*,
        table::{gift::GiftLink, open::OpenTable, thing_form::AddThing},
    },
    wording,
};

#[component]
pub fn LootEditor(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(item.read_untracked().id().clone());
    let things = Memo::new(move |_| item.read().content.loot().to_vec());
    let add = move |content: GiftContent| {
        open.request(|library, table| {
            let thing = LootThing { id: library.new_id(), content, to: None, handed_out: false };
            let add = |loot: &mut Vec<LootThing>| loot.push(thing);
            library.edit_table(table, |table| {
                table.edit_prep(&id.get_value(), |it| it.change_loot(add))
            })
        });
    };
    view! {
        <ul class="rows" aria-label="Loot">
            <Each items=move || things.get() key=|thing| thing.id.clone() let:thing>
                <ThingRow item thing />
            </Each>
        </ul>
        <div class="actions start">
            <AddThing on_add=add />
            <Show when=move || things.read().iter().any(|thing| !thing.handed_out)>
                <Button
                    class="button primary"
                    icon=lucide::LuGift
                    on_press=move || {
                        open.edit_now(|table, now| table.hand_out_loot(&id.get_value(), now))
                    }
                >
                    "Hand out"
                </Button>
            </Show>
        </div>
        <p class="hint">
            "Players learn nothing until you hand it out. A live table then offers each thing to its hero, or to whoever claims it first. Otherwise, pick who takes it and send its link."
        </p>
    }
}

#[component]
fn ThingRow(item: Memo<Arc<PrepItem>>, thing: Memo<LootThing>) -> impl IntoView {
    let (open, undoable) = (expect_context::<OpenTable>(), Undoable::new());
    let title = move || thing.read().content.title();
    let gift = Memo::new(move |_| open.table.read().gift_of(&thing.read()));
    let heroes = Memo::new(move |_| open.table.read().recipients());
    let set_owner = move |to: Option<Ref<CharacterId>>| {
        let (item, thing) = (item.get(), thing.get());
        match to {
            Some(to) if thing.handed_out => {
                open.edit_now(|table, now| table.claim_loot(&thing.id, &to.id, now))
            }
            to => open.edit_prep(item.id(), |content| {
                content.change_loot(|loot| {
                    loot.iter_mut()
                        .filter(|it| it.id == thing.id)
                        .for_each(|it| it.to.clone_from(&to))
                });
            }),
        }
    };
    let remove = move || {
        let (item, thing) = (item.get(), thing.get());
        undoable.edit(format!("Removed {}.", thing.content.title()), |table, _| {
            table.edit_prep(item.id(), |content| {
                content.change_loot(|loot| loot.retain(|it| it.id != thing.id))
            });
        });
    };
    let owner = move || {
        view! {
            <Select
                label=move || format!("Who gets {}", title())
                caption=Some("")
                options=move || or_none(
                    "Whoever claims it",
                    heroes.get().into_iter().map(|it| (it.clone(), it.name)).collect(),
                )
                value=move || {
                    let to = thing.get().to?;
                    open.table.read().party_member_ref(&to.id)
                }
                on_change=set_owner
            />
            <IconButton
                icon=lucide::LuX
                label=move || format!("Remove {}", title())
                on_press=remove
            />
        }
    };
    view! {
        <li class="row loot-row">
            <Titled
                title
                detail=move || joined(
                    &[&wording::prep::loot_state(&thing.read()), thing.read().content.text()],
                    " · ",
                )
            />
            <IfSome value=move || gift.get() fallback=owner let:gift>
                <DialogButton
                    label=move || format!("Link for {}", title())
                    title="Gift"
                    content=move || view! { <GiftLink gift=gift.get_untracked() /> }
                >
                    "Link"
                </DialogButton>
            </IfSome>
        </li>
    }
}
