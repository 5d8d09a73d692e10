//! The layout of the Run tab.

use super::{
    aid::AidAdvice,
    answers::Answers,
    call::{CallCard, ShowToPlayers},
    card::SeatCard,
    send::CallIt,
};
use crate::{
    play::{RollRequest, call::requests::group_requests},
    ui::{
        prelude::*,
        roller::{DiceRoller, RealDiePad, RollLog},
        table::{
            challenge::ChallengePanel,
            live::LiveTable,
            open::{Nobody, OpenTable},
        },
    },
};

#[component]
pub fn RunTab() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let answers = Answers::new(expect_context(), open);
    provide_context(answers);
    let shown = RwSignal::new(12);
    let requests =
        move || answers.requests.read().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    let is_live = expect_context::<LiveTable>().is_on;
    view! {
        <div class="pane desk">
            <ChallengePanel />
            <div class="stage">
                <CallCard />
                <ul class="seats" aria-label="The party's odds">
                    <Each items=requests key=|request| request.actor.id.clone() let:request>
                        <SeatCard request />
                    </Each>
                </ul>
                <ShowMore shown total=move || open.party.read().len() />
                <Show when=move || !open.party.read().is_empty() fallback=Nobody>
                    <div class="stage-foot">
                        <AidAdvice />
                        <RollForEveryone />
                        <ShowToPlayers brief=is_live />
                        <Show when=is_live>
                            <CallIt />
                        </Show>
                    </div>
                </Show>
            </div>
            <section class="tray feed" aria-label="Roller">
                <h2>"Latest results"</h2>
                <RollLog first=8 />
                <RealDiePad />
            </section>
        </div>
    }
}

#[component]
fn RollForEveryone() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let roller = expect_context::<DiceRoller>();
    let answers = expect_context::<Answers>();
    let has_answered = move |request: &RollRequest| {
        play.log.read().answer_of(&request.actor.id, &answers.called.read().id).is_some()
    };
    let rollers = Memo::new(move |_| {
        let requests = answers.requests.get();
        group_requests(&play.log.read(), &answers.called.read().id, requests)
    });
    let is_the_rest = Memo::new(move |_| {
        let is_waiting = rollers.read().iter().any(|request| !has_answered(request));
        is_waiting && answers.requests.read().iter().any(has_answered)
    });
    let roll = move || {
        let requests = rollers.get();
        if let Some(rolls) = open.request(|library, id| library.roll_for_everyone(id, &requests)) {
            roller.announce(&rolls);
        }
    };
    view! {
        <Button icon=lucide::LuUsers idle=move || rollers.read().is_empty() on_press=roll>
            {move || if is_the_rest.get() { "Roll for the rest" } else { "Roll for everyone" }}
        </Button>
    }
}
