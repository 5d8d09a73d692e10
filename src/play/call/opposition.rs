//! The other side of a roll-off, as a GM calls it.

use crate::{
    play::{Actor, Opponent, Throw},
    rules::{
        atomic,
        atomic::{Skill, TargetChoice},
        breakdown::{Breakdown, Term, signed},
        check::GREATEST_MODIFIER,
        game::Call,
        id::CharacterId,
        label::{Label, Word},
        names::{Named, joined},
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Opposition {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<CharacterId>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
    /// It counts unless `character` is at the table.
    pub bonus: i32,
}

impl Default for Opposition {
    fn default() -> Self {
        Self { character: None, name: String::new(), skill: None, bonus: 5 }
    }
}

fn terms_of(actor: &Actor, skill: Skill) -> Option<Breakdown> {
    let call = Call::Atomic(atomic::Call { skill, or: None, target: TargetChoice::None });
    Some(actor.sheet.check(&call)?.terms)
}

impl Opposition {
    pub fn of(actor: &Actor, skill: Skill) -> Self {
        let bonus = terms_of(actor, skill).map_or(0, |terms| terms.total());
        Self {
            character: Some(actor.id.clone()),
            name: actor.name.clone(),
            skill: Some(skill),
            bonus: bonus.clamp(-GREATEST_MODIFIER, GREATEST_MODIFIER),
        }
    }

    /// Whether it stands for someone who is not in `cast`, so that the bonus counts.
    pub fn is_missing_from(&self, cast: &[Actor]) -> bool {
        self.character.as_ref().is_some_and(|id| cast.iter().all(|actor| actor.id != *id))
    }

    /// Its side of a roll: with the sheet's own terms if it is someone in `cast`.
    pub fn opponent(&self, cast: &[Actor]) -> Opponent {
        let present = cast.iter().find(|actor| Some(&actor.id) == self.character.as_ref());
        let terms = present
            .and_then(|actor| terms_of(actor, self.skill?))
            .unwrap_or_else(|| Breakdown(vec![Term::new(Word::Bonus, self.bonus)]));
        Opponent {
            who: present.map_or(&self.name, |actor| &actor.name).clone(),
            what: self.skill.map_or(Word::RollOff.into(), Label::Skill),
            throw: Throw { die: None, terms },
        }
    }

    /// "Guard's Perception", or "+5", as in a step's line.
    pub fn summary(&self) -> String {
        let skill = self.skill.map_or("", Named::name);
        match self.character {
            Some(_) => format!("{}'s {skill}", self.name),
            None => joined(&[&self.name, skill, &signed(self.bonus)], " "),
        }
    }

    /// "Subterfuge vs Guard's Perception".
    pub fn summary_against(&self, call: &Call) -> String {
        format!("{} vs {}", call.without_target().summary(), self.summary())
    }
}
