//! Steps as a GM types them: `Calm the hounds: Nature or Social, Moderate`.

mod error;
mod meaning;
mod tidy;
mod vocabulary;

pub use error::LineError;
pub use tidy::{table_cells, tidied};
pub use vocabulary::Vocabulary;

use super::{Step, Task};
use crate::{
    play::Rollers,
    rules::{
        atomic::modifier::Modifier,
        id::{CallId, Id},
        names::{LONGEST_NAME, joined, same},
    },
};
use std::collections::{BTreeSet, HashSet};
use tidy::COLONS;

/// What one line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepLine {
    pub name: String,
    pub task: Task,
    pub rollers: Rollers,
    pub modifiers: BTreeSet<Modifier>,
    /// What it has in brackets at its end, which is for the GM.
    pub note: String,
}

impl StepLine {
    fn new(task: Task) -> Self {
        Self {
            name: String::new(),
            task,
            rollers: Rollers::One,
            modifiers: BTreeSet::new(),
            note: String::new(),
        }
    }
}

/// Where a name may end in a line that has no colon.
const OTHER_SEPARATORS: [char; 5] = ['-', '–', '—', '(', ','];

/// Each way to split `line` at one of `separators`, as a name and the rest.
fn splits<'a>(line: &'a str, separators: &[char]) -> Vec<(&'a str, &'a str)> {
    let mut splits = Vec::new();
    for (at, separator) in line.match_indices(separators) {
        let name = line[..at].trim();
        // The colon of "DC: 15" ends no name.
        let ends_in_dc = name.rsplit([' ', ',']).next().is_some_and(|word| same(word, "dc"));
        if !ends_in_dc {
            splits.push((name, &line[at + separator.len()..]));
        }
    }
    splits
}

/// A line that is being typed, and the step that it was before.
struct TypedLine<'a> {
    text: String,
    meaning: StepLine,
    old_step: Option<&'a Step>,
    /// Its text is just that of `old_step`.
    is_unchanged: bool,
}

/// Removes and gives the first of `steps` that `matches`.
fn take_first<'a>(steps: &mut Vec<&'a Step>, matches: impl Fn(&Step) -> bool) -> Option<&'a Step> {
    let index = steps.iter().position(|step| matches(step))?;
    Some(steps.remove(index))
}

/// Finds for each of `lines` the step of `held` or `earlier` that it was, if any.
fn match_old_steps<'a>(lines: &mut [TypedLine<'a>], held: &'a [Step], earlier: &'a [Step]) {
    let is_held = |step: &Step| held.iter().any(|other| other.id == step.id);
    let removed = earlier.iter().filter(|step| !is_held(step));
    let mut unmatched: Vec<_> = held.iter().chain(removed).collect();

    for line in lines.iter_mut() {
        line.old_step = take_first(&mut unmatched, |step| tidied(&step.line()) == line.text);
        line.is_unchanged = line.old_step.is_some();
    }
    for line in lines.iter_mut().filter(|line| line.old_step.is_none()) {
        let StepLine { name, task, .. } = &line.meaning;
        line.old_step = take_first(&mut unmatched, |step| {
            same(&step.name, name) && (!name.is_empty() || step.task == *task)
        });
    }
    let has_as_many_lines = lines.len() == held.len();
    let mut new_lines: Vec<_> = lines.iter_mut().filter(|line| line.old_step.is_none()).collect();
    if has_as_many_lines && let [only] = &mut new_lines[..] {
        only.old_step = take_first(&mut unmatched, is_held);
    }
}

impl Vocabulary {
    /// Reads one line.
    ///
    /// ```
    /// # use skillwright::{play::Vocabulary, rules::game::{Game, Settings}};
    /// let atomic = Vocabulary::new(&Settings::new(Game::Atomic), &[]);
    /// assert_eq!(atomic.read("2. Crack the vault: subterfuge 30").unwrap().name, "Crack the vault");
    /// assert!(atomic.read("Crack the vault: lockpicking 30").is_err());
    /// ```
    pub fn read(&self, line: &str) -> Result<StepLine, LineError> {
        let line = tidied(line);
        let with_note = || {
            let (step, note) = line.strip_suffix(')')?.rsplit_once('(')?;
            Some(StepLine {
                note: note.trim().to_owned(),
                ..self.read_tidied(step.trim_end()).ok()?
            })
        };
        self.read_tidied(&line).or_else(|mistake| with_note().ok_or(mistake))
    }

    fn read_tidied(&self, line: &str) -> Result<StepLine, LineError> {
        // A name may hold a colon or a dash too, or there may be no name, so each reading is tried.
        let at_colons = splits(line, &COLONS);
        let mut readings = at_colons.clone();
        readings.push(("", line));
        if at_colons.is_empty() {
            readings.extend(splits(line, &OTHER_SEPARATORS));
        }
        for (name, rest) in readings {
            if let Ok(read) = self.task(rest) {
                if name.chars().count() > LONGEST_NAME {
                    return Err(LineError::LongName);
                }
                return Ok(StepLine { name: name.to_owned(), ..read });
            }
        }

        // No reading works, so the mistake is named for the likeliest one.
        let after_last_colon = at_colons.last().map_or(line, |(_, rest)| rest);
        match self.task(after_last_colon) {
            Err(LineError::Unknown(_)) if at_colons.is_empty() => Err(LineError::NoColon),
            Err(mistake) => Err(mistake),
            Ok(_) => Err(LineError::NoColon),
        }
    }

    /// A step for each line of `text`. A line keeps the id and the notes of a step in `held` with
    /// the same text or the same name, or if it is the only line that changed. Steps in `earlier`
    /// count too, so that a line can be cut and pasted back. New ids start with `series`.
    pub fn steps(&self, text: &str, held: &[Step], earlier: &[Step], series: &CallId) -> Vec<Step> {
        let mut lines = Vec::new();
        for text in text.lines().map(tidied).filter(|text| !text.is_empty()) {
            let meaning = self
                .read(&text)
                .unwrap_or_else(|_| StepLine::new(Task::Unread { line: text.clone() }));
            lines.push(TypedLine { text, meaning, old_step: None, is_unchanged: false });
        }
        match_old_steps(&mut lines, held, earlier);

        let mut taken: HashSet<_> =
            held.iter().chain(earlier).map(|step| step.id.clone()).collect();
        let mut steps = Vec::new();
        for line in lines {
            let StepLine { name, task, rollers, modifiers, note } = line.meaning;
            steps.push(match line.old_step {
                Some(old) if line.is_unchanged && old.is_read() => old.clone(),
                Some(old) if note.is_empty() => {
                    Step { name, task, rollers, modifiers, ..old.clone() }
                }
                Some(old) => {
                    // The step as it is held may have a half-typed version of this note.
                    let before = earlier
                        .iter()
                        .find(|step| step.id == old.id)
                        .map_or("", |step| &step.notes);
                    let notes = if before.contains(&note) {
                        before.to_owned()
                    } else {
                        joined(&[before, &note], "\n")
                    };
                    Step { id: old.id.clone(), name, task, rollers, modifiers, notes }
                }
                None => {
                    let id = CallId::fresh(series.as_str(), |id| taken.contains(id));
                    taken.insert(id.clone());
                    Step { id, name, task, rollers, modifiers, notes: note }
                }
            });
        }
        steps
    }
}
