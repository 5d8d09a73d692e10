//! Feats and items: their editor, and the checkboxes that switch them on and off.

use super::open::OpenSheet;
use crate::{
    rules::{
        arcade::Feat,
        id::{FeatId, Ref},
    },
    ui::{
        character::{DescribeOrRemove, SwitchedRow},
        prelude::*,
    },
};

#[component]
pub fn Feats() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let editing = RwSignal::new(None::<FeatId>);
    let add = move |feat: Feat| {
        open.edit(&format!("adding {}", feat.name), |sheet| {
            editing.set(Some(sheet.add_feat(feat)))
        });
    };
    let add_item = move |name: String| add(Feat::new_item(&name));
    let add_feat = move |name: String| add(Feat::new(&name));
    view! {
        <Card title="Feats and items">
            <p class="hint">
                "Each changes the rolls that you choose, for as long as it is ticked."
            </p>
            <ul class="rows">
                <Each
                    items=move || open.sheet.read().feats.clone()
                    key=|feat| feat.id.clone()
                    let:feat
                >
                    <FeatRow feat editing />
                </Each>
            </ul>
            <div class="actions">
                <AddNamed text="Add an item" label="Item" on_add=add_item />
                <AddNamed text="Add a feat" label="Feat" on_add=add_feat />
            </div>
        </Card>
    }
}

#[component]
fn FeatRow(feat: Memo<Feat>, editing: RwSignal<Option<FeatId>>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = StoredValue::new(feat.get_untracked().id);
    let title = move || feat.read().title();
    view! {
        <SwitchedRow
            title
            description=move || feat.get().text
            on_edit=move || editing.set(Some(feat.get().id))
        >
            <Checkbox
                text=move || {
                    format!("{} ({})", title(), if feat.read().item { "item" } else { "feat" })
                }
                hint=move || open.sheet.read().effect_of(&feat.read())
                checked=move || !open.sheet.read().play.off.contains(&id.get_value())
                on_change=move |on| open.play(|sheet| sheet.switch(&id.get_value(), on))
            />
            <ItemDialog id=id.get_value() editing title>
                <FeatFields feat />
            </ItemDialog>
        </SwitchedRow>
    }
}

#[component]
fn FeatFields(feat: Memo<Feat>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = feat.get_untracked().id;
    let title = move || feat.read().title();
    let save = move |changed| open.edit(&title(), |sheet| sheet.feats.replace(changed));
    let skill_chip = move |Ref { id, name }| {
        let id = StoredValue::new(id);
        let toggle =
            move || save(Feat { skills: toggled(feat.get().skills, id.get_value()), ..feat.get() });
        view! {
            <Chip
                text=name
                pressed=move || feat.read().skills.contains(&id.get_value())
                on_press=toggle
            />
        }
    };
    let weapon_chip = move |Ref { id, name }| {
        let id = StoredValue::new(id);
        let toggle = move || {
            save(Feat { weapons: toggled(feat.get().weapons, id.get_value()), ..feat.get() })
        };
        view! {
            <Chip
                text=format!("{name} attacks")
                pressed=move || feat.read().weapons.contains(&id.get_value())
                on_press=toggle
            />
        }
    };
    view! {
        <div class="row ends">
            <TextField
                label="Its name"
                value=move || feat.get().name
                on_change=move |name| save(Feat { name, ..feat.get() })
            />
            <Stepper
                label="Amount"
                range=limits::MODIFIER
                value=move || feat.read().amount
                on_change=move |amount| save(Feat { amount, ..feat.get() })
            />
        </div>
        <Fieldset legend="Applies to">
            <Chip
                text="All checks"
                pressed=move || feat.read().checks
                on_press=move || save(Feat {
                    checks: !feat.get().checks,
                    ..feat.get()
                })
            />
            <Chip
                text="All attacks"
                pressed=move || feat.read().attacks
                on_press=move || save(Feat {
                    attacks: !feat.get().attacks,
                    ..feat.get()
                })
            />
            <For each=move || open.skills() key=Ref::clone children=skill_chip />
            <For each=move || open.weapons() key=Ref::clone children=weapon_chip />
        </Fieldset>
        <DescribeOrRemove
            key=format!("feat {id}")
            title
            description=move || feat.get().text
            on_describe=move |text| save(Feat { text, ..feat.get() })
            on_remove=move || open.remove(&title(), |sheet| sheet.feats.remove_id(&id))
        />
    }
}
