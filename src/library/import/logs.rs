//! Joining a backup's rolls and failed attempts with those that are held.

use crate::{
    format::{Kind, Record},
    library::{Library, log_length},
    play::Place,
};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

impl Library {
    /// The keys of the oldest rolls and attempts, held or `incoming`, that no log has room for. Without
    /// this, two devices that swap backups would each collect all that both have ever rolled.
    pub(super) fn beyond_their_logs(&self, incoming: &[Record]) -> HashSet<String> {
        let mut logs: HashMap<(Kind, Place), Vec<Record>> = HashMap::new();
        for record in incoming.iter().filter(|it| matches!(it.kind(), Kind::Roll | Kind::Attempt)) {
            logs.entry((record.kind(), record.place())).or_default().push(record.clone());
        }
        let unsent = self.store.unsent_rolls();
        let mut beyond = HashSet::new();
        for ((kind, place), mut all) in logs {
            let held: Vec<_> = match kind {
                Kind::Roll => self.store.rolls_at(&place).into_iter().map(Record::Roll).collect(),
                _ => self.store.attempts_at(&place).into_iter().map(Record::Attempt).collect(),
            };
            // Format 1 kept longer logs, and those stay as long as they are.
            let room = log_length(&place).max(held.len()).max(all.len());
            all.extend(held);
            all.sort_by_cached_key(|record| (record.key(), Reverse(record.revision())));
            all.dedup_by_key(|record| record.key());
            // An attempt that still closes its task is the last to go.
            all.sort_by_key(|record| record.attempt().is_some_and(|attempt| attempt.stands()));
            let oldest = all.iter().take(all.len().saturating_sub(room)).map(Record::key);
            beyond.extend(oldest.filter(|key| !unsent.contains(key)));
        }
        beyond
    }
}
