//! The running battle, as its parts on the GM's screen share it.

use crate::{
    model::setup::RollButton,
    play::{Actor, Attack, Battle, RollRequest, Turn},
    rules::{
        game::{Move, MoveRoll, Reach},
        id::CharacterId,
    },
    ui::{character::Aiming, prelude::*, roller::DiceRoller, table::open::OpenTable},
};

#[derive(Clone, Copy)]
pub struct Fight {
    pub battle: Memo<Battle>,
    pub fighters: Memo<Vec<Actor>>,
    pub turn: Memo<Option<Turn>>,
    /// Those whose turn it is.
    pub acting: Memo<Vec<Actor>>,
    pub attack: Memo<Attack>,
    /// Those whose move a tap on a target rolls: all who are acting, or one whom the GM has chosen.
    pub attackers: Memo<Vec<Actor>>,
    pub chosen: Memo<Option<Move>>,
    next_roll: Memo<Option<NextRoll>>,
    pub aiming: Aiming,
    /// Every fighter is a target, and not just the side that the move is meant for.
    pub aims_at_anyone: RwSignal<bool>,
    /// The fighter whose sheet is open.
    pub inspected: RwSignal<Option<CharacterId>>,
}

/// How the battle stands. It is worked out in one go, so that a tap wakes each row only once.
#[derive(Clone, PartialEq)]
struct BattleState {
    battle: Battle,
    fighters: Vec<Actor>,
    turn: Option<Turn>,
    acting: Vec<Actor>,
    attack: Attack,
    attackers: Vec<Actor>,
    chosen: Option<Move>,
}

/// What the first of the attackers would roll.
#[derive(Clone, PartialEq)]
struct NextRoll {
    attacker: Actor,
    roll: MoveRoll,
    attack: Attack,
}

impl BattleState {
    fn of(battle: Battle, cast: &[Actor], attack: Attack) -> Self {
        let fighters: Vec<_> = battle.fighters(cast).cloned().collect();
        let acting: Vec<_> = battle.acting(cast).into_iter().cloned().collect();
        let named = attack.attacker.as_ref().and_then(|id| find(&fighters, id));
        let mut attackers = named.map_or_else(|| acting.clone(), |actor| vec![actor]);
        attackers.sort_by_key(|actor| !actor.takes_turns());
        let chosen = attackers.first().and_then(|first| attack.move_of(first));
        Self {
            turn: battle.current_turn(cast),
            battle,
            fighters,
            acting,
            attack,
            attackers,
            chosen,
        }
    }

    fn next_roll(&self) -> Option<NextRoll> {
        let attacker = self.attackers.first()?.clone();
        let roll = attacker.sheet.move_roll(self.chosen.as_ref()?)?;
        Some(NextRoll { attacker, roll, attack: self.attack.clone() })
    }
}

fn find(fighters: &[Actor], id: &CharacterId) -> Option<Actor> {
    fighters.iter().find(|actor| actor.id == *id).cloned()
}

impl Fight {
    pub fn new(battle: Memo<Battle>) -> Self {
        let play = expect_context::<PlayContext>();
        let open = expect_context::<OpenTable>();
        let roller = expect_context::<DiceRoller>();
        let state = as_signal(Memo::new(move |_| {
            BattleState::of(battle.get(), &open.cast.read(), play.setup.read().attack.clone())
        }));
        let battle = Memo::new(move |_| state.read().battle.clone());
        let fighters = Memo::new(move |_| state.read().fighters.clone());
        let turn = Memo::new(move |_| state.read().turn.clone());
        let acting = Memo::new(move |_| state.read().acting.clone());
        let attack = Memo::new(move |_| state.read().attack.clone());
        let attackers = Memo::new(move |_| state.read().attackers.clone());
        let chosen = Memo::new(move |_| state.read().chosen.clone());
        let next_roll = Memo::new(move |_| state.read().next_roll());
        let reach = Memo::new(move |_| {
            next_roll.read().as_ref().map_or(Reach::AtMost(1), |it| it.roll.reach())
        });
        let occasion =
            Memo::new(move |_| (turn.get(), attack.read().attacker.clone(), chosen.get()));
        let aims_at_anyone = RwSignal::new(false);
        Effect::new(move || {
            occasion.track();
            aims_at_anyone.maybe_update(std::mem::take);
        });
        let aiming = Aiming::new(reach, occasion, move |picked: Vec<CharacterId>| {
            let targets: Vec<_> =
                picked.iter().filter_map(|id| find(&fighters.read(), id)).collect();
            let attack = Attack { chosen: chosen.get(), ..attack.get() };
            let requests = attackers
                .get()
                .iter()
                .filter_map(|actor| attack.request(actor, &targets))
                .collect();
            roll_all(open, play, roller, requests);
        });
        let inspected = RwSignal::new(None);
        Self {
            battle,
            fighters,
            turn,
            acting,
            attack,
            attackers,
            chosen,
            next_roll,
            aiming,
            aims_at_anyone,
            inspected,
        }
    }

    pub fn fighter(self, id: &CharacterId) -> Option<Actor> {
        find(&self.fighters.read(), id)
    }

    /// What a tap on `target` alone would roll. `None` if the move is not offered for them.
    pub fn request_on(self, target: &Actor) -> Option<RollRequest> {
        let next = self.next_roll.read();
        let NextRoll { attacker, roll, attack } = next.as_ref()?;
        let is_meant = match roll.heals() {
            true => target.npc == attacker.npc,
            false => target.npc != attacker.npc && target.sheet.health_status().is_up(),
        };
        if !is_meant && !self.aims_at_anyone.get() {
            return None;
        }
        let targets = std::slice::from_ref(target);
        Some(attack.request_with(attacker, roll.clone(), targets)).filter(RollRequest::is_allowed)
    }
}

/// Real dice are entered one roll at a time, so with those the next of a group follows the first.
fn roll_all(
    open: OpenTable,
    play: PlayContext,
    roller: DiceRoller,
    mut requests: Vec<RollRequest>,
) {
    let Some(first) = requests.first().cloned() else { return };
    requests.retain(RollRequest::is_allowed);
    if requests.len() < 2 {
        return roller.roll(RollButton::Attack, first);
    }
    if play.setup.read().real_die {
        play.set_up(|setup| setup.attack.attacker = Some(first.actor.id.clone()));
        return roller.roll(RollButton::Attack, first);
    }
    if let Some(rolls) = open.request(|library, id| library.attack_together(id, &requests)) {
        roller.show_together(&rolls);
    }
}
