//! What a tap would roll: a check, aid for someone, a roll-off, or a handful of dice.

use super::{
    Action, Actor, AidOffer, CalledCheck, Contest, Die, GivenAid, Handful, PlayLog, Ready,
    RuleError, Told,
};
use crate::rules::{
    breakdown::signed,
    check::{Check, DieRule, Outcome},
    damage::{Damage, RolledDamage},
    dice,
    dice::{D20, Source},
    names::joined,
    odds::Chance,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RollRequest {
    Check(Box<Ready>),
    Aid(Box<AidOffer>),
    RollOff(Box<Contest>),
    Dice(Box<Handful>),
}

/// The next die that a roll takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    /// Whose it is, and what it is for.
    pub title: String,
    pub sides: i32,
}

impl From<Ready> for RollRequest {
    fn from(ready: Ready) -> Self {
        Self::Check(Box::new(ready))
    }
}

impl RollRequest {
    /// The d20's check, unless it may not be rolled or takes no d20.
    pub fn check(&self) -> Option<&Check> {
        match self {
            Self::Check(ready) => ready.check.as_ref().ok(),
            Self::Aid(offer) => Some(&offer.check),
            Self::RollOff(contest) => Some(&contest.check),
            Self::Dice(_) => None,
        }
    }

    /// Why it may not be rolled.
    pub fn rule_error(&self) -> Option<RuleError> {
        match self {
            Self::Check(ready) => ready.check.clone().err(),
            Self::Dice(handful) => {
                RuleError::unless_paid(&handful.actor, handful.cost.as_ref()).err()
            }
            Self::Aid(_) | Self::RollOff(_) => None,
        }
    }

    /// The dice that it rolls besides any d20.
    pub fn dice(&self) -> Option<&Damage> {
        match self {
            Self::Check(ready) => ready.damage.as_ref(),
            Self::Dice(handful) => Some(&handful.dice),
            Self::Aid(_) | Self::RollOff(_) => None,
        }
    }

    /// The chance that this very roll goes well.
    pub fn chance(&self) -> Option<Chance> {
        match self {
            Self::RollOff(contest) => Some(contest.rules.chance(Outcome::Win)),
            _ => self.check()?.chance(),
        }
    }

    /// The helper's roll that is among its terms.
    pub fn aid(&self) -> Option<&GivenAid> {
        if let Self::Check(ready) = self { ready.aid.as_ref() } else { None }
    }

    /// "+7 · 1d8+3", or why it may not be rolled.
    pub fn brief(&self) -> String {
        let bonus = self.check().map_or("heals".to_owned(), |check| signed(check.terms.total()));
        let dice = self.dice().map(Damage::brief).unwrap_or_default();
        self.rule_error()
            .map_or(joined(&[&bonus, &dice], " · "), |rule_error| rule_error.heading().to_owned())
    }

    /// "65% vs Moderate 19 · Perception", for a line that may be cut short.
    pub fn at_a_glance(&self) -> String {
        match self
            .check()
            .and_then(|check| Some((check.chance()?, check.target.as_ref()?, &check.what)))
        {
            Some((chance, target, what)) => format!("{chance} vs {} · {what}", target),
            None => self.summary(),
        }
    }

    /// Orders rolls by their chance and then their bonus. One that may not be made comes lowest.
    pub fn promise(&self) -> Option<(Option<Chance>, i32)> {
        Some((self.chance(), self.check()?.terms.total()))
    }

