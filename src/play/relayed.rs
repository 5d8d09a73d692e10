//! A roll that a player made on their own device. The table keeps its dice, and judges it afresh.

use super::{
    Actor, AidOffer, CalledCheck, Contest, Defender, Die, Effect, Effects, Find, PlayLog, Ready,
    Roll, RuleError, SentCall, Stamp, Throw, called::BATTLE,
};
use crate::rules::{
    atomic,
    atomic::{Skill, TargetChoice},
    check::{Check, DieRule, Target},
    dice::D20,
    game::Call,
    id::DefenceId,
    names::Named,
    odds::Chance,
};

#[derive(Clone, Debug)]
pub struct Relayed {
    pub sender: Actor,
    pub roll: Roll,
    /// The one that it answers.
    pub sent_call: Option<SentCall>,
    /// The Arcade defence that attacks are against.
    pub defence: Option<DefenceId>,
    /// For the other side, should it answer a roll-off.
    pub opposing_die: Die,
}

impl PlayLog {
    pub(super) fn relayed(
        &self,
        relayed: &Relayed,
        stamp: Stamp,
        find: &Find,
    ) -> Result<Effects, RuleError> {
        let Relayed { sender, roll: sent, .. } = relayed;
        if self
            .rolls
            .iter()
            .any(|roll| roll.origin.as_ref() == Some(&sent.id) && roll.character == sender.id)
        {
            return Err(RuleError::AlreadyLogged);
        }
        let mut effects = match (&relayed.sent_call, sent.throw.die) {
            (Some(sent_call), Some(die)) => {
                let then = Self { running: sent_call.challenge.clone(), ..self.clone() };
                let own = sender.sheet.check(&sent_call.check.call).ok_or(RuleError::OtherGame)?;
                let check = Check {
                    what: sent.throw.what.clone().into(),
                    terms: sent.throw.terms.clone(),
                    ..own
                };
                match sent.aids.as_ref().and_then(|aids| find(aids.character.as_ref()?)) {
                    Some(roller) => then.relayed_aid(sender, check, &roller, sent_call, die, stamp),
                    None => then.relayed_answer(relayed, check, sent_call, die, stamp, find),
                }
            }
            _ => self.relayed_freely(relayed, stamp, find),
        };
        effects.roll.iter_mut().for_each(|roll| roll.origin = Some(sent.id.clone()));
        Ok(effects)
    }

    /// One that comes after the GM has rolled for them is logged as late, and counts for nothing.
    fn relayed_answer(
        &self,
        relayed: &Relayed,
        check: Check,
        sent_call: &SentCall,
        die: Die,
        stamp: Stamp,
        find: &Find,
    ) -> Effects {
        let (sender, called) = (&relayed.sender, &sent_call.check);
        let late = self.has_answered(&sender.id, sent_call)
            || self.still_open(sender, called, &called.call).is_err();
        let aid = self.waiting_aid(&sender.id, called).map(|aid| aid.id.clone());
        let aided_by =
            relayed.roll.aided_by.clone().filter(|used| aid.as_ref() == Some(used) || late);
        let mut roll =
            Roll::new(stamp.id, stamp.at, &self.place, sender, &check, die).answering(called);
        let opponent =
            called.against.as_ref().and_then(|against| find(against.character.as_ref()?));
        if let Some(Ok(contest)) =
            Contest::called(sender, check.clone(), called, opponent.as_slice())
        {
            roll.against = Some(contest.opposing_throw(relayed.opposing_die));
            roll.outcome = contest.rules.resolve([die.face, relayed.opposing_die.face]);
        }
        self.rolled(
            Roll { aided_by, late, struck: late, ..roll },
            &Ready::new(sender, called, Ok(check)),
        )
    }

    fn relayed_aid(
        &self,
        helper: &Actor,
        check: Check,
        roller: &Actor,
        sent_call: &SentCall,
        die: Die,
        stamp: Stamp,
    ) -> Effects {
        let called = sent_call.check.clone();
        let check = Check {
            target: roller.sheet.check(&called.call).and_then(|theirs| theirs.target),
            ..check
        };
        let offer = AidOffer {
            helper: helper.clone(),
            roller: Some(roller.clone()),
            called,
            check,
            chance: Chance::NEVER,
            effect: Effect::None,
        };
        match self.aided(&offer, die, stamp.clone()) {
            Ok(effects) if !self.has_answered(&roller.id, sent_call) => effects,
            _ => Effects {
                roll: Some(Roll { late: true, struck: true, ..self.aid_roll(&offer, die, stamp) }),
                ..Effects::default()
            },
        }
    }

    /// A check of the player's own, an attack, a Reaction roll or plain dice.
    fn relayed_freely(
        &self,
        Relayed { sender, roll: sent, defence, .. }: &Relayed,
        stamp: Stamp,
        find: &Find,
    ) -> Effects {
        let threshold = sender.sheet.arcade().map_or(*D20.end(), |sheet| sheet.critical_threshold);
        let die_rule =
            if sent.handful().is_some() { DieRule::Total } else { DieRule::Attack { threshold } };
        let check = Check {
            what: sent.throw.what.clone().into(),
            terms: sent.throw.terms.clone(),
            target: None,
            die_rule,
        };
        let die = sent.throw.die.unwrap_or(Die::entered(1));
        let targets: Vec<_> =
            sent.blows.iter().filter_map(|blow| find(&blow.at.character)).collect();
        let defence = |target: &Actor| {
            target.defence(sent.kind, defence.as_ref()).filter(|_| sent.handful().is_none())
        };
        let blows: Vec<_> = targets
            .iter()
            .map(|target| Defender::new(target, defence(target)).struck_by(&check, die))
            .collect();

        let mut roll = Roll {
            throw: Throw { who: sender.name.clone(), ..sent.throw.clone() },
            call: sent.call.clone().filter(|call| *call == BATTLE.into()),
            name: sent.name.clone(),
            target: sent.target.clone(),
            against: sent.against.clone(),
            outcome: sent.outcome,
            damage: sent.damage.clone(),
            hidden: targets.iter().any(|target| target.npc),
            ..Roll::new(stamp.id, stamp.at, &self.place, sender, &check, die)
        };
        if let Some(easiest) = blows.iter().min_by_key(|blow| blow.at.defence) {
            roll.outcome = easiest.outcome;
            roll.target = easiest.at.defence.map(|number| Target {
                label: format!(
                    "{} {number}",
                    sent.kind.map_or("Defence", |kind| kind.defense().name())
                )
                .into(),
                number,
            });
        }
        roll.blows = blows;
        let call = Skill::named(&roll.throw.what).map(|skill| {
            Call::Atomic(atomic::Call { skill, or: None, target: TargetChoice::None })
        });
        // As a battle roll, it joins no challenge.
        let called = CalledCheck {
            name: roll.name.clone(),
            ..CalledCheck::new(
                BATTLE.into(),
                call.unwrap_or_else(|| Call::Arcade(Default::default())),
            )
        };
        let effects = self.rolled(roll, &Ready::new(sender, &called, Ok(check)));
        Effects { battle: effects.battle.filter(|_| self.may_react(sender)), ..effects }
    }

    /// A player's own Reaction roll replaces the GM's for them once, before the first turn ends.
    fn may_react(&self, player: &Actor) -> bool {
        let last =
            self.standing_rolls().find(|roll| roll.character == player.id && roll.is_reaction());
        self.battle.as_ref().is_some_and(|battle| battle.turn.is_none())
            && last.is_none_or(|last| last.origin.is_none())
    }
}
