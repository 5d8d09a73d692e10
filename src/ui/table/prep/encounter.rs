//! Preparing an encounter, with its odds in view.

use super::{
    foes::{FoeLines, FoeList},
    loot::LootEditor,
    open::{OpenPrep, Undoable},
    text::PrepText,
};
use crate::{
    model::prep::{
        Encounter, Foe, PrepItem, PrepKind,
        balance::{Threat, balance},
    },
    play::battle::{
        Side,
        odds::{BattlePlan, TurnOrder},
    },
    ui::{
        prelude::*,
        table::battle_odds::{Odds, OddsCard, estimate},
    },
};
use leptos::task::spawn_local;

/// Fewer than for the odds that are shown, since dozens of encounters may be tried.
const TRIAL_FIGHTS: u32 = 600;

fn plan(prep: OpenPrep, encounter: &Encounter) -> Result<BattlePlan, String> {
    let lineup = encounter.lineup(&prep.open.table.get_untracked(), &prep.bestiary.get_untracked());
    let lineup = lineup.map_err(|reason| reason.to_string())?;
    BattlePlan::new(&lineup.battle(), &lineup.fighters, TurnOrder::ToBeRolled)
        .map_err(|reason| reason.to_string())
}

fn encounter_of(item: &PrepItem) -> Encounter {
    item.content.encounter().cloned().unwrap_or_default()
}

pub fn watch_odds(prep: OpenPrep, item: Memo<Arc<PrepItem>>, delay: u32) -> Odds {
    let encounter =
        Memo::new(move |_| Encounter { loot: Vec::new(), ..encounter_of(&item.read()) });
    let track = move || {
        prep.open.cast.track();
        prep.bestiary.track();
        encounter.track();
    };
    Odds::watch(track, delay, move || plan(prep, &encounter.read()))
}

#[component]
pub fn EncounterEditor(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let prep = expect_context::<OpenPrep>();
    let encounter = Memo::new(move |_| {
        let table = prep.open.table.read();
        encounter_of(&item.read()).with_present_names(&table, &prep.bestiary.read())
    });
    let odds = watch_odds(prep, item, 0);
    let cost = Memo::new(move |_| {
        let table = prep.open.table.read();
        encounter.read().book_cost(&table, &prep.bestiary.read())
    });
    let ambush = move |(side, text): (Option<Side>, &'static str)| {
        view! {
            <Chip
                text
                pressed=move || encounter.read().ambush == side
                on_press=move || prep.edit_encounter(|it| it.ambush = side)
            />
        }
    };
    let ambushes = [
        (Some(Side::Foes), "Foes ambush"),
        (None, "No surprise"),
        (Some(Side::Party), "Party ambushes"),
    ];
    view! {
        <FoeLines encounter />
        <FoeList encounter />
        <div class="chips" role="group" aria-label="Ambush">
            {ambushes.map(ambush)}
        </div>
        <OddsCard odds />
        <IfSome value=move || cost.get() let:cost>
            <p class="hint">
                "Book cost " {cost}
                ", by the publisher's calculator. It publishes no budget to compare that with."
            </p>
        </IfSome>
        <Show when=move || odds.found().is_some()>
            <Balance item />
        </Show>
        <PrepText item label="Notes" />
        <h3>"Loot"</h3>
        <LootEditor item />
    }
}

#[component]
fn Balance(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let (prep, undoable) = (expect_context::<OpenPrep>(), Undoable::new());
    let messages = expect_context::<Messages>();
    let is_busy = RwSignal::new(false);
    let run = move |threat: Threat| async move {
        let (id, before) = (item.get_untracked().id().clone(), encounter_of(&item.get_untracked()));
        // An edit meanwhile is the GM's later word.
        let is_wanted = || {
            is_busy.try_get_untracked().is_some() && encounter_of(&item.get_untracked()) == before
        };
        let (table, bestiary) = (prep.open.table.get_untracked(), prep.bestiary.get_untracked());
        let level_of = |foe: &Foe| Some(foe.character(&table, &bestiary)?.sheet.atomic()?.level);
        let chance_of = async |trial: &Encounter| {
            let plan = is_wanted().then(|| plan(prep, trial))?.ok()?;
            Some(estimate(plan, TRIAL_FIGHTS, is_wanted).await?.win)
        };
        let found = balance(&before, threat, level_of, chance_of).await;
        let goal = threat.percent_to_win();
        match found.filter(|_| is_wanted()) {
            Some(found) if found == before => {
                messages.say(format!("No count or level comes nearer to {goal}% than these."))
            }
            Some(found) => undoable.edit(
                format!("Changed the foes, to come as near to {goal}% as they can."),
                |table, _| {
                    table.edit_prep(&id, |content| content.kind = PrepKind::Encounter(found));
                },
            ),
            None => {}
        }
        is_busy.try_set(false);
    };
    let button = move |&threat: &Threat| {
        let start = move || {
            is_busy.set(true);
            spawn_local(run(threat));
        };
        view! {
            <Button idle=is_busy on_press=start>
                {format!("Make it {}: {}%", threat.name().to_lowercase(), threat.percent_to_win())}
            </Button>
        }
    };
    view! {
        <div class="chips" aria-busy=move || is_busy.get().to_string()>
            {Threat::ALL.iter().map(button).collect_view()}
        </div>
    }
}
