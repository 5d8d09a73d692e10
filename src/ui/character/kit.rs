//! Counters and the inventory.

use super::OpenCharacter;
use crate::{
    model::{Kit, KitItem},
    rules::names::check_distinct,
    ui::prelude::*,
};

#[derive(Clone, Copy)]
enum List {
    Counters,
    Inventory,
}

impl List {
    fn of(self, kit: &mut Kit) -> &mut Vec<KitItem> {
        match self {
            Self::Counters => &mut kit.counters,
            Self::Inventory => &mut kit.inventory,
        }
    }

    fn read(self, open: OpenCharacter) -> Vec<KitItem> {
        std::mem::take(self.of(&mut open.character.read().kit.clone()))
    }
}

#[component]
pub fn KitLists() -> impl IntoView {
    view! {
        <Card title="Counters">
            <KitItems
                list=List::Counters
                add="Add a counter"
                label="What it counts"
                first=0
                empty="Count anything: gold, arrows, favours owed."
            />
        </Card>
        <Card title="Inventory">
            <KitItems
                list=List::Inventory
                add="Add to the inventory"
                label="What you carry"
                first=1
                empty="Nothing carried yet."
            />
        </Card>
    }
}

/// `first` is the quantity of a new one.
#[component]
fn KitItems(
    list: List,
    add: &'static str,
    label: &'static str,
    first: i32,
    empty: &'static str,
) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let stocks = Memo::new(move |_| list.read(open));
    view! {
        <p class="hint" hidden=move || !stocks.read().is_empty()>
            {empty}
        </p>
        <ul class="rows">
            <For each=move || stocks.get() key=|stock| stock.id.clone() let:first>
                <KitItemRow list stocks first />
            </For>
        </ul>
        <AddNamed
            text=add
            label
            check=move |name: String| check_distinct(&name, &names(&stocks.read(), None))
            on_add=move |name: String| {
                open.edit(
                    &format!("adding {name}"),
                    |character| _ = list.of(&mut character.kit).add(KitItem::new(&name, first)),
                )
            }
        />
    }
}

fn names(stocks: &[KitItem], except: Option<&KitItem>) -> Vec<String> {
    stocks.iter().filter(|stock| Some(*stock) != except).map(Listed::title).collect()
}

#[component]
fn KitItemRow(list: List, stocks: Memo<Vec<KitItem>>, first: KitItem) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let id = StoredValue::new(first.id.clone());
    let stock = last_known(first, move || stocks.read().by_id(&id.get_value()).cloned());
    let name = move || stock.get().name;
    let save =
        move |changed| open.edit(&name(), |character| list.of(&mut character.kit).replace(changed));
    let count = move |quantity| save(KitItem { quantity, ..stock.get() });
    let editing = RwSignal::new(false);
    view! {
        <li class="row">
            <Titled title=name />
            <Stepper
                label=name
                caption=""
                range=limits::QUANTITY
                value=move || stock.read().quantity
                on_change=count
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
                    check=move |name: String| check_distinct(
                        &name,
                        &names(&stocks.read(), Some(&stock.read())),
                    )
                    on_change=move |name| save(KitItem { name, ..stock.get() })
                />
                <Remove
                    what=name
                    on_press=move || {
                        open.remove(
                            &name(),
                            |character| list.of(&mut character.kit).remove_id(&id.get_value()),
                        )
                    }
                />
                <Done open=editing />
            </Dialog>
        </li>
    }
}

#[component]
pub fn KitSummary(kit: Kit) -> impl IntoView {
    let card = |(title, stocks): (&'static str, Vec<KitItem>)| {
        let each: Vec<_> =
            stocks.iter().map(|stock| format!("{} × {}", stock.name, stock.quantity)).collect();
        (!each.is_empty()).then(|| {
            view! {
                <Card title>
                    <p dir="auto">{each.join(" · ")}</p>
                </Card>
            }
        })
    };
    [("Counters", kit.counters), ("Inventory", kit.inventory)].map(card)
}
