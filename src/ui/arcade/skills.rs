//! The builder's step for skills.

use super::{open::OpenSheet, picker::SkillPicker};
use crate::{
    model::entry,
    rules::{
        arcade::{Category, Skill},
        problem::Part,
    },
    ui::{builder::Problems, prelude::*},
};

#[component]
pub fn Skills() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let picking = RwSignal::new(false);
    view! {
        <Card title="Skills">
            <div class="row apart">
                <p class="hint">{hint::SKILL_COST} " Pick from the book's, or make your own."</p>
                <Button
                    class="button primary"
                    icon=lucide::LuPlus
                    on_press=move || picking.set(true)
                >
                    "Add skills"
                </Button>
            </div>
            <ul class="rows">
                <Each
                    items=move || open.sheet.read().skills.clone()
                    key=|skill| skill.id.clone()
                    let:skill
                >
                    <SkillEntry skill />
                </Each>
            </ul>
            <Problems part=Part::Skills />
            <Dialog open=picking title="Add skills" class="tall">
                <SkillPicker picking />
            </Dialog>
        </Card>
    }
}

#[component]
fn SkillEntry(skill: Memo<Skill>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let editing = RwSignal::new(false);
    let title = move || skill.read().title();
    let save = move |changed: Skill| open.edit(&title(), |sheet| sheet.skills.replace(changed));
    let remove = move || {
        let id = skill.get().id;
        open.edit(&format!("removing {}", title()), |sheet| sheet.skills.remove_id(&id));
    };
    let detail = move || match sheet.read().cost(&skill.read()) {
        1 => skill.read().uses(),
        cost => format!("General: {cost} points each"),
    };
    let subtypes =
        move || skill.read().subtypes().into_iter().map(str::to_owned).collect::<Vec<_>>();
    let is_defined_by_table =
        Memo::new(move |_| sheet.read().settings.definition_of(&skill.read()).is_some());
    view! {
        <li class="row">
            <Titled title detail />
            <Stepper
                label=move || format!("{} bonus", title())
                caption=""
                range=limits::SCORE
                value=move || skill.read().bonus
                on_change=move |bonus| save(Skill { bonus, ..skill.get() })
            />
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", title())
                on_press=move || editing.set(true)
            />
            <Problems part=Part::Skill(skill.get_untracked().id) />
            <Dialog open=editing title>
                <Show when=move || sheet.read().may_rename(&skill.read())>
                    <NameField
                        label="Skill's name"
                        value=move || skill.get().name
                        check=move |name: String| {
                            sheet.read().check_skill_name(&skill.read(), &name)
                        }
                        on_change=move |name| save(Skill { name, ..skill.get() })
                    />
                </Show>
                <Show when=move || !subtypes().is_empty() || !skill.read().subtype.is_empty()>
                    <TextField
                        label="Subtype"
                        suggestions=subtypes
                        value=move || skill.get().subtype
                        on_change=move |subtype| save(Skill { subtype, ..skill.get() })
                    />
                </Show>
                <Show
                    when=move || !is_defined_by_table.get()
                    fallback=|| view! { <p class="hint">"Your table defines this skill."</p> }
                >
                    <SkillDefinition skill on_change=save />
                </Show>
                <Button class="button danger" icon=lucide::LuTrash2 on_press=remove>
                    "Remove this skill"
                </Button>
                <Done open=editing />
            </Dialog>
        </li>
    }
}

/// Whether a skill is general, and for a custom one its category and the weapons that it covers.
#[component]
pub fn SkillDefinition(
    skill: Memo<Skill>,
    #[prop(into)] on_change: Callback<Skill>,
) -> impl IntoView {
    let is_custom = move || skill.read().sample().is_none();
    view! {
        <Show when=is_custom>
            <Select
                label="Category"
                options=all_named
                value=move || skill.read().category()
                on_change=move |category| {
                    on_change
                        .run(Skill {
                            category: Some(category),
                            ..skill.get()
                        })
                }
            />
        </Show>
        <Show when=move || {
            skill.read().category() == Category::Combat && (is_custom() || skill.read().general)
        }>
            <NamesField
                label="Weapons covered"
                placeholder="shortsword, net, spear"
                split=entry::weapons
                value=move || skill.get().weapons
                on_change=move |weapons| on_change.run(Skill { weapons, ..skill.get() })
            />
        </Show>
        <Checkbox
            text="General skill"
            hint=GlossaryEntry::General.meaning()
            checked=move || skill.read().general
            on_change=move |general| on_change.run(Skill { general, ..skill.get() })
        />
    }
}
