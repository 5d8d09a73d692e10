//! Undo and redo for each character, for as long as the page is open.

use crate::document::Character;
use std::rc::Rc;

pub const UNDO_DEPTH: usize = 200;

#[derive(Clone)]
pub struct Step {
    /// The character on the other side of the edit.
    pub character: Rc<Character>,
    pub what: String,
}

#[derive(Default)]
pub struct History {
    id: String,
    pub undo: Vec<Step>,
    pub redo: Vec<Step>,
    /// The spell of typing under way, whose keystrokes make one step.
    pub typing_in: String,
}

#[derive(Default)]
pub struct Histories(Vec<History>);

impl Histories {
    pub fn get(&self, id: &str) -> Option<&History> {
        self.0.iter().find(|history| history.id == id)
    }

    pub fn open(&mut self, id: &str) -> &mut History {
        let index = self.0.iter().position(|history| history.id == id).unwrap_or_else(|| {
            self.0.push(History { id: id.to_owned(), ..History::default() });
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    /// Says whether there was anything to forget.
    pub fn forget(&mut self, id: &str) -> bool {
        let held = self.get(id).is_some();
        self.0.retain(|history| history.id != id);
        held
    }
}

impl History {
    pub fn record(&mut self, before: Step, after: &Character, typing_in: &str) {
        self.redo.clear();
        if typing_in.is_empty() || typing_in != self.typing_in {
            self.undo.push(before);
        }
        typing_in.clone_into(&mut self.typing_in);
        // Typing that ends where it began leaves nothing to undo.
        let idle = |step: &Step| {
            Character { edited: step.character.edited, ..after.clone() } == *step.character
        };
        if self.undo.last().is_some_and(idle) {
            self.undo.pop();
            self.typing_in.clear();
        }
        if self.undo.len() > UNDO_DEPTH {
            self.undo.remove(0);
        }
    }
}
