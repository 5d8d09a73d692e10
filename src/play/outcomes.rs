//! The records that each kind of roll leaves.

use super::{
    AidOffer, Aiding, Answering, Attempt, CalledCheck, Challenge, Contest, Die, Effects, Handful,
    Mark, PlayLog, Ready, Roll, RuleError, Stamp, Step, StepResult, Tried, called::BATTLE,
};
use crate::rules::{
    atomic::{HouseRule, aid},
    breakdown::Breakdown,
    check::{Check, DieRule},
    damage::RolledDamage,
    names::joined,
};

impl PlayLog {
    pub(super) fn roll_of(&self, ready: &Ready, die: Die, stamp: Stamp) -> Result<Roll, RuleError> {
        let Ready { actor, called, check, aid, .. } = ready;
        // Another tab, or the tap before this one, may have got there first.
        self.still_open(actor, called, &called.call)?;
        let aided_by = aid.as_ref().map(|aid| aid.roll.clone());
        if aided_by.is_some()
            && aided_by.as_ref() != self.waiting_aid(&actor.id, called).map(|roll| &roll.id)
        {
            return Err(RuleError::AidIsGone);
        }
        let check = check.clone()?;
        let blows =
            ready.defenders.iter().map(|defender| defender.struck_by(&check, die)).collect();
        let roll = Roll::new(stamp.id, stamp.at, &self.place, actor, &check, die);
        Ok(Roll { aided_by, blows, ..roll.answering(called) })
    }

    /// A player's answer to a live table. That knows their attempts and their aid, so nothing more
    /// is checked or noted here.
    pub(super) fn summoned(
        &self,
        ready: &Ready,
        die: Die,
        stamp: Stamp,
    ) -> Result<Effects, RuleError> {
        let mut roll =
            Roll::new(stamp.id, stamp.at, &self.place, &ready.actor, &ready.check.clone()?, die)
                .answering(&ready.called);
        roll.aided_by = ready.aid.as_ref().map(|aid| aid.roll.clone());
        if let Answering::AsHelper(roller) = &ready.answering {
            roll.aids = Some(Aiding {
                character: Some(roller.clone()),
                terms: Breakdown::default(),
                round: None,
            });
        }
        Ok(Effects { roll: Some(roll), ..Effects::default() })
    }

    pub(super) fn rolled(&self, roll: Roll, ready: &Ready) -> Effects {
        let mut attempts = self.attempts_following(&roll);
        attempts.extend(self.attempt_for(&roll, ready));
        let challenge = self.tallied(&roll, &ready.called, roll.outcome.into());
        let mut battle = self.battle.clone().filter(|_| roll.is_reaction());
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
                struck: roll.struck,
            }
        })
    }

    pub(super) fn aided(
        &self,
        offer: &AidOffer,
        die: Die,
        stamp: Stamp,
    ) -> Result<Effects, RuleError> {
        let AidOffer { helper, roller, called, .. } = offer;
        self.may_aid(helper)?;
        if let Some(first) = roller.as_ref().and_then(|roller| self.waiting_aid(&roller.id, called))
        {
            return Err(RuleError::OneHelper(first.throw.who.clone()));
        }
        let roll = self.aid_roll(offer, die, stamp);
        let challenge = self.tallied(&roll, called, Mark::Aided);
        Ok(Effects { roll: Some(roll), challenge, ..Effects::default() })
    }

    pub(super) fn aid_roll(&self, offer: &AidOffer, die: Die, stamp: Stamp) -> Roll {
        let AidOffer { helper, roller, called, check, .. } = offer;
        let helpers = helper.sheet.atomic();
        let mut roll =
            Roll::new(stamp.id, stamp.at, &self.place, helper, check, die).answering(called);
        roll.throw.what = joined(
            &[&check.what.to_string(), "to aid", roller.as_ref().map_or("", |roller| &roller.name)],
            " ",
        );

        // A helper on their own device can't know the roller's Tier.
        let own = helpers.filter(|own| !own.settings.uses(HouseRule::RollersTier));
        let rollers = roller.as_ref().map_or(own, |roller| roller.sheet.atomic());
        let term = rollers
            .zip(helpers)
            .map(|(rollers, helpers)| aid::term(rollers, helpers.tier(), roll.outcome.passes()));
        roll.aids = Some(Aiding {
            character: roller.as_ref().map(|roller| roller.id.clone()),
            terms: Breakdown(term.into_iter().collect()),
            round: self.challenge().map(Challenge::this_round),
        });
        roll
    }

    pub(super) fn threw(
        &self,
        Handful { actor, what, defenders, .. }: &Handful,
        dice: RolledDamage,
        stamp: Stamp,
    ) -> Effects {
        let check = Check {
            what: what.clone().into(),
            terms: Breakdown::default(),
            target: None,
            die_rule: DieRule::Total,
        };
        let mut roll = Roll::new(stamp.id, stamp.at, &self.place, actor, &check, Die::entered(1));
        (roll.throw.die, roll.damage) = (None, Some(dice));
        roll.blows =
            defenders.iter().map(|defender| defender.struck_by(&check, Die::entered(1))).collect();
        Effects { roll: Some(roll), ..Effects::default() }
    }

    pub(super) fn rolled_off(&self, contest: &Contest, dice: [Die; 2], stamp: Stamp) -> Effects {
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
        challenge.results.push(StepResult {
            roll: roll.id.clone(),
            round: challenge.round,
            character: roll.character.clone(),
            step: called.id.clone(),
            mark,
            struck: roll.struck,
            secret: called.secret,
        });
        Some(challenge)
    }
}
