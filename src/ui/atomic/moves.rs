//! What a character would roll in a battle.

use crate::{
    play::{Move, RollRequest},
    ui::{character::OpenCharacter, prelude::*},
};

/// The move whose odds the tray shows.
#[derive(Clone, Copy)]
pub struct ChosenMove(pub RwSignal<Move>);

pub fn battle_prospect(
    chosen: impl Fn() -> Move + Send + Sync + 'static,
) -> Memo<Option<RollRequest>> {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    Memo::new(move |_| play.setup.read().battle_prospect(&actor.read(), &chosen()))
}
