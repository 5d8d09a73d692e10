//! Questions that help a player say who their character is. The answers go in the notes.

use super::Character;
use crate::rules::names::{Named, joined, named};

named! { StoryPrompt { Bond, Goal, Flaw, Secret, Looks } }

impl StoryPrompt {
    pub fn question(self) -> &'static str {
        match self {
            Self::Bond => "Who would you drop everything for?",
            Self::Goal => "What do you want most?",
            Self::Flaw => "What keeps getting you into trouble?",
            Self::Secret => "What must the others never find out?",
            Self::Looks => "What do people notice about you first?",
        }
    }
}

impl Character {
    pub fn answer_prompt(&mut self, prompt: StoryPrompt, answer: &str) {
        let line = format!("{}: {answer}", prompt.name());
        self.notes = joined(&[self.notes.trim_end(), &line], "\n");
    }
}
