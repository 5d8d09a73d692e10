//! Rolling from an Arcade sheet.

use super::{
    OpenSheet,
    row::{SubjectTile, prospect},
    summary::{AttributeScores, Background},
    targets::{Defence, Targets},
};
use crate::{
    play::{Modifiers, Subject},
    ui::{
        character::{OpenCharacter, PlayLayout},
        prelude::*,
        roller::{ModifierOption, Roller},
    },
};

#[component]
pub fn ArcadePlay() -> impl IntoView {
    let here = expect_context::<Here>();
    let actor = expect_context::<OpenCharacter>().actor;
    let sheet = expect_context::<OpenSheet>().sheet;
    let attacking = Memo::new(move |_| here.setup.read().arcade.attacking);
    let subjects = move |weapons: bool| {
        Subject::all(&sheet.read())
            .into_iter()
            .filter(move |subject| subject.is_weapon() == weapons)
    };
    let skills = move || {
        view! {
            <Show when=move || attacking.get() fallback=Targets>
                <Defence title="Attacking with a skill" />
            </Show>
            <ul class="roll-tiles" aria-label="Skills">
                <For each=move || subjects(false) key=Subject::clone let:subject>
                    <SubjectTile subject />
                </For>
            </ul>
            <Show when=move || !sheet.read().weapons.is_empty()>
                <Show when=move || !attacking.get()>
                    <Defence title="Weapons" />
                </Show>
                <ul class="roll-tiles" aria-label="Weapons">
                    <For each=move || subjects(true) key=Subject::clone let:subject>
                        <SubjectTile subject />
                    </For>
                </ul>
            </Show>
            <AttributeScores sheet />
        }
    };
    view! {
        <PlayLayout skills story=move || view! { <Background sheet /> }>
            <Roller prospect=prospect(move || here.setup.read().arcade.subject.clone())>
                <ModifierOption
                    sheet=move || actor.get().sheet
                    modifiers=move || here.calling.get().check.modifiers
                    on_change=move |modifiers: Modifiers| {
                        here.call(|calling| calling.check.modifiers = modifiers)
                    }
                />
                <Button
                    class="setting"
                    icon=lucide::LuSwords
                    pressed=attacking
                    on_press=move || _ = here.set_up(|setup| setup.arcade.attacking ^= true)
                >
                    <span>"Skill attack"</span>
                </Button>
            </Roller>
        </PlayLayout>
    }
}
