//! An attack at the table: who makes it, with what, and the real defences of its targets.

use super::{Actor, Defender, Modifiers, Move, RollRequest};
use crate::rules::{
    id::{CharacterId, DefenceId},
    names::is_default,
};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Attack {
    /// `None` for whoever's turn it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacker: Option<CharacterId>,
    /// The [`Move::key`] of the chosen move.
    #[serde(rename = "move", skip_serializing_if = "String::is_empty")]
    pub chosen: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<CharacterId>,
    /// Which of Arcade's defence scores it is against. `None` for each target's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<DefenceId>,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
}

impl Attack {
    /// A new attack by `attacker`, against the same kind of defence.
    pub fn by(&self, attacker: Option<CharacterId>) -> Self {
        Self { attacker, defence: self.defence.clone(), ..Self::default() }
    }

    /// The chosen move, or else the usual one of `attacker`.
    pub fn chosen(&self, attacker: &Actor) -> Option<Move> {
        let all = Move::all(&attacker.sheet).into_iter().map(|(own, _)| own);
        all.min_by_key(|own| own.key() != self.chosen)
    }

    /// What `attacker` would roll against `targets`. One roll serves them all, so it is set
    /// against the easiest.
    pub fn request(&self, attacker: &Actor, targets: &[Actor]) -> Option<RollRequest> {
        let chosen = self.chosen(attacker)?;
        let kind = match chosen.request(attacker, &self.modifiers, None)? {
            RollRequest::Check(ready) => ready.kind,
            _ => None,
        };
        let defender =
            |target: &Actor| Defender::new(target, target.defence(kind, self.defence.as_ref()));
        let defenders: Vec<_> = targets.iter().map(defender).collect();
        let easiest = defenders.iter().map(|defender| defender.defence).min().flatten();
        let mut request = chosen.request(attacker, &self.modifiers, easiest)?;
        match &mut request {
            RollRequest::Check(ready) => {
                ready.called.hidden = targets.iter().any(|target| target.npc);
                ready.defenders = defenders;
            }
            RollRequest::Dice(handful) => handful.defenders = defenders,
            RollRequest::Aid(_) | RollRequest::RollOff(_) => {}
        }
        Some(request)
    }
}
