//! The builder's step for attributes.

use super::open::OpenSheet;
use crate::{
    rules::{
        arcade::{Attribute, suggestions::SPREAD},
        concept::Concept,
        id::{AttributeId, Ref},
    },
    ui::{character::OpenCharacter, prelude::*},
};

#[component]
pub fn AttributeEntry() -> impl IntoView {
    let character = expect_context::<OpenCharacter>().character;
    let open = expect_context::<OpenSheet>();
    let spread = move || {
        let concept = character.read().concept().and_then(Concept::arcade);
        open.edit("our suggested spread", |sheet| sheet.spread_attributes(concept));
    };
    view! {
        <Card title="Attributes">
            <p class="hint">
                {hint::TWO_ATTRIBUTES}
                " The published draft gives neither names nor numbers, so the usual six are our suggestion, and so is the spread "
                {SPREAD.map(signed).join(", ")} "."
            </p>
            <ul class="rows">
                <ForEnumerate
                    each=move || open.sheet.read().attributes.clone()
                    key=|attribute| attribute.id.clone()
                    let(index,
                    first)
                >
                    <AttributeRow
                        index
                        attribute=open.watch_item(first, |sheet| &sheet.attributes)
                    />
                </ForEnumerate>
            </ul>
            <div class="actions">
                <Button icon=lucide::LuWandSparkles on_press=spread>
                    "Use our suggested spread"
                </Button>
                <AddNamed
                    text="Add an attribute"
                    label="Attribute"
                    check=move |name: String| open.sheet.read().check_attribute_name(None, &name)
                    on_add=move |name: String| {
                        open.edit("adding an attribute", |sheet| sheet.add_attribute(&name))
                    }
                />
            </div>
        </Card>
    }
}

#[component]
fn AttributeRow(index: ReadSignal<usize>, attribute: Memo<Attribute>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let save = move |what: &str, changed: Attribute| {
        open.edit(what, |sheet| sheet.attributes.replace(changed))
    };
    view! {
        <li class="row">
            <NameField
                label=move || format!("Attribute {}", index.get() + 1)
                caption=""
                value=move || attribute.get().name
                check=move |name: String| {
                    open.sheet.read().check_attribute_name(Some(&attribute.get().id), &name)
                }
                on_change=move |name| save(
                    "renaming an attribute",
                    Attribute {
                        name,
                        ..attribute.get()
                    },
                )
            />
            <Stepper
                label=move || format!("{} modifier", attribute.read().name)
                caption=""
                range=limits::MODIFIER
                value=move || attribute.read().modifier
                on_change=move |modifier| save(
                    &attribute.get().name,
                    Attribute {
                        modifier,
                        ..attribute.get()
                    },
                )
            />
            <RemoveAttribute attribute />
        </li>
    }
}

/// Asks what takes its place, if anything depends on it.
#[component]
fn RemoveAttribute(attribute: Memo<Attribute>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let asking = RwSignal::new(false);
    let dependents = move || open.sheet.read().dependents(&attribute.read().id);
    let remove = move |replacement: &AttributeId| {
        let id = attribute.get().id;
        open.edit("removing an attribute", |sheet| sheet.remove_attribute(&id, replacement));
    };
    let replacements =
        move || open.attributes().into_iter().filter(move |other| other.id != attribute.read().id);
    let choice = move |Ref { id, name }| view! { <Button on_press=move || remove(&id)>"Use " {name}</Button> };
    view! {
        <IconButton
            icon=lucide::LuTrash2
            label=move || format!("Remove {}", attribute.read().name)
            idle=move || replacements().count() == 0
            on_press=move || {
                if dependents().is_empty() { remove(&attribute.get().id) } else { asking.set(true) }
            }
        />
        <Dialog open=asking title="What takes its place?">
            <p>"These depend on it: " {move || dependents().join(", ")} "."</p>
            <div class="menu">
                <For each=replacements key=Ref::clone children=choice />
            </div>
        </Dialog>
    }
}
