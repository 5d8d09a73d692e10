//! The dice tray: odds beforehand, the roll, its result and the log. Both games and the GM use it.

mod attempts;
mod dice_roller;
mod free;
mod log;
mod odds;
mod options;
mod result;
mod tile;

pub use attempts::{Attempts, Marks, Reopened};
pub use dice_roller::{DiceRoller, RealDiePad};
pub use free::FreeRoller;
pub use log::{RollList, RollLog};
pub use odds::{ChanceBar, Odds, Strip, tone};
pub use options::{AidOption, AttemptField, ModifierOption, Setting};
pub use tile::RollTile;

use super::prelude::*;
use crate::play::RollRequest;
use result::LastRoll;

/// `children` are the settings for the next roll.
#[component]
pub fn Roller(
    /// What would be rolled next.
    #[prop(into)]
    request: Signal<RollRequest>,
    /// Gives it a button of its own, for a screen where the roll has no tile.
    #[prop(optional)]
    rolls: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let real_die = Memo::new(move |_| play.setup.read().real_die);
    let adds = move || match &*request.read() {
        RollRequest::Dice(handful) => (handful.what.clone(), handful.dice.brief()),
        other => other
            .check()
            .map(|check| (check.what.to_string(), signed(check.terms.total())))
            .unwrap_or_default(),
    };
    view! {
        <section class="tray" aria-label="Roller">
            <LastRoll />
            <div class="next">
                <NextRoll request />
                <Show when=move || rolls && request.read().rule_error().is_none()>
                    <Button
                        class="button primary big"
                        icon=lucide::LuDices
                        label=move || format!("Roll {} {}", adds().0, adds().1)
                        on_press=move || roller.roll(request.get())
                    >
                        {move || adds().1}
                    </Button>
                </Show>
            </div>
            <div class="settings">
                {children.map(|children| children())}
                <Button
                    class="setting"
                    icon=lucide::LuHand
                    pressed=real_die
                    on_press=move || _ = play.set_up(|setup| setup.real_die ^= true)
                >
                    <span>"Real die"</span>
                </Button>
                <DialogButton
                    class="setting narrow-only"
                    icon=lucide::LuHistory
                    title="Roll log"
                    content=|| view! { <RollLog /> }
                >
                    <span>"Log"</span>
                </DialogButton>
            </div>
            <div class="wide-only">
                <h2>"Roll log"</h2>
                <RollLog />
            </div>
            <RealDiePad />
        </section>
    }
}

#[component]
fn NextRoll(request: Signal<RollRequest>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let refused = move || {
        view! {
            <div class="refusal">
                <p>{move || request.read().odds()}</p>
                <Show when=!play.is_table()>
                    <Button on_press=move || {
                        play.call(|calling| calling.something_else())
                    }>"Something else"</Button>
                </Show>
            </div>
        }
    };
    let summary = move || match &*request.read() {
        next @ RollRequest::Check(ready) if play.is_table() => {
            format!("{}: {}", ready.actor.name, next.summary())
        }
        next => next.summary(),
    };
    let terms = move || {
        request.with(|next| {
            next.check()
                .map(|check| &check.terms)
                .or(next.dice().map(|dice| &dice.modifiers))
                .cloned()
                .unwrap_or_default()
        })
    };
    view! {
        <Show when=move || request.read().rule_error().is_none() fallback=refused>
            <DialogButton
                class="prospect"
                title=summary
                content=move || view! { <Terms name="Added to the die" terms /> }
            >
                <strong>
                    <span class="odds">"Next: "</span>
                    {summary}
                </strong>
                " "
                <Odds request />
            </DialogButton>
        </Show>
    }
}
