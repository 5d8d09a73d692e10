//! The table that the screen shows.

use crate::{
    library::{Library, LibraryError},
    model::{Member, Table},
    play::{Actor, Challenge},
    rules::{
        game::Settings,
        id::{CharacterId, TableId},
    },
    ui::{
        character::{OpenCharacter, PoolBar},
        prelude::*,
    },
};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct OpenTable {
    store: Store,
    pub table: Memo<Arc<Table>>,
    pub settings: Memo<Settings>,
    /// Those who are present and then the NPCs, under the table's settings.
    pub cast: Memo<Vec<Actor>>,
    /// Those who are present.
    pub party: Memo<Vec<Actor>>,
    pub running: Memo<Option<Arc<Challenge>>>,
    members: Memo<HashMap<CharacterId, Arc<Member>>>,
}

impl OpenTable {
    pub fn new(table: Memo<Arc<Table>>) -> Self {
        let settings = Memo::new(move |_| table.read().settings.clone());
        // Building the actors is the costly part, and a note or a tally changes nobody.
        let sheets = Memo::new(move |_| {
            let sheet = |member: &Arc<Member>| (member.character.clone(), member.seat.absent);
            table.read().everyone().map(sheet).collect::<Vec<_>>()
        });
        let cast = Memo::new(move |_| {
            sheets.track();
            settings.track();
            table.read_untracked().cast()
        });
        let by_id = |member: &Arc<Member>| (member.character.id.clone(), member.clone());
        Self {
            store: expect_context(),
            table,
            settings,
            cast,
            party: Memo::new(move |_| {
                cast.read().iter().filter(|actor| !actor.npc).cloned().collect()
            }),
            running: Memo::new(move |_| table.read().challenge().cloned()),
            members: Memo::new(move |_| table.read().everyone().map(by_id).collect()),
        }
    }

    pub fn id(self) -> TableId {
        self.table.read_untracked().id.clone()
    }

    pub fn game(self) -> Game {
        self.settings.read_untracked().game()
    }

    pub fn edit(self, change: impl FnOnce(&mut Table)) {
        self.request(|library, id| library.edit_table(id, change));
    }

    pub fn request<T>(
        self,
        change: impl FnOnce(&mut Library, &TableId) -> Result<T, LibraryError>,
    ) -> Option<T> {
        let id = self.id();
        self.store.request(|library| change(library, &id))
    }

    pub fn actor(self, id: &CharacterId) -> Option<Actor> {
        self.cast.read().iter().find(|actor| actor.id == *id).cloned()
    }

    pub fn member(self, id: &CharacterId) -> Option<Arc<Member>> {
        self.members.read().get(id).cloned()
    }

    pub fn colour(self, id: CharacterId) -> Memo<Option<&'static str>> {
        Memo::new(move |_| Some(self.member(&id)?.character.colour().name()))
    }

    /// Lets the parts of a character's screen work on someone at the table.
    pub fn provide_character(self, id: CharacterId) -> Option<OpenCharacter> {
        let find = move || {
            self.member(&id)
                .map(|member| Arc::new(self.table.read_untracked().under_table_settings(&member)))
        };
        let open = OpenCharacter::at_table(self.id(), last_known(untrack(&find)?, find));
        provide_context(open);
        Some(open)
    }
}

/// A member's portrait, or their emblem in their colour.
#[component]
pub fn MemberEmblem(id: CharacterId) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let colour = open.colour(id.clone());
    let find = move || Some(open.member(&id)?.character.clone());
    let character = last_known(untrack(&find)?, find);
    Some(view! { <CharacterBadge character attr:data-colour=colour /> })
}

/// How hurt someone is, as a thin bar.
#[component]
pub fn HealthBar(actor: Memo<Actor>) -> impl IntoView {
    let health =
        Memo::new(move |_| actor.with(|actor| (actor.sheet.health(), actor.sheet.health_status())));
    view! {
        <span
            class="track"
            data-standing=move || health.get().1.name()
            hidden=move || health.get().0.is_none()
        >
            <PoolBar pool=move || health.get().0 />
        </span>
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
