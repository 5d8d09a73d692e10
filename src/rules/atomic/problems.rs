//! What stands between an Atomic draft and a legal character.

use super::{COMMON_TONGUE, Sheet, Skill, TOP_LEVEL, Trait};
use crate::rules::{
    names::{Named, count},
    problem::{Place, Problem, Problems},
};

impl Sheet {
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Problems::default();
        self.check_identity(&mut found);
        self.check_traits(&mut found);
        self.check_primary_and_secondary(&mut found);
        self.check_points(&mut found);
        let learnt: Vec<_> = self.languages.iter().map(String::as_str).collect();
        found.languages(&learnt, &[COMMON_TONGUE, &self.native_language], &self.settings.languages);
        found.0
    }

    fn check_identity(&self, found: &mut Problems) {
        let (level, start, place) = (self.level, self.settings.starting_level, Place::Identity);
        if level > TOP_LEVEL {
            let message = format!(
                "The game stops at level {TOP_LEVEL}. Level {level} follows the same formulas."
            );
            found.broken(place, "level-high".into(), message);
        }
        if level < start {
            let message = format!("Your table starts at level {start}, and you are level {level}.");
            found.unfinished(place, "level-low".into(), message);
        }
        if self.style.is_none() {
            found.unfinished(place, "style".into(), "Choose a Style.".into());
        }
    }

    fn check_traits(&self, found: &mut Problems) {
        let cap = self.trait_cap();
        for &source in Trait::ALL {
            let (name, score) = (source.name(), self.traits[source]);
            if score < 1 {
                found.broken(
                    Place::Traits,
                    format!("trait-low:{name}"),
                    format!("{name} must be at least 1."),
                );
            } else if score > cap {
                let message = format!(
                    "{name} is {score}, and no Trait may pass {cap} at level {}.",
                    self.level
                );
                found.broken(Place::Traits, format!("trait-high:{name}:{}", score - cap), message);
            }
        }
        self.check_budget(
            found,
            Place::Traits,
            "Trait point",
            self.trait_points_left(),
            self.trait_budget(),
        );
    }

    fn check_primary_and_secondary(&self, found: &mut Problems) {
        let place = Place::PrimaryAndSecondary;
        for (rank, pick) in [("Primary", self.primary), ("Secondary", self.secondary)] {
            if pick.is_none() {
                found.unfinished(place, rank.into(), format!("Choose a {rank} skill."));
            }
        }
        if self.primary.is_some() && self.primary == self.secondary {
            let message =
                "Primary and Secondary must be different skills. Only Primary counts for now.";
            found.broken(place, "same-skill".into(), message.into());
        }
    }

    fn check_points(&self, found: &mut Problems) {
        let rolled = Skill::ALL
            .iter()
            .map(|&skill| (skill.name(), self.points[skill], Place::Skill(skill.index())));
        for (name, points, place) in
            rolled.chain([("Language", self.language_points(), Place::Languages)])
        {
            if points > self.level {
                let message = format!(
                    "{name} has {points} points, and no skill may hold more than your level, {}.",
                    self.level
                );
                found.broken(place, format!("skill-high:{name}:{}", points - self.level), message);
            }
        }
        self.check_budget(
            found,
            Place::Skills,
            "Skill Point",
            self.skill_points_left(),
            self.skill_budget(),
        );
    }

    fn check_budget(&self, found: &mut Problems, place: Place, unit: &str, left: i32, budget: i32) {
        let (key, points) = (format!("{unit}:{left}"), count(left.abs(), unit));
        if left > 0 {
            found.unfinished(place, key, format!("{points} still to spend."));
        } else if left < 0 {
            found.broken(
                place,
                key,
                format!("{points} too many: level {} gives {budget}.", self.level),
            );
        }
    }
}
