//! What a tap would roll: a check, aid for someone, or a roll-off.

use super::{
    Action, Actor, AidOffer, Contest, Die, Effect, Evening, Objection, Purpose, Ready, Setup,
};
use crate::rules::{
    atomic::{Aim, Skill},
    breakdown::signed,
    check::{Check, Outcome},
    dice::Source,
    odds::Chance,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Prospect {
    Check(Box<Ready>),
    Aid(Box<AidOffer>),
    RollOff(Box<Contest>),
}

impl From<Ready> for Prospect {
    fn from(ready: Ready) -> Self {
        Self::Check(Box::new(ready))
    }
}

impl Prospect {
    pub fn check(&self) -> Result<&Check, &Objection> {
        match self {
            Self::Check(ready) => ready.check.as_ref(),
            Self::Aid(offer) => Ok(&offer.check),
            Self::RollOff(contest) => Ok(&contest.check),
        }
    }

    /// The chance that this very roll goes well.
    pub fn chance(&self) -> Option<Chance> {
        match self {
            Self::RollOff(contest) => Some(contest.rules.chance(Outcome::Win)),
            _ => self.check().ok()?.chance(),
        }
    }

    /// "Nature +13 vs Moderate 18".
    pub fn summary(&self) -> String {
        let Ok(check) = self.check() else { return "No second try".to_owned() };
        let against = match self {
            Self::RollOff(contest) => format!(" vs {}", contest.opposition()),
            _ => check.target.iter().map(|target| format!(" vs {}", target.label)).collect(),
        };
        let aids = if matches!(self, Self::Aid(_)) { " to aid," } else { "" };
        format!("{} {}{aids}{against}", check.what, signed(check.terms.total()))
    }

    /// The odds in a sentence.
    pub fn odds(&self) -> String {
        let check = match (self, self.check()) {
            (Self::RollOff(contest), _) => {
                let [win, tie, loss] = [Outcome::Win, Outcome::Tie, Outcome::Loss]
                    .map(|end| contest.rules.chance(end));
                return format!("{win} to win, {tie} to tie, {loss} to lose");
            }
            (_, Err(objection)) => return objection.to_string(),
            (_, Ok(check)) => check,
        };
        let critical = format!("{} critical", check.critical_chance());
        match (check.chance(), check.least_face()) {
            (None, _) if check.is_attack() => format!("No defence set · {critical}"),
            (None, _) => "No target: you get a total".to_owned(),
            (Some(chance), None) => format!("{chance}: no roll can succeed, not even a 20"),
            (Some(chance), Some(least)) if check.is_attack() => {
                format!("{chance} to hit, on {least} or more · {critical}")
            }
            (Some(chance), Some(1)) => format!("{chance}: it cannot fail"),
            (Some(chance), Some(least)) => format!("{chance} to succeed, on {least} or more"),
        }
    }

    /// Whose d20s it takes, in order.
    pub fn throwers(&self) -> Vec<String> {
        let own = |actor: &Actor| {
            self.check()
                .map_or(actor.name.clone(), |check| format!("{}: {}", actor.name, check.what))
        };
        match self {
            Self::Check(ready) => vec![own(&ready.actor)],
            Self::Aid(offer) => vec![own(&offer.helper)],
            Self::RollOff(contest) => {
                vec![own(&contest.actor), contest.opponents_name().to_owned()]
            }
        }
    }

    /// What it comes to with `dice`, unless it needs more of them.
    pub fn action(&self, dice: &[Die], source: &mut dyn Source) -> Option<Action> {
        Some(match (self.clone(), dice) {
            (Self::Check(ready), &[die]) => Action::rolled(*ready, die, source),
            (Self::Aid(offer), &[die]) => Action::Aided { offer, die },
            (Self::RollOff(contest), &[own, other]) => {
                Action::RolledOff { contest, dice: [own, other] }
            }
            _ => return None,
        })
    }
}

impl Setup {
    /// What a tap on an Atomic skill of a player's own sheet would roll.
    pub fn prospect(&self, evening: &Evening, actor: &Actor, skill: Skill) -> Prospect {
        let ready = evening.ready_with(actor, &self.calling, skill);
        let Ok(check) = ready.check.clone() else { return ready.into() };
        match self.purpose {
            Purpose::Check => ready.into(),
            Purpose::Aid { target } => {
                let target =
                    actor.sheet.atomic().and_then(|sheet| sheet.target(Aim::Number(target)));
                let check = Check { target, ..check };
                let chance = check.chance().unwrap_or(Chance::NEVER);
                let (helper, called) = (ready.actor, ready.called);
                Prospect::Aid(Box::new(AidOffer {
                    helper,
                    roller: None,
                    called,
                    check,
                    chance,
                    effect: Effect::None,
                }))
            }
            Purpose::RollOff { against } => {
                let contest = Contest::against_bonus(
                    actor,
                    Check { target: None, ..check },
                    "The other side",
                    against,
                );
                contest.map_or_else(|| ready.into(), |contest| Prospect::RollOff(Box::new(contest)))
            }
        }
    }
}
