//! The dice tray: the last result, the next roll with its odds and settings, and the log.

use super::{DiceRoller, Odds, RealDiePad, RollLog, result::LastRoll};
use crate::{
    browser::page,
    model::setup::RollButton,
    play::{CurrentCall, RollRequest, RuleError},
    ui::prelude::*,
    wording,
};

/// Where the tray stands beside the sheet, with room for the log. The style sheet has the same query.
const WIDE_SCREEN: &str = "(width >= 900px) and (height >= 500px)";

/// `modifier` is the tool that is always in view, and `children` are the others. On a narrow screen,
/// those that are not set wait under More tools.
#[component]
pub fn Roller(
    /// What would be rolled next, on a screen whose buttons don't say.
    #[prop(optional, into)]
    request: Signal<Option<RollRequest>>,
    /// Gives `request` a button of its own, for a screen where it has no tile.
    #[prop(optional)]
    button: Option<RollButton>,
    #[prop(into)] modifier: ViewFn,
    #[prop(optional)] has_brief_log: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let real_die = Memo::new(move |_| play.setup.read().real_die);
    let is_wide = page::watch_media(WIDE_SCREEN);
    let shows_all = RwSignal::new(false);
    let latest = Memo::new(move |_| play.log.read().rolls.first().map(|roll| roll.id.clone()));
    Effect::new(move || {
        latest.track();
        shows_all.maybe_update(std::mem::take);
    });
    let modifier = StoredValue::new(modifier);
    view! {
        <section
            class="tray"
            class:with-quick-tools=move || !is_wide.get()
            class:compact=move || !is_wide.get() && !shows_all.get()
            aria-label="Roller"
        >
            <LastRoll />
            <Show when=move || !is_wide.get()>
                <div class="quick-tools">
                    {modifier.read_value().run()}
                    <Button
                        class="setting"
                        icon=lucide::LuEllipsis
                        label="More tools"
                        on_press=move || shows_all.update(|shown| *shown = !*shown)
                        attr:aria-expanded=move || shows_all.get().to_string()
                    >
                        <span>"More"</span>
                    </Button>
                </div>
            </Show>
            <IfSome value=move || request.get() let:request>
                <div class="next">
                    <NextRoll request=request.into() />
                    {button
                        .clone()
                        .map(|button| view! { <BigRollButton button request=request.into() /> })}
                </div>
            </IfSome>
            <div class="settings">
                <Show when=is_wide>{modifier.read_value().run()}</Show>
                {children.map(|children| children())}
                <Button
                    class="setting"
                    icon=lucide::LuHand
                    pressed=real_die
                    on_press=move || play.set_up(|setup| setup.real_die = !setup.real_die)
                >
                    <span>"Real die"</span>
                </Button>
                <Show when=move || !is_wide.get()>
                    <DialogButton
                        class="setting"
                        icon=lucide::LuHistory
                        title="Roll log"
                        content=|| view! { <RollLog /> }
                    >
                        <span>"Log"</span>
                    </DialogButton>
                </Show>
            </div>
            <Show when=is_wide>
                <div class="tray-log">
                    <h2>"Roll log"</h2>
                    <RollLog brief=has_brief_log />
                </div>
            </Show>
            <RealDiePad />
        </section>
    }
}

#[component]
fn BigRollButton(button: RollButton, request: Signal<RollRequest>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let button = StoredValue::new(button);
    let adds = move || wording::request::adds(&request.read());
    view! {
        <Show when=move || request.read().is_allowed()>
            <Button
                class="button primary big"
                icon=lucide::LuDices
                label=move || format!("Roll {} {}", wording::request::what(&request.get()), adds())
                on_press=move || roller.roll(button.get_value(), request.get())
            >
                {adds}
            </Button>
        </Show>
    }
}

#[component]
fn NextRoll(request: Signal<RollRequest>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let is_about_task = move || {
        matches!(
            request.read().refusal,
            Some(RuleError::AlreadyFailed { .. } | RuleError::AwaitsVerdict(_))
        )
    };
    let refused = move || {
        view! {
            <div class="refusal">
                <p>{move || wording::request::odds(&request.read())}</p>
                <Show when=move || !play.is_table() && is_about_task()>
                    <Button on_press=move || {
                        play.edit_call(CurrentCall::start_new_check)
                    }>"Something else"</Button>
                </Show>
            </div>
        }
    };
    let summary = move || {
        let request = request.read();
        let who = if play.is_table() { request.actor.name.as_str() } else { "" };
        joined(&[who, &wording::request::summary(&request)], ": ")
    };
    let terms = move || request.read().terms();
    view! {
        <Show when=move || request.read().is_allowed() fallback=refused>
            <DialogButton
                class="next-roll"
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
