//! A roll as it was made. Later edits to the character never change it.

use super::{Actor, CalledCheck, Die, Place, Round, TargetResult, Throw, Time, called::BATTLE};
use crate::rules::{
    atomic::Archetype,
    breakdown::{Breakdown, plain, signed},
    check::{Check, Outcome, Target},
    damage::RolledDamage,
    health::Cost,
    id::{CallId, CharacterId, RollId, TableId},
    names::{Named, is_default, joined},
};
use serde::Serialize;

/// Whom a helper's roll was for, and what it did to their total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Aiding {
    /// `None` for someone who rolls on another device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<CharacterId>,
    pub terms: Breakdown,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Roll {
    pub id: RollId,
    pub at: Time,
    pub character: CharacterId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    /// The call that it answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<CallId>,
    /// The name of the attempt.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(flatten)]
    pub throw: Throw,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// The other side of a roll-off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Throw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aids: Option<Aiding>,
    /// The helper's roll that is among its terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aided_by: Option<RollId>,
    pub outcome: Outcome,
    /// A person gave the outcome, since the app had no target.
    #[serde(skip_serializing_if = "is_default")]
    pub marked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<RolledDamage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blows: Vec<TargetResult>,
    /// What it used up at a table, which striking it out gives back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
    /// Players may not learn its target.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Players may not learn of it at all.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
    /// On a player's device: it was made at a live table, which has the last word on it.
    #[serde(skip_serializing_if = "is_default")]
    pub live: bool,
    /// There, the kind of an Atomic attack, which says what defence it meets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Archetype>,
    /// At a table: its id on the player's device that sent it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<RollId>,
    /// It arrived after its call had been answered for its player.
    #[serde(skip_serializing_if = "is_default")]
    pub late: bool,
    /// An NPC made it.
    #[serde(skip_serializing_if = "is_default")]
    pub npc: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
}

impl Roll {
    pub(super) fn new(
        id: RollId,
        at: Time,
        place: &Place,
        actor: &Actor,
        check: &Check,
        die: Die,
    ) -> Self {
        let (who, what, terms) = (actor.name.clone(), check.what.to_string(), check.terms.clone());
        Self {
            id,
            at,
            character: actor.id.clone(),
            table: place.table().cloned(),
            call: None,
            name: String::new(),
            throw: Throw { who, what, die: Some(die), terms },
            target: check.target.clone(),
            against: None,
            aids: None,
            aided_by: None,
            outcome: check.resolve(die.face),
            marked: false,
            damage: None,
            blows: Vec::new(),
            cost: None,
            hidden: false,
            secret: false,
            live: false,
            kind: None,
            origin: None,
            late: false,
            npc: actor.npc,
            struck: false,
        }
    }

    /// The same roll as an answer to `called`.
    pub(super) fn answering(self, called: &CalledCheck) -> Self {
        let (hidden, secret) = (called.hidden || called.against.is_some(), called.secret);
        Self { call: Some(called.id.clone()), name: called.name.clone(), hidden, secret, ..self }
    }

    /// No other d20 comes to a mere total.
    pub(super) fn is_reaction(&self) -> bool {
        self.outcome == Outcome::Total && self.throw.die.is_some()
    }

    pub fn place(&self) -> Place {
        Place::of(self.table.as_ref(), &self.character)
    }

    /// The dice of a roll that took no d20.
    pub fn handful(&self) -> Option<&RolledDamage> {
        self.damage.as_ref().filter(|_| self.throw.die.is_none())
    }

    /// What gets said aloud.
    pub fn total(&self) -> i32 {
        self.handful().map_or(self.throw.total(), RolledDamage::sum)
    }

    /// The total as it is shown. A verdict that was only told has none.
    pub fn figure(&self) -> String {
        let has_none =
            self.throw.die.is_none() && self.throw.terms.0.is_empty() && self.damage.is_none();
        if has_none { "–".to_owned() } else { plain(self.total()) }
    }

    /// Whether a person may say that it passed or failed.
    pub fn can_be_marked(&self) -> bool {
        // The GM judges an attack on the spot, and nothing here follows from that.
        let is_attack = self.damage.is_some() || self.call == Some(BATTLE.into());
        let is_the_gms = is_attack || (self.live && self.hidden);
        let is_open = self.marked || self.outcome == Outcome::Unjudged;
        is_open && self.aids.is_none() && !self.struck && !is_the_gms
    }

