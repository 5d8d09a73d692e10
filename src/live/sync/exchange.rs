//! One merge of two libraries, both ways.
//!
//! Each device says what it holds. The one that merges first gets the other's changes, asks about any
//! conflict, and sends back the result, so that no question is asked twice.

use super::{
    step::{LeftOut, Step, SyncProblem},
    stream::Stream,
    table_keys::{self, HostedTable},
};
use crate::{
    format::file::File,
    library::{Choice, Fingerprints, ImportSummary, Inventory, Library, LibraryError, SyncPlan},
    model::{live::Live, pair::LastSync},
    play::Place,
};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    MergesFirst,
    MergesSecond,
}

/// What a sync has done so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SyncSummary {
    pub imported: ImportSummary,
    /// The titles of what the other device had deleted, which is now in the bin here.
    pub binned: Vec<String>,
    /// The titles of the live tables that this device can now run.
    pub handed_over: Vec<String>,
    /// The titles of those with a question that was left for later.
    pub undecided: Vec<String>,
    pub left_here: Option<LeftOut>,
    pub left_there: Option<LeftOut>,
}

/// How far this device is with the other's changes.
enum Merging {
    Awaited,
    Asking { plan: Arc<SyncPlan>, live: Vec<Live> },
    Done,
}

pub struct Exchange {
    pub stream: Stream,
    turn: Turn,
    last_sync: LastSync,
    /// The live tables whose keys this device was asked to send.
    handed_over: Vec<Place>,
    their_inventory: Inventory,
    their_tables: Vec<HostedTable>,
    merging: Merging,
    pub has_other_merged: bool,
    pub summary: SyncSummary,
}

impl Exchange {
    pub fn start(
        library: &mut Library,
        turn: Turn,
        last_sync: LastSync,
        handed_over: Vec<Place>,
    ) -> Self {
        let mut stream = Stream::default();
        let holds =
            Step::Holds { inventory: library.inventory(), hosted: HostedTable::all(library) };
        stream.send(&holds.write());
        Self {
            stream,
            turn,
            last_sync,
            handed_over,
            their_inventory: Inventory::default(),
            their_tables: Vec::new(),
            merging: Merging::Awaited,
            has_other_merged: false,
            summary: SyncSummary::default(),
        }
    }

    pub fn has_merged(&self) -> bool {
        matches!(self.merging, Merging::Done)
    }

    pub fn is_finished(&self) -> bool {
        self.has_merged() && self.has_other_merged && self.stream.is_delivered()
    }

    /// The plan whose conflicts wait for the user.
    pub fn questions(&self) -> Option<&Arc<SyncPlan>> {
        match &self.merging {
            Merging::Asking { plan, .. } => Some(plan),
            Merging::Awaited | Merging::Done => None,
        }
    }

    pub fn take_line(&mut self, library: &mut Library, line: &str) {
        match Step::read(line) {
            Ok(Step::Holds { inventory, hosted }) => {
                (self.their_inventory, self.their_tables) = (inventory, hosted);
                if self.turn == Turn::MergesSecond {
                    self.send_changes(library);
                }
            }
            Ok(Step::Changes { file, live }) => self.merge(library, Arc::new(file), live),
            Ok(Step::Merged { deleted, left }) => {
                self.move_to_bin(library, &deleted);
                self.summary.left_there = left;
                self.has_other_merged = true;
            }
            // Within one protocol only the changes can be unreadable, as those of a later format are.
            Err(_) => {
                self.leave_out(SyncProblem::Unreadable, Vec::new(), 0);
                self.finish_merging(library, Fingerprints::new());
            }
        }
    }

    fn send_changes(&mut self, library: &mut Library) {
        let file = library.changes_for(&self.their_inventory);
        let live = table_keys::to_send(library, &self.their_tables, &self.handed_over);
        self.stream.send(&Step::Changes { file, live }.write());
    }

    fn merge(&mut self, library: &mut Library, changes: Arc<File>, live: Vec<Live>) {
        // Only a preview for a table can fail.
        let Ok(plan) = library.plan_sync(changes, &self.last_sync) else { return };
        if plan.questions().is_empty() {
            self.apply(library, &plan, live);
        } else {
            self.merging = Merging::Asking { plan: Arc::new(plan), live };
        }
    }

    /// Goes on with the plan of [`Exchange::questions`], as the user has `answered` it.
    pub fn answer(&mut self, library: &mut Library, answered: &SyncPlan) {
        if let Merging::Asking { live, .. } = &self.merging {
            self.apply(library, answered, live.clone());
        }
    }

    fn apply(&mut self, library: &mut Library, plan: &SyncPlan, live: Vec<Live>) {
        match library.apply_sync(plan) {
            Ok(imported) => {
                if !imported.left_out.is_empty() {
                    self.leave_out(SyncProblem::Full, Vec::new(), imported.left_out.len());
                }
                self.summary.imported = imported;
                self.summary.undecided = plan.undecided();
                self.summary.handed_over = table_keys::take(library, live);
            }
            // Another tab has changed something while the questions were open.
            Err(LibraryError::Stale(_)) => {
                return self.merge(library, plan.import.source.clone(), live);
            }
            Err(error) => {
                let changing = plan.import.candidates.iter().filter(|it| it.choice != Choice::Skip);
                let titles = changing.map(|it| it.incoming.title().to_owned()).collect();
                self.leave_out(problem(&error), titles, plan.import.extras.len());
            }
        }
        self.finish_merging(library, plan.deleted.clone());
    }

    fn finish_merging(&mut self, library: &mut Library, deleted: Fingerprints) {
        self.merging = Merging::Done;
        self.stream.send(&Step::Merged { deleted, left: self.summary.left_here.clone() }.write());
        if self.turn == Turn::MergesFirst {
            self.send_changes(library);
        }
    }

    fn move_to_bin(&mut self, library: &mut Library, deleted: &Fingerprints) {
        for document in library.held_unchanged(deleted) {
            let title = document.title().to_owned();
            match library.delete(&document.place()) {
                Ok(_) => self.summary.binned.push(title),
                Err(error) => self.leave_out(problem(&error), vec![title], 0),
            }
        }
    }

    fn leave_out(&mut self, cause: SyncProblem, titles: Vec<String>, rolls: usize) {
        let left =
            self.summary.left_here.get_or_insert(LeftOut { cause, titles: Vec::new(), rolls: 0 });
        left.titles.extend(titles);
        left.rolls += rolls;
    }
}

fn problem(error: &LibraryError) -> SyncProblem {
    if *error == LibraryError::Full { SyncProblem::Full } else { SyncProblem::PastLimit }
}
