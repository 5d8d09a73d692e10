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
    /// What the first of them would roll.
    pub roll: Memo<Option<MoveRoll>>,
    pub aiming: Aiming,
    /// Every fighter is a target, and not just the side that the move is meant for.
    pub aims_at_anyone: RwSignal<bool>,
    /// The fighter whose sheet is open.
    pub inspected: RwSignal<Option<CharacterId>>,
}

fn find(fighters: &[Actor], id: &CharacterId) -> Option<Actor> {
    fighters.iter().find(|actor| actor.id == *id).cloned()
}

impl Fight {
    pub fn new(battle: Memo<Battle>) -> Self {
        let play = expect_context::<PlayContext>();
        let open = expect_context::<OpenTable>();
        let roller = expect_context::<DiceRoller>();
        let cast = open.cast;
        let fighters =
            Memo::new(move |_| battle.read().fighters(&cast.read()).cloned().collect::<Vec<_>>());
        let turn = Memo::new(move |_| battle.read().current_turn(&cast.read()));
        let acting = Memo::new(move |_| {
            battle.read().acting(&cast.read()).into_iter().cloned().collect::<Vec<_>>()
        });
        let attack = Memo::new(move |_| play.setup.read().attack.clone());
        let attackers = Memo::new(move |_| {
            let chosen = attack.read().attacker.as_ref().and_then(|id| find(&fighters.read(), id));
            let mut attackers = chosen.map_or_else(|| acting.get(), |actor| vec![actor]);
            attackers.sort_by_key(|actor| !actor.takes_turns());
            attackers
        });
        let chosen = Memo::new(move |_| attack.read().move_of(attackers.read().first()?));
        let roll = Memo::new(move |_| attackers.read().first()?.sheet.move_roll(&chosen.get()?));
        let reach =
            Memo::new(move |_| roll.read().as_ref().map_or(Reach::AtMost(1), MoveRoll::reach));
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
            roll,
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
        let (roll, attackers) = (self.roll.read(), self.attackers.read());
        let (roll, attacker) = roll.as_ref().zip(attackers.first())?;
        let is_meant = match roll.heals() {
            true => target.npc == attacker.npc,
            false => target.npc != attacker.npc && target.sheet.health_status().is_up(),
        };
        if !is_meant && !self.aims_at_anyone.get() {
            return None;
        }
        let targets = std::slice::from_ref(target);
        Some(self.attack.read().request_with(attacker, roll.clone(), targets))
            .filter(RollRequest::is_allowed)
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
        roller.announce(&rolls);
    }
}
