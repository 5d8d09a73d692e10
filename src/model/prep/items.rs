//! Adding, changing and removing what a table has prepared.

use super::{Position, PrepContent, PrepItem, PrepKind};
use crate::{
    model::Table,
    play::Challenge,
    rules::{
        id::{Id, PrepId},
        names::has_words,
    },
};
use std::{cmp::Reverse, collections::HashMap, sync::Arc};

/// The items that an edit has changed, each as it was before and after. `None` where it did not exist.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrepChange(Vec<(PrepId, [Option<Arc<PrepItem>>; 2])>);

impl PrepChange {
    pub fn between(before: &Table, after: &Table) -> Self {
        let mut versions: HashMap<&PrepId, [Option<Arc<PrepItem>>; 2]> = HashMap::new();
        for (index, table) in [before, after].into_iter().enumerate() {
            for item in &table.prep {
                versions.entry(item.id()).or_default()[index] = Some(item.clone());
            }
        }
        let changed = versions.into_iter().filter(|(_, [before, after])| before != after);
        Self(changed.map(|(id, both)| (id.clone(), both)).collect())
    }

    /// It leaves alone any item that has been changed again since.
    pub fn undo(&self, table: &mut Table) {
        for (id, [before, after]) in &self.0 {
            if table.prep_item(id) == after.as_ref() {
                table.prep.retain(|item| item.id() != id);
                table.prep.extend(before.clone());
            } else if let (Some(deleted), None) = (before, after) {
                // A new game session has taken its id, so that one moves to another with its items.
                let fresh = table.fresh_prep_id(id);
                for item in table.prep.iter_mut().filter(|item| item.is_planned_for(id)) {
                    Arc::make_mut(item).position.session = Some(fresh.clone());
                }
                table.change_prep_item(id, |new| Arc::make_mut(&mut new.content).id = fresh);
                table.prep.push(deleted.clone());
            }
        }
    }
}

impl PrepItem {
    pub(super) fn is_planned_for(&self, session: &PrepId) -> bool {
        self.position.session.as_ref() == Some(session)
    }
}

impl Table {
    pub fn prep_item(&self, id: &PrepId) -> Option<&Arc<PrepItem>> {
        self.prep.iter().find(|item| item.id() == id)
    }

    /// Does nothing if the item is gone, since another tab may have removed it.
    pub(crate) fn change_prep_item(&mut self, id: &PrepId, change: impl FnOnce(&mut PrepItem)) {
        if let Some(item) = self.prep.iter_mut().find(|item| item.id() == id) {
            change(Arc::make_mut(item));
        }
    }

    /// Players keep the text that they were shown, until they are shown it again.
    pub fn edit_prep(&mut self, id: &PrepId, change: impl FnOnce(&mut PrepContent)) {
        self.change_prep_item(id, |item| {
            let before = item.content.clone();
            let content = Arc::make_mut(&mut item.content);
            change(content);
            content.keep_shown_text_of(&before);
        });
    }

    /// Adds an item at the end of `session`, and gives its id. A blank one of that kind, which
    /// someone has left there, serves again.
    pub fn add_prep(&mut self, content: PrepContent, session: Option<&PrepId>) -> PrepId {
        let is_blank_twin = |item: &&Arc<PrepItem>| {
            item.position.session.as_ref() == session
                && item.content.is_blank()
                && item.content.kind == content.kind
        };
        if let Some(twin) = self.prep.iter().find(is_blank_twin).filter(|_| content.is_blank()) {
            return twin.id().clone();
        }
        let (id, position) = (content.id.clone(), self.end_of(session));
        self.prep.push(Arc::new(PrepItem { position, ..Arc::new(content).into() }));
        id
    }

    fn end_of(&self, session: Option<&PrepId>) -> Position {
        let others = self.prep.iter().filter(|item| item.position.session.as_ref() == session);
        let last = others.map(|item| item.position.order).max().unwrap_or(0);
        Position { session: session.cloned(), order: last.saturating_add(1) }
    }

    /// Plans an item for the end of another game session, in which it has yet to be reached.
    pub fn move_prep(&mut self, id: &PrepId, session: Option<&PrepId>) {
        let position = self.end_of(session);
        self.change_prep_item(id, |item| {
            *item = PrepItem { position, ..item.content.clone().into() }
        });
    }

    /// Moves an item past the one that is `by` places on in its list.
    pub fn shift_prep(&mut self, id: &PrepId, by: isize) {
        let Some(item) = self.prep_item(id) else { return };
        let mut list = match item.content.is_session() {
            true => self.game_sessions(),
            false => self.planned_for(self.session_of(item).as_ref()),
        };
        let Some(from) = list.iter().position(|other| other.id() == id) else { return };
        let Some(to) = from.checked_add_signed(by).filter(|to| *to < list.len()) else { return };
        // Two devices may each have given an item the same number.
        let mut orders: Vec<_> = list.iter().map(|item| item.position.order).collect();
        for index in 1..orders.len() {
            orders[index] = orders[index].max(orders[index - 1].saturating_add(1));
        }
        list.swap(from, to);
        for (item, order) in
            list.iter().zip(orders).filter(|(it, order)| it.position.order != *order)
        {
            self.change_prep_item(item.id(), |item| item.position.order = order);
        }
    }

    /// The items of a game session that is removed are then in none.
    pub fn remove_prep(&mut self, id: &PrepId) {
        self.prep.retain(|item| item.id() != id);
    }

    /// The notes and any other texts that have the words `typed`. Those with them in their titles come
    /// first, and notes before recaps.
    pub fn find_notes(&self, typed: &str) -> Vec<Arc<PrepItem>> {
        let has_text =
            |item: &&Arc<PrepItem>| item.content.is_note() || !item.content.text.is_empty();
        let mut found: Vec<_> = self.prep.iter().filter(has_text).cloned().collect();
        found.retain(|item| has_words(&[item.content.title(), &item.content.text], typed));
        found.sort_by_cached_key(|item| {
            let content = &item.content;
            (
                !has_words(&[content.title()], typed),
                !content.is_note(),
                Reverse(item.played.started),
                content.title().to_lowercase(),
            )
        });
        found
    }

    pub fn challenge_of(&self, item: &PrepItem) -> Option<&Arc<Challenge>> {
        let PrepKind::Challenge { challenge: id } = &item.content.kind else { return None };
        self.challenges.iter().find(|challenge| challenge.id == *id)
    }

    pub fn prep_title<'a>(&'a self, item: &'a PrepItem) -> &'a str {
        self.challenge_of(item).map_or(item.content.title(), |challenge| challenge.title())
    }

    /// An id that starts with `series`, and that no item has. The items of a deleted game session
    /// still name its id, and must not turn up in a new one.
    pub(crate) fn fresh_prep_id(&self, series: &PrepId) -> PrepId {
        let is_taken =
            |id: &PrepId| self.prep.iter().any(|it| it.id() == id || it.is_planned_for(id));
        PrepId::fresh(series.as_str(), is_taken)
    }
}
