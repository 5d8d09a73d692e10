//! The builder's step for weapons.

use super::{
    call::{AttributeChips, AttributePair},
    open::OpenSheet,
};
use crate::{
    browser::collation,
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
                <Each
                    items=move || open.sheet.read().weapons.clone()
                    key=|weapon| weapon.id.clone()
                    let:weapon
                >
                    <WeaponEntry weapon />
                </Each>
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
    let weapon_button = move |kind: String| {
        let title = kind.clone();
        let detail = dice_for(&kind).map(|dice| dice.to_string()).unwrap_or_default();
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
            <div class="choices">
                {catalogue::weapons().into_iter().map(weapon_button).collect_view()}
            </div>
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
        let Some(damage) = open.sheet.read().weapon_damage(&weapon) else { return String::new() };
        let is_suggested = weapon.damage == dice_for(&weapon.kind);
        let remark = if is_suggested { " (our suggested dice)" } else { "" };
        format!("{} {}{remark}", weapon.effect_name(), damage.summary())
    });
    let remove = move || {
        let id = weapon.get().id;
        open.edit(&format!("removing {}", title()), |sheet| sheet.weapons.remove_id(&id));
    };
    view! {
        <li class="row">
            <Titled title detail=damage>
                <AttackBonuses weapon />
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
                    <AttackBonuses weapon />
                </p>
                <Done open=editing />
            </Dialog>
        </li>
    }
}

#[component]
fn AttackBonuses(weapon: Memo<Weapon>) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let line = move |&grip: &Grip| {
        let (sheet, weapon) = (sheet.read(), weapon.read());
        if weapon.heals {
            return "Heals with no attack roll.".to_owned();
        }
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
    let kind_options = move || {
        let mut names = Vec::new();
        add_new(&mut names, &kind());
        for skill in open.skills() {
            add_new(&mut names, &skill.name);
        }
        for name in catalogue::weapons() {
            add_new(&mut names, &name);
        }
        names.sort_by(|one, other| collation::compare(one, other));
        let mut options = vec![(String::new(), "Nothing".to_owned())];
        options.extend(names.into_iter().map(|name| (name.clone(), name)));
        options
    };
    let set_kind = move |kind: String| {
        let weapon = weapon.get();
        open.edit(&weapon.title(), |sheet| sheet.set_kind(&weapon.id, &kind));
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
            <Select
                label="Meets their"
                options=move || or_none(
                    "First defence",
                    all_listed(open.sheet.read().defences.iter().map(Listed::reference)),
                )
                value=move || weapon.get().against
                on_change=move |against| save(Weapon { against, ..weapon.get() })
            />
            <Select label="Counts as" options=kind_options value=kind on_change=set_kind />
            <Select
                label="Half of a similar skill"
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
        <Checkbox
            text="Heals instead of attacking"
            hint="The book has no healing, so ask your Narrator."
            checked=move || weapon.read().heals
            on_change=move |heals| save(Weapon { heals, ..weapon.get() })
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
