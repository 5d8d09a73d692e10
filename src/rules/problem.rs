//! What is unfinished or against the rules on a sheet. A draft may hold any number of these.

use super::{
    dice::Dice,
    id::{Id, Listed, PowerId, SkillId, WeaponId},
    names::{count, is_default, listed, named},
};
use serde::Serialize;

named! {
    Rule {
        Name, LevelHigh, LevelLow, Style, TraitLow, TraitHigh, TraitBudget, Primary, Secondary,
        SameSkill, SkillHigh, SkillBudget, SkillTwice, Subtype, LanguageUnnamed, LanguageFree,
        LanguageTwice, LanguageUnlisted, Fluency, Dice, Attack, Attribute, Close, CountsAs,
        Specialties, PowerDice, Discipline,
    }
}

/// What tells one problem from another, and so what a GM's exception allows.
///
/// ```
/// # use skillwright::rules::problem::{Violation, Rule};
/// let one_over = Violation::from(Rule::TraitBudget).by(1);
/// assert_ne!(one_over, Violation::from(Rule::TraitBudget).by(10));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Violation {
    pub rule: Rule,
    /// The id of the Trait, skill, language or weapon, where the rule applies to each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
    /// Its size, so that allowing one point too many does not allow ten.
    #[serde(skip_serializing_if = "is_default")]
    pub by: i32,
}

impl From<Rule> for Violation {
    fn from(rule: Rule) -> Self {
        Self { rule, of: None, by: 0 }
    }
}

impl Rule {
    pub fn of(self, id: &impl Id) -> Violation {
        Violation { of: Some(id.as_str().to_owned()), ..self.into() }
    }

    /// For what has no id but its name: a Trait or a language.
    pub fn of_name(self, name: &str) -> Violation {
        self.of(&SkillId::of_name(name))
    }
}

impl Violation {
    pub fn by(self, by: i32) -> Self {
        Self { by, ..self }
    }
}

/// The part of a sheet that causes a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Identity,
    Traits,
    PrimaryAndSecondary,
    Skills,
    Skill(SkillId),
    Languages,
    Power(PowerId),
    Specialties,
    Weapon(WeaponId),
}

/// ```
/// # use skillwright::rules::{game::{Game, Settings, Sheet}, problem::Rule};
/// let problems = Sheet::new(&Settings::new(Game::Atomic)).problems();
/// let style = problems.iter().find(|problem| problem.violation.rule == Rule::Style).unwrap();
/// assert!(!style.breaks_rule, "a choice that is not made yet breaks no rule");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub violation: Violation,
    pub part: Part,
    pub message: String,
    /// `false` for what is merely unfinished.
    pub breaks_rule: bool,
}

impl Problem {
    pub fn is_unspent_points(&self) -> bool {
        !self.breaks_rule && matches!(self.violation.rule, Rule::TraitBudget | Rule::SkillBudget)
    }
}

#[derive(Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn unfinished(&mut self, part: Part, violation: impl Into<Violation>, message: String) {
        self.0.push(Problem { violation: violation.into(), part, message, breaks_rule: false });
    }

    pub fn broken(&mut self, part: Part, violation: impl Into<Violation>, message: String) {
        self.0.push(Problem { violation: violation.into(), part, message, breaks_rule: true });
    }

    /// Points out an instruction that an earlier release saved in `dice`, since rolls ignore it.
    pub fn dice(&mut self, part: Part, owner: &impl Listed, dice: Option<&Dice>) {
        if let Some(word) = dice.and_then(Dice::instruction) {
            let message = format!(
                "{} has “{word}” in its dice, which a roll ignores. Enter the dice again.",
                owner.title()
            );
            self.unfinished(part, Rule::Dice.of(owner.id()), message);
        }
    }

    /// Checks that a budget of `unit`s is spent exactly. `excess` ends the message if it is over.
    pub fn budget(&mut self, part: Part, rule: Rule, unit: &str, left: i32, excess: &str) {
        let (violation, points) = (Violation::from(rule).by(-left), count(left.abs(), unit));
        if left > 0 {
            self.unfinished(part, violation, format!("{points} still to spend."));
        } else if left < 0 {
            self.broken(part, violation, format!("{points} {excess}."));
        }
    }

    /// Checks learnt languages against each other, the `free` ones and the table's list, if any.
    pub fn languages(&mut self, learnt: &[&str], free: &[&str], on_offer: &[String]) {
        for (index, name) in learnt.iter().map(|name| name.trim()).enumerate() {
            let (rule, message) = if name.is_empty() {
                let violation = Violation::from(Rule::LanguageUnnamed).by(index as i32);
                let message = format!("Language {} needs a name.", index + 1);
                self.unfinished(Part::Languages, violation, message);
                continue;
            } else if listed(free, name) {
                (Rule::LanguageFree, format!("You know {name} for free, so it needs no points."))
            } else if listed(&learnt[..index], name) {
                (Rule::LanguageTwice, format!("{name} is listed twice."))
            } else if !on_offer.is_empty() && !listed(on_offer, name) {
                (Rule::LanguageUnlisted, format!("{name} is not one of your table's languages."))
            } else {
                continue;
            };
            self.broken(Part::Languages, rule.of_name(name), message);
        }
    }
}
