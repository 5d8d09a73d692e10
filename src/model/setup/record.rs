//! The set-up of one place, and what a roll does to it.

use super::{ArcadeSetup, RollButton};
use crate::{
    play::{Attack, CurrentCall, Modifiers, Place, RequestKind, Roll, RollRequest},
    rules::{
        atomic,
        atomic::{Skill, TargetChoice, plan::Goal},
        game::{Call, Game, Settings},
        health::Cost,
        id::{CallId, RollId},
        names::is_default,
    },
};
use serde::Serialize;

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

/// What a player's next Atomic skill roll is for.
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

/// The modifiers that a roll took out of the set-up, which striking it out puts back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TakenModifiers {
    pub roll: RollId,
    pub modifiers: Modifiers,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub place: Place,
    /// On a sheet, its modifiers are for the next d20 of any kind.
    pub call: CurrentCall,
    #[serde(skip_serializing_if = "is_default")]
    pub purpose: Purpose,
    /// The Defense that a player has typed for an Atomic attack.
    #[serde(skip_serializing_if = "is_default")]
    pub defense: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub arcade: ArcadeSetup,
    /// On a sheet, only its move counts.
    #[serde(skip_serializing_if = "is_default")]
    pub attack: Attack,
    /// At a table, damage and healing wait for the GM's Apply.
    #[serde(skip_serializing_if = "is_default")]
    pub confirms_damage: bool,
    /// The tags that were given here, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub notice: PassiveCheck,
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Goal,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<TakenModifiers>,
    /// Rolling asks what a real die showed.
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
            call: CurrentCall::new(series, Call::new(settings)),
            purpose: Purpose::Check,
            defense: None,
            arcade: ArcadeSetup::default(),
            attack: Attack::default(),
            notice: PassiveCheck::default(),
            goal: Goal::default(),
            taken: None,
            real_die: false,
            confirms_damage: false,
            tags: Vec::new(),
            shared: None,
        }
    }

    /// Rolls against `choice` from now on. A helper stays one, for a friend who faces that number.
    pub fn choose_target(&mut self, choice: TargetChoice, sheet: &atomic::Sheet) {
        self.call.ask_atomic(|call| call.target = choice);
        self.purpose = match (self.purpose, sheet.target(choice)) {
            (Purpose::Aid { .. }, Some(target)) => Purpose::Aid { target: target.number },
            _ => Purpose::Check,
        };
    }

    /// What an Atomic skill is rolled against. `None` in a roll-off.
    pub fn chosen_target(&self, sheet: &atomic::Sheet) -> Option<TargetChoice> {
        let own = self.call.check.call.atomic()?.target;
        match self.purpose {
            Purpose::Check => Some(own),
            Purpose::Aid { target } if sheet.target(own).is_some_and(|it| it.number == target) => {
                Some(own)
            }
            Purpose::Aid { target } => Some(TargetChoice::Number(target)),
            Purpose::RollOff { .. } => None,
        }
    }

    /// The defence that a player has typed for their attacks.
    pub fn typed_defence(&self, game: Game) -> Option<i32> {
        match game {
            Game::Atomic => self.defense,
            Game::Arcade => self.arcade.defence,
        }
    }

    pub fn type_defence(&mut self, game: Game, defence: Option<i32>) {
        match game {
            Game::Atomic => self.defense = defence,
            Game::Arcade => self.arcade.defence = defence,
        }
    }

    /// Does what a tap on `button` does before its dice are thrown. Its request has allowed for this.
    pub fn before_roll(&mut self, button: &RollButton, request: &RollRequest) {
        match button {
            RollButton::Skill(skill) if request.table_call.is_none() => self.call.choose(*skill),
            RollButton::Row(subject) => self.arcade.subject = subject.clone(),
            RollButton::Answer | RollButton::Aid => self.call.leave_if_closed(),
            RollButton::Skill(_)
            | RollButton::Move
            | RollButton::TableCall
            | RollButton::Attack
            | RollButton::Other => {}
        }
    }

    /// Takes out what `roll` has used. Anything else stays for the roll that it is meant for.
    pub fn after_roll(&mut self, button: &RollButton, request: &RollRequest, roll: &Roll) {
        let before = self.next_rolls_modifiers().clone();
        match button {
            RollButton::Skill(_) => {
                self.use_own_modifiers(request);
                self.purpose = Purpose::Check;
                if roll.outcome().passes() && roll.answers() == Some(&self.call.check.id) {
                    self.call.start_new_check();
                }
            }
            RollButton::Row(subject) => {
                self.use_own_modifiers(request);
                self.arcade.clear_row(subject);
            }
            RollButton::Move | RollButton::TableCall => self.use_own_modifiers(request),
            RollButton::Answer => self.call.note_answer(&self.call.check.modifiers.clone()),
            RollButton::Attack => {
                if request.check().is_some() {
                    self.attack.modifiers = Modifiers::default();
                }
            }
            RollButton::Aid | RollButton::Other => {}
        }
        // The usual move follows a Power that is now spent, and healing.
        if matches!(roll.cost, Some(Cost::Power(_)))
            || matches!(request.kind, RequestKind::Healing { .. })
        {
            self.attack.chosen = None;
        }
        let modifiers = before.except(self.next_rolls_modifiers());
        if modifiers != Modifiers::default() {
            self.taken = Some(TakenModifiers { roll: roll.id.clone(), modifiers });
        }
    }

    pub fn after_strike(&mut self, roll: &RollId) {
        if let Some(taken) = self.taken.clone().filter(|taken| taken.roll == *roll) {
            self.next_rolls_modifiers().add(&taken.modifiers);
        }
    }

    pub fn after_restore(&mut self, roll: &RollId) {
        if let Some(taken) = self.taken.clone().filter(|taken| taken.roll == *roll) {
            let modifiers = self.next_rolls_modifiers();
            *modifiers = modifiers.except(&taken.modifiers);
        }
    }

    /// The modifiers that last for one roll. Those of a GM's call serve all who answer it.
    fn next_rolls_modifiers(&mut self) -> &mut Modifiers {
        match self.place {
            Place::Sheet(_) => &mut self.call.check.modifiers,
            Place::Table(_) => &mut self.attack.modifiers,
        }
    }

    /// Clears those of a sheet's modifiers that `request` has among its terms.
    fn use_own_modifiers(&mut self, request: &RollRequest) {
        let modifiers = &mut self.call.check.modifiers;
        match &request.kind {
            RequestKind::Check { aid: None, .. } => *modifiers = Modifiers::default(),
            RequestKind::Healing { .. } | RequestKind::Dice { .. } => {}
            // Aid that the player was told of waits for a check that has no other helper.
            _ => *modifiers = Modifiers { aid: modifiers.aid, ..Modifiers::default() },
        }
    }
}
