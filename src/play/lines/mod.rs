//! Steps as a GM types them: `Calm the hounds: Nature or Social, Moderate`.

mod error;
mod meaning;
mod vocabulary;

pub use error::LineError;
pub use vocabulary::Vocabulary;

use super::{Step, Task};
use crate::rules::{
    id::{CallId, Id},
    names::{LONGEST_NAME, same},
};
use std::collections::HashSet;

const COLONS: [char; 2] = [':', '：'];

/// `line` without its bullet, its number, its tick box and its emphasis.
fn unadorned(line: &str) -> String {
    let line = line.replace("**", "");
    // From a spreadsheet, the first cell that holds more than a number is the name.
    let cells: Vec<_> = line.split('\t').skip_while(|cell| after_marker(cell).is_empty()).collect();
    let line = after_marker(&cells.join("\t")).trim_end().to_owned();
    let separator = if line.contains(COLONS) { " " } else { ": " };
    line.replacen('\t', separator, 1)
        .replace(char::is_control, " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn after_marker(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| {
        c.is_whitespace() || "-*+#>•◦‣⁃▪●○·–—☐☑✓\u{feff}\u{200b}".contains(c)
    });
    if let Some(rest) = ["[ ]", "[]", "[x]", "[X]"].iter().find_map(|tick| line.strip_prefix(tick))
    {
        return rest.trim_start();
    }
    let is_step = line.get(..4).is_some_and(|start| same(start, "step"));
    let label = line[if is_step { 4 } else { 0 }..].trim_start_matches(['(', ' ']);
    let rest = match label.trim_start_matches(char::is_numeric) {
        rest if rest.len() < label.len() => rest,
        _ if label.starts_with(|c: char| c.is_ascii_alphabetic())
            && label[1..].starts_with(')') =>
        {
            &label[1..]
        }
        _ => return line,
    };
    // "3 guards" starts with a number that is part of the name.
    match rest.trim_start().strip_prefix(['.', ')', ':', '-', '–', '—', '．', '、']) {
        Some(rest) => rest.trim_start(),
        None if is_step || rest.is_empty() => rest.trim_start(),
        None => line,
    }
}

impl Vocabulary {
    /// The name and the task that one line gives.
    ///
    /// ```
    /// # use skillwright::{play::Vocabulary, rules::game::{Game, Settings}};
    /// let atomic = Vocabulary::new(&Settings::new(Game::Atomic), &[]);
    /// assert_eq!(atomic.read("2. Crack the vault: subterfuge 30").unwrap().0, "Crack the vault");
    /// assert!(atomic.read("Crack the vault: lockpicking 30").is_err());
    /// ```
    pub fn read(&self, line: &str) -> Result<(String, Task), LineError> {
        let line = unadorned(line);
        // A name may hold a colon or a dash too, so each is tried.
        let cuts = |separators: &[char]| {
            let cut =
                |(at, separator): (usize, &str)| (line[..at].trim(), &line[at + separator.len()..]);
            let is_name =
                |name: &str| !name.rsplit([' ', ',']).next().is_some_and(|word| same(word, "dc"));
            line.match_indices(separators)
                .map(cut)
                .filter(|(name, _)| is_name(name))
                .collect::<Vec<_>>()
        };
        let colons = cuts(&COLONS);
        let others =
            if colons.is_empty() { cuts(&['-', '–', '—', '(', ',']) } else { Vec::new() };
        let mut readings = colons.iter().copied().chain([("", line.as_str())]).chain(others);
        match readings.find_map(|(name, rest)| Some((name, self.task(rest).ok()?))) {
            Some((name, _)) if name.chars().count() > LONGEST_NAME => Err(LineError::LongName),
            Some((name, task)) => Ok((name.to_owned(), task)),
            None => Err(match self.task(colons.last().map_or(&line, |(_, rest)| rest)) {
                Err(LineError::Unknown(_)) if colons.is_empty() => LineError::NoColon,
                other => other.err().unwrap_or(LineError::NoColon),
            }),
        }
    }

    /// A step for each line of `text`. One that is among `held` keeps its id and its notes: by its
    /// whole line, by its name, or as the only line that changed. So does one of `earlier`, which
    /// was cut and is now pasted. New ids start with `series`.
    pub fn steps(&self, text: &str, held: &[Step], earlier: &[Step], series: &CallId) -> Vec<Step> {
        let lines: Vec<_> = text.lines().map(unadorned).filter(|line| !line.is_empty()).collect();
        let read: Vec<_> = lines
            .iter()
            .map(|line| {
                self.read(line)
                    .unwrap_or_else(|_| (String::new(), Task::Unread { line: line.clone() }))
            })
            .collect();
        let is_held = |step: &Step| held.iter().any(|other| other.id == step.id);
        let mut free: Vec<_> =
            held.iter().chain(earlier.iter().filter(|step| !is_held(step))).collect();
        let mut taken: HashSet<_> = free.iter().map(|step| step.id.clone()).collect();

        let mut claim = |is_it: &dyn Fn(&Step) -> bool| {
            Some(free.remove(free.iter().position(|step| is_it(step))?))
        };
        let unchanged: Vec<_> =
            lines.iter().map(|line| claim(&|step| unadorned(&step.line()) == *line)).collect();
        let mut origins = unchanged.clone();
        for (origin, (name, task)) in origins.iter_mut().zip(&read) {
            *origin = origin.or_else(|| {
                claim(&|step| same(&step.name, name) && (!name.is_empty() || step.task == *task))
            });
        }
        let mut new: Vec<_> = origins.iter_mut().filter(|origin| origin.is_none()).collect();
        if let [only] = &mut new[..]
            && lines.len() == held.len()
        {
            **only = claim(&is_held);
        }

        let mut steps = Vec::new();
        for ((name, task), (unchanged, origin)) in
            read.into_iter().zip(unchanged.into_iter().zip(origins))
        {
            steps.push(match (unchanged, origin) {
                (Some(old), _) if old.is_read() => old.clone(),
                (_, Some(old)) => Step { name, task, ..old.clone() },
                _ => {
                    let id = CallId::fresh(series.as_str(), |id| taken.contains(id));
                    taken.insert(id.clone());
                    Step { id, name, task, notes: String::new() }
                }
            });
        }
        steps
    }
}
