//! What a player has done that their live table has yet to hear of.

use super::super::digest::compact;
use crate::{
    model::limits,
    play::{AidDetails, DiceInput, Die, RequestKind, Roll, RollRequest, battle::Duration},
    rules::{
        atomic::Archetype,
        breakdown::{Breakdown, Term},
        check::Check,
        condition::{AnyCondition, OnHit},
        damage::Damage,
        game::{DefenceKind, TriedSkill},
        health::Cost,
        id::{CallId, CharacterId, DefenceId, GiftId, RollId},
        label::{Label, Word},
        names::is_default,
    },
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OutboxEntry {
    /// Later entries have later ids. A roll's entry has the id of the roll.
    pub id: RollId,
    #[serde(flatten)]
    pub action: PlayerAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum PlayerAction {
    Roll(Box<SentRoll>),
    /// How a check of their own went, which had no target.
    Mark {
        roll: RollId,
        passed: bool,
    },
    /// They have taken back the change of `health` that one of the table's rolls made to their sheet.
    Undo {
        roll: RollId,
        health: i32,
    },
    SituationChanged {
        name: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        step: Option<CallId>,
        changed: bool,
    },
    EndTurn {
        round: i32,
    },
    /// They want this of the party's loot.
    Claim {
        thing: GiftId,
    },
    /// How long a condition that they have put on their own sheet lasts.
    SetDuration {
        #[serde(flatten)]
        condition: AnyCondition,
        #[serde(skip_serializing_if = "Option::is_none")]
        lasts: Option<Duration>,
    },
}

/// A player's choices and their dice. It has no verdict, since the GM's device resolves it anew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SentRoll {
    /// The table's game session when it was rolled. No later one takes it.
    pub session: i32,
    #[serde(flatten)]
    pub choice: SentChoice,
    pub faces: Vec<i32>,
    /// How many of `faces`, from the first, were real dice.
    #[serde(skip_serializing_if = "is_default")]
    pub entered: usize,
    /// The player's sheet has paid it already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SentChoice {
    /// An answer to the call that was sent under `call`. Its terms are only the player's own.
    Answer {
        call: RollId,
        check: Check,
    },
    /// Aid for someone else's answer to it.
    AidForAnswer {
        call: RollId,
        roller: CharacterId,
        check: Check,
    },
    Check {
        check: Check,
        name: String,
        offered: Vec<TriedSkill>,
    },
    /// Aid for someone whom the table doesn't know.
    Aid {
        check: Check,
        name: String,
    },
    RollOff {
        check: Check,
        name: String,
        against: i32,
    },
    Attack {
        check: Check,
        /// The kind of an Atomic attack.
        #[serde(skip_serializing_if = "Option::is_none")]
        archetype: Option<Archetype>,
        /// The defence that an Arcade attack names.
        #[serde(skip_serializing_if = "Option::is_none")]
        defence: Option<DefenceId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        on_hit: Option<OnHit>,
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<Damage>,
        targets: Vec<CharacterId>,
    },
    Healing {
        what: Label,
        dice: Damage,
        targets: Vec<CharacterId>,
        /// What the player's own sheet has gained already.
        #[serde(skip_serializing_if = "Option::is_none")]
        healed_self: Option<i32>,
    },
    Reaction {
        check: Check,
    },
    Dice {
        what: Label,
        dice: Damage,
    },
}

impl SentRoll {
    /// `None` for a result that had no dice, which only a GM can enter.
    pub fn new(
        roll: &Roll,
        request: &RollRequest,
        input: &DiceInput,
        session: i32,
    ) -> Option<Self> {
        let DiceInput::Faces(dice) = input else { return None };
        let sent = Self {
            session,
            choice: SentChoice::new(roll, request),
            faces: dice.iter().map(|die| die.face).collect(),
            entered: dice.iter().take_while(|die| die.entered).count(),
            cost: roll.cost.clone(),
        };
        Some(sent.within_limit())
    }

    pub fn dice(&self) -> Vec<Die> {
        let die = |(index, &face): (usize, &i32)| Die { face, entered: index < self.entered };
        self.faces.iter().enumerate().map(die).collect()
    }

    /// The same roll, with its terms as their sum if it is too long with them all.
    pub fn within_limit(mut self) -> Self {
        if compact(&self).len() > limits::SENT_ROLL_BYTES {
            for terms in self.choice.terms_mut() {
                *terms = Breakdown(vec![Term::new(Word::InAll, terms.total())]);
            }
        }
        self
    }
}

impl SentChoice {
    fn new(roll: &Roll, request: &RollRequest) -> Self {
        if let Some(table_call) = &request.table_call
            && let Some(check) = request.check()
        {
            let call = table_call.id.clone();
            let check = Check { terms: table_call.own_terms.clone(), ..check.clone() };
            return match &request.kind {
                RequestKind::Aid { aids: AidDetails { character: Some(roller), .. }, .. } => {
                    Self::AidForAnswer { call, roller: roller.clone(), check }
                }
                _ => Self::Answer { call, check },
            };
        }
        let name = roll.name().to_owned();
        let targets = roll.targets().iter().map(|it| it.defender.character.clone()).collect();
        match request.kind.clone() {
            RequestKind::Check { check, offered, .. } => Self::Check { check, name, offered },
            RequestKind::Aid { check, .. } => Self::Aid { check, name },
            RequestKind::RollOff { check, opponent, .. } => {
                Self::RollOff { check, name, against: opponent.throw.terms.total() }
            }
            RequestKind::Attack { check, against, damage, on_hit, .. } => {
                let (archetype, defence) = match against {
                    DefenceKind::Atomic(archetype) => (Some(archetype), None),
                    DefenceKind::Arcade(defence) => (None, defence),
                };
                Self::Attack { check, archetype, defence, on_hit, damage, targets }
            }
            RequestKind::Healing { what, dice, .. } => {
                let healed_self = roll.targets().iter().find_map(|target| target.applied);
                Self::Healing { what, dice, targets, healed_self }
            }
            RequestKind::Reaction { check } => Self::Reaction { check },
            RequestKind::Dice { what, dice } => Self::Dice { what, dice },
        }
    }

    fn terms_mut(&mut self) -> Vec<&mut Breakdown> {
        match self {
            Self::Attack { check, damage: Some(damage), .. } => {
                vec![&mut check.terms, &mut damage.modifiers]
            }
            Self::Answer { check, .. }
            | Self::AidForAnswer { check, .. }
            | Self::Check { check, .. }
            | Self::Aid { check, .. }
            | Self::RollOff { check, .. }
            | Self::Attack { check, damage: None, .. }
            | Self::Reaction { check } => vec![&mut check.terms],
            Self::Healing { dice, .. } | Self::Dice { dice, .. } => vec![&mut dice.modifiers],
        }
    }
}