    /// "Nature +13 vs Moderate 18".
    pub fn summary(&self) -> String {
        if let Self::Dice(handful) = self {
            return handful.what.clone();
        }
        let Some(check) = self.check() else {
            return self.rule_error().map_or("", |rule_error| rule_error.heading()).to_owned();
        };
        let against = match self {
            Self::RollOff(contest) => format!(" vs {}", contest.opposition()),
            _ => check.target.iter().map(|target| format!(" vs {}", target)).collect(),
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
            (_, Some(check)) => check,
            _ => {
                let rule_error = self.rule_error().map(|rule_error| rule_error.to_string());
                return rule_error.or(self.dice().map(Damage::spread)).unwrap_or_default();
            }
        };
        let critical = format!("{} critical", check.critical_chance());
        match (check.chance(), check.least_face()) {
            (None, _) if check.is_attack() => format!("No target: you get a total · {critical}"),
            (None, _) if check.die_rule == DieRule::Total => {
                "The highest total goes first".to_owned()
            }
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
    fn throwers(&self) -> Vec<String> {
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
            Self::Dice(_) => Vec::new(),
        }
    }

    /// How the d20 among `thrown` went, which decides the other dice.
    fn outcome(&self, thrown: &[Die]) -> Outcome {
        self.check()
            .zip(thrown.first())
            .map_or(Outcome::Total, |(check, die)| check.resolve(die.face))
    }

    /// The die that it takes after `thrown`, if any: first each d20, and then the others.
    pub fn wanted(&self, thrown: &[Die]) -> Option<Wanted> {
        let throwers = self.throwers();
        if let Some(title) = throwers.get(thrown.len()) {
            return Some(Wanted { title: title.clone(), sides: *D20.end() });
        }
        let (all, index) =
            (self.dice()?.to_throw(self.outcome(thrown)), thrown.len() - throwers.len());
        let noun = if throwers.is_empty() { "Die" } else { "Damage die" };
        Some(Wanted {
            title: format!("{noun} {} of {}", index + 1, all.len()),
            sides: *all.get(index)?,
        })
    }

    /// What it comes to with `thrown`, and with `source` for the dice that are still wanted.
    pub fn action(&self, thrown: &[Die], source: &mut dyn Source) -> Action {
        let d20s = self.throwers().len();
        let d20: Vec<_> = (0..d20s)
            .map(|index| thrown.get(index).copied().unwrap_or_else(|| Die::thrown(source)))
            .collect();
        let mut others = thrown.iter().skip(d20s);
        let entered = others.clone().any(|die| die.entered);
        let mut face =
            |sides| others.next().map_or_else(|| dice::roll(source, sides), |die| die.face);
        let rolled = self.dice().and_then(|dice| dice.showing(self.outcome(&d20), &mut face));
        let damage = rolled.map(|rolled| RolledDamage { entered, ..rolled });
        match self.clone() {
            Self::Check(ready) => Action::Rolled { ready, die: d20[0], damage },
            Self::Aid(offer) => Action::Aided { offer, die: d20[0] },
            Self::RollOff(contest) => Action::RolledOff { contest, dice: [d20[0], d20[1]] },
            Self::Dice(handful) => Action::Threw { handful, dice: damage.unwrap_or_default() },
        }
    }
}

impl PlayLog {
    /// What `actor` would roll for `called`, which may be a roll-off against one of `cast`.
    pub fn answer(&self, actor: &Actor, called: &CalledCheck, cast: &[Actor]) -> RollRequest {
        let ready = self.ready(actor, called);
        match ready.check.clone().ok().and_then(|check| Contest::called(actor, check, called, cast))
        {
            Some(Ok(contest)) => RollRequest::RollOff(Box::new(contest)),
            Some(Err(rule_error)) => Ready { check: Err(rule_error), ..ready }.into(),
            None => ready.into(),
        }
    }
}

impl RollRequest {
    /// What it comes to on a player's word. The other side of a roll-off rolls from `source`.
    pub fn told(&self, told: Told, source: &mut dyn Source) -> Option<Action> {
        let (ready, against) = match self {
            Self::Check(ready) => (ready.clone(), None),
            Self::RollOff(contest) => {
                let ready =
                    Ready::new(&contest.actor, contest.called.as_ref()?, Ok(contest.check.clone()));
                let is_open = matches!(told, Told::Total(_));
                (Box::new(ready), is_open.then(|| contest.opposing_throw(Die::thrown(source))))
            }
            Self::Aid(_) | Self::Dice(_) => return None,
        };
        Some(Action::Told { ready, told, against })
    }
}
