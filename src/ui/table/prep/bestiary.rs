//! The monsters and the NPCs that an encounter can have.

use super::{monster::MonsterDialog, open::OpenPrep};
use crate::{
    model::{
        Character,
        prep::{Foe, FoeSource},
    },
    rules::{id::CharacterId, names::letters},
    ui::prelude::*,
    wording,
};

#[component]
pub fn BestiaryColumn() -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let (typed, shown) = (RwSignal::new(String::new()), RwSignal::new(12));
    let found = Memo::new(move |_| prep.bestiary.read().find(&typed.read()));
    let viewing = RwSignal::new(None::<CharacterId>);
    let has_encounter =
        Memo::new(move |_| prep.item.get().is_some_and(|item| item.content.encounter().is_some()));
    let npcs = Memo::new(move |_| {
        let wanted: String = letters(&typed.read()).collect();
        let matches =
            |npc: &&Arc<Character>| letters(npc.title()).collect::<String>().contains(&wanted);
        prep.open.table.read().named_npcs().filter(matches).cloned().collect::<Vec<_>>()
    });
    let create = move || {
        let blank = prep.bestiary.get().new_foe("New monster");
        viewing.set(prep.open.request(|library, _| library.add_monster(&blank, "")));
    };
    let add_button = move |character: Memo<Arc<Character>>,
                           source: fn(CharacterId) -> FoeSource| {
        let add = move || {
            let character = character.get();
            prep.edit_encounter(|it| {
                it.add(Foe::new(character.title(), source(character.id.clone())))
            });
        };
        view! {
            <Show when=has_encounter>
                <IconButton
                    icon=lucide::LuPlus
                    label=move || format!("Add {}", character.read().title())
                    repeats=true
                    on_press=add
                />
            </Show>
        }
    };
    // On a phone the encounter is off the screen, and this alone shows that a tap was taken.
    let how_many_added = move |source: &FoeSource| {
        let item = prep.item.get();
        let encounter = item.as_ref().and_then(|item| item.content.encounter());
        let foes = encounter.into_iter().flat_map(|encounter| &encounter.foes);
        match foes.filter(|foe| foe.source == *source).map(|foe| foe.count).sum::<i32>() {
            0 => String::new(),
            count => format!("{count} added"),
        }
    };
    let monster_row = move |monster: Memo<Arc<Character>>| {
        let detail = move || {
            let monster = monster.get();
            let ours = if monster.is_our_monster() { "ours" } else { "" };
            let added = how_many_added(&FoeSource::Monster { monster: monster.id.clone() });
            let tags = monster.monster_tags().join(", ");
            joined(&[&added, &wording::prep::strength(&monster), &tags, ours], " · ")
        };
        view! {
            <li class="row prep-row" data-colour=move || monster.read().colour().name()>
                <Button
                    class="pick"
                    on_press=move || viewing.set(Some(monster.get().id.clone()))
                    attr:aria-haspopup="dialog"
                >
                    <CharacterBadge character=monster />
                    <Titled title=move || monster.read().title().to_owned() detail />
                </Button>
                {add_button(monster, |monster| FoeSource::Monster { monster })}
            </li>
        }
    };
    let npc_row = move |npc: Memo<Arc<Character>>| {
        view! {
            <li class="row prep-row">
                <Titled
                    title=move || npc.read().title().to_owned()
                    detail=move || {
                        let npc = npc.get();
                        let added = how_many_added(
                            &FoeSource::Npc {
                                npc: npc.id.clone(),
                            },
                        );
                        joined(&[&added, &npc.sheet.state()], " · ")
                    }
                />
                {add_button(npc, |npc| FoeSource::Npc { npc })}
            </li>
        }
    };
    view! {
        <section class="stack prep-bestiary" aria-label="Bestiary">
            <div class="row apart">
                <h2>"Bestiary"</h2>
                <Button icon=lucide::LuPlus on_press=create>
                    "New monster"
                </Button>
            </div>
            <TextField
                label="Search the bestiary"
                caption=""
                placeholder="Search by name or tag"
                kind="search"
                value=typed
                on_change=move |text| typed.set(text)
            />
            <ul class="step-list" aria-label="Monsters">
                <Each
                    items=move || found.get().into_iter().take(shown.get())
                    key=|it| it.id.clone()
                    children=monster_row
                />
            </ul>
            <p class="empty" role="status" hidden=move || !found.read().is_empty()>
                "No monster matches."
            </p>
            <ShowMore shown total=move || found.read().len() />
            <Show when=move || has_encounter.get() && !npcs.read().is_empty()>
                <h3>"This table's NPCs"</h3>
                <ul class="step-list" aria-label="This table's NPCs">
                    <Each items=move || npcs.get() key=|it| it.id.clone() children=npc_row />
                </ul>
            </Show>
            <Each
                items=move || prep.bestiary.read().get(&viewing.get()?).cloned()
                key=|it| it.id.clone()
                let:monster
            >
                <MonsterDialog monster viewing />
            </Each>
        </section>
    }
}
