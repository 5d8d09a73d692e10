//! A skill or a weapon in Play, and the choices that belong to it alone.

use super::{
    call::{AttributeChips, AttributePair, SkillChips},
    open::OpenSheet,
};
use crate::{
    play::{RollRequest, Row, Subject},
    rules::{
        arcade::Sheet,
        health::Cost,
        id::{Ref, SkillId},
    },
    ui::{
        character::OpenCharacter,
        prelude::*,
        roller::{DiceRoller, RollTile},
    },
};

/// What a tap on `subject` would roll.
pub fn request(subject: impl Fn() -> Subject + Send + Sync + 'static) -> Memo<RollRequest> {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    Memo::new(move |_| {
        let setup = play.setup.read();
        setup.arcade.ready(&actor.read(), &setup.calling.check, &subject()).into()
    })
}

fn purpose(subject: &Subject, sheet: &Sheet) -> Option<String> {
    Some(match subject {
        Subject::NoSkill => "For a check that none of your skills fits.".to_owned(),
        Subject::Skill { skill } => sheet.skills.by_id(skill)?.uses(),
        Subject::Weapon { weapon, grip } => {
            sheet.weapon_reason(sheet.weapons.by_id(weapon)?, *grip)
        }
    })
}

#[component]
pub fn SubjectTile(subject: Subject) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let subject = StoredValue::new(subject);
    let request = request(move || subject.get_value());
    let damage = move || request.read().dice().cloned();
    let usual =
        move || play.setup.read().arcade.roll_of(&sheet.read(), &subject.read_value()).0.terms;
    let mana = move || match &*request.read() {
        RollRequest::Check(ready) => {
            ready.cost.as_ref().and_then(Cost::mana).map(|cost| format!("{cost} mana"))
        }
        _ => None,
    };
    let detail = move || {
        let (sheet, arcade) = (sheet.read(), &play.setup.read().arcade);
        let attributes = sheet.attribute_words(&arcade.attributes(&sheet, &subject.read_value()));
        joined(
            &[
                &attributes,
                &damage().map(|damage| damage.brief()).unwrap_or_default(),
                &mana().unwrap_or_default(),
            ],
            " · ",
        )
    };
    let roll = move || {
        play.set_up(|setup| setup.arcade.subject = subject.get_value());
        roller.roll(request.get());
    };
    view! {
        <RollTile
            name=move || subject.read_value().title(&sheet.read()).unwrap_or_default()
            detail
            usual
            request
            chosen=move || play.setup.read().arcade.subject == subject.get_value()
            on_roll=roll
        >
            <Titled
                title=move || {
                    damage()
                        .map(|damage| format!("Damage {}", damage.summary()))
                        .unwrap_or_default()
                }
                detail=move || purpose(&subject.read_value(), &sheet.read()).unwrap_or_default()
            />
            <RowChoices subject />
        </RollTile>
    }
}

#[component]
fn RowChoices(subject: StoredValue<Subject>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenSheet>();
    let row = Memo::new(move |_| play.setup.read().arcade.row(&subject.read_value()));
    let save = move |changed: Row| {
        _ = play.set_up(|setup| setup.arcade.change_row(&subject.get_value(), |row| *row = changed))
    };
    let is_weapon = subject.read_value().is_weapon();
    let also = move || {
        open.skills()
            .into_iter()
            .filter(|skill| row.read().also.contains(&skill.id))
            .collect::<Vec<_>>()
    };
    let allow = move |skills: Vec<Ref<SkillId>>| {
        save(Row { also: skills.into_iter().map(|skill| skill.id).collect(), ..row.get() })
    };
    view! {
        <div class="fields">
            <AttributePair
                all=move || open.attributes()
                chosen=move || {
                    play.setup.read().arcade.attributes(&open.sheet.read(), &subject.read_value())
                }
                on_change=move |attributes| save(Row { attributes, ..row.get() })
            />
            <Show
                when=move || is_weapon
                fallback=move || {
                    view! {
                        <SkillChips
                            label="Also allowed"
                            all=move || open.skills()
                            chosen=also
                            on_change=allow
                        />
                    }
                }
            >
                <Select
                    label="Close skill"
                    options=move || or_none("As usual", all_listed(open.skills()))
                    value=move || row.get().close
                    on_change=move |close| save(Row { close, ..row.get() })
                />
            </Show>
        </div>
        <Show when=move || !is_weapon && play.setup.read().arcade.attacking>
            <DiceField
                label="Damage dice"
                value=move || row.get().dice
                on_change=move |dice| save(Row { dice, ..row.get() })
            />
            <AttributeChips
                chosen=move || row.get().damage_attributes
                on_change=move |damage_attributes| save(Row {
                    damage_attributes,
                    ..row.get()
                })
            />
        </Show>
    }
}