    /// Whether it can be counted in place of the roll that the GM made for its player.
    pub fn can_be_swapped_in(&self) -> bool {
        self.late && self.struck && self.aids.is_none() && self.table.is_some()
    }

    /// "Subterfuge vs Hard 34".
    pub fn matchup(&self) -> String {
        match (&self.target, &self.against) {
            _ if self.blows.len() > 1 => {
                format!("{} on {} targets", self.throw.what, self.blows.len())
            }
            (Some(target), _) => format!("{} vs {}", self.throw.what, target),
            (_, Some(other)) => format!("{} vs {}", self.throw.what, other.who),
            _ => self.throw.what.clone(),
        }
    }

    /// Who rolled what, as far as the place does not make it plain.
    pub fn context(&self) -> String {
        let who = if self.table.is_some() { self.throw.who.as_str() } else { "" };
        joined(&[who, &self.name, &self.matchup()], " · ")
    }

    /// "Success by 3". A margin is given only where the total, and not the die, decided.
    pub fn verdict(&self) -> String {
        let margin = self
            .target
            .as_ref()
            .filter(|_| !self.marked)
            .map(|target| self.throw.total() - target.number);
        let name = self.outcome.name();
        let wins = |winner: &Throw, loser: &Throw| match loser.total() < winner.total() {
            true => format!("{} wins", winner.who),
            false => format!("{} wins, on {}'s fumble", winner.who, loser.who),
        };
        let hits = self.blows.iter().filter(|blow| blow.outcome.passes()).count();
        match (self.outcome, margin, &self.against) {
            (Outcome::Hit, ..) if self.blows.len() > 1 => {
                format!("Hit {hits} of {}", self.blows.len())
            }
            (Outcome::Unjudged | Outcome::Total, ..) => format!("Total {}", plain(self.total())),
            (Outcome::Success | Outcome::Hit, Some(0), _) => format!("{name}, just"),
            (
                Outcome::Success | Outcome::Hit | Outcome::Failure | Outcome::Miss,
                Some(margin),
                _,
            ) => {
                format!("{name} by {}", margin.abs())
            }
            (Outcome::Win, _, Some(other)) => wins(&self.throw, other),
            (Outcome::Loss, _, Some(other)) => wins(other, &self.throw),
            _ => name.to_owned(),
        }
    }

    /// The roll's sums, a line each.
    pub fn arithmetic(&self) -> Vec<String> {
        let blows = self.blows.iter().map(TargetResult::summary);
        if let Some(dice) = self.handful() {
            return [format!("{} = {}", dice.arithmetic(), plain(dice.sum()))]
                .into_iter()
                .chain(blows)
                .collect();
        }
        let mut lines = vec![self.throw.arithmetic()];
        lines.extend(
            self.against.iter().map(|other| format!("{}: {}", other.who, other.arithmetic())),
        );
        if let Some(damage) = self.damage.as_ref().filter(|_| !self.outcome.fails()) {
            lines.extend(self.upshot().map(|words| format!("{words}: {}", damage.arithmetic())));
        }
        lines.extend(blows);
        lines
    }

    /// What it does to someone else, in a few words: its damage, or its aid.
    pub fn upshot(&self) -> Option<String> {
        match (&self.aids, self.damage.as_ref().filter(|_| !self.outcome.fails())) {
            _ if self.handful().is_some() => None,
            (Some(aids), _) if self.live && aids.character.is_some() => Some("As aid".to_owned()),
            (Some(aids), _) if aids.terms.0.is_empty() => Some(format!(
                "{} the roller's Tier",
                if self.outcome.passes() { "Adds" } else { "Takes off" }
            )),
            (Some(aids), _) => Some(format!("Gives {}", signed(aids.terms.total()))),
            (_, Some(damage)) => {
                let condition = if self.outcome.passes() { "" } else { "if it hits" };
                Some(joined(&[&plain(damage.total()), &damage.label, "damage", condition], " "))
            }
            _ => self.against.as_ref().map(|other| format!("Against {}", plain(other.total()))),
        }
    }

    /// The whole roll in a line, for chat.
    pub fn as_line(&self) -> String {
        let what = joined(&[&self.name, &self.matchup()], " · ");
        let verdict = joined(
            &[&self.verdict(), &self.aids.as_ref().and(self.upshot()).unwrap_or_default()],
            ". ",
        );
        format!("{}: {what}. {verdict}. {}", self.throw.who, self.arithmetic().join("; "))
    }
}
