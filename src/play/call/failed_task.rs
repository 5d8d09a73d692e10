//! Failed attempts as people think of them: one entry for each thing that someone has tried.

use super::attempt::task_key;
use crate::{
    play::{Actor, PlayLog},
    rules::{
        atomic::{Skill, either},
        id::{CallId, CharacterId, RollId},
        names::letters,
    },
};
use std::collections::{HashMap, hash_map::Entry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FailedTaskState {
    Closed,
    /// This roll waits to be marked as passed or failed.
    Unjudged(RollId),
    /// Training has reopened it.
    Trained,
}

/// One thing that one character has tried, however often.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedTask {
    pub character: CharacterId,
    pub who: String,
    pub name: String,
    pub step: Option<CallId>,
    /// Those that the latest attempt offered.
    pub skills: Vec<Skill>,
    pub state: FailedTaskState,
    pub secret: bool,
    /// The latest first.
    pub attempts: Vec<RollId>,
}

#[derive(PartialEq, Eq, Hash)]
enum TaskKey<'a> {
    Step(&'a CallId),
    Name(String),
}

impl FailedTask {
    /// What `actors` have tried in `log` without success, the latest first.
    pub fn all(log: &PlayLog, actors: &[Actor]) -> Vec<Self> {
        let mut tasks: Vec<Self> = Vec::new();
        let mut places = HashMap::new();
        for attempt in log.attempts.iter().filter(|attempt| attempt.stands()) {
            let Some(actor) = actors.iter().find(|actor| actor.id == attempt.character) else {
                continue;
            };
            let state = if attempt.unjudged {
                FailedTaskState::Unjudged(attempt.id.clone())
            } else if attempt.is_reopened_by(&actor.sheet) {
                FailedTaskState::Trained
            } else {
                FailedTaskState::Closed
            };
            let key = match &attempt.step {
                Some(step) => TaskKey::Step(step),
                None => TaskKey::Name(task_key(&attempt.name).collect()),
            };
            match places.entry((&attempt.character, key)) {
                Entry::Occupied(place) => {
                    let task: &mut Self = &mut tasks[*place.get()];
                    task.attempts.push(attempt.id.clone());
                    if task.state == FailedTaskState::Trained {
                        task.state = state;
                    }
                }
                Entry::Vacant(place) => {
                    place.insert(tasks.len());
                    tasks.push(Self {
                        character: actor.id.clone(),
                        who: actor.name.clone(),
                        name: attempt.name.clone(),
                        step: attempt.step.clone(),
                        skills: attempt.offered(),
                        state,
                        secret: attempt.secret,
                        attempts: vec![attempt.id.clone()],
                    });
                }
            }
        }
        tasks
    }

    /// The names of the tasks that the training between two versions of a character reopens.
    pub fn reopened_between(log: &PlayLog, before: &Actor, after: &Actor) -> Vec<String> {
        let after = Actor { id: before.id.clone(), ..after.clone() };
        let [before, after] = [before.clone(), after].map(|actor| Self::all(log, &[actor]));
        let is_open = |task: &Self| task.state == FailedTaskState::Trained;
        let opened = before.into_iter().zip(after).filter(|(was, is)| !is_open(was) && is_open(is));
        opened.map(|(_, task)| task.name).collect()
    }

    /// Whether each word of `query` is in its name, its character's or its skills'.
    pub fn matches(&self, query: &str) -> bool {
        let skills = either(&self.skills);
        let known: String =
            [&self.name, &self.who, &skills].into_iter().flat_map(|text| letters(text)).collect();
        query.split_whitespace().all(|word| known.contains(&letters(word).collect::<String>()))
    }
}
