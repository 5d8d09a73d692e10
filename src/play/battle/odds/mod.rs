//! The party's odds of winning a battle, estimated by playing it many times with seeded dice.

mod fight;
mod stats;

pub use stats::{BattlePlan, NoBattleOdds, TurnOrder};

use fight::Fight;

/// This many give a chance to within [`MARGIN`], 19 times in 20.
pub const FIGHTS: u32 = 2_000;
/// In percentage points.
pub const MARGIN: f64 = 2.2;
/// A fight that lasts longer counts as not won.
pub const MOST_ROUNDS: u32 = 50;

/// The same fighters always get the same estimate.
const SEED: u64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct BattleOdds {
    /// From 0 to 1, as are the others.
    pub win: f64,
    /// That a hero who is standing now falls at some point.
    pub someone_falls: f64,
    /// On average.
    pub rounds: f64,
    /// Each hero's name, and the share of their health that they end with on average.
    pub health_left: Vec<(String, f64)>,
}

/// An estimate in the making. A page plays a few fights at a time, so that it stays responsive.
pub struct Estimate {
    plan: BattlePlan,
    dice: fastrand::Rng,
    pub fights: u32,
    wins: u32,
    with_a_fall: u32,
    rounds: u32,
    health_left: Vec<f64>,
}

impl Estimate {
    pub fn new(plan: BattlePlan) -> Self {
        let (dice, health_left) = (fastrand::Rng::with_seed(SEED), vec![0.0; plan.heroes.len()]);
        Self { plan, dice, fights: 0, wins: 0, with_a_fall: 0, rounds: 0, health_left }
    }

    pub fn play(&mut self, fights: u32) {
        let mut source = || self.dice.u32(..);
        let mut fight = Fight::new(&self.plan, &mut source);
        for _ in 0..fights {
            let ending = fight.play();
            self.wins += u32::from(ending.is_won);
            self.with_a_fall += u32::from(ending.has_a_hero_fallen);
            self.rounds += ending.rounds;
            for (sum, health) in self.health_left.iter_mut().zip(fight.health()) {
                *sum += f64::from(health.now.max(0)) / f64::from(health.max.max(1));
            }
        }
        self.fights += fights;
    }

    pub fn odds(&self) -> BattleOdds {
        let average = |sum: f64| sum / f64::from(self.fights.max(1));
        let left = self.health_left.iter().map(|sum| average(*sum));
        BattleOdds {
            win: average(self.wins.into()),
            someone_falls: average(self.with_a_fall.into()),
            rounds: average(self.rounds.into()),
            health_left: self.plan.heroes.iter().cloned().zip(left).collect(),
        }
    }
}
