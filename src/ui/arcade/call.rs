//! The fields that describe an Arcade check, for a player and a weapon alike.

use super::open::OpenSheet;
use crate::{
    rules::id::{AttributeId, Ref, SkillId},
    ui::prelude::*,
};

/// One attribute, which counts double, or two.
#[component]
pub fn AttributePair(
    #[prop(into)] all: Signal<Vec<Ref<AttributeId>>>,
    #[prop(into)] chosen: Signal<Vec<AttributeId>>,
    #[prop(into)] on_change: Callback<Vec<AttributeId>>,
) -> impl IntoView {
    let at = move |place: usize| chosen.read().get(place).cloned();
    let set = move |pair: [Option<AttributeId>; 2]| {
        let mut ids: Vec<_> = pair.into_iter().flatten().collect();
        ids.dedup();
        on_change.run(ids);
    };
    let firsts = move || {
        let is_known = all.read().iter().any(|each| Some(&each.id) == at(0).as_ref());
        or_none("Choose…", all_listed(all.get())).split_off(usize::from(is_known))
    };
    view! {
        <Select
            label="Attribute"
            options=firsts
            value=move || at(0)
            on_change=move |first| set([first, at(1)])
        />
        <Select
            label="Second attribute"
            options=move || or_none("None (× 2)", all_listed(all.get()))
            value=move || at(1)
            on_change=move |second| set([at(0), second])
        />
    }
}

/// Those of the sheet's attributes that add to damage.
#[component]
pub fn AttributeChips(
    #[prop(into)] chosen: Signal<Vec<AttributeId>>,
    #[prop(into)] on_change: Callback<Vec<AttributeId>>,
) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let chip = move |Ref { id, name }| {
        let id = StoredValue::new(id);
        let stays =
            move |each: &AttributeId| chosen.read().contains(each) != (*each == id.get_value());
        let toggle = move || {
            on_change.run(open.attributes().into_iter().map(|each| each.id).filter(stays).collect())
        };
        view! { <Chip text=name pressed=move || chosen.read().contains(&id.get_value()) on_press=toggle /> }
    };
    view! {
        <Fieldset legend="Adds to damage">
            <For each=move || open.attributes() key=Ref::clone children=chip />
        </Fieldset>
    }
}

/// The skills that are allowed, as chips that remove themselves and a dialog that adds them.
#[component]
pub fn SkillChips(
    label: &'static str,
    #[prop(into)] all: Signal<Vec<Ref<SkillId>>>,
    #[prop(into)] chosen: Signal<Vec<Ref<SkillId>>>,
    #[prop(into)] on_change: Callback<Vec<Ref<SkillId>>>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let toggle = move |skill: &Ref<SkillId>| on_change.run(toggled(chosen.get(), skill.clone()));
    let allowed = move |skill: Ref<SkillId>| {
        let name = skill.name.clone();
        view! {
            <Button
                class="button chip"
                icon=lucide::LuX
                label=format!("Disallow {name}")
                on_press=move || toggle(&skill)
            >
                {name}
            </Button>
        }
    };
    let offered = move |skill: Ref<SkillId>| {
        let (text, own) = (skill.name.clone(), skill.clone());
        view! { <Chip text pressed=move || chosen.read().contains(&own) on_press=move || toggle(&skill) /> }
    };
    view! {
        <div class="chips wide">
            <Button icon=lucide::LuPlus on_press=move || open.set(true)>
                {label}
            </Button>
            <For each=move || chosen.get() key=Ref::clone children=allowed />
            <Dialog open title=label>
                <p class="hint">"Each character uses the best one that they have."</p>
                <div class="chips">
                    <For each=move || all.get() key=Ref::clone children=offered />
                </div>
                <Done open />
            </Dialog>
        </div>
    }
}
