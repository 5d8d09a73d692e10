//! The fighter who is acting: their stat block, their moves and the GM's notes on them.

use super::{fight::Fight, outlook::Outlook};
use crate::{
    play::{Actor, Attack, SheetChange, party},
    rules::{
        atomic::Stat as AtomicStat,
        check::Target,
        game::{Move, Sheet},
        names::split_number,
    },
    ui::{
        character::{MoveCost, MovePicker, PickButtons},
        prelude::*,
        table::open::{MemberEmblem, OpenTable},
    },
    wording,
};

#[component]
pub fn ActiveFighter(actor: Memo<Actor>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let fight = expect_context::<Fight>();
    let id = Memo::new(move |_| actor.read().id.clone());
    let name = move || wording::battle::row_name(&actor.get().name, fight.attackers.read().len());
    let summary = move || match &*actor.read().sheet {
        Sheet::Atomic(sheet) => {
            format!("{} · Speed {}", sheet.summary(), sheet.stat_text(AtomicStat::Speed))
        }
        Sheet::Arcade(sheet) => sheet.mana().map(|mana| format!("Mana {mana}")).unwrap_or_default(),
    };
    let defences = Memo::new(move |_| actor.read().sheet.defences());
    let score = |Target { label, number }| {
        view! {
            <div class="score">
                <Stat label=label.to_string() value=plain(number) />
            </div>
        }
    };
    let request_for = Callback::new(move |chosen: Move| {
        Attack { chosen: Some(chosen), ..fight.attack.get() }.request(&actor.read(), &[])
    });
    let pay = move |(_, change): (String, SheetChange)| {
        let ids: Vec<_> = fight.attackers.read().iter().map(|actor| actor.id.clone()).collect();
        play.edit(|state| _ = state.change_sheets(&ids, &|sheet| change.apply(sheet)));
    };
    let notes = Memo::new(move |_| {
        let member = open.member(&id.get());
        member.map(|it| joined(&[&it.seat.notes, &it.character.notes], "\n")).unwrap_or_default()
    });
    view! {
        <section class="card active-fighter" class:foe=move || actor.read().npc aria-label="Attack">
            <div class="row">
                <For each=move || [id.get()] key=Clone::clone let:id>
                    <MemberEmblem id />
                </For>
                <div class="titled">
                    <h2>{name}</h2>
                    " "
                    <p class="detail">{summary}</p>
                </div>
            </div>
            <div class="scores three">
                {move || defences.get().into_iter().map(score).collect_view()}
            </div>
            <WhoAttacks />
            <h3 class="caption">{move || fight.aiming.instruction()}</h3>
            <MovePicker actor chosen=fight.chosen request_for with_texts=true />
            <div class="row">
                <MoveCost actor chosen=fight.chosen on_change=pay />
                <PickButtons aiming=fight.aiming />
                <Chip
                    text="Any target"
                    pressed=fight.aims_at_anyone
                    on_press=move || fight.aims_at_anyone.update(|on| *on = !*on)
                />
                <OtherDefence />
            </div>
            <Show when=move || !notes.read().is_empty()>
                <h3 class="caption">"Notes"</h3>
                <p class="notes" dir="auto">
                    {notes}
                </p>
            </Show>
            <div class="actions last">
                <Outlook />
                <Button
                    on_press=move || fight.inspected.set(Some(id.get()))
                    attr:aria-haspopup="dialog"
                >
                    "Wounds and conditions"
                </Button>
            </div>
        </section>
    }
}

/// A group attacks all at once, or one by one. Someone who acts out of turn can hand it back.
#[component]
fn WhoAttacks() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let fight = expect_context::<Fight>();
    let chosen = Memo::new(move |_| fight.attack.get().attacker);
    let is_out_of_turn =
        move || chosen.get().is_some_and(|id| fight.acting.read().iter().all(|it| it.id != id));
    let one = move |actor: Actor| {
        let id = StoredValue::new(actor.id);
        let number = split_number(&actor.name).1.map_or(actor.name.clone(), plain);
        view! {
            <Button
                class="button chip"
                label=format!("Only {}", actor.name)
                pressed=move || chosen.get() == Some(id.get_value())
                on_press=move || play.set_up(|setup| setup.attack.attacker = Some(id.get_value()))
            >
                {number}
            </Button>
        }
    };
    view! {
        <Show when=is_out_of_turn>
            <Button on_press=move || {
                play.set_up(|setup| setup.attack.start_next(None))
            }>"Back to whose turn it is"</Button>
        </Show>
        <Show when=move || { fight.acting.read().len() > 1 && !is_out_of_turn() }>
            <div class="chips" role="group" aria-label="Who attacks">
                <Chip
                    text="All at once"
                    pressed=move || chosen.read().is_none()
                    on_press=move || play.set_up(|setup| setup.attack.attacker = None)
                />
                <For
                    each=move || fight.acting.get()
                    key=|actor| (actor.id.clone(), actor.name.clone())
                    children=one
                />
            </div>
        </Show>
    }
}

/// Lets a Narrator send an Arcade attack against another defence than it names.
#[component]
fn OtherDefence() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let fight = expect_context::<Fight>();
    let defences = Memo::new(move |_| party::defences(&fight.fighters.read()));
    view! {
        <Show when=move || { defences.read().len() > 1 }>
            <Select
                label="Against their"
                options=move || or_none("Usual defence", all_listed(defences.get()))
                value=move || fight.attack.get().defence
                on_change=move |defence| play.set_up(|setup| setup.attack.defence = defence)
            />
        </Show>
    }
}
