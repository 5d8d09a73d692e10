//! A sheet's attributes: which ones a roll uses, and changing them without changing a number.

use super::{Attribute, Settings, Sheet, Skill};
use crate::rules::{
    breakdown::{Breakdown, Term},
    id::{AttributeId, ById, Id, Listed, Ref, check_name, names_of},
    label::{Label, Word},
    names::{NameError, same},
};

impl Sheet {
    /// The sheet's own attribute for `wanted`: the one with its id, or else with its name.
    pub fn attribute(&self, wanted: &Ref<AttributeId>) -> Option<&Attribute> {
        let namesake = || self.attributes.iter().find(|own| same(&own.name, &wanted.name));
        self.attributes.by_id(&wanted.id).or_else(namesake)
    }

    /// `ids` with their names. One that the sheet lacks goes by its id.
    pub fn attribute_refs(&self, ids: &[AttributeId]) -> Vec<Ref<AttributeId>> {
        let named = |id: &AttributeId| match self.attributes.by_id(id) {
            Some(attribute) => attribute.reference(),
            None => Ref { id: id.clone(), name: id.to_string() },
        };
        ids.iter().map(named).collect()
    }

    /// Each attribute's modifier, once.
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

    /// The attributes for a one-tap roll: the skill's own, else our suggestion, else the first.
    pub fn usual_attributes(&self, skill: &Skill) -> Vec<AttributeId> {
        if self.has_all(&skill.attributes) {
            return skill.attributes.clone();
        }
        self.attributes_or_first(skill.suggested_attribute().as_slice())
    }

    /// `ids` while the sheet has them, and else its first attribute.
    pub fn attributes_or_first(&self, ids: &[AttributeId]) -> Vec<AttributeId> {
        if self.has_all(ids) {
            ids.to_vec()
        } else {
            self.attributes.iter().take(1).map(|first| first.id.clone()).collect()
        }
    }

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

    /// Adds an attribute at +0. The skills go on using what they used.
    pub fn add_attribute(&mut self, name: &str) {
        let attribute = Attribute { id: Id::of_name(name), name: name.to_owned(), modifier: 0 };
        self.keeping_usual_attributes(|sheet| _ = sheet.attributes.add(attribute), Clone::clone);
    }

    /// The skills and weapons whose numbers depend on an attribute.
    pub fn dependents(&self, id: &AttributeId) -> Vec<String> {
        let skills = self.skills.iter().filter(|skill| self.usual_attributes(skill).contains(id));
        let weapons =
            self.weapons.iter().filter(|weapon| weapon.attribute_ids().any(|used| used == id));
        skills.map(Listed::title).chain(weapons.map(Listed::title)).collect()
    }

    /// Removes an attribute. Its [`Sheet::dependents`] use `heir` from now on.
    pub fn remove_attribute(&mut self, id: &AttributeId, heir: &AttributeId) {
        self.redirect(id, heir, |sheet| sheet.attributes.remove_id(id));
    }

    /// Those of the sheet's attributes that only their name ties to one of `settings`, each with
    /// the id that it has there.
    pub fn namesakes(&self, settings: &Settings) -> Vec<(AttributeId, AttributeId)> {
        let pair = |theirs: &Ref<AttributeId>| {
            let own = self.attribute(theirs).filter(|own| settings.attribute(&own.id).is_none())?;
            Some((own.id.clone(), theirs.id.clone()))
        };
        settings.attributes.iter().filter_map(pair).collect()
    }

    /// Gives an attribute the id that its table knows it by, unless another has that id.
    pub fn reidentify(&mut self, old: &AttributeId, new: &AttributeId) {
        if self.attributes.by_id(old).is_some() && self.attributes.by_id(new).is_none() {
            self.redirect(old, new, |sheet| {
                sheet.attributes.change(old, |own| own.id = new.clone())
            });
        }
    }

    /// Takes the names of `settings`, and gains at +0 the attributes that the sheet lacks.
    pub(super) fn adopt_attributes(&mut self, settings: &Settings) {
        for (old, new) in self.namesakes(settings) {
            self.reidentify(&old, &new);
        }
        for Ref { id, name } in settings.attributes.iter().cloned() {
            match self.attributes.iter_mut().find(|own| own.id == id) {
                Some(own) => own.name = name,
                None => self.keeping_usual_attributes(
                    |sheet| sheet.attributes.push(Attribute { id, name, modifier: 0 }),
                    Clone::clone,
                ),
            }
        }
    }

    /// Makes a `change` after which all that used `old` uses `new`.
    fn redirect(&mut self, old: &AttributeId, new: &AttributeId, change: impl FnOnce(&mut Self)) {
        let redirected = |ids: &Vec<AttributeId>| {
            let mut ids: Vec<_> =
                ids.iter().map(|id| if id == old { new } else { id }.clone()).collect();
            ids.dedup();
            ids
        };
        for weapon in &mut self.weapons {
            weapon.attributes = redirected(&weapon.attributes);
            weapon.damage_attributes = redirected(&weapon.damage_attributes);
        }
        self.keeping_usual_attributes(change, redirected);
    }

    /// Makes a `change` that may alter our suggestions, and writes down for each skill that it
    /// would sway what that skill `should` use.
    fn keeping_usual_attributes(
        &mut self,
        change: impl FnOnce(&mut Self),
        should: impl Fn(&Vec<AttributeId>) -> Vec<AttributeId>,
    ) {
        let habits: Vec<_> =
            self.skills.iter().map(|skill| should(&self.usual_attributes(skill))).collect();
        change(self);
        for (index, habit) in habits.into_iter().enumerate() {
            let skill = &self.skills[index];
            if !skill.attributes.is_empty() || self.usual_attributes(skill) != habit {
                self.skills[index].attributes = habit;
            }
        }
    }
}
