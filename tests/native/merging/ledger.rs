//! Every edit that people have made, and what follows from those without any versions.
//!
//! While each edit to a field was made on a copy that held the one before, the edits form a line.
//! Then nobody may be asked about it, no copy may go back along it, and all must end at its end.
//! Otherwise the field is contested, and a word that nobody has replaced must still be somewhere.

use super::values::{Field, KEPT, NO_DESCRIPTION, Values, words};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug)]
struct Entry {
    number: usize,
    old: Option<String>,
    new: Option<String>,
    is_contested: bool,
    /// The device whose memory may be the only place that has it.
    unsaved_on: Option<usize>,
}

#[derive(Default)]
pub struct Ledger {
    entries: BTreeMap<Field, Vec<Entry>>,
    last_number: usize,
    /// By device, the number of the latest entry that it is known to have reached.
    reached: BTreeMap<usize, BTreeMap<Field, usize>>,
    /// Groups in which someone was asked and chose one side.
    chosen: BTreeSet<String>,
}

fn changed<'a>(before: &'a Values, after: &'a Values) -> BTreeSet<&'a Field> {
    before.keys().chain(after.keys()).filter(|it| before.get(it) != after.get(it)).collect()
}

impl Ledger {
    /// Notes what a person did on `device`.
    pub fn record(&mut self, device: usize, before: &Values, after: &Values) {
        for field in changed(before, after) {
            self.last_number += 1;
            let entry = Entry {
                number: self.last_number,
                old: before.get(field).cloned(),
                new: after.get(field).cloned(),
                is_contested: !self.holds_latest(device, field, before),
                unsaved_on: Some(device),
            };
            self.reached.entry(device).or_default().insert(field.clone(), entry.number);
            self.entries.entry(field.clone()).or_default().push(entry);
        }
    }

    fn holds_latest(&self, device: usize, field: &Field, values: &Values) -> bool {
        self.entries.get(field).and_then(|entries| entries.last()).is_none_or(|latest| {
            self.reached(device, field) == latest.number && values.get(field) == latest.new.as_ref()
        })
    }

    fn reached(&self, device: usize, field: &Field) -> usize {
        self.reached.get(&device).and_then(|it| it.get(field)).copied().unwrap_or(0)
    }

    /// The groups in which this edit would be made without knowing of an earlier one.
    pub fn would_contest(&self, device: usize, before: &Values, after: &Values) -> Vec<String> {
        let fields = changed(before, after).into_iter();
        let behind = fields.filter(|field| !self.holds_latest(device, field, before));
        behind.map(|field| field.group.clone()).collect()
    }

    pub fn is_contested(&self, group: &str) -> bool {
        let first = Field { group: group.to_owned(), name: String::new() };
        let fields = self.entries.range(first..).take_while(|(field, _)| field.group == group);
        // What is spent or switched off goes with the build that has it.
        let is_in_build = ["hero spent:", "hero off:"].iter().any(|it| group.starts_with(it));
        group == KEPT
            || (is_in_build && (self.is_contested("hero build") || self.has_removal("hero build")))
            || fields.flat_map(|(_, entries)| entries).any(|entry| entry.is_contested)
    }

    fn has_removal(&self, group: &str) -> bool {
        let fields = self.entries.iter().filter(|(field, _)| field.group == group);
        fields.flat_map(|(_, entries)| entries).any(|entry| entry.new.is_none())
    }

    pub fn has_contest(&self) -> bool {
        self.entries.values().flatten().any(|entry| entry.is_contested)
    }

    pub fn has_entries(&self, group: &str) -> bool {
        self.entries.keys().any(|field| field.group == group)
    }

    /// Notes what `device` holds, and checks that it has not gone back.
    pub fn observe(&mut self, device: usize, values: &Values) {
        for (field, entries) in &self.entries {
            let (value, reached) = (values.get(field), self.reached(device, field));
            if (reached == 0 && value.is_none()) || self.is_contested(&field.group) {
                continue;
            }
            // A shortened code brings a Power without its text, at any point of the line.
            if value.is_some_and(|text| text == NO_DESCRIPTION) && reached > 0 {
                continue;
            }
            match entries.iter().find(|it| it.number >= reached && it.new.as_ref() == value) {
                Some(entry) => {
                    self.reached.entry(device).or_default().insert(field.clone(), entry.number);
                }
                None if value.is_some_and(|text| text == NO_DESCRIPTION) => {}
                None => panic!(
                    "device {device} went from entry {reached} to {value:?} in {field:?}: {entries:#?}"
                ),
            }
        }
    }

    /// For a device that has gone back by design: it was wiped, or an import was undone.
    pub fn forget_progress(&mut self, device: usize) {
        self.reached.remove(&device);
    }

    pub fn note_choice(&mut self, group: String) {
        self.chosen.insert(group);
    }

    /// The edits made on `device` are in its storage, or in a file that will arrive.
    pub fn note_safe(&mut self, device: usize) {
        for entry in self.entries.values_mut().flatten() {
            entry.unsaved_on.take_if(|unsaved_on| *unsaved_on == device);
        }
    }

    pub fn unsaved_fields(&self, device: usize) -> impl Iterator<Item = &Field> {
        let is_unsaved = move |entry: &Entry| entry.unsaved_on == Some(device);
        self.entries.iter().filter(move |(_, it)| it.iter().any(is_unsaved)).map(|(field, _)| field)
    }

    pub fn drop_unsaved(&mut self, device: usize) {
        for entries in self.entries.values_mut() {
            entries.retain(|entry| entry.unsaved_on != Some(device));
        }
    }

    /// What each field that is not contested must end as.
    pub fn expected(&self) -> impl Iterator<Item = (&Field, Option<&String>)> {
        let fields = self.entries.iter().filter(|(field, _)| !self.is_contested(&field.group));
        fields.map(|(field, entries)| (field, entries.last().and_then(|last| last.new.as_ref())))
    }

    /// The words that nobody has replaced, removed or chosen against, each with its field.
    pub fn standing_words(&self) -> BTreeMap<String, &Field> {
        let (mut written, mut replaced) = (BTreeMap::new(), BTreeSet::new());
        for (field, entries) in self.entries.iter().filter(|it| !self.chosen.contains(&it.0.group))
        {
            for Entry { old, new, .. } in entries {
                let [old, new] = [old, new].map(|text| words(text.as_deref().unwrap_or("")));
                replaced.extend(old.difference(&new).cloned());
                written.extend(new.into_iter().map(|word| (word, field)));
            }
        }
        written.retain(|word, _| !replaced.contains(word));
        written
    }

    /// By how much each edit has raised what is lost of a pool. The first is what was lost at the start.
    pub fn amounts(&self, pool: &str) -> Vec<i32> {
        let number = |text: &Option<String>| text.as_ref().map_or(0, |it| it.parse().unwrap());
        let entries = &self.entries[&Field { group: pool.to_owned(), name: String::new() }];
        entries.iter().map(|entry| number(&entry.new) - number(&entry.old)).collect()
    }
}
