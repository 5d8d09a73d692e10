//! The roster of NPCs, which is kept apart from the party.

use super::{
    battle::Vitals,
    members::{RemoveMember, SeatNotes},
    open::{MemberEmblem, OpenTable},
    party::FromLibrary,
};
use crate::{
    model::{Character, counted_name, entry},
    play::Actor,
    rules::{atomic, game::Sheet, id::CharacterId},
    ui::{
        arcade::{ArcadeNpc, ArcadeNpcEditor},
        atomic::{AtomicNpc, AtomicNpcEditor},
        builder::{Identity, Looks},
        character::ReadOnlySheet,
        prelude::*,
    },
};

#[component]
pub fn NpcsTab() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let npcs = Memo::new(move |_| {
        open.cast.read().iter().filter(|actor| actor.npc).cloned().collect::<Vec<_>>()
    });
    let copy = move |model: Arc<Character>| _ = add(open, &model, 1);
    let adding = RwSignal::new(false);
    view! {
        <div class="pane page">
            <div class="actions">
                <Button
                    class="button primary"
                    icon=lucide::LuPlus
                    on_press=move || adding.set(true)
                >
                    "New NPC"
                </Button>
                <FromLibrary text="Use a character of mine" on_pick=copy />
            </div>
            <ul class="tiles" aria-label="NPCs">
                <For each=move || npcs.get() key=|npc| npc.id.clone() let:first>
                    <NpcTile npc=open.follow(first) />
                </For>
            </ul>
            <Show when=move || npcs.read().is_empty()>
                <p class="empty">
                    "No NPCs yet. Make one for a battle or a roll-off. Players never see their numbers."
                </p>
            </Show>
            <Dialog open=adding title="New NPC">
                <NewNpc adding />
            </Dialog>
        </div>
    }
}

fn add(open: OpenTable, model: &Character, many: i32) -> Option<()> {
    open.request(|library, id| {
        let series = library.new_id();
        library.edit_table(id, |table| table.add_npcs(model, many, &series))
    })
}

#[component]
fn NewNpc(adding: RwSignal<bool>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let blank = Character::npc(&open.settings.read_untracked());
    let (sheet, typed, many) =
        (RwSignal::new(blank.sheet.clone()), RwSignal::new(String::new()), RwSignal::new(1));
    let rename = move |name: String| {
        counted_name(&name).1.into_iter().for_each(|number| many.set(number));
        typed.set(name);
    };
    let submit = move || {
        let model = Character {
            name: counted_name(&typed.read()).0.to_owned(),
            sheet: sheet.get(),
            ..blank.clone()
        };
        match entry::number(&many.get().to_string(), &limits::SEVERAL) {
            Ok(many) => adding.set(add(open, &model, many).is_none()),
            Err(error) => messages.fail(format!("How many? {error}")),
        }
    };
    view! {
        <Form on_submit=submit>
            <div class="row ends">
                <TextField label="Name" placeholder="Goblin ×3" value=typed on_change=rename />
                <Stepper
                    label="How many"
                    range=limits::SEVERAL
                    value=many
                    on_change=move |number| many.set(number)
                />
            </div>
            <NpcFields sheet on_change=move |changed| sheet.set(changed) />
            <button class="button primary">
                {move || {
                    if many.get() == 1 { "Add".to_owned() } else { format!("Add ×{}", many.get()) }
                }}
            </button>
        </Form>
    }
}

#[component]
fn NpcFields(
    #[prop(into)] sheet: Signal<Sheet>,
    #[prop(into)] on_change: Callback<Sheet>,
) -> impl IntoView {
    match sheet.get_untracked() {
        Sheet::Atomic(first) => {
            let sheet = last_known(first, move || sheet.read().atomic().cloned());
            view! { <AtomicNpc sheet on_change=move |changed| on_change.run(Sheet::Atomic(changed)) /> }.into_any()
        }
        Sheet::Arcade(first) => {
            let sheet = last_known(first, move || sheet.read().arcade().cloned());
            view! { <ArcadeNpc sheet on_change=move |changed| on_change.run(Sheet::Arcade(changed)) /> }.into_any()
        }
    }
}

#[component]
fn NpcTile(npc: Memo<Actor>) -> impl IntoView {
    let id = StoredValue::new(npc.get_untracked().id);
    let colour = expect_context::<OpenTable>().colour(id.get_value());
    let title = move || npc.get().name;
    let summary = move || npc.read().sheet.atomic().map(atomic::Sheet::summary).unwrap_or_default();
    view! {
        <li class="tile" data-colour=colour>
            <DialogButton
                class="tile-main"
                title
                content=move || view! { <NpcSheet id=id.get_value() /> }
            >
                <MemberEmblem id=id.get_value() />
                <Titled title detail=summary>
                    " "
                    <span class="detail">{move || npc.read().sheet.state()}</span>
                </Titled>
            </DialogButton>
        </li>
    }
}

#[component]
fn NpcSheet(id: CharacterId) -> impl IntoView {
    let npc = expect_context::<OpenTable>().provide_character(id.clone())?;
    let editor = move || match npc.character.read_untracked().sheet.clone() {
        Sheet::Atomic(first) => view! { <AtomicNpcEditor first /> }.into_any(),
        Sheet::Arcade(first) => view! { <ArcadeNpcEditor first /> }.into_any(),
    };
    let (vitals, build) =
        (id.clone(), Memo::new(move |_| npc.character.read().sheet.without_play()));
    Some(view! {
        <Identity />
        <NpcFields
            sheet=build
            on_change=move |mut changed: Sheet| {
                npc.edit(
                    "the NPC",
                    |character| {
                        changed.take_play(&character.sheet);
                        character.sheet = changed;
                    },
                )
            }
        />
        <div class="actions">
            <DialogButton
                icon=lucide::LuPencil
                title="Edit the rest"
                content=move || {
                    view! {
                        {editor()}
                        <Looks />
                    }
                }
            >
                "Edit the rest"
            </DialogButton>
            <DialogButton
                icon=lucide::LuHeart
                title="Wounds and conditions"
                content=move || view! { <Vitals id=vitals.clone() /> }
            >
                "Wounds and conditions"
            </DialogButton>
        </div>

        {move || view! { <ReadOnlySheet character=npc.character.get() npc=true /> }}
        <SeatNotes id=id.clone() />
        <RemoveMember id from="the roster" />
    })
}
