//! The fighters of a live battle, as targets that a tap rolls on.

use super::{Aiming, PickButtons};
use crate::{
    model::{
        live::{PublicBattle, PublicFighter, Wounds},
        setup::RollButton,
    },
    play::RollRequest,
    rules::{
        game::{Move, Reach},
        id::CharacterId,
    },
    ui::{character::OpenCharacter, prelude::*, roller::DiceRoller},
    wording,
};

#[component]
pub fn LiveTargets(
    battle: Memo<PublicBattle>,
    chosen: Memo<Option<Move>>,
    request: Memo<RollRequest>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let actor = expect_context::<OpenCharacter>().actor;
    let reach = Memo::new(move |_| {
        let roll = chosen.get().and_then(|chosen| actor.read().sheet.move_roll(&chosen));
        roll.map_or(Reach::AnyNumber, |roll| roll.reach())
    });
    let occasion =
        Memo::new(move |_| (chosen.get(), battle.with(|it| (it.round, it.turn.clone()))));
    let aiming = Aiming::new(reach, occasion, move |picked: Vec<CharacterId>| {
        let targets = battle.with(|battle| {
            picked.iter().filter_map(|id| Some(battle.fighter(id)?.defender())).collect()
        });
        let request =
            play.with_requests(&actor.read(), |requests| requests.of_move(&chosen.get()?, targets));
        if let Some(request) = request {
            roller.roll(RollButton::Move, request);
        }
    });
    let heals = Memo::new(move |_| request.read().check().is_none());
    let is_likely = move |fighter: &PublicFighter| match heals.get() {
        _ if reach.get() == Reach::OnlyItsUser => fighter.character == actor.read().id,
        true => fighter.hero.is_some(),
        false => fighter.hero.is_none() && fighter.wounds != Wounds::Fallen,
    };
    let shows_others = RwSignal::new(false);
    let list = move |label, likely: bool| {
        let fighters =
            move || battle.get().order.into_iter().filter(move |it| is_likely(it) == likely);
        view! {
            <ul class="battle-targets" aria-label=label>
                <Each items=fighters key=|fighter| fighter.character.clone() let:fighter>
                    <Target fighter aiming request />
                </Each>
            </ul>
        }
    };
    view! {
        <div class="row aiming">
            <h2 class="caption">{move || aiming.instruction()}</h2>
            <PickButtons aiming />
        </div>
        {list("Targets", true)}
        <Show when=move || reach.get() != Reach::OnlyItsUser>
            <Button
                class="button quiet"
                icon=lucide::LuChevronDown
                on_press=move || shows_others.update(|shown| *shown = !*shown)
                attr:aria-expanded=move || shows_others.get().to_string()
            >
                {move || if heals.get() { "Foes" } else { "Allies and the fallen" }}
            </Button>
        </Show>
        <Show when=move || {
            shows_others.get() && reach.get() != Reach::OnlyItsUser
        }>{list("Other targets", false)}</Show>
    }
}

#[component]
fn Target(
    fighter: Memo<PublicFighter>,
    aiming: Aiming,
    request: Memo<RollRequest>,
) -> impl IntoView {
    let id = StoredValue::new(fighter.get_untracked().character);
    let adds = move || wording::request::adds(&request.read());
    let state = move || {
        let PublicFighter { hero, wounds, .. } = fighter.get();
        hero.and_then(|hero| hero.health)
            .map_or(wounds.name().to_owned(), |health| health.to_string())
    };
    let label = move || match aiming.is_picking() {
        true => format!("Pick {}, {}", fighter.get().name, state()),
        false => format!(
            "Roll {} on {}, {}, {}",
            request.read().what(),
            fighter.get().name,
            state(),
            adds()
        ),
    };
    let is_picked = move || aiming.has_picked(&id.read_value());
    view! {
        <li>
            <Button
                class="choice"
                label
                on_press=move || aiming.tap(id.get_value())
                attr:aria-pressed=move || aiming.is_picking().then(|| is_picked().to_string())
            >
                <span
                    class="badge-of"
                    class:foe=move || fighter.read().hero.is_none()
                    data-colour=move || fighter.read().colour.name()
                >
                    <EmblemBadge icon=move || drawing(fighter.read().emblem) />
                </span>
                <Titled title=move || fighter.get().name detail=state />
                " "
                <span class="adds">
                    {move || match aiming.is_picking() {
                        true if is_picked() => "✓".to_owned(),
                        true => "○".to_owned(),
                        false => adds(),
                    }}
                </span>
            </Button>
        </li>
    }
}
