//! One simulated fight. Each fighter heals a fallen ally if they can, and else uses their best attack
//! on the foe that it would fell soonest.

use super::{
    MOST_ROUNDS,
    stats::{Action, Attack, BattlePlan, Price},
};
use crate::rules::{
    check::Outcome,
    dice::{self, D20, Source},
    game::Reach,
    health::{POOL_LIMIT, Pool},
};
use std::{cmp::Reverse, ops::Range};

pub struct Ending {
    pub is_won: bool,
    pub has_a_hero_fallen: bool,
    pub rounds: u32,
}

#[derive(Clone)]
struct State {
    health: Pool,
    mana: i32,
    /// The numbers of the Powers that have been used.
    spent: Vec<usize>,
}

/// It is played again and again, so that its lists are made only once.
pub struct Fight<'a> {
    plan: &'a BattlePlan,
    dice: &'a mut dyn Source,
    fighters: Vec<State>,
    /// How many of the party, and of the foes.
    standing: [usize; 2],
    has_a_hero_fallen: bool,
    /// Each row by its index, after what it is sorted by.
    order: Vec<(bool, Reverse<i32>, usize)>,
    targets: Vec<usize>,
}

/// A move that does not say how many it takes is used on one.
fn most_targets(action: &Action) -> usize {
    if let Reach::AtMost(most) = action.reach { most as usize } else { 1 }
}

impl<'a> Fight<'a> {
    pub fn new(plan: &'a BattlePlan, dice: &'a mut dyn Source) -> Self {
        let fighters = plan.fighters.iter().map(|it| State {
            health: it.health,
            mana: it.mana,
            spent: Vec::new(),
        });
        let fighters = fighters.collect();
        Self {
            plan,
            dice,
            fighters,
            standing: [0; 2],
            has_a_hero_fallen: false,
            order: Vec::new(),
            targets: Vec::new(),
        }
    }

    /// As the last fight left it, with the heroes first.
    pub fn health(&self) -> impl Iterator<Item = Pool> {
        self.fighters.iter().map(|fighter| fighter.health)
    }

    pub fn play(&mut self) -> Ending {
        self.set_up();
        let plan = self.plan;
        for round in 1..=MOST_ROUNDS {
            for place in 0..self.order.len() {
                for &fighter in &plan.rows[self.order[place].2].fighters {
                    if !self.is_up(fighter) || (round == 1 && plan.acted.contains(&fighter)) {
                        continue;
                    }
                    if !self.heal_the_fallen(fighter) {
                        self.attack(fighter);
                    }
                    if self.standing[0] == 0 || self.standing[1] == 0 {
                        return self.ending(round);
                    }
                }
            }
        }
        self.ending(MOST_ROUNDS)
    }

    fn set_up(&mut self) {
        (self.standing, self.has_a_hero_fallen) = ([0; 2], false);
        for (index, start) in self.plan.fighters.iter().enumerate() {
            let state = &mut self.fighters[index];
            (state.health, state.mana) = (start.health, start.mana);
            state.spent.clear();
            self.standing[self.side(index)] += usize::from(self.is_up(index));
        }
        self.order.clear();
        for (index, row) in self.plan.rows.iter().enumerate() {
            let reaction =
                row.reaction.map_or(0, |bonus| dice::roll(self.dice, *D20.end()) + bonus);
            self.order.push((row.is_ambushed, Reverse(reaction), index));
        }
        self.order.sort_unstable();
    }

    fn ending(&self, rounds: u32) -> Ending {
        Ending { is_won: self.standing[1] == 0, has_a_hero_fallen: self.has_a_hero_fallen, rounds }
    }

    fn side(&self, fighter: usize) -> usize {
        usize::from(fighter >= self.plan.heroes.len())
    }

    fn is_up(&self, fighter: usize) -> bool {
        self.fighters[fighter].health.now > 0
    }

    fn can_pay(&self, fighter: usize, action: &Action) -> bool {
        match action.price {
            Price::Free => true,
            Price::OneUse(number) => !self.fighters[fighter].spent.contains(&number),
            Price::Mana(mana) => self.fighters[fighter].mana >= mana,
        }
    }

    fn pay(&mut self, fighter: usize, action: &Action) {
        match action.price {
            Price::Free => {}
            Price::OneUse(number) => self.fighters[fighter].spent.push(number),
            Price::Mana(mana) => self.fighters[fighter].mana -= mana,
        }
    }

