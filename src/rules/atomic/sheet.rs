//! An Atomic character's choices, and the numbers that follow from them.

use super::{
    Archetype, BasicAttacks, Bonus, Condition, Discipline, Focus, HouseRule, PlayState, Points,
    Power, Rank, Settings, Skill, Style, Traits, bonus,
};
use crate::rules::{
    breakdown::{Breakdown, Term},
    id::{BonusId, ById, PowerId, with_ids},
    label::{Label, Word},
    names::{Named, add_new, is_default, joined},
};
use serde::{Serialize, Serializer};
use std::collections::BTreeSet;

/// The last level of the published game. Higher ones compute the same way.
pub const TOP_LEVEL: i32 = 20;

pub const COMMON_LANGUAGE: &str = "Common";

/// ```
/// # use skillwright::rules::atomic::{Sheet, Skill};
/// let mut sheet = Sheet::new(Default::default());
/// sheet.make_primary(Skill::Nature);
/// assert_eq!(sheet.bonus(Skill::Nature).total(), 11);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(remote = "Self", rename_all = "camelCase")]
pub struct Sheet {
    pub level: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    #[serde(skip_serializing_if = "is_default")]
    pub archetype: Option<Archetype>,
    #[serde(skip_serializing_if = "is_default")]
    pub focus: Option<Focus>,
    #[serde(skip_serializing_if = "is_default")]
    pub disciplines: Vec<Discipline>,
    /// Only an NPC has one.
    #[serde(skip_serializing_if = "is_default")]
    pub rank: Option<Rank>,
    pub traits: Traits,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub primary: Option<Skill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secondary: Option<Skill>,
    pub points: Points,
    /// Learnt languages, at one Skill Point each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub native_language: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub crafting_type: String,
    #[serde(skip_serializing_if = "is_default")]
    pub basic_attacks: BasicAttacks,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub bonuses: Vec<Bonus>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "with_ids")]
    pub powers: Vec<Power>,
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Settings,
    #[serde(skip)]
    pub play: PlayState,
}

/// Writes the build, and then the state of play. Files give the Hit Points left rather than the
/// damage taken, because that is how people write them.
impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written<'a> {
            #[serde(flatten, with = "Sheet")]
            build: &'a Sheet,
            #[serde(skip_serializing_if = "Option::is_none")]
            play: Option<WrittenPlay<'a>>,
        }

        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct WrittenPlay<'a> {
            #[serde(skip_serializing_if = "BTreeSet::is_empty")]
            off: &'a BTreeSet<BonusId>,
            #[serde(skip_serializing_if = "Option::is_none")]
            hit_points: Option<i32>,
            #[serde(skip_serializing_if = "BTreeSet::is_empty")]
            spent: &'a BTreeSet<PowerId>,
            #[serde(skip_serializing_if = "BTreeSet::is_empty")]
            conditions: &'a BTreeSet<Condition>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            tags: &'a [String],
        }

        let PlayState { off, damage_taken, spent, conditions, tags } = &self.play;
        let hit_points = (*damage_taken > 0).then(|| self.hit_points().now);
        let play = WrittenPlay { off, hit_points, spent, conditions, tags };
        Written { build: self, play: (!is_default(&self.play)).then_some(play) }.serialize(to)
    }
}

impl Sheet {
    pub fn new(settings: Settings) -> Self {
        Self {
            level: settings.starting_level,
            style: None,
            archetype: None,
            focus: None,
            disciplines: Vec::new(),
            rank: None,
            traits: Traits([1; 3]),
            primary: None,
            secondary: None,
            points: Points::default(),
            languages: Vec::new(),
            native_language: String::new(),
            crafting_type: String::new(),
            basic_attacks: BasicAttacks::default(),
            bonuses: Vec::new(),
            powers: Vec::new(),
            settings,
            play: PlayState::default(),
        }
    }

    pub fn tier(&self) -> i32 {
        (self.level + 3) / 4
    }

    pub fn tier_terms(&self) -> Breakdown {
        Breakdown(vec![Term::new(format!("Level {} ÷ 4, rounded up", self.level), self.tier())])
    }

    pub fn trait_budget(&self) -> i32 {
        self.rank.map_or(11, Rank::trait_base) + self.level
    }

    pub fn trait_cap(&self) -> i32 {
        self.trait_budget() * 4 / 5
    }

    pub fn trait_points_left(&self) -> i32 {
        self.trait_budget() - self.traits.total()
    }

    pub fn skill_budget(&self) -> i32 {
        self.level * if self.settings.uses(HouseRule::CapTheTotal) { 1 } else { 2 }
    }

    pub fn language_points(&self) -> i32 {
        self.languages.len() as i32
    }

    pub fn skill_points_left(&self) -> i32 {
        self.skill_budget() - self.points.total() - self.language_points()
    }

