//! A sheet's attributes: which ones a roll uses, and changing them without changing a number.

use super::{Attribute, Settings, Sheet, Skill};
use crate::rules::{
    breakdown::{Breakdown, Term},
    id::{AttributeId, ById, Id, Listed, Ref, check_name, names_of},
    label::{Label, Word},
    names::{NameError, Named, same},
};

impl Sheet {
    /// The sheet's own attribute for `wanted`: the one with its id, or else with its name.
    pub fn attribute(&self, wanted: &Ref<AttributeId>) -> Option<&Attribute> {
        let by_name = || self.attributes.iter().find(|own| same(&own.name, &wanted.name));
        self.attributes.by_id(&wanted.id).or_else(by_name)
    }

    /// `ids` with their names. An attribute that the sheet lacks is shown by its id.
    pub fn attribute_refs(&self, ids: &[AttributeId]) -> Vec<Ref<AttributeId>> {
        let named = |id: &AttributeId| match self.attributes.by_id(id) {
            Some(attribute) => attribute.reference(),
            None => Ref { id: id.clone(), name: id.to_string() },
        };
        ids.iter().map(named).collect()
    }

    /// A term for each attribute's modifier, with none doubled.
    pub fn modifiers(&self, ids: &[AttributeId]) -> Breakdown {
        let term = |id: &AttributeId| match self.attributes.by_id(id) {
            Some(attribute) => Term::new(attribute.name.as_str(), attribute.modifier),
            None => Term::new(id.as_str(), 0).ignored(Word::NotOnSheet),
        };
        Breakdown(ids.iter().map(term).collect())
    }

    /// The Total Attribute Bonus: one attribute doubled, or two summed.
    pub fn attribute_bonus(&self, ids: &[AttributeId]) -> Breakdown {
        let mut terms = self.modifiers(ids);
        if let [only] = terms.0.as_mut_slice() {
            only.label = Label::Doubled { name: only.label.to_string(), modifier: only.value };
            only.value *= 2;
        }
        terms
    }

    /// "Strength ×2", or "Strength + Wisdom".
    pub fn attribute_words(&self, ids: &[AttributeId]) -> String {
        names_of(&self.attribute_refs(ids), " + ") + if ids.len() == 1 { " ×2" } else { "" }
    }

    /// The attributes for a one-tap roll: the skill's own, else its table's, else our suggestion,
    /// else the first.
    pub fn usual_attributes(&self, skill: &Skill) -> Vec<AttributeId> {
        if self.has_all(&skill.attributes) {
            return skill.attributes.clone();
        }
        self.attributes_or_first(&self.settings.attributes_for(skill))
    }

    /// The attributes for a roll with no skill.
    pub fn no_skill_attributes(&self) -> Vec<AttributeId> {
        self.attributes_or_first(&self.no_skill.attributes)
    }

    /// `ids` if the sheet has them all, or else its first attribute.
    pub fn attributes_or_first(&self, ids: &[AttributeId]) -> Vec<AttributeId> {
        if self.has_all(ids) {
            ids.to_vec()
        } else {
            self.attributes.iter().take(1).map(|first| first.id.clone()).collect()
        }
    }

    /// Whether `ids` names at least one attribute, and the sheet has all that it names.
    pub fn has_all(&self, ids: &[AttributeId]) -> bool {
        !ids.is_empty() && ids.iter().all(|id| self.attributes.by_id(id).is_some())
    }

    /// Accepts a name for the attribute `id`, or for a new one.
    pub fn check_attribute_name(
        &self,
        id: Option<&AttributeId>,
        name: &str,
    ) -> Result<(), NameError> {
        let attributes: Vec<_> = self.attributes.iter().map(Listed::reference).collect();
        check_name(&attributes, id, name)
    }

    /// Adds an attribute at +0. No skill changes the attributes that it is rolled with.
    pub fn add_attribute(&mut self, name: &str) {
        let attribute = Attribute { id: Id::of_name(name), name: name.to_owned(), modifier: 0 };
        let add = |sheet: &mut Self| {
            sheet.attributes.add(attribute);
        };
        self.keeping_usual_attributes(add, <[_]>::to_vec);
    }

