//! Keeping a table's sheets and steps pointing at the right things as its settings and cast change.

use crate::{
    model::Table,
    play::{Challenge, Opposition, Step, Task, Vocabulary, party},
    rules::{arcade, game::Settings, names::joined},
};
use std::sync::Arc;

impl Table {
    pub fn update_for_settings(&mut self, before: &Settings) {
        let Some(earlier) = before.arcade().filter(|_| self.settings != *before) else { return };
        let sheets = self.everyone().filter_map(|member| member.character.sheet.arcade());
        let remembered: Vec<_> = sheets.map(|sheet| sheet.settings.clone()).collect();
        let Settings::Arcade(settings) = &mut self.settings else { return };
        settings.restore_ids(earlier, &remembered);
        let settings = settings.clone();
        for member in self.everyone_mut() {
            member.match_attributes_by_name(before);
        }
        // An attribute that the table drops stays on the sheets, under their name for it.
        let attributes = party::call_options(&self.cast(), &settings).attributes;
        let names = Settings::Arcade(arcade::Settings { attributes, ..settings });
        for step in self.steps_mut() {
            if let Task::Check { call, .. } = &mut step.task {
                call.relabel(&names);
            }
        }
    }

    /// A step remembers its opponent's name and bonus, which serve once that NPC is gone.
    pub(crate) fn update_opponents(&mut self) {
        let mut challenges = std::mem::take(&mut self.challenges);
        let if_changed = |old: &Opposition| {
            let npc = self.actor(old.character.as_ref()?).filter(|actor| actor.npc)?;
            Some(Opposition::of(&npc, old.skill?)).filter(|new| new != old)
        };
        for challenge in &mut challenges {
            let opponents = challenge.steps.iter().filter_map(Step::against);
            let changed: Vec<_> = opponents.filter_map(if_changed).collect();
            for opponent in &changed {
                replace_opponent(challenge, opponent);
            }
        }
        self.challenges = challenges;
    }

    /// An opponent who is gone keeps the name and bonus that the copy which removed them remembers.
    /// If both `merged` copies did, the higher bonus counts, so that each device comes to the same.
    pub(crate) fn remember_opponents_of<'a>(
        &mut self,
        merged: impl Iterator<Item = &'a Arc<Self>>,
    ) {
        let mut remembered = Vec::new();
        for copy in merged {
            let is_gone = |id| self.member(id).is_none() && copy.member(id).is_none();
            for challenge in &copy.challenges {
                let opponents = challenge.steps.iter().filter_map(Step::against);
                let gone = opponents.filter(|it| it.character.as_ref().is_some_and(is_gone));
                remembered.extend(gone.map(|opponent| (&challenge.id, opponent)));
            }
        }
        remembered.sort_by_key(|(_, opponent)| (opponent.bonus, &opponent.name));
        for (id, opponent) in remembered {
            if let Some(challenge) = self.challenges.iter_mut().find(|it| it.id == *id) {
                replace_opponent(challenge, opponent);
            }
        }
    }

    /// Tries the unread lines again, since one may name someone or something that is there now.
    pub fn read_steps_again(&mut self) {
        if self.challenges.iter().flat_map(|challenge| &challenge.steps).all(Step::is_read) {
            return;
        }
        let vocabulary = Vocabulary::new(&self.settings, &self.cast());
        for step in self.steps_mut() {
            if let Task::Unread { line } = &step.task
                && let Ok(read) = vocabulary.read(line)
            {
                step.name = read.name;
                step.task = read.task;
                step.rollers = read.rollers;
                step.modifiers = read.modifiers;
                step.notes = joined(&[&step.notes, &read.note], "\n");
            }
        }
    }
}

/// Puts `new` in each step that is against the same NPC's same skill.
fn replace_opponent(challenge: &mut Arc<Challenge>, new: &Opposition) {
    for index in 0..challenge.steps.len() {
        if let Some(old) = challenge.steps[index].against()
            && (&old.character, old.skill) == (&new.character, new.skill)
            && old != new
            && let Task::Check { against, .. } = &mut Arc::make_mut(challenge).steps[index].task
        {
            *against = Some(new.clone());
        }
    }
}
