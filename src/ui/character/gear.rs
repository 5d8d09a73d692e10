//! A character's gear, as one list.

use super::{
    OpenCharacter,
    item::{DescribeOrRemove, ItemDescription},
    shelf::ShelfButton,
};
use crate::{
    browser::collation,
    model::{Character, Gear, GearId},
    rules::{
        names::{check_distinct, times},
        shelf::Shelf,
    },
    ui::prelude::*,
};

fn sorted_gear(character: &Character) -> Vec<Gear> {
    let mut all = character.gear();
    all.sort_by(|one, other| collation::compare(&one.name, &other.name));
    all
}

fn title(gear: &Gear) -> String {
    or(&gear.name, "Unnamed item").to_owned()
}

/// `effect_fields` gives the game's own editor for the effects of a thing that has any.
#[component]
pub fn GearList(effect_fields: fn(GearId) -> AnyView, hint: &'static str) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let all = Memo::new(move |_| sorted_gear(&open.character.read()));
    let editing = RwSignal::new(None::<GearId>);
    let edited = move || {
        let id = editing.get()?;
        all.read().iter().find(|gear| gear.id == id).cloned()
    };
    let add_blank = move |name: String| match check_distinct(&name, &names(&all.get(), None)) {
        Ok(()) => open.edit(&format!("adding {name}"), |character| {
            editing.set(Some(character.add_gear(&name)))
        }),
        Err(_) => {
            messages.fail(format!("You have {name} already. Change its quantity or its name."))
        }
    };
    view! {
        <Card title="Gear">
            <p class="hint">
                {move || if all.read().is_empty() { "You carry nothing yet." } else { hint }}
            </p>
            <ul class="rows" aria-label="Gear">
                <Each items=move || all.get() key=|gear| gear.id.clone() let:gear>
                    <GearRow gear editing />
                </Each>
            </ul>
            <ShelfButton
                text="Add gear"
                shelf=Shelf::Gear
                blank_name="New item"
                on_blank=add_blank
            />
            <ItemDialog item=edited title on_close=move || editing.set(None) let:gear>
                <GearFields all gear editing effect_fields />
            </ItemDialog>
        </Card>
    }
}

fn names(all: &[Gear], except: Option<&GearId>) -> Vec<String> {
    all.iter().filter(|gear| Some(&gear.id) != except).map(|gear| gear.name.clone()).collect()
}

fn save(open: OpenCharacter, gear: Gear) {
    open.edit(&title(&gear), |character| character.save_gear(gear));
}

#[component]
fn GearRow(gear: Memo<Gear>, editing: RwSignal<Option<GearId>>) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let title = move || title(&gear.read());
    let equip = move |on| match gear.get().id {
        id @ (GearId::Bonus(_) | GearId::Feat(_)) => {
            open.play(|sheet| id.switch_on_sheet(sheet, on))
        }
        id => open.edit(&title(), |character| character.equip_in_kit(&id, on)),
    };
    view! {
        <li class="row gear">
            <Checkbox
                text=title
                hint=move || gear.get().effects.unwrap_or_default()
                checked=move || gear.read().is_equipped
                disabled=move || !gear.read().can_be_switched()
                on_change=equip
            />
            <Stepper
                label=move || format!("{} quantity", title())
                caption=""
                range=limits::QUANTITY
                value=move || gear.read().quantity
                on_change=move |quantity| save(open, Gear { quantity, ..gear.get() })
            />
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", title())
                on_press=move || editing.set(Some(gear.get().id))
            />
            <ItemDescription shelf=Shelf::Gear name=title text=move || gear.get().text />
        </li>
    }
}

#[component]
fn GearFields(
    all: Memo<Vec<Gear>>,
    gear: Memo<Gear>,
    editing: RwSignal<Option<GearId>>,
    effect_fields: fn(GearId) -> AnyView,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let title = move || title(&gear.read());
    let id = Memo::new(move |_| gear.get().id);
    let add_effect = move || {
        let id = id.get();
        open.edit(&title(), |character| editing.set(character.give_an_effect(&id)));
    };
    let effects = move || match id.get() {
        id @ (GearId::Bonus(_) | GearId::Feat(_)) => untrack(|| effect_fields(id)),
        GearId::Counter(_) | GearId::Inventory(_) => view! {
            <Button icon=lucide::LuPlus on_press=add_effect>
                "Add an effect"
            </Button>
        }
        .into_any(),
    };
    let remove = move || {
        let id = id.get();
        open.remove(&title(), |character| character.remove_gear(&id));
    };
    view! {
        <div class="row ends">
            <NameField
                label="Item's name"
                value=move || gear.get().name
                check=move |name: String| check_distinct(&name, &names(&all.get(), Some(&id.get())))
                on_change=move |name| save(open, Gear { name, ..gear.get() })
            />
            <Stepper
                label="Quantity"
                range=limits::QUANTITY
                value=move || gear.read().quantity
                on_change=move |quantity| save(open, Gear { quantity, ..gear.get() })
            />
        </div>
        {effects}
        <DescribeOrRemove
            key=format!("gear {:?}", id.get_untracked())
            title
            description=move || gear.get().text
            on_describe=move |text| save(open, Gear { text, ..gear.get() })
            on_remove=remove
        />
    }
}

/// To read or to print.
#[component]
pub fn GearSummary(character: Arc<Character>) -> impl IntoView {
    let line = |gear: Gear| {
        let state = match (&gear.effects, gear.is_equipped) {
            (Some(_), false) => "Not equipped",
            (None, true) => "Equipped",
            _ => "",
        };
        view! {
            <li>
                <Titled
                    title=joined(&[&title(&gear), &times(gear.quantity)], " ")
                    detail=joined(
                        &[gear.effects.as_deref().unwrap_or_default(), state, &gear.text],
                        ". ",
                    )
                />
            </li>
        }
    };
    let lines = sorted_gear(&character).into_iter().map(line).collect_view();
    (!lines.is_empty()).then(|| {
        view! {
            <Card title="Gear">
                <ul class="spread">{lines}</ul>
            </Card>
        }
    })
}

/// Says what a character who came by a shortened QR code lacks.
#[component]
pub fn LeftOutNote(#[prop(into)] character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <Show when=move || character.read().lacks_details()>
            <Note text="This copy came by a QR code that left out descriptions and most gear. Its full link fills them in." />
        </Show>
    }
}
