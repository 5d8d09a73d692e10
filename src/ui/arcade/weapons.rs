//! The builder's step for weapons.

use super::{
    call::{AttributeChips, AttributePair},
    open::OpenSheet,
};
use crate::{
    rules::{
        arcade::{Grip, Weapon, catalogue, suggestions::dice_for},
        dice::D20,
        names::add_new,
        problem::Part,
    },
    ui::{builder::Problems, prelude::*},
};

#[component]
pub fn Weapons() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    view! {
        <Card title="Weapons and spells">
            <AddWeapon />
            <ul class="rows">
                <For each=move || open.sheet.get().weapons key=|weapon| weapon.id.clone() let:first>
                    <WeaponEntry weapon=open.follow(first, |sheet| &sheet.weapons) />
                </For>
            </ul>
            <div class="row apart">
                <Definition of=GlossaryEntry::Threshold />
                <Stepper
                    label="Critical threshold"
                    caption=""
                    range=D20
                    value=move || open.sheet.read().critical_threshold
                    on_change=move |threshold| {
                        open.edit(
                            "Critical threshold",
                            |sheet| sheet.critical_threshold = threshold,
                        )
                    }
                />
            </div>
        </Card>
    }
}

#[component]
fn AddWeapon() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let picking = RwSignal::new(false);
    let add = move |kind: String| {
        picking.set(false);
        open.edit("adding a weapon", |sheet| _ = sheet.add_weapon(&kind));
    };
    let offer = move |kind: String| {
        let (title, detail) =
            (kind.clone(), dice_for(&kind).map(|dice| dice.to_string()).unwrap_or_default());
        view! {
            <Button class="choice" on_press=move || add(kind.clone())>
                <Titled title detail />
            </Button>
        }
    };

    view! {
        <div class="actions">
            <Button class="button primary" icon=lucide::LuPlus on_press=move || picking.set(true)>
                "Add from the book"
            </Button>
            <AddNamed text="Custom weapon" label="Weapon" on_add=add />
            <AddNamed
                text="Add a spell"
                label="Spell"
                on_add=move |name: String| {
                    open.edit("adding a spell", |sheet| sheet.add_spell(&name))
                }
            />
        </div>
        <Dialog open=picking title="The book's weapons" class="tall">
            <p class="hint">
                "The published draft gives no damage dice, so these are our suggestion. Change them as you like."
            </p>
            <div class="choices">{catalogue::weapons().into_iter().map(offer).collect_view()}</div>
        </Dialog>
    }
}

#[component]
fn WeaponEntry(weapon: Memo<Weapon>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let editing = RwSignal::new(false);
    let title = move || weapon.read().title();
    let damage = Memo::new(move |_| {
        let weapon = weapon.read();
        let ours =
            if weapon.damage == dice_for(&weapon.kind) { " (our suggested dice)" } else { "" };
        open.sheet
            .read()
            .weapon_damage(&weapon)
            .map(|damage| format!("Damage {}{ours}", damage.summary()))
            .unwrap_or_default()
    });
    let remove = move || {
        let id = weapon.get().id;
        open.edit(&format!("removing {}", title()), |sheet| sheet.weapons.remove_id(&id));
    };
    view! {
        <li class="row">
            <Titled title detail=damage>
                <Attacks weapon />
            </Titled>
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", title())
                on_press=move || editing.set(true)
            />
            <IconButton
                icon=lucide::LuTrash2
                label=move || format!("Remove {}", title())
                on_press=remove
            />
            <Problems part=Part::Weapon(weapon.get_untracked().id) />
            <Dialog open=editing title>
                <WeaponFields weapon />
                <p>
                    <Attacks weapon />
                </p>
                <Done open=editing />
            </Dialog>
        </li>
    }
}

#[component]
fn Attacks(weapon: Memo<Weapon>) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let line = move |&grip: &Grip| {
        let (sheet, weapon) = (sheet.read(), weapon.read());
        let total = signed(sheet.weapon_attack(&weapon, grip, None).terms.total());
        format!(
            "{} attacks at {total}. {}.",
            weapon.title_when(grip),
            sheet.weapon_reason(&weapon, grip)
        )
    };
    let lines =
        Memo::new(move |_| weapon.get().grips().iter().map(line).collect::<Vec<_>>().join("\n"));
    view! { <span class="detail notes">{lines}</span> }
}

#[component]
fn WeaponFields(weapon: Memo<Weapon>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let save =
        move |changed: Weapon| open.edit(&changed.title(), |sheet| sheet.weapons.replace(changed));
    let kind = move || open.sheet.read().kind_of(&weapon.read());
    let kinds = move || {
        let mut names = vec![kind()];
        names.retain(|name| !name.is_empty());
        open.skills()
            .into_iter()
            .map(|skill| skill.name)
            .chain(catalogue::weapons())
            .for_each(|name| add_new(&mut names, &name));
        names.sort_by_key(|name| name.to_lowercase());
        [(String::new(), "Nothing".to_owned())]
            .into_iter()
            .chain(names.into_iter().map(|name| (name.clone(), name)))
            .collect()
    };
    let count_as = move |kind: String| {
        let held = weapon.get();
        open.edit(&held.title(), |sheet| sheet.set_kind(&held.id, &kind));
    };
    view! {
        <div class="fields">
            <TextField
                label="Weapon's name"
                value=move || weapon.get().name
                on_change=move |name| save(Weapon { name, ..weapon.get() })
            />
            <DiceField
                label="Damage dice"
                value=move || weapon.get().damage
                on_change=move |damage| save(Weapon { damage, ..weapon.get() })
            />
            <AttributePair
                all=move || open.attributes()
                chosen=move || weapon.get().attributes
                on_change=move |attributes| save(Weapon {
                    attributes,
                    ..weapon.get()
                })
            />
            <Stepper
                label="Mana cost"
                range=limits::TARGET
                value=move || weapon.read().mana
                on_change=move |mana| save(Weapon { mana, ..weapon.get() })
            />
            <Select label="Counts as" options=kinds value=kind on_change=count_as />
            <Select
                label="Ruled close to"
                options=move || or_none("Nothing", all_listed(open.skills()))
                value=move || weapon.get().close
                on_change=move |close| save(Weapon { close, ..weapon.get() })
            />
        </div>
        <AttributeChips
            chosen=move || weapon.get().damage_attributes
            on_change=move |damage_attributes| save(Weapon {
                damage_attributes,
                ..weapon.get()
            })
        />
        <Show when=move || weapon.read().thrown || !weapon.read().grips().contains(&Grip::Thrown)>
            <Checkbox
                text="Can be thrown"
                checked=move || weapon.read().thrown
                on_change=move |thrown| save(Weapon { thrown, ..weapon.get() })
            />
        </Show>
    }
}
