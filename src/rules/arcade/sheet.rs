//! An Arcade character's choices, and what they cost.

use super::{Defence, Feat, Language, NoSkill, PlayState, Settings, Skill, Weapon};
use crate::rules::{
    breakdown::{Breakdown, Term, signed},
    health::Pool,
    id::{AttributeId, FeatId, Listed, Ref, SkillId, listed, with_ids},
    names::{NameError, count, is_default, or, same},
};
use serde::{Serialize, Serializer};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Attribute {
    #[serde(skip)]
    pub id: AttributeId,
    pub name: String,
    pub modifier: i32,
}

listed!(Attribute, AttributeId, |attribute| attribute.name.as_str());

/// ```
/// # use skillwright::rules::arcade::{Settings, Sheet, Skill};
/// let mut sheet = Sheet::new(Settings { budget: Some(20), ..Settings::default() });
/// sheet.skills.push(Skill { bonus: 3, ..Skill::titled("Juggling") });
/// assert_eq!(sheet.points_left(), Some(17));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(remote = "Self", rename_all = "camelCase")]
pub struct Sheet {
    #[serde(serialize_with = "with_ids")]
    pub attributes: Vec<Attribute>,
    #[serde(serialize_with = "with_ids")]
    pub skills: Vec<Skill>,
    #[serde(skip_serializing_if = "is_default")]
    pub no_skill: NoSkill,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<Language>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub native_language: String,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub weapons: Vec<Weapon>,
    pub critical_threshold: i32,
    /// The maximum health. `mana` is a maximum too.
    #[serde(skip_serializing_if = "is_default")]
    pub health: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub mana: Option<i32>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub defences: Vec<Defence>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub feats: Vec<Feat>,
    #[serde(skip)]
    pub play: PlayState,
    #[serde(skip)]
    pub settings: Settings,
}

/// Writes the build, and then the state of play. Files give the health and the mana that are left,
/// because that is how people write them.
impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written<'a> {
            #[serde(flatten, with = "Sheet")]
            build: &'a Sheet,
            #[serde(skip_serializing_if = "is_default")]
            play: WrittenPlay,
            // It comes last, as in format 2, whose digests depend on the order.
            #[serde(skip_serializing_if = "Option::is_none")]
            settings: Option<&'a Settings>,
        }

        #[derive(Default, PartialEq, Serialize)]
        struct WrittenPlay {
            #[serde(skip_serializing_if = "is_default")]
            off: BTreeSet<FeatId>,
            #[serde(skip_serializing_if = "is_default")]
            health: Option<i32>,
            #[serde(skip_serializing_if = "is_default")]
            mana: Option<i32>,
            #[serde(skip_serializing_if = "is_default")]
            tags: Vec<String>,
        }

        let left =
            |pool: Option<Pool>| pool.filter(|pool| pool.now < pool.max).map(|pool| pool.now);
        let PlayState { off, tags, .. } = self.play.clone();
        let play = WrittenPlay { off, health: left(self.health()), mana: left(self.mana()), tags };
        let settings = (!is_default(&self.settings)).then_some(&self.settings);
        Written { build: self, play, settings }.serialize(to)
    }
}

impl Sheet {
    pub fn new(settings: Settings) -> Self {
        let mut sheet = Self {
            attributes: Vec::new(),
            skills: Vec::new(),
            no_skill: NoSkill::default(),
            languages: Vec::new(),
            native_language: String::new(),
            weapons: Vec::new(),
            critical_threshold: 20,
            health: None,
            mana: None,
            defences: Vec::new(),
            feats: Vec::new(),
            play: PlayState::default(),
            settings: Settings::default(),
        };
        sheet.adopt(settings);
        sheet
    }

    /// Takes on `settings`, with their names for attributes and skills. No modifier is lost.
    pub fn adopt(&mut self, settings: Settings) {
        self.adopt_attributes(&settings);
        self.adopt_defences(&settings);
        for skill in self.skills.iter_mut().filter(|skill| skill.sample().is_none()) {
            if let Some(own) = settings.definition_of(skill).filter(|own| own.sample().is_none()) {
                skill.name.clone_from(&own.name);
            }
        }
        self.settings = settings;
    }

    /// The skill that a call for `wanted` allows. If it is listed twice, the higher counts.
    pub fn skill(&self, wanted: &Ref<SkillId>) -> Option<&Skill> {
        self.skills.iter().filter(|skill| skill.is(wanted)).max_by_key(|skill| skill.bonus)
    }

    /// Accepts a new name for a skill that is the player's own, and not the book's or the table's.
    pub fn check_skill_name(&self, skill: &Skill, name: &str) -> Result<(), NameError> {
        if !self.may_rename(skill) {
            return Err(NameError::Fixed);
        }
        skill.check_name(name, self.skills.iter().chain(&self.settings.skills))
    }

    pub fn may_rename(&self, skill: &Skill) -> bool {
        let is_duplicate = |other: &Skill| other.id != skill.id && other.is(&skill.reference());
        skill.sample().is_none()
            && self.settings.definition_of(skill).is_none()
            && !self.skills.iter().any(is_duplicate)
    }

    /// `skill` as it is defined: by the table, or else by the player.
    pub fn ruling<'a>(&'a self, skill: &'a Skill) -> &'a Skill {
        self.settings.definition_of(skill).unwrap_or(skill)
    }

    /// The points that each +1 of `skill` costs.
    pub fn cost(&self, skill: &Skill) -> i32 {
        if self.ruling(skill).general { 2 } else { 1 }
    }

    pub fn spent(&self) -> Breakdown {
        let skills = self.skills.iter().map(|skill| match self.cost(skill) {
            1 => Term::new(skill.title(), skill.bonus),
            cost => Term::new(
                format!("{} {}, general × {cost}", skill.title(), signed(skill.bonus)),
                skill.bonus * cost,
            ),
        });
        let languages = self
            .languages
            .iter()
            .map(|language| Term::new(or(&language.name, "Unnamed language"), language.bonus));
        Breakdown(skills.chain(languages).collect())
    }

    pub fn has_modifiers(&self) -> bool {
        self.attributes.iter().any(|attribute| attribute.modifier != 0)
    }

    pub fn can_fight(&self) -> bool {
        !self.weapons.is_empty() || self.health.is_some()
    }

    pub fn points_left(&self) -> Option<i32> {
        self.settings.budget.map(|budget| budget - self.spent().total())
    }

    /// Every language that the character speaks, with its level of fluency.
    pub fn known_languages(&self) -> Vec<(String, i32)> {
        let mut all: Vec<_> =
            self.languages.iter().map(|known| (known.name.clone(), known.bonus)).collect();
        all.push((self.native_language.clone(), super::FLUENT));
        all.retain(|(name, level)| !name.is_empty() && *level > 0);
        all
    }

    /// What to keep in mind on a social check in `language`, unless the character is fluent in it.
    pub fn language_reminder(&self, language: &str) -> Option<String> {
        let known = self.known_languages().into_iter().filter(|(name, _)| same(name, language));
        let level = known.map(|(_, level)| level).max().filter(|level| *level < super::FLUENT)?;
        let words = super::fluency(level).0.to_lowercase();
        Some(format!(
            "Your {language} is not fluent ({words}), so the Narrator may raise the DC of a social check."
        ))
    }

    pub fn summary(&self) -> String {
        format!(
            "{} · {} spent",
            count(self.skills.iter().filter(|skill| skill.bonus > 0).count(), "skill"),
            count(self.spent().total(), "point")
        )
    }
}
