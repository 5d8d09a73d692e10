//! The rolls of a live battle, with the hits on the player first.

use crate::{
    model::live::{AppliedRoll, ChangeFromGm, PublicBattle},
    play::PublicRoll,
    ui::{
        character::{LiveSeat, OpenCharacter},
        prelude::*,
        roller::tone_for_players,
    },
    wording,
};

/// How many of the latest rolls are listed, besides the new hits.
const SHOWN_ROLLS: usize = 5;

/// The hits on the player since their own last move.
pub fn new_hits() -> Memo<Vec<(PublicRoll, AppliedRoll)>> {
    let character = expect_context::<OpenCharacter>().character;
    let guest = expect_context::<LiveSeat>().guest;
    Memo::new(move |_| {
        let hits = guest.read().as_ref().map(|guest| guest.new_hits(character.read().title()));
        hits.unwrap_or_default()
    })
}

#[component]
pub fn BattleFeed(battle: Memo<PublicBattle>) -> impl IntoView {
    let view = expect_context::<LiveSeat>().view;
    let hits = new_hits();
    let rolls = move || {
        let mut rolls: Vec<_> = hits.get().into_iter().map(|(roll, _)| roll).collect();
        let feed = view.get().map(|view| view.feed.clone()).unwrap_or_default();
        let others = feed.into_iter().take(battle.read().rolls).filter(|it| !rolls.contains(it));
        rolls.extend(others.take(SHOWN_ROLLS).collect::<Vec<_>>());
        rolls
    };
    view! {
        <ol class="log battle-feed" aria-label="Rolls at the table">
            <Each items=rolls key=|roll| roll.id.clone() let:roll>
                <FeedEntry roll />
            </Each>
        </ol>
    }
}

/// On the player's turn there is room only for the sum of the new hits, which opens the rolls.
#[component]
pub fn NewHits(battle: Memo<PublicBattle>) -> impl IntoView {
    let hits = new_hits();
    let text = move || {
        let lost: i32 = hits.read().iter().map(|(_, hit)| hit.health).sum();
        format!("{} from {}", signed(lost), count(hits.read().len(), "hit"))
    };
    view! {
        <Show when=move || !hits.read().is_empty()>
            <DialogButton
                class="definition"
                title="Rolls at the table"
                content=move || view! { <BattleFeed battle /> }
            >
                {text}
            </DialogButton>
        </Show>
    }
}

#[component]
fn FeedEntry(roll: Memo<PublicRoll>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let character = expect_context::<OpenCharacter>().character;
    let guest = expect_context::<LiveSeat>().guest;
    let hit = Memo::new(move |_| guest.read().as_ref()?.hit_by(&roll.read()));
    let figure = move || match hit.get() {
        Some(hit) => signed(hit.health),
        None => roll.read().total().map(plain).unwrap_or_default(),
    };
    let headline = move || wording::battle::headline(&roll.read(), character.read().title());
    let detail = move || match hit.get() {
        Some(_) => wording::battle::detail_with(&roll.read(), None),
        None => wording::battle::detail(&roll.read()),
    };
    let undo = move |hit: AppliedRoll| {
        let change = ChangeFromGm { changes: Vec::new(), rolls: vec![hit] };
        play.try_edit(|state, sources| {
            state.undo_change_from_gm(&change, &mut || sources.roll_id())
        });
    };
    view! {
        <li
            class:struck=move || !roll.read().status.is_standing()
            class:hit=move || hit.read().is_some()
            data-tone=move || tone_for_players(roll.read().outcome, roll.read().is_by_npc())
        >
            <strong class="total">{figure}</strong>
            " "
            <div>
                <p>
                    <strong>{headline}</strong>
                </p>
                " "
                <p class="detail">{detail}</p>
            </div>
            <IfSome
                value=move || hit.get().filter(|_| character.read().disputes().is_empty())
                let:hit
            >
                <Button
                    label=move || format!("Undo: {}", headline())
                    on_press=move || undo(hit.get())
                >
                    "Undo"
                </Button>
            </IfSome>
        </li>
    }
}
