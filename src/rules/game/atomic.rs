//! Atomic's implementation of [`GameRules`].

use super::{
    Call, DefenceKind, Game, GameRules, Move, MoveEntry, MoveRoll, Reach, Settings, TriedSkill,
};
use crate::rules::{
    atomic::{
        Archetype, BasicAttacks, PlayState, PowerEffect, Rest, Sheet, Stat, aid,
        modifier::Modifier, roll_off::RollOff,
    },
    breakdown::Term,
    check::{Check, HIGHEST_TARGET, Target},
    fact::Facts,
    health::{Cost, HealthStatus, Pool},
    id::{ById, Listed},
    label::Label,
    names::Named,
    problem::Problem,
};
use std::cmp::Reverse;

impl GameRules for Sheet {
    fn game(&self) -> Game {
        Game::Atomic
    }

    fn settings(&self) -> Settings {
        Settings::Atomic(self.settings.clone())
    }

    fn adopt(&mut self, settings: &Settings) {
        if let Settings::Atomic(settings) = settings {
            self.settings.clone_from(settings);
        }
    }

    fn summary(&self) -> String {
        Sheet::summary(self)
    }

    fn problems(&self) -> Vec<Problem> {
        Sheet::problems(self)
    }

    fn describe_build(&self, facts: &mut Facts) {
        self.describe(facts);
    }

    fn describe_overview(&self, facts: &mut Facts) {
        Sheet::describe_overview(self, facts);
    }

    fn check(&self, call: &Call) -> Option<Check> {
        Some(Sheet::check(self, call.atomic()?))
    }

    fn modifier_term(&self, modifier: Modifier) -> Option<Term> {
        Some(Term::new(Label::Modifier(modifier), modifier.value(self.tier())))
    }

    fn helper_tier(&self) -> Option<i32> {
        Some(self.tier())
    }

    fn aid_term(&self, tier: i32, passed: bool) -> Option<Term> {
        Some(aid::term(self, tier, passed))
    }

    fn roll_off(&self, bonuses: [i32; 2]) -> Option<RollOff> {
        Some(RollOff::new(bonuses, &self.settings))
    }

    fn tried_skills(&self, call: &Call) -> Vec<TriedSkill> {
        let Call::Atomic(call) = call else { return Vec::new() };
        call.skills()
            .into_iter()
            .map(|skill| TriedSkill { skill, points: self.points[skill] })
            .collect()
    }

    fn has_trained_since(&self, tried: &TriedSkill) -> bool {
        self.points[tried.skill] > tried.points
    }

    fn reaction(&self) -> Option<Check> {
        Some(Sheet::reaction(self))
    }

    fn moves(&self) -> Vec<(Move, Label)> {
        let mut kinds = BasicAttacks::KINDS;
        kinds.sort_by_cached_key(|kind| Reverse(self.stat(kind.attack()).total()));
        let mut moves =
            kinds.map(|kind| (Move::BasicAttack(kind), self.basic_attacks.label(kind))).to_vec();
        for power in self.powers.iter().filter(|power| power.does != PowerEffect::Other) {
            moves.push((Move::Power(power.id.clone()), power.title().into()));
        }
        moves
    }

    fn move_entries(&self) -> Vec<MoveEntry> {
        let mut entries = Vec::new();
        for (id, name) in self.moves() {
            if let Move::BasicAttack(kind) = id {
                let text =
                    format!("Against {}, at range {}.", kind.defense().name(), self.basic_range());
                entries.push(MoveEntry { id, name: name.to_string(), text, cost: None });
            }
        }
        for power in &self.powers {
            let id = Move::Power(power.id.clone());
            entries.push(MoveEntry {
                id,
                name: power.title(),
                text: power.text_in_battle(),
                cost: power.cost(),
            });
        }
        entries
    }

    fn skill_attacks(&self) -> Vec<(Move, Label)> {
        Vec::new()
    }

    fn move_roll(&self, chosen: &Move) -> Option<MoveRoll> {
        match chosen {
            Move::BasicAttack(kind) => Some(MoveRoll::Attack {
                check: self.attack(self.basic_attacks.label(*kind), *kind, None),
                against: DefenceKind::Atomic(*kind),
                damage: Some(self.dice_plus_stat(self.basic_dice(), kind.damage())),
                on_hit: None,
                cost: None,
                reach: Reach::AnyNumber,
            }),
            Move::Power(id) => {
                let power = self.powers.by_id(id)?;
                let what = Label::Text(power.title());
                let cost = power.cost();
                match power.does {
                    PowerEffect::Attack => Some(MoveRoll::Attack {
                        check: self.attack(what, power.kind, None),
                        against: DefenceKind::Atomic(power.kind),
                        damage: self.dice_of(power),
                        on_hit: power.on_hit.clone(),
                        cost,
                        reach: power.reach(),
                    }),
                    PowerEffect::Healing => Some(MoveRoll::Healing {
                        what,
                        dice: self.dice_of(power)?,
                        cost,
                        reach: power.reach(),
                    }),
                    PowerEffect::Other => None,
                }
            }
            Move::Weapon { .. } | Move::Skill(_) | Move::NoSkill => None,
        }
    }

    fn defence(&self, kind: &DefenceKind) -> Option<Target> {
        let DefenceKind::Atomic(archetype) = kind else { return None };
        Some(kind.target(self.stat(archetype.defense()).total().clamp(0, HIGHEST_TARGET)))
    }

    fn defences(&self) -> Vec<Target> {
        Archetype::ALL.iter().filter_map(|&kind| self.defence(&DefenceKind::Atomic(kind))).collect()
    }

    fn begin_battle(&mut self) {
        self.recharge(Rest::BattleEnds);
    }

    fn end_battle(&mut self) {
        self.rest(Rest::BattleEnds);
    }

    fn health(&self) -> Option<Pool> {
        Some(self.hit_points())
    }

    fn health_name(&self) -> &'static str {
        "Hit Points"
    }

    fn mana(&self) -> Option<Pool> {
        None
    }

    fn health_status(&self) -> HealthStatus {
        Sheet::health_status(self)
    }

    fn death_limit(&self) -> Option<i32> {
        Some(self.stat(Stat::DeathLimit).total())
    }

    fn hurt(&mut self, amount: i32) {
        Sheet::hurt(self, amount);
    }

    fn heal(&mut self, amount: i32) {
        Sheet::heal(self, amount);
    }

    fn shift_health(&mut self, by: i32) {
        self.shift_hit_points(by);
    }

    fn can_pay(&self, cost: &Cost) -> bool {
        let Cost::Power(id) = cost else { return true };
        self.powers.by_id(id).is_none_or(|power| !self.is_spent(power))
    }

    fn pay(&mut self, cost: &Cost) {
        if let Cost::Power(id) = cost {
            self.spend(id);
        }
    }

    fn repay(&mut self, cost: &Cost) {
        if let Cost::Power(id) = cost {
            self.play.spent.remove(id);
        }
    }

    fn condition_names(&self) -> Vec<&'static str> {
        self.play.conditions.iter().map(|condition| condition.name()).collect()
    }

    fn tags(&self) -> &[String] {
        &self.play.tags
    }

    fn tags_mut(&mut self) -> &mut Vec<String> {
        &mut self.play.tags
    }

    fn describe_resources(&self, facts: &mut Facts) {
        self.describe_play(facts);
    }

    fn clear_play(&mut self) {
        self.play = PlayState::default();
    }
}
