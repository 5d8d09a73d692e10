//! The odds of a battle, worked out between frames. They are for the GM alone.

use crate::{
    browser::device,
    play::battle::odds::{BattleOdds, BattlePlan, Estimate, FIGHTS, MARGIN, MOST_ROUNDS},
    ui::prelude::*,
    wording,
};
use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;

/// How long fights are played before the page gets its turn, in milliseconds.
const SLICE: i64 = 16;
const FIGHTS_AT_ONCE: u32 = 5;
/// For odds that nobody is waiting for. Taps come first.
pub const AT_LEISURE: u32 = 600;

/// `None` if it is no longer wanted.
pub async fn estimate(
    plan: BattlePlan,
    fights: u32,
    is_wanted: impl Fn() -> bool,
) -> Option<BattleOdds> {
    let mut estimate = Estimate::new(plan);
    while estimate.fights < fights {
        TimeoutFuture::new(0).await;
        if !is_wanted() {
            return None;
        }
        let until = device::uptime() + SLICE;
        while estimate.fights < fights && device::uptime() < until {
            estimate.play(FIGHTS_AT_ONCE);
        }
    }
    Some(estimate.odds())
}

#[derive(Clone, Copy)]
pub struct Odds {
    /// The last that were worked out, or why there are none.
    pub latest: RwSignal<Option<Result<BattleOdds, String>>>,
    pub is_stale: RwSignal<bool>,
}

impl Odds {
    /// Works them out anew `delay` milliseconds after anything that `track` reads has changed.
    pub fn watch(
        track: impl Fn() + 'static,
        delay: u32,
        plan: impl Fn() -> Result<BattlePlan, String> + Copy + 'static,
    ) -> Self {
        let odds = Self { latest: RwSignal::default(), is_stale: RwSignal::new(true) };
        let (run, settled) = (StoredValue::new(0_u32), StoredValue::new(None::<BattlePlan>));
        Effect::new(move || {
            track();
            odds.is_stale.set(true);
            run.update_value(|run| *run = run.wrapping_add(1));
            let own = run.get_value();
            let is_wanted = move || run.try_get_value() == Some(own);
            spawn_local(async move {
                TimeoutFuture::new(delay).await;
                match is_wanted().then(|| untrack(plan)) {
                    None => return,
                    Some(Ok(plan)) if settled.read_value().as_ref() == Some(&plan) => {}
                    Some(Ok(plan)) => {
                        let Some(found) = estimate(plan.clone(), FIGHTS, is_wanted).await else {
                            return;
                        };
                        settled.set_value(Some(plan));
                        odds.latest.set(Some(Ok(found)));
                    }
                    Some(Err(reason)) => {
                        settled.set_value(None);
                        odds.latest.set(Some(Err(reason)));
                    }
                }
                odds.is_stale.set(false);
            });
        });
        odds
    }

    pub fn found(self) -> Option<BattleOdds> {
        self.latest.get()?.ok()
    }
}

pub fn tone(chance: f64) -> &'static str {
    match chance {
        0.6.. => "good",
        0.4.. => "",
        _ => "bad",
    }
}

#[component]
pub fn OddsCard(odds: Odds) -> impl IntoView {
    let waiting = move || match odds.latest.get() {
        Some(Err(reason)) => reason,
        _ => "Working out the odds…".to_owned(),
    };
    let hero = |(name, share): (String, f64)| {
        view! {
            <li>
                <bdi>{name}</bdi>
                " "
                <span class="track">
                    <span class="pool-bar" style:width=format!("{:.0}%", share * 100.0)></span>
                </span>
                " "
                <span class="detail">"ends near " {wording::prep::percent(share)}</span>
            </li>
        }
    };
    view! {
        <section
            class="battle-odds"
            aria-label="Odds of winning"
            aria-busy=move || odds.is_stale.get().to_string()
        >
            <IfSome
                value=move || odds.found()
                fallback=move || {
                    view! {
                        <p class="hint" role="status">
                            {waiting}
                        </p>
                    }
                }
                let:found
            >
                <p class="to-win" role="status">
                    <strong class=move || tone(
                        found.read().win,
                    )>{move || wording::prep::percent(found.read().win)}</strong>
                    " to win"
                </p>
                <p class="detail">{move || wording::prep::outlook(&found.read())}</p>
                <ul aria-label="What each hero has left">
                    {move || found.get().health_left.into_iter().map(hero).collect_view()}
                </ul>
                <div class="row">
                    <p class="hint">
                        "An estimate from 2,000 fights, with the sheets as they are now."
                    </p>
                    <DialogButton class="button quiet" title="How it plays them" content=Method>
                        "How it plays them"
                    </DialogButton>
                </div>
            </IfSome>
        </section>
    }
}

#[component]
fn Method() -> impl IntoView {
    view! {
        <p>
            "Each fight uses the same attacks, defences, criticals and damage dice as a real battle, and the wounds, conditions, mana and spent Powers that everyone has now."
        </p>
        <p>
            "On their turn, a fighter heals a fallen ally if they can. Otherwise they use their best available attack on the foe that it would fell soonest. They fight until one side is down."
        </p>
        <p>
            "It ignores range, movement, hiding, retreat, dying over time, the text of Powers, the conditions that a hit gives, and the end of those that are in effect. In Arcade the party goes first, unless it is ambushed."
        </p>
        <p>
            {format!(
                "The dice alone leave the chance off by at most {MARGIN} points, 19 times in 20. A fight of over {MOST_ROUNDS} rounds counts as not won. Clever play matters more than either.",
            )}
        </p>
    }
}
