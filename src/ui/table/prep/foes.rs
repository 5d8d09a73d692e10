//! An encounter's foes, as typed lines and as rows to tap.

use super::open::OpenPrep;
use crate::{
    model::{
        entry,
        prep::{Encounter, Foe, FoeNames, FoeSource},
    },
    ui::{prelude::*, table::stat_block::StatBlock},
    wording,
};

#[component]
pub fn FoeLines(encounter: Memo<Encounter>) -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let names = Memo::new_with_compare(
        move |_| {
            prep.open.cast.track();
            FoeNames::new(&prep.open.table.read_untracked(), &prep.bestiary.read())
        },
        |_, _| true,
    );
    // The text as it was typed, with the lines that it came to. It stands until they change in another way.
    let typed = RwSignal::new(None::<(String, String)>);
    let text = move || {
        let lines = encounter.read().lines();
        typed.get().filter(|(_, read)| *read == lines).map_or(lines, |(text, _)| text)
    };
    let error = move || {
        entry::check_steps(&text()).err().map(|error| format!("{error} Trim it, and it is saved."))
    };
    let on_input = move |text: String| {
        if entry::check_steps(&text).is_ok() {
            let read = names.read().encounter(&text, &encounter.read());
            prep.edit_encounter(|encounter| *encounter = read);
        }
        typed.set(Some((text, encounter.read().lines())));
    };
    let mistake = move |line: String| {
        let reason = names
            .read()
            .read(&line)
            .err()
            .map_or("Type it again, now that it can be read.".to_owned(), |it| it.to_string());
        view! {
            <li class="field-error">
                <bdi>{line}</bdi>
                ": "
                {reason}
            </li>
        }
    };
    let example = match prep.open.game() {
        Game::Atomic => "3 scrap drones\nEnforcer x1, level 2 grunt\nSniper, hidden",
        Game::Arcade => "4 goblins\nWolf x2\nHedge witch, hidden",
    };
    view! {
        <FieldFrame id="foes".to_owned() label="Foes, one a line".into() caption=None error>
            <textarea
                id="foes"
                rows="3"
                dir="auto"
                placeholder=example
                aria-invalid=move || error().map(|_| "true")
                prop:value=text
                on:input=move |event| on_input(event_target_value(&event))
            ></textarea>
        </FieldFrame>
        <ul class="rows" aria-label="Lines that can't be read">
            {move || encounter.get().unread.into_iter().map(mistake).collect_view()}
        </ul>
    }
}

#[component]
pub fn FoeList(encounter: Memo<Encounter>) -> impl IntoView {
    view! {
        <ul class="step-list" aria-label="Foes">
            <Each
                items=move || encounter.get().foes.into_iter().enumerate()
                key=|(index, _)| *index
                let:row
            >
                <FoeRow index=row.get_untracked().0 foe=Memo::new(move |_| row.get().1) />
            </Each>
        </ul>
    }
}

#[component]
fn FoeRow(index: usize, foe: Memo<Foe>) -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let character = Memo::new(move |_| {
        prep.open.cast.track();
        foe.read().character(&prep.open.table.read_untracked(), &prep.bestiary.read()).map(Arc::new)
    });
    let change = move |change: &dyn Fn(&mut Foe)| {
        prep.edit_encounter(|it| it.foes.get_mut(index).into_iter().for_each(change))
    };
    let is_open = RwSignal::new(false);
    let remove = move || {
        is_open.set(false);
        prep.edit_encounter(|it| it.foes.retain(all_but(index)));
    };
    let name = move || foe.get().name;
    let detail = move || {
        let (foe, character) = (foe.get(), character.get());
        let source = match foe.source {
            _ if character.is_none() => "Not on this device",
            FoeSource::Monster { .. } => "",
            FoeSource::Npc { .. } => "this table's NPC",
            FoeSource::New {} => "new, not in the bestiary",
        };
        let strength = character.map(|it| wording::prep::strength(&it)).unwrap_or_default();
        joined(&[&strength, source, if foe.hidden { "starts hidden" } else { "" }], " · ")
    };
    let level = move || {
        character
            .get()
            .filter(|_| !foe.read().is_person())
            .and_then(|it| Some(it.sheet.atomic()?.level))
    };
    let details = move || {
        view! {
            {move || character.get().map(|character| view! { <StatBlock character /> })}
            <IfSome value=level let:level>
                <div class="fields">
                    <Stepper
                        label="Level"
                        range=limits::LEVEL
                        value=level
                        on_change=move |level| change(&|foe| foe.level = Some(level))
                    />
                    <Select
                        label="Rank"
                        options=|| or_none("Its own", all_named())
                        value=move || foe.read().rank
                        on_change=move |rank| change(&|foe| foe.rank = rank)
                    />
                </div>
            </IfSome>
            <Checkbox
                text="Starts hidden"
                checked=move || foe.read().hidden
                on_change=move |on| change(&|foe| foe.hidden = on)
            />
            <Show when=move || foe.read().source == FoeSource::New {}>
                <Button
                    icon=lucide::LuBookPlus
                    on_press=move || keep_as_monster(prep, index, foe.get())
                >
                    "Add to the bestiary"
                </Button>
            </Show>
            <Remove what=name on_press=remove />
        }
    };
    view! {
        <li class="row foe-row" data-colour="Slate">
            <DialogButton class="pick" open=is_open title=name content=details>
                <IfSome value=move || character.get() let:character>
                    <CharacterBadge character />
                </IfSome>
                <Titled title=name detail />
            </DialogButton>
            <Show when=move || !foe.read().is_person()>
                <Stepper
                    label=move || format!("How many {}", name())
                    caption=""
                    range=limits::SEVERAL
                    value=move || foe.read().count
                    on_change=move |count| change(&|foe| foe.count = count)
                />
            </Show>
        </li>
    }
}

/// Makes a new foe a monster, whose numbers the GM can then edit.
fn keep_as_monster(prep: OpenPrep, index: usize, foe: Foe) {
    let Some(character) = foe.character(&prep.open.table.get(), &prep.bestiary.get()) else {
        return;
    };
    let Some(monster) = prep.open.request(|library, _| library.add_monster(&character, "")) else {
        return;
    };
    let kept = Foe { source: FoeSource::Monster { monster }, level: None, rank: None, ..foe };
    prep.edit_encounter(|it| {
        it.foes.get_mut(index).into_iter().for_each(|foe| foe.clone_from(&kept))
    });
}
