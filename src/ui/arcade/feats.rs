//! Feats and items: their editor, and the checkboxes that switch them on and off.

use super::open::OpenSheet;
use crate::{
    model::GearId,
    rules::{
        arcade::Feat,
        id::{FeatId, Ref},
        shelf::Shelf,
    },
    ui::{
        character::{DescribeOrRemove, GearList, ShelfButton, SwitchedRow},
        prelude::*,
    },
};

/// The gear, and then the feats.
#[component]
pub fn GearAndFeats() -> impl IntoView {
    let effect_fields = |id: GearId| {
        let GearId::Feat(id) = id else { return ().into_any() };
        let open = expect_context::<OpenSheet>();
        let first = open.sheet.read().feats.by_id(&id).cloned();
        first
            .map(|first| view! { <Effects feat=open.watch_item(first, |sheet| &sheet.feats) /> })
            .into_any()
    };
    view! {
        <GearList
            effect_fields
            hint="Tick what you have equipped. Only then does it add to your rolls."
        />
        <Feats />
    }
}

#[component]
fn Feats() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let editing = RwSignal::new(None::<FeatId>);
    let add_blank = move |name: String| {
        open.edit(&format!("adding {name}"), |sheet| {
            editing.set(Some(sheet.add_feat(Feat::new(&name))))
        });
    };
    let listed = move || open.sheet.read().feats.clone().into_iter().filter(|feat| !feat.item);
    let edited = move || open.sheet.read().feats.by_id(&editing.get()?).cloned();
    view! {
        <Card title="Feats">
            <p class="hint">"Each adds to the rolls that you choose, while it is ticked."</p>
            <ul class="rows">
                <Each items=listed key=|feat| feat.id.clone() let:feat>
                    <FeatRow feat editing />
                </Each>
            </ul>
            <ShelfButton
                text="Add a feat"
                shelf=Shelf::Feats
                blank_name="New feat"
                on_blank=add_blank
            />
            <ItemDialog item=edited title=Feat::title on_close=move || editing.set(None) let:feat>
                <FeatFields feat />
            </ItemDialog>
        </Card>
    }
}

#[component]
fn FeatRow(feat: Memo<Feat>, editing: RwSignal<Option<FeatId>>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = StoredValue::new(feat.get_untracked().id);
    view! {
        <SwitchedRow
            name=move || feat.get().name
            text=move || feat.get().text
            on_edit=move || editing.set(Some(id.get_value()))
        >
            <Checkbox
                text=move || feat.read().title()
                hint=move || open.sheet.read().effect_of(&feat.read())
                checked=move || !open.sheet.read().play.off.contains(&id.get_value())
                on_change=move |on| open.play(|sheet| sheet.switch(&id.get_value(), on))
            />
        </SwitchedRow>
    }
}

#[component]
fn FeatFields(feat: Memo<Feat>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = feat.get_untracked().id;
    let title = move || feat.read().title();
    let save = move |changed| open.edit(&title(), |sheet| sheet.feats.replace(changed));
    view! {
        <TextField
            label="Feat's name"
            value=move || feat.get().name
            on_change=move |name| save(Feat { name, ..feat.get() })
        />
        <Effects feat />
        <DescribeOrRemove
            key=format!("feat {id}")
            title
            description=move || feat.get().text
            on_describe=move |text| save(Feat { text, ..feat.get() })
            on_remove=move || open.remove(&title(), |sheet| sheet.feats.remove_id(&id))
        />
    }
}

/// What a feat or an item adds, and to which rolls.
#[component]
fn Effects(feat: Memo<Feat>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let save =
        move |changed: Feat| open.edit(&changed.title(), |sheet| sheet.feats.replace(changed));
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
        <Stepper
            label="Amount"
            range=limits::MODIFIER
            value=move || feat.read().amount
            on_change=move |amount| save(Feat { amount, ..feat.get() })
        />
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
    }
}
