//! What players are told of the table's rolls.

use super::{Attempt, Effects, PlayLog, Roll};
use crate::rules::{
    check::Outcome,
    id::{CharacterId, RollId},
    names::{LONGEST_NAME, Named, is_default, joined},
};
use serde::Serialize;

/// A roll in everyone's feed. It holds words and no sums, so that nothing secret can ride along.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicRoll {
    pub id: RollId,
    pub who: String,
    pub what: String,
    pub figure: String,
    pub verdict: String,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
}

/// How the table judged a roll of one player's, for their own log and failed attempts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ruling {
    /// Its id on their device, if it was made there.
    pub roll: RollId,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub late: bool,
    /// How it went against each of its targets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blows: Vec<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
}

impl PublicRoll {
    pub fn summary(&self) -> String {
        let figure = self.figure.trim_start_matches('–');
        format!("{}: {}", self.who, joined(&[figure, &self.verdict, &self.what], " · "))
    }
}

impl Roll {
    /// What was rolled, and against what unless that is hidden.
    pub fn known_matchup(&self) -> String {
        let targets: Vec<_> = self.blows.iter().map(|blow| blow.at.who.as_str()).collect();
        let what = match &targets[..] {
            [] if self.hidden => self.throw.what.clone(),
            [] => self.matchup(),
            [_] | [_, _] => format!("{} on {}", self.throw.what, targets.join(" and ")),
            many => format!("{} on {} targets", self.throw.what, many.len()),
        };
        joined(&[&self.name, &what], " · ")
    }

    /// Nothing for a secret roll, or for an NPC's that touches nobody.
    pub fn headline(&self) -> Option<PublicRoll> {
        if self.secret || (self.npc && self.blows.is_empty()) {
            return None;
        }
        let verdict = match self.outcome {
            Outcome::Total | Outcome::Unjudged => String::new(),
            _ if self.blows.len() > 1 || !(self.hidden || self.npc) => self.verdict(),
            outcome => outcome.name().to_owned(),
        };
        let upshot =
            self.upshot().filter(|_| self.against.is_none() && !self.npc).unwrap_or_default();
        Some(PublicRoll {
            id: self.id.clone(),
            who: self.throw.who.clone(),
            what: self.known_matchup().chars().take(3 * LONGEST_NAME).collect(),
            figure: if self.npc { "–".to_owned() } else { self.figure() },
            verdict: joined(&[if self.late { "Late" } else { "" }, &verdict, &upshot], " · "),
            outcome: self.outcome,
            struck: self.struck,
        })
    }
}

impl PlayLog {
    /// The table's word on each roll of `character`'s that is no secret, the latest first.
    pub fn rulings(&self, character: &CharacterId) -> impl Iterator<Item = Ruling> {
        let own =
            self.rolls.iter().filter(move |roll| roll.character == *character && !roll.secret);
        own.map(|roll| Ruling {
            roll: roll.origin.as_ref().unwrap_or(&roll.id).clone(),
            outcome: roll.outcome,
            struck: roll.struck,
            late: roll.late,
            blows: roll.blows.iter().map(|blow| blow.outcome).collect(),
            attempt: self
                .attempts
                .iter()
                .find(|attempt| attempt.id == roll.id)
                .map(|attempt| Attempt::clone(attempt)),
        })
    }

    /// The records of a player's own sheet that `ruling` changes.
    pub fn following_ruling(&self, ruling: &Ruling, character: &CharacterId) -> Effects {
        let roll = self.roll(&ruling.roll).filter(|roll| roll.live).map(|own| {
            let mut roll = Roll {
                outcome: ruling.outcome,
                struck: ruling.struck,
                late: ruling.late,
                ..Roll::clone(own)
            };
            roll.blows
                .iter_mut()
                .zip(&ruling.blows)
                .for_each(|(blow, outcome)| blow.outcome = *outcome);
            roll
        });
        let attempt = ruling.attempt.clone().map(|theirs| {
            let held = self.attempts.iter().find(|attempt| attempt.id == ruling.roll);
            let skills = held.map_or(theirs.skills.clone(), |held| held.skills.clone());
            Attempt {
                id: ruling.roll.clone(),
                character: character.clone(),
                table: None,
                skills,
                ..theirs
            }
        });
        Effects { roll, attempts: attempt.into_iter().collect(), ..Effects::default() }
    }
}
