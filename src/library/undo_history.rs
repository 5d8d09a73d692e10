//! Undo and redo for one character, for as long as the page is open.

use crate::model::Document;

pub const UNDO_DEPTH: usize = 200;

#[derive(Clone)]
pub struct UndoStep {
    /// The version that this step restores.
    pub version: Document,
    pub what: String,
    pub kind: StepKind,
}

#[derive(Clone, Copy)]
pub enum StepKind {
    /// Undoing it is another edit, since other devices may have it by then.
    Edit,
    /// Undoing it forgets what it brought, so that the device it came from is not told to drop that.
    Merge,
}

#[derive(Default)]
pub struct UndoHistory {
    pub undo: Vec<UndoStep>,
    pub redo: Vec<UndoStep>,
    /// Identifies the run of typing under way, whose keystrokes make one step.
    pub typing: Option<u32>,
}

impl UndoHistory {
    pub fn record(&mut self, before: UndoStep, after: &Document, typing: Option<u32>) {
        self.redo.clear();
        if typing.is_none() || typing != self.typing {
            self.undo.push(before);
        }
        self.typing = typing;
        // Typing that ends where it began leaves nothing to undo.
        if self.undo.last().is_some_and(|step| !step.version.differs_from(after)) {
            self.undo.pop();
            self.typing = None;
        }
        if self.undo.len() > UNDO_DEPTH {
            self.undo.remove(0);
        }
    }
}
