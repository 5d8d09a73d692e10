//! Bringing files and links into the library: previewed first, then applied wholly or not at all.

use super::{
    Library, Notice, Refusal,
    arrival::{Arrival, Choice, Standing},
    history::Step,
    shelf::{Change, WhenFull},
};
use crate::{
    document::{
        Kind, Record,
        file::{File, Raw},
    },
    rules::order::best_first,
};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Import {
    /// The characters and tables, each with a choice for the user.
    pub arrivals: Vec<Arrival>,
    /// Rolls, attempts and the bin's contents that the library lacks.
    pub extras: Vec<Record>,
    pub unreadable: Vec<Raw>,
}

impl Import {
    pub fn changes_anything(&self) -> bool {
        self.arrivals.iter().any(|arrival| arrival.choice != Choice::Skip)
            || !self.extras.is_empty()
            || !self.unreadable.is_empty()
    }

    /// Adds an authored record. A version earlier in the batch takes the place of `held`.
    pub(super) fn admit(&mut self, record: Record, held: Option<Record>, if_older: Choice) {
        let twins = || {
            self.arrivals
                .iter()
                .map(|arrival| &arrival.record)
                .filter(|other| other.id() == record.id() && other.kind() == record.kind())
        };
        if twins().any(|twin| *twin == record) {
            return;
        }
        let twin = twins().find(|twin| twin.title() == record.title());
        let arrival = match twin.or(twins()
            .next()
            .filter(|_| held.as_ref().is_none_or(|held| held.title() != record.title())))
        {
            Some(twin) => Arrival::new(record.clone(), Some(twin.clone()), true, if_older),
            None => Arrival::new(record, held, false, if_older),
        };
        if !(arrival.superseded && arrival.standing == Standing::Identical) {
            self.arrivals.push(arrival);
        }
    }
}

impl Library {
    /// `records`, each with an id, the latest first.
    pub(super) fn identified(&mut self, records: Vec<Record>) -> Vec<Record> {
        let mut records = best_first(records, Record::time);
        for record in &mut records {
            if record.id().is_empty() {
                *record = record.clone().copied(self.new_id(), "");
            }
            if let Record::Table(table) = record {
                for member in Rc::make_mut(table)
                    .party
                    .iter_mut()
                    .filter(|member| member.character.id.is_empty())
                {
                    Rc::make_mut(&mut member.character).id = self.new_id();
                }
            }
        }
        records
    }

    /// What importing `file` would do. Nothing is changed.
    pub fn preview(&mut self, file: File) -> Import {
        self.refresh_all();
        let mut import = Import::default();
        // One sheet is opened on purpose. The stale part of a whole backup would only make clutter.
        let if_older = if file.records.len() == 1 { Choice::Add } else { Choice::Skip };
        for record in self.identified(file.records) {
            let key = record.key();
            if record.is_authored() {
                import.admit(record, self.shelf.get(&key).cloned(), if_older);
            } else if !self.shelf.is_taken(&key) {
                import.extras.push(record);
            }
        }
        import.unreadable =
            file.unreadable.into_iter().filter(|raw| !self.shelf.is_taken(&raw.key)).collect();
        import
    }

    /// Carries out the choices. Whatever an update replaces goes to the bin. The log comes
    /// last, and is left out whole if it does not fit.
    pub fn import(&mut self, import: &Import) -> Result<(), Refusal> {
        self.refresh_all();
        let (mut changes, mut updates) = (Vec::new(), Vec::new());
        for arrival in import.arrivals.iter().filter(|arrival| arrival.choice != Choice::Skip) {
            let key = arrival.record.key();
            let mut record = arrival.record.clone();
            match self.shelf.get(&key).cloned() {
                held if arrival.choice == Choice::Update && held != arrival.held => {
                    return Err(changed_meanwhile(&record));
                }
                Some(held) if arrival.choice == Choice::Update => {
                    record = arrival.updated();
                    updates.extend(held.character().cloned().zip(record.character().cloned()));
                    changes.push(Change::Put(self.binned(held, true)));
                }
                _ if arrival.superseded || self.shelf.is_taken(&key) => {
                    let suffix =
                        if arrival.standing == Standing::Renamed { "" } else { " (imported)" };
                    record = record.copied(self.new_id(), suffix);
                }
                _ => {}
            }
            if let Record::Table(table) = &mut record {
                let unreceived =
                    Rc::make_mut(table).party.iter_mut().filter(|member| member.received == 0);
                unreceived.for_each(|member| member.received = self.now());
            }
            changes.push(Change::Put(record));
        }
        let extras = |rolls| {
            import
                .extras
                .iter()
                .filter(move |record| (record.kind() == Kind::Roll) == rolls)
                .cloned()
                .map(Change::Put)
        };
        changes.extend(extras(false));
        changes.extend(import.unreadable.iter().cloned().map(Change::PutRaw));
        self.shelf.apply(changes, WhenFull::Refuse)?;
        // Characters come before the log, so rolls that do not fit never stop an import.
        if self.shelf.apply(extras(true).collect(), WhenFull::Refuse).is_err() {
            self.notices.push(Notice::DroppedRolls(extras(true).count()));
        }
        for (before, after) in updates {
            self.histories.open(&after.id).record(
                Step { character: before, what: "Update from a link or file".into() },
                &after,
                "",
            );
        }
        Ok(())
    }
}

pub(super) fn changed_meanwhile(record: &Record) -> Refusal {
    format!(
        "{} has changed since this preview, so nothing was added. Open it again.",
        record.title()
    )
}
