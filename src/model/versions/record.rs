//! The versions of all parts of one record.

use super::{
    part_id::{PartId, PartKind, Scope, Section},
    part_version::PartVersion,
    pool_history::PoolHistory,
    version_vector::{Dot, VersionVector},
};
use crate::{model::digest::digest, rules::names::is_default};
use serde::{Serialize, Serializer, ser::SerializeMap};
use std::collections::BTreeMap;

/// A part that is absent, though this copy has seen the edit that made it, was removed. So a removal
/// needs no entry, and a link does not grow with all that its character has ever carried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Versions {
    pub seen: VersionVector,
    /// What it has seen instead for a section that was left out, or a part that is not merged yet.
    pub except: BTreeMap<Scope, VersionVector>,
    pub parts: BTreeMap<PartId, PartVersion>,
    pub health: PoolHistory,
    pub mana: PoolHistory,
}

impl Versions {
    pub fn seen_in(&self, section: Section) -> &VersionVector {
        self.except.get(&Scope::Section(section)).unwrap_or(&self.seen)
    }

    /// The edits that this copy has seen, as far as `part` goes.
    pub fn seen_for(&self, part: &PartId) -> &VersionVector {
        self.except.get(&Scope::of_part(part)).unwrap_or_else(|| self.seen_in_section_of(part))
    }

    fn seen_in_section_of(&self, part: &PartId) -> &VersionVector {
        part.kind.section().map_or(&self.seen, |section| self.seen_in(section))
    }

    fn seen_at(&self, scope: &Scope) -> &VersionVector {
        match scope {
            Scope::Section(section) => self.seen_in(*section),
            Scope::Part(part) => self.seen_for(part),
        }
    }

    /// Empty for a part that is absent.
    pub fn of(&self, part: &PartId) -> PartVersion {
        self.parts.get(part).cloned().unwrap_or_default()
    }

    /// For one of [`PartKind::POOLS`].
    pub fn pool(&self, kind: PartKind) -> &PoolHistory {
        if kind == PartKind::Mana { &self.mana } else { &self.health }
    }

    pub fn pool_mut(&mut self, kind: PartKind) -> &mut PoolHistory {
        if kind == PartKind::Mana { &mut self.mana } else { &mut self.health }
    }

    /// Whether `dot` is the latest of its writer here, for every part. Only then may that writer add to it.
    pub fn ends_with(&self, dot: &Dot) -> bool {
        let mut vectors = [&self.seen].into_iter().chain(self.except.values());
        vectors.all(|seen| seen.count_of(&dot.writer) == Some(dot.count))
    }

    /// Notes an edit that was made to this very copy.
    pub fn add_edit(&mut self, dot: &Dot) {
        for seen in [&mut self.seen].into_iter().chain(self.except.values_mut()) {
            seen.add(dot.clone());
        }
    }

    /// All that either has seen, and no versions yet.
    pub fn having_seen(one: &Self, other: &Self) -> Self {
        let mut both = Self { seen: one.seen.joined(&other.seen), ..Self::default() };
        for scope in one.except.keys().chain(other.except.keys()) {
            both.except.insert(scope.clone(), one.seen_at(scope).joined(other.seen_at(scope)));
        }
        both
    }

    /// Makes `part` know no more than it does in `copy`.
    pub fn keep_unmerged(&mut self, part: &PartId, copy: &Self) {
        self.except.insert(Scope::of_part(part), copy.seen_for(part).clone());
        self.parts.insert(part.clone(), copy.of(part));
    }

    /// Forgets all about `section`, so that this copy says nothing of it.
    pub fn leave_out(&mut self, section: Section) {
        let is_inside = |part: &PartId| part.kind.section() == Some(section);
        self.parts.retain(|part, _| !is_inside(part));
        self.except.retain(|scope, _| !matches!(scope, Scope::Part(part) if is_inside(part)));
        self.except.insert(Scope::Section(section), VersionVector::default());
    }

    /// Drops each entry of `except` that says nothing new.
    pub fn drop_needless_exceptions(&mut self) {
        let mut except = self.except.clone();
        except.retain(|scope, seen| match scope {
            Scope::Section(_) => *seen != self.seen,
            Scope::Part(part) => seen != self.seen_in_section_of(part),
        });
        self.except = except;
    }

    /// The version of a part or a pool, as text. Empty where there is nothing to say.
    pub fn text_of(&self, part: &PartId) -> String {
        if PartKind::POOLS.contains(&part.kind) {
            return self.pool(part.kind).to_string();
        }
        self.parts.get(part).map(PartVersion::to_string).unwrap_or_default()
    }

    fn texts(&self) -> BTreeMap<PartId, String> {
        let ids = self.parts.keys().cloned().chain(PartKind::POOLS.map(PartId::from));
        let texts = ids.map(|id| {
            let text = self.text_of(&id);
            (id, text)
        });
        texts.filter(|(_, text)| !text.is_empty()).collect()
    }

    /// Reads what [`Versions::text_of`] gave.
    pub fn set_text(&mut self, part: PartId, text: &str) -> Option<()> {
        if PartKind::POOLS.contains(&part.kind) {
            *self.pool_mut(part.kind) = PoolHistory::parse(text)?;
        } else {
            self.parts.insert(part, PartVersion::parse(text)?);
        }
        Some(())
    }

    /// The same for two copies that hold the same version of every part, `section` aside.
    pub fn digest_without(&self, section: Section) -> String {
        let mut texts = self.texts();
        texts.retain(|id, _| id.kind.section() != Some(section));
        digest(&texts)
    }
}

impl Serialize for Versions {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_map(None)?;
        fields.serialize_entry("seen", &self.seen)?;
        if !is_default(&self.except) {
            fields.serialize_entry("except", &self.except)?;
        }
        fields.serialize_entry("parts", &self.texts())?;
        fields.end()
    }
}
