//! The requests for what a fighter rolls: an attack, healing, or Reaction.

use crate::{
    play::{Actor, Defender, Modifiers, RequestKind, RollRequest, RuleError, Visibility},
    rules::{
        check::{Check, Target},
        game::{DefenceKind, MoveRoll, Reach},
        id::DefenceId,
    },
};

/// What an attack or healing is aimed at.
pub enum Aim<'a> {
    /// Nobody in particular, whose defence someone may have typed.
    Typed(Option<i32>),
    /// People at this table. In Arcade, a `defence` replaces the one that the attack names.
    Actors { targets: &'a [Actor], defence: Option<&'a DefenceId> },
    /// People whose defences this device doesn't know.
    Named(Vec<Defender>),
}

impl Aim<'_> {
    /// `against` is `None` for healing.
    fn defenders(&self, against: Option<&DefenceKind>) -> Vec<Defender> {
        let defender = |target: &Actor| Defender {
            character: target.id.clone(),
            who: target.name.clone(),
            defence: against.and_then(|kind| Some(target.sheet.defence(kind)?.number)),
        };
        match self {
            Self::Typed(_) => Vec::new(),
            Self::Actors { targets, .. } => targets.iter().map(defender).collect(),
            Self::Named(defenders) => defenders.clone(),
        }
    }

    /// One unknown defence leaves the whole roll open, since it might hit.
    fn easiest(&self, against: &DefenceKind) -> Option<Target> {
        match self {
            Self::Typed(defence) => defence.map(|number| against.target(number)),
            Self::Actors { targets, .. } => {
                let defences = targets.iter().map(|target| target.sheet.defence(against));
                defences.min_by_key(|it| it.as_ref().map(|defence| defence.number))?
            }
            Self::Named(_) => None,
        }
    }

    fn check_reach(&self, actor: &Actor, reach: Reach) -> Result<(), RuleError> {
        let targets = self.defenders(None);
        match reach {
            Reach::OnlyItsUser if targets.iter().any(|target| target.character != actor.id) => {
                Err(RuleError::OnlyForItsUser)
            }
            Reach::AtMost(most) if targets.len() as i32 > most => {
                Err(RuleError::TooManyTargets(most))
            }
            _ => Ok(()),
        }
    }

    fn visibility(&self) -> Visibility {
        match self {
            Self::Actors { targets, .. } if targets.iter().any(|target| target.npc) => {
                Visibility::HiddenTarget
            }
            _ => Visibility::Public,
        }
    }
}

/// `actor`'s attack or healing.
pub fn move_request(
    actor: &Actor,
    roll: MoveRoll,
    modifiers: &Modifiers,
    aim: &Aim,
) -> RollRequest {
    let (kind, cost, reach) = match roll {
        MoveRoll::Attack { check, against, damage, on_hit, cost, reach } => {
            let against = match (against, aim) {
                (DefenceKind::Arcade(_), Aim::Actors { defence: Some(defence), .. }) => {
                    DefenceKind::Arcade(Some(DefenceId::clone(defence)))
                }
                (against, _) => against,
            };
            let targets = aim.defenders(Some(&against));
            let check = Check { target: aim.easiest(&against), ..check }
                .with(modifiers.without_aid().terms(&actor.sheet));
            (RequestKind::Attack { check, against, damage, on_hit, targets }, cost, reach)
        }
        MoveRoll::Healing { what, dice, cost, reach } => {
            (RequestKind::Healing { what, dice, targets: aim.defenders(None) }, cost, reach)
        }
    };
    RollRequest {
        refusal: actor.check_can_fight(cost.as_ref()).and(aim.check_reach(actor, reach)).err(),
        cost,
        visibility: aim.visibility(),
        ..RollRequest::new(actor, kind)
    }
}

/// `None` in a game that rolls for no place in the order.
pub fn reaction_request(actor: &Actor, modifiers: &Modifiers) -> Option<RollRequest> {
    let check = actor.sheet.reaction()?.with(modifiers.without_aid().terms(&actor.sheet));
    Some(RollRequest::new(actor, RequestKind::Reaction { check }))
}
