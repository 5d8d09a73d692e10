//! Atomic's settings, on a table's Setup tab and in a character's builder.

use crate::{
    model::entry,
    rules::atomic::{HouseRule, Settings, Skill, SkillName},
    rules::names::check_distinct,
    ui::prelude::*,
};

#[component]
pub fn AtomicSettings(
    #[prop(into)] settings: Signal<Settings>,
    #[prop(into)] on_change: Callback<Settings>,
    #[prop(optional)] for_table: bool,
) -> impl IntoView {
    let house_rule = move |&rule: &HouseRule| {
        let switch = move |on| {
            let mut changed = settings.get();
            changed.switch(rule, on);
            on_change.run(changed);
        };
        view! {
            <Checkbox
                text=rule.name()
                hint=rule.effect()
                checked=move || settings.read().uses(rule)
                on_change=switch
            />
        }
    };
    view! {
        <Show when=move || for_table>
            <Stepper
                label="Starting level"
                range=limits::LEVEL
                value=move || settings.read().starting_level
                on_change=move |starting_level| {
                    on_change
                        .run(Settings {
                            starting_level,
                            ..settings.get()
                        })
                }
            />
            <NamesField
                label="Languages on offer"
                placeholder="Any, or list them with commas"
                split=|text| entry::names(text, limits::LIST)
                value=move || settings.get().languages
                on_change=move |languages| {
                    on_change
                        .run(Settings {
                            languages,
                            ..settings.get()
                        })
                }
            />
            <SkillNames settings on_change />
        </Show>
        {HouseRule::ALL.iter().map(house_rule).collect_view()}
    }
}

#[component]
fn SkillNames(settings: Signal<Settings>, on_change: Callback<Settings>) -> impl IntoView {
    let change = move |change: &dyn Fn(&mut Vec<SkillName>)| {
        let mut changed = settings.get();
        change(&mut changed.skill_names);
        on_change.run(changed);
    };
    let row = move |entry: Memo<SkillName>| {
        let name = move || entry.get().name;
        let set_skill = move |skill| {
            change(&|all| {
                all.iter_mut().filter(|it| it.name == name()).for_each(|it| it.skill = skill)
            })
        };
        view! {
            <li class="row ends">
                <Select
                    label=move || format!("{} rolls", name())
                    options=all_named
                    value=move || entry.read().skill
                    on_change=set_skill
                />
                <IconButton
                    icon=lucide::LuX
                    label=move || format!("Remove {}", name())
                    on_press=move || change(&|all| all.retain(|it| it.name != name()))
                />
            </li>
        }
    };
    let check = Callback::new(move |name: String| {
        let own = settings.get().skill_names.into_iter().map(|it| it.name);
        check_distinct(
            &name,
            &own.chain(Skill::NAMES.iter().map(|it| (*it).to_owned())).collect::<Vec<_>>(),
        )
    });
    let add = move |name: String| {
        change(&|all| all.push(SkillName { name: name.clone(), skill: Skill::Athletics }))
    };
    view! {
        <ul class="rows" aria-label="Other names for skills">
            <Each items=move || settings.get().skill_names key=|it| it.name.clone() children=row />
        </ul>
        <AddNamed
            text="Another name for a skill"
            label="Its name in your setting, such as Piloting"
            check
            on_add=add
        />
    }
}