    /// The names of the rolls whose numbers depend on an attribute.
    pub fn dependents(&self, id: &AttributeId) -> Vec<String> {
        let mut names = Vec::new();
        let mut list_if_used =
            |name: String, to_roll: &[AttributeId], to_damage: &[AttributeId]| {
                if to_roll.contains(id) {
                    names.push(name);
                } else if to_damage.contains(id) {
                    names.push(format!("{name} (damage)"));
                }
            };
        for skill in &self.skills {
            list_if_used(skill.title(), &self.usual_attributes(skill), &skill.damage_attributes);
        }
        let no_skill = Word::NoSkill.name().to_owned();
        list_if_used(no_skill, &self.no_skill_attributes(), &self.no_skill.damage_attributes);
        for weapon in &self.weapons {
            list_if_used(weapon.title(), &weapon.attributes, &weapon.damage_attributes);
        }
        names
    }

    /// Removes an attribute. Its [`Sheet::dependents`] use `replacement` from now on.
    pub fn remove_attribute(&mut self, id: &AttributeId, replacement: &AttributeId) {
        self.redirect(id, replacement, |sheet| sheet.attributes.remove_id(id));
    }

    /// The attributes that match one of the table's by name but not by id, as pairs of the sheet's
    /// id and the table's.
    pub fn attributes_matched_by_name(
        &self,
        settings: &Settings,
    ) -> Vec<(AttributeId, AttributeId)> {
        let mut pairs = Vec::new();
        for theirs in &settings.attributes {
            if let Some(own) = self.attribute(theirs)
                && settings.attribute(&own.id).is_none()
            {
                pairs.push((own.id.clone(), theirs.id.clone()));
            }
        }
        pairs
    }

    /// Gives an attribute the id that its table knows it by, unless another has that id.
    pub fn change_attribute_id(&mut self, old: &AttributeId, new: &AttributeId) {
        if self.attributes.by_id(old).is_some() && self.attributes.by_id(new).is_none() {
            self.redirect(old, new, |sheet| {
                sheet.attributes.change(old, |own| own.id = new.clone())
            });
        }
    }

    /// Takes the names of `settings`, and gains at +0 the attributes that the sheet lacks.
    pub(super) fn adopt_attributes(&mut self, settings: &Settings) {
        for (old, new) in self.attributes_matched_by_name(settings) {
            self.change_attribute_id(&old, &new);
        }
        for Ref { id, name } in settings.attributes.iter().cloned() {
            match self.attributes.iter_mut().find(|own| own.id == id) {
                Some(own) => own.name = name,
                None => self.keeping_usual_attributes(
                    |sheet| sheet.attributes.push(Attribute { id, name, modifier: 0 }),
                    <[_]>::to_vec,
                ),
            }
        }
    }

    /// Makes `change`, and points every roll that used `old` at `new`.
    fn redirect(&mut self, old: &AttributeId, new: &AttributeId, change: impl FnOnce(&mut Self)) {
        let redirected = |ids: &[AttributeId]| {
            let mut distinct = Vec::new();
            for id in ids {
                let id = if id == old { new } else { id };
                if !distinct.contains(id) {
                    distinct.push(id.clone());
                }
            }
            distinct
        };
        for weapon in &mut self.weapons {
            weapon.attributes = redirected(&weapon.attributes);
            weapon.damage_attributes = redirected(&weapon.damage_attributes);
        }
        for skill in &mut self.skills {
            skill.damage_attributes = redirected(&skill.damage_attributes);
        }
        self.no_skill.damage_attributes = redirected(&self.no_skill.damage_attributes);
        self.keeping_usual_attributes(change, redirected);
    }

    /// Makes `change` without letting our suggestions move a roll to another attribute. `wanted`
    /// maps what a roll used before to what it must use after, and that is saved on the sheet
    /// wherever the suggestion would now differ.
    fn keeping_usual_attributes(
        &mut self,
        change: impl FnOnce(&mut Self),
        wanted: impl Fn(&[AttributeId]) -> Vec<AttributeId>,
    ) {
        let for_skills: Vec<_> =
            self.skills.iter().map(|skill| wanted(&self.usual_attributes(skill))).collect();
        let for_no_skill = wanted(&self.no_skill_attributes());
        change(self);
        for (index, attributes) in for_skills.into_iter().enumerate() {
            let skill = &self.skills[index];
            if !skill.attributes.is_empty() || self.usual_attributes(skill) != attributes {
                self.skills[index].attributes = attributes;
            }
        }
        let was_chosen = !self.no_skill.attributes.is_empty();
        if was_chosen || self.no_skill_attributes() != for_no_skill {
            self.no_skill.attributes = for_no_skill;
        }
    }
}
