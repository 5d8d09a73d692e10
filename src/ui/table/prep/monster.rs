//! One monster of the bestiary: its stat block, and for the GM's own, its editor.

use super::open::OpenPrep;
use crate::{
    model::{Character, Monster, entry},
    play::Place,
    rules::id::CharacterId,
    ui::{
        builder::CharacterName,
        character::OpenCharacter,
        prelude::*,
        route::{BuilderStep, Page},
        table::{npcs::NpcBuild, stat_block::StatBlock},
    },
};

#[component]
pub fn MonsterDialog(
    monster: Memo<Arc<Character>>,
    viewing: RwSignal<Option<CharacterId>>,
) -> impl IntoView {
    let (store, messages) = (expect_context::<Store>(), expect_context::<Messages>());
    let open = expect_context::<OpenPrep>().open;
    let is_ours = monster.read_untracked().is_our_monster();
    let duplicate = move || {
        // A copy of one of ours keeps its name, and so takes its place in typed lines.
        let (original, suffix) = (monster.get(), if is_ours { "" } else { " (copy)" });
        if let Some(copy) = store.request(|library| library.add_monster(&original, suffix)) {
            viewing.set(Some(copy));
        }
    };
    let add_npc = move || {
        let foe = Character::clone(&monster.get()).as_foe(&open.settings.get(), None, None);
        let added = open.request(|library, id| {
            let series = library.new_id();
            library.edit_table(id, |table| _ = table.add_npcs(&foe, 1, &series))
        });
        if added.is_some() {
            messages.say(format!("{} is now one of this table's NPCs.", foe.title()));
        }
    };
    let delete = move || {
        let gone = monster.get();
        if let Some(binned) =
            store.request(|library| library.delete(&Place::Sheet(gone.id.clone())))
        {
            viewing.set(None);
            let undo = move || _ = store.request(|library| library.restore(&binned));
            messages.offer(format!("{} is in the bin, under Backup.", gone.title()), "Undo", undo);
        }
    };
    view! {
        <Modal title=move || monster.read().title().to_owned() on_close=move || viewing.set(None)>
            {move || view! { <StatBlock character=monster.get() /> }}
            <p class="hint" hidden=!is_ours>
                "This monster is our own, not the book's. Duplicate it to change it."
            </p>
            <div class="actions start">
                <Button icon=lucide::LuCopyPlus on_press=duplicate>
                    "Duplicate"
                </Button>
                <Button on_press=add_npc>"Make one an NPC"</Button>
            </div>
            <Show when=!is_ours>
                <MonsterEditor monster />
                <Button class="button danger" icon=lucide::LuTrash2 on_press=delete>
                    "Delete this monster"
                </Button>
            </Show>
        </Modal>
    }
}

#[component]
fn MonsterEditor(monster: Memo<Arc<Character>>) -> impl IntoView {
    let open = OpenCharacter::new(monster, Memo::new(|_| Page::Build(BuilderStep::Who)));
    provide_context(open);
    view! {
        <CharacterName />
        <NamesField
            label="Tags"
            placeholder="undead, swamp"
            split=|text| entry::names(text, limits::SHORT_LIST)
            value=move || monster.read().monster_tags().to_vec()
            on_change=move |tags| open.edit("Tags", |it| it.monster = Some(Monster { tags }))
        />
        <NpcBuild />
        <NotesField
            label="Notes"
            key=open.id().to_string()
            owner=move || monster.read().title().to_owned()
            value=move || monster.read().notes.clone()
            on_change=move |notes| open.edit("Notes", |it| it.notes = notes)
        />
        <p class="hint">
            "All your tables share it. A change reaches every encounter that has yet to start."
        </p>
    }
}
