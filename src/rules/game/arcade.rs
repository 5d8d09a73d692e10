//! Arcade's implementation of [`GameRules`].

use super::{Call, DefenceKind, Game, GameRules, Move, MoveEntry, MoveRoll, Settings, TriedSkill};
use crate::rules::{
    arcade::{Defence, PlayState, Sheet},
    atomic::{modifier::Modifier, roll_off::RollOff},
    breakdown::Term,
    check::{Check, Target},
    fact::Facts,
    health::{Cost, HealthStatus, Pool},
    id::{ById, Listed},
    label::{Label, Word},
    problem::Problem,
};

impl GameRules for Sheet {
    fn game(&self) -> Game {
        Game::Arcade
    }

    fn settings(&self) -> Settings {
        Settings::Arcade(self.settings.clone())
    }

    fn adopt(&mut self, settings: &Settings) {
        if let Settings::Arcade(settings) = settings {
            Sheet::adopt(self, settings.clone());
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
        Some(Sheet::check(self, call.arcade()?))
    }

    fn modifier_term(&self, _: Modifier) -> Option<Term> {
        None
    }

    fn helper_tier(&self) -> Option<i32> {
        None
    }

    fn aid_term(&self, _: i32, _: bool) -> Option<Term> {
        None
    }

    fn roll_off(&self, _: [i32; 2]) -> Option<RollOff> {
        None
    }

    fn tried_skills(&self, _: &Call) -> Vec<TriedSkill> {
        Vec::new()
    }

    fn has_trained_since(&self, _: &TriedSkill) -> bool {
        false
    }

    fn reaction(&self) -> Option<Check> {
        None
    }

    fn moves(&self) -> Vec<(Move, Label)> {
        let mut moves = Vec::new();
        for weapon in &self.weapons {
            for &grip in weapon.grips() {
                moves.push((Move::Weapon { weapon: weapon.id.clone(), grip }, weapon.label(grip)));
            }
        }
        // Someone with no weapon fights with a skill, best of all one that has damage dice.
        if moves.is_empty() {
            let best = self.skills.iter().max_by_key(|skill| (skill.damage.is_some(), skill.bonus));
            moves.push(match best {
                Some(skill) => (Move::Skill(skill.id.clone()), skill.title().into()),
                None => (Move::NoSkill, Word::NoSkill.into()),
            });
        }
        moves
    }

    fn move_entries(&self) -> Vec<MoveEntry> {
        let entry = |(id, name): (Move, Label)| {
            let roll = self.move_roll(&id)?;
            let text = match &roll {
                MoveRoll::Attack { against: DefenceKind::Arcade(wanted), .. } => {
                    let own = self.defence_against(wanted.as_ref());
                    own.map_or("Against their first defence.".to_owned(), |it| {
                        format!("Against {}.", it.name)
                    })
                }
                _ => String::new(),
            };
            Some(MoveEntry { id, name: name.to_string(), text, cost: roll.cost().cloned() })
        };
        self.moves().into_iter().filter_map(entry).collect()
    }

    fn skill_attacks(&self) -> Vec<(Move, Label)> {
        let with_skill =
            self.skills.iter().map(|it| (Move::Skill(it.id.clone()), it.title().into()));
        with_skill.chain([(Move::NoSkill, Word::NoSkill.into())]).collect()
    }

    fn move_roll(&self, chosen: &Move) -> Option<MoveRoll> {
        let skill = match chosen {
            Move::Weapon { weapon, grip } => {
                return Some(self.weapon_move(self.weapons.by_id(weapon)?, *grip));
            }
            Move::Skill(id) => Some(self.skills.by_id(id)?),
            Move::NoSkill => None,
            Move::BasicAttack(_) | Move::Power(_) => return None,
        };
        Some(self.skill_move(skill, self.usual_call(skill)))
    }

    fn defence(&self, kind: &DefenceKind) -> Option<Target> {
        let DefenceKind::Arcade(wanted) = kind else { return None };
        self.defence_against(wanted.as_ref())?.target()
    }

    fn defences(&self) -> Vec<Target> {
        self.defences.iter().filter_map(Defence::target).collect()
    }

    fn begin_battle(&mut self) {}

    /// Nothing in the published draft lasts for just one battle.
    fn end_battle(&mut self) {}

    fn health(&self) -> Option<Pool> {
        Sheet::health(self)
    }

    fn health_name(&self) -> &'static str {
        "Health"
    }

    fn mana(&self) -> Option<Pool> {
        Sheet::mana(self)
    }

    fn health_status(&self) -> HealthStatus {
        Sheet::health_status(self)
    }

    fn death_limit(&self) -> Option<i32> {
        None
    }

    fn hurt(&mut self, amount: i32) {
        Sheet::hurt(self, amount);
    }

    fn heal(&mut self, amount: i32) {
        Sheet::heal(self, amount);
    }

    fn shift_health(&mut self, by: i32) {
        Sheet::shift_health(self, by);
    }

    fn can_pay(&self, cost: &Cost) -> bool {
        let Cost::Mana(cost) = cost else { return true };
        Sheet::mana(self).map_or(0, |mana| mana.now) >= *cost
    }

    fn pay(&mut self, cost: &Cost) {
        if let Cost::Mana(cost) = cost {
            self.spend_mana(*cost);
        }
    }

    fn repay(&mut self, cost: &Cost) {
        if let Cost::Mana(cost) = cost {
            self.regain_mana(*cost);
        }
    }

    fn condition_names(&self) -> Vec<&'static str> {
        Vec::new()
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
