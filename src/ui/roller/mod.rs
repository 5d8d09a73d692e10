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
pub use dice_roller::{RealDiePad, Rolling};
pub use free::FreeRoller;
pub use log::{RollList, RollLog};
pub use odds::{ChanceBar, Odds, Strip, tone};
pub use options::{AidOption, AttemptField, ModifierOption, Setting};
pub use tile::RollTile;

use super::prelude::*;
use crate::play::Prospect;
use result::LastRoll;

/// `children` are the settings for the next roll.
#[component]
pub fn Roller(
    /// What would be rolled next.
    #[prop(into)]
    prospect: Signal<Prospect>,
    /// Gives it a button of its own, for a screen where the roll has no tile.
    #[prop(optional)]
    rolls: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let here = expect_context::<Here>();
    let rolling = expect_context::<Rolling>();
    let real_die = Memo::new(move |_| here.setup.read().real_die);
    let adds = move || match &*prospect.read() {
        Prospect::Dice(handful) => (handful.what.clone(), handful.dice.brief()),
        other => other
            .check()
            .map(|check| (check.what.clone(), signed(check.terms.total())))
            .unwrap_or_default(),
    };
    view! {
        <section class="tray" aria-label="Roller">
            <LastRoll />
            <div class="next">
                <NextRoll prospect />
                <Show when=move || rolls && prospect.read().objection().is_none()>
                    <Button
                        class="button primary big"
                        icon=lucide::LuDices
                        label=move || format!("Roll {} {}", adds().0, adds().1)
                        on_press=move || rolling.roll(prospect.get())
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
                    on_press=move || _ = here.set_up(|setup| setup.real_die ^= true)
                >
                    <span>"Real die"</span>
                </Button>
                <Reveal
                    class="setting narrow-only"
                    icon=lucide::LuHistory
                    title="Roll log"
                    content=|| view! { <RollLog /> }
                >
                    <span>"Log"</span>
                </Reveal>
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
fn NextRoll(prospect: Signal<Prospect>) -> impl IntoView {
    let here = expect_context::<Here>();
    let refused = move || {
        view! {
            <div class="refusal">
                <p>{move || prospect.read().odds()}</p>
                <Show when=!here.is_table()>
                    <Button on_press=move || {
                        here.call(|calling| calling.something_else())
                    }>"Something else"</Button>
                </Show>
            </div>
        }
    };
    let summary = move || match &*prospect.read() {
        next @ Prospect::Check(ready) if here.is_table() => {
            format!("{}: {}", ready.actor.name, next.summary())
        }
        next => next.summary(),
    };
    let terms = move || {
        prospect.with(|next| {
            next.check()
                .map(|check| &check.terms)
                .or(next.dice().map(|dice| &dice.modifiers))
                .cloned()
                .unwrap_or_default()
        })
    };
    view! {
        <Show when=move || prospect.read().objection().is_none() fallback=refused>
            <Reveal
                class="prospect"
                title=summary
                content=move || view! { <Terms name="Added to the die" terms /> }
            >
                <strong>
                    <span class="odds">"Next: "</span>
                    {summary}
                </strong>
                " "
                <Odds prospect />
            </Reveal>
        </Show>
    }
}
