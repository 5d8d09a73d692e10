//! Things done at the table, as values, and the records that each one changes.

use super::{
    Actor, AidOffer, Answering, Attempt, Contest, Die, Effects, Find, Handful, PlayLog, Ready,
    Relayed, Roll, RuleError, SheetChange, Stamp, Throw, Told,
};
use crate::rules::{damage::RolledDamage, health::Cost, id::RollId};

#[derive(Clone, Debug)]
pub enum Action {
    Rolled {
        ready: Box<Ready>,
        die: Die,
        damage: Option<RolledDamage>,
    },
    /// `against` is the other side of a roll-off.
    Told {
        ready: Box<Ready>,
        told: Told,
        against: Option<Throw>,
    },
    Aided {
        offer: Box<AidOffer>,
        die: Die,
    },
    RolledOff {
        contest: Box<Contest>,
        dice: [Die; 2],
    },
    /// Dice with no d20.
    Threw {
        handful: Box<Handful>,
        dice: RolledDamage,
    },
    Relayed(Box<Relayed>),
    /// Takes a roll's damage or healing off its targets.
    Applied {
        roll: RollId,
    },
    /// Strikes a roll out, or back in, together with all that it left behind.
    Struck {
        roll: RollId,
        struck: bool,
    },
    /// Says how a roll with no target went.
    Marked {
        roll: RollId,
        passed: bool,
    },
    /// Says that the situation of some failed attempts has changed, or takes that back.
    Reopened {
        attempts: Vec<RollId>,
        changed: bool,
    },
}

impl Action {
    pub fn makes_a_roll(&self) -> bool {
        !matches!(
            self,
            Self::Applied { .. }
                | Self::Struck { .. }
                | Self::Marked { .. }
                | Self::Reopened { .. }
        )
    }

    /// What it uses up, and whose that is.
    pub fn cost(&self) -> Option<(&Actor, &Cost)> {
        match self {
            Self::Rolled { ready, .. } => Some(&ready.actor).zip(ready.cost.as_ref()),
            Self::Threw { handful, .. } => Some(&handful.actor).zip(handful.cost.as_ref()),
            _ => None,
        }
    }
}

impl PlayLog {
    pub fn apply(&self, action: &Action, stamp: Stamp, find: &Find) -> Result<Effects, RuleError> {
        let mut effects = self.effects(action, stamp, find)?;
        if let Some(((payer, cost), roll)) = action.cost().zip(effects.roll.as_mut()) {
            // Another tab, or the tap before this one, may have paid first.
            find(&payer.id).map_or(Ok(()), |payer| RuleError::unless_paid(&payer, Some(cost)))?;
            roll.cost = self.place.table().map(|_| cost.clone());
            effects.sheet_changes.push((payer.id.clone(), SheetChange::Paid(cost.clone())));
        }
        Ok(effects)
    }

    fn effects(&self, action: &Action, stamp: Stamp, find: &Find) -> Result<Effects, RuleError> {
        match action {
            Action::Rolled { ready, die, .. } if ready.answering != Answering::Here => {
                self.summoned(ready, *die, stamp)
            }
            Action::Relayed(relayed) => self.relayed(relayed, stamp, find),
            Action::Rolled { ready, die, damage } => {
                let roll = Roll { damage: damage.clone(), ..self.roll_of(ready, *die, stamp)? };
                Ok(self.rolled(roll, ready))
            }
            Action::Told { ready, told, against } => {
                let mut roll = self.roll_of(ready, Die::entered(1), stamp)?;
                told.rewrite(&mut roll, ready, against.clone());
                Ok(self.rolled(roll, ready))
            }
            Action::Applied { roll } => {
                let roll = self.roll(roll).ok_or(RuleError::NoSuchRoll)?;
                roll.pending().ok_or(RuleError::NothingToApply)?;
                let (roll, sheet_changes) = roll.applied(find);
                Ok(Effects { roll: Some(roll), sheet_changes, ..Effects::default() })
            }
            Action::Aided { offer, die } => self.aided(offer, *die, stamp),
            Action::RolledOff { contest, dice } => Ok(self.rolled_off(contest, *dice, stamp)),
            Action::Threw { handful, dice } => Ok(self.threw(handful, dice.clone(), stamp)),
            Action::Struck { roll, struck } => self.strike(roll, *struck),
            Action::Marked { roll, passed } => self.mark(roll, *passed),
            Action::Reopened { attempts, changed } => {
                let chosen = self.attempts.iter().filter(|attempt| attempts.contains(&attempt.id));
                let attempts =
                    chosen.map(|old| Attempt { changed: *changed, ..Attempt::clone(old) });
                Ok(Effects { attempts: attempts.collect(), ..Effects::default() })
            }
        }
    }
}
