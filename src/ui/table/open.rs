//! The table that the screen shows.

use crate::{
    document::Table,
    play::Actor,
    rules::{
        game::Settings,
        id::{CharacterId, TableId},
    },
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct OpenTable {
    store: Store,
    pub table: Memo<Arc<Table>>,
    pub settings: Memo<Settings>,
    /// Those who are present, under the table's settings.
    pub party: Memo<Vec<Actor>>,
}

impl OpenTable {
    pub fn new(table: Memo<Arc<Table>>) -> Self {
        Self {
            store: expect_context(),
            table,
            settings: Memo::new(move |_| table.read().settings.clone()),
            party: Memo::new(move |_| table.read().present()),
        }
    }

    pub fn id(self) -> TableId {
        self.table.read_untracked().id.clone()
    }

    pub fn edit(self, change: impl FnOnce(&mut Table)) {
        let id = self.id();
        self.store.request(|library| library.edit_table(&id, change));
    }

    pub fn actor(self, id: &CharacterId) -> Option<Actor> {
        self.party.read().iter().find(|actor| actor.id == *id).cloned()
    }
}

/// A member's emblem, in their colour.
#[component]
pub fn MemberCrest(id: CharacterId) -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let look = Memo::new(move |_| {
        table
            .read()
            .member(&id)
            .map(|member| (member.character.emblem(), member.character.colour()))
    });
    view! {
        <Crest
            icon=move || look.get().map_or(lucide::LuUsers, |(emblem, _)| drawing(emblem))
            attr:data-colour=move || look.get().map(|(_, colour)| colour.name())
        />
    }
}

/// What a tab shows while nobody is present.
#[component]
pub fn Nobody() -> impl IntoView {
    view! {
        <p class="empty">
            "Nobody is at the table. Tap Invite, then add the sheets that your players send under “Gather the party”."
        </p>
    }
}
