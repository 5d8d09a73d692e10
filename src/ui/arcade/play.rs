//! Rolling from an Arcade sheet.

use super::{
    open::OpenSheet,
    row::request,
    summary::AttributeScores,
    targets::{Defence, Targets},
    tiles::{SubjectTiles, WeaponTiles},
};
use crate::{
    play::Modifiers,
    ui::{
        character::{OpenCharacter, PlayLayout},
        prelude::*,
        roller::{FreeRoller, ModifierOption, Roller, Setting},
        route::Page,
    },
};

#[component]
pub fn ArcadePlay() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    let sheet = expect_context::<OpenSheet>().sheet;
    let attacking = Memo::new(move |_| play.setup.read().arcade.attacking);
    let reminder =
        Memo::new(move |_| sheet.read().language_reminder(&play.setup.read().arcade.speaking));
    let level_up = expect_context::<OpenCharacter>().href(Page::LevelUp(None));
    let skills = move || {
        view! {
            <Show when=move || attacking.get() fallback=Targets>
                <Defence />
            </Show>
            <Show when=move || reminder.read().is_some()>
                <Note role="status" text=move || reminder.get().unwrap_or_default() />
            </Show>
            <SubjectTiles label="Skills" weapons=false />
            <Show when=move || attacking.get() fallback=WeaponTiles>
                <SubjectTiles label="Weapons" weapons=true />
            </Show>
            <AttributeScores sheet />
            <a class="button" href=level_up.clone()>
                <Icon icon=lucide::LuChevronsUp />
                "Improve skills"
            </a>
        }
    };
    let last_subject = Memo::new(move |_| play.setup.read().arcade.subject.clone());
    let next = request(move || last_subject.get())?;
    let page = expect_context::<OpenCharacter>().page;
    let modifier = move || {
        view! {
            <ModifierOption
                sheet=move || actor.get().sheet
                modifiers=move || play.call.get().check.modifiers
                on_change=move |modifiers: Modifiers| {
                    play.edit_call(|call| call.set_modifiers(modifiers))
                }
            />
        }
    };
    Some(view! {
        <PlayLayout skills>
            <Roller request=move || (page.get() != Page::Battle).then(|| next.get()) modifier>
                <Button
                    class="setting"
                    label="Skill attack"
                    icon=lucide::LuSwords
                    pressed=attacking
                    on_press=move || {
                        play.set_up(|setup| setup.arcade.attacking = !setup.arcade.attacking)
                    }
                >
                    <span>"Attack"</span>
                </Button>
                <Speaking />
                <FreeRoller actor />
            </Roller>
        </PlayLayout>
    })
}

/// The language of a social check.
#[component]
fn Speaking() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let speaking = move || play.setup.read().arcade.speaking.clone();
    let chip = move |(name, _): (String, i32)| {
        let own = StoredValue::new(name.clone());
        let pressed = move || speaking() == own.get_value();
        let choose = move || {
            let language = if pressed() { String::new() } else { own.get_value() };
            play.set_up(|setup| setup.arcade.speaking = language);
        };
        view! { <Chip text=name pressed on_press=choose /> }
    };
    let value = move || {
        Some(speaking())
            .filter(|name| sheet.read().known_languages().iter().any(|(known, _)| known == name))
            .unwrap_or_default()
    };
    view! {
        <Setting name="Speak" icon=lucide::LuLanguages value>
            <p class="hint">
                "For a social check, say which language you are using. Poor fluency may raise the DC. Languages are added in Build, under Extras."
            </p>
            <div class="chips">
                <For
                    each=move || sheet.read().known_languages()
                    key=|(name, _)| name.clone()
                    children=chip
                />
            </div>
            <p>{move || sheet.read().language_reminder(&speaking()).unwrap_or_default()}</p>
        </Setting>
    }
}
