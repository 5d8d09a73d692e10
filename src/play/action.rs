//! Things done at the table, as values, and the records that each one changes.

use super::{
    Actor, AidOffer, Aiding, Attempt, CalledCheck, Challenge, Contest, Die, Effects, Evening, Find,
    Handful, Mark, Objection, Ready, Roll, Step, Tallied, Throw, Time, Told, Toll, Tried,
    moves::BATTLE,
};
use crate::rules::{
    atomic::{HouseRule, aid},
    breakdown::Breakdown,
    check::{Check, Judge, Outcome},
    damage::RolledDamage,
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

/// The id and time for a roll that an action may make.
pub struct Stamp {
    pub id: RollId,
    pub at: Time,
}

impl Action {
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
    pub fn apply(&self, action: &Action, stamp: Stamp, find: &Find) -> Result<Effects, Objection> {
        let mut effects = self.effects(action, stamp, find)?;
        if let Some(((payer, cost), roll)) = action.cost().zip(effects.roll.as_mut()) {
            // Another tab, or the tap before this one, may have paid first.
            find(&payer.id).map_or(Ok(()), |payer| Objection::unless_paid(&payer, Some(cost)))?;
            roll.cost = self.place.table().map(|_| cost.clone());
            effects.tolls.push((payer.id.clone(), Toll::Paid(cost.clone())));
        }
        Ok(effects)
    }

    fn effects(&self, action: &Action, stamp: Stamp, find: &Find) -> Result<Effects, Objection> {
        match action {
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
                let roll = self.roll(roll).ok_or(Objection::NoSuchRoll)?;
                roll.pending().ok_or(Objection::NothingToApply)?;
                let (roll, tolls) = roll.applied(find);
                Ok(Effects { roll: Some(roll), tolls, ..Effects::default() })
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

    fn roll_of(&self, ready: &Ready, die: Die, stamp: Stamp) -> Result<Roll, Objection> {
        let Ready { actor, called, check, aid, .. } = ready;
        // Another tab, or the tap before this one, may have got there first.
        self.still_open(actor, called, &called.call)?;
        let aided_by = aid.as_ref().map(|aid| aid.roll.clone());
        if aided_by.is_some()
            && aided_by.as_ref() != self.waiting_aid(&actor.id, called).map(|roll| &roll.id)
        {
            return Err(Objection::AidIsGone);
        }
        let check = check.clone()?;
        let blows = ready.quarries.iter().map(|quarry| quarry.struck_by(&check, die)).collect();
        let roll = Roll::new(stamp.id, stamp.at, &self.place, actor, &check, die);
        Ok(Roll { aided_by, blows, ..roll.answering(called) })
    }

    fn rolled(&self, roll: Roll, ready: &Ready) -> Effects {
        let mut attempts = self.attempts_following(&roll);
        attempts.extend(self.attempt_for(&roll, ready));
        let challenge = self.tallied(&roll, &ready.called, roll.outcome.into());
        // Only a Reaction roll is a d20 that comes to a mere total.
        let mut battle = self.battle.clone().filter(|_| roll.outcome == Outcome::Total);
        battle.iter_mut().for_each(|battle| battle.react(&roll.character, Some(roll.total())));
        Effects { roll: Some(roll), attempts, challenge, battle, ..Effects::default() }
    }

    fn attempt_for(&self, roll: &Roll, Ready { actor, called, .. }: &Ready) -> Option<Attempt> {
        let (sheet, call) = (actor.sheet.atomic()?, called.call.atomic()?);
        let tried = |skill| Tried { skill, points: sheet.points[skill] };
        let earlier = self.attempts_at(&actor.id, &called.name, Some(&called.id));
        let step =
            earlier.first().map_or(self.as_step(&called.id), |attempt| attempt.step.as_ref());
        (!roll.outcome.passes() && !called.name.is_empty() && called.against.is_none()).then(|| {
            Attempt {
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
            }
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
        let mut roll =
            Roll::new(stamp.id, stamp.at, &self.place, helper, check, die).answering(called);
        roll.throw.what = joined(
            &[&check.what, "to aid", roller.as_ref().map_or("", |roller| &roller.name)],
            " ",
        );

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
        Handful { actor, what, quarries, .. }: &Handful,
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
        roll.blows =
            quarries.iter().map(|quarry| quarry.struck_by(&check, Die::entered(1))).collect();
        Effects { roll: Some(roll), ..Effects::default() }
    }

    fn rolled_off(&self, contest: &Contest, dice: [Die; 2], stamp: Stamp) -> Effects {
        let roll = Roll {
            against: Some(contest.opposing_throw(dice[1])),
            outcome: contest.rules.resolve(dice.map(|die| die.face)),
            ..Roll::new(stamp.id, stamp.at, &self.place, &contest.actor, &contest.check, dice[0])
        };
        let Some(called) = &contest.called else {
            return Effects { roll: Some(roll), ..Effects::default() };
        };
        let challenge = self.tallied(&roll, called, roll.outcome.into());
        Effects { roll: Some(roll.answering(called)), challenge, ..Effects::default() }
    }

    /// The running challenge with one more result. Without a goal, a check that was not prepared
    /// becomes a step. Attacks, what NPCs roll, and secret checks on the side are no part of it.
    fn tallied(&self, roll: &Roll, called: &CalledCheck, mark: Mark) -> Option<Challenge> {
        let mut challenge =
            self.challenge().filter(|_| called.id != BATTLE.into() && !roll.npc)?.clone();
        let is_step = challenge.step(&called.id).is_some();
        if called.secret && !is_step {
            return None;
        }
        if !is_step && mark != Mark::Aided && challenge.to_win.is_none() {
            challenge.steps.push(Step::from(called));
        }
        challenge.results.push(Tallied {
            roll: roll.id.clone(),
            round: challenge.round,
            character: roll.character.clone(),
            step: called.id.clone(),
            mark,
            struck: false,
            secret: called.secret,
        });
        Some(challenge)
    }
}
