//! Counters and the inventory.

use super::OpenCharacter;
use crate::{
    model::{Kit, KitItem},
    rules::names::check_distinct,
    ui::prelude::*,
};

#[derive(Clone, Copy)]
enum KitList {
    Counters,
    Inventory,
}

impl KitList {
    fn items(self, kit: &Kit) -> &Vec<KitItem> {
        match self {
            Self::Counters => &kit.counters,
            Self::Inventory => &kit.inventory,
        }
    }

    fn items_mut(self, kit: &mut Kit) -> &mut Vec<KitItem> {
        match self {
            Self::Counters => &mut kit.counters,
            Self::Inventory => &mut kit.inventory,
        }
    }
}

#[component]
pub fn KitLists() -> impl IntoView {
    view! {
        <Card title="Counters">
            <KitItems
                list=KitList::Counters
                add="Add a counter"
                label="What it counts"
                starting_quantity=0
                empty="Count anything: gold, arrows, favours owed."
            />
        </Card>
        <Card title="Inventory">
            <KitItems
                list=KitList::Inventory
                add="Add to the inventory"
                label="What you carry"
                starting_quantity=1
                empty="Nothing carried yet."
            />
        </Card>
    }
}

#[component]
fn KitItems(
    list: KitList,
    add: &'static str,
    label: &'static str,
    starting_quantity: i32,
    empty: &'static str,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let items = Memo::new(move |_| list.items(&open.character.read().kit).clone());
    let on_add = move |name: String| {
        open.edit(&format!("adding {name}"), |character| {
            list.items_mut(&mut character.kit).add(KitItem::new(&name, starting_quantity));
        });
    };
    view! {
        <p class="hint" hidden=move || !items.read().is_empty()>
            {empty}
        </p>
        <ul class="rows">
            <Each items=move || items.get() key=|item| item.id.clone() let:item>
                <KitItemRow list items item />
            </Each>
        </ul>
        <AddNamed
            text=add
            label
            check=move |name: String| check_distinct(&name, &names(&items.read(), None))
            on_add
        />
    }
}

fn names(items: &[KitItem], except: Option<&KitItem>) -> Vec<String> {
    items.iter().filter(|item| Some(*item) != except).map(Listed::title).collect()
}

#[component]
fn KitItemRow(list: KitList, items: Memo<Vec<KitItem>>, item: Memo<KitItem>) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let name = move || item.get().name;
    let save = move |changed| {
        open.edit(&name(), |character| list.items_mut(&mut character.kit).replace(changed))
    };
    let set_quantity = move |quantity| save(KitItem { quantity, ..item.get() });
    let check =
        move |name: String| check_distinct(&name, &names(&items.read(), Some(&item.read())));
    let remove = move || {
        let id = item.get().id;
        open.remove(&name(), |character| list.items_mut(&mut character.kit).remove_id(&id));
    };
    let editing = RwSignal::new(false);
    view! {
        <li class="row">
            <Titled title=name />
            <Stepper
                label=name
                caption=""
                range=limits::QUANTITY
                value=move || item.read().quantity
                on_change=set_quantity
            />
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", name())
                on_press=move || editing.set(true)
            />
            <Dialog open=editing title=name>
                <NameField
                    label="Its name"
                    value=name
                    check
                    on_change=move |name| save(KitItem { name, ..item.get() })
                />
                <Remove what=name on_press=remove />
                <Done open=editing />
            </Dialog>
        </li>
    }
}

#[component]
pub fn KitSummary(kit: Kit) -> impl IntoView {
    let card = |title: &'static str, items: &[KitItem]| {
        let counts: Vec<_> =
            items.iter().map(|item| format!("{} × {}", item.name, item.quantity)).collect();
        (!counts.is_empty()).then(|| {
            view! {
                <Card title>
                    <p>{counts.join(" · ")}</p>
                </Card>
            }
        })
    };
    [card("Counters", &kit.counters), card("Inventory", &kit.inventory)]
}
