//! The devices of one simulated group, and the random choices of those who use them.

use super::{actions, actions::Action, decisions, delivery, rolling, secrets, turns::TurnCount};
use crate::support::{
    device,
    network::{GM, Network},
    scene::Scene,
};
use skillwright::{
    model::Character,
    play::{Actor, Roll},
    rules::{
        atomic,
        dice::Dice,
        game::{Game, Sheet},
        id::{ById, RollId},
        names::Named,
    },
};
use std::sync::Arc;

const PLAYERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    ByLinks,
    Live,
}

#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    pub game: Game,
    pub mode: Mode,
    pub seed: u64,
    /// The same evening, but for its hidden numbers and the dice of its secret rolls.
    pub has_other_secrets: bool,
}

pub struct World {
    pub scenario: Scenario,
    pub network: Network,
    pub turns: TurnCount,
    /// What each roll that a player sent showed on its button.
    pub sent: Vec<rolling::SentRequest>,
    /// Rolls that were still unacknowledged when their invitation was forgotten. They may have arrived.
    pub abandoned: Vec<RollId>,
    actions: Vec<Action>,
    /// The name of each action so far.
    history: Vec<&'static str>,
    random: u64,
}

impl World {
    pub fn new(scenario: Scenario) -> Self {
        device::set_ticks(first_tick(scenario.seed, 0));
        let mut gm = Scene::demo(scenario.game);
        secrets::set_npc_numbers(&mut gm, i32::from(scenario.has_other_secrets));
        // That may have used more random numbers in one evening than in the other.
        device::set_ticks(first_tick(scenario.seed, 0) + TICKS_PER_ACTION / 2);
        let table = gm.table();
        let heroes = table.premade_heroes();
        let players = heroes
            .iter()
            .rev()
            .take(PLAYERS)
            .map(|hero| with_costly_moves(table.invite().hero(hero)));
        let network = match scenario.mode {
            Mode::Live => {
                let mut network = Network::inviting(gm, players.collect(), scenario.seed);
                network.admit_all();
                network.unreliability = 10;
                network
            }
            Mode::ByLinks => Network::of(
                [gm].into_iter().chain(players.map(Scene::playing)).collect(),
                scenario.seed,
            ),
        };
        let actions = actions::offered(scenario.game, scenario.mode);
        Self {
            scenario,
            network,
            turns: TurnCount::default(),
            sent: Vec::new(),
            abandoned: Vec::new(),
            actions,
            history: Vec::new(),
            random: 0,
        }
    }

    /// Someone taps, messages travel, and the properties are checked. Gives the action's name if
    /// the screens offered it, and it was not refused.
    pub fn take_an_action(&mut self) -> Option<&'static str> {
        // Each action starts from its own seed and time, whatever the earlier ones used up.
        self.random = first_tick(self.scenario.seed, self.history.len() as u64 + 1);
        device::set_ticks(self.random);
        let action = self.choose_action();
        self.history.push(action.name);

        let (decided, modifiers, turn) =
            (decisions::of(self), rolling::unused_modifiers(self), TurnCount::observe(self));
        let is_taken = (action.take)(self).is_some();
        if !action.may_reopen {
            decisions::check_kept(self, &decided);
        }
        if !action.may_use_modifiers {
            rolling::check_modifiers_kept(self, &modifiers);
        }
        self.turns.check_change(turn, TurnCount::observe(self));

        if self.scenario.mode == Mode::Live {
            device::set_ticks(
                first_tick(self.scenario.seed, self.history.len() as u64) + TICKS_PER_ACTION / 2,
            );
            let (decided, turn) = (decisions::of(self), TurnCount::observe(self));
            self.network.step();
            decisions::check_kept(self, &decided);
            let after = TurnCount::observe(self);
            self.turns.note_ends_by_players(turn.as_ref(), after.as_ref());
            self.turns.check_change(turn, after);
            delivery::check_acknowledged_rolls(self);
        }
        is_taken.then_some(action.name)
    }

    fn choose_action(&mut self) -> Action {
        let mut ticket = self.below(self.actions.iter().map(|action| action.weight).sum());
        for action in &self.actions {
            if ticket < action.weight {
                return *action;
            }
            ticket -= action.weight;
        }
        unreachable!("the ticket is below the sum of the weights")
    }

    /// A random number from 0 up to `limit`, by SplitMix64.
    pub fn below(&mut self, limit: usize) -> usize {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.random ^ (self.random >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % limit.max(1) as u64) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len())).cloned()
    }

    pub fn face(&mut self) -> i32 {
        1 + self.below(20) as i32
    }

    /// The index of one of the players' devices.
    pub fn any_player(&mut self) -> usize {
        GM + 1 + self.below(PLAYERS)
    }

    /// The index of a device, and half of the time the GM's.
    pub fn any_device(&mut self) -> usize {
        if self.one_in(2) { GM } else { self.any_player() }
    }

    pub fn tab(&mut self, device: usize) -> &mut Scene {
        &mut self.network.tabs[device]
    }

    pub fn gm(&mut self) -> &mut Scene {
        self.tab(GM)
    }

    pub fn any_hero(&mut self) -> Option<Actor> {
        let party = self.gm().party();
        self.pick(&party)
    }

    /// One of the few latest rolls on a device.
    pub fn recent_roll(&mut self, device: usize) -> Option<Arc<Roll>> {
        let mut rolls = self.tab(device).rolls();
        rolls.truncate(6);
        self.pick(&rolls)
    }
}

/// Says how a failure came about.
impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let latest = &self.history[self.history.len().saturating_sub(25)..];
            eprintln!("{:?}, at action {}, after {latest:#?}", self.scenario, self.history.len());
        }
    }
}

const TICKS_PER_ACTION: u64 = 10_000;

fn first_tick(seed: u64, action: u64) -> u64 {
    (seed * 1_000 + action) * TICKS_PER_ACTION
}

/// `hero` with something to pay for: a healing Power in Atomic, and in Arcade mana for two spells.
fn with_costly_moves(mut hero: Character) -> Character {
    match &mut hero.sheet {
        Sheet::Atomic(sheet) => {
            sheet.powers.add(atomic::Power {
                does: atomic::PowerEffect::Healing,
                dice: Some(Dice::of(2, 6)),
                recharge: atomic::Recharge::ALL[1],
                ..atomic::Power::new("Mend", atomic::Archetype::Mystic)
            });
        }
        Sheet::Arcade(sheet) => {
            sheet.mana = Some(7);
            sheet.weapons[0].mana = 3;
        }
    }
    hero
}
