//! Everyday tasks, and the skill that we would call for. They are our suggestions, not rules.
//!
//! Each line of the lists is `Entry: main tasks; side tasks`, with commas between tasks.

use super::query::{Task, TaskKind};
use crate::rules::{game::Game, names::Named};
use std::{collections::HashMap, sync::LazyLock};

static TASKS: LazyLock<[HashMap<&str, Vec<Task>>; 2]> = LazyLock::new(|| {
    [include_str!("atomic-tasks.txt"), include_str!("arcade-tasks.txt")].map(read)
});

fn read(list: &str) -> HashMap<&str, Vec<Task>> {
    let mut tasks: HashMap<_, Vec<_>> = HashMap::new();
    for (term, rest) in list.lines().filter_map(|line| line.split_once(':')) {
        let (main, side) = rest.split_once(';').unwrap_or((rest, ""));
        let of_term = tasks.entry(term).or_default();
        of_term.extend(main.split(',').map(|task| Task::new(task, TaskKind::Main)));
        of_term.extend(side.split(',').map(|task| Task::new(task, TaskKind::Side)));
    }
    tasks
}

/// The tasks that the entry called `term` answers.
pub fn of(game: Game, term: &str) -> &'static [Task] {
    TASKS[game.index()].get(term).map_or(&[], Vec::as_slice)
}
