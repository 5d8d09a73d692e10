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
        for challenge in &mut challenges {
            for index in 0..challenge.steps.len() {
                if let Some(old) = challenge.steps[index].against()
                    && let Some((id, skill)) = old.character.as_ref().zip(old.skill)
                    && let Some(npc) = self.actor(id).filter(|actor| actor.npc)
                    && Opposition::of(&npc, skill) != *old
                    && let Task::Check { against, .. } =
                        &mut Arc::make_mut(challenge).steps[index].task
                {
                    *against = Some(Opposition::of(&npc, skill));
                }
            }
        }
        self.challenges = challenges;
    }

    /// For each opponent who is gone from here and from `copy`, takes the name and bonus that `copy`
    /// remembers. The copy that removed an NPC has seen the last of them.
    pub(crate) fn remember_opponents_as(&mut self, copy: &Self) {
        let mut challenges = std::mem::take(&mut self.challenges);
        let is_gone = |id| self.member(id).is_none() && copy.member(id).is_none();
        for theirs in &copy.challenges {
            for remembered in theirs.steps.iter().filter_map(Step::against) {
                if remembered.character.as_ref().is_some_and(is_gone)
                    && let Some(own) = challenges.iter_mut().find(|own| own.id == theirs.id)
                {
                    replace_opponent(own, remembered);
                }
            }
        }
        self.challenges = challenges;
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
