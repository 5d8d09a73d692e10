//! The lists that only a table sets: attributes, defences, languages and skills of its own.

use super::{call::AttributePair, skills::SkillDefinition};
use crate::{
    model::entry,
    rules::{
        arcade::{Settings, Skill},
        id::{Id, Ref},
        names::{NameError, check_distinct},
    },
    ui::prelude::*,
};
use std::hash::Hash;

#[derive(Clone, Copy)]
struct SettingsEditor {
    settings: Signal<Settings>,
    on_change: Callback<Settings>,
    messages: Messages,
}

impl SettingsEditor {
    fn edit(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get();
        change(&mut settings);
        self.on_change.run(settings);
    }

    /// A table has no Undo, so the message offers one.
    fn remove(self, name: &str, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.get();
        self.edit(change);
        let after = self.settings.get();
        let text =
            format!("Removed {name}. Sheets that have it keep it, as their players wrote it.");
        self.messages.offer(text, "Put it back", move || match self.settings.try_get() {
            Some(now) if now == after => self.on_change.run(before.clone()),
            _ => self.messages.fail("The settings were edited since. Add it again by name."),
        });
    }
}

#[component]
pub fn TableLists(
    #[prop(into)] settings: Signal<Settings>,
    #[prop(into)] on_change: Callback<Settings>,
) -> impl IntoView {
    let editor = SettingsEditor { settings, on_change, messages: expect_context() };
    view! {
        <NamedList
            heading="Attributes"
            noun="Attribute"
            add="Add an attribute"
            items=move || settings.get().attributes
            check=move |id, name| settings.read().check_attribute_name(id, name)
            on_add=move |name: String| editor.edit(|settings| settings.add_attribute(&name))
            on_rename=move |id, name| editor.edit(|settings| settings.rename_attribute(id, name))
            on_remove=move |id, name| editor.remove(name, |settings| settings.remove_attribute(id))
            needs_one=true
        />
        <NamedList
            heading="Defence scores"
            noun="Defence"
            add="Add a defence score"
            items=move || settings.get().defences
            check=move |id, name| settings.read().check_defence_name(id, name)
            on_add=move |name: String| editor.edit(|settings| settings.add_defence(&name))
            on_rename=move |id, name| editor.edit(|settings| settings.rename_defence(id, name))
            on_remove=move |id, name| {
                editor.remove(name, |settings| settings.defences.remove_id(id))
            }
        />
        <NamesField
            label="Languages on offer"
            placeholder="Any, or list them with commas"
            split=|text| entry::names(text, limits::LIST)
            value=move || settings.get().languages
            on_change=move |languages| editor.edit(|settings| settings.languages = languages)
        />
        <ul class="rows">
            <Each items=move || settings.get().skills key=|skill| skill.id.clone() let:skill>
                <TableSkill editor skill />
            </Each>
        </ul>
        <AddNamed
            text="Add a custom skill"
            label="Skill"
            check=move |name: String| check_distinct(
                &name,
                &settings.read().skills.iter().map(Listed::title).collect::<Vec<_>>(),
            )
            on_add=move |name: String| {
                editor.edit(|settings| settings.add_skill(Skill::titled(&name)))
            }
        />
    }
}

#[component]
fn TableSkill(editor: SettingsEditor, skill: Memo<Skill>) -> impl IntoView {
    let id = StoredValue::new(skill.get_untracked().id);
    let title = move || skill.read().title();
    let save = move |changed| editor.edit(|settings| settings.skills.replace(changed));
    let open = RwSignal::new(false);
    view! {
        <li class="row">
            <Titled title detail=move || editor.settings.read().skill_summary(&skill.read()) />
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", title())
                on_press=move || open.set(true)
            />
            <IconButton
                icon=lucide::LuTrash2
                label=move || format!("Remove {}", title())
                on_press=move || {
                    editor.remove(&title(), |settings| settings.skills.remove_id(&id.get_value()))
                }
            />
            <Dialog open title>
                <Show when=move || skill.read().sample().is_none()>
                    <NameField
                        label="Skill's name"
                        value=move || skill.get().name
                        check=move |name: String| {
                            skill.read().check_name(&name, editor.settings.read().skills.iter())
                        }
                        on_change=move |name| save(Skill { name, ..skill.get() })
                    />
                </Show>
                <div class="fields">
                    <AttributePair
                        all=move || editor.settings.get().attributes
                        chosen=move || editor.settings.read().attributes_for(&skill.read())
                        on_change=move |attributes| save(Skill { attributes, ..skill.get() })
                    />
                </div>
                <SkillDefinition skill on_change=save />
                <Done open />
            </Dialog>
        </li>
    }
}

/// Names that can be added, changed in place and removed.
#[component]
fn NamedList<I: Id + Eq + Hash + Send + Sync + 'static>(
    heading: &'static str,
    noun: &'static str,
    add: &'static str,
    #[prop(into)] items: Signal<Vec<Ref<I>>>,
    /// Checks a name for the item with this id, or for a new item if there is no id.
    check: impl Fn(Option<&I>, &str) -> Result<(), NameError> + Copy + Send + Sync + 'static,
    #[prop(into)] on_add: Callback<String>,
    on_rename: impl Fn(&I, &str) + Copy + Send + Sync + 'static,
    on_remove: impl Fn(&I, &str) + Copy + Send + Sync + 'static,
    /// The last item can't be removed.
    #[prop(optional)]
    needs_one: bool,
) -> impl IntoView {
    let row = move |item: Memo<Ref<I>>| {
        let id = StoredValue::new(item.get_untracked().id);
        let name = Signal::derive(move || item.read().title());
        let number =
            move || items.read().iter().take_while(|other| other.id != id.get_value()).count() + 1;
        view! {
            <li class="row">
                <NameField
                    label=move || format!("{noun} {}", number())
                    caption=""
                    value=name
                    check=move |name: String| check(Some(&id.get_value()), &name)
                    on_change=move |name: String| on_rename(&id.get_value(), &name)
                />
                <IconButton
                    icon=lucide::LuTrash2
                    label=move || format!("Remove {}", name.get())
                    idle=move || needs_one && items.read().len() == 1
                    on_press=move || on_remove(&id.get_value(), &name.get())
                />
            </li>
        }
    };
    view! {
        <h3>{heading}</h3>
        <ul class="rows">
            <Each items=move || items.get() key=|item| item.id.clone() children=row />
        </ul>
        <AddNamed text=add label=noun check=move |name: String| check(None, &name) on_add />
    }
}
