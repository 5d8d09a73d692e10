//! What the Prep tab has open, and the edits that its parts share.

use crate::{
    library::Library,
    model::{
        Bestiary, Table,
        prep::{Encounter, PrepChange, PrepContent, PrepItem, PrepKind, Recap},
    },
    play::{Challenge, Time},
    rules::id::PrepId,
    ui::{prelude::*, route::Tab, table::open::OpenTable},
    wording,
};

#[derive(Clone, Copy)]
pub struct OpenPrep {
    pub open: OpenTable,
    router: Router,
    messages: Messages,
    pub bestiary: Memo<Arc<Bestiary>>,
    /// The address holds it, so that a reload keeps it open and Back closes it.
    pub selected: Memo<Option<PrepId>>,
    pub item: Memo<Option<Arc<PrepItem>>>,
    /// The game session to which new items are added: that of the open item, or else the current one.
    pub session: Memo<Option<PrepId>>,
}

impl OpenPrep {
    pub fn new() -> Self {
        let (store, open) = (expect_context::<Store>(), expect_context::<OpenTable>());
        let own = Memo::new(move |_| store.watch_lists(|library| library.monsters(open.game())));
        let level = Memo::new(move |_| open.table.read().party_level());
        let router = expect_context::<Router>();
        let selected = Memo::new(move |_| match router.route.get() {
            Route::PrepItem(_, item) => Some(item),
            _ => None,
        });
        let find = move |table: &Table| {
            let item = table.prep_item(&selected.get()?)?;
            (item.content.is_session() || table.can_be_planned(item)).then(|| item.clone())
        };
        let session = Memo::new(move |_| {
            let table = open.table.read();
            let own = find(&table).and_then(|item| match item.content.is_session() {
                true => Some(item.id().clone()),
                false => table.session_of(&item),
            });
            own.or_else(|| Some(table.current_session()?.id().clone()))
        });
        Self {
            open,
            router,
            messages: expect_context(),
            bestiary: Memo::new(move |_| {
                Arc::new(Bestiary::new(own.get(), &open.settings.read(), level.get()))
            }),
            selected,
            item: Memo::new(move |_| find(&open.table.read())),
            session,
        }
    }

    pub fn open_item(self, id: PrepId) {
        if self.selected.read_untracked().as_ref() != Some(&id) {
            self.router.go(Route::PrepItem(self.open.id(), id));
        }
    }

    pub fn close_item(self) {
        self.router.go(Route::Table(self.open.id(), Tab::Prep));
    }

    /// Adds an item and opens it. With no game session to put it in, it makes one.
    pub fn add(self, kind: PrepKind) {
        let session = self.session.get_untracked();
        let mut added = None;
        let saved = self.open.request(|library, id| {
            let content = PrepContent::new(library.new_id(), kind);
            library.edit_table(id, |table| {
                let session =
                    session.filter(|it| table.prep_item(it).is_some_and(|it| !it.has_ended()));
                let session = session.or_else(|| Some(table.current_session()?.id().clone()));
                let session = session.unwrap_or_else(|| table.add_next_session());
                added = Some(table.add_prep(content, Some(&session)));
            })
        });
        if let Some(id) = saved.and(added) {
            self.open_item(id);
        }
    }

    pub fn add_challenge(self) {
        if let Some(challenge) = self
            .open
            .request(|library, id| library.add_challenge(id, &Challenge::new("new".into())))
        {
            self.add(PrepKind::Challenge { challenge });
        }
    }

    /// Changes the open encounter.
    pub fn edit_encounter(self, change: impl FnOnce(&mut Encounter)) {
        let Some(id) = self.selected.get_untracked() else { return };
        self.open.edit_prep(&id, |content| {
            if let PrepKind::Encounter(encounter) = &mut content.kind {
                change(encounter);
            }
        });
    }

    /// Does at the table what the item is for.
    pub fn start(self, item: &PrepItem) {
        let (open, id) = (self.open, item.id());
        let go_to = |tab| self.router.go(Route::Table(open.id(), tab));
        // First, since a new address would clear the message of a start that fails.
        self.open_item(id.clone());
        match &item.content.kind {
            PrepKind::Encounter(_) => {
                let joined = open.request(|library, table| library.start_encounter(table, id));
                let Some(joined) = joined else { return };
                go_to(Tab::Battle);
                if joined == 0 {
                    self.messages.say(format!(
                        "{} is already in this battle, so no foe has joined.",
                        item.content.title()
                    ));
                }
            }
            PrepKind::Challenge { challenge } => {
                if open
                    .request(|library, table| library.start_challenge(table, challenge))
                    .is_some()
                {
                    open.edit_now(|table, now| table.reach(id, now));
                    go_to(Tab::Run);
                }
            }
            PrepKind::Loot { .. } => open.edit_now(|table, now| table.hand_out_loot(id, now)),
            PrepKind::Note => open.edit_now(|table, now| table.read_note(id, now)),
            PrepKind::Session | PrepKind::Pack(_) => {}
        }
    }
}

impl OpenTable {
    pub(super) fn edit_prep(self, id: &PrepId, change: impl FnOnce(&mut PrepContent)) {
        self.edit(|table| table.edit_prep(id, change));
    }

    /// An edit that also gets the time.
    pub(super) fn edit_now(self, change: impl FnOnce(&mut Table, Time)) {
        self.request(|library, id| {
            let now = library.now();
            library.edit_table(id, |table| change(table, now))
        });
    }
}

/// Makes edits to prepared items whose message offers Undo.
#[derive(Clone, Copy)]
pub struct Undoable {
    open: OpenTable,
    store: Store,
    messages: Messages,
}

impl Undoable {
    pub fn new() -> Self {
        Self { open: expect_context(), store: expect_context(), messages: expect_context() }
    }

    pub fn edit(self, message: String, change: impl FnOnce(&mut Table, &Recap)) {
        let Self { open, store, messages } = self;
        let (id, before) = (open.id(), open.table.get_untracked());
        let edit = |library: &mut Library| {
            library.edit_sessions(&id, wording::recap::markdown, change)?;
            Ok(library.table(&id))
        };
        let Some(after) = store.request(edit).flatten() else { return };
        let change = PrepChange::between(&before, &after);
        messages.offer(message, "Undo", move || {
            store.request(|library| library.edit_table(&id, |table| change.undo(table)));
        });
    }
}
