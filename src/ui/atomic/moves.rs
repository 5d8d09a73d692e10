//! What a character would roll in a battle.

use super::open::OpenSheet;
use crate::{
    play::RollRequest,
    rules::{
        atomic::{Archetype, BasicAttacks},
        game::Move,
    },
    ui::{character::OpenCharacter, prelude::*},
};

/// The move whose odds the tray shows. `None` until one has been used.
#[derive(Clone, Copy)]
pub struct LastMove(pub RwSignal<Option<Move>>);

/// `None` for a move that takes no roll.
pub fn request_for_move(
    chosen: impl Fn() -> Option<Move> + Send + Sync + 'static,
) -> Memo<Option<RollRequest>> {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    Memo::new(move |_| {
        let chosen = chosen()?;
        play.with_requests(&actor.read(), |requests| requests.of_move(&chosen))
    })
}

#[component]
pub fn BasicAttackNames() -> impl IntoView {
    view! {
        <Card title="Basic Attacks">
            <p class="hint">"Everyone has these two. Name them after your weapon or your trick."</p>
            <div class="fields">
                {BasicAttacks::KINDS.map(|kind| view! { <BasicAttackName kind /> })}
            </div>
        </Card>
    }
}

#[component]
pub fn BasicAttackName(kind: Archetype) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    view! {
        <TextField
            label=format!("{} attack's name", kind.name())
            value=move || open.sheet.read().basic_attacks.name(kind).to_owned()
            on_change=move |name| {
                open.edit("a Basic Attack's name", |sheet| sheet.basic_attacks.rename(kind, name))
            }
        />
    }
}
