//! Whose turn it is, in the strip, where it shows on every tab.

use crate::{
    model::live::{OwnTurn, PublicBattle},
    ui::{
        character::{LiveSeat, OpenCharacter},
        prelude::*,
        route::Page,
    },
    wording,
};

/// `detail` says what is wrong with the connection, if anything is.
#[component]
pub fn TurnSummary(battle: Memo<PublicBattle>, detail: Memo<String>) -> impl IntoView {
    let play = expect_context::<PlayContext>();

    let turn = expect_context::<LiveSeat>().own_turn;
    let is_own = Memo::new(move |_| turn.get() == Some(OwnTurn::Now));
    let own = expect_context::<OpenCharacter>();
    let title = move || match battle.read() {
        _ if is_own.get() => "Your turn".to_owned(),
        // The table has yet to hear that it has ended.
        battle if battle.turn == Some(own.id()) => format!("Round {}", battle.round),
        battle => wording::battle::round_and_turn(&battle),
    };
    let end_turn =
        move || _ = play.try_edit(|state, sources| state.end_own_turn(sources.roll_id()));
    view! {
        <a class="pick turn" href=own.href(Page::Battle)>
            <Titled title detail />
        </a>
        <Show when=move || turn.get() == Some(OwnTurn::Next)>
            <Badge text="You're next" />
        </Show>
        <Show when=is_own>
            <Button class="button end-turn" on_press=end_turn>
                "End turn"
            </Button>
        </Show>
    }
}
