//! A table's setting pack: what its players pick from, and what another GM can have of it.

use crate::{
    format::{Kind, link::Link},
    model::{Character, Document, GiftContent, Table, prep::Pack},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        table::{open::OpenTable, party::PickFromLibrary, thing_form::AddThing},
        transfer::{Exporter, SharedLink},
    },
};

#[component]
pub fn SettingPack() -> impl IntoView {
    let (store, open) = (expect_context::<Store>(), expect_context::<OpenTable>());
    let exporter = expect_context::<Exporter>();
    let pack = Memo::new(move |_| open.table.read().pack());
    let concepts = move || {
        let table = open.table.get();
        let names: Vec<_> = table
            .party
            .iter()
            .filter(|it| it.seat.premade)
            .map(|it| it.character.title())
            .collect();
        or(&names.join(", "), "None yet").to_owned()
    };
    let add_concept =
        move |character: Arc<Character>| open.edit(|table| table.add_concept(&character));
    let export = move || {
        let table = open.table.get();
        let file = store.peek(|library| library.export(table.pack_as_table(library.now()).into()));
        exporter.download(&format!("{} setting pack", table.title()), &file.write());
    };
    let link = move || {
        view! {
            <IfSome value=move || open.table.read().pack_handout() let:handout>
                <SharedLink
                    link=move || Link::Handout(handout.get())
                    holds="It holds the pack's Powers, gear and feats, and no monster. The invitation holds them too."
                />
            </IfSome>
        }
    };
    let skills = if open.game() == Game::Atomic { "other names for skills" } else { "own skills" };
    view! {
        <Card title="Setting pack">
            <p class="hint">
                {format!(
                    "Your world in one piece: the table's languages and {skills}, and all that is listed here. Players who join pick from it, and never get its monsters.",
                )}
            </p>
            <div class="row">
                <Titled title="Concepts, which are the pre-made heroes" detail=concepts />
                <PickFromLibrary text="Add a concept" on_pick=add_concept />
            </div>
            <Things pack />
            <Monsters pack />
            <div class="actions start">
                <Button icon=lucide::LuDownload on_press=export>
                    "Export the pack"
                </Button>
                <OtherPacks />
                <Show when=move || !pack.read().things.is_empty()>
                    <DialogButton title="The pack for players" content=link>
                        "Link for players"
                    </DialogButton>
                </Show>
            </div>
        </Card>
    }
}

fn edit_pack(open: OpenTable, change: impl FnOnce(&mut Pack)) {
    open.edit_now(|table, now| table.edit_pack(now, change));
}

#[component]
fn Things(pack: Memo<Pack>) -> impl IntoView {
    let (store, open) = (expect_context::<Store>(), expect_context::<OpenTable>());
    let messages = expect_context::<Messages>();
    let row = move |thing: GiftContent| {
        let (title, text) = (thing.title(), thing.text().to_owned());
        let remove = move || {
            let (table, thing) = (open.id(), thing.clone());
            edit_pack(open, |pack| pack.things.retain(|other| *other != thing));
            messages.offer(format!("Removed {}.", thing.title()), "Undo", move || {
                store.request(|library| {
                    let now = library.now();
                    library.edit_table(&table, |it| {
                        it.edit_pack(now, |pack| pack.add_thing(thing.clone()))
                    })
                });
            });
        };
        view! {
            <li class="row">
                <Titled title=title.clone() detail=text />
                <IconButton icon=lucide::LuX label=format!("Remove {title}") on_press=remove />
            </li>
        }
    };
    view! {
        <h3>"Powers, gear and feats"</h3>
        <ul class="rows" aria-label="The pack's things">
            {move || pack.get().things.into_iter().map(row).collect_view()}
        </ul>
        <AddThing on_add=move |thing| edit_pack(open, |pack| pack.add_thing(thing)) />
    }
}

#[component]
fn Monsters(pack: Memo<Pack>) -> impl IntoView {
    let (store, open) = (expect_context::<Store>(), expect_context::<OpenTable>());
    let own = Memo::new(move |_| store.watch_lists(|library| library.monsters(open.game())));
    let is_in = move |id: &CharacterId| pack.read().monsters.contains(id);
    let checkbox = move |monster: Memo<Arc<Character>>| {
        let toggle = move |_| {
            let id = monster.get().id.clone();
            edit_pack(open, |pack| pack.monsters = toggled(pack.monsters.clone(), id));
        };
        view! {
            <Checkbox
                text=move || monster.read().title().to_owned()
                checked=move || is_in(&monster.read().id)
                on_change=toggle
            />
        }
    };
    let choices = move || {
        view! {
            <div class="switches">
                <Each items=move || own.get() key=|it| it.id.clone() children=checkbox />
            </div>
            <p class="empty" hidden=move || !own.read().is_empty()>
                "You have no monsters of your own yet. Make them under Prep."
            </p>
        }
    };
    view! {
        <div class="row">
            <Titled
                title="Monsters"
                detail=move || count(
                    own.read().iter().filter(|it| is_in(&it.id)).count(),
                    "monster",
                )
            />
            <DialogButton title="The pack's monsters" content=choices>
                "Choose monsters"
            </DialogButton>
        </div>
    }
}

/// An imported pack is a table of its own, whose contents any other table can take.
#[component]
fn OtherPacks() -> impl IntoView {
    let (store, open) = (expect_context::<Store>(), expect_context::<OpenTable>());
    let messages = expect_context::<Messages>();
    let is_open = RwSignal::new(false);
    let button = move |other: Arc<Table>| {
        let title = other.title().to_owned();
        let add = move || {
            is_open.set(false);
            let added = open.request(|library, id| {
                let now = library.now();
                library.edit_table(id, |table| table.add_pack_of(&other, now))
            });
            if added.is_none() {
                return;
            }
            let kept = open.table.read().concepts_unlike_those_of(&other).join(", ");
            if kept.is_empty() {
                messages.say(format!("Added the pack of {}.", other.title()));
            } else {
                messages.fail(format!(
                    "Added the pack, but kept this table's own {kept}. To take the pack's instead, remove yours under Party and add the pack again."
                ));
            }
        };
        view! { <Button on_press=add>{title}</Button> }
    };
    let content = move || {
        let mut tables: Vec<_> = store
            .peek(|library| library.list(Kind::Table))
            .iter()
            .filter_map(Document::table)
            .cloned()
            .collect();
        tables.retain(|table| table.id != open.id() && table.settings.game() == open.game());
        view! {
            <p class="hint">
                "A pack's file imports as a table, under Tables. Pick any table of this game, and its pack is added to this one's."
            </p>
            <div class="menu">{tables.into_iter().map(button).collect_view()}</div>
        }
    };
    view! {
        <DialogButton open=is_open title="Add another pack" content>
            "Add another pack"
        </DialogButton>
    }
}