    /// "Primary" or "Secondary" with its base bonus. A skill picked as both is Primary only.
    pub fn primary_or_secondary(&self, skill: Skill) -> Option<(Word, i32)> {
        if self.primary == Some(skill) {
            Some((Word::Primary, 10))
        } else {
            (self.secondary == Some(skill)).then_some((Word::Secondary, 5))
        }
    }

    pub fn bonus(&self, skill: Skill) -> Breakdown {
        let source = self.traits.trait_for(skill);
        let mut terms = Breakdown(vec![Term::new(Label::Trait(source), self.traits.bonus(source))]);
        terms.add(
            if self.points[skill] == 1 { Word::Point } else { Word::Points },
            self.points[skill],
        );
        if let Some((word, base)) = self.primary_or_secondary(skill) {
            terms.add(word, base + self.tier());
        }
        if self.style == Some(Style::Neutral) {
            terms.add(Label::Style(Style::Neutral), self.tier());
        }
        terms.0.extend(bonus::terms(self.active_bonuses(), |effect| effect.is_on(skill)));
        terms
    }

    /// Adds a bonus, switched on even where a removed one of its name was off.
    pub fn add_bonus(&mut self, bonus: Bonus) -> BonusId {
        let id = self.bonuses.add(bonus);
        self.switch(&id, true);
        id
    }

    pub fn switch(&mut self, bonus: &BonusId, on: bool) {
        self.play.off.retain(|id| id != bonus && self.bonuses.by_id(id).is_some());
        if !on {
            self.play.off.insert(bonus.clone());
        }
    }

    /// If `skill` was Secondary, the two swap.
    pub fn make_primary(&mut self, skill: Skill) {
        if self.secondary == Some(skill) {
            self.secondary = self.primary.filter(|primary| *primary != skill);
        }
        self.primary = Some(skill);
    }

    /// If `skill` was Primary, the two swap.
    pub fn make_secondary(&mut self, skill: Skill) {
        if self.primary == Some(skill) {
            self.primary = self.secondary.filter(|secondary| *secondary != skill);
        }
        self.secondary = Some(skill);
    }

    /// Whether the character has put anything into `skill`.
    pub fn is_trained(&self, skill: Skill) -> bool {
        self.points[skill] > 0 || self.primary_or_secondary(skill).is_some()
    }

    pub fn passive(&self, skill: Skill) -> Breakdown {
        let mut terms = self.bonus(skill);
        terms.add("passive base", 10);
        terms
    }

    /// Explains how the calculated terms of [`Sheet::bonus`] are worked out.
    pub fn explain_bonus(&self, skill: Skill) -> String {
        let (source, tier) = (self.traits.trait_for(skill), self.tier());
        let mut text = format!(
            "{} {} gives a third of itself, rounded down.",
            source.name(),
            self.traits[source]
        );
        if skill.fixed_trait().is_none() {
            text += " Crafting takes your highest Trait.";
        }
        if let Some((word, base)) = self.primary_or_secondary(skill) {
            text += &format!(" {} adds {base} + Tier {tier}.", word.name());
        }
        if self.style == Some(Style::Neutral) {
            text += &format!(" Neutral adds Tier {tier}.");
        }
        if skill == Skill::Crafting {
            text +=
                " Making an item needs a matching Specialty, and does not use the fixed ladder.";
        }
        text
    }

    /// The skill's name, with its type for Crafting.
    pub fn title(&self, skill: Skill) -> String {
        match self.crafting_type.trim() {
            kind if skill == Skill::Crafting && !kind.is_empty() => format!("Crafting ({kind})"),
            _ => skill.name().to_owned(),
        }
    }

    /// Every language that the character speaks, the free ones first.
    pub fn known_languages(&self) -> Vec<String> {
        let mut all = vec![COMMON_LANGUAGE.to_owned()];
        for name in std::iter::once(&self.native_language).chain(&self.languages) {
            add_new(&mut all, name);
        }
        all
    }

    pub fn summary(&self) -> String {
        let style = self.style.map_or("No Style yet", Named::name);
        let rank = self.rank.map_or("", Named::name);
        joined(&[rank, &format!("Level {} · Tier {} · {style}", self.level, self.tier())], " · ")
    }

    pub(super) fn active_bonuses(&self) -> impl Iterator<Item = &Bonus> {
        self.bonuses.iter().filter(|bonus| self.play.is_on(&bonus.id))
    }

    /// Takes the state of another version. A bonus that only this one has keeps its own switch.
    pub fn take_play(&mut self, other: &Self) {
        let own = self.play.off.iter().filter(|id| other.bonuses.by_id(id).is_none());
        let shared = other.play.off.iter().filter(|id| self.bonuses.by_id(id).is_some());
        let spent = other.play.spent.iter().filter(|id| self.powers.by_id(id).is_some());
        self.play = PlayState {
            off: own.chain(shared).cloned().collect(),
            spent: spent.cloned().collect(),
            ..other.play.clone()
        };
    }
}
