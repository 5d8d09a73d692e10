//! Property 6: each standing fighter gets exactly one turn a round, however the order is edited.

use super::world::World;
use crate::support::network::GM;
use skillwright::{play::Turn, rules::id::CharacterId};
use std::collections::{BTreeMap, BTreeSet};

/// What the GM sees of the battle at one moment.
pub struct Observed {
    pub turn: Turn,
    /// Those who share the turn.
    pub acting: Vec<CharacterId>,
    pub able: Vec<CharacterId>,
}

/// Who has had a turn in each round, counted from what the screen showed.
#[derive(Default)]
pub struct TurnCount {
    rounds: BTreeMap<i32, BTreeSet<CharacterId>>,
    /// Players who have tapped End turn, which may reach the table at any time.
    may_end: BTreeSet<CharacterId>,
}

impl TurnCount {
    pub fn observe(world: &World) -> Option<Observed> {
        let table = world.network.tabs[GM].table();
        let (battle, cast) = (table.battle.as_ref()?, table.cast());
        let able = battle
            .fighters(&cast)
            .filter(|actor| actor.takes_turns())
            .map(|actor| actor.id.clone())
            .collect();
        let acting = battle.acting(&cast).iter().map(|actor| actor.id.clone()).collect();
        Some(Observed { turn: battle.current_turn(&cast)?, acting, able })
    }

    pub fn end_turn(&mut self, ending: &Observed) {
        for id in &ending.acting {
            let is_first = self.rounds.entry(ending.turn.round).or_default().insert(id.clone());
            assert!(is_first, "{id} had two turns in round {}", ending.turn.round);
        }
    }

    pub fn expect_end_by(&mut self, player: CharacterId) {
        self.may_end.insert(player);
    }

    /// Notes the turns that players have ended while messages travelled.
    pub fn note_ends_by_players(&mut self, before: Option<&Observed>, after: Option<&Observed>) {
        if let Some((before, after)) = before.zip(after)
            && before.turn != after.turn
            && before.able.contains(&before.turn.character)
            && after.able.contains(&before.turn.character)
        {
            assert!(
                self.may_end.contains(&before.turn.character),
                "{:?} ended by itself",
                before.turn
            );
            self.end_turn(before);
        }
    }

    pub fn start_again(&mut self) {
        self.rounds.clear();
    }

    /// A player's own character has taken over from a pre-made hero, whose turns count as theirs.
    pub fn substitute(&mut self, old: &CharacterId, new: &CharacterId) {
        for had_turn in self.rounds.values_mut() {
            if had_turn.remove(old) {
                had_turn.insert(new.clone());
            }
        }
    }

    /// Notes that the GM has gone back a turn, from `from` to `to`.
    pub fn go_back(&mut self, from: &Turn, to: &Observed) {
        self.rounds.retain(|round, _| *round <= to.turn.round);
        let had_turn = self.rounds.entry(to.turn.round).or_default();
        if to.turn.round < from.round {
            // A past round is taken up again at its end, as the order now stands.
            *had_turn = to.able.iter().cloned().collect();
        }
        had_turn.retain(|id| !to.acting.contains(id));
    }

    /// No round ends while someone who could act has not, and nobody is given a second turn.
    pub fn check_change(&mut self, before: Option<Observed>, after: Option<Observed>) {
        let Some(after) = after else { return };
        let had_turn = |round: i32, id: &CharacterId| {
            self.rounds.get(&round).is_some_and(|all| all.contains(id))
        };
        assert!(
            after.acting.iter().all(|id| !had_turn(after.turn.round, id)),
            "{:?} came twice",
            after.turn
        );
        if let Some(before) = before
            && after.turn.round > before.turn.round
        {
            assert_eq!(after.turn.round, before.turn.round + 1);
            for id in before.able.iter().filter(|id| after.able.contains(id)) {
                assert!(
                    had_turn(before.turn.round, id),
                    "{id} lost a turn in round {}",
                    before.turn.round
                );
            }
        }
    }
}
