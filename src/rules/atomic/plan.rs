//! The goal planner: how soon a character can reach a chance, and what to spend on the way.

use super::{Call, LadderStep, Sheet, Skill, TOP_LEVEL, TargetChoice, Trait};
use crate::rules::{
    names::{Named, count},
    odds::Chance,
};

/// ```
/// # use skillwright::rules::atomic::{TargetChoice, Sheet, Skill, plan::{Goal, Spending}};
/// let goal = Goal { skill: Skill::Social, target: TargetChoice::Number(11), percent: 50 };
/// assert_eq!(goal.plan(&Sheet::new(Default::default()), Spending::SkillPoints).level, Some(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Goal {
    pub skill: Skill,
    pub target: TargetChoice,
    pub percent: i32,
}

/// What a plan may spend. It never takes back what is spent already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spending {
    SkillPoints,
    SkillAndTraitPoints,
}

/// What to add on reaching `level`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purchase {
    pub level: i32,
    pub skill_points: i32,
    pub trait_points: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The best chance at each level from the present one to the top.
    pub chances: Vec<(i32, Chance)>,
    /// The earliest level that reaches the goal.
    pub level: Option<i32>,
    /// The least spending that reaches it there, each point as early as it can be had.
    pub steps: Vec<Purchase>,
    /// The Trait that the goal's skill uses.
    pub source: Trait,
}

impl Plan {
    /// "level 7", for a character of level `now`.
    pub fn answer(&self, now: i32) -> String {
        match self.level {
            None => format!("no level up to {} reaches it", TOP_LEVEL.max(now)),
            Some(level) if level == now && self.steps.is_empty() => {
                "you are there already".to_owned()
            }
            Some(level) => format!("level {level}"),
        }
    }

    /// The steps in words. Consecutive levels that buy the same share a line.
    pub fn advice(&self, skill: Skill) -> Vec<String> {
        let repeats = |a: &Purchase, b: &Purchase| {
            a.level + 1 == b.level
                && a.skill_points == b.skill_points
                && a.trait_points == b.trait_points
        };
        let mut lines = Vec::new();
        for run in self.steps.chunk_by(repeats) {
            let (first, last) = (&run[0], &run[run.len() - 1]);
            let mut gains = Vec::new();
            for (points, name) in
                [(first.skill_points, skill.name()), (first.trait_points, self.source.name())]
            {
                if points > 0 {
                    gains.push(format!("{} in {name}", count(points, "point")));
                }
            }
            let gains = gains.join(", ");
            lines.push(match run.len() {
                1 => format!("Level {}: {gains}", first.level),
                _ => format!("Levels {} to {}, each: {gains}", first.level, last.level),
            });
        }
        lines
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self {
            skill: Skill::Subterfuge,
            target: TargetChoice::Ladder(LadderStep::Hard),
            percent: 50,
        }
    }
}

impl Goal {
    /// The plan counts only the bonuses that last.
    pub fn plan(&self, sheet: &Sheet, spending: Spending) -> Plan {
        let source = sheet.traits.trait_for(self.skill);
        let levels = sheet.level..=TOP_LEVEL.max(sheet.level);
        let best_at = |level| self.best_at(sheet, level, spending);
        let chances: Vec<_> = levels.map(|level| (level, self.chance(&best_at(level)))).collect();
        let level = chances
            .iter()
            .find(|(_, chance)| chance.reaches_percent(self.percent))
            .map(|(level, _)| *level);
        let steps = match level {
            Some(last) => self.purchases(sheet, last, spending),
            None => Vec::new(),
        };
        Plan { chances, level, steps, source }
    }

    /// The least spending that reaches the goal at level `last`, each point as early as possible.
    fn purchases(&self, sheet: &Sheet, last: i32, spending: Spending) -> Vec<Purchase> {
        let source = sheet.traits.trait_for(self.skill);
        let needed = self.trimmed(self.best_at(sheet, last, spending), sheet, source);
        let mut skill_so_far = sheet.points[self.skill];
        let mut trait_so_far = sheet.traits[source];
        let mut purchases = Vec::new();
        for level in sheet.level..=last {
            let best = self.best_at(sheet, level, spending);
            let skill_points =
                best.points[self.skill].min(needed.points[self.skill]) - skill_so_far;
            let trait_points = best.traits[source].min(needed.traits[source]) - trait_so_far;
            if skill_points != 0 || trait_points != 0 {
                purchases.push(Purchase { level, skill_points, trait_points });
            }
            skill_so_far += skill_points;
            trait_so_far += trait_points;
        }
        purchases
    }

    fn chance(&self, sheet: &Sheet) -> Chance {
        sheet
            .check(&Call { skill: self.skill, or: None, target: self.target })
            .chance()
            .unwrap_or(Chance::NEVER)
    }

    /// `sheet` at `level`, with every point that the rules allow spent on the goal.
    fn best_at(&self, sheet: &Sheet, level: i32, spending: Spending) -> Sheet {
        let mut best = Sheet { level, ..sheet.without_conditions() };
        best.bonuses.retain(|bonus| bonus.kind.lasts());
        best.points[self.skill] +=
            best.skill_points_left().min(level - best.points[self.skill]).max(0);
        if spending == Spending::SkillAndTraitPoints {
            let source = best.traits.trait_for(self.skill);
            best.traits[source] +=
                best.trait_points_left().min(best.trait_cap() - best.traits[source]).max(0);
        }
        best
    }

    /// Takes back the new points that the goal does not need, Trait points first.
    fn trimmed(&self, mut best: Sheet, start: &Sheet, source: Trait) -> Sheet {
        let mut trim = |score: &dyn Fn(&mut Sheet) -> &mut i32, floor: i32| {
            while *score(&mut best) > floor {
                *score(&mut best) -= 1;
                if !self.chance(&best).reaches_percent(self.percent) {
                    *score(&mut best) += 1;
                    break;
                }
            }
        };
        trim(&|sheet| &mut sheet.traits[source], start.traits[source]);
        trim(&|sheet| &mut sheet.points[self.skill], start.points[self.skill]);
        best
    }
}