    fn roll(&mut self, action: &Action, outcome: Outcome) -> i32 {
        action.dice.total(outcome, &mut |sides| dice::roll(self.dice, sides))
    }

    fn set_health(&mut self, fighter: usize, left: Option<i32>) {
        let (side, was_up) = (self.side(fighter), self.is_up(fighter));
        let health = &mut self.fighters[fighter].health;
        *health = Pool::new(left, health.max);
        match (was_up, self.is_up(fighter)) {
            (true, false) => {
                self.standing[side] -= 1;
                self.has_a_hero_fallen |= side == 0;
            }
            (false, true) => self.standing[side] += 1,
            _ => {}
        }
    }

    /// Says whether that has taken their turn.
    fn heal_the_fallen(&mut self, healer: usize) -> bool {
        let plan = self.plan;
        let (allies, _) = plan.sides_of(healer);
        if self.standing[self.side(healer)] == allies.len() {
            return false;
        }
        let heals = &plan.kinds[plan.fighters[healer].kind].heals;
        let can_use = |it: &&Action| it.reach != Reach::OnlyItsUser && self.can_pay(healer, it);
        let Some(heal) = heals.iter().find(can_use) else { return false };
        self.targets.clear();
        for ally in allies {
            let now = self.fighters[ally].health.now;
            if now <= 0 && plan.fighters[ally].death_limit.is_none_or(|limit| now >= limit) {
                self.targets.push(ally);
            }
        }
        self.targets.truncate(most_targets(heal));
        if self.targets.is_empty() {
            return false;
        }
        self.pay(healer, heal);
        let amount = self.roll(heal, Outcome::Total);
        for index in 0..self.targets.len() {
            let ally = self.targets[index];
            self.set_health(ally, self.fighters[ally].health.more(amount));
        }
        true
    }

    /// Of the `foes` who stand and are not among the targets yet, the one of whose health `attack`
    /// takes the greatest share on average, with how much that is.
    fn soonest_felled(&self, attack: &Attack, foes: Range<usize>) -> Option<(usize, f64)> {
        let mut best: Option<(usize, f64)> = None;
        let mut best_health = 1.0;
        for foe in foes {
            let health = f64::from(self.fighters[foe].health.now);
            if health > 0.0
                && let Some(matchup) = &attack.against[self.plan.fighters[foe].kind]
            {
                let taken = matchup.chance
                    * if health < attack.action.average { health } else { attack.action.average };
                let is_better = best.is_none_or(|(_, most)| taken * best_health > most * health);
                if is_better && !self.targets.contains(&foe) {
                    (best, best_health) = (Some((foe, taken)), health);
                }
            }
        }
        best
    }

    /// The one that takes the most health on average, with its first target.
    fn best_attack(&self, attacker: usize) -> Option<(&'a Attack, usize)> {
        let (plan, standing) = (self.plan, self.standing[1 - self.side(attacker)]);
        let (mut best, mut most) = (None, -1.0);
        for attack in &plan.kinds[plan.fighters[attacker].kind].attacks {
            let targets = most_targets(&attack.action).min(standing) as f64;
            // No attack takes more than its average, which spares most of the search.
            if attack.action.average * targets > most
                && self.can_pay(attacker, &attack.action)
                && let Some((foe, taken)) = self.soonest_felled(attack, plan.sides_of(attacker).1)
                && taken * targets > most
            {
                (best, most) = (Some((attack, foe)), taken * targets);
            }
        }
        best
    }

    /// One d20 and one roll of the damage serve for all its targets, as in a real battle.
    fn attack(&mut self, attacker: usize) {
        self.targets.clear();
        let Some((attack, first)) = self.best_attack(attacker) else { return };
        self.targets.push(first);
        while self.targets.len() < most_targets(&attack.action)
            && let Some((next, _)) = self.soonest_felled(attack, self.plan.sides_of(attacker).1)
        {
            self.targets.push(next);
        }
        self.pay(attacker, &attack.action);
        let face = dice::roll(self.dice, *D20.end());
        let mut damage = None;
        for index in 0..self.targets.len() {
            let foe = self.targets[index];
            let Some(matchup) = &attack.against[self.plan.fighters[foe].kind] else { continue };
            let outcome = matchup.outcomes[face as usize - 1];
            if outcome.passes() {
                let amount = *damage.get_or_insert_with(|| self.roll(&attack.action, outcome));
                self.set_health(foe, self.fighters[foe].health.less(amount, -POOL_LIMIT));
            }
        }
    }
}
