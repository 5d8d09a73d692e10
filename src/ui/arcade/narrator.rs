//! The tiles with which a Narrator calls an Arcade check.

use super::targets::DcTiles;
use crate::{
    play::{Modifiers, party::CallOptions},
    rules::{
        arcade::Call,
        game,
        id::{AttributeId, Ref, SkillId, names_of},
    },
    ui::prelude::*,
};

/// How many skills have a tile. The rest are one tap further.
const TILES: usize = 7;

#[component]
pub fn ArcadeCall(offer: Memo<CallOptions>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let call = last_known(Call::default(), move || play.call.read().check.call.arcade().cloned());
    let ask = move |call| play.edit_call(|current| current.ask(game::Call::Arcade(call)));
    let is_first = move |skill: &Ref<SkillId>| call.read().skills.first() == Some(skill);
    let call_skill = move |skill: Option<&Ref<SkillId>>| {
        let attributes =
            skill.map_or_else(|| call.get().attributes, |skill| offer.read().attributes_for(skill));
        let next = Call { attributes, skills: skill.into_iter().cloned().collect(), ..call.get() };
        play.edit_call(|call| call.call_skill(game::Call::Arcade(next)));
    };
    let more = RwSignal::new(false);
    let tile = move |skill: Ref<SkillId>| {
        let skill = StoredValue::new(skill);
        let chosen = move || is_first(&skill.read_value());
        let choose = move || {
            more.set(false);
            call_skill(Some(&skill.get_value()));
        };
        view! {
            <SplitTile
                name=skill.get_value().name
                chosen
                added=move || !chosen() && call.read().skills.contains(&skill.read_value())
                on_choose=choose
                on_add=move || ask(Call {
                    skills: toggled(call.get().skills, skill.get_value()),
                    ..call.get()
                })
            />
        }
    };
    let attribute = move |own: Ref<AttributeId>| {
        let own = StoredValue::new(own);
        let toggle = move || {
            let mut changed = call.get();
            changed.toggle_attribute(own.get_value());
            ask(changed);
        };
        view! {
            <Button
                class="target slight"
                pressed=move || {
                    call.read().attributes.iter().any(|each| each.id == own.read_value().id)
                }
                on_press=toggle
            >
                {own.get_value().name}
            </Button>
        }
    };
    let others = move || {
        let tiled = offer.get().skills.into_iter().take(TILES).collect::<Vec<_>>();
        names_of(
            &call
                .get()
                .skills
                .into_iter()
                .filter(|skill| !tiled.contains(skill))
                .collect::<Vec<_>>(),
            " or ",
        )
    };
    let no_skill = move || {
        more.set(false);
        call_skill(None);
    };
    view! {
        <div class="splits" role="group" aria-label="Skill">
            <For
                each=move || offer.get().skills.into_iter().take(TILES)
                key=Ref::clone
                children=tile
            />
            <Button
                class="target"
                pressed=move || !others().is_empty()
                on_press=move || more.set(true)
                attr:aria-haspopup="dialog"
            >
                <span class="shortened">{move || or(&others(), "Other skills…").to_owned()}</span>
            </Button>
            <Dialog open=more title="Skills">
                <p class="hint">"Each character uses the best of the skills that you allow."</p>
                <Chip
                    text="No skill"
                    pressed=move || call.read().skills.is_empty()
                    on_press=no_skill
                />
                <div class="splits">
                    <For each=move || offer.get().skills key=Ref::clone children=tile />
                </div>
                <Done open=more />
            </Dialog>
        </div>
        <div
            class="targets"
            role="group"
            aria-label="Attributes: one counts double, and two are added"
        >
            <For each=move || offer.get().attributes key=Ref::clone children=attribute />
        </div>
        <div class="row">
            <DcTiles dc=move || call.read().dc on_change=move |dc| ask(Call { dc, ..call.get() }) />
            <span class="detail" aria-hidden="true">
                "Modifier"
            </span>
            <Stepper
                label="Modifier"
                caption=""
                range=limits::MODIFIER
                value=move || play.call.read().check_to_roll().modifiers.extra
                on_change=move |extra| {
                    play.edit_call(|call| {
                        call.set_modifiers(Modifiers {
                            extra,
                            ..Modifiers::default()
                        })
                    })
                }
            />
        </div>
    }
}
