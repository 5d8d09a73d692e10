//! The lists that only a table sets: attributes, defences, languages and skills of its own.

use super::skills::SkillDefinition;
use crate::{
    document::entry,
    rules::{
        arcade::{Settings, Skill},
        id::{AttributeId, DefenceId, Ref},
        names::{NameError, check_distinct},
    },
    ui::prelude::*,
};

#[derive(Clone, Copy)]
struct Lists {
    settings: Signal<Settings>,
    on_change: Callback<Settings>,
}

impl Lists {
    fn edit(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get();
        change(&mut settings);
        self.on_change.run(settings);
    }
}

#[component]
pub fn TableLists(
    #[prop(into)] settings: Signal<Settings>,
    #[prop(into)] on_change: Callback<Settings>,
) -> impl IntoView {
    let lists = Lists { settings, on_change };
    view! {
        <h3>"Attributes"</h3>
        <ul class="rows">
            <ForEnumerate
                each=move || settings.get().attributes
                key=|attribute| attribute.id.clone()
                let(index,
                first)
            >
                <TableAttribute lists index first />
            </ForEnumerate>
        </ul>
        <AddNamed
            text="Add an attribute"
            label="Attribute"
            check=move |name: String| settings.read().check_attribute_name(None, &name)
            on_add=move |name: String| lists.edit(|settings| settings.add_attribute(&name))
        />
        <h3>"Defence scores"</h3>
        <ul class="rows">
            <ForEnumerate
                each=move || settings.get().defences
                key=|defence| defence.id.clone()
                let(index,
                first)
            >
                <TableDefence lists index first />
            </ForEnumerate>
        </ul>
        <AddNamed
            text="Add a defence score"
            label="Defence"
            check=move |name: String| settings.read().check_defence_name(None, &name)
            on_add=move |name: String| lists.edit(|settings| settings.add_defence(&name))
        />
        <NamesField
            label="Languages on offer"
            placeholder="Any, or list them with commas"
            split=|text| entry::names(text, limits::LIST)
            value=move || settings.get().languages
            on_change=move |languages| lists.edit(|settings| settings.languages = languages)
        />
        <ul class="rows">
            <For each=move || settings.get().skills key=|skill| skill.id.clone() let:first>
                <TableSkill lists first />
            </For>
        </ul>
        <AddNamed
            text="Add a skill of the table's own"
            label="Skill"
            check=move |name: String| check_distinct(
                &name,
                &settings.read().skills.iter().map(Listed::title).collect::<Vec<_>>(),
            )
            on_add=move |name: String| {
                lists.edit(|settings| settings.add_skill(Skill::titled(&name)))
            }
        />
    }
}

#[component]
fn TableAttribute(
    lists: Lists,
    index: ReadSignal<usize>,
    first: Ref<AttributeId>,
) -> impl IntoView {
    let id = StoredValue::new(first.id);
    let name = last_known(first.name, move || {
        Some(lists.settings.read().attribute(&id.get_value())?.name.clone())
    });
    view! {
        <NamedRow
            noun="Attribute"
            index
            name
            check=move |name: String| {
                lists.settings.read().check_attribute_name(Some(&id.get_value()), &name)
            }
            on_rename=move |name: String| {
                lists.edit(|settings| settings.rename_attribute(&id.get_value(), &name))
            }
            is_needed=move || lists.settings.read().attributes.len() == 1
            on_remove=move || lists.edit(|settings| settings.remove_attribute(&id.get_value()))
        />
    }
}

#[component]
fn TableSkill(lists: Lists, first: Skill) -> impl IntoView {
    let id = StoredValue::new(first.id.clone());
    let skill =
        last_known(first, move || lists.settings.read().skills.by_id(&id.get_value()).cloned());
    let title = move || skill.read().title();
    let save = move |changed| {
        lists.edit(|settings| settings.skills.change(&id.get_value(), |held| *held = changed))
    };
    let open = RwSignal::new(false);
    view! {
        <li class="row">
            <Titled title detail=move || skill.read().nature() />
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", title())
                on_press=move || open.set(true)
            />
            <IconButton
                icon=lucide::LuTrash2
                label=move || format!("Remove {}", title())
                on_press=move || lists.edit(|settings| settings.skills.remove_id(&id.get_value()))
            />
            <Dialog open title>
                <Show when=move || skill.read().sample().is_none()>
                    <NameField
                        label="Skill's name"
                        value=move || skill.get().name
                        check=move |name: String| {
                            skill.read().check_name(&name, lists.settings.read().skills.iter())
                        }
                        on_change=move |name| save(Skill { name, ..skill.get() })
                    />
                </Show>
                <SkillDefinition skill on_change=save />
                <Done open />
            </Dialog>
        </li>
    }
}

#[component]
fn TableDefence(lists: Lists, index: ReadSignal<usize>, first: Ref<DefenceId>) -> impl IntoView {
    let id = StoredValue::new(first.id);
    let is_own = move |defence: &Ref<DefenceId>| defence.id == id.get_value();
    let name = last_known(first.name, move || {
        Some(lists.settings.get().defences.into_iter().find(is_own)?.name)
    });
    let rename = move |name: String| {
        lists.edit(|settings| {
            _ = settings.defences.iter_mut().find(|each| is_own(each)).map(|own| own.name = name)
        })
    };
    view! {
        <NamedRow
            noun="Defence"
            index
            name
            check=move |name: String| {
                lists.settings.read().check_defence_name(Some(&id.get_value()), &name)
            }
            on_rename=rename
            on_remove=move || lists.edit(|settings| settings.defences.retain(|each| !is_own(each)))
        />
    }
}

#[component]
fn NamedRow(
    noun: &'static str,
    index: ReadSignal<usize>,
    name: Memo<String>,
    #[prop(into)] check: Callback<String, Result<(), NameError>>,
    #[prop(into)] on_rename: Callback<String>,
    #[prop(optional, into)] is_needed: Signal<bool>,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    view! {
        <li class="row">
            <NameField
                label=move || format!("{noun} {}", index.get() + 1)
                caption=""
                value=name
                check
                on_change=on_rename
            />
            <IconButton
                icon=lucide::LuTrash2
                label=move || format!("Remove {}", name.get())
                idle=is_needed
                on_press=on_remove
            />
        </li>
    }
}
