//! Changing an encounter's counts and levels, toward a chance of winning it.

use super::{Encounter, Foe};
use crate::{model::limits, rules::names::named};

named! { Threat { Easy, Fair, Deadly } }

/// A chance this near to its goal is left alone.
const NEAR_ENOUGH: f64 = 0.03;
/// No more foes are suggested, unless the GM has more already.
const MOST_FOES: i32 = 30;
const MOST_LEVELS_ADDED: i32 = 10;
const MOST_SMALL_STEPS: usize = 8;

impl Threat {
    /// Our own figures, since neither book has any.
    pub fn percent_to_win(self) -> i32 {
        match self {
            Self::Easy => 95,
            Self::Fair => 75,
            Self::Deadly => 35,
        }
    }
}

/// `encounter` as near to `threat` as it gets. The table's own NPCs stay as they are.
///
/// `level_of` gives a foe's level in a game that has levels, and `chance_of` the party's chance to win.
pub async fn balance(
    encounter: &Encounter,
    threat: Threat,
    level_of: impl Fn(&Foe) -> Option<i32>,
    mut chance_of: impl AsyncFnMut(&Encounter) -> Option<f64>,
) -> Option<Encounter> {
    let goal = f64::from(threat.percent_to_win()) / 100.0;
    let mut best = (encounter.clone(), chance_of(encounter).await?);
    let distance = |chance: f64| (chance - goal).abs();

    let mut candidates = &by_strength(encounter, &level_of)[..];
    while let Some(middle) =
        candidates.get(candidates.len() / 2).filter(|_| distance(best.1) > NEAR_ENOUGH)
    {
        // One that the table has no room for counts as too hard.
        let chance = chance_of(middle).await;
        if let Some(chance) = chance.filter(|chance| distance(*chance) < distance(best.1)) {
            best = (middle.clone(), chance);
        }
        let (weaker, rest) = candidates.split_at(candidates.len() / 2);
        candidates = if chance > Some(goal) { &rest[1..] } else { weaker };
    }

    for _ in 0..MOST_SMALL_STEPS {
        let (before, by) = (best.1, if best.1 > goal { 1 } else { -1 });
        if distance(before) <= NEAR_ENOUGH {
            break;
        }
        let mut nearest = None;
        for neighbour in one_step_from(&best.0, by, &level_of) {
            if let Some(chance) = chance_of(&neighbour).await
                && distance(chance)
                    < distance(nearest.as_ref().map_or(before, |(_, chance)| *chance))
            {
                nearest = Some((neighbour, chance));
            }
        }
        let Some(nearer) = nearest else { break };
        best = nearer;
    }
    Some(best.0)
}

fn with_levels_added(
    encounter: &Encounter,
    by: i32,
    level_of: &impl Fn(&Foe) -> Option<i32>,
) -> Encounter {
    let mut changed = encounter.clone();
    for foe in changed.foes.iter_mut().filter(|foe| !foe.is_person()) {
        foe.level = level_of(foe).map(|level| (level + by).clamp(1, *limits::LEVEL.end()));
    }
    changed
}

/// From one of each foe at level 1, through more and more of them in the GM's proportions, to higher levels.
fn by_strength(encounter: &Encounter, level_of: &impl Fn(&Foe) -> Option<i32>) -> Vec<Encounter> {
    let mut growing = encounter.clone();
    growing.foes.iter_mut().for_each(|foe| foe.count = 1);
    let highest = growing.foes.iter().filter_map(level_of).max();
    let lower = (1 - highest.unwrap_or(1)..0).map(|by| with_levels_added(&growing, by, level_of));
    let mut all: Vec<_> = lower.chain([growing.clone()]).collect();
    while growing.size() < MOST_FOES.max(encounter.size()) {
        let kinds =
            growing.foes.iter_mut().zip(&encounter.foes).filter(|(foe, _)| !foe.is_person());
        let share = |(now, given): &(&mut Foe, &Foe)| 1_000 * (2 * now.count + 1) / given.count;
        let Some((scarcest, _)) = kinds.min_by_key(share) else { break };
        scarcest.count += 1;
        all.push(growing.clone());
    }
    let higher = (1..=MOST_LEVELS_ADDED).filter(|_| highest.is_some());
    all.extend(higher.map(|by| with_levels_added(&growing, by, level_of)));
    all
}

/// Each way to change one foe's count or level `by` one.
fn one_step_from(
    encounter: &Encounter,
    by: i32,
    level_of: &impl Fn(&Foe) -> Option<i32>,
) -> Vec<Encounter> {
    let mut all = Vec::new();
    for (index, foe) in encounter.foes.iter().enumerate().filter(|(_, foe)| !foe.is_person()) {
        let count = Some(foe.count + by).filter(|count| (1..=MOST_FOES).contains(count));
        let level =
            level_of(foe).map(|level| level + by).filter(|level| limits::LEVEL.contains(level));
        let with_count = count.map(|count| Foe { count, ..foe.clone() });
        let with_level = level.map(|level| Foe { level: Some(level), ..foe.clone() });
        for changed in with_count.into_iter().chain(with_level) {
            let mut neighbour = encounter.clone();
            neighbour.foes[index] = changed;
            all.push(neighbour);
        }
    }
    all
}
