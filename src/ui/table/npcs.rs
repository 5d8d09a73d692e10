//! The roster of NPCs, which is kept apart from the party.

use super::{
    battle::Vitals,
    members::{RemoveMember, SeatNotes},
    open::{MemberEmblem, OpenTable},
    party::PickFromLibrary,
    stat_block::StatBlock,
};
use crate::{
    model::{Character, counted_name, entry},
    play::Actor,
    rules::{game::Sheet, id::CharacterId},
    ui::{
        arcade::{ArcadeNpc, ArcadeNpcEditor},
        atomic::{AtomicNpc, AtomicNpcEditor},
        builder::{CharacterName, Looks},
        character::OpenCharacter,
        prelude::*,
        read_only::ReadOnlySheet,
    },
};

#[component]
pub fn NpcsTab() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let npcs = Memo::new(move |_| {
        open.cast.read().iter().filter(|actor| actor.npc).cloned().collect::<Vec<_>>()
    });
    let add_copy = move |template: Arc<Character>| _ = add_npcs(open, &template, 1);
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
                <PickFromLibrary text="Use a character of mine" on_pick=add_copy />
            </div>
            <ul class="tiles" aria-label="NPCs">
                <Each items=move || npcs.get() key=|npc| npc.id.clone() let:npc>
                    <NpcTile npc />
                </Each>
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

fn add_npcs(open: OpenTable, template: &Character, count: i32) -> Option<()> {
    open.request(|library, id| {
        let series = library.new_id();
        library.edit_table(id, |table| _ = table.add_npcs(template, count, &series))
    })
}

#[component]
fn NewNpc(adding: RwSignal<bool>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let blank = Character::npc(&open.settings.read_untracked());
    let sheet = RwSignal::new(blank.sheet.clone());
    let typed_name = RwSignal::new(String::new());
    let count = RwSignal::new(1);
    let rename = move |name: String| {
        // A name such as "Goblin ×3" also sets how many.
        if let (_, Some(number)) = counted_name(&name) {
            count.set(number);
        }
        typed_name.set(name);
    };
    let submit = move || {
        let typed_name = typed_name.get();
        let (name, _) = counted_name(&typed_name);
        let template = Character { name: name.to_owned(), sheet: sheet.get(), ..blank.clone() };
        match entry::number(&count.get().to_string(), &limits::SEVERAL) {
            Ok(count) => {
                if add_npcs(open, &template, count).is_some() {
                    adding.set(false);
                }
            }
            Err(error) => messages.fail(format!("How many? {error}")),
        }
    };
    view! {
        <Form on_submit=submit>
            <div class="row ends">
                <TextField
                    label="Name"
                    placeholder="Goblin ×3"
                    value=typed_name
                    on_change=rename
                />
                <Stepper
                    label="How many"
                    range=limits::SEVERAL
                    value=count
                    on_change=move |number| count.set(number)
                />
            </div>
            <NpcFields sheet on_change=move |changed| sheet.set(changed) />
            <button class="button primary">
                {move || {
                    if count.get() == 1 {
                        "Add".to_owned()
                    } else {
                        format!("Add ×{}", count.get())
                    }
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
        Sheet::Atomic(_) => view! {
            <IfSome value=move || sheet.read().atomic().cloned() let:sheet>
                <AtomicNpc sheet on_change=move |changed| on_change.run(Sheet::Atomic(changed)) />
            </IfSome>
        }
        .into_any(),
        Sheet::Arcade(_) => view! {
            <IfSome value=move || sheet.read().arcade().cloned() let:sheet>
                <ArcadeNpc sheet on_change=move |changed| on_change.run(Sheet::Arcade(changed)) />
            </IfSome>
        }
        .into_any(),
    }
}

#[component]
fn NpcTile(npc: Memo<Actor>) -> impl IntoView {
    let id = StoredValue::new(npc.get_untracked().id);
    let colour = expect_context::<OpenTable>().colour(id.get_value());
    let title = move || npc.get().name;
    let summary = move || match &*npc.read().sheet {
        Sheet::Atomic(sheet) => sheet.summary(),
        // Arcade's summary counts skills and points, which an NPC has no budget for.
        Sheet::Arcade(_) => String::new(),
    };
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

/// The build of the open character, as a foe's: its few numbers, and the whole sheet one tap further.
#[component]
pub fn NpcBuild() -> impl IntoView {
    let npc = expect_context::<OpenCharacter>();
    let editor = move || match npc.character.read_untracked().sheet.clone() {
        Sheet::Atomic(first) => view! { <AtomicNpcEditor first /> }.into_any(),
        Sheet::Arcade(first) => view! { <ArcadeNpcEditor first /> }.into_any(),
    };
    let build = Memo::new(move |_| npc.character.read().sheet.without_play());
    let save_build = move |mut changed: Sheet| {
        npc.edit("the NPC", |character| {
            changed.take_play(&character.sheet);
            character.sheet = changed;
        });
    };
    view! {
        <NpcFields sheet=build on_change=save_build />
        <DialogButton
            icon=lucide::LuPencil
            title="Edit the whole sheet"
            content=move || {
                view! {
                    {editor()}
                    <Looks />
                }
            }
        >
            "Edit the whole sheet"
        </DialogButton>
    }
}

#[component]
fn NpcSheet(id: CharacterId) -> impl IntoView {
    let (open, messages) = (expect_context::<OpenTable>(), expect_context::<Messages>());
    let npc = open.provide_character(id.clone())?;
    let vitals_id = id.clone();
    let add_to_bestiary = move || {
        let character = npc.character.get();
        let seat_notes =
            open.member(&character.id).map(|it| it.seat.notes.clone()).unwrap_or_default();
        let template = Character {
            notes: joined(&[&character.notes, &seat_notes], "\n"),
            ..Character::clone(&character)
        };
        if open.request(|library, _| library.add_monster(&template, "")).is_some() {
            messages.say(format!(
                "{} is in the bestiary, under Prep, and stays here too.",
                character.title()
            ));
        }
    };
    Some(view! {
        {move || view! { <StatBlock character=npc.character.get() /> }}
        <CharacterName />
        <NpcBuild />
        <div class="actions">
            <DialogButton
                icon=lucide::LuHeart
                title="Wounds and conditions"
                content=move || view! { <Vitals id=vitals_id.clone() /> }
            >
                "Wounds and conditions"
            </DialogButton>
            <DialogButton
                title="The whole sheet"
                content=move || {
                    view! { <ReadOnlySheet character=npc.character.get_untracked() npc=true /> }
                }
            >
                "Skills and gear"
            </DialogButton>
            <Button icon=lucide::LuBookPlus on_press=add_to_bestiary>
                "Add to the bestiary"
            </Button>
        </div>
        <SeatNotes id=id.clone() />
        <RemoveMember id from="the roster" />
    })
}
