//! Things done at the table, as values, and the records that each one changes.

use super::{
    Actor, AidOffer, Aiding, Attempt, CalledCheck, Challenge, Contest, Die, Effects, Evening,
    Handful, Mark, Objection, Ready, Roll, Step, Tallied, Time, Tried,
};
use crate::rules::{
    atomic::{HouseRule, aid},
    breakdown::Breakdown,
    check::{Check, Judge},
    damage::RolledDamage,
    dice::Source,
    health::Cost,
    id::RollId,
    names::joined,
};

#[derive(Clone, Debug)]
pub enum Action {
    Rolled {
        ready: Box<Ready>,
        die: Die,
        damage: Option<RolledDamage>,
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

/// The id and time for a roll that an action may make.
pub struct Stamp {
    pub id: RollId,
    pub at: Time,
}

impl Action {
    /// `ready` rolled with `die`, and with damage from `source` unless it misses.
    pub fn rolled(ready: Ready, die: Die, source: &mut dyn Source) -> Self {
        let attack = ready.check.as_ref().ok().zip(ready.damage.as_ref());
        let damage =
            attack.and_then(|(check, damage)| damage.roll(check.resolve(die.face), source));
        Self::Rolled { ready: Box::new(ready), die, damage }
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

impl Evening {
    pub fn apply(&self, action: &Action, stamp: Stamp) -> Result<Effects, Objection> {
        match action {
            Action::Rolled { ready, die, damage } => {
                self.rolled(ready, *die, damage.clone(), stamp)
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

    fn rolled(
        &self,
        ready: &Ready,
        die: Die,
        damage: Option<RolledDamage>,
        stamp: Stamp,
    ) -> Result<Effects, Objection> {
        let Ready { actor, called, check, aid, .. } = ready;
        // Another tab, or the tap before this one, may have got there first.
        self.still_open(actor, called, &called.call)?;
        let aided_by = aid.as_ref().map(|aid| aid.roll.clone());
        if aided_by.is_some()
            && aided_by.as_ref() != self.waiting_aid(&actor.id, called).map(|roll| &roll.id)
        {
            return Err(Objection::AidIsGone);
        }
        let roll = Roll {
            call: Some(called.id.clone()),
            name: called.name.clone(),
            aided_by,
            damage,
            ..Roll::new(stamp.id, stamp.at, &self.place, actor, &check.clone()?, die)
        };
        let mut attempts = self.attempts_following(&roll);
        attempts.extend(self.attempt_for(&roll, ready));
        let challenge = self.tallied(&roll, called, roll.outcome.into());
        Ok(Effects { roll: Some(roll), attempts, challenge })
    }

    fn attempt_for(&self, roll: &Roll, Ready { actor, called, .. }: &Ready) -> Option<Attempt> {
        let (sheet, call) = (actor.sheet.atomic()?, called.call.atomic()?);
        let tried = |skill| Tried { skill, points: sheet.points[skill] };
        let earlier = self.attempts_at(&actor.id, &called.name, Some(&called.id));
        let step =
            earlier.first().map_or(self.as_step(&called.id), |attempt| attempt.step.as_ref());
        (!roll.outcome.passes() && !called.name.is_empty()).then(|| Attempt {
            id: roll.id.clone(),
            at: roll.at,
            character: roll.character.clone(),
            table: roll.table.clone(),
            step: step.cloned(),
            name: called.name.clone(),
            skills: call.skills().into_iter().map(tried).collect(),
            unjudged: !roll.outcome.fails(),
            changed: false,
            passed_by: None,
            struck: false,
        })
    }

    fn aided(&self, offer: &AidOffer, die: Die, stamp: Stamp) -> Result<Effects, Objection> {
        let AidOffer { helper, roller, called, check, .. } = offer;
        self.may_aid(helper)?;
        if let Some(first) = roller.as_ref().and_then(|roller| self.waiting_aid(&roller.id, called))
        {
            return Err(Objection::OneHelper(first.throw.who.clone()));
        }
        let helpers = helper.sheet.atomic().ok_or(Objection::OtherGame)?;
        let mut roll = Roll::new(stamp.id, stamp.at, &self.place, helper, check, die);
        roll.throw.what = joined(
            &[&check.what, "to aid", roller.as_ref().map_or("", |roller| &roller.name)],
            " ",
        );
        (roll.call, roll.name) = (Some(called.id.clone()), called.name.clone());
        // A helper on their own device can't know the roller's Tier.
        let own = Some(helpers).filter(|own| !own.settings.uses(HouseRule::RollersTier));
        let rollers = roller.as_ref().map_or(own, |roller| roller.sheet.atomic());
        let term = rollers.map(|rollers| aid::term(rollers, helpers.tier(), roll.outcome.passes()));
        roll.aids = Some(Aiding {
            character: roller.as_ref().map(|roller| roller.id.clone()),
            terms: Breakdown(term.into_iter().collect()),
            round: self.challenge().map(Challenge::this_round),
        });
        let challenge = self.tallied(&roll, called, Mark::Aided);
        Ok(Effects { roll: Some(roll), challenge, ..Effects::default() })
    }

    fn threw(
        &self,
        Handful { actor, what, .. }: &Handful,
        dice: RolledDamage,
        stamp: Stamp,
    ) -> Effects {
        let check = Check {
            what: what.clone(),
            terms: Breakdown::default(),
            target: None,
            judge: Judge::Total,
        };
        let mut roll = Roll::new(stamp.id, stamp.at, &self.place, actor, &check, Die::entered(1));
        (roll.throw.die, roll.damage) = (None, Some(dice));
        Effects { roll: Some(roll), ..Effects::default() }
    }

    fn rolled_off(&self, contest: &Contest, dice: [Die; 2], stamp: Stamp) -> Effects {
        let roll = Roll {
            against: Some(contest.opposing_throw(dice[1])),
            outcome: contest.rules.resolve(dice.map(|die| die.face)),
            ..Roll::new(stamp.id, stamp.at, &self.place, &contest.actor, &contest.check, dice[0])
        };
        Effects { roll: Some(roll), ..Effects::default() }
    }

    /// The running challenge with one more result. A check that was not prepared becomes a step.
    fn tallied(&self, roll: &Roll, called: &CalledCheck, mark: Mark) -> Option<Challenge> {
        let mut challenge = self.challenge()?.clone();
        if challenge.step(&called.id).is_none() && mark != Mark::Aided {
            challenge.steps.push(Step::from(called));
        }
        challenge.results.push(Tallied {
            roll: roll.id.clone(),
            round: challenge.round,
            character: roll.character.clone(),
            step: called.id.clone(),
            mark,
            struck: false,
        });
        Some(challenge)
    }
}
