//! Every action that the screens offer in play. Each does what its button does, and gives `None`
//! if the screen would not offer it now, or the rules refuse it.

mod battle;
mod call;
mod challenge;
mod live;
mod log;
mod prep;
mod sheet;

use super::world::{Mode, World};
use skillwright::rules::game::Game;

#[derive(Clone, Copy)]
pub struct Action {
    pub name: &'static str,
    /// How often it is chosen, against the others.
    pub weight: usize,
    pub take: fn(&mut World) -> Option<()>,
    /// It may change a step or a challenge that was decided.
    pub may_reopen: bool,
    /// It may roll with a modifier, or set or clear one.
    pub may_use_modifiers: bool,
    only_in: Option<Game>,
}

impl Action {
    const fn new(name: &'static str, weight: usize, take: fn(&mut World) -> Option<()>) -> Self {
        Self { name, weight, take, may_reopen: false, may_use_modifiers: false, only_in: None }
    }

    const fn reopening(self) -> Self {
        Self { may_reopen: true, ..self }
    }

    const fn using_modifiers(self) -> Self {
        Self { may_use_modifiers: true, ..self }
    }

    const fn only_in(self, game: Game) -> Self {
        Self { only_in: Some(game), ..self }
    }
}

pub fn offered(game: Game, mode: Mode) -> Vec<Action> {
    let mut all = [
        call::ACTIONS,
        challenge::ACTIONS,
        battle::ACTIONS,
        sheet::ACTIONS,
        log::ACTIONS,
        prep::ACTIONS,
    ]
    .concat();
    if mode == Mode::Live {
        all.extend(live::ACTIONS);
    }
    all.retain(|action| action.only_in.is_none_or(|only| only == game));
    all
}
