//! A roll before its dice are thrown. A button shows one, and a tap resolves that very one.

use crate::{
    play::{Actor, AidDetails, Defender, Occasion, Opponent, RuleError, Visibility},
    rules::{
        atomic::roll_off::RollOff,
        breakdown::{Breakdown, Term},
        check::{Check, Outcome},
        condition::OnHit,
        damage::{Critical, Damage},
        dice::Dice,
        game::{DefenceKind, TriedSkill},
        health::Cost,
        id::RollId,
        label::Label,
        names::{is_default, joined},
        odds::Chance,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollRequest {
    pub actor: Actor,
    pub kind: RequestKind,
    pub cost: Option<Cost>,
    pub visibility: Visibility,
    /// Why it may not be rolled now. The rest still says what it would add.
    pub refusal: Option<RuleError>,
    /// Set on a player's device, for an answer to a live table's call.
    pub table_call: Option<TableCall>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RequestKind {
    Check {
        check: Check,
        occasion: Occasion,
        /// The skills that a failure closes.
        offered: Vec<TriedSkill>,
        /// The helper's roll that is among the terms.
        aid: Option<GivenAid>,
    },
    Aid {
        check: Check,
        occasion: Occasion,
        aids: AidDetails,
    },
    RollOff {
        check: Check,
        occasion: Occasion,
        opponent: Opponent,
        rules: RollOff,
    },
    Attack {
        /// Its target is the easiest of the defences, since one roll serves them all.
        check: Check,
        against: DefenceKind,
        damage: Option<Damage>,
        on_hit: Option<OnHit>,
        targets: Vec<Defender>,
    },
    Healing {
        what: Label,
        dice: Damage,
        targets: Vec<Defender>,
    },
    Reaction {
        check: Check,
    },
    Dice {
        what: Label,
        dice: Damage,
    },
}

/// A helper's roll, and what it does to the check as that now stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GivenAid {
    pub roll: RollId,
    pub helper: String,
    pub term: Term,
    /// The target was corrected after the helper rolled.
    #[serde(skip_serializing_if = "is_default")]
    pub corrected: bool,
}

/// A live table's call, as a player answers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCall {
    /// The id under which the call was sent.
    pub id: RollId,
    /// What the player brings. The table adds its modifiers and aid as they stand on arrival.
    pub own_terms: Breakdown,
}

impl RollRequest {
    /// A public roll that costs nothing.
    pub fn new(actor: &Actor, kind: RequestKind) -> Self {
        Self {
            actor: actor.clone(),
            kind,
            cost: None,
            visibility: Visibility::Public,
            refusal: None,
            table_call: None,
        }
    }

    /// Any dice, rolled for their sum.
    pub fn free_dice(actor: &Actor, dice: Dice, label: &str) -> Self {
        let what = Label::Text(joined(&[label, &dice.to_string()], " · "));
        let dice = Damage { dice, modifiers: Breakdown::default(), critical: Critical::Doubled };
        Self::new(actor, RequestKind::Dice { what, dice })
    }

    /// The d20's check, unless the roll takes no d20.
    pub fn check(&self) -> Option<&Check> {
        match &self.kind {
            RequestKind::Check { check, .. }
            | RequestKind::Aid { check, .. }
            | RequestKind::RollOff { check, .. }
            | RequestKind::Attack { check, .. }
            | RequestKind::Reaction { check } => Some(check),
            RequestKind::Healing { .. } | RequestKind::Dice { .. } => None,
        }
    }

    /// The skill, the move or the dice that are rolled.
    pub fn what(&self) -> &Label {
        match &self.kind {
            RequestKind::Check { check, .. }
            | RequestKind::Aid { check, .. }
            | RequestKind::RollOff { check, .. }
            | RequestKind::Attack { check, .. }
            | RequestKind::Reaction { check } => &check.what,
            RequestKind::Healing { what, .. } | RequestKind::Dice { what, .. } => what,
        }
    }

    /// The dice that it rolls besides any d20.
    pub fn dice(&self) -> Option<&Damage> {
        match &self.kind {
            RequestKind::Attack { damage, .. } => damage.as_ref(),
            RequestKind::Healing { dice, .. } | RequestKind::Dice { dice, .. } => Some(dice),
            _ => None,
        }
    }

    /// What is added to the d20, or else to the other dice.
    pub fn terms(&self) -> Breakdown {
        match (self.check(), self.dice()) {
            (Some(check), _) => check.terms.clone(),
            (None, Some(dice)) => dice.modifiers.clone(),
            (None, None) => Breakdown::default(),
        }
    }

    pub fn aid(&self) -> Option<&GivenAid> {
        match &self.kind {
            RequestKind::Check { aid, .. } => aid.as_ref(),
            _ => None,
        }
    }

    pub fn is_allowed(&self) -> bool {
        self.refusal.is_none()
    }

    /// The chance that this very roll goes well. `None` with no target, or if it is refused.
    pub fn chance(&self) -> Option<Chance> {
        match &self.kind {
            _ if !self.is_allowed() => None,
            RequestKind::RollOff { rules, .. } => Some(rules.chance(Outcome::Win)),
            _ => self.check()?.chance(),
        }
    }
}
