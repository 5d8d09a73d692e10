//! A skill or a weapon in Play, and the choices that belong to it alone.

use super::{
    call::{AttributeChips, AttributePair, SkillChips},
    open::OpenSheet,
};
use crate::{
    model::setup::{RollButton, Row, Subject},
    play::RollRequest,
    rules::{
        arcade::Sheet,
        game::Move,
        health::Cost,
        id::{AttributeId, Ref, SkillId},
    },
    ui::{
        character::{HealingTargets, OpenCharacter},
        prelude::*,
        roller::{DiceRoller, RollTile},
    },
};

/// What a tap on `subject` would roll. `None` if the sheet has no such row.
pub fn request(subject: impl Fn() -> Subject + Send + Sync + 'static) -> Option<Memo<RollRequest>> {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    let find = move || {
        let subject = subject();
        play.with_requests(&actor.read(), |requests| requests.row(&subject))
    };
    Some(last_known(untrack(&find)?, find))
}

fn purpose(subject: &Subject, sheet: &Sheet) -> Option<String> {
    Some(match subject {
        Subject::NoSkill => "For a check that none of your skills fits.".to_owned(),
        Subject::Skill { skill } => sheet.skills.by_id(skill)?.uses(),
        Subject::Weapon { weapon, grip } => match sheet.weapons.by_id(weapon)? {
            spell if spell.heals => "It needs no attack roll.".to_owned(),
            weapon => sheet.weapon_reason(weapon, *grip),
        },
    })
}

#[component]
pub fn SubjectTile(subject: Subject) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let subject = StoredValue::new(subject);
    let request = request(move || subject.get_value())?;
    let damage = move || request.read().dice().cloned();
    let mana = move || {
        request.read().cost.as_ref().and_then(Cost::mana).map(|cost| format!("{cost} mana"))
    };
    let detail = move || {
        let (sheet, arcade) = (sheet.read(), &play.setup.read().arcade);
        let attributes = match request.read().check() {
            Some(_) => sheet.attribute_words(&arcade.attributes(&sheet, &subject.read_value())),
            None => "Heals".to_owned(),
        };
        joined(
            &[
                &attributes,
                &damage().map(|damage| damage.brief()).unwrap_or_default(),
                &mana().unwrap_or_default(),
            ],
            " · ",
        )
    };
    let heals = move || request.read().check().is_none();
    let choosing_whom = RwSignal::new(false);
    let roll = move || match request.get() {
        request if heals() && request.is_allowed() => choosing_whom.set(true),
        request => roller.roll(RollButton::Row(subject.get_value()), request),
    };
    let healing_targets = move || {
        let Subject::Weapon { weapon, grip } = subject.get_value() else { return None };
        Some(
            view! { <HealingTargets healing=Some(Move::Weapon { weapon, grip }) open=choosing_whom /> },
        )
    };
    Some(view! {
        <RollTile
            name=move || subject.read_value().title(&sheet.read()).unwrap_or_default()
            detail
            request
            chosen=move || play.setup.read().arcade.subject == subject.get_value()
            on_roll=roll
        >
            <Titled
                title=move || {
                    damage()
                        .map(|damage| {
                            format!(
                                "{} {}",
                                if heals() { "Healing" } else { "Damage" },
                                damage.summary(),
                            )
                        })
                        .unwrap_or_default()
                }
                detail=move || purpose(&subject.read_value(), &sheet.read()).unwrap_or_default()
            />
            <Show when=move || !heals()>
                <RowChoices subject />
            </Show>
        </RollTile>
        <Dialog open=choosing_whom title="Who do you heal?">
            {healing_targets()}
        </Dialog>
    })
}

#[component]
fn RowChoices(subject: StoredValue<Subject>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenSheet>();
    let row = Memo::new(move |_| play.setup.read().arcade.row(&subject.read_value()));
    let save = move |changed: Row| play.set_up(|setup| setup.arcade.set_row(changed));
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
    // A weapon's attributes are for one roll, and a skill's stay on the sheet.
    let set_attributes = move |attributes: Vec<AttributeId>| {
        if is_weapon {
            save(Row { attributes, ..row.get() });
        } else {
            open.edit("a skill's attributes", |sheet| {
                subject.read_value().set_attributes(sheet, attributes)
            });
        }
    };
    view! {
        <div class="fields">
            <AttributePair
                all=move || open.attributes()
                chosen=move || {
                    play.setup.read().arcade.attributes(&open.sheet.read(), &subject.read_value())
                }
                on_change=set_attributes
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
            <SkillDamage subject />
        </Show>
    }
}

#[component]
fn SkillDamage(subject: StoredValue<Subject>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let dice = move || subject.read_value().damage(&open.sheet.read()).0;
    let attributes = move || subject.read_value().damage(&open.sheet.read()).1;
    let save = move |dice, attributes| {
        open.edit("a skill's damage", |sheet| {
            subject.read_value().set_damage(sheet, dice, attributes)
        });
    };
    view! {
        <DiceField label="Damage dice" value=dice on_change=move |dice| save(dice, attributes()) />
        <AttributeChips chosen=attributes on_change=move |attributes| save(dice(), attributes) />
    }
}
