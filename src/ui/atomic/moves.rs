//! What a character would roll in a battle.

use super::open::OpenSheet;
use crate::{
    model::setup::RollButton,
    play::{Actor, Defender, RollRequest},
    rules::{
        atomic::{Archetype, BasicAttacks},
        game::Move,
    },
    ui::{character::OpenCharacter, prelude::*, roller::DiceRoller},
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

/// The choices of whom a healing Power heals. Each rolls it.
#[component]
pub fn HealingTargets(power: Move, open: RwSignal<bool>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let actor = expect_context::<OpenCharacter>().actor;
    let power = StoredValue::new(power);
    let heal = move |healed: Vec<Defender>| {
        open.set(false);
        let request = play
            .with_requests(&actor.read(), |requests| requests.healing(&power.read_value(), healed));
        if let Some(request) = request {
            roller.roll(RollButton::Move, request);
        }
    };
    let myself = move || {
        let Actor { id, name, .. } = actor.get();
        Defender { character: id, who: name, defence: None }
    };
    let guest = move || play.live.get()?.guest().cloned();
    let others = move || {
        let mut fighters = guest().map(|guest| guest.fighters()).unwrap_or_default();
        fighters.retain(|fighter| fighter.character != actor.read().id);
        fighters
    };
    let chosen = move || {
        guest().map(|guest| guest.defenders(&play.setup.read().attack.targets)).unwrap_or_default()
    };
    let chosen_names =
        move || chosen().into_iter().map(|target| target.who).collect::<Vec<_>>().join(", ");
    let fighter_button = move |fighter: Defender| {
        let title = format!("Heal {}", fighter.who);
        view! {
            <Button class="choice" on_press=move || heal(vec![fighter.clone()])>
                <Titled title />
            </Button>
        }
    };
    view! {
        <Button class="choice" on_press=move || heal(vec![myself()])>
            <Titled title="Heal myself" detail="Your Hit Points go up at once." />
        </Button>
        <Show when=move || { chosen().len() > 1 }>
            <Button class="choice" on_press=move || heal(chosen())>
                <Titled title="Heal my targets" detail=chosen_names />
            </Button>
        </Show>
        <For each=others key=|fighter| fighter.character.clone() children=fighter_button />
        <Button class="choice" on_press=move || heal(Vec::new())>
            <Titled title="Heal someone else" detail="You tell them the total." />
        </Button>
    }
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
