//! All that is set up at one place for the next roll. It is saved, and never leaves the device.

use super::{
    Action, Actor, AidOffer, ArcadeSetup, Attack, Contest, CurrentCall, Effect, Modifiers, Move,
    Opposition, Place, PlayLog, Roll, RollRequest, called::BATTLE,
};
use crate::rules::{
    atomic::{Sheet, Skill, TargetChoice, plan::Goal},
    check::Check,
    game::{Call, Settings},
    health::Cost,
    id::{CallId, CharacterId},
    names::is_default,
    odds::Chance,
};
use serde::Serialize;

/// Of one attack from a player's own sheet, so that its roll stays small enough to send.
const MOST_TARGETS: usize = 12;

/// The question "Who notices?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PassiveCheck {
    pub skill: Skill,
    pub number: i32,
}

impl Default for PassiveCheck {
    fn default() -> Self {
        Self { skill: Skill::Perception, number: 15 }
    }
}

/// What a player's next Atomic roll is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Purpose {
    #[default]
    Check,
    /// Aid for someone who faces this target.
    Aid { target: i32 },
    /// A roll-off against this bonus.
    RollOff { against: i32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub place: Place,
    pub calling: CurrentCall,
    #[serde(skip_serializing_if = "is_default")]
    pub purpose: Purpose,
    /// What an Atomic attack is against.
    #[serde(skip_serializing_if = "is_default")]
    pub defense: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub arcade: ArcadeSetup,
    #[serde(skip_serializing_if = "is_default")]
    pub attack: Attack,
    #[serde(skip_serializing_if = "is_default")]
    pub notice: PassiveCheck,
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Goal,
    /// Rolling asks what a physical die showed.
    #[serde(skip_serializing_if = "is_default")]
    pub real_die: bool,
    /// A digest of the build as it was last shared from this device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared: Option<String>,
}

impl Setup {
    /// `series` must be new to the place, since its calls are named after it.
    pub fn new(place: Place, settings: &Settings, series: CallId) -> Self {
        Self {
            place,
            calling: CurrentCall::new(series, Call::new(settings)),
            arcade: ArcadeSetup::default(),
            attack: Attack::default(),
            notice: PassiveCheck::default(),
            goal: Goal::default(),
            real_die: false,
            purpose: Purpose::Check,
            defense: None,
            shared: None,
        }
    }

    /// Rolls against `aim` from now on. A helper stays one, for a friend who faces that number.
    pub fn aim_at(&mut self, aim: TargetChoice, sheet: &Sheet) {
        self.calling.ask_atomic(|call| call.target = aim);
        self.purpose = match (self.purpose, sheet.target(aim)) {
            (Purpose::Aid { .. }, Some(target)) => Purpose::Aid { target: target.number },
            _ => Purpose::Check,
        };
    }

    /// What an Atomic skill is rolled against, unless it is another roll.
    pub fn aim(&self, sheet: &Sheet) -> Option<TargetChoice> {
        let own = self.calling.check.call.atomic()?.target;
        match self.purpose {
            Purpose::Check => Some(own),
            Purpose::Aid { target }
                if sheet.target(own).is_some_and(|own| own.number == target) =>
            {
                Some(own)
            }
            Purpose::Aid { target } => Some(TargetChoice::Number(target)),
            Purpose::RollOff { .. } => None,
        }
    }

    /// What a tap on `chosen` would roll on a player's own sheet.
    pub fn battle_prospect(&self, actor: &Actor, chosen: &Move) -> Option<RollRequest> {
        chosen.request(actor, &self.calling.check.modifiers, self.defense)
    }

    /// Aims at someone in a GM's battle, or no longer. Their real defence replaces a typed one.
    pub fn toggle_target(&mut self, target: CharacterId) {
        if self.attack.targets.extract_if(.., |other| *other == target).count() == 0 {
            self.attack.targets.push(target);
        }
        self.attack.targets.drain(..self.attack.targets.len().saturating_sub(MOST_TARGETS));
        (self.defense, self.arcade.defence) = (None, None);
    }

    /// Moves on after `action`, which made or changed `roll`.
    pub fn note(&mut self, action: &Action, roll: &Roll) {
        if matches!(action, Action::Aided { .. } | Action::RolledOff { .. })
            && self.place.table().is_none()
        {
            (self.purpose, self.calling.check.modifiers) = Default::default();
            return;
        }
        if roll.cost.is_some() && matches!(action.cost(), Some((_, Cost::Power(_)))) {
            self.attack.chosen.clear();
        }
        if matches!(action, Action::Rolled { .. }) && roll.call == Some(BATTLE.into()) {
            match self.place {
                Place::Sheet(_) => self.calling.modify(Modifiers::default()),
                Place::Table(_) => self.attack.modifiers = Modifiers::default(),
            }
        }
        if roll.call.as_ref() != Some(&self.calling.check.id) {
            return;
        }
        match action {
            Action::Rolled { .. } | Action::Told { .. } | Action::RolledOff { .. } => {
                self.calling.note_roll(roll);
                self.arcade.note_roll();
            }
            Action::Relayed(_) if roll.aids.is_none() => self.calling.note_roll(roll),
            Action::Relayed(_) => self.calling.begin(),
            Action::Aided { offer, .. } => {
                self.calling.begin();
                self.calling.roller = offer.roller.as_ref().map(|roller| roller.id.clone());
            }
            Action::Marked { .. } => {}
            _ => return,
        }
        // At a table others may still roll. On a sheet, what is done is done.
        if roll.outcome.passes() && roll.aids.is_none() && self.place.table().is_none() {
            self.calling.something_else();
        }
    }

    /// What a tap on an Atomic skill of a player's own sheet would roll.
    pub fn request(&self, play_log: &PlayLog, actor: &Actor, skill: Skill) -> RollRequest {
        let ready = play_log.ready_with(actor, &self.calling, skill);
        let Ok(check) = ready.check.clone() else { return ready.into() };
        match self.purpose {
            Purpose::Check => ready.into(),
            Purpose::Aid { target } => {
                let target = actor
                    .sheet
                    .atomic()
                    .and_then(|sheet| sheet.target(TargetChoice::Number(target)));
                let check = Check { target, ..check };
                let chance = check.chance().unwrap_or(Chance::NEVER);
                let (helper, called) = (ready.actor, ready.called);
                RollRequest::Aid(Box::new(AidOffer {
                    helper,
                    roller: None,
                    called,
                    check,
                    chance,
                    effect: Effect::None,
                }))
            }
            Purpose::RollOff { against } => {
                let against = Opposition { bonus: against, ..Opposition::default() };
                let contest = Contest::new(actor, check, &against, &[]);
                contest
                    .map_or_else(|| ready.into(), |contest| RollRequest::RollOff(Box::new(contest)))
            }
        }
    }
}
